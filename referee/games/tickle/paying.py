"""The instruments that the referee uses for a player, to pay a cost (T5, T6)."""

from referee.games.tickle.cards import Instrument
from referee.games.tickle.laughter import Laughter, cheapest_way
from referee.games.tickle.moves import Use
from referee.games.tickle.state import Tournament


def payment(game: Tournament, seat: int, cost: Laughter) -> list[Use] | None:
    """The instruments to use first. None if all of them would not do, or if the laughing would lose the game."""
    player, (mascot, giggler) = game.arena.players[seat], game.arena.giggler(seat)
    ready = [(p.id, p.card.laughs) for p in game.arena.owned(seat) if isinstance(p.card, Instrument) and not p.used]
    way = cheapest_way(player.laughter.lacks(cost), [laughs for _piece, laughs in ready], giggler.colors)
    if way is None:
        return None
    if mascot.asleep and player.breath - sum(ready[place][1] for place, _color in way) <= game.deck.rules.breath_limit:
        return None
    return [Use(seat, ready[place][0], color.value) for place, color in way]
