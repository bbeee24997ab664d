"""Numbers: "3", "your coins plus 1", "the number of Ships in your quay", "the total value of the line"."""

from functools import partial

from referee.language.grammar.nouns.descriptions import DESCRIBED, Description
from referee.language.grammar.nouns.extremes import (
    HIGHEST,
    LOWEST,
    counted_apart,
    different_values,
    each_ones,
    own_cards,
    position_of,
    separate,
    total_of,
)
from referee.language.grammar.nouns.features import Feature, counter_of, feature_of, printed
from referee.language.grammar.nouns.things import chosen, members_of, that_one
from referee.language.grammar.phrasing import given, said, say
from referee.language.grammar.scope import Mention, Scope, Unclear
from referee.language.parsing.chart import Phrase
from referee.language.parsing.words import key_of
from referee.language.tree.components import NAME_COLUMN, Column
from referee.language.tree.expressions import Constant, Each, Expression, Groups, amount, calculation, number, truth
from referee.language.tree.kinds import CARD, CARDS, NUMBER
from referee.language.tree.operations import Op

# The past of each verb whose result a later step can use, as in "as many as you stole".
RESULT_WORDS = {
    "draw": "(drew|drawn)",
    "discard": "(discarded|destroyed|sacrificed)",
    "put": "(returned|moved|placed)",
    "trash": "trashed",
    "take": "(took|taken|stole|stolen)",
    "give": "(gave|given)",
    "play": "played",
    "reveal": "revealed",
    "gain": "gained",
    "lose": "lost",
    "pay": "(paid|spent)",
}


def _calculated(op: Op, scope: Scope, *operands: Expression) -> Expression:
    return amount(op, *operands)


say("number", "{product}")
say("number", "{number} (plus|+) {product}", partial(_calculated, Op.PLUS))


@said("number", "{number} (minus|-) {product}")
def _minus(scope: Scope, one: Expression, other: Expression) -> Expression:
    if scope.says("-") and isinstance(one, Constant) and isinstance(other, Constant):  # "1-3" is a range.
        raise Unclear
    return amount(Op.MINUS, one, other)


say("number", "{NUMBER} more than {product}", lambda scope, more, base: amount(Op.PLUS, base, number(more)))
say("number", "{NUMBER} less than {product}", lambda scope, less, base: amount(Op.MINUS, base, number(less)))
say("product", "{amount}")
say("product", "{product} (times|x|multiplied by) {amount}", partial(_calculated, Op.TIMES))
say("product", "(twice|double) {amount}", lambda scope, value: amount(Op.TIMES, number(2), value))


@said(
    "product",
    "{product} divided by {amount} [[,] rounded (down|up) [,]]",
    "half [of] {amount} [[,] rounded (down|up) [,]]",
)
def _divided(scope: Scope, value: Expression, divisor: Expression | None = None) -> Expression:
    """It is rounded down, unless it says otherwise."""
    return amount(Op.DIVIDED_UP if scope.says("up") else Op.DIVIDED, value, divisor or number(2))


