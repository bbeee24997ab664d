"""Finding a game's own words in a text, whatever their endings."""

import re
from collections.abc import Iterator, Sequence

from referee.core.decks import Deck, per_deck
from referee.core.manual import Lesson
from referee.games import guide_of
from referee.rulings.terms import TermMaker, words

_WORD = re.compile(r"[^\W_]+")


class Glossary:
    """The words of one game, and what each means."""

    def __init__(self, deck: Deck) -> None:
        self._stems = TermMaker("").stems
        self._meanings = {self._stems(words(word)): lesson for word, lesson in guide_of(deck).words.items()}
        self._longest = max(map(len, self._meanings), default=0)

    def meaning(self, phrase: Sequence[str]) -> Lesson | None:
        """What some words mean, if together they are one of the game's."""
        return self._meanings.get(self._stems(phrase)) if phrase else None

    def pieces(self, text: str) -> Iterator[tuple[str, bool]]:
        """Yield a text in pieces, each with whether it is a game word. A word is marked only once."""
        found, done = list(_WORD.finditer(text)), 0
        marked: set[tuple[str, ...]] = set()
        for first, word in enumerate(found):
            ends = (last.end() for last in reversed(found[first : first + self._longest]))
            end = next((end for end in ends if self.meaning(words(text[word.start() : end]))), None)
            if end and word.start() >= done and not text[end:].startswith("-"):
                yield text[done : word.start()], False
                phrase = text[word.start() : end]
                yield phrase, (stems := self._stems(words(phrase))) not in marked
                marked.add(stems)
                done = end
        yield text[done:], False


@per_deck
def glossary_of(deck: Deck) -> Glossary:
    return Glossary(deck)
