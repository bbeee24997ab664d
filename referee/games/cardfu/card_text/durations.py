"""How long a change lasts and when it counts, as its card says it."""

from referee.core.text import _, ngettext
from referee.games.cardfu.deck.changes import FOREVER, Change, LongevityType, Target


def through(change: Change) -> str:
    """How long a change lasts, as in "through your next 2 turns"."""
    count, own = change.longevity, change.target is Target.SELF
    if count == FOREVER:
        return _("for the rest of the game")
    phrases = {
        (LongevityType.TURN, True): ngettext("through your next turn", "through your next *{n}* turns", count),
        (LongevityType.TURN, False): ngettext("through their next turn", "through their next *{n}* turns", count),
        (LongevityType.ATTACK, True): ngettext("through your next attack", "through your next *{n}* attacks", count),
        (LongevityType.ATTACK, False): ngettext("through their next attack", "through their next *{n}* attacks", count),
        (LongevityType.DEFENSE, True): ngettext(
            "through the next attack on you", "through the next *{n}* attacks on you", count
        ),
        (LongevityType.DEFENSE, False): ngettext(
            "through the next attack on them", "through the next *{n}* attacks on them", count
        ),
    }
    return phrases.get((change.counts, own), for_rounds(count)).format(n=count)


def for_rounds(count: int) -> str:
    return ngettext("for *{n}* round", "for *{n}* rounds", count).format(n=count)


def on_each(change: Change) -> str:
    """When a change counts, as in "on each of their next 3 turns"."""
    count, own = change.longevity, change.target is Target.SELF
    if count == FOREVER:
        phrases = {
            (LongevityType.TURN, True): _("on each of your later turns"),
            (LongevityType.TURN, False): _("on each of their later turns"),
            (LongevityType.ATTACK, True): _("on each of your later attacks"),
            (LongevityType.ATTACK, False): _("on each of their later attacks"),
            (LongevityType.DEFENSE, True): _("on each later attack on you"),
            (LongevityType.DEFENSE, False): _("on each later attack on them"),
        }
        return phrases.get((change.counts, own), _("on each of your later turns, even skipped ones"))
    phrases = {
        (LongevityType.TURN, True): ngettext("on your next turn", "on each of your next *{n}* turns", count),
        (LongevityType.TURN, False): ngettext("on their next turn", "on each of their next *{n}* turns", count),
        (LongevityType.ATTACK, True): ngettext("on your next attack", "on each of your next *{n}* attacks", count),
        (LongevityType.ATTACK, False): ngettext("on their next attack", "on each of their next *{n}* attacks", count),
        (LongevityType.DEFENSE, True): ngettext(
            "on the next attack on you", "on each of the next *{n}* attacks on you", count
        ),
        (LongevityType.DEFENSE, False): ngettext(
            "on the next attack on them", "on each of the next *{n}* attacks on them", count
        ),
    }
    rounds = ngettext(
        "on your next turn, even if it is skipped", "on each of your next *{n}* turns, even skipped ones", count
    )
    return phrases.get((change.counts, own), rounds).format(n=count)
