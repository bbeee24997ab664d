"""The numbers that `set` corrects in CardFu."""

from math import prod
from typing import TYPE_CHECKING

from referee.core.engine import Dial
from referee.core.errors import UserError
from referee.core.values import LARGEST
from referee.core.words import N_, _
from referee.games.cardfu.changes import READ_STATS, Stat, ValueType
from referee.games.cardfu.fighter import Entry, Reading

if TYPE_CHECKING:
    from referee.games.cardfu.state import Bout

_DIAL_WORDS = (N_("points"), N_("wins"), N_("counter attack"))  # As corrections tell them, beside the stats.


def of(bout: "Bout", seat: int) -> list[Dial]:
    fighter, rules = bout.ring.fighters[seat], bout.deck.rules
    lasting = [Dial("points", fighter.points, 0, LARGEST), Dial("wins", fighter.wins, 0, rules.games)]
    if not bout.step.in_game:
        return lasting
    return [
        Dial(Stat.HEALTH.value, fighter.health, 0, rules.max_health),
        *(_dial(stat, fighter.read(stat, rules)) for stat in READ_STATS),
        Dial(Stat.EXPERIENCE.value, fighter.experience, 0, LARGEST),
        *lasting,
    ]


def turn(bout: "Bout", seat: int, name: str, value: int) -> None:
    fighter = bout.ring.fighters[seat]
    match name:
        case "points":
            fighter.earned += value - fighter.points
            fighter.points = value
        case "wins":
            fighter.wins = value
        case Stat.EXPERIENCE:
            fighter.experience = value
        case Stat.HEALTH if fighter.health and not value:
            bout.ring.put_out(seat)
        case Stat.HEALTH:
            fighter.health = value
        case _:
            stat = Stat(name)
            fighter.entries += (_entry(stat, fighter.read(stat, bout.deck.rules), value),)


def _dial(stat: Stat, reading: Reading) -> Dial:
    """Attack is what is added to a strike, as the scoreboard has it, and may be negative."""
    if stat is Stat.ATTACK:
        return Dial(stat.value, reading.base + reading.bonus, -LARGEST, LARGEST)
    return Dial(stat.value, reading.value, 0, LARGEST)


def _entry(stat: Stat, reading: Reading, value: int) -> Entry:
    """A settled entry that makes the attribute read so. Active changes still expire from under it."""
    base = value - reading.bonus
    if stat is not Stat.ATTACK and (factor := prod(reading.percentages)):
        base = -(-base * 100 ** len(reading.percentages) // factor)
    entry = Entry(stat, base - reading.base, ValueType.RELATIVE, None)
    if (found := _dial(stat, reading._replace(entries=(*reading.entries, entry))).value) != value:
        message = _("With its percentages and power-ups, that {name} cannot be {value}. Try {found}.")
        raise UserError(message.format(name=stat, value=value, found=found))
    return entry
