"""The section of a report that shows what a deck is made of: each pile's mix of types, cost curve and opening hand."""

from collections import Counter
from decimal import Decimal
from math import floor
from typing import NamedTuple

from referee.core.decks import CardPile, Deck
from referee.core.display import round_step
from referee.core.text import _, decimal, likelihood
from referee.games import piles_of
from referee.odds.makeup import CostCurve, cost_curve, every_card, hand_size, mix_of, mix_of_names, mix_of_types
from referee.odds.pile_odds import PileSummary, pile_summary
from referee.odds.wording import as_average, as_percent

_MOST_COLUMNS = 16


class CostColumn(NamedTuple):
    """One column of a cost curve."""

    label: str
    copies: int


class PileCharts(NamedTuple):
    """What is shown of one pile."""

    pile: CardPile
    mix: PileSummary | None
    has_hand: bool  # Its cards are drawn, so its mix comes with odds.
    curve: CostCurve | None
    columns: list[CostColumn]


def makeup_variables(deck: Deck) -> dict[str, object]:
    """The variables of templates/reports/makeup.html."""
    return {"makeup": pile_charts(deck), "as_percent": as_percent, "as_average": as_average, "likelihood": likelihood}


def pile_charts(deck: Deck) -> list[PileCharts]:
    """The charts of each shuffled pile, and of any other that has a cost curve."""
    piles = [pile for pile in piles_of(deck) if pile.size]
    charts = [_charts_of(pile, pile.is_shuffled) for pile in piles if pile.is_shuffled or cost_curve(pile)]
    whole = every_card(piles)
    if mix_of_types(whole) and not any(mix_of_types(each.pile) for each in charts):  # Each type is a pile.
        charts.insert(0, _charts_of(whole, has_hand=False))
    return charts


def _charts_of(pile: CardPile, has_hand: bool) -> PileCharts:
    has_mix = bool(mix_of(pile)) or (has_hand and len(mix_of_names(pile).groups) > 1)
    mix = pile_summary(pile, hand_size(pile)) if has_mix else None
    curve = cost_curve(pile)
    return PileCharts(pile, mix, has_hand, curve, _cost_columns(curve) if curve else [])


def _cost_columns(curve: CostCurve) -> list[CostColumn]:
    """A column for each cost, with the gaps if there is room. If there are too many costs, one for each range."""
    costs = list(curve.copies)
    lowest, highest = costs[0], costs[-1]
    if all(cost == int(cost) for cost in costs) and highest - lowest < _MOST_COLUMNS:
        costs = [Decimal(cost) for cost in range(int(lowest), int(highest) + 1)]
    if len(costs) <= _MOST_COLUMNS:
        return [CostColumn(_figure(cost), curve.copies.get(cost, 0)) for cost in costs]
    width = int(round_step(lambda step: float(highest - lowest) / step < _MOST_COLUMNS / 2))
    by_start = Counter[int]()
    for cost, copies in curve.copies.items():
        by_start[floor(cost / width) * width] += copies
    starts = range(min(by_start), max(by_start) + 1, width)
    return [CostColumn(_("from {cost}").format(cost=_figure(start)), by_start[start]) for start in starts]


def _figure(cost: Decimal | int) -> str:
    return decimal(str(cost)).replace("-", "−")
