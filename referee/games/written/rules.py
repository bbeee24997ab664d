"""How a written game is played."""

from referee.core import limits
from referee.core.decks import per_deck
from referee.core.rules import Rules
from referee.core.text import _
from referee.games.written.decisions import controls_for
from referee.games.written.deck import WrittenDeck, problems_of, program_of, reading_of
from referee.games.written.display import DISPLAY, NARRATION
from referee.games.written.engine.moves import MOVES
from referee.games.written.metrics import metrics
from referee.games.written.open_table import laid_out_rules
from referee.games.written.state import WrittenState
from referee.games.written.tactics import WrittenTactics
from referee.games.written.teaching import TEACHING
from referee.games.written.view import WrittenView


def _obstacles(deck: WrittenDeck, players: int) -> list[str]:
    """Raises UserError for sentences that cannot be read."""
    teams = program_of(deck).components.teams
    if teams and players % teams:
        return [_("{players} players cannot make {teams} equal teams.").format(players=players, teams=teams)]
    return []


@per_deck
def rules(deck: WrittenDeck) -> "Rules[WrittenDeck, WrittenView]":
    program = reading_of(deck).program
    is_sound = all(problem.warning for problem in problems_of(deck))
    if is_sound and not program.is_playable:
        return laid_out_rules(deck)  # type: ignore[return-value]
    return Rules(
        seats=program.components.seats if is_sound else range(1, limits.SEATS.most + 1),
        start=WrittenState,
        moves=MOVES,
        controls=controls_for(program),
        narration=NARRATION,
        display=DISPLAY,
        teaching=TEACHING,
        tactics=WrittenTactics,
        metrics=metrics,
        obstacles=_obstacles,
        seats_computers_at_real_tables=False,
    )
