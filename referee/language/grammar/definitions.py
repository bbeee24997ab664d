"""Sentences that give the designer's own words a meaning: "A card is playable if...", "The count is..."."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from referee.core.text import N_
from referee.core.zones import ZoneKind
from referee.language.grammar.conditions.facts import option_named
from referee.language.grammar.nouns.descriptions import Description, any_holds, tests_of
from referee.language.grammar.nouns.extremes import measure_of, measure_of_owned
from referee.language.grammar.phrasing import given, said, say
from referee.language.grammar.quantifiers import is_nowhere
from referee.language.grammar.scope import Mention, Scope, Unclear
from referee.language.parsing.chart import Phrase
from referee.language.parsing.words import key_of
from referee.language.tree.components import ZoneName
from referee.language.tree.expressions import (
    SUBJECT_SLOT,
    Cases,
    Definition,
    Expression,
    Lookup,
    Variable,
    all_hold,
)
from referee.language.tree.kinds import CARD, CARDS, PLAYER, TEAM, Kind, value_of
from referee.language.tree.steps import Measure, Way


class Use(Enum):
    """How a defined word stands in a sentence."""

    FEATURE = auto()  # "The count", "a card's value".
    NOUN = auto()  # "A run".
    ADJECTIVE = auto()  # "Playable".
    VERB = auto()  # "Fits", "has shot the moon".
    FACT = auto()  # "Hearts are broken".


class NewWord(NamedTuple):
    use: Use
    definition: Definition
    is_extension: bool = False  # It adds a case to an earlier one, with "also".


class TableColumns(NamedTuple):
    """Features whose values a table of the rules gives."""

    subject: Kind
    names: list[str]
    table: str


class UsualZone(NamedTuple):
    way: Way
    zone: ZoneName


class WorkingRow(NamedTuple):
    """The one row in which some cards' triggers and lasting changes work."""

    cards: Description
    row: ZoneName


class TieBreak(NamedTuple):
    measure: Measure
    slots: int


for _words, _kind in (("card", CARD), ("player", PLAYER), ("team", TEAM), ("group [of card]", CARDS)):
    say("any_one", f"(a|each|any|every) {_words}", lambda scope, kind=_kind: kind)
say("any_one", "(a|each|any|every) {COLUMN}", lambda scope, column: value_of(column))


def _defined(use: Use, scope: Scope, name: str, subject: Kind | None, read: Callable[[], Expression]) -> list[NewWord]:
    if subject:
        variable = Variable(subject, SUBJECT_SLOT, f"the {subject.noun}")
        scope.mentions += (Mention(variable, key_of(subject.noun)),)
        scope.subject, scope.focus = variable, variable if subject == PLAYER else None
    meaning = read()
    definition = Definition(name, subject, meaning, scope.slots, scope.says_you, scope.source)
    return [NewWord(use, definition, scope.says("also"))]


say("meaning", "({number}|{card}|{cards}|{groups}|{player}|{players}|{team}|{value})")
say(
    "case",
    "{meaning} [,] (if|when) {condition}",
    lambda scope, value, condition: _case(scope, value, condition),
    lazy=True,
)
say(
    "case",
    "[and] (otherwise|else) [,] {meaning}|{meaning} otherwise",
    lambda scope, *value: (None, _alone(scope, given(*value))),
    lazy=True,
)
say("cases", "{case}", lambda scope, case: [case])
say("cases", "{case} (,|;) [(and|or)] {cases}", lambda scope, case, more: [case, *more])
say("list_case", "{case} [(;|,)]")


def _alone(scope: Scope, phrase: Phrase) -> Expression:
    meaning: Expression = scope.closed(partial(scope.read, phrase))
    return meaning


def _case(scope: Scope, value: Phrase, condition: Phrase) -> tuple[Expression, Expression]:
    with scope.having(mentions=scope.mentions):
        return scope.read(condition), _alone(scope, value)


def _by_cases(scope: Scope, cases: list[tuple[Expression | None, Expression]]) -> Expression:
    *first, (last_condition, otherwise) = cases
    if last_condition or not first or not all(condition for condition, _value in first):
        raise Unclear(N_('the last case, and only that, must start with "otherwise".'))
    if other := next((value for _condition, value in first if value.kind != otherwise.kind), None):
        raise Unclear(N_("a {one} can never be a {other}."), one=other.kind.noun, other=otherwise.kind.noun)
    return Cases(otherwise.kind, tuple((condition, value) for condition, value in first if condition), otherwise)


