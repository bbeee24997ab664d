"""The taps that play a card, use an instrument or activate an ability. The instruments that a cost takes are used."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from referee.core.hands import distinct
from referee.core.menus import Answer, Look, Menu, Tap, insisting, real_card
from referee.core.scene import Tile, seat_spot
from referee.core.spelling import fold
from referee.core.words import _
from referee.games.tickle import acting
from referee.games.tickle.abilities import Ability, Target, When
from referee.games.tickle.actions import choices
from referee.games.tickle.cards import Instrument, TickleCard, is_quick
from referee.games.tickle.cautions import laughing_costs
from referee.games.tickle.faces import SIGNS, ink_of
from referee.games.tickle.moves import Activate, Play, Use
from referee.games.tickle.paying import payment
from referee.games.tickle.phrases import color_name, laughter_text
from referee.games.tickle.pieces import Piece
from referee.games.tickle.screen.moment import Moment
from referee.games.tickle.screen.scene import card_tile
from referee.games.tickle.view import Step


def card_taps(moment: Moment, seat: int) -> Iterator[Tap]:
    """For a dealt hand, or all that a real one may hold. A card that cannot be played leads to the reason."""
    game, player = moment.game, moment.game.arena.players[seat]
    assert player.deck_list is not None
    is_real = game.setup.real[seat]
    cards = [game.deck.cards[card] for card in distinct(player.deck_list.copies if is_real else player.hand)]
    for card in sorted(cards, key=lambda card: (not isinstance(card, Instrument), fold(str(card)))):
        if is_real and game.step is not Step.MAIN and not is_quick(card):
            continue
        ability, tile = card.abilities.get(When.PLAY), card_tile(card, player.deck_list)
        move = Play(seat, card.id, next(iter(choices(game.arena, ability, seat)), None))
        paid = _paid(moment, move)
        if isinstance(paid, str):
            tap = Tap(tile.spot, tile.name, partial(Menu, paid, (), [tile]), Look.DOUBTFUL, tile.face)
        else:
            tap = real_card(paid.game, move, tile, partial(_aim, paid, move, card, ability, tile))
        yield tap._replace(color=ink_of(card), group="cards") if is_real else tap._replace(in_place=True)


def piece_menu(moment: Moment, piece: Piece) -> Menu | Answer:
    """For a card in play that `is_able`."""
    if isinstance(piece.card, Instrument):
        return _use(moment, piece)
    paid = _paid(moment, move := _activation(moment, piece))
    assert isinstance(paid, Moment)
    return _aim(paid, move, piece.card, piece.card.abilities[When.ACTIVATE], moment.tile(piece))


def is_able(moment: Moment, piece: Piece) -> bool:
    """Whether it can be used or activated."""
    game, seat = moment.game, piece.owner
    if isinstance(piece.card, Instrument):
        return not acting.use_refusal(game, seat, piece.id)
    return not acting.activation_refusal(game, seat, piece.id) and isinstance(
        _paid(moment, _activation(moment, piece)), Moment
    )


def _activation(moment: Moment, piece: Piece) -> Activate:
    legal = choices(moment.game.arena, piece.card.abilities[When.ACTIVATE], piece.owner)
    return Activate(piece.owner, piece.id, next(iter(legal), None))


def _paid(moment: Moment, move: Play | Activate) -> Moment | str:
    """The moment after its instruments have been used, or why the move cannot be made."""
    if refusal := acting.unpaid_refusal(moment.game, move):
        return refusal.reason
    cost = acting.cost_of(moment.game, move)
    if (uses := payment(moment.game, move.seat, cost)) is None:
        message = _("That costs {cost}, which {player}'s laughter and ready instruments cannot pay.")
        return message.format(cost=laughter_text(cost), player=moment.name(move.seat))
    return moment.after(lambda trial: uses)


def _aim(paid: Moment, move: Play | Activate, card: TickleCard, ability: Ability | None, tile: Tile) -> Menu | Answer:
    game, seat = paid.game, move.seat
    what = f"play {card.id}" if isinstance(move, Play) else f"activate {paid.typed(game.arena.pieces[move.piece])}"
    uses = [_use_line(paid, each) for each in paid.lead if isinstance(each, Use) and game.setup.physical]

    def answer(at: int | None, typed: str = "") -> Answer:
        line, moves = insisting(game, what + typed, replace(move, at=at))
        return paid.answer("; ".join((*uses, f"{paid.name(seat)}: {line}")), *moves)

    warning, legal = laughing_costs(game.events or ()), choices(game.arena, ability, seat)
    if not (legal and ability and ability.choice):
        if isinstance(move, Play) and game.setup.physical and not warning:
            return answer(None)
        label = _("Activate") if isinstance(move, Activate) else _("Pay and play") if warning else _("Play it")
        return Menu(tile.name, [Tap("yes", label, answer(None), Look.MAIN)], [tile], warning=warning)
    if ability.choice.target is Target.OPPONENT:
        taps = [Tap(seat_spot(at), paid.name(at), answer(at, f" at {paid.name(at)}"), Look.MAIN) for at in legal]
    else:
        pieces = sorted(map(game.arena.pieces.__getitem__, legal), key=lambda piece: (piece.owner == seat, piece.owner))
        taps = [paid.tap(p, answer(p.id, f" at {paid.typed(p)}"), note=paid.name(p.owner)) for p in _distinct(pieces)]
    return Menu(_("Choose a target for {card}.").format(card=card), taps, [tile], warning=warning)


def _distinct(pieces: Sequence[Piece]) -> list[Piece]:
    """The oldest stands for a stack of instruments, as it does in the scene."""
    stacks: dict[object, Piece] = {}
    for piece in pieces:
        stacks.setdefault(
            (piece.owner, piece.card.id, piece.used) if isinstance(piece.card, Instrument) else piece.id, piece
        )
    return list(stacks.values())


def _use(moment: Moment, piece: Piece) -> Menu | Answer:
    colors = moment.game.arena.giggler(piece.owner)[1].colors
    uses = {color: Use(piece.owner, piece.id, color.value) for color in colors}
    answers = {color: moment.answer(_use_line(moment, use), use) for color, use in uses.items()}
    warning = laughing_costs(moment.after(lambda trial: [uses[colors[0]]]).game.events or (), naming=False)
    if moment.game.setup.physical and not warning and len(uses) == 1:
        return answers[colors[0]]
    label = _("Laugh in {color}")
    taps = [
        Tap(f"color:{color}", label.format(color=color_name(color)), answer, Look.MAIN, icon=SIGNS[color][1])
        for color, answer in answers.items()
    ]
    return Menu(str(piece.card), taps, [moment.tile(piece)], warning=warning)


def _use_line(moment: Moment, use: Use) -> str:
    return f"{moment.name(use.seat)}: use {moment.typed(moment.game.arena.pieces[use.piece])} {use.color}"
