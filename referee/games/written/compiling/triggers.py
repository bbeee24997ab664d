"""Setting off triggers: those that wait for something to happen, and those that wait for a condition."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from operator import itemgetter
from typing import NamedTuple

from referee.core.zones import Owner, ZoneKind
from referee.games.written.compiling.expressions import Evaluator
from referee.games.written.compiling.operations import ON_THE_GAME, PURE
from referee.games.written.compiling.standing import InForce, StandingRules
from referee.games.written.engine.board import Card, Cards
from referee.games.written.engine.layout import owner_of, zone_key
from referee.games.written.engine.machine import Code, Machine, Slots, TimedRule
from referee.games.written.engine.unseen import sorted_out
from referee.language.tree.components import Components, CounterName, Holder, Setting
from referee.language.tree.expressions import (
    SUBJECT_SLOT,
    YOU_SLOT,
    Calculation,
    Constant,
    Expression,
    Lookup,
    Variable,
    calculation,
    negated,
    parts_of,
    truth,
)
from referee.language.tree.kinds import CARDS, PLAYER
from referee.language.tree.operations import Op
from referee.language.tree.program import Moment, Trigger, action_moment
from referee.language.tree.steps import Draw
from referee.language.tree.walking import found_in, slots_in


class Happened(NamedTuple):
    """Something that a trigger may wait for. After its moment, it has the values of a `Happening` in order."""

    moment: str
    player: int | None = None
    other: int | None = None
    card: Card | None = None
    amount: int = 0
    counter: str | None = None
    zone: str | None = None
    cause: int | None = None
    cards: Cards = ()


class CompiledTrigger(NamedTuple):
    """A compiled trigger."""

    trigger: Trigger
    card_id: str | None
    condition: Evaluator
    witnesses: Evaluator | None
    code: Code
    timed_slot: int = 0  # Of one that a step starts: where it is told which start it is.

    @property
    def is_reaction(self) -> bool:
        """Whether it works from a hand, and so is offered on public facts alone."""
        place = self.trigger.place
        return self.card_id is not None and place is not None and place.shape is ZoneKind.HAND and place.is_hidden


Firing = tuple[Code, Slots, Card | None]  # With the card that something happened to.
Presence = tuple[Card | None, TimedRule | None]  # Tells one rule in force from another that reads the same.
Cue = tuple[str, bool]  # A moment, and whether it is the time before it.
_WATCH = (Moment.BECOMES_TRUE, False)
_NOTHING = Happened(Moment.BECOMES_TRUE)


class Triggers:
    """All of a program's triggers, by what they wait for."""

    def __init__(self, components: Components, tree: object, changed: Collection[str]) -> None:
        """`changed` has the names of the numbers that lasting changes can alter."""
        self._changed, self._recorded = changed, _looked_back_on(tree)
        self._triggers = list(found_in(tree, Trigger))
        self.cues = {cue for trigger in self._triggers for cue in _cues_of(trigger)} | self._recorded
        self._placed: dict[Cue, StandingRules[CompiledTrigger]] = {cue: StandingRules(components) for cue in self.cues}
        self._need_context = any(map(_needs_context, self._triggers))
        self._watches_only_counters = True
        self._watched_names: set[str] = set()
        self._watched_by_players: dict[int, Callable[[Mapping[tuple[Owner, str], int]], object]] = {}
        self._reactions: dict[Cue, list[CompiledTrigger]] = {}
        self._about_themselves: dict[Cue, dict[str, list[CompiledTrigger]]] = {}

    def add(self, listener: CompiledTrigger) -> None:
        for cue in _cues_of(listener.trigger):
            self._add_for(cue, listener)

    def _add_for(self, cue: Cue, listener: CompiledTrigger) -> None:
        trigger = listener.trigger
        if cue == _WATCH and (listener.card_id or not self._reads_only_counters(trigger)):
            self._watches_only_counters = False
        elif cue == _WATCH:
            lookups = found_in((trigger.condition, trigger.witnesses), Lookup)
            self._watched_names |= {each.component.name for each in lookups}
        if listener.card_id and trigger.is_about_itself:
            self._about_themselves.setdefault(cue, {}).setdefault(listener.card_id, []).append(listener)
        elif listener.is_reaction:
            self._reactions.setdefault(cue, []).append(listener)
        else:
            self._placed[cue].add(listener, listener.card_id, trigger.place)

    def add_timed(self, listener: CompiledTrigger, step: int) -> None:
        for cue in _cues_of(listener.trigger):
            self._placed[cue].add_timed(listener, step)

    def _reads_only_counters(self, trigger: Trigger) -> bool:
        """Whether a condition stays as it is until a counter changes or a player goes out."""
        for node in found_in((trigger.condition, trigger.witnesses), Expression):
            if isinstance(node, Lookup):
                own = node.component
                is_steady = own.name not in self._changed if isinstance(own, Setting) else isinstance(own, CounterName)
                if not is_steady or own.holder is Holder.CARD:
                    return False
            elif not isinstance(node, Constant | Variable) and not (isinstance(node, Calculation) and node.op in PURE):
                return False
        return True

    def wait_for_empty_pile(self, moments: Iterable[str], draw: Draw) -> bool:
        """Whether all that comes before a draw does so only if its pile is empty, as a reshuffle does."""
        cues = {(moment, True) for moment in moments}
        waiting = [each for each in self._triggers if cues.intersection(_cues_of(each))]
        return not cues & self._recorded and all(_needs_empty_pile(each, draw) for each in waiting)

    def listening(self, machine: Machine, cue: Cue) -> Sequence[InForce[CompiledTrigger]]:
        return self._placed[cue].in_force(machine)

    def present(self, machine: Machine, cue: Cue) -> tuple[Presence, ...]:
        return tuple((each.card, each.timed) for each in self.listening(machine, cue))

    def set_off(
        self, machine: Machine, happenings: Iterable[Happened], is_before: bool, only: Sequence[Presence] | None = None
    ) -> None:
        """Start the triggers that some happenings meet. Of those in force, they may be `only` some."""
        firings: list[Firing] = []
        done = machine.done
        for happened in _in_context(machine, happenings) if self._need_context else happenings:
            cue = (happened.moment, is_before)
            if cue in self._recorded:
                done += ((happened.moment, happened.player, happened.card),)
            if cue in self.cues:
                for rule in self._in_order(machine, cue, happened, only):
                    if not _is_under_way(machine, rule, happened):
                        firings += _firings(machine, rule, happened)
        machine.done = done
        if firings:
            start(machine, firings)

    def _in_order(
        self, machine: Machine, cue: Cue, happened: Happened, only: Sequence[Presence] | None
    ) -> Sequence[InForce[CompiledTrigger]]:
        """Those that wait for a happening: its own card's, those that are in force, and then reactions."""
        placed = self.listening(machine, cue)
        if only is not None:
            placed = [each for each in placed if (each.card, each.timed) in only]
        if cue not in self._about_themselves and cue not in self._reactions:
            return placed
        return (*self._own(machine, cue, happened), *placed, *self._offered(machine, cue))

    def may_have_come_true(self, machine: Machine) -> bool:
        """Whether anything that a "When" condition rests on may have changed since they were last checked."""
        if not self._watches_only_counters:
            return True
        read = self._watched_by_players.get(machine.players) or self._reader_of_watched(machine)
        return (machine.out, read(machine.board.tabletop.counters)) != machine.watched

    def watch(self, machine: Machine) -> bool:
        """Start the triggers whose conditions have come true. Returns whether there were any."""
        if not self.may_have_come_true(machine):
            return False
        if self._watches_only_counters:
            machine.watched = (machine.out, self._watched_by_players[machine.players](machine.board.tabletop.counters))
        holding: dict[object, Firing] = {}
        for rule in self.listening(machine, _WATCH):
            for firing in _firings(machine, rule, _NOTHING):
                (code, slots, _about), witnesses = firing, rule.rule.trigger.witnesses
                holding[id(code), slots[0], rule.card, slots[witnesses[0].slot] if witnesses else None] = firing
        if not holding and not machine.holding:
            return False
        new = [firing for key, firing in holding.items() if key not in machine.holding]
        machine.holding = frozenset(holding)
        start(machine, new)
        return bool(new)

    def _reader_of_watched(self, machine: Machine) -> Callable[[Mapping[tuple[Owner, str], int]], object]:
        """A function that gives the values of the counters that conditions rest on."""
        keys = [key for key in machine.board.tabletop.counters if key[1] in self._watched_names]
        self._watched_by_players[machine.players] = itemgetter(*keys) if keys else len
        return self._watched_by_players[machine.players]

    def _own(self, machine: Machine, cue: Cue, happened: Happened) -> list[InForce[CompiledTrigger]]:
        """The triggers of the card that something happened to. Its "you" is its holder, or else who did it."""
        by_id = self._about_themselves.get(cue)
        if not by_id or happened.card is None:
            return []
        board, seat = machine.board, ON_THE_GAME[Op.HOLDER](machine, happened.card, happened.player)

        def listeners(card: Card) -> list[CompiledTrigger]:
            return by_id.get(board.ids[card], [])

        def is_set_off(card: Card) -> bool:
            return any(_firings(machine, InForce(each, seat, card), happened) for each in listeners(card))

        if happened.card in board.blanks:  # A real table is asked for it only if it could set one off.
            sure, doubt = sorted_out(machine, (happened.card,), is_set_off)
            if doubt:
                raise doubt
            if not sure:
                return []
        return [InForce(listener, seat, happened.card) for listener in listeners(happened.card)]

    def _offered(self, machine: Machine, cue: Cue) -> list[InForce[CompiledTrigger]]:
        """The reactions of each player who, for all that the others know, may hold their card."""
        listeners = self._reactions.get(cue)
        if not listeners:
            return []
        seats = machine.seats_from(None)
        return [InForce(each, seat) for seat in seats for each in listeners if _may_hold(machine, seat, each)]


