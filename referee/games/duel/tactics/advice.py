"""A choice as a line to type, and its reason."""

from referee.core.tactics import Advice, Plan
from referee.core.words import _, all_of, likelihood, ngettext, percentage
from referee.games.duel.cards import Monster, School
from referee.games.duel.language import monster_names, school_names
from referee.games.duel.moves import Declare, Play
from referee.games.duel.state import Duel
from referee.games.duel.tactics.choices import monsters_left
from referee.games.duel.tactics.race import Race, mean
from referee.games.duel.team import Member, damage_of
from referee.games.duel.wording import power_name


def advise(race: Race, world: Duel, seat: int, plan: Plan, is_real: bool) -> Advice:
    """A real monster goes by its school, if those of its school are all alike."""
    deck, move = world.deck, plan[0]
    if isinstance(move, Declare):
        school = deck.schools[move.school]
        line = f"declare {world.setup.players[seat]} {school_names(deck).spell(school, school.id)}"
        return Advice((line,), _declaring(world, seat, school))
    assert isinstance(move, Play)
    monster = deck.monsters[move.monster]
    name = monster_names(deck).spell(monster, monster.id)
    name = monster.school.id if is_real and not deck.monsters[monster.school.stand_in].guessed else name
    line = f"play {name}" + ("" if move.at is None else f" at #{move.at + 1}")
    reason, own = _attacking(race, world, seat, monster, move.at), world.sides[seat]
    blows = race.might_of(own).blows
    if not is_real and any(mean(blows[held]) > 1.5 * mean(blows[monster.id]) for held in own.hand if held):
        reason += " " + _("It saves a stronger monster for later.")
    return Advice((line,), reason)


def _declaring(world: Duel, seat: int, school: School) -> str:
    count = 1 + sum(member.school is school for member in world.sides[seat].team)
    message = ngettext(
        "With {count} {school} wizard, its monsters deal {damage}. That school has {share} of the monsters left.",
        "With {count} {school} wizards, its monsters deal {damage}. That school has {share} of the monsters left.",
        count,
    )
    share = percentage(100 * monsters_left(world)[school.id])
    reason = message.format(count=count, school=school, damage=world.deck.rules.damage_for(count), share=share)
    if world.deck.rules.advanced and school.ability and (count == 1 or school.ability.stacks):
        reason += " " + _("It gives you {power}.").format(power=power_name(school.ability.type))
    return reason


def _attacking(race: Race, world: Duel, seat: int, monster: Monster, at: int | None) -> str:
    own, other, rules = world.sides[seat], world.sides[1 - seat], world.deck.rules
    damage = damage_of(monster, None, own, other, rules).amount
    hits = likelihood(sum(chance for chance, _damage in race.might_of(own).blows[monster.id]))
    if at is not None:
        result = _focusing(other.team[at], damage, is_last=len(other.standing) == 1)
    elif damage >= rules.lethal(other.health):
        result = _("That wins the round.")
    else:
        result = _("That leaves their team on {health}.").format(health=other.health - damage)
    return _("It hits {chance} of the time, for {damage}.").format(chance=hits, damage=damage) + " " + result


def _focusing(wizard: Member, damage: int, is_last: bool) -> str:
    if (left := wizard.health_left - damage) > 0:
        return _("That leaves their {school} wizard on {health}.").format(school=wizard.school, health=left)
    if is_last:
        return _("That wins the round.")
    losses = [_("weakens their {school} monsters").format(school=wizard.school)]
    if ability := wizard.school.ability:
        losses.append(_("takes its {power} away").format(power=power_name(ability.type)))
    return _("That knocks out their {school} wizard, which {losses}.").format(
        school=wizard.school, losses=all_of(losses)
    )
