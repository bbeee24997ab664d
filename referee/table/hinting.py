"""`hint`: for whom, and in what words."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, NamedTuple

from referee.ai.hints import Hint, hints
from referee.core.engine import Event, Pass, State, Wait
from referee.core.names import Invalid, Words
from referee.core.tactics import Tactics
from referee.core.words import _, labelled, likelihood


class Hints(NamedTuple):
    seat: int
    view: Any
    found: Sequence[Hint]


def hint(tactics: Tactics[Any, Any], state: State[Any], speaker: int | None, cards: Words) -> list[str]:
    """`cards` name a real hand."""
    if cards and not state.setup.physical:
        raise Invalid(_("The referee knows your hand. Type hint alone."))
    best = best_moves(tactics, state, speaker, tactics.named(cards) if state.setup.physical else None)
    return [best] if isinstance(best, str) else list(_worded(best.found, state.setup.players[best.seat]))


def best_moves(
    tactics: Tactics[Any, Any], state: State[Any], speaker: int | None, held: Sequence[str] | None
) -> Hints | str:
    """Or why there are none. `held` is what is known of a real hand, and None for a dealt one."""
    if not state.setup.types_passes:
        state = _after_passes(tactics, state, speaker, held or ())
    pending = state.pending()
    if pending is None or pending.seat is None or pending.kind is not Wait.DECISION:
        return _("There is no choice to make now.")
    seat = pending.seat if speaker is None else speaker
    if not state.may_answer(seat):
        return _("The choice is {player}'s now.").format(player=state.setup.players[pending.seat])
    return Hints(seat, state.view(seat), hints(tactics, state.view(seat), seat, held))


def _after_passes(
    tactics: Tactics[Any, Any], state: State[Any], speaker: int | None, held: Sequence[str]
) -> State[Any]:
    """Where nobody types a pass, the choice that is meant may lie behind some."""
    while (pending := state.pending()) and (seat := pending.seat) is not None and not state.refusal(Pass(seat)):
        if speaker in (None, seat) and (held or not pending.anyone):
            options = tactics.options(tactics.imagine(state.view(seat), Random(0).random, held), seat)
            if next(option for option in options if held or not option.card).plan != (Pass(seat),):
                break
        later, told = state.copy(), list[Event]()
        later.events = told
        later.apply(Pass(seat))
        if any(event.opens_result for event in told):
            break
        state = later
    return state


def _worded(found: Sequence[Hint], player: str) -> Iterator[str]:
    yield _("For {player}, with the estimated chance of winning the match:").format(player=player)
    for _plan, advice, chance, if_held in found:
        message = _("{chance}: {line}, if you hold it.") if if_held else _("{chance}: {line}.")
        estimate, (line, *more) = likelihood(chance), advice.lines or ("",)
        if more:  # Each is typed by itself.
            line = _(", then ").join(_('"{line}"').format(line=each) for each in advice.lines)
        move = message.format(chance=estimate, line=line)
        yield f"  {move} {advice.reason}" if advice.lines else labelled(estimate, advice.reason)
    if any(each.if_held for each in found):
        yield _("The referee cannot see your hand. For advice on your own cards, type: hint CARD CARD...")
