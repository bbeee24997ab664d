"""CardFu. The rules, C1 to C29, are worded in `manual`."""

from referee.core.decisions import Controls
from referee.core.display import Display, Narration
from referee.core.game import Game
from referee.core.rules import Rules
from referee.games.cardfu.aids import aids
from referee.games.cardfu.decisions import DECISIONS, arrange_menu
from referee.games.cardfu.deck.grammar import GRAMMAR
from referee.games.cardfu.deck.house_rules import MOST_PLAYERS
from referee.games.cardfu.deck.loading import build, obstacles, questions
from referee.games.cardfu.deck.numbers import NUMBERS
from referee.games.cardfu.display.explanations import explain
from referee.games.cardfu.display.narration import tell
from referee.games.cardfu.display.prompts import card_lists, question
from referee.games.cardfu.display.scene import faces, featured, scene
from referee.games.cardfu.display.scoreboard import scoreboard, summary
from referee.games.cardfu.engine.moves import MOVES
from referee.games.cardfu.engine.state import CardFuState
from referee.games.cardfu.faces import chances, designs, portraits
from referee.games.cardfu.manual import manual
from referee.games.cardfu.manual.examples import examples
from referee.games.cardfu.metrics import metrics
from referee.games.cardfu.piles import piles
from referee.games.cardfu.tactics import CardFuTactics
from referee.games.cardfu.teaching import TEACHING

_RULES = Rules(
    seats=range(2, MOST_PLAYERS + 1),
    start=CardFuState,
    moves=MOVES,
    controls=Controls(DECISIONS, arrange_menu),
    narration=Narration(tell, explain),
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
    tactics=CardFuTactics,
    metrics=metrics,
    templates="cardfu",
    questions=questions,
    obstacles=obstacles,
    examples=examples,
)
GAME = Game(
    id="cardfu",
    grammar=GRAMMAR,
    build=build,
    designs=designs,
    piles=piles,
    aids=aids,
    chances=chances,
    portraits=portraits,
    numbers=NUMBERS,
    rules=lambda deck: _RULES,
)
