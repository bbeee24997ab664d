"""Each card for the index, with the rules that bear on it."""

from collections.abc import Iterator

from referee.core.manual import Listing
from referee.core.text import Span, joined
from referee.core.words import _
from referee.games.tickle.abilities import Deed, When
from referee.games.tickle.cards import (
    Character,
    Giggler,
    Instrument,
    StateCard,
    TickleCard,
    TickleDeck,
    Trick,
    is_quick,
)
from referee.games.tickle.wording import cost_text, giggler_numbers, rules_lines, summary_of, type_name

_TYPES = {
    Giggler: ("T1", "T8"),
    Instrument: ("T2", "T5"),
    Character: ("T3", "T18"),
    Trick: ("T4",),
    StateCard: ("T4",),
}
_DEEDS = {Deed.BOOST: "T21", Deed.FAINT: "T10", Deed.WAKE: "T10", Deed.READY: "T5", Deed.LAUGH: "T21"}


def listings(deck: TickleDeck) -> Iterator[Listing]:
    groups = (_("Gigglers"), _("Instruments"), _("Characters"), _("Tricks"), _("States"))
    for kind, group in zip(_TYPES, groups, strict=True):
        for card in deck.every_card:
            if isinstance(card, kind):
                lists = deck.lists.values()
                copies = sum(each.copies.get(card.id, 0) + (each.giggler == card.id) for each in lists) or 1
                abilities = [] if isinstance(card, Instrument) else rules_lines(card)
                text = joined([(Span(_numbers(card)),), *abilities])
                yield Listing(card, group, type_name(card), text, copies, list(dict.fromkeys(_rules(card))))


def _numbers(card: TickleCard) -> str:
    if isinstance(card, Instrument):
        return summary_of(card)
    if isinstance(card, Giggler):
        return giggler_numbers(card)
    cost = cost_text(card) or "0"
    if isinstance(card, Character):
        message = _("Costs {cost}. Power {0}, toughness {1}; tickle power {2}, tickle toughness {3}.")
        return message.format(*card.stats, cost=cost)
    return (_("Quick. Costs {cost}.") if is_quick(card) else _("Costs {cost}.")).format(cost=cost)


def _rules(card: TickleCard) -> Iterator[str]:
    yield from _TYPES[type(card)]
    if is_quick(card):
        yield "T19"
    for when, ability in card.abilities.items():
        if not isinstance(card, Trick):
            yield "T20"
        if ability.choice:
            yield "T22"
        for action in ability.actions:
            if action.if_tangled:
                yield "T14"
            if action.deed in _DEEDS and when is not When.ALWAYS:
                yield _DEEDS[action.deed]
