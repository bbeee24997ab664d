"""A finished PDF, and writing it."""

import os
from dataclasses import dataclass
from pathlib import Path

from pnp.draw.pdf import Pdf
from referee.core.errors import Problem
from referee.files import write_as

Destination = str | os.PathLike[str]


@dataclass(frozen=True, slots=True)
class Written:
    path: Path
    pages: int  # 0 for what is not a PDF.
    warnings: tuple[Problem, ...] = ()
    cards: int = 0  # Of the deck's, in all that was written with it.


def write_pdf(pdf: Pdf, destination: Destination) -> Written:
    write_as(".pdf", Path(destination), pdf.finish())
    return Written(Path(destination), pdf.pages)
