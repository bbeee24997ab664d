"""Finding the standing rules that are in force: the rulebook's own, and those of cards that lie in their places."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from referee.core import limits
from referee.core.zones import ZoneKind
from referee.games.written.compiling.expressions import Changer, Evaluator, ExpressionCompiler
from referee.games.written.compiling.operations import ON_THE_GAME, PURE
from referee.games.written.engine.board import Card
from referee.games.written.engine.layout import owner_of, zone_key
from referee.games.written.engine.machine import Machine, Slots, TimedRule
from referee.language.tree.components import Components, Holder, ZoneName
from referee.language.tree.operations import Op
from referee.language.tree.program import LastingChange, Program, Standing, Trigger
from referee.language.tree.steps import Alteration, StartChange
from referee.language.tree.walking import found_in

T = TypeVar("T")
RuleT = TypeVar("RuleT", bound=Standing)


class InForce(NamedTuple, Generic[T]):
    """A compiled rule, with the player who is its "you" and the card that is its "this card"."""

    rule: T
    seat: int | None = None
    card: Card | None = None
    timed: TimedRule | None = None


class _Placed(NamedTuple, Generic[T]):
    """The rules of the cards that work from one zone."""

    keys: list[str]  # The zone's, by seat.
    is_row: bool
    rules: dict[str, list[T]]  # By the card's id.


class StandingRules(Generic[T]):
    """Some compiled rules, each of the rulebook or of a card."""

    def __init__(self, components: Components) -> None:
        self._components = components
        self.rules: list[T] = []
        self._own: list[InForce[T]] = []
        self._of_cards: dict[ZoneName, _Placed[T]] = {}
        self._timed: dict[int, T] = {}  # By the place of the step that starts each.

    def __bool__(self) -> bool:
        return bool(self.rules)

    def add(self, rule: T, card_id: str | None, place: ZoneName | None) -> None:
        self.rules.append(rule)
        if card_id is None:
            self._own.append(InForce(rule))
            return
        zones = self._components.zones.values()
        rows = [zone for zone in zones if zone.shape is ZoneKind.ROW and zone.holder is not Holder.TABLE]
        for zone in [place] if place else rows:
            sides = self._components.teams if zone.holder is Holder.TEAM else limits.SEATS.most
            keys = [zone_key(zone, owner_of(zone.holder, seat % sides)) for seat in range(limits.SEATS.most)]
            placed = self._of_cards.setdefault(zone, _Placed(keys, zone.shape is ZoneKind.ROW, {}))
            placed.rules.setdefault(card_id, []).append(rule)

    def add_timed(self, rule: T, step: int) -> None:
        self.rules.append(rule)
        self._timed[step] = rule

    def in_force(self, machine: Machine) -> Sequence[InForce[T]]:
        """The rulebook's, then the cards', and then those that a step has started."""
        lasting = self._lasting(machine)
        if not self._timed:
            return lasting
        started = (each for each in machine.started if each.step in self._timed)
        return [*lasting, *(InForce(self._timed[each.step], each.slots[0], each.slots[1], each) for each in started)]

    def _lasting(self, machine: Machine) -> Sequence[InForce[T]]:
        board = machine.board
        zones = board.tabletop.zones
        for keys, _is_row, rules in self._of_cards.values():
            for key in keys[: machine.players]:
                for lying in zones[key].cards:
                    if lying.card in rules:
                        return self._own + self._of_placed_cards(machine)
        return self._own

    def _of_placed_cards(self, machine: Machine) -> list[InForce[T]]:
        """They go from the player on turn, with the oldest card first."""
        board = machine.board
        zones = board.tabletop.zones
        found, seen = [], set()
        for seat in machine.seats_from(None):
            own: list[tuple[int, Card, list[T]]] = []
            for keys, is_row, rules in self._of_cards.values():
                key = keys[seat]
                if key in seen:  # The table's or a team's, which is the first such player's.
                    continue
                seen.add(key)
                for place, lying in enumerate(zones[key].cards):
                    if lying.card in rules and (lying.is_face_up or not is_row):
                        own.append((lying.number, board.order[key][place], rules[lying.card]))
            for _age, card, of_card in sorted(own) if own else ():
                found += [InForce(rule, seat, card) for rule in of_card]
        return found


def standing_rules(program: Program, kind: type[RuleT]) -> Iterator[tuple[RuleT, str | None]]:
    """Every standing rule of one kind, with the id of its card if it has one."""
    yield from ((rule, None) for rule in program.standing if isinstance(rule, kind))
    for card_id, text in program.cards.items():
        for rule in text.standing:
            if isinstance(rule, kind):
                yield rule, None if isinstance(rule, Trigger) and rule.is_for_each_player else card_id


class _CompiledChange(NamedTuple):
    change: Alteration
    applies: Evaluator
    value: Evaluator
    slots: int


class LastingChanges:
    """Applies the changes that are in force to a card's column, or to a number that Components names."""

    def __init__(self, program: Program, tree: object, settings: Mapping[str, int | bool]) -> None:
        self.timed = [step.change for step in found_in(tree, StartChange)]
        lasting = list(standing_rules(program, LastingChange))
        # Inside a change every value is as printed, so that no two changes depend on each other.
        compile_plainly = ExpressionCompiler(program, settings, {})

        def compiled(change: Alteration, slots: int) -> _CompiledChange:
            return _CompiledChange(change, compile_plainly(change.applies), compile_plainly(change.value), slots)

        self._timed = [compiled(change, 0) for change in self.timed]
        self._standing: dict[str, StandingRules[_CompiledChange]] = {}
        for target in {change.target for change in (*self.timed, *(rule.change for rule, _card in lasting))}:
            self._standing[target] = StandingRules(program.components)
        self._own: dict[str, dict[str, list[_CompiledChange]]] = {target: {} for target in self._standing}
        for rule, card_id in lasting:
            change = compiled(rule.change, rule.slots)
            if card_id and rule.is_about_itself:
                self._own[rule.change.target].setdefault(card_id, []).append(change)
            else:
                self._standing[rule.change.target].add(change, card_id, rule.place)

    @property
    def changers(self) -> dict[str, Changer]:
        return {target: self._changer(target) for target in self._standing}

    def _changer(self, target: str) -> Changer:
        own, standing, timed = self._own[target], self._standing[target], self._timed

        def changed(machine: Machine, value: Any, card: Card | None, player: int | None, action: str) -> Any:
            for rule in own.get(machine.board.ids.get(card or 0, ""), ()) if own else ():
                you = ON_THE_GAME[Op.HOLDER](machine, card, player)
                value = _applied(rule, machine, [you, card, *[None] * rule.slots], value, card, player, action)
            for rule, seat, own_card, _timed in standing.in_force(machine):
                slots = [player if own_card is None else seat, own_card, *[None] * rule.slots]
                value = _applied(rule, machine, slots, value, card, player, action)
            for each in machine.changes:
                if timed[each.step].change.target == target:
                    value = _applied(timed[each.step], machine, list(each.slots), value, card, player, action)
            return value

        def is_idle(machine: Machine) -> bool:
            return not (own or machine.changes or standing.in_force(machine))

        return Changer(changed, is_idle)


def _applied(
    rule: _CompiledChange,
    machine: Machine,
    slots: Slots,
    value: Any,
    card: Card | None,
    player: int | None,
    action: str,
) -> Any:
    change = rule.change
    if change.action and action not in (change.action, ""):
        return value
    slots[change.subject.slot], slots[change.player.slot] = card, player
    if not rule.applies(machine, slots):
        return value
    new = rule.value(machine, slots)
    if not change.is_added:
        return PURE[change.op](value, new) if change.op else new
    # A floor stops a fall, and raises nothing.
    return value + new if change.floor is None else max(value + new, min(value, change.floor))
