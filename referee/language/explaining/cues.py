"""Saying back what a trigger waits for."""

from typing import NamedTuple

from referee.language.explaining.naming import adjective_for
from referee.language.explaining.things import with_the, words_for
from referee.language.tree.expressions import Constant, Expression, Variable, negated, operands_of, parts_of, truth
from referee.language.tree.kinds import CARD
from referee.language.tree.operations import Op
from referee.language.tree.program import Moment, Trigger
from referee.language.tree.steps import Count

_TIMES: dict[str, str] = {
    Moment.GAME_STARTS: "at the start of the game",
    Moment.GAME_ENDS: "at the end of the game",
    Moment.ROUND_STARTS: "at the start of each round",
    Moment.ROUND_ENDS: "after the last step of each round",
    Moment.TURN_STARTS: "before the first step of {turn}",
    Moment.TURN_ENDS: "after the last step of {turn}",
}


class _Particulars(NamedTuple):
    """What a trigger's condition says of a happening, in words. Each is empty where it says nothing."""

    player: str
    card: str
    counter: str
    zone: str


def words_for_cue(trigger: Trigger) -> str:
    """When a trigger is set off."""
    if trigger.witnesses:
        return f"after any sentence, for each that is newly among {with_the(trigger.witnesses[1])}"
    if trigger.moment == Moment.BECOMES_TRUE:
        return f"after any sentence that makes it true that {words_for(trigger.condition)}"
    tests = parts_of(trigger.condition)
    particulars = _taken_from(tests, trigger)
    if trigger.moment in _TIMES:
        turn = {"": "each turn", "you": "your turn"}.get(particulars.player, f"the turn of {particulars.player}")
        when = _TIMES[trigger.moment].format(turn=turn)
    else:
        events = (_event(moment, particulars) for moment in (trigger.moment, *trigger.other_moments))
        when = f"{'before' if trigger.is_before else 'after'} {' or '.join(events)}"
    return f"{when}, if {' and '.join(map(words_for, tests))}" if tests else when


def _taken_from(tests: list[Expression], trigger: Trigger) -> _Particulars:
    """Remove the tests that are better said as part of the happening."""
    happening = trigger.happening

    def taken(variable: Variable) -> str:
        for test in tests:
            pair = operands_of(test, Op.EQUAL) or operands_of(test, Op.AMONG)
            if pair and pair[0] == variable:
                tests.remove(test)
                return words_for(pair[1]) if operands_of(test, Op.EQUAL) else f"one of {with_the(pair[1])}"
        return ""

    is_a_card = negated(truth(Op.EQUAL, happening.card, Constant(CARD, None)))
    adjectives = {test: word for test in tests if (word := adjective_for(test, happening.card))}
    card = f"any {', '.join(adjectives.values())} card" if adjectives else "any card" if is_a_card in tests else ""
    is_once = truth(Op.IS_ONCE, happening.card, happening.cards)
    tests[:] = (test for test in tests if test not in (is_a_card, is_once, *adjectives))
    has_zone = trigger.moment in (Moment.ARRIVE, Moment.LEAVE)
    zone = taken(happening.zone) if has_zone else ""
    return _Particulars(taken(happening.player), card or taken(happening.card), taken(happening.counter), zone)


def _event(moment: str, particulars: _Particulars) -> str:
    player, card, counter, zone = particulars
    by_whom = f" (by a move of {player})" if player else ""
    sort, _space, name = moment.partition(" ")
    if moment in (Moment.ARRIVE, Moment.LEAVE):
        verb = "comes into" if moment == Moment.ARRIVE else "leaves"
        return f"{card or 'any card'} {verb} {zone or 'any place'}{by_whom}"
    if moment == Moment.STOLEN:
        return f"{card or 'any card'} is stolen{by_whom}"
    if moment in tuple(Count) and card:
        return f"{card} {moment}s {counter}{by_whom}"
    if sort == "become":
        return f"{card or player or 'anyone'} {'become' if player == 'you' else 'becomes'} {name}"
    who, ending = player or "anyone", "" if player == "you" else "s"
    if sort in ("action", "procedure", "phase"):
        with_what = f" with {card}" if card else ""
        return f'{who} {"do" if player == "you" else "does"} the {sort} "{name}"{with_what}'
    if name.startswith("a ") or " a " in name:
        action, _article, noun = moment.rpartition(" a ")
        return f'{who} choose{ending} {card or f"a {noun}"} as the target of "{action}"'
    ending = "es" if ending and moment.endswith("sh") else ending
    verb = moment if moment == Moment.MUST_DRAW else f"{moment}{ending}"
    return " ".join(filter(None, (who, verb, counter, card)))
