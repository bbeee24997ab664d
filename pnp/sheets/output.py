"""A finished PDF, and writing it."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from pnp.draw.pdf import Pdf
from pnp.sheets.recognising import looks_like_ours
from referee.core.errors import Problem
from referee.core.text import ngettext
from referee.storage.guard import Destination, check_suffix, write_file


@dataclass(frozen=True, slots=True)
class Written:
    """A file that has been written."""

    path: Path
    pages: int  # 0 for what is not a PDF.
    warnings: tuple[Problem, ...] = ()
    cards: int = 0  # Of the deck's, in all that was written with it.
    notes: tuple[str, ...] = ()  # What else the summary says of it.


def write_pdf(pdf: Pdf, destination: Destination) -> Written:
    write_as(".pdf", destination, pdf.finish())
    return Written(Path(destination), pdf.pages, notes=tuple(pdf.notes))


def write_as(suffix: str, destination: Destination, content: bytes) -> None:
    """Write a file whose name must suit `suffix`, without replacing one that is not our own output."""
    check_suffix(suffix, destination)
    write_file(destination, content, looks_like_ours)


def removal_notes(removed: Sequence[Path]) -> list[str]:
    """A line for the summary about the files of an earlier run that this one has removed, if there are any."""
    message = ngettext(
        "{name} was left from an earlier run, and has been removed.",
        "{count} files that were left from an earlier run, such as {name}, have been removed.",
        len(removed),
    )
    return [message.format(count=len(removed), name=removed[0].name)] if removed else []
