"""Users' mistakes: where each is, what is wrong and how to mend it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from referee.core.text import _, labelled

_MOST_ERRORS = 200


@dataclass(frozen=True, slots=True)
class Place:
    """Where something is written in a user's file."""

    file: str
    line: int | None = None
    subject: str = ""  # The card or other named thing there, as in: wizard "gale".
    sheet: str | None = None  # In a spreadsheet. It is empty if the file can hold only one.
    column: str = ""  # In a spreadsheet: its heading in quotes, or its letter.
    column_index: int | None = field(default=None, compare=False)  # Of a cell in a plain list, counted from 0.

    def __str__(self) -> str:
        line = ""
        if self.line:
            pattern = _("row {number}") if self.sheet else _("line {number}")
            line = pattern.format(number=self.line)
        sheet = _('sheet "{name}"').format(name=self.sheet) if self.sheet else ""
        column = _("column {name}").format(name=self.column) if self.column else ""
        return ", ".join(part for part in (self.file, sheet, line, self.subject, column) if part)


@dataclass(frozen=True, slots=True)
class Problem:
    """An error or a warning for the user, with its place if it has one."""

    message: str
    place: Place | None = None
    warning: bool = False
    kind: str = ""  # Names a sort of warning. A summary shows only a few of each.
    is_knock_on: bool = False  # It may go away when another is mended, so it is shown last.
    faulty: str = field(default="", compare=False)  # The words that are at fault, where those are known.
    fixes: tuple[str, ...] = field(default=(), compare=False)  # What the message offers in their place.
    component: str = field(default="", compare=False)  # A sentence that it proposes to add under Components.

    def __str__(self) -> str:
        text = labelled(self.place, self.message) if self.place else self.message
        return _("Warning: {problem}").format(problem=text) if self.warning else text


class UserError(Exception):
    """One or more problems that the user can mend. Commands show it with no traceback."""

    def __init__(self, *problems: Problem | str) -> None:
        self.problems = tuple(Problem(each) if isinstance(each, str) else each for each in problems)
        super().__init__(*self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


@dataclass(frozen=True, slots=True)
class Named:
    """The name of an icon, a scene or a picture, with where it was written in case it names nothing."""

    name: str
    place: Place | None = field(default=None, compare=False)


@contextmanager
def located(place: Place | None) -> Iterator[None]:
    """Give a place to the problems raised inside that have none."""
    try:
        yield
    except UserError as error:
        raise UserError(*(replace(problem, place=problem.place or place) for problem in error.problems)) from error


@dataclass(slots=True)
class Report:
    """Gathers problems, so that one run shows them all."""

    found: list[Problem] = field(default_factory=list)

    def error(self, place: Place | None, message: str, is_knock_on: bool = False) -> None:
        self.found.append(Problem(message, place, is_knock_on=is_knock_on))

    def warn(self, place: Place | None, message: str, kind: str = "") -> None:
        self.found.append(Problem(message, place, warning=True, kind=kind))

    @contextmanager
    def catching(self, place: Place | None = None) -> Iterator[None]:
        """Take over the problems raised inside, give `place` to those that have none, and go on."""
        try:
            yield
        except UserError as error:
            self.take(error, place)

    def take(self, error: UserError, place: Place | None = None) -> None:
        """Take over an error's problems, and give `place` to those that have none."""
        self.found += (replace(problem, place=problem.place or place) for problem in error.problems)

    @property
    def problems(self) -> list[Problem]:
        """Each problem once, in the order of the file."""
        return sorted(dict.fromkeys(self.found), key=_file_order)

    @property
    def failed(self) -> bool:
        return any(not problem.warning for problem in self.found)

    def stop_if_failed(self) -> None:
        """Raise UserError with all the errors so far, if there are any."""
        if self.failed:
            raise UserError(*(problem for problem in self.problems if not problem.warning))

    def stop_if_hopeless(self) -> None:
        """Raise UserError if there are too many errors to go on. Each takes a search for what was meant."""
        if len(self.found) >= _MOST_ERRORS and self.failed:
            message = _("Checking stopped at the limit of {most} errors. Mend these, and try again.")
            raise UserError(*self.problems, message.format(most=_MOST_ERRORS))


def _file_order(problem: Problem) -> tuple[bool, str, int]:
    if problem.place is None:
        return False, "", 0
    return problem.is_knock_on, problem.place.sheet or "", problem.place.line or 0
