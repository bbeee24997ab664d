"""Cards in play, as people name them: [OWNER/]CARD[#N]."""

import re
from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple, cast

from referee.core.decisions import Choice, Option, Picks, Tap
from referee.core.display import Tile
from referee.core.engine import Illegal, Refusal
from referee.core.names import Ambiguous, Invalid, Names, Words, card_id, player_names, seat_named
from referee.core.text import N_, _
from referee.games.tickle.deck.cards import TickleCard, all_card_names
from referee.games.tickle.display.scene import face_of, piece_key, piece_tile
from referee.games.tickle.engine.pieces import Piece
from referee.games.tickle.engine.state import TickleState
from referee.games.tickle.engine.view import PieceView

_TOKEN = re.compile(r"""/|#\s*[0-9]{1,4}|[^\s/#"“”]+""")


class TypedPiece(NamedTuple):
    """A card in play as it was typed, which may fit several copies."""

    owner: int | None
    card: TickleCard
    number: int | None


def cut_mention(words: Words, state: TickleState, owner: int | None = None) -> tuple[TypedPiece, Words, Words]:
    """The card in play that some words start with, its own words, and the rest. Raises UserError.

    The start of a name means a card in play, and one of `owner`'s if that is given.
    """
    in_play = {piece.card.id for piece in state.arena.pieces.values() if owner in (None, piece.owner)}
    names = all_card_names(state.deck).preferring(lambda card: card.id in in_play)
    tokens = rest = _TOKEN.findall(" ".join(words))
    seat = None
    slash = tokens.index("/") if "/" in tokens else 0
    if slash and player_names(state.setup.players).matches(tokens[:slash]):
        seat, rest = seat_named(tokens[:slash], state.setup.players), tokens[slash + 1 :]
    end = next((place for place, token in enumerate(rest) if token == "/" or token.startswith("#")), len(rest))
    if not end or rest[1:2] == ["/"]:
        raise Invalid(_("Name a card in play as CARD, as OWNER/CARD, or as OWNER/CARD#2."))
    name = names.cut(rest[:end])[0]
    rest = rest[len(name) :]
    number = None
    if rest and rest[0].startswith("#"):
        number, rest = int(rest[0][1:]), rest[1:]
    return TypedPiece(seat, names.one(name, card_id), number), tokens[: len(tokens) - len(rest)], rest


def find(mention: TypedPiece, state: TickleState, refusal: Callable[[int], Refusal | None], usual_owner: int) -> Piece:
    """The piece that a mention means: the oldest copy that is not refused. Raises Illegal or Ambiguous.

    If all are refused, the refusal is that of `usual_owner`'s copy, if they have one.
    """
    arena = state.arena
    copies = [
        piece
        for piece in arena.pieces.values()
        if piece.card is mention.card and mention.owner in (None, piece.owner)
        if mention.number in (None, arena.label(piece).number or 1)
    ]
    if not copies:
        name = mention.card if mention.number is None else f"{mention.card}#{mention.number}"
        message = N_("No {card} is in play.") if mention.owner is None else N_("{player} has no {card} in play.")
        raise Illegal(Refusal("T22", message, card=name, player=state.name(mention.owner or 0)))
    legal = [piece for piece in copies if refusal(piece.id) is None]
    if not legal and (refused := refusal(min(copies, key=lambda piece: piece.owner != usual_owner).id)):
        raise Illegal(refused)
    owners = dict.fromkeys(piece.owner for piece in legal)
    if len(owners) > 1:
        raise Ambiguous.among(str(mention.card), (f"{state.name(owner)}/{mention.card}" for owner in owners))
    return legal[0]


def piece_word(piece: Piece, state: TickleState) -> str:
    """How a card in play is typed, without its owner."""
    name = all_card_names(state.deck).spell(piece.card, piece.card.id)
    if "/" in name or "#" in name:
        name = piece.card.id
    number = state.arena.label(piece).number
    return f"{name}#{number}" if number else name


def tile_of(piece: Piece, state: TickleState) -> Tile:
    return piece_tile(PieceView.among(state.arena.pieces.values(), piece), state.arena.players[piece.owner].deck_list)


class PieceChoice(Choice[TickleState]):
    """A card in play, whose value is its piece's id."""

    @abstractmethod
    def refusal(self, state: TickleState, picks: Picks, piece: int) -> Refusal | None:
        """Why a piece cannot be the one meant."""

    def owner(self, state: TickleState, picks: Picks) -> int | None:
        """Whose card it must be, if that is known."""
        return cast(int, picks["seat"])

    def names(self, state: TickleState, picks: Picks) -> Names[Any]:
        return all_card_names(state.deck)

    def values(self, state: TickleState, picks: Picks) -> Sequence[int | None]:
        return [piece for piece in state.arena.pieces if not self.refusal(state, picks, piece)]

    def cut(self, words: Words, state: TickleState, picks: Picks, keyword: str) -> tuple[Words, Words | None]:
        if keyword:
            return super().cut(words, state, picks, keyword)
        _mention, own, rest = cut_mention(words, state, self.owner(state, picks))
        return own, rest or None

    def read(self, words: Words, state: TickleState, picks: Picks) -> int | None:
        owner = self.owner(state, picks)
        mention, _own, rest = cut_mention(words, state, owner)
        if rest:
            cut_mention(rest, state, owner)  # A word that names nothing is the likelier fault.
            raise Invalid(_("Name one card in play there."))
        return find(mention, state, partial(self.refusal, state, picks), picks["seat"] if owner is None else owner).id

    def describe(self, state: TickleState, picks: Picks, value: Any) -> Option:
        piece, label, stats = PieceView.among(state.arena.pieces.values(), state.arena.pieces[value])
        note = f"{stats.power}/{stats.toughness} · {stats.tickle}/{stats.tickle_toughness}" if stats else ""
        face = face_of(piece.card, state.arena.players[piece.owner].deck_list)
        return Option(piece_word(piece, state), Tap(piece_key(value), str(label), face=face, note=note))
