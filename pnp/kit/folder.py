"""Writing a deck's kit into its folder."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from pnp.aids.parts import QUICK_START
from pnp.books.booklet import booklet
from pnp.books.page import has_rulebook, rulebook_html
from pnp.books.typeset import pango_advice, typeset
from pnp.cards import FirstSheets, first_sheets
from pnp.choosing import chosen
from pnp.kit.contents import Run, place
from pnp.kit.guide import guide_pdf
from pnp.kit.parts import cards_part, other_parts
from pnp.kit.whole import RULEBOOK, joined
from pnp.own_layouts import sized_for
from pnp.printed import note_printed
from pnp.sheets.joining import page_count
from pnp.sheets.options import PrintOptions
from pnp.sheets.output import Destination, Written
from pnp.sheets.part import Part
from referee.core.deck import Deck
from referee.core.errors import Report
from referee.core.words import _
from referee.files import write_whole
from referee.games import GAMES


def write_kit(
    deck: Deck,
    folder: Destination,
    options: PrintOptions | None = None,
    *,
    lists: Sequence[str] = (),
    progress: Callable[[str], object] = lambda stage: None,
) -> list[Written]:
    """Write a deck's parts into `folder`/ID, all-in-one.pdf first. If any part has a fault, none is written."""
    options, report = sized_for(deck, options or PrintOptions()), Report()
    progress(_("drawing the cards"))
    cards = cards_part(deck, options, report, lists)
    progress(_("drawing the play aids"))
    others = other_parts(deck, options, report)
    report.stop_if_failed()
    pdfs, html = {part.name: part.pdf.finish() for part in (cards, *others)}, ""
    if has_rulebook(deck):
        progress(_("setting the rulebook"))
        html = rulebook_html(deck, options, report)
        report.stop_if_failed()
        if book := typeset(html, options):
            pdfs |= {RULEBOOK: book, "rulebook-booklet": booklet(book)}
        else:
            report.found.append(pango_advice())
    progress(_("joining the parts"))
    pages = {part.name: part.pdf.pages for part in (cards, *others)}
    pages |= {name: page_count(pdf) for name, pdf in pdfs.items() if name not in pages}
    runs = list(_runs(deck, cards, others, pages, first_sheets(deck, lists, options)))
    placed = list(place(runs, options.backs == "duplex"))
    guide = guide_pdf(deck, placed, _note(bool(html), RULEBOOK in pdfs), options, report)
    report.stop_if_failed()
    whole = joined(str(deck.name), guide.finish(), placed, pdfs, options)
    files = [("all-in-one.pdf", whole, placed[-1].end)]
    files += [(f"{name}.pdf", pdf, pages[name]) for name, pdf in pdfs.items()]
    if html:
        files.append(("rulebook.html", html.encode(), 0))
    designs = chosen(deck, lists)
    copies, written = sum(design.count for design in designs), []
    for name, content, count in files:
        path = Path(folder, deck.stem, name)
        write_whole(path, content)
        written.append(Written(path, count, cards=copies))
    note_printed(deck, designs, as_more=False)
    return [replace(written[0], warnings=tuple(report.problems)), *written[1:]]


def _runs(
    deck: Deck, cards: Part, others: Sequence[Part], pages: Mapping[str, int], first: FirstSheets
) -> Iterator[Run]:
    """The first game, with its cards last; then the other cards, the rulebook, and the rest."""

    def run(part: Part, is_first: bool) -> Run:
        return Run(part.name, part.title, part.advice, range(part.pdf.pages), part.pdf.duplex, is_first)

    # Cards with no rules beside them are no game, and small paper can leave the quick start out.
    start = GAMES[deck.game].aids(deck).quick_start if QUICK_START in pages else None
    split = first.sheets * (1 + cards.pdf.duplex) if start else 0
    title = cards.title
    if split and start:
        yield from (run(part, True) for part in others if part.first)
        spares = _("The last sheet also starts the other cards: keep those aside.") if first.shared else ""
        twice = _("Print these pages twice: each player needs them all.") if start.cards_for_each else ""
        advice = " ".join(filter(None, (twice, cards.advice, spares)))
        yield Run(cards.name, title, advice, range(split), cards.pdf.duplex, True)
        title = _("The other cards")
    if rest := range(split, cards.pdf.pages):
        yield Run(cards.name, title, cards.advice, rest, cards.pdf.duplex, False)
    if RULEBOOK in pages:
        yield Run(RULEBOOK, _("Rulebook"), _("One copy, or read it on a screen."), range(pages[RULEBOOK]), True, False)
    yield from (run(part, False) for part in others if not (split and part.first))


def _note(has_page: bool, has_pdf: bool) -> str:
    note = _("Each part is also a file of its own, beside this one.")
    if has_pdf:
        more = _(
            "rulebook.html is for a phone. For a booklet, print rulebook-booklet.pdf on both sides, flipping on the "
            "short edge, then fold and staple it."
        )
        return f"{note} {more}"
    if has_page:
        return f"{note} " + _("The rulebook is rulebook.html: open it in a browser.")
    return note
