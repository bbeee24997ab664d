"""Why an answer is refused, as data. The state words it, as only it knows the names of cards and players."""

from enum import Enum, auto
from typing import NamedTuple

from referee.games.written.engine.board import Claim
from referee.language.tree.components import Source


class Ground(Enum):
    NOT_THERE = auto()  # It is not among the things that the sentence chooses from.
    DOES_NOT_FIT = auto()
    CANNOT_PAY = auto()
    DUTY = auto()
    ONLY_IF = auto()
    NO_ANSWER = auto()  # An option's first choice has none.
    TOO_OFTEN = auto()
    DISPROVES = auto()  # A real card that an earlier move said was not there.
    BREAKS_PLEDGE = auto()  # The last card of a real hand, with which an earlier move was not allowed.
    ALL_SEEN = auto()  # A real card of which every copy is elsewhere.
    NEVER_THERE = auto()  # A real card that was not shuffled in.


class Objection(NamedTuple):
    ground: Ground
    source: Source
    claim: Claim | None = None
