"""The rules for the types of card, and for the laughter that pays for them."""

from collections.abc import Iterator

from referee.core.manual import Rule, ruled, stated
from referee.core.text import _


def types() -> Iterator[Rule]:
    yield Rule(
        "T1",
        _("Gigglers"),
        mascot=stated(
            _("Your Giggler is your mascot. Choose or deal it at the start, and keep it on the table all game.")
        ),
        not_a_character=stated(
            _("A Giggler is not part of your deck, and is not a character: it never attacks or blocks.")
        ),
        numbers=stated(
            _(
                "A Giggler's toughness is how many tickles a day it can stand. Its colours are the ones that your "
                "laughter can have, and most Gigglers also have an ability."
            )
        ),
        see="T5 T8",
    )
    yield Rule(
        "T2",
        _("Instruments"),
        meaning=stated(
            _("An instrument makes your Giggler laugh. Its card gives its laughs, and a restriction between 1 and 3.")
        ),
        free=ruled(_("An instrument costs nothing to play, and stays on the table.")),
        restriction=ruled(
            _(
                "An instrument's restriction is how late in the day's instruments it may come: a 1 must be the first "
                "that you play today, a 2 the first or second, and a 3 no later than third. So you never play more "
                "than three a day."
            )
        ),
        see="T5",
    )
    yield Rule(
        "T3",
        _("Characters"),
        numbers=stated(
            _(
                "A character has four numbers. Power is the wounds that it deals, and toughness the wounds that it can "
                "take. Tickle power and tickle toughness are the same for tickles."
            )
        ),
        see="T15 T18",
    )
    yield Rule(
        "T4",
        _("Tricks and states"),
        trick=stated(_("A trick happens once, and is then discarded.")),
        quick=stated(
            _(
                "A trick marked quick need not wait for your morning or afternoon: play it whenever you get a chance, "
                "even on another player's day."
            )
        ),
        state=stated(_("A state stays in play, and goes on working.")),
        see="T19 T17",
    )


def laughter() -> Iterator[Rule]:
    yield Rule(
        "T5",
        _("Making laughter"),
        using=stated(
            _(
                "To get laughter, use a ready instrument: turn it sideways and gain its laughs. Your Giggler takes "
                "that many tickles."
            )
        ),
        color=stated(
            _("One laugh from each instrument is in a colour of your Giggler, which you choose. The rest have none.")
        ),
        again=stated(_("A used instrument cannot be used again until your next dawn, or until a card readies it.")),
        new=ruled(_("You may use an instrument on the day that you play it.")),
        see="T6 T7 T8",
    )
    yield Rule(
        "T6",
        _("Paying"),
        cost=stated(
            _(
                "Every card but an instrument has a cost in its corner. Pay the number with laughter of any colour or "
                "none, and each symbol beside it with one laugh of that colour."
            )
        ),
        colors=stated(
            _(
                "Laughter comes in five colours, each with its symbol: a yellow star for giggles, a blue drop for "
                "happy tears, a green clover for belly laughs, a mauve moon for squeaks, and a red flame for helpless "
                "fits."
            )
        ),
        order=ruled(
            _(
                "Pay the symbols first. For the number, spend your colourless laughter, and after that one laugh at a "
                "time from whichever colour you hold most of. On a tie, go in the order yellow, blue, green, mauve, "
                "red."
            )
        ),
        see="T5 T7",
    )
    yield Rule(
        "T7",
        _("Laughter fades"),
        fading=stated(
            _("You cannot save laughter. Whatever anyone has not spent fades as each stage of the day ends.")
        ),
        see="T17 T5",
    )
