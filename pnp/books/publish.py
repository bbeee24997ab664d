"""Writing a finished web page: as it is, or as a PDF, by the file's name."""

from pathlib import Path

from pnp.books.booklet import booklet as folded
from pnp.books.typeset import typeset
from pnp.sheets.options import PrintOptions
from pnp.sheets.output import Written, write_as
from pnp.sheets.pdf_files import page_count
from referee.core.errors import Place, Problem, UserError
from referee.storage.guard import ChosenPath, Destination


def is_web(path: Path) -> bool:
    return path.suffix.lower() in (".html", ".htm")


def check_book_name(path: Path, complaint: str) -> None:
    """Raise UserError with `complaint` unless the name suits a PDF or a web page."""
    if path.suffix.lower() not in (".pdf", "") and not is_web(path) and not path.is_dir():
        raise UserError(Problem(complaint, Place(str(path))))


def publish(
    html: str, destination: Destination, options: PrintOptions, no_pango: Problem, *, booklet: bool = False
) -> Written:
    """Write a page as its name asks. With no Pango it is a web page whatever its name, and comes with that warning."""
    path = Path(destination)
    if is_web(path):
        write_as(path.suffix.lower(), destination, html.encode())
        return Written(path, 0)
    if book := typeset(html, options):
        book = folded(book) if booklet else book
        write_as(".pdf", destination, book)
        return Written(path, page_count(book))
    page = path if path.is_dir() else ChosenPath(path.with_suffix(".html"))
    write_as(".html", page, html.encode())
    return Written(Path(page), 0, (no_pango,))
