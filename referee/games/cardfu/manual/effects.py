"""The rules for each effect."""

from collections.abc import Iterator

from referee.core.manual import Rule, ruled, stated
from referee.core.words import _


def rules() -> Iterator[Rule]:
    yield Rule(
        "C17",
        _("Skipping a turn"),
        stated(_("On a skipped turn you play no card and use no power-up.")),
        ruled(_("Several skips run side by side: two skips of one turn cost you one turn, not two.")),
        ruled(
            _(
                "A skipped turn is not counted by poison or anything else that lasts for your turns, unless its card "
                "says so. It does count as a round."
            )
        ),
        see="C8 C18",
        asked=_("Do skips stack? Do I draw or discard when I am skipped?"),
    )
    yield Rule(
        "C18",
        _("Paralysis"),
        stated(_("While paralysed you must still play a card. It is discarded with no effect, and you draw as usual.")),
        ruled(_("A paralysed player chooses no opponent and makes no roll.")),
        ruled(_("Power-ups still work while you are paralysed.")),
        see="C17 C8",
        asked=_("What happens when I am paralysed? Is my card wasted? How is it different from a skip?"),
    )
    yield Rule(
        "C19",
        _("Clearing"),
        stated(_("Clearing ends the active changes of the kinds that the card names, such as poison and curses.")),
        ruled(_("If the card clears only so many, the oldest go first.")),
        ruled(_("Clearing gives back no health or experience, unless the cleared card says to undo it.")),
        ruled(_("Power-ups, effects and settled changes cannot be cleared.")),
        see="C7 C10 C23",
        asked=_("How do I get rid of poison or a curse? Which one is removed? Can a power-up be taken away?"),
    )
    yield Rule(
        "C20",
        _("Showing a hand"),
        stated(_("A card can let you see another player's hand. Only those that it names may look.")),
        ruled(_("A single look shows the hand as it is, and not the cards drawn later.")),
        ruled(_("If the showing lasts, the hand stays open all that time, new cards too.")),
        ruled(_("If only some cards are shown, they are the ones held longest.")),
        see="C21 C22",
        asked=_("Can I peek or spy at their cards? Which cards do I have to reveal? Does everybody get to see?"),
    )
    yield Rule(
        "C21",
        _("Hiding a hand"),
        stated(_("Nothing can show a hidden hand to those that it is hidden from.")),
        stated(_("If you cannot see your own hand, play a card at random, and then choose its opponent.")),
        see="C20",
        asked=_("How do I play when I am blind or blindfolded? Which wins, showing or hiding? Is my hand face down?"),
    )
    yield Rule(
        "C22",
        _("Invisibility"),
        stated(
            _("While you are invisible no opponent's card can choose you or reach you, even one that hits everyone.")
        ),
        ruled(_("Others cannot see an invisible player's hand.")),
        ruled(_("Invisibility ends as soon as you play a card with a strike, unless you are paralysed.")),
        ruled(_("Invisibility never stops a counter-attack.")),
        ruled(_("Poison and other changes that you already hold go on while you are invisible.")),
        ruled(_("Whom a card reaches is fixed before its rolls.")),
        see="C4 C21",
        asked=_("Can I be attacked or targeted while invisible? Do I stay invisible if I attack? What breaks it?"),
    )
    yield Rule(
        "C23",
        _("Immunity"),
        stated(_("While you are immune, new changes of the kinds named do not reach you.")),
        ruled(_("Immunity does not end poison or curses that you already hold.")),
        ruled(_("Nobody is ever immune to strikes.")),
        ruled(_("The roll for a change is still made, even if you are immune to it.")),
        see="C7 C19",
        asked=_("What does being immune protect me from? Does it cure existing poison?"),
    )
    yield Rule(
        "C24",
        _("Reincarnation"),
        stated(_("When you would go out, reincarnation puts you on the health that its card names instead, once.")),
        ruled(_("Nothing else about you changes when you reincarnate: you keep your hand, your level and any poison.")),
        ruled(_("Whatever hit you still counts as having taken you to 0.")),
        ruled(_("If you hold several reincarnations, the oldest is spent.")),
        see="C3 C25",
        asked=_("Can I come back after I die? How much health do I return with? Does it work twice?"),
    )
