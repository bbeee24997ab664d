"""What `referee games` prints."""

from rich.table import Table as Grid

from referee.cdl.shipped_games import built_in_games, written_games
from referee.console.terminal import Terminal, text
from referee.core.text import _
from referee.games import rules_of

_PIPE_WIDTH = 400  # Enough that each game stays on one line.


def list_games() -> None:
    """Print the shipped games: those in Python, then the library, and last the decks of the open table."""
    built_in = built_in_games()
    groups = (
        [game for game in built_in if not rules_of(game.deck).is_open],
        written_games(),
        [game for game in built_in if rules_of(game.deck).is_open],
    )
    grid = Grid(box=None, pad_edge=False, padding=(0, 1))
    for heading in (_("Game"), _("Players"), _("Age"), _("Minutes")):
        grid.add_column(heading, no_wrap=True)
    grid.add_column()
    for group in groups:
        for name, _deck, (players, age, minutes), about in group:
            grid.add_row(text(name, "bold cyan"), players, age and f"{age}+", minutes, text(about))
        grid.add_row()
    terminal = Terminal()
    if not terminal.console.is_terminal:
        terminal.console.width = _PIPE_WIDTH
    terminal.show(grid)
    terminal.say(_("To play one: referee serve GAME, or referee play GAME. To print it: pnp kit GAME"))
