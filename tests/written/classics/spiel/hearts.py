"""Hearts. One deal in ten is steered towards the moon."""

from itertools import cycle

from tests.written.classics.dealt import Dealt, classic, same
from tests.written.classics.spiel.theirs import ACE_HIGH, give, leaders, new_state, playout

CARDS = [rank + suit for rank in ACE_HIGH for suit in "cdhs"]
NO_PASS, LEFT, ACROSS, RIGHT = range(4)
ALL_POINTS, GOAL = 26, 100


def compare(chance, seen):
    queen_breaks = chance.random() < 0.5
    ours = Dealt(classic("hearts", queen_breaks_hearts=queen_breaks), 4)
    totals, directions = [0] * 4, cycle((LEFT, RIGHT, ACROSS, NO_PASS))
    while max(totals) < GOAL:
        ours.deal(chance)
        theirs = new_state("hearts", qs_breaks_hearts=queen_breaks)
        direction = next(directions)
        give(theirs, [direction])
        give(theirs, [CARDS.index(card) for cards in zip(*map(ours.hand, ours.seats), strict=True) for card in cards])
        plan = playout(theirs, chance, is_moon, tries=100 if chance.random() < 0.1 else 1)
        for step, number in enumerate(plan):
            same(ours.scores(), totals, "the points")
            _move(ours, theirs, number, is_passing=direction != NO_PASS and step < 12)
        totals = [total + ALL_POINTS - int(left) for total, left in zip(totals, theirs.returns(), strict=True)]
        same(ours.scores(), totals, "the points")
        seen.update({"deals": 1, "decisions": len(plan), "moons": int(is_moon(theirs.returns()))})
    assert ours.is_over
    same(ours.winners(), leaders([-total for total in totals]), "the winners")


def is_moon(returns):
    return sum(returns) == ALL_POINTS


def _move(ours, theirs, number, is_passing):
    seat = theirs.current_player()
    if not is_passing:
        same(ours.actions(seat), {"play"}, "the actions")
        ours.take(seat, "play")
    same(ours.choices(seat), {CARDS[each] for each in theirs.legal_actions()}, "the cards")
    if is_passing:
        ours.pick(seat, CARDS[number])
    else:
        ours.choose(seat, CARDS[number])
    theirs.apply_action(number)
