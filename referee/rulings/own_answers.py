"""From a question to an answer, for a game whose rules are its designer's own prose."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from referee.core.manual import IndexEntry, OwnBook, ProseBlock, ProseSection
from referee.core.text import _, all_of, fold, labelled, ngettext, pgettext
from referee.rulings.excerpts import card_excerpt, excerpts_of, lines_of, spoken, with_number
from referee.rulings.own_index import OwnIndex, SearchHit
from referee.rulings.questions import Answer, cited_number, typed_words
from referee.rulings.terms import TermMaker, words

_LEAST_SCORE = 0.5
_NEAR_SCORE = 0.3
_RIVAL = 0.75  # Of the best score.
_MOST_RELATED = 2
_MOST_CARDS = 3
_MOST_LINES = 12
_MOST_NAMED = 20
_CITING_TERMS = 4  # A question with more is not just after a rule by its number.
_BRIEF = 180  # Characters, as is the next. A longer paragraph is quoted after its best sentence.
_LONGEST_LINE = 700


class OwnAdviser:
    """Answers questions about one deck, from the sections of its rules and from its cards."""

    def __init__(self, book: OwnBook) -> None:
        self._has_rules = book.prose is not None
        self._sections = book.prose.sections if book.prose else ()
        self._rules = book.prose.rules if book.prose else {}
        self._lexicon = TermMaker(_table_talk())
        excerpts = [*(excerpts_of(book.prose) if book.prose else ()), *map(card_excerpt, book.cards)]
        self._index = OwnIndex(excerpts, self._lexicon)
        self._names: dict[tuple[str, ...], list[IndexEntry]] = {}
        for entry in book.cards:
            names = (*entry.card.name.spellings, entry.card.id) if entry.card.name else ()
            for name in {self._lexicon.stems(self._lexicon.learn(name)) for name in names}:
                self._names.setdefault(name, []).append(entry)
        # A word that the rules do not use, such as "brig", is enough for the cards that have it in their names.
        parts: dict[tuple[str, ...], list[IndexEntry]] = {}
        self._types: dict[frozenset[str], list[IndexEntry]] = {}
        for entry in book.cards:
            for word in dict.fromkeys(words(str(entry.card))):
                if self._index.is_only_in_names(self._gist([word])):
                    parts.setdefault(self._lexicon.stems([word]), []).append(entry)
            if kind := self._gist(words(entry.kind)):
                self._types.setdefault(kind, []).append(entry)
        self._names = parts | self._names
        self._longest_name = max(map(len, self._names), default=0)

    def answer(self, question: str) -> Answer:
        """Answer with the section or the cards that fit a question best. Raises UserError if it has no words."""
        typed = typed_words(question)
        tokens = self._lexicon.corrected(typed)
        cards, rest = self._cards_in(tokens)
        terms = self._lexicon.terms(tokens)
        cited = cited_number(typed, "r") if self._rules and len(terms) <= _CITING_TERMS else None
        if cited and (rest or not cards):  # A card may be called R2, or 7.
            return self._numbered(*cited)
        seeks_cards = not self._has_rules or self._seeks_cards(tokens)
        hits = self._index.hits(terms, cards[:_MOST_CARDS], seeks_cards)
        if not hits:  # A phrase may have been taken for its synonym, where the rules have its own words.
            word_by_word = [term for token in tokens for term in self._lexicon.terms([token])]
            hits = self._index.hits(word_by_word, cards[:_MOST_CARDS], seeks_cards)
        if section := self._section_called(tokens) or self._ending_asked_for(tokens):
            return self._whole(section, cards, hits)
        if cards and self._gist(rest) <= self._gist(words(" ".join(map(_description, cards[:_MOST_CARDS])))):
            return self._of_cards(cards, hits)
        if alike := self._types.get(self._gist(tokens)):
            return _of_type(alike, hits)
        is_vague = len(terms) < 2 and not self._gist(tokens)
        if is_vague or not hits or hits[0].score < _LEAST_SCORE:
            return self._nothing(cards, hits)
        if isinstance(best := hits[0].excerpt.source, IndexEntry):
            close = (hit.excerpt.source for hit in hits if hit.score > _RIVAL * hits[0].score)
            return self._of_cards(cards or [best, *(each for each in close if isinstance(each, IndexEntry))], hits)
        return self._ruling(best, hits, cards)

    def _numbered(self, letter: str, number: int) -> Answer:
        """The answer to a rule's number: the rule, with all that is nested under it."""
        rule = f"{letter.upper() or 'R'}{number}"
        if (item := self._rules.get(rule)) is None:
            spans = _("{first} to {last}").format(first="R1", last=f"R{len(self._rules)}")
            return Answer((_("This game has no rule {rule}. Its rules are {spans}.").format(rule=rule, spans=spans),))
        section = self._section_of(item)
        lines = (*_abridged(list(lines_of(item.children))), *self._settings_of(item), _cited(section, item))
        return Answer(lines, (rule, _id_of(section)))

    def _section_of(self, item: ProseBlock) -> ProseSection:
        return next(each for each in self._sections if any(item is inner for inner in _all_blocks(each)))

    def _ending_asked_for(self, tokens: Sequence[str]) -> ProseSection | None:
        """The section that ends the game, if a question asks only who wins. Its heading need not say so."""
        asked = self._gist(tokens)
        if not asked or not asked <= self._gist(words(pgettext("words that ask who wins", "win winner won"))):
            return None
        endings = (item for item in self._rules.values() if item.rule and item.rule.is_ending)
        return next(map(self._section_of, endings), None)

    def _settings_of(self, item: ProseBlock | None) -> list[str]:
        """The rules that give the numbers and the options which a rule names."""
        named = (self._rules[rule] for rule in item.rule.settings) if item and item.rule else ()
        return [with_number(next(lines_of(each.children), ""), each) for each in named]

    def _cards_in(self, tokens: Sequence[str]) -> tuple[list[IndexEntry], list[str]]:
        """The cards that are named in full, and the words that are left."""
        stems = self._lexicon.stems(tokens)
        found: list[IndexEntry] = []
        rest: list[str] = []
        at = 0
        while at < len(tokens):
            names = (stems[at : at + length] for length in range(min(self._longest_name, len(stems) - at), 0, -1))
            name = next((name for name in names if name in self._names), ())
            # A card may be called "A" or "Do", and then it is meant only if it is all that was asked.
            if name and (len(name) == len(tokens) or self._lexicon.terms(tokens[at : at + len(name)])):
                found += self._names[name]
                at += len(name)
            else:
                rest.append(tokens[at])
                at += 1
        return found, rest

    def _seeks_cards(self, tokens: Sequence[str]) -> bool:
        """Whether a question asks which cards do something."""
        phrases = pgettext("how a question asks for some cards", "which card, what card, any card").split(",")
        return not set(pairwise(self._lexicon.stems(tokens))).isdisjoint(
            self._lexicon.stems(words(phrase)) for phrase in phrases
        )

    def _gist(self, tokens: Sequence[str]) -> frozenset[str]:
        """The terms that say what some words are about."""
        return frozenset(term for term in self._lexicon.terms(tokens) if not self._index.says_little(term))

    def _section_called(self, tokens: Sequence[str]) -> ProseSection | None:
        """The section whose title is all that a question asks, as "Your turn" is for "what do I do on my turn?"."""
        terms = set(self._lexicon.terms(tokens))
        titles = [(each, words(each.title)) for each in self._sections]
        exact = (section for section, title in titles if title == list(tokens))
        alike = (section for section, title in titles if terms and set(self._lexicon.terms(title)) == terms)
        return next(exact, None) or next(alike, None)

    def _whole(self, section: ProseSection, cards: Sequence[IndexEntry], hits: Sequence[SearchHit]) -> Answer:
        """The answer to a section's title: the section itself."""
        own = list(lines_of(section.blocks))
        settings = dict.fromkeys(line for block in _all_blocks(section) for line in self._settings_of(block))
        lines = _abridged([*own, *settings])
        path = (*section.parents, section.title)
        inner = [each for each in self._sections if each.parents == path][:_MOST_LINES]
        others = inner or [each for each in _rivals(hits) if each is not section][:_MOST_RELATED]
        cited = [_cited(section)] if lines else []
        lines += (*_described(cards), *cited, *_naming(others, _("See also {rules}.") if lines else _("See {rules}.")))
        return Answer(tuple(lines or [_cited(section)]), (_id_of(section), *map(_id_of, others)))

    def _of_cards(self, cards: Sequence[IndexEntry], hits: Sequence[SearchHit]) -> Answer:
        sections = _rivals(hits)[:_MOST_RELATED]
        lines = (*_described(cards), *_naming(sections, _("See {rules}.")))
        return Answer(lines, (*_ids_of(cards), *map(_id_of, sections)))

    def _ruling(self, section: ProseSection, hits: Sequence[SearchHit], cards: Sequence[IndexEntry]) -> Answer:
        """Word an answer from the best sentence: its paragraph, the cards that were named, and where to read on."""
        best = hits[0]
        sentences = best.excerpt.sentences
        paragraph = " ".join(sentences)
        if len(paragraph) > _LONGEST_LINE:
            paragraph = " ".join(sentences[sentences.index(best.sentence) :])
        is_brief = len(sentences) == 1 or len(paragraph) <= _BRIEF
        lines = [paragraph if is_brief else best.sentence]
        if best.sentence == sentences[-1]:
            lines += best.excerpt.sequel
        item = best.excerpt.item
        lines += self._settings_of(item)
        # That a card was named is certain, and a rule that does not name it is only a guess.
        is_about_them = all(fold(str(entry.card)) in fold(paragraph) for entry in cards)
        quoted, described = _abridged(lines), _described(cards)
        lines = [*quoted, *described] if is_about_them else [*described, *quoted]
        lines.append(_cited(section, item))
        if not is_brief:
            lines[-1] += " " + _("In full: {paragraph}").format(paragraph=_shortened(paragraph))
        others = [each for each in _rivals(hits) if each is not section][:_MOST_RELATED]
        lines += _naming(others, _("See also {rules}."))
        numbers = [item.rule.id] if item and item.rule else []
        return Answer(tuple(lines), (*numbers, _id_of(section), *map(_id_of, others)))

    def _nothing(self, cards: Sequence[IndexEntry], hits: Sequence[SearchHit]) -> Answer:
        if not self._has_rules:
            advice = _("This deck has no rules to search. Write them in a rules.md beside it, or give --rules-file.")
            return Answer((_("I found no card that answers that."), *_described(cards), advice))
        nearest = _naming(_sections_of(hits, _NEAR_SCORE)[:_MOST_RELATED], _("The nearest: {rules}."))
        advice = _("Try other words, a card's name, or a heading of the rulebook.")
        return Answer((_("I found no rule that answers that."), *_described(cards), *nearest, advice))


