"""The first page of all-in-one.pdf, which says what to print and how, and the backs that keep its sheets apart."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pnp.aids.fields import cast_rows
from pnp.component_list import ListedPiece, listed_pieces
from pnp.draw.color import Color
from pnp.draw.geometry import Point, Rect
from pnp.draw.pdf import Pdf
from pnp.kit.contents import RULEBOOK, Placement
from pnp.layouts.cuts import Cut
from pnp.layouts.fitting import slot_rooms
from pnp.selection import count_of_cards, every_design
from pnp.sheets.impose import inside_margin, new_pdf
from pnp.sheets.options import PrintOptions, paper_name, paper_size
from pnp.sheets.press import Press
from pnp.sheets.samples import draw_fan
from pnp.sheets.turning import how_to_reload, page_range
from pnp.text.block import label
from referee.cdl.shipped_games import cover_blurb
from referee.core.decks import Deck
from referee.core.errors import Report
from referee.core.printing import Face, Fields, Rows
from referee.core.text import Rich, Span, _, emphasised, labelled, ngettext
from referee.games import game_of, has_rulebook

_GREY = Color(0.45, 0.45, 0.45)
_LONGEST_NAME = 24
_MOST_PIECES = 11


def guide_pdf(
    deck: Deck, placed: Sequence[Placement], removals: Sequence[str], options: PrintOptions, report: Report
) -> Pdf:
    """Draw the page that lists a kit's parts and says how to print them, to someone who has this file and no other."""
    first = [each for each in placed if each.run.first]
    rest = [each for each in placed if not each.run.first]
    tonight = ngettext(
        "Print *pages {pages}*, which is {sheets} sheet. The rest can wait.",
        "Print *pages {pages}*, which is {sheets} sheets. The rest can wait.",
        sum(each.sheets for each in first),
    )
    sections = [
        _section(_("Your first game"), tonight, first, options),
        _section(
            _("The rest, when you want it") if first else _("The parts"), _("These are *pages {pages}*."), rest, options
        ),
    ]
    look, components = game_of(deck).aids(deck).look, _components(deck)
    page = paper_size(options)
    smallest = paper_size(PrintOptions(paper="a5"))
    if min(page) < min(smallest):  # It is only read, so any size will do.
        page = smallest
    fields: Fields = {
        "color": look.color,
        "icon": look.icon,
        "cast": cast_rows(look),
        "title": _("What to print"),
        "deck": labelled(deck.name, deck.origin.expansion) if deck.origin.expansion else deck.name.rich,
        "lead": cover_blurb(deck).line,
        "how": Rows(
            [{"line": emphasised(line, paper=paper_name(options))} for line in _how(options, not every_design(deck))]
        ),
        "sections": Rows([section for section in sections if section]),
        "pages-title": _("Pages"),
        "sheets-title": _("Sheets"),
        "notes": Rows([{"note": note} for note in _notes(deck, placed, removals)]),
        "components": Rows([{"name": each.name[:_LONGEST_NAME], "count": each.amount} for each in components]),
    }
    face = Face("kit/guide", fields, deck.place)
    press = Press(new_pdf(page, str(deck.name)), replace(options, proof=False), report)
    with inside_margin(press.pdf, page, options):
        press.painter(Cut(page), 0).paint(face, Rect(0, 0, *page))
        for component, room in zip(components, slot_rooms(face, page, "sample") if components else (), strict=False):
            draw_fan(press, [component.sample], room)
    press.pdf.end_page()
    return press.pdf


def _components(deck: Deck) -> list[ListedPiece]:
    """The cards and the pieces of a game that has more than cards."""
    cards, pieces = [card for card in game_of(deck).designs(deck) if card.count], listed_pieces(deck, _MOST_PIECES)
    if not (cards and pieces):
        return pieces
    count = count_of_cards(cards)
    return [
        ListedPiece("", ngettext("{count} card", "{count} cards", count).format(count=count), cards[0].front),
        *pieces,
    ]


def spare_back(size: Point) -> bytes:
    """A nearly blank page, for the back of a sheet that has only a front."""
    pdf = new_pdf(size, "")
    words = _("This side is blank, so that cards keep their own backs.")
    label(pdf, words, Rect(0, 0, *size).center, 8, "center", _GREY)
    pdf.end_page()
    return pdf.finish()


def _how(options: PrintOptions, has_no_cards: bool) -> list[str]:
    sides = _("Print on *one side* of the paper.")
    if options.backs == "duplex":
        sides = _("Print on *both sides*, flipping on the *long edge*. Always start on an odd page.")
        if options.flip == "short":
            sides = _("Print on *both sides*, flipping on the *short edge*. Always start on an odd page.")
    elif options.backs == "manual":
        sides = _("Print on *one side*, a line of the table at a time. For backs, put the sheets in again.")
    size = _("Use *{paper}* paper at *100%* or actual size, not fit to page. Each sheet of cards has a ruler to check.")
    if has_no_cards:
        size = _("Use *{paper}* paper. Print as many of each score sheet as you like.")
    return [size, sides, _("The page numbers below are the ones to type in the print dialog.")]


def _notes(deck: Deck, placed: Sequence[Placement], removals: Sequence[str]) -> Iterator[Rich]:
    """Yield the lines under the table."""
    parts = {each.run.part for each in placed}
    yield from ((Span(removal),) for removal in removals)
    if has_rulebook(deck) and RULEBOOK not in parts:
        yield emphasised(_("*The rulebook* is not among these pages. It is a web page, which a browser can print."))
    if "cards" in parts:
        yield emphasised(
            _("*To cut the cards,* lay a ruler between the marks at the edges of the sheet, or use scissors.")
        )
        yield emphasised(_("*No thick paper?* Slip each card into a card sleeve, in front of an old playing card."))


def _section(heading: str, lead: str, placed: Sequence[Placement], options: PrintOptions) -> Fields | None:
    if not placed:
        return None
    rows: list[Fields] = [
        {
            "pages": page_range(range(each.start, each.end)),
            "name": each.run.title,
            "advice": _reloading(placed[index - 1], each, options) if each.run.is_backs else each.run.advice,
            "sheets": str(each.sheets or ""),
            "striped": index % 2 == 0,
        }
        for index, each in enumerate(placed)
    ]
    values = {
        "pages": page_range(range(placed[0].start, placed[-1].end)),
        "sheets": sum(each.sheets for each in placed),
    }
    return {"heading": heading, "lead": emphasised(lead, **values), "rows": Rows(rows)}


def _reloading(fronts: Placement, backs: Placement, options: PrintOptions) -> str:
    return how_to_reload(range(fronts.start, fronts.start + len(backs.pages)), options)
