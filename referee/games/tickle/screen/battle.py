"""The taps that move a day on: attackers, blockers, their order, the fight and the end."""

from collections.abc import Iterator, Sequence
from functools import partial

from referee.core.engine import Move, Pass
from referee.core.menus import Answer, Look, Menu, Tap
from referee.core.scene import card_spot, seat_spot
from referee.core.words import _, ngettext
from referee.games.tickle import legality
from referee.games.tickle.moves import Attack, Block, End, Muster, Order
from referee.games.tickle.passing import pass_through, pass_through_combat
from referee.games.tickle.pieces import Piece
from referee.games.tickle.screen.moment import Moment
from referee.games.tickle.screen.scene import piece_spot
from referee.games.tickle.view import Occasion, Stage, Step


def day_taps(moment: Moment, acts: Sequence[Tap]) -> Iterator[Tap]:
    """Ending the day stands out only when none of `acts` plays a card."""
    game = moment.game
    if game.stage is Stage.MORNING:
        if legality.able_attackers(game):
            yield Tap("attack", _("Attack"), partial(attack_menu, moment, ()), Look.MAIN, icon="mdi-sword-cross")
        skip = partial(_closing, moment, "attack", Occasion.MORNING_ENDS, [Attack(game.active)])
        yield Tap("afternoon", _("On to the afternoon"), skip, Look.MINOR)
    end = partial(_closing, moment, "end", Occasion.DAY_ENDS, [End(game.active)])
    has_more = any(tap.spot.startswith(card_spot("")) and tap.look is not Look.DOUBTFUL for tap in acts)
    yield Tap("end", _("End the day"), end, Look.PLAIN if has_more else Look.MAIN, icon="mdi-weather-night")


def attack_menu(moment: Moment, party: Sequence[int]) -> Menu:
    """A second tap on an attacker sends it home."""
    game, seat, able = moment.game, moment.game.active, legality.able_attackers(moment.game)
    taps = []
    for piece in able:
        changed = [each for each in party if each != piece.id] if piece.id in party else [*party, piece.id]
        taps.append(moment.tap(piece, partial(attack_menu, moment, changed)))
    if len(party) < len(able) > 1:
        taps.append(Tap("all", _("All of them"), partial(attack_menu, moment, [piece.id for piece in able])))
    named = " ".join(moment.typed(game.arena.pieces[each]) for each in party)
    for other in game.arena.opponents(seat) if party else ():
        line = f"attack {named} at {moment.name(other)}"
        moves = [*(Muster(seat, each) for each in party), Attack(seat, other)]
        label = _("Attack {player}").format(player=moment.name(other))
        then = partial(_closing, moment, line, Occasion.MORNING_ENDS, moves)
        taps.append(Tap(seat_spot(other), label, then, Look.MAIN, icon="mdi-sword-cross"))
    prompt = ngettext("{count} attacker is chosen.", "{count} attackers are chosen.", len(party))
    return Menu(
        prompt.format(count=len(party)) if party else _("Tap your attackers."),
        taps,
        picked=list(map(piece_spot, party)),
    )


def block_taps(moment: Moment) -> Iterator[Tap]:
    game = moment.game
    blocks = [move for move in game.moves() if isinstance(move, Block)] if game.step is Step.BLOCK else []
    for blocker in map(game.arena.pieces.__getitem__, dict.fromkeys(move.blocker for move in blocks)):
        own = [move for move in blocks if move.blocker == blocker.id]
        yield moment.tap(blocker, partial(_whom, moment, blocker, own))._replace(public=True)


def order_taps(moment: Moment) -> Iterator[Tap]:
    game, arena = moment.game, moment.game.arena
    if game.step is Step.CHANCE and game.occasion is Occasion.BLOCKERS and game.seat == game.active:
        for attacker in game.combat.orderable(arena):
            label = _("Order the blockers of {card}").format(card=arena.label(attacker))
            yield Tap(f"order:{attacker.id}", label, partial(_order, moment, attacker, ()), icon="mdi-sort")


def fight_tap(moment: Moment) -> Tap:
    def fight() -> Answer:
        if moment.game.setup.types_passes:
            return moment.answer("fight", Pass(moment.game.seat))
        return moment.after(pass_through_combat).answer("fight")

    return Tap("fight", _("Fight!"), fight, Look.MAIN, icon="mdi-sword-cross", public=True)


def _closing(moment: Moment, line: str, occasion: Occasion, moves: Sequence[Move]) -> Answer:
    """Among people alone at a real table, the others' chance to act is passed too."""
    if moment.game.setup.types_passes:
        return moment.answer(line, *moves)
    return moment.after(lambda trial: moves).after(lambda trial: pass_through(trial, occasion)).answer(line)


def _whom(moment: Moment, blocker: Piece, blocks: Sequence[Block]) -> Menu:
    taps = []
    for block in blocks:
        attacker = moment.game.arena.pieces[block.attacker]
        taps.append(
            moment.tap(attacker, moment.answer(f"block {moment.typed(blocker)} {moment.typed(attacker)}", block))
        )
    prompt = _("Tap the attacker that {card} blocks.").format(card=moment.game.arena.label(blocker))
    return Menu(prompt, taps, picked=[piece_spot(blocker.id)])


def _order(moment: Moment, attacker: Piece, order: Sequence[Piece]) -> Menu | Answer:
    game = moment.game
    left = [piece for piece in game.combat.blockers(game.arena, attacker.id) if piece not in order]
    if not left[1:]:
        line = " ".join(("order", *map(moment.typed, (attacker, *order, *left))))
        return moment.answer(line, *(Order(game.active, piece.id) for piece in order))
    prompt = (
        _("Tap the blocker that {card} deals to next.") if order else _("Tap the blocker that {card} deals to first.")
    )
    taps = [moment.tap(piece, partial(_order, moment, attacker, (*order, piece))) for piece in left]
    return Menu(prompt.format(card=game.arena.label(attacker)), taps, picked=[piece_spot(piece.id) for piece in order])
