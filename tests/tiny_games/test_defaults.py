"""What every small game gets for nothing, whatever its shape."""

import re
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

import pnp
from pnp.message_catalogue import messages
from referee import Table, UserError, ask, load_deck, simulate
from referee.core.decisions import Controls, Decision, MoveLine, NumberChoice
from referee.core.engine import Roll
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


def test_try_tells_only_what_is_foreseeable_and_why_tells_an_action_with_its_result():
    table = table_of("partners")
    line = table.moves()[0]
    _if, told, _nothing_done = table.enter(f"try {line}", table.speaker).lines
    assert re.fullmatch(r"Ann lays [^.]+\.", told)
    assert table.enter(line, table.speaker).lines[0].startswith(f"{told} That scores")
    assert [each[:8] for each in table.enter("why").lines] == ["Ann lays", "That sco"]


def test_too_few_cards_are_refused_with_or_without_a_check_of_the_games_own(monkeypatch):
    Path("few.xml").write_text('<deck cdl="1" id="few" game="partners"><card id="a" count="11"/></deck>')
    with pytest.raises(UserError, match="It takes twelve cards"):
        Table(load_deck("few.xml"), PLAYERS[:4])
    monkeypatch.setattr("referee.table.seating.rules_of", lambda deck: replace(rules_of(deck), obstacles=lambda *_: ()))
    with pytest.raises(UserError, match="no card left to deal"):
        Table(load_deck("few.xml"), PLAYERS[:4])


def test_the_labels_made_from_names_can_be_translated(run):
    assert {("", "armful"), ("", "apples"), ("", "Apples")} <= messages.__wrapped__().keys()
    Path("de.po").write_text('msgid ""\nmsgstr "Language: de\\n"\n\nmsgid "Apples"\nmsgstr "Obst"\n')
    assert run("pnp", "cards", FOLDER / "scrump.xml", "--lang", "de.po", "-o", "cards.pdf").status == 0
    assert all("obst" in card.words.lower() for card in Printed(Path("cards.pdf")).cards)


def test_a_game_with_no_starter_is_begun_from_its_own_deck(monkeypatch):
    monkeypatch.setattr("pnp.authoring.new_deck.shipped_decks", lambda: {"scrump": FOLDER / "scrump.xml"})
    assert load_deck(pnp.new_deck("scrump", "mine.xml")).cards.keys() == deck_of("scrump").cards.keys()


def test_a_slip_in_a_declaration_is_named():
    with pytest.raises(TypeError, match='"roll" has a choice for "sum", which Roll lacks'):
        Decision("roll", Roll, "", [NumberChoice("sum")])
    state = table_of("scrump")._match.state
    with pytest.raises(LookupError, match='No decision is offered while "pick" is pending'):
        Controls([Decision("roll", Roll, "", during=["pik"])]).question(state)
    state.events = []
    with pytest.raises(LookupError, match='cites the rule "S9"'):
        state.announce("S9", "Nothing.")
