"""The instructions that ask players to choose things. The state hands each answer back to the one that asked."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from referee.core.engine import SecretLine
from referee.core.zones import ZoneKind
from referee.games.written.compiling.card_effects import show
from referee.games.written.compiling.choices import Chooser, answer_name, is_plain_to
from referee.games.written.compiling.real_choices import RealChoice, nameable_blanks
from referee.games.written.engine import events
from referee.games.written.engine.board import Cards
from referee.games.written.engine.machine import Frame, Machine, Slots
from referee.games.written.engine.objections import Ground, Objection
from referee.games.written.engine.questions import Answer, ChoiceQuestion, PlayerQuestion, WhichPlace
from referee.language.tree.kinds import CARD, NUMBER


class Asking:
    """An instruction that asks one player, or with `together` several at once.

    The slot `together` then holds a copy of the routine's slots for each of them, by seat.
    """

    def __init__(self, together: int | None) -> None:
        self.together = together

    def __call__(self, machine: Machine, frame: Frame) -> None:
        if self.together is None:
            question = self.ask(machine, frame, frame.slots)
            machine.asked = (question,) if question else ()
            return
        own = {seat: list(slots) for seat, slots in frame.slots[self.together]}
        questions = [self.ask(machine, frame, slots) for slots in own.values()]
        frame.slots[self.together] = tuple((seat, tuple(slots)) for seat, slots in own.items())
        machine.asked = tuple(filter(None, questions))

    def ask(self, machine: Machine, frame: Frame, slots: Slots) -> PlayerQuestion | None:
        """The question for a player. With None, the answer goes without asking and is in its slot."""
        raise NotImplementedError

    def slots_of(self, frame: Frame, seat: int) -> Slots:
        return frame.slots if self.together is None else list(dict(frame.slots[self.together])[seat])

    def close(self, machine: Machine, frame: Frame, seat: int, slot: int, value: object) -> None:
        """Keep a player's answer, and stop asking them."""
        slots = self.slots_of(frame, seat)
        slots[slot] = value
        machine.asked = tuple(question for question in machine.asked if question.seat != seat)
        if self.together is not None:
            frame.slots[self.together] = tuple({**dict(frame.slots[self.together]), seat: tuple(slots)}.items())
            machine.log(events.ChoseInSecret, frame.source.rule, seat)


