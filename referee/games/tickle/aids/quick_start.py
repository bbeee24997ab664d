"""A game of Tickle Tournament for two, on one page, with a turn in pictures. The fine points are left to the book."""

from functools import partial

from referee.core.printing import Panel, Passage, PicturedTurn, QuickStart, passage
from referee.core.text import _, bound_to_numbers, emphasised, number
from referee.games.tickle.deck.cards import TickleDeck
from referee.games.tickle.manual.examples import examples
from referee.games.tickle.manual.pictured_days import DayPart


def quick_start(deck: TickleDeck) -> QuickStart:
    goal = _("Win by bringing the other player down to *0 life*, or to *{limit} breath*.")
    return QuickStart(
        goal=emphasised(goal, limit=number(deck.rules.breath_limit)),
        columns=([_set_up(deck)], [_good_to_know()]),
        turn=PicturedTurn(_("Your turn is a day"), partial(_day, deck)),
        onward=emphasised(_("*Next:* the rulebook has the fine points, and the game for three or four.")),
        needs=("tracks", "tokens"),
        cards_for_each=len(deck.lists) == 1,
    )


def _set_up(deck: TickleDeck) -> Passage:
    rules = deck.rules
    one, other = [str(each) for each in deck.first_lists] or ["", ""]
    cards = _("*Two players* each take a copy of the cards.")
    if one != other:
        cards = _("One player takes the cards marked *{one}*, the other *{other}*.")
    lines = [
        cards,
        _("Lay your *Giggler* face up. Shuffle the rest, and draw *{hand}*."),
        _("On the tracks, start on *{life}* life and *{breath}* breath. Toss a coin for who goes first."),
    ]
    values = {"life": rules.life, "breath": number(rules.breath), "hand": rules.hand}
    return passage(_("Set up"), "mdi-flag", lines, numbered=False, one=one, other=other, **values)


def _day(deck: TickleDeck) -> list[Panel]:
    """The steps of a day. Each has its rule, and its picture from the example's latest day that has one."""
    steps = {
        DayPart.DRAW: (
            _("Wake up"),
            _("Straighten your instruments, and bring your attackers back. *Draw a card*, but not on day one."),
        ),
        DayPart.LAUGH: (
            _("Make laughter"),
            _(
                "Play *instruments* free, when they say you may. Turn them sideways for *laughs*. "
                "Laughs tickle your Giggler."
            ),
        ),
        DayPart.PAY: (
            _("Spend it"),
            _("Pay a card's *number*, plus a laugh of each *colour* shown. An instrument makes 1 coloured laugh."),
        ),
        DayPart.UNBLOCKED: (
            _("Attack"),
            _("Push any characters forward. If nobody blocks, *power* takes life and *tickle power* takes breath."),
        ),
        DayPart.BLOCK: (
            _("They may block"),
            _(
                "More wounds than its *toughness* destroy a card. "
                "More tickles than its *tickle toughness* make it faint."
            ),
        ),
        DayPart.EVENING: (
            _("Evening"),
            _("A Giggler tickled past its *toughness* faints. Clear all wounds and tickles. Discard down to {hand}."),
        ),
    }
    days = [day for example in examples(deck).values() for day in example.days]
    pictures = {moment: panel for day in days for moment, panel in day.moments}
    return [
        pictures.get(moment, Panel("", (), ()))._replace(
            title=title, caption=bound_to_numbers(emphasised(rule, hand=deck.rules.hand))
        )
        for moment, (title, rule) in steps.items()
    ]


def _good_to_know() -> Passage:
    lines = [
        _("Laughter cannot be saved for later. A *trick* works once, and other cards stay in play."),
        _("A blocker and an attacker hit each other, wounds first. Your attackers *cannot block*."),
        _("Turn a *fainted* card over: it misses your next day. If it is your Giggler, a laugh costs you 1 breath."),
        _("Lose over 3 breath at once, and you are *tangled* until evening. Some cards ask about that."),
        _("On 0 breath or less, you lose *double* life. If you must draw from an empty deck, you lose."),
    ]
    return passage(_("Good to know"), "mdi-lightbulb-on", lines)
