"""Figures as people read them, and the sections that the terminal, the CSV and the report share."""

from collections.abc import Sequence
from typing import NamedTuple

from referee.balance.estimates import Estimate
from referee.balance.findings import Difference, Findings, Statistic
from referee.core.text import _, all_of, decimal, ngettext, percentage, pgettext


class Section(NamedTuple):
    id: str
    title: str
    figures: Sequence[Statistic]
    even: float | None = None  # The share that each would have if all were fair.
    is_share: bool = True  # Else the figures are lengths.


def heading(found: Findings, seed: int) -> str:
    message = ngettext(
        "{deck}: {count} match between {players}, seed {seed}.",
        "{deck}: {count} matches between {players}, seed {seed}.",
        found.matches,
    )
    rules = [f"{rule}={value}" for rule, value in found.version.rules if f"{rule}={value}" != found.version.label]
    deck = f"{found.deck.name} ({', '.join(rules)})" if rules else found.deck.name
    return message.format(deck=deck, count=found.matches, players=all_of(p.name for p in found.players), seed=seed)


def sections(found: Findings) -> list[Section]:
    """All but the cards and the changes."""
    metrics, even = found.metrics, 1 / len(found.seats)
    part = pgettext("part of a match", "Round") if metrics.in_rounds else _("Game")
    lengths = [Statistic("game", part, found.length.median)]
    lengths += [Statistic("match", _("Match"), found.match_length.median)] * (found.games != found.matches)
    undecided = Statistic("undecided", _("Drawn or unfinished"), found.undecided)
    first = Statistic("first", _("Whoever moves first"), found.first)
    every = [
        Section(
            "players", _("Matches won, by player"), [*found.players, *[undecided] * bool(found.undecided.value)], even
        ),
        Section("seats", _("Matches won, by seat"), found.seats, even),
        Section("lists", _("Matches won against other lists"), found.lists, even),
        Section("first", _("Rounds won") if metrics.in_rounds else _("Games won"), [first], even),
        Section("lengths", _("Median length in {unit}").format(unit=metrics.unit), lengths, is_share=False),
        Section("endings", _("How rounds end") if metrics.in_rounds else _("How games end"), found.endings),
        Section("picks", metrics.picks_title, found.picks),
    ]
    return [section for section in every if any(figure.estimate.cases for figure in section.figures)]


def percent(share: float, decimals: int = 0) -> str:
    return percentage(100 * share, decimals)


def points(share: float) -> str:
    """A difference between two chances."""
    count = round(100 * share)
    return ngettext("{count} point", "{count} points", count).format(count=count)


def plain(value: float) -> str:
    return decimal(f"{value:g}")


def signed(value: float) -> str:
    return decimal(f"{round(value, 1) + 0.0:+.1f}").replace("-", "−")


def amount(change: Difference) -> str:
    if change.is_share:
        return _("{signed} points").format(signed=signed(100 * change.estimate.value))
    return signed(change.estimate.value)


def as_share(estimate: Estimate, decimals: int = 1) -> tuple[str, str]:
    """The figure, and its interval."""
    value, low, high = (percent(share, decimals) for share in estimate[:3])
    return value, _span(low, high)


def as_length(estimate: Estimate) -> tuple[str, str]:
    return plain(estimate.value), _span(plain(estimate.low), plain(estimate.high))


def as_difference(estimate: Estimate, scale: int = 100) -> tuple[str, str]:
    return signed(scale * estimate.value), _span(signed(scale * estimate.low), signed(scale * estimate.high))


def _span(low: str, high: str) -> str:
    return _("{low} to {high}").format(low=low, high=high)
