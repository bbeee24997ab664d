"""A simulation's results, and the JSON that holds them whole."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from referee.balance.advice import remarks
from referee.balance.estimates import Estimate
from referee.balance.experiment import Entrant, Experiment, Version
from referee.balance.findings import CardFigures, Findings, Length, Statistic
from referee.balance.sections import Remark
from referee.balance.tally import Tally
from referee.core.errors import Place, Problem, UserError, located
from referee.core.text import _
from referee.files import read_bytes
from referee.storage.guard import update_file

FORMAT = "pnp-referee simulation"
VERSION = 1


@dataclass(frozen=True)
class Simulation:
    """An experiment and the tallies of its matches so far, from which all figures and advice are worked out."""

    experiment: Experiment
    tallies: Sequence[Tally]  # One for each version.
    planned: int  # Matches for each version. Fewer have been played if the run was stopped.
    seconds: float = 0

    @property
    def matches(self) -> int:
        """How many matches have been played with each version."""
        return self.tallies[0]["matches"]

    @cached_property
    def findings(self) -> list[Findings]:
        """The figures for each version."""
        pairs = zip(self.experiment.versions, self.tallies, strict=True)
        return [Findings(self.experiment, version, tally) for version, tally in pairs]

    @property
    def advice(self) -> list[Remark]:
        return remarks(self.findings)

    def summary(self) -> dict[str, Any]:
        """What --json prints. The first version's figures are at the top, and the others' under "compared"."""
        experiment = self.experiment
        first, *others = self.findings
        return {
            "format": FORMAT,
            "version": VERSION,
            **_figures(first),
            "seconds": round(self.seconds, 3),
            "planned": self.planned,
            "players": list(map(str, experiment.entrants)),
            "seed": experiment.seed,
            "compared": [_figures(each) for each in others],
            "advice": [remark.text for remark in self.advice],
            "record": {
                "lists": experiment.lists,
                "mirror": experiment.mirror,
                "versions": [version._asdict() for version in experiment.versions],
                "tallies": [dict(sorted(tally.items())) for tally in self.tallies],
            },
        }

    def write(self, path: Path) -> None:
        """Save the summary as JSON, from which `read` restores the whole simulation."""
        update_file(path, json.dumps(self.summary(), indent=1).encode())

    @classmethod
    def read(cls, path: Path) -> "Simulation":
        """Load a simulation that `write` saved or --json printed. Raises UserError if the file is not one."""
        content = read_bytes(path)
        with located(Place(str(path))):
            try:
                return _restored(json.loads(content))  # It knows UTF-16 too, which PowerShell's > writes.
            except (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError) as error:
                message = _("this is not a whole simulation. Make one with: referee simulate DECK --save FILE.json")
                line = error.lineno if isinstance(error, json.JSONDecodeError) else None
                raise UserError(Problem(message, Place(str(path), line))) from error


def _restored(data: Any) -> Simulation:
    """Rebuild a simulation from its parsed JSON."""
    if data["format"] != FORMAT:
        raise ValueError(data["format"])
    if data["version"] > VERSION:
        message = _("this simulation is in version {version}, and this program reads {known}. Upgrade pnp-referee.")
        raise UserError(Problem(message.format(version=data["version"], known=VERSION)))
    record = data["record"]
    versions = tuple(map(_restored_version, record["versions"]))
    entrants = tuple(map(Entrant.read, data["players"]))
    experiment = Experiment(versions, entrants, int(data["seed"]), tuple(record["lists"]), bool(record["mirror"]))
    experiment.check()
    for version in versions:
        experiment.lessons_for(version)  # Lessons that are damaged fail here, and not in a worker.
    tallies = [Counter({key: int(count) for key, count in tally.items()}) for tally in record["tallies"]]
    simulation = Simulation(experiment, tallies, int(data["planned"]), float(data["seconds"]))
    simulation.summary()  # Sums that do not fit together fail here, and not in a report.
    return simulation


def _restored_version(data: Any) -> Version:
    rules = tuple((name, value) for name, value in data["rules"])
    texts = tuple((str(name), str(text)) for name, text in data.get("texts", ()))
    return Version(
        str(data["label"]), str(data["file"]), str(data["source"]), rules, texts, str(data.get("lessons", ""))
    )


def _figures(findings: Findings) -> dict[str, Any]:
    tally = findings.tally
    return {
        "label": findings.version.label,
        "deck": findings.deck.id,
        "rules": dict(findings.version.rules),
        "games": findings.matches,
        **{key: tally[key] for key in ("draws", "unfinished", "decisions")},
        "wins": [tally[f"player {place}"] for place in range(len(findings.players))],
        "by_player": _named(findings.players),
        "by_seat": _named(findings.seats),
        "by_list": _named(findings.lists),
        "undecided": _estimate(findings.undecided),
        "first": _estimate(findings.first),
        "length": _length(findings.length),
        "match_length": _length(findings.match_length),
        "endings": _named(findings.endings),
        "picks": _named(findings.picks),
        "early_leader": _estimate(findings.early_leader),
        "real_choices": _estimate(findings.real_choices),
        "skill": _estimate(findings.skill),
        "never_in_play": [part.name for part in findings.never_in_play],
        "cards": [_card(card) for card in findings.cards],
        "changes": [
            {"id": change.id, "name": change.name, **_estimate(change.estimate), "real": change.is_real}
            for change in findings.changes
        ],
    }


def _card(card: CardFigures) -> dict[str, Any]:
    return {
        "id": card.id,
        "name": card.name,
        "pile": card.pile,
        "drawn": card.drawn,
        "played": _estimate(card.played),
        "effect": _estimate(card.effect) if card.effect else None,
        "not_measured": card.why_not_measured or None,
    }


def _estimate(estimate: Estimate) -> dict[str, float]:
    return {key: round(value, 4) for key, value in estimate._asdict().items()}


def _named(figures: Sequence[Statistic]) -> list[dict[str, Any]]:
    return [{"id": figure.id, "name": figure.name, **_estimate(figure.estimate)} for figure in figures]


def _length(length: Length) -> dict[str, Any]:
    return {**_estimate(length.median), "counts": {str(value): count for value, count in length.counts.items()}}
