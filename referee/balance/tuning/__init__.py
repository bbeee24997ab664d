"""Tuning: proposing the changes to a deck's numbers that bring it into balance."""

import os
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from referee.balance import USUAL_MINUTES
from referee.balance.experiment import Entrant, Experiment, Version, usual_entrants
from referee.balance.findings import Findings
from referee.balance.tuning.aims import check_aims, read_aims
from referee.balance.tuning.checking import checked, unchanged, values_of
from referee.balance.tuning.result import ProposedChange, Tuning
from referee.balance.tuning.schedule import Schedule
from referee.balance.tuning.search import ChangeSearch
from referee.balance.tuning.trials import Progress, Trials, Workforce
from referee.cdl.numbers import (
    DeckNumber,
    check_out,
    numbers_matching,
    numbers_of,
    refuse_expansion,
    unwritable,
    write_with_numbers,
)
from referee.core.decks import Deck
from referee.core.errors import UserError
from referee.core.text import _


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
    check_out(deck, out)
    tuning = propose(
        deck,
        locks=locks,
        aims=aims,
        players=players,
        minutes=minutes,
        games=games,
        seed=seed,
        jobs=jobs,
        cluster=cluster,
        progress=progress,
    )
    if not tuning.changes:
        return tuning
    written = write_with_numbers(deck, values_of(tuning.changes), out)
    return replace(tuning, path=written.path, remarks=written.remarks)


def propose(
    deck: Deck,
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
    """Find and test changes as `tune` does, and write no deck."""
    entrants = usual_entrants(deck) if players is None else tuple(map(Entrant.read, players))
    experiment = Experiment((Version.of(deck, "deck"),), entrants, seed, lists=(), mirror=False)
    experiment.check()
    ranges = read_aims(aims or {})
    nothing_yet = Findings(experiment, experiment.versions[0], Counter())
    check_aims(ranges, nothing_yet)
    refuse_expansion(deck)
    numbers = _free_numbers(deck, locks)
    trials = Trials(deck, experiment, (numbers, ranges, minutes, games), Workforce(jobs, cluster, progress))
    schedule = Schedule(trials, minutes, games)
    search = ChangeSearch(trials, schedule, numbers, ranges)
    search.run(has_market=nothing_yet.metrics.market is not None)
    changes = [
        ProposedChange(each, search.changes[each.key], search.reasons[each.key])
        for each in numbers
        if each.key in search.changes
    ]
    tuning = checked(changes, trials, schedule, ranges) if changes else unchanged(search.figures.values())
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
