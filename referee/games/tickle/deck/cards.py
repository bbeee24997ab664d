"""Tickle Tournament's cards and lists."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from referee.core.decks import Card, Deck, per_deck
from referee.core.names import Names, card_names
from referee.core.text import Text, _
from referee.games.tickle.deck.abilities import Ability, Stats, Trigger
from referee.games.tickle.deck.house_rules import HouseRules
from referee.games.tickle.deck.laughter import LaughColor, Laughter


@dataclass(frozen=True, kw_only=True, slots=True)
class TickleCard(Card):
    cost: Laughter
    abilities: Mapping[Trigger, Ability]
    texts: dict[str, str] = field(default_factory=dict, init=False, compare=False, repr=False)  # A cache, by language.


@dataclass(frozen=True, kw_only=True, slots=True)
class Giggler(TickleCard):
    toughness: int
    colors: tuple[LaughColor, ...]


@dataclass(frozen=True, kw_only=True, slots=True)
class Instrument(TickleCard):
    laughs: int
    restriction: int


@dataclass(frozen=True, kw_only=True, slots=True)
class Character(TickleCard):
    stats: Stats


@dataclass(frozen=True, kw_only=True, slots=True)
class Trick(TickleCard):
    quick: bool


@dataclass(frozen=True, kw_only=True, slots=True)
class StateCard(TickleCard):
    pass


@dataclass(frozen=True, slots=True)
class DeckList:
    """One player's deck."""

    id: str
    name: Text
    plan: Text
    giggler: str
    copies: Mapping[str, int]

    @property
    def size(self) -> int:
        return sum(self.copies.values())

    def __str__(self) -> str:
        return str(self.name)


@dataclass(frozen=True, kw_only=True)
class TickleDeck(Deck):
    rules: HouseRules
    gigglers: Mapping[str, Giggler]
    cards: Mapping[str, TickleCard]
    lists: Mapping[str, DeckList]

    @property
    def every_card(self) -> tuple[TickleCard, ...]:
        return (*self.gigglers.values(), *self.cards.values())

    @property
    def first_lists(self) -> tuple[DeckList, ...]:
        """The two of the first game. A deck with one list has both players play it."""
        return (*self.lists.values(), *self.lists.values())[:2]

    def unpayable(self, deck_list: DeckList, giggler: Giggler) -> tuple[LaughColor, ...]:
        """The colours that a list's cards cost, and that a Giggler lacks."""
        needed = {color for card in deck_list.copies for color in self.cards[card].cost.colors}
        return tuple(color for color in LaughColor if color in needed and color not in giggler.colors)


def is_quick(card: TickleCard) -> bool:
    return isinstance(card, Trick) and card.quick


@per_deck
def all_card_names(deck: TickleDeck) -> Names[TickleCard]:
    return card_names(_('No card is called "{name}".'), (*deck.cards.values(), *deck.gigglers.values()))
