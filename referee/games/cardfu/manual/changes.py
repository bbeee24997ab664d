"""The rules for what a card changes, and for how long."""

from collections.abc import Iterator

from referee.core.manual import Rule, ruled, stated
from referee.core.words import _


def arriving() -> Iterator[Rule]:
    yield Rule(
        "C4",
        _("Whom a card reaches"),
        stated(
            _(
                "Each line of a card is a change. It reaches you, your opponent, each opponent, or everyone including "
                "you. Each player reached holds a copy of their own."
            )
        ),
        ruled(_("Choose any one opponent for the whole card. You cannot split its lines between players.")),
        ruled(_("If nobody can be chosen you may still play the card. A line that reaches nobody takes no roll.")),
        see="C5 C22",
        asked=_("Who can I target with three or four players? Can I attack myself? Does everyone mean me too?"),
    )
    yield Rule(
        "C5",
        _("Chances"),
        stated(_("A line with a percentage may fizzle: roll for it. A line with none always happens.")),
        ruled(_("Roll once for each such line, however many players it reaches.")),
        ruled(_("If one line fizzles, the rest of the card still happens.")),
        ruled(_("Make all the rolls first, in the card's order, before anything happens.")),
        see="F2 C12",
        asked=_(
            "When do I roll the dice? What does the percent on a card mean? Do I roll separately for each opponent? "
            "If the poison part misses, does the strike still land?"
        ),
    )
    yield Rule(
        "C6",
        _("Four ways to change a number"),
        stated(_("Gain, lose, plus and minus add to a number or take from it.")),
        stated(_("Set makes a number exactly that, whether it was higher or lower.")),
        stated(_("Raise to at least lifts a lower number, and leaves a higher one alone.")),
        stated(_("Double, halve and other percentages multiply the final amount: 150% is one and a half times.")),
        see="C11",
        asked=_("What does set to mean? What does at least mean if I already have more?"),
    )
    yield Rule(
        "C7",
        _("Strikes and kinds"),
        stated(_("A strike is a blow at an opponent, and its number is its strength. A card with one is an attack.")),
        ruled(_("A strike is over at once: it never lasts, and is never undone.")),
        stated(_("Other changes to a number have a kind: magic, healing, poison, curse, training or power-up.")),
        ruled(_("A kind is only a label, which clearing and immunity go by. Effects, such as a skip, have none.")),
        see="C13 C19 C23",
        asked=_(
            "What counts as an attack? What does the word in brackets mean? "
            "What is the difference between the types magic, poison and curse?"
        ),
    )


def lasting() -> Iterator[Rule]:
    yield Rule(
        "C8",
        _("How long a change lasts"),
        stated(_("A change that lasts is active until it has counted that many times, and expires as that turn ends.")),
        ruled(_("A change never counts on the turn that it arrives, and never twice in one turn.")),
        stated(_("One that lasts for turns counts on each turn of its holder, but not on a skipped one.")),
        ruled(
            _("One that lasts for rounds counts on each turn of whoever played it, even if they are skipped or out.")
        ),
        stated(
            _(
                "One that lasts for attacks counts when its holder plays a card with a strike, even if it fizzles or "
                "reaches nobody, but not while they are paralysed."
            )
        ),
        stated(
            _(
                "One that lasts for attacks on its holder counts when a strike reaches them and does not fizzle, even "
                "if it does no damage."
            )
        ),
        ruled(_("Note what counts right after the rolls. If it is cleared before its step, it does nothing.")),
        ruled(_("A change for the rest of the game counts in the same way, and never expires.")),
        see="C9 C10",
        asked=_(
            "When does it wear off? Does this turn count as the first? What is the difference between a turn and a "
            "round? Does a missed attack use up a charge? When do I take off a counter or token? What is its duration?"
        ),
    )
    yield Rule(
        "C9",
        _("Once, or each time"),
        ruled(
            _(
                'Poison, and any change that says "on each", does nothing as it arrives. It applies each time that it '
                "counts."
            )
        ),
        ruled(_("Any other change applies once, as it arrives, however long it lasts.")),
        see="C8 C12",
        asked=_("Does poison hurt straight away? Does a lasting bonus add up again every turn? How does poison work?"),
    )
    yield Rule(
        "C10",
        _("When a change ends"),
        stated(_("When a change expires it is either undone or it stays.")),
        ruled(
            _(
                "Unless the card says otherwise, a change to shield, attack or counter-attack that lasts is undone as "
                "it expires, but health and experience are not given or taken back."
            )
        ),
        ruled(_("A change that names no time is active only until the end of the turn that it arrives.")),
        ruled(_("A change that expires and is not undone is settled: it stays for good, and cannot be cleared.")),
        ruled(
            _(
                "To undo a change to health or experience, take back only what it really changed. That always leaves "
                "at least 1 health, and costs no level."
            )
        ),
        see="C8 C19",
        asked=_(
            "Is it permanent or temporary? What does for good mean? Do I get my health back when poison ends? "
            "Can undoing it put me out? Does my shield go back to normal?"
        ),
    )
    yield Rule(
        "C11",
        _("Putting changes together"),
        ruled(
            _(
                "To find your shield, attack or counter-attack, take its starting value and apply what adds, sets and "
                "raises it, oldest first. For a strike, add its strength. Treat less than 0 as 0. Then multiply by "
                "every percentage, and round down once."
            )
        ),
        ruled(_("Changes stack: two of the same card both count.")),
        ruled(
            _("Add what power-ups give last of all, so that nothing doubles, halves or cancels it. Never go below 0.")
        ),
        ruled(_("Health and experience simply change there and then. Round a percentage of them down.")),
        see="C6 C13",
        asked=_(
            "Do bonuses stack or combine? Do I add before or after doubling? Do I round half up or down? "
            "Can my shield or attack be negative?"
        ),
    )
