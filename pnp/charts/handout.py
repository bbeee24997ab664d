"""A fizzle chart as a page, or as pocket cards."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from math import ceil

from pnp.charts.chart import FizzleChart, make_chart, percent
from pnp.draw.geometry import Point
from pnp.draw.pdf import Pdf
from pnp.layouts.fitting import fits, shared_out
from pnp.own_layouts import reading_deck
from pnp.sheets.impose import impose, whole_pages
from pnp.sheets.options import PrintOptions, card_size, paper_size
from pnp.sheets.output import Written, write_pdf
from pnp.sheets.plan import plan_sheet
from referee.core.chance import TWO_DICE
from referee.core.decks import Deck
from referee.core.errors import Report
from referee.core.printing import AccuracyRow, Design, Face, Fields, Rows
from referee.core.text import Span, _, emphasised, percentage
from referee.storage.guard import Destination

_COLOR = "#2c4fa8"
_ONE_COLUMN = 8  # More accuracies than this are listed in two columns.
_POCKET_COPIES = 4  # One for each player that a game can have.


def write_fizzle(
    deck: Deck | None,
    path: Destination,
    options: PrintOptions | None = None,
    *,
    accuracies: Iterable[int] = (),
    hits: bool = False,
    pocket: bool = False,
) -> Written:
    """Write the handout for the chosen accuracies, else for the deck's, else for 5, 10 and so on to 95."""
    report, chart = Report(), make_chart(deck, accuracies, hits)
    with reading_deck(deck):
        draw = pocket_pdf if pocket else handout_pdf
        pdf = draw(chart, options or PrintOptions(), report)
        report.stop_if_failed()
        return write_pdf(pdf, path)


def handout_pdf(chart: FizzleChart, options: PrintOptions, report: Report) -> Pdf:
    page = paper_size(options)
    return whole_pages(_fitted(chart, _page, page), page, chart.title, options, report)


def pocket_pdf(chart: FizzleChart, options: PrintOptions, report: Report) -> Pdf:
    options = replace(options, backs="none")
    faces = _fitted(chart, _pocket, card_size(options))
    copies = max(1, min(_POCKET_COPIES, len(plan_sheet(options).slots) // len(faces)))
    return impose([Design(face, face, copies) for face in faces], chart.title, options, report)


def _fitted(chart: FizzleChart, make: Callable[[FizzleChart], Face], size: Point) -> list[Face]:
    """Split a chart over as few faces as hold its rows."""

    def face(rows: Sequence[AccuracyRow]) -> Face:
        return make(replace(chart, chances=rows))

    can_fit = all(fits(face([row]), size) for row in chart.chances)
    faces = shared_out(chart.chances, face, size) if can_fit else []
    return faces or [make(chart)]  # Painting it reports what is wrong.


def _shared(chart: FizzleChart) -> Fields:
    return {
        "color": _COLOR,
        "title": chart.title,
        "deck": chart.deck.name.rich if chart.deck else None,
        "sums-title": chart.sums_title,
        "accuracy-title": _("Accuracy"),
        "quick": Rows([_quick_row(chart, row) for row in chart.chances]),
    }


def _pocket(chart: FizzleChart) -> Face:
    fields = {**_shared(chart), "how": _("Roll two dice and add them.")}
    return Face("fizzle/pocket", fields, chart.deck.place if chart.deck else None)


def _page(chart: FizzleChart) -> Face:
    odds: list[Fields] = [
        {
            "accuracy": str(fizzle.accuracy),
            "wanted": chart.wanted(fizzle),
            "sums": chart.sums_text(fizzle),
            "real": chart.real(fizzle),
            "striped": index % 2 == 0,
        }
        for index, fizzle in enumerate(chart.fizzles)
    ]
    half = len(odds) if len(odds) <= _ONE_COLUMN else ceil(len(odds) / 4) * 2  # Even, so that the stripes line up.
    how = _("Roll two dice and add them. A sum in your row is a *fizzle*. Any other sum is a *hit*.")
    if chart.hits:
        how = _("Roll two dice and add them. A sum in your row is a *hit*. Any other sum is a *fizzle*.")
    fields: Fields = {
        **_shared(chart),
        "how": emphasised(how),
        "odds-title": _("How close the dice come"),
        "wanted-title": _("Wanted"),
        "real-title": _("Real hit chance") if chart.hits else _("Real fizzle chance"),
        "columns": Rows([{"odds": Rows(column)} for column in (odds[:half], odds[half:]) if column]),
        "roomy": len(odds) <= _ONE_COLUMN,
        "notes": Rows([{"note": note} for note in chart.footnotes()]),
        "dice-title": _("The 36 ways to roll"),
        "dice": Rows([_dice_column(total) for total in TWO_DICE.totals]),
    }
    return Face("fizzle/handout", fields, chart.deck.place if chart.deck else None)


def _quick_row(chart: FizzleChart, row: AccuracyRow) -> Fields:
    fizzle = chart.fizzle(row.accuracy)
    accuracy = percentage(row.accuracy)
    never = _("Never hits") if chart.hits else _("Never fizzles")
    return {
        "color": row.color or _COLOR,
        "icon": row.icon,
        "name": row.name or accuracy,
        "accuracy": accuracy if row.name else None,
        "sums": chart.sums_text(fizzle),
        "no-sums": None if chart.sums(fizzle) else never,
        "cells": Rows([{"sum": str(total) if total in chart.sums(fizzle) else None} for total in TWO_DICE.totals]),
    }


def _dice_column(total: int) -> Fields:
    faces = range(1, TWO_DICE.sides + 1)
    pairs: list[Fields] = [
        {"one": f"dice-{one}-outline", "two": f"dice-{total - one}-outline"} for one in faces if total - one in faces
    ]
    ways = (Span(f"{TWO_DICE.ways[total]}/{TWO_DICE.all_ways}\n{percent(TWO_DICE.ways[total])}"),)
    return {"sum": str(total), "pairs": Rows(pairs), "ways": ways}
