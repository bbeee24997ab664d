"""Scrump, the least that a game can be. Pick cards for apples until you stop, or lose them to the dog."""

from referee.games.scrump.cards import GRAMMAR, build, designs
from referee.games.scrump.state import Pick, Scrump, Stop, Turn
from referee.games.scrump.tactics import ScrumpTactics, ledger
from referee.games.scrump.words import COMMANDS, ScrumpScreen, ScrumpVoice, manual, offers

from referee.core.aids import Aids, Look, cast_of
from referee.core.engine import First
from referee.core.game import Game
from referee.core.rules import Rules

GAME = Game(
    id="scrump",
    grammar=GRAMMAR,
    build=build,
    designs=designs,
    aids=lambda deck: Aids(look=Look("#3c9142", "mdi-food-apple", cast_of(designs(deck)))),
    rules=Rules(
        seats=range(2, 5),
        moves=(First, Pick, Turn, Stop),
        commands=COMMANDS,
        offers=offers,
        start=Scrump,
        voice=ScrumpVoice,
        screen=ScrumpScreen,
        summary=lambda view, deck, setup: [{"apples": apples} for apples in view.baskets],
        manual=manual,
        tactics=ScrumpTactics,
        ledger=ledger,
    ),
)
