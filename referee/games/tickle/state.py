"""A game of Tickle Tournament as a state machine: the stages of a day, and the chances to act (T16 to T19)."""

from collections.abc import Iterable, Sequence
from typing import Self

from referee.core.engine import Dial, First, Move, Pass, Pending, Refusal, Setup, State, Wait, kept
from referee.core.piles import DealtPiles
from referee.games.tickle import actions, day, dials, events, legality, playing
from referee.games.tickle.abilities import When
from referee.games.tickle.arena import Arena
from referee.games.tickle.cards import TickleDeck
from referee.games.tickle.combat import Combat, block, fight, put_next
from referee.games.tickle.laughter import Color
from referee.games.tickle.moves import (
    Activate,
    Attack,
    Block,
    Choose,
    Discard,
    Draw,
    End,
    Mulligan,
    Muster,
    Order,
    Play,
    Use,
)
from referee.games.tickle.pieces import Player
from referee.games.tickle.view import Occasion, Stage, Step, TournamentView, view_of


class Tournament(State[TournamentView]):
    __slots__ = (
        *("_step", "active", "arena", "chosen_lists", "combat", "day"),
        *("deck", "occasion", "queue", "seat", "stage", "step"),
    )

    def __init__(self, deck: TickleDeck, setup: Setup) -> None:
        super().__init__(setup)
        self.deck = deck
        self.chosen_lists: tuple[Choose, ...] = ()
        self.restart()

    def restart(self) -> None:
        """A rematch has the same choices (T16)."""
        rules = self.deck.rules
        self.arena = Arena(self.deck, [Player(rules.life, rules.breath) for _ in self.setup.players], self.log)
        # What the rules wait for. `step` differs while a dealt card has yet to be turned up.
        self._step = Step.FIRST if self.chosen_lists else Step.CHOOSE
        self.day = self.active = 0
        self.stage, self.occasion, self.combat = Stage.MORNING, Occasion.CARD, Combat()
        # Who must yet choose, keep a hand, or pass. Computers choose last, so that a person may choose for them.
        seats = sorted(self.seats_from(0), key=self.setup.computers.__contains__)
        self.queue: tuple[int, ...] = () if self.chosen_lists else tuple(seats)
        for choice in self.chosen_lists:
            self._sit(choice)
        self._settle()

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.setup, twin.events, twin.deck, twin.chosen_lists = self.setup, None, self.deck, self.chosen_lists
        twin._step, twin.day, twin.active, twin.queue = self._step, self.day, self.active, self.queue
        twin.stage, twin.occasion, twin.combat = self.stage, self.occasion, self.combat
        twin.step, twin.seat, twin.arena = self.step, self.seat, self.arena.copy(twin.log)
        return twin

    def resume(self, step: Step, queue: tuple[int, ...]) -> None:
        """Take up a game that has been laid out from a view."""
        self._step, self.queue = step, queue
        self._settle()

    def _settle(self) -> None:
        """Note the step, and the seat that it concerns.

        What is drawn never changes how the rest resolves, so the referee turns it up afterwards.
        """
        self.step, self.seat = self._step, self.queue[0] if self.queue else self.active
        if self._step is not Step.OVER:
            for seat, player in enumerate(self.arena.players):
                if None in player.hand and not self.setup.real[seat]:
                    self.step, self.seat = Step.DRAW, seat
                    return

    @property
    def winner(self) -> int | None:
        left = [seat for seat, player in enumerate(self.arena.players) if not player.out]
        return left[0] if len(left) == 1 else None

    def pending(self) -> Pending | None:
        return _pending(self.step, self.seat, self.setup.physical)

    def refusal(self, move: Move) -> Refusal | None:
        return legality.refusal(self, move)

    def moves(self) -> Sequence[Move]:
        return (not self.setup.real[self.seat] and legality.usual_moves(self)) or super().moves()

    def outcome(self, lot: float) -> Move:
        if self.step is Step.DRAW and isinstance(pile := self.arena.players[self.seat].pile, DealtPiles):
            return Draw(self.seat, pile.top(0, lot))
        return super().outcome(lot)

    def ways(self, move: Move) -> int:
        return self.arena.players[move.seat].deck.left(0, move.card) if isinstance(move, Draw) else 1

    def view(self, seat: int | None) -> TournamentView:
        return view_of(self, seat)

    def dials(self, seat: int) -> list[Dial]:
        return dials.of(self.arena, seat) if self._step not in (Step.CHOOSE, Step.FIRST, Step.OVER) else []

    def turn_dial(self, seat: int, name: str, value: int) -> None:
        dials.turn(self.arena, seat, name, value)
        self.arena.check()
        if not self._is_cut_short():
            self._go_round(self.queue)
        self._settle()

    def _candidates(self) -> Iterable[Move]:
        return legality.candidates(self)

    def make(self, move: Move) -> None:
        arena = self.arena
        match move:
            case Pass(seat):
                self._pass(seat)
            case Draw(seat, card):
                playing.turn_up(arena, seat, card)
            case Play(seat, card, at):
                playing.play(arena, seat, self.deck.cards[card], at)
                self._acted(seat, keeps_chance=False)
            case Use(seat, piece, color):
                playing.use(arena, piece, Color(color))
                self._acted(seat, keeps_chance=True)
            case Activate(seat, piece, at):
                playing.activate(arena, piece, at)
                self._acted(seat, keeps_chance=False)
            case End():
                self._open(Occasion.DAY_ENDS)
            case Discard(seat, card):
                playing.discard(arena, seat, card)
                self._finish_evening()
            case Choose() | First() | Mulligan():
                self._prepare(move)
            case _:
                self._line_up(move)
        self._settle()

    def _prepare(self, move: Choose | First | Mulligan) -> None:
        match move:
            case Choose(seat):
                self.chosen_lists += (move,)
                self._sit(move)
                chosen, giggler = self.deck.lists[move.deck_list], self.deck.gigglers[move.giggler]
                self.log(events.Chose, "T1", seat, chosen, giggler, self.deck.unpayable(chosen, giggler))
                self._go_round(other for other in self.queue if other != seat)
            case First(seat):
                self.active, self._step = seat, Step.MULLIGAN
                self.log(events.Began, "T16", seat)
                self._go_round(sorted(self.seats_from(seat), key=lambda each: each not in self.setup.computers))
            case Mulligan(seat):
                playing.mulligan(self.arena, seat)

    def _sit(self, choice: Choose) -> None:
        deck_list, giggler = self.deck.lists[choice.deck_list], self.deck.gigglers[choice.giggler]
        playing.sit(self.arena, choice.seat, deck_list, giggler, self.setup.real[choice.seat])

    def _line_up(self, move: Move) -> None:
        arena, combat = self.arena, self.combat
        match move:
            case Muster(piece=piece):
                self._step, self.combat = Step.MUSTER, combat._replace(attackers=(*combat.attackers, piece))
            case Attack(at=defender):
                self.combat = combat._replace(defender=defender)
                self._open(Occasion.MORNING_ENDS)
            case Block(blocker=blocker, attacker=attacker):
                self.combat = block(arena, combat, blocker, attacker)
            case Order(seat, blocker):
                self.combat = put_next(arena, combat, blocker)
                self._go_round(self.seats_from(seat))

    def _open(self, occasion: Occasion, first: int | None = None) -> None:
        """Start a chance, or start its round of passes again. Only in combat has the day's player a part in it."""
        self._step, self.occasion = Step.CHANCE, occasion
        seats = self.seats_from(self.active if first is None else first)
        self._go_round(seat for seat in seats if seat != self.active or self.stage is Stage.MIDDAY)

    def _acted(self, seat: int, keeps_chance: bool) -> None:
        if self._is_cut_short() or (self._step is Step.MAIN and keeps_chance):
            return
        # Outside combat, acting stops a stage from ending, and whoever was mustered stands down.
        in_combat = self.stage is Stage.MIDDAY
        is_closing = self._step is Step.CHANCE and self.occasion in (Occasion.MORNING_ENDS, Occasion.DAY_ENDS)
        if is_closing and self.setup.types_passes:
            self.log(events.Interrupted, "T19", self.active)
        self.combat = self.combat._replace(ordered=()) if in_combat else Combat()
        self._open(self.occasion if in_combat else Occasion.CARD, seat if keeps_chance else seat + 1)

    def _pass(self, seat: int) -> None:
        if self._step is Step.MULLIGAN and self.setup.types_passes:
            self.log(events.Kept, "T16", seat)
        self._go_round(other for other in self.queue if other != seat)

    def _go_round(self, seats: Iterable[int]) -> None:
        """Wait for these seats, and go on if there are none."""
        self.queue = tuple(seat for seat in seats if not self.arena.players[seat].out)
        if self.queue:
            return
        match self._step:
            case Step.CHOOSE:
                self._step = Step.FIRST
            case Step.MULLIGAN:
                self.day, self._step = 1, Step.MAIN
                self.log(events.DayBegan, "T16", 1, self.active)
            case Step.BLOCK:
                self._open(Occasion.BLOCKERS)
            case Step.CHANCE:
                self._close_chance()

    def _close_chance(self) -> None:
        self._step = Step.MAIN
        match self.occasion:
            case Occasion.MORNING_ENDS if self.combat.attackers:
                self._midday()
            case Occasion.MORNING_ENDS:
                self._afternoon()
            case Occasion.ATTACKERS:
                self._step = Step.BLOCK
                self._go_round([self.combat.defender or 0])
            case Occasion.BLOCKERS:
                fight(self.arena, self.combat)
                if not self._is_cut_short():
                    self._afternoon()
            case Occasion.DAY_ENDS if self.stage is Stage.MORNING:
                self._afternoon()
                self._open(Occasion.DAY_ENDS)
            case Occasion.DAY_ENDS:
                self._evening()

    def _midday(self) -> None:
        arena, self.stage = self.arena, Stage.MIDDAY
        # A correction may have taken one away since it was mustered.
        attackers = [p for p in arena.owned(self.active) if p.id in self.combat.attackers and not p.asleep]
        self.log(events.Attacked, "T18", self.active, tuple(map(arena.label, attackers)), self.combat.defender or 0)
        day.end_stage(arena)
        for piece in attackers:
            arena.pieces[piece.id] = piece._replace(in_attack_zone=True, fighting=True)
        actions.trigger(arena, When.ATTACK, attackers)
        if not self._is_cut_short():
            self._open(Occasion.ATTACKERS)

    def _afternoon(self) -> None:
        self.log(events.AfternoonBegan, "T17", self.active, self.stage is Stage.MIDDAY)
        self._step, self.stage, self.combat = Step.MAIN, Stage.AFTERNOON, Combat()
        day.end_stage(self.arena)

    def _is_cut_short(self) -> bool:
        """End the game, or the day of a player who has lost, if it has come to that (T13)."""
        if self.arena.over:
            self._step, self.queue = Step.OVER, ()
            self.log(events.Ended, "T13", self.winner)
        elif self.arena.players[self.active].out:
            self._evening()
        else:
            return False
        return True

    def _evening(self) -> None:
        self.stage, self.combat, self.queue = Stage.EVENING, Combat(), ()
        is_out = self.arena.players[self.active].out
        self.log(events.DayCutShort if is_out else events.EveningBegan, "T13" if is_out else "T17", self.active)
        day.end_stage(self.arena)
        self._finish_evening()

    def _finish_evening(self) -> None:
        arena, player, most = self.arena, self.arena.players[self.active], self.deck.rules.hand
        if extra := player.hand[most:]:
            if not player.deck.real:
                self._step = Step.DISCARD
                return
            player.hand = player.hand[:most]
            player.deck.set_aside_unseen(0, *extra)
            self.log(events.Discarded, "T17", self.active, len(extra), None)
        day.nightfall(arena)
        self.day, self.active = self.day + 1, arena.opponents(self.active)[0]
        self._step, self.stage = Step.MAIN, Stage.MORNING
        self.log(events.DayBegan, "T17", self.day, self.active)
        day.dawn_and_breakfast(arena, self.active)
        self._is_cut_short()


@kept
def _pending(step: Step, seat: int, physical: bool) -> Pending | None:
    if step is Step.OVER:
        return None
    kind = Wait.CHANCE if step in (Step.DRAW, Step.FIRST) else Wait.DECISION
    anyone = step is Step.CHOOSE or (physical and step is Step.MULLIGAN)
    return Pending(kind, step.value, None if step is Step.FIRST else seat, anyone)
