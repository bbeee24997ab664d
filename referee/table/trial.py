"""What a line would do, with its odds. It works on copies, rolls no dice and turns up no card."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from typing import Any

from referee.core import dice
from referee.core.corrections import make
from referee.core.engine import Event, Move, Pass, State, Throw, Wait
from referee.core.narrator import Narrator
from referee.core.odds import Outcome, awaits_dice, outcomes_of
from referee.core.words import _, likelihood, ngettext

_MOST_SHOWN = 8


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
    if awaits_dice(state):
        lines += _odds(outcomes_of(state), narrator)
    elif not lines and pending and pending.kind is Wait.CHANCE:
        lines.append(_("What follows depends on a card that nobody has seen yet."))
    return [_("If you did that:"), *(lines or [_("Nothing would change yet.")]), _("Nothing has been done.")]


def _news(events: Iterable[Event], narrator: Narrator) -> Sequence[str]:
    return narrator.news(event for event in events if not event.reveals)


def _odds(paths: Sequence[Outcome[Any]], narrator: Narrator) -> Iterator[str]:
    outcomes: dict[str, list[Outcome[Any]]] = {}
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