class AskChoice(Asking):
    """Asks for the answer to a `Choose`. Which one that is may depend on an option that was just taken."""

    def __init__(self, chooser_for: Callable[[Slots], Chooser | None], together: int | None = None) -> None:
        super().__init__(together)
        self._chooser_for = chooser_for

    def ask(self, machine: Machine, frame: Frame, slots: Slots) -> ChoiceQuestion | None:
        chooser = self._chooser_for(slots)
        if chooser is None:
            return None
        variable, seat = chooser.step.variable, chooser.player(machine, slots)
        slots[variable.slot] = variable.kind.blank
        if seat is None and not chooser.step.is_random:
            return None
        things = chooser.things(machine, slots)
        unknown = chooser.unknown_cards(machine, seat, things)
        board = machine.board
        is_blind = (
            any(board.spec(board.zone_of[card]).kind is ZoneKind.HAND for card in unknown) and not chooser.has_tests
        )
        is_anothers = is_blind and any(board.spec(board.zone_of[card]).owner != f"seat-{seat}" for card in unknown)
        if chooser.step.is_random or is_anothers:
            self._pick_at_random(machine, frame, slots, chooser)
            return None
        if board.is_real and not chooser.is_of_groups and nameable_blanks(board, unknown):
            return self._ask_of_unseen(machine, slots, chooser, seat, things)
        work_out = partial(chooser.allowed, machine, slots, seat, things)
        if unknown and (_in_piles(machine, unknown) or not is_plain_to(machine, seat, work_out)):
            show(machine, unknown, seat, seat, chooser.source.rule)  # To choose, they must search.
        question = chooser.question(machine, slots, seat, work_out())
        if question.most == 0 or question.groups == ():
            return None
        forced = _only_answer(question)
        if forced and (
            board.is_real or is_plain_to(machine, None, partial(_is_forced, machine, chooser, work_out, question))
        ):
            slots[variable.slot] = chooser.value(forced)
            machine.forced += (forced,)
            return None
        return question

    def pick(self, machine: Machine, frame: Frame, question: ChoiceQuestion, name: str, words: str = "") -> None:
        """Take one answer. `words` say what the move was, for a real table that may later disprove it."""
        slots = self.slots_of(frame, question.seat)
        chooser = self._chooser(slots)
        if question.is_of_hidden_count:
            things = chooser.things(machine, slots)
            self.close(machine, frame, question.seat, chooser.step.variable.slot, _unseen(machine, things, int(name)))
            return
        if real := self._real(machine, slots, question):
            picked = (*question.picked, real.take(question, name, words))
            question = question._replace(picked=picked)
            rest = (
                RealChoice(chooser, machine, slots, question.seat, question.picked_values).answers()
                if len(picked) < question.most
                else ()
            )
            question = question._replace(answers=rest)
        else:
            question = question._replace(picked=(*question.picked, question.open_answers()[name]))
        if question.kind == CARD and not chooser.is_shown and machine.events is not None:
            is_public = machine.board.knows(None, question.picked[-1].value)  # type: ignore[arg-type]
            if not is_public and "#" not in name:
                machine.log(SecretLine, "")
        if len(question.picked) >= question.most or not question.open_answers():
            self.finish(machine, frame, question)
        else:
            machine.asked = tuple(question if each.seat == question.seat else each for each in machine.asked)

    def finish(self, machine: Machine, frame: Frame, question: ChoiceQuestion) -> None:
        chooser = self._chooser(self.slots_of(frame, question.seat))
        if question.kind != CARD and self.together is None:
            machine.log(events.Chose, chooser.source.rule, question.seat, question.kind, question.picked_values)
        self.close(machine, frame, question.seat, chooser.step.variable.slot, chooser.value(question))

    def objection(self, machine: Machine, frame: Frame, question: ChoiceQuestion, name: str) -> Objection:
        """Why an answer that is not open is refused. It tells nothing that the chooser does not know."""
        slots = self.slots_of(frame, question.seat).copy()
        chooser, seat = self._chooser(slots), question.seat
        not_there = Objection(Ground.NOT_THERE, chooser.source)
        if question.is_of_hidden_count:
            return not_there
        if real := self._real(machine, slots, question):
            return real.objection(name) or not_there
        things = chooser.things(machine, slots)
        if chooser.is_of_groups:
            return self._group_objection(machine, slots, chooser, question, name)
        if chooser.kind == CARD:
            named = [each.value for each in chooser.card_answers(machine.board, seat, things) if each.name == name]
        else:
            named = [thing for thing in things if answer_name(chooser.kind, thing) == name]
        free = [thing for thing in named if thing not in question.picked_values]
        return (free and chooser.objection(machine, slots, seat, free[0])) or not_there

    def _group_objection(
        self, machine: Machine, slots: Slots, chooser: Chooser, question: ChoiceQuestion, name: str
    ) -> Objection:
        """The objection to a group that the card would be in with those picked, or that it is in none."""
        for group in chooser.things(machine, slots):
            rest = [card for card in group if card not in question.picked_values]
            fits = len(rest) + len(question.picked) == len(group) and any(
                machine.board.ids.get(card) == name for card in rest
            )
            if fits and (objection := chooser.objection(machine, slots, question.seat, group)):
                return objection
        return Objection(Ground.DOES_NOT_FIT, chooser.source)

    def _chooser(self, slots: Slots) -> Chooser:
        chooser = self._chooser_for(slots)
        assert chooser is not None
        return chooser

    def _real(self, machine: Machine, slots: Slots, question: ChoiceQuestion) -> RealChoice | None:
        chooser = self._chooser(slots)
        if not machine.board.is_real or question.kind != CARD or chooser.is_of_groups:
            return None
        real = RealChoice(chooser, machine, slots, question.seat, question.picked_values)
        return real if real.blanks else None

    def _ask_of_unseen(
        self, machine: Machine, slots: Slots, chooser: Chooser, seat: int, things: Cards
    ) -> ChoiceQuestion | None:
        """At a real table, cards that stay hidden are not named. At the most, their number is."""
        least, most = (min(size, len(things)) for size in chooser.sizes(machine, slots))
        question = ChoiceQuestion(seat, chooser.source, CARD, (), least, most, action=chooser.step.action)
        if most == 0:
            return None
        if chooser.is_shown:
            answers = RealChoice(chooser, machine, slots, seat).answers()
            # If a test might leave no card, the player may say that they have none.
            can_lack = chooser.has_tests and not chooser.step.action
            return question._replace(answers=answers, least=0 if can_lack else least) if answers else None
        if least < most or (chooser.has_tests and not chooser.step.action):
            counts = tuple(Answer(str(count), count) for count in range(0 if chooser.has_tests else least, most + 1))
            return ChoiceQuestion(
                seat, chooser.source, NUMBER, counts, action=chooser.step.action, is_of_hidden_count=True
            )
        cards = _unseen(machine, things, most)
        slots[chooser.step.variable.slot] = cards if chooser.step.most else cards[0]
        return None

    def _pick_at_random(self, machine: Machine, frame: Frame, slots: Slots, chooser: Chooser) -> None:
        board = machine.board
        things = list(chooser.allowed(machine, slots, chooser.player(machine, slots) or 0))
        count = min(chooser.sizes(machine, slots)[1], len(things))
        if board.is_real and chooser.kind == CARD and count < len(things):
            picked: Sequence[Any] = _unseen(machine, tuple(things), count)
        else:
            if len(machine.replies) < count < len(things):
                machine.wait_for(WhichPlace(len(things) - len(machine.replies)), frame)
                return
            picked = [things.pop(place) for place in machine.replies] if count < len(things) else things
        blank = chooser.step.variable.kind.blank
        slots[chooser.step.variable.slot] = tuple(picked) if chooser.step.most else picked[0] if picked else blank


def _unseen(machine: Machine, cards: Sequence[int], count: int) -> Cards:
    """Some real cards, of which the referee is not told which they are. It then loses track of the rest too."""
    if 0 < count < len(cards):
        machine.board.forget(cards)
    return tuple(cards[:count])


def _in_piles(machine: Machine, cards: Cards) -> bool:
    return any(machine.board.spec(machine.board.zone_of[card]).kind is ZoneKind.PILE for card in cards)


def _only_answer(question: ChoiceQuestion) -> ChoiceQuestion | None:
    """The question with its answer picked, if there is just one."""
    if question.groups is not None:
        ids = {answer.value: answer for answer in question.answers}
        return (
            question._replace(picked=tuple(ids[card] for card in question.groups[0]))
            if len(question.groups) == 1
            else None
        )
    answers = question.answers
    if question.least == question.most and (
        len(answers) == question.most or all(each.name == answers[0].name for each in answers)
    ):
        return question._replace(picked=answers[: question.most])
    return None


def _is_forced(
    machine: Machine, chooser: Chooser, allowed: Callable[[], Sequence[Any]], question: ChoiceQuestion
) -> None:
    """Raise Unsettled unless it is plain that a choice has one answer. If not, to skip it would give a hand away."""
    things = allowed()
    if chooser.kind == CARD and not chooser.is_of_groups and len(things) > question.most:
        machine.board.require(things)
