"""The sentences of Components, which name what a game is played with."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from referee.core import limits
from referee.core.text import N_, fold
from referee.core.zones import SeenBy, ZoneKind
from referee.language.grammar.phrasing import said, say
from referee.language.grammar.scope import Scope, Unclear
from referee.language.parsing.words import key_of
from referee.language.tree.components import Component, CounterName, Holder, Role, Setting, ZoneName
from referee.language.tree.expressions import Constant
from referee.language.tree.kinds import CARD, CARDS, PLAYER, TEAM, TRUTH, value_of

Maker = Callable[[str, Holder], Component]  # Makes a component of some sort, given its name and its holder.


class Seats(NamedTuple):
    players: range
    teams: int


class ValueOrder(NamedTuple):
    column: str
    values: tuple[str, ...]


class CounterRange(NamedTuple):
    """Changes to some fields of every counter with a name."""

    name: str
    changes: dict[str, int | None]


class StandardDeck(NamedTuple):
    """The game uses the 52 playing cards."""


@said(
    "component",
    "[(this|the) game is|it is] for {NUMBER} [(to|-|or) {NUMBER}] player [[,] in {NUMBER} team [of {NUMBER}]]",
)
@said("component", "{NUMBER} [(to|-|or) {NUMBER}] player [[,] in {NUMBER} team [of {NUMBER}]]")
def _seats(scope: Scope, fewest: int, most: int | None, teams: int | None, _size: int | None) -> list[Seats]:
    most = most or fewest
    if not 1 <= fewest <= most <= limits.SEATS.most:
        raise Unclear(N_("a game is for 1 to {most} players, with the smaller number first."), most=limits.SEATS.most)
    if teams is not None and not 2 <= teams <= fewest:
        raise Unclear(N_("there must be at least 2 teams, and no more teams than players."))
    return [Seats(range(fewest, most + 1), teams or 0)]


say("component", "(partner|teammate) sit (opposite|across from) each other", lambda scope: [])
say(
    "component",
    "[(it|this game|the game)] (use|is played with) a standard (deck|pack) [of 52 card]",
    lambda scope: [StandardDeck()],
)

say("values", "{VALUE}", lambda scope, value: [value])
say("values", "{VALUE} (,|and|, and|, then) {values}", lambda scope, value, more: [value, *more])


@said(
    "component",
    "[the] {COLUMN} (go|run|rank) from (low to high|high to low|lowest to highest|highest to lowest) : {values}",
)
def _order(scope: Scope, column: str, values: list[Constant]) -> list[ValueOrder]:
    names = [str(value.value) for value in values]
    if any(value.kind.column != column for value in values):
        raise Unclear
    if len(set(names)) < len(names):
        raise Unclear(N_("a value is listed twice. List each once."))
    keys = [word.key for word in scope.words_of()]
    is_falling = keys[keys.index("from") + 1].startswith("high")
    return [ValueOrder(column, tuple(reversed(names) if is_falling else names))]


# What a name can be


def _zone(shape: ZoneKind, seen_by: SeenBy) -> Maker:
    return lambda name, holder: ZoneName(
        name, holder, shape, SeenBy.NOBODY if holder is Holder.TABLE and seen_by is SeenBy.OWNER else seen_by
    )


@said(
    "sort",
    "face (up|down) (pile|stack|deck|row|row of group) [that ([only] its owner|they) (see|may look at|can see)]",
)
def _pile_or_row(scope: Scope) -> Maker:
    shape = ZoneKind.ROW if scope.says("row") else ZoneKind.PILE
    if scope.says("up"):
        return _zone(shape, SeenBy.EVERYONE)
    return _zone(shape, SeenBy.OWNER if scope.says("that") else SeenBy.NOBODY)


@said("sort", "(pile|row|stack)")
def _which_way_up(scope: Scope) -> Maker:
    raise Unclear(
        N_('say which way up its cards lie: "a face-up {words}" or "a face-down {words}".'), words=scope.typed()
    )


say(
    "sort",
    "[(face up|open)] hand",
    lambda scope: _zone(ZoneKind.HAND, SeenBy.EVERYONE if scope.says("up", "open") else SeenBy.OWNER),
)
say("sort", "(counter|number|track)", lambda scope: CounterName)
for _words, _kind in (("player", PLAYER), ("card", CARD), ("team", TEAM), ("group of card", CARDS)):
    say("sort", _words, lambda scope, kind=_kind: partial(Role, kind=kind))
say("sort", "{COLUMN}", lambda scope, column: partial(Role, kind=value_of(column)))

say("whole", "[(-|minus)] {NUMBER}", lambda scope, value: -value if scope.says("-", "minus") else value)
say("limit", "(start|starting|begin) at {whole}", lambda scope, start: {"start": start})
say("limit", "((can|may) (go below 0|be negative))", lambda scope: {"least": None})
say(
    "limit",
    "(never go (above|over)|can not go (above|over)|go up to|up to|is at most|with a maximum of) {whole}",
    lambda scope, most: {"most": most},
)
say("limit", "(never go below|can not go below|go down to|down to) {whole}", lambda scope, least: {"least": least})
say("limit", "[go] from {whole} to {whole}", lambda scope, least, most: {"least": least, "most": most, "start": least})
say("limits", "{limit} [(,|and|, and) {limits}]", lambda scope, one, more: one | (more or {}))
say(
    "component",
    "[(the|your|each player 's)] {NEW_NAME} {limits}",
    lambda scope, name, changes: [CounterRange(name, changes)],
)
say(
    "component",
    "each (player|team) start with {NUMBER} {NEW_NAME}",
    lambda scope, start, name: [CounterRange(name, {"start": start})],
)

say("names", "[the] {NEW_NAME}", lambda scope, name: [name])
say("names", "[the] {NEW_NAME} (,|and|, and) {names}", lambda scope, name, more: [name, *more])


def _made(
    scope: Scope, make: Maker, names: list[str], holder: Holder, limit: dict[str, int | None] | None
) -> list[Component]:
    components = [replace(make(fold(name), holder), source=scope.source) for name in names]
    if holder is Holder.CARD and any(isinstance(each, ZoneName) for each in components):
        raise Unclear(N_("a card cannot hold a pile, a row or a hand."))
    if limit and not all(isinstance(each, CounterName) for each in components):
        raise Unclear
    return [replace(each, **limit or {}) for each in components]  # type: ignore[arg-type]


_LIMITS = "[[,] [that] {limits}]"
say(
    "component",
    f"{{names}} is [a] {{sort}} {_LIMITS}",
    lambda scope, names, make, limit: _made(scope, make, names, Holder.TABLE, limit),
)
say("had", f"[a] {{sort}} (called|named) {{names}} {_LIMITS}", lambda scope, make, names, limit: [(make, names, limit)])
say(
    "had",
    "[a] face down (pile|row) (called|named) {names} [,] that [only] (its owner|they) (see|(may|can) (look at|see))",
    lambda scope, names: [(_zone(ZoneKind.ROW if scope.says("row") else ZoneKind.PILE, SeenBy.OWNER), names, None)],
)
say("had", "a (hand|hand of card)", lambda scope: [(_zone(ZoneKind.HAND, SeenBy.OWNER), ["hand"], None)])
say("had", "a (face up|open) hand", lambda scope: [(_zone(ZoneKind.HAND, SeenBy.EVERYONE), ["hand"], None)])
say(
    "had",
    "a (deck|draw pile)",
    lambda scope: [(_zone(ZoneKind.PILE, SeenBy.NOBODY), [scope.typed().split(maxsplit=1)[1]], None)],
)
say("had", "a discard [pile]", lambda scope: [(_zone(ZoneKind.PILE, SeenBy.EVERYONE), ["discard"], None)])


@said("had", "{NUMBER} {NEW_NAME}")
def _so_much(scope: Scope, start: int, name: str) -> list[tuple[Maker, list[str], dict[str, int | None]]]:
    """As in "Each player has 20 health"."""
    if {"card", "die", "pile", "row", "hand", "deck", "round", "player", "team", "turn"} & set(key_of(name)):
        raise Unclear
    return [(CounterName, [name], {"start": start})]


say("all_had", "{had} [(,|and|, and) {all_had}]", lambda scope, one, more: one + (more or []))
say("holder", "((each|every|a) player|players|you)", lambda scope: Holder.PLAYER)
say("holder", "(each|every|a) team", lambda scope: Holder.TEAM)
say("holder", "((each|every|a) card|cards|[(each|every|a)] {VALUE} [card])", lambda scope, _type: Holder.CARD)
say("holder", "(the table|the game)", lambda scope: Holder.TABLE)


@said("component", "{holder} (have|can have|can hold) {all_had}")
def _has(
    scope: Scope, holder: Holder, had: list[tuple[Maker, list[str], dict[str, int | None] | None]]
) -> list[Component]:
    return [each for make, names, limit in had for each in _made(scope, make, names, holder, limit)]


@said("component", "the {NEW_NAME} have {all_had}")
def _thing_has(
    scope: Scope, thing: str, had: list[tuple[Maker, list[str], dict[str, int | None] | None]]
) -> list[Component]:
    """What "the village" has is the table's, and is called "village health"."""
    if fold(thing) in ("table", "game") or any(make is not CounterName for make, _names, _limit in had):
        raise Unclear
    return _has(
        scope, Holder.TABLE, [(make, [f"{thing} {name}" for name in names], limit) for make, names, limit in had]
    )


say("component", "there is {all_had}", lambda scope, had: _has(scope, Holder.TABLE, had))
say("states", "{NEW_NAME} [(,|or|, or|and) {states}]", lambda scope, name, more: [name, *(more or [])])


@said("component", "{holder} (can|may) be {states}")
def _can_be(scope: Scope, holder: Holder, states: list[str]) -> list[Component]:
    names = [f"game is {state}" for state in states] if holder is Holder.TABLE else states
    return _made(scope, partial(Role, kind=TRUTH), names, holder, None)


@said("component", "[the] {NEW_NAME} (can|may) be {NEW_NAME}")
def _table_can_be(scope: Scope, thing: str, state: str) -> list[Component]:
    verb = "are" if key_of(thing)[-1] != fold(thing).split()[-1] else "is"
    return _made(scope, partial(Role, kind=TRUTH), [f"{thing} {verb} {state}"], Holder.TABLE, None)


say(
    "component",
    "[the] {NEW_NAME} is {whole}",
    lambda scope, name, usual: [Setting(fold(name), usual=usual, source=scope.source)],
)
say(
    "component",
    "the option {QUOTE} is (on|off)",
    lambda scope, name: [Setting(fold(name), usual=scope.says("on"), source=scope.source)],
)
