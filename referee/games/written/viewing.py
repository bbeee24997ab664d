"""Making a seat's view. Only what is listed here reaches a screen, a terminal or a computer player."""

from collections.abc import Iterator, Sequence

from referee.core.engine import Facts, Move
from referee.games.written.compiling.askers import Asker, CompiledOffer, CompiledOption
from referee.games.written.deck import components_of
from referee.games.written.engine.board import BOX_KEY
from referee.games.written.engine.machine import Machine
from referee.games.written.engine.questions import (
    ByHandQuestion,
    ChoiceQuestion,
    WhichCards,
    WhichPlayer,
    WhichRoll,
    YesOrNo,
)
from referee.games.written.naming import deck_of, typed_action
from referee.games.written.terms import term_values
from referee.games.written.view import Awaited, Awaiting, RoleValue, WrittenView
from referee.language.tree.components import Holder
from referee.language.tree.kinds import NUMBER, PLAYER, Kind, Sort


def view_of(
    facts: Facts, machine: Machine, asker: Asker | None, seat: int | None, moves: Sequence[Move]
) -> WrittenView:
    board = machine.board
    tabletop = board.tabletop.view(seat)
    starts = (board.lying(card) for card, first in board.group_of.items() if card == first)
    prompt = _asked_of_players(machine, asker) if asker else _asked_of_table(machine)
    terms = term_values(deck_of(facts), machine, prompt.source, prompt.seats) if asker and prompt else ()
    return WrittenView(
        deck=deck_of(facts),
        setup=facts.setup,
        viewer=seat,
        tabletop=tabletop._replace(zones={key: zone for key, zone in tabletop.zones.items() if key != BOX_KEY}),
        roles=tuple(_roles(facts, machine)),
        terms=tuple(terms),
        group_starts=frozenset(each.number for each in starts if each),
        swept={key: cards for key, cards in board.swept.items() if not board.order[key]},
        turn=machine.turn,
        turns=machine.turns,
        round=machine.round,
        phase=machine.phase,
        out=machine.out,
        ranks=machine.ranks,
        prompt=prompt,
        moves=tuple(moves),
    )


def _roles(facts: Facts, machine: Machine) -> Iterator[RoleValue]:
    """The roles that hold anything but cards. To say which card one holds could show where it went."""
    for role in components_of(deck_of(facts)).roles.values():
        if role.holder is not Holder.CARD and role.kind.sort is not Sort.CARD:
            for (name, holder), value in machine.roles.items():
                if name == role.name and value is not None and value is not False:
                    yield RoleValue(role, holder, value)  # type: ignore[arg-type]


def _asked_of_players(machine: Machine, asker: Asker) -> Awaited:
    question, seats = machine.asked[0], tuple(each.seat for each in machine.asked)
    if asker.offer:  # Of a secret choice, this does not tell which option anyone has begun.
        return _offered(asker.offer, seats, machine.board.is_real)
    if isinstance(question, ByHandQuestion):
        return Awaited(Awaiting.BY_HAND, question.source._replace(words=question.words), seats)
    assert isinstance(question, ChoiceQuestion)
    if question.is_reaction:
        return Awaited(Awaiting.REACTION, question.source, seats)
    usage = f"choose {_placeholder(question.kind, question.is_of_hidden_count)}"
    may_stop = machine.board.is_real and question.is_enough  # In a dealt game, that could tell of a hand.
    usages = (usage, "done") if may_stop else (usage,)
    return Awaited(Awaiting.CHOICE, question.source, seats, usages, is_of_number=question.kind == NUMBER)


def _offered(offer: CompiledOffer, seats: tuple[int, ...], is_real: bool) -> Awaited:
    usages = [_usage(each, is_real) for each in offer.options if each.option.name]
    unnamed = tuple(each.offered.words for each in offer.options if not each.option.name)
    if unnamed:
        usages.append("choose NUMBER" if len(offer.options) > 1 else "yes")
    if offer.step.may_decline:
        usages.append("done" if offer.is_repeated else "pass")
    return Awaited(Awaiting.OPTION, offer.source, seats, tuple(usages), unnamed)


def _usage(option: CompiledOption, is_real: bool) -> str:
    chooser, start = option.opening, " ".join(typed_action(option.option.name))
    if chooser is None or chooser.step.is_random or (is_real and chooser.is_own_hand and not chooser.fate.is_needed):
        return start
    several = "..." if chooser.step.most or chooser.is_of_groups else ""
    return f"{start} {_placeholder(chooser.kind)}{several}"


def _placeholder(kind: Kind, is_count: bool = False) -> str:
    return "HOW-MANY" if is_count else "NAME" if kind == PLAYER else kind.noun.upper()


def _asked_of_table(machine: Machine) -> Awaited | None:
    board = machine.board
    match question := machine.awaited:
        case WhichCards() | YesOrNo():
            zone = board.zone_of[question.cards[0]]
            count = sum(board.zone_of[card] == zone for card in question.cards)
            asks_which = Awaiting.CARDS if question.fitting is None else Awaiting.FITTING_CARDS
            awaiting = Awaiting.YES_OR_NO if isinstance(question, YesOrNo) else asks_which
            fitting = tuple(card for card in machine.copies if card in (question.fitting or ()))
            return Awaited(awaiting, question.source, wanted=count, zone=board.spec(zone), fitting=fitting)
        case WhichPlayer():
            return Awaited(Awaiting.PLAYER, question.source)
        case WhichRoll():
            return Awaited(Awaiting.ROLL, seats=() if question.seat is None else (question.seat,), dice=question.dice)
    return question and Awaited(Awaiting.LOT)
