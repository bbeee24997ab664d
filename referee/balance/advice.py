"""What the figures say, in plain words. It speaks only of what is both large and beyond chance."""

from collections.abc import Iterator, Sequence
from statistics import median

from referee.balance.estimates import FEWEST, difference
from referee.balance.findings import CardFigures, Findings
from referee.balance.flow import early_leader, real_choices, skill, stalling
from referee.balance.sections import Remark, amount, percent, points, signed
from referee.core.text import _, all_of, labelled, ngettext
from referee.games import cards_by_hand

FAIR_START = 0.05  # How far from an even share is still fair: for moving first,
FAIR_LIST = 0.08  # for a list,
FAIR_CARD = 0.05  # and for what a card does to the chance of winning.
FAIR_WINS = (0.4, 0.6)  # How often players who win or lose together should win.
_UNDECIDED = 0.01
_MOST_CARDS = 3  # Of each sort.
_MOST_SENTENCES = 6


def remarks(versions: Sequence[Findings]) -> list[Remark]:
    """The advice on some versions of a deck: comparisons first, then warnings, then what is fine.

    With more than two versions, what is fine is said only of the first.
    """
    baseline, *others = versions
    if baseline.matches < FEWEST:
        message = ngettext(
            "{count} match is too few to say anything. Play more with --games.",
            "{count} matches are too few to say anything. Play more with --games.",
            baseline.matches,
        )
        unfinished = _undecided(baseline) if baseline.tally["unfinished"] else ()
        return [*unfinished, Remark(message.format(count=baseline.matches))]
    compared = [remark for other in others for remark in _changes(other, baseline)]
    own = list(_remarks_on(baseline, has_label=bool(others), warnings_only=False))
    for other in others:
        own += _remarks_on(other, has_label=True, warnings_only=len(others) > 1)
    return [*compared, *sorted(own, key=lambda remark: not remark.is_warning)]


def _remarks_on(findings: Findings, has_label: bool, warnings_only: bool) -> Iterator[Remark]:
    for find in _ADVISERS:
        for text, is_warning in find(findings):
            if is_warning or not warnings_only:
                yield Remark(labelled(findings.version.label, text) if has_label else text, is_warning)


def _changes(findings: Findings, baseline: Findings) -> Iterator[Remark]:
    names = {"version": findings.version.label, "baseline": baseline.version.label}
    real = [f"{change.name} ({amount(change)})" for change in findings.changes if change.is_real]
    real += _changed_cards(findings, baseline)
    if real:
        message = _("From {baseline} to {version}, these changes are real: {changes}.")
        yield Remark(message.format(**names, changes=_("; ").join(real)))
    else:
        yield Remark(_("{version} differs from {baseline} by no more than chance could explain.").format(**names))


def _changed_cards(findings: Findings, baseline: Findings) -> list[str]:
    """Describe the cards whose effect differs most clearly from the baseline's, the largest change first."""
    before = {(card.pile, card.id): card.effect for card in baseline.cards}
    moved: dict[str, float] = {}
    for card in findings.cards:
        old, new = before.get((card.pile, card.id)), card.effect
        if old and new:
            change = difference(new, old)
            if abs(change.value) > FAIR_CARD and change.differs_from(0, len(findings.cards)):
                message = _("{card} (from {old} to {new} points)")
                figures = {"old": signed(100 * old.value), "new": signed(100 * new.value)}
                moved[message.format(card=card_name(card, findings), **figures)] = abs(change.value)
    return sorted(moved, key=moved.__getitem__, reverse=True)[:_MOST_CARDS]


def _players(findings: Findings) -> Iterator[Remark]:
    if len({player.id for player in findings.players}) > 1:
        best = max(findings.players, key=lambda player: player.estimate.value)
        message = _("No player is clearly the strongest: {player} leads, with {share} of matches.")
        fair = findings.even_share
        if best.estimate.differs_from(fair) and best.estimate.value > fair:
            message = _("The strongest player is {player}, with {share} of matches.")
        yield Remark(message.format(player=best.name, share=percent(best.estimate.value)))


def _undecided(findings: Findings) -> Iterator[Remark]:
    if unfinished := findings.tally["unfinished"]:
        message = _("{share} of matches never ended, and were stopped.")
        cure = findings.metrics.if_endless or _("Raise the damage, or lower the health.")
        yield Remark(f"{message.format(share=percent(unfinished / findings.matches, 1))} {cure}", True)
    elif findings.undecided.low > _UNDECIDED and not findings.is_together:
        yield Remark(_("{share} of matches are draws.").format(share=percent(findings.undecided.value)), True)


def _start(findings: Findings) -> Iterator[Remark]:
    if findings.games and not findings.is_together:
        fair = findings.even_share
        first = findings.first
        is_unfair = abs(first.value - fair) > FAIR_START and first.differs_from(fair)
        message = _("Whoever moves first wins {share} of the time, where an even share is {fair}.")
        yield Remark(message.format(share=percent(first.value), fair=percent(fair)), is_unfair)


def _lists(findings: Findings) -> Iterator[Remark]:
    fair = findings.even_share
    count = len(findings.lists)
    unfair = [
        each
        for each in findings.lists
        if abs(each.estimate.value - fair) > FAIR_LIST and each.estimate.differs_from(fair, count)
    ]
    for each in unfair:
        message = _("{name} wins only {share} against the other lists. Make its cards stronger or cheaper.")
        if each.estimate.value > fair:
            message = _("{name} wins {share} against the other lists. Make its best cards weaker or dearer.")
        elif any(card.is_seldom_played for card in findings.cards if card.pile == each.id):
            message = _("{name} wins only {share} against the other lists, but with cards that are not measured.")
        yield Remark(message.format(name=each.name, share=percent(each.estimate.value)), True)
    if count and not unfair:
        shares = sorted(each.estimate.value for each in findings.lists)
        message = _("No list is clearly too strong or too weak: they win from {low} to {high}.")
        yield Remark(message.format(low=percent(shares[0]), high=percent(shares[-1])))


