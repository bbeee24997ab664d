"""The rules of thumb, by what the game waits for."""

from referee.core.engine import Pass, distinct, interned
from referee.core.strategy import RatedPlan, ranked
from referee.games.tickle.deck.cards import Instrument
from referee.games.tickle.engine.moves import Attack, ChooseList, Discard, End, Mulligan, Play
from referee.games.tickle.engine.state import TickleState
from referee.games.tickle.engine.view import Occasion, Phase, Stage
from referee.games.tickle.tactics import battle
from referee.games.tickle.tactics.board_value import BoardValue, ByList
from referee.games.tickle.tactics.spending import spending_plans

_CHANCE, _MAIN, _BLOCKERS, _DAY_ENDS = Phase.CHANCE, Phase.MAIN, Occasion.BLOCKERS, Occasion.DAY_ENDS
_MOST_MULLIGANS = 2


def options(card_values: ByList, world: TickleState, seat: int, thorough: bool) -> list[RatedPlan]:
    """The sensible plans for a seat, the best first. Without `thorough`, only the first can be relied on.

    Combats are always weighed in full: a search learns to exploit playouts that block worse than a real opponent.
    """
    phase = world.phase
    if phase is _CHANCE:
        return _chance(card_values, world, seat, thorough)
    if phase is Phase.CHOOSE:
        choices = (ChooseList(seat, each.id, each.giggler) for each in world.deck.lists.values())
        return [RatedPlan(0, (choice,)) for choice in choices if not world.refusal(choice)]
    if phase is Phase.MULLIGAN:
        return _mulligan(world, seat)
    if phase is Phase.ATTACKERS:  # Someone else began the attack that it is to finish.
        return [RatedPlan(0, (Attack(seat, rival),)) for rival in world.arena.opponents(seat)]
    if phase is _MAIN and (instrument := _instrument(world, seat)):
        return [RatedPlan(0, (Play(seat, instrument.id),), instrument.id)]
    board = BoardValue(card_values, world, seat)
    if phase is Phase.BLOCK:
        return battle.block_plans(board)
    return _main(board, thorough) if phase is _MAIN else _discards(board)


@interned
def _passing(seat: int) -> RatedPlan:
    return RatedPlan(0, (Pass(seat),))


def _chance(card_values: ByList, world: TickleState, seat: int, thorough: bool) -> list[RatedPlan]:
    """The plans for a chance to act. It acts when it knows most: once blockers are named, or as another's day ends."""
    occasion = world.occasion
    if occasion is not _BLOCKERS and (occasion is not _DAY_ENDS or world.stage is Stage.MORNING):
        return [_passing(seat)]
    board = BoardValue(card_values, world, seat)
    if seat == world.active and len(world.combat.blocks) > 1 and (order := battle.better_order(board)):
        return [RatedPlan(0, order)]
    return ranked([_passing(seat), *spending_plans(board, quick_only=True, thorough=thorough)])


def _main(board: BoardValue, thorough: bool) -> list[RatedPlan]:
    """The plans for a morning or an afternoon. Cards come before the attack, as a new character may join it."""
    spent = ranked(spending_plans(board, quick_only=False, thorough=thorough))
    if spent and spent[0].worth > 0 and not thorough:
        return spent
    endings = battle.attack_plans(board) if board.world.stage is Stage.MORNING else [RatedPlan(0, (End(board.seat),))]
    return ranked([*endings, *spent])


def _instrument(world: TickleState, seat: int) -> Instrument | None:
    """The instrument to play next. They are free, and the most restricted goes first so that others can follow."""
    player, cards = world.arena.players[seat], world.deck.cards
    held = [card for each in player.hand if isinstance(card := cards[each or ""], Instrument)]
    able = [card for card in held if card.restriction > player.instruments]
    return min(able, key=lambda card: (card.restriction, -card.laughs)) if able else None


def _mulligan(world: TickleState, seat: int) -> list[RatedPlan]:
    """The plans for a first hand. It is given up if it can pay for nothing, or has nothing to pay for."""
    player, deck = world.arena.players[seat], world.deck
    hand = [deck.cards[card] for card in player.hand if card]
    laughs = sum(card.laughs for card in hand if isinstance(card, Instrument))
    costs = [card.cost.total for card in hand if not isinstance(card, Instrument)]
    is_hopeless = not costs or laughs < min(costs)
    if len(hand) <= max(1, deck.rules.hand - _MOST_MULLIGANS):
        return [_passing(seat)]
    return ranked([_passing(seat), RatedPlan(1 if is_hopeless else -1, (Mulligan(seat),))])


def _discards(board: BoardValue) -> list[RatedPlan]:
    """The plans for a discard: first what is worth least, or cannot be paid for soon."""
    seat, cards = board.seat, board.world.deck.cards
    laughs = sum(card.laughs for piece in board.arena.owned(seat) if isinstance(card := piece.card, Instrument))
    needs_more = laughs < board.arena.giggler(seat)[1].toughness
    options = []
    for card in map(cards.__getitem__, distinct(board.arena.players[seat].hand)):
        worth = board.card_values[seat].usual[card.id] / (1 + max(0, card.cost.total - laughs - 2) / 2)
        if needs_more and isinstance(card, Instrument):
            worth *= 3
        options.append(RatedPlan(-worth, (Discard(seat, card.id),), card.id))
    return ranked(options)
