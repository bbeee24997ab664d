"""A deck's quick start and play aids, as parts of its kit."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from pnp.aids.cards import blanks_pdf, reference_pdf
from pnp.aids.pages import score_sheet_pdf, tables_pdf, tracks_pdf
from pnp.aids.playmat import playmat_pdf
from pnp.aids.printer import AidPrinter, NoRoom
from pnp.aids.quick_start import quick_start_pdf
from pnp.aids.score_pad import pad_advice, pad_forms, score_pad_pdf
from pnp.aids.tokens import tokens_pdf
from pnp.aids.tuck_box import tuck_box_pdf
from pnp.cards import is_cardless
from pnp.draw.pdf import Pdf
from pnp.sheets.options import PrintOptions, paper_name
from pnp.sheets.part import Part
from referee.cdl.shipped_games import seats_of
from referee.core.decks import BOX, Deck
from referee.core.errors import Report
from referee.core.printing import Aids, Design
from referee.core.text import _
from referee.games import game_of

QUICK_START = "quick-start"


class _Job(NamedTuple):
    """An aid that is still to be drawn."""

    name: str
    title: str
    advice: str
    make: Callable[[AidPrinter, str], Pdf]  # Given the title.


def aid_parts(deck: Deck, options: PrintOptions, report: Report) -> list[Part]:
    """Draw a deck's aids, in the order that a family wants them.

    One that the paper cannot hold is left out, with a warning.
    """
    game = game_of(deck)
    designs = game.designs(deck)
    if not (any(design.count for design in designs) or is_cardless(deck)):
        return []
    aids, pieces = game.aids(deck), [piece for piece in game.pieces(deck) if piece.count]
    if any(piece.component == "score-sheet" for piece in pieces):
        aids = replace(aids, score_pad=None)
    box = next((piece for piece in pieces if piece.component == BOX), None)
    parts = []
    for_first_game = (QUICK_START, *aids.quick_start.needs) if aids.quick_start else ()
    for job in _jobs(aids, designs, box, seats_of(deck)[-1]):
        printer = AidPrinter(deck, aids.look, options, Report())
        try:
            parts.append(
                Part(job.name, job.title, job.advice, job.make(printer, job.title), job.name in for_first_game)
            )
            report.found += printer.report.found
        except NoRoom:
            message = _(
                '"{part}" is left out, as it does not fit on {paper}. Choose larger paper or another card size.'
            )
            report.warn(deck.place, message.format(part=job.title, paper=paper_name(options)))
    return parts


def _jobs(aids: Aids, designs: Sequence[Design], box: Design | None, players: int) -> Iterator[_Job]:
    if start := aids.quick_start:
        advice = _("One copy. Read it first.")
        yield _Job(QUICK_START, _("Quick start"), advice, partial(quick_start_pdf, start=start))
    if sheet := aids.score_sheet:
        yield _Job("score-sheets", _("Score sheet"), sheet.advice, partial(score_sheet_pdf, sheet=sheet))
    if pad := aids.score_pad:
        for form in pad_forms(pad, players, has_small=not designs):
            yield _Job(form.name, _(form.title), pad_advice(pad, form), partial(score_pad_pdf, pad=pad, form=form))
    if tracks := aids.tracks:
        yield _Job("tracks", _("Tracks"), tracks.advice, partial(tracks_pdf, tracks=tracks))
    if tables := aids.tables:
        yield _Job("tables", tables.title, _("One copy for the table."), partial(tables_pdf, tables=tables))
    if tokens := aids.tokens:
        advice = _("One copy. Cut out. Best on thick paper.")
        yield _Job("tokens", _("Tokens"), advice, partial(tokens_pdf, tokens=tokens))
    if more := aids.more_tokens:
        advice = _("One copy, for the full game. Cut out.")
        yield _Job("more-tokens", _("More tokens"), advice, partial(tokens_pdf, tokens=more))
    if aids.references:
        advice = _("One copy has a set for each player. Cut out.")
        make = partial(reference_pdf, passages=aids.references, players=players)
        yield _Job("reference-cards", _("Reference cards"), advice, make)
    if mat := aids.playmat:
        yield _Job("playmats", _("Playmat"), mat.advice, partial(playmat_pdf, mat=mat))
    if aids.blanks:
        advice = _("As many as you like, to draw your own cards on.")
        yield _Job("blank-cards", _("Blank cards"), advice, partial(blanks_pdf, blanks=aids.blanks))
    if designs:
        advice = _("One copy, on thick paper. Cut, fold and glue.")
        yield _Job("tuck-box", _("Tuck box"), advice, partial(tuck_box_pdf, designs=designs, looks=aids.boxes, own=box))
