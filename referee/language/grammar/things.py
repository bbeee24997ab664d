"""Naming cards, players and values: "a card in your hand", "each opponent", "the top 3 cards", "the rest"."""

from dataclasses import replace
from functools import partial

from referee.core.text import N_
from referee.core.zones import ZoneKind
from referee.language.grammar.descriptions import DESCRIBED, Description, group_of, in_play_of
from referee.language.grammar.features import Feature, feature_of, it_as_a_card
from referee.language.grammar.phrasing import VALUE, given, said, say, symbol_of
from referee.language.grammar.quantifiers import Binder, Bound, Quantifier, is_nowhere
from referee.language.grammar.scope import Mention, Scope, Unclear
from referee.language.parsing.chart import Phrase
from referee.language.parsing.words import key_of
from referee.language.tree.components import BOX, ZoneName
from referee.language.tree.expressions import (
    NO_CARDS,
    NOBODY,
    Best,
    CardValue,
    Constant,
    Each,
    Expression,
    Lookup,
    Matching,
    Separate,
    Variable,
    alone,
    amount,
    calculation,
    cards_in,
    first_of,
    matching,
    number,
    operands_of,
    truth,
)
from referee.language.tree.kinds import CARD, CARDS, GROUPS, NUMBER, PLAYER, PLAYERS, TEAM, ZONE, Sort
from referee.language.tree.operations import Op
from referee.language.tree.steps import Measure

HIGHEST, LOWEST = "(highest|greatest|largest|biggest|most|best)", "(lowest|least|smallest|fewest)"
_HIGH_WORDS = ("highest", "greatest", "largest", "biggest", "most", "best", "longest")
_ORDINALS = ("second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")


def quantified(quantifier: Quantifier, scope: Scope, described: Description, bound: Bound | None = None) -> Expression:
    """One thing that the clause round it settles. In a step, "a" has the actor choose it."""
    if not scope.is_condition and quantifier is Quantifier.SOME:
        return chosen(scope, described)
    if not scope.is_condition:
        if quantifier is not Quantifier.EACH:
            raise Unclear
        described = described.anywhere(scope)
    binder = Binder(quantifier, described.variable, described.things, described.tests, scope.typed(), bound)
    return scope.bind(binder, described.noun)


def chosen(
    scope: Scope,
    described: Description,
    least: Expression | None = None,
    most: Expression | None = None,
    is_random: bool = False,
) -> Expression:
    """What the actor chooses of some things: one, or from `least` to `most` of them."""
    if scope.is_condition:
        raise Unclear
    things = described.listed(scope)
    is_from_box = described.placed(scope).things == cards_in(Lookup(ZONE, BOX))
    is_random = is_random or (is_from_box and scope.actor_if_any == NOBODY)  # As in Setup, where nobody chooses.
    kind = things.kind if most else things.kind.one
    variable = scope.new(kind, f"the chosen {things.kind.one.noun}{'s' if most else ''}")
    picked = variable if most else alone(variable)
    scope.results["rest"] = calculation(things.kind, Op.WITHOUT, scope.remember(things), picked)
    scope.results["did"] = truth(Op.AT_LEAST, amount(Op.COUNT, picked), most if most and most == least else number(1))
    scope.results[f"chosen {kind}"] = variable
    quantifier = Quantifier.RANDOM if is_random else Quantifier.CHOSEN
    chooser = scope.actor_if_any if is_random else scope.actor
    binder = Binder(quantifier, variable, things, words=scope.typed(), chooser=chooser, least=least, most=most)
    return scope.bind(binder, described.noun)


def _the_one(scope: Scope, described: Description) -> Expression:
    if described.is_plural or (not described.tests and is_nowhere(described.things)):
        raise Unclear
    if described.variable.kind != CARD and not described.tests and len(described.noun) == 1:
        raise Unclear(N_('"{words}" could be any of several here. Say which.'), words=scope.typed())
    if is_nowhere(described.things) and described.variable.kind == CARD:
        if any(each.noun == described.noun and each.thing.kind == CARD for each in scope.mentions):
            return scope.recall(CARD, noun=" ".join(described.noun))
        if _copies_of(scope, described) > 1 and not scope.is_condition:
            raise Unclear(N_('"{words}" could be any of several here. Say which.'), words=scope.typed())
    if scope.is_condition and is_nowhere(described.things):
        return quantified(Quantifier.THE, scope, described)
    return _first(described.anywhere(scope).listed(scope))


