"""Whether a game at the open table is over, and who has won it."""

from referee.core.engine import Ranks, ranks_by_score, ranks_of_winners
from referee.games.other.engine.facts import OpenView, side_of


def result_of(view: OpenView) -> Ranks | None:
    """Each seat's rank, or None if the game goes on."""
    if view.named_winners is not None:
        return ranks_of_winners(view.named_winners, view.setup.seats)
    if view.ends_by_score or _is_target_reached(view):
        return _ranks_by_total(view)
    return None


def _is_target_reached(view: OpenView) -> bool:
    """Whether anyone had the target when the last round ended."""
    target, counter = view.deck.rules.target, view.main_counter
    totals = (view.total(side, counter) - (view.entry(-1, side, counter) or 0) for side in view.present_sides)
    return bool(target) and any(total >= target for total in totals)


def _ranks_by_total(view: OpenView) -> Ranks:
    """Partners share a rank, and those who have left come last."""
    sign = -1 if view.deck.rules.wins == "lowest" else 1
    scores = [sign * view.total(side_of(seat, view.tabletop.teams), view.main_counter) for seat in view.setup.seats]
    return ranks_by_score([float("-inf") if seat in view.gone else score for seat, score in enumerate(scores)])
