"""The aids that keep count in Happy Dueling: a round's score grid, the tracks and the tokens."""

from math import gcd

from referee.core.decks import NAMED_COLORS
from referee.core.printing import (
    ROW,
    SEAT_LOOKS,
    Grid,
    GridRow,
    Space,
    Token,
    Tokens,
    Track,
    TrackPage,
    Tracks,
    in_rows,
    number_track,
    player,
    seat_markers,
)
from referee.core.text import _, emphasised, pgettext
from referee.games.duel.deck.cards import AbilityType, DuelDeck, SchoolAbility
from referee.games.duel.deck.house_rules import HouseRules

COLOR = "#2c4fa8"
_RED, _GOLD = NAMED_COLORS["red"], NAMED_COLORS["gold"]
_PERCENTAGES = (AbilityType.WARD, AbilityType.CRITICAL)
_WOUND_SIZES = 4
_HUNDRED, _MOST_ROWS = 100, 7


def round_grid(rules: HouseRules, number: int | None, turns: int) -> Grid:
    """A grid to score one round in, with a column for each player from the starting health down."""
    title = _("Round {number}").format(number=number or "____")
    blank, start = GridRow(("", "")), GridRow((str(rules.health),) * 2, shaded=True)
    return Grid(title, (_("Name"),) * 2, [blank, start, *[blank] * turns])


def tracks(deck: DuelDeck) -> Tracks:
    rules = deck.rules
    found = [*_health_tracks(deck, 0), *_health_tracks(deck, 1), _wins_track(rules)]
    if rules.rounds > 1:
        name, rounds = pgettext("of a match", "Round"), range(1, rules.rounds + 1)
        found.append(number_track(name, "mdi-timer-sand", COLOR, "", rounds, 1, most_rows=3))
    lead = emphasised(_("Put a coin or a marker on each *Start*. Health goes back to its start for every round."))
    return Tracks([TrackPage(_("Tracks"), lead, found)], _("One copy for both players."))


def tokens(deck: DuelDeck) -> Tokens:
    found = [Token(_("wounds"), "mdi-bandage", _RED, 6, str(size)) for size in _wound_sizes(deck)]
    if deck.wild_schools:
        copies = min(deck.rules.team, 4)
        found += (Token(str(each), each.icon, each.color, copies, caption=_("declared")) for each in deck.declarable)
    markers = [
        *seat_markers(2, sum(track.markers for track in _health_tracks(deck, 0)) + 3),  # Rounds won may take three.
        Token(pgettext("of a match", "Round"), "mdi-timer-sand", COLOR, 3),
        Token(_("Goes first"), "mdi-crown", _GOLD, 2),
    ]
    lead = _(
        "Cut along the lines. The small *markers* stand on the tracks. A *school* goes on a wild wizard. "
        "*Wounds* go on wizards in the advanced game."
    )
    return Tokens(emphasised(lead), found, markers)


def _wins_track(rules: HouseRules) -> Track:
    def caption(wins: int) -> str:
        return _("Wins the match") if wins == rules.wins_needed else ""

    note, values = _("Both players keep a marker here."), range(rules.wins_needed + 1)
    return number_track(_("Rounds won"), "mdi-trophy", _GOLD, note, values, 0, most_rows=2, caption=caption)


def _health_tracks(deck: DuelDeck, seat: int) -> list[Track]:
    """A player's health track. If that would be long, a track for the hundreds and a row for the rest."""
    rules = deck.rules
    color, icon = SEAT_LOOKS[seat]
    regenerating = [each for each in _abilities(deck) if each.type is AbilityType.REGENERATE]
    bonus = sum(each.value * _most_stacked(each, rules) for each in regenerating)
    top = rules.health + bonus if rules.life_bonus_once else rules.health
    name = _("{player}: health").format(player=player(seat))
    note = _("On 0 or less, you lose the round.") if rules.zero_loses else _("Below 0, you lose the round.")
    step = gcd(_step(deck), rules.health)
    rest = []
    only_hundreds_fit = top // _HUNDRED < _MOST_ROWS * ROW <= top // step
    rest_fits_a_row = _HUNDRED in range(0, ROW * step + 1, step)
    if only_hundreds_fit and rest_fits_a_row:
        more = _("Add this to the hundreds.")
        if not rules.advanced and not any(each % _HUNDRED for each in (rules.health, *rules.damage)):
            more = _("Only for the advanced game. Add this to the hundreds.")
        title = _("{player}: the rest").format(player=player(seat))
        values = range(_HUNDRED - step, -1, -step)
        rest.append(number_track(title, icon, color, more, values, rules.health % _HUNDRED, most_rows=1))
        step = _HUNDRED
    values, start = range(top - top % step, -1, -step), rules.health - rules.health % step
    track = number_track(name, icon, color, note, values, start, most_rows=_MOST_ROWS)
    if track.in_digits:
        return [track]
    spaces = [space for row in track.rows for space in row]
    if rules.zero_loses and not rest:
        spaces[-1] = Space("0", _("Lost"))
    else:
        spaces.append(Space("< 0", _("Lost")))
    return [track._replace(rows=in_rows(spaces)), *rest]


def _abilities(deck: DuelDeck) -> list[SchoolAbility]:
    return [school.ability for school in deck.declarable if school.ability]


def _most_stacked(ability: SchoolAbility, rules: HouseRules) -> int:
    """How many times over a team can have an ability."""
    return rules.team if ability.stacks else 1


def _step(deck: DuelDeck) -> int:
    """A number that divides all damage and all healing, in both modes."""
    abilities = _abilities(deck)
    boosts = (each.value for each in abilities if each.type is AbilityType.BOOST)
    step = gcd(*deck.rules.ladder, *boosts) or 1
    for ability in (each for each in abilities if each.type in _PERCENTAGES):
        for _time in range(_most_stacked(ability, deck.rules)):
            share, rest = divmod(step * ability.value, 100)
            step = 1 if rest else gcd(step, share)
    return gcd(step, *(each.value for each in abilities if each.type in (AbilityType.REGENERATE, AbilityType.DRAIN)))


def _wound_sizes(deck: DuelDeck) -> list[int]:
    """The values of the wound tokens, from the least damage up to a wizard's health. They double if few enough do."""
    step = _step(deck)
    most = max((wizard.health for wizard in deck.wizards.values()), default=1)
    if step * 2**_WOUND_SIZES >= most:
        return [step, *(step * 2**power for power in range(1, _WOUND_SIZES) if step * 2**power < most)]
    unit = 1 if _HUNDRED % step == 0 else step
    sizes = (unit * each * 10**power for power in range(len(str(most))) for each in (1, 5))
    return [step, *(size for size in sizes if step < size < most and size % step == 0)]
