"""The deck of a small game: cards with a few values of the game's own, and house rules."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from referee.core.decks import Attribute, ColorValue, Deck, Element, Origin, Tag, common
from referee.core.errors import Report
from referee.core.printing import Design
from referee.core.text import N_, Text, _, capitalised, labelled
from referee.games.other import faces
from referee.games.other.cards import PrintedCard, PrintedDeck

_TEXT = Tag("text", N_("What the card does."), once=True, holds_text=True)
_COLOR = Attribute("color", ColorValue(), N_("The colour of its cards."))


class SimpleRule(NamedTuple):
    """A numbered rule, for the book and for `ask`. Its text may name a house rule, as in {goal}."""

    id: str
    title: str
    text: str


@dataclass(frozen=True, kw_only=True, slots=True)
class SimpleCard(PrintedCard):
    """A card whose own values are read by their attributes' names, as in `card["apples"]`."""

    values: Mapping[str, Any]

    def __getitem__(self, attribute: str) -> Any:
        return self.values[attribute]


@dataclass(frozen=True, kw_only=True)
class SimpleDeck(Deck):
    """Cards by id, and the house rules by name, as in `deck.rules["goal"]`."""

    cards: Mapping[str, SimpleCard]
    rules: Mapping[str, Any]
    numbered_rules: Mapping[str, SimpleRule]  # By id.
    printed: PrintedDeck  # The same cards, as those of any other game are printed.

    @property
    def every_copy(self) -> list[str]:
        """The id of each card, once for each of its copies."""
        return [card.id for card in self.cards.values() for _copy in range(card.count)]


class DeckFormat:
    """The grammar of a game's decks, and how they are built."""

    def __init__(
        self, game: str, card_values: Sequence[Attribute], house_rules: Sequence[Attribute], rules: Sequence[SimpleRule]
    ) -> None:
        self._numbered_rules = {rule.id: rule for rule in rules}
        self._values = card_values
        self._rules = Tag("rules", N_("The numbers of the game. Each is also a house rule."), house_rules, once=True)
        attributes, children = (*common.CARD, common.CODE, _COLOR, *card_values), (common.NAME, _TEXT, common.FLAVOR)
        card = Tag("card", N_("One design of card."), attributes, children, id_space="card")
        self.grammar = common.deck_tag(game, (self._rules, card))

    def build(self, root: Element, origin: Origin, report: Report) -> SimpleDeck:
        shared, cards = common.deck_fields(root, origin, report), tuple(map(self._card, root.all("card")))
        return SimpleDeck(
            **shared,
            cards={card.id: card for card in cards},
            rules=self._rules.values_in(root),
            numbered_rules=self._numbered_rules,
            printed=PrintedDeck(**shared, piles={}, cards=cards),
        )

    def _card(self, element: Element) -> SimpleCard:
        values = {attribute.name: element[attribute.name] for attribute in self._values}
        printed = {value_label(name): Text.of(str(value)) for name, value in values.items() if value is not None}
        return SimpleCard(
            **common.card_fields(element),
            text=element.text("text"),
            fields=printed,
            notes={},
            reverse=Text(),
            front=None,
            color=element["color"],
            pile=None,
            values=values,
        )


def value_label(attribute: str) -> str:
    """The English label of a card's value."""
    return capitalised(attribute.replace("-", " "))


def card_text(card: SimpleCard) -> str:
    """A card's values and its text, in a line."""
    values = ", ".join(labelled(_(label), value) for label, value in card.fields.items())
    return ". ".join(filter(None, (values, str(card.text))))


def designs(deck: SimpleDeck) -> list[Design]:
    """The printed cards, with their labels in the reader's language."""
    return faces.designs(deck.printed, worded=_)
