"""Goofspiel, for two and for three."""

from tests.written.classics.dealt import Dealt, classic, rank, same
from tests.written.classics.spiel.theirs import give, leaders, new_state


def compare(chance, seen):
    players = chance.choice((2, 3))
    ours = Dealt(classic("goofspiel"), players)
    theirs = new_state("goofspiel", players=players, returns_type="total_points")
    while not theirs.is_terminal():
        same(ours.scores(), _points(theirs), "the points")
        (prize,) = ours.deal(chance)
        give(theirs, [rank(prize) - 1])
        legal = [theirs.legal_actions(seat) for seat in ours.seats]
        bids = [chance.choice(each) for each in legal]
        for seat in chance.sample(ours.seats, players):
            same(ours.actions(seat), {"bid"}, "the actions")
            ours.take(seat, "bid")
        for seat in chance.sample(ours.seats, players):
            cards = {rank(card) - 1: card for card in ours.choices(seat)}
            same(sorted(cards), legal[seat], "the bids")
            ours.choose(seat, cards[bids[seat]])
        theirs.apply_actions(bids)
        seen.update({"decisions": players, "tied bids": int(len(leaders(bids)) > 1)})
    # OpenSpiel has played the last cards by itself.
    ours.deal(chance)
    for seat in ours.seats:
        ours.take(seat, "bid", *ours.hand(seat))
    assert ours.is_over
    same(ours.scores(), theirs.returns(), "the points")
    same(ours.winners(), leaders(theirs.returns()), "the winners")
    seen["deals"] += 1


def _points(theirs):
    """Its returns are 0 until the end, but it prints the points so far."""
    return [int(each) for each in str(theirs).partition("Points:")[2].splitlines()[0].split()]
