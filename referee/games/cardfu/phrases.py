"""The small phrases that rules text, news and the scoreboard share. *Stars* mark bold."""

from collections.abc import Iterable

from referee.core.words import _, ngettext
from referee.games.cardfu.changes import Kind, Stat


def stat_name(stat: Stat) -> str:
    return {
        Stat.HEALTH: _("health"),
        Stat.SHIELD: _("shield"),
        Stat.ATTACK: _("attack"),
        Stat.COUNTER_ATTACK: _("counter-attack"),
        Stat.EXPERIENCE: _("experience"),
    }[stat]


def kind_name(kind: Kind) -> str:
    return {
        Kind.ATTACK: _("strike"),
        Kind.MAGIC: _("magic"),
        Kind.HEALTH: _("healing"),
        Kind.POISON: _("poison"),
        Kind.CURSE: _("curse"),
        Kind.EXPERIENCE: _("training"),
        Kind.POWER_UP: _("power-up"),
    }[kind]


def kind_names(kinds: Iterable[Kind]) -> list[str]:
    """As they are named in the mass: poison, curses."""
    plurals = {Kind.CURSE: _("curses"), Kind.POWER_UP: _("power-ups")}
    return [plurals.get(kind) or kind_name(kind) for kind in kinds]


def points(count: int) -> str:
    return ngettext("{count} point", "{count} points", count).format(count=count)
