"""The rules for the types of card, and for the laughter that pays for them."""

from collections.abc import Iterator

from referee.core.manual import Rule, ruled, stated
from referee.core.words import _


def types() -> Iterator[Rule]:
    yield Rule(
        "T1",
        _("Gigglers"),
        stated(_("Your Giggler is your mascot. Choose or deal it at the start, and keep it on the table all game.")),
        stated(_("A Giggler is not part of your deck, and is not a character: it never attacks or blocks.")),
        stated(
            _(
                "A Giggler has a toughness, which is the tickles that it can take in a day, one or more colours, and "
                "usually an ability."
            )
        ),
        see="T5 T8",
        asked=_("What is a Giggler? Do I shuffle it in? Can I swap it for another? Can it be attacked or destroyed?"),
    )
    yield Rule(
        "T2",
        _("Instruments"),
        stated(_("An instrument makes your Giggler laugh. It has a number of laughs, and a restriction of 1, 2 or 3.")),
        ruled(_("An instrument costs nothing to play, and stays on the table.")),
        ruled(
            _(
                "You may play an instrument only if you have played fewer instruments today than its restriction. So "
                "restriction 1 must be your first of the day, and you can never play more than three."
            )
        ),
        see="T5",
        asked=_("How many instruments can I put down per turn? What does the restriction number mean? Are they free?"),
    )
    yield Rule(
        "T3",
        _("Characters"),
        stated(
            _(
                "A character has four numbers. Power is the wounds that it deals, and toughness the wounds that it can "
                "take. Tickle power and tickle toughness are the same for tickles."
            )
        ),
        see="T15 T18",
        asked=_("What do the four numbers or stats at the bottom of a character mean?"),
    )
    yield Rule(
        "T4",
        _("Tricks and states"),
        stated(_("A trick happens once, and is then discarded.")),
        stated(_("A quick trick can be played at any time that you get a chance, even on another player's day.")),
        stated(_("A state stays in play, and goes on working.")),
        see="T19 T17",
        asked=_("What is the difference between a trick and a state? Where does a trick go after I play it?"),
    )


def laughter() -> Iterator[Rule]:
    yield Rule(
        "T5",
        _("Making laughter"),
        stated(
            _(
                "To get laughter, use a ready instrument: turn it sideways and gain its laughs. Your Giggler takes "
                "that many tickles."
            )
        ),
        stated(
            _("One laugh from each instrument is in a colour of your Giggler, which you choose. The rest have none.")
        ),
        stated(_("A used instrument cannot be used again until your next dawn, or until a card readies it.")),
        ruled(_("You may use an instrument on the day that you play it.")),
        see="T6 T7 T8",
        asked=_(
            "How do I get coloured laughter? What if my Giggler has two colours? Can I use the same instrument twice, "
            "or straight away?"
        ),
    )
    yield Rule(
        "T6",
        _("Paying"),
        stated(
            _(
                "Characters, tricks and states cost laughter. Pay the number with laughter of any colour or none, and "
                "each symbol beside it with one laugh of that colour."
            )
        ),
        stated(
            _(
                "The five colours are yellow, a shy giggle; blue, tears of joy; green, a belly laugh; mauve, a "
                "startled squeak; and red, a fit of laughter."
            )
        ),
        ruled(
            _(
                "Pay the symbols first. Pay the number with colourless laughter, and then each time with the colour "
                "that you have most of. On a tie, go in the order yellow, blue, green, mauve, red."
            )
        ),
        see="T5 T7",
        asked=_("How do I read a cost? Can I pay with the wrong colour? Which laughter is spent first?"),
    )
    yield Rule(
        "T7",
        _("Laughter fades"),
        stated(_("Unspent laughter is lost at the end of each stage of the day, for everyone. You cannot save it.")),
        see="T17 T5",
        asked=_(
            "Can I keep or bank leftover, extra or unused laughter for later? Does it carry over from the morning to "
            "the afternoon, or to my next turn?"
        ),
    )
