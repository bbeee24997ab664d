"""Writing a finished web page: as it is, or as a PDF, by the file's name."""

from pathlib import Path

from pnp.books.booklet import booklet as folded
from pnp.books.typeset import typeset
from pnp.sheets.joining import page_count
from pnp.sheets.options import PrintOptions
from pnp.sheets.output import Written
from referee.core.errors import Place, Problem, UserError
from referee.files import write_as


def is_web(path: Path) -> bool:
    return path.suffix.lower() in (".html", ".htm")


def check_book_name(path: Path, complaint: str) -> None:
    if path.suffix.lower() not in (".pdf", "") and not is_web(path) and not path.is_dir():
        raise UserError(Problem(complaint, Place(str(path))))


def publish(html: str, path: Path, options: PrintOptions, no_pango: Problem, *, booklet: bool = False) -> Written:
    """With no Pango it is a web page whatever its name, and comes with that warning."""
    if not is_web(path) and (book := typeset(html, options)):
        book = folded(book) if booklet else book
        write_as(".pdf", path, book)
        return Written(path, page_count(book))
    page = path if is_web(path) or path.is_dir() else path.with_suffix(".html")
    write_as(page.suffix.lower(), page, html.encode())
    return Written(page, 0, () if is_web(path) else (no_pango,))
