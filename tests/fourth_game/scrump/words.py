"""What is typed, tapped and told."""

from referee.games.scrump.cards import front
from referee.games.scrump.state import Pick, Stop, Turn

from referee.core.language import FIRST, Command, Offer, first_offers, real_tables
from referee.core.manual import Chapter, Manual, Rule, stated
from referee.core.menus import Answer, Menu, Tap, first_menu
from referee.core.names import card_names
from referee.core.rules import Board, Reason, Score, Voice
from referee.core.scene import Gauge, Scene, Seat
from referee.core.screen import Screen


def _turn(words, state):
    yield Turn(card_names('No card is called "{name}".', state.deck.cards.values()).one(words).id)


def _line(move):
    return f"turn {move.card}" if isinstance(move, Turn) else type(move).__name__.lower()


COMMANDS = (
    FIRST,
    Command("pick", "pick", "take a card", lambda words, state: [Pick()], bare=True),
    Command("stop", "stop", "keep your armful", lambda words, state: [Stop()], bare=True),
    Command("turn", "turn CARD", "the card that turned up", _turn, real_tables),
)


def offers(state, speaker):
    return first_offers(state) if state.now.seat is None else [Offer((*_line(move).split(),)) for move in state.moves()]


def manual(deck):
    rules = [
        Rule("S1", "Picking", see="S2", picking=stated("Pick cards, and add up their apples. The dog takes them all.")),
        Rule("S2", "Winning", see="S1", goal=stated("Stop to keep them. The first with {goal} wins.", goal=deck.goal)),
    ]
    return Manual([Chapter("Scrump", rules)], cards=[], synonyms="")


class ScrumpVoice(Voice):
    def __init__(self, deck, setup):
        self.deck, self.players = deck, setup.players

    def tell(self, event):
        deed = f"finds {self.deck.cards[event.card]}" if event.card else "stops"
        return f"{self.players[event.seat]} {deed}, and has {event.apples}."

    def explain(self, event):
        return [Reason(self.tell(event), event.rule)]

    def board(self, view):
        return Board("Scrump", [Score(f"{apples} apples", [], apples / self.deck.goal) for apples in view.baskets])

    def ask(self, view):
        return "Who starts?" if view.seat is None else "Which card?" if view.is_picking else "Pick, or stop?"

    def hands(self, view):
        return []


class ScrumpScreen(Screen):
    def __init__(self, deck, setup):
        self.deck, self.voice = deck, ScrumpVoice(deck, setup)

    def faces(self):
        return {card.id: front(card) for card in self.deck.cards.values()}

    def scene(self, view):
        seats = [Seat([Gauge("mdi-food-apple", "apples", apples, self.deck.goal)]) for apples in view.baskets]
        return Scene("Scrump", view.seat, seats)

    def menu(self, state, seat, wishes):
        if state.now.seat is None:
            return first_menu(state, self.voice.ask(state.now))
        lines = {_line(move): move for move in state.moves()}
        taps = [Tap(line.replace(" ", ":"), line, Answer(line, [move])) for line, move in lines.items()]
        return Menu(self.voice.ask(state.now), taps)

    def featured(self, event):
        return getattr(event, "card", None) or ""

    def name_plan(self, view, plan):
        return _line(plan[0])

    def holdable(self, view, seat):
        return []
