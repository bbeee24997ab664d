"""What a change is worth to its holder, in health. It goes by the change's data alone."""

from referee.games.cardfu.deck.changes import (
    FOREVER,
    Change,
    Effect,
    EffectType,
    LongevityType,
    Modifier,
    Stat,
    ValueType,
    Viewers,
)
from referee.games.cardfu.engine.fighter import ActiveChange
from referee.games.cardfu.tactics.outlook import FighterStats, Outlook

_LATER = 0.9  # What comes later may be cleared first.
_GUARD = 0.6  # A shield that lasts only some turns can be waited out.
_RIPOSTE = 0.8  # A strike that is stopped, or that is the last, draws no counter-attack.
_CLOAK = 0.55  # The share of an opponent's turn that is lost for want of a target. They can still heal.
_BLIND = 0.3  # And that is lost by playing at random.
_GLIMPSE = 0.08  # The worth of seeing a hand when the end is near, in turns.
_NEAR = 4.0  # The end is near with no more health than so many turns take.
_PERIL = 2.0  # In turns, the worth of getting out of reach of a last blow.
GAME = 2.0  # Winning or losing outright, in full healths.
_HEALTH, _SHIELD, _ATTACK, _EXPERIENCE = Stat.HEALTH, Stat.SHIELD, Stat.ATTACK, Stat.EXPERIENCE
_BY_ATTACK, _BY_DEFENSE, _PERCENTAGE = LongevityType.ATTACK, LongevityType.DEFENSE, ValueType.PERCENTAGE


def of_arrival(outlook: Outlook, change: Change, holder: int) -> float:
    if isinstance(change, Effect):
        return _effect(outlook, change, holder, change.longevity)
    assert isinstance(change, Modifier)
    if any(change.kind in each.effect.kinds for each in outlook.ring.effects(holder, EffectType.IMMUNE)):
        return 0
    own, stat, left = outlook.stats[holder], change.stat, change.longevity
    if stat is _HEALTH or stat is _EXPERIENCE:
        worth = _number(outlook, change, holder, _counts(outlook, change, holder, left) if change.each else 1)
        # What is taken back has done its work only if the game ends meanwhile.
        return worth * _turns(outlook, change, holder, left) / outlook.turns if change.reverts else worth
    now = own.shield if stat is _SHIELD else own.attack if stat is _ATTACK else own.counter
    return _attribute(outlook, change, holder, left, now)


def of_active(outlook: Outlook, active: ActiveChange) -> float:
    """What it has still to do, which is what ending it would lose."""
    change, holder, left = active.change, active.holder, active.left
    if isinstance(change, Effect):
        return _effect(outlook, change, holder, left)
    assert isinstance(change, Modifier)
    if change.stat is _HEALTH or change.stat is _EXPERIENCE:
        return _number(outlook, change, holder, _counts(outlook, change, holder, left)) if change.each else 0
    return _attribute(outlook, change, holder, left, 1)


def of_health(outlook: Outlook, holder: int, change: float) -> float:
    """Health is worth more to someone whom the next attack could put out."""
    own, rules, foe = outlook.stats[holder], outlook.averages.deck.rules, outlook.foe_of(holder)
    health = own.fighter.health
    if change <= -health:
        return -health - (GAME * rules.health if own.lives == health else 0)
    change = min(change, rules.max_health - health)
    if holder != outlook.seat or own.lives + min(0, change) > _NEAR * outlook.averages.turn_worth:
        return change
    return change + _PERIL * outlook.averages.turn_worth * (_danger(own, foe, 0) - _danger(own, foe, change))


def _danger(own: FighterStats, foe: FighterStats, change: float) -> float:
    """The chance of being put out by the next attack, after a change of health."""
    needed = (own.lives + change + own.shield - foe.bonus) / (foe.factor or 1e-9) - foe.attack
    strong_enough = max(0, min(1, 1.3 - needed / (1.6 * foe.blow or 1)))
    unseen_share = 1 - len(foe.peaks) / (len(foe.fighter.hand) or 1)
    from_seen = [chance for strength, chance in foe.peaks if strength >= needed and strength]
    return max([strong_enough * 0.8 * unseen_share, *from_seen])


def _of_experience(outlook: Outlook, holder: int, gain: float, turns: float) -> float:
    """Each level's gains for so many turns. One that is not reached counts in part."""
    fighter, averages, worth = outlook.stats[holder].fighter, outlook.averages, 0.0
    have, levels = fighter.experience, averages.deck.levels
    floor = levels[fighter.level - 2].experience if fighter.level > 1 else 0
    for level in levels[fighter.level - 1 :]:
        full = sum([amount for _stat, amount in level.gains]) * turns * averages.rate * averages.hits
        span = max(1, level.experience - floor)
        if have + gain < level.experience:
            return worth + 0.6 * full * (have + gain - max(have, floor)) / span
        worth, floor = worth + full * (1 - 0.6 * max(0, have - floor) / span), level.experience
    return worth