def _of_type(cards: Sequence[IndexEntry], hits: Sequence[SearchHit]) -> Answer:
    """The answer to a type's name: what the rules say of it, and its cards."""
    names = [str(entry.card) or _shortened(spoken(entry.text)) for entry in cards[:_MOST_NAMED]]
    listed = ", ".join(names) + "..." if len(cards) > _MOST_NAMED else f"{all_of(names)}."
    lines = [labelled(cards[0].kind, listed)]
    for hit in hits:
        if isinstance(section := hit.excerpt.source, ProseSection):
            return Answer((hit.sentence, _cited(section, hit.excerpt.item), *lines), (_id_of(section), *_ids_of(cards)))
    return Answer(tuple(lines), _ids_of(cards))


def _all_blocks(section: ProseSection) -> Iterator[ProseBlock]:
    return (inner for block in section.blocks for inner in block.walk())


def _ids_of(cards: Sequence[IndexEntry]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(f"card:{entry.card.id}" for entry in cards))[:_MOST_CARDS]


def _rivals(hits: Sequence[SearchHit]) -> list[ProseSection]:
    """The sections that fit a question nearly as well as anything does."""
    return _sections_of(hits, max(_LEAST_SCORE, _RIVAL * hits[0].score)) if hits else []


def _sections_of(hits: Sequence[SearchHit], least: float) -> list[ProseSection]:
    """The sections with a heading that have a hit of at least some score, the best first."""
    sources = (hit.excerpt.source for hit in hits if hit.score >= least)
    return list({each.id: each for each in sources if isinstance(each, ProseSection) and each.title}.values())


