"""Carrying out tricks and abilities (T20 to T22)."""

from collections.abc import Iterable, Sequence

from referee.games.tickle import events
from referee.games.tickle.abilities import CHOSEN, PLAYERS, Ability, Action, Deed, Target, When
from referee.games.tickle.arena import Arena, includes
from referee.games.tickle.cards import Character, Instrument, StateCard, TickleCard
from referee.games.tickle.pieces import Piece

KINDS: dict[Target, type[TickleCard]] = {
    Target.CHARACTER: Character,
    Target.STATE: StateCard,
    Target.INSTRUMENT: Instrument,
}


def choices(arena: Arena, ability: Ability | None, seat: int) -> list[int]:
    """The seats or the pieces that can be chosen."""
    if ability is None or (first := ability.choice) is None:
        return []
    if first.target is Target.OPPONENT:
        return arena.opponents(seat)
    return [p.id for p in arena.pieces.values() if isinstance(p.card, KINDS[first.target]) and _affects(first, p)]


def perform(arena: Arena, ability: Ability, seat: int, source: int | None = None, at: int | None = None) -> None:
    for action in ability.actions:
        if arena.over or arena.players[seat].out:
            return
        if action.target in PLAYERS:
            _on_players(arena, action, seat, at)
        else:
            _on_pieces(arena, action, seat, source, at)


def trigger(arena: Arena, when: When, pieces: Iterable[Piece]) -> None:
    """Fire these pieces' abilities in turn, each if it is still in play and awake."""
    for piece in pieces:
        now = arena.pieces.get(piece.id)
        if now and not now.asleep and not arena.over and (ability := now.card.abilities.get(when)):
            arena.log(events.Triggered, "T20", arena.label(now), when)
            perform(arena, ability, now.owner, now.id)


def draw(arena: Arena, seats: Sequence[int], count: int, rule: str) -> None:
    decked = [seat for seat in seats if not arena.draw(seat, count)]
    for seat in seats:
        if seat not in decked:
            arena.log(events.Drew, rule, seat, count)
    arena.check(*decked)


def _affects(action: Action, piece: Piece) -> bool:
    if action.deed is Deed.READY:
        return piece.used
    return bool(piece.asleep) == (action.deed is Deed.WAKE)


def _on_players(arena: Arena, action: Action, seat: int, at: int | None) -> None:
    aimed = [seat] if action.target is Target.YOU else arena.opponents(seat)
    seats = [
        other
        for other in aimed
        if (action.target is not Target.OPPONENT or other == at)
        and (arena.players[other].tangled or not action.if_tangled)
    ]
    if not seats:
        arena.log(events.Missed, "T21", action.if_tangled)
    if action.deed is Deed.DRAW:
        draw(arena, seats, action.value, "T21")
        return
    for other in seats:
        player, value = arena.players[other], action.value
        match action.deed:
            case Deed.WOUND:
                arena.wound_player(other, value)
            case Deed.TICKLE:
                arena.take_breath(other, value)
            case Deed.HEAL:
                player.life += value
                arena.log(events.Gained, "T21", other, action.deed, value, player.life)
            case Deed.BREATHE:
                player.breath += value
                arena.log(events.Gained, "T21", other, action.deed, value, player.breath)
            case Deed.LAUGH:
                player.laughter = player.laughter.plus(value)
                arena.log(events.Gained, "T21", other, action.deed, value, player.laughter.total)
    arena.check()


def _on_pieces(arena: Arena, action: Action, seat: int, source: int | None, at: int | None) -> None:
    pieces = [
        piece
        for piece in arena.pieces.values()
        if (piece.id == at if action.target in CHOSEN else includes(action.target, source, seat, piece))
        and _affects(action, piece)
    ]
    labels = tuple(map(arena.label, pieces))
    if not pieces:
        arena.log(events.Missed, "T21", if_tangled=False)
    elif action.deed is Deed.BOOST:
        arena.log(events.Boosted, "T21", labels, action.boost)
    for piece, label in zip(pieces, labels, strict=True):
        match action.deed:
            case Deed.WOUND | Deed.TICKLE:
                arena.mark(piece.id, action.deed, action.value)
                continue
            case Deed.BOOST:
                arena.pieces[piece.id] = piece._replace(boost=piece.boost.plus(action.boost))
                continue
            case Deed.FAINT:
                arena.faint(piece)
            case Deed.DESTROY:
                arena.discard(piece)
            case _:
                arena.pieces[piece.id] = piece._replace(asleep=0, used=False)
        arena.log(events.Turned, "T21", label, action.deed)
    arena.check()
