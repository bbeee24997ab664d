"""Tickle Tournament. The rules, T1 to T22, are worded in `manual`."""

from referee.core.display import Display, Narration
from referee.core.game import Game
from referee.core.rules import Rules
from referee.games.tickle.aids import aids
from referee.games.tickle.decisions import CONTROLS
from referee.games.tickle.deck.grammar import GRAMMAR
from referee.games.tickle.deck.house_rules import MOST_PLAYERS
from referee.games.tickle.deck.loading import build, obstacles
from referee.games.tickle.deck.numbers import NUMBERS
from referee.games.tickle.display.cautions import caution
from referee.games.tickle.display.explanations import explain
from referee.games.tickle.display.narration import tell
from referee.games.tickle.display.prompts import card_lists, question
from referee.games.tickle.display.scene import faces, featured, scene
from referee.games.tickle.display.scoreboard import scoreboard, summary
from referee.games.tickle.engine.moves import MOVES
from referee.games.tickle.engine.state import TickleState
from referee.games.tickle.faces import designs
from referee.games.tickle.manual import manual
from referee.games.tickle.manual.examples import examples
from referee.games.tickle.metrics import metrics
from referee.games.tickle.piles import piles
from referee.games.tickle.tactics import TickleTactics
from referee.games.tickle.teaching import TEACHING

_RULES = Rules(
    seats=range(2, MOST_PLAYERS + 1),
    start=TickleState,
    moves=MOVES,
    controls=CONTROLS,
    narration=Narration(tell, explain, caution),
    display=Display(
        scene=scene,
        faces=faces,
        featured=featured,
        scoreboard=scoreboard,
        card_lists=card_lists,
        question=question,
        summary=summary,
    ),
    manual=manual,
    teaching=TEACHING,
    tactics=TickleTactics,
    metrics=metrics,
    templates="tickle",
    obstacles=obstacles,
    examples=examples,
)
GAME = Game(
    id="tickle",
    grammar=GRAMMAR,
    build=build,
    designs=designs,
    piles=piles,
    aids=aids,
    numbers=NUMBERS,
    rules=lambda deck: _RULES,
)
