"""The numbers that `set` corrects in Happy Dueling."""

from referee.core.decks import LARGEST
from referee.core.engine import SeatCounter
from referee.core.text import N_
from referee.games.duel.engine.position import DuelPosition
from referee.games.duel.engine.team import Side
from referee.games.duel.engine.view import Phase

_COUNTER_WORDS = (N_("health"), N_("wins"), N_("wounds"))  # Marked for translation, as corrections name them.


def counters_of(state: DuelPosition, seat: int) -> list[SeatCounter]:
    side, other, rules = state.sides[seat], state.sides[1 - seat], state.deck.rules
    # A match is won only between rounds, and only by one player.
    may_win = not state.phase.in_round and other.wins != rules.wins_needed
    wins = SeatCounter("wins", side.wins, 0, rules.wins_needed if may_win else rules.wins_needed - 1)
    if not state.phase.in_round:
        return [wins]
    counters = [SeatCounter("health", side.health, -LARGEST, LARGEST), wins]
    if rules.advanced and state.phase in (Phase.PLAY, Phase.ROLL):
        for place, member in enumerate(side.team, 1):
            counters.append(SeatCounter(f"wounds-{place}", member.wounds, 0, member.card.health))
    return counters


def set_counter(side: Side, name: str, value: int) -> None:
    if name == "wins":
        side.wins = value
    elif name == "health":
        side.health = value
    else:
        place = int(name.removeprefix("wounds-")) - 1
        side.put(place, side.team[place]._replace(wounds=value))
