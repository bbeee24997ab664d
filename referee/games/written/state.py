"""A written game behind the same contract as every other: it waits for a move, checks it, and runs on."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from referee.core.decks import per_deck
from referee.core.engine import (
    First,
    Move,
    Pass,
    Pending,
    PendingKind,
    RandomSource,
    Ranks,
    Refusal,
    SeatCounter,
    State,
    interned,
)
from referee.core.zones import Tabletop
from referee.games.written import table_answers
from referee.games.written.by_hand import carry_out
from referee.games.written.compiling.askers import Asker, AskTogether, Response
from referee.games.written.compiling.counter_effects import Counter as MatchCounter
from referee.games.written.compiling.operations import LARGEST, team_of
from referee.games.written.deck import WrittenDeck, compiled, components_of
from referee.games.written.engine import moves
from referee.games.written.engine.board import Board
from referee.games.written.engine.layout import owners, teams_of, zone_specs
from referee.games.written.engine.machine import Machine
from referee.games.written.engine.pools import Pool, deal_out, pools_of
from referee.games.written.engine.questions import (
    ByHandQuestion,
    ChoiceQuestion,
    OptionsQuestion,
    PlayerQuestion,
    WhichCards,
    WhichPlace,
    WhichPlayer,
    WhichRoll,
)
from referee.games.written.legality import refusal_of
from referee.games.written.naming import move_words
from referee.games.written.view import WrittenView
from referee.games.written.viewing import view_of
from referee.language.tree.components import Holder
from referee.language.tree.kinds import CARD

_take, _pick, _card_comes = interned(moves.Take), interned(moves.PickAnswer), interned(moves.SettleCard)
_done, _pass = interned(moves.DoneChoosing), interned(Pass)
_decision, _response = interned(Pending.decision), interned(Response)
_CARD = Pending.chance("card")


@per_deck
def _copies(deck: WrittenDeck) -> dict[str, int]:
    return {card.id: card.count for card in deck.cards if card.count}


@dataclass
class WrittenState(State[WrittenView]):
    deck: WrittenDeck
    machine: Machine = field(init=False)

    def set_up(self) -> None:
        self.machine = self.opening_machine()
        self._run()

    def opening_machine(self) -> Machine:
        """A machine that is about to run the first rule, with every card in the box."""
        game, players, components = compiled(self.deck), len(self.setup.players), components_of(self.deck)
        board = Board(Tabletop(teams=teams_of(components, players)), self.setup.physical)
        board.lay_out(zone_specs(components, players), list(Counter(_copies(self.deck)).elements()))
        for counter in components.counters.values():
            for owner in owners(counter.holder, components, players):
                board.tabletop.count(owner, counter.name, counter.start)
        machine = Machine(board, players, _copies(self.deck))
        machine.call(game.main)
        return machine

    def copy(self) -> Self:
        twin = super().copy()
        twin.machine = self.machine.copy()
        return twin

    def for_trying(self, seat: int | None) -> Self:
        """A copy in which each card that a seat does not know is a blank, at which the rules stop."""
        twin, pending = self.copy(), self.pending()
        if self.setup.physical:
            return twin
        machine, seat = twin.machine, pending.seat if seat is None and pending else seat
        machine.board.mask(seat)
        machine.asked = tuple(each if each.seat == seat else _without_answers(each) for each in machine.asked)
        machine.forced = tuple(each for each in machine.forced if _is_known(each, machine.board))
        return twin

    def knowledge(self, seat: int) -> "Knowledge":
        masked = self.for_trying(seat)
        if self.setup.physical:
            return Knowledge(seat, masked)
        if masked.machine.asked and isinstance(asker := masked.asker, AskTogether):
            asker.forget_others(masked.machine.frames[-1], seat)
        return Knowledge(seat, masked, pools_of(self.machine.board, seat))

    def pending(self) -> Pending | None:
        machine = self.machine
        if machine.asked:
            if self.asker.is_secret:
                return Pending.secret_decision("secret choice", [question.seat for question in machine.asked])
            return _decision("choice", machine.asked[0].seat)
        match machine.awaited:
            case None:
                return None
            case WhichCards() if not machine.board.is_real:
                return _CARD
            case WhichRoll(seat, dice):
                return Pending.roll(dice, seat)
            case WhichPlayer():
                return Pending.chance("first")
            case WhichPlace():
                return Pending.chance("lot")._replace(is_always_dealt=True)
        return Pending(PendingKind.REVEAL, "flip", None)

    @property
    def asker(self) -> Asker:
        """The instruction that has asked the players something."""
        frame = self.machine.frames[-1]
        instruction = frame.code.instructions[frame.next - 1]
        assert isinstance(instruction, Asker)
        return instruction

    def question_for(self, seat: int | None) -> PlayerQuestion | None:
        for question in self.machine.asked:
            if question.seat == seat:
                return question
        return None

    def candidates(self) -> Iterable[Move]:
        return self.legal_moves()

    def legal_moves(self) -> Sequence[Move]:
        asked = self.machine.asked
        if len(asked) == 1:
            return answers_to(asked[0])
        return (
            [move for question in asked for move in answers_to(question)]
            if asked
            else table_answers.possible(self.machine)
        )

    def refusal(self, move: Move) -> Refusal | None:
        question = self.question_for(getattr(move, "seat", None)) if not isinstance(move, First) else None
        if question and move in answers_to(question):
            return None
        return refusal_of(move, question, self.machine, self.asker if question else None, self)

    def weight(self, move: Move) -> int:
        return (
            table_answers.pool(self.machine).count(move.card)
            if isinstance(move, moves.SettleCard)
            else super().weight(move)
        )

    def sample_outcome(self, random_number: float) -> Move:
        if cards := table_answers.pool(self.machine):
            return _card_comes(cards[int(random_number * len(cards))])
        return super().sample_outcome(random_number)

    def apply_chance(self, random: RandomSource) -> Sequence[Move]:
        machine = self.machine
        question = machine.awaited
        if not isinstance(question, WhichCards):
            return super().apply_chance(random)
        cards = machine.board.settle_by_chance(question.cards, random)
        machine.awaited = None
        self._run()
        return list(map(_card_comes, cards))

    def apply_unchecked(self, move: Move) -> None:
        machine = self.machine
        machine.events = self.events
        if machine.asked:
            self._answer(move)
        else:
            table_answers.take(machine, move)
        machine.run()

    def view(self, seat: int | None) -> WrittenView:
        question = self.question_for(seat)
        return view_of(
            self,
            self.machine,
            self.asker if self.machine.asked else None,
            seat,
            answers_to(question) if question else (),
        )

    def ranks(self) -> Ranks:
        assert self.machine.ranks is not None
        return self.machine.ranks

    def counters(self, seat: int) -> list[SeatCounter]:
        if self.machine.ranks is not None or self.machine.is_ending:
            return []
        return [
            SeatCounter(
                name,
                each.value(self.machine),
                -LARGEST if each.name.least is None else each.name.least,
                LARGEST if each.name.most is None else each.name.most,
                is_shared=each.name.holder is Holder.TABLE,
            )
            for name, each in self._counters_of(seat).items()
        ]

    def set_counter(self, seat: int, name: str, value: int) -> None:
        """What may be chosen can depend on it, so the question is asked afresh, after a look for an ending."""
        machine, counter = self.machine, self._counters_of(seat)[name]
        counter.add(machine, value - counter.value(machine))
        is_begun = any(isinstance(each, ChoiceQuestion) and each.picked for each in machine.asked)
        if machine.asked and not is_begun and not self.asker.is_secret:
            machine.withdraw_questions()
            machine.call(compiled(self.deck).check)
            self._run()

    def lasting_changes(self) -> int:
        return len(self.machine.changes) + len(self.machine.started)

    def _counters_of(self, seat: int) -> dict[str, MatchCounter]:
        """A player's counters, and their team's and the table's where those have other names."""
        has_teams = bool(self.machine.board.tabletop.teams)
        holders = {
            Holder.PLAYER: seat,
            Holder.TEAM: team_of(self.machine, seat) if has_teams else None,
            Holder.TABLE: None,
        }
        found: dict[str, MatchCounter] = {}
        for holder, index in holders.items():
            for (owner, name), counter in components_of(self.deck).counters.items():
                if owner is holder:
                    found.setdefault(name, MatchCounter(counter, index))
        return found

    def _answer(self, move: Move) -> None:
        machine = self.machine
        question = machine.asked[0] if len(machine.asked) == 1 else self.question_for(getattr(move, "seat", None))
        assert question is not None
        machine.forced = ()
        machine.answers += 1
        if isinstance(move, moves.DoByHand):
            carry_out(self.deck, machine, move)
        else:
            self.asker.take(machine, machine.frames[-1], question, self._response_to(question, move))

    def _response_to(self, question: PlayerQuestion, move: Move) -> Response:
        if isinstance(move, moves.Take):
            return _response(move.option)
        if not (isinstance(move, moves.PickAnswer) and isinstance(question, ChoiceQuestion)):
            return _response(None)
        if question.is_of_unseen:
            return Response(move.answer, move_words(question, move.answer, self))
        return _response(move.answer)

    def _run(self) -> None:
        self.machine.events = self.events
        self.machine.run()


