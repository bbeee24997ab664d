"""Finding rules that need a card in play, where no such card is put in play, or none is still there by then."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from referee.core.errors import Report
from referee.core.text import _
from referee.core.zones import ZoneKind
from referee.language.parsing.words import key_of
from referee.language.reading.whereabouts import Ids, Whereabouts, own_rows
from referee.language.tree.components import Holder, Source, ZoneName
from referee.language.tree.expressions import (
    Calculation,
    Expression,
    Matching,
    Variable,
    calculation,
    operands_of,
    parts_of,
    zone_named,
)
from referee.language.tree.kinds import PLAYERS
from referee.language.tree.operations import Op
from referee.language.tree.prices import in_order
from referee.language.tree.program import (
    LastingChange,
    Moment,
    Program,
    SecondValue,
    Standing,
    Trigger,
    procedure_moment,
)
from referee.language.tree.steps import (
    Alteration,
    AtOnce,
    Command,
    DoProcedure,
    ForEach,
    MoveStep,
    Offer,
    RuleStep,
    Sentence,
    ShuffleStep,
    Steps,
    TakeTurns,
)
from referee.language.tree.walking import found_in

Clearing = dict[tuple[ZoneName, str], Source]  # The sentence that surely takes a card out of a row, by both.

_EVERYONE = calculation(PLAYERS, Op.PLAYERS)
_AFTER_A_ROUND = (Moment.ROUND_ENDS, Moment.ROUND_STARTS)
_AFTER_A_TURN = (Moment.TURN_ENDS, Moment.TURN_STARTS, Moment.GAME_ENDS, *_AFTER_A_ROUND)


def check_cards_in_play(program: Program, report: Report) -> None:
    """Report each sentence that can never take effect, for want of a card in a player's row."""
    places = Whereabouts(program)
    entrants = places.can_lie_in(own_rows(program.components))
    _check_own_rules(program, entrants, report)
    _check_sought_cards(places, program.tree, entrants, report)
    _check_cleared_cards(program, places, report)
    _check_final_scoring(program, places, report)
    _check_awaited_places(program, places, report)


def needs_its_row(rule: Standing) -> bool:
    """Whether a card's rule works only while the card is in a player's row, as no other place is named."""
    if isinstance(rule, SecondValue) or (isinstance(rule, Trigger) and rule.is_for_each_player):
        return False
    return rule.place is None and not (isinstance(rule, Trigger | LastingChange) and rule.is_about_itself)


def confine_to_working_rows(program: Program) -> None:
    """Give their place to the rules of cards that "work only in" one row."""
    for card, tests, row in program.working_rows:
        for card_id in Whereabouts(program).surely_pass(program.cards, card, tests):
            text = program.cards[card_id]
            rules = (replace(rule, place=row) if needs_its_row(rule) else rule for rule in text.standing)
            program.cards[card_id] = text._replace(standing=tuple(rules))


def _rules_of_rows(program: Program) -> Iterator[tuple[str, Standing]]:
    for card_id, text in program.cards.items():
        yield from ((card_id, rule) for rule in text.standing if needs_its_row(rule))


def _check_own_rules(program: Program, entrants: Ids, report: Report) -> None:
    message = _(
        "this works only while its card is in a player's row, and no rule puts that card in one. "
        'Say where it works, as in "this card from your hand" or "While this card is in the market, ...", '
        'or for how long, as in "this turn". For many cards, add a rule such as "Ships work in the market."'
    )
    for source in dict.fromkeys(rule.source for card_id, rule in _rules_of_rows(program) if card_id not in entrants):
        report.error(source.place, message)


def _check_sought_cards(places: Whereabouts, tree: object, entrants: Ids, report: Report) -> None:
    message = _(
        "this is about cards in a player's row, and no rule puts such a card in one. "
        'Say where they are, as in "in your hand".'
    )
    faulty: dict[Source, None] = {}
    for rule in found_in(tree, (Sentence, Standing)):
        is_innermost = isinstance(rule, LastingChange) or (isinstance(rule, Sentence) and not _has_sentences(rule))
        for card, tests in _sought_in_play(rule) if is_innermost else ():
            if not places.may_pass(entrants, card, tests):
                faulty[rule.source] = None
    for source in faulty:
        report.error(source.place, message)


def _has_sentences(sentence: Sentence) -> bool:
    return any(found_in(sentence.steps, Sentence))


def _sought_in_play(rule: object) -> Iterator[tuple[Variable, Iterable[Expression]]]:
    """Each variable of a rule that stands for a card in play, with the tests that it must pass."""
    for cards in found_in(rule, Matching):
        if _is_in_play(cards.things):
            yield cards.variable, cards.tests
    for change in found_in(rule, Alteration):
        tests = parts_of(change.applies)
        places = (operands_of(test, Op.AMONG) for test in tests)
        if any(place and place[0] == change.subject and _is_in_play(place[1]) for place in places):
            yield change.subject, tests


def _is_in_play(cards: Expression) -> bool:
    return isinstance(cards, Calculation) and cards.op in (Op.IN_PLAY, Op.IN_PLAY_OF)


