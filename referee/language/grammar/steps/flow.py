"""Whether and how often steps are done: "if", "for each", "repeat", and procedures."""

from dataclasses import replace
from functools import partial

from referee.core.text import N_
from referee.language.grammar.conditions.facts import option_named
from referee.language.grammar.nouns.descriptions import DESCRIBED, Description
from referee.language.grammar.nouns.extremes import counted_apart, different_values
from referee.language.grammar.nouns.features import Feature, counter_of, feature_of
from referee.language.grammar.phrasing import GRAMMAR, given, said, say
from referee.language.grammar.scope import Mention, Scope, Unclear
from referee.language.grammar.ties import acted_on
from referee.language.parsing.chart import Phrase
from referee.language.parsing.words import key_of
from referee.language.tree.components import CounterName, Holder
from referee.language.tree.expressions import (
    NOBODY,
    Constant,
    Each,
    Expression,
    amount,
    calculation,
    in_lots_of,
    negated,
    number,
    operands_of,
)
from referee.language.tree.kinds import CARD, CARDS, NUMBER
from referee.language.tree.operations import Op
from referee.language.tree.program import Duty, StartRule
from referee.language.tree.steps import (
    ChangeCounter,
    Count,
    DoProcedure,
    Draw,
    ForEach,
    If,
    Remember,
    Repeat,
    Steps,
    TakeTurns,
    Transfer,
)
from referee.language.tree.walking import found_in, slots_in


def conditional(scope: Scope, condition: Phrase, body: Phrase, is_unless: bool = False) -> Steps:
    known = len(scope.mentions)
    test = scope.read(condition)
    memories = scope.remembering(known)
    if_not = (*scope.mentions[:known], *(each for each in scope.mentions[known:] if not each.is_incidental))
    steps = _branch(scope, body)
    scope.if_not = if_not
    return (*memories, If(negated(test) if is_unless else test, steps, is_unless=is_unless))


def _branch(scope: Scope, body: Phrase) -> Steps:
    """Read steps that may not be done."""
    before = scope.mentions
    steps: Steps = scope.read(body)
    sure = [each.thing for each in before if not each.is_incidental]
    inside = (each._replace(is_incidental=each.thing not in sure) for each in scope.mentions[len(before) :])
    scope.mentions = (*before, *inside)
    return steps


@said("otherwise", "(otherwise|else|if not) ({body}|{statement})", lazy=True)
def _otherwise(scope: Scope, *body: Phrase | None) -> Steps:
    """Nothing that only the "If" brought up can be meant here."""
    if scope.if_not is not None:
        scope.mentions, scope.if_not = scope.if_not, None
    return _branch(scope, given(*body))


say("body", "(,|, then|then) {statement}")
say("body", ": [{statement}]", lambda scope, steps: scope.block().steps(scope) if steps is None else steps)
say("compound", "if {condition} {body}", conditional, lazy=True)
say("compound", "if {condition} {clause}", conditional, lazy=True)
say("compound", "unless {condition} {body}", partial(conditional, is_unless=True), lazy=True)
say("compound", "with {QUOTE} {body}", lambda scope, option, steps: (If(option_named(scope, option), steps),))


@said("compound", "{clause} [,] (if|unless|only if) {condition}", lazy=True)
def _afterthought(scope: Scope, body: Phrase, condition: Phrase) -> Steps:
    assert scope.phrase is not None
    before = scope.words[: scope.phrase.start][-1:]
    if before and before[0].key == "and":
        raise Unclear(N_('it is not clear how much this "if" covers. Put it first, or start a new sentence.'))
    steps = conditional(scope, condition, body, is_unless=scope.says("unless"))
    if any(isinstance(start.rule, Duty) for start in found_in(steps, StartRule)):  # Its "if" is tested each time.
        raise Unclear
    return steps


say("compound", "{clause} [,] if (you|they) can", lambda scope, steps: steps)


@said("compound", "if {condition} {body} (;|,) {otherwise}", lazy=True)
def _if_else(scope: Scope, condition: Phrase, body: Phrase, other: Phrase) -> Steps:
    *memories, branch = conditional(scope, condition, body)
    scope.carries_on = False
    assert isinstance(branch, If)
    return (*memories, replace(branch, otherwise=scope.read(other)))


