"""Happy Dueling. The rules, D1 to D15, are worded in `manual`."""

from referee.core.decisions import Controls
from referee.core.display import Display, Narration
from referee.core.game import Game
from referee.core.rules import Rules
from referee.games.duel.aids import aids
from referee.games.duel.decisions import DECISIONS, arrange_menu
from referee.games.duel.deck.friend_cards import FRIEND_CARDS
from referee.games.duel.deck.grammar import GRAMMAR
from referee.games.duel.deck.loading import build, obstacles, questions
from referee.games.duel.deck.numbers import NUMBERS
from referee.games.duel.display.explanations import explain
from referee.games.duel.display.narration import tell
from referee.games.duel.display.scene import faces, featured, scene
from referee.games.duel.display.terminal import card_lists, question, scoreboard, summary
from referee.games.duel.engine.moves import MOVES
from referee.games.duel.engine.state import DuelState
from referee.games.duel.faces import chances, designs
from referee.games.duel.manual import manual
from referee.games.duel.manual.examples import examples
from referee.games.duel.metrics import metrics
from referee.games.duel.piles import piles
from referee.games.duel.tactics import DuelTactics
from referee.games.duel.teaching import TEACHING

_RULES = Rules(
    seats=range(2, 3),
    start=DuelState,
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
    tactics=DuelTactics,
    metrics=metrics,
    templates="duel",
    questions=questions,
    obstacles=obstacles,
    examples=examples,
)
GAME = Game(
    id="duel",
    grammar=GRAMMAR,
    build=build,
    designs=designs,
    piles=piles,
    aids=aids,
    chances=chances,
    friend_cards=FRIEND_CARDS,
    numbers=NUMBERS,
    rules=lambda deck: _RULES,
)
