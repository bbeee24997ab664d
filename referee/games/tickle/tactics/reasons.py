"""The reason that a hint gives, which is what the engine does when the plan is tried."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile

from referee.core.engine import Event, Pass, Plan, Trial
from referee.core.text import _, all_of
from referee.games.tickle.deck.abilities import ActionType
from referee.games.tickle.deck.card_text import rules_text
from referee.games.tickle.deck.cards import Character, Instrument, StateCard
from referee.games.tickle.deck.laughter import cheapest_way
from referee.games.tickle.deck.vocabulary import amount_of
from referee.games.tickle.display import narration
from referee.games.tickle.engine import events
from referee.games.tickle.engine.combat import fight
from referee.games.tickle.engine.moves import (
    Activate,
    Attack,
    Block,
    ChooseList,
    Discard,
    End,
    Mulligan,
    OrderBlocker,
    Play,
)
from referee.games.tickle.engine.pieces import PieceLabel
from referee.games.tickle.engine.state import TickleState
from referee.games.tickle.engine.view import Occasion, Phase, Stage

_RESULTS = (events.LostLife, events.LostBreath, events.Turned, events.Gained, events.Boosted, events.Drew, events.Lost)


def reason_for(world: TickleState, seat: int, plan: Plan, is_real: bool) -> str:
    """Why a plan is good. `is_real` says that the hand is a real one, of which the world has only a guess."""
    match plan[-1]:
        case Play() | Activate():
            return _acting(world, plan)
        case Attack(at=int(rival)):
            return _attacking(world, plan, rival)
        case ChooseList(deck_list=chosen):
            return str(world.deck.lists[chosen].plan) or _("Any list will do.")
        case Discard():
            return _("It is among the cards that you would miss least.")
        case Mulligan():
            return _("A new hand may have a better mix of instruments.")
        case OrderBlocker():
            return _fought(world, plan)
        case End() if world.stage is Stage.MORNING and _at_home(world, seat):
            return _("Your characters stay at home to block.")
    return _passing(world, seat, plan, is_real)


def _passing(world: TickleState, seat: int, plan: Plan, is_real: bool) -> str:
    if world.phase is Phase.MULLIGAN:
        reason = _("A new hand would have one card fewer.")
        return reason if is_real else f"{_affordable(world, seat)} {reason}"
    if world.stage is not Stage.MIDDAY or (world.phase is Phase.CHANCE and world.occasion is Occasion.ATTACKERS):
        return _("Nothing else is worth playing now.")
    return _fought(world, plan[:-1])


def _affordable(world: TickleState, seat: int) -> str:
    """How many cards of an opening hand its instruments could pay for."""
    hand = [world.deck.cards[card] for card in world.arena.players[seat].hand if card]
    laughs = [card.laughs for card in hand if isinstance(card, Instrument)]
    costs = [card.cost for card in hand if not isinstance(card, Instrument)]
    _piece, giggler = world.arena.giggler(seat)
    able = sum(cheapest_way(cost, laughs, giggler.colors) is not None for cost in costs)
    message = _("Your instruments give {laughter} a day, enough for {count} of your other cards.")
    return message.format(laughter=amount_of(ActionType.LAUGH, sum(laughs)), count=able)


def _results(world: TickleState, happened: Iterable[Event], kinds: tuple[type[Event], ...] = _RESULTS) -> str:
    return " ".join(narration.tell(event, world) for event in happened if isinstance(event, kinds))


def _acting(world: TickleState, plan: Plan) -> str:
    tried = Trial(world, plan)
    trial, happened = tried.state, tried.events
    move = plan[-1]
    card = world.deck.cards[move.card] if isinstance(move, Play) else None
    parts = []
    if isinstance(card, Instrument):
        laughter = amount_of(ActionType.LAUGH, card.laughs)
        parts.append(_("It is free, and gives {laughter} every day.").format(laughter=laughter))
    elif isinstance(card, Character):
        parts.append(_readiness(trial))
    elif isinstance(card, StateCard):
        parts.append(rules_text(card, in_play=True))
    paid = next(place for place, event in enumerate(happened) if isinstance(event, events.Played))
    parts += (_results(world, happened[paid:], (*_RESULTS, events.Marked)), *_strain(happened[:paid]))
    if world.stage is Stage.MIDDAY and trial.stage is Stage.MIDDAY and not trial.arena.over:
        parts.append(_fought(trial, ()))
    return " ".join(filter(None, parts)) or _("It changes little now.")


def _readiness(after: TickleState) -> str:
    """What the character that has just been played can do. Nothing, if its own ability has put it out of action."""
    piece = after.arena.pieces.get(after.arena.entered)
    if piece is None or piece.asleep:
        return ""
    message = _("It can block from now on, with {0}/{1} and tickle {2}/{3}.")
    if after.stage is Stage.MORNING:
        message = _("It can attack or block at once, with {0}/{1} and tickle {2}/{3}.")
    return message.format(*after.arena.stats(piece))


def _strain(happened: Sequence[Event]) -> Iterator[str]:
    """What paying does to the player's breath and to their Giggler."""
    if losses := [event for event in happened if isinstance(event, events.LostBreath)]:
        lost, left = sum(loss.amount for loss in losses), losses[-1].after
        yield _("The laughing costs you {count} breath, leaving {breath}.").format(count=lost, breath=left)
        if left <= 0:
            yield _("Out of breath, you lose life twice as fast.")
    uses = [event for event in happened if isinstance(event, events.Used) and event.tickles is not None]
    if uses and (uses[-1].tickles or 0) > uses[-1].giggler.toughness:
        yield _("{giggler} will faint this evening.").format(giggler=uses[-1].giggler)


def _fought(world: TickleState, moves: Plan) -> str:
    """What the combat would do after some moves, if nobody acted."""
    trial = Trial(world, moves)
    fight(trial.state.arena, trial.state.combat)
    return _("If nobody acts: {results}").format(results=_results(world, trial.events) or _("Nobody is hurt."))


def _attacking(world: TickleState, plan: Plan, rival: int) -> str:
    """What an attack does if nobody blocks or acts, with the attackers' own abilities."""
    tried = Trial(world, plan)
    trial, happened = tried.state, tried.events
    can_block = False
    while trial.phase is Phase.DRAW or (trial.combat.attackers and trial.pending()):
        can_block |= trial.phase is Phase.BLOCK and any(isinstance(move, Block) for move in trial.legal_moves())
        trial.apply_unchecked(trial.sample_outcome(0) if trial.phase is Phase.DRAW else Pass(trial.seat))
    message = _("If nobody blocks or acts: {results}")
    if not can_block:
        message = _("{player} cannot block. If nobody acts: {results}")
    # An attacker who goes out ends the day, and the next day's news is no part of the attack.
    results = _results(world, takewhile(lambda event: not isinstance(event, events.DayBegan), happened))
    reason = message.format(player=world.name(rival), results=results or _("Nobody is hurt."))
    if trial.pending() and (home := _at_home(trial, world.active)):
        reason += " " + _("You keep {cards} to block.").format(cards=all_of(home))
    return reason


def _at_home(world: TickleState, seat: int) -> list[PieceLabel]:
    """A seat's characters that could block."""
    characters = world.arena.owned(seat, Character)
    return [world.arena.label(piece) for piece in characters if not (piece.asleep or piece.in_attack_zone)]
