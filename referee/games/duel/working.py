"""The arithmetic behind each result, for `why`."""

from collections.abc import Iterator, Sequence

from referee.core.engine import Event, Setup
from referee.core.rules import Reason
from referee.core.tally import tallied
from referee.core.words import _, all_of, ngettext, one_of, percentage
from referee.games.duel import events
from referee.games.duel.cards import DuelDeck
from referee.games.duel.team import Damage, Gift, total
from referee.games.duel.telling import tell
from referee.games.duel.wording import power_name


def explain(event: Event, deck: DuelDeck, setup: Setup) -> Iterator[Reason]:
    names = setup.players
    match event:
        case events.Played() | events.MatchWon():
            yield Reason(tell(event, deck, setup), event.rule)
        case events.Tried():
            yield from _try(event, deck, setup)
        case events.Hit(attacker=seat, damage=damage, health=health):
            yield from _damage(event, setup)
            message = _("{player}'s health: {before} - {damage} = {after}.")
            before = health + damage.amount
            text = message.format(player=names[1 - seat], before=before, damage=damage.amount, after=health)
            yield Reason(text, "D6")
            if health == 0 and not deck.rules.zero_loses:
                yield Reason(_("A side on exactly 0 fights on."), "D7")
        case events.Wounded():
            yield from _damage(event, setup)
            yield _wounds(event)
        case events.Healed(seat=seat, power=power, gifts=gifts, before=before, after=after):
            message = _("{power} from {schools} heals {player}: {before} + {amount} = {after}.")
            if after < before + total(gifts):
                message = _("{power} from {schools} heals {player}: {before} + {amount}, but no higher than {after}.")
            values = {"player": names[seat], "before": before, "amount": total(gifts), "after": after}
            yield Reason(message.format(power=power_name(power), schools=_schools(gifts), **values), event.rule)
        case events.Fortified(seat=seat, gifts=gifts, health=health):
            message = _("Regenerate raises {player}'s health for the round: {before} + {amount} = {after}.")
            values = {"player": names[seat], "before": health - total(gifts), "amount": total(gifts)}
            yield Reason(message.format(after=health, **values), event.rule)
        case events.RoundWon(seat=seat, number=number, loser_health=health, wiped_out=wiped_out):
            message = _("{player} is below 0, and so loses round {number}.")
            if wiped_out:
                message = _("{player} has no wizard standing, and so loses round {number}.")
            elif health == 0:
                message = _("{player} is on 0, which by house rule loses round {number}.")
            yield Reason(message.format(player=names[1 - seat], number=number), event.rule)


def _try(event: events.Tried, deck: DuelDeck, setup: Setup) -> Iterator[Reason]:
    fizzle = event.fizzle
    if event.roll is None:
        text = _("Accuracy {accuracy} takes no roll.").format(accuracy=fizzle.accuracy)
        yield Reason(f"{text} {tell(event, deck, setup)}", event.rule)
        return
    message = _("Accuracy {accuracy} fizzles on {sums}, so a roll of {roll} fizzles.")
    if event.hit:
        message = _("Accuracy {accuracy} fizzles on {sums}, so a roll of {roll} hits.")
    text = message.format(accuracy=fizzle.accuracy, sums=one_of(fizzle.sums), roll=event.roll)
    yield Reason(text, f"{event.rule}, {'F4' if fizzle.accuracy in deck.pins else 'F3'}")
    if event.again:
        yield Reason(_("Reroll gives another try."), "D14")


def _damage(event: events.Hit | events.Wounded, setup: Setup) -> Iterator[Reason]:
    damage = event.damage
    message = ngettext(
        "{player} has {count} {school} wizard standing, which makes {damage}.",
        "{player} has {count} {school} wizards standing, which makes {damage}.",
        damage.wizards,
    )
    values = {"player": setup.players[event.attacker], "school": event.monster.school.name}
    yield Reason(message.format(count=damage.wizards, damage=damage.base, **values), "D6")
    if damage.boosts:
        message = _("Boost from {schools} adds {amount}.")
        yield Reason(message.format(schools=_schools(damage.boosts), amount=total(damage.boosts)), "D14")
    for gift in damage.criticals:
        message = _("Critical from {school}, on a roll of {roll} or more, makes it {value}%.")
        ability = gift.ability
        yield Reason(message.format(school=gift.school.name, roll=ability.lowest_roll, value=ability.value), "D14")
    for gift in damage.wards:
        message = _("The other side's Ward from {school} makes it {value}%.")
        yield Reason(message.format(school=gift.school.name, value=gift.ability.value), "D14")
    if damage.boosts or damage.criticals or damage.wards:
        yield Reason(_sum(damage), "D12")


def _sum(damage: Damage) -> str:
    percentages = [percentage(gift.ability.value) for gift in damage.criticals + damage.wards]
    start = f"{damage.base} + {total(damage.boosts)}" if damage.boosts else str(damage.base)
    working = " × ".join((f"({start})" if damage.boosts and percentages else start, *percentages))
    message = _("Damage: {working} = {damage}.")
    if damage.exact != damage.amount:
        message = _("Damage: {working} = {damage}, rounded down.")
    return message.format(working=working, damage=damage.amount)


def _wounds(event: events.Wounded) -> Reason:
    wizard, before, damage = event.after.card, event.before.wounds, event.damage.amount
    message = _("Wounds on {wizard}: {before} + {damage} = {wounds}, short of its health of {health}.")
    if not event.after.standing:
        message = _("Wounds on {wizard}: {before} + {damage} = {wounds}. That reaches its {health}, so it is out.")
    values = {"wizard": wizard, "before": before, "damage": damage, "health": wizard.health}
    return Reason(message.format(wounds=before + damage, **values), event.rule)


def _schools(gifts: Sequence[Gift]) -> str:
    return all_of(tallied(gift.school for gift in gifts))
