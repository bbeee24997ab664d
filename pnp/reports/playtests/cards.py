"""What became of each card, over all the games."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from pnp.reports.playtests.series import Series
from pnp.reports.playtests.versions import lasting_ids
from referee.core.display import CardUse, Playtest


class CardTotal(NamedTuple):
    """One card's uses, summed over the games that had it."""

    name: str
    drawn: int
    played: int
    discarded: int
    passed: int
    stuck: int
    versions: Sequence[int]  # Those that have it. Empty if all do.

    @property
    def share_played(self) -> float:
        """The share of its draws that were played. It stops at 1, though one draw can be played from two hands."""
        return min(1, self.played / self.drawn)

    @property
    def never_left_a_hand(self) -> bool:
        return self.stuck >= self.drawn > 0 and not (self.played or self.discarded or self.passed)


def card_names(series: Series) -> dict[str, str]:
    """Each card's newest name, by its id. Where cards share a name, their ids are added."""
    labels = {use.id: use.name for game in series.games for use in _uses(game.played.record)}
    names = {key: card.name or labels.get(key, key) for each in series.versions for key, card in each.cards.items()}
    counts = Counter(names.values())
    return {key: name if counts[name] == 1 else f"{name} ({key})" for key, name in names.items()}


def card_totals(series: Series) -> list[CardTotal]:
    """The cards of all the games that the referee dealt, in the deck's order."""
    dealt = [game for game in series.games if game.played.record.cards]
    uses: defaultdict[str, list[CardUse]] = defaultdict(list)
    versions: defaultdict[str, set[int]] = defaultdict(set)
    for game in dealt:
        for use in _uses(game.played.record):
            uses[use.id].append(use)
            versions[use.id].add(game.version)
    names, every = card_names(series), {game.version for game in dealt}
    return [_total(names[key], uses[key], [] if versions[key] == every else sorted(versions[key])) for key in uses]


def most_played_first(cards: Sequence[CardTotal]) -> list[CardTotal]:
    """The cards that were drawn, by how often they were played. Last come those that were drawn most in vain."""
    return sorted((card for card in cards if card.drawn), key=lambda card: (-card.played, card.drawn))


def _uses(record: Playtest) -> list[CardUse]:
    """A game's cards under their lasting ids, which also name those that have no words."""
    ids = lasting_ids([use.id for use in record.cards])
    return [use._replace(id=ids[use.id], name=ids[use.id] if use.name == use.id else use.name) for use in record.cards]


def _total(name: str, uses: Sequence[CardUse], versions: Sequence[int]) -> CardTotal:
    return CardTotal(
        name,
        drawn=sum(use.drawn for use in uses),
        played=sum(use.played for use in uses),
        discarded=sum(use.discarded for use in uses),
        passed=sum(use.passed for use in uses),
        stuck=sum(use.stuck for use in uses),
        versions=versions,
    )
