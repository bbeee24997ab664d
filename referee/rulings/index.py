"""Ranking rules for a question, by its likeness to each rule's sentences as a whole and to the nearest few of them.

Sentences are TF-IDF vectors of terms and of pairs of terms. The weights were fitted to benchmarks/questions/tuning.tsv.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from heapq import nlargest
from itertools import pairwise
from math import log, sqrt
from typing import NamedTuple

from referee.rulings.terms import TermMaker, words

Vector = Mapping[Hashable, float]
# The weights of features, beside 1 for a term.
_FILLER = 0.6
_PAIR = 0.6  # Two terms in a row, counting fillers.
_LOOSE_PAIR = 0.3  # Two terms in either order, with only fillers between.
_HINT = 0.3

_NEIGHBOURS = 3  # How many of a group's nearest sentences count.
_WHOLE = 2 / 3  # The share of a score that comes from the group as a whole.


class RulePoint(NamedTuple):
    """The label of a sentence: the rule that it is about, and which of that rule's points."""

    rule: str
    point: str = ""  # Empty for a title, or where it is not known.


class Index:
    """A TF-IDF index of sentences about the rules."""

    def __init__(self, sentences: Sequence[tuple[RulePoint, str]], lexicon: TermMaker) -> None:
        """Index some sentences, each of which states or asks about what its label names."""
        self._lexicon = lexicon
        self._labels = [label for label, _text in sentences]
        features = [self._features(lexicon.learn(text)) for _label, text in sentences]
        frequencies = Counter(feature for each in features for feature in each)
        self._idf = {feature: log(len(sentences) / count) for feature, count in frequencies.items()}
        self._highest_idf = log(len(sentences))
        self._vectors = [self._vector(each) for each in features]
        self._rules = _groups((label.rule, vector) for label, vector in zip(self._labels, self._vectors, strict=True))

    def rules_with(self, term: str) -> set[str]:
        """The ids of the rules whose sentences have a term."""
        return {rule for rule, group in self._rules.items() if term in group.whole}

    def rules(self, tokens: Sequence[str], hints: Iterable[str]) -> dict[str, float]:
        """Score each rule for a question, from 0 to 1. `hints` are terms that the question only implies."""
        query = self._vector({**dict.fromkeys(hints, _HINT), **self._features(tokens)})
        return {rule: group.likeness(query) for rule, group in self._rules.items()}

    def points(self, tokens: Sequence[str], rule: str) -> dict[str, float]:
        """Score each of one rule's points for a question, from 0 to 1."""
        query = self._vector(self._features(tokens))
        pairs = zip(self._labels, self._vectors, strict=True)
        groups = _groups((label.point, vector) for label, vector in pairs if label.rule == rule)
        return {point: group.likeness(query) for point, group in groups.items()}

    def likeness(self, tokens: Sequence[str], sentence: str) -> float:
        """The cosine similarity of a question and a sentence."""
        query = self._vector(self._features(tokens))
        return _dot(query, self._vector(self._features(words(sentence))))

    def _features(self, tokens: Sequence[str]) -> dict[Hashable, float]:
        """The terms of some words and their pairs, each with its weight."""
        every = self._lexicon.terms(tokens, fillers=True)
        terms = self._lexicon.terms(tokens)
        features: dict[Hashable, float] = {term: 1 if term in terms else _FILLER for term in every}
        features |= dict.fromkeys(pairwise(every), _PAIR)
        return features | dict.fromkeys(map(frozenset, pairwise(terms)), _LOOSE_PAIR)

    def _vector(self, features: Vector) -> Vector:
        """Weigh features by their IDF, as a unit vector.

        A word that no sentence has counts against every match. A new pairing of words does not.
        """
        idf, highest = self._idf, self._highest_idf
        return _unit({key: x * idf.get(key, highest if isinstance(key, str) else 0) for key, x in features.items()})


class _Group(NamedTuple):
    """The sentences of one rule or point: the vector of each, and one for them all."""

    vectors: Sequence[Vector]
    whole: Vector

    def likeness(self, query: Vector) -> float:
        nearest = nlargest(_NEIGHBOURS, (_dot(query, vector) for vector in self.vectors))
        return _WHOLE * _dot(query, self.whole) + (1 - _WHOLE) * sum(nearest) / _NEIGHBOURS


def _groups(named: Iterable[tuple[str, Vector]]) -> dict[str, _Group]:
    """Group vectors by their names."""
    members: defaultdict[str, list[Vector]] = defaultdict(list)
    sums: defaultdict[str, defaultdict[Hashable, float]] = defaultdict(lambda: defaultdict(float))
    for name, vector in named:
        members[name].append(vector)
        for feature, weight in vector.items():
            sums[name][feature] += weight
    # The root keeps a group's commonest words from drowning its rare ones.
    return {name: _Group(members[name], _unit({key: sqrt(x) for key, x in sums[name].items()})) for name in members}


def _unit(vector: Vector) -> Vector:
    length = sqrt(sum(x * x for x in vector.values())) or 1
    return {feature: x / length for feature, x in vector.items()}


def _dot(short: Vector, long: Vector) -> float:
    return sum([x * long[feature] for feature, x in short.items() if feature in long])
