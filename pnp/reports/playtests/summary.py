"""What the finished games come to: how long they were, how they were scored and who won."""

from collections import Counter
from collections.abc import Iterable, Sequence
from statistics import median
from typing import NamedTuple

from pnp.reports.playtests.games import PlayedGame
from referee.core.display import Playtest
from referee.core.text import _, decimal, fold, pgettext


class Spread(NamedTuple):
    """One measure, with its value in each game that has one."""

    id: str
    name: str
    values: Sequence[int]

    @property
    def words(self) -> list[str]:
        """The least, the median and the most."""
        figures = (min(self.values), median(self.values), max(self.values))
        return [decimal(f"{figure:.1f}".removesuffix(".0")).replace("-", "−") for figure in figures]


class WinCount(NamedTuple):
    """How many games a seat or a player won, of those that they were in."""

    name: str
    won: int
    played: int


def minutes(record: Playtest) -> int:
    return round(record.seconds / 60)


def spreads(games: Sequence[PlayedGame]) -> list[Spread]:
    """The measures of some finished games. One that no game has is left out."""
    records = [game.record for game in games]
    times = list(map(minutes, records))
    finals = list(filter(None, map(_final_scores, records)))
    contests = [totals for totals in finals if len(totals) > 1]
    found = [
        Spread("players", _("Players"), [len(record.players) for record in records]),
        Spread("rounds", pgettext("playtest", "Rounds"), [record.rounds for record in records]),
        Spread("turns", _("Turns"), [record.turns for record in records if record.turns]),
        Spread("minutes", _("Minutes"), times if any(times) else []),
        Spread("highest", _("Highest final score"), list(map(max, finals))),
        Spread("lowest", _("Lowest final score"), list(map(min, contests))),
        Spread("gap", _("Gap between highest and lowest"), [max(totals) - min(totals) for totals in contests]),
    ]
    return [spread for spread in found if spread.values]


def wins_by_seat(games: Sequence[PlayedGame]) -> list[WinCount]:
    seats = ((seat, game.record) for game in games for seat in range(len(game.record.players)))
    return _counted((_("Seat {number}").format(number=seat + 1), seat in record.winners) for seat, record in seats)


def wins_by_player(games: Sequence[PlayedGame]) -> list[WinCount]:
    """Each player's wins, with the most first."""
    names = player_names(games)
    places = ((seat, name, game.record) for game in games for seat, name in enumerate(game.record.players))
    counts = _counted((names[fold(name)], seat in record.winners) for seat, name, record in places)
    return sorted(counts, key=lambda count: (-count.won, count.played))


def player_names(games: Sequence[PlayedGame]) -> dict[str, str]:
    """Each player's name as it was first typed, by its folded form: Zoé and zoe are one player."""
    names: dict[str, str] = {}
    for game in games:
        for name in game.record.players:
            names.setdefault(fold(name), name)
    return names


def _final_scores(record: Playtest) -> list[int]:
    """The totals that decide who wins, of those who stayed to the end. There are none if nobody kept that score."""
    if all(entry[0] is None for column in record.scores.columns for entry in column.entries):
        return []
    return [record.scores.totals(column)[0] for column in record.scores.columns if not column.is_out]


def _counted(results: Iterable[tuple[str, bool]]) -> list[WinCount]:
    won, played = Counter[str](), Counter[str]()
    for name, has_won in results:
        won[name] += has_won
        played[name] += 1
    return [WinCount(name, won[name], count) for name, count in played.items()]
