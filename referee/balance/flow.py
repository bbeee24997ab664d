"""Advice on what a game is like to play: whether it drags, how soon it is decided, and how much choices matter."""

from collections.abc import Iterator

from referee.balance.estimates import FEWEST, share
from referee.balance.findings import Findings
from referee.balance.sections import Remark, percent, plain
from referee.core.text import _

_DRAGS = 3  # A game that takes so many times the usual length has stalled for a while.
_MOST_DRAGGING = 0.02
_DECIDED_EARLY = 0.7  # Of the way from an even share to always winning.
_MUCH_SKILL, _SOME_SKILL = 0.6, 0.2  # On the same scale.


def stalling(findings: Findings) -> Iterator[Remark]:
    longest = _DRAGS * findings.length.median.value
    dragging = share(sum(count for length, count in findings.length.counts.items() if length > longest), findings.games)
    if dragging.low > _MOST_DRAGGING:
        message = _("{share} of games stall, and take over {length} {unit}. Add something that forces an end.")
        yield Remark(
            message.format(share=percent(dragging.value), length=round(longest), unit=findings.metrics.unit), True
        )


def early_leader(findings: Findings) -> Iterator[Remark]:
    won, fair = findings.early_leader, findings.even_share
    if won.cases >= FEWEST:
        is_decided = _of_the_way(won.low, fair) > _DECIDED_EARLY
        message = _("Whoever leads a third of the way through wins {share} of the time, where an even share is {fair}.")
        cure = [_("Give those who are behind a way to catch up.")] if is_decided else []
        yield Remark(" ".join((message.format(share=percent(won.value), fair=percent(fair)), *cure)), is_decided)


def real_choices(findings: Findings) -> Iterator[Remark]:
    if findings.choices_a_turn is not None:
        message = _("On average, each of its {unit} has {rate} real choices.")
        yield Remark(message.format(rate=plain(round(findings.choices_a_turn, 1)), unit=findings.metrics.unit))


def skill(findings: Findings) -> Iterator[Remark]:
    tested = findings.skill
    if tested.cases < FEWEST:
        return
    if findings.is_together:
        fair = findings.undecided.value  # Skill shows as random players losing more often than these do.
        figure = _("Random play wins {share} of the time.").format(share=percent(1 - tested.value))
    else:
        fair = findings.even_share
        figure = _("Among random players, the computer wins {share} of matches.").format(share=percent(tested.value))
    edge = _of_the_way(tested.value, fair)
    if tested.low <= fair:
        verdict = _("The game may be all luck.")
    elif edge > _MUCH_SKILL:
        verdict = _("Skill counts for much.")
    else:
        verdict = _("Both skill and luck count.") if edge > _SOME_SKILL else _("Luck counts for more than skill.")
    yield Remark(f"{verdict} {figure}")


def _of_the_way(wins: float, fair: float) -> float:
    """How far a share of wins is from an even one, where always winning is 1."""
    return (wins - fair) / max(1 - fair, 0.01)
