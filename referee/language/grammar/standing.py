"""Rules that are in force all the time: triggers, duties and lasting changes."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from referee.core.text import N_
from referee.language.grammar.conditions import option_named
from referee.language.grammar.descriptions import Description, tests_of
from referee.language.grammar.features import Feature, counter_of
from referee.language.grammar.phrasing import said, say
from referee.language.grammar.quantifiers import Quantifier
from referee.language.grammar.scope import YOU, Mention, Scope, Unclear
from referee.language.parsing.chart import Phrase
from referee.language.tree.components import Column, Setting, ZoneName
from referee.language.tree.expressions import (
    YES,
    Constant,
    Expression,
    Lookup,
    Matching,
    Variable,
    all_hold,
    amount,
    calculation,
    first_of,
    negated,
    number,
    operands_of,
    truth,
)
from referee.language.tree.kinds import CARD, CARDS, NUMBER, PLAYER, ZONE, Kind, value_of
from referee.language.tree.operations import Op
from referee.language.tree.program import (
    Duty,
    Happening,
    LastingChange,
    Moment,
    Standing,
    Trigger,
    action_moment,
    phase_moment,
)
from referee.language.tree.steps import (
    Change,
    Command,
    Count,
    MoveCards,
    Order,
    Show,
    StartChange,
    Steps,
    Until,
    Way,
)
from referee.language.tree.walking import found_in, rewritten

_COUNTER = value_of("counter")


class Cue(NamedTuple):
    """What a trigger waits for."""

    moment: str
    condition: Expression = YES
    is_about_itself: bool = False


def _happening(scope: Scope) -> Happening:
    assert scope.happening is not None
    return scope.happening


def _is(scope: Scope, variable: Variable, phrase: Phrase | None) -> Expression:
    """The condition that what happened fits some words. "It" or "they" then means that."""
    if phrase is None:
        return YES

    def read() -> Expression:
        thing = scope.read(phrase)
        if scope.binders and scope.binders[-1].variable == thing and scope.binders[-1].quantifier is Quantifier.EACH:
            scope.binders[-1] = scope.binders[-1]._replace(quantifier=Quantifier.SOME)
        return truth(Op.EQUAL, variable, thing)

    condition = scope.aside(read)
    if variable.kind != PLAYER or condition != truth(Op.EQUAL, variable, scope.you or variable):
        scope.mentions += (Mention(variable, tuple(word.key for word in scope.words_of(phrase)[1:2])),)
    return condition


def _about_a_card(scope: Scope, moment: str, card: Phrase | None) -> Cue:
    happened = _happening(scope).card
    condition = _is(scope, happened, card)
    if card is None:
        scope.mentions += (Mention(happened),)
    return Cue(moment, condition, scope.this is not None and condition == truth(Op.EQUAL, happened, scope.this))


def _moment_of(scope: Scope, way: Way) -> str:
    """An action of that name comes first: "play" in a game that has a Play is the whole action."""
    actions = scope.lexicon.meanings("ACTION", way.value)
    return action_moment(actions[0]) if actions and way is Way.PLAY else way.value


_WAYS = {Way.DRAW: "drawn", Way.DISCARD: "discarded", Way.TRASH: "trashed", Way.PLAY: "played", Way.GIVE: "given"}
for _way, _past in _WAYS.items():
    say(
        "cue_verb",
        f"{_way.value} [{{card}}]",
        lambda scope, card, way=_way: _about_a_card(scope, _moment_of(scope, way), card),
        lazy=True,
    )
    say(
        "cue",
        f"{{card}} is {_past}",
        lambda scope, card, way=_way: _about_a_card(scope, _moment_of(scope, way), card),
        lazy=True,
    )
say(
    "cue",
    "{card} is {ACTION_DONE}",
    lambda scope, card, action: _about_a_card(scope, action_moment(action), card),
    lazy=True,
)


@said("cue_verb", "{ACTION} [{card}]", lazy=True)
def _action(scope: Scope, action: str, card: Phrase | None) -> Cue:
    if action in _WAYS:  # Any draw or discard counts, and not only the action of that name.
        raise Unclear
    return _about_a_card(scope, action_moment(action), card)


say("cue_verb", "(must|need to|have to) draw [a card]", lambda scope: Cue(Moment.MUST_DRAW))


def _of_counter(scope: Scope, bound: Callable[[Expression], Expression] | None, name: str | None) -> Expression:
    happening = _happening(scope)
    scope.mentions += (Mention(happening.amount),)
    named = truth(Op.EQUAL, happening.counter, Constant(_COUNTER, name)) if name else YES
    return all_hold(named, bound(happening.amount) if bound else YES)


for _verb, _words in (
    (Count.GAIN, "(gain|get|receive|earn|score|take)"),
    (Count.LOSE, "lose"),
    (Count.PAY, "(pay|spend)"),
):
    say(
        "cue_verb",
        f"{_words} [{{enough}}] {{COUNTER}}",
        lambda scope, *parts, verb=_verb: Cue(verb.value, _of_counter(scope, *parts)),
    )


@said("cue_verb", "steal [([{enough}] {COUNTER}|a card|card|something)] [from {player}]", lazy=True)
@said("cue_verb", "take ([{enough}] {COUNTER}|a card|card|something) from {player}", lazy=True)
def _steals(scope: Scope, bound: Phrase | None, name: str | None, victim: Phrase | None) -> Cue:
    happening = _happening(scope)
    is_card = truth(Op.EQUAL, happening.counter, Constant(_COUNTER, None)) if scope.says("card") else YES
    scope.results["take"] = happening.amount
    return Cue(
        Moment.STEAL,
        all_hold(is_card, _of_counter(scope, scope.read(bound), name), _is(scope, happening.other, victim)),
    )


@said("cue_verb", "roll [({number_complements}|a die|the die|die)]", lazy=True)
def _rolls(scope: Scope, result: Phrase | None) -> Cue:
    total = scope.results["roll"] = _happening(scope).amount
    scope.mentions += (Mention(total),)
    with scope.having(subject=total):
        return Cue(Moment.ROLL, scope.read(result) or YES)


@said("cue", "{player} [would] {cue_verb}", lazy=True)
def _someone_does(scope: Scope, player: Phrase, verb: Phrase) -> Cue:
    who = _is(scope, _happening(scope).player, player)
    cue: Cue = scope.read(verb)
    return cue._replace(condition=all_hold(who, cue.condition))


@said("cue", "{card} (enter|come into|is put (in|into|on)|leave) {zone}", lazy=True)
def _arrives(scope: Scope, card: Phrase, zone: Phrase) -> Cue:
    cue = _about_a_card(scope, Moment.LEAVE if scope.says("leave") else Moment.ARRIVE, card)
    with scope.having(mentions=scope.mentions):
        return cue._replace(condition=all_hold(cue.condition, _is(scope, _happening(scope).zone, zone)))


say("edge", "(start|beginning|end)", lambda scope: scope.says("end"))
say("time", "the {edge} of the game", lambda scope, is_end: Cue(Moment.GAME_ENDS if is_end else Moment.GAME_STARTS))
say("time", "game end", lambda scope: Cue(Moment.GAME_ENDS))
say(
    "time",
    "the {edge} of (a|each|every|the|any) round",
    lambda scope, is_end: Cue(Moment.ROUND_ENDS if is_end else Moment.ROUND_STARTS),
)
say(
    "time",
    "the start of (the|each|your) {PHASE}",
    lambda scope, title: Cue(
        phase_moment(title),
        truth(Op.EQUAL, _happening(scope).player, scope.the_reader()) if scope.says("your") else YES,
    ),
)
say("cue", "the game (end|is over)", lambda scope: Cue(Moment.GAME_ENDS))
say("cue", "(a|the) round end", lambda scope: Cue(Moment.ROUND_ENDS))


@said("time", "the {edge} of round {number}")
def _edge_of_round(scope: Scope, is_end: bool, which: Expression) -> Cue:
    return Cue(Moment.ROUND_ENDS if is_end else Moment.ROUND_STARTS, truth(Op.EQUAL, amount(Op.ROUND), which))


@said("time", "the {edge} of [each of] {player_s} turn", "the {edge} of (a|each|every|any|the) turn", lazy=True)
def _edge_of_turn(scope: Scope, edge: Phrase, whose: Phrase | None = None) -> Cue:
    player = _happening(scope).player
    if whose is None and scope.this is None:
        scope.you = player
    return Cue(Moment.TURN_ENDS if scope.read(edge) else Moment.TURN_STARTS, _is(scope, player, whose))


say("trigger_cue", "((when|after|each time|every time) {cue}|at {time})")


@said("trigger_cue", "(when|after|each time|every time) {cue} (and|while|, and) {condition}")
def _cue_and(scope: Scope, cue: Cue, condition: Expression) -> Cue:
    return cue._replace(condition=all_hold(cue.condition, condition))


say("trigger_cue", "(when|as soon as|once) {condition}", lambda scope, condition: Cue(Moment.BECOMES_TRUE, condition))


def triggered(scope: Scope, cue_phrase: Phrase, read_steps: Callable[[], Steps]) -> list[Standing]:
    kinds = (PLAYER, PLAYER, CARD, NUMBER, _COUNTER, ZONE)
    words = (
        "the player who did it",
        "the player to whom it was done",
        "that card",
        "that amount",
        "that counter",
        "that place",
    )
    scope.happening = happening = Happening(*map(scope.new, kinds, words))
    known, scope.says_you = len(scope.mentions), False
    cue: Cue = scope.read(cue_phrase)
    is_for_each_player = scope.this is None and scope.says_you
    if scope.this is None and not is_for_each_player and scope.you == YOU:
        scope.you = None
    condition, witnesses = cue.condition, None
    (things,) = operands_of(condition, Op.ANY) or (None,)
    if cue.moment == Moment.BECOMES_TRUE and things and any(each.thing == first_of(things) for each in scope.mentions):
        witnesses, condition = (scope.new(things.kind.one), things), YES
        scope.mentions = substituted_mentions(scope.mentions, first_of(things), witnesses[0])
    steps = scope.remembering(known) + read_steps()
    trigger = Trigger(
        scope.source,
        0,
        cue.moment,
        happening,
        condition,
        steps,
        is_for_each_player=is_for_each_player,
        is_about_itself=cue.is_about_itself,
        witnesses=witnesses,
    )
    return [trigger]


def substituted_mentions(mentions: tuple[Mention, ...], old: Expression, new: Expression) -> tuple[Mention, ...]:
    return rewritten(mentions, lambda node: new if isinstance(node, Expression) and node == old else node)


@said("standing", "{trigger_cue} {body}", lazy=True)
def _trigger(scope: Scope, cue: Phrase, body: Phrase) -> list[Standing]:
    return triggered(scope, cue, partial(scope.read, body))


@said("standing", "{clause} {trigger_cue}", lazy=True)
def _trigger_last(scope: Scope, body: Phrase, cue: Phrase) -> list[Standing]:
    return triggered(scope, cue, partial(scope.read, body))


say(
    "round_limit",
    "{number} round",
    lambda scope, count: Cue(Moment.ROUND_ENDS, truth(Op.AT_LEAST, amount(Op.ROUND), count)),
)


@said("standing", "(the game (end after|last|is over after)|play) {round_limit}", lazy=True)
def _lasts(scope: Scope, cue: Phrase) -> list[Standing]:
    return triggered(scope, cue, lambda: (Command(Order.END_GAME),))


say("first_to", "{count} {COUNTER}", lambda scope, count, name: _first_to(scope, count, name))


def _first_to(scope: Scope, count: Expression, name: str) -> Cue:
    return Cue(Moment.BECOMES_TRUE, truth(Op.AT_LEAST, counter_of(scope, name, scope.the_reader()), count))


@said(
    "standing",
    "the first (player|team) (to|to reach|to have|to get|to score|with) {first_to} win [the game]",
    lazy=True,
)
def _race(scope: Scope, cue: Phrase) -> list[Standing]:
    return triggered(scope, cue, lambda: (Command(Order.WIN, YOU),))


say(
    "last_left",
    "last [remaining] player [(left|standing|remaining|in the game|left in the game)]",
    lambda scope: Cue(
        Moment.BECOMES_TRUE,
        truth(Op.EQUAL, calculation(PLAYER.many, Op.PLAYERS), calculation(PLAYER.many, Op.ALONE, scope.the_reader())),
    ),
)
say("standing", "the {last_left} win [the game]", _race, lazy=True)


def finished_trigger(trigger: Trigger, scope: Scope) -> Trigger:
    """Note what a trigger's steps show: whether it cancels, ends the game, or works from its card's place in a hand."""
    orders = {command.order for command in found_in(trigger.steps, Command)}
    place = trigger.place
    moves = found_in(trigger.steps, (MoveCards, Show))
    for step in moves if scope.this and place is None else ():
        place = place or _place_named(step.cards, scope.this)
    is_before = Order.CANCEL in orders or trigger.moment == Moment.MUST_DRAW
    return replace(trigger, slots=scope.slots, is_before=is_before, place=place)


def _place_named(cards: Expression, this: Expression | None) -> ZoneName | None:
    """The zone of "this card from your hand"."""
    is_this = isinstance(cards, Matching) and cards.tests == (truth(Op.EQUAL, cards.variable, this or YES),)
    (zone,) = operands_of(cards.things, Op.CARDS_IN) if isinstance(cards, Matching) and is_this else (None,)
    return zone.component if isinstance(zone, Lookup) and isinstance(zone.component, ZoneName) else None


@said("cards", "this [card] from {zone}")
def _this_card_from(scope: Scope, zone: Expression) -> Expression:
    if scope.this is None:
        raise Unclear
    card = scope.new(CARD)
    return Matching(CARDS, card, calculation(CARDS, Op.CARDS_IN, zone), (truth(Op.EQUAL, card, scope.this),))


# Where and while a rule holds


@said("standing", "(while|as long as|if) this [card] is (in|on) {zone} , {standing}")
def _from_a_place(scope: Scope, zone: Expression, rules: list[Standing]) -> list[Standing]:
    if scope.this is None or not (isinstance(zone, Lookup) and isinstance(zone.component, ZoneName)):
        raise Unclear
    return [replace(rule, place=zone.component) for rule in rules]


say("standing", "(while|as long as) this [card] is in play , {standing}")


def _provided(condition: Expression, rule: Standing) -> Standing:
    if isinstance(rule, LastingChange):
        return replace(rule, change=replace(rule.change, applies=all_hold(condition, rule.change.applies)))
    assert isinstance(rule, Trigger | Duty)
    return replace(rule, condition=all_hold(condition, rule.condition))


@said("standing", "with {QUOTE} , {standing}")
def _with_option(scope: Scope, option: str, rules: list[Standing]) -> list[Standing]:
    return [_provided(option_named(scope, option), rule) for rule in rules]


@said("standing", "(if|while|as long as|unless|when) {condition} , {lasting}", lazy=True)
def _under_a_condition(scope: Scope, phrase: Phrase, lasting: Phrase) -> list[Standing]:
    if [word.key for word in scope.words_of(phrase)[:4]] in (
        ["this", "card", "is", "in"],
        ["this", "card", "is", "on"],
    ):
        raise Unclear
    condition = scope.read(phrase)
    return [_provided(negated(condition) if scope.says("unless") else condition, scope.read(lasting))]


@said("standing", "{lasting} [,] (if|while|as long as|unless) {condition}")
def _on_condition(scope: Scope, rule: Standing, condition: Expression) -> list[Standing]:
    return [_provided(negated(condition) if scope.says("unless") else condition, rule)]


say("standing", "{lasting}", lambda scope, rule: [rule])
say("lasting", "{change}", lambda scope, change: LastingChange(scope.source, 0, change))

# Duties


def _bound_player(scope: Scope, phrase: Phrase) -> tuple[Variable, Expression]:
    """A variable for whoever acts, and the condition that a rule's subject is that player."""
    player = scope.new(PLAYER, "the player acting") if scope.this else YOU
    with scope.having(mentions=scope.mentions):
        condition = _is(scope, player, phrase)
    return player, YES if condition == truth(Op.EQUAL, player, player) else condition


