"""Playable decks as spreadsheets, `pnp convert` and `pnp new`."""

import csv
import re
from pathlib import Path
from random import Random

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree
from openpyxl.styles import Font

import pnp
from referee import Table, UserError, load_deck, simulate
from referee.cdl.loader import with_house_rules
from referee.cdl.markup import read_text
from referee.cdl.sheets.marks import marked_cell, text_node, with_deck_marks
from referee.core.errors import Place, Report
from referee.core.text import Span
from referee.files import shipped_decks

FORMS = ("csv", "tsv", "xlsx", "ods")
GAME_DECKS = [name for name in shipped_decks() if load_deck(name).game]
SETTINGS = "setting,value\ngame,cardfu\n\n"


def meaning(file):
    """Every element, attribute and word. Only the order among elements of one name counts."""

    def of(element):
        if element.tag in ("name", "flavor", "text", "note", "field"):
            return (
                element.tag,
                sorted(element.attrib.items()),
                " ".join(etree.tostring(element, with_tail=False).decode().split(">", 1)[1].split()),
            )
        attributes = sorted((key, value.split()) for key, value in element.attrib.items() if "XMLSchema" not in key)
        children = [of(child) for child in element.iterchildren("*")]
        is_sequence = element.tag in ("card", "power-up", "trick", "ability")
        return (
            element.tag,
            attributes,
            sorted(children, key=lambda c: c[0] if not is_sequence or c[0] in ("name", "flavor") else ""),
        )

    root = etree.parse(file).getroot()
    return of(root), sorted(" ".join(comment.text.split()) for comment in root.xpath("//comment()"))


def written(text):
    Path("deck.csv").write_text(text, encoding="utf-8")
    return "deck.csv"


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("name", shipped_decks())
def test_a_shipped_deck_goes_to_a_spreadsheet_and_back_with_nothing_lost(run, name, form):
    assert run("pnp", "convert", name, f"deck.{form}").status == 0
    assert run("pnp", "convert", f"deck.{form}", "back.xml")[::2] == (0, "")
    assert meaning("back.xml") == meaning(shipped_decks()[name])


@pytest.mark.parametrize("name", shipped_decks())
def test_no_cell_holds_markup_or_two_numbers(name):
    pnp.convert_deck(load_deck(name), "deck.csv")
    for row in csv.reader(Path("deck.csv").read_text("utf-8-sig").splitlines(keepends=True)):
        assert not [cell for cell in row if re.search(r"</|/>|^[\[{]\"|^-?\d+ \S+$", cell)]


@pytest.mark.parametrize("name", GAME_DECKS)
def test_the_sheet_plays_the_same_game(name):
    pnp.convert_deck(load_deck(name), "deck.csv")
    one, other = (
        Table(load_deck(deck), ["Ann", "Bob"], seed=5, computers={"Ann": "easy", "Bob": "easy"}).summary()
        for deck in (name, "deck.csv")
    )
    assert one == other


@pytest.mark.parametrize("game", [*shipped_decks(), "print"])
def test_a_new_deck_has_comments_prints_and_plays(run, game):
    for form in ("xml", "xlsx"):
        assert run("pnp", "new", game, f"my-own.{form}").status == 0
    pnp.convert_deck(deck := load_deck("my-own.xlsx"), "back.xml")
    assert (deck.id, str(deck.name)) == ("my-own", "My Own")
    assert meaning("back.xml") == meaning("my-own.xml")
    if game != "score-pad":  # It has no cards.
        assert len(meaning("back.xml")[1]) >= 4
        assert pnp.check_deck("my-own.xlsx") == []
    if game in GAME_DECKS:
        summary = simulate(deck, ["normal", "normal"], games=6, jobs=1).summary()
        assert sum(summary["wins"]) + summary["draws"] == 6


def test_a_copy_is_the_whole_deck_under_its_own_name(run):
    assert run("pnp", "new", "cardfu", "dojo", "--copy").status == 0
    assert (load_deck("dojo").id, load_deck("dojo").cards.keys()) == ("dojo", load_deck("cardfu").cards.keys())


