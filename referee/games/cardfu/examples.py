"""The rulebook's worked turns, chosen to show as many of the everyday rules as a few turns can."""

from collections.abc import Iterable

from referee.core.engine import Event, First, Move
from referee.core.example import Demonstration, Example, example_setup
from referee.games.cardfu import events
from referee.games.cardfu.cards import FuDeck
from referee.games.cardfu.changes import Change, Counts, Effect, Modifier, Stat, ValueType
from referee.games.cardfu.reading import obstacles
from referee.games.cardfu.state import Bout
from referee.games.cardfu.view import Step
from referee.games.cardfu.voice import BoutVoice

_TURNS = 6
_SEEDS = 30


def examples(deck: FuDeck) -> dict[str, Example]:
    if obstacles(deck, 2):
        return {}
    played = (_turns(deck, seed) for seed in range(_SEEDS))
    return {"turns": max(played, key=lambda example: _worth(e for beat in example.beats for e in beat.events))}


def _turns(deck: FuDeck, seed: int) -> Example:
    setup = example_setup()
    show = Demonstration(Bout(deck, setup), BoutVoice(deck, setup), seed)
    bout, seen = show.state, list[Event]()

    def worth(move: Move) -> int:
        trial = bout.copy()
        trial.events = seen.copy()
        trial.apply(move)
        while trial.step is Step.ROLL:
            trial.apply(trial.moves()[-1])
        return _worth(trial.events)

    show.make(First(0))
    show.end_beat()
    for _turn in range(_TURNS):
        if bout.step is Step.PLAY:
            show.make(max(bout.moves(), key=worth))
            seen += show.events
            show.end_beat()
    return show.example()


def _worth(happened: Iterable[Event]) -> int:
    lessons, strikes, oddities = set(), 0, 0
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
            case events.Played():
                oddities += len(event.card.changes) > 2 or any(map(_is_odd, event.card.changes))
    return 3 * len(lessons - {""}) + 4 * len(lessons & {"shield", "poison"}) + min(strikes, 4) - 2 * oddities


def _is_odd(change: Change) -> bool:
    if isinstance(change, Modifier):
        return change.value_type is not ValueType.RELATIVE or (change.each and change.counts is not Counts.TURN)
    return isinstance(change, Effect)
