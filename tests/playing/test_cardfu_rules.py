"""What the worked cases leave out: dealt hands, the shop, counting and profiles."""

from pathlib import Path

import pytest

from referee import Table, UserError, load_deck
from referee.cdl.profiles import load_profile
from tests.helpers import FU, NAMES, enter, healths, table_after

JAB = '<modifier kind="attack" value="5"/>'


@pytest.fixture
def dealt(deck_file):
    """Ann, Bob and Cat hold three cards of one design. Ann starts, and can buy and use `shop` in game 2."""

    def dealt(changes, shop="", **rules):
        power_up = f'<power-up id="up" cost="0">{shop}</power-up>' if shop else ""
        deck = deck_file(f'<card id="it" count="20">{changes}</card>{power_up}', "cardfu")
        tables = (table_after("", deck, physical=False, seed=seed, players=3, hand=3, **rules) for seed in range(50))
        return next(table for table in tables if table.awaited == 0)

    return dealt


def sight(table, viewer):
    """How many cards of each hand the viewer can see."""
    return [len(fighter.cards) for fighter in table._match.state.view(viewer).fighters]


def test_c20_one_look_shows_no_later_draw(dealt):
    table = dealt('<effect type="show-cards" value="2"/>')
    table.enter("play it at Bob")
    assert [sight(table, seat) for seat in (0, 1, 2, None)] == [[3, 2, 0], [0, 3, 0], [0, 0, 3], [0, 0, 0]]
    assert [table.private_news(seat) for seat in range(3)] == [["Bob holds It and It."], [], []]
    assert "holds" not in " ".join(table.news())
    table.enter("play it at Cat")
    assert sight(table, 0) == [3, 1, 0]


def test_c20_playing_the_last_card_that_was_seen_shows_no_other(dealt):
    table = dealt('<effect type="show-cards" value="1"/>')
    table.enter("play it at Bob")
    assert sight(table, 0) == [3, 1, 0]
    table.enter("play it at Cat")
    assert sight(table, 0) == [3, 0, 0]


def test_c20_an_open_hand_shows_each_draw_while_it_lasts(dealt):
    table = dealt('<effect type="show-cards" target="self" viewers="everyone" longevity="2"/>')
    enter(table, "play it")
    assert sight(table, None) == [3, 0, 0]


@pytest.mark.parametrize("cover", ["hide-cards", "invisible"])
def test_c21_c22_a_hidden_hand_is_hidden_whatever_would_show_it(dealt, cover):
    table = dealt(f'<effect type="{cover}"/><effect type="show-cards" target="self" viewers="everyone" longevity="1"/>')
    table.enter("play it")
    assert [sight(table, seat)[0] for seat in (0, 1, 2, None)] == [3, 0, 0, 0]
    assert not table.private_news(1)


def test_c21_a_blind_player_gets_a_card_at_random_and_then_aims_it(dealt):
    table = dealt(JAB + '<effect type="hide-cards" target="opponent" viewers="holder"/>')
    assert table.enter("play it at Bob").lines[-1] == "Bob cannot see their hand, and chance picks It."
    assert sight(table, 1) == [0, 0, 0]
    assert [offer.parts for offer in table.legal_lines()] == [("at", "Ann"), ("at", "Cat")]
    table.enter("at Cat")
    assert healths(table) == [50, 45, 45]


def into_game_two(table):
    """Everyone buys the power-up. Returns the seat that starts."""
    enter(table, "set Bob health 0; set Cat health 0; buy Ann up; buy Bob up; buy Cat up")
    return table.awaited


def test_c21_a_blind_player_may_still_use_power_ups(dealt):
    table = dealt(JAB, '<effect type="hide-cards" target="everyone" viewers="holder"/>')
    first = into_game_two(table)
    enter(table, f"use up; at {NAMES[first - 1]}" if first else "use up; at Cat")
    assert [offer.parts for offer in table.legal_lines()] == [("play",), ("use", "Up")]
    with pytest.raises(UserError, match="C21"):
        table.enter(f"play it at {NAMES[first]}")
    assert "chance picks" in table.enter("play").lines[0]


def test_c28_a_power_up_that_puts_its_user_out_leaves_an_empty_seat(dealt):
    table = dealt(JAB, '<modifier kind="magic" attribute="health" value="-50"/>')
    first = into_game_two(table)
    table.enter("use up")
    assert (healths(table)[first], table.awaited) == (0, (first + 1) % 3)


