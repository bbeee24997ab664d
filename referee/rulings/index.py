"""Ranking a deck's rules for a question. It is BM25, with a bonus for words that one sentence holds together."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise
from math import log
from typing import NamedTuple

from referee.core.manual import Clause, Rule
from referee.core.spelling import fold
from referee.rulings.terms import Lexicon

_TITLE, _ASKED = 3, 1.5  # How many mentions in a rule's text a word there is worth.
_SATURATION, _LENGTH = 1.2, 0.5  # BM25's k1 and b.
_HINT = 0.5
_TOGETHER, _ADJACENT = 2.0, 0.3


class Hit(NamedTuple):
    rule: Rule
    score: float
    cover: float  # The share of the question's weight that the rule has words for.


class _Entry:
    def __init__(self, rule: Rule, lexicon: Lexicon) -> None:
        def terms(text: str) -> list[str]:
            return lexicon.terms(lexicon.learn(text))

        title, asked = terms(rule.title), [terms(question) for question in fold(rule.asked).split("?")]
        self.rule, self.clauses = rule, [terms(clause.text) for clause in rule.clauses]
        self.counts: dict[str, float] = {}
        for weight, sentences in ((_TITLE, [title]), (_ASKED, asked), (1, self.clauses)):
            for term in (term for sentence in sentences for term in sentence):
                self.counts[term] = self.counts.get(term, 0) + weight
        self.sentences = [{*title, *sentence} for sentence in (*asked, *self.clauses)]
        self.pairs = {frozenset(pair) for sentence in (title, *asked, *self.clauses) for pair in pairwise(sentence)}
        self.length = sum(self.counts.values())


class Index:
    def __init__(self, rules: Sequence[Rule], lexicon: Lexicon) -> None:
        self._entries = {rule.id: _Entry(rule, lexicon) for rule in rules}
        self._spread = Counter(term for entry in self._entries.values() for term in entry.counts)
        self._usual_length = sum(entry.length for entry in self._entries.values()) / len(rules)

    def knows(self, term: str) -> bool:
        return term in self._spread

    def search(self, terms: Sequence[str], favoured: Mapping[str, float], hints: Sequence[str]) -> list[Hit]:
        """The best first. `favoured` adds to the scores of some rules, by id; `hints` were only implied."""
        weights = {term: self._weight(term) * (1 if term in terms else _HINT) for term in (*terms, *hints)}
        hits = []
        for rule_id, entry in self._entries.items():
            damping = _SATURATION * (1 - _LENGTH + _LENGTH * entry.length / self._usual_length)
            found = {term: entry.counts[term] for term in weights if term in entry.counts}
            score = sum(weights[term] * count * (_SATURATION + 1) / (count + damping) for term, count in found.items())
            score += _TOGETHER * max(sum(weights[term] for term in found if term in each) for each in entry.sentences)
            adjacent = entry.pairs.intersection(map(frozenset, pairwise(terms)))
            score += _ADJACENT * sum(weights[term] for pair in adjacent for term in sorted(pair))
            if score := score + favoured.get(rule_id, 0):
                hits.append(Hit(entry.rule, score, sum(map(weights.__getitem__, found)) / (sum(weights.values()) or 1)))
        return sorted(hits, key=lambda hit: -hit.score)

    def clauses_for(self, terms: Sequence[str], rule: Rule) -> list[Clause]:
        """First the one that says most of what was asked. A word that all the rule's clauses have tells little."""
        clauses = self._entries[rule.id].clauses

        def fit(clause: list[str]) -> float:
            shared = (term for term in dict.fromkeys(terms) if term in clause)
            return sum(self._weight(term) / sum(term in each for each in clauses) ** 0.5 for term in shared)

        return [rule.clauses[at] for at in sorted(range(len(clauses)), key=lambda at: -fit(clauses[at]))]

    def _weight(self, term: str) -> float:
        """Rarer words weigh more. One that no rule has weighs as the rarest, and counts against every match."""
        spread = self._spread[term] or 1
        return log(1 + (len(self._entries) - spread + 0.5) / (spread + 0.5))
