import dataclasses
import shutil
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from referee import UserError, load_deck
from referee.cdl.loader import deck_from_text
from referee.core.decks import short_code
from referee.core.text import Span
from tests.helpers import SMALL

CARD = '<card id="a"><name>Crème “Brûlée”</name></card>'


def test_a_deck_is_named_by_file_folder_or_id():
    Path("mine").mkdir()
    shutil.copy(SMALL, "mine/deck.xml")
    Path("happy-dueling").mkdir()  # As `pnp kit -o .` leaves one.
    assert load_deck("mine").id == load_deck("mine/deck.xml").id == "small-duel-cases"
    assert load_deck("happy-dueling").id == "happy-dueling"


def test_defaults_and_any_order(deck_file):
    body = '<monster id="m" school="ice"/><wizard id="w" school="ice"/><school id="ice" accuracy="80"/>'
    deck = load_deck(deck_file(body, "duel"))
    usual = ("basic", 3, 2000, 4, (200, 400, 800, 1600, 2000), False, False, 3, "turn", False, False)
    assert dataclasses.astuple(deck.rules) == usual
    assert (deck.monsters["m"].count, deck.monsters["m"].accuracy, deck.schools["ice"].monster_rank) == (1, 80, "K")


def test_a_school_may_give_its_own_ranks(deck_file):
    school = load_deck(deck_file('<school id="ice" monster-rank="q"/>', "duel")).schools["ice"]
    assert (school.wizard_rank, school.monster_rank) == ("6", "Q")


def test_house_rules_outrank_the_file_and_leave_the_rest():
    rules = load_deck(SMALL, {"team": 1, "damage": [5, 6], "zero-loses": True}).rules
    assert (rules.team, rules.damage, rules.zero_loses, rules.hand) == (1, (5, 6), True, 1)


def test_a_deck_is_frozen(shipped):
    for thing, field in ((shipped, "id"), (shipped.rules, "health"), (shipped.wizards["any:fire"], "health")):
        with pytest.raises(dataclasses.FrozenInstanceError):
            setattr(thing, field, 1)


def test_a_code_depends_on_the_id_alone(deck_file):
    others = '<school id="s"/>' + "".join(f'<monster id="m{n}" school="s"/>' for n in range(9))
    deck = load_deck(deck_file(f'{others}<monster id="spark-eel" school="s"/>', "duel"))
    assert deck.monsters["spark-eel"].code == short_code("spark-eel") == "S3ND"


def test_text_keeps_its_marks_and_loses_its_indentation(deck_file):
    text = '<text>\n  Gain <b>2 <i>big</i></b>\n  <icon name="heart"/>,<br/>x &lt; *y* {z}\n\n  End\n</text>'
    assert load_deck(deck_file(f'<card id="a">{text}</card>')).cards[0].text.rich == (
        Span("Gain "),
        Span("2 ", bold=True),
        Span("big", bold=True, italic=True),
        Span(" "),
        Span(icon="heart"),
        Span(",\nx < *y* {z}\nEnd"),
    )


def test_the_unmarked_name_is_used_and_all_are_kept(deck_file):
    card = load_deck(deck_file('<card id="a"><name xml:lang="fr">Pomme</name><name>Apple</name></card>')).cards[0]
    assert (str(card.name), card.name.spellings) == ("Apple", ["Pomme", "Apple"])


@pytest.mark.parametrize(
    ("declared", "saved_as", "warned"),
    [
        (None, "utf-8-sig", False),
        (None, "utf-16", False),
        (None, "utf-16-le", False),
        (None, "cp1252", True),
        ("UTF-8", "cp1252", True),
        ("UTF-16", "utf-8", False),
        ("UTF-8", "utf-16", False),
        ("ISO-8859-1", "cp1252", True),
        ("ISO-8859-1", "utf-8", False),
        ("macintosh", "mac-roman", True),
    ],
)
def test_a_file_as_editors_save_it(deck_file, declared, saved_as, warned):
    path = deck_file(CARD)
    head = f'\n<?xml version="1.0" encoding="{declared}"?>\n' if declared else ""
    path.write_bytes((head + path.read_text(encoding="utf-8")).replace("\n", "\r\n").encode(saved_as))
    deck = load_deck(path)
    assert (str(deck.cards[0].name), deck.cards[0].place.line) == ("Crème “Brûlée”", 4 if declared else 2)
    assert any('gives "Crème"' in str(warning) for warning in deck.origin.warnings) == warned


SOURCE = SMALL.read_text(encoding="utf-8")


@given(st.integers(0, len(SOURCE)), st.integers(0, 12), st.text('<>/"= &x0-é{', max_size=3))
def test_any_edit_gives_a_deck_or_a_located_error(start, length, text):
    try:
        places = [deck_from_text(SOURCE[:start] + text + SOURCE[start + length :], "deck.xml", {}).place]
    except UserError as error:
        places = [problem.place for problem in error.problems]
    assert all(place.file == "deck.xml" and place.line for place in places)