def _check_awaited_places(program: Program, places: Whereabouts, report: Report) -> None:
    """Report a trigger that waits for a card to enter or leave a place in which no such card ever lies."""
    message = _(
        'this waits for a card in the {place}, and no rule puts such a card there. Name its place, as in "When this '
        'card leaves the market".'
    )
    owned = [(card_id, text.standing) for card_id, text in program.cards.items()]
    for card_id, rules in (("", tuple(program.standing)), *owned):
        for trigger in found_in(rules, Trigger):
            zones = _awaited_zones(trigger)
            there = places.can_lie_in(zones)
            fitting = places.may_pass(there, trigger.happening.card, [trigger.condition])
            if zones and not (card_id in there if trigger.is_about_itself else fitting):
                report.error(trigger.source.place, message.format(place=zones[0].name))


def _awaited_zones(trigger: Trigger) -> list[ZoneName]:
    """The places of which one must be that of a trigger's happening. With none, it may be any."""
    if trigger.moment not in (Moment.ARRIVE, Moment.LEAVE):
        return []
    for test in parts_of(trigger.condition):
        alternatives = [each for each in found_in(test, Calculation) if each.op is not Op.OR]
        pairs = [operands_of(each, Op.EQUAL) for each in alternatives]
        zones = [zone_named(pair[1]) for pair in pairs if pair and pair[0] == trigger.happening.zone]
        if zones and len(zones) == len(pairs) and all(zones):
            return list(filter(None, zones))
    return []


def _check_final_scoring(program: Program, places: Whereabouts, report: Report) -> None:
    """Report a card's "At the end of the game", where its owner may by then have it in a deck of their own."""
    message = _(
        'this card may be in its owner\'s deck by then. Write "At the end of the game, if you own this card," '
        'or start with "While this card is in play,".'
    )
    discard = program.components.discard_to
    is_recycled = discard is not None and discard.holder is Holder.PLAYER and discard.shape is ZoneKind.PILE
    recycled = places.can_lie_in([discard]) if discard and is_recycled else frozenset()
    for card_id, rule in _rules_of_rows(program):
        is_at_the_end = isinstance(rule, Trigger) and rule.moment == Moment.GAME_ENDS
        if is_at_the_end and card_id in recycled and key_of(rule.source.words)[0] == "at":
            report.error(rule.source.place, message)


def _check_cleared_cards(program: Program, places: Whereabouts, report: Report) -> None:
    """Report a card's trigger that waits for a time by which a rule has always taken the card out of play."""
    after_steps = _(
        "this is done after the last step, and by then rule {rule} has taken its card out of play. For just once, "
        'write "At the end of this turn", "At the end of this round" or "At the start of your next turn".'
    )
    after_procedure = _(
        'this is done after "{name}", and by then rule {rule} has taken its card out of play. Start with "Before".'
    )
    rows = own_rows(program.components)

    def check(steps: Steps, moments: Iterable[str], message: str, name: str = "", spared: Ids = frozenset()) -> None:
        cleared = _cleared_by(program, places, steps)
        for card_id, rule in _rules_of_rows(program):
            if isinstance(rule, Trigger) and rule.moment in moments and not rule.is_before and card_id not in spared:
                sources = [cleared.get((row, card_id)) for row in rows if card_id in places.can_lie_in([row])]
                if sources and sources[0] and all(sources):
                    report.error(rule.source.place, message.format(rule=sources[0].rule, name=name))

    if program.round:
        check(program.round.steps, _AFTER_A_ROUND, after_steps)
    if program.turn:
        check(program.turn.steps, _AFTER_A_TURN, after_steps, spared=places.put_out_of_turn)
    for key, procedure in program.procedures.items():
        title = key.splitlines()[0]
        check(procedure.steps, [procedure_moment(title)], after_procedure, title)


def _cleared_by(program: Program, places: Whereabouts, steps: Steps, depth: int = 0) -> Clearing:
    """The cards that some steps always take out of the players' rows, if no card can be played afterwards."""
    cleared: Clearing = {}
    for step, source in in_order(steps, Source()):
        if isinstance(step, DoProcedure) and step.title in program.procedures and not depth:
            cleared |= _cleared_by(program, places, program.procedures[step.title].steps, depth + 1)
        elif any(found_in(step, (Offer, AtOnce, TakeTurns, Command))):
            cleared = {}
        else:
            for each in step.steps if isinstance(step, ForEach) and step.things == _EVERYONE else (step,):
                cleared |= dict.fromkeys(_taken_out(program, places, each), source)
    return cleared


def _taken_out(program: Program, places: Whereabouts, step: RuleStep) -> Iterator[tuple[ZoneName, str]]:
    rows = own_rows(program.components)

    def surely_among(cards: Expression) -> Iterator[tuple[ZoneName, str]]:
        if isinstance(cards, Matching):
            passing = places.surely_pass(program.components.copies, cards.variable, cards.tests)
            yield from ((row, card_id) for row, card_id in surely_among(cards.things) if card_id in passing)
        for part in operands_of(cards, Op.JOINED):
            yield from surely_among(part)
        named = [zone_named(zone) for zone in operands_of(cards, Op.CARDS_IN)]
        for row in rows:
            if _is_in_play(cards) or row in named:
                yield from ((row, card_id) for card_id in program.components.copies)

    if isinstance(step, ShuffleStep):
        yield from surely_among(step.added)
    elif isinstance(step, MoveStep) and zone_named(step.to) not in (None, *rows):
        yield from surely_among(step.cards)
