"""Euchre. Players pass often, so that trump is also called, and some deals are steered towards all five tricks."""

from tests.written.classics.dealt import SUITS, Dealt, classic, same
from tests.written.classics.spiel.theirs import ACE_HIGH, give, leaders, new_state, playout

CARDS = [rank + suit for rank in ACE_HIGH[-6:] for suit in "cdhs"]
PASS, ALONE, WITH_PARTNER = 24, 29, 30
TRUMPS = dict(enumerate(SUITS.values(), start=25))
GOAL = 10


def compare(chance, seen):
    is_stuck = chance.random() < 0.5
    ours = Dealt(classic("euchre", stick_the_dealer=is_stuck, keep_the_upcard=True), 4)
    ours.deal(chance)
    totals, dealer = [0, 0], (ours.first - 1) % 4
    while max(totals) < GOAL:
        ours.deal(chance)
        theirs = new_state("euchre", stick_the_dealer=is_stuck)
        hands = [ours.hand((dealer + step) % 4) for step in range(4)]
        cards = [*(card for cards in zip(*hands, strict=True) for card in cards), *ours.cards("offer")]
        give(theirs, [dealer, *map(CARDS.index, cards)])
        _make_trump(ours, theirs, chance, seen)
        if not theirs.is_terminal():
            _play_tricks(ours, theirs, chance, totals)
        totals = [total + max(int(won), 0) for total, won in zip(totals, theirs.returns(), strict=False)]
        same(ours.scores(), totals, "the points")
        seen.update({"deals": 1, "decisions": len(theirs.history()) - len(cards) - 1, _outcome(theirs): 1})
        dealer = (dealer + 1) % 4
    assert ours.is_over
    same(ours.winners(), leaders(totals * 2), "the winners")


def _make_trump(ours, theirs, chance, seen):
    for turn in range(8):
        seat, legal = theirs.current_player(), theirs.legal_actions()
        action = "order" if turn < 4 else "call"
        same(ours.actions(seat), {"pass" if each == PASS else action for each in legal}, "the bids")
        trumps = [each for each in legal if each != PASS]
        if action == "call":
            same(ours.after(seat, action).choices(seat), {TRUMPS[each] for each in trumps}, "the suits")
        if PASS not in legal or chance.random() < 0.25:
            break
        ours.take(seat, "pass")
        theirs.apply_action(PASS)
    else:
        return
    trump = chance.choice(trumps)
    ours.take(seat, action)
    theirs.apply_action(trump)
    if action == "call":
        ours.choose(seat, TRUMPS[trump])
    else:
        _card(ours, theirs, "discard", chance.choice(theirs.legal_actions()))
    same((theirs.current_player(), theirs.legal_actions()), (seat, [ALONE, WITH_PARTNER]), "who may go alone")
    same(ours.actions(seat), {"alone", "pass"}, "the actions")
    is_alone = chance.random() < 0.4
    ours.take(seat, "alone" if is_alone else "pass")
    theirs.apply_action(ALONE if is_alone else WITH_PARTNER)
    seen.update({"lone hands": int(is_alone), "stuck dealers": int(PASS not in legal)})


def _play_tricks(ours, theirs, chance, totals):
    maker = theirs.declarer()
    for number in playout(theirs, chance, lambda returns: returns[maker] >= 2, tries=chance.choice((1, 100))):
        same(ours.scores(), totals, "the points")
        _card(ours, theirs, "play", number)


def _card(ours, theirs, action, number):
    seat = theirs.current_player()
    same(ours.actions(seat), {action}, "the actions")
    ours.take(seat, action)
    same(ours.choices(seat), {CARDS[each] for each in theirs.legal_actions()}, "the cards")
    ours.choose(seat, CARDS[number])
    theirs.apply_action(number)


def _outcome(theirs):
    if not any(theirs.returns()):
        return "deals that all passed"
    names = {-2: "makers set", 1: "makers with three or four", 2: "makers with all five", 4: "all five alone"}
    return names[theirs.returns()[theirs.declarer()]]