def _copies_of(scope: Scope, described: Description) -> int:
    """How many of the deck's cards a description fits, as far as that follows from their printed values."""
    copies = scope.components.copies
    for test in described.tests:
        column, value = operands_of(test, Op.EQUAL) or (None, None)
        if not (isinstance(column, CardValue) and isinstance(value, Constant)):
            return 1
        cells = scope.components.columns[column.column].cells
        copies = {card: count for card, count in copies.items() if cells[card] == value.value}
    return sum(copies.values())


def _first(things: Expression) -> Expression:
    """The first of some things. "The player who played it" needs no search."""
    pair = operands_of(things.tests[0], Op.EQUAL) if isinstance(things, Matching) and len(things.tests) == 1 else ()
    if isinstance(things, Matching) and pair and pair[1] == things.variable and operands_of(pair[0], Op.PLAYED_BY):
        return pair[0]
    return first_of(things)


def _all_of(scope: Scope, described: Description) -> Expression:
    if not described.is_plural:
        raise Unclear
    return described.anywhere(scope).listed(scope) if scope.says("all") else described.listed(scope)


def _members_of(scope: Scope, things: Expression) -> Description:
    """Some things that are already named, as a description with no tests."""
    return Description(scope.new(things.kind.one), things)


def _that_one(scope: Scope, described: Description) -> Expression:
    """As in "that Ship" and "those cards"."""
    kind = described.variable.kind
    if scope.says("chosen"):
        return scope.result(f"chosen {kind.many if described.is_plural else kind}")
    is_known = any(each.noun == described.noun for each in scope.mentions)
    if described.tests and not is_known:
        return scope.recall(kind, noun=" ".join(described.noun))
    return scope.recall(
        kind.many if described.is_plural else kind, noun=" ".join(described.noun) if described.tests else ""
    )


def _that(is_plural: bool, scope: Scope, described: Description) -> Expression:
    if described.is_plural != is_plural:
        raise Unclear
    return _that_one(scope, described)


def _called(scope: Scope, thing: Expression, name: str) -> Expression:
    held = replace(thing, words=f"the {name}") if isinstance(thing, Variable) else thing
    scope.mention(held, key_of(name))
    return thing


def _counted(scope: Scope, bound: Bound, described: Description) -> Expression:
    return quantified(Quantifier.COUNTED, scope, described, bound)


def _all_in_a_condition(scope: Scope, described: Description) -> Expression:
    if not scope.is_condition and described.variable.kind == CARD:
        raise Unclear
    return quantified(Quantifier.EACH, scope, described)


_MANY = {CARD: "cards", PLAYER: "players", CARDS: "groups"}
for _kind, _start in DESCRIBED.items():
    _one, _described = symbol_of(_kind), f"{{{_start}_selection}}"
    say(f"{_start}_selection", f"{{{_start}_description}}")
    say(_one, f"(a|1|any|any 1|either|target) {_described}", partial(quantified, Quantifier.SOME))
    say(_one, f"a {_described} of (your|their) choice", partial(quantified, Quantifier.SOME))
    say(_one, f"(each|every) {_described}", partial(quantified, Quantifier.EACH))
    say(_one, f"no {_described}", partial(quantified, Quantifier.NO))
    say(_one, f"{{counted}} {_described}", _counted)
    say(_one, f"the {_described}", _the_one)
    say(
        _one,
        f"((a|1) random {_described}|(a|1) {_described} at random)",
        lambda scope, *one: chosen(scope, given(*one), is_random=True),
    )
    say(_one, f"{{{_one}}} , called [the] {{LOCAL_NAME}} [,]", _called)
    if _kind != PLAYER and _kind != TEAM:
        say(_one, f"(that|the chosen|the same) {{{_start}_noun}}", partial(_that, False))
    if _many := _MANY.get(_kind):
        say(_many, f"(the|all [of] [the]) {_described}", _all_of)
        say(_many, f"(that|the chosen) {{{_start}_noun}}", partial(_that, True))
        _among = f"{{{_start}_among}}"
        say(f"{_start}_among", f"{{{_many}}}", _members_of)
        say(_one, f"(1|any|any 1|either) of {_among}", partial(quantified, Quantifier.SOME))
        say(_one, f"each of {_among}", partial(quantified, Quantifier.EACH))
        say(_one, f"none of {_among}", partial(quantified, Quantifier.NO))
        say(_one, f"{{counted}} of {_among}", _counted)
        say(_one, f"1 of {_among} at random", lambda scope, one: chosen(scope, one, is_random=True))
