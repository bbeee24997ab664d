"""Each event of a duel in a sentence."""

from referee.core.engine import Event
from referee.core.text import _, all_of, ngettext
from referee.games.duel.deck.card_text import ability_name
from referee.games.duel.deck.cards import AbilityType, SchoolCard
from referee.games.duel.engine import events
from referee.games.duel.engine.view import DuelFacts


def tell(event: Event, facts: DuelFacts) -> str:
    return _tell_attack(event, facts) or _tell_piles(event, facts) or _tell_round(event, facts)


def label(card: SchoolCard) -> str:
    """A card's name, with its school unless it is a stand-in."""
    if card.is_stand_in:
        return str(card)
    return _("{card} ({school})").format(card=card, school=card.school.name)


def _tell_piles(event: Event, facts: DuelFacts) -> str | None:
    match event:
        case events.WizardsShuffled(left=0):
            return _("The wizard pile is empty: the used wizards are shuffled to make a new one.")
        case events.WizardsShuffled(left=left):
            message = _("The wizard pile runs out: draw its last {count}, then shuffle the used wizards.")
            return message.format(count=left)
        case events.MonstersShuffled(owner=None):
            return _("The monster pile is empty: the used monsters are shuffled to make a new one.")
        case events.MonstersShuffled(owner=int(seat)):
            message = _("{player}'s monster pile is empty: its used monsters are shuffled to make a new one.")
            return message.format(player=facts.name(seat))
        case events.MonstersHalved():
            return _("The monsters are dealt into two halves, one for each player.")
        case events.HandsDrawn():
            message = _("Each player draws a hidden hand of {count}, and draws one more after each of their turns.")
            return message.format(count=facts.deck.rules.hand)
        case events.Drew(seat=seat, monster=monster):
            return _("{player} draws {monster}.").format(player=facts.name(seat), monster=label(monster))
    return None


def _tell_round(event: Event, facts: DuelFacts) -> str:
    names = facts.setup.players
    match event:
        case events.RoundBegan(number=number, first=first):
            return _("Round {number}: {player} goes first.").format(number=number, player=names[first])
        case events.TeamDown(seat=seat, wizards=wizards):
            team = all_of(wizard.school.name if wizard.is_stand_in else label(wizard) for wizard in wizards)
            note = _("A {card} counts as health {health}; if its card differs, undo and name the card.")
            guessed = dict.fromkeys(wizard for wizard in wizards if wizard.guessed and facts.deck.rules.advanced)
            notes = (note.format(card=wizard, health=wizard.health) for wizard in guessed)
            return " ".join((_("{player}'s team: {wizards}.").format(player=names[seat], wizards=team), *notes))
        case events.Declared(seat=seat, wizard=wizard, place=place, school=school):
            message = _("{player} declares #{place} ({wizard}) as {school}.")
            return message.format(player=names[seat], place=place + 1, wizard=wizard, school=school.name)
        case events.Fortified(seat=seat, health=health):
            return _("Regenerate starts {player} on {health}.").format(player=names[seat], health=health)
        case events.RoundWon(seat=seat, number=number):
            return _("{player} wins round {number}!").format(player=names[seat], number=number)
        case events.MatchWon(seat=seat, wins=wins, losses=losses):
            message = _("{player} wins the match, {wins} to {losses}!")
            return message.format(player=names[seat], wins=wins, losses=losses)
    raise TypeError(event)


def _tell_attack(event: Event, facts: DuelFacts) -> str | None:
    names = facts.setup.players
    match event:
        case events.Played():
            return _tell_play(event, facts)
        case events.AttackRolled():
            return _tell_roll(event)
        case events.Hit(attacker=seat, damage=damage, health=health):
            message = _("It hits {player} for {damage} ({reason}), leaving {health}.")
            if health == 0 and not facts.deck.rules.zero_loses:
                message = _("It hits {player} for {damage} ({reason}), leaving exactly 0: {player} fights on.")
            return message.format(player=names[1 - seat], damage=damage.amount, reason=_reason(event), health=health)
        case events.Wounded(damage=damage, after=after):
            message = _("It wounds {wizard} for {damage} ({reason}), leaving {health}.")
            if not after.standing:
                message = _("It deals {damage} ({reason}) and knocks {wizard} out.")
            health = after.health_left
            return message.format(wizard=after.card, damage=damage.amount, reason=_reason(event), health=health)
        case events.Healed(seat=seat, ability_type=ability_type, before=before, after=after):
            message = _("{player} regenerates {amount}, making {health}.")
            if ability_type is AbilityType.DRAIN:
                message = _("{player} drains {amount}, making {health}.")
            return message.format(player=names[seat], amount=after - before, health=after)
    return None


def _reason(event: events.Hit | events.Wounded) -> str:
    damage = event.damage
    wizards = ngettext("{count} {school} wizard", "{count} {school} wizards", damage.wizards)
    ability_names = dict.fromkeys(ability_name(active.ability.type) for active in damage.abilities)
    return ", ".join((wizards.format(count=damage.wizards, school=event.monster.school), *ability_names))


def _tell_play(event: events.Played, facts: DuelFacts) -> str:
    monster = event.monster
    message = _("{player} plays {monster} at {wizard} (#{place}).") if event.target else _("{player} plays {monster}.")
    place = (event.at or 0) + 1
    text = message.format(player=facts.name(event.seat), monster=label(monster), wizard=event.target, place=place)
    if monster.guessed and facts.deck.rules.advanced:
        note = _("It counts as accuracy {accuracy}; if its card differs, undo and name the card.")
        return f"{text} {note.format(accuracy=monster.accuracy)}"
    return text


def _tell_roll(event: events.AttackRolled) -> str:
    if event.roll is None:
        return _("It never fizzles.") if event.hit else _("It always fizzles.")
    if event.again:
        return _("Rolled {roll}: a fizzle, but Reroll gives another try.").format(roll=event.roll)
    message = _("Rolled {roll}.") if event.hit else _("Rolled {roll}: it fizzles.")
    return message.format(roll=event.roll)
