"""A deck that is only printed has one aid: its box."""

from referee.core.aids import Aids, Look, cast_of
from referee.core.faces import SPARE_COLORS
from referee.games.other.cards import PrintedDeck
from referee.games.other.faces import designs


def aids(deck: PrintedDeck) -> Aids:
    cards = designs(deck)
    color = next((str(card.back.fields["color"]) for card in cards if "color" in card.back.fields), SPARE_COLORS[0])
    return Aids(look=Look(color, "mdi-cards", cast_of(cards)))
