"""Reading the lines for dice, players, additions and the end. Each function has the words and a view."""

import re
from collections.abc import Callable
from itertools import groupby
from typing import TypeVar

from referee.core.names import Invalid, Names, Words, key_of, player_names, seat_named
from referee.core.text import N_, _, fold, with_translation
from referee.core.zones import TABLE, seat_owner, seats_of
from referee.games.other.decisions.card_lines import Acts
from referee.games.other.decisions.phrases import (
    Incomplete,
    whole_number,
)
from referee.games.other.decisions.score_lines import end_round, owner_named
from referee.games.other.engine import moves
from referee.games.other.engine.facts import OpenView, side_of
from referee.games.other.engine.naming import owner_names, typed_owner

T = TypeVar("T")
_DICE = re.compile(r"([0-9]{0,6})d([0-9]{1,6})([-+][0-9]{1,6})?")


def new(words: Words, view: OpenView) -> Acts:
    kinds = Names(_('"{name}" cannot be added.'), [(kind, kind) for kind in ("pile", "row", "counter")])
    if len(words) < 2:
        raise Incomplete
    kind, rest = kinds.one(words[:1]), list(words[1:])
    facing = moves.Facing.DOWN if kind == "pile" else moves.Facing.UP
    ending = re.search(r" (?:face[ -]?)?(up|down)$", fold(" ".join(rest)))
    if ending and kind != "counter":
        facing = moves.Facing(ending[1])
        del rest[-len(ending[0].split()) :]
    at = next((index for index in range(len(rest) - 2, 0, -1) if fold(rest[index]) == "for"), len(rest))
    name, whose = " ".join(rest[:at]), rest[at + 1 :]
    if kind == "counter":
        return [moves.AddCounter(name, _holder_named(whose), seat=view.viewer)]
    if not view.has_cards:
        raise Invalid(_("The referee holds no cards at this table, so it has no piles or rows."))
    owner = TABLE
    if whose:
        owner = moves.EACH_PLAYER if _is_each_player(whose) else owner_named(whose, view)
    return [moves.AddZone(name, kind, owner, facing.value, seat=view.viewer)]


def roll(words: Words, view: OpenView) -> Acts:
    found = _DICE.fullmatch("".join(words).lower() or "d6")
    if not found:
        raise Invalid(_("Say which dice the referee is to roll, as in: roll 3d6, roll d20 or roll 2d8+1."))
    return [moves.ThrowDice(int(found[1] or 1), int(found[2]), int(found[3] or 0), seat=view.viewer)]


def pass_turn(words: Words, view: OpenView) -> Acts:
    name = words[1:] if len(words) > 1 and fold(words[0]) == "to" else words
    if "to" in map(fold, name) and not player_names(view.setup.players).knows(name):
        raise Invalid(_("That passes the turn. To pass cards, type: give CARD... to NAME"))
    seat = view.next_after(view.turn) if key_of(*name) in ((), ("turn",)) else seat_named(name, view.setup.players)
    return [moves.PassTurn(seat, seat=view.viewer)]


def dealer(words: Words, view: OpenView) -> Acts:
    return [moves.SetDealer(_player(words, view), seat=view.viewer)]


def timer(words: Words, view: OpenView) -> Acts:
    if len(words) != 1:
        raise Incomplete
    return [moves.SetTimer(0 if fold(words[0]) == "off" else whole_number(words[0]), seat=view.viewer)]


def win(words: Words, view: OpenView) -> Acts:
    if not words:
        raise Incomplete
    names, teams = owner_names(view), view.tabletop.teams
    is_nobody = fold(" ".join(words)) in with_translation(N_("nobody")) and not names.knows(words)
    owners = [] if is_nobody else _each_named(words, names, lambda owner: typed_owner(owner, view))
    sides = {side_of(seat, teams) for owner in owners for seat in seats_of(owner, teams)}
    named = {seat for owner in owners for seat in seats_of(owner, teams) if owner == seat_owner(seat)}
    winners = {seat for side in sides for seat in seats_of(side, teams) if seat in named or seat in view.present}
    return [moves.NameWinners(tuple(sorted(winners)), seat=view.viewer)]


def end(words: Words, view: OpenView) -> Acts:
    match key_of(*words):
        case ("round",):
            return end_round([], view)
        case ("turn",):
            return pass_turn([], view)
        case () | ("game",):
            return [moves.EndByScore(seat=view.viewer)]
    raise Incomplete


def join(words: Words, view: OpenView) -> Acts:
    if not words:
        raise Incomplete
    return [moves.SitDown(" ".join(" ".join(words).split()), seat=view.viewer)]


def leave(words: Words, view: OpenView) -> Acts:
    return [moves.Leave(_player(words, view), seat=view.viewer)]


def team(words: Words, view: OpenView) -> Acts:
    players = view.setup.players
    seats = _each_named(words, player_names(players), players.__getitem__)
    return [moves.FormTeam(tuple(sorted(set(seats))), seat=view.viewer)]


def note(words: Words, view: OpenView) -> Acts:
    return [moves.WriteNote(" ".join(words), seat=view.viewer)]


def _player(words: Words, view: OpenView) -> int:
    """The player who is named, or else the one who speaks."""
    if words:
        return seat_named(words, view.setup.players)
    if view.viewer is None:
        raise Incomplete
    return view.viewer


def _holder_named(words: Words) -> str:
    if not words or _is_each_player(words):
        return moves.EACH_PLAYER
    holders = {"table": TABLE, "the table": TABLE, "cards": moves.EACH_CARD, "each card": moves.EACH_CARD}
    return Names(_('A counter cannot be for "{name}".'), [*holders.items(), ("each", moves.EACH_PLAYER)]).one(words)


def _is_each_player(words: Words) -> bool:
    return key_of(*words) in (("each",), ("each", "player"), ("everyone",), ("players",))


def _each_named(words: Words, names: Names[T], spelt: Callable[[T], str]) -> list[T]:
    """What some words name, one after another, with or without "and" between."""
    runs = groupby(words, lambda word: fold(word) in with_translation(N_("and")) and not names.knows([word]))
    return [thing for is_and, run in runs if not is_and for thing in names.each(list(run), spelt)]
