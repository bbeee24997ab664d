"""Ranking rules for a question, by its likeness to each rule's sentences as a whole and to the nearest few of them.

Sentences are TF-IDF vectors of terms and of pairs of terms. The weights were fitted to benchmarks/questions/tuning.tsv.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from heapq import nlargest
from itertools import pairwise
from math import log, sqrt
from typing import NamedTuple

from referee.rulings.terms import Lexicon, words

Vector = Mapping[Hashable, float]
_FILLER, _PAIR, _LOOSE_PAIR, _HINT = 0.6, 0.6, 0.3, 0.3  # Beside 1 for a term.
_NEIGHBOURS, _WHOLE = 3, 2 / 3


class RulePoint(NamedTuple):
    rule: str
    point: str = ""  # Empty for a title, or where it is not known.


class Index:
    def __init__(self, sentences: Sequence[tuple[RulePoint, str]], lexicon: Lexicon) -> None:
        """Each sentence states or asks about what its label names."""
        self._lexicon, self._labels = lexicon, [label for label, _text in sentences]
        features = [self._features(lexicon.learn(text)) for _label, text in sentences]
        spread = Counter(feature for each in features for feature in each)
        self._rarity = {feature: log(len(sentences) / count) for feature, count in spread.items()}
        self._rarest = log(len(sentences))
        self._vectors = [self._vector(each) for each in features]
        self._rules = _groups((label.rule, vector) for label, vector in zip(self._labels, self._vectors, strict=True))

    def rules_with(self, term: str) -> set[str]:
        return {rule for rule, group in self._rules.items() if term in group.whole}

    def rules(self, said: Sequence[str], hints: Iterable[str]) -> dict[str, float]:
        """A score from 0 to 1 for each. `hints` are terms that the question only implies."""
        query = self._vector({**dict.fromkeys(hints, _HINT), **self._features(said)})
        return {rule: group.likeness(query) for rule, group in self._rules.items()}

    def points(self, said: Sequence[str], rule: str) -> dict[str, float]:
        query, pairs = self._vector(self._features(said)), zip(self._labels, self._vectors, strict=True)
        groups = _groups((label.point, vector) for label, vector in pairs if label.rule == rule)
        return {point: group.likeness(query) for point, group in groups.items()}

    def likeness(self, said: Sequence[str], sentence: str) -> float:
        return _dot(*(self._vector(self._features(each)) for each in (said, words(sentence))))

    def _features(self, said: Sequence[str]) -> dict[Hashable, float]:
        every, terms = self._lexicon.terms(said, fillers=True), self._lexicon.terms(said)
        features: dict[Hashable, float] = {term: 1 if term in terms else _FILLER for term in every}
        features |= dict.fromkeys(pairwise(every), _PAIR)
        return features | dict.fromkeys(map(frozenset, pairwise(terms)), _LOOSE_PAIR)

    def _vector(self, features: Vector) -> Vector:
        """A word that no sentence has counts against every match. A new pairing of words does not."""
        rarity, rarest = self._rarity, self._rarest
        return _unit({key: x * rarity.get(key, rarest * isinstance(key, str)) for key, x in features.items()})


class _Group(NamedTuple):
    vectors: Sequence[Vector]
    whole: Vector

    def likeness(self, query: Vector) -> float:
        nearest = nlargest(_NEIGHBOURS, (_dot(query, vector) for vector in self.vectors))
        return _WHOLE * _dot(query, self.whole) + (1 - _WHOLE) * sum(nearest) / _NEIGHBOURS


def _groups(named: Iterable[tuple[str, Vector]]) -> dict[str, _Group]:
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
