"""Finding rules about cards in play, such as "your Ships", where no such card is ever put in play."""

from collections.abc import Iterable, Iterator

from referee.core.errors import Report
from referee.core.text import _
from referee.core.zones import ZoneKind
from referee.language.tree.components import Components, Holder, Source, ZoneName
from referee.language.tree.expressions import (
    Calculation,
    CardValue,
    Constant,
    Expression,
    Lookup,
    Matching,
    Variable,
    operands_of,
    parts_of,
    zone_holding,
)
from referee.language.tree.kinds import NUMBER, PLAYER, ZONE
from referee.language.tree.operations import Op
from referee.language.tree.prices import in_order
from referee.language.tree.program import LastingChange, Moment, Program, Routine, Standing, Trigger
from referee.language.tree.steps import (
    Alteration,
    AtOnce,
    Choose,
    Command,
    DoProcedure,
    Draw,
    ForEach,
    MoveStep,
    Offer,
    Remember,
    RuleStep,
    Sentence,
    ShuffleStep,
    Steps,
    Swap,
    TakeTurns,
)
from referee.language.tree.walking import found_in


def check_cards_in_play(program: Program, tree: object, report: Report) -> None:
    """Report each sentence that needs cards in the players' rows which no rule puts there."""
    components = program.components
    entrants = {card for rule in found_in(tree, (Routine, Trigger)) for card in _put_in_play(rule, components)}
    columns = (components.columns.get(change.target) for change in found_in(tree, Alteration))
    if not entrants or not any(column and column.kind != NUMBER for column in columns):  # Or one may count as another.
        _check_own_rules(program, entrants, report)
        _check_sought_cards(components, tree, entrants, report)


def _check_own_rules(program: Program, entrants: set[str], report: Report) -> None:
    message = _(
        "this works only while its card is in a player's row, and no rule puts that card in one. "
        'Say where it works, as in "this card from your hand" or "While this card is in the market, ...", '
        'or for how long, as in "this turn".'
    )
    for card_id, text in program.cards.items():
        for rule in () if card_id in entrants else text.standing:
            if rule.place is None and not (isinstance(rule, Trigger | LastingChange) and rule.is_about_itself):
                report.error(rule.source.place, message)


def _check_sought_cards(components: Components, tree: object, entrants: set[str], report: Report) -> None:
    message = _(
        "this is about cards in a player's row, and no rule puts such a card in one. "
        'Say where they are, as in "in your hand".'
    )
    faulty: dict[Source, None] = {}
    for rule in found_in(tree, (Sentence, Standing)):
        is_innermost = isinstance(rule, LastingChange) or (isinstance(rule, Sentence) and not _has_sentences(rule))
        for card, tests in _sought_in_play(rule) if is_innermost else ():
            if not entrants & _fitting(components.copies, card, tests, components):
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


def _put_in_play(rule: Routine | Trigger, components: Components) -> Iterator[str]:
    """The ids of the cards that a rule may put in a player's row."""
    origins = {step.variable: step.things for step in found_in(rule, (Choose, ForEach))}
    origins |= {step.variable: step.value for step in found_in(rule, Remember)}

    def traced(cards: Expression) -> tuple[set[str], Expression]:
        """The ids that some cards may have, and where they were taken from."""
        (cards,) = operands_of(cards, Op.ALONE) or (cards,)
        if isinstance(cards, Matching):
            ids, place = traced(cards.things)
            return _fitting(ids, cards.variable, cards.tests, components), place
        return (
            traced(origins[cards])
            if isinstance(cards, Variable) and cards in origins
            else (set(components.copies), cards)
        )

    for step in found_in(rule, (MoveStep, Draw, Swap)):
        if isinstance(step, Swap):
            places = (operands_of(traced(card)[1], Op.CARDS_IN) for card in (step.one, step.other))
            if any(not zone or _may_be_a_players_row(*zone) for zone in places):
                yield from components.copies
        elif _may_be_a_players_row(step.to):
            yield from traced(step.cards)[0] if isinstance(step, MoveStep) else components.copies


def _may_be_a_players_row(zone: Expression) -> bool:
    if not (isinstance(zone, Lookup) and isinstance(zone.component, ZoneName)):
        return True
    return zone.component.shape is ZoneKind.ROW and zone.component.holder is not Holder.TABLE


def _fitting(ids: Iterable[str], card: Variable, tests: Iterable[Expression], components: Components) -> set[str]:
    """Those of some ids that pass such tests as are of a printed word."""
    fitting = set(ids)
    for test in tests:
        own, value = operands_of(test, Op.EQUAL) or (None, None)
        if isinstance(own, CardValue) and own.card == card and own.kind != NUMBER and isinstance(value, Constant):
            cells = components.columns[own.column].cells
            fitting = {each for each in fitting if cells[each] == value.value}
    return fitting


def check_cleared_cards(program: Program, report: Report) -> None:
    """Report a card's "At the end of the round", or turn, that comes after a step which has cleared every row."""
    message = _(
        "this is done after the last step, and by then rule {rule} has taken its card out of play. Clear the cards "
        'at the start instead, or wait for a procedure, as in "At the start of scoring".'
    )
    for moment, routine in ((Moment.ROUND_ENDS, program.round), (Moment.TURN_ENDS, program.turn)):
        clearing = _last_clearing(program, routine.steps) if routine else None
        for text in program.cards.values() if clearing else ():
            for rule in text.standing:
                if clearing and isinstance(rule, Trigger) and rule.moment == moment and rule.place is None:
                    report.error(rule.source.place, message.format(rule=clearing.rule))


def _last_clearing(program: Program, steps: Steps, depth: int = 0) -> Source | None:
    """The sentence that always empties the players' one row, if no card can be put in it afterwards."""
    found = None
    for step, source in in_order(steps, Source()):
        inner = step.steps if isinstance(step, ForEach) and step.variable.kind == PLAYER else (step,)
        if isinstance(step, DoProcedure) and step.title in program.procedures and not depth:
            found = _last_clearing(program, program.procedures[step.title].steps, depth + 1) or found
        elif any(_empties_a_row(each, program.components) for each in inner):
            found = source
        elif any(found_in(step, (Offer, AtOnce, TakeTurns, Command))):
            found = None
    return found


def _empties_a_row(step: RuleStep, components: Components) -> bool:
    cards = step.cards if isinstance(step, MoveStep) else step.added if isinstance(step, ShuffleStep) else None
    rows = [zone for zone in components.zones.values() if _may_be_a_players_row(Lookup(ZONE, zone))]
    return len(rows) == 1 and cards is not None and (_is_in_play(cards) or zone_holding(cards) in rows)
