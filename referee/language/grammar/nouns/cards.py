"""Naming cards by where they lie or by what came before: "the top 3 cards", "this card", "the rest"."""

from functools import partial

from referee.core.text import N_
from referee.core.zones import ZoneKind
from referee.language.grammar.nouns.descriptions import Description
from referee.language.grammar.nouns.features import it_as_a_card
from referee.language.grammar.nouns.groups import group_of
from referee.language.grammar.nouns.things import chosen, members_of, quantified
from referee.language.grammar.phrasing import VALUE, given, said, say
from referee.language.grammar.quantifiers import Quantifier
from referee.language.grammar.scope import Scope, Unclear
from referee.language.grammar.ties import with_tie_broken
from referee.language.parsing.chart import Phrase
from referee.language.tree.components import BOX, ZoneName
from referee.language.tree.expressions import (
    NO,
    Each,
    Expression,
    Lookup,
    Matching,
    alone,
    calculation,
    cards_in,
    first_of,
    matching,
    number,
    operands_of,
    truth,
    zone_holding,
)
from referee.language.tree.kinds import CARD, CARDS, GROUPS, PLAYER, ZONE
from referee.language.tree.operations import Op

_ORDINALS = ("second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")

say("card", "it", it_as_a_card)
say("card", "the card", it_as_a_card)
say("card", "the [new] top card (of|from|on|in) {zone}", lambda scope, zone: calculation(CARD, Op.TOP_CARD, zone))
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
        f"the {_ordinal} card from the top of {{zone}}",
        lambda scope, zone, place=_place: _from_the_top(zone, place),
    )