say("card", "all [of] [the] {card_selection}", _all_in_a_condition)
say("player", "(all [the]|both) {player_selection}", _all_in_a_condition)
say(
    "player",
    "(everyone|everybody)",
    lambda scope: quantified(Quantifier.EACH, scope, _members_of(scope, scope.players())),
)
say(
    "player",
    "(someone|anyone|somebody|anybody)",
    lambda scope: quantified(Quantifier.SOME, scope, _members_of(scope, scope.players())),
)
say("player", "(nobody|no 1)", lambda scope: quantified(Quantifier.NO, scope, _members_of(scope, scope.players())))


def _others(scope: Scope) -> Description:
    return _members_of(scope, calculation(PLAYERS, Op.OTHERS, scope.owner))


say("player", "(everyone|everybody) else", lambda scope: quantified(Quantifier.EACH, scope, _others(scope)))
say(
    "player",
    "another player [of (your|their) choice]",
    lambda scope: quantified(Quantifier.SOME, scope, _others(scope)),
)
say("players", "{player_s} opponents", lambda scope, player: _opponents(scope, player))


def _opponents(scope: Scope, player: Expression) -> Expression:
    if not scope.words_of()[-1].ends_in_s:
        raise Unclear
    return calculation(PLAYERS, Op.OPPONENTS, player)


@said("card", "another {card_selection}")
def _another_card(scope: Scope, described: Description) -> Expression:
    latest = scope.recall(CARD) if any(each.thing.kind == CARD for each in scope.mentions) else scope.this
    others = described.passing(truth(Op.NOT, truth(Op.EQUAL, described.variable, latest))) if latest else described
    return quantified(Quantifier.SOME, scope, others)


@said("card_selection", "{player_s} {card_description}")
def _in_play(scope: Scope, player: Expression, described: Description) -> Description:
    """As in "each of your Ships", which are those in play. "Your cards" could as well be those in hand."""
    if not is_nowhere(described.things):
        return described
    if not described.tests and scope.usual_place is None:
        raise Unclear(N_('say where to find "{words}", as in "in your hand".'), words=scope.typed())
    return described.within(in_play_of(player) if described.tests else scope.usual_place or NO_CARDS)


@said("cards", "{player_s} {card_description}")
def _ones_own(scope: Scope, player: Expression, described: Description) -> Expression:
    if not described.is_plural:
        raise Unclear
    return _in_play(scope, player, described).listed(scope)


# Several, by number

say("how_many", "{count}", lambda scope, count: (count, count))
say("how_many", "exactly {count}", lambda scope, count: (count, count))
say("how_many", "(up to|at most|no more than) {count}", lambda scope, most: (number(0), most))
say("how_many", "{count} (to|or) {count}", lambda scope, least, most: _from_to(scope, least, most))
say("how_many", "(any number of|any)", lambda scope: _any_number(scope, number(0)))
say("how_many", "(at least {count}|{count} or more)", lambda scope, *least: _any_number(scope, given(*least)))
ANY_NUMBER = number(10**6)


def _any_number(scope: Scope, least: Expression) -> tuple[Expression, Expression]:
    return least, ANY_NUMBER


def _from_to(scope: Scope, least: Expression, most: Expression) -> tuple[Expression, Expression]:
    is_next = isinstance(least, Constant) and isinstance(least.value, int) and most == number(least.value + 1)
    if scope.says("or") and not is_next:
        raise Unclear
    return least, most


