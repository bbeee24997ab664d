"""The goal, the steps of a turn and the meanings of words, as a designer's own prose gives them."""

import re
from collections.abc import Iterator, Sequence
from textwrap import shorten

from referee.core.decks import per_deck
from referee.core.manual import Guide, Lesson, OwnBook, ProseBlock, ProseSection, Teaching, TurnStep
from referee.games.other.cards import PrintedDeck
from referee.games.other.engine.facts import OpenView
from referee.games.other.manual import own_book
from referee.language.reading.outline import Purpose, purpose_of

_SENTENCE_END = re.compile(r"(?<=[.!?])\s")
_GOAL_HEADING = re.compile(r"(the )?(goal|aim|object|objective)( of the game)?", re.IGNORECASE)
_MOST_WORDS_IN_A_TERM = 3
_LONGEST_STEP = 64  # Characters.
_MOST_STEPS = 12


@per_deck
def guide(deck: PrintedDeck) -> Guide:
    book = own_book(deck)
    sections = book.prose.sections if book.prose else ()
    goals = [section for section in sections if _GOAL_HEADING.fullmatch(section.title)]
    endings = [section for section in sections if purpose_of(section.title) is Purpose.END]
    winning = [Lesson(each.id, each.title, text) for each in (*goals, *endings) if (text := _text_of(each))]
    return Guide(winning[0].text if winning else "", winning=winning, words=explained_words(book))


@per_deck
def turn_steps(deck: PrintedDeck) -> list[TurnStep]:
    """The items under the heading of a turn. The referee does not follow them, so none is the present one."""
    prose = own_book(deck).prose
    sections = (each for each in (prose.sections if prose else ()) if purpose_of(each.title) is Purpose.TURN)
    lists = (block for section in sections for block in section.blocks if block.kind == "list")
    return [TurnStep(step_name(item), item.own_text) for each in lists for item in each.children][:_MOST_STEPS]


def explained_words(book: OwnBook) -> dict[str, Lesson]:
    """The words that some rules put in italics or first in a table's row, each with its sentence or its row."""
    words: dict[str, Lesson] = {}
    for section in book.prose.sections if book.prose else ():
        for block in (inner for outer in section.blocks for inner in outer.walk()):
            for word, text in _meanings_in(block):
                if 0 < len(word.split()) <= _MOST_WORDS_IN_A_TERM and word[0].isalpha():
                    words.setdefault(word, Lesson(word, section.title, text))
    return words


def step_name(item: ProseBlock) -> str:
    """A step in a few words: its name in bold, or else its start."""
    return label_of(item) or shorten(_SENTENCE_END.split(item.own_text)[0], _LONGEST_STEP, placeholder="…").rstrip(".:")


def label_of(item: ProseBlock) -> str:
    """The words in bold with which an item starts, if any."""
    content = (each for child in item.children[:1] for each in child.content if each.text.strip())
    first = next(content, None)
    return first.text.strip(" .:") if first and "bold" in first.styles else ""


def paragraphs_in(blocks: Sequence[ProseBlock]) -> list[str]:
    every = (inner for block in blocks for inner in block.walk())
    return [block.words for block in every if block.kind == "paragraph" and not block.is_figure]


def _text_of(section: ProseSection) -> str:
    return " ".join(paragraphs_in(section.blocks)[:3])


def _meanings_in(block: ProseBlock) -> Iterator[tuple[str, str]]:
    if block.kind == "table":
        yield from block.rows_as_sentences()
    for inline in block.content:
        if inline.kind == "words" and "italic" in inline.styles and (word := " ".join(inline.text.split())):
            sentences = (each for each in _SENTENCE_END.split(block.words) if word in each)
            yield word, next(sentences, block.words)


TEACHING: Teaching[OpenView] = Teaching(guide=guide, steps=lambda view: turn_steps(view.deck))
