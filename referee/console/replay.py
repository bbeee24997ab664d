"""Telling a saved game, move by move."""

from pathlib import Path

from referee.console.program import complain
from referee.console.session import Session
from referee.console.terminal import scoreboard
from referee.core.text import _, all_of
from referee.table.saves.replay import Replay


def tell_game(session: Session, path: Path, why: bool, pause: bool) -> None:
    """Print a saved game as an onlooker saw it, so that a game in progress gives no hand away.

    `why` adds each move's arithmetic and rules, and `pause` waits after each move.
    """
    terminal = session.terminal
    replay = Replay(path)
    match = replay.match

    def show_scores() -> None:
        terminal.show(scoreboard(match.scoreboard(), match.setup.players, None))

    terminal.say(
        _("{deck}: {players}.").format(deck=match.deck.name, players=all_of(match.setup.players)), style="bold"
    )
    for entry, tell in replay.steps():
        if entry.line:
            terminal.say(f"> {match.history.last.recorded_line if entry.moves else entry.line}", style="dim")
        news = tell()
        terminal.say(*news)
        if why and entry.moves:
            terminal.say(*(f"    {line}" for line in match.narrator.explain(match.log[-1].events)), style="dim")
        if pause and news and session.at_terminal:
            show_scores()
            session.pause(_("Enter for the next move, or q and Enter to stop."))
    show_scores()
    if loss := replay.loss():
        complain([loss])