say("defining", "{meaning}", _alone, lazy=True)
say("defining", "{cases}", _by_cases)
say("defining", ":", lambda scope: _by_cases(scope, scope.block().cases(scope)))


@said("definition", "{any_one} 's {NEW_NAME} is {defining}", lazy=True)
def _feature(scope: Scope, subject: Phrase, name: str, meaning: Phrase) -> list[NewWord]:
    return _defined(Use.FEATURE, scope, name, scope.read(subject), partial(scope.read, meaning))


say(
    "definition",
    "the {NEW_NAME} of {any_one} is {defining}",
    lambda scope, name, subject, meaning: _feature(scope, subject, name, meaning),
    lazy=True,
)


@said("definition", "your {NEW_NAME} is {defining}", lazy=True)
def _your_feature(scope: Scope, name: str, meaning: Phrase) -> list[NewWord]:
    scope.you = Variable(PLAYER, SUBJECT_SLOT, "the player")
    return _defined(Use.FEATURE, scope, name, PLAYER, partial(scope.read, meaning))


@said("definition", "[the] {NEW_NAME} is {defining}", lazy=True)
def _term(scope: Scope, name: str, meaning: Phrase) -> list[NewWord]:
    return _defined(Use.FEATURE, scope, name, None, partial(scope.read, meaning))


@said("definition", "(a|the) {NEW_NAME} is (a|any|the) {card_description}", lazy=True)
def _card_noun(scope: Scope, name: str, description: Phrase) -> list[NewWord]:
    def read() -> Expression:
        described: Description = scope.read(description)
        if scope.words_of()[0].key == "the" and not is_nowhere(described.things):
            raise Unclear
        assert scope.subject is not None
        return all_hold(*tests_of(described, scope.subject))

    return _defined(Use.NOUN, scope, name, CARD, read)


say("group_kinds", "(a|any) {group_description}", lambda scope, groups: [all_hold(*tests_of(groups, scope.subject))])
say(
    "group_kinds",
    "{group_kinds} (,|[,] or) (a|any) {group_description}",
    lambda scope, kinds, groups: [*kinds, all_hold(*tests_of(groups, scope.subject))],
)


@said("definition", "a {NEW_NAME} is {group_kinds}", lazy=True)
def _group_noun(scope: Scope, name: str, kinds: Phrase) -> list[NewWord]:
    (word,) = _defined(Use.NOUN, scope, name, CARDS, lambda: any_holds(scope.read(kinds)))
    is_a_set = " set of" in " ".join(each.key for each in scope.words_of(kinds)[:4])
    return [word._replace(definition=replace(word.definition, is_separate=is_a_set))]


@said("yes_or_no", "{any_one} is [also] {NEW_PHRASE} (if|when) {condition}", lazy=True)
def _adjective(scope: Scope, subject: Phrase, name: str, condition: Phrase) -> list[NewWord]:
    kind = scope.read(subject)
    article, _space, noun = name.partition(" ")
    if article.lower() in ("a", "an") and kind in (CARD, CARDS):  # As in "A card is a building if...".
        return _defined(Use.NOUN, scope, noun, kind, partial(scope.read, condition))
    return _defined(Use.ADJECTIVE, scope, name, kind, partial(scope.read, condition))


@said("yes_or_no", "a {card_type} [card] is {NEW_NAME} (if|when) {condition}", lazy=True)
def _adjective_of_a_type(scope: Scope, card_type: Phrase, name: str, condition: Phrase) -> list[NewWord]:
    def read() -> Expression:
        assert scope.subject is not None
        scope.mentions += (Mention(scope.subject, key_of(scope.typed(card_type))),)
        return all_hold(scope.read(card_type)(scope.subject), scope.read(condition))

    return _defined(Use.ADJECTIVE, scope, name, CARD, read)


@said("yes_or_no", "{any_one} [also] {NEW_PHRASE} (if|when) {condition}", lazy=True)
def _verb(scope: Scope, subject: Phrase, name: str, condition: Phrase) -> list[NewWord]:
    if {"is", "are"} & set(name.lower().split()):
        raise Unclear
    return _defined(Use.VERB, scope, name, scope.read(subject), partial(scope.read, condition))


