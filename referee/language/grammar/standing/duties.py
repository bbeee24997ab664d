"""Duties and bans: "You must play a heart, if you can", "You cannot attack"."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from referee.core.text import N_
from referee.core.zones import ZoneKind
from referee.language.grammar.conditions.history import WAYS, done_this_turn, moment_of
from referee.language.grammar.nouns.descriptions import Description, any_holds, in_play, tests_of
from referee.language.grammar.nouns.features import Feature, counter_of
from referee.language.grammar.phrasing import given, said, say
from referee.language.grammar.scope import YOU, Scope, Unclear
from referee.language.grammar.standing.cues import COUNTER_NAME, Cue, fits_words, made_to
from referee.language.grammar.standing.triggers import new_happening
from referee.language.parsing.chart import Phrase
from referee.language.tree.components import Holder, Role, ZoneName
from referee.language.tree.expressions import (
    NOBODY,
    YES,
    Constant,
    Expression,
    Lookup,
    Variable,
    all_hold,
    amount,
    calculation,
    negated,
    number,
    truth,
)
from referee.language.tree.kinds import CARD, CARDS, PLAYER, PLAYERS, Kind
from referee.language.tree.operations import Op
from referee.language.tree.program import (
    Duty,
    Happening,
    Moment,
    Standing,
    Trigger,
    action_moment,
    becoming_moment,
    target_name,
)
from referee.language.tree.steps import Choose, Command, Count, Order, Way
from referee.language.tree.walking import found_in, substituted


def _bound_player(scope: Scope, phrase: Phrase) -> tuple[Variable, Expression]:
    """A variable for whoever acts, and the condition that a rule's subject is that player."""
    player = scope.new(PLAYER, "the player acting") if scope.this or scope.is_timed else YOU
    with scope.having(mentions=scope.mentions):
        condition = fits_words(scope, player, phrase)
    return player, YES if condition == truth(Op.EQUAL, player, player) else condition


@said(
    "duty",
    "{holders} (must|may only|can only|can not|may not|must not) {ACTION} [[with] {answer}] [each turn] "
    "[[,] if ((you|they) can|able|possible)]",
    lazy=True,
)
def _duty(scope: Scope, who: Phrase, action: str, answer: Phrase | None) -> Standing:
    if _is_any_such_move(scope, action):
        raise Unclear
    keys = [word.key for word in scope.words_of(answer)] if answer else []
    if keys[:2] == ["more", "than"] and (scope.is_timed or scope.says("turn")):  # That is a count for the turn.
        raise Unclear
    if scope.says("only") and scope.says("turn"):
        raise Unclear
    player, condition = _bound_player(scope, who)
    is_ban = scope.says("not", "only")
    if answer is None:
        if scope.says("only"):
            raise Unclear
        if scope.this and not (is_ban or scope.is_timed or scope.says("turn")):
            message = N_('say how often. Add "each turn" or "this turn", or for once write "Take the {name} action."')
            raise Unclear(message, name=action.capitalize())
        return Duty(scope.source, 0, action, player, condition, is_ban=is_ban)
    with scope.having(named_actor=player, focus=player):
        variable, test = scope.read(answer)
    name = action if scope.says("with") else target_name(action, variable.kind)
    duty = Duty(
        scope.source, 0, name, player, condition, variable, negated(test) if scope.says("not") else test, is_ban
    )
    return _from_its_own_place(scope, duty, action, test)


def _from_its_own_place(scope: Scope, duty: Duty, action: str, fits: Expression) -> Duty:
    """A duty about choosing "this card" works where the action finds it, which may be a hand."""
    if scope.this is None or duty.answer is None or fits != truth(Op.EQUAL, duty.answer, scope.this):
        return duty
    options = [option for option, _you in scope.program.actions.get(action, {}).values()]
    choice = next(found_in(tuple(options), Choose), None)
    zones = (each.component for each in found_in(choice.things if choice else (), Lookup))
    zone = next((each for each in zones if isinstance(each, ZoneName)), None)
    return (
        duty
        if zone is None or (zone.shape is ZoneKind.ROW and zone.holder is not Holder.TABLE)
        else replace(duty, place=zone)
    )


