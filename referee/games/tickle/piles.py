"""Tickle Tournament's piles: each list, and the cards that are printed beside them."""

from collections import Counter
from collections.abc import Mapping
from functools import partial

from referee.core.decks import CardPile, PileCard, bilingual, color_column, cost_column, numeral, type_column
from referee.core.text import Text, _
from referee.games.tickle.deck.card_text import type_name
from referee.games.tickle.deck.cards import Character, Giggler, Instrument, TickleCard, TickleDeck, is_quick
from referee.games.tickle.deck.vocabulary import color_name, stat_names


def piles(deck: TickleDeck) -> list[CardPile]:
    lists = deck.lists.values()
    leading = Counter(each.giggler for each in lists)
    gigglers = {giggler: leading[giggler] or 1 for giggler in deck.gigglers}
    listed = {card for each in lists for card in each.copies}
    spares = {card: 1 for card in deck.cards if card not in listed}
    return [
        *(CardPile(each.name, _pile_cards(deck, each.copies), hand=deck.rules.hand) for each in lists),
        CardPile(bilingual(lambda: _("Gigglers")), _pile_cards(deck, gigglers), is_shuffled=False),
        CardPile(bilingual(lambda: _("Spare")), _pile_cards(deck, spares), is_shuffled=False),
    ]


def _pile_cards(deck: TickleDeck, copies: Mapping[str, int]) -> tuple[PileCard, ...]:
    cards = (card for card in deck.every_card if card.id in copies)
    return tuple(PileCard(card.id, card.name, copies[card.id], _values(card)) for card in cards)


def _values(card: TickleCard) -> dict[Text, tuple[Text, ...]]:
    values: dict[Text, tuple[Text, ...]] = {type_column(): (bilingual(partial(type_name, card)),)}
    if is_quick(card):
        values[type_column()] += (bilingual(lambda: _("Trick")),)
    colors = card.colors if isinstance(card, Giggler) else card.cost.colors
    values[color_column()] = tuple(bilingual(partial(color_name, color)) for color in dict.fromkeys(colors))
    if not isinstance(card, Giggler):
        values[cost_column()] = numeral(card.cost.total)
    if isinstance(card, Instrument):
        values[bilingual(lambda: _("laughs"))] = numeral(card.laughs)
    if isinstance(card, Character):
        values |= {_stat_column(place): numeral(stat) for place, stat in enumerate(card.stats)}
    return values


def _stat_column(place: int) -> Text:
    return bilingual(lambda: stat_names()[place])
