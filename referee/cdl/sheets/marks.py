"""Text in a cell, where **bold**, __italic__ and {icon:heart} are marks."""

import re
from collections.abc import Iterator
from itertools import groupby

from referee.core.decks import Node
from referee.core.errors import Place
from referee.core.text import Rich, Span

_ICON = r"\{icon: ?([^{}\n]+)\}"
# In a list, a pair of marks must hug some words, so that blanks to fill in and sums stay as they are typed.
_IN_A_LIST = re.compile(
    r"(?<!\*)\*\*(?=[^\s*])(?P<bold>(?:(?!\*\*).)+?)(?<=[^\s*])\*\*(?!\*)"
    r"|(?<![\w_])__(?=[^\s_.,;:!?])(?P<italic>(?:(?!__).)+?)(?<=[^\s_])__(?![\w_])"
    rf"|{_ICON}",
    re.DOTALL,
)
# In a whole deck any pair is one, and a backslash keeps a mark as text, so that any text can be written.
_IN_A_DECK = re.compile(r"(\\[\\*_{]|\*\*|_{3,}|__|\{icon:[^{}\n]+\})")
_TO_ESCAPE = re.compile(r"\\(?=[\\*_{]|$)|\*(?=\*|$)|^\*|_(?=_|$)|^_|\{(?=icon:)")


def with_marks(rich: Rich) -> Rich:
    """Turn the marks in a plain list's cell into styles and icons."""
    return tuple(part for span in rich for part in _marked(span))


def with_deck_marks(rich: Rich) -> Rich:
    """Turn the marks in a whole deck's cell into styles and icons."""
    return tuple(part for span in rich for part in _marked_in_a_deck(span))


def marked_cell(rich: Rich) -> str:
    """Write styled text with marks, for a whole deck's cell. It is the inverse of `with_deck_marks`."""
    cell = ""
    for (bold, italic), spans in groupby(rich, lambda span: (span.bold, span.italic)):
        words = "".join(
            f"{{icon:{span.icon}}}" if span.icon else _TO_ESCAPE.sub(r"\\\g<0>", span.text) for span in spans
        )
        words = f"__{words}__" if italic else words
        cell += f"**{words}**" if bold else words
    return cell


def text_node(tag: str, text: str | Rich, place: Place, **attributes: str) -> Node:
    """An element that holds some text."""
    content: list[str | Node] = []
    spans = (Span(text),) if isinstance(text, str) else text
    for span in spans:
        items = [Node("icon", place, {"name": (span.icon, place)})] if span.icon else _with_breaks(span.text, place)
        items = [Node("i", place, content=list(items))] if span.italic else items
        content += [Node("b", place, content=list(items))] if span.bold else items
    return Node(tag, place, {name: (value, place) for name, value in attributes.items()}, content)


def _marked(span: Span) -> Iterator[Span]:
    start = 0
    marks = _IN_A_LIST.finditer(span.text) if any(sign in span.text for sign in "*_{") else ()
    for mark in marks:
        if mark.start() > start:
            yield span._replace(text=span.text[start : mark.start()])
        if mark["bold"]:
            yield from _marked(span._replace(text=mark["bold"], bold=True))
        elif mark["italic"]:
            yield from _marked(span._replace(text=mark["italic"], italic=True))
        else:
            yield span._replace(text="", icon=mark[3].strip())
        start = mark.end()
    if start < len(span.text):
        yield span._replace(text=span.text[start:]) if start else span


def _marked_in_a_deck(span: Span) -> Iterator[Span]:
    parts = _IN_A_DECK.split(span.text)
    is_open = {"**": False, "__": False}
    for index, part in enumerate(parts):
        is_mark = index % 2 == 1
        if is_mark and part in is_open and (is_open[part] or part in parts[index + 2 :: 2]):  # A lone mark is text.
            is_open[part] = not is_open[part]
            continue
        style = Span("", span.bold or is_open["**"], span.italic or is_open["__"])
        if is_mark and part.startswith("{"):
            yield style._replace(icon=part.removeprefix("{icon:")[:-1].strip())
        elif part:
            yield style._replace(text=part.removeprefix("\\") if is_mark else part)


def _with_breaks(text: str, place: Place) -> list[str | Node]:
    if "\n" not in text:
        return [text]
    return [item for line in text.split("\n") for item in (Node("br", place), line)][1:]