def _cards(findings: Findings) -> Iterator[Remark]:
    judged = [(card.effect, card) for card in findings.cards if card.effect]
    judged.sort(key=lambda pair: -abs(pair[0].value))
    outliers = [
        (effect.value, card) for effect, card in judged if effect.is_outside(-FAIR_CARD, FAIR_CARD, len(judged))
    ]
    strong = [(value, card) for value, card in outliers if value > 0]
    weak = [(value, card) for value, card in outliers if value < 0]
    too_strong = _("{card} wins {points} more than the average card. Weaken it, or have fewer copies.")
    too_weak = _("{card} wins {points} less than the average card. Strengthen it, or have fewer copies.")
    if (market := findings.metrics.market) and market.prices:
        too_strong = _("{card} wins {points} more than its price suggests. Weaken it, or make it dearer.")
        too_weak = _("{card} wins {points} less than its price suggests. Strengthen it, or make it cheaper.")
    elif findings.is_together:  # Such games have cards that do harm, which to strengthen would be the wrong cure.
        too_strong = _("{card} wins {points} more than the average card of its pile. Make it less kind to the players.")
        too_weak = _("{card} wins {points} less than the average card of its pile. Make it kinder to the players.")
    for cards, message in ((strong, too_strong), (weak, too_weak)):
        for value, card in cards[:_MOST_CARDS]:
            yield Remark(message.format(card=card_name(card, findings), points=points(abs(value))), True)
    if judged and not outliers:
        margin = median(effect.high - effect.value for effect, _card in judged)
        message = _("No card is clearly stronger or weaker than the rest. Each is measured to within about {points}.")
        yield Remark(message.format(points=points(margin)))


def _unmeasured(findings: Findings) -> Iterator[Remark]:
    seldom = sorted((card for card in findings.cards if card.is_seldom_played), key=lambda card: card.played.value)
    names = [f"{card_name(card, findings)} ({percent(card.played.value)})" for card in seldom]
    if names:
        message = ngettext(
            "Not measured, as the computer played too few of the copies that it drew: {cards}. Try it with people.",
            "Not measured, as the computer played too few of the copies that it drew: {cards}. Try them with people.",
            len(names),
        )
        yield Remark(message.format(cards=all_of(names)), True)
    parts = findings.metrics.parts.values()
    by_hand = [part.name for part in parts if part.card in findings.metrics.by_hand and not part.is_sentence]
    if by_hand := by_hand or list(map(str, cards_by_hand(findings.deck))):
        yield Remark(
            _("Not measured, as a simulation skips what is done by hand: {cards}.").format(cards=all_of(by_hand))
        )


def _never_in_play(findings: Findings) -> Iterator[Remark]:
    played = {card.id for card in findings.cards if card.played.value}
    unused = [part for part in findings.never_in_play if not part.is_sentence]
    if idle := [part.name for part in unused if part.card in played]:
        message = ngettext(
            "This card was played, but never at a time when its text could take effect: {cards}.",
            "These cards were played, but never at a time when their texts could take effect: {cards}.",
            len(idle),
        )
        yield Remark(message.format(cards=all_of(idle)), True)
    if cards := [part.name for part in unused if part.card not in played]:
        message = ngettext(
            "This card never came into play: {cards}. See whether it can be got, paid for and used.",
            "These cards never came into play: {cards}. See whether they can be got, paid for and used.",
            len(cards),
        )
        yield Remark(message.format(cards=all_of(cards)), True)
    if sentences := [part.name for part in findings.never_in_play if part.is_sentence]:
        message = ngettext(
            "This sentence never took effect. It may be for other house rules or another number of players: {rules}",
            "These sentences never took effect. They may be for other house rules or numbers of players: {rules}",
            len(sentences),
        )
        more = ["…"] if len(sentences) > _MOST_SENTENCES else []
        yield Remark(message.format(rules=" ".join((*sentences[:_MOST_SENTENCES], *more))))


def _difficulty(findings: Findings) -> Iterator[Remark]:
    if findings.is_together:
        won, (least, most) = findings.won, FAIR_WINS
        message = _("The game is won {share} of the time.")
        if won.high < least:
            message = _("The game is won only {share} of the time. Make it easier, unless it is meant to be hard.")
        elif won.low > most:
            message = _("The game is won {share} of the time. Make it harder, unless it is meant to be easy.")
        yield Remark(message.format(share=percent(won.value)), won.high < least or won.low > most)


def _length(findings: Findings) -> Iterator[Remark]:
    if findings.games:
        message = _("A game usually takes {length} {unit}, and nine in ten take from {low} to {high}.")
        if findings.metrics.in_rounds:
            message = _("A round usually takes {length} {unit}, and nine in ten take from {low} to {high}.")
        low, high = findings.length.usual_range
        yield Remark(
            message.format(length=round(findings.length.median.value), unit=findings.metrics.unit, low=low, high=high)
        )


def card_name(card: CardFigures, findings: Findings) -> str:
    """A card's name, with its list in a game where a card may be in several."""
    if not findings.metrics.starting_choices:
        return card.name
    return _("{card} in {list}").format(card=card.name, list=findings.pile_names[card.pile])


_ADVISERS = (
    *(_undecided, _never_in_play, _unmeasured, _cards, _lists, _players, _difficulty, _start, _length),
    *(stalling, early_leader, real_choices, skill),
)
