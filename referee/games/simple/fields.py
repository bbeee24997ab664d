"""The markers of a simple state's fields. Each says who may see the field, and how it is shown.

A field holds numbers, ids, tuples, or lists of those. Only its lists are copied, so nothing else may change in place.
"""

from dataclasses import Field, field
from enum import Enum
from typing import Any


class FieldRole(Enum):
    """What a field of a simple state is."""

    PUBLIC = "public"
    PRIVATE = "private"
    HIDDEN = "hidden"
    SEAT_COUNTER = "seat counter"
    TABLE_COUNTER = "table counter"
    HANDS = "hands"
    TABLE_CARDS = "table cards"


BY_SEAT = (
    FieldRole.PRIVATE,
    FieldRole.SEAT_COUNTER,
    FieldRole.HANDS,
)  # These hold a list, with an entry for each seat.
SECRET = (FieldRole.PRIVATE, FieldRole.HIDDEN, FieldRole.HANDS)


def public(start: object) -> Any:
    """Something that everyone knows, and that is not shown by itself, such as whose turn it is."""
    return _marked(FieldRole.PUBLIC, start)


def private(start: object) -> Any:
    """A list with an entry for each seat, which only that seat knows, such as a bid. Others see it as None."""
    return _marked(FieldRole.PRIVATE, start)


def hidden(start: object) -> Any:
    """Something that no player knows, such as what is left in a pile that was dealt from. Views hold `start`."""
    return _marked(FieldRole.HIDDEN, start)


def seat_counter(start: int = 0) -> Any:
    """A list with a number for each seat. It is shown under the field's name, and `set` corrects it."""
    return _marked(FieldRole.SEAT_COUNTER, start)


def table_counter(start: int = 0) -> Any:
    """A number that belongs to the table. It is shown under the field's name."""
    return _marked(FieldRole.TABLE_COUNTER, start)


def seat_hands() -> Any:
    """A list with a tuple of card ids for each seat. Each sees their own, and a None for each of the others' cards."""
    return _marked(FieldRole.HANDS, ())


def table_cards() -> Any:
    """A tuple of card ids that lie face up on the table. They are shown under the field's name."""
    return _marked(FieldRole.TABLE_CARDS, ())


def role_of(each: Field[Any]) -> FieldRole | None:
    return each.metadata.get("role")


def with_own_lists(value: Any) -> Any:
    """A value in which every list is a new one."""
    return [with_own_lists(item) for item in value] if isinstance(value, list) else value


def _marked(role: FieldRole, start: object) -> Any:
    return field(default_factory=lambda: with_own_lists(start), metadata={"role": role})
