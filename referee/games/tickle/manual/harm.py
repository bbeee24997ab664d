"""The rules for what wounds and tickles do."""

from collections.abc import Iterator

from referee.core.manual import Rule, ruled, stated
from referee.core.text import _, number
from referee.games.tickle.deck.house_rules import HouseRules


def fainting() -> Iterator[Rule]:
    yield Rule(
        "T8",
        _("Too many tickles for a Giggler"),
        fainting=stated(
            _(
                "Tickle your Giggler past its toughness and it will faint, but not until the evening. Exactly its "
                "toughness is safe."
            )
        ),
        any_evening=ruled(_("A Giggler can faint on any player's evening, not only on yours.")),
        see="T9 T10",
    )
    yield Rule(
        "T9",
        _("Laughing for yourself"),
        breath=stated(
            _(
                "While your Giggler is fainted you may still use instruments. You do the laughing, and lose one breath "
                "for each laugh."
            )
        ),
        color=ruled(_("The laughter has its usual colour, and the fainted Giggler takes no tickles.")),
        see="T5 T14 T10",
    )
    yield Rule(
        "T10",
        _("Fainted cards"),
        waking=stated(
            _(
                "Turn a fainted card over. It sleeps right through your next day, and wakes at the dawn of your day "
                "after that."
            )
        ),
        idle=ruled(_("A fainted card cannot attack or block, and has no abilities.")),
        safe=ruled(_("Nothing can choose, wound, destroy or otherwise affect a fainted card, except what wakes it.")),
        wiped=ruled(_("Fainting takes off a card's wounds, tickles and boosts.")),
        woken=ruled(_("A card that is woken during a combat does not go back into the fight.")),
        see="T8 T15",
    )


def losing(rules: HouseRules) -> Iterator[Rule]:
    yield Rule(
        "T11",
        _("Life and breath"),
        start=stated(_("You start with {life} life and {breath} breath."), life=rules.life, breath=rules.breath),
        meaning=stated(_("Wounds to you take life, and tickles to you take breath. Neither comes back by itself.")),
        maximum=ruled(_("Life and breath have no maximum: you may go above what you started with.")),
        other_starts=stated(_("Agree on lower starting numbers for a quicker game, or higher ones for a longer.")),
        see="T12 T13",
    )
    yield Rule(
        "T12",
        _("Out of breath"),
        doubled=stated(
            _(
                "On 0 breath you are still in, as it takes {limit} to put you out. But for as long as you are on 0 "
                "breath or below, you lose twice as much life as you otherwise would."
            ),
            limit=number(rules.breath_limit),
        ),
        see="T13 T18",
    )
    yield Rule(
        "T13",
        _("Losing and winning"),
        losing=stated(
            _("You lose at once on 0 life or less, or on {limit} breath or less."),
            limit=number(rules.breath_limit),
        ),
        empty_deck=ruled(
            _("You also lose if you have to draw and your deck is empty. Discards are never shuffled back.")
        ),
        winning=stated(
            _(
                "You win by outlasting everyone else. Should the final players all lose at the same moment, the game "
                "is drawn."
            )
        ),
        leaving=stated(
            _("When you lose, your cards, hand and laughter leave the game. If it is your day, go on to its evening.")
        ),
        stopping=ruled(
            _("Stop in the middle of a trick or an ability if its player loses, or as soon as anybody has won.")
        ),
        see="T11 T12",
    )
    yield Rule(
        "T14",
        _("Tangled"),
        when=stated(
            _(
                "You are tangled, until the evening, when a single instrument or a whole combat costs you 4 breath or "
                "more."
            )
        ),
        actions=ruled(_("Losing that much to one action of a card tangles you too. Separate losses are not added up.")),
        effect=ruled(_("Being tangled stops you from nothing. It only matters to cards that mention it.")),
        see="T9 T21",
    )
    yield Rule(
        "T15",
        _("Wounded and tickled characters"),
        destroyed=stated(_("As soon as a character's wounds go past its toughness, it is destroyed: discard it.")),
        fainting=stated(_("As soon as a character's tickles go past its tickle toughness, it faints.")),
        equal=stated(
            _("Equal is not enough: with exactly its toughness in wounds, or in tickles, a character survives.")
        ),
        checking=ruled(
            _(
                "Look at all characters and players at the same moment. Look again if a boost comes or goes during "
                "the day, since losing toughness can finish a wounded character."
            )
        ),
        see="T10 T17 T18",
    )
