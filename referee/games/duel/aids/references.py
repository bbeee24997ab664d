"""A Happy Dueling player's reference cards."""

from referee.core.printing import Passage, PassageLine, passage
from referee.core.text import _, emphasised
from referee.games.duel.deck.card_text import ladder_steps, wizard_text
from referee.games.duel.deck.cards import DuelDeck
from referee.games.duel.deck.house_rules import HouseRules


def references(deck: DuelDeck) -> list[Passage]:
    cards = [_round(deck), _damage(deck.rules), _advanced(deck.rules)]
    lines = [PassageLine(wizard_text(school, deck.rules), school.icon) for school in deck.declarable if school.ability]
    if lines:
        cards.append(Passage(_("Abilities"), "mdi-auto-fix", lines))
    return cards


def _round(deck: DuelDeck) -> Passage:
    rules = deck.rules
    lines = [
        _("Start on *{health}* health. Toss for who goes first."),
        _("Draw your team of *{team}*, face up."),
        _("Name a school for each *wild* wizard.") if deck.wild_schools else "",
        _("Take turns to turn over a monster and deal its damage."),
        _("On *0 or less*, you lose the round.") if rules.zero_loses else _("*Below 0*, you lose the round."),
        _("Rounds to win the match: *{wins}*."),
    ]
    values = {"health": rules.health, "team": rules.team, "wins": rules.wins_needed}
    return passage(_("A round"), "mdi-autorenew", lines, numbered=True, **values)


def _damage(rules: HouseRules) -> Passage:
    step = _("{count} of its school: *{damage}*")
    lines = [
        PassageLine(emphasised(step, count=n, damage=damage), "mdi-wizard-hat") for n, damage in ladder_steps(rules)
    ]
    first = PassageLine(emphasised(_("Count your standing wizards of the monster's school.")), "wyvern")
    return Passage(_("Damage"), "mdi-sword-cross", [first, *lines])


def _advanced(rules: HouseRules) -> Passage:
    lines = [
        "" if rules.life_bonus_once else _("Heal, if an ability says so."),
        _("Play a monster from your hand of *{hand}*. Aim at the team, or at one wizard."),
        _("Roll two dice. A *fizzle* does nothing."),
        _("Add *boost*, then apply *critical* and their *ward*. Round down."),
        _("Wounds that reach a wizard's health *knock it out*. With none standing, you lose."),
        _("*Drain* after a hit. Draw a monster."),
    ]
    return passage(_("Advanced turn"), "dice-multiple", lines, numbered=True, hand=rules.hand)
