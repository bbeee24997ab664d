"""Reading a line at a terminal, with completion and history."""

import signal
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

from prompt_toolkit import ANSI, PromptSession
from prompt_toolkit.application import get_app, get_app_session
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition, completion_is_selected, has_completions
from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.input.typeahead import clear_typeahead
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.output import create_output

from referee.console.program import harmless
from referee.core.decisions import LegalLine
from referee.table.completion import completions

_MENU_ROWS = 6
_TICK = 0.25  # Seconds.
_BOUNCE = 0.25  # Seconds within which a second Enter is a slip of the finger.


class _LineCompleter(Completer):
    """Completes the legal moves and the other commands."""

    def __init__(self, moves: Sequence[LegalLine], others: Sequence[LegalLine]) -> None:
        self._moves, self._others = moves, others

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        typed = document.text_before_cursor.lstrip()
        for ending in completions(typed, self._moves, self._others):
            words = harmless(ending.text)
            inserted = f"{words} " if ending.more else words
            yield Completion(inserted, ending.start - len(typed), words, harmless(ending.note))


class Keyboard:
    """Reads lines that are typed at a terminal."""

    def __init__(self, to_stderr: bool) -> None:
        self._output = create_output(sys.stderr) if to_stderr else get_app_session().output

    def read(
        self,
        above: Callable[[int], str],
        moves: Sequence[LegalLine] = (),
        others: Sequence[LegalLine] = (),
        history: Iterable[str] = (),
        begun: str = "",
        clock: Callable[[], str] | None = None,
    ) -> str:
        """Read one line, completing `moves` and `others`. Raises EOFError or KeyboardInterrupt on leaving.

        `above` is given the rows to leave free, and returns the text to show above the cursor, which is wiped with the
        line. `begun` is already typed, with its completions listed. `clock` is shown below, and ticks.
        """

        def message() -> ANSI:
            free_rows = _MENU_ROWS if has_completions() else 0
            return ANSI(f"{above(free_rows)}> ")

        session: PromptSession[str] = PromptSession(
            message,
            completer=_LineCompleter(moves, others),
            complete_while_typing=False,
            reserve_space_for_menu=_MENU_ROWS,
            history=InMemoryHistory(list(history)),
            key_bindings=_key_bindings(),
            erase_when_done=True,
            bottom_toolbar=clock,
            refresh_interval=_TICK if clock else 0,
            output=self._output,
        )
        return session.prompt(default=begun, pre_run=session.default_buffer.start_completion if begun else None)

    @contextmanager
    def privately(self) -> Iterator[None]:
        """Use the terminal's second screen, which has no scrollback, and wipe it even if told to stop."""
        old_handler = signal.signal(signal.SIGTERM, lambda number, _frame: sys.exit(128 + number))
        self._output.enter_alternate_screen()
        self._wipe()
        try:
            yield
        finally:
            self._wipe()
            self._output.quit_alternate_screen()
            self._output.flush()
            signal.signal(signal.SIGTERM, old_handler)

    def forget_keys(self) -> None:
        """Drop what was typed too soon to be an answer to what is asked next."""
        keys = get_app_session().input
        with keys.raw_mode():
            time.sleep(_BOUNCE)
            keys.read_keys()
        clear_typeahead(keys)

    def _wipe(self) -> None:
        self._output.erase_screen()
        self._output.cursor_goto(0, 0)
        self._output.flush()


def _key_bindings() -> KeyBindings:
    keys = KeyBindings()

    @Condition
    def is_empty() -> bool:
        return not get_app().current_buffer.text

    @keys.add("c-z")
    def ignore(event: KeyPressEvent) -> None:
        pass

    @keys.add("?", filter=is_empty)
    @keys.add("tab", filter=is_empty & ~has_completions)
    def list_completions(event: KeyPressEvent) -> None:
        event.current_buffer.start_completion()

    @Condition
    def must_go_on() -> bool:
        return get_app().current_buffer.text.endswith(" ")

    @keys.add("enter", filter=completion_is_selected & must_go_on)
    def complete_next_word(event: KeyPressEvent) -> None:
        event.current_buffer.complete_state = None
        event.current_buffer.start_completion()

    return keys
