"""The rulebook's first days of a game between the first two lists."""

from collections.abc import Sequence

from referee.core.engine import First, Move, Pass
from referee.core.example import Demonstration, Example, example_setup
from referee.games.tickle import acting, events, legality
from referee.games.tickle.cards import Character, Instrument, TickleDeck
from referee.games.tickle.moves import Attack, Block, Choose, End, Muster, Play
from referee.games.tickle.paying import payment
from referee.games.tickle.reading import obstacles
from referee.games.tickle.state import Tournament
from referee.games.tickle.view import Stage, Step
from referee.games.tickle.voice import TournamentVoice

_DAYS = 4
_SEEDS = 16
_MOST_CARDS = 2  # Of a sort in one day, to keep it short.


def examples(deck: TickleDeck) -> dict[str, Example]:
    if obstacles(deck, 2) or any(each.size < deck.rules.hand for each in deck.first_lists):
        return {}
    return {"days": max((_days(deck, seed) for seed in range(_SEEDS)), key=_worth)}


def _days(deck: TickleDeck, seed: int) -> Example:
    setup = example_setup()
    show = Demonstration(Tournament(deck, setup), TournamentVoice(deck, setup), seed)
    game = show.state
    for seat, each in enumerate(deck.first_lists):
        show.make(Choose(seat, each.id, each.giggler))
    show.make(First(0))
    while game.step is not Step.OVER and game.day <= _DAYS:
        day, evening = game.day, game.view(None)
        for move in _plan(show):
            show.make(move)
        if game.day != day:
            starts = [at for at, event in enumerate(show.events) if isinstance(event, events.DayBegan)]
            show.end_beat(len(show.events) - starts[-1], evening)
    if game.step is Step.OVER:
        show.end_beat()
    return show.example()


def _plan(show: Demonstration[Tournament]) -> Sequence[Move]:
    """Plain play: instruments, then characters, and from the third day an attack that meets one blocker."""
    game, seat = show.state, show.state.seat
    if game.step is Step.DISCARD:
        return game.moves()[-1:]
    if game.step is Step.BLOCK and not game.combat.blocks:
        return [move for move in game.moves() if isinstance(move, Block)][:1] or [Pass(seat)]
    if game.step is not Step.MAIN:
        return [Pass(seat)]
    if game.stage is Stage.AFTERNOON:
        return [End(seat)]
    played = [event.card for event in show.events if isinstance(event, events.Played)]
    for kind in (Instrument, Character):
        if sum(isinstance(card, kind) for card in played) < _MOST_CARDS and (moves := _play(game, kind)):
            return moves
    attackers = legality.able_attackers(game) if game.day > 2 else []
    return [*(Muster(seat, piece.id) for piece in attackers), Attack(seat, 1 - seat)] if attackers else [End(seat)]


def _play(game: Tournament, kind: type[Instrument | Character]) -> list[Move]:
    """The dearest card of a sort that can be paid for, with the instruments that pay. The Giggler must not faint."""
    seat, cards = game.seat, game.deck.cards
    plays = [move for move in acting.candidates(game, seat) if isinstance(move, Play) and move.at is None]
    mascot, giggler = game.arena.giggler(seat)

    def rank(play: Play) -> tuple[int, int]:
        card = cards[play.card]
        return (card.restriction, -card.laughs) if isinstance(card, Instrument) else (0, -card.cost.total)

    for play in sorted((play for play in plays if isinstance(cards[play.card], kind)), key=rank):
        if not acting.unpaid_refusal(game, play) and (uses := payment(game, seat, cards[play.card].cost)) is not None:
            used = (game.arena.pieces[use.piece].card for use in uses)
            if mascot.tickles + sum(card.laughs for card in used if isinstance(card, Instrument)) <= giggler.toughness:
                return [*uses, play]
    return []


def _worth(example: Example) -> int:
    lessons = (events.Blocked, events.Turned, events.Marked, events.LaughterFaded)
    happened = [event for beat in example.beats for event in beat.events]
    blows = {(event.deed, isinstance(event.target, int)) for event in happened if isinstance(event, events.Dealt)}
    shown = len(blows) + sum(any(isinstance(event, lesson) for event in happened) for lesson in lessons)
    return 10 * shown - len(happened) // 4
