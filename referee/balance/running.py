"""Running a simulation: batches go out to the workers, and are added up in order."""

import os
import time
from collections import Counter, deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import BrokenExecutor, Future
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from referee.ai.players import Skill
from referee.balance import USUAL_GAMES
from referee.balance.experiment import Entrant, Experiment, Focus, Version, swept, usual_entrants
from referee.balance.simulation import Simulation
from referee.balance.tally import Tally, added, play_batch
from referee.balance.workers import Workers, cores, on_cluster, on_this_machine
from referee.core.decks import Deck
from referee.core.errors import Place, Problem, UserError
from referee.core.text import _
from referee.files import holds_something

_BATCH_SIZES = {Skill.RANDOM: 50, Skill.EASY: 10, Skill.NORMAL: 10, Skill.HARD: 1}  # Matches, for a part of a second.
_SAVE_EVERY = 5.0  # Seconds.
_HOPELESS = 50  # If none of so many matches has ended, no more are played.


def simulate(
    deck: Deck,
    players: Sequence[str] | None = None,
    games: int = USUAL_GAMES,
    *,
    seed: int = 0,
    lists: Sequence[str] = (),
    mirror: bool = False,
    against: Deck | None = None,
    sweep: Mapping[str, Sequence[object]] | None = None,
    jobs: int | None = None,
    cluster: str | None = None,
    save: str | os.PathLike[str] | None = None,
    progress: Callable[[int], None] = lambda matches: None,
) -> Simulation:
    """Play so many whole matches, with the seats rotated. A KeyboardInterrupt ends it early, with what there is."""
    entrants = usual_entrants(deck) if players is None else tuple(map(Entrant.read, players))
    experiment = Experiment(_versions(deck, against, sweep or {}), entrants, seed, tuple(lists), mirror)
    experiment.check()
    return run(experiment, games, jobs, cluster, None if save is None else Path(save), progress)


def run(
    experiment: Experiment,
    games: int,
    jobs: int | None,
    cluster: str | None,
    path: Path | None,
    progress: Callable[[int], None],
) -> Simulation:
    """Play an experiment's matches, or those that the simulation in a file still lacks."""
    done = _start_or_resume(experiment, games, path)
    if not done.experiment.versions[0].lessons:
        done = replace(done, experiment=experiment.with_lessons())
    experiment = done.experiment
    size = min(_BATCH_SIZES[entrant.level] for entrant in experiment.entrants)
    starts = range(done.matches, games, size)
    batches = (range(start, min(games, start + size)) for start in starts)
    began = time.monotonic() - done.seconds
    saved_at = time.monotonic()
    try:
        progress(done.matches)
        pool = on_cluster(cluster) if cluster else on_this_machine(min(jobs or cores(), len(starts)))
        with suppress(KeyboardInterrupt), pool as workers:
            for tallies in _in_order(workers, experiment, batches):
                done = Simulation(experiment, added(done.tallies, tallies), done.planned, time.monotonic() - began)
                progress(done.matches)
                if done.matches >= _HOPELESS and all(tally["unfinished"] == done.matches for tally in done.tallies):
                    done = replace(done, planned=done.matches)
                    break
                if path and time.monotonic() > saved_at + _SAVE_EVERY:
                    done.write(path)
                    saved_at = time.monotonic()
    except BrokenExecutor as error:
        message = _("A worker stopped before its matches were played, perhaps for want of memory. Try fewer --jobs.")
        raise UserError(message) from error
    finally:
        if path:
            done.write(path)
    return done


def _versions(deck: Deck, against: Deck | None, sweep: Mapping[str, Sequence[object]]) -> tuple[Version, ...]:
    """The versions to play: the deck and another, one for each value of a sweep, or the deck alone."""
    if len(sweep) > 1 or (sweep and against is not None):
        raise UserError(_("Compare one thing at a time: give --against or one --sweep."))
    if against:
        label, other_label = _labels(Path(deck.origin.file), Path(against.origin.file))
        return Version.of(deck, label), Version.of(against, other_label)
    for rule, values in sweep.items():
        if len(values) < 2:
            raise UserError(_("A sweep takes two values or more, as in --sweep {rule}=10,20.").format(rule=rule))
        return tuple(swept(deck, rule, values))
    return (Version.of(deck),)


def _labels(file: Path, other: Path) -> tuple[str, str]:
    """Labels that tell two decks apart: their files' names, or their folders', or else "before" and "after"."""
    if file.name == other.name:
        file, other = file.parent, other.parent
    if file.name and other.name and file.name != other.name:
        return file.name, other.name
    return _("before"), _("after")


def _start_or_resume(experiment: Experiment, games: int, path: Path | None) -> Simulation:
    """The simulation so far: the one in the file, or else an empty one. Raises UserError if the file has another."""
    fresh = Simulation(experiment, [Counter() for _version in experiment.versions], games)
    if path is None:
        return fresh
    if not holds_something(path):
        fresh.write(path)  # A folder that cannot be written to is better found now than in an hour.
        return fresh
    earlier = Simulation.read(path)
    if _without_names(earlier.experiment) != _without_names(experiment):
        message = _("this file holds a simulation of another deck, or with other options. Choose another name.")
        raise UserError(Problem(message, Place(str(path))))
    pairs = zip(experiment.versions, earlier.experiment.versions, strict=True)
    versions = tuple(version._replace(lessons=before.lessons or version.lessons) for version, before in pairs)
    return replace(earlier, experiment=experiment._replace(versions=versions), planned=max(games, earlier.matches))


def _without_names(experiment: Experiment) -> Experiment:
    """An experiment without what moving a deck, changing the language or emptying the cache would change."""
    versions = tuple(each._replace(label="", file="", lessons="") for each in experiment.versions)
    return experiment._replace(versions=versions, focus=Focus.EVERYTHING)


def _in_order(workers: Workers, experiment: Experiment, batches: Iterator[range]) -> Iterator[list[Tally]]:
    """Hand batches out to the workers, and yield their tallies in order.

    So what has been added up is always the first so many matches, from which a run can go on.
    """
    waiting: deque[Future[list[Tally]]] = deque()
    for batch in batches:
        waiting.append(workers.executor.submit(play_batch, experiment, batch))
        if len(waiting) >= workers.ahead:
            yield waiting.popleft().result()
    while waiting:
        yield waiting.popleft().result()
