"""The numbers that `set` corrects in Happy Dueling."""

from typing import TYPE_CHECKING

from referee.core.engine import Dial
from referee.core.values import LARGEST
from referee.core.words import N_
from referee.games.duel.team import Side
from referee.games.duel.view import Step

if TYPE_CHECKING:
    from referee.games.duel.state import Duel

_DIAL_WORDS = (N_("health"), N_("wins"), N_("wounds"))  # As corrections tell them.


def of(duel: "Duel", seat: int) -> list[Dial]:
    side, other, rules = duel.sides[seat], duel.sides[1 - seat], duel.deck.rules
    # A match is won only between rounds, and only by one player.
    may_win = not duel.step.in_round and other.wins != rules.wins_needed
    wins = Dial("wins", side.wins, 0, rules.wins_needed if may_win else rules.wins_needed - 1)
    if not duel.step.in_round:
        return [wins]
    dials = [Dial("health", side.health, -LARGEST, LARGEST), wins]
    if rules.advanced and duel.step in (Step.PLAY, Step.ROLL):
        for place, member in enumerate(side.team, 1):
            dials.append(Dial(f"wounds-{place}", member.wounds, 0, member.card.health))
    return dials


def turn(side: Side, name: str, value: int) -> None:
    if name == "wins":
        side.wins = value
    elif name == "health":
        side.health = value
    else:
        place = int(name.removeprefix("wounds-")) - 1
        side.put(place, side.team[place]._replace(wounds=value))
