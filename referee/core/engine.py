"""The contract between a game's rules and all that plays it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from functools import lru_cache
from typing import ClassVar, Generic, NamedTuple, ParamSpec, Protocol, Self, TypeVar, cast

from referee.core import dice
from referee.core.errors import UserError
from referee.core.profile import Profile
from referee.core.words import N_, _

ViewT = TypeVar("ViewT")
T = TypeVar("T")
P = ParamSpec("P")


@dataclass(frozen=True, slots=True)
class Setup:
    players: tuple[str, ...]
    physical: bool  # The cards and dice are on a real table, so the state knows only what turns up.
    profiles: tuple[Profile, ...] = ()  # One for each player, in a game that has them.
    computers: Mapping[int, str] = field(default_factory=dict)  # Each one's level, by seat.
    handed_over: frozenset[int] = frozenset()  # The computers' seats that were people's, who may still be watching.
    real: tuple[bool, ...] = field(init=False)  # By seat: whether its cards and dice are. A computer's never are.
    orders: tuple[tuple[int, ...], ...] = field(init=False)  # By seat: all of them, round the table from it.

    def __post_init__(self) -> None:
        real = tuple(self.physical and seat not in self.computers for seat in range(len(self.players)))
        seats = tuple(range(len(self.players)))
        object.__setattr__(self, "real", real)
        object.__setattr__(self, "orders", tuple(seats[seat:] + seats[:seat] for seat in seats))

    @property
    def types_passes(self) -> bool:
        """Among people alone at a real table, a later move says that all before it have passed."""
        return not self.physical or bool(self.computers)

    @property
    def people(self) -> frozenset[int]:
        """The seats that have a person, whether playing or watching the computer play for them."""
        return frozenset(range(len(self.players))).difference(self.computers) | self.handed_over

    def is_virtual(self, seat: int) -> bool:
        """Whether it plays from a second copy of the deck, beside a real one."""
        return self.physical and not self.real[seat]


def kept(kind: Callable[P, T]) -> Callable[P, T]:
    """For what never changes, such as a move: looking one up takes a fifth as long as building it."""
    return cast(Callable[P, T], lru_cache(maxsize=4096)(kind))


class Wait(Enum):
    DECISION = "decision"
    CHANCE = "chance"
    REVEAL = "reveal"  # A real card, whose odds the referee cannot know.


class Pending(NamedTuple):
    kind: Wait
    what: str
    seat: int | None
    anyone: bool = False  # Others may answer too, in any order, and nothing about it is secret.


@dataclass(frozen=True, slots=True)
class Move:
    """An answer to what is pending. Saves hold its class's name and its fields: whole numbers and ids."""

    by_anyone: ClassVar[bool] = False  # It tells of the table, and is no player's choice.


@dataclass(frozen=True, slots=True)
class First(Move):
    """The lot: who starts."""

    seat: int


@dataclass(frozen=True, slots=True)
class Roll(Move):
    total: int

    def refusal(self) -> "Refusal | None":
        return None if self.total in dice.SUMS else Refusal("F1", N_("Two dice add up to 2 to 12."))


_ROLLS = [Roll(total) for total in dice.SUMS for _way in range(dice.WAYS[total])]


def rolled(lot: float) -> Roll:
    return _ROLLS[int(lot * dice.ALL_WAYS)]


@dataclass(frozen=True, slots=True)
class Pass(Move):
    """Lets a chance to act go by. People seldom type one: the table language supplies it."""

    seat: int


@dataclass(frozen=True, slots=True)
class Event:
    """Something that happened, as data. Words come later, in the reader's language."""

    opens_result: ClassVar[bool] = False  # `why` explains from the last such event on.
    runs_on: ClassVar[bool] = False  # It is told on the line of the event before it.
    routine: ClassVar[bool] = False  # Not worth telling by itself, as a draw is not: the hand shows it.
    reveals: ClassVar[bool] = False  # It names cards that were secret, so `try` must not tell it.

    rule: str
    seen_by: frozenset[int] | None = field(default=None, kw_only=True)  # None is everyone.

    def visible_to(self, seat: int | None) -> bool:
        return self.seen_by is None or seat in self.seen_by


@dataclass(frozen=True, slots=True)
class Opening(Event):
    """What a player does, and the rest follows from."""

    opens_result: ClassVar[bool] = True


@dataclass(frozen=True, slots=True)
class Sequel(Event):
    runs_on: ClassVar[bool] = True


