"""Figures as people read them, and the sections that the terminal, the CSV and the report share."""

from collections.abc import Sequence
from typing import NamedTuple

from referee.balance.estimates import Estimate
from referee.balance.findings import Difference, Findings, Statistic
from referee.core.text import _, all_of, decimal, ngettext, percentage, pgettext


class Section(NamedTuple):
    """A group of figures under one title."""

    id: str
    title: str
    figures: Sequence[Statistic]
    even: float | None = None  # The share that each would have if all were fair.
    is_share: bool = True  # Else the figures are lengths.


class Remark(NamedTuple):
    """One piece of advice about a deck."""

    text: str
    is_warning: bool = False  # There is something to mend.


def heading(findings: Findings, seed: int) -> str:
    """The sentence that says what was simulated: the deck, its house rules, the players and the seed."""
    message = ngettext(
        "{deck}: {count} match between {players}, seed {seed}.",
        "{deck}: {count} matches between {players}, seed {seed}.",
        findings.matches,
    )
    rules = [f"{rule}={value}" for rule, value in findings.version.rules if f"{rule}={value}" != findings.version.label]
    deck = f"{findings.deck.name} ({', '.join(rules)})" if rules else findings.deck.name
    players = all_of(player.name for player in findings.players)
    return message.format(deck=deck, count=findings.matches, players=players, seed=seed)


def sections(findings: Findings) -> list[Section]:
    """The sections that have anything to show. The cards and the changes are not among them."""
    metrics = findings.metrics
    even = None if findings.is_together else findings.even_share
    part = pgettext("part of a match", "Round") if metrics.in_rounds else _("Game")
    lengths = [Statistic("game", part, findings.length.median)]
    if findings.games != findings.matches:
        lengths.append(Statistic("match", _("Match"), findings.match_length.median))
    outcomes = list(findings.players)
    if findings.undecided.value:
        name = _("Lost or unfinished") if findings.is_together else _("Drawn or unfinished")
        outcomes.append(Statistic("undecided", name, findings.undecided))
    starts = [Statistic("first", _("Whoever moves first"), findings.first)]
    if findings.early_leader.cases:
        starts.append(Statistic("early-leader", _("Whoever leads early"), findings.early_leader))
    is_shared = metrics.is_cooperative and len(findings.seats) > 1
    if is_shared:
        outcomes[: len(findings.players)] = [Statistic("all", _("Everyone"), findings.won)]
    if findings.is_together:
        skill = Section(
            "skill", _("Matches lost by random play"), [Statistic("skill", _("Random play"), findings.skill)]
        )
    else:
        figure = Statistic("skill", findings.players[0].name.removesuffix(" 1"), findings.skill)
        skill = Section("skill", _("Matches won among random players"), [figure], even)
    every = [
        Section("players", _("Matches won, by player"), outcomes, even),
        Section("seats", _("Matches won, by seat"), [] if is_shared else findings.seats, even),
        Section("lists", _("Matches won against other lists"), findings.lists, even),
        Section("first", _("Rounds won") if metrics.in_rounds else _("Games won"), [] if is_shared else starts, even),
        skill,
        Section("lengths", _("Median length in {unit}").format(unit=metrics.unit), lengths, is_share=False),
        Section(
            "choices",
            _("Mean number of real choices"),
            [Statistic("game", part, findings.real_choices)],
            is_share=False,
        ),
        Section("endings", _("How rounds end") if metrics.in_rounds else _("How games end"), findings.endings),
        Section("picks", metrics.picks_title, findings.picks),
    ]
    return [section for section in every if any(figure.estimate.cases for figure in section.figures)]


def percent(share: float, decimals: int = 0) -> str:
    """A share from 0 to 1, as a percentage."""
    return percentage(100 * share, decimals)


def points(share: float) -> str:
    """A difference between two chances, in whole percentage points."""
    count = round(100 * share)
    return ngettext("{count} percentage point", "{count} percentage points", count).format(count=count)


def plain(value: float) -> str:
    """A number with no needless decimals, as the reader's language writes it."""
    return decimal(f"{value:g}")


def signed(value: float) -> str:
    """A number with its sign and one decimal. Zero is never negative."""
    return decimal(f"{round(value, 1) + 0.0:+.1f}").replace("-", "−")


def amount(change: Difference) -> str:
    """The size of a change: in points for a share, and else as a number."""
    if change.is_share:
        return _("{signed} points").format(signed=signed(100 * change.estimate.value))
    return signed(change.estimate.value)


def as_share(estimate: Estimate, decimals: int = 1) -> tuple[str, str]:
    """Format a share as a percentage, and its interval."""
    value, low, high = (percent(share, decimals) for share in estimate[:3])
    return value, _span(low, high)


def as_length(estimate: Estimate) -> tuple[str, str]:
    """Format a length, and its interval."""
    value, low, high = (plain(round(each, 1)) for each in estimate[:3])
    return value, _span(low, high)


def as_difference(estimate: Estimate, scale: int = 100) -> tuple[str, str]:
    """Format a difference with its sign, and its interval. The usual scale gives percentage points."""
    return signed(scale * estimate.value), _span(signed(scale * estimate.low), signed(scale * estimate.high))


def _span(low: str, high: str) -> str:
    return _("{low} to {high}").format(low=low, high=high)
