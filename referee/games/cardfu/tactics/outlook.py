"""What a player can expect of the rest of a game, from the deck and from what is on the table."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import prod

from referee.core.chance import TWO_DICE
from referee.games.cardfu.deck.cards import CardFuCard, CardFuDeck
from referee.games.cardfu.deck.changes import (
    Change,
    EffectType,
    Modifier,
    ModifierKind,
    Stat,
    Strike,
    Target,
    ValueType,
)
from referee.games.cardfu.engine import visibility
from referee.games.cardfu.engine.fighter import CEILING, Fighter
from referee.games.cardfu.engine.ring import Ring

_STRIKE_BIAS = 1.35  # Strikes are played this much more often than they are drawn, until the hand has none.
_PACE = 0.7  # The health lost in a turn, net of healing, as a share of a usual attack.
_LONGEST = 14.0  # In turns, the most that a game is expected to go on.
_SHIELD, _ATTACK, _PERCENTAGE, _REINCARNATE = Stat.SHIELD, Stat.ATTACK, ValueType.PERCENTAGE, EffectType.REINCARNATE


class DeckAverages:
    """What a deck's cards do on average, in a turn and in an attack."""

    def __init__(self, deck: CardFuDeck) -> None:
        self.deck = deck
        probabilities = {change.probability for change in deck.every_change}
        self.odds = {odds: 1 - deck.fizzle(odds).ways / TWO_DICE.all_ways for odds in probabilities}
        self.strengths = {card.id: self._strength(card) for card in deck.cards.values()}
        self.peaks = {card.id: self._peak(card) for card in deck.cards.values()}
        pile = [card for card in deck.cards.values() for _copy in range(card.count)]
        attacks = [card for card in pile if card.strikes]
        self.rate = min(0.9, _STRIKE_BIAS * len(attacks) / len(pile))  # Attacks in a turn.
        self.strength = _mean(self.strengths[card.id] for card in attacks)  # The strength of one.
        self.hits = _mean(sum(map(self.chance, _strikes(card))) for card in attacks)  # The strikes in one.
        self.harm = Counter[ModifierKind]()  # The health that each kind takes from an opponent in a turn.
        for card in pile:
            for change in card.changes:
                if isinstance(change, Modifier) and change.stat is Stat.HEALTH and change.target is not Target.SELF:
                    self.harm[change.kind] += max(0, -change.value) * max(1, change.longevity)
        self.size = len(pile)
        self.turn_worth = max(1, self.strength * self.rate + self.harm.total() / self.size)

    def chance(self, change: Change) -> float:
        """The chance that a change does not fizzle."""
        return self.odds[change.probability]

    def _strength(self, card: CardFuCard) -> float:
        """A card's expected strength."""
        return sum(self.chance(strike) * strike.value for strike in _strikes(card))

    def _peak(self, card: CardFuCard) -> tuple[int, float]:
        """A card's strength if every strike hits, and the chance of that."""
        strikes = _strikes(card)
        return sum(strike.value for strike in strikes), prod(map(self.chance, strikes))


class FighterStats:
    """A fighter's numbers as they read now."""

    __slots__ = ("attack", "bonus", "counter", "factor", "fighter", "lives", "peaks", "rate", "shield", "strength")

    def __init__(self, fighter: Fighter, averages: DeckAverages) -> None:
        starting = averages.deck.rules.starting
        self.fighter, self.rate, self.strength = fighter, averages.rate, averages.strength
        self.peaks: Sequence[tuple[int, float]] = ()  # Of a hand that has been seen.
        self.lives = fighter.health  # With what reincarnation would give back.
        self.shield, self.attack, self.counter = starting.values()
        self.factor, self.bonus = 1.0, 0  # A strike's strength is (value + attack) * factor + bonus.
        for stat in {entry.stat for entry in fighter.entries}:
            reading = fighter.read(stat, averages.deck.rules)
            if stat is _SHIELD:
                self.shield = reading.value
            elif stat is not _ATTACK:
                self.counter = reading.value
            else:
                for entry in reading.entries:
                    if entry.last:
                        self.bonus += entry.value
                    elif entry.value_type is _PERCENTAGE:
                        self.factor = min(CEILING, self.factor * entry.value / 100)
                    else:
                        self.attack = entry.value_type.applied(entry.value, self.attack)

    def expect(self, strengths: Sequence[float], hand: int) -> None:
        """Move the expected attacks toward the cards that can be seen, by their share of the hand."""
        best = sorted(strengths)[-2:]
        weight = len(strengths) / hand
        self.rate += weight * (sum(map(bool, best)) / len(best) * 0.8 + 0.1 - self.rate)
        if best[-1]:
            self.strength += weight * (best[-1] - self.strength)


class Outlook:
    """The fighters' numbers and the turns left, as one seat can judge them."""

    __slots__ = ("averages", "ring", "rivals", "seat", "stats", "turns")

    def __init__(self, averages: DeckAverages, ring: Ring, seat: int) -> None:
        self.averages, self.ring, self.seat = averages, ring, seat
        self.stats = stats = [FighterStats(fighter, averages) for fighter in ring.fighters]
        self.rivals = [other for other, fighter in enumerate(ring.fighters) if fighter.health and other != seat]
        if _REINCARNATE in ring.in_effect:
            for holder, own in enumerate(stats):
                own.lives += sum([life.effect.value or 1 for life in ring.effects(holder, _REINCARNATE)])
        for rival in self.rivals:
            fighter = ring.fighters[rival]
            if fighter.seen[seat] and (cards := visibility.visible(ring, rival, seat)):
                stats[rival].expect([averages.strengths[card] for card in cards], len(fighter.hand))
                stats[rival].peaks = [averages.peaks[card] for card in cards]
        shortest = min(stats[seat].lives, sum([stats[rival].lives for rival in self.rivals]))
        self.turns = min(_LONGEST, 0.3 + shortest / (_PACE * averages.turn_worth))  # Still to come, for each player.

    def foe_of(self, holder: int) -> FighterStats:
        """The one fighter who stands for all of a holder's opponents."""
        return self.stats[self.seat if holder != self.seat or not self.rivals else self.rivals[0]]


def _strikes(card: CardFuCard) -> list[Strike]:
    return [change for change in card.changes if isinstance(change, Strike)]


def _mean(numbers: Iterable[float]) -> float:
    listed = list(numbers)
    return sum(listed) / len(listed) if listed else 0
