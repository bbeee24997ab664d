"""The passes that nobody types (T19)."""

from collections import Counter
from collections.abc import Generator, Iterator
from enum import IntEnum

from referee.core.corrections import Wishes
from referee.core.engine import Illegal, Move, Pass, Refusal
from referee.core.words import N_
from referee.games.tickle import acting
from referee.games.tickle.abilities import When
from referee.games.tickle.actions import choices
from referee.games.tickle.cards import is_quick
from referee.games.tickle.moves import Block, Discard, End
from referee.games.tickle.paying import payment
from referee.games.tickle.state import Tournament
from referee.games.tickle.view import Occasion, Stage, Step

QUIET_DAY = "quiet-day"  # A wish whose value is the day on which to pass every chance.
AUTOPASS = "autopass"


class Autopass(IntEnum):
    """The values of that wish."""

    OFF = 0
    ON = 1  # Whenever the player cannot act, as far as the referee knows. With a dealt hand, that tells the others so.
    ALL = 2


def pass_until_chance(game: Tournament, seat: int) -> Iterator[Move]:
    """The passes that bring a player their next chance to act."""
    if game.arena.players[seat].out:
        raise Illegal(Refusal("T13", N_("{player} is out."), player=game.setup.players[seat]))
    # The table has passed this chance for them, and going on to the next would throw the defender's blocks away.
    is_passed = game.step is Step.BLOCK or (game.occasion is Occasion.ATTACKERS and seat not in game.queue)
    if is_passed and game.stage is Stage.MIDDAY and game.setup.types_passes and not game.combat.blocks:
        raise Illegal(Refusal("T19", N_("The next chance to act is once the blockers are named. Type block or pass.")))
    while game.seat != seat or game.step in (Step.MULLIGAN, Step.BLOCK):
        if game.step is Step.MAIN:
            # The chance before a stage ends is always there, and acting in it keeps the stage on.
            yield End(game.active)
        elif game.step in (Step.MULLIGAN, Step.BLOCK) or (
            game.step is Step.CHANCE and (seat in game.queue or game.occasion in (Occasion.CARD, Occasion.ATTACKERS))
        ):
            yield Pass(game.seat)
        else:
            return


def actor(game: Tournament, speaker: int | None) -> Generator[Move, None, int]:
    """Returns whose line it is: unless it says, the day's player's, or on a computer's day the awaited person's.

    One that names nobody and goes past an evening discards the newest cards.
    """
    if speaker is None and game.active in game.setup.computers:
        return game.seat
    while speaker is None and game.step is Step.DISCARD:
        yield Discard(game.active, game.arena.players[game.active].hand[-1] or "")
    return game.active if speaker is None else speaker


def pass_through(game: Tournament, *occasions: Occasion) -> Iterator[Move]:
    while game.step is Step.CHANCE and game.occasion in occasions:
        yield Pass(game.seat)


def pass_through_combat(game: Tournament) -> Iterator[Move]:
    while game.stage is Stage.MIDDAY and game.step in (Step.CHANCE, Step.BLOCK):
        yield Pass(game.seat)


def automatic(game: Tournament, wishes: Wishes) -> Move | None:
    """A pass that rests on public facts or on the player's own wish, so that a pause gives no hand away."""
    seat, step = game.seat, game.step
    if not game.setup.types_passes:
        return Pass(seat) if step is Step.CHANCE and game.occasion is Occasion.CARD else None
    if step is Step.BLOCK:
        return None if any(isinstance(move, Block) for move in game.moves()) else Pass(seat)
    if step is not Step.CHANCE or (seat == game.active and game.occasion is Occasion.BLOCKERS):  # That pass is `fight`.
        return None
    autopass = autopass_of(game, wishes, seat)
    if wishes.get((seat, QUIET_DAY)) == game.day or autopass == Autopass.ALL:
        return Pass(seat)
    if seat in game.setup.computers or (game.setup.physical and not autopass):
        return None
    return None if might_act(game, seat, bool(autopass) and not game.setup.physical) else Pass(seat)


def autopass_of(game: Tournament, wishes: Wishes, seat: int) -> int:
    # Someone who plays only against the computer has nobody to give a hand away to.
    is_alone = not game.setup.physical and len(game.setup.people) == 1
    return wishes.get((seat, AUTOPASS), Autopass.ON if is_alone else Autopass.OFF)


def might_act(game: Tournament, seat: int, look_at_hand: bool) -> bool:
    arena, player = game.arena, game.arena.players[seat]
    assert player.deck_list is not None
    unseen = Counter(player.deck_list.copies) - Counter(player.deck.face_up[0]) if player.hand else Counter()
    held = (game.deck.cards[card] for card in (player.hand if look_at_hand else unseen) if card)
    options = [(card.abilities[When.PLAY], card.cost) for card in held if is_quick(card)]
    for piece in arena.owned(seat):
        if acting.activation_refusal(game, seat, piece.id) is None:
            options.append((piece.card.abilities[When.ACTIVATE], piece.card.abilities[When.ACTIVATE].cost))
    return any(
        (ability.choice is None or choices(arena, ability, seat)) and payment(game, seat, cost) is not None
        for ability, cost in options
    )
