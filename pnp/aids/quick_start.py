"""The one page that teaches a first game."""

from collections.abc import Sequence

from pnp.aids.fields import band_rows, cast_rows, line_rows
from pnp.aids.printer import AidPrinter
from pnp.draw.geometry import Rect
from pnp.draw.pdf import Pdf
from pnp.layouts.fitting import slot_rooms
from pnp.sheets.impose import inside_margin
from pnp.sheets.options import PrintOptions
from pnp.sheets.press import Press
from pnp.sheets.samples import draw_fan
from referee.core.errors import Report
from referee.core.printing import Fields, Panel, Passage, PicturedTurn, QuickStart, Rows

_PANELS_ACROSS = 3


def quick_start_pdf(printer: AidPrinter, title: str, start: QuickStart) -> Pdf:
    fields: Fields = {"title": title, "goal": start.goal, "bands": band_rows(start.bands), "onward": start.onward}
    if start.turn:
        return _pictured_pdf(printer, title, fields, start, start.turn)
    columns = Rows([{"passages": _passages(column)} for column in start.columns])
    face = printer.face("quick-start", {**fields, "cast": cast_rows(printer.look), "columns": columns})
    return printer.pages(title, [face])


def _pictured_pdf(printer: AidPrinter, title: str, fields: Fields, start: QuickStart, turn: PicturedTurn) -> Pdf:
    """Draw the page with a turn in panels, and then the cards in the room that each panel leaves for them."""
    panels = turn.panels()
    rows = [_panel(number, panel) for number, panel in enumerate(panels, 1)]
    strips = [{"panels": Rows(rows[at : at + _PANELS_ACROSS])} for at in range(0, len(rows), _PANELS_ACROSS)]
    before, after = map(_passages, start.columns)
    face = printer.face(
        "pictured-start", {**fields, "before": before, "turn": turn.title, "strips": Rows(strips), "after": after}
    )
    pdf = printer.new_pdf(printer.page, title)
    # The cards are drawn at their usual size and scaled. Their faults are told where they are printed.
    press = Press(pdf, PrintOptions(ink=printer.options.ink), Report())
    fans = [thing for panel in panels for thing in panel.things if thing.cards]
    with inside_margin(pdf, printer.page, printer.options):
        printer.paint(pdf, face, Rect(0, 0, *printer.page))
        for fan, room in zip(fans, slot_rooms(face, printer.page, "cards"), strict=False):
            draw_fan(press, fan.cards, room, fan.sideways)
    pdf.end_page()
    return pdf


def _passages(passages: Sequence[Passage]) -> Rows:
    return Rows([{"heading": each.title, "emblem": each.icon, "lines": Rows(line_rows(each))} for each in passages])


def _panel(number: int, panel: Panel) -> Fields:
    things: list[Fields] = [
        {"link": panel.link if index else None, "sign": thing.icon, "label": "\n".join(thing.label)}
        for index, thing in enumerate(panel.things)
    ]
    return {"step": str(number), "heading": panel.title, "things": Rows(things), "caption": panel.caption}
