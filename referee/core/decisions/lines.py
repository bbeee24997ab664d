"""Listing the lines that can be typed now, for `moves` and for completion."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from referee.core.decisions.choices import Mover, Several
from referee.core.decisions.decision import Decision
from referee.core.decisions.draft import Draft
from referee.core.engine import State


class LegalLine(NamedTuple):
    """A line that can be typed now, in the parts that completion offers one at a time."""

    parts: tuple[str, ...]
    note: str = ""
    noted: int = -1  # The part that the note is about.
    repeats: int = 1  # The line takes this many of such last parts.
    spare: int = 0  # And it may take this many more.


def legal_lines(decisions: Sequence[Decision[Any]], state: State[Any], speaker: int | None) -> list[LegalLine]:
    """The legal moves as a speaker would type them, their own first. They show the hand of the seat that decides."""
    return sorted(_lines(decisions, state, speaker), key=lambda line: line.parts[0].endswith(":"))


def _lines(decisions: Sequence[Decision[Any]], state: State[Any], speaker: int | None) -> Iterator[LegalLine]:
    for decision in decisions:
        for seat in _movers(decision, state, speaker) if decision.listed_at(state.setup) else ():
            if start := Draft.begin(decision, state, seat):
                for draft in start.completions():
                    _moves, refusal = draft.checked(pays=not state.setup.physical)
                    if refusal is None:
                        yield _line(draft, speaker)


def _movers(decision: Decision[Any], state: State[Any], speaker: int | None) -> Iterable[int | None]:
    """The seats whose lines are listed. Where nothing is dealt in secret, that may be everyone."""
    pending, setup = state.pending(), state.setup
    assert pending is not None
    names_mover = any(isinstance(choice, Mover) for choice in decision.choices)
    if names_mover and (pending.anyone or setup.physical):
        return setup.seats
    if decision.out_of_turn and not setup.types_passes:
        seats = state.seats_from(decision.mover(state, None) or 0)
        return dict.fromkeys(decision.mover(state, seat) for seat in seats)
    return [speaker if speaker in pending.at_once else pending.seat]


def _line(draft: Draft, speaker: int | None) -> LegalLine:
    parts = [*draft.speaker_prefix(speaker), draft.decision.verb]
    button = draft.decision.start(draft.state, draft.picks["seat"])
    line = LegalLine((), button.about if button else "")
    for choice, option in draft.options():
        if option.word:
            parts.append(f"{choice.keyword} {option.word}".strip())
            # Only a line's last part can repeat.
            sizes = choice.sizes(draft.state, draft.picks) if isinstance(choice, Several) else None
            line = line._replace(repeats=sizes.start if sizes else 1, spare=len(sizes) - 1 if sizes else 0)
        if option.about:
            line = line._replace(note=option.about, noted=len(parts) - 1)
    return line._replace(parts=tuple(parts))
