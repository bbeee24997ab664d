"""The rules for a day, its combat and its abilities."""

from collections.abc import Iterator

from referee.core.manual import Rule, ruled, stated
from referee.core.text import _
from referee.games.tickle.deck.house_rules import HouseRules
from referee.games.tickle.deck.vocabulary import cards


def stages(rules: HouseRules) -> Iterator[Rule]:
    yield Rule(
        "T16",
        _("Starting"),
        lists=stated(
            _(
                "A list is a ready-made deck: some cards that work well together, and a Giggler to go with them. "
                "Each player picks one, and may swap its Giggler for another."
            )
        ),
        hand=stated(
            _("Two to four can play, each with a deck of their own. Everyone draws {hand}."), hand=cards(rules.hand)
        ),
        first=stated(_("Draw lots for who goes first. Players then take a day each, round the table.")),
        mulligan=stated(
            _(
                "If you dislike your first hand, take a mulligan: shuffle it into your deck, and draw a new one that "
                "is a card smaller."
            )
        ),
        again=ruled(_("You may mulligan as often as you like, down to no cards, but only before the first day.")),
        first_day=stated(_("The first player skips dawn and breakfast on the very first day, and so draws no card.")),
        rematch=stated(_("For a rematch, keep your deck and your Giggler, and start afresh.")),
        see="T17 T1",
    )
    yield Rule(
        "T17",
        _("The stages of a day"),
        stages=stated(
            _("A day has six stages, in this order: dawn, breakfast, morning, midday, afternoon and evening.")
        ),
        dawn=stated(_("At dawn, ready your instruments and bring your attackers back.")),
        waking=ruled(_("After that, your cards that are due to wake do so, and then your dawn abilities happen.")),
        breakfast=stated(_("At breakfast, draw one card.")),
        playing=stated(
            _(
                "In your own morning and afternoon, play as many cards as you can pay for. Only quick tricks can be "
                "played at other times."
            )
        ),
        midday=stated(_("Midday is the day's one combat. You may go on playing cards after it.")),
        discarding=stated(_("In the evening, discard down to {hand}."), hand=cards(rules.hand)),
        healing=stated(
            _(
                "After discards, any overtickled Giggler faints. Then every card heals: take off all wounds and "
                "tickles, and only then the day's boosts. Nobody stays tangled."
            )
        ),
        whose=ruled(
            _(
                "You discard only in your own evening, but the fainting and the healing happen to all players every "
                "evening."
            )
        ),
        see="T18 T19 T7",
    )


def acting() -> Iterator[Rule]:
    yield Rule(
        "T18",
        _("Combat"),
        attackers=stated(
            _("At midday, name any of your characters as attackers. They attack a player, never a character.")
        ),
        one_opponent=ruled(_("All your attackers go against the same opponent.")),
        new=stated(_("A new character need not wait: it can attack straight away.")),
        blockers=stated(_("The defender may name blockers. Each blocker blocks one attacker.")),
        gang=ruled(_("Several blockers may block the same attacker.")),
        blows=stated(
            _(
                "A combat has two rounds of blows: wounds, by power, and then tickles, by tickle power. In each, "
                "everyone strikes together. A blocked attacker and its blockers hit one another, and an attacker that "
                "nobody blocked hits the defending player."
            )
        ),
        wounds_first=stated(
            _(
                "A character that the wounds destroy is gone before it can tickle. And breath lost in a combat comes "
                "too late to double that combat's wounds."
            )
        ),
        several=ruled(
            _(
                "If several block your attacker, line them up as you like. Give each only what it takes to destroy "
                "it, or with tickles to make it faint, and move on to the next. The last one takes whatever remains."
            )
        ),
        blocked=ruled(
            _(
                "Nothing gets past a block to the player, however strong the attacker is, and even if the blocker has "
                "gone since."
            )
        ),
        zone=stated(
            _(
                "Leave your attackers in the attack zone until your dawn comes round. While there, their once-a-day "
                "abilities cannot be activated."
            )
        ),
        cannot_block=ruled(_("A character that attacked cannot block while it is in the attack zone.")),
        see="T15 T19 T12",
    )
    yield Rule(
        "T19",
        _("Acting out of turn"),
        tricks=stated(_("You may play a quick trick on anyone's day, whenever you get a chance.")),
        instruments=ruled(
            _("On another player's day you may also use the instruments that you have in play, and activate abilities.")
        ),
        no_stack=ruled(
            _("A card takes effect the moment that it is played. You cannot cancel it, or slip in ahead of it.")
        ),
        chances=ruled(
            _(
                "On someone else's day, you get a chance to act each time that they play a card or activate an "
                "ability, and when they want to end their morning or afternoon. In a combat all get two: one once the "
                "attackers are known, and one once the blockers are."
            )
        ),
        using=ruled(_("Using an instrument gives the others no chance, and does not use up yours.")),
        passing=ruled(
            _(
                "A chance moves on round the table, and is over when everybody has passed one after another. If "
                "anyone acts as a morning or an afternoon is about to end, it does not end yet."
            )
        ),
        never=ruled(
            _(
                "There is no chance to act during dawn, breakfast or evening, nor once a combat's wounds have been "
                "dealt and its tickles are to come."
            )
        ),
        see="T4 T18 T20",
    )


