"""The legal moves, as the lines that make them."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import permutations

from referee.core.engine import Illegal, Move
from referee.core.language import Offer, first_offers
from referee.core.names import Names
from referee.core.words import _
from referee.games.tickle import acting, legality
from referee.games.tickle.abilities import When
from referee.games.tickle.cards import Instrument, TickleCard
from referee.games.tickle.language import giggler_names, list_names
from referee.games.tickle.moves import Activate, Block, Choose, Discard, Play, Use
from referee.games.tickle.naming import aim_at, names_of, spelt
from referee.games.tickle.passing import pass_through, pass_until_chance
from referee.games.tickle.paying import payment
from referee.games.tickle.phrases import color_name
from referee.games.tickle.state import Tournament
from referee.games.tickle.view import Occasion, Stage, Step
from referee.games.tickle.wording import summary_of

_MOST_ORDERED = 4  # More blockers than this have too many orders to list.


def offers(game: Tournament, speaker: int | None) -> Iterator[Offer]:
    """A dealt game offers the awaited seat's lines. A real table offers everyone's, since nobody types a pass."""
    names, step = names_of(game), game.step
    if step is Step.CHOOSE:
        yield from _choices(game)
    elif step is Step.FIRST:
        yield from first_offers(game)
    elif step is Step.DISCARD:
        cards = (game.deck.cards[move.card] for move in game.moves() if isinstance(move, Discard))
        yield from (Offer(("discard", names.spell(card, card.id)), summary_of(card)) for card in cards)
    elif not game.setup.types_passes:
        yield from _everyones(game, names, game.active if speaker is None else speaker)
    else:
        unnamed = game.seat if game.active in game.setup.computers else game.active
        yield from _awaited(game, names, unnamed if speaker is None else speaker)


def _choices(game: Tournament) -> Iterator[Offer]:
    deck, lists, gigglers = game.deck, list_names(game.deck), giggler_names(game.deck)
    for move in game.moves():
        if isinstance(move, Choose):
            chosen, giggler = deck.lists[move.deck_list], deck.gigglers[move.giggler]
            parts = ("choose", game.setup.players[move.seat], lists.spell(chosen, chosen.id))
            if giggler.id == chosen.giggler:
                yield Offer(parts, str(chosen.plan))
            else:
                yield Offer((*parts, gigglers.spell(giggler, giggler.id)), summary_of(giggler))


def _awaited(game: Tournament, names: Names[TickleCard], speaker: int) -> Iterator[Offer]:
    seat, step = game.seat, game.step
    if step is Step.MULLIGAN:
        yield Offer(("keep", game.setup.players[seat]))
        yield from _mulligans(game, game.queue if game.setup.physical else [seat])
    elif step is Step.BLOCK:
        yield from _blocks(game, names)
        yield Offer(("pass",), _("no more blockers"))
    else:
        yield from _acts(game, names, seat, speaker)
        yield from _moving_on(game, names)
        if step is Step.CHANCE and not (seat == game.active and game.occasion is Occasion.BLOCKERS):
            yield from (Offer(("pass",)), Offer(("pass", "day"), _("pass every chance today")))


def _everyones(game: Tournament, names: Names[TickleCard], speaker: int) -> Iterator[Offer]:
    yield from _blocks(_after(game, lambda trial: pass_through(trial, Occasion.ATTACKERS)), names)
    for seat in game.seats_from(game.active):
        with suppress(Illegal):
            trial = _after(game, partial(pass_until_chance, seat=seat))
            if trial.seat == seat:
                yield from _acts(trial, names, seat, speaker)
            if seat == game.active:
                yield from _moving_on(trial, names)
    if game.stage is Stage.MIDDAY and game.occasion is Occasion.ATTACKERS and game.step is Step.CHANCE:
        yield Offer(("fight",))
    yield from _mulligans(game, game.queue if game.step is Step.MULLIGAN else ())


def _after(game: Tournament, passes: Callable[[Tournament], Iterable[Move]]) -> Tournament:
    trial = game.copy()
    for move in passes(trial):
        trial.apply(move)
    return trial


def _mulligans(game: Tournament, seats: Iterable[int]) -> list[Offer]:
    return [Offer(("mulligan", game.setup.players[seat])) for seat in seats if game.arena.players[seat].hand]


def _acts(game: Tournament, names: Names[TickleCard], seat: int, speaker: int) -> Iterator[Offer]:
    start = () if seat == speaker else (f"{game.setup.players[seat]}:",)
    colors, offered = game.arena.giggler(seat)[1].colors, set()
    for move in acting.candidates(game, seat):
        if isinstance(move, Use):
            card = game.arena.pieces[move.piece].card
            # Ready copies of an instrument are all alike, so the oldest stands for them.
            if isinstance(card, Instrument) and not game.refusal(move) and (card.id, move.color) not in offered:
                offered.add((card.id, move.color))
                color = [color_name(each) for each in colors[1:] if each == move.color]
                yield Offer((*start, "use", names.spell(card, card.id), *color), summary_of(card), len(start) + 1)
        elif isinstance(move, Play | Activate) and _is_possible(game, move):
            if isinstance(move, Play):
                card, when = game.deck.cards[move.card], When.PLAY
                parts = ("play", names.spell(card, card.id))
            else:
                card, when = game.arena.pieces[move.piece].card, When.ACTIVATE
                parts = ("activate", spelt(game.arena.pieces[move.piece], game, names))
            yield Offer((*start, *parts, *aim_at(game, names, card, when, move.at)), summary_of(card), len(start) + 1)


def _is_possible(game: Tournament, move: Play | Activate) -> bool:
    if game.setup.physical:
        return game.refusal(move) is None
    return not acting.unpaid_refusal(game, move) and payment(game, move.seat, acting.cost_of(game, move)) is not None


def _moving_on(game: Tournament, names: Names[TickleCard]) -> Iterator[Offer]:
    arena, seat = game.arena, game.active
    if game.step is Step.MAIN:
        if game.stage is Stage.MORNING:
            able = [spelt(piece, game, names) for piece in legality.able_attackers(game)]
            aims = [f"at {game.setup.players[other]}" for other in arena.opponents(seat)]
            for attacker in able:
                if len(aims) == 1:
                    yield Offer(("attack", attacker), spare=len(able) - 1)
                else:
                    yield from (Offer(("attack", attacker, aim)) for aim in aims)
            yield Offer(("attack",), _("no attack: on to the afternoon"))
        yield Offer(("end",), _("end the day"))
    elif game.occasion is Occasion.BLOCKERS and game.seat == seat:
        yield Offer(("fight",))
        for blocked in game.combat.orderable(arena):
            blockers = game.combat.blockers(arena, blocked.id)
            for order in permutations(blockers) if len(blockers) <= _MOST_ORDERED else [tuple(blockers)]:
                yield Offer(("order", *(spelt(piece, game, names) for piece in (blocked, *order))))


def _blocks(game: Tournament, names: Names[TickleCard]) -> Iterator[Offer]:
    for move in game.moves() if game.step is Step.BLOCK else ():
        if isinstance(move, Block):
            blocker, attacker = game.arena.pieces[move.blocker], game.arena.pieces[move.attacker]
            yield Offer(("block", spelt(blocker, game, names), spelt(attacker, game, names)))
