"""Finding the shipped games, starting from one, and what `pnp check` says of it."""

import re
from pathlib import Path

import pytest

import pnp
from pnp.authoring.new_game import new_game
from referee import UserError, load_deck
from referee.cdl.shipped_games import written_games
from referee.console.program import _decks_like
from referee.files import library_games, shipped_decks
from referee.games import game_of
from tests.written.games import rules_text


def test_every_shipped_game_is_listed_on_one_line(run):
    listed = run("referee", "games").out
    for name in library_games():
        assert re.search(rf"^{name} +\d(–\d)? +\d+\+ +[\d–]+ +\S", listed, re.MULTILINE)
    for name in shipped_decks():
        assert re.search(rf"^{name} +\d.*\. *$", listed, re.MULTILINE)


def test_listing_reads_no_game_in_full(monkeypatch):
    monkeypatch.delattr("referee.games.written.deck.read_game")
    assert [game.id for game in written_games() if game.emblem] == list(library_games())


def test_the_shell_and_the_question_offer_the_library(run):
    assert _decks_like("hea") == ["hearts"]
    assert "cribbage" in run("referee", "play").err


@pytest.mark.parametrize("model", ["game", "hearts"])
def test_a_new_game_is_ready_under_its_own_name(run, model):
    assert run("pnp", "new", model, "night-owls").status == 0
    deck = load_deck("night-owls")
    assert (deck.id, str(deck.name)) == ("night-owls", "Night Owls")
    assert run("pnp", "check", "night-owls").out.endswith("night-owls is ready to play and to print.\n")


@pytest.mark.parametrize("model", [name for name, folder in library_games().items() if any(folder.glob("*/*"))])
def test_a_game_with_cards_of_its_own_can_be_copied(model):
    assert load_deck(model).origin.notes == ()
    deck = load_deck(pnp.new_deck(model, "mine"))
    assert deck.id == "mine"
    assert [card.id for card in deck.cards] == [card.id for card in load_deck(model).cards]


def test_a_copy_has_the_art_and_renames_the_deck():
    Path("model/art").mkdir(parents=True)
    Path("model/art/a.svg").write_text("<svg/>")
    Path("model/rules.md").write_text(rules_text())
    names = '<name>Old</name>\n<name xml:lang="fr">Vieux</name>'
    Path("model/deck.xml").write_text(f'<deck cdl="1" id="old">\n{names}\n<card id="a"><name>A</name></card></deck>')
    deck = load_deck(new_game(Path("model"), Path("R&D <2>")))
    assert (deck.id, list(deck.name.spellings), str(deck.cards[0])) == ("r-d-2", ["R D 2"], "A")
    assert Path("R&D <2>/art/a.svg").exists()
    assert game_of(deck).own_book(deck).prose.title == "R D 2"


def test_a_new_game_replaces_nothing():
    Path("mine").mkdir()
    Path("mine/rules.md").write_text("Mine.")
    with pytest.raises(UserError, match="already here"):
        pnp.new_deck("hearts", "mine", overwrite=True)
    assert [path.read_text() for path in Path("mine").iterdir()] == ["Mine."]
    with pytest.raises(UserError, match="is a folder"):
        pnp.new_deck("game", "mine.xlsx")


def test_rules_that_only_lay_out_a_table_are_only_ready_to_print(run):
    Path("table").mkdir()
    Path("table/rules.md").write_text("---\nrules: 1\n---\n## Components\n\n- It uses a standard deck.\n")
    assert run("pnp", "check", "table").out.endswith("table is ready to print.\n")
