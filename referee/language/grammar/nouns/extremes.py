"""The highest and the lowest: "the player with the most coins", "the longest run"."""

from functools import partial

from referee.core.text import N_
from referee.core.zones import ZoneKind
from referee.language.grammar.nouns.descriptions import DESCRIBED, Description
from referee.language.grammar.nouns.features import Feature, feature_of
from referee.language.grammar.phrasing import VALUE, said, say, symbol_of
from referee.language.grammar.quantifiers import is_nowhere
from referee.language.grammar.scope import Mention, Scope, Unclear
from referee.language.parsing.chart import Phrase
from referee.language.tree.expressions import (
    Best,
    CardValue,
    Each,
    Expression,
    Lookup,
    Separate,
    Variable,
    amount,
    cards_in,
    number,
)
from referee.language.tree.kinds import CARD, GROUPS, NUMBER, PLAYER, ZONE
from referee.language.tree.operations import Op
from referee.language.tree.steps import Measure

HIGHEST, LOWEST = "(highest|greatest|largest|biggest|most|best)", "(lowest|least|smallest|fewest)"
_HIGH_WORDS = ("highest", "greatest", "largest", "biggest", "most", "best", "longest")


def best_of(scope: Scope, described: Description, measure: Measure) -> Description:
    """Those of some things that come first by a measure."""
    things = described.listed(scope)
    best = Best(things.kind, described.variable, things, measure.value, measure.is_highest)
    return described._replace(things=best, tests=(), noun=(*described.noun, "best"))


def measure_of(scope: Scope, phrase: Phrase, variable: Variable) -> Measure:
    """Read "the highest cost" or "the fewest cards in hand", of the thing in a variable."""
    focus = variable if variable.kind == PLAYER else scope.focus
    with scope.having(subject=variable, focus=focus, mentions=(*scope.mentions, Mention(variable))):
        value = scope.closed(partial(scope.read, phrase))
    is_highest = any(word.key in _HIGH_WORDS for word in scope.words_of(phrase)[:2])
    return Measure(variable, value, is_highest)


def _with_the_most(scope: Scope, description: Phrase, extreme: Phrase) -> Description:
    described: Description = scope.read(description)
    return best_of(scope, described, measure_of(scope, extreme, described.variable))


def _of_subject(scope: Scope, feature: Feature) -> Expression:
    return feature_of(scope, feature, scope.subject)


for _kind, _start in DESCRIBED.items():
    if _kind != VALUE:
        _pattern = f"{{{_start}_description}} (with|that have) {{{_start}_extreme}}"
        say(f"{_start}_selection", _pattern, _with_the_most, lazy=True)
        say(f"{_start}_extreme", f"[the] ({HIGHEST}|{LOWEST}) {{{_start}_measure}}")
        say(f"{_start}_measure", f"{{{symbol_of(_kind).upper()}_NUMBER}}", _of_subject)
say("card_measure", "{CARD_VALUE}", lambda scope, feature: position_of(scope, _of_subject(scope, feature)))
say("group_measure", "card", lambda scope: amount(Op.COUNT, scope.subject))
say("group_measure", "total {CARD_NUMBER}", lambda scope, feature: total_of(scope, feature, scope.subject))
say(
    "player_measure", "{card_description}", lambda scope, cards: amount(Op.COUNT, own_cards(scope, cards).listed(scope))
)
say("player_measure", "total {CARD_NUMBER} {place}", lambda scope, feature, cards: total_of(scope, feature, cards))


def total_of(scope: Scope, feature: Feature, cards: Expression) -> Expression:
    return amount(Op.TOTAL, each_ones(scope, feature, cards))


def each_ones(scope: Scope, feature: Feature, things: Expression) -> Expression:
    """The list of what each of some things has of a feature."""
    thing = scope.new(things.kind.one)
    value = feature_of(scope, feature, thing)
    return Each(value.kind.many, thing, things, value)


def position_of(scope: Scope, value: Expression) -> Expression:
    """A value's place in its column's order, from 1."""
    column = value.kind.column
    if column not in scope.components.orders:
        message = N_('"{name}" has no order. Add to Components: "{plural} go from low to high: {values}."')
        values = ", ".join(scope.components.values.get(column, ())[:13])
        raise Unclear(message, name=column, plural=f"{column.capitalize()}s", values=values)
    return amount(Op.POSITION, value)


def own_cards(scope: Scope, described: Description) -> Description:
    """Cards that a player "has", with no place named. That is clear only if they have one hand or one row."""
    if not is_nowhere(described.things):
        return described
    zones = [zone for zone in scope.components.zones.values() if zone.holder.value == "player"]
    held = [zone for zone in zones if zone.shape is not ZoneKind.PILE]
    if len(held) != 1:
        return described
    return described.within(cards_in(Lookup(ZONE, held[0], scope.owner)))


@said("card_selection", "(highest|lowest) [{card_measure}] {card_description}", lazy=True)
def _highest_card(scope: Scope, measure: Phrase | None, description: Phrase) -> Description:
    """With no column named, cards go by the one column that has an order."""
    described: Description = scope.read(description)
    card = described.variable
    with scope.having(subject=card):
        value = scope.read(measure) if measure else _rank_of(scope, card)
    return best_of(scope, described, Measure(card, value, scope.says("highest")))


def _rank_of(scope: Scope, card: Expression) -> Expression:
    columns = scope.components.columns
    ranked = list(scope.components.orders) or [name for name, column in columns.items() if column.kind == NUMBER]
    if len(ranked) != 1 or ranked[0] not in columns:
        raise Unclear(N_('say what makes a card high, as in "the card with the highest cost".'))
    value = CardValue(columns[ranked[0]].kind, ranked[0], card, scope.actor_if_any)
    return value if value.kind == NUMBER else position_of(scope, value)


@said("group_selection", "(longest|largest|shortest|smallest) {group_description}")
def _longest(scope: Scope, groups: Description) -> Description:
    size = amount(Op.COUNT, groups.variable)
    return best_of(scope, groups, Measure(groups.variable, size, scope.says("longest", "largest")))


def counted_apart(scope: Scope, described: Description) -> Expression:
    """The things to count or to go through. No card is in two of "each set of 3 Ships"."""
    return separate(scope, described, None) if described.is_separate else described.listed(scope)


def separate(scope: Scope, groups: Description, worth: Feature | None) -> Expression:
    card = scope.new(CARD)
    return Separate(GROUPS, card, groups.listed(scope), feature_of(scope, worth, card) if worth else number(1))


@said("group_selection", "separate {group_description} that leave the (lowest total {CARD_NUMBER}|fewest card)")
@said("group_selection", "separate {group_description} that hold the (highest total {CARD_NUMBER}|most card)")
def _best_separate(scope: Scope, groups: Description, worth: Feature | None) -> Description:
    return groups._replace(things=separate(scope, groups, worth), tests=(), noun=(*groups.noun, "best"))
