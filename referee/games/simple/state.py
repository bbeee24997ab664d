"""The state of a small game. Its views, copies, counters and news follow from the markers of its fields."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import MISSING, dataclass, fields
from functools import cache
from typing import Any, Self

from referee.core.decks import LARGEST
from referee.core.engine import (
    First,
    Hand,
    Move,
    Pending,
    RandomSource,
    Refusal,
    Roll,
    SeatCounter,
    State,
    copy_fields,
    field_names,
    roll_refusal,
)
from referee.core.text import N_
from referee.games.simple.deck import SimpleDeck
from referee.games.simple.events import Finished, announcement_kind
from referee.games.simple.fields import BY_SEAT, SECRET, FieldRole, role_of, with_own_lists


@dataclass
class SimpleState(State[Any]):
    """The base of a small game's state.

    A subclass lists its fields, each with a marker such as `public`, and writes `pending`, `candidates`, `make` and
    `ranks`. One with secrets also writes `guess_secrets`.

    A view is an object of the same class, with only what the markers let its viewer know.
    """

    deck: SimpleDeck
    viewer: int | None = None  # Of a view.
    moves_made: int = 0

    def __init_subclass__(cls) -> None:
        dataclass(cls)
        for each in fields(cls):
            if role_of(each) is None and each.name not in field_names(SimpleState):
                raise TypeError(f"Say who may see {cls.__name__}.{each.name}: give it a marker, such as public(0).")
        if cls.has_secrets() and cls.guess_secrets is SimpleState.guess_secrets:
            raise TypeError(f"{cls.__name__} has secrets, so the computer players need its guess_secrets.")

    def __post_init__(self) -> None:
        for name in self.named(*BY_SEAT):
            setattr(self, name, [with_own_lists(getattr(self, name)) for _seat in self.setup.seats])
        self.set_up()

    # What a game writes, beside `pending` and `ranks`.

    @abstractmethod
    def candidates(self) -> Iterable[Move]:
        """The moves that fit what is awaited. It is not asked for a `Roll` or a `First`, nor once the match is over."""

    @abstractmethod
    def make(self, move: Move) -> None:
        """Change the fields for a legal move, and `announce` what happened."""

    def forbids(self, move: Move) -> Refusal | None:
        """The rule against one of the candidates, if there is one. It must not rest on another player's secret.

        A move that is no candidate gets a refusal that cites no rule.
        """
        return None

    def set_up(self) -> None:
        """Lay the table, where the markers' starting values will not do."""

    def guess_secrets(self, random: RandomSource) -> None:
        """Fill in all that this view lacks with a guess that fits it. `random()` gives a number from 0 up to 1."""

    def about(self, seat: int) -> str:
        """A few words to show beside a player, such as their team."""
        return ""

    # What it may call.

    def announce(
        self,
        rule: str,
        message: str,
        *,
        seen_by: int | None = None,
        is_result: bool = False,
        is_foreseeable: bool = False,
        **values: object,
    ) -> None:
        """Tell everyone, or only the seat `seen_by`, what a rule made happen. Mark the message with `N_`.

        A result joins the announcement before it, in the news and in `why`. In a game with secrets, `try` tells only
        what is foreseeable, which must follow from nothing that the player cannot see.
        """
        if self.events is None:
            return
        self._check_rule(rule)
        kind = announcement_kind(is_result, may_reveal=self.has_secrets() and not is_foreseeable)
        seats = None if seen_by is None else frozenset({seen_by})
        self.log(kind, rule, message, tuple(values.items()), seen_by=seats)

    def guess_hands(self, unseen: Iterable[str], random: RandomSource) -> list[str]:
        """Fill the unknown places in the hands with some of the `unseen` cards. Returns the others."""
        left = list(unseen)
        for name in self.named(FieldRole.HANDS):
            hands = getattr(self, name)
            for seat, hand in enumerate(hands):
                hands[seat] = tuple(card or left.pop(int(random() * len(left))) for card in hand)
        return left

    # The rest of the contract.

    @classmethod
    @cache
    def named(cls, *roles: FieldRole) -> tuple[str, ...]:
        """The names of the fields that have any of these roles."""
        return tuple(each.name for each in fields(cls) if role_of(each) in roles)

    @classmethod
    def has_secrets(cls) -> bool:
        return bool(cls.named(*SECRET))

    def hand(self, seat: int) -> Hand:
        """All the cards in a seat's hand."""
        return tuple(card for name in self.named(FieldRole.HANDS) for card in getattr(self, name)[seat])

    def legal_moves(self) -> Sequence[Move]:
        return [move for move in self._fitting() if self.forbids(move) is None]

    def refusal(self, move: Move) -> Refusal | None:
        if move in self._fitting():
            if refusal := self.forbids(move):
                self._check_rule(refusal.rule)
            return refusal
        if (pending := self.pending()) is None:
            return Refusal("", N_("The match is over."))
        if isinstance(move, Roll) and pending.dice:
            return roll_refusal(pending.dice, move.total)
        return Refusal("", N_("That cannot be done now. Tab, or the command moves, lists what can."))

    def apply_unchecked(self, move: Move) -> None:
        self.make(move)
        self.moves_made += 1
        self._announce_any_end()

    def view(self, seat: int | None) -> Self:
        view = self.copy()
        view.viewer = seat
        for each in fields(self):
            role, value = role_of(each), getattr(view, each.name)
            if role is FieldRole.HIDDEN and each.default_factory is not MISSING:
                setattr(view, each.name, each.default_factory())
            elif role in SECRET:
                for other in self.setup.seats:
                    if other != seat:
                        value[other] = (None,) * len(value[other]) if role is FieldRole.HANDS else None
        return view

    def copy(self) -> Self:
        twin = super().copy()
        for name in self.named(*FieldRole):
            setattr(twin, name, with_own_lists(getattr(self, name)))
        return twin

    def restart(self) -> None:
        events = self.events
        copy_fields(type(self), type(self)(self.deck, self.setup), self)
        self.events = events

    def counters(self, seat: int) -> list[SeatCounter]:
        names = self.named(FieldRole.SEAT_COUNTER)
        return [SeatCounter(name.replace("_", "-"), getattr(self, name)[seat], 0, LARGEST) for name in names]

    def set_counter(self, seat: int, name: str, value: int) -> None:
        getattr(self, name.replace("-", "_"))[seat] = value
        self._announce_any_end()

    def _fitting(self) -> Iterable[Move]:
        """The candidates, with those that every game shares."""
        if (pending := self.pending()) is None:
            return ()
        if pending.dice:
            return map(Roll, pending.dice.totals)
        return map(First, self.setup.seats) if pending == Pending.first_player() else self.candidates()

    def _check_rule(self, rule: str) -> None:
        if rule and rule not in self.deck.numbered_rules:
            raise LookupError(f'{type(self).__name__} cites the rule "{rule}", which is not among its SimpleRules.')

    def _announce_any_end(self) -> None:
        if self.events is not None and self.pending() is None:
            self.log(Finished, "", self.winners)
