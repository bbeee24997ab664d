"""The paper score pad: sheets for few players and for many, and small ones to cut apart."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from pnp.aids.printer import AidPrinter
from pnp.draw.color import Color
from pnp.draw.geometry import MM, Outline, Rect
from pnp.draw.pdf import Pdf
from pnp.sheets.impose import inside_margin
from referee.core import limits
from referee.core.printing import Face, Fields, Rows, ScorePad, player
from referee.core.text import N_, _, pgettext

_FEW = 4  # Players.
_MARGIN = 11 / 210  # Of the paper's short side, as on the other aids.
_GUTTER = 8 / 210  # On each side of a cut.
_FEWEST_ROUNDS = 3  # A small sheet that would hold fewer is not worth printing.
_TOTAL_ROWS = 1.1  # A row of totals is as tall as so many others.
_CUT = Color(0.6, 0.6, 0.6)


class PadForm(NamedTuple):
    """One way to put the pad on paper."""

    name: str  # Of its file.
    title: str
    layout: str
    sides: int  # Players, or teams.
    rows: int  # That there is room for, beside one of totals.
    across: int = 1  # Sheets on the page, as is the next.
    down: int = 1
    is_landscape: bool = False

    @property
    def is_small(self) -> bool:
        return self.across * self.down > 1

    def rounds(self, pad: ScorePad) -> int:
        counters = len(pad.counters)
        return max(1, int((self.rows - _TOTAL_ROWS * (counters - 1)) / counters))


_USUAL = PadForm("score-sheets", N_("Score sheet"), "score-pad", _FEW, 20)
_WIDE = PadForm("score-sheets-wide", N_("Wide score sheet"), "score-pad-wide", limits.SEATS.most, 13, is_landscape=True)
_HALF = PadForm("score-sheets-2-up", N_("Half sheets"), "score-pad-half", _FEW, 13, across=2, is_landscape=True)
_QUARTER = PadForm("score-sheets-4-up", N_("Quarter sheets"), "score-pad-quarter", _FEW, 10, across=2, down=2)


def pad_forms(pad: ScorePad, players: int, has_small: bool) -> Iterator[PadForm]:
    """The forms that suit a pad. Teams, or a few `players`, do not need the wide one."""
    yield _USUAL._replace(sides=pad.teams or _FEW)
    small = (form._replace(sides=pad.teams or _FEW) for form in (_HALF, _QUARTER) if has_small)
    others = [*([] if pad.teams or players <= _FEW else [_WIDE]), *small]
    yield from (form for form in others if form.rounds(pad) >= _FEWEST_ROUNDS)


def pad_advice(pad: ScorePad, form: PadForm) -> str:
    """Whom a form is for, and what to do with it."""
    whom = _("For {count} teams.") if pad.teams else _("For up to {count} players.")
    how = _("Cut apart on the dashes.") if form.is_small else _("One for each game.")
    return f"{whom.format(count=form.sides)} {how}"


def score_pad_pdf(printer: AidPrinter, title: str, pad: ScorePad, form: PadForm) -> Pdf:
    short, long = printer.page
    page = (long, short) if form.is_landscape else (short, long)
    pdf = printer.new_pdf(page, title)
    face = _sheet(printer, pad, form)
    inside = Rect(0, 0, *page).grown(-_MARGIN * short)
    gutter = _GUTTER * short
    shares = inside.grown(gutter)
    width, height = shares.width / form.across, shares.height / form.down
    with inside_margin(pdf, page, printer.options):
        for column, row in product(range(form.across), range(form.down)):
            share = Rect(shares.x + column * width, shares.y + row * height, width, height)
            printer.paint(pdf, face, share.grown(-gutter))
        x, y = inside.center
        with pdf.dashed(round(1.5 * MM, 1)):
            if form.across > 1:
                pdf.paint(Outline.line([(x, inside.y), (x, inside.top)]), stroke=_CUT, width=0.4)
            if form.down > 1:
                pdf.paint(Outline.line([(inside.x, y), (inside.right, y)]), stroke=_CUT, width=0.4)
    pdf.end_page()
    return pdf


def _sheet(printer: AidPrinter, pad: ScorePad, form: PadForm) -> Face:
    def side(index: int) -> str:
        return _("Team {number}").format(number=index + 1) if pad.teams else player(index)

    rows: list[Fields] = [
        {"round": "" if index else str(number), "counter": counter}
        for number in range(1, form.rounds(pad) + 1)
        for index, counter in enumerate(pad.counters)
    ]
    totals: list[Fields] = [
        {"total-title": "" if index else _("Total"), "counter": counter} for index, counter in enumerate(pad.counters)
    ]
    blanks = [_("Date")] if pad.goal else [_("Date"), _("Play to")]
    fields: Fields = {
        "title": "" if pad.asks_for_game else _("Score sheet"),
        "game-title": pgettext("on a score pad", "Game") if pad.asks_for_game else "",
        "blanks": Rows([{"label": label} for label in blanks]),
        "goal": pad.goal,
        "has-counters": len(pad.counters) > 1,
        "sides": Rows([{"side": side(index)} for index in range(form.sides)]),
        "round-title": pgettext("on a score pad", "Round"),
        "points-title": _("Score"),
        "so-far-title": _("So far"),
        "rows": Rows(rows),
        "totals": Rows(totals),
        "dealer-note": _("Fill in the dealer's circle."),
        "winner-title": pgettext("on a score pad", "Winner"),
    }
    return printer.face(form.layout, fields)