@pytest.mark.parametrize("command", [("new", "print"), ("convert", "cardfu")])
def test_a_file_is_replaced_only_by_force(run, command):
    ran = run("pnp", *command, written("mine"))
    assert (ran.status, "--force" in ran.err, Path("deck.csv").read_text()) == (1, True, "mine")
    assert run("pnp", *command, "deck.csv", "--force").status == 0
    assert load_deck("deck.csv").cards


def test_two_names_for_the_new_file_are_refused(run):
    ran = run("pnp", "convert", "cardfu", "a.csv", "-o", "b.csv")
    assert (ran.status, "named twice" in ran.err, list(Path().iterdir())) == (1, True, [])


def test_a_card_added_at_the_foot_of_a_csv_file_is_a_card():
    with pnp.new_deck("cardfu", "deck.csv").open("a") as file:
        file.write("card,,Nudge,2,,,attack,,1\n")
    assert load_deck("deck.csv").cards["nudge"].count == 2


def test_rows_and_columns_may_be_shuffled_and_typed_in_any_case():
    book = openpyxl.load_workbook(pnp.new_deck("cardfu", "plain.xlsx"))
    header, *rows = book["cards"].values
    book.remove(book["cards"])
    sheet, order = book.create_sheet("My cards"), Random(1).sample(range(len(header)), len(header))
    for row in [header, *sorted(rows, key=lambda row: row[1], reverse=True)]:
        words = ("entry", "kind", "attribute", "type")
        sheet.append([row[n].title() if row[n] and (row is header or header[n] in words) else row[n] for n in order])
    book.save("shuffled.xlsx")
    plain, shuffled = (
        {key: (card.count, card.changes) for key, card in load_deck(file).cards.items()}
        for file in ("plain.xlsx", "shuffled.xlsx")
    )
    assert shuffled == plain


@pytest.mark.parametrize("form", FORMS)
def test_text_never_becomes_a_formula(deck_file, form):
    texts = ["=1+1", "+A1", "-2 to hit", "@me", "'=quoted", "007", "1e3", "TRUE"]
    body = "".join(f'<card id="c{n}"><name>{text}</name></card>' for n, text in enumerate(texts))
    pnp.convert_deck(load_deck(deck_file(body)), file := Path(f"deck.{form}"))
    assert [str(card.name) for card in load_deck(file).cards] == texts
    if form == "xlsx":
        assert {cell.data_type for cell in openpyxl.load_workbook(file)["cards"]["C"]} == {"s"}
    elif form != "ods":
        assert not re.search(r'[,\t]"?[=+@-]', file.read_text("utf-8-sig"))


@given(st.lists(st.tuples(st.text("*_\\{}icon:a", min_size=1, max_size=6), st.booleans(), st.booleans()), max_size=4))
def test_any_styled_text_survives_a_cell(parts):
    def letters(rich):
        return [(letter, span.bold, span.italic) for span in rich for letter in span.text]

    rich = tuple(Span(text, bold=bold, italic=italic) for text, bold, italic in parts)
    node = text_node("text", with_deck_marks((Span(marked_cell(rich)),)), Place("x"))
    assert letters(read_text(node, "", Report())) == letters(rich)


@pytest.mark.parametrize(
    ("table", "wanted"),
    [
        ("entry,name,kind,value\ncard,Jab,atack,5", 'line 5, card "Jab".*Did you mean "attack"'),
        ("entry,name,kind,value\ncrad,Jab,attack,5", 'line 5.*Did you mean "card"'),
        ("entry,id,count,kind,value\ncard,jab,2,attack,5\ncard,jab,3,attack,1", 'line 6.*already "2", on line 5'),
        ("entry,name,count,kind,value\ncard,Jab,2,attack,5\ncard,Jab,2,attack,1", "line 6.*already used on line 5"),
        ("entry,id,name,kind,value\ncard,a,Jab,attack,5\ncard,a,Hook,attack,1", 'line 6.*name is already "Jab"'),
        ("helth,30", 'line 4.*Did you mean "health"'),
    ],
)
def test_a_slip_names_its_line_and_its_cure(table, wanted):
    with pytest.raises(UserError, match=f"deck.csv, {wanted}"):
        load_deck(written(SETTINGS + table))


