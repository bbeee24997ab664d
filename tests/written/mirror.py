"""Playing a dealt game again at a real table, where the players type what the dealt one knew."""

from dataclasses import dataclass, field
from itertools import islice
from random import Random

from referee.core.engine import First, field_values
from referee.core.zones import ZoneKind
from referee.games.other.decisions.card_names import typed_card
from referee.games.written import table_answers
from referee.games.written.decisions.answers import typed_answer
from referee.games.written.decisions.listing import opening_question
from referee.games.written.deck import components_of
from referee.games.written.engine import moves
from referee.games.written.engine.board import Unsettled
from referee.games.written.engine.machine import Machine, question_for
from referee.games.written.engine.questions import (
    ByHandQuestion,
    ChoiceQuestion,
    OptionsQuestion,
    WhichCards,
    WhichRoll,
    YesOrNo,
)
from referee.games.written.naming import typed_action
from referee.language.tree.kinds import CARD, PLAYER
from tests.written.games import random_move, start


@dataclass
class Stop:
    """One instruction of the dealt game, as it was about to be run, and what came of it."""

    key: tuple
    order: dict
    slots: list
    replies: tuple
    outcome: tuple = ()
    options: dict = field(default_factory=dict)  # The one taken, by seat.
    picks: dict = field(default_factory=dict)  # By seat and sentence.


def key_of(machine, place):
    """What tells a point of a game from others, at either kind of table."""
    frame, board = machine.frames[-1], machine.board
    sizes = tuple(map(len, board.order.values()))
    return frame.code, place, frame.slots[0], machine.turns, sizes, tuple(board.tabletop.counters.values())


def outcome_of(machine, frame, deck):
    """Where an instruction led, and which players it left in roles."""
    roles = components_of(deck).roles
    players = {key: value for key, value in machine.roles.items() if roles[key[0]].kind == PLAYER}
    return frame.next, machine.first, players


class Recorder(Machine):
    """A machine that notes each instruction that it runs."""

    def __init__(self, state):
        super().__init__(*field_values(Machine, state.opening_machine()))
        self.deck, self.stops, self.ids, self.is_again = state.deck, [], dict(self.board.ids), False

    def run(self):
        while self.frames and not (self.asked or self.awaited):
            frame, forced = self.frames[-1], len(self.forced)
            place = frame.next
            stop = Stop(key_of(self, place), self.board.order.copy(), frame.slots.copy(), self.replies)
            if self.stops and self.stops[-1].key == stop.key and self.is_again:
                stop = self.stops.pop()
                stop.replies = self.replies
            self.stops.append(stop)
            frame.next += 1
            try:
                frame.code.instructions[place](self, frame)
            except Unsettled as unsettled:
                self.wait_for(question_for(unsettled, frame.source), frame, place)
            self.replies = self.replies if self.awaited else ()
            self.is_again, stop.outcome = frame.next == place or bool(self.asked), outcome_of(self, frame, self.deck)
            for question in self.forced[forced:]:
                self.note(question, getattr(question, "picked", None) or question.options[0].name)

    def note(self, question, answer):
        if isinstance(question, OptionsQuestion):
            self.stops[-1].options[question.seat] = answer
        elif isinstance(question, ChoiceQuestion):
            self.stops[-1].picks.setdefault((question.seat, question.source), []).extend(answer)


def dealt_game(deck, players, seed, most):
    """Play at random to the end, or for so many moves and on to a player's decision."""
    state, chance = start(deck, players), Random(seed)
    recorder = state.machine = Recorder(state)
    recorder.run()
    made = 0
    while state.pending() and (made < most or not (recorder.asked and state.asker.offer) or state.asker.is_secret):
        move, made = random_move(state, chance), made + 1
        if isinstance(move, moves.SettleCard):
            recorder.ids[recorder.awaited.cards[0]] = move.card
        if isinstance(move, moves.Take):
            recorder.note(state.question_for(move.seat), move.option)
        if isinstance(move, moves.PickAnswer):
            question = state.question_for(move.seat)
            recorder.note(question, [question.answer_called(move.answer)])
        state.apply_unchecked(move)
    return state


