"""Matches boiled down to sums of whole numbers. They take no more room for more matches, in whatever order."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from referee.balance.effects import count_cards
from referee.balance.experiment import Experiment
from referee.balance.matches import MatchResult, Results, play_each_version
from referee.balance.picks import count_picks

Tally = Counter[str]  # A key is words with spaces between, which no id has.
WHOLE = 1000  # Measures that are compared count in thousandths.


def play_batch(experiment: Experiment, numbers: range) -> list[Tally]:
    """Play the matches of some numbers, and return a tally for each version. This is what a worker is given."""
    tallies: list[defaultdict[str, int]] = [defaultdict(int) for _version in experiment.versions]
    for number in numbers:
        each_version = play_each_version(experiment, number)
        for tally, results in zip(tallies, each_version, strict=True):
            _count(tally, results.match)
            _count_extras(tally, results)
            if results is not each_version[0]:
                _compare(tally, results.match, each_version[0].match)
    return [Counter(tally) for tally in tallies]


def added(tallies: Sequence[Tally], more: Sequence[Tally]) -> list[Tally]:
    """Add two lists of tallies, version by version, into a new list."""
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
    if len(set(match.lists)) > 1:
        for seat, chosen in enumerate(match.lists):
            tally[f"list-played {chosen}"] += 1
            tally[f"list {chosen}"] += 1 if seat in match.winners else 0
    if match.finished:
        tally[f"match-length {sum(game.record.length for game in match.games)}"] += 1
    for record, real_choices, leaders in match.games:
        tally["games"] += 1
        for name, amount in (
            ("games", 1),
            ("sum", real_choices),
            ("squares", real_choices**2),
            ("length", record.length),
        ):
            tally[f"choices {name}"] += amount
        if 0 < len(leaders) <= len(record.winners) < len(match.entrants):  # One player or one team was ahead.
            tally["led"] += 1
            tally["led-won"] += leaders[0] in record.winners
        tally["first"] += 1 if record.first in record.winners else 0
        tally[f"length {record.length}"] += 1
        tally[f"ending {record.ending}"] += 1
        for pick in record.picks:
            tally[f"pick {pick}"] += 1
        count_cards(tally, record.holdings, record.winners)


def _count_extras(tally: defaultdict[str, int], results: Results) -> None:
    """Tally what came into play in any of the matches, the trial's picks, and any test of skill."""
    matches = filter(None, (results.match, results.trial, results.skill_test))
    if used := {part for match in matches for game in match.games for part in game.record.used}:
        tally["watched"] += 1
        for part in used:
            tally[f"used {part}"] += 1
    if results.trial and results.trial.finished:
        count_picks(tally, results.picks, results.trial.winners)
    if results.skill_test:
        tally["skill-tests"] += 1
        tally["skill-won"] += results.shows_skill


def _compare(tally: defaultdict[str, int], match: MatchResult, baseline: MatchResult) -> None:
    """Tally how a match differs from the same match with the first version."""
    before = _measures(baseline)
    for measure, value in _measures(match).items():
        if measure in before:
            change = round(WHOLE * (value - before[measure]))
            for name, amount in (("pairs", 1), ("sum", change), ("squares", change * change)):
                tally[f"change {measure} {name}"] += amount


def _measures(match: MatchResult) -> dict[str, float]:
    """The numbers by which a match is compared. What either happened or did not is 1 or 0."""
    measures: dict[str, float] = {"undecided": 0 if match.winners else 1}
    measures |= {f"player {entrant}": 1 if seat in match.winners else 0 for seat, entrant in enumerate(match.entrants)}
    if len(set(match.lists)) > 1:
        winning = {match.lists[seat] for seat in match.winners}
        measures |= {f"list {each}": 1 if each in winning else 0 for each in match.lists}
    if records := [game.record for game in match.games]:
        measures["first"] = sum(record.first in record.winners for record in records) / len(records)
        measures["length"] = sum(record.length for record in records) / len(records)
    return measures
