"""The rules for what wounds and tickles do."""

from collections.abc import Iterator

from referee.core.manual import Rule, ruled, stated
from referee.core.words import _
from referee.games.tickle.cards import HouseRules


def fainting() -> Iterator[Rule]:
    yield Rule(
        "T8",
        _("Too many tickles for a Giggler"),
        stated(
            _(
                "A Giggler that has taken more tickles than its toughness faints that evening, and not before. Exactly "
                "its toughness is safe."
            )
        ),
        ruled(_("A Giggler can faint on any player's evening, not only on yours.")),
        see="T9 T10",
        asked=_("When does my Giggler faint? What if I tickle it too much, or go over its limit? Is it immediate?"),
    )
    yield Rule(
        "T9",
        _("Laughing for yourself"),
        stated(
            _(
                "While your Giggler is fainted you may still use instruments. You do the laughing, and lose one breath "
                "for each laugh."
            )
        ),
        ruled(_("The laughter has its usual colour, and the fainted Giggler takes no tickles.")),
        see="T5 T14 T10",
        asked=_("Can I still make laughter and play cards when my Giggler has fainted? What does that cost me?"),
    )
    yield Rule(
        "T10",
        _("Fainted cards"),
        stated(_("A fainted card lies face down. It misses your next day, and wakes at the start of the one after.")),
        ruled(_("A fainted card cannot attack or block, and has no abilities.")),
        ruled(_("Nothing can choose, wound, destroy or otherwise affect a fainted card, except what wakes it.")),
        ruled(_("Fainting takes off a card's wounds, tickles and boosts.")),
        ruled(_("A card that is woken during a combat does not go back into the fight.")),
        see="T8 T15",
        asked=_("How long does a fainted character stay out? When does it come back? Can it be targeted?"),
    )


def losing(rules: HouseRules) -> Iterator[Rule]:
    yield Rule(
        "T11",
        _("Life and breath"),
        stated(_("You start with {life} life and {breath} breath."), life=rules.life, breath=rules.breath),
        stated(_("Wounds to you take life, and tickles to you take breath. Neither comes back by itself.")),
        ruled(_("Life and breath have no maximum: you may go above what you started with.")),
        stated(_("For a shorter or longer game, agree on other starting numbers.")),
        see="T12 T13",
        asked=_("How much do we begin with? What is the difference between life and breath? Can I heal past the cap?"),
    )
    yield Rule(
        "T12",
        _("Out of breath"),
        stated(_("While your breath is 0 or less you are still in, but every loss of life is doubled.")),
        see="T13 T18",
        asked=_("What happens when I run out of breath, or it is negative? When do I take double damage?"),
    )
    yield Rule(
        "T13",
        _("Losing and winning"),
        stated(
            _("You lose at once on 0 life or less, or on {limit} breath or less."),
            limit=str(rules.breath_limit).replace("-", "−"),
        ),
        ruled(_("You also lose if you have to draw and your deck is empty. Discards are never shuffled back.")),
        stated(_("The last player left wins. If the last ones lose together, it is a draw.")),
        stated(
            _("When you lose, your cards, hand and laughter leave the game. If it is your day, go on to its evening.")
        ),
        ruled(_("The rest of a loser's trick or ability does not happen, and nothing happens after a win.")),
        see="T11 T12",
        asked=_(
            "How do I win the game? When am I eliminated? What if I land on exactly 0? What if I run out of cards? "
            "What if we both lose at the same time? How low can breath go?"
        ),
    )
    yield Rule(
        "T14",
        _("Tangled"),
        stated(
            _(
                "If you lose more than 3 breath at once, to one instrument or to one combat, you are tangled until "
                "evening."
            )
        ),
        ruled(_("Losing that much to one action of a card tangles you too. Separate losses are not added up.")),
        ruled(_("Being tangled does nothing by itself. It is a marker that some cards ask about.")),
        see="T9 T21",
        asked=_("What does tangled mean? Can I still play while tangled? How do I get untangled or free?"),
    )
    yield Rule(
        "T15",
        _("Wounded and tickled characters"),
        stated(_("A character with more wounds than its toughness is destroyed at once, and goes to the discards.")),
        stated(_("A character with more tickles than its tickle toughness faints at once.")),
        stated(_("Equal is not enough: with exactly its toughness in wounds, or in tickles, a character survives.")),
        ruled(
            _(
                "Check all characters and players together, and again whenever a boost begins or ends, except in the "
                "evening."
            )
        ),
        see="T10 T17 T18",
        asked=_("How much damage does it take to kill a character? Do wounds and tickles add together?"),
    )
