"""What everyone at the table sees: the news, the scoreboard and the question."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from threading import Timer

from rich import box
from rich.console import Console, Group, RenderableType
from rich.padding import Padding
from rich.rule import Rule
from rich.table import Table as Grid
from rich.text import Text

from referee.ai.learning import learning_text, watching
from referee.console.program import harmless
from referee.core.display import CardList, Score, Scoreboard
from referee.core.text import labelled

_SPINNER_DELAY = 0.3  # Seconds.
_GAUGE_WIDTH = 10
_LONGEST_NAME = 16


class Terminal:
    """Prints styled text, and lays out what is shown above the prompt."""

    def __init__(self, to_stderr: bool = False) -> None:
        self.console = Console(stderr=to_stderr, highlight=False)

    def say(self, *lines: str, style: str = "") -> None:
        for line in lines:
            # A file or a pipe gets whole lines.
            self.console.print(text(line, style), soft_wrap=not self.console.is_terminal)

    def show(self, *parts: RenderableType) -> None:
        self.console.print(Group(*parts))

    @contextmanager
    def waiting(self, message: str) -> Iterator[None]:
        """Show a spinner, if what is done inside takes long enough to be noticed."""
        status = self.console.status(text(message, "dim"), spinner="line")
        timer = Timer(_SPINNER_DELAY, status.start)
        timer.start()

        def show_learning(share: float) -> None:
            status.update(text(learning_text(share) if share < 1 else message, "dim"))

        try:
            with watching(show_learning):
                yield
        finally:
            timer.cancel()
            timer.join()
            status.stop()

    def fitted(self, *layouts: Sequence[RenderableType]) -> Callable[[int], str]:
        """Return a function that draws the first layout to fit the terminal, given how many rows to leave free.

        The terminal is measured at each call, as it may have been resized.
        """

        @cache
        def draw(width: int, height: int) -> str:
            for parts in layouts:
                with self.console.capture() as capture:
                    self.console.print(Group(*parts), width=max(20, width - 1))
                lines = capture.get().splitlines(keepends=True)
                if len(lines) < height:
                    break
            return "".join(lines[-max(1, height - 1) :])

        return lambda spare: draw(self.console.width, self.console.height - spare)


def text(line: str, style: str = "") -> Text:
    """A line of styled text, with no markup and no control characters."""
    return Text(harmless(line), style)


def scoreboard(board: Scoreboard, players: Sequence[str], awaited: int | None) -> RenderableType:
    """Lay out each player's score and gauge, with a mark by the awaited seat."""
    grid = Grid.grid(padding=(0, 1))
    grid.add_column()
    grid.add_column(max_width=_LONGEST_NAME, overflow="fold")
    grid.add_column(no_wrap=True)
    grid.add_column(overflow="fold")
    for seat, (name, score) in enumerate(zip(players, board.scores, strict=True)):
        lines = [text(score.headline, "bold cyan"), *(text(line) for line in score.details)]
        grid.add_row(">" if seat == awaited else " ", text(name, "bold"), _gauge(score), Text("\n").join(lines))
    title = Rule(text(board.title), align="left", style="dim")
    return Group(title, *([_cells(board.grid)] if board.grid else []), grid, *map(text, board.table))


def _cells(rows: Sequence[Sequence[str]]) -> RenderableType:
    """Lay out rows of numbers between a heading and their totals."""
    heading, *body, totals = rows
    grid = Grid(box=box.SIMPLE, show_footer=True, show_edge=False, collapse_padding=True)
    for name, total in zip(heading, totals, strict=True):
        grid.add_column(text(name), text(total), justify="right", overflow="fold")
    for row in body:
        grid.add_row(*map(text, row))
    return Padding(grid, (0, 0, 1, 0), expand=False)


def headlines(board: Scoreboard, players: Sequence[str]) -> RenderableType:
    """Lay out the scoreboard for a small terminal, with one line for each player."""
    lines = (
        Text.assemble(text(f"{name} ", "bold"), text(score.headline, "cyan"), text(f"  {score.brief}".rstrip()))
        for name, score in zip(players, board.scores, strict=True)
    )
    return Group(text(board.title, "dim"), *lines, *map(text, board.table))


def hands(shown: Iterable[CardList], names_only: bool = False, clipped: bool = False) -> list[RenderableType]:
    """Lay out lists of cards with what each card does. `clipped` cuts that to one line, and `names_only` omits it."""
    parts: list[RenderableType] = []
    for hand in shown:
        if names_only or not any(effect for _name, effect in hand.cards):
            names = ", ".join(name for name, _effect in hand.cards)
            parts.append(Text.assemble(text(labelled(hand.title, "")), text(names, "bold yellow")))
            continue
        grid = Grid.grid(padding=(0, 2))
        grid.add_column(width=min(24, max(len(name) for name, _effect in hand.cards)), overflow="fold")
        grid.add_column()
        for name, effect in hand.cards:
            cell = text(effect)
            cell.no_wrap = clipped
            cell.overflow = "ellipsis" if clipped else "fold"
            grid.add_row(text(name, "bold yellow"), cell)
        parts += (Rule(text(hand.title), align="left", style="dim"), grid)
    return parts


def _gauge(score: Score) -> Text:
    if score.bar is None:
        return text(score.face)
    share = min(1, max(0, score.bar))
    full = max(1, round(share * _GAUGE_WIDTH)) if share > 0 else 0
    if share > 0.5:
        color = "green"
    elif share > 0.25:
        color = "yellow"
    else:
        color = "red"
    bar = Text.assemble(("█" * full, color), ("░" * (_GAUGE_WIDTH - full), "dim"))
    return Text("\n").join([bar, text(score.face)]) if score.face else bar
