"""What the numbers in a game's cards count, in the singular and the plural."""

import re
from collections.abc import Iterable

from referee.core.decks import RULES_FILE
from referee.core.text import fold
from referee.core.text.numerals import Noun, Nouns
from referee.games.written.deck import WrittenDeck, card_text
from referee.games.written.numbers.columns import words_for_cards
from referee.language.parsing.words import singular_of
from referee.language.reading.game import GameReading

_COUNTED = "card time turn round action player opponent team option token counter point coin gem"
_DESCRIBING = "more less fewer extra additional other new random different unique face up down facedown faceup"
_JOINING = frozenset({"a", "an", "the", "of", "and", "or", "in", "on", "to", "for", "from", "with", "at", "per", "s"})
_IRREGULAR = {"life": "lives", "knife": "knives", "hero": "heroes", "mouse": "mice", "child": "children"}
_UNCHANGING = frozenset({"fish", "sheep", "deer", "crew", "gear", "gold", "silver", "copper", "wood", "stone"})
_WORD = re.compile(r"[^\W\d_]+")


def nouns_of(deck: WrittenDeck, reading: GameReading) -> Nouns:
    """The words that can follow a number in a deck's cards. The designer's own use of a word decides its plural."""
    writing = fold(" ".join((deck.origin.texts[RULES_FILE], *map(card_text, deck.cards))))
    used = set(_WORD.findall(writing))
    lexicon = reading.lexicon
    defined = [*lexicon.spellings("CARD_NOUN"), *lexicon.spellings("GROUP_NOUN")]
    kinds_of_card = [*sorted(words_for_cards(reading.program)), *defined]
    counters = lexicon.spellings("COUNTER")
    adjectives = [*lexicon.spellings("CARD_ADJECTIVE"), *lexicon.spellings("PLAYER_ADJECTIVE")]
    names = (*kinds_of_card, *counters, *adjectives, _DESCRIBING)
    words: dict[str, Noun | None] = {word: None for name in names for word in _words_in(name) if word not in _JOINING}

    def add(noun: Noun) -> None:
        words[noun.singular] = words[noun.plural] = noun

    for name in _last_words(kinds_of_card):
        noun = _forms_of(name)
        is_unchanging = name in _UNCHANGING and noun.plural not in used
        add(Noun(name, name) if is_unchanging else noun)
    for name in _last_words(counters):  # Many have no plural, as "fame" and "health" have none.
        noun = _forms_of(name)
        add(noun if noun.plural in used else Noun(name, name))
    for name in _COUNTED.split():
        add(_forms_of(name))
    return words


def _words_in(name: str) -> list[str]:
    return _WORD.findall(fold(name))


def _last_words(names: Iterable[str]) -> list[str]:
    """The word of each name that takes the plural, as "dog" does in Guard Dog."""
    lasts = (words[-1] for words in map(_words_in, names) if words)
    return [word for word in lasts if word not in _JOINING]


def _forms_of(word: str) -> Noun:
    """Both forms of a noun, given either."""
    for singular, plural in _IRREGULAR.items():
        if word in (singular, plural):
            return Noun(singular, plural)
    if singular_of(word) != word and not word.endswith(("us", "is")):
        return Noun(singular_of(word), word)
    if word.endswith(("s", "x", "ch", "sh")):
        return Noun(word, f"{word}es")
    for ending, plural_ending in (("(?<=[^aeiou])y$", "ies"), ("(?<=l)f$", "ves"), ("(?<!hu)(?<!sha)man$", "men")):
        if re.search(ending, word):
            return Noun(word, re.sub(ending, plural_ending, word))
    return Noun(word, f"{word}s")
