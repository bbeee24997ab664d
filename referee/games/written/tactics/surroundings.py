"""What one seat sees around it as it makes a choice, worked out once for all the answers."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from referee.core.zones import TABLE, Zone, ZoneKind, seat_owner, team_owner
from referee.games.written.compiling.operations import team_of
from referee.games.written.engine.board import BOX_KEY, Cards
from referee.games.written.engine.machine import Machine
from referee.games.written.tactics.aims import Aims
from referee.games.written.tactics.measures import Measures
from referee.language.tree.components import Components, Holder
from referee.language.tree.kinds import PLAYER, TRUTH

_HALF_TIME = 8  # Turns each, after which the clock stands at a half.


class Seen(NamedTuple):
    """The cards of one zone that a seat knows, in their order, with their measures."""

    name: str
    cards: Cards
    traits: Sequence[Sequence[Any]]  # For each trait, each card's.
    numbers: Sequence[Sequence[int]]
    counts: Sequence[Mapping[Any, int]]  # For each trait, how many cards have each value.


class Standpoint:
    """The state of play, for one seat."""

    def __init__(self, machine: Machine, seat: int, components: Components, measures: Measures, aims: Aims) -> None:
        self.machine, self.seat, self.components, self.measures, self.aims = machine, seat, components, measures, aims
        has_teams = bool(machine.board.tabletop.teams)
        self.owners = (seat_owner(seat), team_owner(team_of(machine, seat) or 0)) if has_teams else (seat_owner(seat),)
        self.standings = aims.standings(machine)
        self.clock = self._clock()
        self.roles = self._roles()

    def _clock(self) -> list[tuple[str, float]]:
        """How far the game has come."""
        machine = self.machine
        turns = (machine.turns - machine.earlier_turns) / machine.players or machine.round
        found = [("time", turns / (turns + _HALF_TIME))]
        if self.aims.have_limits:
            found.append(("progress", max(self.standings)))
        return found

    def _roles(self) -> list[str]:
        """The parts that the seat and its partners play, such as the dealer's, and what it can be said to be."""
        found = []
        for (name, holder), value in self.machine.roles.items():
            role = self.components.roles[name]
            is_own = holder is None or (role.holder is Holder.PLAYER and holder == self.seat)
            if role.kind == PLAYER and holder is None and value is not None:
                if self.aims.is_ally(self.machine, self.seat, value):
                    found.append(name if value == self.seat else f"partner {name}")
            elif role.kind == TRUTH and value and is_own:
                found.append(name)
        return found


class Surroundings(Standpoint):
    """A standpoint, with the counters and the cards that its seat can see."""

    def __init__(self, machine: Machine, seat: int, components: Components, measures: Measures, aims: Aims) -> None:
        super().__init__(machine, seat, components, measures, aims)
        tabletop, owners = machine.board.tabletop, (TABLE, *self.owners)
        self.counters = [
            (name, value) for (owner, name), value in tabletop.counters.items() if value and owner in owners
        ]
        self.own: list[Seen] = []  # Its hands and rows that have a card that it knows.
        self.rows: list[Seen] = []  # The table's, even if they are empty.
        self.tops: list[Seen] = []  # The top card of each of the table's piles, where it knows that.
        for key, zone in tabletop.zones.items():
            if zone.spec.owner in owners and key != BOX_KEY:
                self._look_at(key, zone)
        hands = [each for each in self.own if components.hand and each.name == components.hand.name]
        self.hand = hands[0] if hands else self.measured("", ())

    def measured(self, name: str, cards: Cards) -> Seen:
        machine, seat = self.machine, self.seat
        traits = [each.of(machine, seat, cards) for each in self.measures.traits]
        numbers = [each.of(machine, seat, cards) for each in self.measures.numbers]
        return Seen(name, cards, traits, numbers, list(map(_counted, traits)))

    def _look_at(self, key: str, zone: Zone) -> None:
        spec, order, seat = zone.spec, self.machine.board.order[key], self.seat
        if spec.kind is ZoneKind.PILE:
            if spec.owner == TABLE and zone.cards and seat in zone.cards[-1].known_by:
                self.tops.append(self.measured(spec.name, order[-1:]))
            return
        known = tuple([card for card, lying in zip(order, zone.cards, strict=True) if seat in lying.known_by])
        if spec.owner == TABLE:
            self.rows.append(self.measured(spec.name, known))
        elif known:
            self.own.append(self.measured(spec.name, known))


def _counted(values: Sequence[Any]) -> dict[Any, int]:
    """How often each value comes. A `Counter` takes longer to make than this does to count a hand."""
    return {value: values.count(value) for value in values}
