"""XML as stretches of its own text. lxml gives no offsets, and does not write a file back as it was typed.

The text has already been parsed, so it is well formed and has no DOCTYPE.
"""

import html
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from referee.core.text.replacements import Replacement, replaced

_MARKUP = re.compile(
    r"""<!--.*?-->|<\?.*?\?>|<!\[CDATA\[(?P<data>.*?)\]\]>
    |</(?P<closing>[^>]*)>
    |<(?P<name>[^\s/>]+)(?P<attributes>(?:\s+[^\s=]+\s*=\s*(?:"[^"]*"|'[^']*'))*)\s*(?P<empty>/?)>""",
    re.DOTALL | re.VERBOSE,
)
_ATTRIBUTE = re.compile(r"""([^\s=]+)\s*=\s*(["'])(.*?)\2""", re.DOTALL)
_ENTITY_OR_PLAIN = re.compile(r"&[^;]*;|[^&]+")


class RawRun(NamedTuple):
    """Some text, and the stretch of the XML that it is written in."""

    start: int
    end: int
    text: str


@dataclass(eq=False)
class RawElement:
    """An element, with where its parts are in `source`. Names are looked up without their prefixes."""

    source: str = field(repr=False)
    full_name: str
    start: int
    attributes_end: int
    inner_start: int
    inner_end: int
    end: int
    content: list["RawRun | RawElement"] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.full_name.rpartition(":")[2]

    @property
    def prefix(self) -> str:
        """The start of its full name, with the colon. It may be empty."""
        return self.full_name.removesuffix(self.name)

    @property
    def xml(self) -> str:
        return self.source[self.start : self.end]

    @property
    def text(self) -> str:
        return "".join(item.text for item in self.content if isinstance(item, RawRun))

    @property
    def children(self) -> list["RawElement"]:
        return [item for item in self.content if isinstance(item, RawElement)]

    def all(self, name: str) -> list["RawElement"]:
        return [child for child in self.children if child.name == name]

    def first(self, name: str) -> "RawElement | None":
        return next(iter(self.all(name)), None)

    def find(self, name: str) -> Iterator["RawElement"]:
        """Yield the elements of a name at any depth, but not those inside one of them."""
        for child in self.children:
            if child.name == name:
                yield child
            else:
                yield from child.find(name)

    def get(self, attribute: str, default: str = "") -> str:
        found = self._attribute(attribute)
        return html.unescape(found[3]) if found else default

    def runs_of(self, attribute: str) -> list[RawRun]:
        found = self._attribute(attribute)
        return list(_runs(self.source, *found.span(3))) if found else []

    def setting(self, attribute: str, value: str) -> Replacement:
        """The replacement that gives an attribute a value. A new one goes last, and is quoted as the others are."""
        escaped = html.escape(value)
        if found := self._attribute(attribute):
            return Replacement(*found.span(3), escaped)
        quote = "'" if self.source[self.attributes_end - 1] == "'" else '"'
        return Replacement(self.attributes_end, self.attributes_end, f" {attribute}={quote}{escaped}{quote}")

    def without(self, attribute: str) -> list[Replacement]:
        """The replacements that remove an attribute, under whichever prefixes it has."""
        named = (found for found in self._attributes() if _is_called(found[1], attribute.rpartition(":")[2]))
        return [Replacement(found.start() - 1, found.end(), "") for found in named]

    def holding(self, xml: str) -> Replacement:
        """The replacement that makes some XML all of its content."""
        if self.inner_start == self.end:  # It closes itself.
            return Replacement(self.attributes_end, self.end, f">{xml}</{self.full_name}>")
        return Replacement(self.inner_start, self.inner_end, xml)

    def appending(self, xml: str) -> Replacement:
        """The replacement that puts some XML after its content."""
        return self.holding(xml) if self.inner_start == self.end else Replacement(self.inner_end, self.inner_end, xml)

    def rewritten(self, replacements: Sequence[Replacement]) -> str:
        """Its XML, with some replacements that lie inside it."""
        shifted = (Replacement(start - self.start, end - self.start, text) for start, end, text in replacements)
        return replaced(self.xml, shifted)

    def _attributes(self) -> Iterator[re.Match[str]]:
        return _ATTRIBUTE.finditer(self.source, self.start + len(self.full_name) + 1, self.attributes_end)

    def _attribute(self, name: str) -> re.Match[str] | None:
        return next((found for found in self._attributes() if _is_called(found[1], name)), None)


def parse_raw(source: str) -> RawElement:
    """The root element of some XML."""
    document = RawElement(source, "", 0, 0, 0, len(source), len(source))
    open_elements = [document]
    done = 0
    for markup in _MARKUP.finditer(source):
        parent = open_elements[-1]
        parent.content += _runs(source, done, markup.start())
        done = markup.end()
        if markup["data"]:
            parent.content.append(RawRun(*markup.span("data"), markup["data"]))
        elif markup["closing"]:
            parent.inner_end, parent.end = markup.span()
            open_elements.pop()
        elif markup["name"]:
            element = RawElement(source, markup["name"], markup.start(), markup.end("attributes"), done, done, done)
            parent.content.append(element)
            if not markup["empty"]:
                open_elements.append(element)
    return document.children[0]


def replacements_for(runs: Sequence[RawRun], texts: Sequence[str]) -> list[Replacement]:
    """The replacements that give some runs new texts. A run that stays the same is left as it was typed."""
    pairs = zip(runs, texts, strict=True)
    return [Replacement(run.start, run.end, text) for run, text in pairs if text != run.text]


def _is_called(full_name: str, name: str) -> bool:
    return name in (full_name, full_name.rpartition(":")[2])


def _runs(source: str, start: int, end: int) -> Iterator[RawRun]:
    """Yield a stretch of text as runs, of which each entity is one, so that the others need no escaping."""
    for found in _ENTITY_OR_PLAIN.finditer(source, start, end):
        yield RawRun(*found.span(), html.unescape(found[0]))
