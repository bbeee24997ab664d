"""The table as one seat weighs it, and what an ability would be worth on it now."""

from collections.abc import Mapping
from functools import cached_property, partial

from referee.games.tickle.deck.abilities import CHOSEN, PLAYERS, Ability, Action, ActionTarget, ActionType
from referee.games.tickle.deck.cards import Character, Giggler, Instrument
from referee.games.tickle.engine.arena import includes
from referee.games.tickle.engine.pieces import Piece
from referee.games.tickle.engine.state import TickleState
from referee.games.tickle.engine.view import Stage
from referee.games.tickle.tactics.card_values import CARD, NAP, CardValues, drawing
from referee.games.tickle.tactics.clashes import Blocks, Combatant, Harm, blocks_by_thumb, outcome

ByList = Mapping[str, CardValues]
_LAST_CARDS = 3  # With no more than these in the deck, drawing is a danger.
_WOUND, _TICKLE, _BOOST, _WAKE = ActionType.WOUND, ActionType.TICKLE, ActionType.BOOST, ActionType.WAKE


class BoardValue:
    def __init__(self, card_values: ByList, world: TickleState, seat: int) -> None:
        self.world, self.arena, self.seat = world, world.arena, seat
        self.card_values = [card_values[player.deck_list.id] for player in world.arena.players if player.deck_list]
        self.rivals = world.arena.opponents(seat)

    @cached_property
    def bodies(self) -> dict[int, Combatant]:
        """Of every character, by its piece."""
        arena, bodies = self.arena, {}
        for piece in arena.pieces.values():
            if isinstance(piece.card, Character):
                power, toughness, tickle, stands = arena.stats(piece)
                worth = self.card_values[piece.owner].in_play[piece.card.id]
                bodies[piece.id] = Combatant(
                    piece.id, power, toughness - piece.wounds, tickle, stands - piece.tickles, worth
                )
        return bodies

    def harm_to(self, holder: int) -> Harm:
        player = self.arena.players[holder]
        return partial(self.foe_of(holder).harm, player.life, player.breath)

    def foe_of(self, holder: int) -> CardValues:
        """The list that a player has to fear."""
        if holder != self.seat:
            return self.card_values[self.seat]
        return self.card_values[self.world.active if self.world.active in self.rivals else self.rivals[0]]

    def weight(self, holder: int) -> float:
        """How a player's gain counts. Harm to one of several opponents helps the rest too."""
        return 1 if holder == self.seat else -2 / (1 + len(self.rivals))

    def blocks(self, bodies: Mapping[int, Combatant]) -> Blocks:
        blocks: dict[int, list[Combatant]] = {}
        for blocker, attacker in self.world.combat.blocks:
            blocks.setdefault(attacker, []).extend(self.fighting(bodies, (blocker,)))
        return blocks

    def fighting(self, bodies: Mapping[int, Combatant], pieces: tuple[int, ...]) -> list[Combatant]:
        return [bodies[piece] for piece in pieces if piece in bodies and self.arena.pieces[piece].fighting]

    def _combat_worth(self, bodies: Mapping[int, Combatant]) -> float:
        """What the combat in hand will gain this seat."""
        combat = self.world.combat
        gain = outcome(self.fighting(bodies, combat.attackers), self.blocks(bodies), self.harm_to(combat.defender or 0))
        return gain if self.seat == self.world.active else -gain if self.seat == combat.defender else 0

    def _attack_worth(self, bodies: Mapping[int, Combatant]) -> float:
        """What this seat would gain by attacking now with every character that does not lose by it."""
        pieces = self.arena.pieces
        awake = [body for body in bodies.values() if not pieces[body.id].asleep]
        party = [body for body in awake if pieces[body.id].owner == self.seat]
        gains = []
        for rival in self.rivals:
            guards = [body for body in awake if pieces[body.id].owner == rival and not pieces[body.id].in_attack_zone]
            harm = self.harm_to(rival)
            gains.append(outcome(party, blocks_by_thumb(party, guards, harm), harm, may_stay_home=True))
        return max(gains)

    def worth(self, ability: Ability, source: int | None, at: int | None) -> float:
        """What an ability gains this seat now, with what it does to today's combat."""
        worth, bodies = 0.0, None
        for action in ability.actions:
            if action.target in PLAYERS:
                worth += self.on_players(action, at)
            else:
                bodies = self.bodies.copy() if bodies is None else bodies
                worth += self.on_pieces(action, bodies, source, at)
        if bodies is not None and self.world.stage is Stage.MIDDAY:
            worth += self._combat_worth(bodies) - self._combat_worth(self.bodies)
        elif bodies is not None and self._is_before_own_attack and self._boosts(ability):
            worth += self._attack_worth(bodies) - self._attack_worth(self.bodies)
        return worth

    @property
    def _is_before_own_attack(self) -> bool:
        return self.world.active == self.seat and self.world.stage is Stage.MORNING

    @staticmethod
    def _boosts(ability: Ability) -> bool:
        return any(action.action_type is _BOOST for action in ability.actions)

    def on_pieces(self, action: Action, bodies: dict[int, Combatant], source: int | None, at: int | None) -> float:
        """The worth of what is destroyed, faints or wakes. What the action does to `bodies` is done."""
        pieces = self.arena.pieces
        if action.target in CHOSEN:
            reached = [pieces[at]] if at in pieces else []
        else:
            reached = [piece for piece in pieces.values() if includes(action.target, source, self.seat, piece)]
        worth = 0.0
        for piece in reached:
            if bool(piece.asleep) == (action.action_type is _WAKE):
                worth += self.weight(piece.owner) * self._on_piece(action, piece, bodies)
        return worth

    def _on_piece(self, action: Action, piece: Piece, bodies: dict[int, Combatant]) -> float:
        action_type, body = action.action_type, bodies.get(piece.id)
        if body is None:
            return self._on_furniture(action_type, piece)
        if action_type is _WAKE:
            return NAP * body.worth * piece.asleep / 2
        if action_type is _BOOST:
            body = body.boosted(action.boost)
        elif action_type is _WOUND:
            body = body._replace(bears=body.bears - action.value)
        elif action_type is _TICKLE:
            body = body._replace(stands=body.stands - action.value)
        is_destroyed = action_type is ActionType.DESTROY or body.bears < 0
        if is_destroyed or action_type is ActionType.FAINT or body.stands < 0:
            del bodies[piece.id]
            return -body.worth * (1 if is_destroyed else NAP)
        bodies[piece.id] = body
        return 0

    def _on_furniture(self, action_type: ActionType, piece: Piece) -> float:
        """A Giggler, an instrument or a state. Readying is worth what it pays for, which is reckoned elsewhere."""
        card, worth = piece.card, self.card_values[piece.owner].in_play[piece.card.id]
        if action_type is _WAKE and isinstance(card, Giggler):
            return self.harm_to(piece.owner)(0, card.toughness // 2)
        if action_type is not ActionType.DESTROY or isinstance(card, Character):
            return 0
        if isinstance(card, Instrument):  # It matters to one who has few.
            return -worth * min(2, 3 / len(self.arena.owned(piece.owner, Instrument)))
        return -worth

    def on_players(self, action: Action, at: int | None) -> float:
        target, action_type, value, worth = action.target, action.action_type, action.value, 0.0
        for holder in (self.seat,) if target is ActionTarget.YOU else self.rivals:
            player = self.arena.players[holder]
            if (target is ActionTarget.OPPONENT and holder != at) or (action.if_tangled and not player.tangled):
                continue
            if action_type is ActionType.DRAW:
                gain = self._drawing(holder, value)
            elif action_type is ActionType.HEAL:
                safety = self.foe_of(holder).safety
                gain = safety(player.life + value, player.breath) - safety(player.life, player.breath)
            else:
                breath = value if action_type is _TICKLE else -value if action_type is ActionType.BREATHE else 0
                gain = -self.harm_to(holder)(value * (action_type is _WOUND), breath)
            worth += self.weight(holder) * gain
        return worth

    def _drawing(self, holder: int, count: int) -> float:
        player = self.arena.players[holder]
        left = player.deck.sizes[0] - count
        if left < 0:  # That loses the game (T13).
            return -self.harm_to(holder)(player.life, 0)
        worth = drawing(count, player.deck.sizes[0])
        return worth if left > _LAST_CARDS else min(worth, -CARD)
