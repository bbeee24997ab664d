"""Setting what a name holds: "you become the dealer", "your coins become 0", "it becomes frozen"."""

from referee.core.text import N_
from referee.language.grammar.nouns.features import RESULTS, Feature, feature_of
from referee.language.grammar.phrasing import given, said, say, symbol_of
from referee.language.grammar.scope import Scope, Unclear
from referee.language.tree.components import CounterName, Role
from referee.language.tree.expressions import (
    NO,
    YES,
    Constant,
    Expression,
    Lookup,
)
from referee.language.tree.kinds import CARDS, NUMBER
from referee.language.tree.steps import Assign, Steps


def assigned(scope: Scope, target: Expression, value: Expression | None) -> Steps:
    """Set a counter or a role. With no value, it is cleared."""
    if not (isinstance(target, Lookup) and isinstance(target.component, Role | CounterName)):
        raise Unclear(N_("that cannot change. Only a counter can, or a name from Components such as the dealer."))
    if value and value.kind != target.kind:
        raise Unclear(N_("a {one} can never be a {other}."), one=target.kind.noun, other=value.kind.noun)
    return (Assign(target, value or Constant(target.kind, target.kind.blank)),)


def _all_assigned(scope: Scope, targets: list[Expression], value: Expression | None = None) -> Steps:
    return tuple(step for target in targets for step in assigned(scope, target, value))


for _kind in RESULTS:
    _thing = symbol_of(_kind)
    _target, _value = ("amount" if _kind == NUMBER else _thing), ("any_cards" if _kind == CARDS else _thing)
    say(f"{_thing}_targets", f"{{{_target}}}", lambda scope, target: [target])
    say(f"{_thing}_targets", f"{{{_target}}} (,|and) {{{_thing}_targets}}", lambda scope, target, more: [target, *more])
    say(
        "happening", f"{{{_thing}_targets}} (become [equal to]|is now|go back to|is set to) {{{_value}}}", _all_assigned
    )
    say("happening", f"{{{_thing}_targets}} become (nobody|nothing|no 1|empty)", _all_assigned)
    say("deed", f"(set|reset|change) {{{_thing}_targets}} to {{{_value}}}", _all_assigned)


@said("happening", "({card}|{value}) become [the] {ROLE}")
def _takes_a_role(scope: Scope, card: Expression | None, value: Expression | None, role: Role) -> Steps:
    thing = given(card, value)
    if isinstance(thing, Lookup):  # Between two roles, it is the first that changes.
        raise Unclear
    return assigned(scope, feature_of(scope, role), scope.mention(thing))


@said("deed", "(become|is now) the {ROLE}")
def _actor_takes_a_role(scope: Scope, role: Role) -> Steps:
    if scope.is_actor_a_role:
        raise Unclear
    return assigned(scope, feature_of(scope, role), scope.actor)


def _flagged(scope: Scope, flag: Feature, holder: Expression) -> Steps:
    return assigned(scope, feature_of(scope, flag, holder), NO if scope.says("stop", "longer") else YES)


_BECOMES = "(become|is now|stop being|is no longer)"
say("deed", f"{_BECOMES} {{PLAYER_ADJECTIVE}}", lambda scope, flag: _flagged(scope, flag, scope.actor))
say(
    "happening",
    f"{{card}} {_BECOMES} {{CARD_ADJECTIVE}}",
    lambda scope, card, flag: _flagged(scope, flag, scope.mention(card)),
)
say(
    "happening",
    f"{{team}} {_BECOMES} {{TEAM_ADJECTIVE}}",
    lambda scope, team, flag: _flagged(scope, flag, scope.mention(team)),
)
say("happening", "{NOW_SO}", lambda scope, flag: assigned(scope, feature_of(scope, flag), YES))
say("happening", "{NO_LONGER_SO}", lambda scope, flag: assigned(scope, feature_of(scope, flag), NO))
