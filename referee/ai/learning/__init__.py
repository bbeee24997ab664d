"""Learning to play a deck by self-play, and keeping what was learnt."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from math import inf
from typing import Any, TypeVar

from referee.ai.learning import course, library
from referee.core.strategy import LearningTactics, Lessons, Tactics
from referee.core.text import _, percentage

TacticsT = TypeVar("TacticsT", bound=Tactics[Any, Any])
_watcher: ContextVar[Callable[[float], object]] = ContextVar("watcher of learning", default=lambda share: None)


@contextmanager
def watching(watcher: Callable[[float], object]) -> Iterator[None]:
    """While a deck is learnt inside this block, tell a function how much is done, from 0 to 1."""
    token = _watcher.set(watcher)
    try:
        yield
    finally:
        _watcher.reset(token)


def learning_text(share: float) -> str:
    return _("The computer is learning this game, once only: {share}").format(share=percentage(100 * share, 0))


def taught(tactics: TacticsT, seconds: float = inf) -> TacticsT:
    """Some tactics, with their lessons if they need any. Those are recalled, or learnt for at most so long."""
    if not isinstance(tactics, LearningTactics):
        return tactics
    fingerprint = library.Fingerprint.of(tactics.fingerprint())
    tactics.lessons = _first_lessons(fingerprint)
    first, deadline = tactics.lessons.rounds, time.monotonic() + seconds
    if first >= course.ROUNDS:
        return tactics
    try:
        while tactics.lessons.rounds < course.ROUNDS and time.monotonic() < deadline:
            _watcher.get()((tactics.lessons.rounds - first) / (course.ROUNDS - first))
            course.take_round(tactics)
    finally:  # After Ctrl-C too, the next run goes on from here.
        library.keep(library.Learnt(fingerprint, tactics.lessons))
        _watcher.get()(1)
    return tactics


def _first_lessons(fingerprint: library.Fingerprint) -> Lessons:
    """The deck's own lessons so far, or those of one like it with some rounds still to take, or none."""
    learnt = library.recall(fingerprint)
    if learnt is None:
        return Lessons()
    if learnt.fingerprint == fingerprint:
        return learnt.lessons
    return learnt.lessons._replace(rounds=min(learnt.lessons.rounds, course.ROUNDS - course.REFRESHER))
