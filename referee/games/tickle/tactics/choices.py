"""The rules of thumb, by what the game waits for."""

from referee.core.engine import Pass, kept
from referee.core.hands import distinct
from referee.core.tactics import Option, ranked
from referee.games.tickle.cards import Instrument
from referee.games.tickle.moves import Attack, Choose, Discard, End, Mulligan, Play
from referee.games.tickle.state import Tournament
from referee.games.tickle.tactics import battle
from referee.games.tickle.tactics.field import ByList, Field
from referee.games.tickle.tactics.spending import spendings
from referee.games.tickle.view import Occasion, Stage, Step

_CHANCE, _MAIN, _BLOCKERS, _DAY_ENDS = Step.CHANCE, Step.MAIN, Occasion.BLOCKERS, Occasion.DAY_ENDS
_MOST_MULLIGANS = 2


def options(tastes: ByList, world: Tournament, seat: int, thorough: bool) -> list[Option]:
    """Without `thorough`, only the first can be relied on.

    Combats are always weighed in full: a search learns to exploit playouts that block worse than a real opponent.
    """
    step = world.step
    if step is _CHANCE:
        return _chance(tastes, world, seat, thorough)
    if step is Step.CHOOSE:
        choices = (Choose(seat, each.id, each.giggler) for each in world.deck.lists.values())
        return [Option(0, (choice,)) for choice in choices if not world.refusal(choice)]
    if step is Step.MULLIGAN:
        return _mulligan(world, seat)
    if step is Step.MUSTER:  # Someone else began the attack that it is to finish.
        return [Option(0, (Attack(seat, rival),)) for rival in world.arena.opponents(seat)]
    if step is _MAIN and (instrument := _instrument(world, seat)):
        return [Option(0, (Play(seat, instrument.id),), instrument.id)]
    field = Field(tastes, world, seat)
    if step is Step.BLOCK:
        return battle.blockings(field)
    return _main(field, thorough) if step is _MAIN else _discards(field)


@kept
def _passing(seat: int) -> Option:
    return Option(0, (Pass(seat),))


def _chance(tastes: ByList, world: Tournament, seat: int, thorough: bool) -> list[Option]:
    """It acts when it knows the most: once the blockers are named, or as another's day ends."""
    occasion = world.occasion
    if occasion is not _BLOCKERS and (occasion is not _DAY_ENDS or world.stage is Stage.MORNING):
        return [_passing(seat)]
    field = Field(tastes, world, seat)
    if seat == world.active and world.combat.blocks[1:] and (order := battle.better_order(field)):
        return [Option(0, order)]
    return ranked([_passing(seat), *spendings(field, quick_only=True, thorough=thorough)])


def _main(field: Field, thorough: bool) -> list[Option]:
    """Cards come before the attack, as a character may join it on the day that it is played."""
    spent = ranked(spendings(field, quick_only=False, thorough=thorough))
    if spent and spent[0].worth > 0 and not thorough:
        return spent
    is_morning = field.world.stage is Stage.MORNING
    return ranked([*(battle.attacks(field) if is_morning else [Option(0, (End(field.seat),))]), *spent])


def _instrument(world: Tournament, seat: int) -> Instrument | None:
    """They are free. The most restricted goes first, so that the others can follow it."""
    player, cards = world.arena.players[seat], world.deck.cards
    held = [card for each in player.hand if isinstance(card := cards[each or ""], Instrument)]
    able = [card for card in held if card.restriction > player.instruments]
    return min(able, key=lambda card: (card.restriction, -card.laughs)) if able else None


def _mulligan(world: Tournament, seat: int) -> list[Option]:
    """A hand is given up if it can pay for nothing, or has nothing to pay for."""
    player, deck = world.arena.players[seat], world.deck
    hand = [deck.cards[card] for card in player.hand if card]
    laughs = sum(card.laughs for card in hand if isinstance(card, Instrument))
    costs = [card.cost.total for card in hand if not isinstance(card, Instrument)]
    is_hopeless = not costs or laughs < min(costs)
    if len(hand) <= max(1, deck.rules.hand - _MOST_MULLIGANS):
        return [_passing(seat)]
    return ranked([_passing(seat), Option(1 if is_hopeless else -1, (Mulligan(seat),))])


def _discards(field: Field) -> list[Option]:
    """What is worth least, or cannot be paid for soon."""
    seat, cards = field.seat, field.world.deck.cards
    laughs = sum(card.laughs for piece in field.arena.owned(seat) if isinstance(card := piece.card, Instrument))
    needs_more = laughs < field.arena.giggler(seat)[1].toughness
    options = []
    for card in map(cards.__getitem__, distinct(field.arena.players[seat].hand)):
        worth = field.tastes[seat].usual[card.id] / (1 + max(0, card.cost.total - laughs - 2) / 2)
        if needs_more and isinstance(card, Instrument):
            worth *= 3
        options.append(Option(-worth, (Discard(seat, card.id),), card.id))
    return ranked(options)
