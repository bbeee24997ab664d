"""What the figures say, in plain words. It speaks only of what is both large and beyond chance."""

from collections.abc import Iterator, Sequence
from itertools import chain
from statistics import median
from typing import NamedTuple

from referee.balance.estimates import FEWEST, difference
from referee.balance.findings import CardFigures, Findings
from referee.balance.sections import amount, percent, points, signed
from referee.core.text import _, all_of, labelled, ngettext

_FAIR_START = 0.05  # How far from an even share is still fair: for moving first,
_FAIR_LIST = 0.08  # for a list,
_FAIR_CARD = 0.05  # and for what a card does to the chance of winning.
_UNDECIDED = 0.01
_MOST_CARDS = 3  # Of each sort.


class Remark(NamedTuple):
    text: str
    is_warning: bool = False  # There is something to mend.


def remarks(versions: Sequence[Findings]) -> list[Remark]:
    """Comparisons first, then what is wrong with any version, then what is not. Of many, that is the first's alone."""
    found = versions[0]
    if found.matches < FEWEST:
        message = ngettext(
            "{count} match is too few to say anything. Play more with --games.",
            "{count} matches are too few to say anything. Play more with --games.",
            found.matches,
        )
        return [*(_undecided(found) if found.tally["unfinished"] else ()), Remark(message.format(count=found.matches))]
    own = [_under_label(each, len(versions) > 1, len(versions) > 2 and each is not found) for each in versions]
    compared = [remark for other in versions[1:] for remark in _changes(other, found)]
    return [*compared, *sorted(chain(*own), key=lambda remark: not remark.is_warning)]


def _under_label(found: Findings, has_label: bool, warnings_only: bool) -> Iterator[Remark]:
    for find in (_undecided, _unmeasured, _cards, _lists, _players, _start, _length):
        for text, is_warning in find(found):
            if is_warning or not warnings_only:
                yield Remark(labelled(found.version.label, text) if has_label else text, is_warning)


def _changes(found: Findings, baseline: Findings) -> Iterator[Remark]:
    names = {"version": found.version.label, "baseline": baseline.version.label}
    real = [f"{change.name} ({amount(change)})" for change in found.changes if change.is_real]
    real += _changed_cards(found, baseline)
    if real:
        message = _("From {baseline} to {version}, these changes are real: {changes}.")
        yield Remark(message.format(**names, changes=_("; ").join(real)))
    else:
        yield Remark(_("{version} differs from {baseline} by no more than chance could explain.").format(**names))


def _changed_cards(found: Findings, baseline: Findings) -> list[str]:
    before, moved = {(card.pile, card.id): card.effect for card in baseline.cards}, dict[str, float]()
    for card in found.cards:
        if (old := before.get((card.pile, card.id))) and (new := card.effect):
            change = difference(new, old)
            if abs(change.value) > _FAIR_CARD and change.differs_from(0, len(found.cards)):
                message = _("{card} (from {old} to {new} points)")
                figures = {"old": signed(100 * old.value), "new": signed(100 * new.value)}
                moved[message.format(card=_name(card, found), **figures)] = abs(change.value)
    return sorted(moved, key=moved.__getitem__, reverse=True)[:_MOST_CARDS]


def _players(found: Findings) -> Iterator[Remark]:
    if len({player.id for player in found.players}) > 1:
        best = max(found.players, key=lambda player: player.estimate.value)
        message = _("No player is clearly the strongest: {player} leads, with {share} of matches.")
        if best.estimate.differs_from(1 / len(found.players)) and best.estimate.value > 1 / len(found.players):
            message = _("The strongest player is {player}, with {share} of matches.")
        yield Remark(message.format(player=best.name, share=percent(best.estimate.value)))


