"""Joining a kit's parts into all-in-one.pdf."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from pypdf import PageObject, PdfReader, PdfWriter
from pypdf.generic import Fit, IndirectObject

from pnp.draw.geometry import Point
from pnp.kit.contents import RULEBOOK, Placement
from pnp.kit.guide import spare_back
from pnp.sheets.pdf_files import opened
from referee.core.text import _


def joined(guide: bytes, placed: Sequence[Placement], parts: Mapping[str, bytes], duplex: bool) -> PdfWriter:
    """Join the guide and then each run of pages in its place, with bookmarks."""
    sources = {part: opened(parts[part]) for part in {each.run.part for each in placed}}
    whole = PdfWriter()

    @cache
    def back_for(size: Point) -> PageObject:
        return opened(spare_back(size)).pages[0]

    def add_back() -> None:
        front = whole.pages[-1].mediabox
        whole.add_page(back_for((float(front.width), float(front.height))))

    whole.add_page(opened(guide).pages[0])
    if duplex:
        add_back()
    for run, _start, pages, _sheets in placed:
        if run.part == RULEBOOK:  # Only as a whole does it keep its links.
            whole.append(sources[RULEBOOK], import_outline=False)
        for page in pages:
            if page is None:
                add_back()
            elif run.part != RULEBOOK:
                whole.add_page(sources[run.part].pages[page])
    _bookmark(whole, placed, sources.get(RULEBOOK))
    return whole


def _bookmark(whole: PdfWriter, placed: Sequence[Placement], rulebook: PdfReader | None) -> None:
    whole.add_outline_item(title=_("What to print"), page_number=0)
    first_game = None
    if placed[0].run.first:
        first_game = whole.add_outline_item(title=_("First game"), page_number=placed[0].start)
    for run, start, _pages, _sheets in placed:
        parent = first_game if run.first else None
        item = whole.add_outline_item(title=run.title, page_number=start, parent=parent, is_open=False)
        if rulebook and run.part == RULEBOOK:
            _copy_chapters(whole, rulebook, rulebook.outline, item, start)
    whole.page_mode = "/UseOutlines"


def _copy_chapters(whole: PdfWriter, book: PdfReader, outline: list[Any], parent: IndirectObject, start: int) -> None:
    """Copy a book's bookmarks, given where its first page is. A list holds the children of the item before it."""
    item = parent
    for entry in outline:
        if isinstance(entry, list):
            _copy_chapters(whole, book, entry, item, start)
        else:
            page = start + (book.get_destination_page_number(entry) or 0)
            item = whole.add_outline_item(
                title=entry.title, page_number=page, parent=parent, fit=Fit.xyz(entry.left, entry.top)
            )
