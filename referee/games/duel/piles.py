"""Happy Dueling's piles: the wizards, and the monsters."""

from referee.core.decks import CardPile, PileCard, bilingual, numeral, type_column
from referee.core.text import _, pgettext
from referee.games.duel.deck.cards import DuelDeck, Monster, Wizard


def piles(deck: DuelDeck) -> list[CardPile]:
    wizards = tuple(_pile_card(card) for card in deck.wizards.values() if not card.is_stand_in)
    monsters = tuple(_pile_card(card) for card in deck.monsters.values() if not card.is_stand_in)
    monsters_held = deck.rules.hand if deck.rules.advanced else 1  # The basic game plays each as it is drawn.
    return [
        CardPile(bilingual(lambda: _("Wizards")), wizards, hand=deck.rules.team),
        CardPile(bilingual(lambda: _("Monsters")), monsters, hand=monsters_held),
    ]


def _pile_card(card: Wizard | Monster) -> PileCard:
    values = {bilingual(lambda: _("school")): (card.school.name,)}
    if isinstance(card, Wizard):
        values[type_column()] = (bilingual(lambda: _("Wizard")),)
        values[bilingual(lambda: pgettext("a column", "health"))] = numeral(card.health)
    else:
        values[type_column()] = (bilingual(lambda: _("Monster")),)
        values[bilingual(lambda: pgettext("a column", "accuracy"))] = numeral(card.accuracy)
    return PileCard(card.id, card.name, card.count, values)