say(
    "compound",
    "{clause} if {condition} (;|,) {otherwise}",
    lambda scope, body, condition, other: _if_else(scope, condition, body, other),
    lazy=True,
)
say(
    "compound",
    "if {condition} {body} ; [(and|but)] if {condition} {body}",
    lambda scope, *parts: conditional(scope, *parts[:2]) + conditional(scope, *parts[2:]),
    lazy=True,
)
say("compound", "{game_size} {body}", conditional, lazy=True)
say("season", "(in|during) [the] {SEASON}", feature_of)
say("compound", "{season} {body}", conditional, lazy=True)
say("compound", "{clause} {season}", lambda scope, body, season: conditional(scope, season, body), lazy=True)


def _for_each(scope: Scope, description: Phrase, name: str | None, body: Phrase) -> Steps:
    if body.end <= description.start and _ends_in_by(scope, body):
        raise Unclear

    def loop() -> Steps:
        described: Description = scope.read(description)
        things = counted_apart(scope, described)
        with scope.having(
            mentions=(*scope.mentions, Mention(described.variable, key_of(name) if name else described.noun))
        ):
            outside = scope.results.copy()
            steps = scope.read(body)
            scope.in_loop = scope.mentions, scope.results
        if scope.results.get("did") is not outside.get("did"):  # It is another answer each time round.
            scope.results = outside
        return _itemised(
            ForEach(described.variable, things, steps), " ".join(_noun_words(scope, description, described))
        )

    return scope.steps(loop)


def _noun_words(scope: Scope, phrase: Phrase, described: Description) -> list[str]:
    """The noun of a description, as it was typed."""
    return [scope.text[word.start : word.end] for word in scope.words_of(phrase) if word.key in described.noun][
        : len(described.noun)
    ]


def _itemised(loop: ForEach, noun: str) -> Steps:
    """Make one gain of "gain 2 for each", which the news can then itemise."""
    changes = [step for step in loop.steps if not isinstance(step, Remember)]
    change = changes[0] if len(changes) == 1 else None
    inner = {loop.variable.slot, *(step.variable.slot for step in loop.steps if isinstance(step, Remember))}
    if (
        not isinstance(change, ChangeCounter)
        or slots_in(change.counter) & inner
        or slots_in(change.amount) & (inner - {loop.variable.slot})
    ):
        return (loop,)
    total = amount(Op.TOTAL, Each(NUMBER.many, loop.variable, loop.things, change.amount))
    return (replace(change, amount=total, each=loop.things, noun=noun),)


for _start in DESCRIBED.values():
    _things = f"{{{_start}_selection}}"
    say("compound", f"for (each|every) {_things} [, called [the] {{LOCAL_NAME}}] {{body}}", _for_each, lazy=True)
    say(
        "deed",
        f"{{one_deed}} (for each|for every|per) {_things}",
        lambda scope, body, things: _for_each(scope, things, None, body),
        lazy=True,
    )
for _start in ("card", "player", "group"):
    say(
        "compound",
        f"for each of {{{_start}_among}} {{body}}",
        lambda scope, things, body: _for_each(scope, things, None, body),
        lazy=True,
    )
    say(
        "deed",
        f"{{one_deed}} for each of {{{_start}_among}}",
        lambda scope, body, things: _for_each(scope, things, None, body),
        lazy=True,
    )


@said("deed", "{one_deed} (for each|for every|per) {so_many_done}", lazy=True)
def _for_each_done(scope: Scope, body: Phrase, done: Phrase) -> Steps:
    """As in "Gain 2 coins for each wood spent"."""
    if _ends_in_by(scope, body):
        raise Unclear
    times = scope.read(done)
    return _so_often(scope.read(body), times)


say("deed", "{one_deed} {each_time}", lambda scope, steps, times: _so_often(steps, times))


@said("deed", "{one_deed} (for each|for every|per) [{NUMBER}] {TABLE_NUMBER}")
def _for_each_of_the_table(scope: Scope, steps: Steps, size: int | None, feature: Feature) -> Steps:
    held = feature_of(scope, feature)
    return _so_often(steps, in_lots_of(size, held))


def _ends_in_by(scope: Scope, body: Phrase) -> bool:
    """In "by 1 for each Ship", all that is read as one number."""
    return [word.key for word in scope.words_of(body)[-2:-1]] == ["by"]


