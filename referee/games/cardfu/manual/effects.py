"""The rules for each effect."""

from collections.abc import Iterator

from referee.core.manual import Rule, ruled, stated
from referee.core.text import _


def rules() -> Iterator[Rule]:
    yield Rule(
        "C17",
        _("Skipping a turn"),
        meaning=stated(_("On a skipped turn you play no card and use no power-up.")),
        several=ruled(_("Several skips run side by side: two skips of one turn cost you one turn, not two.")),
        counting=ruled(
            _(
                "A skipped turn is not counted by poison or anything else that lasts for your turns, unless its card "
                "says so. It does count as a round."
            )
        ),
        see="C8 C18",
    )
    yield Rule(
        "C18",
        _("Paralysis"),
        meaning=stated(
            _(
                "While paralysed you must still play a card, but it is wasted: discard it, do nothing, and draw as "
                "usual."
            )
        ),
        no_roll=ruled(_("A paralysed player chooses no opponent and makes no roll.")),
        power_ups=ruled(_("Power-ups still work while you are paralysed.")),
        see="C17 C8",
    )
    yield Rule(
        "C19",
        _("Clearing"),
        meaning=stated(
            _("Clearing ends the active changes of the kinds that the card names, such as poison and curses.")
        ),
        oldest=ruled(_("If the card clears only so many, the oldest go first.")),
        no_refund=ruled(_("Clearing gives back no health or experience, unless the cleared card says to undo it.")),
        exempt=ruled(_("Power-ups, effects and settled changes cannot be cleared.")),
        see="C7 C10 C23",
    )
    yield Rule(
        "C20",
        _("Showing a hand"),
        who=stated(_("A card can let you see another player's hand. Only those that it names may look.")),
        once=ruled(_("A single look shows the hand as it is, and not the cards drawn later.")),
        lasting=ruled(_("If the showing lasts, the hand stays open all that time, new cards too.")),
        some=ruled(_("If only some cards are shown, they are the ones held longest.")),
        see="C21 C22",
    )
    yield Rule(
        "C21",
        _("Hiding a hand"),
        hidden=stated(_("Nothing can show a hidden hand to those that it is hidden from.")),
        blind=stated(_("If you cannot see your own hand, play a card at random, and then choose its opponent.")),
        see="C20",
    )
    yield Rule(
        "C22",
        _("Invisibility"),
        unreachable=stated(
            _("While you are invisible no opponent's card can choose you or reach you, even one that hits everyone.")
        ),
        hand=ruled(_("Others cannot see an invisible player's hand.")),
        attacking=ruled(
            _(
                "Attacking gives you away: play any strike, and your invisibility is over before the card does "
                "anything. A card wasted in paralysis does not end it."
            )
        ),
        counters=ruled(_("Invisibility never stops a counter-attack.")),
        existing=ruled(_("Poison and other changes that you already hold go on while you are invisible.")),
        fixed=ruled(_("See who is invisible before you roll: the card itself cannot change whom it reaches.")),
        see="C4 C21",
    )
    yield Rule(
        "C23",
        _("Immunity"),
        meaning=stated(_("While you are immune, new changes of the kinds named do not reach you.")),
        existing=ruled(_("Immunity does not end poison or curses that you already hold.")),
        strikes=ruled(_("Nobody is ever immune to strikes.")),
        roll=ruled(_("The roll for a change is still made, even if you are immune to it.")),
        see="C7 C19",
    )
    yield Rule(
        "C24",
        _("Reincarnation"),
        meaning=stated(
            _("When you would go out, reincarnation puts you on the health that its card names instead, once.")
        ),
        keeps=ruled(
            _("Nothing else about you changes when you reincarnate: you keep your hand, your level and any poison.")
        ),
        knockout=ruled(_("Whatever hit you still counts as having taken you to 0.")),
        several=ruled(_("If you hold several reincarnations, the oldest is spent.")),
        see="C3 C25",
    )
