"""Scrump: pick cards for their apples until you stop, or lose them all to the dog."""

from referee.core.decisions import FIRST, Decision, real_tables
from referee.core.decks import Attribute, Whole
from referee.core.engine import First, Move, Pending, Ranks, Refusal, ranks_by_score
from referee.core.text import N_
from referee.games.simple.choices import CardChoice
from referee.games.simple.deck import SimpleRule
from referee.games.simple.fields import public, seat_counter, table_counter
from referee.games.simple.game import simple_game
from referee.games.simple.state import SimpleState


class Pick(Move, name="pick"):
    """The player asks for another card."""


class TurnUp(Move, name="turn"):
    """Chance gives it. Each card is shuffled back in once it has been seen."""

    card: str


class Stop(Move, name="stop"):
    """The player keeps their armful."""


class Scrump(SimpleState):
    apples: list[int] = seat_counter()
    armful: int = table_counter()
    seat: int | None = public(None)
    is_picking: bool = public(False)

    def pending(self) -> Pending | None:
        if max(self.apples) >= self.deck.rules["goal"]:
            return None
        if self.seat is None:
            return Pending.first_player()
        return Pending.chance("turn", self.seat) if self.is_picking else Pending.decision("pick", self.seat)

    def candidates(self) -> list[Move]:
        if self.is_picking:
            return [TurnUp(card.id) for card in self.deck.cards.values() if card.count]
        return [Pick(), Stop()]

    def forbids(self, move: Move) -> Refusal | None:
        return Refusal("S2", N_("Pick a card first.")) if isinstance(move, Stop) and not self.armful else None

    def weight(self, move: Move) -> int:
        return self.deck.cards[move.card].count if isinstance(move, TurnUp) else 1

    def make(self, move: Move) -> None:
        seat = self.seat or 0
        self.is_picking = isinstance(move, Pick)
        if isinstance(move, First):
            self.seat = move.seat
        elif isinstance(move, TurnUp):
            card = self.deck.cards[move.card]
            self.announce("S1", N_("{player} finds {card}."), player=self.name(seat), card=card)
            self.armful += card["apples"]
            if not card["apples"]:
                self.seat, self.armful = self.seats_from(seat)[1], 0
        elif isinstance(move, Stop):
            self.announce("S2", N_("{player} stops, and keeps {count}."), player=self.name(seat), count=self.armful)
            self.apples[seat] += self.armful
            self.seat, self.armful = self.seats_from(seat)[1], 0

    def ranks(self) -> Ranks:
        return ranks_by_score(self.apples)


GAME = simple_game(
    "scrump",
    Scrump,
    seats=range(2, 5),
    card_values=[Attribute("apples", Whole(), N_("What it is worth. With none, it is the dog."), 0)],
    house_rules=[Attribute("goal", Whole(1), N_("The apples that win."), 20)],
    decisions=[
        FIRST,
        Decision("pick", Pick, N_("pick a card"), during=["pick"], prompt=N_("{player}, pick or stop?")),
        Decision("stop", Stop, N_("stop, and keep your armful"), during=["pick"]),
        Decision(
            "turn",
            TurnUp,
            N_("the card that turned up"),
            [CardChoice("card")],
            during=["turn"],
            tables=real_tables,
            prompt=N_("Which card did {player} pick?"),
        ),
    ],
    rules=[
        SimpleRule("S1", N_("Picking"), N_("Pick cards, and add their apples to your armful. The dog takes it all.")),
        SimpleRule("S2", N_("Winning"), N_("Stop to keep your armful. The first with {goal} apples wins.")),
    ],
)