def test_the_settings_columns_may_be_in_any_order():
    assert load_deck(written("Notes,Value,Setting\n,cardfu,game\nLow,９,health\n")).rules.health == 9  # noqa: RUF001


def test_a_column_that_is_not_known_is_told():
    deck = load_deck(written(SETTINGS + "entry,name,count,kind,value,probabilty\ncard,Jab,20,attack,5,50"))
    assert 'the column "probabilty" is not used. Did you mean "probability"?' in str(deck.origin.warnings[0])


def test_a_game_from_a_sheet_resumes_without_it():
    table = Table(load_deck(file := pnp.new_deck("cardfu", "deck.ods")), ["Ann", "Bob"], seed=1, save="game.toml")
    file.unlink()
    assert Table.resume("game.toml").summary() == table.summary()


def test_a_sheets_missing_translations_are_listed(run):
    file = written(
        SETTINGS + "entry,name,name (fr),count,kind,value\ncard,Jab,Direct,9,attack,5\ncard,Hook,,9,attack,5"
    )
    told = [str(problem) for problem in pnp.check_deck(file, lang="fr")]
    assert [("line 6" in line, "hook" in line) for line in told if "name (fr)" in line] == [(True, True)]


def test_names_in_any_script_get_ids_of_their_own():
    names = ["火 2", "水 2", "Мама", "!!!"]
    deck = load_deck(
        written(SETTINGS + "entry,name,count,kind,value" + "".join(f"\ncard,{n},x5,attack,1" for n in names))
    )
    assert [(str(card.name), card.count) for card in deck.cards.values()] == [(name, 5) for name in names]


def test_a_row_that_sorting_would_move_is_told():
    deck = load_deck(written(SETTINGS + "entry,id,count,kind,value\ncard,jab,20,attack,5\n,,,attack,1"))
    assert 'line 6: this row has no id, so it adds to "jab"' in str(deck.origin.warnings[0])


@pytest.mark.parametrize(("sheet", "words"), [("cards", 'no column called "entry"'), ("deck", "read as a plain list")])
def test_a_workbook_that_has_lost_its_headings_says_so(sheet, words):
    book = openpyxl.load_workbook(pnp.new_deck("cardfu", "deck.xlsx"))
    book[sheet]["A1"] = "what"
    book.save("deck.xlsx")
    assert any(words in str(warning) for warning in load_deck("deck.xlsx").origin.warnings)


def starter_with(change):
    book = openpyxl.load_workbook(pnp.new_deck("cardfu", "deck.xlsx"))
    before = load_deck("deck.xlsx")
    change(book)
    book.save("deck.xlsx")
    return before


def changes_in(deck):
    return {key: (card.count, card.changes) for key, card in deck.cards.items()}, deck.levels


@pytest.mark.parametrize(("sheet", "row"), [("cards", 2), ("cards", 5), ("levels", 2)])
def test_a_row_that_is_pasted_twice_is_an_error_that_names_both(sheet, row):
    starter_with(lambda book: book[sheet].append([cell.value for cell in book[sheet][row]]))
    with pytest.raises(UserError, match=rf'row \d+.*: this row repeats sheet "{sheet}", row {row}\.') as error:
        load_deck("deck.xlsx")
    assert len(error.value.problems) == 1


