"""CardFu's piles: the cards that are drawn, and the power-ups that are bought."""

from referee.core.decks import CardPile, PileCard, bilingual, cost_column, numeral, type_column
from referee.core.text import _
from referee.games.cardfu.deck.cards import CardFuCard, CardFuDeck, PowerUp
from referee.games.cardfu.faces import kind_label


def piles(deck: CardFuDeck) -> list[CardPile]:
    cards = tuple(map(_pile_card, deck.cards.values()))
    power_ups = tuple(map(_pile_card, deck.power_ups.values()))
    return [
        CardPile(bilingual(lambda: _("Draw pile")), cards, hand=deck.rules.hand),
        CardPile(bilingual(lambda: _("Power-ups")), power_ups, is_shuffled=False),
    ]


def _pile_card(card: CardFuCard) -> PileCard:
    values = {type_column(): (bilingual(lambda: kind_label(card)),)}
    if isinstance(card, PowerUp):
        values[cost_column()] = numeral(card.cost)
    return PileCard(card.id, card.name, card.count, values)
