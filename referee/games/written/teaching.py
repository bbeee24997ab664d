"""How a written game is taught at the table. All that is said is the designer's own numbered rules and prose."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from referee.core.decks import per_deck
from referee.core.engine import Event
from referee.core.manual import Guide, Lesson, OwnBook, Prose, ProseBlock, Teaching, TurnStep
from referee.core.text import fold, one_of
from referee.games.other.teaching import explained_words, label_of, paragraphs_in, step_name
from referee.games.written.book import outlined, own_book
from referee.games.written.deck import WrittenDeck, reading_of
from referee.games.written.engine import events
from referee.games.written.view import WrittenView
from referee.language.reading.outline import Item, Purpose

_MOST_OF_IDEA = 2  # Paragraphs.
_WINNING, _LOSING = re.compile(r"\bwins?\b"), re.compile(r"\bloses?\b")
_CARDS_ACT = re.compile(r"\bwhat (it|they|that card|each \w+) says?\b")
_TAKES_A_TURN = re.compile(r"\btakes? (a turn|turns)\b")


class _Step(NamedTuple):
    """A step of the turn or of the round, with all that is done as a part of it."""

    shown: TurnStep
    rules: frozenset[str]
    runs_cards: bool  # A card's own text is carried out in it.


@per_deck
def guide(deck: WrittenDeck) -> Guide:
    book, outline = own_book(deck), outlined(deck).outline
    assert book.prose is not None
    by_rule = _lessons_by_rule(book.prose)
    endings = [item for section in outline.of(Purpose.END) for item in section.items]
    winning = [by_rule[item.source.rule] for item in endings]
    of_winners = [by_rule[item.source.rule] for item in endings if _WINNING.search(item.text)]
    of_losers = [by_rule[item.source.rule] for item in endings if _LOSING.search(item.text)]
    return Guide(
        " ".join(dict.fromkeys(lesson.text for lesson in [*of_winners, *of_losers] or winning)),
        list(_idea(book)),
        winning,
        by_rule,
        _named_words(deck, by_rule) | {fold(word): lesson for word, lesson in explained_words(book).items()},
    )


def steps(view: WrittenView) -> list[TurnStep]:
    """The steps of the turn. Between turns, those of the round."""
    rule = view.prompt.source.rule if view.prompt else ""
    of_turn, of_round = _all_steps(view.deck)[Purpose.TURN], _all_steps(view.deck)[Purpose.ROUND]
    is_numbered = rule in guide(view.deck).by_rule

    def present_among(among: Sequence[_Step]) -> _Step | None:
        return next((step for step in among if (rule in step.rules if is_numbered else rule and step.runs_cards)), None)

    is_about_turn = of_turn and (present_among(of_turn) or not present_among(of_round))
    shown = of_turn if is_about_turn or not of_round else of_round
    present = present_among(shown)
    return [step.shown._replace(is_present=step is present) for step in shown]


def lessons(view: WrittenView) -> Iterator[Lesson]:
    """The rule that asks the present question, and the words of the designer's that its answer rests on."""
    known = guide(view.deck)
    rule = view.prompt.source.rule if view.prompt else ""
    if rule in known.by_rule:
        yield known.by_rule[rule]
    yield from (known.words[name] for term in view.terms if (name := fold(term.name)) in known.words)


def faces(event: Event) -> Iterator[str]:
    """Yield the cards that an event names."""
    match event:
        case events.Counted(items=items):
            yield from (card for item in items for card in item if card)
        case events.CardTriggered(card=card):
            yield card
        case events.Moved() | events.ActionTakenOn() | events.Swapped() | events.Shown() | events.CardsTurned():
            yield from filter(None, event.cards)


