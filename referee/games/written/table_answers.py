"""The answers that come from chance or from a real table: which card, which roll, which player, yes or no."""

from collections.abc import Sequence

from referee.core.engine import First, Move, Roll
from referee.games.written.compiling.real_choices import miscount
from referee.games.written.engine import events, moves
from referee.games.written.engine.board import Cards, Claim
from referee.games.written.engine.machine import Machine
from referee.games.written.engine.objections import Ground, Objection
from referee.games.written.engine.pledges import broken_pledge
from referee.games.written.engine.questions import WhichCards, WhichPlace, WhichPlayer, WhichRoll, YesOrNo
from referee.games.written.engine.unseen import blank_for, is_in_hand, name_blank, rule_out


def pool(machine: Machine) -> tuple[str, ...]:
    """The ids from which chance settles the next card of a dealt game, once for each copy."""
    question, board = machine.awaited, machine.board
    if not isinstance(question, WhichCards) or board.is_real:
        return ()
    return board.tabletop.zones[board.zone_of[question.cards[0]]].shuffled


def possible(machine: Machine) -> Sequence[Move]:
    match question := machine.awaited:
        case WhichCards() if not machine.board.is_real:
            return [moves.SettleCard(card) for card in dict.fromkeys(pool(machine))]
        case WhichCards():
            cards: list[Move] = [
                moves.SettleCard(card) for card in machine.copies if not card_objection(machine, question, card)
            ]
            return cards if question.fitting is None else [*cards, moves.NoMore()]
        case YesOrNo():
            return [moves.Confirm(1), moves.Confirm(0)]
        case WhichPlayer():
            return [First(seat) for seat in range(machine.players) if seat not in machine.out]
        case WhichRoll():
            return [Roll(total) for total in question.dice.totals]
        case WhichPlace():
            return [moves.ByLot(place) for place in range(question.size)]
    return ()


def card_objection(machine: Machine, question: WhichCards, card_id: str) -> Objection | None:
    """Why a real card cannot be the next one that is asked for."""
    if card_id not in machine.copies:
        return Objection(Ground.NOT_THERE, question.source)
    blanks = _next_blanks(machine, question)
    doubt = miscount(machine, blanks, card_id, question.source) or broken_pledge(machine, blanks, card_id)
    is_wanted = question.fitting is None or card_id in question.fitting
    return doubt or (None if is_wanted else Objection(Ground.DOES_NOT_FIT, question.source))


def take(machine: Machine, move: Move) -> None:
    """Note an answer for the instruction that is waiting, which is then run again."""
    question, machine.awaited = machine.awaited, None
    if isinstance(move, moves.SettleCard) and isinstance(question, WhichCards):
        _settle(machine, question, move.card)
        return
    match move, question:
        case moves.NoMore(), WhichCards():
            _deny(machine, question, "flip none")
        case moves.Confirm(is_so), YesOrNo():
            machine.log(events.Confirmed, question.source.rule, bool(is_so))
            if question.fitting is None:
                machine.replies += (bool(is_so),)
            elif is_so:
                machine.replies += ((question.cards, question.fitting),)
            else:
                _deny(machine, question, "no")
        case First(seat), WhichPlayer():
            machine.replies += (seat,)
            _settle_holder(machine, question, seat)
        case Roll(reply) | moves.ByLot(reply), _:
            machine.replies += (reply,)


def _next_blanks(machine: Machine, question: WhichCards) -> Cards:
    """The blanks that the next named card can be. Those of a hand may be named in any order."""
    board, first = machine.board, question.cards[0]
    if not (board.is_real and is_in_hand(board, first)):
        return (first,)
    return tuple(card for card in question.cards if board.zone_of[card] == board.zone_of[first])


def _settle(machine: Machine, question: WhichCards, card_id: str) -> None:
    board = machine.board
    if board.is_real:
        card = name_blank(board, _next_blanks(machine, question), card_id)
    else:
        board.settle(card := question.cards[0], card_id)
    left = question.cards[1:] if card == question.cards[0] else tuple(each for each in question.cards if each != card)
    is_all_found = question.fitting is not None and not any(
        not card_objection(machine, question._replace(cards=left), each) for each in question.fitting if left
    )
    if left and not is_all_found:
        machine.awaited = WhichCards(left, question.source, question.fitting)


def _deny(machine: Machine, question: WhichCards | YesOrNo, words: str) -> None:
    board = machine.board
    seat = int(board.spec(board.zone_of[question.cards[0]]).owner.partition("-")[2] or 0)
    rule_out(board, question.cards, Claim(seat, words, question.source.rule, question.fitting or frozenset()))


def _settle_holder(machine: Machine, question: WhichPlayer, seat: int) -> None:
    """A player who is picked for holding one certain card is then known to hold it."""
    board = machine.board
    if question.fitting is None or len(question.fitting) != 1:
        return
    (card_id,) = question.fitting
    name = board.zone_of[question.cards[0]].partition("@")[0]
    hand = board.order.get(f"{name}@seat-{seat}", ())
    if machine.copies[card_id] == 1 and blank_for(board, hand, card_id):
        name_blank(board, tuple(card for card in hand if card in board.blanks), card_id)
