"""A rules file with only Components, or those and Setup, lays out an open table."""

from pathlib import Path
from random import Random

import pytest

from referee import Table, load_deck
from referee.games import rules_of
from tests.written.games import counters, enter
from tests.written.samples import EIGHTS, MARKET, MARKET_CARDS, state_of, tapped_lines, write_game


def laid_out(rules, cards=(), until="## Your turn", players=("Ann", "Bob"), **options):
    unread = [(*card[:-1], "Juggle.") for card in cards]
    return Table(load_deck(write_game(Path("game"), rules.partition(until)[0], unread)), players, seed=1, **options)


def sizes(table):
    zones = state_of(table).tabletop.zones.values()
    return {f"{zone.spec.owner} {zone.spec.name or zone.spec.key}": len(zone.cards) for zone in zones if zone.cards}


def test_setup_is_done():
    table = laid_out(MARKET, MARKET_CARDS)
    assert table.is_open
    assert "draws 4 cards" in " ".join(table.news())
    own = {f"seat-{seat} {name}": size for seat in (0, 1) for name, size in (("deck", 3), (f"hand-{seat}", 4))}
    assert sizes(table) == {"table supply": 28, "table market": 4, "table box": 14, **own}
    assert table.summary()["players"][0]["counters"] == {"coins": 0, "renown": 0}
    assert table.card_lists(0) != table.card_lists(None)


def test_players_use_their_own_zones():
    table = laid_out(MARKET, MARKET_CARDS)
    enter(
        table, "Bob: draw 3; Bob: discard copper; Bob: play raft; Bob: put #1 from market on discard; add Bob renown 2"
    )
    own = {key.split()[1]: size for key, size in sizes(table).items() if key.startswith("seat-1")}
    assert (own, counters(table, "renown")) == ({"hand-1": 5, "discard": 2, "yard": 1}, [0, 2])
    enter(table, "Bob: shuffle discard")
    assert sizes(table)["seat-1 deck"] == 2


def test_without_setup_the_cards_are_in_the_first_pile():
    table = laid_out(EIGHTS, until="## Setup")
    enter(table, "deal 3; Ann: discard top from stock")
    assert sizes(table) == {"table stock": 45, "table discard": 1, "seat-0 hand-0": 3, "seat-1 hand-1": 3}


def test_a_choice_in_setup_is_left_to_the_players():
    table = laid_out(EIGHTS.replace("draws 5 cards.", "draws 5 cards. Each player discards a card."))
    assert "By hand: Each player discards a card." in table.news()
    assert sizes(table)["seat-0 hand-0"] == 5


def test_a_real_table_keeps_only_the_counters():
    rules = MARKET.replace("4. Refill", "4. Each player gains 3 coins. Refill")
    table = laid_out(rules, MARKET_CARDS, physical=True)
    assert (counters(table), sizes(table)) == ([3, 3], {})
    assert "draws" not in " ".join(table.news())


def test_a_rematch_sets_up_again_for_those_who_have_joined():
    table = laid_out(MARKET, MARKET_CARDS)
    enter(table, "join Cat; add Ann coins 3; win Ann; rematch")
    assert (sizes(table)["seat-2 deck"], counters(table)) == (3, [0, 0, 0])


@pytest.mark.parametrize(("rules", "cards"), [(MARKET, MARKET_CARDS), (EIGHTS, ())], ids=["market", "eights"])
def test_every_usual_line_and_tap_is_accepted_and_the_save_resumes(rules, cards):
    table, chance = laid_out(rules, cards, save="game.toml"), Random(0)
    for _line in range(25):
        match = table._match
        assert rules_of(table.deck).display.scene(match.state.view(0))
        assert table.scoreboard()
        for tapped in tapped_lines(rules_of(table.deck).controls.menu(match.state, 0, {}), chance):
            assert match.tapped_step(tapped).moves, tapped
        table.enter(chance.choice(table.moves()))
    assert sum(sizes(table).values()) == sum(card.count for card in table.deck.cards)
    assert state_of(Table.resume("game.toml")).view(0).tabletop == state_of(table).view(0).tabletop
