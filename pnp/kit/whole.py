"""Joining a kit's parts into all-in-one.pdf."""

from collections.abc import Mapping, Sequence
from functools import cache

import pikepdf

from pnp.draw.geometry import Point
from pnp.kit.contents import Placement
from pnp.kit.guide import spare_back
from pnp.sheets.joining import finished, opened
from pnp.sheets.options import PrintOptions
from referee.core.words import _

RULEBOOK = "rulebook"


def joined(
    title: str, guide: bytes, placed: Sequence[Placement], parts: Mapping[str, bytes], options: PrintOptions
) -> bytes:
    duplex, first_page = options.backs == "duplex", opened(guide)
    sources = {run.part: opened(parts[run.part]) for run, *_where in placed}
    # The rest goes in around the rulebook, whose links and bookmarks would not survive being copied.
    whole = sources[RULEBOOK] if RULEBOOK in sources else pikepdf.new()

    @cache
    def back_for(size: Point) -> pikepdf.Pdf:
        return opened(spare_back(size))

    def add_back(at: int) -> None:
        front = pikepdf.Rectangle(whole.pages[at - 1].mediabox)
        whole.pages.insert(at, back_for((front.width, front.height)).pages[0])

    whole.pages.insert(0, first_page.pages[0])
    if duplex:
        add_back(1)
    for run, start, pages, _sheets in placed:
        for at, page in enumerate(pages, start):
            if page is None:
                add_back(at)
            elif run.part != RULEBOOK:
                whole.pages.insert(at, sources[run.part].pages[page])
    _bookmark(whole, placed)
    return finished(whole, title, options.flip if duplex else None)


def _bookmark(whole: pikepdf.Pdf, placed: Sequence[Placement]) -> None:
    with whole.open_outline() as outline:
        chapters, first_game = outline.root[:], pikepdf.OutlineItem(_("First game"), placed[0].start)
        outline.root[:] = [pikepdf.OutlineItem(_("What to print"), 0), *[first_game] * placed[0].run.first]
        for run, start, _pages, _sheets in placed:
            item = pikepdf.OutlineItem(run.title, start)
            if run.part == RULEBOOK:
                item.children += chapters
                item.is_closed = True
            (first_game.children if run.first else outline.root).append(item)
    whole.Root.PageMode = pikepdf.Name.UseOutlines
