"""A plan as lines to type, and its reason, which is what the engine does when the plan is tried."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile

from referee.core.engine import Event, Move, Pass, Setup
from referee.core.tactics import Advice, Plan
from referee.core.words import _, all_of
from referee.games.tickle import events, telling
from referee.games.tickle.abilities import Deed, When
from referee.games.tickle.cards import Character, Instrument, StateCard
from referee.games.tickle.combat import fight
from referee.games.tickle.language import list_names
from referee.games.tickle.laughter import cheapest_way
from referee.games.tickle.moves import Activate, Attack, Block, Choose, Discard, End, Mulligan, Muster, Order, Play, Use
from referee.games.tickle.naming import aim_at, names_of, spelt
from referee.games.tickle.phrases import amount_of
from referee.games.tickle.pieces import Label
from referee.games.tickle.state import Tournament
from referee.games.tickle.view import Occasion, Stage, Step
from referee.games.tickle.wording import rules_text

_RESULTS = (events.LostLife, events.LostBreath, events.Turned, events.Gained, events.Boosted, events.Drew, events.Lost)


def advise(world: Tournament, seat: int, plan: Plan, setup: Setup) -> Advice:
    """`setup` is the table's. Real instruments have lines of their own, as the referee uses those for nobody."""
    move, names, is_real = plan[-1], names_of(world), setup.real[seat]
    match move:
        case Play() | Activate():
            uses = [f"use {_name(world, use.piece)} {use.color}" for use in plan if is_real and isinstance(use, Use)]
            return Advice((*uses, _act(world, move)), _acting(world, plan))
        case Attack(at=int(rival)):
            party = [*world.combat.attackers, *(each.piece for each in plan if isinstance(each, Muster))]
            aim = [f"at {world.setup.players[rival]}"] * (len(world.arena.opponents(seat)) > 1)
            line = " ".join(("attack", *(_name(world, piece) for piece in party), *aim))
            return Advice((line,), _attacking(world, plan, rival))
        case Choose(deck_list=chosen):
            deck_list = world.deck.lists[chosen]
            line = f"choose {world.setup.players[seat]} {list_names(world.deck).spell(deck_list, chosen)}"
            return Advice((line,), str(deck_list.plan) or _("Any list will do."))
        case Discard(card=card):
            return Advice(
                (f"discard {names.spell(world.deck.cards[card], card)}",),
                _("It is among the cards that you would miss least."),
            )
        case Mulligan():
            return Advice(
                (f"mulligan {world.setup.players[seat]}",), _("A new hand may have a better mix of instruments.")
            )
        case Order(blocker=blocker):
            attacker = world.combat.attacker_of(blocker) or 0
            first = [each.blocker for each in plan if isinstance(each, Order)]
            rest = [piece.id for piece in world.combat.blockers(world.arena, attacker) if piece.id not in first]
            line = " ".join(("order", *(_name(world, piece) for piece in (attacker, *first, *rest))))
            return Advice((line,), _fought(world, plan))
        case End():
            at_home = world.stage is Stage.MORNING and _at_home(world, seat)
            return Advice(("end",), _("Your characters stay at home to block.") if at_home else _keeping())
    return _passing(world, seat, plan, setup)


def _passing(world: Tournament, seat: int, plan: Plan, setup: Setup) -> Advice:
    if world.step is Step.MULLIGAN:
        reason = _("A new hand would have one card fewer.")
        if not setup.real[seat]:
            reason = f"{_means(world, seat)} {reason}"
        return Advice((f"keep {world.setup.players[seat]}",), reason)
    blocks = [f"block {_name(world, b.blocker)} {_name(world, b.attacker)}" for b in plan if isinstance(b, Block)]
    if world.stage is not Stage.MIDDAY or (world.step is Step.CHANCE and world.occasion is Occasion.ATTACKERS):
        return Advice(("pass",), _keeping())
    last = "fight" if seat == world.active or not setup.types_passes else "pass"
    return Advice((*blocks, last), _fought(world, plan[:-1]))


def _means(world: Tournament, seat: int) -> str:
    """How many cards of an opening hand its instruments could pay for."""
    hand = [world.deck.cards[card] for card in world.arena.players[seat].hand if card]
    laughs = [card.laughs for card in hand if isinstance(card, Instrument)]
    costs = [card.cost for card in hand if not isinstance(card, Instrument)]
    _piece, giggler = world.arena.giggler(seat)
    able = sum(cheapest_way(cost, laughs, giggler.colors) is not None for cost in costs)
    message = _("Your instruments give {laughter} a day, enough for {count} of your other cards.")
    return message.format(laughter=amount_of(Deed.LAUGH, sum(laughs)), count=able)


def _keeping() -> str:
    return _("Nothing else is worth playing now.")


