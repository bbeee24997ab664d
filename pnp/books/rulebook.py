"""Writing a deck's rulebook."""

from pathlib import Path

from pnp.books.booklet import booklet as folded
from pnp.books.page import rulebook_html
from pnp.books.typeset import pango_advice, typeset
from pnp.sheets.joining import page_count
from pnp.sheets.options import PrintOptions
from pnp.sheets.output import Destination, Written
from referee.core.deck import Deck
from referee.core.errors import Place, Problem, Report, UserError
from referee.core.words import _
from referee.files import write_as

_WEB = (".html", ".htm")


def write_rulebook(
    deck: Deck, path: Destination, options: PrintOptions | None = None, *, booklet: bool = False
) -> Written:
    """As a web page if `path` ends in .html, else as a PDF. With no Pango it is a web page anyway, and warns of it."""
    path, options, report = Path(path), options or PrintOptions(), Report()
    is_web = path.suffix.lower() in _WEB
    if path.suffix.lower() not in (".pdf", "", *_WEB) and not path.is_dir():
        raise UserError(Problem(_("a rulebook's name must end in .pdf or .html."), Place(str(path))))
    if booklet and is_web:
        raise UserError(_("A booklet is a PDF. Leave --booklet out, or give a name that ends in .pdf."))
    html = rulebook_html(deck, options, report)
    report.stop_if_failed()
    if not is_web and (book := typeset(html, options)):
        write_as(".pdf", path, book := folded(book) if booklet else book)
        return Written(path, page_count(book))
    path = path if is_web or path.is_dir() else path.with_suffix(".html")
    write_as(path.suffix.lower(), path, html.encode())
    return Written(path, 0, () if is_web else (pango_advice(),))