@said(
    "duty",
    "{holders} ((can|may) not {ACTION} more than|(can|may) only {ACTION}) {NUMBER} {card_noun} [(each|per|a) turn]",
    lazy=True,
)
def _at_most_so_many(scope: Scope, who: Phrase, *parts: Any) -> Standing:
    """The count is of this turn, which a rule that is not for a time must say."""
    *actions, most, noun = parts
    if not (scope.is_timed or scope.says("turn")):
        raise Unclear
    action, cards = given(*actions), scope.read(noun)
    player, condition = _bound_player(scope, who)
    so_far = amount(Op.COUNT, cards.within(done_this_turn(action_moment(action), player)).listed(scope))
    binds, card = all_hold(condition, truth(Op.AT_LEAST, so_far, number(most))), scope.new(CARD)
    is_another = negated(all_hold(*tests_of(cards, card)))
    return Duty(scope.source, 0, target_name(action, CARD), player, binds, card, is_another, is_ban=True)


def one_answer(kind: Kind, scope: Scope, phrase: Phrase) -> tuple[Variable, Expression]:
    variable = scope.new(kind)
    return variable, fits_words(scope, variable, phrase)


say("answer", "{card}", partial(one_answer, CARD), lazy=True)
say("answer", "{player}", partial(one_answer, PLAYER), lazy=True)


@said("answer", "{card_description}")
def _any_such(scope: Scope, cards: Description) -> tuple[Variable, Expression]:
    if not (cards.is_plural or cards.tests):  # Not every noun has a plural.
        raise Unclear
    return cards.variable, all_hold(*tests_of(cards, cards.variable))


@said("answer", "{counted} card")
def _so_many_cards(scope: Scope, bound: Callable[[Expression], Expression]) -> tuple[Variable, Expression]:
    cards = scope.new(CARDS)
    return cards, bound(amount(Op.COUNT, cards))


say("protected", "{affected}")
say("protected", "{holders}", partial(one_answer, PLAYER), lazy=True)


@said("duty", "{protected} can not be ({ACTION_DONE}|chosen|targeted) [by {holders} ['s card]]", lazy=True)
def _never_chosen(scope: Scope, protected: Phrase, action: str | None, by: Phrase | None) -> Standing:
    """With no action named, it is said of any choice. A player is then safe only from their opponents."""
    if action in WAYS and action != Way.PLAY:
        raise Unclear
    thing, fits = scope.read(protected)
    player = scope.new(PLAYER, "the player acting")
    with scope.having(mentions=scope.mentions):
        binds = fits_words(scope, player, by)
    if action is None and by is None and thing.kind == CARD:
        raise Unclear(N_('say by whom. Add "by opponents", or "by anyone".'))
    if action is None and by is None:
        binds = truth(Op.AMONG, player, calculation(PLAYERS, Op.OPPONENTS, thing))
        fits, binds = all_hold(fits, binds), YES
    duty = Duty(scope.source, 0, target_name(action or "", thing.kind), player, binds, thing, negated(fits), True)
    return _from_its_own_place(scope, duty, action or "", fits)


@said("duty", "{affected} can not {ACTION} [[(on|in|during)] the turn [that] (it|they) (is|was) played]")
def _never_acts(scope: Scope, affected: tuple[Variable, Expression], action: str) -> Standing:
    """As in "Sideways Ships cannot attack", where the action starts by choosing one."""
    card, fits = affected
    if scope.says("turn"):
        fits = all_hold(fits, truth(Op.AMONG, card, done_this_turn(moment_of(scope, Way.PLAY), NOBODY)))
    return Duty(scope.source, 0, action, scope.new(PLAYER, "the player acting"), YES, card, negated(fits), is_ban=True)


say("actions", "{ACTION} [,] (or|nor) {ACTION}", lambda scope, *both: list(both))
say("actions", "{ACTION} , {actions}", lambda scope, action, more: [action, *more])