def abilities() -> Iterator[Rule]:
    yield Rule(
        "T20",
        _("When abilities work"),
        when=ruled(
            _(
                "An ability says when it works: when its card is played, at your dawn, when it is named as an "
                "attacker, once a day, or always."
            )
        ),
        activated=ruled(
            _("You activate a once-a-day ability by paying its cost. It can be used once in each player's day.")
        ),
        always=ruled(
            _("An ability that always works needs no switching on, but stops if its card faints or leaves the table.")
        ),
        order=ruled(
            _(
                "Abilities that trigger together go in order: the Giggler's, then the others as their cards entered "
                "play, each only if its card is still there and awake."
            )
        ),
        see="T21 T22 T19",
    )
    yield Rule(
        "T21",
        _("What tricks and abilities do"),
        order=ruled(
            _("Do what a trick or an ability says in its printed order, even if its card is gone or faints meanwhile.")
        ),
        crowds=ruled(
            _(
                "An action on several cards hits them together. It reaches only those on the table now, and not ones "
                "played later."
            )
        ),
        boosts=ruled(_("A boost from a trick or an ability lasts until evening, and boosts add up.")),
        floor=ruled(_("A number that boosts take below 0 counts as 0.")),
        laughter=ruled(_("Laughter that a card gives has no colour, and does not tickle your Giggler.")),
        tangled=ruled(_("An action that asks for a tangled player does nothing to any other.")),
        see="T22 T20",
    )
    yield Rule(
        "T22",
        _("Choosing a target"),
        one=ruled(
            _("A trick or an ability makes at most one choice, first, and uses that target for all that it does.")
        ),
        anyone=ruled(
            _(
                "You may choose anyone's card, even your own. But the card that you are playing is not there yet, so "
                "it cannot be its own target."
            )
        ),
        fitting=ruled(
            _("A card chosen to be woken must be fainted, and an instrument chosen to be readied must be used.")
        ),
        none=ruled(_("You cannot play a trick, or activate an ability, that has nothing to choose.")),
        forced=ruled(
            _(
                "An ability that works when its card is played must choose a target if there is one. If there is none, "
                "play the card and skip that part."
            )
        ),
        see="T21 T10",
    )


def provisos() -> Rule:
    return Rule(
        "T23",
        _("Conditions, counts and triggers"),
        judged=ruled(_('Judge each "if" and count each "for each" when you come to that action.')),
        fainted=ruled(_("Fainted characters are counted too. A condition on an opponent holds if it does for any.")),
        waiting=ruled(
            _(
                "An ability for being wounded, losing life or fainting waits until the trick, the ability or the "
                "combat's round of wounds or tickles is over. It happens even if its card is gone by then."
            )
        ),
        once=ruled(_("Such abilities may set off others, but each happens only once until none is waiting.")),
        see="T20 T21",
    )
