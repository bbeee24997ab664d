"""The aid that any deck of plain cards has: its box."""

from referee.core.printing import SPARE_COLORS, Aids, Theme, cast_of
from referee.games.other.cards import PrintedDeck
from referee.games.other.faces import designs


def aids(deck: PrintedDeck) -> Aids:
    cards = designs(deck)
    color = next((str(card.back.fields["color"]) for card in cards if "color" in card.back.fields), SPARE_COLORS[0])
    return Aids(look=Theme(color, "mdi-cards", cast_of(cards)))
