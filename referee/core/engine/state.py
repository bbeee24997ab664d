"""The contract between a game's rules and all that plays it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import MISSING, dataclass, field, fields
from typing import Any, Generic, NamedTuple, ParamSpec, Self, TypeVar

from referee.core.chance import weighted_index
from referee.core.decks import Deck
from referee.core.engine.events import Event
from referee.core.engine.fields import copy_fields
from referee.core.engine.moves import Move, Roll
from referee.core.engine.pending import Pending, PendingKind
from referee.core.engine.piles import RandomSource
from referee.core.engine.ranks import Ranks
from referee.core.engine.refusals import Illegal, Miscount, Refusal
from referee.core.engine.setup import Setup
from referee.core.errors import UserError
from referee.core.text import _

ViewT = TypeVar("ViewT")
P = ParamSpec("P")


@dataclass
class Facts:
    """What everyone at the table knows.

    A game lists its public fields once, in a subclass. Its state and its view both extend that, so a field reaches
    the views only by being listed there.
    """

    deck: Deck
    setup: Setup

    def name(self, seat: int) -> str:
        """The name of a seat's player."""
        return self.setup.players[seat]


class SeatCounter(NamedTuple):
    """One of a player's numbers, with the range that `set` may correct it to."""

    name: str
    value: int
    least: int
    most: int
    label: str = ""  # For people, where its name would not do.
    is_shared: bool = False  # It is the table's, and every player has the same one.
    # Of a state that is no amount: what each value means, from 0 up, in words that are yet to be translated.
    meanings: tuple[str, ...] = ()

    @property
    def told(self) -> str:
        """Its value, as people are shown it."""
        return _(self.meanings[self.value]) if self.meanings else str(self.value)


@dataclass
class State(Facts, ABC, Generic[ViewT]):
    """A match as a state machine: `pending` says what it waits for, and `apply` takes the answer.

    It holds no random source. Chance is a move like any other, so a seed, real dice and a save all take one path.
    """

    events: list[Event] | None = field(default=None, kw_only=True)  # Whoever wants events puts a list here.

    def __post_init__(self) -> None:
        self.set_up()

    @abstractmethod
    def set_up(self) -> None:
        """Lay the table for a new match. Every field that has a default holds it."""

    @abstractmethod
    def pending(self) -> Pending | None:
        """What the match waits for, or None once it is over."""

    @abstractmethod
    def candidates(self) -> Iterable[Move]:
        """Every move that might be legal now."""

    @abstractmethod
    def refusal(self, move: Move) -> Refusal | None:
        """Why a move is forbidden now, or None if it is legal. This is the one source of legality."""

    @abstractmethod
    def apply_unchecked(self, move: Move) -> None:
        """Make a move that is known to be legal, and go on as far as the rules can without another."""

    @abstractmethod
    def view(self, seat: int | None) -> ViewT:
        """What one seat may know. With None, what an onlooker may."""

    @abstractmethod
    def ranks(self) -> Ranks:
        """Each seat's place in a match that is over."""

    @abstractmethod
    def counters(self, seat: int) -> list[SeatCounter]:
        """The numbers of a seat that can be corrected now."""

    @abstractmethod
    def set_counter(self, seat: int, name: str, value: int) -> None:
        """Correct one of `counters`, and go on if that ends a turn or a game."""

    def knowledge(self, seat: int) -> Any:
        """All that a computer in a seat is given. It is the view, unless that leaves out what one could recall."""
        return self.view(seat)

    def legal_moves(self) -> Sequence[Move]:
        """The candidates that are not refused. For speed, a game may list its commonest ones more directly."""
        return [move for move in self.candidates() if self.refusal(move) is None]

    def apply(self, move: Move, *, force: bool = False) -> None:
        """Check a move and make it. Raises Illegal if it is refused, unless `force` waives a Miscount."""
        refusal = self.refusal(move)
        if refusal and not (force and isinstance(refusal, Miscount)):
            raise Illegal(refusal)
        self.apply_unchecked(move)

    def weight(self, move: Move) -> int:
        """How likely a chance outcome is beside the others: a card's copies, or the ways to roll a total."""
        pending = self.pending()
        return pending.dice.ways[move.total] if pending and pending.dice and isinstance(move, Roll) else 1

    def chance_outcomes(self) -> dict[Move, int]:
        """The weight of each move that chance can make now."""
        return {move: self.weight(move) for move in self.legal_moves()}

    def sample_outcome(self, random_number: float) -> Move:
        """The chance outcome that a random number from 0 up to 1 picks. A game may find the same one more quickly."""
        outcomes = self.chance_outcomes()
        if not outcomes:
            raise UserError(_("There is no card left to deal. Add cards to the deck, or play with fewer players."))
        return list(outcomes)[weighted_index(outcomes.values(), random_number)]

    def apply_chance(self, random: RandomSource) -> Sequence[Move]:
        """Make the chance outcome that is awaited, and return it. A game may make several that come together.

        Each takes one random number, and is the one that `sample_outcome` gives for it.
        """
        outcome = self.sample_outcome(random())
        self.apply_unchecked(outcome)
        return (outcome,)

    def copy(self) -> Self:
        """An independent copy, with events switched off. A game extends this to copy the parts that it changes."""
        twin = object.__new__(type(self))
        copy_fields(type(self), self, twin)
        twin.events = None
        return twin

    def with_facts(self, kind: type[Facts], view: Facts) -> Self:
        """A copy that has a view's values for the fields of `kind`, and keeps its own setup."""
        twin = self.copy()
        copy_fields(kind, view, twin)
        twin.setup = self.setup
        return twin

    def restart(self) -> None:
        """Become a new match between the same players."""
        for each in fields(self):
            if each.default_factory is not MISSING:
                setattr(self, each.name, each.default_factory())
            elif each.default is not MISSING and each.name != "events":
                setattr(self, each.name, each.default)
        self.set_up()

    def for_trying(self, seat: int | None) -> Self:
        """A copy on which a seat may try a line. A game whose results can give secrets away leaves those out of it."""
        return self.copy()

    def lasting_changes(self) -> int:
        """How many lasting changes are in play. Where they can grow without end, so does each move's time."""
        return 0

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that have won the match. There are none until it is over."""
        return () if self.pending() else tuple(seat for seat, rank in enumerate(self.ranks()) if rank == 1)

    def may_answer(self, seat: int) -> bool:
        """Whether a seat may make the next move."""
        if (pending := self.pending()) is None:
            return False
        if seat == pending.seat or seat in pending.at_once:
            return True
        return pending.anyone and any(getattr(move, "seat", None) == seat for move in self.legal_moves())

    def awaited_computer(self) -> int | None:
        """The seat of a computer that has a decision to make now."""
        pending = self.pending()
        if pending is None or pending.kind is not PendingKind.DECISION:
            return None
        return next((seat for seat in (pending.seat, *pending.at_once) if seat in self.setup.computers), None)

    def seats_from(self, seat: int) -> tuple[int, ...]:
        """Every seat, once round the table from this one."""
        orders = self.setup.orders
        return orders[seat % len(orders)]

    def log(self, kind: Callable[P, Event], /, *args: P.args, **kwargs: P.kwargs) -> None:
        """Record an event. It is given as its class and fields, so that nothing is built while events are off."""
        if self.events is not None:
            self.events.append(kind(*args, **kwargs))


StateT = TypeVar("StateT", bound=State[Any])
