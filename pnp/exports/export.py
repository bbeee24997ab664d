"""Writing a deck's cards in one of the forms that others take."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import get_args

from pnp.choosing import chosen
from pnp.exports.contact import contact_sheet
from pnp.exports.images import File, card_images, tabletop_sheets
from pnp.exports.pages import one_a_page
from pnp.own_layouts import check_layouts, sized_for
from pnp.sheets.options import Form, PrintOptions, card_size, check_choice
from pnp.sheets.output import Destination, Written, write_pdf
from referee.core.deck import Deck
from referee.core.errors import Problem, Report, UserError
from referee.core.faces import Design, Face
from referee.core.words import _
from referee.files import write_whole

_DPI = range(30, 2401)
_MOST_PIXELS = 100_000_000
# The forms that fill a folder, and how their pictures are named.
_PICTURE_NAMES = {"png": r"(\d{3,}-.*|back-\d+)\.png", "tts": r"sheet-\d+_\d+x\d+_\d+.*\.png"}


def export_cards(
    deck: Deck,
    path: Destination,
    form: Form,
    options: PrintOptions | None = None,
    *,
    dpi: int = 300,
    lists: Sequence[str] = (),
    only: Sequence[str] = (),
) -> list[Written]:
    """`path` is a folder for "png" and "tts", and a PDF for "pdf" and "contact"."""
    report, options = Report(), sized_for(deck, options or PrintOptions())
    _check_request(Path(path), form, options, dpi)
    designs = [design for design in chosen(deck, lists, only) if design.count]
    if not designs:
        raise UserError(Problem(_("the deck has no cards to print. Add some, or raise their count."), deck.place))
    check_layouts(deck, report)
    if form == "png":
        written = _write_files(card_images(designs, options, dpi, report), Path(path))
    elif form == "tts":
        written = _write_files(tabletop_sheets(designs, replace(options, bleed=0), dpi, report), Path(path))
    else:
        if form == "pdf":
            pdf = one_a_page(_every_side(designs, options), str(deck.name), options, report, dpi)
        else:
            pdf = contact_sheet(designs, str(deck.name), options, report)
        report.stop_if_failed()
        written = [write_pdf(pdf, path)]
    if form in _PICTURE_NAMES:
        _warn_of_leftovers(Path(path), written, _PICTURE_NAMES[form], report)
    first, *others = written
    return [replace(first, warnings=tuple(report.problems), cards=sum(design.count for design in designs)), *others]


def _check_request(path: Path, form: Form, options: PrintOptions, dpi: int) -> None:
    check_choice("as", form, get_args(Form))
    if form in _PICTURE_NAMES and path.suffix.lower() in (".pdf", ".png"):
        raise UserError(_("--as {form} writes several files. Give a folder with -o.").format(form=form))
    width, height = card_size(options)
    if dpi not in _DPI or width * height * (dpi / 72) ** 2 > _MOST_PIXELS:
        message = _("--dpi cannot be {dpi} for cards of this size. Print shops ask for 300 or 600.")
        raise UserError(message.format(dpi=dpi))


def _every_side(designs: Sequence[Design], options: PrintOptions) -> list[Face]:
    """Each copy's front, and then its back if backs are asked for."""
    faces: list[Face] = []
    for design in designs:
        sides = [design.front] if options.backs == "none" else [design.front, design.back]
        faces += sides * design.count
    return faces


def _write_files(files: Iterable[File], folder: Path) -> list[Written]:
    written = []
    for name, content in files:
        write_whole(folder / name, content)
        written.append(Written(folder / name, 0))
    return written


def _warn_of_leftovers(folder: Path, written: Sequence[Written], pattern: str, report: Report) -> None:
    """They would go to the print shop with the rest."""
    alike = {path.name for path in folder.iterdir() if re.fullmatch(pattern, path.name)}
    if old := alike - {each.path.name for each in written}:
        message = _(
            "{folder} still has pictures from an earlier export, such as {name}. Remove them before you send it."
        )
        report.warn(None, message.format(folder=folder, name=min(old)))
