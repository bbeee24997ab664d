"""After the old deck is printed, the new one's changes are only the cards that moved."""

import shutil
from pathlib import Path

from openpyxl.drawing.image import Image

from pnp import PrintOptions, write_cards
from pnp.print_history import Print, PrintHistory, copies_of, read_history, unprinted, write_history
from pnp.selection import chosen
from referee import load_deck
from referee.cdl.numbers import write_with_numbers
from tests.decks.lists import delimited, picture, workbook
from tests.numbers.games import ROWS, game, shipped_deck

OPTIONS = PrintOptions()


def count_as_printed(deck, when="2030-01-01 10:00"):
    write_history(deck, PrintHistory(Print(copies_of(chosen(deck), OPTIONS), when=when)))


def to_print(name):
    deck = load_deck(name)
    return {each.card.id: each.count for each in unprinted(chosen(deck), OPTIONS, read_history(deck).printed)}


def test_from_the_command_line(run):
    deck = game({"cards.csv": delimited(ROWS)})
    run("pnp", "cards", "pond", "-o", "first.pdf")
    write_with_numbers(deck, {"otter.qty": 4, "heron.cost": 3, "goal": 9}, "new")
    assert "3 cards" in run("pnp", "cards", "new", "--changed").out
    assert write_cards(load_deck("new"), "since.pdf", since="first.pdf").cards == 3


def test_cards_with_a_layout_of_their_own():
    deck = shipped_deck("harbour")
    count_as_printed(deck)
    write_with_numbers(deck, {"sloop.qty": 7, "penny.qty": 30, "clipper.cost": 7, "admiral.text": 1}, "new")
    assert to_print("new") == {"sloop": 2, "clipper": 2, "admiral": 2}


def test_a_card_in_a_list():
    deck = shipped_deck("tickle")
    count_as_printed(deck)
    write_with_numbers(deck, {"slapstick.pom-pom.qty": 5, "fizzpop.toughness": 8}, "new.xml")
    assert to_print("new.xml") == {"pom-pom": 1, "fizzpop": 1}


def test_a_picture_that_is_pasted_in_a_workbook_of_another_name():
    file = workbook(lambda sheet: sheet.add_image(Image(picture("otter.png", (5, 4))), "F2"), Cards=ROWS)
    count_as_printed(game({"cards.xlsx": Path(file).read_bytes()}))
    write_with_numbers(load_deck("pond/cards.xlsx"), {"heron.cost": 3}, "new/tuned.xlsx")
    assert to_print("new/tuned.xlsx") == {"heron": 2}


def test_a_copy_of_a_copy_and_a_second_try_in_the_same_place():
    deck = game({"cards.csv": delimited(ROWS)})
    count_as_printed(deck)
    first = write_with_numbers(deck, {"heron.cost": 3}, "first").deck
    write_with_numbers(first, {"newt.qty": 4}, "second")
    assert to_print("second") == {"heron": 2, "newt": 1}
    count_as_printed(first, "2030-01-02 10:00")
    assert to_print("second") == {"newt": 1}
    shutil.rmtree("first")
    write_with_numbers(deck, {"heron.cost": 3, "otter.cost": 3}, "first")
    assert to_print("first") == {"otter": 3}