say("amount", "[+] {NUMBER}", lambda scope, value: number(value))
say("amount", "(-|minus) {NUMBER}", lambda scope, value: number(-value))
say("amount", "(it|that number|that amount|that much)", lambda scope: scope.recall(NUMBER))
say("amount", "the chosen number", lambda scope: scope.result(f"chosen {NUMBER}"))
say("amount", "(the|that|your) (roll|result|number rolled|die|total)", lambda scope: scope.result("roll"))
say("amount", "the (round number|number of the round)", lambda scope: amount(Op.ROUND))
say("amount", "the position of {value}", position_of)
say("amount", "the remainder of {amount} divided by {amount}", partial(_calculated, Op.REMAINDER))
say("amount", "the difference between {number} and {amount}", partial(_calculated, Op.DIFFERENCE))
say("amount", "the sum of {number} and {amount}", partial(_calculated, Op.PLUS))
say("amount", "the (larger|greater|higher) of {number} and {amount}", partial(_calculated, Op.LARGER))
say("amount", "the (smaller|lesser|lower) of {number} and {amount}", partial(_calculated, Op.SMALLER))
say("amount", "the number of {counted_things}", lambda scope, things: amount(Op.COUNT, things))
say("amount", "(the size of {cards}|{cards_s} size)", lambda scope, *cards: amount(Op.COUNT, given(*cards)))
say(
    "amount",
    "the [number of] {COUNTER} on {card}",
    lambda scope, name, card: counter_of(scope, name, scope.mention(card)),
)
say("amount", "the number of {COUNTER} [that] {player} have", counter_of)
say("amount", "the (total|combined) {CARD_NUMBER} (of|in|among) {any_cards}", total_of)
say("amount", "the (sum|total) of the {CARD_NUMBER} (of|in|among) {any_cards}", total_of)
say("amount", "{cards_s} total {CARD_NUMBER}", lambda scope, cards, feature: total_of(scope, feature, cards))
say("amount", "the total {PLAYER_NUMBER} of {players}", total_of)
for _start in DESCRIBED.values():
    say("counted_things", f"{{{_start}_selection}}", counted_apart)
say("counted_things", "card (in|of) {group}")


@said("group", "that {group_noun}", "the {group_selection}", lazy=True)
def _a_group(scope: Scope, phrase: Phrase) -> Expression:
    described: Description = scope.read(phrase)
    if described.is_plural:
        raise Unclear
    if scope.says("that"):
        return that_one(scope, described)
    return calculation(CARDS, Op.FIRST, described.listed(scope))


say("place", "in {group}")


say("counted_things", "different {CARD_NUMBER} {place}", different_values)


@said("value_selection", "different {card_description}")
def _different_names(scope: Scope, cards: Description) -> Description:
    """As in "different Ships", of which no two have the same name."""
    if not cards.tests:
        raise Unclear
    return members_of(scope, different_values(scope, scope.components.columns[NAME_COLUMN], cards.listed(scope)))


# What follows "as many as".
say("as_much", "{number}")
say("as_much", "there is {counted_things}", lambda scope, things: amount(Op.COUNT, things))
say("as_much", "{player} have {COUNTER}", lambda scope, player, name: counter_of(scope, name, player))


@said("as_much", "{player} have {card_description}", lazy=True)
def _as_many_as_they_have(scope: Scope, player: Phrase, cards: Phrase) -> Expression:
    with scope.having(focus=scope.read(player), usual_place=None):
        return amount(Op.COUNT, own_cards(scope, scope.read(cards)).listed(scope))


def _extreme(op: Op, scope: Scope, feature: Feature, things: Expression) -> Expression:
    return amount(op, each_ones(scope, feature, things))


def _printed_over(op: Op, scope: Scope, feature: Feature, cards: Expression) -> Expression:
    card = scope.new(CARD)
    return amount(op, Each(NUMBER.many, card, cards, printed(scope, feature, card)))


say("amount", "the (total|combined) printed {CARD_NUMBER} (of|in|among) {any_cards}", partial(_printed_over, Op.TOTAL))
for _word, _op in ((HIGHEST, Op.HIGHEST), (LOWEST, Op.LOWEST)):
    say("amount", f"the {_word} {{CARD_NUMBER}} (of|in|among) {{any_cards}}", partial(_extreme, _op))
    say("amount", f"the {_word} printed {{CARD_NUMBER}} (of|in|among) {{cards}}", partial(_printed_over, _op))
    say("amount", f"the {_word} {{PLAYER_NUMBER}} (of|among) {{players}}", partial(_extreme, _op))


def _total_over(scope: Scope, description: Phrase, term: Phrase) -> Expression:
    described: Description = scope.read(description)
    with scope.having(mentions=(*scope.mentions, Mention(described.variable, described.noun))):
        value = scope.closed(partial(scope.read, term))
    return amount(Op.TOTAL, Each(NUMBER.many, described.variable, described.listed(scope), value))


