"""Whom a zone or a counter belongs to: the table, a player or a team."""

from referee.core import limits

Owner = str  # "table", "seat-0" or "team-0". Saves hold these.
Teams = tuple[tuple[int, ...], ...]  # The seats of each.
Audience = frozenset[int | None]  # Seats, and None for an onlooker.

TABLE: Owner = "table"
EVERYONE: Audience = frozenset({None, *range(limits.SEATS.most)})
NOBODY: Audience = frozenset()


def seat_owner(seat: int) -> Owner:
    return f"seat-{seat}"


def team_owner(team: int) -> Owner:
    return f"team-{team}"


def seats_of(owner: Owner, teams: Teams) -> tuple[int, ...]:
    """The seats that an owner is made of. The table has none."""
    if owner == TABLE:
        return ()
    kind, _hyphen, number = owner.partition("-")
    return teams[int(number)] if kind == "team" else (int(number),)