@said(
    "lasting",
    "{player} (must|may only|can only|can not|may not|must not) {ACTION} [{answer}] [[,] if (you|they) can]",
    lazy=True,
)
def _duty(scope: Scope, who: Phrase, action: str, answer: Phrase | None) -> Standing:
    player, condition = _bound_player(scope, who)
    is_ban = scope.says("not", "only")
    if answer is None:
        if scope.says("only"):
            raise Unclear
        return Duty(scope.source, 0, action, player, condition, is_ban=is_ban)
    with scope.having(named_actor=player, focus=player):
        variable, test = scope.read(answer)
    return Duty(
        scope.source, 0, action, player, condition, variable, negated(test) if scope.says("not") else test, is_ban
    )


def _one_answer(kind: Kind, scope: Scope, phrase: Phrase) -> tuple[Variable, Expression]:
    variable = scope.new(kind)
    return variable, _is(scope, variable, phrase)


say("answer", "{card}", partial(_one_answer, CARD), lazy=True)
say("answer", "{player}", partial(_one_answer, PLAYER), lazy=True)


@said("answer", "{card_description}")
def _any_such(scope: Scope, cards: Description) -> tuple[Variable, Expression]:
    if not cards.is_plural:
        raise Unclear
    return cards.variable, all_hold(*tests_of(cards, cards.variable))


