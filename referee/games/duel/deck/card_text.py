"""Rules text, worded from a deck's data."""

from referee.core.text import Rich, Span, _, emphasised, ngettext
from referee.games.duel.deck.cards import AbilityType, Monster, School, SchoolAbility
from referee.games.duel.deck.house_rules import HouseRules


def ability_name(ability_type: AbilityType) -> str:
    return {
        AbilityType.REGENERATE: _("Regenerate"),
        AbilityType.WARD: _("Ward"),
        AbilityType.BOOST: _("Boost"),
        AbilityType.CRITICAL: _("Critical"),
        AbilityType.DRAIN: _("Drain"),
        AbilityType.REROLL: _("Reroll"),
    }[ability_type]


def wizard_text(school: School, rules: HouseRules) -> Rich:
    """The rules text of a school's wizards."""
    if school.wild:
        return emphasised(_("*Wild.* Declare another school for this round, and gain its ability."))
    if (ability := school.ability) is None:
        return emphasised(_("Your *{school}* monsters hit harder."), school=school.name)
    stacking = _("Stacks.") if ability.stacks else _("Does not stack.")
    return (
        *emphasised(_("*{power}.* "), power=ability_name(ability.type)),
        *emphasised(_effect(ability, rules), value=ability.value, roll=ability.lowest_roll),
        Span(" " + stacking),
    )


def monster_text(monster: Monster) -> str:
    return _("{school}, accuracy {accuracy}").format(school=monster.school, accuracy=monster.accuracy)


def ladder_steps(rules: HouseRules) -> list[tuple[str, int]]:
    """Each number of wizards, with its damage. The last is "3+" if a team can have more."""
    steps = [(str(count), damage) for count, damage in enumerate(rules.ladder)]
    if len(steps) <= rules.team:
        steps[-1] = (f"{len(steps) - 1}+", steps[-1][1])
    return steps


def _effect(ability: SchoolAbility, rules: HouseRules) -> str:
    match ability.type:
        case AbilityType.REGENERATE if rules.life_bonus_once:
            return _("Your side starts the round with *{value}* more health.")
        case AbilityType.REGENERATE:
            return _("Heal your side *{value}* as each of your turns starts.")
        case AbilityType.WARD if ability.value == 50:
            return _("Attacks on your side or its wizards deal *half*.")
        case AbilityType.WARD:
            return _("Attacks on your side or its wizards deal *{value}%*.")
        case AbilityType.BOOST:
            return _("Add *{value}* to the damage of your attacks.")
        case AbilityType.CRITICAL if ability.value == 200:
            return _("Your hits deal *double* on a roll of *{roll}* or more.")
        case AbilityType.CRITICAL:
            return _("Your hits deal *{value}%* on a roll of *{roll}* or more.")
        case AbilityType.DRAIN:
            return _("Heal your side *{value}* each time your attack hits.")
        case AbilityType.REROLL if ability.value == 1:
            return _("After a fizzle, roll again, *once* a turn.")
        case AbilityType.REROLL:
            return ngettext(
                "After a fizzle, roll again, up to *{value}* time a turn.",
                "After a fizzle, roll again, up to *{value}* times a turn.",
                ability.value,
            )