def test_c27_a_dealt_shop_waits_for_those_who_can_buy():
    table = table_after("set Ann points 15; set Cat points 12; set Bob health 0", FU, physical=False, players=3)
    table.enter("set Cat health 0")
    assert "Ann and Cat can buy" in table.question()
    table.enter("done Cat")
    with pytest.raises(UserError, match="Cat has left the shop"):
        table.enter("buy Cat invis")
    assert table.enter("invis").lines[-1].startswith("Game 2")
    assert [player["power_ups"] for player in table.summary()["players"]] == [["invisibility"], [], []]


def test_c27_one_of_several_shoppers_must_be_named():
    table = table_after("first Ann; set Ann points 15; set Bob points 15; set Bob health 0", FU)
    with pytest.raises(UserError, match="Say who, as in: buy NAME POWER-UP"):
        table.enter("buy invisibility")


@pytest.mark.parametrize("script", ["", "first Ann; play finisher"])
def test_c27_nothing_is_sold_before_or_after_the_match(script):
    with pytest.raises(UserError, match="only between the games"):
        table_after(f"{script}; set Ann points 99; buy Ann invisibility", FU, games=1)


def test_c2_the_count_starts_again_when_the_discards_are_shuffled(deck_file):
    deck = deck_file(f'<card id="rare">{JAB}</card><card id="usual" count="4">{JAB}</card>', "cardfu")
    table = table_after("first Ann; play rare; play usual; play usual", deck, hand=1)
    with pytest.raises(UserError, match=r"Every Rare.*C2"):
        table.enter("play rare")
    assert "shuffled" in table.enter("play usual").lines[-1]
    assert table.enter("play rare").changed


def test_c2_a_deck_must_have_more_cards_than_the_hands_take(deck_file):
    deck = deck_file(f'<card id="a" count="15">{JAB}</card>', "cardfu")
    assert table_after("first Ann", deck).awaited == 0
    with pytest.raises(UserError, match="take 15 cards"):
        table_after("", deck, players=3)


def test_c26_level_wins_and_points_are_a_draw():
    summary = table_after("first Ann; play finisher; first Bob; play finisher", FU, games=2).summary()
    assert (summary["over"], summary["winner"]) == (True, None)


def test_many_skipped_turns_pass_in_one_line(deck_file):
    deck = deck_file(
        '<card id="a" count="11"><effect type="skip-turn" target="everyone" longevity="999"/></card>', "cardfu"
    )
    assert "round 1000" in table_after("first Ann; play a", deck).scoreboard().title


@pytest.mark.parametrize(("health", "percent"), [(60, 100), (38, 100), (37, 75), (25, 50), (12, 25), (1, 25), (0, 0)])
def test_c29_the_portrait_has_the_lowest_threshold_at_or_above_the_health(health, percent):
    assert load_profile("panda").portrait(health, 50).percent == percent


def test_c29_players_pick_profiles_and_the_rest_are_dealt_others():
    portraits = '<portrait health="40" src="dizzy.png"/><portrait health="90" src="fresh.png"/>'
    Path("me.xml").write_text(f'<profile cdl="1" id="me">{portraits}</profile>')
    table = Table(load_deck(FU), NAMES, physical=True, profiles={"ann": "me.xml", "Dan": "tiger"}, save="game.toml")
    enter(table, "first Bob; play smash at Ann; play jab at Ann")
    Path("me.xml").unlink()
    players = Table.resume("game.toml").summary()["players"]
    assert (players[0]["portrait"], players[3]["portrait"]) == ("dizzy.png", "tiger-fresh")
    assert len({player["profile"] for player in players}) == 4


def test_the_board_says_what_is_active_and_for_how_much_longer():
    ann, bob = table_after("first Ann; play viper-kick; roll 8; play parry", FU).scoreboard().scores
    assert (ann.headline, bob.headline) == ("50 health", "43 health · shield 3")
    assert bob.details[1:] == ["Viper Kick: −2 health a turn for 2 turns", "Parry: +3 shield for 2 attacks on them"]


def test_why_shows_each_step_with_its_rule():
    script = "first Ann; play deep-breath; play guard; play viper-kick; roll 4; why"
    assert enter(table_after("", FU, attack=2, counter_attack=1), script).lines == (
        "Ann plays Viper Kick at Bob. (C12)",
        "The poison has a chance of 75%, which fizzles on 4 or 7: a roll of 4 fizzles. (C5, F3)",
        "Ann's strike: 2 + 5 (the card), then × 150% (Deep Breath) = 10. (C11)",
        "Bob's shield: 0 + 3 (Guard) = 3. (C11)",
        "Damage: strength 10 - shield 3 = 7. Bob's health: 50 - 7 = 43. (C13)",
        "Ann earns 7 points for the health removed. (C25)",
        "Bob took damage, and counter-attacks past any shield. Ann's health: 50 - 1 = 49. (C14)",
        "Ann's attack × 150% from Deep Breath ends. (C10)",
    )
