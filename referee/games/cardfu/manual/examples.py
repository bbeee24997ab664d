"""The rulebook's worked turns, chosen to show as many of the everyday rules as a few turns can."""

from collections.abc import Iterable

from referee.core.display import Narration
from referee.core.engine import Event, First, Move, Trial
from referee.core.manual import Example, ExampleGame, example_setup
from referee.games.cardfu.deck.cards import CardFuDeck
from referee.games.cardfu.deck.changes import Change, Effect, LongevityType, Modifier, Stat, ValueType
from referee.games.cardfu.deck.loading import obstacles
from referee.games.cardfu.display.explanations import explain
from referee.games.cardfu.display.narration import tell
from referee.games.cardfu.engine import events
from referee.games.cardfu.engine.state import CardFuState
from referee.games.cardfu.engine.view import Phase

_TURNS = 6
_SEEDS = 30


def examples(deck: CardFuDeck) -> dict[str, Example]:
    if obstacles(deck, 2):
        return {}
    played = (_turns(deck, seed) for seed in range(_SEEDS))
    best = max(played, key=lambda example: _teaching_score(event for step in example.steps for event in step.events))
    return {"turns": best}


def _turns(deck: CardFuDeck, seed: int) -> Example:
    game = ExampleGame(CardFuState(deck, example_setup()), Narration(tell, explain), seed)
    state = game.state
    seen: list[Event] = []

    def worth(move: Move) -> int:
        trial = Trial(state, [move])
        while trial.state.phase is Phase.ROLL:
            trial.apply(trial.state.legal_moves()[-1])
        return _teaching_score([*seen, *trial.events])

    game.play(First(0))
    game.end_step()
    for _turn in range(_TURNS):
        if state.phase is Phase.PLAY:
            game.play(max(state.legal_moves(), key=worth))
            seen += game.events
            game.end_step()
    return game.example()


def _teaching_score(happened: Iterable[Event]) -> int:
    lessons = set()
    strikes = oddities = 0
    for event in happened:
        match event:
            case events.Struck():
                strikes += 1
                lessons |= {"strike", "shield" if event.shield.value else "", "boost" if event.strength.entries else ""}
            case events.Altered(counting=True) if event.modifier.stat is Stat.HEALTH and event.after < event.before:
                lessons.add("poison")
            case events.Altered() if event.modifier.stat in (Stat.SHIELD, Stat.COUNTER_ATTACK):
                lessons.add("guard")
            case events.Countered() | events.Levelled() | events.Expired() | events.Rolled():
                lessons.add(type(event).__name__)
            case events.Played(card=card) if len(card.changes) > 2 or any(map(_is_odd, card.changes)):
                oddities += 1
    return 3 * len(lessons - {""}) + 4 * len(lessons & {"shield", "poison"}) + min(strikes, 4) - 2 * oddities


def _is_odd(change: Change) -> bool:
    if isinstance(change, Modifier):
        return change.value_type is not ValueType.RELATIVE or (change.each and change.counts is not LongevityType.TURN)
    return isinstance(change, Effect)
