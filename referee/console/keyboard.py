"""Reading a line at a terminal, with completion and history.

What stands above the cursor is wiped once the line is entered, so a hand shown there never reaches the scrollback.
"""

import sys
from collections.abc import Iterable, Iterator, Sequence

from prompt_toolkit import ANSI, PromptSession
from prompt_toolkit.application import get_app
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition, completion_is_selected
from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.output import create_output

from referee.console.program import harmless
from referee.core.language import Offer
from referee.table.offers import endings


class _Offers(Completer):
    def __init__(self, moves: Sequence[Offer], others: Sequence[Offer]) -> None:
        self._moves, self._others = moves, others

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        typed = document.text_before_cursor.lstrip()
        for ending in endings(typed, self._moves, self._others):
            words = harmless(ending.text)
            yield Completion(words + " " * ending.more, ending.start - len(typed), words, harmless(ending.note))


class Keyboard:
    def __init__(self, to_stderr: bool) -> None:
        self._output = create_output(sys.stderr) if to_stderr else None

    def read(
        self,
        above: str,
        moves: Sequence[Offer] = (),
        others: Sequence[Offer] = (),
        history: Iterable[str] = (),
        begun: str = "",
    ) -> str:
        """`begun` is already typed, with its endings on offer. Raises EOFError or KeyboardInterrupt on leaving."""
        session: PromptSession[str] = PromptSession(
            ANSI(f"{above}> "),
            completer=_Offers(moves, others),
            complete_while_typing=False,
            history=InMemoryHistory(list(history)),
            key_bindings=_keys(),
            erase_when_done=True,
            output=self._output,
        )
        return session.prompt(default=begun, pre_run=session.default_buffer.start_completion if begun else None)


def _keys() -> KeyBindings:
    keys = KeyBindings()

    @Condition
    def is_empty() -> bool:
        return not get_app().current_buffer.text and not get_app().current_buffer.complete_state

    @keys.add("?", filter=is_empty)
    @keys.add("tab", filter=is_empty)
    def offer(event: KeyPressEvent) -> None:
        event.current_buffer.start_completion()

    @Condition
    def must_go_on() -> bool:
        return get_app().current_buffer.text.endswith(" ")

    @keys.add("enter", filter=completion_is_selected & must_go_on)
    def go_on(event: KeyPressEvent) -> None:
        event.current_buffer.complete_state = None
        event.current_buffer.start_completion()

    return keys