@dataclass(frozen=True, slots=True)
class Throw(Sequel):
    """An attempt met its accuracy: with a roll, or with none at 0 or 100."""

    fizzle: dice.Fizzle
    roll: int | None
    hit: bool


class Refusal:
    """Why the rules forbid a move. It is worded only if shown, since listing legal moves makes many."""

    __slots__ = ("message", "rule", "values")

    def __init__(self, rule: str, message: str, **values: object) -> None:
        self.rule, self.message, self.values = rule, message, values

    def __str__(self) -> str:
        return self.reason

    @property
    def reason(self) -> str:
        return _("{reason} (rule {rule})").format(reason=_(self.message).format(**self.values), rule=self.rule)


class Miscount(Refusal):
    """A real card that the count says cannot be there. A game checks this last, so that `force` can waive it."""

    __slots__ = ()

    def __str__(self) -> str:
        return f"{self.reason} " + _("If it really is there, type force before the line.")


class Dial(NamedTuple):
    """A player's number that `set` can correct."""

    name: str
    value: int
    least: int
    most: int
    label: str = ""  # For people, where its name would not do.


class Illegal(UserError):
    """A move that is understood, and that a rule forbids."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(str(refusal))
        self.rule = refusal.rule


class Log(Protocol):
    """A state's `log`, for its parts to hold."""

    def __call__(self, kind: Callable[P, Event], /, *args: P.args, **kwargs: P.kwargs) -> None: ...


class State(ABC, Generic[ViewT]):
    """A match as an explicit state machine. It holds no random source: chance is an input."""

    __slots__ = ("events", "setup")

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.events: list[Event] | None = None  # Whoever wants events puts a list here.

    @abstractmethod
    def pending(self) -> Pending | None:
        """What the match waits for; None once it is over."""

    @abstractmethod
    def refusal(self, move: Move) -> Refusal | None:
        """The one source of legality."""

    @abstractmethod
    def ways(self, move: Move) -> int:
        """The weight of a legal outcome while chance is pending."""

    @abstractmethod
    def view(self, seat: int | None) -> ViewT:
        """What one seat may know; with None, what an onlooker may."""

    @abstractmethod
    def copy(self) -> Self:
        """An independent copy, with events switched off."""

    @property
    @abstractmethod
    def winner(self) -> int | None:
        """The seat that has won the match, if one has."""

    @abstractmethod
    def dials(self, seat: int) -> list[Dial]:
        """The numbers of a seat that can be corrected now."""

    @abstractmethod
    def turn_dial(self, seat: int, name: str, value: int) -> None:
        """Correct one of `dials`, and go on if that ends a turn or a game."""

    @abstractmethod
    def restart(self) -> None:
        """Become a new match between the same players."""

    @abstractmethod
    def _candidates(self) -> Iterable[Move]:
        """Every move that might be legal now."""

    @abstractmethod
    def make(self, move: Move) -> None:
        """Make a move that is known to be legal, and go on as far as the rules can without another."""

    def moves(self) -> Sequence[Move]:
        """A game may list its commonest steps more directly, from the parts of the same check."""
        return [move for move in self._candidates() if self.refusal(move) is None]

    def outcome(self, lot: float) -> Move:
        """What chance gives for a lot from 0 up to 1: the legal outcomes share that span by their `ways`, in order."""
        moves = self.moves()
        return moves[dice.drawn(map(self.ways, moves), lot)]

    def apply(self, move: Move, *, force: bool = False) -> None:
        refusal = self.refusal(move)
        if refusal and not (force and isinstance(refusal, Miscount)):
            raise Illegal(refusal)
        self.make(move)

    def piled_up(self) -> int:
        """How many lasting changes are in play. Where they can grow without end, so does each move's time."""
        return 0

    def may_answer(self, seat: int) -> bool:
        if (pending := self.pending()) is None:
            return False
        return seat == pending.seat or (pending.anyone and any(getattr(m, "seat", None) == seat for m in self.moves()))

    def awaited_computer(self) -> int | None:
        pending = self.pending()
        return (
            pending.seat if pending and pending.kind is Wait.DECISION and pending.seat in self.setup.computers else None
        )

    def seats_from(self, seat: int) -> tuple[int, ...]:
        """Every seat, once round the table."""
        orders = self.setup.orders
        return orders[seat % len(orders)]

    def log(self, kind: Callable[P, Event], /, *args: P.args, **kwargs: P.kwargs) -> None:
        """Given an event's class and fields, so that nothing is built while events are off."""
        if self.events is not None:
            self.events.append(kind(*args, **kwargs))
