"""The instruments that the referee uses for a player, to pay a cost (T5, T6)."""

from referee.games.tickle.deck.cards import Instrument
from referee.games.tickle.deck.laughter import Laughter, cheapest_way
from referee.games.tickle.engine.moves import UseInstrument
from referee.games.tickle.engine.position import TicklePosition


def payment(state: TicklePosition, seat: int, cost: Laughter) -> list[UseInstrument] | None:
    """The instruments to use for a cost. None if all of them would not do, or if the laughing would lose the game."""
    player = state.arena.players[seat]
    giggler_piece, giggler = state.arena.giggler(seat)
    ready = [(p.id, p.card.laughs) for p in state.arena.owned(seat) if isinstance(p.card, Instrument) and not p.used]
    way = cheapest_way(player.laughter.lacks(cost), [laughs for _piece, laughs in ready], giggler.colors)
    if way is None:
        return None
    breath_left = player.breath - state.deck.rules.breath_limit
    if giggler_piece.asleep and sum(ready[place][1] for place, _color in way) >= breath_left:
        return None
    return [UseInstrument(seat, ready[place][0], color.value) for place, color in way]
