"""Helpers that let a class list its fields once."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields, make_dataclass
from functools import cache, lru_cache
from operator import attrgetter
from typing import Any, ParamSpec, TypeVar, cast, dataclass_transform

T = TypeVar("T")
P = ParamSpec("P")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class FrozenData:
    """A base whose subclasses are frozen dataclasses, with no decorator."""

    def __init_subclass__(cls) -> None:
        dataclass(cls, frozen=True)


def field_values(kind: Any, source: object) -> tuple[Any, ...]:
    """The values that `source` has for the fields of the dataclass `kind`, in their order.

    So `SideView(*field_values(SideFacts, side), hand=3)` gives a view all the public fields of a side.
    """
    return _getter(kind)(source)


def copy_fields(kind: Any, source: object, target: object) -> None:
    """Give `target` the values that `source` has for the fields of the dataclass `kind`."""
    _setter(kind)(target, *_getter(kind)(source))


def field_names(kind: Any) -> tuple[str, ...]:
    """The names of a dataclass's fields, in order."""
    return _names(kind)


def interned(make: Callable[P, T]) -> Callable[P, T]:
    """Reuse the immutable values that `make` builds, such as moves. A look-up takes a fifth as long as building."""
    return cast(Callable[P, T], lru_cache(maxsize=4096)(make))


@cache
def _names(kind: Any) -> tuple[str, ...]:
    return tuple(each.name for each in fields(kind))


@cache
def _getter(kind: Any) -> Callable[[object], tuple[Any, ...]]:
    return attrgetter(*_names(kind))


@cache
def _setter(kind: Any) -> Callable[..., None]:
    """Sets the fields of `kind` on any object. A plain dataclass's `__init__` does, three times as fast as a loop."""
    setter: Callable[..., None] = vars(make_dataclass(kind.__name__, _names(kind)))["__init__"]
    return setter