def _id_of(section: ProseSection) -> str:
    return section.id or "top"


def _title_of(section: ProseSection) -> str:
    return " > ".join((*section.parents[-1:], section.title))


def _cited(section: ProseSection, item: ProseBlock | None = None) -> str:
    """The line that says where some words are from. `item` is the rule that they are in, if any."""
    if item and item.rule:
        message = _('That is rule {rule}, from "{section}".')
        if item.rule.is_house_rule:
            message = _('That is rule {rule}, from "{section}", as your house rule has it.')
        return message.format(rule=item.rule.id, section=_title_of(section))
    if not section.title:
        return _("That is from the start of the rules.")
    return _('That is from "{section}".').format(section=_title_of(section))


def _naming(sections: Sequence[ProseSection], message: str) -> Iterator[str]:
    """Yield a line that names some sections, if there are any."""
    if titles := dict.fromkeys(map(_title_of, sections)):
        yield message.format(rules=all_of(_('"{section}"').format(section=title) for title in titles))


def _described(cards: Sequence[IndexEntry]) -> list[str]:
    """A line for each of the first few of some cards, and one that counts the others."""
    different = list({entry.card.id: entry for entry in cards}.values())
    lines = list(map(_description, different[:_MOST_CARDS]))
    if more := len(different) - len(lines):
        lines.append(ngettext("{count} more card fits too.", "{count} more cards fit too.", more).format(count=more))
    return lines


