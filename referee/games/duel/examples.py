"""The rulebook's worked round of the basic game, and its worked turns of the advanced one."""

from collections import deque
from dataclasses import replace

from referee.core.engine import First, Move
from referee.core.example import Demonstration, Example, example_setup
from referee.games.duel import events
from referee.games.duel.cards import DuelDeck, Power
from referee.games.duel.moves import Declare, Join, Play
from referee.games.duel.reading import obstacles
from referee.games.duel.state import Duel
from referee.games.duel.team import damage_of
from referee.games.duel.view import Step
from referee.games.duel.voice import DuelVoice

# The round that the original teaches with, by school. It serves any deck that has these schools, as D2's ranks do.
_TEAMS = (("life", "death", "storm", "fire"), ("death", "ice", "myth", "balance"))
_DECLARED = "death"
_MONSTERS = ("myth", "death", "life", "fire", "life", "storm", "fire", "life", "ice", "death")
_MOST_TURNS = 20
_SEEDS = 24


def examples(deck: DuelDeck) -> dict[str, Example]:
    basic, advanced = (replace(deck, rules=replace(deck.rules, advanced=mode)) for mode in (False, True))
    found = {} if obstacles(basic, 2) else {"round": _round(basic)}
    if not obstacles(advanced, 2):
        found["advanced"] = max((_turns(advanced, seed) for seed in range(_SEEDS)), key=_lessons)
    return found


def _start(deck: DuelDeck, seed: int) -> Demonstration[Duel]:
    setup = example_setup()
    return Demonstration(Duel(deck, setup), DuelVoice(deck, setup), seed)


def _round(deck: DuelDeck) -> Example:
    show = _start(deck, 0)
    duel, fits = show.state, {*_TEAMS[0], *_TEAMS[1]} <= deck.schools.keys()
    teams, declared, monsters = [deque(team) for team in _TEAMS], deque([_DECLARED]), deque(_MONSTERS)
    strays = 0

    def follow(script: deque[str]) -> None:
        nonlocal strays
        moves, school = duel.moves(), script.popleft() if script and fits else None
        scripted = [move for move in moves if _school_of(move, deck) == school]
        strays += not scripted
        duel.apply(show.pick(scripted or moves))

    duel.apply(First(0))
    while duel.step in (Step.TEAMS, Step.DECLARE):
        follow(teams[duel.seat] if duel.step is Step.TEAMS else declared)
    show.end_beat()
    for _turn in range(_MOST_TURNS):
        if duel.step is Step.PLAY:
            follow(monsters)
            show.end_beat()
    return show.example(traditional=not (strays or monsters or any(teams)))


def _school_of(move: Move, deck: DuelDeck) -> str:
    match move:
        case Join(wizard=wizard):
            return deck.wizards[wizard].school.id
        case Play(monster=monster):
            return deck.monsters[monster].school.id
    return move.school if isinstance(move, Declare) else ""


def _turns(deck: DuelDeck, seed: int) -> Example:
    """The first player aims at the team, and the second at a wizard."""
    show = _start(deck, seed)
    duel = show.state
    show.make(First(0))
    while duel.step is Step.DECLARE:
        show.make(show.pick(duel.moves()))
    show.end_beat()

    def damage(play: Play) -> int:
        monster, sides = deck.monsters[play.monster], duel.sides
        return damage_of(monster, None, sides[duel.seat], sides[1 - duel.seat], deck.rules).amount

    for at in (None, 0):
        if duel.step is Step.PLAY:
            show.make(max((move for move in duel.moves() if isinstance(move, Play) and move.at == at), key=damage))
            last = show.events[-1]
            show.end_beat(keep=isinstance(last, events.Healed) and last.power is Power.REGENERATE)
    return show.example()


def _lessons(example: Example) -> int:
    """How many different things its arithmetic shows."""
    happened = [event for beat in example.beats for event in beat.events]
    blows = [event.damage for event in happened if isinstance(event, events.Hit | events.Wounded)]
    powers = {gift.ability.type for blow in blows for gift in (*blow.boosts, *blow.criticals, *blow.wards)}
    return 3 * len(blows) + 2 * len(powers) + sum(isinstance(event, events.Healed) for event in happened)
