"""Cribbage. Some deals lean to one suit, for flushes, and some to a few ranks, for long runs and sets."""

from itertools import combinations

from tests.written.classics.dealt import PACK, Dealt, classic, rank, same, suit
from tests.written.classics.spiel.theirs import give, new_state

PASS, GOAL = 2756, 121


def compare(chance, seen):
    ours = Dealt(classic("cribbage"), 2)
    ours.deal(chance)
    seats = [1 - ours.first, ours.first]  # By OpenSpiel's player. Its first deal is player 0's.
    while not ours.is_over:
        _compare_deal(ours, seats, chance, seen)
        seats.reverse()
    same(ours.winners(), {seat for seat in ours.seats if ours.scores()[seat] >= GOAL}, "the winner")
    assert len(ours.winners()) == 1


def _compare_deal(ours, seats, chance, seen):
    theirs, before, weights = new_state("cribbage"), ours.scores(), _leaning(chance)
    ours.deal(chance, weights)
    give(theirs, [PACK.index(card) for seat in seats for card in ours.hand(seat)])
    for seat in seats:
        _discard(ours, theirs, seat, chance)
    crib, hands = ours.cards("crib"), [ours.hand(seat) for seat in seats]
    (starter,) = ours.deal(chance, weights)
    give(theirs, [PACK.index(starter)])
    seen.update({"deals": 1, "decisions": 2, "jacks cut": int(rank(starter) == 11)})

    def totals():
        return [before[seat] + int(theirs.returns()[seats.index(seat)]) for seat in ours.seats]

    while not ours.is_over and not theirs.is_chance_node():
        same(ours.scores(), totals(), "the points")
        _play(ours, theirs, seats[theirs.current_player()], chance)
        seen["decisions"] += 1
    expected = totals()
    if theirs.is_chance_node():
        seen["flushes"] += sum(map(_is_flush, hands)) + _is_flush([*crib, starter])
        seen["nobs"] += f"j{suit(starter)}" in (*crib, *hands[0], *hands[1])
        if _is_flush(crib) and not _is_flush([*crib, starter]):
            expected[seats[0]] -= 4
            seen["differences: a flush of four in the crib"] += 1
    same(ours.is_over, max(expected) >= GOAL, "whether it is over")
    if ours.is_over:
        assert all(score <= most for score, most in zip(ours.scores(), expected, strict=True))
        seen["differences: counting stopped at the goal"] += ours.scores() != expected
    else:
        same(ours.scores(), expected, "the points")


def _leaning(chance):
    """Weights for the cards of a deal, or None for a fair one."""
    favourite, low = chance.choice("cdhs"), chance.randint(1, 10)
    by_suit = {card: 8 if suit(card) == favourite else 1 for card in PACK}
    by_rank = {card: 12 if low <= rank(card) < low + 4 else 1 for card in PACK}
    return chance.choice((None, None, by_suit, by_rank))


def _discard(ours, theirs, seat, chance):
    pairs = {frozenset(PACK[card] for card in divmod(each - 52, 52)): each for each in theirs.legal_actions()}
    same(set(map(frozenset, combinations(ours.choices(seat), 2))), set(pairs), "the discards")
    pair = chance.choice(list(pairs))
    ours.choose(seat, *sorted(pair))
    theirs.apply_action(pairs[pair])


def _play(ours, theirs, seat, chance):
    """Play a card, and then say "go" on both sides for as long as nothing else can be done."""
    same(ours.actions(seat), {"play"}, "the actions")
    ours.take(seat, "play")
    same(ours.choices(seat), {PACK[each] for each in theirs.legal_actions()}, "the cards")
    number = chance.choice(theirs.legal_actions())
    ours.choose(seat, PACK[number])
    theirs.apply_action(number)
    while theirs.legal_actions() == [PASS]:
        theirs.apply_action(PASS)
    while not ours.is_over and not ours.waits_for_chance and ours.actions(ours.seat) == {"go"}:
        ours.take(ours.seat, "go")


def _is_flush(cards):
    return len(set(map(suit, cards))) == 1