def _lessons_by_rule(prose: Prose) -> dict[str, Lesson]:
    """A lesson for each rule. One with rules nested under it includes them, and they are not taught again."""
    found: dict[str, Lesson] = {}
    rules = prose.rules
    for section in prose.sections:
        for item in (inner for block in section.blocks for inner in block.walk() if inner.rule):
            assert item.rule is not None
            if item.rule.id not in found:
                nested = [inner for inner in item.walk() if inner.rule]
                settings = dict.fromkeys(rule for each in nested if each.rule for rule in each.rule.settings)
                text = "\n".join(each.own_text for each in nested)
                stated = " ".join((text, *(rules[rule].own_text for rule in settings if rule != item.rule.id)))
                lesson = Lesson(item.rule.id, section.title, stated, item.rule.id)
                found |= {each.rule.id: lesson for each in nested if each.rule}
    return found


def _idea(book: OwnBook) -> Iterator[Lesson]:
    """The start of the first section that has no numbered rules, with the cards that the book pictures."""
    assert book.prose is not None
    unnumbered = (each for each in book.prose.sections[1:2] if not any(map(_has_rule, each.blocks)))
    section = next(unnumbered, book.prose.sections[0])
    for place, text in enumerate(paragraphs_in(section.blocks)[:_MOST_OF_IDEA]):
        yield Lesson(f"idea {place}", section.title, text).showing(card.id for card in book.pictured_cards)


def _has_rule(block: ProseBlock) -> bool:
    return any(inner.rule for inner in block.walk())


def _named_words(deck: WrittenDeck, by_rule: Mapping[str, Lesson]) -> dict[str, Lesson]:
    """The zones, the counters, the actions and the defined words, each with the rule that brings it in."""
    program, prose = reading_of(deck).program, own_book(deck).prose
    assert prose is not None
    parts = program.components
    components = (*parts.zones.values(), *parts.counters.values(), *parts.roles.values(), *parts.settings.values())
    sources = {each.name: each.source.rule for each in components}
    sources |= {each.name: each.source.rule for each in program.definitions.values()}
    words = {fold(name): by_rule[rule] for name, rule in sources.items() if rule in by_rule}
    for rule, item in prose.rules.items():
        if label := label_of(item):
            words.setdefault(fold(label), Lesson(by_rule[rule].key, by_rule[rule].title, item.own_text, rule))
    return words


@per_deck
def _all_steps(deck: WrittenDeck) -> dict[Purpose, list[_Step]]:
    outline, prose = outlined(deck).outline, own_book(deck).prose
    assert prose is not None
    blocks, by_rule = prose.rules, guide(deck).by_rule

    def step(item: Item, is_alone: bool) -> _Step:
        parts, block = _parts_of(item, deck), blocks[item.source.rule]
        options = [label_of(blocks[inner.source.rule]) for inner in item.items if inner.label]
        name = one_of(options) if options and not item.label else step_name(block)
        if item.items and not (options or item.label):  # "Repeat 13 times" says less than what is repeated.
            name = step_name(blocks[item.items[0].source.rule])
        elif is_alone and not options:
            name = block.own_text
        runs_cards = any(_CARDS_ACT.search(each.text) for each in parts)
        shown = TurnStep(name, by_rule[item.source.rule].text)
        return _Step(shown, frozenset(each.source.rule for each in parts), runs_cards)

    found = {}
    for purpose in (Purpose.TURN, Purpose.ROUND):
        items = [item for section in outline.of(purpose) for item in section.items]
        found[purpose] = [step(item, len(items) == 1) for item in items]
    return found


def _parts_of(step: Item, deck: WrittenDeck) -> list[Item]:
    """A step, what is nested under it, and the rules of every section that those have done."""
    parts, sections = [step], list(outlined(deck).outline.sections)
    for item in parts:  # It grows.
        called = [
            section
            for section in sections
            if f'"{fold(section.title)}"' in fold(item.text).replace("“", '"').replace("”", '"')
            or (section.part is Purpose.TURN and _TAKES_A_TURN.search(item.text))
        ]
        sections = [section for section in sections if section not in called]
        parts += (*item.items, *(inner for section in called for inner in section.items))
    return parts


TEACHING = Teaching(guide=guide, steps=steps, lessons=lessons, faces=faces)
