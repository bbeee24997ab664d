"""Moves as a save writes them: play monster=moss-bear at=2."""

import re
from dataclasses import fields

from referee.core.corrections import Force, HandOver, Rematch, Set, Wish
from referee.core.engine import Move, kept
from referee.core.errors import UserError
from referee.core.words import _


def write_move(move: Move) -> str:
    if isinstance(move, Force):
        return f"force {write_move(move.move)}"
    values = ((field.name, getattr(move, field.name)) for field in fields(move))
    return " ".join((_name(type(move)), *(f"{name}={value}" for name, value in values if value is not None)))


@kept
def read_move(text: str, kinds: tuple[type[Move], ...]) -> Move:
    """A long save has few different moves."""
    forced = text.startswith("force ")
    try:
        name, *pairs = text.removeprefix("force ").split()
        kind = {_name(kind): kind for kind in (*kinds, Set, Wish, HandOver, Rematch)}[name]
        types = {field.name: field.type for field in fields(kind)}
        values = dict(pair.split("=", 1) for pair in pairs)
        move = kind(**{key: value if types[key] in (str, str | None) else int(value) for key, value in values.items()})
    except (KeyError, TypeError, ValueError) as error:
        raise UserError(_('"{text}" is not a move').format(text=text[:60])) from error
    return Force(move) if forced else move


@kept
def _name(kind: type[Move]) -> str:
    return re.sub("(?<=.)(?=[A-Z])", "-", kind.__name__).lower()
