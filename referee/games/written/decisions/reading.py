"""From a typed line to its moves.

The line is tried on a copy of the state that holds only what its player knows. So neither what it is taken to mean,
nor why it is refused, can depend on a secret.
"""

from referee.core.engine import Miscount, Move, Pass
from referee.core.errors import UserError
from referee.core.names import Invalid, Unknown, Words, abbreviates, key_of
from referee.core.text import _, fold
from referee.games.other.decisions.card_names import deck_names
from referee.games.written.compiling.reactions import AskReaction
from referee.games.written.decisions.answers import cut_answer, cut_card
from referee.games.written.decisions.by_hand import by_hand_move
from referee.games.written.display.prompts import question as awaited_text
from referee.games.written.engine import moves
from referee.games.written.engine.questions import (
    ByHandQuestion,
    ChoiceQuestion,
    OptionsQuestion,
    PlayerQuestion,
    WhichCards,
    YesOrNo,
)
from referee.games.written.state import WrittenState, answers_to
from referee.language.tree.kinds import NUMBER

ANSWERING_VERBS = ("choose", "yes", "no", "pass")
_DECLINING = ("pass", "done", "no")
_COUNTS = {"yes": "1", **dict.fromkeys(("none", "nothing", *_DECLINING), "0")}  # Of unseen cards that are chosen.
_LINKS = ("at", "to", "from", "for", "with", "and", "on", "then")  # They may stand between answers.


