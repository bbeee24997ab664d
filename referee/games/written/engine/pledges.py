"""Moves that were taken on trust at a real table, and are checked once the hand that they rested on is shown."""

from collections.abc import Callable

from referee.games.written.engine.board import Cards, Claim, Unsettled
from referee.games.written.engine.machine import Machine, Pledge, Slots
from referee.games.written.engine.objections import Ground, Objection
from referee.games.written.engine.unseen import is_in_hand, trusted
from referee.language.tree.components import Source


def take_on_trust(
    machine: Machine, slots: Slots, holds: Callable[[Machine, Slots], object], source: Source, seat: int, words: str
) -> None:
    """Note a condition of a player's move, if it rests on the unseen cards of a hand."""
    board = machine.board
    try:
        holds(machine, slots)
    except Unsettled as doubt:
        if not doubt.cards or not is_in_hand(board, doubt.cards[0]):
            return
        blanks = tuple(card for card in board.order[board.zone_of[doubt.cards[0]]] if card in board.blanks)
        then = machine.copy()
        then.pledges = ()
        pledge = Pledge(then, tuple(slots), holds, blanks, source, Claim(seat, words, source.rule, frozenset()))
        machine.pledges = (*_standing(machine), pledge)


def broken_pledge(machine: Machine, blanks: Cards, card_id: str) -> Objection | None:
    """The earlier move that an id disproves, if it is that of the last of a hand's blanks."""
    ids = machine.board.ids
    for pledge in _standing(machine):
        unseen = [card for card in pledge.blanks if card not in ids]
        if (
            len(unseen) == 1
            and unseen[0] in blanks
            and not _is_kept(pledge, [ids.get(card, card_id) for card in pledge.blanks])
        ):
            return Objection(Ground.BREAKS_PLEDGE, pledge.source, pledge.claim)
    return None


def _standing(machine: Machine) -> list[Pledge]:
    """Those whose cards have not been mixed with other unseen ones since."""
    return [pledge for pledge in machine.pledges if pledge.then.board.mixes == machine.board.mixes]


def _is_kept(pledge: Pledge, ids: list[str]) -> bool:
    then = pledge.then.copy()
    for card, card_id in zip(pledge.blanks, ids, strict=True):
        then.board.settle(card, card_id)
    return trusted(then, lambda: bool(pledge.holds(then, list(pledge.slots))))