class Players:
    """The people at a real table, whose cards and choices are those of a dealt game."""

    def __init__(self, dealt):
        self._stops, self._ids, self._at = dealt.machine.stops, dealt.machine.ids, 0
        self._last = len(self._stops) - 1 if dealt.pending() else None

    def line(self, state):
        """What they type next. None once they have come as far as the dealt game."""
        machine = state.machine
        if not machine.asked:
            return self._tell(state, self._stop(machine, machine.frames[-1].next))
        question = machine.asked[0]
        name = state.name(question.seat)
        if getattr(question, "is_reaction", False):
            return f"{name}: {'yes' if self._reacts(machine, question) else 'pass'}"
        stop = self._stop(machine, machine.frames[-1].next - 1)
        if self._at == self._last:
            return None
        if isinstance(question, ByHandQuestion):
            words = ["done"]
        elif isinstance(question, OptionsQuestion):
            words = self._option(state, stop, question)
        else:
            words = ["choose", *self._answers(state, stop, question)]
        self._at += not state.asker.is_secret and not isinstance(question, ChoiceQuestion)
        return f"{name}: {' '.join(words)}"

    def _stop(self, machine, place):
        key = key_of(machine, place)
        self._at = next(at for at in range(self._at, len(self._stops)) if self._stops[at].key == key)
        return self._stops[self._at]

    def _reacts(self, machine, question):
        """A dealt table may not have asked, as it could know more of the hand."""
        stops = (stop for stop in self._stops[self._at :] if stop.key == key_of(machine, 0))
        return any(stop.picks.pop((question.seat, question.source), None) for stop in islice(stops, 1))

    def _option(self, state, stop, question):
        name = stop.options.get(question.seat)
        if name is None:
            return ["done" if question.is_repeated else "pass"]
        option = next(each for each in question.options if each.name == name)
        is_alone = len(state.asker.options) == 1
        words = typed_action(name) if option.is_action else ["yes"] if is_alone else ["choose", name]
        trial, choice = opening_question(state, question.seat, option)
        if choice is None or trial is state or words == ["yes"]:
            return words
        at, following = self._at, self._stop(trial.machine, trial.machine.frames[-1].next - 1)
        self._at = at
        return [*words, *self._answers(trial, following, choice)]

    def _answers(self, state, stop, question):
        key = question.seat, question.source
        while (
            key not in stop.picks and question.least and not question.is_of_hidden_count and not state.asker.is_secret
        ):  # Another's, in the same words.
            self._at += 1
            stop = self._stop(state.machine, state.machine.frames[-1].next - 1)
        picks = stop.picks.pop(key, [])
        if question.is_of_hidden_count:
            return [str(len(picks))]
        return [self._answer(state, stop, question, answer) for answer in picks] or ["none"]

    def _answer(self, state, stop, question, answer):
        if question.kind != CARD:
            return typed_answer(question, answer, state)
        board = state.machine.board
        key = next(key for key, cards in stop.order.items() if answer.value in cards)
        if board.spec(key).kind is not ZoneKind.ROW:
            return typed_card(state.deck, self._ids[answer.value])
        card = board.order[key][stop.order[key].index(answer.value)]
        if card in board.ids:
            card = next(each for each in board.order[key] if board.ids.get(each) == self._ids[answer.value])
        return typed_answer(question, next(each for each in question.answers if each.value == card), state)

    def _tell(self, state, stop):
        question = state.machine.awaited
        if isinstance(question, WhichRoll):
            return f"roll {stop.replies[-1]}"
        if isinstance(question, WhichCards):
            ids = self._hidden_ids(state.machine, stop, question)
            return f"flip {' '.join(typed_card(state.deck, each) for each in ids) or 'none'}"
        if isinstance(question, YesOrNo) and question.fitting is not None:
            return "yes" if self._hidden_ids(state.machine, stop, question) else "no"
        move = next(move for move in state.legal_moves() if _outcome_after(state, move) == stop.outcome)
        return f"first {state.name(move.seat)}" if isinstance(move, First) else "yes" if move.is_so else "no"

    def _hidden_ids(self, machine, stop, question):
        """The ids of the blanks that are asked about, in one zone."""
        board = machine.board
        key = board.zone_of[question.cards[0]]
        cards, own = [card for card in question.cards if board.zone_of[card] == key], board.order[key]
        if board.spec(key).kind is not ZoneKind.HAND:
            return [self._ids[stop.order[key][own.index(card)]] for card in cards]
        ids = sorted(self._ids[card] for card in stop.order[key])
        for card in filter(board.ids.__contains__, own):
            ids.remove(board.ids[card])
        if len(cards) < len(ids):  # A rule has hold of them.
            held = zip(map(_listed, machine.frames[-1].slots), map(_listed, stop.slots), strict=True)
            pairs = (dict(zip(real, dealt, strict=True)) for real, dealt in held if len(real) == len(dealt))
            same = next((each for each in pairs if all(each.get(card) in stop.order[key] for card in cards)), None)
            ids = [self._ids[same[card]] for card in cards] if same else ids
        return [each for each in ids if question.fitting is None or each in question.fitting]


def _listed(value):
    return value if isinstance(value, tuple) else (value,)


def _outcome_after(state, move):
    """What an answer makes of the one instruction that waits for it."""
    machine = state.machine.copy()
    table_answers.take(machine, move)
    frame = machine.frames[-1]
    frame.next += 1
    frame.code.instructions[frame.next - 1](machine, frame)
    return outcome_of(machine, frame, state.deck)
