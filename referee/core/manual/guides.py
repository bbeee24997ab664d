"""What a game tells a newcomer at the table: its goal, the steps of a turn, and its rules a little at a time."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, fields
from typing import Any, Generic, NamedTuple

from referee.core.decks import Card
from referee.core.engine import Event, ViewT
from referee.core.manual.numbered_rules import Manual

_USUAL_LENGTH = 110  # Characters. A rule's first clause has the second added if it is shorter.


class Lesson(NamedTuple):
    """A rule, or a part of one, in a sentence or two."""

    key: str  # The same in every language. No lesson is given twice.
    title: str
    text: str
    rule: str = ""  # The id of the numbered rule.
    faces: Sequence[str] = ()  # Of the cards to show with it.

    def showing(self, faces: Iterable[str]) -> "Lesson":
        return self._replace(faces=tuple(dict.fromkeys(faces)))


class TurnStep(NamedTuple):
    name: str  # A few words.
    text: str  # What happens in it.
    is_present: bool = False


class Guide(NamedTuple):
    """All that can be said of a game before it has begun."""

    goal: str = ""  # One line.
    idea: Sequence[Lesson] = ()  # What is taught first.
    winning: Sequence[Lesson] = ()
    by_rule: Mapping[str, Lesson] = {}  # What is taught when an event or a refusal first cites a rule.
    words: Mapping[str, Lesson] = {}  # What each of the game's own words means.


def cards_in(event: Event) -> Iterator[Card]:
    """Yield the cards that an event names."""
    for field in fields(event):
        yield from _cards_among(getattr(event, field.name))


def _cards_among(value: object) -> Iterator[Card]:
    if isinstance(value, Card):
        yield value
    elif isinstance(value, tuple):
        for each in value:
            yield from _cards_among(each)


@dataclass(frozen=True, kw_only=True)
class Teaching(Generic[ViewT]):
    """How a game is taught. With none of these, it is taught from its numbered rules as its events cite them."""

    guide: Callable[[Any], Guide] | None = None  # Given the deck.
    steps: Callable[[ViewT], Sequence[TurnStep]] = lambda view: ()
    lessons: Callable[[ViewT], Iterable[Lesson]] = lambda view: ()  # Those that bear on the viewer's present choice.
    faces: Callable[[Event], Iterable[str]] = lambda event: (card.id for card in cards_in(event))


def lesson_on(manual: Manual, label: str) -> Lesson:
    """The lesson with a label such as "T18 blockers gang": a rule's id, and then the names of some of its points."""
    rule_id, *points = label.split()
    rule = manual.rules[rule_id]
    clauses = [clause for point in points for clause in rule.points[point][:1]]
    if not points:
        clauses = list(rule.clauses[: 2 if len(rule.clauses[0].text) < _USUAL_LENGTH else 1])
    return Lesson(label, rule.title, " ".join(clause.text for clause in clauses), rule_id)


def guide_from(
    manual: Manual,
    goal: str = "",
    *,
    idea: Sequence[str] = (),
    winning: Sequence[str] = (),
    words: Mapping[str, str] | None = None,
    taught_ahead: str = "",
) -> Guide:
    """The guide of a game with numbered rules. Lessons are given by their labels, and words with commas between.

    The rules in `taught_ahead` come up in `Teaching.lessons` or in the idea, and so not when they are cited.
    """
    in_play = (rule for chapter in manual.chapters if not chapter.proviso for rule in chapter.rules if rule.clauses)
    cited = [rule.id for rule in in_play if rule.id not in taught_ahead.split()]
    meanings = {each.strip(): label for forms, label in (words or {}).items() for each in forms.split(",")}
    return Guide(
        goal,
        [lesson_on(manual, label) for label in idea],
        [lesson_on(manual, label) for label in winning],
        {rule: lesson_on(manual, rule) for rule in cited},
        {word: lesson for word, label in meanings.items() if (lesson := lesson_on(manual, label)).text},
    )
