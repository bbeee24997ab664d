"""A game of Tickle Tournament for two, on one page."""

from referee.core.printing import Passage, QuickStart, passage
from referee.core.text import _, emphasised, number
from referee.games.tickle.deck.cards import TickleDeck
from referee.games.tickle.deck.house_rules import HouseRules


def quick_start(deck: TickleDeck) -> QuickStart:
    rules = deck.rules
    goal = _(
        "Win by bringing your opponent to *0 life* with wounds, or to *{limit} breath* with tickles. "
        "Whoever must draw from an empty deck loses too."
    )
    return QuickStart(
        goal=emphasised(goal, limit=number(rules.breath_limit)),
        columns=((_set_up(deck), _day(rules), _laughter()), (_combat(), _fainting(), _missed())),
        onward=emphasised(
            _("*Next:* try other lists of cards, or up to four players. The rulebook has the fine points.")
        ),
        needs=("tracks", "tokens"),
        cards_for_each=len(deck.lists) == 1,
    )


def _day(rules: HouseRules) -> Passage:
    lines = [
        _("*Dawn.* Straighten your instruments, bring back your attackers, wake cards, then do dawn abilities."),
        _("*Breakfast.* Draw a card."),
        _("*Morning.* Play any cards that you can pay for."),
        _("*Midday.* Attack, if you like."),
        _("*Afternoon.* Play more cards."),
        _("*Evening.* Discard down to {hand}. Gigglers may faint. Wipe wounds, tickles and boosts off all cards."),
    ]
    return passage(_("Your turn is a day"), "mdi-weather-sunny", lines, numbered=True, hand=rules.hand)


def _set_up(deck: TickleDeck) -> Passage:
    rules = deck.rules
    one, other = [str(each) for each in deck.first_lists] or ["", ""]
    needs = _("*Two players* need the tracks, the tokens, a coin and a copy of the cards each.")
    if one != other:
        needs = _(
            "*Two players* need the tracks, the tokens and a coin. One takes the cards marked *{one}*, the other "
            "*{other}*."
        )
    lines = [
        needs,
        _("Lay your *Giggler* face up, and shuffle the rest. Start on *{life}* life and *{breath}* breath."),
        _("Toss for who goes first, and draw *{hand}*. You may shuffle back and draw one fewer, again and again."),
        _("Skip dawn and breakfast on the very first day."),
    ]
    values = {"life": rules.life, "breath": number(rules.breath), "hand": rules.hand}
    return passage(_("Set up"), "mdi-flag", lines, numbered=True, one=one, other=other, **values)


def _laughter() -> Passage:
    lines = [
        _(
            "*Instruments* are free, but each says when it can be played. Turn one sideways to get its laughs. "
            "Your Giggler takes as many tickles."
        ),
        _("*One* of those laughs has your Giggler's colour."),
        _("A card's *cost* is at its top right: the number in any laughter, plus one of each colour shown."),
        _("Unspent laughter is lost when the stage ends."),
        _("Tricks are discarded; other cards stay in play. One that needs a target must take one, even yours."),
    ]
    return passage(_("Laughter pays for cards"), "mdi-emoticon-lol", lines)


def _combat() -> Passage:
    lines = [
        _("Push your *attackers* forward, even new ones. They stay there until your dawn, and cannot block."),
        _("Your opponent may *block*. A blocker stops one attacker, and blockers may gang up."),
        _("*Wounds*, all at once: fighters deal their power to each other. Unblocked attackers take life."),
        _("*Tickles:* the survivors do the same with tickle power. Unblocked attackers take breath."),
        _("Against several blockers, pick an order, and deal just enough to beat each. None reaches the player."),
    ]
    return passage(_("Combat"), "mdi-sword-cross", lines, numbered=True)


def _fainting() -> Passage:
    lines = [
        _(
            "*More* wounds than toughness destroy a character at once. "
            "*More* tickles than tickle toughness make it faint. Equal is not enough."
        ),
        _("A Giggler with more tickles than its toughness faints in the *evening*."),
        _(
            "Turn a fainted card over: it does nothing, and nothing hurts it. Give it a token at your next dawn. At "
            "your dawn after that, it *wakes*."
        ),
        _("While your Giggler is fainted, each laugh from an instrument costs *you* 1 breath."),
    ]
    return passage(_("Too much to take"), "mdi-sleep", lines)


def _missed() -> Passage:
    lines = [
        _("On *0 breath* or less, you lose *double* life."),
        _("Lose *more than 3* breath at once, and you are *tangled* until evening. Only some cards care."),
        _(
            "Use *quick tricks*, once-a-day abilities and instruments in play in anyone's morning, midday or "
            "afternoon. Attackers cannot use those abilities."
        ),
    ]
    return passage(_("Easy to miss"), "mdi-lightbulb-on", lines)
