"""Like things, named once with their number."""

from collections import Counter
from collections.abc import Iterable


def with_copies(thing: object, count: int) -> str:
    """As in "Feather ×3", or the name alone for one."""
    return f"{thing} ×{count}" if count > 1 else str(thing)


def tallied(things: Iterable[object]) -> list[str]:
    """Each name with its copies, in the order that they first come."""
    return [with_copies(name, count) for name, count in Counter(map(str, things)).items()]
