"""Charts with a row for each figure: shares, changes and cards."""

from collections.abc import Iterable, Iterator, Sequence
from math import ceil
from typing import NamedTuple

from referee.balance.estimates import Estimate
from referee.balance.findings import CardFigures, Findings, Statistic
from referee.balance.sections import Section, as_difference, as_length, as_share, percent, plain, sections
from referee.core.display import Axis, axis_over
from referee.core.text import _

_POINT = 0.01


class ChartRow(NamedTuple):
    """One version's estimate of one figure."""

    id: str
    name: str
    version: int  # Its place among the versions.
    estimate: Estimate | None
    words: tuple[str, str]  # The figure, and its interval.
    is_real: bool = False
    played: Estimate | None = None
    has_even: bool = True
    note: str = ""  # Why it has no estimate.


class Chart(NamedTuple):
    """Rows of estimates on one axis."""

    id: str
    title: str
    axis: Axis
    rows: Sequence[ChartRow]
    even: float | None = None  # Where the dashed line goes.
    is_share: bool = True

    @property
    def groups(self) -> list[list[ChartRow]]:
        """The versions of each figure together."""
        groups: dict[str, list[ChartRow]] = {}
        for row in self.rows:
            groups.setdefault(row.id, []).append(row)
        return list(groups.values())


def figure_charts(versions: Sequence[Findings]) -> Iterator[Chart]:
    """Yield a chart for each section that any version has."""
    alike: dict[str, dict[int, Section]] = {}
    for version, found in enumerate(versions):
        for section in sections(found):
            alike.setdefault(section.id, {})[version] = section
    for by_version in alike.values():
        first = next(iter(by_version.values()))
        word = as_share if first.is_share else as_length
        rows = [
            _figure_row(figure, version, word(figure.estimate))
            for version, section in by_version.items()
            for figure in section.figures
            if figure.estimate.cases
        ]
        axis = _share_axis(rows, first.even or 0) if first.is_share else axis_over(_ends(rows), plain)
        yield Chart(first.id, first.title, axis, rows, first.even, first.is_share)


def change_charts(versions: Sequence[Findings]) -> Iterator[Chart]:
    """Yield charts of what changed between versions. Chances and lengths have different units, so each has its own."""
    for name, title, scale in (
        ("chances", _("Change in chances, in points"), 100),
        ("length", _("Change in length"), 1),
    ):
        is_share = scale != 1
        rows = [
            ChartRow(
                change.id, change.name, version, change.estimate, as_difference(change.estimate, scale), change.is_real
            )
            for version, found in enumerate(versions)
            for change in found.changes
            if change.is_share == is_share
        ]
        if rows:
            yield Chart(f"change-{name}", title, _signed_axis(rows, scale), rows, 0, is_share)


def card_charts(versions: Sequence[Findings]) -> list[Chart]:
    """Make a chart for each pile, with the strongest card first. They share an axis, so that piles can be compared."""
    piles: dict[str, list[ChartRow]] = {}
    titles: dict[str, str] = {}
    for version, found in enumerate(versions):
        judged = sum(card.effect is not None for card in found.cards)
        for card in found.cards:
            titles.setdefault(card.pile, found.pile_names[card.pile])
            piles.setdefault(card.pile, []).append(_card_row(card, version, judged))
    axis = _signed_axis([row for rows in piles.values() for row in rows], 100)
    charts = [Chart(f"pile-{pile}", titles[pile], axis, _strongest_first(rows), 0) for pile, rows in piles.items()]
    return [chart if any(row.estimate for row in chart.rows) else _play_rates(chart) for chart in charts]


def _play_rates(pile: Chart) -> Chart:
    """All that can be shown of a pile that was dealt too seldom to judge any card."""
    rows = [
        ChartRow(row.id, row.name, row.version, row.played, as_share(row.played)) for row in pile.rows if row.played
    ]
    title = _("{pile}: how often each card is played").format(pile=pile.title)
    return Chart(pile.id, title, _share_axis(rows), _strongest_first(rows))


def _figure_row(figure: Statistic, version: int, words: tuple[str, str]) -> ChartRow:
    key = f"{figure.id} {figure.name}"  # Players of one level share an id.
    return ChartRow(key, figure.name, version, figure.estimate, words, has_even=figure.id != "undecided")


def _card_row(card: CardFigures, version: int, among: int) -> ChartRow:
    effect = card.effect
    words = as_difference(effect) if effect else ("", "")
    is_real = effect is not None and effect.differs_from(0, among)
    played = card.played if card.drawn else None
    return ChartRow(card.id, card.name, version, effect, words, is_real, played, note=card.why_not_measured)


def _strongest_first(rows: Sequence[ChartRow]) -> list[ChartRow]:
    """Sort cards by their effect, in the first version that can judge each."""
    effects = {row.id: row.estimate.value for row in reversed(rows) if row.estimate}
    return sorted(rows, key=lambda row: (row.id not in effects, -effects.get(row.id, 0)))


def _share_axis(rows: Iterable[ChartRow], even: float = 0) -> Axis:
    """An axis for shares. It ends on a whole tenth, and has the even share in its middle if it can."""
    return axis_over([min(1, ceil(10 * max(2 * even, *_ends(rows), _POINT)) / 10)], percent, _POINT)


def _signed_axis(rows: Iterable[ChartRow], scale: int) -> Axis:
    def label(value: float) -> str:
        sign = "+" if value > 0 else ""
        return sign + plain(value * scale).replace("-", "−")

    return axis_over(_ends(rows), label, 1 / scale)


def _ends(rows: Iterable[ChartRow]) -> list[float]:
    return [end for row in rows if row.estimate for end in (row.estimate.low, row.estimate.high)]
