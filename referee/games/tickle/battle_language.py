"""The lines that move a day on: attack, block, order, fight and end."""

from collections.abc import Iterator, Sequence
from functools import partial

from referee.core.engine import Illegal, Move, Refusal
from referee.core.language import Command, seat_named
from referee.core.names import Invalid, Words
from referee.core.spelling import fold
from referee.core.words import N_, _, all_of
from referee.games.tickle import legality
from referee.games.tickle.combat import is_fighting
from referee.games.tickle.moves import Attack, Block, End, Muster, Order
from referee.games.tickle.naming import Mention, find, mentions, names_of
from referee.games.tickle.passing import actor, pass_through, pass_through_combat, pass_until_chance
from referee.games.tickle.state import Tournament
from referee.games.tickle.view import Occasion, Stage, Step


def _to_main(game: Tournament, speaker: int | None) -> Iterator[Move]:
    if (yield from actor(game, speaker)) != game.active:
        raise Illegal(Refusal("T17", N_("It is {player}'s day."), player=game.setup.players[game.active]))
    if game.stage is Stage.MIDDAY and game.step is not Step.OVER:
        raise Illegal(Refusal("T18", N_("The combat must be settled first. Type: fight.")))
    if game.step is not Step.OVER:
        yield from pass_until_chance(game, game.active)
    if game.step is not Step.MAIN and (refused := game.refusal(End(game.active))):
        raise Illegal(refused)


def _attack(words: Words, game: Tournament, speaker: int | None) -> Iterator[Move]:
    yield from _to_main(game, speaker)
    seat, opponents = game.active, game.arena.opponents(game.active)
    named, aim = ((), words[1:]) if words and fold(words[0]) == "at" else names_of(game).cut_at(words)
    if [fold(word) for word in named] == ["all"] and not names_of(game).knows(named):
        able = legality.able_attackers(game)
        if not able:
            raise Illegal(Refusal("T18", N_("No character can attack. Type attack alone to go on to the afternoon.")))
        yield from (Muster(seat, piece.id) for piece in able)
        named = ()
    for mention in mentions(named, game, seat):
        yield Muster(seat, find(mention, game, partial(legality.muster_refusal, game), seat).id)
    only_opponent = opponents[0] if len(opponents) == 1 else None
    defender = seat_named(aim, game) if aim else only_opponent
    yield Attack(seat, defender if game.combat.attackers else None)
    yield from pass_through(game, Occasion.MORNING_ENDS)


def _end(words: Words, game: Tournament, speaker: int | None) -> Iterator[Move]:
    yield from _to_main(game, speaker)
    yield End(game.active)
    yield from pass_through(game, Occasion.DAY_ENDS)


def _defender(game: Tournament) -> int:
    if game.stage is not Stage.MIDDAY or game.step is Step.OVER or game.combat.defender is None:
        raise Illegal(Refusal("T18", N_("There is no combat. One starts with: attack CARD...")))
    return game.combat.defender


def _block(words: Words, game: Tournament, speaker: int | None) -> Iterator[Move]:
    seat = _defender(game)
    if speaker not in (None, seat):
        raise Illegal(Refusal("T18", N_("Only {player} can block."), player=game.setup.players[seat]))
    if len(named := mentions(words, game)) not in ((1, 2) if len(game.combat.attackers) == 1 else (2,)):
        raise Invalid(_("Name the blocker, then its attacker: block BLOCKER ATTACKER."))
    blocker = find(named[0], game, partial(legality.block_refusal, game), seat).id
    yield from pass_through(game, Occasion.ATTACKERS)
    if game.step is not Step.BLOCK:
        raise Illegal(Refusal("T19", N_("All blockers are named before anyone acts on them or orders them.")))
    attacker = game.combat.attackers[0]
    if named[1:]:
        attacker = find(named[1], game, lambda piece: game.refusal(Block(seat, blocker, piece)), game.active).id
    yield Block(seat, blocker, attacker)


def _order(words: Words, game: Tournament, speaker: int | None) -> Iterator[Move]:
    seat = game.active
    _defender(game)
    if speaker not in (None, seat):
        raise Illegal(Refusal("T18", N_("Only {player} orders the blockers."), player=game.setup.players[seat]))
    if not (named := mentions(words, game)):
        raise Invalid(_("Name a blocked attacker, then all its blockers."))
    first = named.pop(0)

    def refusal(attacker: int) -> Refusal | None:
        found = _in_order(named, attacker, game)
        return found if isinstance(found, Refusal) else None

    order = _in_order(named, find(first, game, refusal, seat).id, game)
    assert not isinstance(order, Refusal)
    # A lone blocker needs no move, so then only the naming of blockers is closed.
    if len(order) > 1 or game.step is Step.BLOCK:
        yield from pass_until_chance(game, seat)
    yield from (Order(seat, blocker) for blocker in order[:-1])


def _in_order(named: Sequence[Mention], attacker: int, game: Tournament) -> list[int] | Refusal:
    """This attacker's blockers as they are named, or why they cannot be."""
    arena, blockers = game.arena, game.combat.blockers(game.arena, attacker)
    if not blockers or not is_fighting(arena, attacker):
        return Refusal("T18", N_("Name a blocked attacker that is in the fight, then all its blockers."))
    if game.combat.unordered(arena, attacker) != blockers:
        return Refusal("T18", N_("Those blockers are already in order. Type undo to change it."))
    wrong = Refusal(
        "T18", N_("Name each of its blockers once: {blockers}."), blockers=all_of(map(arena.label, blockers))
    )
    left, order = [piece.id for piece in blockers], []
    try:
        for mention in named:
            order.append(find(mention, game, lambda piece: None if piece in left else wrong, blockers[0].owner).id)
            left.remove(order[-1])
    except Illegal:
        return wrong
    return wrong if left else order


def _fight(words: Words, game: Tournament, speaker: int | None) -> Iterator[Move]:
    _defender(game)
    yield from pass_through_combat(game)


COMMANDS = (
    Command(
        "attack",
        N_("attack [CARD...] [at NAME]"),
        N_("end the morning; name attackers, all, or none"),
        _attack,
        bare=True,
        implied=False,
        by_seat=True,
        gives_way=True,
    ),
    Command("block", N_("block BLOCKER ATTACKER"), N_("one line for each blocker"), _block, by_seat=True),
    Command("order", N_("order ATTACKER BLOCKER..."), N_("who is dealt to first"), _order, implied=False, by_seat=True),
    Command(
        "fight", N_("fight"), N_("settle the combat"), _fight, bare=True, by_seat=True, gives_way=True, public=True
    ),
    Command("end", N_("end"), N_("end the day"), _end, bare=True, by_seat=True, gives_way=True),
)
