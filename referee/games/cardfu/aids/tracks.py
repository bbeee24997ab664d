"""A page of tracks for each CardFu player, and one that they share."""

from typing import Any

from referee.core.decks import NAMED_COLORS
from referee.core.printing import Track, TrackPage, Tracks, number_track, player, whole_rows
from referee.core.text import _, capitalised, emphasised, plain
from referee.games.cardfu.aids.quick_start import penalty_rule, penalty_values
from referee.games.cardfu.deck.cards import CardFuDeck
from referee.games.cardfu.deck.changes import Modifier, Stat
from referee.games.cardfu.deck.house_rules import HouseRules
from referee.games.cardfu.deck.vocabulary import stat_name

# Each attribute's colour and icon.
STAT_LOOKS = {
    Stat.HEALTH: ("#c8372d", "mdi-heart"),
    Stat.SHIELD: ("#2f6fc0", "mdi-shield"),
    Stat.ATTACK: ("#e0761f", "mdi-sword"),
    Stat.COUNTER_ATTACK: ("#7446b8", "mdi-arrow-u-left-top-bold"),
    Stat.EXPERIENCE: ("#1f8a8a", "mdi-stairs-up"),
}
ROUND_COLOR, ROUND_ICON = "#c8372d", "mdi-timer-sand"
_GREEN, _GOLD = "#4a9a2a", NAMED_COLORS["gold"]
_BELOW_START = 5  # The spaces for curses.


def tracks(deck: CardFuDeck) -> Tracks:
    own = _("Put a marker on each *Start*. Past the end of a track, count the rest with a second marker.")
    shared = _("Stack a marker for each player on each *Start*. Past the end, count the rest with a second marker.")
    pages = [TrackPage(player(seat), emphasised(own), own_tracks(deck)) for seat in range(2)]
    pages.append(TrackPage(_("Shared tracks"), emphasised(shared), shared_tracks(deck)))
    return Tracks(pages, _("Enough for two. Print a player's page again for each one more."))


def own_tracks(deck: CardFuDeck) -> list[Track]:
    rules = deck.rules
    note = _("Never above {most}. At 0 you are out.").format(most=rules.max_health)
    found = [_stat_track(Stat.HEALTH, note, range(1, rules.max_health + 1), rules.health, most_rows=8)]
    notes = {
        Stat.SHIELD: _("Take it off each strike on you. Below 0 counts as 0."),
        Stat.ATTACK: _("Add it to each of your strikes. Below 0, it weakens them."),
        Stat.COUNTER_ATTACK: _("Deal it back when a strike hurts you. Below 0 counts as 0."),
    }
    for stat, start in rules.starting.items():
        can_fall = stat is not Stat.COUNTER_ATTACK or _is_ever_lowered(deck, stat)
        low = start - _BELOW_START if can_fall else start
        found.append(_stat_track(stat, notes[stat], whole_rows(low, start + 9), start, most_rows=2))
    longest = max((change.longevity for change in deck.every_change), default=0)
    if longest > 0:
        note = _("A token for what lasts starts on its number. Move it down each time it counts.")
        values = range(1, min(10, max(5, longest)) + 1)
        found.append(number_track(_("What lasts"), "mdi-timer-sand", _GREEN, note, values, None, most_rows=1))
    return found


def shared_tracks(deck: CardFuDeck) -> list[Track]:
    rules = deck.rules
    found = [_rounds(rules)]
    if deck.levels:
        levels = {level.experience: _("Level {level}").format(level=level.number) for level in deck.levels}
        note = _("The level table says what each level gives.")
        values = whole_rows(0, max(levels))
        found.append(_stat_track(Stat.EXPERIENCE, note, values, 0, most_rows=5, caption=lambda n: levels.get(n, "")))
    note = _("1 for each health, {extra} more for a knock-out.").format(extra=rules.knockout_points)
    points = range(max(100, 2 * rules.max_health * rules.games))
    found.append(number_track(_("Points"), "mdi-star-four-points", _GOLD, note, points, 0, most_rows=1))
    found.append(number_track(_("Games won"), "mdi-trophy", _GREEN, "", range(rules.games + 1), 0, most_rows=2))
    return found


def _stat_track(stat: Stat, note: str, values: range, start: int, **options: Any) -> Track:
    color, icon = STAT_LOOKS[stat]
    return number_track(capitalised(stat_name(stat)), icon, color, note, values, start, **options)


def _is_ever_lowered(deck: CardFuDeck, stat: Stat) -> bool:
    return any(isinstance(each, Modifier) and each.stat is stat and each.value < 0 for each in deck.every_change)


def _rounds(rules: HouseRules) -> Track:
    def penalty(round_number: int) -> str:
        return f"−{cost} ♥" if (cost := rules.penalty_in(round_number)) else ""

    note = _("Move on each time play comes back to the first player.")
    if rules.has_penalty:
        note = plain(emphasised(penalty_rule(rules), **penalty_values(rules)))
    values = whole_rows(1, max(30, min(50, rules.round_limit + 20), rules.round_limit + 1))
    return number_track(_("Round"), ROUND_ICON, ROUND_COLOR, note, values, 1, most_rows=5, caption=penalty)
