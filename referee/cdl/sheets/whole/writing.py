"""A whole deck as tables: its settings, its cards, and one more for each other sort of entry."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from referee.cdl.markup import read_text
from referee.cdl.sheets.marks import marked_cell
from referee.cdl.sheets.whole.columns import AGAIN, DOES, ENTRY, NOTES, SETTING, VALUE, WORDS, entries, paths, settings
from referee.core.decks import Attribute, Either, Flag, ListOf, Node, OneOf, Tag, Whole
from referee.core.errors import Report
from referee.core.text import _

Cells = dict[str, str]
_LOOKS = ("art", "scene", "code", "layout", "back")  # They go after what a designer tunes.
_SELDOM = (
    "starter",
    "layout",
    "back",
    "front",
    "picture-bleed",
    "reverse",
    "if",
)  # These have a column only in a deck that uses them.


class Tip(NamedTuple):
    """Help with a column, for a program that can show it."""

    help: str
    choices: Sequence[str] = ()


class OutputTable(NamedTuple):
    """A table to be written. Its first row is the header, and every row is as long."""

    name: str
    rows: Sequence[Sequence[str]]
    tips: Mapping[int, Tip]  # By column.


def tables(deck: Node, grammar: Tag) -> list[OutputTable]:
    groups: dict[str, list[Tag]] = {"cards": []}
    for tag in entries(grammar).values():
        groups.setdefault("cards" if tag.id_space == "card" else f"{tag.name}s", []).append(tag)
    grids = [_Table(tags).grid(name, deck) for name, tags in groups.items()]
    return [_settings(deck, grammar), *(grid for grid in grids if grid.rows[1:] or grid.name == "cards")]


def _settings(deck: Node, grammar: Tag) -> OutputTable:
    rows: list[tuple[str, list[str], Sequence[str]]] = []
    parts = [
        (deck, grammar),
        *((node, tag) for tag in settings(grammar) for node in deck.children if node.tag == tag.name),
    ]
    for node, tag in parts:
        known = [each for each in tag.attributes if each.name in node.attributes]
        for place, attribute in enumerate(known):
            cells = _cells(attribute, attribute.name, node.get(attribute.name) or "")
            rows.append((attribute.name, list(cells.values()), () if place else node.comments))
        rows += ((heading, [cell], child.comments) for heading, cell, child in _texts(node, tag))
    width = max(len(values) for _name, values, _notes in rows)
    header = [SETTING, VALUE, *(f"{VALUE} {number}" for number in range(2, width + 1)), NOTES]
    body = [[name, *values, *[""] * (width - len(values)), "\n\n".join(notes)] for name, values, notes in rows]
    return OutputTable("deck", [header, *body], {})


class _Table:
    def __init__(self, tags: Sequence[Tag]) -> None:
        self._tags = {tag.name: tag for tag in tags}
        self._outer = {attribute.name for tag in tags for attribute in tag.attributes}
        self._parts = list(dict.fromkeys(part for tag in tags for path in paths(tag) for part in path))
        # Parts that need the same columns cannot be told apart by them.
        needs = [frozenset(each.name for each in part.attributes if each.required) for part in self._parts]
        self._needs_does = len(set(needs)) < len(needs)

    def grid(self, name: str, deck: Node) -> OutputTable:
        rows = [row for node in deck.children if node.tag in self._tags for row in self._rows(node)]
        tips = self._tips()
        used = dict.fromkeys(heading for row in rows for heading, cell in row.items() if cell)
        headings = [heading for heading in tips if heading not in _SELDOM or heading in used]
        for heading in (heading for heading in used if heading not in headings):
            stem = re.sub(rf" (\d+|{WORDS})$", "", heading)
            after = [place for place, other in enumerate(headings) if re.fullmatch(rf"{re.escape(stem)}( \d+)?", other)]
            headings.insert(after[-1] + 1 if after else headings.index(NOTES), heading)
        cells = [headings, *([row.get(heading, "") for heading in headings] for row in rows)]
        tipped = {column: tips[heading] for column, heading in enumerate(headings) if heading in tips}
        return OutputTable(name, cells, tipped)

    def _tips(self) -> dict[str, Tip]:
        """For the columns that are always there, in their order."""
        tips = {ENTRY: Tip(_("What the row is. A row with an earlier row's id adds to that one."), list(self._tags))}
        texts = {
            child.name: Tip(_(child.help))
            for tag in self._tags.values()
            for child in tag.children
            if child.holds_text and not child.attributes
        }
        for tag in (*self._tags.values(), *sorted(self._parts, key=lambda part: not part.children)):
            if tag in self._parts and not tag.children and self._needs_does:
                tips.setdefault(DOES, Tip(_("What it does."), [part.name for part in self._parts if not part.children]))
            for attribute in tag.attributes:
                choices = attribute.kind.words if isinstance(attribute.kind, OneOf | Flag) else ()
                earlier = tips.get(heading := self._heading(tag, attribute), Tip(_(attribute.help)))
                tips[heading] = earlier._replace(choices=list(dict.fromkeys((*earlier.choices, *choices))))
        tips |= {**texts, NOTES: Tip(_("For you. It is not printed."))}
        first = (ENTRY, "id", "name", *(name for name in ("count", "cost") if name in self._outer), "text")
        last = (*_LOOKS, "flavor", NOTES)
        order = [*first, *(heading for heading in tips if heading not in (*first, *last)), *last]
        return {heading: tips[heading] for heading in order if heading in tips}

    def _heading(self, tag: Tag, attribute: Attribute) -> str:
        return (
            f"{tag.name} {attribute.name}" if tag in self._parts and attribute.name in self._outer else attribute.name
        )

    def _rows(self, node: Node) -> Iterator[Cells]:
        tag = self._tags[node.tag]
        first = self._own(node, tag) | {heading: cell for heading, cell, _child in _texts(node, tag)}
        first[NOTES] = "\n\n".join(
            (*node.comments, *(note for _h, _c, child in _texts(node, tag) for note in child.comments))
        )
        times = Counter[frozenset[tuple[str, str]]]()
        for number, part in enumerate(list(self._leaves(node, tag)) or [{}]):
            change = frozenset((heading, cell) for heading, cell in part.items() if heading != NOTES)
            times[change] += 1
            if times[change] > 1:
                part[AGAIN] = str(times[change])
            row = {ENTRY: node.tag, "id": node.get("id") or ""} | ({} if number else first)
            yield row | part | {NOTES: "\n\n".join(filter(None, (row.get(NOTES), part.get(NOTES))))}

    def _leaves(self, node: Node, tag: Tag) -> Iterator[Cells]:
        parts = {part.name: part for part in tag.children if not part.holds_text}
        for child in (child for child in node.children if child.tag in parts):
            own = self._own(child, part := parts[child.tag])
            own |= {DOES: part.name} if self._needs_does and not part.children else {}
            required = {self._heading(part, each) for each in part.attributes if each.required}
            for number, below in enumerate(list(self._leaves(child, part)) or [{}]):
                notes = (*(() if number else child.comments), below.get(NOTES))
                shown = {heading: cell for heading, cell in own.items() if not number or heading in required}
                yield shown | below | {NOTES: "\n\n".join(filter(None, notes))}

    def _own(self, node: Node, tag: Tag) -> Cells:
        given = ((each, value) for each in tag.attributes if (value := node.get(each.name)) is not None)
        return {
            key: cell for each, value in given for key, cell in _cells(each, self._heading(tag, each), value).items()
        }


def _cells(attribute: Attribute, heading: str, value: str) -> Cells:
    """Each number has a cell of its own."""
    if not (isinstance(kind := attribute.kind, ListOf) and isinstance(kind.each, Whole | Either)):
        return {heading: value}
    numbers = [word for word in value.split() if word.lstrip("+-").isdecimal()]
    cells = {f"{heading} {place}" if place > 1 else heading: number for place, number in enumerate(numbers, 1)}
    words = " ".join(word for word in value.split() if word not in numbers)
    return cells | ({f"{heading} {WORDS}": words} if words else {})


def _texts(node: Node, tag: Tag) -> Iterator[tuple[str, str, Node]]:
    names = {child.name for child in tag.children if child.holds_text}
    for child in (child for child in node.children if child.tag in names):
        language = f"({code})" if (code := child.get("xml:lang")) else ""
        yield (
            " ".join(filter(None, (child.tag, child.get("name"), language))),
            marked_cell(read_text(child, "", Report())),
            child,
        )
