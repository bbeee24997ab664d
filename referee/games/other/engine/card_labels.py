"""What each card of a deck is called at the open table. No two are called the same."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from textwrap import shorten

from referee.core.decks import NAMED_COLORS, per_deck
from referee.core.text import Text, _, fold
from referee.games.other.cards import PrintedCard, PrintedDeck

_LONGEST_EXCERPT = 40


def card_name(deck: PrintedDeck, card: str) -> str:
    """The label of the card with an id: its name, and what tells it from others of that name, as in "7 (red)"."""
    return _labels(deck).get(card, card)


@per_deck
def naming_fields(deck: PrintedDeck) -> frozenset[str]:
    """The labels of the fields that only repeat every card's name or id, as a suit does."""
    labels = {label for card in deck.cards for label in card.fields}
    telling = {label for card in deck.cards for label, value in card.fields.items() if not _repeats_name(value, card)}
    return frozenset(labels - telling)


@per_deck
def _labels(deck: PrintedDeck) -> Mapping[str, str]:
    namesakes: dict[str, list[PrintedCard]] = {}
    for card in deck.cards:
        namesakes.setdefault(fold(_name_of(card)), []).append(card)
    labels = {}
    for cards in namesakes.values():
        for card, marks in zip(cards, _marks(cards, deck), strict=True):
            labels[card.id] = f"{_name_of(card)} ({', '.join(marks)})" if marks else _name_of(card)
    return labels


def _name_of(card: PrintedCard) -> str:
    """A card's name, or for one that has none the start of its text."""
    return str(card) or _excerpt(card.text) or card.id


def _marks(namesakes: Sequence[PrintedCard], deck: PrintedDeck) -> list[list[str]]:
    """For each of some cards with one name, as few of its traits as tell it from the others."""
    marks: list[list[str]] = [[] for _card in namesakes]
    for trait in _traits(namesakes, deck):
        longer = [[*own, trait(card)] for own, card in zip(marks, namesakes, strict=True)]
        if len(set(map(tuple, longer))) > len(set(map(tuple, marks))):
            marks = longer
    return [list(filter(None, own)) for own in marks]


def _traits(cards: Sequence[PrintedCard], deck: PrintedDeck) -> Iterator[Callable[[PrintedCard], str]]:
    """What can tell cards apart, the plainest first. The last always does."""
    if len(cards) < 2:
        return
    for label in dict.fromkeys(label for card in cards for label in card.fields):
        yield partial(_field_excerpt, label)
    yield lambda card: str(deck.piles[card.pile].name) if card.pile else ""
    yield lambda card: next((_(name) for name, code in NAMED_COLORS.items() if code == card.color), "")
    yield lambda card: _excerpt(card.text) if str(card) else ""
    yield lambda card: card.code


def _field_excerpt(label: str, card: PrintedCard) -> str:
    return _excerpt(card.fields.get(label, Text()))


def _excerpt(text: Text) -> str:
    return shorten(str(text), _LONGEST_EXCERPT, placeholder="…").removeprefix("…")


def _repeats_name(value: Text, card: PrintedCard) -> bool:
    return any(fold(str(value)) in fold(name) for name in (card.id, *card.name.spellings))