for _start in DESCRIBED.values():
    _each = f"(each|every) {{{_start}_selection}}"
    say("amount", f"the (total|sum) [,] over {_each} [,] of {{amount}}", _total_over, lazy=True)
    say(
        "product",
        f"{{amount}} (for {_each}|per {{{_start}_selection}})",
        lambda scope, term, *things: _total_over(scope, given(*things), term),
        lazy=True,
    )


@said("amount", "the lowest total {CARD_NUMBER} that any separate {group_description} leave")
def _least_left(scope: Scope, worth: Feature, groups: Description) -> Expression:
    if not isinstance(groups.things, Groups):
        raise Unclear
    used = calculation(CARDS, Op.FLATTENED, separate(scope, groups, worth))
    return total_of(scope, worth, calculation(CARDS, Op.WITHOUT, groups.things.cards, used))


def _as_number(result: Expression) -> Expression:
    return amount(Op.COUNT, result) if result.kind == CARDS else result


def _cards_that_were(verb: str, scope: Scope, described: Description) -> Description:
    cards = scope.result(verb)
    if cards.kind != CARDS:
        raise Unclear
    return described.within(cards)


for _verb, _past in RESULT_WORDS.items():
    _by = f"[that] [(you|they|was)] {_past} [this way]"
    say("amount", f"[the (amount|number)] {_by}", lambda scope, verb=_verb: _as_number(scope.result(verb)))
    say("so_many_done", f"{{COUNTER}} {_by}", lambda scope, _name, verb=_verb: _as_number(scope.result(verb)))
    say("lately_done", _past, lambda scope, verb=_verb: _as_number(scope.result(verb)))
    say("card_description", f"{{card_description}} {_by}", partial(_cards_that_were, _verb))
    say("card_description", f"{_past} {{card_noun}}", partial(_cards_that_were, _verb))
say("product", "{amount} (for each|for every|per) {so_many_done}", partial(_calculated, Op.TIMES))
say("amount", "the {so_many_done}")
say("amount", "(you|they) rolled", lambda scope: scope.result("roll"))

# The number before a noun, as in "3 cards".
say("count", "{NUMBER}", lambda scope, value: number(value))


@said("count", "(that many|that much|the same (number|amount) [of])")
def _that_many(scope: Scope) -> Expression:
    """In a trigger on a counter, "that much" is what was gained or lost, whatever cards have been moved since."""
    is_an_amount = scope.says("much", "amount") and "counted" in scope.results
    return _as_number(scope.recall(NUMBER) if is_an_amount else scope.recall(NUMBER, CARDS))


say("count", "twice (that|as) (many|much)", lambda scope: amount(Op.TIMES, number(2), _that_many(scope)))


@said("chosen_number", "a {PRINTED_NUMBER} [(other than|except|that is not) {NUMBER}]")
def _a_printed_number(scope: Scope, column: Column, left_out: int | None) -> Expression:
    """As in "Choose a cost", which is one that some card has."""
    printed = {cell for cell in column.cells.values() if isinstance(cell, int) and cell != left_out}
    numbers = Constant(NUMBER.many, tuple(sorted(printed)))
    return chosen(scope, Description(scope.new(NUMBER), numbers, noun=key_of(column.name)))


@said("amount", "(that|the chosen) {PRINTED_NUMBER}")
def _that_printed_number(scope: Scope, column: Column) -> Expression:
    return scope.recall(NUMBER, noun=column.name)


@said("card_clause", "(of|with) (that|the chosen) {PRINTED_NUMBER}")
def _with_that_number(scope: Scope, column: Column) -> Expression:
    return truth(Op.EQUAL, feature_of(scope, column, scope.subject), _that_printed_number(scope, column))


@said("chosen_number", "a number (from {number} to {number}|between {number} and {number})")
def _a_number(scope: Scope, *ends: Expression | None) -> Expression:
    numbers = calculation(NUMBER.many, Op.NUMBERS, *filter(None, ends))
    return chosen(scope, Description(scope.new(NUMBER), numbers, noun=("number",)))
