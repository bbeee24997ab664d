"""The first page of all-in-one.pdf, which says what to print and how, and the backs that keep its sheets apart."""

from collections.abc import Sequence

from pnp.aids.fields import cast_rows
from pnp.cards import is_cardless
from pnp.draw.color import Color
from pnp.draw.geometry import Point, Rect
from pnp.draw.pdf import Pdf
from pnp.kit.contents import Placement
from pnp.sheets.impose import new_pdf, whole_pages
from pnp.sheets.options import PrintOptions, paper_name, paper_size
from pnp.text.block import label
from referee.core.decks import Deck
from referee.core.errors import Report
from referee.core.printing import Face, Fields, Rows
from referee.core.text import _, emphasised, ngettext
from referee.games import game_of


def guide_pdf(deck: Deck, placed: Sequence[Placement], note: str, options: PrintOptions, report: Report) -> Pdf:
    """Draw the page that lists a kit's parts and says how to print them."""
    first = [each for each in placed if each.run.first]
    rest = [each for each in placed if not each.run.first]
    tonight = ngettext(
        "Print *pages {pages}*, which is {sheets} sheet. That is all that you need to play tonight.",
        "Print *pages {pages}*, which is {sheets} sheets. That is all that you need to play tonight.",
        sum(each.sheets for each in first),
    )
    sections = [
        _section(_("Your first game"), tonight, first),
        _section(_("The rest, when you want it") if first else _("The parts"), _("These are *pages {pages}*."), rest),
    ]
    look = game_of(deck).aids(deck).look
    page = paper_size(options)
    smallest = paper_size(PrintOptions(paper="a5"))
    if min(page) < min(smallest):  # It is only read, so any size will do.
        page = smallest
    fields: Fields = {
        "color": look.color,
        "icon": look.icon,
        "cast": cast_rows(look),
        "title": _("What to print"),
        "deck": deck.name.rich,
        "how": Rows(
            [{"line": emphasised(line, paper=paper_name(options))} for line in _how(options, is_cardless(deck))]
        ),
        "sections": Rows([section for section in sections if section]),
        "pages-title": _("Pages"),
        "sheets-title": _("Sheets"),
        "note": note,
    }
    return whole_pages([Face("kit/guide", fields, deck.place)], page, str(deck.name), options, report)


def spare_back(size: Point) -> bytes:
    """A nearly blank page, for the back of a sheet that has only a front."""
    pdf = new_pdf(size, "")
    words = _("This side is blank, so that cards keep their own backs.")
    label(pdf, words, Rect(0, 0, *size).center, 8, "center", Color(0.45, 0.45, 0.45))
    pdf.end_page()
    return pdf.finish()


def _how(options: PrintOptions, has_no_cards: bool) -> list[str]:
    sides = _("Print on *one side* of the paper.")
    if options.backs == "duplex":
        sides = _("Print on *both sides*, flipping on the *long edge*. Always start on an odd page.")
        if options.flip == "short":
            sides = _("Print on *both sides*, flipping on the *short edge*. Always start on an odd page.")
    size = _("Use *{paper}* paper at *100%* or actual size, not fit to page. Each sheet of cards has a ruler to check.")
    if has_no_cards:
        size = _("Use *{paper}* paper. Print as many of each score sheet as you like.")
    lines = [size, sides, _("The page numbers below are the ones to type in the print dialog.")]
    if not options.low_ink:
        lines.append(_("For other paper or less ink, make the kit again with --paper or --ink low."))
    return lines


def _section(heading: str, lead: str, placed: Sequence[Placement]) -> Fields | None:
    if not placed:
        return None
    rows: list[Fields] = [
        {
            "pages": _page_range(each.start, each.end),
            "name": each.run.title,
            "advice": each.run.advice,
            "sheets": str(each.sheets),
            "striped": index % 2 == 0,
        }
        for index, each in enumerate(placed)
    ]
    values = {"pages": _page_range(placed[0].start, placed[-1].end), "sheets": sum(each.sheets for each in placed)}
    return {"heading": heading, "lead": emphasised(lead, **values), "rows": Rows(rows)}


def _page_range(start: int, end: int) -> str:
    return f"{start + 1}–{end}" if end > start + 1 else str(end)
