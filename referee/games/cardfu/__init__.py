"""CardFu. The rules, C1 to C29, are worded in `manual`."""

from referee.core.game import Game
from referee.core.rules import Rules
from referee.games.cardfu.aids import aids
from referee.games.cardfu.examples import examples
from referee.games.cardfu.faces import chances, designs, portraits
from referee.games.cardfu.grammar import GRAMMAR
from referee.games.cardfu.language import COMMANDS, offers
from referee.games.cardfu.ledger import ledger
from referee.games.cardfu.manual import manual
from referee.games.cardfu.moves import MOVES
from referee.games.cardfu.reading import build, obstacles
from referee.games.cardfu.screen import BoutScreen
from referee.games.cardfu.state import Bout
from referee.games.cardfu.tactics import BoutTactics
from referee.games.cardfu.view import summary
from referee.games.cardfu.voice import BoutVoice, questions

GAME = Game(
    id="cardfu",
    grammar=GRAMMAR,
    build=build,
    designs=designs,
    aids=aids,
    chances=chances,
    portraits=portraits,
    rules=Rules(
        seats=range(2, 5),
        moves=MOVES,
        commands=COMMANDS,
        offers=offers,
        questions=questions,
        obstacles=obstacles,
        start=Bout,
        voice=BoutVoice,
        screen=BoutScreen,
        summary=summary,
        manual=manual,
        examples=examples,
        tactics=BoutTactics,
        ledger=ledger,
    ),
)
