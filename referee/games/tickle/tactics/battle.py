"""The rules of thumb of a combat: who attacks whom, who blocks, and who is dealt to first."""

from collections.abc import Iterator, Sequence
from itertools import combinations, product

from referee.core.engine import Pass, Plan
from referee.core.strategy import RatedPlan, ranked
from referee.games.tickle.deck.abilities import PLAYERS, Ability, Trigger
from referee.games.tickle.engine.moves import Attack, Block, End, Order, PickAttacker
from referee.games.tickle.engine.pieces import FAINTED
from referee.games.tickle.tactics.board_value import BoardValue
from referee.games.tickle.tactics.clashes import Blocks, Combatant, Harm, blocks_by_thumb, clash, outcome

_CAUTION = 0.7  # How much the opponent's answer counts, as they may have other plans.
_FRESH = 3  # The wounds and tickles of a character that they have yet to play.
_MOST_JUGGLED = 6  # With more characters than this, fewer ways are weighed.
_MOST_WAYS = 700  # Up to so many ways to block, every one is weighed.
_MOST_WALLED = 10  # Up to so many attackers, each choice of which ones to stop is weighed.
_MOST_OFFERED = 8
_FATAL = 1000.0  # Nothing that blockers destroy makes up for losing the game.


def attacks(field: BoardValue) -> list[RatedPlan]:
    """The best is worth 0. Staying at home ends the day, as whatever can be played has been."""
    seat, pieces = field.seat, field.arena.pieces
    able = [body for body in field.bodies.values() if pieces[body.id].owner == seat and not pieces[body.id].asleep]
    if not able:
        return [RatedPlan(0, (End(seat),))]
    armies = _armies(field)
    options = [RatedPlan(-_answer(field, armies, able), (End(seat),))]
    for rival in field.rivals:
        guards, harm = guards_of(field, rival), field.harm_to(rival)
        # Those who have least to fear, and are least missed at home, go first.
        able.sort(key=lambda body: 0.2 * body.bears - min([harm(body.power, body.tickle), *_clashes(body, guards)]))
        for party in _parties(able):
            home = [body for body in able if body not in party]
            gain = raid(field, party, guards, harm)
            plan = (*[PickAttacker(seat, body.id) for body in party], Attack(seat, rival))
            is_decisive = gain >= harm(1000, 0) / 2  # Then there will be no answer to fear.
            answer = 0 if is_decisive else _answer(field, armies, home)
            options.append(RatedPlan(-field.weight(rival) * gain - answer, plan))
    best = ranked(options)[0].worth
    return _distinct([RatedPlan(worth - best, plan) for worth, plan, _card in options])


def guards_of(field: BoardValue, holder: int) -> list[Combatant]:
    """Those who could block."""
    pieces = field.arena.pieces
    return [
        body
        for body in field.bodies.values()
        if (piece := pieces[body.id]).owner == holder and not (piece.asleep or piece.in_attack_zone or piece.fighting)
    ]


def raid(field: BoardValue, party: Sequence[Combatant], guards: Sequence[Combatant], harm: Harm) -> float:
    """What some attackers gain, with their `attack` abilities, if the defender blocks by rule of thumb."""
    gain, bodies = 0.0, None
    for body in party:
        if ability := field.arena.pieces[body.id].card.abilities.get(Trigger.ATTACK):
            bodies = field.bodies.copy() if bodies is None else bodies
            gain += _on_attack(field, ability, bodies, body.id)
    if bodies is not None:
        party, guards = ([bodies[body.id] for body in side if body.id in bodies] for side in (party, guards))
    return gain + outcome(party, blocks_by_thumb(party, guards, harm), harm)


def blockings(field: BoardValue) -> list[RatedPlan]:
    """The best ways to block. One that saves the game always comes before one that does not."""
    seat, harm, made = field.seat, _harm_in_earnest(field), field.blocks(field.bodies)
    attackers, free = field.fighting(field.bodies, field.world.combat.attackers), guards_of(field, seat)
    is_small = (len(attackers) + 1) ** len(free) <= _MOST_WAYS
    ways = _all_blocks(attackers, free, made) if is_small else _likely_blocks(attackers, free, harm, made)
    by_loss: dict[float, Blocks] = {}  # Ways that lose the same differ only in which copy of a card does what.
    for blocks in ways:
        by_loss.setdefault(round(outcome(attackers, blocks, harm), 9), blocks)
    options = []
    for loss in sorted(by_loss)[:_MOST_OFFERED]:
        new = [(body.id, attacker) for attacker, bodies in by_loss[loss].items() for body in bodies if body in free]
        options.append(RatedPlan(-loss, (*[Block(seat, *pair) for pair in new], Pass(seat))))
    return options


