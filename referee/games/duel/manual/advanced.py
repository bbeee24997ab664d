"""The rules of the advanced game."""

from collections.abc import Iterator

from referee.core.manual import Rule, ruled, stated
from referee.core.text import _, ngettext, one_of, plain
from referee.games.duel.deck.card_text import wizard_text
from referee.games.duel.deck.cards import AbilityType, DuelDeck


def attacking(deck: DuelDeck) -> Iterator[Rule]:
    hand = ngettext(
        "Once any wild wizards are declared, both players take a hand of {hand} monster, and keep it hidden.",
        "Once any wild wizards are declared, both players take a hand of {hand} monsters, and keep it hidden.",
        deck.rules.hand,
    )
    yield Rule(
        "D9",
        _("A hand of monsters"),
        hand=ruled(hand, hand=deck.rules.hand),
        playing=ruled(_("On your turn, play one monster from your hand. Draw another as the turn ends.")),
        leftovers=ruled(_("When the round ends, set both hands aside.")),
        see="D10 D8",
    )
    yield Rule(
        "D10",
        _("Aiming"),
        targets=stated(_("Aim your monster at the other team's health, or focus it on one of their standing wizards.")),
        choice=stated(_("Choose before you roll. One monster has one target.")),
        see="D11 D13",
    )
    yield Rule(
        "D11",
        _("Rolling to hit"),
        roll=stated(_("Once you have aimed, roll two dice against the monster's accuracy.")),
        accuracy=ruled(
            _(
                "A monster has its school's accuracy, or chance in 100 to hit, unless the deck gives it one of its "
                "own. Its card always shows what it fizzles on."
            )
        ),
        fizzle=ruled(_("A monster that fizzles does nothing, and is used up all the same.")),
        certain=ruled(
            _(
                "You do not roll for a monster that never fizzles, or that always does, so Critical and Reroll cannot "
                "help it."
            )
        ),
        schools=(
            ruled(
                _("{school} has accuracy {accuracy}, and fizzles on {sums}."),
                school=school,
                accuracy=school.accuracy,
                sums=one_of(deck.fizzle(school.accuracy).sums),
            )
            for school in deck.declarable
            if deck.fizzle(school.accuracy).needs_roll
        ),
        see="F2 D12",
    )
    yield Rule(
        "D12",
        _("Working out damage"),
        order=ruled(
            _(
                "Take the damage for your standing wizards of the monster's school. Add your Boost first, then "
                "multiply by your Critical and by their Ward."
            )
        ),
        rounding=ruled(_("Round down once, at the end.")),
        see="D6 D14",
    )
    yield Rule(
        "D13",
        _("Wounds and knock-outs"),
        focus=stated(_("A focused monster puts its damage on that wizard as wounds, and the team loses no health.")),
        healing=ruled(_("Wounds stay until the round ends. Healing is for the team's health, and never removes them.")),
        knockout=stated(_("A wizard whose wounds reach its health is knocked out.")),
        fallen=ruled(_("A knocked-out wizard no longer counts for damage, and gives no ability.")),
        excess=ruled(_("Any damage beyond a wizard's health is lost.")),
        wipeout=ruled(
            _("Once all your wizards are knocked out you have lost the round, whatever health you have left.")
        ),
        see="D10 D7",
    )


def abilities(deck: DuelDeck) -> Iterator[Rule]:
    rules = deck.rules
    schools = [school for school in deck.declarable if school.ability]
    has_drain = any(school.ability and school.ability.type is AbilityType.DRAIN for school in schools)
    drain = _("Drain heals after every hit of yours, on the team or on a wizard, even the one that wins.")
    yield Rule(
        "D14",
        _("Abilities"),
        giving=ruled(_("For as long as a wizard stands, your team has its school's ability.")),
        schools=(
            stated(_("{school}: {text}"), school=school, text=plain(wizard_text(school, rules))) for school in schools
        ),
        wild=ruled(_("A wild wizard gives the ability of the school declared for it, and keeps its own health.")),
        stacking=ruled(
            _(
                "Two wizards with an ability that stacks give it twice: add the amounts or the rerolls, or apply the "
                "percentage twice over. If it does not stack, a second wizard of that school adds nothing."
            )
        ),
        limit=ruled(_("Healing never takes your side above the health that it started the round on.")),
        drain=ruled(drain) if has_drain else None,
        see="D12 D15",
    )
    each_turn = _("Regenerate heals you as each of your turns starts, and not just once a round.")
    once = _(
        "By a gentler house rule, Regenerate does not heal each turn. Instead you add it to the health "
        "that you start the round on, as soon as wild wizards are declared. You can heal up to that total, and you "
        "keep it if the wizard is knocked out."
    )
    yield Rule(
        "D15",
        _("How often Regenerate works"),
        each_turn=None if rules.life_bonus_once else ruled(each_turn),
        once=ruled(once),
        see="D14",
    )
