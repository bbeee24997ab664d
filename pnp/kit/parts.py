"""The parts of a kit that ReportLab draws, which need no Pango."""

from collections.abc import Iterator, Sequence

from pnp.aids.parts import aid_parts
from pnp.cards import cards_pdf, is_cardless
from pnp.charts.chart import deck_chances, make_chart
from pnp.charts.handout import handout_pdf, pocket_pdf
from pnp.expansions import is_alone, to_print
from pnp.own_layouts import check_layouts
from pnp.profiles import profiles_pdf
from pnp.selection import counted_pieces
from pnp.sheets.calibration import calibration_sheet, has_room_to_calibrate
from pnp.sheets.impose import impose
from pnp.sheets.options import PrintOptions
from pnp.sheets.part import Part
from pnp.sheets.stock import STOCK_OF, STOCKS
from referee.core.decks import Deck
from referee.core.errors import Report
from referee.core.text import _, all_of, capitalised
from referee.games import game_of

CALIBRATION = "calibration"


def cards_part(deck: Deck, options: PrintOptions, report: Report, lists: Sequence[str] = ()) -> Part | None:
    """Draw the cards. None for a deck that is whole without any."""
    if is_cardless(deck):
        return None
    advice = _("Fold on the dashes, glue, then cut.") if options.backs == "fold" else _("Cut out. Best on thick paper.")
    cards = [design for design in to_print(deck, options, lists) if not design.component]
    if not cards and is_alone(deck, options):
        return None
    return Part("cards", _("Cards"), advice, cards_pdf(deck, cards, options, report))


def piece_parts(deck: Deck, options: PrintOptions, report: Report) -> Iterator[Part]:
    """Draw a deck's own pieces, in a part for each kind of paper."""
    pieces = [design for design in to_print(deck, options) if design.count and design.component]
    if pieces and is_cardless(deck):
        check_layouts(deck, report)
    for stock in STOCKS:
        if own := [design for design in pieces if STOCK_OF[design.component] is stock]:
            advice = f"{capitalised(all_of(counted_pieces(own)))}. {_(stock.paper)} {_(stock.how)}"
            yield Part(
                stock.name, _(stock.title), advice, impose(own, str(deck.name), options, report), is_of_pieces=True
            )


def other_parts(deck: Deck, options: PrintOptions, report: Report) -> list[Part]:
    """Draw every part but the cards and the rulebook. The quick start comes first, if there is one."""
    parts = list(piece_parts(deck, options, report))
    if is_alone(deck, options):  # Whoever has its base has the aids.
        return parts
    parts += aid_parts(deck, options, report)
    if any(deck.fizzle(row.accuracy).needs_roll for row in deck_chances(deck)):
        chart = make_chart(deck)
        parts += [
            Part("fizzle", chart.title, _("One copy for the table."), handout_pdf(chart, options, report)),
            Part("fizzle-pocket", _("Pocket fizzle charts"), _("Cut out."), pocket_pdf(chart, options, report)),
        ]
    if game_of(deck).portraits:
        advice = _("Cut out. Each player takes one fighter's cards.")
        parts.append(Part("profiles", _("Profile cards"), advice, profiles_pdf(deck, (), options, report)))
    if options.turns_over and not is_cardless(deck) and has_room_to_calibrate(options):
        parts.append(Part(CALIBRATION, _("Calibration sheet"), "", calibration_sheet(options)))
    return parts
