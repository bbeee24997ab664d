"""What picking a card does to the chance of winning, by experiment.

In a trial match, three times in four that a player would buy or pick a card, a lot decides which of those on offer they
get. So a card that wins more does so by its own merit, and not because those who are ahead choose it.
"""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from itertools import combinations_with_replacement
from random import Random
from typing import Any, NamedTuple

from referee.balance.effects import Groups
from referee.balance.estimates import FEWEST, Estimate, around
from referee.core.engine import Plan, State
from referee.core.strategy import Market, Tactics

_BY_LOT = 0.75
_WHIMS = 0.02  # The share of all other moves that are random, so that options which the computer dislikes get used.
_UNIT = 10**6  # The tally counts in millionths.
_FEWEST_PRICED = 5  # With fewer cards, a line through their prices would explain everything.
_MOST_OUTLIERS = 3


class TrialPick(NamedTuple):
    """One pick in a trial match."""

    seat: int
    offered: Sequence[str]  # Sorted.
    wanted: str  # What the player would have picked.
    given: str | None = None  # If it was by lot.
    outlook: float = 0  # Their chance of winning before that. To allow for it takes away some noise.


class Picker:
    """Makes some of the picks of one trial match by lot, and keeps a record of them all."""

    def __init__(self, market: Market, tactics: Tactics[Any, Any], rng: Random) -> None:
        self._market, self._tactics, self._rng = market, tactics, rng
        self.picks: list[TrialPick] = []

    def tried_in_place_of(self, plan: Plan, state: State[Any], seat: int) -> Plan:
        """The plan to make when a player has decided on one."""
        if self._rng.random() < _WHIMS:
            return (self._rng.choice([move for move in state.legal_moves() if move.is_open_to(seat)]),)
        plans = self._market.alternatives(state, seat, plan)
        wanted = next((card for card, other in plans.items() if other == plan), None)
        if wanted is None or len(plans) < 2:
            return plan
        pick = TrialPick(seat, sorted(plans), wanted)
        if self._rng.random() < _BY_LOT:
            pick = pick._replace(given=self._rng.choice(pick.offered), outlook=self._tactics.win_chance(state, seat))
        self.picks.append(pick)
        return plans[pick.given or wanted]


def count_picks(tally: defaultdict[str, int], picks: Sequence[TrialPick], winners: Collection[int]) -> None:
    """Add a trial's picks to a tally, as the sums of products of a least-squares fit."""
    for seat, offered, wanted, given, outlook in picks:
        tally[f"wanted {wanted}"] += 1
        for card in offered:
            tally[f"offered {card}"] += 1
        if given is None:
            continue
        surprise = (seat in winners) - outlook
        luck = {card: (card == given) - 1 / len(offered) for card in offered}
        tally[f"given {given}"] += 1
        tally["lots squares"] += round(_UNIT * surprise**2)
        for card in offered:
            tally[f"lots-gain {card}"] += round(_UNIT * luck[card] * surprise)
        for card, other in combinations_with_replacement(offered, 2):
            tally[f"lots-product {card} {other}"] += round(_UNIT * luck[card] * luck[other])


def pick_effects(groups: Groups, market: Market, unmeasured: Collection[str]) -> dict[str, Estimate]:
    """What picking each card adds to the chance of winning, beside the usual card of its price."""
    import numpy as np  # It is slow to import, and most decks never need it.

    given = groups.get("given", {})
    cards = sorted(card for card in market.cards if groups.get(f"lots-product {card}"))
    measured = [place for place, card in enumerate(cards) if given.get(card, 0) >= FEWEST and card not in unmeasured]
    if len(measured) < 2:
        return {}
    products = np.array([[_product(groups, card, other) for other in cards] for card in cards])
    # Only differences between cards can be told. Rounding must not pass for anything more.
    inverse = np.linalg.pinv(products, rcond=1e-5, hermitian=True)
    worths = (inverse @ np.array([groups["lots-gain"].get(card, 0) / _UNIT for card in cards]))[measured]
    covariance = inverse[np.ix_(measured, measured)] * groups["lots"]["squares"] / _UNIT / sum(given.values())
    names = [cards[place] for place in measured]
    prices = market.prices if len(names) >= _FEWEST_PRICED else None
    line = np.array([[1, prices[card] if prices else 0] for card in names], dtype=float)
    weights = np.diag(products)[measured]
    # A card that stands out is left out of the line, lest it make the others of its price look the opposite.
    for _outlier in range(min(_MOST_OUTLIERS, len(names) // _FEWEST_PRICED) + 1):
        fitted = line @ np.linalg.pinv(line.T @ (weights[:, None] * line)) @ (line.T * weights)
        beyond = np.eye(len(names)) - fitted
        errors = np.sqrt(np.maximum(np.diag(beyond @ covariance @ beyond.T), 1e-12))
        effects = [
            around(float(value), float(error), given[card])
            for card, value, error in zip(names, beyond @ worths, errors, strict=True)
        ]
        worst = int(np.argmax(np.abs(beyond @ worths) / errors * (weights > 0)))
        if not effects[worst].differs_from(0, len(names)):
            break
        weights = np.where(np.arange(len(names)) == worst, 0, weights)
    return dict(zip(names, effects, strict=True))


def _product(groups: Mapping[str, Mapping[str, int]], card: str, other: str) -> float:
    first, second = sorted((card, other))
    return groups.get(f"lots-product {first}", {}).get(second, 0) / _UNIT
