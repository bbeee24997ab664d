"""A choice as a line to type, and its reason, which is what the engine does when the move is tried."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import partial

from referee.core.engine import Event, Move, Throw
from referee.core.odds import Outcome, TooManyRolls, chances_of, outcomes_of
from referee.core.tactics import Advice
from referee.core.text import plain
from referee.core.words import _, all_of, likelihood
from referee.games.cardfu import events, telling
from referee.games.cardfu.cards import FuCard
from referee.games.cardfu.changes import Stat
from referee.games.cardfu.language import names_of, power_up_names
from referee.games.cardfu.moves import Aim, Buy, Done, Play, Use
from referee.games.cardfu.phrases import amount_of
from referee.games.cardfu.state import Bout
from referee.games.cardfu.wording import rules_text

_TOLD_AS_THEY_ARE = (events.Arrived, events.Resisted, events.Levelled, events.Showed, events.Appeared)


def advise(world: Bout, seat: int, move: Move, is_real: bool) -> Advice:
    deck, names = world.deck, world.setup.players

    def aimed(line: str, card: FuCard, at: int | None) -> Advice:
        aim = f" at {names[at]}" if at is not None and len(world.opponents_for(card)) > 1 else ""
        return Advice(((line + aim).strip(),), _reason(world, move))

    match move:
        case Play(card, at):
            line = f"play {names_of(deck).spell(deck.cards[card], card)}"
            if world.paralysed:
                return Advice((line,), _("You are paralysed, so give up a card that you will not miss."))
            return aimed(line, deck.cards[card], at)
        case Use(held, at):
            return aimed(f"use {power_up_names(deck).spell(deck.power_ups[held], held)}", deck.power_ups[held], at)
        case Aim(at) if world.played:
            return aimed("", world.played, at)
        case Buy(_seat, ware_id):
            ware = deck.power_ups[ware_id]
            line = f"buy {names[seat]} {power_up_names(deck).spell(ware, ware_id)}"
            price = _("It costs {cost} of your {points} points.")
            price = price.format(cost=ware.cost, points=world.ring.fighters[seat].points)
            return Advice((line,), f"{price} {plain(rules_text(ware, deck))}")
        case Done():
            return Advice((f"done {names[seat]}",), _("Your points keep until the next shop, if there is one."))
    return Advice(() if is_real else ("play",), _("You cannot see your hand, so chance picks the card."))


def _reason(world: Bout, move: Move) -> str:
    """What the move does if all its rolls hit, each thing with the chance that it happens."""
    try:
        outcomes = outcomes_of(world, (move,))
    except TooManyRolls as error:
        return str(error)
    best = next(each for each in outcomes if all(event.hit for event in each.events if isinstance(event, Throw)))
    deeds, lasting = partial(_deeds, world), partial(_lasting, world)
    deed_chances, lasting_chances = chances_of(outcomes, deeds), chances_of(outcomes, lasting)
    sentences = [f"{_with_odds(text, lasting_chances[text])}." for text in dict.fromkeys(lasting(best))]
    if done := [_with_odds(deed, deed_chances[deed]) for deed in deeds(best)]:
        sentences.insert(0, _("It {deeds}.").format(deeds=all_of(done)))
    return " ".join(sentences) or _("It does little now, and makes room for a better card.")


def _deeds(world: Bout, outcome: Outcome[Bout]) -> Iterator[str]:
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


def _changes_health_now(world: Bout, event: events.Altered | events.TakenBack) -> bool:
    """Whether it is the move's own doing, and not that of a change which was there before."""
    stat = event.modifier.stat if isinstance(event, events.Altered) else event.stat
    return stat is Stat.HEALTH and event.active.age > world.ring.arrivals


def _lasting(world: Bout, outcome: Outcome[Bout]) -> Sequence[str]:
    """All else that the move does, as the referee would tell it, without the last full stop."""
    told = [event for event in outcome.events if _is_lasting_result(world, event)]
    return [telling.tell(event, world.setup.players).rstrip(".! ") for event in told]


def _is_lasting_result(world: Bout, event: Event) -> bool:
    if isinstance(event, events.Altered):
        return not event.counting and not _changes_health_now(world, event)
    if isinstance(event, events.Cleared):
        return bool(event.actives)
    return isinstance(event, (*_TOLD_AS_THEY_ARE, events.Reincarnated))


def _with_odds(claim: str, chance: Fraction) -> str:
    return claim if chance == 1 else _("{deed} ({chance} likely)").format(deed=claim, chance=likelihood(chance))