def _description(entry: IndexEntry) -> str:
    copies = ngettext("{count} copy", "{count} copies", entry.copies).format(count=entry.copies)
    name = f"{str(entry.card) or _('A card')} ({', '.join(filter(None, (entry.kind, copies)))})"
    return _shortened(labelled(name, spoken(entry.text)) if entry.text else f"{name}.")


def _abridged(lines: Sequence[str]) -> list[str]:
    more = [_("The rulebook has the rest.")] if len(lines) > _MOST_LINES else []
    return [*map(_shortened, lines[:_MOST_LINES]), *more]


def _shortened(line: str) -> str:
    return line if len(line) <= _LONGEST_LINE else line[:_LONGEST_LINE].rsplit(" ", 1)[0] + "..."


def _table_talk() -> str:
    """The words that players of any game use for one thing, in the form of `Manual.synonyms`."""
    return _(
        "start: setup, set up, setting up, preparation, prepare, beginning; first: goes first, go first, who starts; "
        "player: people, person, us; each: everyone, everybody; end: over, finish; deck: draw pile, stock, "
        "pack of cards; coin: money, cash, gold; pay: cost, price, spend; buy: purchase; trade: swap, exchange; "
        "score: point, worth, earn, vp; maximum: limit, at most, no more than, down to, hold; minimum: at least, "
        "no fewer than; discard: throw away, thrown away, get rid of; show: reveal; look: see, peek; flip: turn "
        "over, turns over; left: clockwise; give: hand over; team: partnership; solo: alone, on my own, by myself, "
        "solitaire; age: aged, year old, years old; long: minutes, hour, duration; tie: draw game, equal; "
        "bonus: extra; last: previous; 1: single; 5: five; 6: six; 7: seven; 8: eight; 9: nine; 10: ten"
    )
