"""The shipped games as the start page and the workshop show them."""

from collections.abc import Sequence
from functools import lru_cache

from referee.cdl.shipped_games import ListedGame, built_in_games, written_games
from referee.cdl.writing import whole_text
from referee.core.decks import Deck
from referee.core.printing import Face, spread
from referee.core.text import current_language
from referee.games import game_of
from referee.web.card_pictures import PictureCache

_FANNED = 3


def shipped_games() -> list[ListedGame]:
    """The games in Python, then those of the library, then the decks that are for any game."""
    return _shipped_games(current_language())


@lru_cache(maxsize=4)
def _shipped_games(_language: str) -> list[ListedGame]:
    """They never change, so they are read once for each language."""
    built_in = built_in_games()
    for_any_game = sorted((game for game in built_in if not game.deck.game), key=lambda game: game.emblem is None)
    return [*(game for game in built_in if game.deck.game), *written_games(), *for_any_game]


def emblems(pictures: PictureCache, games: Sequence[ListedGame]) -> list[str]:
    """The address of a picture of one card for each shipped game, or nothing for one that has no cards."""

    def faces() -> dict[str, Face]:
        return {game.id: face for game in shipped_games() if (face := game.emblem)}

    picture_set = pictures.picture_set("shelf", faces)
    return [picture_set.address(game.id) if game.id in picture_set.ids else "" for game in games]


def fan(pictures: PictureCache, deck: Deck) -> list[str]:
    """The addresses of the pictures of a few of a deck's cards, to show fanned out."""

    def faces() -> dict[str, Face]:
        fronts = [design.front for design in game_of(deck).designs(deck) if design.count]
        return {str(index): face for index, face in enumerate(spread(fronts, _FANNED))}

    picture_set = pictures.picture_set((deck.origin.file, whole_text(deck)), faces)
    return list(map(picture_set.address, picture_set.ids))


def is_refereed(deck: Deck) -> bool:
    """Whether the referee runs a deck's game. Written rules are not read in full for this."""
    return bool(deck.game or game_of(deck).explain)
