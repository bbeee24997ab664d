"""`normal` judges a card by what it does, blocks when that is right, and a report says what it did not measure."""

from itertools import product
from random import Random

import pytest

from referee import load_deck, simulate
from referee.ai.players import ComputerPlayer, Skill
from referee.core.engine import Pass, PendingKind, Setup
from referee.games import rules_of
from referee.games.tickle.deck.cards import Character
from referee.games.tickle.engine.moves import Attack, Block, PickAttacker
from referee.games.tickle.engine.view import Phase, Stage

MILL = """
<giggler id="g" toughness="7" colors="red"/><instrument id="d" restriction="3" laughs="2"/>
<character id="pup" cost="2" power="2" toughness="1" tickle="1" tickle-toughness="1"/>{card}
<list id="a" giggler="g"><item card="d" count="14"/><item card="pup" count="16"/><item card="x" count="10"/></list>
<list id="b" giggler="g"><item card="d" count="14"/><item card="pup" count="26"/></list>
"""
STATE = '<state id="x" cost="1"><name>Homework</name><ability when="{}">{}</ability></state>'
SLEEPER = '<character id="x" cost="1" power="0" toughness="3" tickle="0" tickle-toughness="3">{}</character>'
TRICK = '<trick id="x" cost="1">{}</trick>'
DOJO = """<rules games="1"/><level experience="10" attack="60"/>
<card id="jab" count="24"><modifier kind="attack" value="6"/></card><card id="x" count="6">{changes}</card>
"""


def card_x(simulation):
    return next(card for card in simulation.summary()["cards"] if card["id"] == "x")


@pytest.mark.parametrize(
    "card",
    [
        STATE.format("dawn", '<draw value="40" target="opponents"/>'),
        STATE.format(
            "dawn", '<tickle value="4" target="opponents"/><draw value="40" target="opponents" if="tangled"/>'
        ),
        STATE.format("activate", '<draw value="17" target="opponent"/>'),
        SLEEPER.format('<ability when="attack"><draw value="40" target="opponents"/></ability>'),
        TRICK.format('<draw value="17" target="opponent"/>'),
        TRICK.format('<tickle value="4" target="opponent"/><wound value="40" target="opponent" if="tangled"/>'),
        TRICK.format(
            '<heal value="50" target="you"/><wound value="40" target="you"/><wound value="15" target="opponents"/>'
        ),
        TRICK.format('<boost power="30" target="your-characters"/>'),
    ],
)
def test_normal_wins_tickle_with_a_card_that_wins_it(deck_file, card):
    deck = load_deck(deck_file(MILL.format(card=card), "tickle"))
    assert simulate(deck, games=10, lists=["a", "b"], jobs=1).summary()["wins"][0] >= 7


@pytest.mark.parametrize(
    "card",
    [
        STATE.format("dawn", '<draw value="40" target="you"/>'),
        STATE.format("dawn", '<wound value="40" target="you"/><heal value="200" target="you"/>'),
        TRICK.format('<wound value="40" target="you"/><wound value="90" target="opponents"/>'),
    ],
)
def test_normal_never_plays_a_tickle_card_that_loses_the_game(deck_file, card):
    deck = load_deck(deck_file(MILL.format(card=card), "tickle"))
    assert card_x(simulate(deck, games=6, lists=["a", "b"], jobs=1))["played"]["value"] == 0


@pytest.mark.parametrize(
    "changes",
    [
        '<modifier kind="curse" attribute="health" value="-99" reverts="true"/>',
        '<modifier kind="experience" attribute="experience" value="10" reverts="true"/>'
        '<modifier kind="attack" value="1"/>',
        '<effect type="reincarnate" value="5"/>'
        '<modifier kind="curse" attribute="health" value="-60" target="everyone"/>',
    ],
)
def test_normal_plays_a_cardfu_card_whose_changes_win_together(deck_file, changes):
    deck = load_deck(deck_file(DOJO.format(changes=changes), "cardfu"))
    assert simulate(deck, games=10, jobs=1).summary()["length"]["value"] == 1


