"""Where a game of Tickle Tournament stands: all its data, what it waits for, and each seat's view of it."""

from dataclasses import dataclass, field
from typing import Self

from referee.core.engine import Pending, PendingKind, Ranks, State, field_values, interned, ranks_of_winners
from referee.games.tickle.deck.abilities import AbilityTrigger
from referee.games.tickle.deck.cards import Trick
from referee.games.tickle.engine.actions import choices
from referee.games.tickle.engine.arena import Arena
from referee.games.tickle.engine.combat import Combat
from referee.games.tickle.engine.moves import ChooseList
from referee.games.tickle.engine.pieces import Piece, Player, PlayerFacts
from referee.games.tickle.engine.view import Phase, PlayerView, Stage, TickleFacts, TickleView


@dataclass
class TicklePosition(TickleFacts, State[TickleView]):
    """A game's public facts and its secrets. `TickleState` adds the moves."""

    arena: Arena = field(init=False)
    combat: Combat = Combat()  # noqa: RUF009 (It never changes.)
    chosen_lists: tuple[ChooseList, ...] = ()
    rules_phase: Phase = Phase.CHOOSE  # It differs from `phase` while a dealt card has yet to be turned up.

    def set_up(self) -> None:
        rules = self.deck.rules
        self.arena = Arena(self.deck, [Player(rules.life, rules.breath) for _seat in self.setup.seats], self.log)

    def copy(self) -> Self:
        twin = super().copy()
        twin.arena = self.arena.copy(twin.log)
        return twin

    def settle(self) -> None:
        """Note the phase, and the seat that it concerns.

        What is drawn never changes how the rest resolves, so the referee turns it up afterwards.
        """
        self.phase, self.seat = self.rules_phase, self.queue[0] if self.queue else self.active
        if self.rules_phase is not Phase.OVER:
            for seat, player in enumerate(self.arena.players):
                if None in player.hand and not self.setup.real[seat]:
                    self.phase, self.seat = Phase.DRAW, seat
                    return

    def pending(self) -> Pending | None:
        return _pending(self.phase, self.seat, self.setup.physical)

    def ranks(self) -> Ranks:
        return ranks_of_winners(self.arena.still_in(), self.setup.seats)

    def view(self, seat: int | None) -> TickleView:
        arena, in_play = self.arena, tuple(self.arena.pieces.values())
        hand = [] if seat is None else [self.deck.cards[card] for card in arena.players[seat].hand if card]
        choosers = [card for card in hand if isinstance(card, Trick) and card.abilities[AbilityTrigger.PLAY].choice]
        without_target = [
            card.id for card in choosers if not choices(arena, card.abilities[AbilityTrigger.PLAY], seat or 0)
        ]
        knows_attackers = self.stage is Stage.MIDDAY or seat == self.active
        return TickleView(
            *field_values(TickleFacts, self),
            viewer=seat,
            combat=self.combat if knows_attackers else Combat(),
            players=tuple([_player_view(player, owner, in_play) for owner, player in enumerate(arena.players)]),
            hand=tuple(hand),
            without_target=frozenset(without_target),
            entered=arena.entered,
        )


def _player_view(player: Player, seat: int, in_play: tuple[Piece, ...]) -> PlayerView:
    pile = player.pile.view() if player.pile else None
    return PlayerView(*field_values(PlayerFacts, player), hand=len(player.hand), pile=pile, seat=seat, in_play=in_play)


@interned
def _pending(phase: Phase, seat: int, physical: bool) -> Pending | None:
    if phase is Phase.OVER:
        return None
    if phase is Phase.FIRST:
        return Pending.first_player()
    if phase is Phase.DRAW:
        return Pending.chance(phase.value, seat)
    anyone = phase is Phase.CHOOSE or (physical and phase is Phase.MULLIGAN)
    return Pending(PendingKind.DECISION, phase.value, seat, anyone)
