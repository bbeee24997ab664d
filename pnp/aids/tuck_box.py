"""Tuck boxes that hold a deck's cards: one for the deck or for each list, or more if the paper is small."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import ceil
from typing import NamedTuple

from pnp.aids.box_net import Net, PageArea, capacity, left_over, net, page_areas, stacked
from pnp.aids.fields import cast_rows
from pnp.aids.printer import AidPrinter, NoRoom
from pnp.draw.color import BLACK, INK
from pnp.draw.geometry import MM, Matrix, Outline, Point, Rect
from pnp.draw.pdf import Pdf
from pnp.layouts.fitting import overflows
from pnp.sheets.marks import draw_folds
from pnp.sheets.options import card_size, margin_of, paper_size
from pnp.text.block import SMALLEST, draw_block, wrap
from referee.cdl.shipped_games import cover_blurb
from referee.core.errors import Named
from referee.core.printing import Design, Face, Fields, Picture, Rows, Theme, rich_in
from referee.core.text import Rich, Span, _, decimal, joined, ngettext

_INSTRUCTION_SIZES = (12, 10, 9, 8, 7, SMALLEST)
_WIDEST_INSTRUCTIONS = 170 * MM


class _Box(NamedTuple):
    """One tuck box, and how many cards it holds."""

    look: Theme
    cards: int
    net: Net


def tuck_box_pdf(
    printer: AidPrinter, title: str, designs: Sequence[Design], looks: Mapping[str, Theme], own: Design | None
) -> Pdf:
    """Draw the boxes for some cards. `own` is the designer's front and back for them, if the deck has one."""
    counts: Counter[str] = Counter()
    for design in designs:
        counts[design.part] += design.count
    counts = +counts
    if len(counts) > 1 and (spare := counts.pop("", 0)):  # Cards in no list join the thinnest.
        counts[min(reversed(counts), key=counts.__getitem__)] += spare
    piles = [(looks.get(part, printer.look), count) for part, count in counts.items()]
    areas = page_areas(paper_size(printer.options), margin_of(printer.options))
    ways = [(area, boxes) for area in areas if (boxes := _boxes(printer, area, piles))]
    if not ways:
        raise NoRoom
    area, boxes = min(ways, key=lambda way: _boxes_and_pages(*way))
    pdf = printer.new_pdf(area.page, title)
    waiting = iter(boxes)
    for places in stacked(area, [box.net for box in boxes]):
        for place in places:
            with pdf.state(Matrix(x=place.x, y=place.y)):
                _draw(printer, pdf, next(waiting), own)
        _draw_instructions(pdf, left_over(area, places), printer.options.thickness)
        pdf.end_page()
    return pdf


def _boxes_and_pages(area: PageArea, boxes: Sequence[_Box]) -> tuple[int, int]:
    return len(boxes), len(stacked(area, [box.net for box in boxes]))


def _boxes(printer: AidPrinter, area: PageArea, piles: Sequence[tuple[Theme, int]]) -> list[_Box]:
    """Put each pile in as few boxes as fit the page, evenly filled. Empty if no box fits."""
    card, thickness = card_size(printer.options), printer.options.thickness * MM
    most = capacity(area, card, thickness)
    if not most:
        return []
    found = []
    for look, count in piles:
        boxes = ceil(count / most)
        shares = ((count + index) // boxes for index in reversed(range(boxes)))
        found += [_Box(look, share, net(card, share * thickness)) for share in shares]
    return found


def _draw(printer: AidPrinter, pdf: Pdf, box: _Box, own: Design | None) -> None:
    shape, look = box.net, box.look
    if own:
        look = look._replace(color=str(own.front.fields["color"]), name=rich_in(own.front.fields["name"]), icon="")
    cast = cast_rows(look).rows
    fields: Fields = {
        "color": look.color,
        "icon": look.icon,
        "title": look.name or printer.deck.name.rich,
        "deck": printer.deck.name.rich if look.name else None,
        "count": ngettext("{count} card", "{count} cards", box.cards).format(count=box.cards),
        "facts": Rows([{"fact": fact} for fact in cover_blurb(printer.deck).facts]),
        "star": Rows(cast[:1] or [{"art": Picture(Named(f"icon:{look.icon}")), "tint": look.color}]),
        "others": Rows(cast[1:]),
    }

    def panel(layout: str, size: Point, shown: Fields = fields) -> Face:
        """Make a panel's face. A name that is too long for a panel is left off it."""
        face = printer.face(layout, shown)
        return printer.face(layout, {"color": look.color, "deck": None}) if overflows(face, size) else face

    def lengthwise(layout: str, rect: Rect, shown: Fields = fields) -> None:
        with pdf.state(Matrix.turn(90)._replace(x=rect.right, y=rect.y)):
            printer.paint(pdf, panel(layout, (rect.height, rect.width), shown), Rect(0, 0, rect.height, rect.width))

    outline = Outline.polygon(shape.cut)
    tab, under = shape.glued
    glue = {"word": _("Glue")}
    with pdf.state(clip=outline):
        if own:  # Words that do not fit are then the designer's to mend, and no reason to leave the box out.
            for face, rect in ((own.front, shape.front), (own.back, shape.back)):
                printer.painter(pdf, rect.size).paint(face, rect)
        else:
            printer.paint(pdf, panel("box-front", shape.front.size), shape.front)
            printer.paint(pdf, panel("box-back", shape.back.size), shape.back)
        # The lid hinges on the back, so it is on its head to be read from the front.
        printer.paint(pdf, panel("box-side", shape.lid.size), shape.lid, upside_down=True)
        printer.paint(pdf, panel("box-side", shape.floor.size), shape.floor)
        printer.paint(pdf, panel("box-glue", under.size, glue), under)
        lengthwise("box-glue", tab, glue)
        for side in shape.sides:
            lengthwise("box-side", side)
    draw_folds(pdf, list(map(Outline.line, shape.folds)))
    pdf.paint(outline, stroke=BLACK, width=0.7)


def _draw_instructions(pdf: Pdf, area: Rect, thickness: float) -> None:
    """Write the assembly steps in the largest type that fits, if any does."""
    steps = (
        _("Cut along the solid line."),
        _("Score the dashes, and fold them away from you."),
        _("Glue the long tab inside the far wall."),
        _("Fold in the small flaps, and glue the floor shut."),
    )
    lines: list[Rich] = [(Span(f"{number}.\u00a0", bold=True), Span(step)) for number, step in enumerate(steps, 1)]
    fit = _("Print at 100%. It fits cards {thickness} mm thick.").format(thickness=decimal(f"{thickness:g}"))
    lines.append((Span(fit),))
    area = area.inset(0, 0, 0, min(4 * MM, area.width / 20))
    width = min(area.width, _WIDEST_INSTRUCTIONS)
    tries = (
        wrap(joined(lines, gap), "body", size, width) for size in _INSTRUCTION_SIZES for gap in ("\n\n", "\n", " ")
    )
    if block := next((block for block in tries if block.height <= area.height), None):
        draw_block(pdf, block, Rect.centered(*area.center, block.width, block.height), "left", INK, INK)