def _several(scope: Scope, sizes: tuple[Expression, Expression], described: Description) -> Expression:
    is_bare_any = sizes[1] == ANY_NUMBER and scope.words_of()[0].key == "any" and scope.words_of()[1].key != "number"
    if (sizes[0] == sizes[1] == number(1) and not scope.words_of()[0].key == "exactly") or is_bare_any:
        raise Unclear
    return chosen(scope, described, *sizes, is_random=scope.says("random"))


def _as_many(scope: Scope, described: Description, count: Expression) -> Expression:
    return chosen(scope, described, count, count)


for _start, _many in (("card", "cards"), ("player", "players")):
    say(_many, f"{{how_many}} [random] {{{_start}_selection}} [(at random|of (your|their) choice)]", _several)
    say(_many, f"{{how_many}} of {{{_start}_among}} [at random]", _several)
    say(
        _many,
        f"(as many {{{_start}_selection}} as|[a number of] {{{_start}_selection}} equal to) {{number}}",
        lambda scope, one, other, count: _as_many(scope, given(one, other), count),
    )
say(
    "cards",
    "as many {card_selection} as (you|they) (like|want|wish)",
    lambda scope, cards: chosen(scope, cards, number(0), ANY_NUMBER),
)


# The highest and the lowest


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


# Cards by where they lie

say("card", "it", it_as_a_card)
say("card", "the card", it_as_a_card)
say("card", "the top card (of|from|on|in) {zone}", lambda scope, zone: calculation(CARD, Op.TOP_CARD, zone))
say("card", "{zone} 's top card", lambda scope, zone: calculation(CARD, Op.TOP_CARD, zone))
say("card", "the bottom card (of|from|in) {zone}", lambda scope, zone: first_of(cards_in(zone)))
say("card", "the (first|leftmost|oldest) {card_description}", lambda scope, cards: first_of(_in_a_row(scope, cards)))
say(
    "card",
    "the (last|rightmost|newest) {card_description}",
    lambda scope, cards: calculation(CARD, Op.LAST, _in_a_row(scope, cards)),
)
for _place, _ordinal in enumerate(_ORDINALS, 2):
    say(
        "card",
        f"the {_ordinal} {{card_description}}",
        lambda scope, cards, place=_place: calculation(CARD, Op.NTH, _in_a_row(scope, cards), number(place)),
    )
say(
    "card",
    "the card (at|in) (place|position) {amount} (of|in) {zone}",
    lambda scope, place, zone: calculation(CARD, Op.NTH, cards_in(zone), place),
)
say(
    "cards",
    "the top {count} card (of|from|on|in) {zone}",
    lambda scope, count, zone: calculation(CARDS, Op.TOP_CARDS, zone, count),
)
say(
    "cards",
    "the bottom {count} card (of|from|in) {zone}",
    lambda scope, count, zone: calculation(CARDS, Op.FIRST_FEW, cards_in(zone), count),
)
say(
    "cards",
    "the first {count} {card_description}",
    lambda scope, count, cards: calculation(CARDS, Op.FIRST_FEW, _in_a_row(scope, cards), count),
)
say(
    "cards",
    "the last {count} {card_description}",
    lambda scope, count, cards: calculation(CARDS, Op.LAST_FEW, _in_a_row(scope, cards), count),
)
say("cards", "(the rest|the other|the other card|the remaining card|the rest of them)", lambda scope: _the_rest(scope))
say("cards", "(them|they|them all|all of them|both of them|both)", lambda scope: scope.recall(CARDS))
say("cards", "it", lambda scope: _it_as_a_group(scope))
say("groups", "them", lambda scope: scope.recall(GROUPS))


@said("cards", "{cards} (together with|without|except) {any_cards}")
def _with_or_without(scope: Scope, cards: Expression, others: Expression) -> Expression:
    if operands_of(others, Op.JOINED) or operands_of(others, Op.WITHOUT):  # Several are read from left to right.
        raise Unclear
    return calculation(CARDS, Op.JOINED if scope.says("together") else Op.WITHOUT, cards, others)


