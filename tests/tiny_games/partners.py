"""Partners, for two teams of two. It has hidden hands, and a move that names a set of cards."""

from collections import Counter
from itertools import combinations

from referee.core.decisions import Decision, Several
from referee.core.decks import Attribute, Whole
from referee.core.engine import Hand, Move, OrderedPile, Pending, ranks_by_score, without
from referee.core.text import N_, all_of
from referee.games.simple.choices import CardChoice
from referee.games.simple.deck import SimpleRule
from referee.games.simple.fields import hidden, public, seat_counter, seat_hands, table_cards
from referee.games.simple.game import simple_game
from referee.games.simple.state import SimpleState


class Deal(Move, name="deal"):
    card: str


class Lay(Move, name="lay"):
    cards: tuple[str, ...]


class Partners(SimpleState):
    hands: list[Hand] = seat_hands()
    points: list[int] = seat_counter()
    laid: tuple[str, ...] = table_cards()
    pile: OrderedPile = hidden(OrderedPile())
    to_deal: int = public(12)
    seat: int = public(0)

    def set_up(self):
        self.pile = OrderedPile.of(self.deck.every_copy)

    def about(self, seat):
        return f"with {self.name((seat + 2) % 4)}"

    def pending(self):
        if self.to_deal:
            return Pending.chance("deal")
        return Pending.decision("lay", self.seat) if any(self.hands) else None

    def candidates(self):
        if self.to_deal:
            return map(Deal, self.pile.next_cards())
        hand = sorted(self.hands[self.seat])
        return dict.fromkeys(Lay(cards) for size in (1, 2) for cards in combinations(hand, size))

    def weight(self, move):
        return self.pile.next_cards()[move.card]

    def make(self, move):
        if isinstance(move, Deal):
            seat = -self.to_deal % 4
            self.pile, self.to_deal = self.pile.drawn(move.card), self.to_deal - 1
            self.hands[seat] += (move.card,)
            self.announce("P1", N_("You are dealt {card}."), seen_by=seat, card=self.deck.cards[move.card])
            return
        for card in move.cards:
            self.hands[self.seat] = without(self.hands[self.seat], card)
        self.laid += move.cards
        total = sum(self.deck.cards[card]["height"] for card in move.cards)
        scored = 0 if total % 2 else total
        for partner in (self.seat, (self.seat + 2) % 4):
            self.points[partner] += scored
        cards = all_of(self.deck.cards[card] for card in move.cards)
        self.announce("P2", N_("{player} lays {cards}."), is_foreseeable=True, player=self.name(self.seat), cards=cards)
        self.announce("P2", N_("That scores {count}."), is_result=True, count=scored)
        self.seat = next((seat for seat in self.seats_from(self.seat + 1) if self.hands[seat]), 0)

    def guess_secrets(self, random):
        seen = Counter(self.laid) + Counter(card for hand in self.hands for card in hand)
        self.pile = OrderedPile.of(self.guess_hands((Counter(self.deck.every_copy) - seen).elements(), random))

    def ranks(self):
        return ranks_by_score(self.points)


GAME = simple_game(
    "partners",
    Partners,
    seats=range(4, 5),
    card_values=[Attribute("height", Whole(), "What it counts for.", 0)],
    obstacles=lambda deck, players: [] if len(deck.every_copy) >= 12 else ["It takes twelve cards."],
    decisions=[Decision("lay", Lay, "lay one or two cards", [Several(CardChoice("cards"))])],
    rules=[
        SimpleRule("P1", "Dealing", "Each player gets three cards. Those who sit opposite are partners."),
        SimpleRule("P2", "Laying", "Lay one or two cards. Your team scores their sum if it is even. Most points win."),
    ],
)
