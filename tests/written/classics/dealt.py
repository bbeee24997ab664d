"""A dealt game in the rules language, played by the names of its actions and answers, with every card in sight."""

from copy import copy
from functools import cache

from referee import load_deck
from referee.core.engine import First, Pass, PendingKind
from referee.games.written.engine.events import Moved
from referee.games.written.engine.moves import DoneChoosing, PickAnswer, SettleCard, Take
from referee.games.written.engine.questions import OptionsQuestion
from tests.written.games import start

RANKS = ("a", "2", "3", "4", "5", "6", "7", "8", "9", "10", "j", "q", "k")
SUITS = {"c": "clubs", "d": "diamonds", "h": "hearts", "s": "spades"}
DECLINING = {Pass: "pass", DoneChoosing: "done"}
PACK = tuple(rank + suit for suit in SUITS for rank in RANKS)


def rank(card):
    """From 1 for an ace to 13 for a king."""
    return RANKS.index(card[:-1]) + 1


def suit(card):
    return card[-1]


def same(ours, theirs, what):
    """Fail with both values, also where pytest does not rewrite assertions."""
    assert ours == theirs, f"{what}: the referee has {ours}, and the other has {theirs}"


@cache
def classic(name, **house_rules):
    """A shipped game, with house rules in whose names `_` stands for a hyphen."""
    return load_deck(name, {rule.replace("_", "-"): str(value).lower() for rule, value in house_rules.items()})


class Dealt:
    """Each move goes through the state's own check. A choice that the referee makes unasked must be made here too."""

    def __init__(self, deck, players):
        self.state = start(deck, players)
        self.seats = range(players)
        self._repeated = 0  # How many of the choices that were made unasked have been made here.

    @property
    def is_over(self):
        return self.state.pending() is None

    @property
    def waits_for_chance(self):
        return not self.is_over and self.state.pending().kind is PendingKind.CHANCE

    @property
    def seat(self):
        """Who is to move."""
        return self._unasked().seat if self._unasked() else self.state.pending().seat

    @property
    def first(self):
        return self.state.machine.first

    def winners(self):
        return {seat for seat, place in enumerate(self.state.ranks()) if place == 1}

    def cards(self, zone, seat=None):
        """A zone's cards, from the bottom or the left. A shuffled one is None."""
        board = self.state.machine.board
        owner = "table" if seat is None else f"seat-{seat}"
        return [board.ids.get(card) for card in board.order[f"{zone}@{owner}"]]

    def hand(self, seat):
        return self.cards("hand", seat)

    def moved_to(self, zone, seat):
        """The cards that went to a player's zone since the last decision, in the groups in which they went."""
        moves = (event for event in self.state.events if isinstance(event, Moved))
        return [list(event.cards) for event in moves if event.target.key == f"{zone}@seat-{seat}"]

    def scores(self, counter="points"):
        """By seat, or by team."""
        counters = self.state.machine.board.tabletop.counters
        return [value for (_owner, name), value in counters.items() if name == counter]

    def deal(self, chance, weights=None):
        """Answer chance until a player is asked, and return the cards that came. `weights` make some likelier."""
        came = []
        while self.waits_for_chance:
            move = self.state.sample_outcome(chance.random())
            if isinstance(move, SettleCard) and weights:
                outcomes = self.state.legal_moves()
                (move,) = chance.choices(outcomes, [weights[each.card] for each in outcomes])
            came += [move.card] if isinstance(move, SettleCard) else []
            self.state.apply_unchecked(move)
        return came

    def stack(self, cards):
        """Have the first seat win any toss, and these cards come next."""
        if First(0) in self.state.legal_moves():
            self.state.apply(First(0))
        for card in cards.split() if isinstance(cards, str) else cards:
            self.state.apply(SettleCard(card))

    def actions(self, seat):
        """The names of the actions that a seat may take, with "pass" or "done" if it may take none."""
        assert not self._unasked(), f"the referee chose {self._unasked().picked} unasked"
        assert isinstance(self.state.question_for(seat), OptionsQuestion), f"seat {seat} is offered no action"
        return {move.option if isinstance(move, Take) else DECLINING[type(move)] for move in self._moves_of(seat)}

    def choices(self, seat):
        """What a seat may pick next."""
        if unasked := self._unasked():
            return {answer.name for answer in unasked.picked}
        return {move.answer for move in self._moves_of(seat) if isinstance(move, PickAnswer)}

    def groups(self, seat):
        """The groups of cards that a seat may choose."""
        if self._unasked():
            return {frozenset(self.choices(seat))}
        ids = self.state.machine.board.ids
        return {frozenset(ids[card] for card in group) for group in self.state.question_for(seat).groups}

    def after(self, seat, action):
        """A copy in which an action has been taken."""
        twin = copy(self)
        twin.state = self.state.copy()
        twin.take(seat, action)
        return twin

    def take(self, seat, action, *answers):
        """Take an action, with the answers to its first choice. "pass" and "done" decline, unless they are actions."""
        is_offered = Take(seat, action) in self._moves_of(seat)
        declining = {word: kind(seat) for kind, word in DECLINING.items()}
        self._apply(Take(seat, action) if is_offered else declining.get(action, Take(seat, action)))
        if answers:
            self.choose(seat, *answers)

    def choose(self, seat, *answers):
        """Answer one choice."""
        if self._unasked():
            same((self.seat, self.choices(seat)), (seat, set(answers)), "the only answer")
            self._repeated += 1
            return
        for answer in answers:
            self.pick(seat, answer)
        if getattr(self.state.question_for(seat), "picked", ()):
            self._apply(DoneChoosing(seat))

    def pick(self, seat, answer):
        """Give a part of an answer."""
        self._apply(PickAnswer(seat, answer))

    def _apply(self, move):
        assert not self._unasked(), f"the referee chose {self._unasked().picked} unasked"
        self.state.events = []
        self.state.apply(move)
        self._repeated = 0

    def _unasked(self):
        return next(iter(self.state.machine.forced[self._repeated :]), None)

    def _moves_of(self, seat):
        return [move for move in self.state.legal_moves() if getattr(move, "seat", None) == seat]
