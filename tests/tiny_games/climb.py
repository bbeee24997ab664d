"""Climb, for one player: build a rising ladder before time runs out. It has a pile with an order, and 3d4."""

from referee.core.chance import Dice
from referee.core.decisions import ROLL, Decision, real_tables
from referee.core.decks import Attribute, Whole
from referee.core.engine import Move, OrderedPile, Pending, Refusal, Roll, ranks_of_winners
from referee.core.text import N_
from referee.games.simple.choices import CardChoice
from referee.games.simple.deck import SimpleRule
from referee.games.simple.fields import public, table_cards, table_counter
from referee.games.simple.game import simple_game
from referee.games.simple.state import SimpleState


class Draw(Move, name="draw"):
    card: str


class Take(Move, name="take"):
    pass


class Bury(Move, name="bury"):
    pass


class Climb(SimpleState):
    ladder: tuple[str, ...] = table_cards()
    drawn: tuple[str, ...] = table_cards()
    time: int = table_counter(20)
    pile: OrderedPile = public(OrderedPile())
    is_rolling: bool = public(False)

    def set_up(self):
        first, *others = self.deck.every_copy
        self.pile = OrderedPile.of(others).with_on_top(first)

    def pending(self):
        if len(self.ladder) == self.deck.rules["rungs"] or self.time <= 0:
            return None
        if self.is_rolling:
            return Pending.roll(Dice(3, 4))
        return Pending.decision("choose", 0) if self.drawn else Pending.chance("draw")

    def candidates(self):
        return [Take(), Bury()] if self.drawn else map(Draw, self.pile.next_cards())

    def forbids(self, move):
        heights = [self.deck.cards[card]["height"] for card in self.ladder[-1:] + self.drawn]
        is_lower = isinstance(move, Take) and heights != sorted(set(heights))
        return Refusal("L1", N_("It must be higher than the last rung.")) if is_lower else None

    def weight(self, move):
        return self.pile.next_cards()[move.card] if isinstance(move, Draw) else super().weight(move)

    def make(self, move):
        match move:
            case Draw(card):
                self.pile, self.drawn = self.pile.drawn(card), (card,)
                self.announce("L1", N_("{card} turns up."), card=self.deck.cards[card])
            case Take():
                self.ladder, self.drawn = self.ladder + self.drawn, ()
                self.announce("L1", N_("It joins the ladder."))
            case Bury():
                self.pile, self.drawn, self.is_rolling = self.pile.with_underneath(self.drawn[0]), (), True
            case Roll(total):
                self.time, self.is_rolling = self.time - total, False
                self.announce("L2", N_("Burying it takes {count} time."), count=total)

    def ranks(self):
        return ranks_of_winners([0] if self.time > 0 else [], self.setup.seats)


GAME = simple_game(
    "climb",
    Climb,
    seats=range(1, 2),
    card_values=[Attribute("height", Whole(), "How high it is.", 0)],
    house_rules=[Attribute("rungs", Whole(1), "The cards that win.", 4)],
    decisions=[
        Decision("take", Take, "add it to the ladder", during=["choose"]),
        Decision("bury", Bury, "put it under the pile", during=["choose"]),
        Decision("draw", Draw, "the card that turned up", [CardChoice("card")], during=["draw"], tables=real_tables),
        ROLL,
    ],
    rules=[
        SimpleRule("L1", "Climbing", "Add each card to the ladder if it is higher. A ladder of {rungs} wins."),
        SimpleRule("L2", "Burying", "Or put it under the pile, and lose 3d4 time. With no time left, you lose."),
    ],
)
