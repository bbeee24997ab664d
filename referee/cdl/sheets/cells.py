"""Text in a cell. A plain list's is as typed; a whole deck's may have **bold**, __italic__ and {icon:heart}."""

import re
from itertools import groupby

from referee.cdl.xml import Node
from referee.core.errors import Place
from referee.core.text import Rich

_MARK = re.compile(r"(\\[\\*_{]|\*\*|__|\{icon:[^{}\s]+\})")
_TO_ESCAPE = re.compile(r"\\(?=[\\*_{]|$)|\*(?=\*|$)|^\*|_(?=_|$)|^_|\{(?=icon:)")


def plain_node(tag: str, text: str, place: Place, **attributes: str) -> Node:
    return Node(tag, place, {name: (value, place) for name, value in attributes.items()}, _broken(text, place))


def marked_content(cell: str, place: Place) -> list[str | Node]:
    content: list[str | Node] = []
    parts, styles = _MARK.split(cell), {"**": False, "__": False}
    for index, part in enumerate(parts):
        if index % 2 and part in styles and (styles[part] or part in parts[index + 2 :: 2]):  # A lone mark is text.
            styles[part] = not styles[part]
            continue
        if index % 2 and part.startswith("{"):
            items: list[str | Node] = [Node("icon", place, {"name": (part[6:-1], place)})]
        else:
            items = _broken(part[1:] if index % 2 and part.startswith("\\") else part, place)
        for tag, mark in (("i", "__"), ("b", "**")):
            items = [Node(tag, place, content=items)] if styles[mark] and part else items
        content += items
    return content


def marked_cell(rich: Rich) -> str:
    cell = ""
    for (bold, italic), spans in groupby(rich, lambda span: (span.bold, span.italic)):
        words = "".join(
            f"{{icon:{span.icon}}}" if span.icon else _TO_ESCAPE.sub(r"\\\g<0>", span.text) for span in spans
        )
        cell += "**" * bold + "__" * italic + words + "__" * italic + "**" * bold
    return cell


def _broken(text: str, place: Place) -> list[str | Node]:
    if "\n" not in text:
        return [text]
    return [item for line in text.split("\n") for item in (Node("br", place), line)][1:]
