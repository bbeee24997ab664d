"""Checking a search's changes on deals that it never saw, and keeping only those that help there too."""

from collections.abc import Iterable, Mapping, Sequence
from math import sqrt

from referee.balance.estimates import difference
from referee.balance.experiment import Focus
from referee.balance.tuning.aims import AimedFigure, Range, Topic, figures_of
from referee.balance.tuning.result import Comparison, ProposedChange, Tuning
from referee.balance.tuning.schedule import Schedule
from referee.balance.tuning.trials import Trials
from referee.core.text import _

_LEAST_GAIN = 0.5  # In margins of a 95% interval, so about one standard error.
_CLEAR_GAIN = 1.5


def checked(
    changes: Sequence[ProposedChange], trials: Trials, schedule: Schedule, aims: Mapping[Topic, Range]
) -> Tuning:
    """A change that does not help its own figure, or that spoils its card's, is dropped.

    The rest are then checked again, on other deals. So the figures that are shown are always those of the very deck
    that is written, and had no part in choosing it.
    """
    while True:
        games = schedule.games_to_check()
        findings = trials.play([{}, values_of(changes)], games, Focus.BALANCE, _("Checking on new deals"))
        before, after = ({figure.key: figure for figure in figures_of(each, aims)} for each in findings)
        gains = {key: _gain(before[key], after[key]) for key in before.keys() & after.keys()}
        spoilt = {after[key].card for key in gains if after[key].is_off and gains[key] < -_CLEAR_GAIN}
        helpful = [
            change
            for change in changes
            if gains.get(change.fault.key, 0) > 0 and not (change.number.card and change.number.card in spoilt)
        ]
        if not helpful:
            return unchanged(before.values())
        if len(helpful) == len(changes):
            break
        changes = helpful
    faults = {change.fault.key for change in changes}
    of_note = [key for key in before if key in faults or before[key].is_off or (key in after and after[key].is_off)]
    is_beyond_chance = sum(gains[key] for key in faults) > _LEAST_GAIN * sqrt(len(faults))
    # With many figures and few matches, some other would always seem to have got worse.
    moved = [key for key in gains if key in faults or abs(gains[key]) > _CLEAR_GAIN]
    is_nearer_in_all = sum(abs(after[key].excess) - abs(before[key].excess) for key in moved) < 0
    if not (is_beyond_chance and is_nearer_in_all):
        return unchanged(before.values())
    comparisons = [
        Comparison(figure, after.get(key)) for key, figure in before.items() if key in of_note or not figure.card
    ]
    return Tuning(changes, comparisons, _off(after.values()), games)


def unchanged(figures: Iterable[AimedFigure]) -> Tuning:
    """The result for a deck that is left as it is, with its figures."""
    shown = [figure for figure in figures if figure.is_off or not figure.card]
    return Tuning((), [Comparison(figure, figure) for figure in shown], _off(shown))


def values_of(changes: Iterable[ProposedChange]) -> dict[str, int]:
    return {change.number.key: change.value for change in changes}


def _gain(before: AimedFigure, after: AimedFigure) -> float:
    """How much nearer a figure has come to the middle of its range, in margins of that difference."""
    nearer = abs(before.estimate.value - before.middle) - abs(after.estimate.value - after.middle)
    return nearer / max(difference(after.estimate, before.estimate).margin, 1e-9)


def _off(figures: Iterable[AimedFigure]) -> list[AimedFigure]:
    """Those of some figures that are off, the worst first."""
    return sorted((figure for figure in figures if figure.is_off), key=lambda figure: -abs(figure.excess))
