"""Whom a change reaches, as its card says it."""

from typing import NamedTuple

from referee.core.text import _
from referee.games.cardfu.deck.changes import Change, Target


class Owned(NamedTuple):
    """A thing's name as yours and as another's. Some languages inflect "your" for it, or give it an article."""

    yours: str
    theirs: str


def whom(change: Change) -> str:
    return {
        Target.SELF: _("you"),
        Target.OPPONENT: _("your opponent"),
        Target.OPPONENTS: _("each opponent"),
        Target.EVERYONE: _("everyone"),
    }[change.target]


def whose(change: Change, thing: Owned) -> str:
    if change.target is Target.SELF:
        return thing.yours
    return {
        Target.OPPONENT: _("your opponent's {thing}"),
        Target.OPPONENTS: _("each opponent's {thing}"),
        Target.EVERYONE: _("everyone's {thing}"),
    }[change.target].format(thing=thing.theirs)


def said_of(change: Change, of_you: str, of_others: str, **values: object) -> str:
    """Fill in the message that suits a change's target. `of_others` may name them as {who}."""
    return (of_you if change.target is Target.SELF else of_others).format(who=whom(change), **values)
