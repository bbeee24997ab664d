"""Writing a deck's cards in one of the forms that others take."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import get_args

from pnp.cards import no_cards
from pnp.exports.contact import contact_sheet
from pnp.exports.images import File, card_images, tabletop_sheets
from pnp.exports.pages import SizedCard, SizedFace, one_a_page, sized_cards
from pnp.own_layouts import check_layouts, own_files, reading_deck
from pnp.selection import chosen
from pnp.sheets.options import Form, PrintOptions, check_choice
from pnp.sheets.output import Written, removal_notes, write_pdf
from pnp.sheets.recognising import looks_like_ours
from referee.core.decks import Deck
from referee.core.errors import Report, UserError
from referee.core.text import _
from referee.storage.guard import ChosenPath, Destination, writing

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
    """Write a deck's cards in a form. `path` is a folder for "png" and "tts", and a PDF for "pdf" and "contact"."""
    report = Report()
    options = options or PrintOptions()
    with reading_deck(deck):
        designs = [design for design in chosen(deck, lists, only) if design.count]
        if not designs:
            raise UserError(no_cards(deck))
        cards = sized_cards(designs, options)
        _check_request(Path(path), form, cards, dpi)
        check_layouts(deck, report)
        own_files(deck)  # So that those of the cards which are not drawn are kept too.
        if form == "png":
            written = _write_files(card_images(cards, options, dpi, report), Path(path), form, report)
        elif form == "tts":
            sheets = tabletop_sheets(cards, replace(options, bleed=0), dpi, report)
            written = _write_files(sheets, Path(path), form, report)
        else:
            if form == "pdf":
                pdf = one_a_page(_every_side(cards, options), str(deck.name), options, report, dpi)
            else:
                pdf = contact_sheet(cards, str(deck.name), options, report)
            report.stop_if_failed()
            written = [write_pdf(pdf, path)]
    first, *others = written
    return [replace(first, warnings=tuple(report.problems), cards=sum(design.count for design in designs)), *others]


def _check_request(path: Path, form: Form, cards: Sequence[SizedCard], dpi: int) -> None:
    check_choice("as", form, get_args(Form))
    if form in _PICTURE_NAMES and path.suffix.lower() in (".pdf", ".png"):
        raise UserError(_("--as {form} writes several files. Give a folder with -o.").format(form=form))
    area = max(card.size[0] * card.size[1] for card in cards)
    if dpi not in _DPI or area * (dpi / 72) ** 2 > _MOST_PIXELS:
        message = _("--dpi cannot be {dpi} for cards of this size. Print shops ask for 300 or 600.")
        raise UserError(message.format(dpi=dpi))


def _every_side(cards: Sequence[SizedCard], options: PrintOptions) -> list[SizedFace]:
    """Each copy's front, and then its back if backs are asked for."""
    sides: list[SizedFace] = []
    for card in cards:
        one_copy = [card.front] if options.backs == "none" else [card.front, card.back]
        sides += one_copy * card.design.count
    return sides


def _write_files(files: Iterable[File], folder: Path, form: Form, report: Report) -> list[Written]:
    """Write files together, in place of an earlier export's, which would go to the print shop with them."""
    written = []
    with writing(folder, form, looks_like_ours) as batch:
        for name, content in files:
            batch.add(ChosenPath(folder / name), content)
            written.append(Written(folder / name, 0))
        batch.remove_leftovers(folder, re.compile(_PICTURE_NAMES[form]).fullmatch)
    if batch.left:
        message = _(
            "{folder} also has pictures that are not of this export, such as {name}. They were left as they are."
        )
        report.warn(None, message.format(folder=folder, name=batch.left[0].name))
    return [replace(written[0], notes=tuple(removal_notes(batch.removed))), *written[1:]]
