"""Abilities that a player uses at will: "Once per turn, you may discard a card to gain 1 coin"."""

from dataclasses import replace

from referee.core.text import N_
from referee.language.grammar.phrasing import said, say
from referee.language.grammar.scope import Scope, Unclear
from referee.language.grammar.standing.triggers import new_happening
from referee.language.grammar.steps.choices import as_price, offered
from referee.language.parsing.chart import Phrase
from referee.language.tree.expressions import truth
from referee.language.tree.operations import Op
from referee.language.tree.program import CardAbility, Standing, action_moment
from referee.language.tree.steps import Offer, Period, Remember, RuleOption, Steps

_OWN_TURN = "[,] [(on|during) your turn] [,]"

say("how_seldom", f"{_OWN_TURN} once {{per_period}} {_OWN_TURN}")
say("how_seldom", "once (on|during) (your|each of your) turn [,]", lambda scope: Period.TURN)


@said("standing", "{how_seldom} you may {deeds}", lazy=True)
def _limited(scope: Scope, period: Phrase, deeds: Phrase) -> list[Standing]:
    return _ability(scope, scope.read(deeds), scope.read(period))


say("standing", "you may {deeds} {how_seldom}", lambda scope, deeds, period: _limited(scope, period, deeds), lazy=True)


@said("standing", "(any number of time|as often as you like) ({per_period}|(on|during) your turn) [,] you may {deeds}")
def _unlimited(scope: Scope, _period: Period | None, steps: Steps) -> list[Standing]:
    return _ability(scope, steps, None)


@said("standing", "(on|during) your turn [,] you may {deeds}", lazy=True)
def _how_often_unsaid(scope: Scope, _deeds: Phrase) -> list[Standing]:
    raise Unclear(N_('say how often. Start with "Once per turn" or "Any number of times per turn".'))


@said("standing", "[{how_seldom}] {deeds} : {statement}", lazy=True)
def _at_a_price(scope: Scope, period: Phrase | None, price: Phrase, reward: Phrase) -> list[Standing]:
    """As in "Turn this card sideways: gain 1 coin"."""
    return _ability(scope, as_price(scope.read(price)) + scope.read(reward), scope.read(period))


def _ability(scope: Scope, steps: Steps, period: Period | None) -> list[Standing]:
    """An ability is a trigger on an action that the referee adds to the turn, in which its card is chosen."""
    if scope.this is None:
        raise Unclear
    *memories, last = steps or (None,)
    if not (isinstance(last, Offer) and all(isinstance(step, Remember) for step in memories)):
        steps = offered(scope, [RuleOption("", steps, scope.source)])  # So that it has its prices.
    action = "activate" if scope.lexicon.meanings("ACTION", "use") else "use"
    happening = new_happening(scope)
    is_chosen = truth(Op.EQUAL, happening.card, scope.this)
    ability = CardAbility(scope.source, 0, action_moment(action), happening, is_chosen, steps, action=action)
    return [replace(ability, once_in=period)]
