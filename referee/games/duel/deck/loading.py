"""From checked CDL to a deck, with warnings of likely slips."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple, TypeVar

from referee.core.decks import Element, Origin, common, read_house_rules
from referee.core.errors import Named, Report
from referee.core.printing import SPARE_COLORS
from referee.core.rules import RuleQuestion
from referee.core.text import N_, Text, _
from referee.games.duel.deck.cards import AbilityType, DuelDeck, Monster, School, SchoolAbility, SchoolCard, Wizard
from referee.games.duel.deck.house_rules import HouseRules

CardT = TypeVar("CardT", bound=SchoolCard)


class _Defaults(NamedTuple):
    """A school's ranks and looks, where the deck does not give them."""

    wizard_rank: str | None
    monster_rank: str | None
    color: str
    icon: str
    scene: str | None


# D2 gives ranks to the seven schools in any deck that uses their ids. Their looks go with them.
_CLASSIC_SCHOOLS = {
    "balance": _Defaults("A", None, "#b9702a", "mdi-scale-balance", "dunes"),
    "death": _Defaults("2", "8", "#4b5578", "mdi-skull", "graveyard"),
    "life": _Defaults("3", "9", "#2f8c3c", "mdi-leaf", "forest"),
    "myth": _Defaults("4", "10", "#d3a011", "mdi-eye", "ruins"),
    "storm": _Defaults("5", "J", "#7440c2", "mdi-lightning-bolt", "sea"),
    "ice": _Defaults("6", "K", "#2587cc", "mdi-snowflake", "glacier"),
    "fire": _Defaults("7", "Q", "#cf3420", "mdi-fire", "volcano"),
}
_SPARE_ICONS = (
    *("star", "moon-waning-crescent", "rhombus", "clover", "triangle", "heart", "hexagon", "flower"),
    *("anchor", "crown", "feather", "key", "paw", "shield", "bell", "water"),
)
_USUAL_VALUES = {AbilityType.WARD: 50, AbilityType.CRITICAL: 200, AbilityType.REROLL: 1}
_USUAL_AMOUNT = 100


def build(root: Element, origin: Origin, report: Report) -> DuelDeck:
    schools = {element["id"]: _school(element, index) for index, element in enumerate(root.all("school"))}
    # A card of an unknown school is already an error. It is still built, so that its other faults are found too.
    unknown = School("", Text(), 100, False, None, None, None, SPARE_COLORS[0], Named("help"), None)
    wizards = [
        Wizard(**common.card_fields(e), school=schools.get(e["school"], unknown), health=e["health"])
        for e in root.all("wizard")
    ]
    monsters = [_monster(e, schools.get(e["school"], unknown)) for e in root.all("monster")]
    deck = DuelDeck(
        **common.deck_fields(root, origin, report),
        rules=read_house_rules(HouseRules, root),
        schools=schools,
        wizards=_by_id(map(_stand_in_wizard, _by_school(wizards))) | _by_id(wizards),
        monsters=_by_id(map(_stand_in_monster, _by_school(monsters))) | _by_id(monsters),
    )
    if not report.failed:  # Cards left out for their errors would set these off falsely.
        common.check_codes([*wizards, *monsters], report)
        _warn_of_slips(root, deck, report)
    return deck


def obstacles(deck: DuelDeck, players: int) -> list[str]:
    """Why a deck cannot be played, though it prints."""
    rules = deck.rules
    monsters = 2 if rules.own_monsters else 1
    if rules.advanced:
        monsters = players * rules.hand
    needs = (
        (_("Two teams take {needed} wizards, and the deck has {count}."), deck.wizards, players * rules.team),
        (_("This game takes {needed} or more monsters, and the deck has {count}."), deck.monsters, monsters),
    )
    found = []
    for message, cards, needed in needs:
        if (count := sum(card.count for card in cards.values())) < needed:
            advice = _("Add cards, raise their count, or change the house rules.")
            found.append(f"{message.format(needed=needed, count=count)} {advice}")
    if deck.schools and not deck.declarable:
        found.append(_("Every school is wild, so there is none to declare. Add one that is not."))
    return found


