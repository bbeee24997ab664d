"""The rulebook of a written game."""

from referee.core.manual import OwnBook
from referee.games.other.manual import own_book as prose_book
from referee.games.written.deck import WrittenDeck


def own_book(deck: WrittenDeck) -> OwnBook:
    return prose_book(deck)
