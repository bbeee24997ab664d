"""Telling a saved game, move by move."""

from pathlib import Path

from referee.console.program import complain
from referee.console.screen import scoreboard
from referee.console.session import Session
from referee.core.words import _, all_of
from referee.table.restoring import Restoration


def tell_game(session: Session, path: Path, why: bool, pause: bool) -> None:
    """As an onlooker saw it, so that a game in progress gives no hand away."""
    restoration, screen = Restoration(path), session.screen
    match = restoration.match

    def show_scores() -> None:
        screen.show(scoreboard(match.narrator.voice.board(match.state.view(None)), match.setup.players, None))

    screen.say(_("{deck}: {players}.").format(deck=match.deck.name, players=all_of(match.setup.players)), style="bold")
    for entry, tell in restoration.steps():
        if entry.line:
            screen.say(f"> {entry.line}", style="dim")
        screen.say(*(told := tell()))
        if why and entry.moves:
            screen.say(*(f"    {line}" for line in match.narrator.working(match.journal[-1].events)), style="dim")
        if pause and told and session.at_terminal:
            show_scores()
            session.pause(_("Enter for the next move, or q and Enter to stop."))
    show_scores()
    if loss := restoration.loss():
        complain([loss])