@said("answer", "{counted} card")
def _so_many_cards(scope: Scope, bound: Callable[[Expression], Expression]) -> tuple[Variable, Expression]:
    cards = scope.new(CARDS)
    return cards, bound(amount(Op.COUNT, cards))


# Lasting changes


def _fitting(scope: Scope, cards: Description) -> tuple[Variable, Expression]:
    return cards.variable, all_hold(*tests_of(cards, cards.variable))


@said("affected", "[(all|all the|the)] {card_selection}")
def _all_such(scope: Scope, cards: Description) -> tuple[Variable, Expression]:
    if not cards.is_plural:
        raise Unclear
    return _fitting(scope, cards)


say("affected", "{card}", partial(_one_answer, CARD), lazy=True)
say("floor", "[,] (but never (less than|below)|to a minimum of|but not (less than|below)) {NUMBER}")
say("change_by", "{number} (more|less)", lambda scope, size: size if scope.says("more") else _minus(size))
say("signed", "(+|-) {NUMBER}", lambda scope, size: number(size if scope.says("+") else -size))
say("signed", "{NUMBER} (more|extra|less)", lambda scope, size: number(-size if scope.says("less") else size))


def _minus(size: Expression) -> Expression:
    return (
        number(-size.value)
        if isinstance(size, Constant) and isinstance(size.value, int)
        else amount(Op.MINUS, number(0), size)
    )


