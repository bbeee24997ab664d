"""Joining two changes that were made to one text, each without knowledge of the other."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple


class _Change(NamedTuple):
    """New lines for a stretch of the old ones."""

    start: int
    end: int
    lines: Sequence[str]

    def clashes_with(self, other: "_Change") -> bool:
        """Whether both change one line, or the order of their new lines is open."""
        return self.start == other.start or (self.start < other.end and other.start < self.end)


def merged(old: str, one: str, other: str) -> str | None:
    """An old text with the changes of two later versions. None if they changed the same line differently."""
    lines = _lines_of(old)
    first = list(_changes(lines, _lines_of(one)))
    second = [change for change in _changes(lines, _lines_of(other)) if change not in first]
    if any(change.clashes_with(each) for change in first for each in second):
        return None
    for start, end, new in sorted((*first, *second), reverse=True):
        lines[start:end] = new
    return "".join(lines)


def _lines_of(text: str) -> list[str]:
    """A text's lines, each with its end. A missing last one would make a change of every line that is added."""
    return [f"{line}\n" for line in text.removesuffix("\n").split("\n")] if text else []


def _changes(old: Sequence[str], new: Sequence[str]) -> Iterator[_Change]:
    for kind, start, end, new_start, new_end in SequenceMatcher(None, old, new).get_opcodes():
        if kind == "replace" and end - start == new_end - new_start:  # Line by line, so that fewer clash.
            yield from (_Change(at, at + 1, [line]) for at, line in enumerate(new[new_start:new_end], start))
        elif kind != "equal":
            yield _Change(start, end, new[new_start:new_end])
