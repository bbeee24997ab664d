"""The rulebook's first days of a game between the first two lists."""

from collections.abc import Sequence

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

_DAYS = 4
_SEEDS = 16
_MOST_CARDS = 2  # Of a sort in one day, to keep it short.


def examples(deck: TickleDeck) -> dict[str, Example]:
    if obstacles(deck, 2) or any(each.size < deck.rules.hand for each in deck.first_lists):
        return {}
    return {"days": max((_days(deck, seed) for seed in range(_SEEDS)), key=_worth)}


def _days(deck: TickleDeck, seed: int) -> Example:
    show = ExampleGame(TickleState(deck, example_setup()), Narration(tell, explain), seed)
    state = show.state
    for seat, each in enumerate(deck.first_lists):
        show.play(ChooseList(seat, each.id, each.giggler))
    show.play(First(0))
    while state.phase is not Phase.OVER and state.day <= _DAYS:
        day, evening = state.day, state.view(None)
        for move in _plan(show):
            show.play(move)
        if state.day != day:
            starts = [at for at, event in enumerate(show.events) if isinstance(event, events.DayBegan)]
            show.end_step(len(show.events) - starts[-1], evening)
    if state.phase is Phase.OVER:
        show.end_step()
    return show.example()


def _plan(show: ExampleGame[TickleState]) -> Sequence[Move]:
    """Plain play: instruments, then characters, and from the third day an attack that meets one blocker."""
    state, seat = show.state, show.state.seat
    if state.phase is Phase.DISCARD:
        return state.legal_moves()[-1:]
    if state.phase is Phase.BLOCK and not state.combat.blocks:
        return [move for move in state.legal_moves() if isinstance(move, Block)][:1] or [Pass(seat)]
    if state.phase is not Phase.MAIN:
        return [Pass(seat)]
    if state.stage is Stage.AFTERNOON:
        return [End(seat)]
    played = [event.card for event in show.events if isinstance(event, events.Played)]
    for kind in (Instrument, Character):
        if sum(isinstance(card, kind) for card in played) < _MOST_CARDS and (moves := _play(state, kind)):
            return moves
    attackers = legality.able_attackers(state) if state.day > 2 else []
    return (
        [*(PickAttacker(seat, piece.id) for piece in attackers), Attack(seat, 1 - seat)] if attackers else [End(seat)]
    )


def _play(state: TickleState, kind: type[Instrument | Character]) -> list[Move]:
    """The dearest card of a sort that can be paid for, with the instruments that pay. The Giggler must not faint."""
    seat, cards = state.seat, state.deck.cards
    plays = [move for move in card_legality.candidates(state, seat) if isinstance(move, Play) and move.at is None]
    giggler_piece, giggler = state.arena.giggler(seat)

    def rank(play: Play) -> tuple[int, int]:
        card = cards[play.card]
        return (card.restriction, -card.laughs) if isinstance(card, Instrument) else (0, -card.cost.total)

    for play in sorted((play for play in plays if isinstance(cards[play.card], kind)), key=rank):
        if (
            not card_legality.unpaid_refusal(state, play)
            and (uses := payment(state, seat, cards[play.card].cost)) is not None
        ):
            used = (state.arena.pieces[use.piece].card for use in uses)
            if (
                giggler_piece.tickles + sum(card.laughs for card in used if isinstance(card, Instrument))
                <= giggler.toughness
            ):
                return [*uses, play]
    return []


def _worth(example: Example) -> int:
    lessons = (events.Blocked, events.Turned, events.Marked, events.LaughterFaded)
    happened = [event for step in example.steps for event in step.events]
    blows = {
        (event.action_type, isinstance(event.target, int)) for event in happened if isinstance(event, events.Dealt)
    }
    shown = len(blows) + sum(any(isinstance(event, lesson) for event in happened) for lesson in lessons)
    return 10 * shown - len(happened) // 4
