"""The parts of the table language that every game shares."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from referee.core.engine import First, Illegal, Move, Refusal, Roll, State
from referee.core.errors import UserError
from referee.core.spelling import advice, fold
from referee.core.words import N_, _, one_of

T = TypeVar("T")
Words = Sequence[str]

# An apostrophe opens a quotation only at the start of a word, so that Jack's needs no escape.
_WORD = re.compile(r"""["“„«]([^"“”»]*)["“”»]|['‘](.*?)['’](?![^\s,])|([^\s,]+)""")


class Invalid(UserError):
    """A line that the referee does not understand."""


class Ambiguous(UserError):
    """A line that could mean more than one move."""


@dataclass(frozen=True)
class Command:
    """A line that makes moves. Each move is applied before `read` is asked for the next."""

    verb: str
    usage: str
    help: str
    read: Callable[[Words, Any], Iterable[Move]]
    physical: bool = False  # Reports what turned up, so it has no use when the referee deals.


def split(line: str) -> list[str]:
    """The words of a line. Quotes keep a name together, and commas count as spaces."""
    return [(match[match.lastindex or 0]).strip() for match in _WORD.finditer(line)]


class Names(Generic[T]):
    """Things that can be named at the table. Of two groups that know a spelling, the earlier wins."""

    def __init__(self, unknown: str, *groups: Iterable[tuple[str, T]]) -> None:
        self._unknown = unknown
        self._spellings: list[str] = []
        self._meanings: dict[str, list[T]] = {}
        for group in groups:
            meanings: dict[str, list[T]] = {}
            for spelling, thing in group:
                self._spellings.append(spelling)
                if thing not in meanings.setdefault(_key(spelling), []):
                    meanings[_key(spelling)].append(thing)
            self._meanings = meanings | self._meanings

    def knows(self, words: Words) -> bool:
        return _key(" ".join(words)) in self._meanings

    def all(self, words: Words) -> list[T]:
        """All that the words, taken together, may name."""
        name = " ".join(words)
        if not self.knows(words):
            raise Invalid(self._unknown.format(name=name) + advice(name, self._spellings))
        return self._meanings[_key(name)]

    def one(self, words: Words, label: Callable[[T], str] = str) -> T:
        things = self.all(words)
        if len(things) > 1:
            message = _('"{name}" names more than one thing. Type {choices}.')
            raise Ambiguous(message.format(name=" ".join(words), choices=one_of(map(label, things))))
        return things[0]

    def cut(self, words: Words) -> tuple[Words, Words]:
        """Split off the longest name that starts `words`, so that quotes are seldom needed."""
        longest = max((key.count(" ") + 1 for key in self._meanings), default=1)
        length = next((n for n in range(min(len(words), longest), 1, -1) if self.knows(words[:n])), 1)
        return words[:length], words[length:]


def _key(spelling: str) -> str:
    return fold(spelling.replace(",", " "))


def players(state: State[Any]) -> Names[int]:
    seats = [(name, seat) for seat, name in enumerate(state.setup.players)]
    return Names(_('Nobody here is called "{name}".'), seats)


def take_seat(words: Words, state: State[Any]) -> tuple[int, Words]:
    """The player whose name starts `words`, and the words after it."""
    names = players(state)
    name, rest = names.cut(words)
    return names.one(name), rest


def _first(words: Words, state: State[Any]) -> Iterator[Move]:
    yield First(players(state).one(words))


def _roll(words: Words, state: State[Any]) -> Iterator[Move]:
    numbers = " ".join(words).replace("+", " ").split()
    if not 1 <= len(numbers) <= 2 or not all(re.fullmatch("[0-9]{1,6}", number) for number in numbers):
        raise Invalid(_("Give the sum of the dice, as in: roll 7. Or give both dice, as in: roll 3 4."))
    if len(numbers) == 2 and not all(1 <= int(number) <= 6 for number in numbers):
        raise Illegal(Refusal("F1", N_("A die shows 1 to 6.")))
    yield Roll(sum(map(int, numbers)))


FIRST = Command("first", N_("first NAME"), N_("who won the toss and starts"), _first, physical=True)
ROLL = Command("roll", N_("roll SUM"), N_("the dice, when asked for: roll 7, or roll 3 4"), _roll, physical=True)
