"""The numbers that `set` corrects in Tickle Tournament."""

from referee.core.decks import LARGEST
from referee.core.engine import SeatCounter
from referee.core.text import N_, _, labelled
from referee.games.tickle.deck.cards import Character
from referee.games.tickle.deck.laughter import COLORS, LaughColor, Laughter
from referee.games.tickle.engine.arena import Arena
from referee.games.tickle.engine.pieces import FAINTED, Piece

# The words of the counters' names, marked for translation. Corrections are told with them.
_PLAYER_WORDS = (N_("life"), N_("breath"), N_("laughter"), N_("tangled"), N_("hand"), N_("deck"))
_PIECE_WORDS = (N_("giggler"), N_("wounds"), N_("tickles"), N_("asleep"))
_TANGLED = (N_("no"), N_("yes"))
_ASLEEP = (N_("no"), N_("yes, until its next dawn"), N_("yes, and misses its next day"))


def counters_of(arena: Arena, seat: int) -> list[SeatCounter]:
    """The numbers of a player, and of their cards in play, that can be corrected."""
    player = arena.players[seat]
    if player.out:
        return []
    counters = [
        SeatCounter("life", player.life, -LARGEST, LARGEST),
        SeatCounter("breath", player.breath, -LARGEST, LARGEST),
        SeatCounter("laughter", player.laughter.total, 0, LARGEST),
        SeatCounter("tangled", int(player.tangled), 0, 1, meanings=_TANGLED),
    ]
    colors = arena.giggler(seat)[1].colors
    counters += (SeatCounter(f"{color}-laughter", player.laughter.colors.count(color), 0, 1000) for color in colors)
    if player.deck.real:  # The referee cannot be wrong about its own cards.
        counters += (
            SeatCounter("hand", len(player.hand), 0, 1000),
            SeatCounter("deck", player.deck.sizes[0], 0, LARGEST),
        )
    for name, (piece, mark) in _marks(arena, seat).items():
        counter = SeatCounter(name, getattr(piece, mark), 0, LARGEST, labelled(arena.label(piece), _(mark)))
        counters.append(counter._replace(most=FAINTED, meanings=_ASLEEP) if mark == "asleep" else counter)
    return counters


def set_counter(arena: Arena, seat: int, name: str, value: int) -> None:
    player = arena.players[seat]
    match name:
        case "life" | "breath":
            setattr(player, name, value)
        case "tangled":
            player.tangled = bool(value)
        case "laughter":
            extra = value - player.laughter.total
            player.laughter = player.laughter.plus(extra) if extra > 0 else player.laughter.after(Laughter(-extra))
        case "hand":
            player.hand = (None,) * value
        case "deck":
            player.deck.sizes[0] = value
        case _ if (color := name.removesuffix("-laughter")) in COLORS:
            colored = list(player.laughter.colored)
            colored[COLORS.index(LaughColor(color))] = value
            player.laughter = player.laughter._replace(colored=tuple(colored))
        case _:
            _mark(arena, *_marks(arena, seat)[name], value)


def _mark(arena: Arena, piece: Piece, mark: str, value: int) -> None:
    if mark == "wounds":
        arena.pieces[piece.id] = piece._replace(wounds=value)
    elif mark == "tickles":
        arena.pieces[piece.id] = piece._replace(tickles=value)
    else:
        if value:
            arena.faint(piece)
        arena.pieces[piece.id] = arena.pieces[piece.id]._replace(asleep=value)


def _marks(arena: Arena, seat: int) -> dict[str, tuple[Piece, str]]:
    """The piece and the mark for each counter such as giggler-tickles or yeti-2-wounds.

    `asleep` is the dawns until the piece wakes.
    """
    marks: dict[str, tuple[Piece, str]] = {}
    for piece in (arena.giggler(seat)[0], *arena.owned(seat, Character)):
        name, kinds = "giggler", ["tickles", "asleep"]
        if isinstance(piece.card, Character):
            number = arena.label(piece).number
            name = f"{piece.card.id}-{number}" if number else piece.card.id
            kinds.insert(0, "wounds")
        marks |= {f"{name}-{mark}": (piece, mark) for mark in kinds if mark == "asleep" or not piece.asleep}
    return marks
