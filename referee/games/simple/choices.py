"""The choice of a card, for a small game's decisions."""

from referee.core.decisions import Choice, Option, Picks, Tap
from referee.core.decks import per_deck
from referee.core.engine import Hand
from referee.core.names import Names, card_names
from referee.core.text import _
from referee.games.simple.deck import SimpleCard, SimpleDeck
from referee.games.simple.display import card_tile
from referee.games.simple.state import SimpleState


class CardChoice(Choice[SimpleState]):
    """A card of the deck, whose value is its id. One that is in the player's hand is tapped there."""

    def names(self, state: SimpleState, picks: Picks) -> Names[SimpleCard]:
        hand = _hand(state, picks)
        return _card_names(state.deck).preferring(lambda card: card.id in hand)

    def describe(self, state: SimpleState, picks: Picks, value: str) -> Option:
        card = state.deck.cards[value]
        tile = card_tile(card)
        tap = Tap(tile.key, tile.name, face=tile.face, in_place=value in _hand(state, picks))
        return Option(_card_names(state.deck).spell(card, value), tap, tile, about=tile.text)


def _hand(state: SimpleState, picks: Picks) -> Hand:
    return () if picks["seat"] is None else state.hand(picks["seat"])


@per_deck
def _card_names(deck: SimpleDeck) -> Names[SimpleCard]:
    return card_names(_('No card is called "{name}".'), deck.cards.values())
