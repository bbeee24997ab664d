"""What is printed speaks to a person with a printer, and its covers say who a game is for."""

import re

import polib
import pytest
from lxml import html

from pnp import PrintOptions
from pnp.aids.parts import aid_parts
from pnp.books.illustrations import Illustrator
from pnp.books.page import rulebook_html
from pnp.layouts.painter import Painter
from pnp.message_catalogue import messages
from referee import in_language, load_deck
from referee.catalogues import catalogue_named
from referee.cdl.shipped_games import built_in_games, written_games
from referee.core.errors import Report
from referee.games import has_rulebook
from tests.printing.measure import COMPUTER_TALK, Printed

PRINTED_FROM = re.compile(
    r"pnp/kit/(guide|contents|order|parts)|pnp/sheets/turning|pnp/component_list|referee/games/\w+/(aids|manual)/"
    r"|templates/(books/|\w+/book\.html)"
)
FACTS = {
    "en": r"\d(–\d)? players · Age \d+ and up · \d+ minutes",
    "fr": r"\d(–\d)? joueurs · Dès \d+ ans · \d+ minutes",
}


@pytest.fixture
def book_of(monkeypatch):
    """Makes a deck's book without its pictures, which take nearly all of the time."""
    monkeypatch.setattr(Painter, "paint", lambda *_arguments: None)
    monkeypatch.setattr("pnp.books.illustrations.draw_picture", lambda *_arguments: None)
    monkeypatch.setattr(Illustrator, "with_pictures", lambda _self, page: page)
    return lambda deck: html.fromstring(rulebook_html(deck, PrintOptions(), Report())).body


def words(element):
    return " ".join(" ".join(element.itertext()).split())


def cover_facts(book):
    return words(*book.find_class("players"))


@pytest.mark.parametrize("language", FACTS)
def test_every_shipped_book_has_its_figures_on_the_cover_and_no_computer_talk(book_of, language):
    with in_language(language):
        games = [game for game in (*built_in_games(), *written_games()) if has_rulebook(game.deck)]
        books = {game.id: book_of(game.deck) for game in games}
    assert {"cardfu", "happy-dueling", "tickle", "hearts"} <= books.keys()
    for name, book in books.items():
        assert re.fullmatch(FACTS[language], cover_facts(book)), name
        assert COMPUTER_TALK.findall(words(book)) == [], name


def test_no_sentence_that_a_kit_can_print_has_computer_talk():
    printed = {english for (_context, english), used in messages().items() if any(map(PRINTED_FROM.match, used.files))}
    assert "What to print" in printed
    entries = [entry for entry in polib.pofile(catalogue_named("fr").file) if entry.msgid in printed]
    french = [text for entry in entries for text in (entry.msgstr, *entry.msgstr_plural.values())]
    assert [text for text in (*printed, *french) if COMPUTER_TALK.search(text)] == []


def test_a_book_states_house_rules_in_words(book_of):
    book = book_of(load_deck("happy-dueling", {"health": 3100, "life-bonus": "round"}))
    assert "3100" in words(*book.find_class("house-rules"))
    assert not COMPUTER_TALK.search(words(book))


@pytest.mark.parametrize(
    ("rules", "facts"),
    [
        (
            "---\nage: 7\nminutes: 10-15\n---\n# Snap\n\nFor 2 to 5 players.",
            "2–5 players · Age 7 and up · 10–15 minutes",
        ),
        ("---\nplayers: 3\n---\n# Snap\n\nShout first.", "3 players"),
        ("# Snap\n\nShout first.", ""),
    ],
)
def test_a_designers_cover_and_box_say_what_their_rules_do(book_of, deck_file, monkeypatch, tmp_path, rules, facts):
    path = deck_file('<card id="a" count="30"/>')
    path.with_name("rules.md").write_text(rules, encoding="utf-8")
    deck = load_deck(path)
    assert cover_facts(book_of(deck)) == facts

    monkeypatch.undo()
    (box,) = (part for part in aid_parts(deck, PrintOptions(paper="a4"), Report()) if part.name == "tuck-box")
    (tmp_path / "box.pdf").write_bytes(box.pdf.finish())
    assert f"{facts.replace(' · ', ' ')} 30 cards" in Printed(tmp_path / "box.pdf").pages[0].words()
