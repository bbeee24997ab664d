"""The parts of the table language that every game shares."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from referee.core import dice
from referee.core.corrections import Rematch, Set
from referee.core.engine import First, Illegal, Move, Refusal, Roll, Setup, State
from referee.core.names import Invalid, Names, Unknown, Words
from referee.core.words import N_, _, one_of


@dataclass(frozen=True)
class Command:
    """A line that makes moves. Each move is applied before `read` is asked for the next."""

    verb: str
    usage: str
    help: str
    read: Callable[..., Iterable[Move]]  # Given the words after the verb, and the state.
    serves: Callable[[Setup], bool] = lambda setup: True  # The tables that have it.
    bare: bool = False  # The verb alone may be a whole line.
    implied: bool = True  # The verb may be left out when it is the one awaited.
    by_seat: bool = False  # `read` is also given the seat that speaks, if the line or the table knows it.
    gives_way: bool = False  # For a speaker who may not pass for others, it ends at another's chance to act.
    public: bool = False  # It can be typed for a player without showing their hand.


def real_tables(setup: Setup) -> bool:
    return setup.physical


def dealt_tables(setup: Setup) -> bool:
    return not setup.physical


def tables_that_wait(setup: Setup) -> bool:
    return setup.types_passes


class Offer(NamedTuple):
    """A line that can be typed now, in the parts that completion offers one at a time."""

    parts: tuple[str, ...]
    note: str = ""
    noted: int = -1  # The part that the note is about.
    repeats: int = 1  # The line takes this many of such last parts.
    spare: int = 0  # And it may take this many more.


def players(state: State[Any]) -> Names[int]:
    seats = [(name, seat) for seat, name in enumerate(state.setup.players)]
    return Names(_('Nobody here is called "{name}".'), seats)


def seat_named(words: Words, state: State[Any]) -> int:
    return players(state).one(words, state.setup.players.__getitem__)


def starts_with_player(words: Words, state: State[Any]) -> bool:
    """With their name in full."""
    names = players(state)
    return names.knows(names.cut(words)[0])


def take_seat(words: Words, state: State[Any]) -> tuple[int, Words]:
    """The player whose name starts `words`, and the words after it."""
    name, rest = players(state).cut(words)
    return seat_named(name, state), rest


def first_offers(state: State[Any]) -> list[Offer]:
    return [Offer(("first", name)) for name in state.setup.players]


def roll_offers(fizzle: dice.Fizzle) -> list[Offer]:
    return [Offer(("roll", str(total)), _("fizzles") if total in fizzle.sums else "") for total in dice.SUMS]


def _first(words: Words, state: State[Any]) -> Iterator[Move]:
    yield First(seat_named(words, state))


def _roll(words: Words, state: State[Any]) -> Iterator[Move]:
    numbers = " ".join(words).replace("+", " ").split()
    if not 1 <= len(numbers) <= 2 or not all(re.fullmatch("[0-9]{1,6}", number) for number in numbers):
        raise Unknown(_("Give the sum of the dice, as in: roll 7. Or give both dice, as in: roll 3 4."))
    if len(numbers) == 2 and not all(1 <= int(number) <= 6 for number in numbers):
        raise Illegal(Refusal("F1", N_("A die shows 1 to 6.")))
    yield Roll(sum(map(int, numbers)))


def _set(words: Words, state: State[Any]) -> Iterator[Move]:
    seat, rest = take_seat(words, state)
    dials = [dial.name for dial in state.dials(seat)]
    if not dials:
        raise Invalid(_("{player} has nothing that can be set now.").format(player=state.setup.players[seat]))
    if len(rest) < 2 or not re.fullmatch("-?[0-9]{1,9}", rest[-1]):
        message = _("Type: set NAME ATTRIBUTE VALUE, with the new value and not a change. The attribute is {choices}.")
        raise Invalid(message.format(choices=one_of(dials)))
    names = Names(_('"{name}" is not among what can be set now.'), [(dial, dial) for dial in dials])
    yield Set(seat, names.one([word.replace("_", " ").replace("#", " ") for word in rest[:-1]]), int(rest[-1]))


def _rematch(words: Words, state: State[Any]) -> Iterator[Move]:
    yield Rematch()


FIRST = Command("first", N_("first NAME"), N_("who won the toss and starts"), _first, real_tables)
ROLL = Command("roll", N_("roll SUM"), N_("the dice, when asked for: roll 7, or roll 3 4"), _roll, real_tables)
SET = Command("set", N_("set NAME ATTRIBUTE VALUE"), N_("correct one of a player's numbers"), _set)
REMATCH = Command("rematch", N_("rematch"), N_("play again, once the match is over"), _rematch, bare=True)