def _undecided(found: Findings) -> Iterator[Remark]:
    if unfinished := found.tally["unfinished"]:
        message = _("{share} of matches never ended, and were stopped. Raise the damage, or lower the health.")
        yield Remark(message.format(share=percent(unfinished / found.matches, 1)), True)
    elif found.undecided.low > _UNDECIDED:
        yield Remark(_("{share} of matches are draws.").format(share=percent(found.undecided.value)), True)


def _start(found: Findings) -> Iterator[Remark]:
    if found.games:
        fair, first = 1 / len(found.seats), found.first
        is_unfair = abs(first.value - fair) > _FAIR_START and first.differs_from(fair)
        message = _("Whoever moves first wins {share} of the time, where an even share is {fair}.")
        yield Remark(message.format(share=percent(first.value), fair=percent(fair)), is_unfair)


def _lists(found: Findings) -> Iterator[Remark]:
    fair, count = 1 / len(found.seats), len(found.lists)
    unfair = [
        each
        for each in found.lists
        if abs(each.estimate.value - fair) > _FAIR_LIST and each.estimate.differs_from(fair, count)
    ]
    for each in unfair:
        message = _("{name} wins only {share} against the other lists. Make its cards stronger or cheaper.")
        if each.estimate.value > fair:
            message = _("{name} wins {share} against the other lists. Make its best cards weaker or dearer.")
        elif any(card.is_seldom_played for card in found.cards if card.pile == each.id):
            message = _("{name} wins only {share} against the other lists, but with cards that are not measured.")
        yield Remark(message.format(name=each.name, share=percent(each.estimate.value)), True)
    if count and not unfair:
        shares = sorted(each.estimate.value for each in found.lists)
        message = _("No list is clearly too strong or too weak: they win from {low} to {high}.")
        yield Remark(message.format(low=percent(shares[0]), high=percent(shares[-1])))


def _cards(found: Findings) -> Iterator[Remark]:
    judged = sorted(((card.effect, card) for card in found.cards if card.effect), key=lambda pair: -abs(pair[0].value))
    odd = [(e.value, card) for e, card in judged if abs(e.value) > _FAIR_CARD and e.differs_from(0, len(judged))]
    for sign, message in (
        (1, _("{card} wins {points} more than the average card. Weaken it, or have fewer copies.")),
        (-1, _("{card} wins {points} less than the average card. Strengthen it, or have fewer copies.")),
    ):
        for value, card in [pair for pair in odd if pair[0] * sign > 0][:_MOST_CARDS]:
            yield Remark(message.format(card=_name(card, found), points=points(abs(value))), True)
    if judged and not odd:
        reach = median(effect.high - effect.value for effect, _card in judged)
        message = _("No card is clearly stronger or weaker than the rest. Each is measured to within about {points}.")
        yield Remark(message.format(points=points(reach)))


def _unmeasured(found: Findings) -> Iterator[Remark]:
    seldom = sorted((card for card in found.cards if card.is_seldom_played), key=lambda card: card.played.value)
    names = [f"{_name(card, found)} ({percent(card.played.value)})" for card in seldom]
    if names:
        message = ngettext(
            "Not measured, as the computer played too few of the copies that it drew: {cards}. Try it with people.",
            "Not measured, as the computer played too few of the copies that it drew: {cards}. Try them with people.",
            len(names),
        )
        yield Remark(message.format(cards=all_of(names)), True)


def _length(found: Findings) -> Iterator[Remark]:
    if found.games:
        message = _("A game usually takes {length} {unit}, and nine in ten take from {low} to {high}.")
        if found.metrics.in_rounds:
            message = _("A round usually takes {length} {unit}, and nine in ten take from {low} to {high}.")
        low, high = found.length.usual_range
        yield Remark(
            message.format(length=round(found.length.median.value), unit=found.metrics.unit, low=low, high=high)
        )


def _name(card: CardFigures, found: Findings) -> str:
    """With its list, in a game where a card may be in several."""
    if not found.metrics.starting_choices:
        return card.name
    return _("{card} in {list}").format(card=card.name, list=found.metrics.piles[card.pile].name)
