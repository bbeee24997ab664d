"""Cards in play, as people name them: [OWNER/]CARD[#N]."""

import re
from collections.abc import Callable
from typing import NamedTuple

from referee.core.engine import Illegal, Refusal
from referee.core.language import players, seat_named
from referee.core.names import Ambiguous, Invalid, Names, Words, card_id, card_names
from referee.core.words import N_, _
from referee.games.tickle.abilities import Target, When
from referee.games.tickle.cards import TickleCard
from referee.games.tickle.pieces import Piece
from referee.games.tickle.state import Tournament

_TOKEN = re.compile(r"""/|#\s*[0-9]{1,4}|[^\s/#"“”]+""")


class Mention(NamedTuple):
    owner: int | None
    card: TickleCard
    number: int | None


def names_of(game: Tournament, likely: Callable[[TickleCard], bool] | None = None) -> Names[TickleCard]:
    cards = (*game.deck.cards.values(), *game.deck.gigglers.values())
    return card_names(_('No card is called "{name}".'), cards, likely)


def mentions(words: Words, game: Tournament, owner: int | None = None) -> list[Mention]:
    """The start of a name means a card in play, and one of `owner`'s if that is given."""
    in_play = {piece.card.id for piece in game.arena.pieces.values() if owner in (None, piece.owner)}
    names, tokens, found = names_of(game, lambda card: card.id in in_play), _TOKEN.findall(" ".join(words)), []
    while tokens:
        seat, slash = None, tokens.index("/") if "/" in tokens else 0
        if slash and players(game).matches(tokens[:slash]):
            seat, tokens = seat_named(tokens[:slash], game), tokens[slash + 1 :]
        end = next((n for n, token in enumerate(tokens) if token == "/" or token.startswith("#")), len(tokens))
        if not end or tokens[1:2] == ["/"]:
            raise Invalid(_("Name a card in play as CARD, as OWNER/CARD, or as OWNER/CARD#2."))
        name = names.cut(tokens[:end])[0]
        tokens = tokens[len(name) :]
        number = int(tokens.pop(0)[1:]) if tokens and tokens[0].startswith("#") else None
        found.append(Mention(seat, names.one(name, card_id), number))
    return found


def one_mention(words: Words, game: Tournament, owner: int | None = None) -> Mention:
    if len(found := mentions(words, game, owner)) != 1:
        raise Invalid(_("Name one card in play there."))
    return found[0]


def find(mention: Mention, game: Tournament, refusal: Callable[[int], Refusal | None], usual_owner: int) -> Piece:
    """The oldest copy that is not refused. If all are, the refusal is that of `usual_owner`'s, if they have one."""
    arena = game.arena
    copies = [
        piece
        for piece in arena.pieces.values()
        if piece.card is mention.card and mention.owner in (None, piece.owner)
        if mention.number in (None, arena.label(piece).number or 1)
    ]
    if not copies:
        name = mention.card if mention.number is None else f"{mention.card}#{mention.number}"
        message = N_("No {card} is in play.") if mention.owner is None else N_("{player} has no {card} in play.")
        raise Illegal(Refusal("T22", message, card=name, player=game.setup.players[mention.owner or 0]))
    legal = [piece for piece in copies if refusal(piece.id) is None]
    if not legal and (refused := refusal(min(copies, key=lambda piece: piece.owner != usual_owner).id)):
        raise Illegal(refused)
    if len(owners := dict.fromkeys(piece.owner for piece in legal)) > 1:
        raise Ambiguous.among(str(mention.card), (f"{game.setup.players[owner]}/{mention.card}" for owner in owners))
    return legal[0]


def spelt(piece: Piece, game: Tournament, names: Names[TickleCard], with_owner: bool = False) -> str:
    name, number = names.spell(piece.card, piece.card.id), game.arena.label(piece).number
    name = piece.card.id if set(name) & set("/#") else name
    return f"{game.setup.players[piece.owner]}/" * with_owner + name + f"#{number}" * bool(number)


def aim_at(game: Tournament, names: Names[TickleCard], card: TickleCard, when: When, at: int | None) -> tuple[str, ...]:
    if at is None or (choice := card.abilities[when].choice) is None:
        return ()
    if choice.target is Target.OPPONENT:
        return (f"at {game.setup.players[at]}",)
    return (f"at {spelt(game.arena.pieces[at], game, names, with_owner=True)}",)
