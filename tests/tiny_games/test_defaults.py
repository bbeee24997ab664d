"""What every small game gets for nothing, whatever its shape."""

import re
from random import Random

import pytest

import pnp
from referee import Table, UserError, ask, load_deck, simulate
from referee.core.decisions import MoveLine
from referee.games import rules_of
from referee.games.simple.fields import hidden
from referee.games.simple.state import SimpleState
from referee.web import request_guard
from referee.web.server import ServerOptions
from tests.playing.variants import contents
from tests.printing.measure import Printed
from tests.serving.conftest import QuickRenderer, running
from tests.tiny_games.conftest import FOLDER, PLAYERS, SEATS, deck_of, table_of

every_game = pytest.mark.parametrize("game", SEATS)


def tapped_lines(menu, depth=3):
    for tap in menu.taps:
        reached = tap.follow()
        if isinstance(reached, MoveLine):
            yield reached
        elif depth:
            yield from tapped_lines(reached, depth - 1)


def test_the_smallest_game_is_short():
    assert len((FOLDER / "scrump.py").read_text().splitlines()) < 120


@every_game
def test_lines_and_taps_make_exactly_the_legal_moves_and_a_save_keeps_them(game):
    table, chance = table_of(game, save="game.toml"), Random(1)
    while not table.summary()["over"]:
        match, seat, typed = table._match, table.speaker, set()
        legal = {move for move in match.state.legal_moves() if move.is_open_to(seat)}
        for line in table.moves():
            typed.add(match.typed_step(*table._parser().parse(line, seat)).moves[0])
        tapped = {each.moves[0] for each in tapped_lines(match.rules.controls.menu(match.state, seat, {}))}
        assert typed == tapped == legal
        assert f"Type: {table.moves()[0].split()[0]}" in table.question() or game == "climb"
        table.enter(chance.choice(table.moves()), seat)
    assert contents(Table.resume("game.toml")._match.state) == contents(table._match.state)
    assert table.enter("rematch").changed
    assert not table.summary()["over"]


@every_game
def test_computers_play_it_to_its_end_at_every_level(game):
    levels = dict(zip(PLAYERS[: SEATS[game]], ["hard", "easy", "normal", "random"] * 2, strict=False))
    table = table_of(game, computers=levels)
    assert table.summary()["over"]
    assert table.news()[-1].endswith(("wins!", "win!", "lost."))


@every_game
def test_a_hint_can_be_typed(game):
    table = table_of(game)
    best = table.enter("hint", table.speaker).lines[1]
    assert table.enter(re.search(r"%: (.*?)\.", best)[1], table.speaker).changed


@every_game
def test_it_has_a_book_and_answers_questions(game):
    first = next(iter(rules_of(deck_of(game)).manual(deck_of(game)).rules.values()))
    html = pnp.write_rulebook(deck_of(game), "book.html").path.read_text()
    assert first.clauses[0].text in html
    assert ask(deck_of(game), first.title).rules[0] == first.id


@every_game
def test_it_is_played_to_its_end_on_the_screen(game, monkeypatch):
    monkeypatch.setitem(request_guard.RATES, "POST", (1000, 1000))
    table_of(game, save="game.toml")
    with running(ServerOptions(port=0), QuickRenderer()) as served:
        host, chance = served.resume("game.toml"), Random(2)
        for _tap in range(200):
            if (pending := served.lobby.current.state.pending()) is None:
                break
            if host.find("//*[@class='cover']"):
                host.post("uncover", seat=pending.seat)
            host.tap(chance.choice(host.find("//*[@data-key='actions']//@value") or host.paths))
    assert Table.resume("game.toml").summary()["over"]


def test_searching_beats_playing_at_random():
    wins = simulate(deck_of("scrump", goal=8), ["normal", "random"], games=60, seed=1, jobs=1).summary()["wins"]
    assert wins[0] > 1.5 * wins[1]


def test_a_game_with_no_secrets_plays_at_a_real_table():
    table = Table(deck_of("scrump", goal=4), ["Ann", "Bob"], physical=True, save="game.toml")
    for line in ("first Bob", "pick", "turn dog", "pick", "bough", "pick"):
        table.enter(line)
    table = Table.resume("game.toml")
    assert table.question() == "Which card did Ann pick? Type: turn CARD"
    assert table.enter("apple").lines == ("Ann finds Apple.",)
    assert table.enter("stop").lines == ("Ann stops, and keeps 4.", "Ann wins!")
    assert table.summary()["players"][0] == {"name": "Ann", "hand": 0, "counters": {"apples": 4}}
    table.enter("undo")
    table.enter("pick")
    table.enter("dog")
    with pytest.raises(UserError, match=r"Pick a card first. \(rule S2\)"):
        table.enter("stop")
    assert table.enter("set Bob apples 4").lines[-1] == "Bob wins!"


def test_it_prints_and_goes_to_a_spreadsheet_and_back():
    pnp.convert_deck(deck_of("scrump"), "deck.xlsx")
    cards = Printed(pnp.write_cards(load_deck("deck.xlsx"), "cards.pdf").path).cards
    assert (len(cards), sum("Full Bough" in card.words for card in cards)) == (13, 4)


def test_a_field_must_say_who_sees_it_and_secrets_must_be_guessed():
    with pytest.raises(TypeError, match=r"Say who may see Leaky\.trump"):

        class Leaky(SimpleState):
            trump: str = ""

    with pytest.raises(TypeError, match="guess_secrets"):

        class Unguessed(SimpleState):
            trump: str = hidden("")
