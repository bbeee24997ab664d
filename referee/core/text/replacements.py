"""Replacing stretches of a text, even one that is held in several runs."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

NO_WORD = "\ufffc"  # As a run, it stands for something that is no part of the words, such as an icon.


class Replacement(NamedTuple):
    """New text for a stretch of an old one. An empty stretch is a place at which to insert."""

    start: int
    end: int
    text: str


def replaced(text: str, replacements: Iterable[Replacement]) -> str:
    """A text with some replacements, which do not overlap. Insertions at one place keep their order."""
    parts = []
    done = 0
    for start, end, new in sorted(replacements, key=lambda each: (each.start, each.end)):
        parts += [text[done:start], new]
        done = end
    return "".join((*parts, text[done:]))


def replaced_in_runs(runs: Sequence[str], replacements: Sequence[Replacement]) -> list[str]:
    """The runs of a text, with replacements that are placed in the whole of it.

    New text goes into the run in which its stretch starts, and so takes that run's style.
    """
    changed = []
    offset = 0
    for run in runs:
        own = []
        for start, end, new in replacements:
            starts_here = offset <= start < offset + len(run)
            if starts_here or start < offset < end:
                own.append(Replacement(max(start - offset, 0), end - offset, new if starts_here else ""))
        changed.append(replaced(run, own))
        offset += len(run)
    return changed