def _school(element: Element, index: int) -> School:
    icon = "mdi-" + _SPARE_ICONS[index % len(_SPARE_ICONS)]
    spare = _Defaults(None, None, SPARE_COLORS[index % len(SPARE_COLORS)], icon, None)
    usual = _CLASSIC_SCHOOLS.get(element["id"], spare)
    ability = element.first("ability")
    return School(
        id=element["id"],
        name=common.name_of(element),
        accuracy=element["accuracy"],
        wild=element["wild"],
        ability=_ability(ability) if ability else None,
        wizard_rank=element["wizard-rank"] or usual.wizard_rank,
        monster_rank=element["monster-rank"] or usual.monster_rank,
        color=element["color"] or usual.color,
        icon=element.named("icon") or Named(usual.icon),
        scene=element.named("scene") or (Named(usual.scene) if usual.scene else None),
    )


def _ability(element: Element) -> SchoolAbility:
    ability_type = AbilityType(element["type"])
    value = _USUAL_VALUES.get(ability_type, _USUAL_AMOUNT) if element["value"] is None else element["value"]
    return SchoolAbility(ability_type, value, element["stacks"], element["from"])


def _monster(element: Element, school: School) -> Monster:
    accuracy = school.accuracy if element["accuracy"] is None else element["accuracy"]
    return Monster(**common.card_fields(element), school=school, accuracy=accuracy)


def _by_id(cards: Iterable[CardT]) -> dict[str, CardT]:
    return {card.id: card for card in cards}


def _by_school(cards: Iterable[CardT]) -> Iterable[list[CardT]]:
    groups: dict[str, list[CardT]] = {}
    for card in cards:
        if card.count:
            groups.setdefault(card.school.id, []).append(card)
    return groups.values()


def _stand_in(card: CardT, guessed: bool) -> CardT:
    return replace(card, id=card.school.stand_in, name=card.school.name, count=0, guessed=guessed)


def _stand_in_wizard(wizards: list[Wizard]) -> Wizard:
    """The stand-in for one school's wizards, with their commonest health."""
    healths = Counter(wizard.health for wizard in wizards for _copy in range(wizard.count))
    return replace(_stand_in(wizards[0], len(healths) > 1), health=healths.most_common(1)[0][0])


def _stand_in_monster(monsters: list[Monster]) -> Monster:
    """The stand-in for one school's monsters, with the accuracy that they share, or else the school's."""
    if len({monster.accuracy for monster in monsters}) == 1:
        return _stand_in(monsters[0], guessed=False)
    return replace(_stand_in(monsters[0], guessed=True), accuracy=monsters[0].school.accuracy)


def _warn_of_slips(root: Element, deck: DuelDeck, report: Report) -> None:
    common.warn_unplayable(obstacles(deck, 2), root, report)
    if not any(deck.rules.damage):
        report.warn(root.place, _("every damage is 0, so a round may never end. Raise one."))
    for monster in deck.monsters.values():
        if monster.count and monster.school.wild:
            message = _("its school is wild, so no wizard can ever share it. Give it another school.")
            report.warn(monster.place, message)
    signs: dict[str, School] = {}
    for element in root.all("school"):
        school = deck.schools[element["id"]]
        for name, sign in (
            ("wizard-rank", school.wizard_rank),
            ("monster-rank", school.monster_rank),
            ("icon", school.icon.name),
        ):
            if sign and (other := signs.setdefault(f'{name}="{sign}"', school)) is not school:
                message = _('{name}="{sign}" also stands for {other}. Give one of them another.')
                report.warn(element.place, message.format(name=name, sign=sign, other=other.name))
        _warn_of_ability(element, school, report)


def _warn_of_ability(element: Element, school: School, report: Report) -> None:
    written = element.first("ability")
    if not written or not school.ability:
        return
    ability_type, value = school.ability.type, school.ability.value
    if school.wild:
        report.warn(written.place, _("a wild wizard gives the declared school's ability, so this one is never used."))
    if "from" in written.places and ability_type is not AbilityType.CRITICAL:
        report.warn(written.place, _('only a critical uses from="...".'))
    if ability_type is AbilityType.WARD and value >= 100:
        message = _("a ward is the percentage of damage that gets through, so this stops none; 50 halves it.")
        report.warn(written.place, message)
    if ability_type is AbilityType.CRITICAL and value < 100:
        report.warn(written.place, _("a critical of under 100 weakens a hit; 200 doubles it."))


_RULE_WORDS = (N_("basic"), N_("advanced"), N_("turn"), N_("round"))  # As the start page offers them.


def questions(deck: DuelDeck) -> list[RuleQuestion]:
    """The house rules to ask about before a match."""
    text = _("The basic game, or the advanced one with hands, dice and abilities?")
    return [RuleQuestion("mode", text, "advanced" if deck.rules.advanced else "basic")]
