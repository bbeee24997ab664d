"""A choice as a line to type, and its reason."""

from collections.abc import Iterator, Sequence
from typing import TypeGuard

from referee.core.engine import Move
from referee.core.tactics import Advice
from referee.core.words import _, all_of, likelihood
from referee.games.cardfu.cards import FuCard
from referee.games.cardfu.changes import Change, Effect, EffectType, Modifier, Stat, Strike
from referee.games.cardfu.language import names_of, power_up_names
from referee.games.cardfu.moves import Aim, Buy, Done, Play, Use
from referee.games.cardfu.phrases import amount_of
from referee.games.cardfu.state import Bout
from referee.games.cardfu.tactics.choices import Chooser, Part, damage_of, parts
from referee.games.cardfu.tactics.outlook import Outlook
from referee.games.cardfu.turn import opponents


def advise(chooser: Chooser, world: Bout, seat: int, move: Move, is_real: bool) -> Advice:
    deck, names = world.deck, world.setup.players

    def aimed(line: str, card: FuCard, at: int | None) -> Advice:
        aim = f" at {names[at]}" if at is not None and len(world.opponents_for(card)) > 1 else ""
        return Advice(((line + aim).strip(),), _reason(chooser, world, seat, card, at))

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
        case Buy(_seat, ware):
            line, cost = power_up_names(deck).spell(deck.power_ups[ware], ware), deck.power_ups[ware].cost
            reason = _("It is worth about {worth} health, and costs {cost}.")
            return Advice(
                (f"buy {names[seat]} {line}",), reason.format(worth=round(chooser.ware_worth[ware]), cost=cost)
            )
        case Done():
            return Advice((f"done {names[seat]}",), _("Your points keep until the next shop, if there is one."))
    return Advice(() if is_real else ("play",), _("You cannot see your hand, so chance picks the card."))


def _reason(chooser: Chooser, world: Bout, seat: int, card: FuCard, at: int | None) -> str:
    outlook = Outlook(chooser.habits, world.ring, seat)
    deeds = list(dict.fromkeys(_deeds(outlook, world, card, at)))
    if not deeds:
        return _("It does little now, and makes room for a better card.")
    return _("It {deeds}.").format(deeds=all_of(deeds))


def _deeds(outlook: Outlook, world: Bout, card: FuCard, at: int | None) -> Iterator[str]:
    names, dealt = world.setup.players, dict[int, list[Strike]]()
    found = parts(outlook, card, at, opponents(world.ring, world.turn.seats))
    for _worth, change, holder in found:
        if isinstance(change, Strike):
            dealt.setdefault(holder, []).append(change)
    for holder, strikes in dealt.items():
        if damage := sum(damage_of(outlook, card, strike, holder) for strike in strikes):
            message = _("deals {damage} to {player}")
            if damage >= outlook.stances[holder].lives:
                message = _("puts {player} out")
            elif len(strikes) > 1 and any(strike.takes_roll for strike in strikes):
                yield _("deals up to {damage} to {player}").format(damage=damage, player=names[holder])
                continue
            yield _with_odds(outlook, message.format(damage=damage, player=names[holder]), *strikes)
    yield from _health(outlook, found, names)
    for worth, change, holder in found:
        if worth > 0 and not (isinstance(change, Strike) or _is_health_now(change)):
            gain = round(worth / outlook.habits.chance(change)) or 1
            deed = _deed(change, holder == outlook.seat).format(worth=gain, player=names[holder])
            yield _with_odds(outlook, deed, change)


def _is_health_now(change: Change) -> TypeGuard[Modifier]:
    return isinstance(change, Modifier) and change.stat is Stat.HEALTH and not change.each


def _health(outlook: Outlook, found: Sequence[Part], names: Sequence[str]) -> Iterator[str]:
    """What each player's health becomes at once, for better or for worse."""
    for holder, stance in enumerate(outlook.stances):
        changes = [change for _worth, change, each in found if each == holder and _is_health_now(change)]
        health = before = stance.fighter.health
        for change in changes:
            health = max(0, min(change.value_type.applied(change.value, health), outlook.habits.deck.rules.max_health))
        if health != before:
            message = _("gives {player} {amount}") if health > before else _("costs {player} {amount}")
            deed = message.format(player=names[holder], amount=amount_of(Stat.HEALTH, abs(health - before)))
            yield _with_odds(outlook, deed, *changes)


def _with_odds(outlook: Outlook, deed: str, *changes: Change) -> str:
    chance = 1.0
    for change in changes:
        chance *= outlook.habits.chance(change)
    return deed if chance == 1 else _("{deed} ({chance} likely)").format(deed=deed, chance=likelihood(chance))


def _deed(change: Change, is_own: bool) -> str:
    if isinstance(change, Modifier):
        own, other = {
            Stat.HEALTH: (
                _("should heal about {worth} over time"),
                _("should take about {worth} from {player} over time"),
            ),
            Stat.SHIELD: (_("should stop about {worth} damage"), _("should let about {worth} more damage through")),
            Stat.ATTACK: (_("should add about {worth} to your strikes"), _("should stop about {worth} damage")),
            Stat.COUNTER_ATTACK: (_("should hit back for about {worth}"), _("should stop about {worth} damage")),
            Stat.EXPERIENCE: (_("brings your next level nearer"), _("holds {player} back")),
        }[change.stat]
        return own if is_own else other
    assert isinstance(change, Effect)
    return {
        EffectType.SKIP_TURN: _("takes a turn from {player}"),
        EffectType.PARALYZE: _("takes a turn from {player}"),
        EffectType.CLEAR: _("clears what would have cost you about {worth} health"),
        EffectType.SHOW_CARDS: _("shows what {player} holds"),
        EffectType.HIDE_CARDS: _("makes {player} play at random"),
        EffectType.INVISIBLE: _("keeps you out of reach"),
        EffectType.IMMUNE: _("should stop about {worth} damage"),
        EffectType.REINCARNATE: _("gives you a second life"),
    }[change.type]
