"""What a line would do, with its odds. It works on copies, rolls no dice and turns up no card."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any, NamedTuple

from referee.core import dice
from referee.core.corrections import make
from referee.core.engine import Event, Move, Pass, Roll, State, Throw, Wait
from referee.core.errors import UserError
from referee.core.narrator import Narrator
from referee.core.words import _, likelihood, ngettext

_MOST_FORKS = 300
_MOST_SHOWN = 8


class Path(NamedTuple):
    """One way that the dice can fall."""

    state: State[Any]
    events: tuple[Event, ...] = ()
    chance: Fraction = Fraction(1)
    rolls: tuple[tuple[int, ...], ...] = ()  # For each roll, the sums that lead this way.


def foretell(state: State[Any], moves: Iterable[Move], narrator: Narrator) -> list[str]:
    """`state` is a copy to spend, which `moves` may look at as it is read."""
    state.events = []
    for move in moves:
        make(state, move)
    lines = [*_news(state.events, narrator)]
    state.events, passed = [], False
    while (pending := state.pending()) and pending.seat is not None and not state.refusal(Pass(pending.seat)):
        state.apply(Pass(pending.seat))
        passed = True
    if passed and (after := _news(state.events, narrator)):
        lines += (_("Then, if nobody does anything more:"), *after)
    if _awaits_dice(state):
        lines += _odds(list(_paths(state)), narrator)
    elif not lines and pending and pending.kind is Wait.CHANCE:
        lines.append(_("What follows depends on a card that nobody has seen yet."))
    return [_("If you did that:"), *(lines or [_("Nothing would change yet.")]), _("Nothing has been done.")]


def _news(events: Iterable[Event], narrator: Narrator) -> Sequence[str]:
    return narrator.news(event for event in events if not event.reveals)


def _awaits_dice(state: State[Any]) -> bool:
    pending = state.pending()
    return bool(pending and pending.kind is Wait.CHANCE and state.refusal(Roll(7)) is None)


def _paths(state: State[Any]) -> Iterator[Path]:
    waiting = [Path(state)]
    for _fork in range(_MOST_FORKS):
        path = waiting.pop()
        # Sums that lead to the same events lead to the same state, so one stands for them all.
        forks: list[tuple[list[Event], State[Any], list[int]]] = []
        for total in dice.SUMS:
            twin = path.state.copy()
            twin.events = []
            twin.apply(Roll(total))
            events = [replace(event, roll=None) if isinstance(event, Throw) else event for event in twin.events]
            if same := next((sums for other, _state, sums in forks if other == events), None):
                same.append(total)
            else:
                forks.append((events, twin, [total]))
        for events, twin, sums in forks:
            chance = path.chance * Fraction(dice.ways_of(sums), dice.ALL_WAYS)
            fork = Path(twin, (*path.events, *events), chance, (*path.rolls, tuple(sums)))
            if _awaits_dice(twin):
                waiting.append(fork)
            else:
                yield fork
        if not waiting:
            return
    raise UserError(_("That takes too many rolls to work out its odds. Nothing has been done."))


def _odds(paths: Sequence[Path], narrator: Narrator) -> Iterator[str]:
    outcomes: dict[str, list[Path]] = {}
    for path in paths:
        throws = [event for event in path.events if isinstance(event, Throw)]
        told = _news((event for event in path.events if not isinstance(event, Throw)), narrator)
        fizzled = [] if any(throw.hit for throw in throws) else [_("The roll fizzles.")]
        outcomes.setdefault(" ".join((*fizzled, *told)) or _("Nothing more happens."), []).append(path)
    chances = {text: sum((path.chance for path in ways), Fraction()) for text, ways in outcomes.items()}
    ranked, one_roll = sorted(chances, key=chances.__getitem__, reverse=True), all(len(p.rolls) == 1 for p in paths)
    for text in ranked[:_MOST_SHOWN]:
        message = _("{chance}, on a roll of {sums}: {outcome}") if one_roll else _("{chance}: {outcome}")
        sums = dice.listed(sorted(total for path in outcomes[text] for total in path.rolls[0]))
        yield "  " + message.format(chance=likelihood(chances[text]), sums=sums, outcome=text)
    if rest := ranked[_MOST_SHOWN:]:
        message = ngettext("{chance}: {count} other outcome.", "{chance}: {count} other outcomes.", len(rest))
        yield "  " + message.format(chance=likelihood(sum(map(chances.__getitem__, rest), Fraction())), count=len(rest))