def _cues_of(trigger: Trigger) -> list[Cue]:
    return [(moment, trigger.is_before) for moment in (trigger.moment, *trigger.other_moments)]


def _needs_empty_pile(trigger: Trigger, draw: Draw) -> bool:
    pile, parts = draw.pile, parts_of(trigger.condition)
    if not isinstance(pile, Lookup) or trigger.place is not None:
        return False
    if pile.holder is not None:
        you = Variable(PLAYER, YOU_SLOT, "you")
        if pile.holder != draw.player or truth(Op.EQUAL, trigger.happening.player, you) not in parts:
            return False
        pile = replace(pile, holder=you)
    return negated(truth(Op.ANY, calculation(CARDS, Op.CARDS_IN, pile))) in parts


def _needs_context(trigger: Trigger) -> bool:
    used = slots_in((trigger.condition, trigger.steps))
    return trigger.happening.cause.slot in used or trigger.happening.cards.slot in used


def _in_context(machine: Machine, happenings: Iterable[Happened]) -> list[Happened]:
    """Some happenings, each with who caused it and all the cards of its moment."""
    listed, cause = list(happenings), machine.frames[-1].slots[YOU_SLOT]
    cards: dict[str, Cards] = {}
    for each in listed:
        if each.card is not None:
            cards[each.moment] = (*cards.get(each.moment, ()), each.card)
    return [each._replace(cause=cause, cards=cards.get(each.moment, ())) for each in listed]


