"""What everyone knows of an open table, and what a seat's view adds."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from referee.core.engine import Facts, Ranks
from referee.core.zones import TABLE, Owner, TabletopView, Teams, seat_owner, seats_of, team_owner
from referee.games.other.cards import PrintedDeck
from referee.games.other.engine.moves import EACH_PLAYER, AddZone, ThrowDice

RoundEntries = Mapping[tuple[Owner, str], int]  # What each counter gained in one round. It is never changed in place.


class Throw(NamedTuple):
    """Dice that have been rolled."""

    number: int  # Counts the throws of the match.
    act: ThrowDice
    faces: tuple[int, ...]


class CounterSpec(NamedTuple):
    """A counter that the table has, or that each player has, or that can lie on any card."""

    holder: str
    name: str


@dataclass
class OpenFacts(Facts):
    """All that is public, apart from the tabletop."""

    deck: PrintedDeck
    turn: int = 0
    turns: int = 0  # How often the turn has been passed.
    dealer: int = 0
    timer: int = 0
    gone: frozenset[int] = frozenset()  # The seats of those who have left.
    counter_specs: tuple[CounterSpec, ...] = ()
    added_zones: tuple[AddZone, ...] = ()
    rounds: tuple[RoundEntries, ...] = ({},)  # The last is the present one.
    scored: RoundEntries = field(default_factory=dict)  # The part of the present round that was given as its scores.
    last_throw: Throw | None = None
    named_winners: tuple[int, ...] | None = None
    ends_by_score: bool = False
    result: Ranks | None = None  # None until the game is over.

    @property
    def present(self) -> list[int]:
        """The seats of those who have not left."""
        return [seat for seat in self.setup.seats if seat not in self.gone]

    def next_after(self, seat: int) -> int:
        """The next seat to the left whose player has not left."""
        return next((other for other in self.present if other > seat), self.present[0])

    def counters_of(self, holder: str) -> list[str]:
        """The names of the counters of the table, of each player, or of each card."""
        return [each.name for each in self.counter_specs if each.holder == holder]

    @property
    def main_counter(self) -> str:
        """The counter that decides who wins."""
        return self.counters_of(EACH_PLAYER)[0]


@dataclass(kw_only=True)
class OpenView(OpenFacts):
    """What one seat knows. Refusals, typed names, menus and scenes all rest on this alone."""

    viewer: int | None
    tabletop: TabletopView

    @property
    def has_cards(self) -> bool:
        """Whether the referee holds any. Without them the table is a score pad."""
        return bool(self.tabletop.zones)

    @property
    def owners(self) -> list[Owner]:
        """Everyone who can have a counter or a zone."""
        teams = range(len(self.tabletop.teams))
        return [TABLE, *map(seat_owner, self.setup.seats), *map(team_owner, teams)]

    @property
    def sides(self) -> list[Owner]:
        """Those who compete, in seat order: each team, and each player who has none."""
        return list(dict.fromkeys(side_of(seat, self.tabletop.teams) for seat in self.setup.seats))

    @property
    def present_sides(self) -> list[Owner]:
        """Those of `sides` who have not wholly left."""
        return [side for side in self.sides if not self.gone.issuperset(seats_of(side, self.tabletop.teams))]

    @property
    def is_closed(self) -> bool:
        """Whether the game is over, and no correction can reopen it while there are hands to keep secret."""
        is_by_target = self.named_winners is None and not self.ends_by_score
        return bool(self.result) and not (is_by_target and self.has_cards)

    @property
    def sides_to_score(self) -> list[Owner]:
        """Those who have yet to give a score for this round."""
        scored = {owner for owner, _counter in self.scored}
        return [side for side in self.present_sides if side not in scored]

    def total(self, owner: Owner, counter: str) -> int:
        """The value of a counter. A team's includes those of its players."""
        return share_of(self.tabletop.counters, owner, counter, self.tabletop.teams) or 0

    def entry(self, index: int, owner: Owner, counter: str) -> int | None:
        """What a counter gained in a round, counted from 0. None if nothing was written."""
        return share_of(self.rounds[index], owner, counter, self.tabletop.teams)


def side_of(seat: int, teams: Teams) -> Owner:
    """A player's team, or else the player."""
    return next((team_owner(team) for team, seats in enumerate(teams) if seat in seats), seat_owner(seat))


def holder_of(owner: Owner) -> str:
    """Whose counters an owner has: the table's, or those of each player."""
    return TABLE if owner == TABLE else EACH_PLAYER


def share_of(values: RoundEntries, owner: Owner, counter: str, teams: Teams) -> int | None:
    """An owner's value for a counter, with those of a team's players. None if there is no value at all."""
    parts = {owner, *map(seat_owner, seats_of(owner, teams))}
    found = [values[part, counter] for part in parts if (part, counter) in values]
    return sum(found) if found else None
