"""The arithmetic behind each result, for `why`."""

from collections.abc import Iterator, Sequence

from referee.core.display import Explanation
from referee.core.engine import Event
from referee.core.text import _, all_of, ngettext, one_of, percentage, tallied
from referee.games.duel.deck.card_text import ability_name
from referee.games.duel.display.narration import tell
from referee.games.duel.engine import events
from referee.games.duel.engine.team import ActiveAbility, Damage, total
from referee.games.duel.engine.view import DuelFacts


def explain(event: Event, facts: DuelFacts) -> Iterator[Explanation]:
    names = facts.setup.players
    match event:
        case events.Played() | events.MatchWon():
            yield Explanation(tell(event, facts), event.rule)
        case events.AttackRolled():
            yield from _roll(event, facts)
        case events.Hit(attacker=seat, damage=damage, health=health):
            yield from _damage(event, facts)
            message = _("{player}'s health: {before} - {damage} = {after}.")
            before = health + damage.amount
            text = message.format(player=names[1 - seat], before=before, damage=damage.amount, after=health)
            yield Explanation(text, "D6")
            if health == 0 and not facts.deck.rules.zero_loses:
                yield Explanation(_("A side on exactly 0 fights on."), "D7")
        case events.Wounded():
            yield from _damage(event, facts)
            yield _wounds(event)
        case events.Healed(seat=seat, ability_type=ability_type, abilities=abilities, before=before, after=after):
            message = _("{power} from {schools} heals {player}: {before} + {amount} = {after}.")
            if after < before + total(abilities):
                message = _("{power} from {schools} heals {player}: {before} + {amount}, but no higher than {after}.")
            values = {"player": names[seat], "before": before, "amount": total(abilities), "after": after}
            text = message.format(power=ability_name(ability_type), schools=_schools(abilities), **values)
            yield Explanation(text, event.rule)
        case events.Fortified(seat=seat, abilities=abilities, health=health):
            message = _("Regenerate raises {player}'s health for the round: {before} + {amount} = {after}.")
            values = {"player": names[seat], "before": health - total(abilities), "amount": total(abilities)}
            yield Explanation(message.format(after=health, **values), event.rule)
        case events.RoundWon(seat=seat, number=number, loser_health=health, wiped_out=wiped_out):
            message = _("{player} is below 0, and so loses round {number}.")
            if wiped_out:
                message = _("{player} has no wizard standing, and so loses round {number}.")
            elif health == 0:
                message = _("{player} is on 0, which by house rule loses round {number}.")
            yield Explanation(message.format(player=names[1 - seat], number=number), event.rule)


def _roll(event: events.AttackRolled, facts: DuelFacts) -> Iterator[Explanation]:
    fizzle = event.fizzle
    if event.roll is None:
        text = _("Accuracy {accuracy} takes no roll.").format(accuracy=fizzle.accuracy)
        yield Explanation(f"{text} {tell(event, facts)}", event.rule)
        return
    message = _("Accuracy {accuracy} fizzles on {sums}, so a roll of {roll} fizzles.")
    if event.hit:
        message = _("Accuracy {accuracy} fizzles on {sums}, so a roll of {roll} hits.")
    text = message.format(accuracy=fizzle.accuracy, sums=one_of(fizzle.sums), roll=event.roll)
    yield Explanation(text, f"{event.rule}, {'F4' if fizzle.accuracy in facts.deck.pins else 'F3'}")
    if event.again:
        yield Explanation(_("Reroll gives another try."), "D14")


def _damage(event: events.Hit | events.Wounded, facts: DuelFacts) -> Iterator[Explanation]:
    damage = event.damage
    message = ngettext(
        "{player} has {count} {school} wizard standing, which makes {damage}.",
        "{player} has {count} {school} wizards standing, which makes {damage}.",
        damage.wizards,
    )
    values = {"player": facts.name(event.attacker), "school": event.monster.school.name}
    yield Explanation(message.format(count=damage.wizards, damage=damage.base, **values), "D6")
    if damage.boosts:
        message = _("Boost from {schools} adds {amount}.")
        yield Explanation(message.format(schools=_schools(damage.boosts), amount=total(damage.boosts)), "D14")
    for active in damage.criticals:
        message = _("Critical from {school}, on a roll of {roll} or more, makes it {value}%.")
        text = message.format(school=active.school.name, roll=active.ability.lowest_roll, value=active.ability.value)
        yield Explanation(text, "D14")
    for active in damage.wards:
        message = _("The other side's Ward from {school} makes it {value}%.")
        yield Explanation(message.format(school=active.school.name, value=active.ability.value), "D14")
    if damage.abilities:
        yield Explanation(_working(damage), "D12")


def _working(damage: Damage) -> str:
    percentages = [percentage(active.ability.value) for active in damage.criticals + damage.wards]
    start = f"{damage.base} + {total(damage.boosts)}" if damage.boosts else str(damage.base)
    if damage.boosts and percentages:
        start = f"({start})"
    working = " × ".join((start, *percentages))
    message = _("Damage: {working} = {damage}.")
    if damage.exact != damage.amount:
        message = _("Damage: {working} = {damage}, rounded down.")
    return message.format(working=working, damage=damage.amount)


def _wounds(event: events.Wounded) -> Explanation:
    wizard, before, damage = event.after.card, event.before.wounds, event.damage.amount
    message = _("Wounds on {wizard}: {before} + {damage} = {wounds}, short of its health of {health}.")
    if not event.after.standing:
        message = _("Wounds on {wizard}: {before} + {damage} = {wounds}. That reaches its {health}, so it is out.")
    values = {"wizard": wizard, "before": before, "damage": damage, "health": wizard.health}
    return Explanation(message.format(wounds=before + damage, **values), event.rule)


def _schools(abilities: Sequence[ActiveAbility]) -> str:
    return all_of(tallied(active.school for active in abilities))
