"""Gin Rummy. Random players seldom knock, so these mostly keep their deadwood low, and some hold out for gin."""

import pyspiel

from tests.written.classics.dealt import RANKS, Dealt, classic, rank, same, suit
from tests.written.classics.spiel.theirs import give, new_state

CARDS = [rank + suit for suit in "scdh" for rank in RANKS]
TAKE, DRAW, PASS, KNOCK, FIRST_MELD = range(52, 57)
GOAL, BONUS, GAME_BONUS = 100, 25, 100
LONGEST_MELD = 5  # OpenSpiel lays a longer run down in parts.
Phase = pyspiel.gin_rummy.Phase
MELDING = pyspiel.gin_rummy.GinRummyUtils(13, 4, 10)
MELDS = {FIRST_MELD + place: frozenset(CARDS[each] for each in meld) for place, meld in MELDING.int_to_meld.items()}
MELD_NUMBERS = {meld: number for number, meld in MELDS.items()}


def compare(chance, seen):
    chooses_melds = chance.random() < 0.5
    ours = Dealt(classic("gin-rummy", choose_melds=chooses_melds, last_chance=True), 2)
    ours.deal(chance)
    seats = [ours.first, 1 - ours.first]  # By OpenSpiel's player. Player 1 is the dealer.
    totals, boxes = [0, 0], [0, 0]
    while max(totals) < GOAL:
        same((ours.scores(), ours.scores("boxes")), (totals, boxes), "the points and boxes")
        deal = Deal(ours, seats, chance, seen)
        deal.play()
        if any(deal.theirs.knocked()):
            deal.lay_down(chooses_melds)
            deal.defend()
            winner, points = deal.result()
            totals[winner] += points
            boxes[winner] += 1
            seats = seats[::-1]
        else:
            seen["deals with no knock"] += 1
        seen["deals"] += 1
    totals[winner] += GAME_BONUS if boxes[1 - winner] else 2 * GAME_BONUS
    assert ours.is_over
    same(ours.scores(), [total + BONUS * won for total, won in zip(totals, boxes, strict=True)], "the last points")
    same(ours.winners(), {winner}, "the winner")


def deadwood(cards):
    """Of ten cards or fewer, by OpenSpiel."""
    return MELDING.min_deadwood(sorted(map(CARDS.index, cards)))


