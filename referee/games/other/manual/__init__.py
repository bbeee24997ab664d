"""What the rulebook and `ask` are made from, for a deck that names no game: its designer's rules, and its cards."""

from referee.core.decks import RULES_FILE, per_deck
from referee.core.manual import OwnBook
from referee.games.other.cards import PrintedDeck
from referee.games.other.manual.listings import listings


@per_deck
def own_book(deck: PrintedDeck) -> OwnBook:
    text = deck.origin.texts.get(RULES_FILE)
    if text is None:
        return OwnBook(None, listings(deck))
    from referee.core.manual.markdown import read_prose  # Slow to import.

    return OwnBook(read_prose(text, deck.origin.rules_file or RULES_FILE), listings(deck))
