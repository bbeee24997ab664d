"""A workbook's text, which comes in runs of one style each, as a cell."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import groupby
from typing import Literal, NamedTuple

from referee.cdl.sheets.cells.sheet import Cell, tidied
from referee.core.text import Rich, Span, plain

Position = Literal["", "super", "sub"]
_SMALL_FORMS = ((0xB2, 0xB4), (0xB9, 0xBA), (0x2070, 0x20A0), (0x2B0, 0x2E5), (0x1D2C, 0x1DC0))


class Style(NamedTuple):
    """The font styles that matter in reading a cell."""

    bold: bool = False
    italic: bool = False
    struck: bool = False
    position: Position = ""


class TextRun(NamedTuple):
    """A stretch of a cell's text in one style."""

    text: str
    style: Style


def cell_of(runs: Sequence[TextRun]) -> Cell:
    """Make a cell from runs of text. Struck runs are left out of its text."""
    if all(run.style == Style() for run in runs):
        return Cell.typed("".join(run.text for run in runs))
    has_struck = any(run.style.struck and run.text.strip() for run in runs)
    shown = _rich(_without_struck(runs))
    is_styled = any(span.bold or span.italic for span in shown)
    cell = Cell.typed(plain(shown))
    return cell._replace(styled=shown if is_styled else (), unstruck=_rich(runs) if has_struck else ())


def _without_struck(runs: Sequence[TextRun]) -> list[TextRun]:
    """Drop the struck runs, with the spaces and empty lines that they would leave behind."""
    remaining: list[TextRun] = []
    follows_struck = False
    for run in runs:
        text = run.text
        if follows_struck and remaining and not run.style.struck:
            before = remaining[-1].text
            if re.match(r"[ \n.,]", text):
                remaining[-1] = remaining[-1]._replace(text=before.rstrip(" "))
            if before.endswith("\n"):
                text = text.lstrip(" \n")
        if not run.style.struck:
            remaining.append(run._replace(text=text))
        follows_struck = run.style.struck
    return remaining


def _rich(runs: Iterable[TextRun]) -> Rich:
    spans = [
        Span("".join(_in_position(run) for run in group), bold, italic)
        for (bold, italic), group in groupby(runs, lambda run: (run.style.bold, run.style.italic))
    ]
    while spans and not spans[0].text.strip():
        del spans[0]
    while spans and not spans[-1].text.strip():
        del spans[-1]
    if spans:
        spans[0] = spans[0]._replace(text=spans[0].text.lstrip())
        spans[-1] = spans[-1]._replace(text=spans[-1].text.rstrip())
    return tuple(spans)


def _in_position(run: TextRun) -> str:
    """A run's text, in Unicode's raised or lowered characters if it is a superscript or a subscript."""
    text = tidied(run.text)
    return text.translate(_small_forms(run.style.position)) if run.style.position else text


@cache
def _small_forms(position: Position) -> dict[int, int]:
    """The raised or lowered form of each character that has one."""
    forms: dict[int, int] = {}
    for code in (code for start, end in _SMALL_FORMS for code in range(start, end)):
        kind, *parts = unicodedata.decomposition(chr(code)).split() or [""]
        if kind == f"<{position}>" and len(parts) == 1:
            forms.setdefault(int(parts[0], 16), code)
    forms[ord("-")] = forms[ord("−")]
    for capital in range(ord("A"), ord("Z") + 1):  # Unicode lacks some, and 2ˣ is nearer to the truth than 2X.
        if (small := ord(chr(capital).lower())) in forms:
            forms.setdefault(capital, forms[small])
    return forms
