"""The lessons that have been learnt: those of the shipped games, and the user's own, in their cache folder.

Any of these files may be deleted. One that cannot be read or written is passed over, and its deck is learnt again.
"""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from referee.core.errors import UserError
from referee.core.strategy import Forecast, Lessons, Policy, Weights
from referee.files import DECKS, cache_folder
from referee.storage.guard import update_file

SHIPPED = DECKS / "lessons"
VERSION = 1  # Raise it when a feature or the course changes its meaning.
_NEAR = 0.6  # The share of their fingerprints that two decks must have in common, for one to learn from the other.
_MOST_KEPT = 60
_JOIN = "\t"  # Between the words of a feature.
_UNREADABLE = (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError)


class Fingerprint(frozenset[str]):
    """The digest of each thing in a deck that bears on play."""

    @classmethod
    def of(cls, lines: Sequence[str]) -> "Fingerprint":
        return cls(_digest(line)[:8] for line in lines)

    @property
    def file_name(self) -> str:
        return f"{_digest(' '.join((str(VERSION), *sorted(self))))[:16]}.json"

    def is_near(self, other: "Fingerprint") -> bool:
        return self.likeness(other) >= _NEAR

    def likeness(self, other: "Fingerprint") -> float:
        """The share of the larger one's lines that both have."""
        return len(self & other) / max(len(self), len(other), 1)


class Learnt(NamedTuple):
    """The lessons of one deck."""

    fingerprint: Fingerprint
    lessons: Lessons


def recall(fingerprint: Fingerprint) -> Learnt | None:
    """What has been learnt of a deck, or else of the one that is nearest to it, if any is near."""
    for learnt in _read_each([folder / fingerprint.file_name for folder in _folders()]):
        return learnt
    every = _read_each([path for folder in _folders() for path in sorted(folder.glob("*.json"))])
    near = [each for each in every if each.fingerprint.is_near(fingerprint)]
    return max(near, key=lambda each: (each.lessons.rounds, each.fingerprint.likeness(fingerprint)), default=None)


def keep(learnt: Learnt, folder: Path | None = None) -> None:
    """Store some lessons, by default in the cache, from which the oldest then go."""
    folder = folder or _folders()[-1]
    data = {"version": VERSION, "fingerprint": sorted(learnt.fingerprint), "lessons": as_data(learnt.lessons)}
    with suppress(OSError, UserError):
        folder.mkdir(parents=True, exist_ok=True)
        update_file(folder / learnt.fingerprint.file_name, json.dumps(data, separators=(",", ":")).encode())
        for path in sorted(folder.glob("*.json"), key=lambda path: path.stat().st_mtime)[:-_MOST_KEPT]:
            path.unlink()


def as_data(lessons: Lessons) -> dict[str, Any]:
    """Lessons as JSON holds them."""
    forecast = lessons.forecast._asdict() | {"weights": _joined(lessons.forecast.weights)}
    policies = {
        name: {topic: _joined(weights) for topic, weights in getattr(lessons, name).items()}
        for name in ("glance", "foresight")
    }
    return {**policies, "forecast": forecast, "rounds": lessons.rounds, "plan_effort": lessons.plan_effort}


def from_data(data: Any) -> Lessons:
    """The lessons that `as_data` gave. Other data raises ValueError, LookupError, TypeError or AttributeError."""
    numbers = {name: float(data["forecast"][name]) for name in Forecast._fields[1:]}
    forecast = Forecast(_parted(data["forecast"]["weights"]), **numbers)
    if not (0 < forecast.win_rate < 1 and forecast.error > 0):
        raise ValueError(forecast)
    rounds, plan_effort = int(data["rounds"]), max(float(data["plan_effort"]), 1)
    return Lessons(_policy(data["glance"]), _policy(data["foresight"]), forecast, rounds, plan_effort)


def _folders() -> tuple[Path, Path]:
    return SHIPPED, cache_folder() / "lessons"


def _read_each(paths: Sequence[Path]) -> Iterator[Learnt]:
    for path in paths:
        with suppress(*_UNREADABLE):
            data = json.loads(path.read_bytes())
            if data["version"] == VERSION:
                yield Learnt(Fingerprint(data["fingerprint"]), from_data(data["lessons"]))


def _joined(weights: Weights) -> dict[str, float]:
    return {_JOIN.join(feature): weight for feature, weight in weights.items() if weight}


def _parted(data: Any) -> Weights:
    return {tuple(feature.split(_JOIN)): float(weight) for feature, weight in data.items()}


def _policy(data: Any) -> Policy:
    return {topic: _parted(weights) for topic, weights in data.items()}


def _digest(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()