class Knowledge(NamedTuple):
    """What a seat knows of a game, with all that it could recall and deduce. At a real table it is what all know."""

    seat: int
    masked: WrittenState  # Each card that it does not know is a blank, and the others have chosen nothing in secret.
    pools: tuple[Pool, ...] = ()

    def guess(self, random: RandomSource) -> WrittenState:
        """A whole state that might be the true one of a dealt game."""
        world = self.masked.copy()
        machine = world.machine
        deal_out(machine.board, self.pools, random)
        if machine.asked and world.asker.is_secret:
            machine.withdraw_questions()
            machine.run()
        return world


def _without_answers(question: PlayerQuestion) -> PlayerQuestion:
    """A question as those know it who are not asked. They may suppose that a reaction is let go by."""
    if isinstance(question, ChoiceQuestion):
        return question._replace(answers=(), picked=(), groups=None, least=int(not question.is_reaction), most=1)
    return question._replace(options=(), may_decline=False) if isinstance(question, OptionsQuestion) else question


def _is_known(forced: PlayerQuestion, board: Board) -> bool:
    """Whether a masked board has all the cards of an answer that was given without asking."""
    if not isinstance(forced, ChoiceQuestion) or forced.kind != CARD:
        return True
    return all(answer.card in board.ids and answer.card in board.zone_of for answer in forced.picked)


def answers_to(question: PlayerQuestion) -> list[Move]:
    """The moves that answer a question."""
    seat = question.seat
    if isinstance(question, ByHandQuestion):
        return [_done(seat)]
    if isinstance(question, OptionsQuestion):
        found: list[Move] = [_take(seat, option.name) for option in question.options]
        may_stop, is_pass = question.may_decline, not question.is_repeated
    else:
        found = [_pick(seat, name) for name in sorted(question.open_answers())]
        may_stop, is_pass = question.is_enough, question.is_reaction
    if may_stop:
        found.append(_pass(seat) if is_pass else _done(seat))
    return found
