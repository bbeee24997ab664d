"""The arithmetic behind each result, for `why`."""

from collections.abc import Iterator, Sequence

from referee.core.display import Explanation
from referee.core.engine import Event, Facts
from referee.core.text import _, one_of, percentage
from referee.games.cardfu.deck.cards import Level
from referee.games.cardfu.deck.changes import Stat, ValueType
from referee.games.cardfu.deck.vocabulary import points, stat_name
from referee.games.cardfu.display.active_changes import change_name
from referee.games.cardfu.display.narration import tell
from referee.games.cardfu.engine import events
from referee.games.cardfu.engine.fighter import Adjustment, Arithmetic
from referee.games.cardfu.engine.view import CardFuFacts


def explain(event: Event, facts: CardFuFacts) -> Iterator[Explanation]:
    deck, names = facts.deck, facts.setup.players
    match event:
        case events.Rolled(change=change, fizzle=fizzle, roll=roll, hit=hit):
            message = _("The {change} has a chance of {chance}%, which fizzles on {sums}: a roll of {roll} fizzles.")
            if hit:
                message = _("The {change} has a chance of {chance}%, which fizzles on {sums}: a roll of {roll} works.")
            sums = one_of(fizzle.sums)
            text = message.format(change=change_name(change), chance=fizzle.accuracy, sums=sums, roll=roll)
            yield Explanation(text, f"C5, {'F4' if fizzle.accuracy in deck.pins else 'F3'}")
        case events.Struck():
            yield from _strike(event, names)
        case events.Countered(defender=defender, attacker=attacker, reading=reading):
            yield from _working(names[defender], stat_name(Stat.COUNTER_ATTACK), reading)
            message = _("{defender} took damage, and counter-attacks past any shield. {health}")
            health = _health(names[attacker], event.before, reading.value, event.after)
            yield Explanation(message.format(defender=names[defender], health=health), event.rule)
        case events.Altered():
            yield from _alteration(event, facts)
        case events.Penalised(seat=seat, round=number, penalty=penalty):
            message = _("Round {round} is past the limit of {limit}, and costs {penalty} but never the last health.")
            text = message.format(round=number, limit=deck.rules.round_limit, penalty=penalty)
            yield Explanation(f"{text} {_health(names[seat], event.before, penalty, event.after)}", event.rule)
        case events.Levelled(level=level):
            message = _("Level {level} takes {experience} experience.")
            text = message.format(level=level.number, experience=level.experience)
            yield Explanation(f"{text} {tell(event, facts)}", event.rule)
        case events.MatchEnded(wins=wins, earned=earned):
            score = _("{player}: {wins} won, {points} earned.")
            totals = zip(names, wins, earned, strict=True)
            scores = (score.format(player=name, wins=won, points=points(total)) for name, won, total in totals)
            yield Explanation(" ".join((*scores, tell(event, facts))), event.rule)
        case _:
            yield Explanation(tell(event, facts), event.rule)


def _strike(event: events.Struck, names: Sequence[str]) -> Iterator[Explanation]:
    attacker, defender = names[event.attacker], names[event.defender]
    yield from _working(attacker, _("strike"), event.strength, event.strength.strike)
    yield from _working(defender, stat_name(Stat.SHIELD), event.shield)
    message = _("Damage: strength {strength} - shield {shield} = {damage}.")
    if event.strength.value < event.shield.value:
        message = _("Damage: strength {strength} - shield {shield} is below 0, so there is none.")
    text = message.format(strength=event.strength.value, shield=event.shield.value, damage=event.damage)
    if not event.damage:
        yield Explanation(text, event.rule)
        return
    yield Explanation(f"{text} {_health(defender, event.before, event.damage, event.after)}", event.rule)
    message = _("{player} earns {points} for the health removed.")
    if event.knockout_points:
        message = _("{player} earns {points} for the health removed, and {bonus} for the knock-out.")
    removed = points(event.before - event.after)
    yield Explanation(message.format(player=attacker, points=removed, bonus=event.knockout_points), "C25")


def _health(player: str, before: int, loss: int, after: int) -> str:
    message = _("{player}'s health: {before} - {loss} = {after}.")
    if before - loss != after:
        message = _("{player}'s health: {before} - {loss}, which stops at {after}.")
    return message.format(player=player, before=before, loss=loss, after=after)


def _alteration(event: events.Altered, facts: Facts) -> Iterator[Explanation]:
    modifier, player, stat = event.modifier, facts.name(event.active.holder), stat_name(event.modifier.stat)
    rule = "C9" if event.counting else "C6"
    if event.reading:
        yield Explanation(tell(event, facts), rule)
        if len(event.reading.entries) > 1 and modifier.stat is not Stat.ATTACK:
            yield from _working(player, stat, event.reading)
        return
    message = _("{card} on {player}'s {stat}: {before} {step} = {after}.")
    if modifier.value_type.applied(modifier.value, event.before) != event.after:
        message = _("{card} on {player}'s {stat}: {before} {step}, which stops at {after}.")
        rule += ", C1"
    values = {"card": event.active.card, "player": player, "stat": stat, "before": event.before, "after": event.after}
    yield Explanation(message.format(step=_step(modifier.value_type, modifier.value), **values), rule)


def _working(player: str, name: str, reading: Arithmetic, strike: int | None = None) -> Iterator[Explanation]:
    """Show how a stat or a strike is worked out (C11), unless there is nothing to show."""
    if not reading.entries and (strike is None or not reading.start):
        return
    scaling = [entry for entry in reading.entries if entry.value_type is ValueType.PERCENTAGE]
    steps = [str(reading.start), *(_entry(e) for e in reading.entries if not e.last and e not in scaling)]
    if strike is not None:
        steps.append(_("{step} ({origin})").format(step=_step(ValueType.RELATIVE, strike), origin=_("the card")))
    later = [*map(_entry, scaling), *(_entry(entry) for entry in reading.entries if entry.last)]
    if reading.base + reading.strike < 0:
        later.insert(0, _("raised to 0"))
    working = _(", then ").join((" ".join(steps), *later))
    message = _("{player}'s {name}: {working} = {value}.")
    yield Explanation(message.format(player=player, name=name, working=working, value=reading.value), "C11")


def _entry(entry: Adjustment) -> str:
    origin = entry.origin
    if isinstance(origin, Level):
        name = _("level {level}").format(level=origin.number)
    else:
        name = str(origin) if origin else _("correction")
    return _("{step} ({origin})").format(step=_step(entry.value_type, entry.value), origin=name)


def _step(value_type: ValueType, value: int) -> str:
    return {
        ValueType.RELATIVE: f"{'-' if value < 0 else '+'} {abs(value)}",
        ValueType.ABSOLUTE: _("set to {value}").format(value=value),
        ValueType.AT_LEAST: _("raised to at least {value}").format(value=value),
        ValueType.PERCENTAGE: f"× {percentage(value)}",
    }[value_type]