@said("deed", "{one_deed} (for each|for every|per) different {CARD_NUMBER} {place}", lazy=True)
def _for_each_number(scope: Scope, body: Phrase, feature: Feature, place: Phrase) -> Steps:
    count = amount(Op.COUNT, different_values(scope, feature, scope.read(place)))
    return _so_often(scope.read(body), count)


@said("deed", "{one_deed} for each [1]", lazy=True)
def _for_each_of_those(scope: Scope, body: Phrase) -> Steps:
    count = amount(Op.COUNT, scope.recall(CARDS))
    return _so_often(scope.read(body), count)


@said("deed", "{one_deed} (for each|for every|per) {COUNTER} on {cards}", lazy=True)
def _for_each_point_on_all(scope: Scope, body: Phrase, name: str, phrase: Phrase) -> Steps:
    card = scope.new(CARD)
    held = Each(NUMBER.many, card, scope.read(phrase), counter_of(scope, name, card))
    return _so_often(scope.read(body), amount(Op.TOTAL, held))


@said("deed", "{one_deed} (for each|for every|per) [{NUMBER}] {COUNTER} on {card}", lazy=True)
def _for_each_point(scope: Scope, body: Phrase, size: int | None, name: str, card: Phrase) -> Steps:
    held = counter_of(scope, name, scope.read(card))
    return _so_often(scope.read(body), in_lots_of(size, held))


@said("deed", "{one_deed} (for each|for every|per) [{NUMBER}] {PLAYER_NUMBER} [that] {player} have left", lazy=True)
@said("deed", "{one_deed} (for each|for every|per) [{NUMBER}] {PLAYER_NUMBER} [that] {player} have", lazy=True)
def _for_each_had(scope: Scope, body: Phrase, size: int | None, feature: Feature, player: Phrase) -> Steps:
    held = feature_of(scope, feature, scope.read(player))
    return _so_often(scope.read(body), in_lots_of(size, held))


@said("deed", "{one_deed} (for each|for every|per) [{NUMBER}] {COUNTER}")
def _for_each_own(scope: Scope, steps: Steps, size: int | None, name: str) -> Steps:
    """With no holder named, it is the actor's."""
    if (Holder.PLAYER, name) not in scope.components.counters or scope.lexicon.meanings("VALUE", name):
        raise Unclear
    if any(verb in scope.results for verb in Count if verb != getattr(steps[-1] if steps else None, "verb", None)):
        raise Unclear(N_('say which, as in "for each coin you have" or "for each coin paid".'))
    return _so_often(steps, in_lots_of(size, counter_of(scope, name, scope.actor)))


@said(
    "deed",
    "{one_deed} [,] (up to [a maximum of]|to a maximum of|but no more than|but at most|at most) {NUMBER} [{COUNTER}]",
)
def _capped(scope: Scope, steps: Steps, most: int, _counter: str | None) -> Steps:
    """After "gain 2" or "double" it is the most that the counter becomes, and after "1 for each" the most gained."""
    last = steps[-1] if steps else None
    if isinstance(last, ChangeCounter) and last.verb is Count.GAIN:
        if isinstance(last.amount, Constant) or last.amount == last.counter:
            return _at_most(steps, last, amount(Op.MINUS, number(most), last.counter))
        counter = last.counter.component
        if isinstance(counter, CounterName) and 0 < counter.start <= most:
            message = N_(
                '{most} could limit the gain or the total. Write "the smaller of {most} and" before the amount, '
                'or add "which never goes above {most}" in Components.'
            )
            raise Unclear(message, most=most)
    if isinstance(getattr(last, "amount", None) or getattr(last, "count", None), Constant):
        raise Unclear
    if isinstance(last, ChangeCounter | Transfer):
        return (*steps[:-1], replace(last, amount=amount(Op.SMALLER, last.amount, number(most))))
    if isinstance(last, Draw):
        return (*steps[:-1], replace(last, count=amount(Op.SMALLER, last.count, number(most))))
    if isinstance(last, ForEach) and len(last.steps) == 1 and getattr(last.steps[0], "count", None) == number(1):
        return (
            *steps[:-1],
            replace(last, things=calculation(last.things.kind, Op.FIRST_FEW, last.things, number(most))),
        )
    raise Unclear