@said("lasting", "{affected} can not {actions}")
def _never_does_any(scope: Scope, affected: tuple[Variable, Expression], actions: list[str]) -> list[Standing]:
    return [_never_acts(scope, affected, action) for action in actions]


@said("lasting", "{holders} (can|may) not {actions}", lazy=True)
def _may_do_none(scope: Scope, who: Phrase, actions: Phrase) -> list[Standing]:
    return [_duty(scope, who, action, None) for action in scope.read(actions)]


# What is no action is banned by a trigger that cancels it.


def _cancelling(scope: Scope, cue: Cue, happening: Happening) -> Trigger:
    steps = (Command(Order.CANCEL),)
    return Trigger(
        scope.source,
        0,
        cue.moment,
        happening,
        cue.condition,
        steps,
        is_before=True,
        is_about_itself=cue.is_about_itself,
        other_moments=cue.other_moments,
    )


@said("bans", "{holders} can not {cue_verb}", lazy=True)
def _cannot(scope: Scope, who: Phrase, verb: Phrase) -> list[Standing]:
    """On a card, "cannot draw" is said of every draw. In a rule it is said of the action, if there is one."""
    name = scope.words_of(verb)[0].key
    is_action = bool(scope.lexicon.meanings("ACTION", name))
    if is_action and not _is_any_such_move(scope, name):
        raise Unclear
    happening = new_happening(scope)
    with scope.having(happening=happening, mentions=scope.mentions, results=scope.results.copy()):
        is_anyone = not (scope.this or scope.is_timed) and scope.typed(who).lower() == "you"
        fits = YES if is_anyone else fits_words(scope, happening.player, who)
        with scope.having(you=happening.player if is_anyone else scope.you):
            cue: Cue = scope.read(verb)
    return [_cancelling(scope, cue._replace(condition=all_hold(fits, cue.condition)), happening)]


def _is_any_such_move(scope: Scope, action: str) -> bool:
    return scope.this is not None and action in (Way.DRAW, Way.DISCARD)


@said("bans", "{holders} can not (make|force) {player} [to] {cue_verb}", lazy=True)
def _cannot_make(scope: Scope, who: Phrase, victim: Phrase, verb: Phrase) -> list[Standing]:
    happening = new_happening(scope)
    with scope.having(happening=happening, mentions=scope.mentions, results=scope.results.copy()):
        return [_cancelling(scope, made_to(scope, who, victim, verb), happening)]


@said("bans", "{holders} can not (make|force) {player} [to] {cue_verb} or {cue_verb}", lazy=True)
def _cannot_make_either(scope: Scope, who: Phrase, victim: Phrase, *verbs: Phrase) -> list[Standing]:
    if len(scope.words_of(verbs[0])) == 1:  # That is read as one cue.
        raise Unclear
    return [ban for verb in verbs for ban in _cannot_make(scope, who, victim, verb)]


@said("bans", "(nobody|no 1|no player) can {cue_verb}", "{banned_cue}", lazy=True)
def _nobody_can(scope: Scope, verb: Phrase) -> list[Standing]:
    if scope.lexicon.meanings("ACTION", scope.words_of(verb)[0].key):
        raise Unclear
    happening = new_happening(scope)
    with scope.having(happening=happening, mentions=scope.mentions, results=scope.results.copy()):
        return [_cancelling(scope, scope.read(verb), happening)]


say("counters", "{COUNTER} [(,|or|and) {counters}]", lambda scope, name, more: [name, *(more or ())])


@said("bans", "{player_s} {counters} can not be (stolen|taken)", lazy=True)
def _counters_are_safe(scope: Scope, whose: Phrase, names: Phrase, thief: Phrase | None = None) -> list[Standing]:
    happening = new_happening(scope)
    is_one = any_holds([truth(Op.EQUAL, happening.counter, Constant(COUNTER_NAME, name)) for name in scope.read(names)])
    with scope.having(mentions=scope.mentions):
        who = fits_words(scope, happening.player, thief), fits_words(scope, happening.other, whose)
    return [_cancelling(scope, Cue(Moment.STEAL, all_hold(is_one, *who)), happening)]


