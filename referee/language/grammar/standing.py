"""Rules that are in force all the time: triggers, duties and lasting changes."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from referee.core.text import N_
from referee.core.zones import ZoneKind
from referee.language.grammar.conditions import option_named
from referee.language.grammar.descriptions import Description, any_holds, tests_of
from referee.language.grammar.features import Feature, counter_of
from referee.language.grammar.phrasing import said, say
from referee.language.grammar.quantifiers import Quantifier
from referee.language.grammar.scope import YOU, Mention, Scope, Unclear
from referee.language.parsing.chart import Phrase
from referee.language.tree.components import BOX, Column, Holder, Setting, ZoneName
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
    Offer,
    Order,
    Show,
    StartChange,
    Steps,
    Until,
    Way,
)
from referee.language.tree.walking import found_in, rewritten, substituted

_COUNTER = value_of("counter")


class Cue(NamedTuple):
    """What a trigger waits for."""

    moment: str
    condition: Expression = YES
    is_about_itself: bool = False
    is_before: bool = False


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
    if moment not in (Count.GAIN, Count.LOSE):
        condition = rewritten(condition, partial(_where_it_was, _happening(scope), moment))
    return Cue(moment, condition, scope.this is not None and condition == truth(Op.EQUAL, happened, scope.this))


def _where_it_was(happening: Happening, moment: str, node: object) -> object:
    """A card has moved by the time that a trigger looks at it, so a test of its place is one of where it came from."""
    card, cards = operands_of(node, Op.AMONG) or (None, None) if isinstance(node, Expression) else (None, None)
    if cards is None or card != happening.card:
        return node
    is_moved = moment in (Moment.LEAVE, *_WAYS)
    if is_moved and (zone := operands_of(cards, Op.CARDS_IN)):
        return truth(Op.EQUAL, happening.zone, *zone)
    if moment == Moment.LEAVE and (player := operands_of(cards, Op.IN_PLAY_OF)):
        return truth(Op.EQUAL, happening.other, *player)
    if moment == Moment.LEAVE and (both := operands_of(cards, Op.WITHOUT)) and operands_of(both[1], Op.IN_PLAY_OF):
        return negated(truth(Op.EQUAL, happening.other, *operands_of(both[1], Op.IN_PLAY_OF)))
    if not is_moved and not operands_of(cards, Op.CARDS_IN):  # Such as "your Ships", which attack and stay in play.
        return node
    raise Unclear(N_("the card may have moved by then. Leave its place out."))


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


@said("cue_verb", "{ACTION} [[with] {card}]", lazy=True)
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
    return cue._replace(condition=all_hold(who, cue.condition), is_before=scope.says("would"))


@said("cue", "{card} (enter|come into|is put (in|into|on)|leave) {zone}", lazy=True)
def _arrives(scope: Scope, card: Phrase, zone: Phrase) -> Cue:
    cue = _about_a_card(scope, Moment.LEAVE if scope.says("leave") else Moment.ARRIVE, card)
    with scope.having(mentions=scope.mentions):
        return cue._replace(condition=all_hold(cue.condition, _is(scope, _happening(scope).zone, zone)))


@said("cue", "{card} {ACTION}", lazy=True)
def _card_acts(scope: Scope, card: Phrase, action: str) -> Cue:
    """As in "this card attacks", where an action of that name chooses it."""
    return _action(scope, action, card)


@said("cue", "{card} [would] (take|gain|get|is dealt|lose) [{enough}] {COUNTER}", lazy=True)
def _counter_on_card(scope: Scope, card: Phrase, bound: Phrase | None, name: str) -> Cue:
    cue = _about_a_card(scope, Count.LOSE if scope.says("lose") else Count.GAIN, card)
    condition = all_hold(_of_counter(scope, scope.read(bound), name), cue.condition)
    return cue._replace(condition=condition, is_before=scope.says("would"))


@said("cue", "{card} (leave play|die|is (destroyed|killed))", "{card} is discarded from {zone}", lazy=True)
def _leaves_play(scope: Scope, card: Phrase, zone: Phrase | None = None) -> Cue:
    """To die is to leave a row for the discard or the box. "Your Ship" is one that was in your row."""
    happening, components = _happening(scope), scope.components
    cue = _about_a_card(scope, Moment.LEAVE, card)
    zones = components.zones.values()
    rows = [each for each in zones if each.shape is ZoneKind.ROW and each.holder is Holder.PLAYER]
    if not rows and zone is None:
        raise Unclear
    with scope.having(mentions=scope.mentions):
        where = (
            _is(scope, happening.zone, zone)
            if zone
            else any_holds([truth(Op.EQUAL, happening.zone, Lookup(ZONE, row, happening.other)) for row in rows])
        )
    now = calculation(ZONE, Op.PLACE_OF, happening.card)
    ends = [each for each in (components.discard_to, None if zone else BOX) if each]
    is_dead = [
        truth(Op.EQUAL, now, Lookup(ZONE, each, happening.other if each.holder is Holder.PLAYER else None))
        for each in ends
    ]
    return cue._replace(
        condition=all_hold(cue.condition, where, any_holds(is_dead) if is_dead and not scope.says("leave") else YES)
    )


@said("cue_verb", "(take|steal) (a card|card) from {player_s} hand", lazy=True)
def _takes_from_hand(scope: Scope, victim: Phrase) -> Cue:
    return _steals(scope, None, None, victim)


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
    if cue.is_about_itself and cue.moment == Moment.LEAVE:  # It may lie in nobody's place by now.
        scope.you = replace(happening.other, words="you")
        cue = cue._replace(condition=substituted(cue.condition, YOU, scope.you))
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
        is_before=cue.is_before,
    )
    return [trigger]


def substituted_mentions(mentions: tuple[Mention, ...], old: Expression, new: Expression) -> tuple[Mention, ...]:
    return rewritten(mentions, lambda node: new if isinstance(node, Expression) and node == old else node)


@said("standing", "{trigger_cue} {body}", lazy=True)
def _trigger(scope: Scope, cue: Phrase, body: Phrase) -> list[Standing]:
    return triggered(scope, cue, partial(scope.read, body))


@said("standing", "{trigger_cue} , {clause} instead", "{trigger_cue} , instead [,] {clause}", lazy=True)
def _replacement(scope: Scope, cue: Phrase, body: Phrase) -> list[Standing]:
    def read() -> Steps:
        steps: Steps = scope.read(body)
        last = steps[-1] if steps else None
        if not isinstance(last, Offer):
            return (Command(Order.CANCEL), *steps)
        options = tuple(each._replace(steps=(Command(Order.CANCEL), *each.steps)) for each in last.options)
        return (*steps[:-1], replace(last, options=options))

    return triggered(scope, cue, read)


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
    is_before = trigger.is_before or Order.CANCEL in orders or trigger.moment == Moment.MUST_DRAW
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
    return [_provided(negated(condition) if scope.says("unless") else condition, rule) for rule in scope.read(lasting)]


@said("standing", "{lasting} [,] (if|while|as long as|unless) {condition}")
def _on_condition(scope: Scope, rules: list[Standing], condition: Expression) -> list[Standing]:
    return [_provided(negated(condition) if scope.says("unless") else condition, rule) for rule in rules]


say("standing", "{lasting}")
say("lasting", "{changes}", lambda scope, changes: [LastingChange(scope.source, 0, change) for change in changes])
say("lasting", "{duty}", lambda scope, duty: [duty])

# Duties


def _bound_player(scope: Scope, phrase: Phrase) -> tuple[Variable, Expression]:
    """A variable for whoever acts, and the condition that a rule's subject is that player."""
    player = scope.new(PLAYER, "the player acting") if scope.this else YOU
    with scope.having(mentions=scope.mentions):
        condition = _is(scope, player, phrase)
    return player, YES if condition == truth(Op.EQUAL, player, player) else condition


