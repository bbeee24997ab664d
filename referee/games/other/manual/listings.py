"""The cards of any other game, as its index lists them."""

from referee.core.manual import IndexEntry
from referee.core.text import Rich, Span, _, capitalised, fold, joined, labelled
from referee.games.other.cards import PrintedCard, PrintedDeck

_MOST_TYPES = 12  # With more, they are too many to be the headings of an index.


def listings(deck: PrintedDeck) -> list[IndexEntry]:
    """An entry for each card, under its pile or, in a deck with one pile, under its type."""
    types = {_type_of(card) for card in deck.cards}
    has_piles = len({card.pile for card in deck.cards}) > 1

    def group_of(card: PrintedCard) -> str:
        if has_piles:
            return str(deck.piles[card.pile].name) if card.pile and card.pile in deck.piles else _("Other cards")
        if types != {""} and len(types) <= _MOST_TYPES:
            return capitalised(_type_of(card)) or _("Other cards")
        return _("Cards")

    return [IndexEntry(card, group_of(card), _type_of(card), _text_of(card), card.count, ()) for card in deck.cards]


def _type_of(card: PrintedCard) -> str:
    return next((str(text) for label, text in card.fields.items() if fold(label) == "type"), "")


def _text_of(card: PrintedCard) -> Rich:
    """A card's labelled values, and then what it does."""
    values = [
        (Span(labelled(capitalised(label), "")), *text.rich, Span("" if str(text).endswith((".", "!", "?")) else "."))
        for label, text in card.fields.items()
        if text and fold(label) != "type"
    ]
    return joined(filter(None, (*values, card.text.rich)))
