"""The state of an open table."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from referee.core.chance import Dice
from referee.core.decks import LARGEST
from referee.core.engine import (
    Move,
    Pending,
    PendingKind,
    Ranks,
    Refusal,
    Roll,
    SeatCounter,
    SecretLine,
    State,
    field_values,
    roll_refusal,
)
from referee.core.text import N_, fold
from referee.core.zones import Owner, SeenBy, Tabletop, ZoneKind, ZoneSpec, seat_owner
from referee.games.other.engine import events, moves
from referee.games.other.engine.candidates import usual_acts
from referee.games.other.engine.facts import CounterSpec, OpenFacts, OpenView, Throw
from referee.games.other.engine.handling import CardHandler
from referee.games.other.engine.layout import hand_of, row_of, starting_piles, table_zones
from referee.games.other.engine.legality import refusal_of
from referee.games.other.engine.naming import counter_label
from referee.games.other.engine.results import result_of


class WaitingAct(NamedTuple):
    """An act that is done once chance has settled its cards, or its dice."""

    act: moves.CardAct | moves.DealCards | moves.ThrowDice
    places: tuple[int, ...] = ()  # Of its cards.
    blanks: tuple[int, ...] = ()  # Those among them that are yet to be settled.
    picked: tuple[str, ...] = ()  # The cards taken at random from a hand, so far.
    faces: tuple[int, ...] = ()  # The dice, so far.


@dataclass
class OpenState(OpenFacts, State[OpenView]):
    """Anyone may act at any time, so the turn only says whose it is. With no cards to hold, it is a score pad."""

    tabletop: Tabletop = field(default_factory=Tabletop)
    waiting: WaitingAct | None = None

    def set_up(self) -> None:
        rules, seats = self.deck.rules, self.setup.seats
        self.timer = rules.timer
        self.counter_specs = tuple(CounterSpec(moves.EACH_PLAYER, name) for name in rules.counters)
        self.tabletop.teams = tuple(tuple(seats[team :: rules.teams]) for team in range(rules.teams))
        if starting_piles(self.deck) and not self.setup.physical:
            for spec in (*table_zones(self.deck), *map(hand_of, seats), *map(row_of, seats)):
                self.tabletop.add_zone(spec)
            for key, cards in starting_piles(self.deck).items():
                self.tabletop.shuffle(key, cards)

    def restart(self) -> None:
        """Start again with the same people, teams, counters, timer and added zones."""
        before = self.copy()
        super().restart()
        self.gone, self.counter_specs, self.timer = before.gone, before.counter_specs, before.timer
        self.tabletop.teams = before.tabletop.teams
        self.turn = self.dealer = self.present[0]
        for act in before.added_zones:
            self._add_zone(act)

    def copy(self) -> Self:
        twin = super().copy()
        twin.tabletop = self.tabletop.copy()
        return twin

    def view(self, seat: int | None) -> OpenView:
        return OpenView(*field_values(OpenFacts, self), viewer=seat, tabletop=self.tabletop.view(seat))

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
                places = self._handler.places_for(move)
                cards = self.tabletop.zones[move.zone].cards
                blanks = tuple(place for place in places if cards[place].card is None)
                self._wait_or_finish(WaitingAct(move, tuple(places), blanks))
            case moves.Shuffle():
                self._handler.shuffle(move)
            case moves.Gather():
                self._handler.gather(move)
            case moves.Search() | moves.EndSearch():
                self._handler.search(move)
            case moves.TableAct():
                self._see_to_table(move)
                self._note_result()

    def ranks(self) -> Ranks:
        assert self.result is not None
        return self.result

    def counters(self, seat: int) -> list[SeatCounter]:
        values = {name: self.tabletop.counters.get((seat_owner(seat), name), 0) for name in self._player_counters}
        return [SeatCounter(name, value, -LARGEST, LARGEST, counter_label(name)) for name, value in values.items()]

    def set_counter(self, seat: int, name: str, value: int) -> None:
        owner = seat_owner(seat)
        self._count(-1, owner, name, value - self.tabletop.counters.get((owner, name), 0))
        self._note_result()

    @property
    def _player_counters(self) -> list[str]:
        return self.counters_of(moves.EACH_PLAYER)

    @property
    def _handler(self) -> CardHandler:
        return CardHandler(self.deck, self.tabletop, self.log)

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
            self._handler.handle(act, waiting.places or self.tabletop.places_in_hand(act.zone, waiting.picked))

    def _see_to_table(self, act: moves.TableAct) -> None:
        """Do an act that moves no card."""
        match act:
            case moves.AddToCounter():
                before = self.view(None).total(act.owner, act.counter)
                self._count(-1, act.owner, act.counter, act.change)
                self.log(events.CounterChanged, "", act, before, before + act.change)
            case moves.EnterScore():
                self._enter(act)
            case moves.EndRound():
                self._end_round(act)
            case moves.FormTeam():
                self._form_team(act)
            case _:
                self.log(events.Acted, "", act)
                self._change_as_announced(act)

    def _change_as_announced(self, act: moves.TableAct) -> None:
        match act:
            case moves.AddZone():
                self._add_zone(act)
            case moves.AddCounter():
                self.counter_specs += (CounterSpec(act.holder, act.name),)
            case moves.PassTurn():
                self.turn = act.to
                self.turns += 1
            case moves.SetDealer():
                self.dealer = act.player
            case moves.SetTimer():
                self.timer = act.seconds
            case moves.SitDown():
                self._seat(act.name)
            case moves.Leave():
                self._unseat(act.player)
            case moves.WriteNote():  # It may tell of a hand, so it is kept until the end.
                self.log(events.NoteKept, "", len(self.rounds), act.seat, act.text)
                self.log(SecretLine, "")
            case moves.NameWinners():
                self.named_winners = act.winners
            case moves.EndByScore():
                self.ends_by_score = True

    def _count(self, index: int, owner: Owner, counter: str, change: int) -> None:
        """Add to a counter, and to its entry in a round."""
        rounds = list(self.rounds)
        rounds[index] = {**rounds[index], (owner, counter): rounds[index].get((owner, counter), 0) + change}
        self.rounds = tuple(rounds)
        self.tabletop.count(owner, counter, change)

    def _enter(self, act: moves.EnterScore) -> None:
        before = self.view(None).entry(act.round - 1, act.owner, act.counter)
        self._count(act.round - 1, act.owner, act.counter, act.value - (before or 0))
        if act.round == len(self.rounds):
            self.entered |= {act.owner}
        self.log(events.CounterChanged, "", act, before, act.value)

    def _end_round(self, act: moves.EndRound) -> None:
        self.turn = self.dealer = self.next_after(self.dealer)
        self.log(events.RoundEnded, "", act, len(self.rounds), self.dealer)
        self.rounds += ({},)
        self.entered = frozenset()
        view = self.view(None)
        totals = tuple((side, view.total(side, self.main_counter)) for side in view.present_sides)
        self.log(events.TotalsTold, "", totals)

    def _form_team(self, act: moves.FormTeam) -> None:
        teams = list(self.tabletop.teams)
        index = next((index for index, team in enumerate(teams) if set(team) & set(act.players)), len(teams))
        old = teams[index] if index < len(teams) else ()
        team = tuple(sorted({*old, *act.players}))
        self.tabletop.teams = (*teams[:index], team, *teams[index + 1 :])
        self.log(events.TeamFormed, "", act, index, team)

    def _add_zone(self, act: moves.AddZone) -> None:
        self.added_zones += (act,)
        for owner in map(seat_owner, self.setup.seats) if act.owner == moves.EACH_PLAYER else [act.owner]:
            self.tabletop.add_zone(_added_spec(act, len(self.added_zones), owner))

    def _seat(self, name: str) -> None:
        if returning := [seat for seat in self.gone if fold(self.name(seat)) == fold(name)]:
            self.gone -= set(returning)
            return
        seat = len(self.setup.players)
        self.setup = replace(self.setup, players=(*self.setup.players, name))
        if self.tabletop.zones:
            self.tabletop.add_zone(hand_of(seat))
            self.tabletop.add_zone(row_of(seat))
        for number, act in enumerate(self.added_zones, 1):
            if act.owner == moves.EACH_PLAYER:
                self.tabletop.add_zone(_added_spec(act, number, seat_owner(seat)))

    def _unseat(self, seat: int) -> None:
        hand = self.tabletop.zones.get(hand_of(seat).key)
        if hand and hand.cards:
            discard = moves.MoveCards(hand.spec.key, moves.TO_DISCARD, count=len(hand.cards), seat=seat)
            self._handler.handle(discard, range(len(hand.cards)))
        self.gone |= {seat}
        if self.turn == seat:
            self.turn = self.next_after(seat)
        if self.dealer == seat:
            self.dealer = self.next_after(seat)

    def _note_result(self) -> None:
        """Work the result out again, as a correction can end a game, change its winners or reopen it."""
        before = self.result
        self.result = result_of(self.view(None))
        if self.result and self.result != before:
            self.log(events.GameOver, "", self.winners)
        elif before and not self.result:
            self.log(events.GameResumed, "")


def _added_spec(act: moves.AddZone, number: int, owner: Owner) -> ZoneSpec:
    """One owner's zone, for the act that added zones for the `number`th time."""
    seen_by = SeenBy.EVERYONE if act.facing == moves.Facing.UP else SeenBy.NOBODY
    return ZoneSpec(f"added-{number}-{owner}", ZoneKind(act.kind), seen_by, owner, act.name)
