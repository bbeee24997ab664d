"""Hints at a real table, where a player must first say which cards they hold."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from referee.core.engine import Event, RandomSource
from referee.core.names import Ambiguous, Words
from referee.core.text import _, all_of, ngettext
from referee.core.zones import ZoneKind, seat_owner
from referee.games.other.decisions.card_names import deck_names
from referee.games.other.engine.card_labels import card_name
from referee.games.written.compiling.askers import AskTogether
from referee.games.written.deck import WrittenDeck, components_of
from referee.games.written.engine import events
from referee.games.written.engine.board import Cards
from referee.games.written.engine.layout import zone_key
from referee.games.written.engine.questions import ChoiceQuestion
from referee.games.written.engine.real_guesses import deal_blanks
from referee.games.written.engine.unseen import unseen_copies
from referee.games.written.state import WrittenState
from referee.language.tree.kinds import CARD


class RealHand:
    """The hand of one seat at a real table. What is `held` of it are the ids that its player has named."""

    def __init__(self, state: WrittenState, seat: int) -> None:
        self._state, self._seat, board = state, seat, state.machine.board
        zone = components_of(state.deck).hand
        hand: Cards = board.order[zone_key(zone, seat_owner(seat))] if zone else ()
        self._blanks = [card for card in hand if card not in board.ids]
        self._known = [board.ids[card] for card in hand if card in board.ids]

    def possible_copies(self) -> Counter[str]:
        """How many copies of each id there could be among its unseen cards."""
        blanks, unseen = self._state.machine.board.blanks, unseen_copies(self._state.machine)
        places = Counter(card_id for card in self._blanks for card_id in blanks[card].could_be)
        return places & unseen

    def guess(self, held: Sequence[str], random: RandomSource) -> WrittenState:
        """A dealt game that might be the one on the table, in which the players are asked afresh."""
        world = self._state.copy()
        world.setup, machine = replace(world.setup, physical=False), world.machine
        deal_blanks(machine, dict(zip(self._blanks, self._unseen_among(held), strict=False)), self._seat, random)
        if isinstance(asker := world.asker, AskTogether):
            asker.forget_others(machine.frames[-1], None)
        machine.withdraw_questions()
        machine.run()
        return world

    def obstacle(self, held: Sequence[str]) -> str:
        """Why no advice can be given yet. Empty if it can."""
        state, named = self._state, self._unseen_among(held)
        if isinstance(question := state.question_for(self._seat), ChoiceQuestion):
            if question.picked:
                return _("For a hint, first undo the part of this choice that has been made.")
            if self._is_among_others(question):
                return _("The referee cannot see the cards that you are choosing from.")
        if extra := Counter(named) - unseen_copies(state.machine):
            names = all_of(card_name(state.deck, card_id) for card_id in extra)
            return _("By the referee's count, no more of these can be in a hand: {cards}.").format(cards=names)
        if len(named) != len(self._blanks):
            message = ngettext(
                "For a hint, name the {count} card of {player}'s hand that the referee has not seen.",
                "For a hint, name all {count} cards of {player}'s hand that the referee has not seen.",
                len(self._blanks),
            )
            return message.format(count=len(self._blanks), player=state.name(self._seat))
        world = self.guess(held, lambda: 0)
        is_asked_alike = world.machine.asked and world.asker is state.asker and world.question_for(self._seat)
        if not is_asked_alike or world.machine.turns != state.machine.turns:
            return _("With those cards there is no choice to make.")
        return ""

    def _unseen_among(self, held: Sequence[str]) -> list[str]:
        """A player may name their whole hand, with the cards that the referee knows."""
        is_whole = len(held) > len(self._blanks)
        return list((Counter(held) - Counter(self._known)).elements()) if is_whole else list(held)

    def _is_among_others(self, question: ChoiceQuestion) -> bool:
        """Whether a choice is among unseen cards that are not in the hand, and cannot be pointed at."""
        board = self._state.machine.board
        is_of_cards = question.kind == CARD and not question.is_of_hidden_count
        cards = (answer.card for answer in question.answers if is_of_cards)
        return any(card in board.blanks and card not in self._blanks and not board.is_in_row(card) for card in cards)


def ids_named(deck: WrittenDeck, words: Words) -> list[str]:
    """The cards that some words name, one after another. Raises UserError."""
    names, ids = deck_names(deck), []
    while words:
        name, words = names.cut(words)
        fitting = names.fitting(name)
        if not fitting:
            raise names.unknown(name)
        if len(fitting) > 1:
            raise Ambiguous.among(" ".join(name), (card_name(deck, each) for each in fitting))
        ids += fitting
    return ids


def held_after(held: Sequence[str], seat: int, event: Event) -> Sequence[str]:
    """What is still known of a named hand after an event. It is nothing, if unseen cards may have left."""
    if isinstance(event, events.Swapped) or (isinstance(event, events.ZoneShuffled) and event.added):
        return ()
    if not isinstance(event, events.Moved):
        return held
    if event.source is None or (event.source.kind is ZoneKind.HAND and event.source.owner == seat_owner(seat)):
        return () if None in event.cards else list((Counter(held) - Counter(filter(None, event.cards))).elements())
    return held
