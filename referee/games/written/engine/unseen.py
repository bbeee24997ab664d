"""Reasoning about the unseen cards of a real table, so that the referee asks only what it must."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from referee.core.zones import ZoneKind
from referee.games.written.engine.board import Blank, Board, Card, Cards, Claim, Unsettled
from referee.games.written.engine.machine import Machine, Undecided
from referee.games.written.engine.questions import WhichCards


def unseen_copies(machine: Machine) -> Counter[str]:
    """How many copies of each id have not been seen."""
    return Counter(machine.copies) - machine.board.seen()


def unseen_ids(machine: Machine) -> frozenset[str]:
    """The ids of which some copy has not been seen."""
    return frozenset(unseen_copies(machine))


@contextmanager
def supposing(board: Board, card: Card, card_id: str) -> Iterator[None]:
    """Take a blank to have an id, for a while."""
    board.ids[card] = card_id
    try:
        yield
    finally:
        del board.ids[card]


def fitting_ids(board: Board, card: Card, ids: Iterable[str], passes: Callable[[Card], bool]) -> frozenset[str]:
    """Those of some ids with which a blank would pass a test."""
    fitting = []
    for card_id in ids:
        with supposing(board, card, card_id):
            if passes(card):
                fitting.append(card_id)
    return frozenset(fitting)


def sorted_out(machine: Machine, cards: Cards, passes: Callable[[Card], bool]) -> tuple[Cards, Undecided | None]:
    """The cards that are sure to pass a test, and what must be asked if any others might."""
    board, unseen = machine.board, unseen_ids(machine)
    sure, doubtful, fitting = [], list[Card](), set[str]()
    verdicts: dict[tuple[str, Blank], frozenset[str]] = {}
    for card in cards:
        if card in board.ids:
            sure += [card] if passes(card) else []
            continue
        blank, zone = board.blanks[card], board.zone_of[card]
        possible = blank.likely & unseen
        if (zone, blank) not in verdicts:
            verdicts[zone, blank] = fitting_ids(board, card, possible, passes)
        fits = verdicts[zone, blank]
        if fits and fits == possible:
            sure.append(card)
        elif fits and (not doubtful or board.zone_of[doubtful[0]] == zone):  # One zone is asked about at a time.
            doubtful.append(card)
            fitting |= fits
    if not doubtful:
        return tuple(sure), None
    if not is_in_hand(board, doubtful[0]):  # Nobody can say without looking, and their order may matter.
        raise Unsettled(tuple(doubtful))
    return tuple(sure), Undecided(tuple(doubtful), frozenset(fitting), WhichCards)


def is_in_hand(board: Board, card: Card) -> bool:
    return board.spec(board.zone_of[card]).kind is ZoneKind.HAND


def rule_out(board: Board, cards: Iterable[Card], claim: Claim) -> None:
    """Note that none of some blanks has any of a claim's ids."""
    for card in cards:
        if (blank := board.blanks.get(card)) and blank.likely & claim.ids:
            board.blanks[card] = blank._replace(claims=(*blank.claims, claim))


def blank_for(board: Board, cards: Iterable[Card], card_id: str) -> Card | None:
    """Which of some blanks in a hand a named card is taken to be: of those that it can be, the best known."""
    able = (card for card in cards if card in board.blanks and card_id in board.blanks[card].likely)
    return min(able, key=lambda card: len(board.blanks[card].likely), default=None)


def name_blank(board: Board, cards: Cards, card_id: str) -> Card:
    """Settle the one of some blanks in a hand that a named card is taken to be, and return it.

    It may really have been another, which is why each such other can then be whatever this one could.
    """
    card = blank_for(board, cards, card_id) or cards[0]
    own = board.blanks[card]
    likely = own.likely
    for other in cards:
        blank = board.blanks[other]
        if blank != own and card_id in blank.likely and not likely <= blank.likely:
            claims = tuple(claim for claim in blank.claims if not claim.ids & likely)
            board.blanks[other] = Blank(blank.could_be | likely, claims)
    board.settle(card, card_id)
    return card


def trusted(machine: Machine, holds: Callable[[], bool]) -> bool:
    """Whether a condition holds. At a real table, a player is trusted where it rests on unseen cards."""
    if not machine.board.is_real:
        return holds()
    try:
        return holds()
    except Unsettled:
        return True