def _may_hold(machine: Machine, seat: int, listener: CompiledTrigger) -> bool:
    """Whether a player may hold a reaction's card, for all that everyone knows."""
    board, card_id, place = machine.board, listener.card_id, listener.trigger.place
    assert card_id is not None
    assert place is not None
    key = zone_key(place, owner_of(Holder.PLAYER, seat))
    hand = board.tabletop.zones[key].cards
    if any(each.card == card_id and each.is_public for each in hand):
        return True
    if all(each.is_public for each in hand):
        return False
    zones = board.tabletop.zones.values()
    seen = sum(each.is_public for zone in zones for each in zone.cards if each.card == card_id)
    return seen < machine.copies.get(card_id, 0)


def _looked_back_on(tree: object) -> set[Cue]:
    """What rules ask about "this turn". An action counts from its start, so that a card can count itself."""
    asking = (each for each in found_in(tree, Calculation) if each.op in (Op.DONE_TO, Op.TIMES_DONE))
    moments = {str(moment.value) for each in asking if isinstance(moment := each.operands[0], Constant)}
    return {(moment, moment.startswith(action_moment(""))) for moment in moments}


def _is_under_way(machine: Machine, rule: InForce[CompiledTrigger], happened: Happened) -> bool:
    """Whether a trigger would set itself off, as "Whenever you gain coins, gain 1 more" would for ever."""
    for frame in machine.frames:
        is_the_same = frame.code is rule.rule.code and rule.card in (None, frame.slots[SUBJECT_SLOT])
        if is_the_same and frame.next and frame.about == happened.card:
            return True
    return False


def _firings(machine: Machine, rule: InForce[CompiledTrigger], happened: Happened) -> list[Firing]:
    listener, seat, card, timed = rule
    trigger, code = listener.trigger, listener.code
    first = trigger.happening.player.slot
    firings, slots = [], code.blank_slots.copy()
    if timed:
        slots[: trigger.slots], slots[listener.timed_slot] = timed.slots[: trigger.slots], timed
    slots[1], slots[first : first + len(happened) - 1] = card, happened[1:]
    for slots[0] in machine.seats_from(None) if trigger.is_for_each_player else (seat,):
        if not listener.condition(machine, slots):
            continue
        if listener.witnesses is None or trigger.witnesses is None:
            firings.append((code, slots.copy(), happened.card))
            continue
        for witness in listener.witnesses(machine, slots.copy()):
            slots[trigger.witnesses[0].slot] = witness
            firings.append((code, slots.copy(), happened.card))
    return firings


def start(machine: Machine, firings: Sequence[Firing]) -> None:
    """Put triggers on the stack, so that the first is done first."""
    waiter = len(machine.frames) - 1
    for code, slots, about in reversed(firings):
        frame = machine.call(code, *slots)
        frame.waiter, frame.about = waiter, about
