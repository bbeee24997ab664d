"""The chance of winning a game of Tickle Tournament, by the look of things."""

from typing import NamedTuple

from referee.core.tactics import chances
from referee.games.tickle.cards import Character, Instrument, StateCard
from referee.games.tickle.state import Tournament
from referee.games.tickle.tactics.field import ByList, Field


class Assets(NamedTuple):
    safety: float
    characters: float
    fainted: float
    guards: float  # The characters that could block.
    states: float
    hand: float
    laughs: float  # That the Giggler can take in a day.
    spare_laughs: float
    giggler_fainted: float
    to_play: float


# The log-odds for one of each, from a logistic regression on games of `normal` against itself.
_WEIGHTS = Assets(0.12, 0.1, 0.07, 0.02, 0.08, 0.04, 0.15, 0.05, -0.3, 0.8)
_OUT = -1e3


def prospects(tastes: ByList, world: Tournament, seat: int) -> float:
    players = world.arena.players
    if world.arena.over or players[seat].out:
        return float(world.winner == seat) if world.winner is not None or not world.arena.over else 1 / len(players)
    if not all(player.deck_list for player in players):
        return 1 / len(players)
    field = Field(tastes, world, seat)
    scores = [
        _OUT if player.out else sum([a * w for a, w in zip(assets(field, holder), _WEIGHTS, strict=True)])
        for holder, player in enumerate(players)
    ]
    return chances(scores)[seat]


def assets(field: Field, holder: int) -> Assets:
    player, tastes, (mascot, giggler) = field.arena.players[holder], field.tastes[holder], field.arena.giggler(holder)
    characters = fainted = guards = states = laughs = 0.0
    for piece in field.arena.owned(holder):
        card, worth = piece.card, tastes.in_play[piece.card.id]
        if isinstance(card, Instrument):
            laughs += card.laughs
        elif isinstance(card, StateCard):
            states += worth
        elif isinstance(card, Character) and piece.asleep:
            fainted += worth
        elif isinstance(card, Character):
            characters += worth
            guards += worth * (not piece.in_attack_zone)
    held = [field.world.deck.cards[card] for card in player.hand if card]
    hand = sum([tastes.usual[card.id] * (0.4 if card.cost.total > laughs + 1 else 1) for card in held])
    laughs += sum([card.laughs for card in held if isinstance(card, Instrument)])
    usable, safety = min(laughs, giggler.toughness), field.foe_of(holder).safety(player.life, player.breath)
    is_next = holder == field.world.active
    return Assets(
        safety, characters, fainted, guards, states, hand, usable, laughs - usable, bool(mascot.asleep), is_next
    )
