"""What a trigger waits for of counters, thefts and dice: "you lose health", "an opponent steals from you"."""

from collections.abc import Callable
from functools import partial

from referee.language.grammar.nouns.descriptions import any_holds
from referee.language.grammar.nouns.features import Feature, counter_of, counter_of_thing, feature_of
from referee.language.grammar.phrasing import said, say
from referee.language.grammar.quantifiers import Bound
from referee.language.grammar.scope import Mention, Scope, Unclear
from referee.language.grammar.standing.cues import (
    COUNTER_NAME,
    Cue,
    about_a_card,
    fits_words,
    happening_of,
    where_it_was,
)
from referee.language.parsing.chart import Phrase
from referee.language.tree.components import CounterName
from referee.language.tree.expressions import (
    YES,
    Constant,
    Expression,
    all_hold,
    truth,
)
from referee.language.tree.operations import Op
from referee.language.tree.program import (
    Moment,
)
from referee.language.tree.steps import (
    Count,
)
from referee.language.tree.walking import rewritten


def _of_counter(scope: Scope, bound: Callable[[Expression], Expression] | None, name: str | None) -> Expression:
    happening = happening_of(scope)
    scope.mentions += (Mention(happening.amount),)
    scope.results["counted"], scope.counter = happening.amount, name or scope.counter
    named = truth(Op.EQUAL, happening.counter, Constant(COUNTER_NAME, name)) if name else YES
    return all_hold(named, bound(happening.amount) if bound else YES)


def _of_players_counter(scope: Scope, bound: Bound | None, name: str) -> Expression:
    counter_of(scope, name, happening_of(scope).player)  # Raises Unclear if it is only a card's.
    return _of_counter(scope, bound, name)


for _verb, _words in (
    (Count.GAIN, "(gain|get|receive|earn|score|take)"),
    (Count.LOSE, "lose"),
    (Count.PAY, "(pay|spend)"),
):
    say(
        "cue_verb",
        f"{_words} [{{enough}}] {{COUNTER}}",
        lambda scope, *parts, verb=_verb: Cue(verb.value, _of_players_counter(scope, *parts)),
    )


say("some_counters", "{COUNTER} [,] or {COUNTER}", lambda scope, *names: list(names))
say("some_counters", "{COUNTER} , {some_counters}", lambda scope, name, more: [name, *more])


@said("cue_verb", "(gain|lose) {some_counters}")
def _any_of_several(scope: Scope, names: list[str]) -> Cue:
    is_one = any_holds([_of_players_counter(scope, None, name) for name in names])
    return Cue(Count.GAIN if scope.says("gain") else Count.LOSE, is_one)


@said("cue_verb", "(steal|take) {some_counters} from {player}", lazy=True)
def _steals_any_of_several(scope: Scope, names: Phrase, victim: Phrase) -> Cue:
    is_one = any_holds([_of_counter(scope, None, name) for name in scope.read(names)])
    return Cue(Moment.STEAL, all_hold(is_one, fits_words(scope, happening_of(scope).other, victim)))


@said("cue_verb", "steal [([{enough}] {COUNTER}|a card|card|something)] [from {player}]", lazy=True)
@said("cue_verb", "take ([{enough}] {COUNTER}|a card|card|something) from {player}", lazy=True)
def _steals(scope: Scope, bound: Phrase | None, name: str | None, victim: Phrase | None) -> Cue:
    happening = happening_of(scope)
    is_card = truth(Op.EQUAL, happening.counter, Constant(COUNTER_NAME, None)) if scope.says("card") else YES
    scope.results["take"] = happening.amount
    return Cue(
        Moment.STEAL,
        all_hold(is_card, _of_counter(scope, scope.read(bound), name), fits_words(scope, happening.other, victim)),
    )


@said("cue_verb", "(steal|take) ({card}|{cards}) [from {player}]", lazy=True)
def _steals_such(scope: Scope, card: Phrase | None, cards: Phrase | None, victim: Phrase | None) -> Cue:
    happening = happening_of(scope)
    if [word.key for word in scope.words_of(card or cards)] == ["a", "card"] or (scope.says("take") and not victim):
        raise Unclear
    if cards:
        among = truth(Op.AMONG, happening.card, scope.closed(partial(scope.read, cards)))
        cue = Cue(Moment.STOLEN, rewritten(among, partial(where_it_was, happening, Moment.STOLEN)))
    else:
        cue = about_a_card(scope, Moment.STOLEN, card)
    return cue._replace(condition=all_hold(cue.condition, fits_words(scope, happening.other, victim)))


