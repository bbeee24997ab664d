"""Whole sentences that do something: who does it, whether, how often and in what order."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from referee.core.text import N_
from referee.language.grammar.card_verbs import with_takes_merged
from referee.language.grammar.conditions import option_named
from referee.language.grammar.counter_verbs import Quantity, change
from referee.language.grammar.descriptions import DESCRIBED, Description
from referee.language.grammar.features import Feature, counter_of, feature_of
from referee.language.grammar.phrasing import given, said, say
from referee.language.grammar.quantifiers import Binder, Quantifier
from referee.language.grammar.scope import Mention, Scope, Unclear
from referee.language.grammar.things import chosen, counted_apart
from referee.language.parsing.chart import Phrase
from referee.language.parsing.words import key_of
from referee.language.tree.components import NAME_COLUMN
from referee.language.tree.expressions import (
    NOBODY,
    Best,
    Constant,
    Each,
    Expression,
    Variable,
    all_hold,
    amount,
    calculation,
    negated,
    number,
    operands_of,
)
from referee.language.tree.kinds import NUMBER, PLAYER, PLAYERS, TEAM, TRUTH, value_of
from referee.language.tree.operations import Op
from referee.language.tree.steps import (
    AtOnce,
    ChangeCounter,
    Command,
    Count,
    DoProcedure,
    Draw,
    ForEach,
    If,
    Measure,
    MoveCards,
    Offer,
    Option,
    Order,
    Rank,
    Remember,
    Repeat,
    Steps,
    TakeTurns,
    Transfer,
    Way,
)
from referee.language.tree.walking import found_in, rewritten, slots_in

_THEN = "(, then|, and then|and then|then|; then)"
_AND = f"(,|and|, and|{_THEN})"
_AT_ONCE = "(at once|secretly|in secret|simultaneously|at the same time)"


def _in_steps(scope: Scope, phrase: Phrase) -> Steps:
    return scope.steps(partial(scope.read, phrase))


def _one_after_another(scope: Scope, first: Steps, rest: Steps) -> Steps:
    return with_takes_merged(first + rest)


say("one_deed", "{deed}", _in_steps, lazy=True)
say("deeds", "{one_deed}")
say("clause", "{happening}", _in_steps, lazy=True)
say("statement", "{clause}")
say("statement", f"{{clause}} {_AND} {{statement}}", _one_after_another)
say("statement", "(then|next|first|finally|after that) [,] {statement}")
say("statement", "{compound}")
say("statement", "do (this|the following|these steps) [in order] :", lambda scope: scope.block().steps(scope))
say("deed", "do (nothing|nothing else)", lambda scope: ())
say("happening", "nothing happen", lambda scope: ())


def _is_inflected(scope: Scope, phrase: Phrase) -> bool:
    first = scope.words_of(phrase)[0]
    return first.ends_in_s or scope.text[first.start : first.end].lower() == "is"


@said("deeds", f"{{one_deed}} {_AND} {{deeds}}", lazy=True)
def _deeds(scope: Scope, first: Phrase, rest: Phrase) -> Steps:
    """Verbs share a subject only if they agree: in "Ann draws, then discard", the second is for you."""
    if _is_inflected(scope, first) != _is_inflected(scope, rest) and scope.words_of(rest)[0].key != "may":
        raise Unclear
    return with_takes_merged(scope.read(first) + scope.read(rest))


@said("clause", "{one_deed}", lazy=True)
def _imperative(scope: Scope, deed: Phrase) -> Steps:
    if scope.carries_on or _is_inflected(scope, deed):
        raise Unclear
    steps: Steps = scope.read(deed)
    return steps


# Who does it

say("doer", "{player}")
say("doer", "{players} [each]", lambda scope, players: _each_of(scope, players))
say("doer", "{player} and {player} each", lambda scope, *both: _each_of(scope, _both(*both)))


def _both(one: Expression, other: Expression) -> Expression:
    return calculation(PLAYERS, Op.JOINED, *(calculation(PLAYERS, Op.ALONE, each) for each in (one, other)))


def _each_of(scope: Scope, things: Expression) -> Expression:
    return scope.bind(Binder(Quantifier.EACH, scope.new(things.kind.one), things))


def _doer(scope: Scope, phrase: Phrase) -> Expression:
    """Read a subject. "The player with the most coins" is each of those who tie."""
    player: Expression = scope.read(phrase)
    (several,) = operands_of(player, Op.FIRST) or (None,)
    if several and not operands_of(several, Op.OPPONENTS) and not operands_of(several, Op.PARTNERS):
        return _each_of(scope, several)
    scope.mention(player)
    return player if player == scope.you or isinstance(player, Variable) else scope.mentions[-1].thing


def _done_by(scope: Scope, doer: Phrase, read: Callable[[], Steps]) -> Steps:
    def clause() -> Steps:
        player = _doer(scope, doer)
        with scope.having(named_actor=None if player == scope.you else player, doers=scope.binders):
            return read()

    return scope.steps(clause)


@said("clause", "{doer} [must] {deeds}", lazy=True)
def _subject_and_verbs(scope: Scope, doer: Phrase, deeds: Phrase) -> Steps:
    is_you = [word.key for word in scope.words_of(doer)] == ["you"]
    steps = _done_by(scope, doer, partial(scope.read, deeds))
    scope.carries_on = not is_you and not _is_inflected(scope, deeds)
    is_passing = any(step.way is Way.GIVE for step in found_in(steps, MoveCards))
    # One at a time, the second player would pass on what the first had just given them.
    return _at_once(steps) if is_passing and _is_each_player(steps) else _ranked(steps)


def _is_each_player(steps: Steps) -> bool:
    return bool(steps) and isinstance(steps[-1], ForEach) and steps[-1].things.kind == PLAYERS


@said("clause", f"{{doer}} [,] {_AT_ONCE} [,] {{deeds}} [{_AT_ONCE}]", f"{{doer}} {{deeds}} [,] {_AT_ONCE}", lazy=True)
@said("clause", f"{_AT_ONCE} [,] {{doer}} {{deeds}}", lazy=True)
def _in_secret(scope: Scope, doer: Phrase, deeds: Phrase) -> Steps:
    steps = _done_by(scope, doer, partial(scope.read, deeds))
    if not _is_each_player(steps):
        raise Unclear(N_('only several players can do something at once. Start with "Each player".'))
    scope.carries_on = not _is_inflected(scope, deeds)
    return _at_once(steps)


def _at_once(steps: Steps) -> Steps:
    loop = steps[-1]
    assert isinstance(loop, ForEach)
    return (*steps[:-1], AtOnce(loop.variable, loop.things, loop.steps))


@said("deed", "do (this|the following) :")
def _does_this(scope: Scope) -> Steps:
    if scope.named_actor is None:
        raise Unclear
    with scope.having(you=scope.named_actor, named_actor=None):
        return scope.block().steps(scope)


# Choices


def offered(scope: Scope, options: Sequence[Option], **how: object) -> Steps:
    taken = scope.new(TRUTH, "it was done")
    scope.results["did"] = taken
    return (Offer(scope.actor, tuple(options), taken, **how),)  # type: ignore[arg-type]


def option_of(scope: Scope, phrase: Phrase) -> Option:
    return Option("", scope.read(phrase), scope.source._replace(words=scope.typed(phrase)))


def _listed_options(scope: Scope) -> tuple[Option, ...]:
    with scope.having(you=scope.actor, named_actor=None):
        return scope.block().options(scope)


def _may(scope: Scope, deeds: Phrase) -> Steps:
    if [word.key for word in scope.words_of(deeds)][:2] in (["do", "this"], ["do", "the"], ["do", "1"]):
        raise Unclear  # The list under it is of options.
    option = option_of(scope, deeds)
    only, *more = option.steps or (None,)
    if isinstance(only, Offer) and not more:  # As in "you may gain a coin or draw a card".
        return (replace(only, may_decline=True),)
    return offered(scope, [option], may_decline=True)


@said("clause", "{doer} may {deeds}", lazy=True)
def _someone_may(scope: Scope, doer: Phrase, deeds: Phrase) -> Steps:
    steps = _done_by(scope, doer, partial(_may, scope, deeds))
    scope.carries_on = True
    return steps


say(
    "deeds",
    f"{{one_deed}} {_AND} may {{deeds}}",
    lambda scope, first, deeds: scope.read(first) + _may(scope, deeds),
    lazy=True,
)


@said("clause", "{doer} may do (this|1 of these|1 of the following) [[,] until 1 do] :", lazy=True)
def _may_do_this(scope: Scope, doer: Phrase) -> Steps:
    steps = _done_by(scope, doer, lambda: offered(scope, _listed_options(scope), may_decline=True))
    if not scope.says("until"):
        return steps
    if not (steps and isinstance(steps[-1], ForEach) and scope.in_loop):
        raise Unclear
    scope.results["did"] = scope.in_loop[1]["did"]  # The last to be asked is the one who did, if any.
    return (*steps[:-1], replace(steps[-1], until=scope.results["did"]))


say("how_often", "1 [(action|of these|of the following|of these action|option)]", lambda scope: {})
say(
    "how_often",
    "(any number of time|as often as (you|they) like|as many time as (you|they) like) [, in any order]",
    lambda scope: {"is_endless": True, "may_decline": True},
)


@said(
    "how_often",
    "[up to] {count} [different] (time|action|of these|of the following|of these action|option)",
    "[up to] {count}",
)
def _so_many_times(scope: Scope, count: Expression) -> dict[str, object]:
    is_optional = scope.says("up")
    if count == number(1):
        if not is_optional:
            raise Unclear
        return {"may_decline": True}
    return {"times": count, "may_decline": is_optional, "is_each_once": scope.says("different")}


say("how_often", "twice", lambda scope: {"times": number(2)})


@said("deed", "(choose|pick|do|take) {how_often} :", "choose :")
def _choose_listed(scope: Scope, how: dict[str, object] | None = None) -> Steps:
    return offered(scope, _listed_options(scope), **how or {})


def _options(scope: Scope, *phrases: Phrase) -> list[Option]:
    """Each option is read apart, as only one of them is done."""
    options: list[Option] = []
    for phrase in phrases:
        with scope.having(mentions=scope.mentions, carries_on=False):
            options += (
                scope.read(phrase) if phrase.production.symbol.endswith("options") else [option_of(scope, phrase)]
            )
    return options


say(
    "long_options",
    "{statement} ; [or] ({statement}|{long_options})",
    lambda scope, *parts: _options(scope, *filter(None, parts)),
    lazy=True,
)
say("short_options", "{one_deed} [,] or {one_deed}", _options, lazy=True)
say("short_options", "{one_deed} (,|[,] or) {short_options}", _options, lazy=True)
say("short_options", "{deeds} , or {deeds}", _options, lazy=True)


@said("compound", "(choose|pick) {how_often} (:|-) ({long_options}|{short_options})")
def _choose_inline(scope: Scope, how: dict[str, object], *options: list[Option] | None) -> Steps:
    return offered(scope, given(*options), **how)


@said("compound", "{doer} (choose|pick) 1 (:|-) ({long_options}|{short_options})", lazy=True)
def _another_chooses(scope: Scope, doer: Phrase, *options: Phrase | None) -> Steps:
    def offer() -> Steps:
        with scope.having(you=scope.actor, named_actor=None):
            return offered(scope, scope.read(given(*options)))

    return _done_by(scope, doer, offer)


@said("deed", "[either] {one_deed} [,] or {one_deed}", lazy=True)
def _either(scope: Scope, one: Phrase, other: Phrase) -> Steps:
    return offered(scope, _options(scope, one, other))


say("gained", "{quantity}", lambda scope, quantity: _gain(scope, quantity))
say("deed", "(gain|get|take|receive) [either] {gained} or {gained}", _either, lazy=True)


def _gain(scope: Scope, quantity: Quantity) -> Steps:
    return scope.steps(lambda: change(Count.GAIN, scope, [quantity]))


say(
    "choice",
    "({card}|{cards}|{player}|{players}|{team}|{value}|{chosen_number})",
    lambda scope, *thing: _chosen(scope, given(*thing)),
)
say(
    "choice",
    "{chosen_number} , called [the] {LOCAL_NAME} [,]",
    lambda scope, thing, name: scope.mention(thing, key_of(name)),
)
say("choices", "{choice} [[,] and {choices}]", lambda scope, *things: ())
say("deed", "(choose|pick|select|name|guess|call|announce|declare) {choices}")


@said("deed", "(name|guess) a card")
def _name_a_card(scope: Scope) -> Steps:
    names = Constant(value_of(NAME_COLUMN).many, scope.components.values[NAME_COLUMN])
    chosen(scope, Description(scope.new(value_of(NAME_COLUMN)), names, noun=("name",)))
    return ()


def _chosen(scope: Scope, thing: Expression) -> Expression:
    choosing = (Quantifier.CHOSEN, Quantifier.RANDOM)
    if not any(binder.variable == thing and binder.quantifier in choosing for binder in scope.binders):
        raise Unclear(N_('there is nothing to choose in "{words}". Say "a", or how many.'), words=scope.typed())
    return thing


@said("deed", "{one_deed} to {deeds}", lazy=True)
def _at_a_price(scope: Scope, price: Phrase, reward: Phrase) -> Steps:
    """As in "pay 2 coins to draw a card". If the price cannot be paid in full, neither is done."""
    paying = scope.read(price)
    if not any(found_in(paying, ChangeCounter)) and not any(found_in(paying, MoveCards)):
        raise Unclear

    def as_price(node: object) -> object:
        if isinstance(node, ChangeCounter) and node.verb is Count.LOSE:
            return replace(node, verb=Count.PAY)
        return replace(node, is_price=True) if isinstance(node, MoveCards) else node

    option = Option("", rewritten(paying, as_price) + scope.read(reward), scope.source._replace(words=scope.typed()))
    return offered(scope, [option])


# Conditions and repeats


def conditional(scope: Scope, condition: Phrase, body: Phrase, is_unless: bool = False) -> Steps:
    known = len(scope.mentions)
    test = scope.read(condition)
    memories = scope.remembering(known)
    return (*memories, If(negated(test) if is_unless else test, scope.read(body)))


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
    return conditional(scope, condition, body, is_unless=scope.says("unless"))


say("compound", "{clause} [,] if (you|they) can", lambda scope, steps: steps)


@said("compound", "if {condition} {body} (;|,) (otherwise|else|if not) [,] {statement}", lazy=True)
def _if_else(scope: Scope, condition: Phrase, body: Phrase, other: Phrase) -> Steps:
    *memories, branch = conditional(scope, condition, body)
    scope.carries_on = False
    assert isinstance(branch, If)
    return (*memories, replace(branch, otherwise=scope.read(other)))


say("otherwise", "(otherwise|else|if not) ({body}|{statement})")


def _for_each(scope: Scope, description: Phrase, name: str | None, body: Phrase) -> Steps:
    def loop() -> Steps:
        described: Description = scope.read(description)
        things = counted_apart(scope, described)
        with scope.having(
            mentions=(*scope.mentions, Mention(described.variable, key_of(name) if name else described.noun))
        ):
            steps = scope.read(body)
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


@said("deed", "{one_deed} (for each|for every|per) [{NUMBER}] {COUNTER} on {card}", lazy=True)
def _for_each_point(scope: Scope, body: Phrase, size: int | None, name: str, card: Phrase) -> Steps:
    held = counter_of(scope, name, scope.read(card))
    return _so_often(scope.read(body), amount(Op.DIVIDED, held, number(size)) if size else held)


@said("deed", "{one_deed} (for each|for every|per) [{NUMBER}] {PLAYER_NUMBER} [that] {player} have left", lazy=True)
@said("deed", "{one_deed} (for each|for every|per) [{NUMBER}] {PLAYER_NUMBER} [that] {player} have", lazy=True)
def _for_each_had(scope: Scope, body: Phrase, size: int | None, feature: Feature, player: Phrase) -> Steps:
    held = feature_of(scope, feature, scope.read(player))
    return _so_often(scope.read(body), amount(Op.DIVIDED, held, number(size)) if size else held)


@said(
    "deed",
    "{one_deed} [,] (up to [a maximum of]|to a maximum of|but no more than|but at most|at most) {NUMBER} [{COUNTER}]",
)
def _capped(scope: Scope, steps: Steps, most: int, _counter: str | None) -> Steps:
    last = steps[-1] if steps else None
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


@said("deed", "{one_deed} (for each|for every|per) {NUMBER} {card_selection}", lazy=True)
def _for_every_few(scope: Scope, body: Phrase, size: int, cards: Phrase) -> Steps:
    count = amount(Op.COUNT, scope.read(cards).listed(scope))
    return _so_often(scope.read(body), amount(Op.DIVIDED, count, number(size)))


def _so_often(steps: Steps, times: Expression) -> Steps:
    *memories, last = steps or (None,)
    if isinstance(last, ChangeCounter) and all(isinstance(step, Remember) for step in memories):
        return (*steps[:-1], replace(last, amount=amount(Op.TIMES, last.amount, times)))
    return (Repeat(steps, times),)


def _until(scope: Scope, condition: Phrase) -> Expression:
    with scope.having(mentions=scope.mentions):
        test: Expression = scope.read(condition)
    return negated(test) if scope.says("while", "long") else test


say("times", "({count} time|as many time as {number})")
say("times", "twice", lambda scope: number(2))
say("compound", "(repeat|do) [this] {times} {body}", lambda scope, times, steps: (Repeat(steps, times),))
say("deed", "{one_deed} {times}", lambda scope, steps, times: (Repeat(steps, times),))


@said("compound", "(repeat [this] (until|while)|until|while|as long as) {condition} {body}", lazy=True)
def _repeat_until(scope: Scope, condition: Phrase, body: Phrase) -> Steps:
    until = _until(scope, condition)
    return (Repeat(scope.read(body), until=until),)


@said("compound", "{clause} [,] until {condition}", lazy=True)
def _do_until(scope: Scope, body: Phrase, condition: Phrase) -> Steps:
    steps = scope.read(body)
    if any(found_in(steps, TakeTurns)):
        raise Unclear
    return (Repeat(steps, until=_until(scope, condition)),)


@said("deed", "do {QUOTE} [(with|for) ({any_cards}|{number})]")
def _do_procedure(scope: Scope, title: str, *given_things: Expression | None) -> Steps:
    thing = given(*given_things)
    (thing,) = (thing and operands_of(thing, Op.ALONE)) or (thing,)  # One card is then "it".
    return (
        DoProcedure(
            scope.procedure(title, thing.kind if thing else None, scope.actor_if_any != NOBODY),
            scope.actor_if_any,
            thing,
        ),
    )


# Turns


@said("compound", "(starting|beginning) (with {player}|{seat_beside}) [and going clockwise] , {statement}", lazy=True)
def _starting_with(scope: Scope, player: Phrase | None, beside: Phrase | None, body: Phrase) -> Steps:
    def read() -> Steps:
        with scope.having(start=scope.remember(scope.read(player or beside))):
            steps: Steps = scope.read(body)
            return steps

    return scope.steps(read)


@said("compound", "[the] {player_description} take turn [[,] until {condition}]", lazy=True)
def _take_turns(scope: Scope, players: Phrase, until: Phrase | None) -> Steps:
    described: Description = scope.read(players)
    if described.things != scope.players():
        raise Unclear
    start = scope.start or calculation(PLAYER, Op.FIRST_PLAYER)
    return (TakeTurns(start, described.variable, all_hold(*described.tests), until and _until(scope, until)),)


def _command(order: Order, scope: Scope) -> Steps:
    if scope.says("become") and scope.is_actor_a_role:
        raise Unclear
    return (Command(order, scope.actor),)


_PLAYERS_ORDERS = {
    Order.TAKE_TURN: "take (a|1|their) turn",
    Order.EXTRA_TURN: "(take|get|have) (another|an extra) turn [after this (1|turn)]|go again",
    Order.SKIP_TURN: "(skip|miss|lose) (a|(your|their) [next]) turn|is skipped",
    Order.GO_NEXT: "go next|take the next turn",
    Order.GO_FIRST: "go first|become the (first|starting|start) player|take the first turn|start [the game]",
    Order.WIN: "win [the game] [(at once|immediately)]|is the winner",
    Order.LOSE: "lose [the game] [(at once|immediately)]|is (out|out of the game|eliminated|knocked out)",
}
_DIRECTION = "(direction [of play]|order of play|turn order)"
_TABLES_ORDERS = {
    Order.REVERSE: f"reverse the {_DIRECTION}|the {_DIRECTION} (reverse|is reversed)",
    Order.END_TURN: "end (this|your|the) turn|(this|your|the) turn (end|is over)",
    Order.END_ROUND: "end (this|the) round|(this|the) round (end|is over)",
    Order.END_GAME: "end the game|the game (end|is over) [(at once|immediately)]",
}
for _order, _pattern in _PLAYERS_ORDERS.items():
    say("deed", _pattern, partial(_command, _order))
for _order, _pattern in _TABLES_ORDERS.items():
    say("happening", _pattern, lambda scope, order=_order: (Command(order),))


@said("deed", "take {NUMBER} [extra] turn [in a row]")
def _several_turns(scope: Scope, count: int) -> Steps:
    """Their usual turn is one of them, unless they are all extra. That is so only of the player who is next."""
    is_next = any(each.variable == scope.named_actor and operands_of(each.things, Op.NEXT) for each in scope.doers)
    if not (scope.says("extra") or is_next) or not 1 < count < 10:
        raise Unclear
    return (Command(Order.EXTRA_TURN, scope.actor),) * (count if scope.says("extra") else count - 1)


say("deed", "skip {player} ['s [next] turn]", lambda scope, player: (Command(Order.SKIP_TURN, player),))
say("happening", "the first player become {player}", lambda scope, player: (Command(Order.GO_FIRST, player),))
say("happening", "the winner is {player}", lambda scope, player: _ranked(_all_win(scope, player, Order.WIN)))
say(
    "happening",
    "{team} (win|lose) [the game]",
    lambda scope, team: _ranked(_all_win(scope, team, Order.WIN if scope.says("win") else Order.LOSE)),
)
say(
    "happening",
    "(you all|the players) (win|lose) [(the game|together)]",
    lambda scope: _all_win(scope, scope.players(), Order.WIN if scope.says("win") else Order.LOSE),
)
say("happening", "(nobody win|the game is a (draw|tie))", lambda scope: (Command(Order.END_GAME),))


@said("deed", "(cancel|prevent|block|ignore) (it|that|this|the (steal|theft|effect|action|loss|discard))")
def _cancel(scope: Scope) -> Steps:
    if scope.happening is None:
        raise Unclear(N_('there is nothing to cancel here. Start the sentence with "When".'))
    return (Command(Order.CANCEL),)


def _all_win(scope: Scope, winners: Expression, order: Order) -> Steps:
    """Steps for each of some players, or each member of a team. "The one with the most" is all who tie."""
    (winners,) = (
        operands_of(winners, Op.FIRST) if winners.kind.depth == 0 and operands_of(winners, Op.FIRST) else (winners,)
    )
    if winners.kind == PLAYER:
        return (Command(order, winners),)
    if winners.kind == TEAM:
        return _all_win(scope, calculation(PLAYERS, Op.MEMBERS, winners), order)
    each = winners.variable if isinstance(winners, Best) else scope.new(winners.kind.one)
    return (ForEach(each, winners, _all_win(scope, each, order)),)


def _ranked(steps: Steps) -> Steps:
    """Turn a win for those with the most, among everyone, into a ranking of everyone."""
    loop = steps[-1] if steps else None
    if not (isinstance(loop, ForEach) and isinstance(best := loop.things, Best)):
        return steps
    commands = list(found_in(loop.steps, Command))
    is_everyone = best.things in (calculation(best.kind, Op.PLAYERS), calculation(best.kind, Op.TEAMS))
    if not (is_everyone and len(loop.steps) == len(commands) == 1 and commands[0].order is Order.WIN):
        return steps
    return (*steps[:-1], Rank(Measure(best.variable, best.measure, best.is_highest)))
