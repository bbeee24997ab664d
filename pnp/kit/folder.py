"""Writing a deck's kit into its folder."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from pnp.aids.parts import QUICK_START
from pnp.books.booklet import booklet
from pnp.books.page import rulebook_html
from pnp.books.typeset import pango_advice, typeset
from pnp.cards import after_whole_print, first_sheets
from pnp.expansions import expansion_notes, removal_advice, to_print
from pnp.kit.all_in_one import joined
from pnp.kit.contents import RULEBOOK, place
from pnp.kit.guide import guide_pdf
from pnp.kit.order import page_runs
from pnp.kit.parts import CALIBRATION, cards_part, other_parts
from pnp.own_layouts import reading_deck, sized_for_all
from pnp.print_history import Print, PrintHistory, note_print, print_of, read_history
from pnp.selection import count_of_cards, piece_notes
from pnp.sheets.options import PrintOptions
from pnp.sheets.output import Written, removal_notes
from pnp.sheets.pdf_files import finished, page_count
from pnp.sheets.recognising import looks_like_ours
from referee.cdl.loader import command_for
from referee.core.decks import Deck
from referee.core.errors import Problem, Report, UserError
from referee.core.text import _
from referee.games import game_of, has_rulebook
from referee.storage.guard import ChosenPath, Destination, writing

_GROUP = "kit"
# Every file that a kit may have, so that one which this kit lacks does not stay on from an earlier one.
_FILE_NAME = re.compile(
    r"rulebook\.html|(all-in-one|cards|quick-start|rulebook(-booklet)?|score-sheets(-wide|-[24]-up)?"
    r"|boards|mats|standees|dice|extra-cards|score-pad"
    r"|tracks|tables|(more-)?tokens|reference-cards|playmats|blank-cards|tuck-box"
    r"|fizzle(-pocket)?|profiles|calibration)\.pdf"
)


class KitFile(NamedTuple):
    """A file of a kit, still in memory."""

    name: str
    content: bytes
    pages: int


class Kit(NamedTuple):
    """A kit's files, and what to tell whoever prints them."""

    files: Sequence[KitFile]  # all-in-one.pdf is the first.
    cards: int
    copies: Counter[str]  # What the print history keeps of it.
    warnings: tuple[Problem, ...]
    notes: tuple[str, ...]


def write_kit(
    deck: Deck,
    folder: Destination,
    options: PrintOptions | None = None,
    *,
    lists: Sequence[str] = (),
    progress: Callable[[str], object] = lambda stage: None,
) -> list[Written]:
    """Write a deck's parts into `folder`/ID, all-in-one.pdf first. If any part has a fault, none is written."""
    kit_folder = Path(folder, deck.stem)
    options = options or PrintOptions()
    with reading_deck(deck), writing(kit_folder, _GROUP, looks_like_ours) as batch:
        kit = make_kit(deck, options, lists, progress)
        for file in kit.files:
            batch.add(ChosenPath(kit_folder / file.name), file.content)
        batch.remove_leftovers(kit_folder, _FILE_NAME.fullmatch)
    first, *others = (Written(kit_folder / file.name, file.pages, cards=kit.cards) for file in kit.files)
    note_print(deck, PrintHistory(print_of(kit.copies, first.path, options.backs)))
    notes = (*kit.notes, *_folder_notes(deck, {file.name for file in kit.files}), *removal_notes(batch.removed))
    return [replace(first, warnings=kit.warnings, notes=notes), *others]


def make_kit(
    deck: Deck, options: PrintOptions, lists: Sequence[str] = (), progress: Callable[[str], object] = lambda stage: None
) -> Kit:
    """Make a deck's parts in memory. Raises UserError if any has a fault."""
    if options.marks == "machine":
        raise UserError(_("A kit is for cutting by hand. For a machine, run pnp cards with --marks machine."))
    report = Report()
    designs = to_print(deck, options, lists)
    if designs:
        progress(_("drawing the cards"))
    cards = cards_part(deck, options, report, lists)
    progress(_("drawing the play aids"))
    others = other_parts(deck, sized_for_all(deck, options), report)
    report.stop_if_failed()
    copies = after_whole_print(read_history(deck), designs, options, bool(lists))
    private_data = Print(copies).as_private_data()
    if cards:
        cards.pdf.private_data = private_data
    parts = [cards, *others] if cards else others
    pdfs = {part.name: part.pdf.finish() for part in parts}
    html = ""
    if has_rulebook(deck):
        progress(_("setting the rulebook"))
        html = rulebook_html(deck, options, report)
        report.stop_if_failed()
        if book := typeset(html, options):
            pdfs |= {RULEBOOK: book, "rulebook-booklet": booklet(book)}
        else:
            report.found.append(pango_advice())
    progress(_("joining the parts"))
    pages = {part.name: part.pdf.pages for part in parts}
    pages |= {name: page_count(pdf) for name, pdf in pdfs.items() if name not in pages}
    runs = page_runs(deck, cards, others, pages, first_sheets(deck, lists, options))
    if not runs:  # Every aid of a deck with no cards has been left out.
        raise UserError(*(replace(problem, warning=False) for problem in report.problems))
    duplex = options.backs == "duplex"
    placed = list(place(runs, duplex))
    removals = removal_advice(deck, options)
    guide = guide_pdf(deck, placed, removals, options, report)
    report.stop_if_failed()
    whole = joined(guide.finish(), placed, pdfs, duplex)
    content = finished(whole, str(deck.name), options.flip if duplex else None, private_data)
    files = [KitFile("all-in-one.pdf", content, placed[-1].end)]
    files += [KitFile(f"{name}.pdf", pdf, pages[name]) for name, pdf in pdfs.items()]
    if html:
        files.append(KitFile("rulebook.html", html.encode(), 0))
    notes = (*expansion_notes(deck, options, removals), *piece_notes(designs), *(cards.pdf.notes if cards else ()))
    return Kit(files, count_of_cards(designs), copies, tuple(report.problems), notes)


def _folder_notes(deck: Deck, files: Collection[str]) -> Iterator[str]:
    """Yield what only someone with the folder and a terminal can use. The printed pages say none of it."""
    if "rulebook-booklet.pdf" in files:
        yield _(
            "For a booklet, print rulebook-booklet.pdf on both sides, flipping on the short edge. Fold and staple it."
        )
    if f"{CALIBRATION}.pdf" in files:
        yield _("If the backs of the cards miss their fronts, print calibration.pdf.")
    start = game_of(deck).aids(deck).quick_start if f"{QUICK_START}.pdf" in files else None
    if start:
        command = command_for(deck, "referee play", "--players", "Ann,Bob", "--physical", rules=start.rules)
        yield _("To have the referee score the first game: {command}").format(command=command)
