"""Why a player cannot do something now, in the words with which the referee would refuse it."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from referee.core.decisions import Menu, TapStyle
from referee.core.display import Tile
from referee.core.engine import Elsewhere, Illegal, Refusal, State
from referee.core.errors import UserError
from referee.core.rules import Rules
from referee.table.parsing import Parser
from referee.table.step import Step
from referee.table.verbs import Verbs


class HeldBack(NamedTuple):
    """A card that cannot be tapped for a move."""

    card: Tile
    reason: str


def refusal_of(line: str, rules: Rules[Any, Any], state: State[Any], seat: int) -> Refusal | None:
    """Why the rules forbid a line, or None if they allow it. Raises UserError if the line is no move at all."""
    try:
        parsed = Parser(Verbs(rules, state.setup), state).parse_tried(line, seat)
        Step("", state.for_trying(seat), seed=None).take(parsed)
    except Illegal as illegal:
        return illegal.refusal
    return None


def held_back(rules: Rules[Any, Any], state: State[Any], seat: int, menu: Menu) -> Iterator[HeldBack]:
    """Yield each card of a seat's hand that a rule keeps out of its first menu."""
    hands = rules.display.scene(state.view(seat)).hands
    for card in {tile.name: tile for hand in hands[:1] for tile in hand.tiles}.values():
        if reason := obstacle_to_card(card, rules, state, seat, menu):
            yield HeldBack(card, reason)


def obstacle_to_card(card: Tile, rules: Rules[Any, Any], state: State[Any], seat: int, menu: Menu) -> str:
    """Why a rule keeps a card out of a first menu. Empty if it can be tapped, or if no move is about such a card."""
    if tap := next((tap for tap in menu.taps if tap.key == card.key), None):
        told = tap.follow() if tap.style is TapStyle.DOUBTFUL else None
        return told.prompt if isinstance(told, Menu) else ""
    reasons: dict[str, str] = {}  # By verb.
    for decision in rules.controls.decisions:
        with suppress(UserError):
            if decision.takes_words and decision.is_offered(state, seat) and not decision.implied_before(state, seat):
                refusal = refusal_of(f"{decision.verb} {card.name}", rules, state, seat)
                if refusal and not isinstance(refusal, Elsewhere):
                    reasons[decision.verb] = refusal.reason
    if about_it := next((reason for reason in reasons.values() if card.name in reason), ""):
        return about_it
    is_held = any(card in hand.tiles for hand in rules.display.scene(state.view(seat)).hands)
    return reasons.get("play", "") if is_held else ""
