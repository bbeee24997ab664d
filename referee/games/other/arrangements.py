"""How the plain card arranges its labelled fields: numbers as a strip, words in pairs, and the rest as paragraphs."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from referee.core.printing import Face, Fields, Rows, field_name, rich_in
from referee.core.text import Rich, Span, _, capitalised, joined, labelled, plain

_LONGEST_FIGURE = 5  # Characters, as are the next four.
_LONGEST_LABEL = 24
_LONGEST_PAIR = 26
_LONG_LABEL = 11
_STRIP_WIDTH = 34  # For the labels of one strip.
_REFERENCE = re.compile(r"(\w+-|card)?id|(card|set)-(code|no|number)|code|lp|version(-\w+)?|edition|artist|illustrator")
_MOST_IN_A_STRIP = 6
_MOST_WITH_LARGE_TEXT = 4  # Strips, pairs and paragraphs.


class LabelledValue(NamedTuple):
    """One field of a card: its label and its value."""

    label: str
    value: Rich
    longest: int  # The longest value that has this label in the deck. Going by it, all the cards are arranged alike.

    @property
    def shown_label(self) -> Rich:
        """The label as it is printed. It is empty for a column that has no heading, and so goes by its letter."""
        is_lettered = re.fullmatch(_("Column {letter}").format(letter="[A-Z]{1,2}"), self.label)
        return () if is_lettered else (Span(capitalised(self.label.replace("_", " ").strip() or self.label)),)

    @property
    def is_figure(self) -> bool:
        """Whether it is brief enough for a strip of numbers."""
        is_bare_word = not self.shown_label and any(map(str.isalpha, plain(self.value)))
        return self.longest <= _LONGEST_FIGURE and len(self.label) <= _LONGEST_LABEL and not is_bare_word

    @property
    def is_reference(self) -> bool:
        """Whether it is for keeping track of the card, and not for playing it."""
        return self.longest <= _LONGEST_LABEL and bool(_REFERENCE.fullmatch(field_name(self.label)))

    @property
    def is_short(self) -> bool:
        return self.is_figure or (len(self.label) + self.longest <= _LONGEST_PAIR and "\n" not in plain(self.value))

    def as_row(self) -> Fields:
        return {"label": self.label[:1].upper() + self.label[1:], "value": self.value}

    def as_figure(self) -> Fields:
        is_sign = len(self.label) <= 4 and not any(map(str.isalnum, self.label)) and not self.label.isascii()
        return {"label": self.shown_label, "value": self.value, "has-sign": is_sign}

    def as_line(self) -> Fields:
        """The fields of its line: a pair, with the label at one side and the value at the other, or a paragraph."""
        if self.is_short and self.shown_label:
            is_long = len(self.label) > _LONG_LABEL
            return {"label": self.shown_label, "value": self.value, "has-long-label": is_long, "paragraph": None}
        return _as_paragraph(self.run_in())

    def run_in(self) -> Rich:
        """The label in bold, and then the value."""
        label = plain(self.shown_label)
        start = f"{label} " if label.endswith((":", "?")) else labelled(label, "")
        if self.is_figure:  # A number stays on the line of its label.
            start = start.removesuffix(" ") + "\u00a0"
        return (Span(start, bold=True), *self.value) if label else self.value


@dataclass(frozen=True)
class Arrangements:
    """The ways to lay out one plain card."""

    face: Face  # With all its fields but those that are worked out here.
    fields: Sequence[LabelledValue]

    def usual(self) -> Face:
        """The arrangement to try first. `tighter` and `lighter` are its `Fallbacks`."""
        figures = self._figures
        if len(figures) == 1 and figures[0].shown_label:  # One number makes no strip.
            figures = []
        lines = [each.as_line() for each in self.fields if each not in figures and not each.is_reference]
        return self._framed(lines, figures, [each for each in self.fields if each.is_reference])

    def tighter(self) -> Iterator[Face]:
        long = [_as_paragraph(each.run_in()) for each in self.fields if not each.is_short]
        short = [each for each in self.fields if each.is_short]
        lines = [*long, _as_paragraph(_run_on(short))]
        if self.fields:
            words = [each for each in short if each not in self._figures]
            yield self._framed([*long, _as_paragraph(_run_on(words))], self._figures)
            yield self._framed(lines, [])
        dense = self._dense(lines)
        yield replace(dense, fallbacks=self)
        # These have no fallbacks, so they may break a word that is too long for any line.
        yield replace(self.usual(), fallbacks=None)
        yield dense
        yield self._tightest(self.fields)

    def lighter(self) -> Iterator[tuple[Sequence[str], Face]]:
        longest_first = sorted(self.fields, key=lambda each: len(each.label) + length_of(each.value), reverse=True)
        for count in range(1, len(longest_first) + 1):
            dropped = longest_first[:count]
            remaining = [each for each in self.fields if each not in dropped]
            yield [each.label for each in dropped], self._tightest(remaining)

    @property
    def _figures(self) -> list[LabelledValue]:
        return [each for each in self.fields if each.is_figure and not each.is_reference]

    def _framed(
        self, lines: Sequence[Fields], figures: Sequence[LabelledValue], references: Sequence[LabelledValue] = ()
    ) -> Face:
        strips: list[Fields] = [{"strip": Rows([each.as_figure() for each in row])} for row in _strips(figures)]
        shown = [line for line in lines if line["paragraph"] or line["value"]]
        worked_out: Fields = {
            "_lines": Rows(shown) if shown else None,
            "_strips": Rows(strips) if strips else None,
            "_references": _run_on(references) or None,
            "_is-full": bool(self.face.fields["art"]) or len(strips) + len(shown) > _MOST_WITH_LARGE_TEXT,
        }
        return replace(self.face, fields={**self.face.fields, **worked_out}, fallbacks=None if self.face.own else self)

    def _dense(self, lines: Sequence[Fields]) -> Face:
        """The face with a thin frame, and no room kept for a banner, a badge or a ribbon."""
        name, cost = (rich_in(self.face.fields[key]) for key in ("name", "badge"))
        worked_out: Fields = {"_title": joined(filter(None, (cost, name)), " · "), "_lines": Rows(lines)}
        return replace(self.face, layout="other/dense", fields={**self.face.fields, **worked_out})

    def _tightest(self, fields: Sequence[LabelledValue]) -> Face:
        return self._dense([_as_paragraph(_run_on(fields))])


def length_of(rich: Rich) -> int:
    """The length of some text in characters, of which an icon is two."""
    return sum(2 if span.icon else len(span.text) for span in rich)


def _strips(figures: Sequence[LabelledValue]) -> list[Sequence[LabelledValue]]:
    """Share figures among as few rows of even length as leave room for the longest word."""
    if not figures:
        return []
    longest = max(len(word) for each in figures for word in plain(each.shown_label).split() or [""])
    widest = max(longest, 1.8 * max(each.longest for each in figures)) + 0.8
    most = max(1, min(_MOST_IN_A_STRIP, int(_STRIP_WIDTH / widest)))
    rows = ceil(len(figures) / most)
    ends = [ceil(len(figures) * row / rows) for row in range(rows + 1)]
    return [figures[start:end] for start, end in pairwise(ends)]


def _run_on(fields: Sequence[LabelledValue]) -> Rich:
    return joined((each.run_in() for each in fields), "\u00a0· ")


def _as_paragraph(text: Rich) -> Fields:
    return {"paragraph": text, "value": None}  # A column may be called Value.