def _name(world: Tournament, piece: int) -> str:
    return spelt(world.arena.pieces[piece], world, names_of(world))


def _act(world: Tournament, move: Play | Activate) -> str:
    names = names_of(world)
    if isinstance(move, Play):
        card = world.deck.cards[move.card]
        return " ".join(("play", names.spell(card, card.id), *aim_at(world, names, card, When.PLAY, move.at)))
    card = world.arena.pieces[move.piece].card
    return " ".join(("activate", _name(world, move.piece), *aim_at(world, names, card, When.ACTIVATE, move.at)))


def _after(world: Tournament, moves: Iterable[Move]) -> tuple[Tournament, list[Event]]:
    trial, told = world.copy(), list[Event]()
    trial.events = told
    for move in moves:
        trial.make(move)
    return trial, told


def _results(world: Tournament, told: Iterable[Event], kinds: tuple[type[Event], ...] = _RESULTS) -> str:
    return " ".join(telling.tell(event, world.setup.players) for event in told if isinstance(event, kinds))


def _acting(world: Tournament, plan: Plan) -> str:
    move, (trial, told) = plan[-1], _after(world, plan)
    card = world.deck.cards[move.card] if isinstance(move, Play) else None
    parts = []
    if isinstance(card, Instrument):
        parts.append(
            _("It is free, and gives {laughter} every day.").format(laughter=amount_of(Deed.LAUGH, card.laughs))
        )
    elif isinstance(card, Character):
        parts.append(_readiness(trial))
    elif isinstance(card, StateCard):
        parts.append(rules_text(card, in_play=True))
    paid = next(place for place, event in enumerate(told) if isinstance(event, events.Played))
    parts += (_results(world, told[paid:], (*_RESULTS, events.Marked)), *_strain(told[:paid]))
    if world.stage is Stage.MIDDAY and trial.stage is Stage.MIDDAY and not trial.arena.over:
        parts.append(_fought(trial, ()))
    return " ".join(filter(None, parts)) or _("It changes little now.")


def _readiness(after: Tournament) -> str:
    """What the character that has just been played can do. Nothing, if its own ability has put it out of action."""
    piece = after.arena.pieces.get(after.arena.entered)
    if piece is None or piece.asleep:
        return ""
    message = _("It can block from now on, with {0}/{1} and tickle {2}/{3}.")
    if after.stage is Stage.MORNING:
        message = _("It can attack or block at once, with {0}/{1} and tickle {2}/{3}.")
    return message.format(*after.arena.stats(piece))


def _strain(told: Sequence[Event]) -> Iterator[str]:
    """What the payment costs."""
    if gasps := [event for event in told if isinstance(event, events.LostBreath)]:
        lost, left = sum(gasp.amount for gasp in gasps), gasps[-1].after
        yield _("The laughing costs you {count} breath, leaving {breath}.").format(count=lost, breath=left)
        if left <= 0:
            yield _("Out of breath, you lose life twice as fast.")
    uses = [event for event in told if isinstance(event, events.Used) and event.tickles is not None]
    if uses and (uses[-1].tickles or 0) > uses[-1].giggler.toughness:
        yield _("{giggler} will faint this evening.").format(giggler=uses[-1].giggler)


def _fought(world: Tournament, moves: Plan) -> str:
    trial, told = _after(world, moves)
    fight(trial.arena, trial.combat)
    return _("If nobody acts: {results}").format(results=_results(world, told) or _("Nobody is hurt."))


def _attacking(world: Tournament, plan: Plan, rival: int) -> str:
    """What an attack does if nobody blocks or acts, with the attackers' own abilities."""
    (trial, told), can_block = _after(world, plan), False
    while trial.step is Step.DRAW or (trial.combat.attackers and trial.pending()):
        can_block |= trial.step is Step.BLOCK and any(isinstance(move, Block) for move in trial.moves())
        trial.make(trial.outcome(0) if trial.step is Step.DRAW else Pass(trial.seat))
    message = _("If nobody blocks or acts: {results}")
    if not can_block:
        message = _("{player} cannot block. If nobody acts: {results}")
    # An attacker who goes out ends the day, and the next day's news is no part of the attack.
    results = _results(world, takewhile(lambda event: not isinstance(event, events.DayBegan), told))
    reason = message.format(player=world.setup.players[rival], results=results or _("Nobody is hurt."))
    if trial.pending() and (home := _at_home(trial, world.active)):
        reason += " " + _("You keep {cards} to block.").format(cards=all_of(home))
    return reason


def _at_home(world: Tournament, seat: int) -> list[Label]:
    """A seat's characters that could block."""
    characters = world.arena.owned(seat, Character)
    return [world.arena.label(piece) for piece in characters if not (piece.asleep or piece.in_attack_zone)]
