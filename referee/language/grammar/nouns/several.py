"""Choosing several things by their number: "2 cards", "up to 3 Ships", "half your hand"."""

from referee.language.grammar.nouns.descriptions import Description
from referee.language.grammar.nouns.things import chosen
from referee.language.grammar.phrasing import given, said, say
from referee.language.grammar.scope import Scope, Unclear
from referee.language.tree.expressions import (
    Constant,
    Expression,
    amount,
    calculation,
    number,
)
from referee.language.tree.kinds import CARDS
from referee.language.tree.operations import Op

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
    return chosen(scope, described, count, count, is_random=scope.says("random"))


@said("cards", "half [of] {card_among} [[,] rounded (down|up)]")
def _half_of(scope: Scope, cards: Description) -> Expression:
    op = Op.DIVIDED_UP if scope.says("up") else Op.DIVIDED
    return _as_many(scope, cards, amount(op, amount(Op.COUNT, cards.things), number(2)))


@said("cards", "all but {count} ({card_selection}|of {card_among})")
def _all_but(scope: Scope, kept: Expression, *either: Description | None) -> Expression:
    cards = given(*either)
    return _as_many(scope, cards, amount(Op.MINUS, amount(Op.COUNT, cards.listed(scope)), kept))


@said("card_selection", "{card_description} (beyond|after) the first [{NUMBER}]")
def _beyond_the_first(scope: Scope, described: Description, count: int | None) -> Description:
    cards = described.listed(scope)
    later = calculation(CARDS, Op.WITHOUT, cards, calculation(CARDS, Op.FIRST_FEW, cards, number(count or 1)))
    return described._replace(things=later, tests=())


for _start, _many in (("card", "cards"), ("player", "players")):
    say(_many, f"{{how_many}} [random] {{{_start}_selection}} [(at random|of (your|their) choice)]", _several)
    say(_many, f"{{how_many}} of {{{_start}_among}} [at random]", _several)
    say(
        _many,
        f"as many [random] {{{_start}_selection}} as {{as_much}}",
        _as_many,
    )
    say(_many, f"[a number of] {{{_start}_selection}} equal to {{number}}", _as_many)
    say(
        _many, f"any [number] of {{{_start}_among}}", lambda scope, things: chosen(scope, things, number(0), ANY_NUMBER)
    )
say(
    "cards",
    "as many {card_selection} as (you|they) (like|want|wish)",
    lambda scope, cards: chosen(scope, cards, number(0), ANY_NUMBER),
)
