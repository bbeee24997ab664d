"""The one page that teaches a first game."""

from pnp.aids.fields import band_rows, cast_rows, line_rows
from pnp.aids.printer import AidPrinter
from pnp.draw.pdf import Pdf
from referee.cdl.loader import command_for
from referee.core.printing import Fields, Passage, QuickStart, Rows
from referee.core.text import _


def quick_start_pdf(printer: AidPrinter, title: str, start: QuickStart) -> Pdf:
    fields: Fields = {
        "title": title,
        "cast": cast_rows(printer.look),
        "goal": start.goal,
        "columns": Rows([{"passages": Rows([_passage(each) for each in column])} for column in start.columns]),
        "bands": band_rows(start.bands),
        "onward": start.onward,
        "referee": _("No computer is needed. To have one keep score of this same game, type:"),
        "command": command_for(printer.deck, "referee play", "--players", "Ann,Bob", "--physical", rules=start.rules),
    }
    return printer.pages(title, [printer.face("quick-start", fields)])


def _passage(passage: Passage) -> Fields:
    return {"heading": passage.title, "emblem": passage.icon, "lines": Rows(line_rows(passage))}