@said(
    "duty",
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


say("bonus", "{signed} {CARD_NUMBER}", lambda scope, size, feature: [(size, _column(feature))])
say(
    "bonus",
    "{signed} {CARD_NUMBER} (and|,) {bonus}",
    lambda scope, size, feature, more: [(size, _column(feature)), *more],
)
say("per", "(for each|for every|per) {counted_things}", lambda scope, things: amount(Op.COUNT, things))
say("per", "(for each|for every|per) {COUNTER} on {card}", counter_of)
say("changes", "{change}", lambda scope, change: [change])


@said("changes", "{affected} (have|get|gain) {bonus} [{per}] [{floor}]", lazy=True)
def _has_more(scope: Scope, affected: Phrase, bonus: Phrase, per: Phrase | None, floor: Phrase | None) -> list[Change]:
    card, applies = scope.read(affected)
    player = scope.new(PLAYER, "the player acting")
    with scope.having(mentions=(*scope.mentions, Mention(card))):
        times = scope.closed(partial(scope.read, per))
    sizes = ((amount(Op.TIMES, size, times) if times else size, column) for size, column in scope.read(bonus))
    return [Change(column, card, player, applies, size, True, scope.read(floor)) for size, column in sizes]


@said("change", "{affected} 's {CARD_VALUE} count as {value}", "{affected} 's {CARD_NUMBER} count as {number}")
def _counts_as(scope: Scope, affected: tuple[Variable, Expression], feature: Feature, value: Expression) -> Change:
    column = _column(feature)
    if value.kind != scope.components.columns[column].kind:
        raise Unclear(N_("a {one} can never be a {other}."), one=column, other=value.kind.noun)
    return Change(column, affected[0], scope.new(PLAYER, "the player acting"), affected[1], value, False)


say("price", "{change_by} [{priced_in}]", lambda scope, size, column: (size, column or _cost_column(scope, "")))
say(
    "price",
    "{NUMBER} {priced_in} (more|less)",
    lambda scope, size, column: (number(size if scope.says("more") else -size), column),
)
say("priced_in", "{COUNTER}", lambda scope, name: _cost_column(scope, name))


def _cost_column(scope: Scope, counter: str) -> str:
    """The column that holds a card's price in a counter: "wood cost", "wood", or just "cost"."""
    for name in (f"{counter} cost", counter, "cost"):
        if columns := scope.lexicon.meanings("PRINTED_NUMBER", name):
            return str(columns[0].name)
    raise Unclear


@said("change", "your {card_description} cost {price} [to {ACTION}] [{floor}]")
@said("change", "[the] {card_description} [that] you (play|buy|build|cast) cost {price} [to {ACTION}] [{floor}]")
def _yours_cost_less(
    scope: Scope, cards: Description, price: tuple[Expression, str], _action: str | None, floor: int | None
) -> Change:
    player = scope.new(PLAYER, "the player acting")
    applies = all_hold(truth(Op.EQUAL, player, scope.the_reader()), *tests_of(cards, cards.variable))
    return Change(price[1], cards.variable, player, applies, price[0], True, floor)


@said("change", "{affected} cost [{player}] {price} [to {ACTION}] [{floor}]", lazy=True)
def _cost_less_of(
    scope: Scope, affected: Phrase, who: Phrase | None, price: Phrase, _action: str | None, floor: Phrase | None
) -> Change:
    if scope.words_of(affected)[0].key == "your":
        raise Unclear
    return _priced(scope, affected, who, scope.closed(partial(scope.read, price)), floor)


@said("change", "the {CARD_NUMBER} of {affected} is {change_by} [for {player}] [{floor}]", lazy=True)
def _column_is_less(
    scope: Scope, feature: Feature, affected: Phrase, by: Phrase, who: Phrase | None, floor: Phrase | None
) -> Change:
    return _priced(scope, affected, who, (scope.closed(partial(scope.read, by)), _column(feature)), floor)


def _priced(
    scope: Scope, affected: Phrase, who: Phrase | None, price: tuple[Expression, str], floor: Phrase | None
) -> Change:
    card, applies = scope.read(affected)
    player = scope.new(PLAYER, "the player acting")
    with scope.having(mentions=scope.mentions):
        applies = all_hold(_is(scope, player, who), applies)
    return Change(price[1], card, player, applies, price[0], True, scope.read(floor))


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


def _for_a_while(scope: Scope, changes: list[Change], until: Until) -> Steps:
    player = scope.actor if until is Until.NEXT_TURN else scope.actor_if_any
    return tuple(StartChange(change, until, player) for change in changes)


say("happening", "{changes} {duration}", _for_a_while)
say("happening", "{duration} , {changes}", lambda scope, until, changes: _for_a_while(scope, changes, until))
