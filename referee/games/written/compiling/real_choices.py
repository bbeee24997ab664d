"""Choosing among unseen cards at a real table. The player names one, and is refused only if that is certainly wrong."""

from collections.abc import Callable, Sequence
from functools import partial

from referee.core.zones import ZoneKind
from referee.games.written.compiling.choices import Chooser
from referee.games.written.engine.board import Board, Card, Cards, Claim
from referee.games.written.engine.machine import Machine, Slots
from referee.games.written.engine.objections import Ground, Objection
from referee.games.written.engine.pledges import take_on_trust
from referee.games.written.engine.questions import ChoiceQuestion, PossibleAnswer
from referee.games.written.engine.unseen import blank_for, name_blank, rule_out, supposing, trusted, unseen_ids
from referee.language.tree.components import Source


def nameable_blanks(board: Board, cards: Sequence[Card]) -> Cards:
    """The blanks that a player can look at and name. One in a row is pointed at instead."""
    return tuple(
        card for card in cards if card in board.blanks and board.spec(board.zone_of[card]).kind is not ZoneKind.ROW
    )


def miscount(machine: Machine, blanks: Sequence[Card], card_id: str, source: Source) -> Objection | None:
    """Why none of some blanks can have an id, going by all that has been seen and claimed."""
    board = machine.board
    if card_id not in unseen_ids(machine):
        return Objection(Ground.ALL_SEEN, source)
    if blank_for(board, blanks, card_id) is not None:
        return None
    claims = (claim for card in blanks for claim in board.blanks[card].claims if card_id in claim.ids)
    claim = next((claim for claim in claims if any(card_id in board.blanks[card].could_be for card in blanks)), None)
    return Objection(Ground.DISPROVES if claim else Ground.NEVER_THERE, source, claim)


class RealChoice:
    """A choice as it stands now, among some known cards and some blanks. Each blank may be any id."""

    def __init__(
        self, chooser: Chooser, machine: Machine, slots: Slots, seat: int, picked: Sequence[object] = ()
    ) -> None:
        self._chooser, self._machine, self._slots, self._seat = chooser, machine, slots, seat
        board = machine.board
        things = [card for card in chooser.things(machine, slots) if card not in picked]
        self.blanks = nameable_blanks(board, things)
        self._known = [card for card in things if card not in self.blanks]
        self._ids = list(machine.copies) if self.blanks else []
        tests: list[tuple[Callable[[Card], bool], Objection, bool]] = [
            (partial(passes, machine, slots), objection, True) for passes, objection in chooser.filters
        ]
        # For each test: the known cards and the ids that pass it.
        self._passing: list[tuple[set[Card | str], Objection, bool]] = []
        for fits, objection, is_strict in (*tests, *chooser.duties(machine, seat)):
            passing: set[Card | str] = {card for card in self._known if trusted(machine, partial(fits, card))}
            for card_id in self._ids:
                with supposing(board, self.blanks[0], card_id):
                    if trusted(machine, partial(fits, self.blanks[0])):
                        passing.add(card_id)
            self._passing.append((passing, objection, is_strict))

    def answers(self) -> tuple[PossibleAnswer, ...]:
        board = self._machine.board
        known = self._chooser.card_answers(board, self._seat, [card for card in self._known if not self._walk(card)[0]])
        taken, unseen = {answer.name for answer in known}, unseen_ids(self._machine)
        blanks = {card_id: blank_for(board, self.blanks, card_id) for card_id in self._ids if card_id in unseen - taken}
        return (
            *known,
            *(
                PossibleAnswer(card_id, blank)
                for card_id, blank in blanks.items()
                if blank and not self._walk(card_id)[0]
            ),
        )

    def objection(self, card_id: str) -> Objection | None:
        """Why a card is refused. A miscount comes last, as `force` can waive that."""
        board, source = self._machine.board, self._chooser.source
        if known := [card for card in self._known if board.ids.get(card) == card_id]:
            return self._walk(known[0])[0]
        if card_id not in self._ids:
            return Objection(Ground.NOT_THERE, source)
        return self._walk(card_id)[0] or miscount(self._machine, self.blanks, card_id, source)

    def with_pick(self, question: ChoiceQuestion, name: str, words: str) -> ChoiceQuestion:
        """Settle the card that a player names, note what that says they do not hold, and ask for the next."""
        board = self._machine.board
        card = next((each.card for each in question.answers if each.name == name), None)
        is_known = card in self._known
        _objection, claims = self._walk(card if card and is_known else name)
        if not is_known:
            card = name_blank(board, self.blanks, name)
        for ids, objection in claims if question.most == 1 else ():
            rule_out(board, self.blanks, Claim(self._seat, words, objection.source.rule, ids))
        for passes, objection in self._chooser.filters:
            take_on_trust(
                self._machine, self._slots, partial(_of_card, passes, card), objection.source, self._seat, words
            )
        picked = (*question.picked, PossibleAnswer(name, card))
        question = question._replace(picked=picked, answers=(), unseen_after=len(picked))
        if len(question.picked) == question.most:
            return question
        after = RealChoice(self._chooser, self._machine, self._slots, self._seat, question.picked_values)
        return question._replace(answers=after.answers())

    def _walk(self, thing: Card | str) -> tuple[Objection | None, list[tuple[frozenset[str], Objection]]]:
        """The first test that certainly forbids a card, and the ids that it claims are not held by failing a duty."""
        left: set[Card | str] = {*self._known, *self._ids}
        claims = []
        for passing, objection, is_strict in self._passing:
            if thing in passing:
                left &= passing
            elif is_strict or any(card in passing and card in left for card in self._known):
                return objection, []
            else:
                claims.append((frozenset(each for each in left & passing if isinstance(each, str)), objection))
                left -= passing
        return None, claims


def _of_card(
    passes: Callable[[Machine, Slots, Card | None], bool], card: Card | None, machine: Machine, slots: Slots
) -> bool:
    return passes(machine, slots, card)
