"""Teaching one person a game as they play it, each rule when it first matters."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, takewhile
from typing import Any, NamedTuple

from referee.core.engine import Event, State
from referee.core.manual import Lesson
from referee.core.text import _
from referee.games import guide_of
from referee.table.match import Match
from referee.table.obstacles import held_back

_RULE_ID = re.compile(r"\b[A-Z]\d+\b")
_MOST_TOGETHER = 3
_LONGEST_PAGE = 330  # Characters. A lesson that is longer stands alone.
_MOST_CARDS = 4


class LessonPage(NamedTuple):
    """The lessons that are shown together, as they are under one heading."""

    lessons: Sequence[Lesson]
    faces: Sequence[str]

    @property
    def key(self) -> str:
        return self.lessons[0].key


class Tutor:
    """Knows what one seat has been taught. It is given only that seat's view, and the events that it may see."""

    def __init__(self, match: Match, seat: int, taught: set[str]) -> None:
        """`taught` holds the keys of the lessons that have been read, and is added to."""
        self.match, self.seat, self.taught = match, seat, taught

    def next_page(self, state: State[Any], events: Sequence[Event]) -> LessonPage | None:
        """What is to be taught now, if anything, in a state that some events have led to."""
        due = self._untaught(state, events)
        if (first := next(due, None)) is None:
            return None
        lessons = [first]
        for lesson in islice(takewhile(lambda each: each.title == first.title, due), _MOST_TOGETHER - 1):
            if sum(len(each.text) for each in (*lessons, lesson)) > _LONGEST_PAGE:
                break
            lessons.append(lesson)
        pictured = self.match.rules.display.faces(state.view(None))
        faces = dict.fromkeys(face for lesson in lessons for face in lesson.faces if face in pictured)
        return LessonPage(lessons, list(faces)[:_MOST_CARDS])

    def note_read(self, page: LessonPage) -> None:
        self.taught.update(lesson.key for lesson in page.lessons)

    def _untaught(self, state: State[Any], events: Sequence[Event]) -> Iterator[Lesson]:
        seen = set(self.taught)
        for source in (self._opening(), self._after(events), self._ahead(state)):
            for lesson in source:
                if lesson.text and lesson.key not in seen:
                    seen.add(lesson.key)
                    yield lesson

    def _opening(self) -> Iterator[Lesson]:
        guide = guide_of(self.match.deck)
        yield Lesson("goal", _("The goal"), guide.goal)
        if guide.words:
            tip = _("I will explain each rule when it first matters. Tap any underlined word for its meaning.")
            yield Lesson("words", _("The goal"), tip)
        yield from guide.idea

    def _after(self, events: Sequence[Event]) -> Iterator[Lesson]:
        """The rules behind some events. A result with no cards of its own shows those of the action before it."""
        by_rule, rules = guide_of(self.match.deck).by_rule, self.match.rules
        faces: list[str] = []
        for event in events:
            if event.visible_to(self.seat):
                own = [*rules.teaching.faces(event), *filter(None, [rules.display.featured(event)])]
                faces = own or (faces if event.runs_on else [])
                if event.rule in by_rule and not event.routine:
                    yield by_rule[event.rule].showing(faces)

    def _ahead(self, state: State[Any]) -> Iterator[Lesson]:
        """The rules that bear on the seat's present choice, and those that keep a card of its hand from it."""
        if not state.pending() or not state.may_answer(self.seat):
            return
        rules, by_rule = self.match.rules, guide_of(self.match.deck).by_rule
        yield from rules.teaching.lessons(state.view(self.seat))
        cards_by_rule: dict[str, list[str]] = {}
        for card, reason in held_back(rules, state, self.seat, rules.controls.menu(state, self.seat, {})):
            for rule in _RULE_ID.findall(reason)[-1:]:
                cards_by_rule.setdefault(rule, []).append(card.face)
        yield from (by_rule[rule].showing(cards) for rule, cards in cards_by_rule.items() if rule in by_rule)