_GOES = "(go up|rise|increase|advance|go down|fall|drop|decrease)"


@said("cue", f"[the] {{TABLE_NUMBER}} [would] {_GOES}")
@said("banned_cue", f"[the] {{TABLE_NUMBER}} can not {_GOES}")
def _tables_counter_moves(scope: Scope, counter: Feature) -> Cue:
    if not isinstance(counter, CounterName):
        raise Unclear
    verb = Count.LOSE if scope.says("down", "fall", "drop", "decrease") else Count.GAIN
    return Cue(verb, _of_counter(scope, None, counter.name), is_before=scope.says("would"))


@said("cue_verb", "(add to|raise|increase|subtract from|lower|reduce) [the] {TABLE_NUMBER}")
def _moves_the_tables_counter(scope: Scope, counter: Feature) -> Cue:
    if not isinstance(counter, CounterName):
        raise Unclear
    verb = Count.GAIN if scope.says("add", "raise", "increase") else Count.LOSE
    return Cue(verb, _of_counter(scope, None, counter.name))


@said("cue_verb", "roll [({number_complements}|a die|the die|die)]", lazy=True)
def _rolls(scope: Scope, result: Phrase | None) -> Cue:
    total = scope.results["roll"] = happening_of(scope).amount
    scope.mentions, scope.dice = (*scope.mentions, Mention(total)), None
    with scope.having(subject=total):
        return Cue(Moment.ROLL, scope.read(result) or YES)


@said("cue", "the {THING} [would] (gain|take|lose) [{enough}] {COUNTER}")
def _counter_of_thing(scope: Scope, thing: str, bound: Bound | None, name: str) -> Cue:
    condition = _of_counter(scope, bound, counter_of_thing(scope, thing, name).component.name)
    return Cue(Count.LOSE if scope.says("lose") else Count.GAIN, condition, is_before=scope.says("would"))


@said("cue", "{card} [would] (take|gain|get|is dealt|lose) [{enough}] {COUNTER}", lazy=True)
def _counter_on_card(scope: Scope, card: Phrase, bound: Phrase | None, name: str) -> Cue:
    counter_of(scope, name, happening_of(scope).card)  # Raises Unclear if it is only a player's.
    cue = about_a_card(scope, Count.LOSE if scope.says("lose") else Count.GAIN, card)
    condition = all_hold(_of_counter(scope, scope.read(bound), name), cue.condition)
    return cue._replace(condition=condition, is_before=scope.says("would"))


@said("cue_verb", "(take|steal) (a card|card) from {player_s} hand", lazy=True)
def _takes_from_hand(scope: Scope, victim: Phrase) -> Cue:
    return _steals(scope, None, None, victim)


@said("cue", "{player_s} {COUNTER} would (drop to|fall to|go to|reach|be reduced to) 0 [or less]", lazy=True)
def _would_run_out(scope: Scope, whose: Phrase, name: str) -> Cue:
    happening = happening_of(scope)
    is_all = truth(Op.AT_LEAST, happening.amount, counter_of(scope, name, happening.player))
    condition = all_hold(fits_words(scope, happening.player, whose), _of_counter(scope, None, name), is_all)
    return Cue(Count.LOSE, condition, is_before=True)


@said("cue", "[the] {TABLE_NUMBER} would (drop to|fall to|go to|reach|be reduced to) 0 [or less]")
def _tables_would_run_out(scope: Scope, counter: Feature) -> Cue:
    if not isinstance(counter, CounterName):
        raise Unclear
    is_all = truth(Op.AT_LEAST, happening_of(scope).amount, feature_of(scope, counter))
    return Cue(Count.LOSE, all_hold(_of_counter(scope, None, counter.name), is_all), is_before=True)


say("cue", "{player} would lose (your|their) last {COUNTER}", _would_run_out, lazy=True)
say(
    "cue",
    "the {THING} would lose its last {COUNTER}",
    lambda scope, thing, name: _tables_would_run_out(scope, counter_of_thing(scope, thing, name).component),
)
