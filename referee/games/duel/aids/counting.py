"""What keeps Happy Dueling's numbers: a round's score, the tracks and the tokens."""

from math import gcd

from referee.core.aids import SEATS, Grid, Row, Token, Tokens, Tracks, player, seat_markers
from referee.core.text import emphasised
from referee.core.tracks import ROW, Space, Track, TrackPage, in_rows, number_track
from referee.core.values import NAMED_COLORS
from referee.core.words import _, pgettext
from referee.games.duel.cards import Ability, DuelDeck, HouseRules, Power

COLOR = "#2c4fa8"
_RED, _GOLD = NAMED_COLORS["red"], NAMED_COLORS["gold"]
_PERCENTAGES = (Power.WARD, Power.CRITICAL)
_WOUND_SIZES = 4
_HUNDRED, _MOST_ROWS = 100, 7


def round_grid(rules: HouseRules, number: int | None, turns: int) -> Grid:
    """A column for each player, from the starting health down."""
    title = _("Round {number}").format(number=number or "____")
    return Grid(
        title, (_("Name"),) * 2, [Row(("", "")), Row((str(rules.health),) * 2, shaded=True), *[Row(("", ""))] * turns]
    )


def tracks(deck: DuelDeck) -> Tracks:
    rules = deck.rules
    found = [*_health(deck, 0), *_health(deck, 1), _wins(rules)]
    if rules.rounds > 1:
        name, rounds = pgettext("of a match", "Round"), range(1, rules.rounds + 1)
        found.append(number_track(name, "mdi-timer-sand", COLOR, "", rounds, 1, most_rows=3))
    lead = emphasised(_("Put a coin or a marker on each *Start*. Health goes back to its start for every round."))
    return Tracks([TrackPage(_("Tracks"), lead, found)], _("One copy for both players."))


def tokens(deck: DuelDeck) -> Tokens:
    found = [Token(_("wounds"), "mdi-bandage", _RED, 6, str(size)) for size in _wound_sizes(deck)]
    if any(school.wild for school in deck.schools.values()):
        copies = min(deck.rules.team, 4)
        found += (Token(str(each), each.icon, each.color, copies, caption=_("declared")) for each in deck.declarable)
    markers = [
        *seat_markers(2, sum(track.markers for track in _health(deck, 0)) + 3),  # Rounds won may take three.
        Token(pgettext("of a match", "Round"), "mdi-timer-sand", COLOR, 3),
        Token(_("Goes first"), "mdi-crown", _GOLD, 2),
    ]
    lead = _(
        "Cut along the lines. The small *markers* stand on the tracks. A *school* goes on a wild wizard. "
        "*Wounds* go on wizards in the advanced game."
    )
    return Tokens(emphasised(lead), found, markers)


def _wins(rules: HouseRules) -> Track:
    def caption(wins: int) -> str:
        return _("Wins the match") if wins == rules.wins_needed else ""

    note, values = _("Both players keep a marker here."), range(rules.wins_needed + 1)
    return number_track(_("Rounds won"), "mdi-trophy", _GOLD, note, values, 0, most_rows=2, caption=caption)


def _health(deck: DuelDeck, seat: int) -> list[Track]:
    """One track; or, if that would be long, one for the hundreds and a row for the rest."""
    rules, (color, icon) = deck.rules, SEATS[seat]
    bonus = sum(each.value * _most(each, rules) for each in _abilities(deck) if each.type is Power.REGENERATE)
    top = rules.health + bonus * rules.life_bonus_once
    name = _("{player}: health").format(player=player(seat))
    note = _("On 0 or less, you lose the round.") if rules.zero_loses else _("Below 0, you lose the round.")
    step, rest = gcd(_step(deck), rules.health), []
    only_hundreds_fit = top // _HUNDRED < _MOST_ROWS * ROW <= top // step
    rest_fits_a_row = _HUNDRED in range(0, ROW * step + 1, step)
    if only_hundreds_fit and rest_fits_a_row:
        more = _("Add this to the hundreds.")
        if not rules.advanced and not any(each % _HUNDRED for each in (rules.health, *rules.damage)):
            more = _("Only for the advanced game. Add this to the hundreds.")
        values, title = range(_HUNDRED - step, -1, -step), _("{player}: the rest").format(player=player(seat))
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


def _abilities(deck: DuelDeck) -> list[Ability]:
    return [school.ability for school in deck.declarable if school.ability]


def _most(ability: Ability, rules: HouseRules) -> int:
    """How many times over a team can have it."""
    return rules.team if ability.stacks else 1


def _step(deck: DuelDeck) -> int:
    """A number that divides all damage and all healing, in both modes."""
    abilities = _abilities(deck)
    boosts = (each.value for each in abilities if each.type is Power.BOOST)
    step = gcd(*deck.rules.ladder, *boosts) or 1
    for ability in abilities:
        for _time in range(_most(ability, deck.rules) if ability.type in _PERCENTAGES else 0):
            share, rest = divmod(step * ability.value, 100)
            step = 1 if rest else gcd(step, share)
    return gcd(step, *(each.value for each in abilities if each.type in (Power.REGENERATE, Power.DRAIN)))


def _wound_sizes(deck: DuelDeck) -> list[int]:
    """Like coins: from the smallest damage up to what a wizard can bear, doubling if that takes few enough."""
    step, most = _step(deck), max((wizard.health for wizard in deck.wizards.values()), default=1)
    if step * 2**_WOUND_SIZES >= most:
        return [step * 2**power for power in range(_WOUND_SIZES) if not power or step * 2**power < most]
    unit = 1 if _HUNDRED % step == 0 else step
    sizes = (unit * each * 10**power for power in range(len(str(most))) for each in (1, 5))
    return [step, *(size for size in sizes if step < size < most and size % step == 0)]
