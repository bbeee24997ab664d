"""The small phrases that rules text, news and the scoreboard share."""

from collections.abc import Callable
from typing import Generic, TypeVar

from referee.core.words import _, all_of, ngettext, signed
from referee.games.tickle.abilities import Deed, Stats
from referee.games.tickle.laughter import COLORS, Color, Laughter

T = TypeVar("T")


class Worded(Generic[T]):
    """A part of a refusal that is put into words only if the refusal is shown."""

    def __init__(self, word: Callable[[T], str], thing: T) -> None:
        self._word, self._thing = word, thing

    def __str__(self) -> str:
        return self._word(self._thing)


def color_name(color: Color) -> str:
    return {
        Color.YELLOW: _("yellow"),
        Color.BLUE: _("blue"),
        Color.GREEN: _("green"),
        Color.MAUVE: _("mauve"),
        Color.RED: _("red"),
    }[color]


def laughter_text(laughter: Laughter) -> str:
    """As in "6 laughter (1 red)"."""
    pairs = zip(COLORS, laughter.colored, strict=True)
    colors = [_("{count} {color}").format(count=count, color=color_name(color)) for color, count in pairs if count]
    if not laughter.total:
        return _("no laughter")
    message = _("{total} laughter ({colors})") if colors else _("{total} laughter")
    return message.format(total=laughter.total, colors=", ".join(colors))


def marks(deed: Deed, count: int) -> str:
    wounds, tickles = (
        ngettext("{count} wound", "{count} wounds", count),
        ngettext("{count} tickle", "{count} tickles", count),
    )
    return (wounds if deed is Deed.WOUND else tickles).format(count=count)


def cards(count: int) -> str:
    return ngettext("{count} card", "{count} cards", count).format(count=count)


def stat_names() -> tuple[str, str, str, str]:
    return _("power"), _("toughness"), _("tickle power"), _("tickle toughness")


def boost_text(boost: Stats) -> str:
    return all_of(f"{signed(number)} {name}" for number, name in zip(boost, stat_names(), strict=True) if number) or _(
        "nothing"
    )
