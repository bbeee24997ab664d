"""Matches boiled down to sums of whole numbers. They take no more room for more matches, in whatever order."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from referee.balance.effects import count_cards
from referee.balance.experiment import Experiment
from referee.balance.matches import MatchResult, play_each_version

Tally = Counter[str]  # A key is words with spaces between, which no id has.
WHOLE = 1000  # Measures that are compared count in thousandths.


def play_batch(experiment: Experiment, numbers: range) -> list[Tally]:
    """A tally for each version. This is what a worker is given."""
    tallies: list[defaultdict[str, int]] = [defaultdict(int) for _version in experiment.versions]
    for number in numbers:
        matches = play_each_version(experiment, number)
        for tally, match in zip(tallies, matches, strict=True):
            _count(tally, match)
            if match is not matches[0]:
                _compare(tally, match, matches[0])
    return [Counter(tally) for tally in tallies]


def added(tallies: Sequence[Tally], more: Sequence[Tally]) -> list[Tally]:
    sums = [tally.copy() for tally in tallies]
    for total, tally in zip(sums, more, strict=True):
        total.update(tally)  # Unlike +, this keeps what is negative.
    return sums


def _count(tally: defaultdict[str, int], match: MatchResult) -> None:
    tally["matches"] += 1
    tally["decisions"] += match.decisions
    if not match.winners:
        tally["draws" if match.finished else "unfinished"] += 1
    for seat in match.winners:
        tally[f"player {match.entrants[seat]}"] += 1
        tally[f"seat {seat}"] += 1
    for seat, chosen in enumerate(match.lists if len(set(match.lists)) > 1 else ()):
        tally[f"list-played {chosen}"] += 1
        tally[f"list {chosen}"] += seat in match.winners
    if match.finished:
        tally[f"match-length {sum(record.length for record in match.games)}"] += 1
    for record in match.games:
        tally["games"] += 1
        tally["first"] += record.first in record.winners
        tally[f"length {record.length}"] += 1
        tally[f"ending {record.ending}"] += 1
        for pick in record.picks:
            tally[f"pick {pick}"] += 1
        count_cards(tally, record.holdings, record.winners)


def _compare(tally: defaultdict[str, int], match: MatchResult, baseline: MatchResult) -> None:
    before = _measures(baseline)
    for measure, value in _measures(match).items():
        if measure in before:
            change = round(WHOLE * (value - before[measure]))
            for name, amount in (("pairs", 1), ("sum", change), ("squares", change * change)):
                tally[f"change {measure} {name}"] += amount


def _measures(match: MatchResult) -> dict[str, float]:
    measures: dict[str, float] = {"undecided": not match.winners}
    measures |= {f"player {entrant}": seat in match.winners for seat, entrant in enumerate(match.entrants)}
    if len(set(match.lists)) > 1:
        winning = {match.lists[seat] for seat in match.winners}
        measures |= {f"list {each}": each in winning for each in match.lists}
    if count := len(match.games):
        measures["first"] = sum(record.first in record.winners for record in match.games) / count
        measures["length"] = sum(record.length for record in match.games) / count
    return measures
