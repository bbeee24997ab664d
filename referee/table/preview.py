"""What a line would do, with its odds. It works on copies, rolls no dice and turns up no card."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from typing import Any

from referee.core.chance import listed_sums
from referee.core.display import Narrator
from referee.core.engine import AccuracyRoll, Event, Outcome, Pass, PendingKind, State, Trial, awaited_dice, outcomes_of
from referee.core.text import _, likelihood, ngettext
from referee.table.speaker import ParsedLine
from referee.table.step import Step

_MOST_SHOWN = 8


def preview(state: State[Any], line: ParsedLine, narrator: Narrator) -> list[str]:
    """The answer to `try`. Raises UserError if the line would be refused."""
    step = Step("", state.for_trying(line.speaker.seat), seed=None)
    step.take(line)
    if step.is_secret or (step.events and all(event.reveals for event in step.events)):
        results = [_("What follows depends on what the others keep secret.")]
    else:
        results = _results(step, narrator) or [_("Nothing would change yet.")]
    return [_("If you did that:"), *results, _("Nothing has been done.")]


def _results(step: Step, narrator: Narrator) -> list[str]:
    """What a step did, what follows if everyone passes, and the odds of any roll after that."""
    lines = list(_news(step.events, narrator))
    trial = Trial(step.state)
    while (pending := trial.state.pending()) and pending.seat is not None:
        if trial.state.refusal(Pass(pending.seat)):
            break
        trial.apply(Pass(pending.seat))
    if after := _news(trial.events, narrator):
        lines += (_("Then, if nobody does anything more:"), *after)
    if awaited_dice(trial.state):
        lines += _odds(outcomes_of(trial.state), narrator)
    elif not lines and pending and pending.kind is PendingKind.CHANCE:
        lines.append(_("What follows depends on a card that nobody has seen yet."))
    return lines


def _news(events: Iterable[Event], narrator: Narrator) -> Sequence[str]:
    return narrator.news(event for event in events if not event.reveals)


def _odds(paths: Sequence[Outcome[Any]], narrator: Narrator) -> Iterator[str]:
    """A line for each thing that the dice can lead to, the likeliest first."""
    outcomes: dict[str, list[Outcome[Any]]] = {}
    for path in paths:
        throws = [event for event in path.events if isinstance(event, AccuracyRoll)]
        told = _news((event for event in path.events if not isinstance(event, AccuracyRoll)), narrator)
        fizzled = [_("The roll fizzles.")] if throws and not any(throw.hit for throw in throws) else []
        outcomes.setdefault(" ".join((*fizzled, *told)) or _("Nothing more happens."), []).append(path)
    chances = {text: sum((path.chance for path in ways), Fraction()) for text, ways in outcomes.items()}
    ranked = sorted(chances, key=chances.__getitem__, reverse=True)
    one_roll = all(len(path.rolls) == 1 for path in paths)
    for text in ranked[:_MOST_SHOWN]:
        message = _("{chance}, on a roll of {sums}: {outcome}") if one_roll else _("{chance}: {outcome}")
        sums = listed_sums(sorted(total for path in outcomes[text] for total in path.rolls[0]))
        yield "  " + message.format(chance=likelihood(chances[text]), sums=sums, outcome=text)
    if rest := ranked[_MOST_SHOWN:]:
        message = ngettext("{chance}: {count} other outcome.", "{chance}: {count} other outcomes.", len(rest))
        yield "  " + message.format(chance=likelihood(sum(map(chances.__getitem__, rest), Fraction())), count=len(rest))
