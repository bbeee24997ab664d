"""The moves of Tickle Tournament: the stages of a day, and the chances to act (T16 to T19)."""

from collections.abc import Iterable, Sequence

from referee.core.engine import DealtPiles, First, Move, Pass, Refusal, SeatCounter, TextByHand
from referee.games.tickle.deck.abilities import AbilityTrigger
from referee.games.tickle.deck.laughter import LaughColor
from referee.games.tickle.engine import actions, day, events, legality, playing
from referee.games.tickle.engine.combat import Combat, block, fight, put_next
from referee.games.tickle.engine.counters import counters_of, set_counter
from referee.games.tickle.engine.moves import (
    Activate,
    Attack,
    Block,
    ChooseList,
    Discard,
    Draw,
    End,
    Mulligan,
    OrderBlocker,
    PickAttacker,
    Play,
    UseInstrument,
)
from referee.games.tickle.engine.position import TicklePosition
from referee.games.tickle.engine.view import Occasion, Phase, Stage


class TickleState(TicklePosition):
    """A game of Tickle Tournament: a position, and the moves that change it."""

    def set_up(self) -> None:
        super().set_up()
        # Computers choose last, so that a person may choose for them.
        self.queue = tuple(sorted(self.setup.seats, key=self.setup.computers.__contains__))
        self.settle()

    def restart(self) -> None:
        """A rematch has the same lists and Gigglers (T16)."""
        chosen = self.chosen_lists
        super().restart()
        for choice in chosen:
            self._take_list(choice)
        self.rules_phase, self.queue = Phase.FIRST, ()
        self.settle()

    def refusal(self, move: Move) -> Refusal | None:
        return legality.refusal(self, move)

    def legal_moves(self) -> Sequence[Move]:
        usual = None if self.setup.real[self.seat] else legality.usual_moves(self)
        return usual or super().legal_moves()

    def sample_outcome(self, random_number: float) -> Move:
        if self.phase is Phase.DRAW and isinstance(pile := self.arena.players[self.seat].pile, DealtPiles):
            return Draw(self.seat, pile.top(0, random_number))
        return super().sample_outcome(random_number)

    def weight(self, move: Move) -> int:
        return self.arena.players[move.seat].deck.left(0, move.card) if isinstance(move, Draw) else 1

    def counters(self, seat: int) -> list[SeatCounter]:
        return counters_of(self.arena, seat) if self.rules_phase not in (Phase.CHOOSE, Phase.FIRST, Phase.OVER) else []

    def set_counter(self, seat: int, name: str, value: int) -> None:
        set_counter(self.arena, seat, name, value)
        self.arena.check()
        actions.react(self.arena)
        if not self._is_cut_short():
            self._wait_for(self.queue)
        self.settle()

    def candidates(self) -> Iterable[Move]:
        return legality.candidates(self)

    def apply_unchecked(self, move: Move) -> None:
        arena = self.arena
        match move:
            case Pass(seat):
                self._pass(seat)
            case Draw(seat, card):
                playing.turn_up(arena, seat, card)
            case Play(seat, card, at):
                playing.play(arena, seat, self.deck.cards[card], at)
                self._acted(seat, keeps_chance=False)
            case UseInstrument(seat, piece, color):
                playing.use(arena, piece, LaughColor(color))
                self._acted(seat, keeps_chance=True)
            case Activate(seat, piece, at):
                playing.activate(arena, piece, at)
                self._acted(seat, keeps_chance=False)
            case End():
                self._open_chance(Occasion.DAY_ENDS)
            case Discard(seat, card):
                playing.discard(arena, seat, card)
                self._finish_evening()
            case ChooseList() | First() | Mulligan():
                self._apply_setup_move(move)
            case _:
                self._apply_combat_move(move)
        self.settle()

    def _apply_setup_move(self, move: ChooseList | First | Mulligan) -> None:
        match move:
            case ChooseList(seat):
                self._take_list(move)
                chosen, giggler = self.deck.lists[move.deck_list], self.deck.gigglers[move.giggler]
                self.log(events.Chose, "T1", seat, chosen, giggler, self.deck.unpayable(chosen, giggler))
                if giggler.by_hand:
                    self.log(TextByHand, "", seat, giggler)
                self._wait_for(other for other in self.queue if other != seat)
            case First(seat):
                self.active, self.rules_phase = seat, Phase.MULLIGAN
                self.log(events.Began, "T16", seat)
                self._wait_for(sorted(self.seats_from(seat), key=lambda each: each not in self.setup.computers))
            case Mulligan(seat):
                playing.mulligan(self.arena, seat)

    def _take_list(self, choice: ChooseList) -> None:
        self.chosen_lists += (choice,)
        deck_list, giggler = self.deck.lists[choice.deck_list], self.deck.gigglers[choice.giggler]
        if not self.setup.has_hands(choice.seat):
            deck_list = self.deck.without_text(deck_list)
        playing.take_list(self.arena, choice.seat, deck_list, giggler, self.setup.real[choice.seat])

    def _apply_combat_move(self, move: Move) -> None:
        arena, combat = self.arena, self.combat
        match move:
            case PickAttacker(piece=piece):
                self.rules_phase, self.combat = Phase.ATTACKERS, combat._replace(attackers=(*combat.attackers, piece))
            case Attack(at=defender):
                self.combat = combat._replace(defender=defender)
                self._open_chance(Occasion.MORNING_ENDS)
            case Block(blocker=blocker, attacker=attacker):
                self.combat = block(arena, combat, blocker, attacker)
            case OrderBlocker(seat, blocker):
                self.combat = put_next(arena, combat, blocker)
                self._wait_for(self.seats_from(seat))

    def _open_chance(self, occasion: Occasion, first: int | None = None) -> None:
        """Start a chance, or start its round of passes again. Only in combat has the day's player a part in it."""
        self.rules_phase, self.occasion = Phase.CHANCE, occasion
        seats = self.seats_from(self.active if first is None else first)
        self._wait_for(seat for seat in seats if seat != self.active or self.stage is Stage.MIDDAY)

    def _acted(self, seat: int, keeps_chance: bool) -> None:
        """Give the others their chance after a seat has acted. To use an instrument keeps its own (T19)."""
        self.moment += 1
        if self._is_cut_short() or (self.rules_phase is Phase.MAIN and keeps_chance):
            return
        # Outside combat, acting stops a stage from ending, and the picked attackers stand down.
        in_combat = self.stage is Stage.MIDDAY
        is_closing = self.rules_phase is Phase.CHANCE and self.occasion in (Occasion.MORNING_ENDS, Occasion.DAY_ENDS)
        if is_closing and self.setup.types_passes:
            self.log(events.Interrupted, "T19", self.active)
        self.combat = self.combat._replace(ordered=()) if in_combat else Combat()
        self._open_chance(self.occasion if in_combat else Occasion.CARD, seat if keeps_chance else seat + 1)

    def _pass(self, seat: int) -> None:
        if self.rules_phase is Phase.MULLIGAN and self.setup.types_passes:
            self.log(events.Kept, "T16", seat)
        self._wait_for(other for other in self.queue if other != seat)

    def _wait_for(self, seats: Iterable[int]) -> None:
        """Wait for these seats, and go on if there are none."""
        self.queue = tuple(seat for seat in seats if not self.arena.players[seat].out)
        if self.queue:
            return
        match self.rules_phase:
            case Phase.CHOOSE:
                self.rules_phase = Phase.FIRST
            case Phase.MULLIGAN:
                self.day, self.rules_phase = 1, Phase.MAIN
                self.moment += 1
                self.log(events.DayBegan, "T16", 1, self.active)
            case Phase.BLOCK:
                self._open_chance(Occasion.BLOCKERS)
            case Phase.CHANCE:
                self._close_chance()

    def _close_chance(self) -> None:
        self.rules_phase = Phase.MAIN
        match self.occasion:
            case Occasion.MORNING_ENDS if self.combat.attackers:
                self._midday()
            case Occasion.MORNING_ENDS:
                self._afternoon()
            case Occasion.ATTACKERS:
                self.rules_phase = Phase.BLOCK
                self._wait_for([self.combat.defender or 0])
            case Occasion.BLOCKERS:
                fight(self.arena, self.combat)
                if not self._is_cut_short():
                    self._afternoon()
            case Occasion.DAY_ENDS if self.stage is Stage.MORNING:
                self._afternoon()
                self._open_chance(Occasion.DAY_ENDS)
            case Occasion.DAY_ENDS:
                self._evening()

    def _midday(self) -> None:
        arena = self.arena
        self.stage = Stage.MIDDAY
        # A correction may have taken one away since it was picked.
        attackers = [p for p in arena.owned(self.active) if p.id in self.combat.attackers and not p.asleep]
        self.log(events.Attacked, "T18", self.active, tuple(map(arena.label, attackers)), self.combat.defender or 0)
        day.end_stage(arena)
        for piece in attackers:
            arena.pieces[piece.id] = piece._replace(in_attack_zone=True, fighting=True)
        actions.trigger(arena, AbilityTrigger.ATTACK, attackers)
        if not self._is_cut_short():
            self._open_chance(Occasion.ATTACKERS)

    def _afternoon(self) -> None:
        self.log(events.AfternoonBegan, "T17", self.active, self.stage is Stage.MIDDAY)
        self.rules_phase, self.stage, self.combat = Phase.MAIN, Stage.AFTERNOON, Combat()
        day.end_stage(self.arena)

    def _is_cut_short(self) -> bool:
        """End the game, or the day of a player who has lost, if it has come to that (T13)."""
        if self.arena.over:
            self.rules_phase, self.queue = Phase.OVER, ()
            self.log(events.Ended, "T13", next(iter(self.arena.still_in()), None))
        elif self.arena.players[self.active].out:
            self._evening()
        else:
            return False
        return True

    def _evening(self) -> None:
        self.stage, self.combat, self.queue = Stage.EVENING, Combat(), ()
        if self.arena.players[self.active].out:
            self.log(events.DayCutShort, "T13", self.active)
        else:
            self.log(events.EveningBegan, "T17", self.active)
        day.end_stage(self.arena)
        self._finish_evening()

    def _finish_evening(self) -> None:
        arena, player = self.arena, self.arena.players[self.active]
        most = self.deck.rules.hand
        if extra := player.hand[most:]:
            if not player.deck.real:
                self.rules_phase = Phase.DISCARD
                return
            player.hand = player.hand[:most]
            player.deck.set_aside_unseen(0, *extra)
            self.log(events.Discarded, "T17", self.active, len(extra), None)
        day.nightfall(arena)
        actions.react(arena)
        if arena.over and self._is_cut_short():
            return
        self.day, self.active = self.day + 1, arena.opponents(self.active)[0]
        self.rules_phase, self.stage = Phase.MAIN, Stage.MORNING
        self.moment += 1
        self.log(events.DayBegan, "T17", self.day, self.active)
        day.dawn_and_breakfast(arena, self.active)
        self._is_cut_short()
