"""From a question to a ruling."""

from collections.abc import Iterable, Iterator, Sequence

from referee.core.decks import Deck
from referee.core.manual import Clause, IndexEntry, Rule
from referee.core.text import _, all_of, plain
from referee.games import game_of, manual_of, rules_of
from referee.rulings.index import Index, RulePoint
from referee.rulings.own_answers import OwnAdviser
from referee.rulings.questions import Answer, cited_number, typed_words
from referee.rulings.samples import NO_RULE, samples
from referee.rulings.terms import TermMaker, words

_MOST_RELATED = _MOST_CARDS = 3
_MOST_CLAUSES = 4
_LEAST_SCORE = 0.08
_DOUBT = 1.2  # Saying that no rule fits does less harm than citing a wrong one.
_CARD_BONUS = 0.033  # For each rule that bears on a card that was named.


def ask(deck: Deck, question: str) -> Answer:
    """Answer with a rule, for its id or for a question in plain words, or with a card, for its name."""
    return adviser_of(deck).answer(question)


def adviser_of(deck: Deck) -> "Adviser | OwnAdviser":
    """What answers questions about a deck: from its game's numbered rules, or else from its designer's own."""
    own_book = game_of(deck).own_book
    return OwnAdviser(own_book(deck)) if own_book else Adviser(deck)


