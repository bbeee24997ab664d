"""The rulebook's first days of a game between the first two lists."""

from collections.abc import Sequence
from dataclasses import dataclass

from referee.core.decks import per_deck
from referee.core.display import Narration
from referee.core.engine import First, Move, Pass
from referee.core.manual import Example, ExampleGame, example_setup
from referee.games.tickle.deck.cards import Character, Instrument, TickleDeck
from referee.games.tickle.deck.loading import obstacles
from referee.games.tickle.display.explanations import explain
from referee.games.tickle.display.narration import tell
from referee.games.tickle.engine import card_legality, events, legality
from referee.games.tickle.engine.moves import Attack, Block, ChooseList, End, PickAttacker, Play
from referee.games.tickle.engine.payment import payment
from referee.games.tickle.engine.state import TickleState
from referee.games.tickle.engine.view import Phase, Stage
from referee.games.tickle.manual.pictured_days import PicturedDay, pictured_day

_DAYS = 3
_SEEDS = 16
_MOST_CARDS: dict[type[Instrument | Character], int] = {Instrument: 2, Character: 1}  # In a day, to keep it short.


@dataclass(frozen=True, kw_only=True)
class PicturedExample(Example):
    """An example with each of its days in pictures."""

    days: Sequence[PicturedDay]


@per_deck
def examples(deck: TickleDeck) -> dict[str, PicturedExample]:
    """The example of the book and the quick start: the most instructive of several games, if the deck can be played."""
    if obstacles(deck, 2) or any(each.size < deck.rules.hand for each in deck.first_lists):
        return {}
    best = max((_days(deck, seed) for seed in range(_SEEDS)), key=_teaching_value)
    days = [pictured_day(deck, best.players, step) for step in best.steps]
    return {"days": PicturedExample(best.players, best.opening, best.steps, days=days)} if days else {}


def _days(deck: TickleDeck, seed: int) -> Example:
    game = ExampleGame(TickleState(deck, example_setup()), Narration(tell, explain), seed)
    state = game.state
    for seat, each in enumerate(deck.first_lists):
        game.play(ChooseList(seat, each.id, each.giggler))
    game.play(First(0))
    while state.phase is not Phase.OVER and state.day <= _DAYS:
        day, evening = state.day, state.view(None)
        for move in _plan(game):
            game.play(move)
        if state.day != day:
            starts = [at for at, event in enumerate(game.events) if isinstance(event, events.DayBegan)]
            game.end_step(len(game.events) - starts[-1], evening)
    if state.phase is Phase.OVER:
        game.end_step()
    return game.example()


def _plan(game: ExampleGame[TickleState]) -> Sequence[Move]:
    """The next moves of plain play: instruments, characters, and from day 3 an attack that meets one blocker."""
    state, seat = game.state, game.state.seat
    if state.phase is Phase.DISCARD:
        return state.legal_moves()[-1:]
    if state.phase is Phase.BLOCK and not state.combat.blocks:
        return [move for move in state.legal_moves() if isinstance(move, Block)][:1] or [Pass(seat)]
    if state.phase is not Phase.MAIN:
        return [Pass(seat)]
    if state.stage is Stage.AFTERNOON:
        return [End(seat)]
    played = [event.card for event in game.events if isinstance(event, events.Played)]
    for kind, most in _MOST_CARDS.items():
        if sum(isinstance(card, kind) for card in played) < most and (moves := _play(state, kind)):
            return moves
    attackers = legality.able_attackers(state) if state.day > 2 else []
    if not attackers:
        return [End(seat)]
    return [*(PickAttacker(seat, piece.id) for piece in attackers), Attack(seat, 1 - seat)]


def _play(state: TickleState, kind: type[Instrument | Character]) -> list[Move]:
    """Moves that pay for and play the dearest card of a sort, without making the Giggler faint."""
    seat, cards = state.seat, state.deck.cards
    plays = [move for move in card_legality.candidates(state, seat) if isinstance(move, Play) and move.at is None]
    giggler_piece, giggler = state.arena.giggler(seat)

    def rank(play: Play) -> tuple[int, int]:
        card = cards[play.card]
        return (card.restriction, -card.laughs) if isinstance(card, Instrument) else (0, -card.cost.total)

    for play in sorted((play for play in plays if isinstance(cards[play.card], kind)), key=rank):
        uses = payment(state, seat, cards[play.card].cost)
        if uses is None or card_legality.unpaid_refusal(state, play):
            continue
        used = (state.arena.pieces[use.piece].card for use in uses)
        laughs = sum(card.laughs for card in used if isinstance(card, Instrument))
        if giggler_piece.tickles + laughs <= giggler.toughness:
            return [*uses, play]
    return []


def _teaching_value(example: Example) -> int:
    """How much an example's last day teaches, which the quick start shows alone, less a little for its length."""
    last = example.steps[-1].events if example.steps else ()
    lessons = (events.Used, events.Blocked, events.Turned)
    dealt = [event for event in last if isinstance(event, events.Dealt) and event.amount]
    blows = {(event.action_type, isinstance(event.target, int)) for event in dealt}
    shown = len(blows) + sum(any(isinstance(event, lesson) for event in last) for lesson in lessons)
    abilities = sum(isinstance(event, events.Triggered) for step in example.steps for event in step.events)
    return 10 * shown - 3 * abilities - sum(len(step.events) for step in example.steps) // 4
