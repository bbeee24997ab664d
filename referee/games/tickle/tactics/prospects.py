"""The chance of winning a game of Tickle Tournament, by the look of things."""

from typing import NamedTuple

from referee.core.tactics import chances
from referee.games.tickle.cards import Character, Instrument, StateCard
from referee.games.tickle.state import Tournament
from referee.games.tickle.tactics.field import ByList, Field
from referee.games.tickle.view import Step


class Assets(NamedTuple):
    safety: float
    characters: float
    fainted: float
    threat: float  # The share of an opponent's safety that they would take, unblocked.
    states: float
    hand: float
    laughs: float  # That the Giggler can take in a day.
    spare_laughs: float
    giggler_fainted: float
    to_play: float
    threat_to_play: float


# The log-odds for one of each, from a logistic regression on games of `normal` against itself.
_WEIGHTS = Assets(0.081, 0.064, 0.029, 1.52, 0.157, 0.019, 0.249, 0, -0.084, 0.349, 0.425)
_OUT = -1e3


def prospects(tastes: ByList, world: Tournament, seat: int) -> float:
    players = world.arena.players
    if world.arena.over:
        return 1 / len(players) if world.winner is None else float(world.winner == seat)
    if players[seat].out:
        return 0.0
    if world.step is Step.FIRST or not all(player.deck_list for player in players):
        return 1 / len(players)
    field = Field(tastes, world, seat)
    scores = [
        _OUT if player.out else sum([a * w for a, w in zip(assets(field, holder), _WEIGHTS, strict=True)])
        for holder, player in enumerate(players)
    ]
    return chances(scores)[seat]


def assets(field: Field, holder: int) -> Assets:
    player, tastes, (mascot, giggler) = field.arena.players[holder], field.tastes[holder], field.arena.giggler(holder)
    rivals = field.arena.opponents(holder)
    characters = fainted = states = laughs = 0.0
    wounds = tickles = 0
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
            wounds, tickles = wounds + field.bodies[piece.id].power, tickles + field.bodies[piece.id].tickle
    held = [field.world.deck.cards[card] for card in player.hand if card]
    hand = sum([tastes.usual[card.id] * (0.4 if card.cost.total > laughs + 1 else 1) for card in held])
    laughs += sum([card.laughs for card in held if isinstance(card, Instrument)])
    usable = min(laughs, giggler.toughness)
    safety = min(field.tastes[rival].safety(player.life, player.breath) for rival in rivals)
    targets = [field.arena.players[rival] for rival in rivals]
    threat = max(
        min(1, tastes.harm(p.life, p.breath, wounds, tickles) / tastes.safety(p.life, p.breath)) for p in targets
    )
    is_next = holder == field.world.active
    return Assets(
        safety=safety,
        characters=characters,
        fainted=fainted,
        threat=threat,
        states=states,
        hand=hand,
        laughs=usable,
        spare_laughs=laughs - usable,
        giggler_fainted=bool(mascot.asleep),
        to_play=is_next,
        threat_to_play=threat * is_next,
    )