say(
    "bans",
    "{holders} can not (steal|take) {player_s} {counters}",
    lambda scope, thief, whose, names: _counters_are_safe(scope, whose, names, thief),
    lazy=True,
)


_HARMS = {"steal": "stolen", "destroy": "destroyed"}
_BANNED = {
    "stolen": (Moment.STOLEN,),
    "discarded": (Way.DISCARD,),
    "trashed": (Way.TRASH,),
    "destroyed": (Way.DISCARD, Way.TRASH),
}
say("banned", "(stolen|discarded|trashed|destroyed)", lambda scope: [scope.words_of()[0].key])
say(
    "banned",
    "{banned} (,|[,] or) (stolen|discarded|trashed|destroyed)",
    lambda scope, verbs: [*verbs, scope.words_of()[-1].key],
)


@said("bans", "{affected} can not be {banned} [by {holders}]", lazy=True)
def _safe_from(scope: Scope, affected: Phrase, verbs: Phrase, by: Phrase | None) -> list[Standing]:
    card, fits = scope.read(affected)
    happening = new_happening(scope)
    is_about_itself = not scope.is_timed and fits == truth(Op.EQUAL, card, scope.this or card)
    with scope.having(mentions=scope.mentions):
        condition = all_hold(fits_words(scope, happening.player, by), substituted(fits, card, happening.card))
    is_in_play = truth(Op.AMONG, happening.card, in_play(scope))
    return [
        _cancelling(
            scope,
            Cue(
                moment,
                all_hold(condition, is_in_play if verb == "destroyed" else YES),
                is_about_itself and verb != "stolen",
            ),
            happening,
        )
        for verb in scope.read(verbs)
        for moment in _BANNED[verb]
    ]


@said("lasting", "{affected} can not be ({ACTION_DONE} or {banned}|{banned} or {ACTION_DONE})", lazy=True)
def _neither_chosen_nor_harmed(scope: Scope, affected: Phrase, *parts: Any) -> list[Standing]:
    action, verbs = given(parts[0], parts[3]), given(parts[1], parts[2])
    if action in (*WAYS, "steal", "destroy"):
        raise Unclear
    return [_never_chosen(scope, affected, action, None), *_safe_from(scope, affected, verbs, None)]


@said("bans", "{holders} can not (be|become) {PLAYER_ADJECTIVE}", lazy=True)
@said("bans", "{affected} can not (be|become) {CARD_ADJECTIVE}", lazy=True)
def _never_becomes(scope: Scope, who: Phrase, flag: Feature) -> list[Standing]:
    if not isinstance(flag, Role):
        raise Unclear
    happening = new_happening(scope)
    with scope.having(mentions=scope.mentions):
        if flag.holder is Holder.CARD:
            card, fits = scope.read(who)
            condition = substituted(fits, card, happening.card)
        else:
            condition = fits_words(scope, happening.player, who)
    return [_cancelling(scope, Cue(becoming_moment(flag.name), condition), happening)]


@said("bans", "{affected} can not (gain|take|get) {COUNTER}")
def _never_gains(scope: Scope, affected: tuple[Variable, Expression], name: str) -> list[Standing]:
    (card, fits), happening = affected, new_happening(scope)
    counter_of(scope, name, card)  # Raises Unclear if it is only a player's.
    is_that_counter = truth(Op.EQUAL, happening.counter, Constant(COUNTER_NAME, name))
    condition = all_hold(is_that_counter, substituted(fits, card, happening.card))
    return [_cancelling(scope, Cue(Count.GAIN, condition), happening)]


say("harms", "(steal|destroy) [or (steal|destroy)]", lambda scope: [_HARMS[word.key] for word in scope.words_of()[::2]])


@said("bans", "{holders} can not {harms} {affected}", lazy=True)
def _cannot_harm(scope: Scope, who: Phrase, verbs: Phrase, affected: Phrase) -> list[Standing]:
    if scope.read(verbs) == ["stolen"]:  # That alone is read as a cue.
        raise Unclear
    return _safe_from(scope, affected, verbs, who)


say("lasting", "{bans}")
