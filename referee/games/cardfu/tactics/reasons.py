"""The reason that a hint gives, which is what the engine does when the move is tried."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import partial

from referee.core.engine import AccuracyRoll, Event, Move, Outcome, TooManyRolls, chances_of, outcomes_of
from referee.core.text import _, all_of, likelihood
from referee.games.cardfu.card_text.rules_text import plain_texts
from referee.games.cardfu.deck.changes import Stat
from referee.games.cardfu.deck.vocabulary import amount_of
from referee.games.cardfu.display import narration
from referee.games.cardfu.engine import events
from referee.games.cardfu.engine.moves import Buy, Done, Play, PlayBlind
from referee.games.cardfu.engine.state import CardFuState

_NARRATED = (events.Arrived, events.Resisted, events.Levelled, events.Showed, events.Appeared, events.Reincarnated)


def reason_for(world: CardFuState, seat: int, move: Move) -> str:
    """Why a move is good."""
    match move:
        case Play() if world.paralysed:
            return _("You are paralysed, so give up a card that you will not miss.")
        case Buy(power_up=power_up):
            cost, held = world.deck.power_ups[power_up].cost, world.ring.fighters[seat].points
            price = _("It costs {cost} of your {points} points.").format(cost=cost, points=held)
            return f"{price} {plain_texts(world.deck)[power_up]}"
        case Done():
            return _("Your points keep until the next shop, if there is one.")
        case PlayBlind():
            return _("You cannot see your hand, so chance picks the card.")
    return _what_it_does(world, move)


def _what_it_does(world: CardFuState, move: Move) -> str:
    """What the move does if all its rolls hit, each thing with the chance that it happens."""
    try:
        outcomes = outcomes_of(world, (move,))
    except TooManyRolls as error:
        return str(error)
    best = next(each for each in outcomes if all(event.hit for event in each.events if isinstance(event, AccuracyRoll)))
    health, lasting = partial(_health_results, world), partial(_lasting, world)
    health_chances, lasting_chances = chances_of(outcomes, health), chances_of(outcomes, lasting)
    sentences = [f"{_with_odds(text, lasting_chances[text])}." for text in dict.fromkeys(lasting(best))]
    if results := [_with_odds(text, health_chances[text]) for text in health(best)]:
        sentences.insert(0, _("It {deeds}.").format(deeds=all_of(results)))
    return " ".join(sentences) or _("It does little now, and makes room for a better card.")


def _health_results(world: CardFuState, outcome: Outcome[CardFuState]) -> Iterator[str]:
    """What happens to each player's health, as the ends of sentences that start with "It"."""
    names, told = world.setup.players, outcome.events
    damage, countered, gain = Counter[int](), Counter[int](), Counter[int]()
    for event in told:
        if isinstance(event, events.Struck):
            damage[event.defender] += event.before - event.after
        elif isinstance(event, events.Countered):
            countered[event.attacker] += event.before - event.after
        elif isinstance(event, events.Altered | events.TakenBack) and _changes_health_now(world, event):
            gain[event.active.holder] += event.after - event.before
    out = [event.seat for event in told if isinstance(event, events.WentOut)]
    for seat, name in enumerate(names):
        if seat in out:
            yield _("puts {player} out").format(player=name)
            continue
        if damage[seat]:
            yield _("deals {damage} to {player}").format(damage=damage[seat], player=name)
        if countered[seat]:
            yield _("brings a counter-attack of {damage} on {player}").format(damage=countered[seat], player=name)
        if gain[seat]:
            message = _("gives {player} {amount}") if gain[seat] > 0 else _("costs {player} {amount}")
            yield message.format(player=name, amount=amount_of(Stat.HEALTH, abs(gain[seat])))


def _changes_health_now(world: CardFuState, event: events.Altered | events.TakenBack) -> bool:
    """Whether an event alters health by the move's own doing, and not by a change that was there before."""
    stat = event.modifier.stat if isinstance(event, events.Altered) else event.stat
    return stat is Stat.HEALTH and event.active.age > world.ring.arrivals


def _lasting(world: CardFuState, outcome: Outcome[CardFuState]) -> Sequence[str]:
    """All else that the move does, as the referee would tell it, without the last full stop."""
    told = [event for event in outcome.events if _is_lasting_result(world, event)]
    return [narration.tell(event, world).rstrip(".! ") for event in told]


def _is_lasting_result(world: CardFuState, event: Event) -> bool:
    if isinstance(event, events.Altered):
        return not event.counting and not _changes_health_now(world, event)
    if isinstance(event, events.Cleared):
        return bool(event.actives)
    return isinstance(event, _NARRATED)


def _with_odds(claim: str, chance: Fraction) -> str:
    return claim if chance == 1 else _("{deed} ({chance} likely)").format(deed=claim, chance=likelihood(chance))
