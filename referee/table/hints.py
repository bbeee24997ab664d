"""Answering `hint`: for whom, and in what words."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, NamedTuple

from referee.ai.hints import Hint, Hinter
from referee.core.engine import Miscount, Pass, PendingKind, State, Trial
from referee.core.names import Invalid, Words
from referee.core.strategy import Tactics
from referee.core.text import _, labelled, likelihood, one_of


class Hints(NamedTuple):
    """The best moves for one seat, and the view that they were found from."""

    seat: int
    view: Any
    found: Sequence[Hint]
    obstacle: str = ""  # Why there are none, if other cards of a real hand might be named.


def hint(hinter: Hinter, state: State[Any], speaker: int | None, cards: Words) -> list[str]:
    """The lines that answer `hint`. `cards` name a real hand."""
    if cards and not state.setup.physical:
        raise Invalid(_("The referee knows your hand. Type hint alone."))
    held = hinter.tactics.cards_named(cards) if state.setup.physical else None
    if held:
        speaker = _holder(hinter.tactics, state, speaker, held)
    best = best_moves(hinter, state, speaker, held)
    if isinstance(best, str):
        return [best]
    if best.obstacle:
        return [best.obstacle, *([] if held else [_("Type: hint CARD CARD...")])]
    return list(_worded(best.found, state.setup.players[best.seat]))


def best_moves(hinter: Hinter, state: State[Any], speaker: int | None, held: Sequence[str] | None) -> Hints | str:
    """The best moves, or why there are none. `held` is what is known of a real hand, and None for a dealt one."""
    state = moment_of_choice(hinter.tactics, state, speaker, held or ())
    pending = state.pending()
    if pending is None or pending.seat is None or pending.kind is not PendingKind.DECISION:
        return _("There is no choice to make now.")
    seat = pending.seat if speaker is None else speaker
    if not state.may_answer(seat):
        return _("The choice is {player}'s now.").format(player=state.setup.players[pending.seat])
    known = state.knowledge(seat)
    if held is not None and (obstacle := hinter.tactics.obstacle_to_hints(known, held)):
        return Hints(seat, known, (), obstacle)
    found = hinter.hints(known, seat, held)
    # A table that has told of more copies of a card than the deck has can make a world hold one that is gone.
    possible = [each for each in found if held or not isinstance(state.refusal(each.plan[-1]), Miscount)]
    return Hints(seat, known, possible or found)


def moment_of_choice(
    tactics: Tactics[Any, Any], state: State[Any], speaker: int | None = None, held: Sequence[str] = ()
) -> State[Any]:
    """The game as it will be when the speaker, or else anyone, next has something to decide.

    Where nobody types a pass, that may be after some passes.
    """
    moments = [moment for moment in _moments(state) if speaker is None or moment.may_answer(speaker)]
    with_a_choice = (moment for moment in moments[:-1] if _has_choice(tactics, moment, speaker, held))
    return next(with_a_choice, moments[-1] if moments else state)


def seats_to_advise(state: State[Any]) -> list[int]:
    """The people who have a decision now, or behind the passes that nobody types."""
    deciding = [
        moment for moment in _moments(state) if (pending := moment.pending()) and pending.kind is PendingKind.DECISION
    ]
    people = [seat for seat in state.setup.seats if seat not in state.setup.computers]
    return [seat for seat in people if any(moment.may_answer(seat) for moment in deciding)]


def _holder(tactics: Tactics[Any, Any], state: State[Any], speaker: int | None, held: Sequence[str]) -> int | None:
    """Whose hand some cards are, if the speaker or the cards themselves tell. Refuses cards that nobody can hold."""
    seats = seats_to_advise(state) if speaker is None else [speaker]
    view = state.view(None)
    holders = [seat for seat in seats if all(tactics.could_hold(view, seat, card) for card in held)]
    if seats and not holders:
        message = _("Those cards are not all in the list of {players}. Name only cards that are in the hand.")
        raise Invalid(message.format(players=one_of(state.setup.players[seat] for seat in seats)))
    return holders[0] if len(holders) == 1 else speaker


def _moments(state: State[Any]) -> Iterator[State[Any]]:
    """The game now, and after each pass that nobody would type, as far as the next result."""
    yield state
    while not state.setup.types_passes and (pending := state.pending()) and pending.seat is not None:
        if state.refusal(Pass(pending.seat)):
            return
        trial = Trial(state, [Pass(pending.seat)])
        if any(event.opens_result for event in trial.events):
            return
        state = trial.state
        yield state


def _has_choice(tactics: Tactics[Any, Any], state: State[Any], speaker: int | None, held: Sequence[str]) -> bool:
    """Whether a chance to act is worth a hint: passing is not the best move, or not the only one on the table."""
    pending = state.pending()
    if pending is None or pending.seat is None or (pending.anyone and not held):
        return False
    seat = pending.seat if speaker is None else speaker
    view = state.knowledge(seat)
    if state.setup.physical and tactics.obstacle_to_hints(view, held):
        return True
    options = tactics.options(tactics.sample_world(view, Random(0).random, held), seat)
    known = [option for option in options if not option.card or option.card in held]
    if pending.anyone:
        return known[0].plan != (Pass(seat),)
    return any(option.plan != (Pass(seat),) for option in known)


def _worded(found: Sequence[Hint], player: str) -> Iterator[str]:
    yield _("For {player}, with the estimated chance of winning the match:").format(player=player)
    for _plan, advice, chance, if_held in found:
        message = _("{chance}: {line}, if you hold it.") if if_held else _("{chance}: {line}.")
        estimate, line = likelihood(chance), "".join(advice.lines)
        if len(advice.lines) > 1:  # Each is typed by itself.
            line = _(", then ").join(_('"{line}"').format(line=each) for each in advice.lines)
        move = message.format(chance=estimate, line=line)
        yield f"  {move} {advice.reason}" if advice.lines else labelled(estimate, advice.reason)
    if any(each.if_held for each in found):
        yield _("The referee cannot see your hand. For advice on your own cards, type: hint CARD CARD...")
