"""The rules for a day, its combat and its abilities."""

from collections.abc import Iterator

from referee.core.manual import Rule, ruled, stated
from referee.core.words import _
from referee.games.tickle.cards import HouseRules
from referee.games.tickle.phrases import cards


def stages(rules: HouseRules) -> Iterator[Rule]:
    yield Rule(
        "T16",
        _("Starting"),
        stated(
            _("Two to four can play, each with a deck of their own. Everyone draws {hand}."), hand=cards(rules.hand)
        ),
        stated(_("Draw lots for who goes first. Each day is one player's, in turn round the table.")),
        stated(_("If you dislike your first hand, take a mulligan: shuffle it back and draw one card fewer.")),
        ruled(_("You may mulligan as often as you like, down to no cards, but only before the first day.")),
        stated(_("The very first day starts with its morning, so the first player draws no card on it.")),
        stated(_("A rematch is a new game with the same decks and Gigglers.")),
        see="T17 T1",
        asked=_("How many cards do I start with? Who begins? My opening hand is bad: can I swap it? How many players?"),
    )
    yield Rule(
        "T17",
        _("The stages of a day"),
        stated(_("A day has six stages, in this order: dawn, breakfast, morning, midday, afternoon and evening.")),
        stated(_("At dawn, ready your instruments and bring your attackers back.")),
        ruled(_("After that, your cards that are due to wake do so, and then your dawn abilities happen.")),
        stated(_("At breakfast, draw one card.")),
        stated(
            _(
                "In your own morning and afternoon, play as many cards as you can pay for. Only quick tricks can be "
                "played at other times."
            )
        ),
        stated(_("Midday is the day's one combat. You may go on playing cards after it.")),
        stated(_("In the evening, discard down to {hand}."), hand=cards(rules.hand)),
        stated(
            _(
                "Later in the evening, overtickled Gigglers faint, all wounds and tickles on cards are wiped, the "
                "day's boosts end, and tangled players are freed."
            )
        ),
        ruled(_("Only the player whose day it is discards. The rest of each evening is for everyone.")),
        see="T18 T19 T7",
        asked=_(
            "What is the order of a turn? When do I draw? Is there a hand limit, if I hold too many cards? "
            "Does damage stay on a character, or heal at the end of the turn? Can I play a character after attacking?"
        ),
    )


def acting() -> Iterator[Rule]:
    yield Rule(
        "T18",
        _("Combat"),
        stated(_("At midday, name any of your characters as attackers. They attack a player, never a character.")),
        ruled(_("All your attackers go against the same opponent.")),
        stated(_("A character may attack on the day that it is played.")),
        stated(_("The defender may name blockers. Each blocker blocks one attacker.")),
        ruled(_("Several blockers may block the same attacker.")),
        stated(
            _(
                "Wounds come first, all at once: attackers and their blockers deal their power to each other, and "
                "unblocked attackers deal theirs to the defender. Then those still in the fight deal their tickle "
                "power in the same way."
            )
        ),
        stated(
            _("So a character destroyed by wounds tickles nobody, and a combat's tickles never double its own wounds.")
        ),
        ruled(
            _(
                "An attacker with several blockers deals to them in the order that its player chooses: just enough to "
                "destroy each, or make it faint, and all the rest to the last."
            )
        ),
        ruled(
            _("A blocked attacker deals nothing to the player, even if it has power to spare or its blockers are gone.")
        ),
        stated(_("Attackers stay in the attack zone until your next dawn. There they cannot use activated abilities.")),
        ruled(_("A character that attacked cannot block while it is in the attack zone.")),
        see="T15 T19 T12",
        asked=_(
            "Is there summoning sickness, or can a new character attack right away? Can two gang up on one? "
            "Does extra damage trample through? Can I split my attack between players? Do I have to block?"
        ),
    )
    yield Rule(
        "T19",
        _("Acting out of turn"),
        stated(_("You may play a quick trick on anyone's day, whenever you get a chance.")),
        ruled(_("You may use instruments and activated abilities on another player's day too.")),
        ruled(_("Everything happens at once. There is no stack: you cannot cancel a card, or act before it resolves.")),
        ruled(
            _(
                "The others get a chance after each card or ability of the player whose day it is, and before a "
                "morning or an afternoon ends. Everyone gets one after attackers are named, and again after all "
                "blockers are."
            )
        ),
        ruled(_("Using an instrument gives the others no chance, and does not use up yours.")),
        ruled(
            _(
                "A chance goes round the table until all pass in a row. If anyone acts as a morning or an afternoon is "
                "about to end, it does not end yet."
            )
        ),
        ruled(_("Nobody may act at dawn, at breakfast, in the evening, or between a combat's wounds and its tickles.")),
        see="T4 T18 T20",
        asked=_(
            "Can I respond, react, counter or interrupt during my opponent's turn? "
            "Can I play a quick trick in the middle of combat? Who has priority?"
        ),
    )


def abilities() -> Iterator[Rule]:
    yield Rule(
        "T20",
        _("When abilities work"),
        ruled(
            _(
                "An ability says when it works: when its card is played, at your dawn, when it is named as an "
                "attacker, once a day, or always."
            )
        ),
        ruled(_("You activate a once-a-day ability by paying its cost. It can be used once in each player's day.")),
        ruled(_("An ability that always works does so while its card is in play and awake.")),
        ruled(
            _(
                "Abilities that trigger together go in order: the Giggler's, then the others as their cards entered "
                "play, each only if its card is still there and awake."
            )
        ),
        see="T21 T22 T19",
        asked=_("How often can I activate an ability? Can I use it twice? Which of two dawn abilities goes first?"),
    )
    yield Rule(
        "T21",
        _("What tricks and abilities do"),
        ruled(
            _("Do what a trick or an ability says in its printed order, even if its card is gone or faints meanwhile.")
        ),
        ruled(_("Each action reaches, all at once, those that are there at the time, and not ones played later.")),
        ruled(_("A boost from a trick or an ability lasts until evening, and boosts add up.")),
        ruled(_("A number that boosts take below 0 counts as 0.")),
        ruled(_("Laughter that a card gives has no colour, and does not tickle your Giggler.")),
        ruled(_("An action that asks for a tangled player does nothing to any other.")),
        see="T22 T20",
        asked=_("How long does a plus power bonus last? Is it permanent? Can power be negative?"),
    )
    yield Rule(
        "T22",
        _("Choosing a target"),
        ruled(_("A trick or an ability makes at most one choice, first, and uses that target for all that it does.")),
        ruled(_("You may choose anyone's card, even your own. A card being played cannot choose itself.")),
        ruled(_("A card chosen to be woken must be fainted, and an instrument chosen to be readied must be used.")),
        ruled(_("You cannot play a trick, or activate an ability, that has nothing to choose.")),
        ruled(
            _(
                "An ability that works when its card is played must choose a target if there is one. If there is none, "
                "play the card and skip that part."
            )
        ),
        see="T21 T10",
        asked=_("Can I aim at my own character? What if there is no legal or valid target? Must I pick one?"),
    )
