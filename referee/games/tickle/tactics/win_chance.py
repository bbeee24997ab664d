"""The chance of winning a game of Tickle Tournament, by the look of things."""

from typing import NamedTuple

from referee.core.strategy import win_chances
from referee.games.tickle.deck.cards import Character, Instrument, StateCard
from referee.games.tickle.engine.state import TickleState
from referee.games.tickle.engine.view import Phase
from referee.games.tickle.tactics.board_value import BoardValue, ByList


class PlayerAssets(NamedTuple):
    """The features of a player's position from which their chance is judged."""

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
_WEIGHTS = PlayerAssets(0.081, 0.064, 0.029, 1.52, 0.157, 0.019, 0.249, 0, -0.084, 0.349, 0.425)
_OUT = -1e3


def win_chance(card_values: ByList, world: TickleState, seat: int) -> float:
    players = world.arena.players
    if world.arena.over:
        return 1 / len(players) if not world.winners else float(seat in world.winners)
    if players[seat].out:
        return 0.0
    if world.phase is Phase.FIRST or not all(player.deck_list for player in players):
        return 1 / len(players)
    board = BoardValue(card_values, world, seat)
    scores = [
        _OUT if player.out else sum([a * w for a, w in zip(_assets(board, each), _WEIGHTS, strict=True)])
        for each, player in enumerate(players)
    ]
    return win_chances(scores)[seat]


def _assets(board: BoardValue, seat: int) -> PlayerAssets:
    player, card_values = board.arena.players[seat], board.card_values[seat]
    giggler_piece, giggler = board.arena.giggler(seat)
    rivals = board.arena.opponents(seat)
    characters = fainted = states = laughs = 0.0
    wounds = tickles = 0
    for piece in board.arena.owned(seat):
        card, worth = piece.card, card_values.in_play[piece.card.id]
        if isinstance(card, Instrument):
            laughs += card.laughs
        elif isinstance(card, StateCard):
            states += worth
        elif isinstance(card, Character) and piece.asleep:
            fainted += worth
        elif isinstance(card, Character):
            characters += worth
            wounds, tickles = wounds + board.units[piece.id].power, tickles + board.units[piece.id].tickle
    held = [board.world.deck.cards[card] for card in player.hand if card]
    hand = sum([card_values.usual[card.id] * (0.4 if card.cost.total > laughs + 1 else 1) for card in held])
    laughs += sum([card.laughs for card in held if isinstance(card, Instrument)])
    usable = min(laughs, giggler.toughness)
    safety = min(board.card_values[rival].safety(player.life, player.breath) for rival in rivals)
    targets = [board.arena.players[rival] for rival in rivals]
    threat = max(
        min(1, card_values.harm(p.life, p.breath, wounds, tickles) / card_values.safety(p.life, p.breath))
        for p in targets
    )
    is_next = seat == board.world.active
    return PlayerAssets(
        safety=safety,
        characters=characters,
        fainted=fainted,
        threat=threat,
        states=states,
        hand=hand,
        laughs=usable,
        spare_laughs=laughs - usable,
        giggler_fainted=1 if giggler_piece.asleep else 0,
        to_play=1 if is_next else 0,
        threat_to_play=threat if is_next else 0,
    )
