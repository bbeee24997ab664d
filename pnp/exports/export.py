"""Writing a deck's cards in one of the forms that others take."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import get_args

from pnp.choosing import chosen
from pnp.exports.contact import contact_sheet
from pnp.exports.images import card_images, tabletop_sheets
from pnp.exports.proofs import one_a_page
from pnp.own_layouts import check_layouts, sized_for
from pnp.sheets.options import Form, PrintOptions, card_size, check_choice
from pnp.sheets.output import Destination, Written, write_pdf
from referee.core.deck import Deck
from referee.core.errors import Problem, Report, UserError
from referee.core.words import _
from referee.files import write_whole

_DPI = range(30, 2401)
_MOST_PIXELS = 100_000_000
_OURS = {"png": r"(\d{3,}-.*|back-\d+)\.png", "tts": r"sheet-\d+_\d+x\d+_\d+.*\.png"}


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
    report, options, title = Report(), sized_for(deck, options or PrintOptions()), str(deck.name)
    check_choice("as", form, get_args(Form))
    if form in _OURS and Path(path).suffix.lower() in (".pdf", ".png"):
        raise UserError(_("--as {form} writes several files. Give a folder with -o.").format(form=form))
    width, height = card_size(options)
    if dpi not in _DPI or width * height * (dpi / 72) ** 2 > _MOST_PIXELS:
        raise UserError(
            _("--dpi cannot be {dpi} for cards of this size. Print shops ask for 300 or 600.").format(dpi=dpi)
        )
    if not (designs := [design for design in chosen(deck, lists, only) if design.count]):
        raise UserError(Problem(_("the deck has no cards to print. Add some, or raise their count."), deck.place))
    check_layouts(deck, report)
    if form in ("pdf", "contact"):
        sides = 1 + (options.backs != "none")
        faces = [face for design in designs for face in (design.front, design.back)[:sides] * design.count]
        pdf = (
            one_a_page(faces, title, options, report, dpi)
            if form == "pdf"
            else contact_sheet(designs, title, options, report)
        )
        report.stop_if_failed()
        first, *others = [write_pdf(pdf, path)]
    else:
        files = (
            card_images(designs, options, dpi, report)
            if form == "png"
            else tabletop_sheets(designs, replace(options, bleed=0), dpi, report)
        )
        written = []
        for name, content in files:
            write_whole(file := Path(path, name), content)
            written.append(Written(file, 0))
        _warn_of_leftovers(Path(path), written, _OURS[form], report)
        first, *others = written
    return [replace(first, warnings=tuple(report.problems), cards=sum(design.count for design in designs)), *others]


def _warn_of_leftovers(folder: Path, written: Sequence[Written], pattern: str, report: Report) -> None:
    """They would go to the print shop with the rest."""
    ours = {each.path.name for each in written}
    if old := sorted(
        path.name for path in folder.iterdir() if re.fullmatch(pattern, path.name) and path.name not in ours
    ):
        message = _(
            "{folder} still has pictures from an earlier export, such as {name}. Remove them before you send it."
        )
        report.warn(None, message.format(folder=folder, name=old[0]))