@said("yes_or_no", "the {TABLE_ZONE} is [also] {NEW_PHRASE} (if|when) {condition}", lazy=True)
def _zone_adjective(scope: Scope, zone: ZoneName, name: str, condition: Phrase) -> list[NewWord]:
    return _defined(Use.ADJECTIVE, scope, name, CARDS, partial(scope.read, condition))


@said("yes_or_no", "[the] {NEW_NAME} is [also] {NEW_NAME} (if|when) {condition}", lazy=True)
def _fact(scope: Scope, thing: str, state: str, condition: Phrase) -> list[NewWord]:
    assert scope.phrase is not None
    verb = next(word for word in scope.words_of() if word.key == "is")
    name = f"{thing} {scope.text[verb.start : verb.end]} {state}"
    return _defined(Use.FACT, scope, name, None, partial(scope.read, condition))


@said("yes_or_no", "it is [also] {NEW_PHRASE} (if|when) {condition}", lazy=True)
def _time(scope: Scope, state: str, condition: Phrase) -> list[NewWord]:
    return _defined(Use.FACT, scope, f"it is {state}", None, partial(scope.read, condition))


say("definition", "{yes_or_no}")


@said("definition", "with {QUOTE} , {yes_or_no}")
def _only_with(scope: Scope, option: str, words: list[NewWord]) -> list[NewWord]:
    (word,) = words
    meaning = all_hold(option_named(scope, option), word.definition.meaning)
    return [word._replace(definition=Definition(**{**vars(word.definition), "meaning": meaning}))]


say("new_names", "{NEW_NAME}", lambda scope, name: [name])
say("new_names", "{NEW_NAME} (,|and|, and) {new_names}", lambda scope, name, more: [name, *more])
say(
    "definition",
    "{any_one} 's {new_names} is given (by|in) the table {QUOTE}",
    lambda scope, *parts: [TableColumns(*parts)],
)


def _usual(way: Way, scope: Scope, zone: Expression) -> list[UsualZone]:
    if not (isinstance(zone, Lookup) and isinstance(zone.component, ZoneName)):
        raise Unclear
    return [UsualZone(way, zone.component)]


say("usual_zone", "draw [card] from {zone}", partial(_usual, Way.DRAW))
say("usual_zone", "discard [card] (to|onto|into) {zone}", partial(_usual, Way.DISCARD))
say("usual_zone", "play [card] (to|onto|into) {zone}", partial(_usual, Way.PLAY))
say("usual_zones", "{usual_zone} [(,|and|, and) {usual_zones}]", lambda scope, zones, more: zones + (more or []))
say("definition", "(you|players) [always] {usual_zones}")


@said(
    "definition", "{card_noun} (work [only]|only work|(have|take) effect only) [while] [(it|they) is] (in|from) {row}"
)
@said("definition", "{card_description} work only (in|from) {row}")
def _works_only_in(scope: Scope, cards: Description, row: ZoneName) -> list[WorkingRow]:
    if row.shape is not ZoneKind.ROW or not is_nowhere(cards.things):
        raise Unclear
    return [WorkingRow(cards, row)]


say("row", "[(your|a|the|their|its owner 's|their owner 's|a player 's)] {PLAYER_ZONE}")
say("row", "[the] {TABLE_ZONE}")

_TIE = "(if ((there|it) is [still] a tie|players (tie|is tied)|[still] tied)|(in [(the event|case) of]|on) a tie) ,"


def _tie_break(kind: Kind, scope: Scope, extreme: Phrase) -> list[TieBreak]:
    measure = measure_of(scope, extreme, scope.new(kind))
    return [TieBreak(measure, scope.slots)]


@said("definition", f"{_TIE} the [tied] player that own the (most|fewest|least) {{card_description}} win", lazy=True)
def _tie_by_cards_owned(scope: Scope, cards: Phrase) -> list[TieBreak]:
    measure = measure_of_owned(scope, cards, scope.new(PLAYER))
    return [TieBreak(measure, scope.slots)]


for _side, _kind in (("player", PLAYER), ("team", TEAM)):
    _best = f"the [tied] {_side} (with|that have) {{{_side}_extreme}}"
    say("definition", f"{_TIE} {_best} win", partial(_tie_break, _kind), lazy=True)
    say("definition", f"[a] tie go to {_best}", partial(_tie_break, _kind), lazy=True)
    say("definition", f"(tie is broken by|break tie by) {{{_side}_extreme}}", partial(_tie_break, _kind), lazy=True)
say("definition", f"({_TIE} [the] [tied] player|tied player) share the (win|victory)", lambda scope: [])
