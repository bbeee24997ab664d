"""Happy Dueling. The rules, D1 to D15, are worded in `manual`."""

from referee.core.game import Game
from referee.core.rules import Rules
from referee.games.duel.aids import aids
from referee.games.duel.cameos import CAMEOS
from referee.games.duel.examples import examples
from referee.games.duel.faces import chances, designs
from referee.games.duel.grammar import GRAMMAR
from referee.games.duel.language import COMMANDS, offers
from referee.games.duel.ledger import ledger
from referee.games.duel.manual import manual
from referee.games.duel.moves import MOVES
from referee.games.duel.reading import build, obstacles
from referee.games.duel.screen import DuelScreen
from referee.games.duel.state import Duel
from referee.games.duel.tactics import DuelTactics
from referee.games.duel.view import summary
from referee.games.duel.voice import DuelVoice, questions

GAME = Game(
    id="duel",
    grammar=GRAMMAR,
    build=build,
    designs=designs,
    aids=aids,
    chances=chances,
    cameos=CAMEOS,
    rules=Rules(
        seats=range(2, 3),
        moves=MOVES,
        commands=COMMANDS,
        offers=offers,
        questions=questions,
        obstacles=obstacles,
        start=Duel,
        voice=DuelVoice,
        screen=DuelScreen,
        summary=summary,
        manual=manual,
        examples=examples,
        tactics=DuelTactics,
        ledger=ledger,
    ),
)
