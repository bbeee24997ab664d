"""How a match ends: with a rank for each seat. Every seat of rank 1 has won, so there may be several, or none."""

from collections.abc import Collection, Sequence

Ranks = tuple[int, ...]  # By seat.


def ranks_by_score(scores: Sequence[float]) -> Ranks:
    """Rank the seats with the highest score first. Equal scores share a rank."""
    return tuple(1 + sum(other > score for other in scores) for score in scores)


def ranks_of_winners(winners: Collection[int | None], seats: range) -> Ranks:
    """Rank the winners first, and all the others second."""
    return tuple(1 if seat in winners else 2 for seat in seats)