def _counts(outlook: Outlook, change: Change, holder: int, left: int) -> float:
    """How many more times it is likely to count."""
    chances = outlook.turns
    if change.counts is _BY_ATTACK:
        chances *= outlook.stats[holder].rate
    elif change.counts is _BY_DEFENSE:
        chances *= outlook.foe_of(holder).rate
    if left == FOREVER:
        return chances
    # The game's end is uncertain, so the two limits blend.
    return left * chances / (left**4 + chances**4) ** 0.25 if left and chances else 0


def _turns(outlook: Outlook, change: Change, holder: int, left: int) -> float:
    """For how many more turns it is likely to last."""
    counts = _counts(outlook, change, holder, left)
    if change.counts is _BY_ATTACK or change.counts is _BY_DEFENSE:
        rate = (outlook.stats[holder] if change.counts is _BY_ATTACK else outlook.foe_of(holder)).rate
        return counts / rate if rate else outlook.turns
    return counts


def _number(outlook: Outlook, modifier: Modifier, holder: int, times: float) -> float:
    """Health or experience."""
    fighter, is_health = outlook.stats[holder].fighter, modifier.stat is _HEALTH
    now = fighter.health if is_health else fighter.experience
    phase = modifier.value_type.applied(modifier.value, now) - now
    if not is_health:
        return _of_experience(outlook, holder, max(0, phase * times), outlook.turns - modifier.each * times / 2)
    if modifier.each:
        return _LATER * max(-outlook.stats[holder].lives, phase * (times if phase == modifier.value else min(1, times)))
    return of_health(outlook, holder, phase)


def _attribute(outlook: Outlook, modifier: Modifier, holder: int, left: int, now: int) -> float:
    """Shield, attack or counter-attack: so much for each attack that it meets."""
    own, foe, hits = outlook.stats[holder], outlook.foe_of(holder), outlook.averages.hits
    turns = _turns(outlook, modifier, holder, left) if modifier.reverts else outlook.turns
    phase: float = modifier.value_type.applied(modifier.value, now) - now
    if modifier.each:
        phase *= (1 + _counts(outlook, modifier, holder, left)) / 2
    if modifier.stat is _ATTACK:
        if modifier.value_type is _PERCENTAGE:
            return _LATER * turns * own.rate * (own.blow + own.attack * hits) * (modifier.value / 100 - 1)
        return _LATER * turns * own.rate * max(phase * hits, -own.blow)
    phase = max(phase, -now) * hits
    if modifier.stat is _SHIELD:
        phase = min(phase, max(0, (foe.blow + foe.attack) * foe.factor + foe.bonus - now))
        phase *= _GUARD if modifier.reverts and left != FOREVER and modifier.counts is not _BY_DEFENSE else 1
    else:
        phase *= _RIPOSTE
    return _LATER * turns * foe.rate * phase


def _effect(outlook: Outlook, effect: Effect, holder: int, left: int) -> float:
    averages, kind = outlook.averages, effect.type
    if kind is EffectType.CLEAR:
        held = [active for active in outlook.ring.actives.values() if active.holder == holder]
        cleared = [a for a in held if isinstance(a.change, Modifier) and a.change.kind in effect.kinds][: effect.value]
        return -sum([of_active(outlook, active) + active.net for active in cleared])
    turns, foe = _turns(outlook, effect, holder, left), outlook.foe_of(holder)
    match kind:
        case EffectType.SKIP_TURN | EffectType.PARALYZE:
            return -turns * averages.turn_worth
        case EffectType.INVISIBLE:
            return turns * _CLOAK * (foe.rate * foe.blow + averages.turn_worth - averages.rate * averages.blow)
        case EffectType.REINCARNATE:
            return (effect.value or 1) * turns / outlook.turns
        case EffectType.IMMUNE:
            return _LATER * turns * sum([averages.harm[each] for each in effect.kinds]) / averages.size
        case EffectType.HIDE_CARDS:
            return -_BLIND * turns * averages.turn_worth if effect.viewers in (Viewers.HOLDER, Viewers.EVERYONE) else 0
    is_telling = (
        effect.viewers is not Viewers.HOLDER and outlook.stats[outlook.seat].lives <= _NEAR * averages.turn_worth
    )
    return -_GLIMPSE * averages.turn_worth * is_telling
