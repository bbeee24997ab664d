"""The piles of a deck that names no game: those that it declares, and those that its backs tell apart."""

from math import dist

from referee.core.decks import (
    NAMED_COLORS,
    CardPile,
    PileCard,
    bilingual,
    color_column,
    cost_column,
    type_column,
)
from referee.core.text import Text, _, fold
from referee.games.other.cards import PrintedCard, PrintedDeck
from referee.games.other.engine.card_labels import card_name
from referee.games.other.faces import shared_backs


def piles(deck: PrintedDeck) -> list[CardPile]:
    worded_backs = shared_backs(deck)
    by_name: dict[Text, list[PileCard]] = {}
    for card in deck.cards:
        if card.pile and card.pile in deck.piles:
            name = deck.piles[card.pile].name
        elif card.reverse.rich in worded_backs:
            name = card.reverse
        else:
            name = deck.name
        by_name.setdefault(name, []).append(pile_card(deck, card, card.count))
    return [CardPile(name, tuple(cards), note=_note_on_backs(deck, cards)) for name, cards in by_name.items()]


def pile_card(deck: PrintedDeck, card: PrintedCard, copies: int) -> PileCard:
    """Some copies of a card, with its fields as its columns."""
    values = {_column(label): (value,) for label, value in card.fields.items() if value}
    unprinted = {_column(label): (value,) for label, value in card.notes.items() if value}
    if card.color:  # A note may hold it too, as a code that nobody would type.
        unprinted[color_column()] = (_nearest_color(card.color),)
    if card.back:
        unprinted[bilingual(lambda: _("back"))] = (Text.of(card.back.name),)
    if_absent = _("The deck has no jokers. To shuffle two in, add --rule jokers=2.") if card.is_joker else ""
    name = card.name or Text.of(card_name(deck, card.id))
    return PileCard(card.id, name, copies, values, unprinted, if_absent)


def _column(label: str) -> Text:
    usual = {"type": type_column, "cost": cost_column, "colour": color_column, "color": color_column}
    return usual[fold(label)]() if fold(label) in usual else Text.of(label)


def _nearest_color(code: str) -> Text:
    """The named colour that is most like one in hex, so that a question can say "a red card"."""
    channels = bytes.fromhex(code[1:])
    name = min(NAMED_COLORS, key=lambda name: dist(channels, bytes.fromhex(NAMED_COLORS[name][1:])))
    return bilingual(lambda: _(name))


def _note_on_backs(deck: PrintedDeck, cards: list[PileCard]) -> str:
    """Cards whose backs are different pictures may well be shuffled apart, though the deck does not say so."""
    ids = {card.id for card in cards if card.copies}
    backs = {card.back for card in deck.cards if card.id in ids}
    if len(backs) < 2:
        return ""
    return _("These cards have different backs. If they are not shuffled together, say which are with --from.")
