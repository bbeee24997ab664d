"""Moves as a save writes them: play monster=moss-bear at=2, or give seat=0 cards=2c,qs."""

import re
from dataclasses import Field, fields
from types import NoneType, UnionType
from typing import Any, get_args, get_origin
from urllib.parse import quote, unquote

from referee.core.engine import TABLE_MOVES, Force, Move, interned
from referee.core.errors import UserError
from referee.core.text import _


def write_move(move: Move) -> str:
    """A move's name, and each of its fields that has a value."""
    if isinstance(move, Force):
        return f"{Force.save_name} {write_move(move.move)}"
    values = {field: getattr(move, field.name) for field in fields(move)}
    pairs = (f"{field.name}={_written(value)}" for field, value in values.items() if not _is_empty(field, value))
    return " ".join((move.save_name, *pairs))


@interned  # A long save has few different moves.
def read_move(text: str, kinds: tuple[type[Move], ...]) -> Move:
    """The move that `write_move` wrote, which is of one of a game's `kinds` or of the table's. Raises UserError."""
    plain = text.removeprefix(f"{Force.save_name} ")
    try:
        name, *pairs = plain.split()
        kind = {kind.save_name: kind for kind in (*kinds, *TABLE_MOVES) if kind is not Force}[name]
        types = {field.name: field.type for field in fields(kind)}
        values = dict(pair.split("=", 1) for pair in pairs)
        move = kind(**{key: _read(value, types[key]) for key, value in values.items()})
    except (KeyError, TypeError, ValueError) as error:
        raise UserError(_('"{text}" is not a move').format(text=text[:60])) from error
    return move if plain == text else Force(move)


def _is_empty(field: Field[Any], value: object) -> bool:
    return value is None or value == field.default == ()


def _written(value: object) -> str:
    """A value with no space in it. A text's spaces, commas and percent signs are escaped as in a web address."""
    if isinstance(value, tuple):
        return ",".join(map(_written, value))
    return re.sub(r"[\s,%]", lambda found: quote(found[0]), str(value))


def _read(text: str, kind: Any) -> object:
    """The value of a field whose type is `int` or `str`, either of them or None, or a tuple of either."""
    if get_origin(kind) is tuple:
        return tuple(_read(item, get_args(kind)[0]) for item in text.split(",") if item)
    if isinstance(kind, UnionType):
        kind = next(each for each in get_args(kind) if each is not NoneType)
    return unquote(text) if kind is str else int(text)