say(
    "card",
    "the card [(just|directly)] (under|below|beneath|underneath) {card}",
    lambda scope, card: calculation(CARD, Op.UNDER, card),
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
say(
    "cards",
    "({count} card|as many card as {as_much}) from the top of {zone}",
    lambda scope, one, other, zone: calculation(CARDS, Op.TOP_CARDS, zone, given(one, other)),
)
say("card", "a card from the top of {zone}", lambda scope, zone: calculation(CARD, Op.TOP_CARD, zone))
say(
    "cards",
    "(the rest|the other|the other card|the other 1|the remaining card|the rest of them)",
    lambda scope: _the_rest(scope),
)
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


@said("card", "the top {card_noun} (of|in|on) {zone}")
def _top_such_card(scope: Scope, described: Description, zone: Expression) -> Expression:
    if not described.tests:
        raise Unclear
    return calculation(CARD, Op.LAST, described.within(cards_in(zone)).listed(scope))


def _from_the_top(zone: Expression, place: int) -> Expression:
    deeper, above = (calculation(CARDS, Op.TOP_CARDS, zone, number(count)) for count in (place, place - 1))
    return first_of(calculation(CARDS, Op.WITHOUT, deeper, above))


say("cards", "(all [the] remaining card|the rest of the card)", lambda scope: _the_rest(scope))


def _the_rest(scope: Scope) -> Expression:
    if scope.is_in_setup and not scope.mentions and scope.says("card") and scope.words_of()[-1].ends_in_s:
        return cards_in(Lookup(ZONE, BOX))
    rest = scope.result("rest")
    if rest.kind != CARDS:
        raise Unclear
    return rest


@said("cards", "the rest of {zone}")
def _rest_of_a_place(scope: Scope, zone: Expression) -> Expression:
    """All that is there, but for what this rule has just chosen."""
    if picked := scope.results.get(f"chosen {CARDS}") or scope.results.get(f"chosen {CARD}"):
        is_still_meant = any(each.thing == picked for each in scope.mentions)
        if is_still_meant:
            return calculation(CARDS, Op.WITHOUT, cards_in(zone), picked if picked.kind == CARDS else alone(picked))
    return cards_in(zone)


def _it_as_a_group(scope: Scope) -> Expression:
    """One group, such as a meld. If a single card came later, "it" is that."""
    group = scope.recall(CARD, CARDS)
    if group.kind != CARDS:
        raise Unclear
    return group


@said("card", "this [({card_noun}|1)]")
def _this_card(scope: Scope, _noun: Description | None) -> Expression:
    if scope.this is None:
        return scope.recall(CARD)
    return scope.this


@said("cards", "[(the whole|all of)] {zone}")
def _zone_as_cards(scope: Scope, zone: Expression) -> Expression:
    return cards_in(zone)


@said("cards", "all [the] {PLAYER_ZONE}")
def _everyones(scope: Scope, zone: ZoneName) -> Expression:
    """As in "Shuffle all hands into the deck"."""
    if not scope.words_of()[-1].ends_in_s:
        raise Unclear
    player = scope.new(PLAYER)
    return calculation(CARDS, Op.FLATTENED, Each(GROUPS, player, scope.players(), cards_in(Lookup(ZONE, zone, player))))


def _in_a_row(scope: Scope, described: Description) -> Expression:
    """Some cards in their order. A pile has a top and a bottom, and no first or last."""
    zone = zone_holding(described.things)
    if zone and zone.shape is not ZoneKind.ROW:
        raise Unclear(
            N_('only a row has a first card. Of a pile, say "the top card" or "the second card from the top".')
        )
    return described.listed(scope)


@said("cards", "all but the top [{count}] card of {zone}")
def _all_but_the_top(scope: Scope, count: Expression | None, zone: Expression) -> Expression:
    return calculation(CARDS, Op.WITHOUT, cards_in(zone), calculation(CARDS, Op.TOP_CARDS, zone, count or number(1)))


@said("cards", "{zone} 's {card_description}")
def _those_of_a_place(scope: Scope, zone: Expression, described: Description) -> Expression:
    if not described.is_plural:
        raise Unclear
    return described.within(cards_in(zone)).listed(scope)


say("any_cards", "{cards}")


@said("any_cards", "{card}")
def _card_as_cards(scope: Scope, card: Expression) -> Expression:
    """One card. In a step, "every card in your hand" is all of them together."""
    last = scope.binders[-1] if scope.binders else None
    if last and last.variable == card and last.quantifier is Quantifier.EACH and not scope.is_condition:
        scope.binders.pop()
        scope.mentions = scope.mentions_without(card)
        return matching(last.variable, last.things, *last.tests)
    first, second, *_rest = (*(word.key for word in scope.words_of()), "")
    (fitting,) = operands_of(card, Op.FIRST) or (None,)
    if first == "the" and second not in ("first", "leftmost", "oldest") and isinstance(fitting, Matching):
        scope.mention(card)
        return fitting  # "The Gear in your lane" is all of it, as not every noun has a plural.
    return alone(with_tie_broken(scope, card))


def mention_cards(scope: Scope, cards: Expression) -> Expression:
    """Let a later "it" or "them" mean the cards that a step acts on."""
    (single,) = operands_of(cards, Op.ALONE) or (cards,)
    is_this_card = isinstance(cards, Matching) and cards.tests == (truth(Op.EQUAL, cards.variable, scope.this or NO),)
    scope.mention(scope.this if scope.this and is_this_card else single)
    return cards


@said("cards", "as many {card_description} as {number} {place}")
def _as_many_from(scope: Scope, described: Description, count: Expression, cards: Expression) -> Expression:
    return chosen(scope, described.within(cards), count, count)


@said("card", "1")
def _one_such(scope: Scope) -> Expression:
    """As in "if they have a Ship, they give you one", and "look at 3 cards, and keep one"."""
    is_after_condition = "such" in scope.results
    cards = scope.result("such") if is_after_condition else scope.recall(CARDS)
    is_shared_out = cards == scope.results.get("seen") and "rest" in scope.results
    return chosen(scope, members_of(scope, scope.results["rest"] if is_shared_out else cards))


@said("cards", "{size} {card_noun} (of|with|that have|that share) {cards_sameness} [{place}]", lazy=True)
@said("cards", "{size} {card_noun} {place} (of|with|that have|that share) {cards_sameness}", lazy=True)
def _so_many_alike(scope: Scope, size: Phrase, cards: Phrase, *rest: Phrase | None) -> Expression:
    """As in "2 cards of the same colour in your hand"."""
    parts = {phrase.production.symbol: phrase for phrase in rest if phrase}
    groups = group_of(scope, scope.read(size), scope.read(cards))
    groups = groups.passing(scope.aside(partial(scope.read, parts["cards_sameness"]), about=groups.variable))
    if "place" not in parts and scope.usual_place is None and not scope.is_condition:
        raise scope.unplaced(scope.typed())
    return quantified(Quantifier.SOME, scope, groups.within(scope.read(parts["place"])) if "place" in parts else groups)


@said("cards", "this [card] from {zone}")
def _this_card_from(scope: Scope, zone: Expression) -> Expression:
    if scope.this is None:
        raise Unclear
    card = scope.new(CARD)
    return Matching(CARDS, card, calculation(CARDS, Op.CARDS_IN, zone), (truth(Op.EQUAL, card, scope.this),))
