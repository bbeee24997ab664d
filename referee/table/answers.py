"""Answers about the game in progress: what can I do, why not that, who is winning, and what does a word mean.

Any other question is one about the rules. All is worked out from the asker's view.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from random import Random
from statistics import fmean
from typing import Any

from referee.core.decisions import Menu, TapStyle
from referee.core.display import result_text, shortcut_key
from referee.core.engine import State
from referee.core.errors import UserError
from referee.core.manual import Lesson
from referee.core.text import _, all_of, labelled, number
from referee.games import guide_of
from referee.rulings.answers import ask
from referee.rulings.glossary import glossary_of
from referee.rulings.questions import typed_words
from referee.rulings.terms import words
from referee.table import question_patterns
from referee.table.match import Match
from referee.table.obstacles import held_back, refusal_of

_GUESSES = 24  # At the hidden cards, for an estimate.
_MOST_NAMED = 14


class TableAdviser:
    """Answers one seat's questions at one moment of a match. With no seat it answers an onlooker's."""

    def __init__(self, match: Match, state: State[Any], seat: int | None) -> None:
        seat = None if seat in state.setup.computers else seat  # Nobody is to learn of a computer's hand.
        self._match, self._state, self._seat = match, state, seat
        self._rules, self._view = match.rules, state.view(seat)
        self._menu: Menu | None = None  # The seat's first, if it has a move to make.
        if seat is not None and state.pending() and state.may_answer(seat) and not match.rules.is_open:
            self._menu = match.rules.controls.menu(state, seat, match.history.last.preferences)

    def answer(self, question: str) -> Sequence[str]:
        """The lines of the answer. Raises UserError if the question has no words."""
        asked = " ".join(typed_words(question))
        lines: Sequence[str] = ()
        if re.fullmatch(question_patterns.what_now(), asked):
            lines = list(self._what_to_do())
        elif re.fullmatch(question_patterns.who_leads(), asked):
            lines = list(self._standings())
        elif re.fullmatch(question_patterns.why_it_ended(), asked):
            lines = [*self._standings(), *map(cited, guide_of(self._match.deck).winning[:1])]
        elif re.fullmatch(question_patterns.how_to_win(), asked):
            guide = guide_of(self._match.deck)
            lines = [guide.goal, *(cited(each) for each in guide.winning if each.text != guide.goal)]
        elif found := re.fullmatch(question_patterns.why_not(), asked):
            lines = list(self._why_not(found["move"] or ""))
        elif (found := re.fullmatch(question_patterns.what_is(), asked)) and (
            lesson := glossary_of(self._match.deck).meaning(found["word"].split())
        ):
            lines = [cited(lesson)]
        return list(dict.fromkeys(filter(None, lines))) or self._from_the_rules(question)

    def _from_the_rules(self, question: str) -> Sequence[str]:
        """The ruling. If there is none, it comes after the meanings of any game words in the question."""
        ruling, glossary = ask(self._match.deck, question), glossary_of(self._match.deck)
        named = () if ruling.rules else (text for text, is_word in glossary.pieces(question) if is_word)
        meanings = (lesson for word in named if (lesson := glossary.meaning(words(word))))
        return (*dict.fromkeys(map(cited, meanings)), *ruling.lines)

    def _what_to_do(self) -> Iterator[str]:
        if self._rules.is_open:
            yield _("At this table you move the cards and keep the score yourselves. The referee enforces no rule.")
            yield from (labelled(step.name, step.text) for step in self._rules.teaching.steps(self._view))
            return
        yield self._menu.prompt if self._menu else self._waiting()
        if self._menu:
            taps = [tap for tap in self._menu.taps if tap.style not in (TapStyle.DOUBTFUL, TapStyle.MINOR)]
            taps = [tap for tap in taps if not (tap.in_place and tap.key.startswith(shortcut_key("")))]
            if cards := list(dict.fromkeys(tap.label for tap in taps if tap.in_place or tap.face)):
                yield _("You can choose: {cards}.").format(cards=_some_of(cards))
            if others := [tap.label for tap in taps if not (tap.in_place or tap.face)]:
                yield labelled(_("Or else") if cards else _("Your choices"), _some_of(others)) + "."
        yield from (step.text for step in self._rules.teaching.steps(self._view) if step.is_present)

    def _waiting(self) -> str:
        state = self._state
        if (pending := state.pending()) is None:
            return _("The game is over.") + " " + result_text(state.winners, state.setup)
        if pending.seat is None or self._seat is None:
            return self._rules.controls.menu(state, pending.seat or 0, {}).prompt
        return _("It is not your move. Waiting for {player}.").format(player=state.name(pending.seat))

    def _why_not(self, move: str) -> Iterator[str]:
        """Why a move is refused. If it names no card of the hand, why each is that cannot be played."""
        if self._rules.is_open or self._seat is None:
            return
        if self._menu is None:
            yield self._waiting()
            return
        blocked = list(held_back(self._rules, self._state, self._seat, self._menu))
        named = [each for each in blocked if f" {' '.join(words(each.card.name))} " in f" {move} "]
        is_vague = re.fullmatch(question_patterns.any_card(), move)
        if named or is_vague:
            names_by_reason: dict[str, list[str]] = {}
            for card, reason in named or blocked:
                names_by_reason.setdefault(reason, []).append(card.name)
            for reason, names in names_by_reason.items():
                yield reason if names[0] in reason else labelled(all_of(names), reason)
            if not blocked:
                yield from self._what_to_do()
            return
        line = " ".join(word for word in move.split() if not re.fullmatch(question_patterns.articles(), word))
        with suppress(UserError):  # It is then a question about the rules.
            refusal = refusal_of(line, self._rules, self._state, self._seat)
            yield refusal.reason if refusal else _("You can: nothing forbids that now.")

    def _standings(self) -> Iterator[str]:
        state = self._state
        if state.pending() is None:
            yield self._waiting()
        elif (chance := self._chance()) is not None:
            message = _("By the computer's estimate, your chance of winning is about {percent}%.")
            yield message.format(percent=min(95, max(5, 5 * round(20 * chance))))
        for name, seat in zip(state.setup.players, self._rules.display.scene(self._view).seats, strict=True):
            figures = [f"{gauge.name} {number(gauge.value)}" for gauge in seat.gauges]
            figures += (badge.meaning for badge in seat.badges)
            if figures:
                yield labelled(name, ", ".join(figures))
        if goal := guide_of(self._match.deck).goal:
            yield labelled(_("The goal"), goal)

    def _chance(self) -> float | None:
        """The seat's chance of winning, judged by the look of things. None where the referee does not know its hand."""
        if self._seat is None or self._rules.is_open or self._state.setup.physical:
            return None
        tactics, known = self._match.computers.tactics, self._state.knowledge(self._seat)
        worlds = [tactics.sample_world(known, Random(guess).random) for guess in range(_GUESSES)]
        if tactics.turn_number(worlds[0]) is None:
            return None
        return fmean(tactics.win_chance(world, self._seat) for world in worlds)


def cited(lesson: Lesson) -> str:
    """A lesson's text, with its rule's id."""
    return _("{reason} (rule {rule})").format(reason=lesson.text, rule=lesson.rule) if lesson.rule else lesson.text


def _some_of(names: Sequence[str]) -> str:
    return ", ".join(names if len(names) <= _MOST_NAMED else (*names[:_MOST_NAMED], "…"))