def test_a_card_that_is_seldom_played_is_not_measured_and_not_called_weak(deck_file, run):
    blank = TRICK.format('<heal value="5" target="opponents"/>').replace(">", "><name>Gift</name>", 1)
    path = deck_file(MILL.format(card=blank), "tickle")
    shown = run("referee", "simulate", path, "--games", 40, "--jobs", 1, "--save", "run.json", "--csv", "run.csv").out
    simulation = simulate(load_deck(path), games=40, save="run.json")
    assert card_x(simulation)["effect"] is None
    assert card_x(simulation)["not_measured"] == "not measured: the computer seldom played it"
    advice = simulation.summary()["advice"]
    assert [text for text in advice if "Gift" in text] == [
        "Not measured, as the computer played too few of the copies that it drew: Gift in A (0%). Try it with people."
    ]
    assert not any("stronger or cheaper" in text for text in advice)
    assert "not measured" in next(line for line in shown.splitlines() if line.startswith("  Gift"))
    run("pnp", "report", "run.json", "-o", "run.html")
    assert "not measured: the computer seldom played it" in (path.parent / "run.html").read_text("utf-8")


def attacked(deck, tactics, seed, sizes):
    """A game in which some random characters attack some others, whose player may be near the end."""
    chance, game = Random(seed), rules_of(deck).start(deck, Setup(("Ann", "Bob"), physical=False))
    while game.phase is not Phase.MAIN:
        is_chance = game.pending().kind is PendingKind.CHANCE
        game.apply_unchecked(
            game.sample_outcome(chance.random())
            if is_chance
            else chance.choice(tactics.options(game, game.seat)).plan[0]
        )
    attacker, defender = game.active, 1 - game.active
    characters = [card for card in deck.cards.values() if isinstance(card, Character) and not card.abilities]
    party = [game.arena.enter(card, attacker) for card in chance.choices(characters, k=chance.randint(*sizes))]
    guards = [game.arena.enter(card, defender) for card in chance.choices(characters, k=chance.randint(*sizes))]
    player = game.arena.players[defender]
    player.life, player.breath = chance.choice([2, 4, 9, 30]), chance.choice([-18, -8, 1, 20])
    for move in (*(PickAttacker(attacker, piece) for piece in party), Attack(attacker, defender)):
        game.apply(move)
    while game.phase is not Phase.BLOCK:
        game.apply(Pass(game.seat))
    return game, party, guards


def left_after(game, plan, party, guards):
    """All that the defender has after the combat, and lacks of the attacker's, or None if they are out."""
    defender, game = game.seat, game.copy()
    for move in plan:
        game.apply(move)
    while game.stage is Stage.MIDDAY and game.pending():
        game.apply_unchecked(Pass(game.seat))
    player, pieces = game.arena.players[defender], game.arena.pieces
    health = {piece: (1 if pieces[piece].asleep else 2) if piece in pieces else 0 for piece in (*party, *guards)}
    if player.out:
        return None
    return player.life, player.breath, *(health[piece] for piece in guards), *(-health[piece] for piece in party)


def test_no_block_is_better_in_every_way_than_normals():
    deck = load_deck("tickle")
    tactics = rules_of(deck).tactics(deck, Setup(("Ann", "Bob"), physical=False))
    blocked = 0
    for seed in range(40):
        game, party, guards = attacked(deck, tactics, seed, (3, 4))
        seat = game.seat
        plan = ComputerPlayer(tactics, Skill.NORMAL).answer(game, seat, Random(0), game.legal_moves())
        chosen, blocked = left_after(game, plan, party, guards), blocked + (len(plan) > 1)
        for targets in product((None, *party), repeat=len(guards)):
            blocks = [Block(seat, guard, target) for guard, target in zip(guards, targets, strict=True) if target]
            if (other := left_after(game, (*blocks, Pass(seat)), party, guards)) and other != chosen:
                assert chosen, f"Seed {seed}: it loses a game that {blocks} would save."
                assert any(ours > theirs for ours, theirs in zip(chosen, other, strict=True)), f"Seed {seed}: {blocks}"
    assert blocked > 30


def test_on_a_crowded_table_normal_saves_the_game_if_blocking_every_attacker_would():
    deck = load_deck("tickle")
    tactics = rules_of(deck).tactics(deck, Setup(("Ann", "Bob"), physical=False))
    for seed in range(30):
        game, party, guards = attacked(deck, tactics, seed, (6, 6))
        plan = ComputerPlayer(tactics, Skill.NORMAL).answer(game, game.seat, Random(0), game.legal_moves())
        assert left_after(game, plan, party, guards)