@pytest.mark.parametrize("sheet", ["cards", "levels"])
def test_a_backup_sheet_is_left_out_if_it_is_hidden_and_else_refused(sheet):
    before = starter_with(lambda book: setattr(book.copy_worksheet(book[sheet]), "sheet_state", "hidden"))
    assert changes_in(deck := load_deck("deck.xlsx")) == changes_in(before)
    assert f'(a copy of another sheet): sheet "{sheet} Copy"' in deck.origin.notes[0]
    Path("deck.xlsx").unlink()
    starter_with(lambda book: book.copy_worksheet(book[sheet]))
    with pytest.raises(UserError, match=f'sheet "{sheet} Copy", row 2.*sheet "{sheet}", row 2'):
        load_deck("deck.xlsx")


def test_a_change_that_a_card_makes_twice_goes_to_a_sheet_and_back(deck_file):
    poison = '<modifier kind="poison" attribute="health" value="-1" longevity="2"/>'
    file = deck_file(f'<card id="a" count="20"><modifier kind="attack" value="3"/>{poison * 3}</card>', "cardfu")
    pnp.convert_deck(load_deck(file), "twice.csv")
    assert changes_in(load_deck("twice.csv")) == changes_in(load_deck(file))


def test_further_tries_need_no_number():
    table = "entry,id,name,count,kind,value\ncard,jab,Jab,20,attack,5" + "\ncard,jab,,,attack,5" * 2
    assert len(load_deck(written(SETTINGS + table)).cards["jab"].changes) == 3


@pytest.mark.parametrize("number_format", ["0;[Red]0", "0_);(0)", '0.0" HP"', '0;;"none"'])
def test_a_format_changes_no_playable_number(number_format):
    def change(book):
        for cell in (cell for sheet in book for row in sheet for cell in row):
            cell.number_format = number_format

    assert changes_in(starter_with(change)) == changes_in(load_deck("deck.xlsx"))


def test_a_struck_row_is_left_out_of_a_game_and_a_filtered_one_is_not():
    def change(book):
        book["cards"]["C2"].font = Font(strike=True)
        book["cards"].row_dimensions[3].hidden = True

    first, *others = starter_with(change).cards
    deck = load_deck("deck.xlsx")
    assert (list(deck.cards), first in " ".join(deck.origin.notes)) == (others, True)
    assert 'Hidden, but part of the deck: row 3 of "cards"' in deck.origin.notes[0]


def test_the_referee_says_what_was_left_out_of_a_sheet(run):
    starter_with(lambda book: setattr(book["cards"]["L2"], "font", Font(strike=True)))
    ran = run("referee", "play", "deck.xlsx", "--players", "Ann,Bob", "--json")
    assert 'Left out (struck out): words in row 2 of "cards".' in ran.err
    assert "--keep" not in ran.err


def test_entry_need_not_be_the_first_column():
    deck = load_deck(
        written(SETTINGS + "experience,entry,attack\n6,level,1\n\ncount,entry,id,kind,value\n20,card,a,attack,1")
    )
    assert (len(deck.levels), len(deck.cards)) == (1, 1)


def test_an_error_names_the_sheet_the_row_and_the_column():
    starter_with(lambda book: setattr(book["cards"]["D3"], "value", "lots"))
    with pytest.raises(UserError, match=r'sheet "cards", row 3, card ".+", column "count": count cannot be "lots"'):
        load_deck("deck.xlsx")


def test_blanks_to_fill_in_stay_in_a_whole_deck():
    deck = load_deck(written("setting,value\ncdl,1\n\nentry,id,text\ncard,a,A ____ or a ______!"))
    assert str(deck.cards[0].text) == "A ____ or a ______!"


def test_another_house_rule_keeps_what_was_said_of_the_file():
    table = "# A draft\nentry,name,count,kind,value\ncard,Crème brûlée,20,attack,5"
    Path("deck.csv").write_text(SETTINGS + table, encoding="cp1252")
    deck = load_deck("deck.csv")
    changed = with_house_rules(deck, {"health": 9})
    assert (changed.rules.health, "# A draft" in changed.origin.notes[0]) == (9, True)
    assert ['gives "Crème"' in warning.message for warning in changed.origin.warnings] == [True]
