"""What the shipped games never need: one seat or eight, teams, other dice, sets of cards and secret choices."""

import re
import shutil
from pathlib import Path
from random import Random

import pytest

from referee import Table, UserError, load_deck, simulate
from referee.balance.simulation import Simulation
from referee.core.decisions import legal_lines
from referee.core.engine import OrderedPile
from referee.games import rules_of
from referee.table.rematch import changed_deck
from referee.web.server import ServerOptions
from tests.serving.clients import NETWORK
from tests.serving.conftest import QuickRenderer, running
from tests.tiny_games.conftest import FOLDER, PLAYERS, deck_of, table_of


def real_climb(script):
    table = table_of("climb", physical=True)
    for line in script.split(";"):
        table.enter(line)
    return table


def test_a_pile_keeps_what_is_put_on_it_and_under_it_and_the_rest_has_no_order():
    pile = OrderedPile.of("bab").with_on_top("x").with_underneath("y").with_underneath("z")
    seen = []
    while pile.size:
        seen.append(pile.next_cards())
        pile = pile.drawn(min(seen[-1]))
    assert seen == [{"x": 1}, {"a": 1, "b": 2}, {"b": 2}, {"b": 1}, {"y": 1}, {"z": 1}]


def test_any_dice_are_rolled_and_checked():
    table = real_climb("ant; bury")
    assert table.moves() == [f"roll {total}" for total in range(3, 13)]
    for line, refusal in (("roll 2", "3d4 is 3 to 12"), ("roll 1 2 5", "1 to 4"), ("roll 1 2", "what 3d4 adds up to")):
        with pytest.raises(UserError, match=refusal):
            table.enter(line)
    assert table.enter("roll 1 2 4").lines == ("Burying it takes 7 time.",)
    assert table.scoreboard().table == ["time 13"]


def test_try_gives_the_odds_of_any_dice():
    assert "  19%, on a roll of 7: Burying it takes 7 time." in real_climb("ant").enter("try bury").lines


def test_a_solo_game_can_be_won_or_have_no_winner():
    won = real_climb("ant; take; bee; take; crab; take; fox; take")
    lost = real_climb("ant; bury; roll 12; bee; bury; roll 12")
    assert (won.summary()["winner"], won.scoreboard().table[1]) == ("Ann", "Ladder: Ant, Bee, Crab, Fox")
    assert (lost.summary()["over"], lost.summary()["winners"], lost.news()[-1]) == (True, [], "The game is lost.")


def test_a_team_wins_together_and_a_simulation_counts_a_win_for_each():
    table = table_of("partners", computers=dict.fromkeys(PLAYERS[:4], "random"))
    assert table.summary()["winners"] in (["Ann", "Cat"], ["Bob", "Dan"])
    assert table.summary()["winner"] is None
    summary = simulate(deck_of("partners"), ["normal", "random"] * 2, games=20, seed=1, jobs=1).summary()
    wins = summary["wins"]
    assert wins[0] == wins[2] > wins[1] == wins[3]
    assert f"an even share is {sum(wins) / 80:.0%}." in " ".join(summary["advice"])


def test_a_lost_solo_game_is_not_called_a_draw_or_unfair():
    simulation = simulate(deck_of("climb"), ["random"], games=40, jobs=1)
    assert simulation.summary()["wins"][0] < 20
    assert not any(remark.text.endswith("draws.") or "first" in remark.text for remark in simulation.advice)


def test_a_set_of_cards_is_one_move_in_whatever_order_it_is_typed():
    table = table_of("partners", save="game.toml")
    low, *_middle, high = sorted(table._match.state.hands[0])
    table.enter(f"lay {high}, {low}")
    assert f'"lay cards={low},{high}"' in Path("game.toml").read_text()
    assert Table.resume("game.toml")._match.state.laid == (low, high)