def _column(feature: Feature) -> str:
    if not isinstance(feature, Column):
        raise Unclear(
            N_('only what is printed on a card can be changed so. Write this into the meaning of "{name}".'),
            name=feature.name,
        )
    return feature.name


@said("change", "{affected} {CARD_NUMBER} [{player}] {change_by} [to {ACTION}] [{floor}]", lazy=True)
def _costs_less(
    scope: Scope,
    affected: Phrase,
    feature: Feature,
    who: Phrase | None,
    by: Phrase,
    _action: str | None,
    floor: Phrase | None,
) -> Change:
    card, applies = scope.read(affected)
    player = scope.new(PLAYER, "the player acting")
    with scope.having(mentions=scope.mentions):
        applies = all_hold(_is(scope, player, who), applies)
    return Change(
        _column(feature), card, player, applies, scope.closed(partial(scope.read, by)), True, scope.read(floor)
    )


@said(
    "change", "{affected} (have|get|gain) {signed} {CARD_NUMBER} [(for each|for every|per) {counted_things}] [{floor}]"
)
def _has_more(
    scope: Scope,
    affected: tuple[Variable, Expression],
    size: Expression,
    feature: Feature,
    each: Expression | None,
    floor: int | None,
) -> Change:
    size = amount(Op.TIMES, size, amount(Op.COUNT, each)) if each else size
    return Change(_column(feature), affected[0], scope.new(PLAYER, "the player acting"), affected[1], size, True, floor)


