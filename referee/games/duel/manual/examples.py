"""The rulebook's worked round of the basic game, and its worked turns of the advanced one."""

from collections import deque
from dataclasses import replace

from referee.core.display import Narration
from referee.core.engine import First, Move
from referee.core.manual import Example, ExampleGame, example_setup
from referee.games.duel.deck.cards import AbilityType, DuelDeck
from referee.games.duel.deck.loading import obstacles
from referee.games.duel.display.explanations import explain
from referee.games.duel.display.narration import tell
from referee.games.duel.engine import events
from referee.games.duel.engine.moves import Declare, Join, Play
from referee.games.duel.engine.state import DuelState
from referee.games.duel.engine.team import damage_of
from referee.games.duel.engine.view import Phase

# The round that the original teaches with, by school. It serves any deck that has these schools, as D2's ranks do.
_TEAMS = (("life", "death", "storm", "fire"), ("death", "ice", "myth", "balance"))
_DECLARED = "death"
_MONSTERS = ("myth", "death", "life", "fire", "life", "storm", "fire", "life", "ice", "death")
_MOST_TURNS = 20
_SEEDS = 24


def examples(deck: DuelDeck) -> dict[str, Example]:
    basic, advanced = (replace(deck, rules=replace(deck.rules, mode=mode)) for mode in ("basic", "advanced"))
    found = {} if obstacles(basic, 2) else {"round": _round(basic)}
    if not obstacles(advanced, 2):
        found["advanced"] = max((_turns(advanced, seed) for seed in range(_SEEDS)), key=_lessons)
    return found


def _start(deck: DuelDeck, seed: int) -> ExampleGame[DuelState]:
    return ExampleGame(DuelState(deck, example_setup()), Narration(tell, explain), seed)


def _round(deck: DuelDeck) -> Example:
    game = _start(deck, 0)
    duel = game.state
    has_schools = {*_TEAMS[0], *_TEAMS[1]} <= deck.schools.keys()
    teams, declared, monsters = [deque(team) for team in _TEAMS], deque([_DECLARED]), deque(_MONSTERS)
    on_script = True

    def follow(script: deque[str]) -> None:
        nonlocal on_script
        moves = duel.legal_moves()
        school = script.popleft() if script and has_schools else None
        scripted = [move for move in moves if _school_of(move, deck) == school]
        on_script = on_script and bool(scripted)
        duel.apply(game.pick(scripted or moves))

    duel.apply(First(0))
    while duel.phase in (Phase.TEAMS, Phase.DECLARE):
        follow(teams[duel.seat] if duel.phase is Phase.TEAMS else declared)
    game.end_step()
    for _turn in range(_MOST_TURNS):
        if duel.phase is Phase.PLAY:
            follow(monsters)
            game.end_step()
    return game.example(traditional=on_script and not monsters and not any(teams))


def _school_of(move: Move, deck: DuelDeck) -> str:
    match move:
        case Join(wizard=wizard):
            return deck.wizards[wizard].school.id
        case Play(monster=monster):
            return deck.monsters[monster].school.id
    return move.school if isinstance(move, Declare) else ""


def _turns(deck: DuelDeck, seed: int) -> Example:
    """Two turns of the advanced game. The first player aims at the team, and the second at a wizard."""
    game = _start(deck, seed)
    duel = game.state
    game.play(First(0))
    while duel.phase is Phase.DECLARE:
        game.play(game.pick(duel.legal_moves()))
    game.end_step()

    def damage(play: Play) -> int:
        monster, sides = deck.monsters[play.monster], duel.sides
        return damage_of(monster, None, sides[duel.seat], sides[1 - duel.seat], deck.rules).amount

    for at in (None, 0):
        if duel.phase is Phase.PLAY:
            aimed = [move for move in duel.legal_moves() if isinstance(move, Play) and move.at == at]
            game.play(max(aimed, key=damage))
            last = game.events[-1]
            starts_next_turn = isinstance(last, events.Healed) and last.ability_type is AbilityType.REGENERATE
            game.end_step(keep=1 if starts_next_turn else 0)
    return game.example()


def _lessons(example: Example) -> int:
    """A score for how many different things an example's arithmetic shows."""
    happened = [event for step in example.steps for event in step.events]
    damages = [event.damage for event in happened if isinstance(event, events.Hit | events.Wounded)]
    ability_types = {active.ability.type for damage in damages for active in damage.abilities}
    return 3 * len(damages) + 2 * len(ability_types) + sum(isinstance(event, events.Healed) for event in happened)
