"""A choice as a line to type, and its reason, which is what the engine does when the move is tried."""

from collections.abc import Iterator
from fractions import Fraction

from referee.core.odds import Outcome, TooManyRolls, outcomes_of
from referee.core.tactics import Advice, Plan
from referee.core.words import _, all_of, likelihood, ngettext, percentage
from referee.games.duel import events
from referee.games.duel.cards import Power, School
from referee.games.duel.language import monster_names, school_names
from referee.games.duel.moves import Declare, Play
from referee.games.duel.state import Duel
from referee.games.duel.tactics.choices import monsters_left
from referee.games.duel.tactics.race import Race, mean
from referee.games.duel.team import Side, damage_of
from referee.games.duel.wording import power_name


def advise(race: Race, world: Duel, seat: int, plan: Plan, is_real: bool) -> Advice:
    """Word a plan. A real monster goes by its school, if those of its school are all alike."""
    deck, move = world.deck, plan[0]
    if isinstance(move, Declare):
        school = deck.schools[move.school]
        line = f"declare {world.setup.players[seat]} {school_names(deck).spell(school, school.id)}"
        return Advice((line,), _declaring(world, move, school))
    assert isinstance(move, Play)
    monster = deck.monsters[move.monster]
    name = monster_names(deck).spell(monster, monster.id)
    name = monster.school.id if is_real and not deck.monsters[monster.school.stand_in].guessed else name
    line = f"play {name}" + ("" if move.at is None else f" at #{move.at + 1}")
    reason, own = _attacking(world, seat, move), world.sides[seat]
    blows = race.might_of(own).blows
    if not is_real and any(mean(blows[held]) > 1.5 * mean(blows[monster.id]) for held in own.hand if held):
        reason += " " + _("It saves a stronger monster for later.")
    return Advice((line,), reason)


def _declaring(world: Duel, move: Declare, school: School) -> str:
    after = outcomes_of(world, (move,))[0].state
    own, other = after.sides[move.seat], after.sides[1 - move.seat]
    damage = damage_of(world.deck.monsters[school.stand_in], None, own, other, world.deck.rules)
    message = ngettext(
        "With {count} {school} wizard, its monsters deal {damage}. That school has {share} of the monsters left.",
        "With {count} {school} wizards, its monsters deal {damage}. That school has {share} of the monsters left.",
        damage.wizards,
    )
    share = percentage(100 * monsters_left(world)[school.id])
    reason = message.format(count=damage.wizards, school=school, damage=damage.amount, share=share)
    for power in _powers_beyond(own, world.sides[move.seat]) if world.deck.rules.advanced else ():
        reason += " " + _("It gives you {power}.").format(power=power_name(power))
    return reason


def _attacking(world: Duel, seat: int, move: Play) -> str:
    """Each damage that the attack can do, the least first, with its chance and what comes of it."""
    try:
        outcomes = outcomes_of(world, (move,))
    except TooManyRolls as error:
        return str(error)
    hits: dict[tuple[int, str], Fraction] = {}
    for outcome in outcomes:
        for event in outcome.events:
            if isinstance(event, events.Hit | events.Wounded):
                hit = (event.damage.amount, _result(world, 1 - seat, event, outcome))
                hits[hit] = hits.get(hit, Fraction()) + outcome.chance
    sentences: list[str] = []
    message = _("It hits {chance} of the time, for {damage}.")
    for (damage, result), chance in sorted(hits.items()):
        sentences += (message.format(chance=likelihood(chance), damage=damage), result)
        message = _("Another {chance} of the time, it hits for {damage}.")
    return " ".join(sentences) or _("It always fizzles.")


def _result(world: Duel, defender: int, hit: events.Hit | events.Wounded, outcome: Outcome[Duel]) -> str:
    if any(isinstance(event, events.RoundWon) for event in outcome.events):
        return _("That wins the round.")
    if isinstance(hit, events.Hit):
        return _("That leaves their team on {health}.").format(health=hit.health)
    school = hit.after.school
    if hit.after.standing:
        return _("That leaves their {school} wizard on {health}.").format(school=school, health=hit.after.health_left)
    if losses := list(_losses(world, school, world.sides[defender], outcome.state.sides[defender])):
        message = _("That knocks out their {school} wizard, which {losses}.")
        return message.format(school=school, losses=all_of(losses))
    return _("That knocks out their {school} wizard.").format(school=school)


def _losses(world: Duel, school: School, before: Side, after: Side) -> Iterator[str]:
    """What a side has less of after one of its wizards is knocked out."""
    rules, monster = world.deck.rules, world.deck.monsters[school.stand_in]
    if damage_of(monster, None, after, after, rules).base < damage_of(monster, None, before, before, rules).base:
        yield _("weakens their {school} monsters").format(school=school)
    for power in _powers_beyond(before, after):
        if power is Power.REGENERATE and rules.life_bonus_once:  # It has done its work (D15).
            continue
        message = _("weakens their {power}") if power in after.gifts else _("takes their {power} away")
        yield message.format(power=power_name(power))


def _powers_beyond(side: Side, other: Side) -> list[Power]:
    """The abilities that count more often for one side than for the other."""
    return [power for power, gifts in side.gifts.items() if len(gifts) > len(other.gifts.get(power, ()))]
