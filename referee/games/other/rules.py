"""The open table: how a deck that names no game is played."""

from dataclasses import replace

from referee.core import limits
from referee.core.rules import RuleQuestion, Rules
from referee.core.text import _
from referee.games.other.cards import PrintedDeck
from referee.games.other.decisions import CONTROLS, PAD_CONTROLS
from referee.games.other.display import DISPLAY, NARRATION
from referee.games.other.display.scores import playtest
from referee.games.other.engine.facts import OpenView
from referee.games.other.engine.layout import starting_piles
from referee.games.other.engine.moves import MOVES
from referee.games.other.engine.state import OpenState
from referee.games.other.teaching import TEACHING


def _obstacles(deck: PrintedDeck, players: int) -> list[str]:
    if players < 2 * deck.rules.teams - 1:
        return [_("{teams} teams need more players. Add some, or have fewer teams.").format(teams=deck.rules.teams)]
    if 2 * (len(starting_piles(deck)) + players) + 1 > limits.ZONES.most:
        message = _("This deck needs more than the limit of {most} piles, rows and hands. Join some of its piles.")
        return [message.format(most=limits.ZONES.most)]
    return []


def _pad_questions(deck: PrintedDeck) -> list[RuleQuestion]:
    return [
        RuleQuestion("wins", _("Which score wins?"), deck.rules.wins),
        RuleQuestion("target", _("Which score ends the game? 0 is none."), str(deck.rules.target)),
        RuleQuestion("teams", _("How many teams? 0 is none."), str(deck.rules.teams)),
    ]


_OPEN_TABLE: Rules[PrintedDeck, OpenView] = Rules(
    seats=range(1, limits.SEATS.most + 1),
    start=OpenState,
    moves=MOVES,
    controls=CONTROLS,
    narration=NARRATION,
    display=DISPLAY,
    teaching=TEACHING,
    is_open=True,
    playtest=playtest,
    obstacles=_obstacles,
)
_SCORE_PAD = replace(_OPEN_TABLE, controls=PAD_CONTROLS, questions=_pad_questions, has_cards=False)


def rules(deck: PrintedDeck) -> Rules[PrintedDeck, OpenView]:
    """The open table, or for a deck with no cards the score pad."""
    return _OPEN_TABLE if starting_piles(deck) else _SCORE_PAD
