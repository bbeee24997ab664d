"""Which pages of which part go where in all-in-one.pdf. Nothing is drawn here."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pnp.sheets.part import Part
from referee.core.text import _

RULEBOOK = "rulebook"
_ALL = slice(None)


@dataclass(frozen=True, slots=True)
class PageRun:
    """Pages of one part that follow one another."""

    part: str
    title: str
    advice: str
    pages: range  # Of the part, from 0.
    two_sided: bool  # Its pages may share sheets, as backs or as the next page of a book.
    first: bool  # It belongs to the first game.
    is_backs: bool = False  # Its pages go on the other side of the first sheets of the run before it.


class Placement(NamedTuple):
    """Where a run of pages is in the whole file."""

    run: PageRun
    start: int  # Its first page in the whole file, from 0.
    pages: Sequence[int | None]  # None is the spare back of a sheet.
    sheets: int

    @property
    def end(self) -> int:
        return self.start + len(self.pages)


def runs_of(part: Part, sheets: slice = _ALL, first: bool = False) -> Iterator[PageRun]:
    """Yield the pages of some of a part's sheets. Backs that are printed by hand are a run of their own."""
    pdf = part.pdf
    pages_per_sheet = 2 if pdf.duplex else 1
    fronts = pdf.pages - pdf.backs_at_end
    chosen = range(fronts // pages_per_sheet)[sheets]
    if chosen:
        pages = range(chosen.start * pages_per_sheet, chosen.stop * pages_per_sheet)
        yield PageRun(part.name, part.title, part.advice, pages, pdf.duplex, first)
    if backs := range(fronts, pdf.pages)[sheets]:
        yield PageRun(part.name, _("Their backs"), "", backs, False, first, is_backs=True)


def place(runs: Sequence[PageRun], duplex: bool) -> Iterator[Placement]:
    """Place runs one after another, behind the guide.

    For duplex each fills whole sheets, so the file can be printed in one go.
    """
    pages_per_sheet = 2 if duplex else 1
    start = pages_per_sheet  # The guide has the first sheet.
    for run in runs:
        pages: list[int | None] = list(run.pages)
        if duplex and run.two_sided:
            pages += [None] * (len(pages) % 2)
        elif duplex:
            pages = [side for page in pages for side in (page, None)]
        yield Placement(run, start, pages, 0 if run.is_backs else len(pages) // pages_per_sheet)
        start += len(pages)
