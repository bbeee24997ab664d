"""Playing again after the deck's file has been changed."""

import os

from referee.cdl.loader import load_deck
from referee.cdl.writing import whole_text
from referee.core.decks import Deck
from referee.core.errors import UserError
from referee.core.text import _
from referee.table.match import Match
from referee.table.saves.saved_match import fresh_seed
from referee.table.seating import check_players


def changed_deck(deck: Deck) -> Deck | None:
    """The deck as its file now has it, if that is not as it was read. Raises UserError if the file now has errors."""
    if not os.path.isfile(deck.origin.file):  # noqa: PTH113 (pathlib raises on a long name)
        return None
    now = load_deck(deck.origin.file, deck.origin.house_rules, deck.origin.options)
    # A save has its own line ends.
    return None if whole_text(now).split() == whole_text(deck).split() else now


def old_deck_notice(deck: Deck) -> str:
    """What to say of a rematch that keeps a deck whose file has changed. Empty if it has not."""
    try:
        if changed_deck(deck) is None:
            return ""
    except UserError:
        pass  # It was sound when the match began.
    message = _(
        "{file} has changed since this match began, and a rematch keeps the old cards. "
        "To play with the new ones, quit and start a new match."
    )
    return message.format(file=deck.origin.file)


def match_with(deck: Deck, last: Match) -> Match:
    """A new match on the screen between the players of the last, with another deck."""
    check_players(deck, last.setup.players)
    match = Match(deck, last.setup, fresh_seed())
    match.open_on_screen(earlier=last.history.last.preferences)
    return match