say("cards", "the card (in|of) {groups}", lambda scope, groups: calculation(CARDS, Op.FLATTENED, groups))
say("value", "{VALUE}")
say("value", "it", lambda scope: scope.recall(VALUE))


def _the_rest(scope: Scope) -> Expression:
    rest = scope.result("rest")
    if rest.kind != CARDS:
        raise Unclear
    return rest


def _it_as_a_group(scope: Scope) -> Expression:
    """One group, such as a meld. If a single card came later, "it" is that."""
    group = scope.recall(CARD, CARDS)
    if group.kind != CARDS:
        raise Unclear
    return group


@said("card", "this [{card_noun}]")
def _this_card(scope: Scope, _noun: Description | None) -> Expression:
    if scope.this is None:
        return scope.recall(CARD)
    return scope.this


@said("cards", "[(the whole|all of)] {zone}")
def _zone_as_cards(scope: Scope, zone: Expression) -> Expression:
    return cards_in(zone)


def _in_a_row(scope: Scope, described: Description) -> Expression:
    """Some cards in their order. A pile has a top and a bottom, and no first or last."""
    (zone,) = operands_of(described.things, Op.CARDS_IN) or (None,)
    if isinstance(zone, Lookup) and isinstance(zone.component, ZoneName) and zone.component.shape is not ZoneKind.ROW:
        raise Unclear(N_('only a row has a first and a last card. Of a pile, say "the top card" or "the bottom card".'))
    return described.listed(scope)


@said("cards", "all but the top [{count}] card of {zone}")
def _all_but_the_top(scope: Scope, count: Expression | None, zone: Expression) -> Expression:
    return calculation(CARDS, Op.WITHOUT, cards_in(zone), calculation(CARDS, Op.TOP_CARDS, zone, count or number(1)))


say("any_cards", "{cards}")


@said("any_cards", "{card}")
def _card_as_cards(scope: Scope, card: Expression) -> Expression:
    """One card. In a step, "every card in your hand" is all of them together."""
    last = scope.binders[-1] if scope.binders else None
    if last and last.variable == card and last.quantifier is Quantifier.EACH and not scope.is_condition:
        scope.binders.pop()
        scope.mentions = tuple(each for each in scope.mentions if each.thing != card)
        return matching(last.variable, last.things, *last.tests)
    return alone(card)


def mention_cards(scope: Scope, cards: Expression) -> Expression:
    """Let a later "it" or "them" mean the cards that a step acts on."""
    (single,) = operands_of(cards, Op.ALONE) or (cards,)
    scope.mention(single)
    return cards


def is_value(thing: Expression) -> bool:
    return thing.kind.sort is Sort.VALUE


@said("cards", "as many {card_description} as {number} {place}")
def _as_many_from(scope: Scope, described: Description, count: Expression, cards: Expression) -> Expression:
    return chosen(scope, described.within(cards), count, count)


@said("card", "1")
def _one_such(scope: Scope) -> Expression:
    """As in "if they have a Ship, they give you one", and "look at 3 cards, and keep one"."""
    is_after_condition = "such" in scope.results
    return chosen(scope, _members_of(scope, scope.result("such") if is_after_condition else scope.recall(CARDS)))


@said("cards", "{NUMBER} {card_noun} (of|with|that have|that share) {cards_sameness} [{place}]", lazy=True)
@said("cards", "{NUMBER} {card_noun} {place} (of|with|that have|that share) {cards_sameness}", lazy=True)
def _so_many_alike(scope: Scope, size: int, cards: Phrase, *rest: Phrase | None) -> Expression:
    """As in "2 cards of the same colour in your hand"."""
    parts = {phrase.production.symbol: phrase for phrase in rest if phrase}
    groups = group_of(scope, lambda count: truth(Op.EQUAL, count, number(size)), scope.read(cards))
    groups = groups.passing(scope.aside(partial(scope.read, parts["cards_sameness"]), about=groups.variable))
    return quantified(Quantifier.SOME, scope, groups.within(scope.read(parts["place"])) if "place" in parts else groups)