@said("change", "{affected} 's {CARD_VALUE} count as {value}", "{affected} 's {CARD_NUMBER} count as {number}")
def _counts_as(scope: Scope, affected: tuple[Variable, Expression], feature: Feature, value: Expression) -> Change:
    column = _column(feature)
    if value.kind != scope.components.columns[column].kind:
        raise Unclear(N_("a {one} can never be a {other}."), one=column, other=value.kind.noun)
    return Change(column, affected[0], scope.new(PLAYER, "the player acting"), affected[1], value, False)


@said("change", "{affected} count as [a] {VALUE}")
def _counts_as_type(scope: Scope, affected: tuple[Variable, Expression], value: Constant) -> Change:
    return Change(value.kind.column, affected[0], scope.new(PLAYER, "the player acting"), affected[1], value, False)


@said("change", "({player_s}|the) {SETTING} is ({change_by}|(increased|reduced) by {number}) [{floor}]", lazy=True)
def _setting_is_more(
    scope: Scope, whose: Phrase | None, setting: Setting, by: Phrase | None, size: Phrase | None, floor: Phrase | None
) -> Change:
    player = scope.new(PLAYER, "the player acting")
    value = scope.closed(partial(scope.read, by or size))
    value = _minus(value) if scope.says("reduced") else value
    return Change(setting.name, scope.new(CARD), player, _is(scope, player, whose), value, True, scope.read(floor))


say(
    "duration",
    "(this turn|for this turn|for the rest of (this|the|your) turn|until [the] end of [(this|the|your)] turn)",
    lambda scope: Until.TURN_ENDS,
)
say("duration", "until [the start of] your next turn", lambda scope: Until.NEXT_TURN)
say(
    "duration",
    "(this round|for the rest of (this|the) round|until the end of (this|the) round)",
    lambda scope: Until.ROUND_ENDS,
)
say("duration", "for the rest of the game", lambda scope: Until.GAME_ENDS)


def _for_a_while(scope: Scope, change: Change, until: Until) -> Steps:
    return (StartChange(change, until, scope.actor if until is Until.NEXT_TURN else scope.actor_if_any),)


say("happening", "{change} {duration}", _for_a_while)
say("happening", "{duration} , {change}", lambda scope, until, change: _for_a_while(scope, change, until))
