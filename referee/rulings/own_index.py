"""Ranking the sentences of a designer's rules, by how much of a question each one covers.

There are no sample questions to learn from, so a sentence is helped by the words round it. The weights were fitted to
the two files in benchmarks/ that are called tuning.tsv.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from itertools import pairwise
from math import log, sqrt
from typing import NamedTuple

from referee.core.manual import IndexEntry
from referee.core.text import pgettext
from referee.rulings.excerpts import Excerpt
from referee.rulings.terms import TermMaker

# What a word of the question earns, by where it is found, beside 1 in the sentence itself.
_IN_HEADING = 0.7
_IN_EXCERPT = 0.55
_IN_SECTION = 0.35
_IN_BOTH = 0.2  # More, if the sentence and its heading both have it.
_PAIR = 0.1  # For two words in a row.
_WEAK = 0.5  # The weight of a word that any question about any game may have.
_UNKNOWN = 0.9  # That of a word which the rules lack, beside 1 for their rarest.
_TITLE = 0.2  # For a question that has all the words of the heading.
_CARD = 0.6  # A card's text counts for less than a rule, unless cards are what is sought.
_LENGTH = 0.002  # Lost for each term of a sentence, so that the shorter of two wins.


class SearchHit(NamedTuple):
    """A sentence that bears on a question."""

    score: float  # About 1 if it has every word of the question.
    excerpt: Excerpt
    sentence: str


class _Query(NamedTuple):
    """A question, as it is compared."""

    shares: Mapping[str, float]  # Of its whole weight, for each term that the index has.
    pairs: set[tuple[str, str]]


class _Sentence(NamedTuple):
    """A sentence, with the terms in it and round it."""

    text: str
    excerpt: Excerpt
    terms: set[str]
    pairs: set[tuple[str, str]]
    heading: set[str]
    in_excerpt: set[str]
    in_section: set[str]

    def score(self, query: _Query) -> float:
        if not any(term in self.terms or term in self.heading for term in query.shares):
            return 0
        covered = sum(share * self._credit(term) for term, share in query.shares.items())
        in_order = len(query.pairs & self.pairs) / (len(query.pairs) or 1)
        titled = len(self.heading & query.shares.keys()) / (len(self.heading) or 1)
        return covered + _PAIR * in_order + _TITLE * titled - _LENGTH * min(len(self.terms), 30)

    def _credit(self, term: str) -> float:
        if term in self.terms:
            return 1 + _IN_BOTH * (term in self.heading)
        places = ((self.heading, _IN_HEADING), (self.in_excerpt, _IN_EXCERPT), (self.in_section, _IN_SECTION))
        return next((credit for terms, credit in places if term in terms), 0)


class OwnIndex:
    """An index of the sentences of some excerpts."""

    def __init__(self, excerpts: Sequence[Excerpt], lexicon: TermMaker) -> None:
        self._lexicon = lexicon
        self._weak = set(self._terms(_weak_words()))
        self._sentences: list[_Sentence] = []
        sections: defaultdict[int, set[str]] = defaultdict(set)
        how_many = " ".join(self._terms(pgettext("the word that asks for a number", "many")))
        for excerpt in excerpts:
            source = excerpt.source
            if isinstance(source, IndexEntry):
                title, outer = str(source.card), source.kind
            else:
                title, outer = source.title, " ".join(source.parents)
            heading, in_excerpt, in_section = set(self._terms(title)), set[str](), sections[id(source)]
            for text in excerpt.sentences:
                in_order = self._terms(text)
                # "Draw 5 cards" has the words of "how many cards", too.
                counted = [how_many if term.isdecimal() else term for term in in_order]
                terms, pairs = {*in_order, *counted}, {*pairwise(in_order), *pairwise(counted)}
                self._sentences.append(_Sentence(text, excerpt, terms, pairs, heading, in_excerpt, in_section))
                in_excerpt |= terms
            in_section |= {*in_excerpt, *heading, *self._terms(outer)}
        # Cards repeat one another, and must not make the words of the rules seem common.
        sources = {id(excerpt.source): excerpt.source for excerpt in excerpts}
        of_rules = [terms for key, terms in sections.items() if not isinstance(sources[key], IndexEntry)]
        texts = of_rules or list(sections.values())
        counts = Counter(term for terms in texts for term in terms)
        self._in_rules = {term for terms in of_rules for term in terms}
        self._in_texts = self._in_rules.union(*(each.terms for each in self._sentences))
        self._rarest = log(len(texts) + 3)
        self._rarity = {
            term: log((len(texts) + 3) / (counts[term] or 1)) for terms in sections.values() for term in terms
        }

    def is_only_in_names(self, terms: Collection[str]) -> bool:
        """Whether there are some terms, and neither the rules nor the text of any card has one of them."""
        return bool(terms) and self._in_texts.isdisjoint(terms)

    def says_little(self, term: str) -> bool:
        return term in self._weak

    def hits(self, terms: Sequence[str], cards: Sequence[IndexEntry], seeks_cards: bool) -> list[SearchHit]:
        """The sentences that bear on a question, the best first. `cards` are those that it names."""
        names = {term for entry in cards for term in self._terms(str(entry.card))}
        of_cards = self._query(terms)
        # A rule seldom names the cards that it is about, so their names must not count against it.
        of_rules = self._query([term for term in terms if term not in names or term in self._in_rules])
        card_weight = 1 if seeks_cards else _CARD
        hits = []
        for each in self._sentences:
            if isinstance(each.excerpt.source, IndexEntry):
                score = each.score(of_cards) * card_weight
            else:
                score = each.score(of_rules)
            if score > 0:
                hits.append(SearchHit(score, each.excerpt, each.text))
        return sorted(hits, key=lambda hit: -hit.score)

    def _query(self, terms: Sequence[str]) -> _Query:
        known = {term: self._weight(term) for term in terms if term in self._rarity}
        unknown = sum(self._weight(term) for term in set(terms) - known.keys()) / self._rarest
        # A chatty question has many words that no rulebook has, so each counts for less than the one before.
        whole = sum(known.values()) + _UNKNOWN * self._rarest * min(unknown, sqrt(unknown))
        shares = {term: weight / whole for term, weight in known.items()}
        return _Query(shares, set(pairwise(terms)))

    def _weight(self, term: str) -> float:
        return self._rarity.get(term, self._rarest) * (_WEAK if term in self._weak else 1)

    def _terms(self, text: str) -> list[str]:
        return self._lexicon.terms(self._lexicon.learn(text))


def _weak_words() -> str:
    return pgettext(
        "words that a question about any game may have",
        "after again all already another back before card change each earlier else every game go let make many more no "
        "one only other out own play player put same someone still take tell up use want way who without",
    )
