"""Auction, for up to eight, who all bid at once and in secret. The number of seats comes from the deck's rules.md."""

import re
from dataclasses import replace

from referee.core.decisions import Decision, NumberChoice
from referee.core.decks import Attribute, Whole
from referee.core.engine import Move, Pending, ranks_by_score, without
from referee.core.text import N_
from referee.games.simple.deck import SimpleRule
from referee.games.simple.fields import private, public, seat_counter, table_cards, table_counter
from referee.games.simple.game import simple_game
from referee.games.simple.state import SimpleState


class Offer(Move, name="offer"):
    card: str


class Bid(Move, name="bid"):
    seat: int
    coins: int


class Auction(SimpleState):
    points: list[int] = seat_counter()
    coins: list[int] = seat_counter(6)
    bids: list[int | None] = private(None)
    for_sale: tuple[str, ...] = table_cards()
    sales_left: int = table_counter(3)
    bidders: tuple[int, ...] = public(())

    def pending(self):
        if self.bidders:
            return Pending.secret_decision("bid", self.bidders)
        return Pending.chance("offer") if self.sales_left else None

    def candidates(self):
        if self.bidders:
            return [Bid(seat, coins) for seat in self.bidders for coins in range(self.coins[seat] + 1)]
        return map(Offer, self.deck.cards)

    def make(self, move):
        if isinstance(move, Offer):
            self.for_sale, self.bidders = (move.card,), tuple(self.setup.seats)
            self.announce("A1", N_("{card} is for sale."), card=self.deck.cards[move.card])
            return
        self.bids[move.seat], self.bidders = move.coins, without(self.bidders, move.seat)
        self.announce("A1", N_("{player} has bid."), player=self.name(move.seat))
        if not self.bidders:
            self._sell()

    def _sell(self):
        price = max(self.bids)
        for seat in (seat for seat, bid in enumerate(self.bids) if bid == price):
            self.coins[seat] -= price
            self.points[seat] += self.deck.cards[self.for_sale[0]]["height"]
            self.announce("A2", N_("{player} pays {count}."), player=self.name(seat), count=price)
        self.bids, self.for_sale, self.sales_left = [None] * len(self.bids), (), self.sales_left - 1

    def guess_secrets(self, random):
        for seat in self.setup.seats:
            if self.bidders and seat not in self.bidders and self.bids[seat] is None:
                self.bids[seat] = int(random() * (self.coins[seat] + 1))

    def ranks(self):
        return ranks_by_score(self.points)


_USUAL = simple_game(
    "auction",
    Auction,
    seats=range(2, 9),
    card_values=[Attribute("height", Whole(), "Its points.", 0)],
    decisions=[Decision("bid", Bid, "bid in secret", [NumberChoice("coins")], prompt="{player}, what do you bid?")],
    rules=[
        SimpleRule("A1", "Bidding", "A card is put up for sale, and everyone bids coins at once, in secret."),
        SimpleRule("A2", "Selling", "All who bid most pay, and gain its points. Most points after three sales win."),
    ],
)


def _rules(deck):
    usual, most = _USUAL.rules(deck), re.search(r"up to (\d) players", deck.origin.texts.get("rules.md", ""))
    return replace(usual, seats=range(2, int(most[1]) + 1)) if most else usual


GAME = replace(_USUAL, texts=["rules.md"], rules=_rules)
