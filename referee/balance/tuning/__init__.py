"""Tuning: proposing the changes to a deck's numbers that bring it into balance."""

import os
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from math import sqrt

from referee.balance import USUAL_MINUTES
from referee.balance.estimates import difference
from referee.balance.experiment import Entrant, Experiment, Focus, Version, usual_entrants
from referee.balance.findings import Findings
from referee.balance.tuning.aims import Gauge, Range, Topic, check_aims, gauges_of, read_aims
from referee.balance.tuning.result import Comparison, ProposedChange, Tuning
from referee.balance.tuning.schedule import Schedule
from referee.balance.tuning.search import Search
from referee.balance.tuning.trials import Progress, Trials, Workforce
from referee.cdl.numbers import DeckNumber, check_out, numbers_matching, numbers_of, unwritable, write_with_numbers
from referee.core.decks import Deck
from referee.core.errors import UserError
from referee.core.text import _

_LEAST_GAIN = 0.5  # In margins of a 95% interval, so about one standard error.


def tune(
    deck: Deck,
    out: str | os.PathLike[str],
    *,
    locks: Sequence[str] = (),
    aims: Mapping[str, str] | None = None,
    players: Sequence[str] | None = None,
    minutes: float = USUAL_MINUTES,
    games: int | None = None,
    seed: int = 0,
    jobs: int | None = None,
    cluster: str | None = None,
    progress: Progress = lambda done, planned, title: None,
) -> Tuning:
    """Search for changes, test them on new seeds, and write the new deck if they help. The deck itself is not touched.

    After a KeyboardInterrupt, the same call goes on from where it was.
    """
    entrants = usual_entrants(deck) if players is None else tuple(map(Entrant.read, players))
    experiment = Experiment((Version.of(deck, "deck"),), entrants, seed, lists=(), mirror=False)
    experiment.check()
    ranges = read_aims(aims or {})
    nothing_yet = Findings(experiment, experiment.versions[0], Counter())
    check_aims(ranges, nothing_yet)
    numbers = _free_numbers(deck, locks)
    check_out(deck, out)
    trials = Trials(deck, experiment, (numbers, ranges, minutes, games), Workforce(jobs, cluster, progress))
    schedule = Schedule(trials, minutes, games)
    search = Search(trials, schedule, numbers, ranges)
    search.run(has_market=nothing_yet.metrics.market is not None)
    tuning = _checked(search, trials, numbers, ranges, schedule.games_to_check())
    if tuning.changes:
        written = write_with_numbers(deck, search.changes, out)
        tuning = replace(tuning, path=written.path, remarks=written.remarks)
    trials.forget()
    return tuning


def _free_numbers(deck: Deck, locks: Sequence[str]) -> list[DeckNumber]:
    """The numbers that may be changed. Raises UserError for a lock that names none, or if none is left."""
    fixed = {number.key for lock in locks for number in numbers_matching(deck, lock)} | set(unwritable(deck))
    fixed |= set(deck.origin.house_rules)  # The designer has chosen those.
    numbers = [number for number in numbers_of(deck) if number.key not in fixed]
    if not numbers:
        raise UserError(_("This deck has no number that may be changed. Unlock some, or give it a house rule."))
    return numbers


def _checked(
    search: Search, trials: Trials, numbers: Sequence[DeckNumber], aims: Mapping[Topic, Range], games: int
) -> Tuning:
    """Play the deck with and without the search's changes on new seeds, and keep them only if they help there too."""
    if not search.changes:
        return _unchanged(list(search.gauges.values()))
    findings = trials.play([{}, search.changes], games, Focus.BALANCE, _("Checking on new deals"))
    before, after = ({gauge.key: gauge for gauge in gauges_of(each, aims)} for each in findings)
    changes = [
        ProposedChange(number, search.changes[number.key], search.reasons[number.key])
        for number in numbers
        if number.key in search.changes
    ]
    faults = {change.fault.key for change in changes} & before.keys()
    shown = [key for key, gauge in before.items() if key in faults or not gauge.card or _is_off(key, before, after)]
    pairs = {
        key: (before[key], after[key])
        for key in after
        if key in faults or (key in before and _is_off(key, before, after))
    }
    is_nearer = sum(abs(new.excess) - abs(old.excess) for old, new in pairs.values()) < 0
    if not (is_nearer and _is_better([pair for key, pair in pairs.items() if key in faults])):
        return _unchanged(list(before.values()))
    comparisons = [Comparison(before[key], after.get(key)) for key in shown]
    return Tuning(changes, comparisons, _off(after.values()), games)


def _is_better(pairs: Sequence[tuple[Gauge, Gauge]]) -> bool:
    """Whether some figures, taken together, have come nearer to their aims than chance would bring them."""
    gains = [
        (abs(old.estimate.value - old.middle) - abs(new.estimate.value - new.middle))
        / max(difference(new.estimate, old.estimate).margin, 1e-9)
        for old, new in pairs
    ]
    return sum(gains) > _LEAST_GAIN * sqrt(len(gains))


def _off(gauges: Iterable[Gauge]) -> list[Gauge]:
    """Those of some figures that are off, the worst first."""
    return sorted((gauge for gauge in gauges if gauge.is_off), key=lambda gauge: -abs(gauge.excess))


def _is_off(key: tuple[str, str, str], *versions: Mapping[tuple[str, str, str], Gauge]) -> bool:
    return any(key in gauges and gauges[key].is_off for gauges in versions)


def _unchanged(gauges: Sequence[Gauge]) -> Tuning:
    comparisons = [Comparison(gauge, gauge) for gauge in gauges if gauge.is_off or not gauge.card]
    return Tuning((), comparisons, _off(gauges))
