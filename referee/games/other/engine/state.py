"""The open table as a state machine: an act waits for chance to settle its cards or dice, and is then done."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from referee.core.chance import Dice
from referee.core.engine import (
    Move,
    Pending,
    PendingKind,
    Refusal,
    Roll,
    roll_refusal,
)
from referee.core.text import N_
from referee.games.other.engine import events, moves
from referee.games.other.engine.candidates import usual_acts
from referee.games.other.engine.facts import Throw
from referee.games.other.engine.legality import refusal_of
from referee.games.other.engine.position import OpenPosition


class WaitingAct(NamedTuple):
    """An act that is done once chance has settled its cards, or its dice."""

    act: moves.CardAct | moves.DealCards | moves.ThrowDice
    places: tuple[int, ...] = ()  # Of its cards.
    blanks: tuple[int, ...] = ()  # Those among them that are yet to be settled.
    picked: tuple[str, ...] = ()  # The cards taken at random from a hand, so far.
    faces: tuple[int, ...] = ()  # The dice, so far.
    is_searching: bool = False  # Its cards were found by its player's search.


@dataclass
class OpenState(OpenPosition):
    """Anyone may act at any time, so the turn only says whose it is. With no cards to hold, it is a score pad."""

    waiting: WaitingAct | None = None

    def pending(self) -> Pending | None:
        if self.waiting is None:
            return None if self.result else Pending(PendingKind.DECISION, "act", self.turn, anyone=True)
        if isinstance(act := self.waiting.act, moves.ThrowDice):
            return Pending.roll(Dice(1, act.sides))._replace(is_always_dealt=True)
        return Pending.chance("card")

    def may_answer(self, seat: int) -> bool:
        return not self.result and seat in self.present

    def candidates(self) -> Iterable[Move]:
        """Chance's outcomes, or else the usual acts of the player on turn. Those who type can do many more."""
        if self.waiting is None:
            return usual_acts(self.view(self.turn))
        if isinstance(act := self.waiting.act, moves.ThrowDice):
            return map(Roll, range(1, act.sides + 1))
        return map(moves.CardComes, dict.fromkeys(self._possible_cards()))

    def weight(self, move: Move) -> int:
        return self._possible_cards().count(move.card) if isinstance(move, moves.CardComes) else 1

    def sample_outcome(self, random_number: float) -> Move:
        if cards := self._possible_cards():
            return moves.CardComes(cards[int(random_number * len(cards))])
        return super().sample_outcome(random_number)

    def refusal(self, move: Move) -> Refusal | None:
        if self.waiting is None and isinstance(move, moves.TableAct):
            if move.seat is not None and move.seat not in self.setup.seats:
                return Refusal("", N_("Nobody sits there."))
            return refusal_of(move, self.view(move.seat))
        if isinstance(move, moves.CardComes) and move.card in self._possible_cards():
            return None
        if isinstance(move, Roll) and (pending := self.pending()) and pending.dice:
            return roll_refusal(pending.dice, move.total)
        return Refusal("", N_("Not possible now."))

    def apply_unchecked(self, move: Move) -> None:
        match move:
            case moves.CardComes() | Roll():
                self._take_outcome(move)
            case moves.ThrowDice():
                self.waiting = WaitingAct(move)
            case moves.CardAct() | moves.DealCards():
                searcher = self.tabletop.zones[move.zone].searched_by
                is_searching = (
                    isinstance(move, moves.CardAct)
                    and bool(move.cards)
                    and searcher is not None
                    and searcher == move.seat
                )
                places = self._handler.places_for(move)
                cards = self.tabletop.zones[move.zone].cards
                blanks = tuple(place for place in places if cards[place].card is None)
                self._wait_or_finish(WaitingAct(move, tuple(places), blanks, is_searching=is_searching))
            case moves.Shuffle():
                self._handler.shuffle(move)
            case moves.Gather():
                self._handler.gather(move)
            case moves.Search() | moves.EndSearch():
                self._handler.search(move)
            case moves.TableAct():
                self._see_to_table(move)
                self._note_result()

    def _possible_cards(self) -> tuple[str, ...]:
        """Each card that chance can give now, once for each copy."""
        if self.waiting is None or isinstance(act := self.waiting.act, moves.ThrowDice):
            return ()
        zone = self.tabletop.zones[act.zone]
        if self.waiting.blanks:
            return zone.shuffled
        held = Counter(each.card or "" for each in zone.cards) - Counter(self.waiting.picked)
        return tuple(sorted(held.elements()))

    def _take_outcome(self, outcome: moves.CardComes | Roll) -> None:
        waiting = self.waiting
        assert waiting is not None
        if isinstance(outcome, Roll):
            waiting = waiting._replace(faces=(*waiting.faces, outcome.total))
        elif waiting.blanks and not isinstance(waiting.act, moves.ThrowDice):
            self.tabletop.settle(waiting.act.zone, waiting.blanks[0], outcome.card)
            waiting = waiting._replace(blanks=waiting.blanks[1:])
        else:
            waiting = waiting._replace(picked=(*waiting.picked, outcome.card))
        self._wait_or_finish(waiting)

    def _wait_or_finish(self, waiting: WaitingAct) -> None:
        """Wait for chance if an act needs more of it, and else do the act."""
        act = waiting.act
        settled = len(waiting.places) - len(waiting.blanks) + len(waiting.picked) + len(waiting.faces)
        self.waiting = waiting if waiting.blanks or settled < (act.count or 0) else None
        if self.waiting:
            return
        if isinstance(act, moves.ThrowDice):
            self.last_throw = Throw(self.last_throw.number + 1 if self.last_throw else 1, act, waiting.faces)
            self.log(events.DiceFell, "", act, waiting.faces)
        elif isinstance(act, moves.DealCards):
            self._handler.deal(act)
        else:
            places = waiting.places or self.tabletop.places_in_hand(act.zone, waiting.picked)
            self._handler.handle(act, places, waiting.is_searching)
