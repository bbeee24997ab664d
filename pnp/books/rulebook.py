"""Writing a deck's rulebook."""

from dataclasses import replace
from pathlib import Path

from pnp.books.page import rulebook_html
from pnp.books.publish import check_book_name, is_web, publish
from pnp.books.typeset import pango_advice
from pnp.own_layouts import reading_deck
from pnp.sheets.options import PrintOptions
from pnp.sheets.output import Written
from referee.core.decks import Deck
from referee.core.errors import Report, UserError
from referee.core.text import _
from referee.storage.guard import Destination


def write_rulebook(
    deck: Deck, path: Destination, options: PrintOptions | None = None, *, booklet: bool = False
) -> Written:
    """Write a deck's rulebook: as a web page if `path` ends in .html, else as a PDF.

    With no Pango it is a web page anyway, and warns of it.
    """
    options, report = options or PrintOptions(), Report()
    check_book_name(Path(path), _("a rulebook's name must end in .pdf or .html."))
    if booklet and is_web(Path(path)):
        raise UserError(_("A booklet is a PDF. Leave --booklet out, or give a name that ends in .pdf."))
    with reading_deck(deck):
        html = rulebook_html(deck, options, report)
        report.stop_if_failed()
        written = publish(html, path, options, pango_advice(), booklet=booklet)
    # What is said of a card's own picture is for those who print the cards.
    warnings = (problem for problem in report.problems if problem.kind != "blurred")
    return replace(written, warnings=(*warnings, *written.warnings))