def better_order(field: BoardValue) -> Plan:
    """The moves that put an attacker's blockers in a better order, if there is one."""
    combat, blocks = field.world.combat, field.blocks(field.bodies)
    for attacker in field.fighting(field.bodies, combat.attackers):
        blockers = blocks.get(attacker.id, ())
        if blockers[1:] and not any(blocker.id in combat.ordered for blocker in blockers):
            order = sorted(blockers, key=lambda body: (body.bears >= attacker.power, -body.worth / (body.bears + 2)))
            if clash(attacker, order) > clash(attacker, blockers):
                return tuple(Order(field.seat, blocker.id) for blocker in order[:-1])
    return ()


def _distinct(options: list[RatedPlan]) -> list[RatedPlan]:
    """Those of the same worth differ only in which copy of a card does what."""
    return [
        option for place, option in enumerate(options) if not place or option.worth < options[place - 1].worth - 1e-9
    ]


def _clashes(attacker: Combatant, guards: Sequence[Combatant]) -> list[float]:
    return [clash(attacker, (guard,)) for guard in guards]


def _parties(able: list[Combatant]) -> Iterator[list[Combatant]]:
    stride = 1 + (len(able) - 1) // _MOST_JUGGLED
    yield from (able[:count] for count in range(len(able), 0, -stride))
    if len(able) <= _MOST_JUGGLED:
        yield from ([body] for body in able[1:])
        yield from ([body for body in able if body is not out] for out in able[:-1] if len(able) > 2)


def _armies(field: BoardValue) -> list[list[Combatant]]:
    """Each opponent's attackers on their next day."""
    pieces, card_values = field.arena.pieces, field.foe_of(field.seat)
    wounds = round(_FRESH * card_values.wound / (card_values.wound + card_values.tickle))
    fresh = Combatant(0, wounds, 1, _FRESH - wounds, 1, _FRESH)
    return [
        [fresh, *[b for b in field.bodies.values() if pieces[b.id].owner == rival and pieces[b.id].asleep < FAINTED]]
        for rival in field.rivals
    ]


def _answer(field: BoardValue, armies: Sequence[Sequence[Combatant]], home: Sequence[Combatant]) -> float:
    """What the strongest of them would gain, with only these to block it."""
    harm = field.harm_to(field.seat)
    return _CAUTION * max(
        [outcome(army, blocks_by_thumb(army, home, harm), harm, may_stay_home=True) for army in armies]
    )


def _on_attack(field: BoardValue, ability: Ability, bodies: dict[int, Combatant], source: int) -> float:
    return sum(
        field.on_players(action, None) if action.target in PLAYERS else field.on_pieces(action, bodies, source, None)
        for action in ability.actions
    )


def _harm_in_earnest(field: BoardValue) -> Harm:
    """The harm to a seat that is under attack, for which going out is worse than all else."""
    player, usual = field.arena.players[field.seat], field.harm_to(field.seat)
    life_per_wound = 2 if player.breath <= 0 else 1
    air = player.breath - field.world.deck.rules.breath_limit

    def harm(wounds: int, tickles: int) -> float:
        is_fatal = wounds * life_per_wound >= player.life or tickles >= air
        return usual(wounds, tickles) + (_FATAL if is_fatal else 0)

    return harm


def _all_blocks(attackers: Sequence[Combatant], free: Sequence[Combatant], made: Blocks) -> Iterator[Blocks]:
    """Every way to add the free characters to the blocks that have been made, starting with none at all."""
    for targets in product((None, *attackers), repeat=len(free)):
        blocks = dict(made)
        for blocker, attacker in zip(free, targets, strict=True):
            if attacker:
                blocks[attacker.id] = (*blocks.get(attacker.id, ()), blocker)
        yield blocks


def _likely_blocks(
    attackers: Sequence[Combatant], free: Sequence[Combatant], harm: Harm, made: Blocks
) -> Iterator[Blocks]:
    """For a crowded table: no block, the rule of thumb's, walls, and those that start from one block or one gang."""
    yield made
    yield blocks_by_thumb(attackers, free, harm, made)
    unblocked = [attacker for attacker in attackers if attacker.id not in made]
    for stopped in combinations(unblocked, min(len(free), len(unblocked))) if len(unblocked) <= _MOST_WALLED else ():
        yield {**made, **{attacker.id: [blocker] for attacker, blocker in zip(stopped, free, strict=False)}}
    few = free[:_MOST_JUGGLED]
    for attacker in attackers if len(attackers) <= _MOST_JUGGLED else ():
        for gang in (*combinations(few, 1), *combinations(few, 2)):
            start = {**made, attacker.id: [*made.get(attacker.id, ()), *gang]}
            yield blocks_by_thumb(attackers, [body for body in free if body not in gang], harm, start)
