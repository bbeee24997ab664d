"""What a game hands to the printer for playing on paper alone."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Aids:
    pass