class LineReader:
    """Reads one line of one player, or of a real table."""

    def __init__(self, state: WrittenState, seat: int | None) -> None:
        self._state, self._seat = state, seat
        self._trial = state.for_trying(seat)
        self._moves: list[Move] = []
        self._is_refused = False

    def read(self, verb: str, words: Words) -> list[Move]:
        """The line's moves. The last may be illegal, for the state to refuse. Raises UserError."""
        asked = self._state.machine.asked
        if asked and isinstance(asked[0], ByHandQuestion):
            seat = asked[0].seat
            is_done = verb == "done" and not words
            return [moves.DoneChoosing(seat) if is_done else by_hand_move(verb, words, self._state, seat, self._seat)]
        if verb == "choose" and self._only_repeats_forced(words):
            return []
        if verb == "choose" and words and self._state.setup.physical:
            self._let_reactions_go_by(words)
        if self._is_refused:
            return self._moves
        if not (asked := self._trial.machine.asked):
            self._tell_referee(verb, words)
        elif self._trial.question_for(self._seat) is None:
            raise Invalid(_("That is for {player} to do.").format(player=self._state.name(asked[0].seat)))
        else:
            self._answer_all(self._open(verb, words))
        return self._moves

    def _only_repeats_forced(self, words: Words) -> bool:
        """Whether some words give nothing but answers that were given without asking."""
        machine, question = self._trial.machine, self._trial.question_for(self._seat)
        forced, rest = machine.forced, words or None
        if isinstance(machine.awaited, WhichCards) and machine.board.is_real:
            return False
        while rest:
            rest = self._skip_forced(rest, question)
        machine.forced = forced
        return rest is not None

    def _open(self, verb: str, words: Words) -> Words:
        """Make the move that the verb stands for, if any, and return the words that are left."""
        question, seat = self._trial.question_for(self._seat), self._seat or 0
        if isinstance(question, OptionsQuestion) and (rest := self._open_action(verb, words)) is not None:
            return rest
        if verb in _COUNTS and not words and isinstance(question, ChoiceQuestion) and question.is_of_hidden_count:
            return [verb]
        if verb in _DECLINING and not words and question:
            stops = [move for move in answers_to(question) if isinstance(move, Pass | moves.DoneChoosing)]
            self._make(stops[0] if stops else moves.DoneChoosing(seat))
        elif verb == "yes" and not words:
            return ["yes"]
        elif verb == "choose" or (
            isinstance(question, ChoiceQuestion) and verb == fold(question.action.partition(" ")[0])
        ):
            if not words:
                raise self._unexpected()
            return words
        else:
            raise self._unexpected()
        return []

    def _open_action(self, verb: str, words: Words) -> Words | None:
        """Take the action that a line names, with or without "choose" before it."""
        rest = self._take_action(words, is_whole=False) if verb == "choose" and words else None
        return self._take_action([verb, *words], is_whole=True) if rest is None else rest

    def _let_reactions_go_by(self, words: Words) -> None:
        """At a real table, the answer to a later choice passes for those who might have reacted."""
        while self._trial.machine.asked and isinstance(asker := self._trial.asker, AskReaction):
            names = deck_names(self._state.deck)
            if fold(words[0]) in ("yes", "none", "nothing") or asker.card_id in names.fitting(names.cut(words)[0]):
                return
            self._make(Pass(self._trial.machine.asked[0].seat))
            if self._is_refused:
                return
            self._seat = next((each.seat for each in self._trial.machine.asked), None)

    def _answer_all(self, words: Words) -> None:
        has_picked = False
        while words and not self._is_refused:
            question = self._trial.question_for(self._seat)
            if (rest := self._skip_forced(words, question)) is not None:
                words = rest
            elif self._moves and fold(words[0]) in _LINKS and words[1:]:
                words = words[1:]
            elif isinstance(question, ChoiceQuestion):
                words, has_picked = self._pick(question, words), True
            elif isinstance(question, OptionsQuestion) and (not self._moves or not question.is_repeated):
                words = self._take_option(question, words)
            elif isinstance(self._trial.machine.awaited, WhichCards) and self._state.setup.physical:
                self._flip(words)
                return
            elif self._trial.machine.awaited:
                raise Invalid(
                    _('What follows depends on a card or a roll that is yet to come. Leave "{words}" out.').format(
                        words=" ".join(words)
                    )
                )
            else:
                raise Invalid(_('Nothing more is asked for, so leave "{words}" out.').format(words=" ".join(words)))
        if not self._is_refused:
            self._finish(has_picked)

    def _finish(self, has_picked: bool) -> None:
        """Make the moves that go without saying: an action's only answer, the rest of a group, a list's end."""
        while isinstance(question := self._trial.question_for(self._seat), ChoiceQuestion) and self._moves:
            legal = answers_to(question)
            is_opening = isinstance(self._moves[-1], moves.Take) and question.action == self._moves[-1].option
            if question.picked and has_picked and question.is_enough:
                self._make(moves.DoneChoosing(question.seat))
                return
            if not ((is_opening and len(legal) == 1) or ((question.picked or is_opening) and _has_one_group(question))):
                return
            self._make(legal[0])

    def _pick(self, question: ChoiceQuestion, words: Words) -> Words:
        if fold(words[0]) == "yes" and isinstance(asker := self._trial.asker, AskReaction):
            self._make(moves.PickAnswer(question.seat, asker.card_id))
            return words[1:]
        if question.is_of_hidden_count and fold(words[0]) in _COUNTS:
            words = [_COUNTS[fold(words[0])], *words[1:]]
        if fold(words[0]) in ("none", "nothing") and not question.picked:
            self._make(Pass(question.seat) if question.is_reaction else moves.DoneChoosing(question.seat))
            return words[1:]
        name, rest = cut_answer(question, words, self._trial)
        self._make(moves.PickAnswer(question.seat, name))
        return rest

    def _take_action(self, words: Words, is_whole: bool) -> Words | None:
        """Take the action that some words start with, and return the rest. None if they name none."""
        typed = [fold(word) for word in words]
        actions = (each.option.name for each in self._trial.asker.options if each.option.name)
        names = {tuple(map(fold, name.split())): name for name in actions}
        fitting = [name for name in names if tuple(typed[: len(name)]) == name]
        if not fitting and len(alike := [name for name in names if name[0] == typed[0]]) == 1 and is_whole:
            fitting, words = alike, [*alike[0], *words[1:]]
        if not fitting:
            return None
        name = max(fitting, key=len)
        self._make(moves.Take(self._seat or 0, names[name]))
        return words[len(name) :]

    def _take_option(self, question: OptionsQuestion, words: Words) -> Words:
        """Take an option by its name, its number, or its first words. If it is the only one, it need not be named."""
        if (rest := self._take_action(words, is_whole=False)) is not None:
            return rest
        options = [each.offered for each in self._trial.asker.options]
        first = fold(words[0])
        if first in _DECLINING and question.may_decline:
            self._make(answers_to(question)[-1])
            return words[1:]
        if len(options) == 1:
            self._make(moves.Take(question.seat, options[0].name))
            return words[1:] if first == "yes" else words
        if first.isascii() and first.isdecimal() and len(first) < 3 and 0 < int(first) <= len(options):
            self._make(moves.Take(question.seat, options[int(first) - 1].name))
            return words[1:]
        for length in range(len(words), 0, -1):
            fitting = [each for each in options if _begins(words[:length], each.words)]
            if len(fitting) == 1:
                self._make(moves.Take(question.seat, fitting[0].name))
                return words[length:]
        raise self._unexpected()

    def _skip_forced(self, words: Words, question: PlayerQuestion | None) -> Words | None:
        """The words after an only answer, which was given without asking. None if they start with no such."""
        machine = self._trial.machine
        for place, forced in enumerate(machine.forced):
            is_ambiguous = not self._moves and question is not None and _are_answered_alike(forced, question)
            if not is_ambiguous and (rest := self._after_forced(forced, words)) is not None:
                machine.forced = machine.forced[place + 1 :]
                return rest
        return None

    def _after_forced(self, forced: PlayerQuestion, words: Words) -> Words | None:
        if isinstance(forced, OptionsQuestion):
            (option,) = forced.options
            starts = (length for length in range(len(words), 0, -1) if _begins(words[:length], option.words))
            length = 1 if words[0] == option.name else next(starts, 0)
            return words[length:] if length else None
        assert isinstance(forced, ChoiceQuestion)
        left = [answer.name for answer in forced.picked]
        try:
            while left and words:
                name, words = cut_answer(forced._replace(picked=(), groups=None), words, self._trial)
                left.remove(name)
        except (UserError, ValueError):
            return None
        return list(words)

    def _tell_referee(self, verb: str, words: Words) -> None:
        """Read what a real table says of its cards."""
        awaited = self._trial.machine.awaited
        answer = fold(words[0]) if verb == "choose" and len(words) == 1 else verb if not words else ""
        if isinstance(awaited, YesOrNo) and answer in ("yes", "no"):
            self._make(moves.Confirm(int(answer == "yes")))
        elif isinstance(awaited, YesOrNo) and (seat := self._offered_if_so(verb)) is not None:
            self._seat = seat
            self._make(moves.Confirm(1))
            self._answer_all(self._open(verb, words))
        elif isinstance(awaited, WhichCards) and verb in ("flip", "choose") and words:
            self._flip(words)
        else:
            raise self._unexpected()

    def _offered_if_so(self, verb: str) -> int | None:
        """The player who is offered an action after a yes, and only then. To take the action says yes."""
        seats = []
        for is_so in (1, 0):
            after = self._trial.copy()
            after.apply_unchecked(moves.Confirm(is_so))
            offers = (each for each in after.machine.asked if isinstance(each, OptionsQuestion))
            seats.append(
                [each.seat for each in offers if any(fold(own.name.split()[0]) == verb for own in each.options)]
            )
        return seats[0][0] if seats[0] and not seats[1] and self._seat in (None, seats[0][0]) else None

    def _flip(self, words: Words) -> None:
        """Name real cards. If those that fit a description are asked for, these are all that do."""
        awaited = self._trial.machine.awaited
        assert isinstance(awaited, WhichCards)
        is_list = awaited.fitting is not None
        if is_list and [fold(word) for word in words] == ["none"]:
            words = []
        while words and not self._is_refused:
            if not isinstance(self._trial.machine.awaited, WhichCards):
                raise Invalid(_('Nothing more is asked for, so leave "{words}" out.').format(words=" ".join(words)))
            likely = [move.card for move in self._trial.legal_moves() if isinstance(move, moves.SettleCard)]
            card, words = cut_card(words, self._trial, likely)
            self._make(moves.SettleCard(card))
        now = self._trial.machine.awaited
        is_same = (
            isinstance(now, WhichCards) and set(now.cards) <= set(awaited.cards) and now.fitting == awaited.fitting
        )
        if is_list and is_same and not self._is_refused:
            self._make(moves.NoMore())

    def _make(self, move: Move) -> None:
        self._moves.append(move)
        refusal = self._trial.refusal(move)
        self._is_refused = refusal is not None and not isinstance(refusal, Miscount)
        if not self._is_refused:
            self._trial.apply_unchecked(move)

    def _unexpected(self) -> Unknown:
        if self._state.pending() is None:
            return Unknown(
                _("The match is over. Type rematch to play again, undo to take back the last move, or quit.")
            )
        return Unknown(
            _("That is not what is asked for now. {question}").format(question=awaited_text(self._trial.view(None)))
        )


def _begins(words: Words, option: str) -> bool:
    return abbreviates(key_of(*words), key_of(option))


def _has_one_group(question: ChoiceQuestion) -> bool:
    """Whether the cards that are picked can become only one group."""
    picked = set(question.picked_values)
    return sum(picked <= set(group) for group in question.groups or ()) == 1


def _are_answered_alike(forced: PlayerQuestion, question: PlayerQuestion) -> bool:
    """Whether words that repeat a forced answer could also answer a question, which they are then taken to do."""
    if isinstance(question, ChoiceQuestion):
        return question.kind == (forced.kind if isinstance(forced, ChoiceQuestion) else NUMBER)
    return isinstance(question, OptionsQuestion) and not all(each.is_action for each in question.options)
