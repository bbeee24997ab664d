"""Choosing a group from an unseen real hand. The player names its cards, which must be able to make such a group."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from functools import partial
from itertools import islice

from referee.games.written.compiling.choices import Chooser
from referee.games.written.compiling.real_choices import miscount, nameable_blanks
from referee.games.written.engine.board import Card, Cards
from referee.games.written.engine.machine import Machine, Slots
from referee.games.written.engine.objections import Ground, Objection
from referee.games.written.engine.questions import ChoiceQuestion, PossibleAnswer
from referee.games.written.engine.unseen import blank_for, name_blank, supposing, trusted
from referee.language.tree.kinds import CARD

_MOST_TRIED = 1500  # Groups. Where more are possible, any card is taken until fewer are.

Named = tuple[Card | str, ...]  # Known cards, and the ids that blanks would have.


def has_unseen_groups(machine: Machine, slots: Slots, chooser: Chooser) -> bool:
    if not machine.board.is_real or chooser.grouping is None:
        return False
    return bool(nameable_blanks(machine.board, chooser.grouping.cards(machine, slots)))


class RealGroup:
    """A choice of a group as it stands now, with the cards that have been named for it."""

    def __init__(self, chooser: Chooser, machine: Machine, slots: Slots, seat: int, picked: Sequence[Card] = ()):
        assert chooser.grouping is not None
        self._chooser, self._grouping = chooser, chooser.grouping
        self._machine, self._slots, self._seat, self._picked = machine, slots, seat, tuple(picked)
        cards = [card for card in self._grouping.cards(machine, slots) if card not in picked]
        self._blanks = nameable_blanks(machine.board, cards)
        self._known = [card for card in cards if card in machine.board.ids]

    def question(self, picked: tuple[PossibleAnswer, ...] = ()) -> ChoiceQuestion | None:
        """What is asked next. None if no group can be made."""
        board, chooser = self._machine.board, self._chooser
        spare = self._spare()
        rests = self._rests(spare)
        usable = {*self._known, *spare} if rests is None else {each for rest in rests for each in rest}
        known = chooser.card_answers(board, self._seat, [card for card in self._known if card in usable])
        ids = (each for each in dict.fromkeys(spare) if each in usable and all(each != own.name for own in known))
        answers = (*known, *(PossibleAnswer(each, blank_for(board, self._blanks, each)) for each in ids))
        if not answers and not picked:
            return None
        is_whole = bool(picked) and (self._objection(()) is None if rests is None else () in rests)
        most = len(picked) + (
            len(self._known) + len(self._blanks) if rests is None else max(map(len, rests), default=0)
        )
        least = len(picked) + (not is_whole)
        return ChoiceQuestion(
            self._seat,
            chooser.source,
            CARD,
            answers,
            least,
            most,
            None,
            picked,
            chooser.step.action,
            unseen_after=len(picked),
        )

    def with_pick(self, question: ChoiceQuestion, name: str, words: str) -> ChoiceQuestion:
        """Settle the card that a player names, and ask for the next."""
        card = next((each.card for each in question.answers if each.name == name), None)
        if card is None or card in self._blanks:
            card = name_blank(self._machine.board, self._blanks, name)
        after = RealGroup(self._chooser, self._machine, self._slots, self._seat, (*self._picked, card))
        following = after.question((*question.picked, PossibleAnswer(name, card)))
        assert following is not None
        return following

    def objection(self, card_id: str) -> Objection | None:
        """Why a card is refused. A miscount comes last, as `force` can waive that."""
        board, source = self._machine.board, self._chooser.source
        known = next((card for card in self._known if board.ids[card] == card_id), None)
        if known is None and not (self._blanks and card_id in self._machine.copies):
            return None
        doubt = None if known else miscount(self._machine, self._blanks, card_id, source)
        if doubt:
            rests = self._rests([*self._spare(), card_id])
            if rests is None or any(card_id in rest for rest in rests):
                return doubt
        return self._objection((known or card_id,)) or Objection(Ground.DOES_NOT_FIT, source)

    def _spare(self) -> list[str]:
        """The ids that the blanks may have, once for each copy that they could hold."""
        board, seen = self._machine.board, self._machine.board.seen()
        return [
            card_id
            for card_id, copies in self._machine.copies.items()
            if blank_for(board, self._blanks, card_id)
            for _copy in range(min(copies - seen[card_id], len(self._blanks)))
        ]

    def _rests(self, spare: Sequence[str]) -> list[Named] | None:
        """Each way to make the picked cards into a group. None if there are too many to try."""
        candidates = list(islice(self._candidates(spare), _MOST_TRIED + 1))
        if len(candidates) > _MOST_TRIED:
            return None
        rests = [rest for rest in dict.fromkeys(candidates) if self._objection(rest) is None]
        for fits, _objection, is_ban in self._chooser.duties(self._machine, self._seat):
            narrowed = [rest for rest in rests if self._passes(rest, fits)]
            is_sure = any(all(isinstance(each, int) for each in rest) for rest in narrowed)
            rests = narrowed if is_ban or (is_sure and not self._picked) else rests
        return rests

    def _candidates(self, spare: Sequence[str]) -> Iterator[Named]:
        """What could go with the picked cards, going by the shape of a group alone."""
        board = self._machine.board
        stand_ins = {-number: card_id for number, card_id in enumerate(spare, 1)}
        with ExitStack() as supposed:
            for card, card_id in stand_ins.items():
                supposed.enter_context(supposing(board, card, card_id))
            others = (*self._known, *stand_ins)
            most = len(self._known) + len(self._blanks)
            found = list(
                islice(
                    self._grouping.completions(self._machine, self._slots, self._picked, others, most), _MOST_TRIED + 1
                )
            )
        for rest in found:
            if len(found) > _MOST_TRIED or sum(card < 0 for card in rest) <= len(self._blanks):
                yield tuple(stand_ins.get(card, card) for card in rest)

    def _objection(self, rest: Named) -> Objection | None:
        """Why the picked cards and some more are not a group that may be chosen."""
        tests = [(self._grouping.passes, Objection(Ground.DOES_NOT_FIT, self._chooser.source)), *self._chooser.filters]
        for passes, objection in tests:
            if not self._passes(rest, partial(passes, self._machine, self._slots)):
                return objection
        return None

    def _passes(self, rest: Named, test: Callable[[Cards], bool]) -> bool:
        ids = [each for each in rest if isinstance(each, str)]
        group = (*self._picked, *(each for each in rest if isinstance(each, int)), *self._blanks[: len(ids)])
        with ExitStack() as supposed:
            for blank, card_id in zip(self._blanks, ids, strict=False):
                supposed.enter_context(supposing(self._machine.board, blank, card_id))
            return trusted(self._machine, partial(test, group))
