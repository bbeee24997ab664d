"""Who can see which cards (C20 to C22).

Cards are shown longest held first, and of two alike the longer held is played. So what a viewer has seen of a hand is
always its first few cards, and one number records it.
"""

from collections.abc import Iterable

from referee.core.engine import turned_up
from referee.games.cardfu.deck.changes import Effect, EffectType
from referee.games.cardfu.engine import events
from referee.games.cardfu.engine.ring import Ring

_SHOW, _HIDE = EffectType.SHOW_CARDS, EffectType.HIDE_CARDS


def is_blind(ring: Ring, seat: int) -> bool:
    """Whether a player cannot see their own hand (C21)."""
    return _HIDE in ring.in_effect and is_hidden(ring, seat, seat)


def is_hidden(ring: Ring, holder: int, viewer: int | None) -> bool:
    """Whether a hand is hidden from a viewer, whatever shows it. An onlooker sees none that is hidden from anyone."""
    if viewer != holder and ring.effects(holder, EffectType.INVISIBLE):
        return True
    hiding = ring.effects(holder, EffectType.HIDE_CARDS)
    return any(viewer is None or active.effect.viewers.include(viewer, active.source, holder) for active in hiding)


def visible(ring: Ring, holder: int, viewer: int | None) -> tuple[str, ...]:
    """The known cards of a hand that a viewer can see."""
    fighter = ring.fighters[holder]
    if is_hidden(ring, holder, viewer):
        return ()
    cards = fighter.hand
    if viewer != holder:
        cards = cards[: fighter.seen[-1 if viewer is None else viewer]]
    return tuple(filter(None, cards))


def look(ring: Ring, effect: Effect, source: int, holder: int) -> None:
    """Show a hand as a show-cards effect arrives, and log who saw what."""
    viewers = _show(ring, effect, source, holder)
    others = tuple(seat for seat in viewers if seat is not None and seat != holder)
    ring.log(events.Showed, "C20", holder, effect, others)
    cards = tuple(ring.deck.cards[card] for card in ring.fighters[holder].hand[: effect.value] if card)
    if others and cards:
        ring.log(events.Saw, "C20", holder, cards, seen_by=None if None in viewers else frozenset(others))


def refresh(ring: Ring) -> None:
    """Show the cards that each open hand has drawn since it was last shown."""
    if _SHOW not in ring.in_effect:
        return
    for active in ring.actives.values():
        if isinstance(active.change, Effect) and active.change.type is _SHOW:
            _show(ring, active.change, active.source, active.holder)


def untold(ring: Ring, holder: int, viewers: Iterable[int]) -> int:
    """How many real cards these viewers may see, and have not been told."""
    fighter = ring.fighters[holder]
    shown = (fighter.seen[viewer] for viewer in viewers if not is_hidden(ring, holder, viewer))
    return fighter.hand[: max(shown, default=0)].count(None)


def reveal(ring: Ring, seat: int, card: str) -> None:
    fighter = ring.fighters[seat]
    fighter.hand = turned_up(fighter.hand, card)
    ring.log(events.Revealed, "C20", seat, ring.deck.cards[card])


def take_from_hand(ring: Ring, seat: int, card: str) -> None:
    """Remove a played card from a hand. A real card is one of the unknown ones, unless it has been revealed."""
    fighter, hand = ring.fighters[seat], ring.fighters[seat].hand
    place = 0  # A forced card, in a hand that has been revealed whole.
    if card in hand:
        place = hand.index(card)
    elif None in hand:
        place = hand.index(None)
    fighter.hand = hand[:place] + hand[place + 1 :]
    if any(fighter.seen):
        fighter.seen = tuple(count - 1 if place < count else count for count in fighter.seen)


def _show(ring: Ring, effect: Effect, source: int, holder: int) -> list[int | None]:
    """Mark the cards that an effect shows as seen, and return who sees them."""
    fighter = ring.fighters[holder]
    everybody: list[int | None] = [*range(len(ring.fighters)), None]
    viewers = [v for v in everybody if effect.viewers.include(v, source, holder) and not is_hidden(ring, holder, v)]
    count = len(fighter.hand[: effect.value])
    before = zip(everybody, fighter.seen, strict=True)
    fighter.seen = tuple(max(seen, count) if viewer in viewers else seen for viewer, seen in before)
    return viewers
