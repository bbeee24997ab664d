"""Edits in a deck's XML file."""

import html
from collections.abc import Iterator, Mapping, Sequence

from referee.cdl.numbers.edits import NumberEdit, not_plain
from referee.cdl.numbers.finding import RULES
from referee.cdl.numbers.node_text import STAND_INS
from referee.cdl.numbers.number import NodePath
from referee.cdl.numbers.patching.raw_xml import RawElement, RawRun, parse_raw, replacements_for
from referee.cdl.numbers.patching.text_file import TextFile
from referee.core.text.replacements import Replacement


class XmlDeck:
    """A deck's XML file."""

    def __init__(self, file: TextFile) -> None:
        self._file = file
        self._root = parse_raw(file.text)

    def patched(self, edits: Sequence[NumberEdit], house_rules: Mapping[str, str]) -> bytes:
        """The file's bytes with some edits and house rules. Raises CannotChange if a number is not in its place."""
        by_target: dict[tuple[NodePath, str], list[NumberEdit]] = {}
        for edit in edits:
            by_target.setdefault((edit.path, edit.attribute), []).append(edit)
        replacements = list(self._house_rules(house_rules))
        for (path, attribute), own in by_target.items():
            replacements += _edited(self._element_at(path), attribute, own)
        return self._file.patched(replacements)

    def _element_at(self, path: NodePath) -> RawElement:
        element = self._root
        for place in path:
            if place >= len(element.children):
                raise not_plain()
            element = element.children[place]
        return element

    def _house_rules(self, house_rules: Mapping[str, str]) -> Iterator[Replacement]:
        if rules := self._root.first(RULES):
            yield from (rules.setting(name, value) for name, value in house_rules.items())
        elif house_rules:
            attributes = "".join(f' {name}="{html.escape(value)}"' for name, value in house_rules.items())
            yield self._near_the_top(f"<{self._root.prefix}{RULES}{attributes}/>")

    def _near_the_top(self, xml: str) -> Replacement:
        """The replacement that adds an element after the deck's name, on a line that is indented as its first is."""
        children = self._root.children
        if not children:
            return self._root.appending(xml)
        before_first = self._file.text[: children[0].start].rpartition("\n")[2]
        indent = before_first if before_first.isspace() else ""
        names = self._root.all("name")
        place = names[-1].end if names else self._root.inner_start
        return Replacement(place, place, f"\n{indent}{xml}")


def _edited(element: RawElement, attribute: str, edits: Sequence[NumberEdit]) -> list[Replacement]:
    runs = element.runs_of(attribute) if attribute else list(_runs_in(element))
    texts = [run.text for run in runs]
    for edit in edits:
        texts = edit.applied_to(texts)
    return replacements_for(runs, texts) if runs else [element.setting(attribute, "".join(texts))]


def _runs_in(element: RawElement) -> Iterator[RawRun]:
    for item in element.content:
        if isinstance(item, RawRun):
            yield item
        elif item.name in STAND_INS:
            yield RawRun(item.start, item.end, STAND_INS[item.name])
        else:
            yield from _runs_in(item)
