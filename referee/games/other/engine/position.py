"""Where an open table stands, and the acts that need no chance: scores, rounds, players and new zones."""

from abc import ABC
from dataclasses import dataclass, field, replace
from typing import Self

from referee.core.decks import LARGEST
from referee.core.engine import (
    Ranks,
    SeatCounter,
    SecretLine,
    State,
    field_values,
)
from referee.core.text import fold
from referee.core.zones import Owner, SeenBy, Tabletop, ZoneKind, ZoneSpec, seat_owner
from referee.games.other.engine import events, moves
from referee.games.other.engine.facts import CounterSpec, OpenFacts, OpenView
from referee.games.other.engine.handling import CardHandler
from referee.games.other.engine.layout import hand_of, row_of, starting_piles, table_zones
from referee.games.other.engine.naming import counter_label
from referee.games.other.engine.results import result_of


@dataclass
class OpenPosition(OpenFacts, State[OpenView], ABC):
    """The part of the state that keeps the tabletop, the scores and the players."""

    tabletop: Tabletop = field(default_factory=Tabletop)

    def set_up(self) -> None:
        rules, seats = self.deck.rules, self.setup.seats
        self.timer = rules.timer
        self.counter_specs = tuple(CounterSpec(moves.EACH_PLAYER, name) for name in rules.counters)
        self.tabletop.teams = tuple(tuple(seats[team :: rules.teams]) for team in range(rules.teams))
        if starting_piles(self.deck) and not self.setup.physical:
            self._lay_out()

    def _lay_out(self) -> None:
        """Add the zones, and shuffle the cards into them."""
        seats = self.setup.seats
        for spec in (*table_zones(self.deck), *map(hand_of, seats), *map(row_of, seats)):
            self.tabletop.add_zone(spec)
        for key, cards in starting_piles(self.deck).items():
            self.tabletop.shuffle(key, cards)

    def _zones_of(self, seat: int) -> list[ZoneSpec]:
        """Those that a player has from the start."""
        return [hand_of(seat), row_of(seat)]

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

    def _see_to_table(self, act: moves.TableAct) -> None:
        """Do an act that moves no card."""
        match act:
            case moves.AddToCounter():
                before = self.view(None).total(act.owner, act.counter)
                self._count(-1, act.owner, act.counter, act.change)
                self.log(events.CounterChanged, "", act, before, before + act.change, len(self.rounds))
            case moves.ScoreRound():
                self._score(act)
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

    def _score(self, act: moves.ScoreRound) -> None:
        before = self.scored.get((act.owner, act.counter))
        self._count(-1, act.owner, act.counter, act.value - (before or 0))
        self.scored = {**self.scored, (act.owner, act.counter): act.value}
        self.log(events.CounterChanged, "", act, before, act.value, len(self.rounds))

    def _enter(self, act: moves.EnterScore) -> None:
        before = self.view(None).entry(act.round - 1, act.owner, act.counter)
        self._count(act.round - 1, act.owner, act.counter, act.value - (before or 0))
        if act.round == len(self.rounds):
            self.scored = {**self.scored, (act.owner, act.counter): act.value}
        self.log(events.CounterChanged, "", act, before, act.value, act.round)

    def _end_round(self, act: moves.EndRound) -> None:
        self.turn = self.dealer = self.next_after(self.dealer)
        self.log(events.RoundEnded, "", act, len(self.rounds), self.dealer)
        self.rounds += ({},)
        self.scored = {}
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
        for spec in self._zones_of(seat) if self.tabletop.zones else ():
            self.tabletop.add_zone(spec)
        for number, act in enumerate(self.added_zones, 1):
            if act.owner == moves.EACH_PLAYER:
                self.tabletop.add_zone(_added_spec(act, number, seat_owner(seat)))

    def _unseat(self, seat: int) -> None:
        if self.tabletop.zones:
            self._handler.put_hand_back(seat)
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