class Adviser:
    """Answers questions about one deck. It indexes the rules once, for any number of questions."""

    def __init__(self, deck: Deck) -> None:
        rules = rules_of(deck)
        manual = manual_of(deck)
        self._manual, self._rules = manual, manual.rules
        self._lexicon = TermMaker(manual.synonyms)
        asked = [(RulePoint(*label.split()[:2]), text) for label, text in (*manual.topics, *samples(rules.templates))]
        known = [(label, text) for label, text in asked if label.rule in self._rules or label.rule == NO_RULE]
        self._index = Index([*_statements(self._rules.values()), *known], self._lexicon)
        self._names = [
            (tuple(self._lexicon.learn(name)), entry)
            for entry in manual.cards
            for name in dict.fromkeys((*entry.card.name.spellings, entry.card.id, entry.card.code))
        ]

    def answer(self, question: str) -> Answer:
        """Answer with the rule or the cards that fit a question best. Raises UserError if it has no words."""
        typed = typed_words(question)
        tokens = self._lexicon.corrected(typed)
        cards, rest = self._cards_in(tokens)
        terms = self._lexicon.terms(rest)
        if not cards and (cited := self._cited(typed, terms)):
            return cited
        if cards and not any(map(self._is_in_a_rule, terms)):
            see = [rule for entry in cards for rule in entry.see]
            return Answer((*map(_describe, cards), *self._related(see, _("See {rules}."))), tuple(dict.fromkeys(see)))
        card_texts = " ".join(f"{entry.kind} {plain(entry.text)}" for entry in cards)
        hints = self._lexicon.terms(words(card_texts))
        scores = self._index.rules(rest, (hint for hint in hints if not hint.isdigit()))
        for rule_id in dict.fromkeys(rule_id for entry in cards for rule_id in entry.see):
            scores[rule_id] += _CARD_BONUS
        threshold = max(_LEAST_SCORE, _DOUBT * scores.pop(NO_RULE, 0))
        best, *others = sorted(scores, key=scores.__getitem__, reverse=True)[:_MOST_RELATED]
        if scores[best] < threshold or not terms:
            near = [rule_id for rule_id in (best, *others) if scores[rule_id] >= _LEAST_SCORE]
            lines = (_("I found no rule that answers that."), *map(_describe, cards))
            nearest = self._related(near, _("The nearest: {rules}."))
            return Answer((*lines, *nearest, _("Try other words, a card's name, or a rule's number.")))
        rule = self._rules[best]
        rivals = [rule_id for rule_id in others if scores[rule_id] > scores[best] / 3]
        return self._ruling(rule, self._ranked_clauses(rule, rest), cards, rivals)

    def _ranked_clauses(self, rule: Rule, tokens: Sequence[str]) -> list[Clause]:
        """A rule's clauses, ranked by how well each one's point fits the question, and then its own words."""
        points = self._index.points(tokens, rule.id)
        fits = {
            clause: (points[point], self._index.likeness(tokens, clause.text))
            for point, clauses in rule.points.items()
            for clause in clauses
        }
        return sorted(fits, key=fits.__getitem__, reverse=True)

    def _is_in_a_rule(self, term: str) -> bool:
        return bool(self._index.rules_with(term) - {NO_RULE})

    def _cited(self, typed: Sequence[str], terms: Sequence[str]) -> Answer | None:
        """Answer a question that cites a rule, as "D7", "rule d 7" and "what does rule 7 say?" do. Else None."""
        letters = "".join(dict.fromkeys(rule_id[0].lower() for rule_id in self._rules))
        cited = cited_number(typed, letters)
        if not cited or len(terms) > 3:
            return None
        prefix, number = cited
        rule = self._rules.get(f"{(prefix or letters[0]).upper()}{number}")
        if rule:
            return self._ruling(rule, (), (), ())
        series = ([rule_id for rule_id in self._rules if rule_id[0].lower() == letter] for letter in letters)
        spans = (_("{first} to {last}").format(first=ids[0], last=f"{ids[0][0]}{len(ids)}") for ids in series)
        message = _("This game has no rule {rule}. Its rules are {spans}.")
        return Answer((message.format(rule=f"{prefix.upper()}{number}", spans=all_of(spans)),))

    def _cards_in(self, tokens: Sequence[str]) -> tuple[list[IndexEntry], list[str]]:
        """The cards named, in full or by a word that no rule has, and the words that are left."""
        found: list[IndexEntry] = []
        rest: list[str] = []
        at = 0
        while at < len(tokens):
            whole = [(name, card) for name, card in self._names if name and tuple(tokens[at : at + len(name)]) == name]
            name = max((name for name, _card in whole), key=len, default=(tokens[at],))
            terms = self._lexicon.terms(name)
            is_rule_word = len(name) == 1 and all(map(self._is_in_a_rule, terms))
            cards = [card for each, card in whole if each == name]
            if not (cards or is_rule_word):
                cards = [entry for entry in self._manual.cards if name[0] in words(str(entry.card))]
            found += (card for card in cards if card not in found)
            if not cards or (is_rule_word and len(tokens) > 1):
                rest += name
            at += len(name)
        return found[:_MOST_CARDS], rest

    def _ruling(
        self, rule: Rule, ranked: Sequence[Clause], cards: Sequence[IndexEntry], others: Sequence[str]
    ) -> Answer:
        """Word an answer from a rule: its best clause, or all if none are ranked, then the cards and related rules."""
        proviso = next(chapter.proviso for chapter in self._manual.chapters if rule in chapter.rules)
        first = ranked[:1] or rule.clauses
        rest = [clause for clause in rule.clauses if clause in ranked[1:_MOST_CLAUSES]]
        lines = [" ".join(filter(None, (proviso, _joined(first)))), *map(_describe, cards)]
        cite = _("That is rule {rule}, {title}.")
        if len(ranked) > _MOST_CLAUSES:
            cite = _("That is rule {rule}, {title}. It also says: {rest} Ask for {rule} to read it all.")
        elif rest:
            cite = _("That is rule {rule}, {title}. It also says: {rest}")
        lines.append(cite.format(rule=rule.id, title=rule.title, rest=_joined(rest)))
        related = list(dict.fromkeys((*others, *rule.see)))[:_MOST_RELATED]
        lines += self._related(related, _("See also {rules}."))
        if any(clause.ours for clause in (*first, *rest)):
            lines.append(_("† marks our ruling, where the original game is silent or unclear."))
        return Answer(tuple(lines), (rule.id, *related))

    def _related(self, ids: Iterable[str], message: str) -> Iterator[str]:
        """Yield a line that names the first few of some rules, if there are any."""
        rules = [self._rules[rule_id] for rule_id in dict.fromkeys(ids)][:_MOST_RELATED]
        if rules:
            yield message.format(rules=all_of(f"{rule.id} ({rule.title})" for rule in rules))


def _joined(clauses: Iterable[Clause]) -> str:
    return " ".join(clause.marked for clause in clauses)


def _describe(entry: IndexEntry) -> str:
    return _("{card} ({kind}): {text}").format(card=entry.card, kind=entry.kind, text=plain(entry.text))


def _statements(rules: Iterable[Rule]) -> Iterator[tuple[RulePoint, str]]:
    """Each rule's title and clauses, labelled for the index."""
    for rule in rules:
        yield RulePoint(rule.id), rule.title
        for point, clauses in rule.points.items():
            for clause in clauses:
                yield RulePoint(rule.id, point), clause.text
