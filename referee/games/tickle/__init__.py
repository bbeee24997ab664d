"""Tickle Tournament. The rules, T1 to T22, are worded in `manual`."""

from referee.core.game import Game
from referee.core.rules import Rules
from referee.games.tickle.aids import aids
from referee.games.tickle.examples import examples
from referee.games.tickle.faces import designs
from referee.games.tickle.grammar import GRAMMAR
from referee.games.tickle.language import COMMANDS
from referee.games.tickle.ledger import ledger
from referee.games.tickle.manual import manual
from referee.games.tickle.moves import MOVES
from referee.games.tickle.offers import offers
from referee.games.tickle.passing import automatic
from referee.games.tickle.reading import build, obstacles
from referee.games.tickle.screen import TournamentScreen
from referee.games.tickle.state import Tournament
from referee.games.tickle.tactics import TournamentTactics
from referee.games.tickle.view import summary
from referee.games.tickle.voice import TournamentVoice

GAME = Game(
    id="tickle",
    grammar=GRAMMAR,
    build=build,
    designs=designs,
    aids=aids,
    rules=Rules(
        seats=range(2, 5),
        moves=MOVES,
        commands=COMMANDS,
        offers=offers,
        obstacles=obstacles,
        start=Tournament,
        voice=TournamentVoice,
        screen=TournamentScreen,
        summary=summary,
        manual=manual,
        examples=examples,
        tactics=TournamentTactics,
        ledger=ledger,
        automatic=automatic,
    ),
)
