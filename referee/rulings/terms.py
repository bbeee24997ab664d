"""Boiling a sentence down to the terms that the search compares, in the reader's language."""

import re
from collections.abc import Iterable, Iterator, Sequence
from difflib import get_close_matches
from functools import cache

from referee.core.text import _, fold, pgettext

_SHORTEST_CORRECTED = 4  # A shorter word is one slip away from too many others.
_NEAR = 0.86  # The least likeness of a misspelling to its word, by difflib's measure.


class TermMaker:
    """Turns words into search terms. Two words are the same term if they share a stem or are listed as synonyms."""

    def __init__(self, synonyms: str) -> None:
        import snowballstemmer  # It loads every language, which is too slow for a program that may never ask.

        algorithm = pgettext("the name of this language's Snowball stemmer", "english")
        known = algorithm in snowballstemmer.algorithms()
        self._stem = cache(snowballstemmer.stemmer(algorithm).stemWord if known else str)
        self._spellings: set[str] = set()
        self._fillers = set(self.stems(self.learn(_fillers())))
        self._meanings: dict[tuple[str, ...], str] = {}
        for entry in f"{_common_synonyms()};{synonyms}".split(";"):
            phrases = [self.stems(self.learn(phrase)) for phrase in re.split("[:,]", entry)]
            self._meanings |= {phrase: " ".join(phrases[0]) for phrase in phrases if phrase}
        self._longest = {phrase[0]: len(phrase) for phrase in sorted(self._meanings, key=len)}  # By its first stem.

    def learn(self, text: str) -> list[str]:
        """Split a text into words, and remember them as spellings that a typo may be corrected to."""
        found = words(text)
        self._spellings.update(found)
        return found

    def corrected(self, typed: Iterable[str]) -> list[str]:
        """The typed words, with each unknown one replaced by a known word that is spelt nearly the same."""
        stems = set(self.stems(self._spellings))
        return [word if self._stem(word) in stems else self._nearest(word) for word in typed]

    def terms(self, tokens: Sequence[str], fillers: bool = False) -> list[str]:
        """The search terms of some words. Those that say nothing are left out, unless `fillers` is set."""
        return [term for term in self._phrases(self.stems(tokens)) if fillers or term not in self._fillers]

    def stems(self, tokens: Iterable[str]) -> tuple[str, ...]:
        return tuple(map(self._stem, tokens))

    def _phrases(self, stems: tuple[str, ...]) -> Iterator[str]:
        """Yield a term for each stem, or for the longest run of stems that is listed as a synonym."""
        at = 0
        while at < len(stems):
            phrases = (stems[at : at + length] for length in range(self._longest.get(stems[at], 0), 0, -1))
            phrase = next((phrase for phrase in phrases if phrase in self._meanings), stems[at : at + 1])
            yield self._meanings.get(phrase, phrase[0])
            at += len(phrase)

    def _nearest(self, word: str) -> str:
        """The known word that a misspelling was most likely meant as, or else the misspelling itself."""
        if len(word) < _SHORTEST_CORRECTED or not word.isalpha():
            return word
        # People seldom get the first letter wrong, and other words often differ only there.
        alike = sorted(known for known in self._spellings if known[0] == word[0] and abs(len(known) - len(word)) < 3)
        swaps = {word[:at] + word[at + 1] + word[at] + word[at + 2 :] for at in range(len(word) - 1)}
        candidates = [known for known in alike if known in swaps] or get_close_matches(word, alike, 1, _NEAR)
        # One wrong letter in a word of middling length is too far for difflib's measure.
        if not candidates and len(word) > 5:
            candidates = [known for known in alike if _differ_by_one_letter(known, word)]
        return candidates[0] if candidates else word


def _differ_by_one_letter(one: str, other: str) -> bool:
    return len(one) == len(other) and sum(a != b for a, b in zip(one, other, strict=True)) == 1


def words(text: str) -> list[str]:
    """Split a text into words, ignoring case, accents and punctuation."""
    return re.findall(r"[^\W_]+", fold(text))


def _fillers() -> str:
    return pgettext(
        "words that say nothing of what a question is about",
        "a about actually allowed also am an and any anything are as at be been being but by can cant could d did "
        "didnt do does doesn doesnt doing don dont even ever for from get gets getting got had happen happens has "
        "have he her here him his how i if im in into is isn isnt it its just ll m may me mean means might much must "
        "my need not now of ok okay on or our please re really rule s she should so some something supposed t than "
        "that the their them then there these they thing this those to us ve was we were what whats when where "
        "whether which why will with won work works would you your yours",
    )


def _common_synonyms() -> str:
    return _(
        "calculate: work out, figure out; 0: zero, nil; 2: two; 3: three; 4: four; opponent: enemy, rival, foe, other "
        "player, other side, other team, brother, sister, dad, mum, mom, friend; start: begin, began, opening, "
        "initial; fizzle: miss, fail, whiff; dice: d6; roll: throw; maximum: max, cap; tie: tied; choose: pick, "
        "select, chose, chosen, decide; shuffle: reshuffle, mix; halve: half; lose: lost, loser; win: winner, "
        "victory; negative: minus, below 0, below zero, under 0, under zero; damage: dmg; colour: color; draw: drew, "
        "drawn; secret: hidden, hide; immediately: at once, straight away, right away, instantly; empty: run out, "
        "runs out, ran out, used up"
    )