@said("deed", "{one_deed} [,] (up to [a maximum of]|to a maximum of) (the|your) {SETTING}")
def _capped_by_name(scope: Scope, steps: Steps, most: Feature) -> Steps:
    last = steps[-1] if steps else None
    if not isinstance(last, ChangeCounter) or last.verb is not Count.GAIN:
        raise Unclear
    if not (isinstance(last.amount, Constant) or last.amount == last.counter):
        raise Unclear
    return _at_most(steps, last, amount(Op.MINUS, feature_of(scope, most), last.counter))


@said("deed", "{one_deed} [,] (to a minimum of|but (not|never) (below|less than)) {NUMBER} [{COUNTER}]")
def _floored(scope: Scope, steps: Steps, least: int, _counter: str | None) -> Steps:
    """After "lose 2" it is the least that the counter becomes."""
    last = steps[-1] if steps else None
    if not (isinstance(last, ChangeCounter) and last.verb is Count.LOSE and isinstance(last.amount, Constant)):
        raise Unclear
    return _at_most(steps, last, amount(Op.MINUS, last.counter, number(least)))


def _at_most(steps: Steps, last: ChangeCounter, room: Expression) -> Steps:
    size = amount(Op.LARGER, number(0), amount(Op.SMALLER, last.amount, room))
    return (*steps[:-1], replace(last, amount=size))


@said("deed", "{one_deed} (for each|for every|per) {NUMBER} {card_selection}", lazy=True)
def _for_every_few(scope: Scope, body: Phrase, size: int, cards: Phrase) -> Steps:
    count = amount(Op.COUNT, scope.read(cards).listed(scope))
    return _so_often(scope.read(body), amount(Op.DIVIDED, count, number(size)))


def _so_often(steps: Steps, times: Expression) -> Steps:
    *memories, last = steps or (None,)
    if isinstance(last, ChangeCounter) and all(isinstance(step, Remember) for step in memories):
        return (*steps[:-1], replace(last, amount=amount(Op.TIMES, last.amount, times)))
    return (Repeat(steps, times),)


def until_condition(scope: Scope, condition: Phrase) -> Expression:
    with scope.having(mentions=scope.mentions):
        test: Expression = scope.read(condition)
    return negated(test) if scope.says("while", "long") else test


say("times", "({count} time|as many time as {as_much})")
say("times", "twice", lambda scope: number(2))
say("compound", "(repeat|do) [this] {times} {body}", lambda scope, times, steps: (Repeat(steps, times),))
say("deed", "{one_deed} {times}", lambda scope, steps, times: (Repeat(steps, times),))


@said("compound", "(repeat [this] (until|while)|until|while|as long as) {condition} {body}", lazy=True)
def _repeat_until(scope: Scope, condition: Phrase, body: Phrase) -> Steps:
    until = until_condition(scope, condition)
    return (Repeat(scope.read(body), until=until, is_while=scope.says("while", "long")),)


@said("compound", "{clause} [,] until {condition}", lazy=True)
def _do_until(scope: Scope, body: Phrase, condition: Phrase) -> Steps:
    steps = scope.read(body)
    if any(found_in(steps, TakeTurns)):
        raise Unclear
    return (Repeat(steps, until=until_condition(scope, condition)),)


@said("deed", "{PROCEDURE} [{card}]")
def _procedure_as_a_verb(scope: Scope, title: str, card: Expression | None) -> Steps:
    """As in "harvest each ripe Crop", where a rule elsewhere quotes "Harvest"."""
    if scope.words_of()[0].key in GRAMMAR.words or scope.lexicon.meanings("ACTION", title):
        raise Unclear
    return _do_procedure(scope, title, card and acted_on(scope, card))


@said("deed", "do {QUOTE} [(with|for) ({any_cards}|{number})]")
def _do_procedure(scope: Scope, title: str, *given_things: Expression | None) -> Steps:
    thing = given(*given_things)
    has_a_card = any(each.thing.kind == CARD for each in scope.mentions)
    if thing and thing.kind == NUMBER and scope.words_of()[-1].key == "it" and has_a_card:  # Then "it" is the card.
        raise Unclear
    (thing,) = (thing and operands_of(thing, Op.ALONE)) or (thing,)  # One card is then "it".
    scope.unset = frozenset()  # It may set any.
    return (
        DoProcedure(
            scope.procedure(title, thing.kind if thing else None, scope.actor_if_any != NOBODY),
            scope.actor_if_any,
            thing,
        ),
    )
