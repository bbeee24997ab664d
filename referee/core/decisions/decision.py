"""A decision: one kind of line that a player can type or tap, declared once."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Self

from referee.core.decisions.choices import AnyChoice, Mover, Option, Picks, Several, fill_prompt
from referee.core.decisions.menus import Tap, TapStyle
from referee.core.decisions.reading import read_choices
from referee.core.engine import Move, Plan, Refusal, Setup, StateT, field_names, field_values
from referee.core.names import Words
from referee.core.text import _, capitalised


def any_table(setup: Setup) -> bool:
    return True


def real_tables(setup: Setup) -> bool:
    return setup.physical


def dealt_tables(setup: Setup) -> bool:
    return not setup.physical


def tables_with_passes(setup: Setup) -> bool:
    return setup.types_passes


@dataclass(frozen=True)
class Decision(Generic[StateT]):
    """A verb, the move that it makes, the choices that fill the move's fields, and its wording.

    The parser, completion, the menus and the hints are all derived from it. Most decisions need only the fields.
    A subclass overrides the methods for a line that makes several moves, or whose wording depends on the state.
    Mark all its messages with `N_`.
    """

    verb: str
    move: type[Move]
    help: str  # Empty for a second form of a verb, which `help` does not list.
    choices: Sequence[AnyChoice] = ()
    usage: str = ""  # As in "play CARD [at NAME]". By default it is made from the choices.
    during: Collection[str] = ()  # The values of `Pending.what` in which it is offered. By default, all.
    tables: Callable[[Setup], bool] = any_table  # Those that have it.
    listed_at: Callable[[Setup], bool] = any_table  # The tables at which completion and `moves` list it.
    prompt: str = ""  # Of the first menu while it is offered. It may name the {player}.
    button: Tap | None = None  # Starts it in the first menu. Without one, its first choice is laid out there.
    title: str = ""  # Before its choices in a hint.
    # The label of a button that confirms a tap on a dealt card, which is shown large first. Only the host can undo.
    confirm: str = ""
    random_label: str = ""  # Of a button that has the referee roll or toss for a real table.
    paid_with: "Decision[StateT] | None" = None  # The decision that makes the moves of `payment`.
    is_implied: bool = True  # The verb may be left out when it is the one awaited.
    is_public: bool = False  # It can be typed for a player without showing their hand.
    out_of_turn: bool = False  # A player who is not awaited may type it.
    by_anyone: bool = False  # Whoever has the device may type it for the player whom it names.
    takes_text: bool = False  # All that follows the verb is one text, as it was typed.
    gives_way: bool = False  # For a speaker who may not pass for others, it ends at another's chance to act.

    def __post_init__(self) -> None:
        if type(self) is not Decision:  # A subclass may make its moves from other picks.
            return
        for choice in self.choices:
            if choice.field not in ("seat", *field_names(self.move)):
                raise TypeError(f'"{self.verb}" has a choice for "{choice.field}", which {self.move.__name__} lacks.')

    @classmethod
    def like(cls, other: "Decision[Any]") -> Self:
        """A decision of this class with another's fields, for a game that adapts a standard one."""
        return cls(*field_values(Decision, other))

    @property
    def is_bare(self) -> bool:
        """Whether the verb alone can be a whole line."""
        return all(choice.is_optional for choice in self.choices)

    @property
    def takes_words(self) -> bool:
        """Whether words may follow the verb."""
        return bool(self.choices)

    @property
    def usage_text(self) -> str:
        """How it is typed, in the reader's language."""
        return _(self.usage) if self.usage else " ".join((self.verb, *map(_placeholder, self.choices)))

    def is_offered(self, state: StateT, seat: int | None) -> bool:
        """Whether menus and completion should consider it now. The answer must rest on public facts."""
        pending = state.pending()
        return not self.during or (pending is not None and pending.what in self.during)

    def mover(self, state: StateT, speaker: int | None) -> int | None:
        """Whose decision a line is, unless it names them. `speaker` is who typed it, if that is known."""
        pending = state.pending()
        awaited = pending.seat if pending and pending.seat else 0
        return awaited if speaker is None else speaker

    def implied_before(self, state: StateT, speaker: int | None) -> Move | None:
        """The next move that a line implies before its own, such as a pass. It may raise Illegal to refuse the line.

        It is asked again after each, until it gives None.
        """
        return None

    def read(self, words: Words, state: StateT, seat: int | None) -> Picks:
        """The picks that the words after the verb name. Raises UserError."""
        return read_choices(self.choices, words, state, seat, self.usage_text)

    def moves(self, state: StateT, picks: Picks) -> Sequence[Move]:
        """The moves that some picks stand for. By default, one with those as its fields."""
        values = {name: picks[name] for name in field_names(self.move) if name in picks}
        return [self.move(**{name: _in_order(value) for name, value in values.items()})]

    def payment(self, state: StateT, picks: Picks) -> Sequence[Move]:
        """The moves that the referee makes first, to pay for it. At a real table, people type those themselves."""
        return ()

    def implied_after(self, state: StateT) -> Move | None:
        """The next pass that a line implies after its own moves. It is asked again after each, until it gives None."""
        return None

    def forfeit(self, state: StateT, move: Move) -> str:
        """What one of a line's moves, implied or its own, would give up without saying so. The player is asked first.

        `state` is as it stands before that move. A decision whose own name says that it passes or ends has nothing.
        """
        return ""

    def picks_of(self, move: Any, plan: Plan, state: StateT) -> Picks | None:
        """The picks that make one of a plan's moves, for a hint. None if this decision cannot make it."""
        return {name: getattr(move, name) for name in field_names(self.move)}

    def question(self, state: StateT, seat: int | None) -> str:
        """The prompt of the first menu while it is offered, if it has one."""
        return fill_prompt(self.prompt, state, seat)

    def start(self, state: StateT, seat: int | None) -> Option | None:
        """Its button in the first menu, if it has one."""
        tap = self.button
        if tap is None and all(isinstance(choice, Mover) for choice in self.choices):
            return Option("", Tap(self.verb, capitalised(_(self.help)), TapStyle.MAIN), about=_(self.help))
        return tap and Option("", tap._replace(label=_(tap.label), note=""), about=_(tap.note) if tap.note else "")

    def confirmation(self, state: StateT, picks: Picks) -> str:
        """The label of a button that confirms it, where the last tap was on a card. With none, that tap is enough."""
        return _(self.confirm) if self.confirm and not state.setup.physical else ""

    def warning(self, state: StateT, picks: Picks) -> str:
        """What a player should know before they finish it by touch, given the picks so far."""
        return ""

    def why_not(self, state: StateT, picks: Picks, refusal: Refusal) -> str:
        """Why a first choice is refused, where a menu should show it all the same. Most are just left out."""
        return ""


def _placeholder(choice: AnyChoice) -> str:
    text = f"{choice.keyword} {choice.field.upper()}".strip()
    if isinstance(choice, Several):
        text += "..."
    return f"[{text}]" if choice.is_optional else text


def _in_order(value: object) -> object:
    """A set is one move, in whatever order it was picked."""
    return tuple(sorted(value)) if isinstance(value, tuple) else value
