"""Which one a step acts on, where it names "the highest" and several tie."""

from referee.language.grammar.quantifiers import Binder, Quantifier
from referee.language.grammar.scope import Scope
from referee.language.tree.expressions import NOBODY, Best, Expression, alone, operands_of, truth
from referee.language.tree.operations import Op


def with_tie_broken(scope: Scope, thing: Expression) -> Expression:
    """The actor chooses among those that tie. With no actor, or in a condition, it is the first of them."""
    (best,) = operands_of(thing, Op.FIRST) or (None,)
    if not isinstance(best, Best) or scope.is_condition or scope.actor_if_any == NOBODY:
        return thing
    variable = scope.new(thing.kind, f"the chosen {thing.kind.noun}")
    scope.results["did"] = truth(Op.ANY, alone(variable))
    return scope.bind(Binder(Quantifier.CHOSEN, variable, best, words=scope.typed(), chooser=scope.actor))


def acted_on(scope: Scope, thing: Expression) -> Expression:
    """The one card or player that a step acts on, which a later pronoun can mean."""
    return scope.mention(with_tie_broken(scope, thing))