@pytest.mark.parametrize("game", ["partners", "auction"])
def test_a_game_looks_the_same_to_a_seat_whatever_the_secrets_of_the_others(game):
    table, chance, differed = table_of(game), Random(3), 0
    rules, tactics = table._match.rules, table._match.computers.tactics
    while not table.summary()["over"]:
        state, seat = table._match.state, table.speaker
        other = tactics.sample_world(state.view(seat), chance.random)
        differed += any(other.view(each) != state.view(each) for each in state.setup.seats)
        assert other.view(seat) == state.view(seat)
        assert legal_lines(rules.controls.decisions, other, seat) == table.legal_lines(seat)
        assert rules.display.scene(other.view(None)) == rules.display.scene(state.view(None))
        _if, foreseen, _nothing_done = table.enter(f"try {table.moves()[-1]}", seat).lines
        assert re.fullmatch(r"\w+ lays [^.]+\." if game == "partners" else r".*keep secret.*", foreseen)
        table.enter(chance.choice(table.moves()), seat)
    assert differed > 5


def test_what_is_announced_to_one_seat_is_told_to_no_other():
    table = table_of("partners")
    state = table._match.state
    assert "You are dealt" not in " ".join(table.news())
    for seat, hand in enumerate(state.hands):
        assert " ".join(table.private_news(seat)) == " ".join(f"You are dealt {state.deck.cards[c]}." for c in hand)


def test_a_game_with_secrets_is_not_played_at_a_real_table():
    with pytest.raises(UserError, match="Leave --physical out"):
        table_of("partners", physical=True)


def test_secret_bids_come_in_any_order_and_no_line_of_one_is_shown(run):
    table = table_of("auction", save="game.toml", computers={"Cat": "easy"})
    reply = table.enter("bid 5", 7)
    assert (reply.lines, reply.is_secret) == (("Hal has bid.",), True)
    assert (table.has_secrets(0), table.legal_lines(7)) == (True, [])
    with pytest.raises(UserError, match="That is for Ann to do"):
        table.enter("bid 4", 7)
    table.enter("Bob: bid 5")
    assert table.history == ["bid", "Bob: bid"]
    assert table.enter("undo").lines == ("Taken back: Bob: bid",)
    assert "bid 5" not in run("referee", "replay", "game.toml").out


def test_eight_phones_bid_at_once_and_no_tap_spoils_another():
    table_of("auction", save="game.toml")
    with running(ServerOptions(port=0, host=NETWORK), QuickRenderer()) as served:
        host = served.resume("game.toml")
        phones = [served.phone(seat) for seat in range(8)]
        version = host.look().version
        for seat in reversed(range(8)):
            assert phones[seat].post("tap", path=f"coins:{seat % 7}", version=version).status_code == 200
    assert [player["counters"]["coins"] for player in Table.resume("game.toml").summary()["players"]] == [6] * 6 + [
        0,
        6,
    ]


def test_the_shared_screen_is_covered_before_each_bid():
    table_of("auction", save="game.toml")
    with running(ServerOptions(port=0), QuickRenderer()) as served:
        host = served.resume("game.toml")
        assert not host.look().paths
        host.post("uncover", seat=0)
        host.post("tap", path="coins:3")
        assert not host.look().paths
        assert "Ann has bid." in host.http.get("/table").text


def test_rules_come_from_the_deck_and_a_save_and_a_simulation_hold_its_other_files():
    shutil.copy(FOLDER / "auction.xml", "deck.xml")
    Path("rules.md").write_text("It is for up to 3 players.")
    deck = load_deck("deck.xml")
    with pytest.raises(UserError, match="for 2 or 3 players, not 4"):
        Table(deck, PLAYERS[:4])
    Table(deck, PLAYERS[:3], save="game.toml")
    simulate(deck, ["random"] * 3, games=2, jobs=1, save="run.json")
    Path("rules.md").write_text("It is for up to 5 players.")
    assert len(rules_of(changed_deck(deck)).seats) == 4
    assert len(rules_of(Table.resume("game.toml").deck).seats) == 2
    assert len(rules_of(Simulation.read(Path("run.json")).findings[0].deck).seats) == 2