class Deal:
    """One deal on both sides."""

    def __init__(self, ours, seats, chance, seen):
        self.ours, self.seats, self.chance, self.seen = ours, seats, chance, seen
        low = chance.randint(1, 7)
        self.weights = chance.choice((None, {card: 15 if low <= rank(card) < low + 7 else 1 for card in CARDS}))
        self.care = chance.choice((0.3, 0.9, 1, 1, 1, 1))  # How often a move is the best one.
        self.knock_at = chance.choice(((0, 0), (0, 10), (10, 0), (10, 10)))  # The deadwood that each seat waits for.
        ours.deal(chance, self.weights)
        self.theirs = new_state("gin_rummy")
        give(self.theirs, map(CARDS.index, [*ours.hand(seats[0]), *ours.hand(seats[1]), *ours.cards("discard")]))

    @property
    def seat(self):
        return self.seats[self.theirs.current_player()]

    def play(self):
        """Take turns until someone has knocked, or the deal is over."""
        while not self.theirs.is_terminal() and not any(self.theirs.knocked()):
            if self.theirs.current_phase() == Phase.WALL:
                self._last_chance()
            elif self.theirs.legal_actions() == [DRAW]:  # Both passed the first card, and the referee draws unasked.
                self._draw()
            else:
                self._begin_turn()

    def lay_down(self, chooses_melds):
        ours, seat = self.ours, self.seat
        if not chooses_melds:
            self._copy_melds(seat)
            return
        while True:
            legal = self.theirs.legal_actions()
            melds = [MELDS[each] for each in legal if each != PASS]
            same(ours.actions(seat), {"done" if each == PASS else "meld" for each in legal}, "the actions")
            groups = ours.after(seat, "meld").groups(seat) if melds else ()
            same({each for each in groups if len(each) <= LONGEST_MELD}, set(melds), "the melds")
            if not melds or (PASS in legal and self.chance.random() < 0.2):
                ours.take(seat, "done")
                self._give(PASS)
                return
            meld = self.chance.choice(melds)
            ours.take(seat, "meld", *sorted(meld))
            self._give(MELD_NUMBERS[meld])

    def defend(self):
        while not self.theirs.finished_layoffs():
            self._lay_off()
        for meld in MELDING.best_meld_group(self.theirs.hands()[self.theirs.current_player()]):
            self._give(FIRST_MELD + MELDING.meld_to_int(meld))
        self._give(PASS)

    def result(self):
        """Who won the deal, and how much."""
        knocker = self.theirs.knocked().index(True)
        margin = int(self.theirs.returns()[knocker])
        if margin == 0:
            self.seen["differences: an undercut with equal deadwood"] += 1
            margin = -BONUS
        self.seen["undercuts" if margin < 0 else "knocks won" if self.theirs.deadwood()[knocker] else "gins"] += 1
        return self.seats[knocker if margin > 0 else 1 - knocker], abs(margin)

    def _give(self, *actions):
        give(self.theirs, actions)
        self.seen["decisions"] += len(actions)

    def _begin_turn(self):
        ours, seat, legal = self.ours, self.seat, self.theirs.legal_actions()
        names = {TAKE: "take", DRAW: "draw", PASS: "pass"}
        same(ours.actions(seat), {names[each] for each in legal}, "the actions")
        hand, top = ours.hand(seat), ours.cards("discard")[-1]
        is_useful = deadwood(self._best_ten([*hand, top], top)) < deadwood(hand) - 3
        number = TAKE if (is_useful if self.chance.random() < self.care else self.chance.random() < 0.3) else legal[1]
        ours.take(seat, names[number])
        if number == DRAW:
            self._draw()
        else:
            self._give(number)
            if number == TAKE:
                self._end_turn(top)

    def _draw(self):
        (card,) = self.ours.deal(self.chance, self.weights)
        self._give(DRAW)
        give(self.theirs, [CARDS.index(card)])
        self._end_turn(None)

    def _last_chance(self):
        ours, seat = self.ours, self.seat
        top = CARDS[self.theirs.upcard()]
        spare = self._spare(top)
        can_knock = spare or self._misses_knock(self._best_ten([*ours.hand(seat), top], top))
        same(ours.actions(seat), {"take", "pass"} if can_knock else {"pass"}, "the actions")
        if not spare:
            ours.take(seat, "pass")
            self._give(PASS)
            return
        ours.take(seat, "take")
        same(ours.actions(seat), {"knock"}, "the actions")
        self._knock(spare, self.chance.choice(sorted(spare)))
        self.seen["knocks with the last discard"] += 1

    def _end_turn(self, taken):
        ours, seat = self.ours, self.seat
        cards = {CARDS[each] for each in self.theirs.legal_actions() if each != KNOCK} - {taken}
        spare, kept = self._spare(taken), self._best_ten(ours.hand(seat), taken)
        can_knock = spare or self._misses_knock(kept)
        same(ours.actions(seat), {"discard", "knock"} if can_knock else {"discard"}, "the actions")
        (card,) = cards.difference(kept)
        is_careful = self.chance.random() < self.care
        if spare and deadwood(kept) <= self.knock_at[seat]:
            self._knock(spare, card if self.chance.random() < 0.7 else self.chance.choice(sorted(spare)))
            return
        card = card if is_careful else self.chance.choice(sorted(cards))
        ours.take(seat, "discard")
        same(ours.choices(seat), cards, "the discards")
        ours.choose(seat, card)
        self._give(CARDS.index(card))

    def _spare(self, taken):
        """The cards with which OpenSpiel would let the player knock, but for one that they have just taken."""
        if KNOCK not in self.theirs.legal_actions():
            return set()
        return {CARDS[each] for each in self.theirs.child(KNOCK).legal_actions()} - {taken}

    def _misses_knock(self, kept):
        """Whether OpenSpiel offers no knock, though by its own count these ten cards would do.

        It melds all eleven before it picks the discard, and so can overlook the best way.
        """
        is_missed = KNOCK not in self.theirs.legal_actions() and deadwood(kept) <= self.theirs.knock_card()
        self.seen["differences: a knock that OpenSpiel overlooks"] += is_missed
        return is_missed

    def _knock(self, spare, card):
        seat = self.seat
        self.ours.take(seat, "knock")
        same(self.ours.choices(seat), spare, "the cards to knock with")
        self.ours.choose(seat, card)
        self._give(KNOCK, CARDS.index(card))

    @staticmethod
    def _best_ten(cards, kept):
        return min(([each for each in cards if each != card] for card in cards if card != kept), key=deadwood)

    def _copy_melds(self, seat):
        """The referee has laid the melds down. They must leave as little as OpenSpiel's best."""
        hand = [CARDS[each] for each in self.theirs.hands()[self.theirs.current_player()]]
        for meld in self.ours.moved_to("spread", seat):
            cards = sorted(meld, key=rank)
            while len(cards) > LONGEST_MELD:
                self._give(MELD_NUMBERS[frozenset(cards[:3])])
                del cards[:3]
            self._give(MELD_NUMBERS[frozenset(cards)])
        same(self.theirs.deadwood()[self.theirs.current_player()], deadwood(hand), "the knocker's deadwood")
        self._give(PASS)

    def _lay_off(self):
        ours, seat = self.ours, self.seat
        cards = {CARDS[each] for each in self.theirs.legal_actions() if each != PASS}
        if ours.is_over or ours.waits_for_chance:
            same(set(), cards, "the cards to lay off")
            self._give(PASS)
            return
        offered = ours.after(seat, "lay off").choices(seat) if "lay off" in ours.actions(seat) else set()
        thirds = set(filter(self._is_third_on_a_run, offered - cards))
        self.seen["differences: a third card to lay off on one end of a run"] += bool(thirds)
        same(offered - thirds, cards, "the cards to lay off")
        if not cards or self.chance.random() < 0.1:
            ours.take(seat, "done")
            self._give(PASS)
            return
        card = self.chance.choice(sorted(cards))
        ours.take(seat, "lay off", card)
        # OpenSpiel does not ask which meld, and lets a card that could join a set lengthen a run too.
        meld = max(map(sorted, ours.groups(seat)), key=lambda meld: (suit(meld[0]) == suit(meld[1]), meld))
        ours.choose(seat, *meld)
        self._give(CARDS.index(card))
        self.seen["lay-offs"] += 1

    def _is_third_on_a_run(self, card):
        number, laid_off = CARDS.index(card), set(self.theirs.layoffs())
        return any({number + step, number + 2 * step} <= laid_off for step in (1, -1))
