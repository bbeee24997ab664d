"""Matches boiled down to sums of whole numbers. They take no more room for more matches, in whatever order."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from referee.balance.effects import count_cards
from referee.balance.experiment import Experiment
from referee.balance.matches import Played, play_each_version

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


def _count(tally: defaultdict[str, int], match: Played) -> None:
    tally["matches"] += 1
    tally["decisions"] += match.decisions
    if match.winner is None:
        tally["draws" if match.finished else "unfinished"] += 1
    else:
        tally[f"player {match.entrants[match.winner]}"] += 1
        tally[f"seat {match.winner}"] += 1
    for seat, chosen in enumerate(match.lists if len(set(match.lists)) > 1 else ()):
        tally[f"list-played {chosen}"] += 1
        tally[f"list {chosen}"] += seat == match.winner
    if match.finished:
        tally[f"match-length {sum(recap.length for _first, recap in match.games)}"] += 1
    for first, recap in match.games:
        tally["games"] += 1
        tally["first"] += recap.winner == first
        tally[f"length {recap.length}"] += 1
        tally[f"ending {recap.ending}"] += 1
        for pick in recap.picks:
            tally[f"pick {pick}"] += 1
        count_cards(tally, recap.holdings, recap.winner)


def _compare(tally: defaultdict[str, int], match: Played, baseline: Played) -> None:
    before = _measures(baseline)
    for measure, value in _measures(match).items():
        if measure in before:
            change = round(WHOLE * (value - before[measure]))
            for name, amount in (("pairs", 1), ("sum", change), ("squares", change * change)):
                tally[f"change {measure} {name}"] += amount


def _measures(match: Played) -> dict[str, float]:
    measures: dict[str, float] = {"undecided": match.winner is None}
    measures |= {f"player {entrant}": seat == match.winner for seat, entrant in enumerate(match.entrants)}
    if len(set(match.lists)) > 1:
        measures |= {
            f"list {each}": match.winner is not None and each == match.lists[match.winner] for each in match.lists
        }
    if count := len(match.games):
        measures["first"] = sum(recap.winner == first for first, recap in match.games) / count
        measures["length"] = sum(recap.length for _first, recap in match.games) / count
    return measures
