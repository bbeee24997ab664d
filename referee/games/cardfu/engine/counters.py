"""The numbers that `set` corrects in CardFu."""

from math import prod

from referee.core.decks import LARGEST
from referee.core.engine import SeatCounter
from referee.core.errors import UserError
from referee.core.text import N_, _
from referee.games.cardfu.deck.changes import READ_STATS, Stat, ValueType
from referee.games.cardfu.engine.fighter import Adjustment, Arithmetic
from referee.games.cardfu.engine.position import CardFuPosition

_COUNTER_WORDS = (N_("points"), N_("wins"), N_("counter attack"))  # Marked for translation, as the stats are.


def counters_of(state: CardFuPosition, seat: int) -> list[SeatCounter]:
    fighter, rules = state.ring.fighters[seat], state.deck.rules
    lasting = [SeatCounter("points", fighter.points, 0, LARGEST), SeatCounter("wins", fighter.wins, 0, rules.games)]
    if not state.phase.in_game:
        return lasting
    return [
        SeatCounter(Stat.HEALTH.value, fighter.health, 0, rules.max_health),
        *(_counter(stat, fighter.read(stat, rules)) for stat in READ_STATS),
        SeatCounter(Stat.EXPERIENCE.value, fighter.experience, 0, LARGEST),
        *lasting,
    ]


def set_counter(state: CardFuPosition, seat: int, name: str, value: int) -> None:
    fighter = state.ring.fighters[seat]
    match name:
        case "points":
            fighter.earned += value - fighter.points
            fighter.points = value
        case "wins":
            fighter.wins = value
        case Stat.EXPERIENCE:
            fighter.experience = value
        case Stat.HEALTH if fighter.health and not value:
            state.ring.put_out(seat)
        case Stat.HEALTH:
            fighter.health = value
        case _:
            stat = Stat(name)
            fighter.entries += (_correction(stat, fighter.read(stat, state.deck.rules), value),)


def _counter(stat: Stat, reading: Arithmetic) -> SeatCounter:
    """The counter for a stat. Attack is what is added to a strike, as on the scoreboard, and may be negative."""
    if stat is Stat.ATTACK:
        return SeatCounter(stat.value, reading.added, -LARGEST, LARGEST)
    return SeatCounter(stat.value, reading.value, 0, LARGEST)


def _correction(stat: Stat, reading: Arithmetic, value: int) -> Adjustment:
    """A settled adjustment that brings a stat to `value`. Active changes still expire from under it."""
    base = value - reading.bonus
    if stat is not Stat.ATTACK and (factor := prod(reading.percentages)):
        base = -(-base * 100 ** len(reading.percentages) // factor)  # Rounded up.
    entry = Adjustment(stat, base - reading.base, ValueType.RELATIVE, None)
    found = _counter(stat, reading._replace(entries=(*reading.entries, entry))).value
    if found != value:
        message = _("With its percentages and power-ups, that {name} cannot be {value}. Try {found}.")
        raise UserError(message.format(name=stat, value=value, found=found))
    return entry
