"""The small phrases that rules text, news and the scoreboard share. *Stars* mark bold."""

from collections.abc import Iterable

from referee.core.text import _, ngettext, pgettext, signed
from referee.games.cardfu.deck.cards import Level
from referee.games.cardfu.deck.changes import ModifierKind, Stat


def stat_name(stat: Stat) -> str:
    return {
        Stat.HEALTH: _("health"),
        Stat.SHIELD: _("shield"),
        Stat.ATTACK: _("attack"),
        Stat.COUNTER_ATTACK: _("counter-attack"),
        Stat.EXPERIENCE: _("experience"),
    }[stat]


def kind_name(kind: ModifierKind) -> str:
    return {
        ModifierKind.ATTACK: _("strike"),
        ModifierKind.MAGIC: _("magic"),
        ModifierKind.HEALTH: _("healing"),
        ModifierKind.POISON: _("poison"),
        ModifierKind.CURSE: _("curse"),
        ModifierKind.EXPERIENCE: _("training"),
        ModifierKind.POWER_UP: _("power-up"),
    }[kind]


def kind_names(kinds: Iterable[ModifierKind]) -> list[str]:
    """The names of some kinds as mass nouns or plurals: poison, curses."""
    names = {
        ModifierKind.ATTACK: pgettext("in the mass", "strike"),
        ModifierKind.MAGIC: pgettext("in the mass", "magic"),
        ModifierKind.HEALTH: pgettext("in the mass", "healing"),
        ModifierKind.POISON: pgettext("in the mass", "poison"),
        ModifierKind.CURSE: pgettext("in the mass", "curses"),
        ModifierKind.EXPERIENCE: pgettext("in the mass", "training"),
        ModifierKind.POWER_UP: pgettext("in the mass", "power-ups"),
    }
    return [names[kind] for kind in kinds]


def amount_of(stat: Stat, count: int) -> str:
    """An amount of health or experience, as in "3 health". Other languages count these in points."""
    if stat is Stat.HEALTH:
        return ngettext("{count} health", "{count} health", count).format(count=count)
    return ngettext("{count} experience", "{count} experience", count).format(count=count)


def gains(level: Level) -> list[str]:
    return [_("{signed} {stat}").format(signed=signed(gain), stat=stat_name(stat)) for stat, gain in level.gains]


def points(count: int) -> str:
    return ngettext("{count} point", "{count} points", count).format(count=count)
