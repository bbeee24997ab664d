"""Finding cards by what people type for them: "Queen of Spades", "qs", "queen spades", "Q♠" or "red 7"."""

import re
from collections.abc import Iterable

from referee.core.decks import per_deck
from referee.core.names import Key, Unknown, Words, split
from referee.core.text import _, expected_words, fold
from referee.games.other.cards import PrintedDeck
from referee.games.other.engine.card_labels import card_name, naming_fields

_SPELT_OUT = str.maketrans({"œ": "oe", "æ": "ae", "♠": " spades", "♥": " hearts", "♦": " diamonds", "♣": " clubs"})
_BETWEEN_WORDS = re.compile(r"""[\s,()"“”«»…]+|[:;.!?]+(?=\s|$)|(?<=[^\W\d])-(?=[^\W\d])""")
_LINKS = ("of", "the", "de")  # They may be typed or left out.
_LONGEST_NAME = 30  # Words.


class CardNames:
    """The names of a deck's cards, which stand for their ids."""

    def __init__(self, deck: PrintedDeck) -> None:
        self._deck = deck
        self._labels = {card.id: _key(card_name(deck, card.id)) for card in deck.cards if card.count}
        self._by_name: dict[Key, list[str]] = {}
        self._by_code: dict[str, list[str]] = {}
        self._by_word: dict[str, set[str]] = {}
        for card in (card for card in deck.cards if card.count):
            for name in dict.fromkeys((self._labels[card.id], *map(_key, card.name.spellings))):
                self._by_name.setdefault(name, []).append(card.id)
            self._by_code.setdefault(card.code.lower(), []).append(card.id)
            values = " ".join(str(value) for label, value in card.fields.items() if label in naming_fields(deck))
            for word in (*self._labels[card.id], *_key(values)):
                self._by_word.setdefault(word, set()).add(card.id)

    def exactly(self, words: Words) -> list[str]:
        """The cards that have these words for their name, or else for their id, or else for their code."""
        typed = fold(" ".join(words))
        named = self._by_name.get(_key(typed)) if _key(typed) else None
        return named or ([typed] if typed in self._labels else self._by_code.get(typed, []))

    def fitting(self, words: Words) -> list[str]:
        """The cards that are named exactly, or else those with a word for each typed one to start, in any order."""
        if exact := self.exactly(words):
            return exact
        typed = [word for word in _key(" ".join(words)) if word not in _LINKS]
        if not typed or len(set(typed)) < len(typed):
            return []
        cards = set.intersection(*map(self._with_word, typed))
        return [card for card in self._labels if card in cards]

    def whole_length(self, words: Words) -> int:
        """How many of the first words are an exact name, at the most."""
        return next((n for n in range(min(len(words), _LONGEST_NAME), 0, -1) if self.exactly(words[:n])), 0)

    def cut(self, words: Words) -> tuple[Words, Words]:
        """Split off the words for the first of some cards. If they start with no name, that is all of them."""
        whole = length = self.whole_length(words)
        if not (whole and self.whole_length(words[whole:])):
            while length < min(len(words), _LONGEST_NAME) and self._may_go_on(words[: length + 1]):
                length += 1
        while length > whole and fold(words[length - 1]) in _LINKS:
            length -= 1
        return (words[:length], words[length:]) if length else (words, ())

    def is_firm(self, words: Words, card: str) -> bool:
        """Whether some words are more than one word from inside a card's name, which may be a part of the next name."""
        typed = _key(" ".join(words))
        return bool(self.exactly(words)) or len(typed) > 1 or self._labels[card][0].startswith(typed[0])

    def unknown(self, words: Words) -> Unknown:
        """The error for words that name no card."""
        name = " ".join(words)[:60]
        labels = (card_name(self._deck, card) for card in self._labels)
        return Unknown(_('No card is called "{name}".').format(name=name) + expected_words(name, labels))

    def _may_go_on(self, words: Words) -> bool:
        return fold(words[-1]) in _LINKS or bool(self.fitting(words))

    def _with_word(self, typed: str) -> set[str]:
        """The cards with a word that starts so. A number must be whole: 1 is not 10."""
        known: Iterable[str] = [typed]
        if not typed[-1].isdigit():
            known = (word for word in self._by_word if word.startswith(typed))
        return set().union(*(self._by_word.get(word, ()) for word in known))


@per_deck
def deck_names(deck: PrintedDeck) -> CardNames:
    return CardNames(deck)


def typed_card(deck: PrintedDeck, token: str) -> str:
    """A card or a place as it is typed: by its label if that means nothing else, and otherwise by its id."""
    label = card_name(deck, token)
    return label if "#" not in label and deck_names(deck).exactly(split(label)) == [token] else token


def _key(text: str) -> Key:
    """The words of a name as they are compared. A minus sign before a number is a part of it."""
    return tuple(filter(None, _BETWEEN_WORDS.split(fold(text).translate(_SPELT_OUT).replace("−", "-"))))
