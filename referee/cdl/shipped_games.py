"""What a list or a cover says of a game, and the games that come with the program. No rules are read in full for it."""

import tomllib
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

from referee.cdl.loader import load_deck
from referee.core import limits
from referee.core.decks import Deck
from referee.core.errors import UserError
from referee.core.printing import Face
from referee.core.text import current_language
from referee.files import DECKS, library_games, shipped_decks
from referee.games import game_of, rules_of

if TYPE_CHECKING:
    from referee.core.manual import Blurb

_SHELF = DECKS / "shelf.toml"


class ListedGame(NamedTuple):
    """A game in a list."""

    id: str  # What loads it.
    deck: Deck
    blurb: "Blurb"
    about: str  # One line.

    @property
    def emblem(self) -> Face | None:
        """A card that stands for the game: the middle one of those that its rules show, or else of the deck."""
        game = game_of(self.deck)
        designs = [design for design in game.designs(self.deck) if design.count]
        fronts = {design.card.id: design.front for design in designs if design.card}
        pictured = game.own_book(self.deck).pictured_cards if game.own_book else []
        faces = [fronts[card.id] for card in pictured if card.id in fronts] or [design.front for design in designs]
        return faces[len(faces) // 2] if faces else None


def seats_of(deck: Deck) -> range:
    """How many may play a deck. Of written rules only Components is read, so their faults make no difference."""
    game = game_of(deck)
    stated = game.own_book(deck).seats if game.own_book and game.explain else None
    with suppress(UserError):  # Rules that are past a limit.
        return stated or game.rules(deck).seats
    return range(1, limits.SEATS.most + 1)


def cover_blurb(deck: Deck) -> "Blurb":
    """The figures for a deck's cover and box: its game's, or else those that its own rules state."""
    from referee.core.manual import blurb_of, own_blurb  # Slow to import.

    if own_book := game_of(deck).own_book:
        return own_blurb(own_book(deck))
    return blurb_of(_shelf().get(deck.game or "", {}), rules_of(deck).seats)


def built_in_games() -> list[ListedGame]:
    """The shipped decks that are not in the library: those of the games in Python, and those of the open table."""
    from referee.core.manual import blurb_of

    games = []
    for name, file in shipped_decks().items():
        deck = load_deck(file)
        said = _shelf().get(deck.game or name, {})
        lines = said.get("about", {})
        about = lines.get(current_language()) or lines.get("en", "")
        games.append(ListedGame(name, deck, blurb_of(said, rules_of(deck).seats), about))
    return games


def written_games() -> list[ListedGame]:
    """The games of the library."""
    return [_written_game(name, load_deck(folder)) for name, folder in library_games().items()]


def _written_game(name: str, deck: Deck) -> ListedGame:
    own_book = game_of(deck).own_book
    prose = own_book(deck).prose if own_book else None
    return ListedGame(name, deck, cover_blurb(deck), prose.pitch.words if prose and prose.pitch else "")


@cache
def _shelf() -> dict[str, Any]:
    return tomllib.loads(_SHELF.read_text(encoding="utf-8"))
