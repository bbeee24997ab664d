"""Lists of cards as people save them."""

import csv
import io
from datetime import datetime, time
from pathlib import Path
from zipfile import ZipFile

import openpyxl
import pytest
from PIL import Image

from referee import ReadOptions, UserError, load_deck
from tests.printing.measure import Printed

ROWS = [
    ["Name", "Qty", "Rules text", "Cost", "Weight"],
    ["Éclair", "3", "Eat it; then draw, “quickly”.", "2", "Light"],
    ["Señor Crab", "", 'Say "snap".\nThen pinch.', "10", ""],
    ["Gran’s hat", "2.0", "50% off", "", "Heavy"],
    ["Sock", "0", "Lost.", "1", ""],
]
CARDS = [
    ("Éclair", 3, "Eat it; then draw, “quickly”.", {"cost": "2", "Weight": "Light"}),
    ("Señor Crab", 1, 'Say "snap".\nThen pinch.', {"cost": "10"}),
    ("Gran’s hat", 2, "50% off", {"Weight": "Heavy"}),
    ("Sock", 0, "Lost.", {"cost": "1"}),
]


def delimited(rows, separator=",", end="\n", **options):
    csv.writer(text := io.StringIO(), delimiter=separator, lineterminator=end, **options).writerows(rows)
    return text.getvalue()


def saved(content, name="list.csv", encoding="utf-8"):
    Path(name).write_bytes(content.encode(encoding))
    return name


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save("list.xlsx")
    return "list.xlsx"


def cards(file, **options):
    return [
        (
            "".join(span.text for span in card.name.rich),
            card.count,
            "".join(span.text for span in card.text.rich),
            {label: str(value) for label, value in card.fields.items()},
        )
        for card in load_deck(file, options=ReadOptions(**options)).cards
    ]


@pytest.mark.parametrize("separator", [",", ";", "\t", "|"])
@pytest.mark.parametrize(
    ("encoding", "end"),
    [
        ("utf-8", "\n"),
        ("utf-8-sig", "\r\n"),
        ("utf-16", "\r\n"),
        ("utf-16-le", "\n"),
        ("cp1252", "\r\n"),
        ("mac_roman", "\r"),
    ],
)
def test_separators_encodings_and_line_ends(separator, encoding, end):
    file = saved(delimited(ROWS, separator, end, quoting=csv.QUOTE_ALL if end == "\r" else 0), encoding=encoding)
    assert cards(file) == CARDS
    assert bool(load_deck(file).origin.warnings) == (not encoding.startswith("utf"))


@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        ("cp1252", "Crème à l'été"),
        ("cp850", "Crème à l'été"),
        ("cp1252", "“hi” – ok…"),
        ("cp850", "Café"),
        ("cp1253", "Γρήγορη αλεπού στην αυλή"),
        ("cp1256", "مرحبا بالعالم"),
        ("cp949", "달 토끼 카드"),
        ("gb18030", "月亮兔子抽一张牌"),
        ("cp1251", "Сова и ёжик"),
        ("cp932", "月のうさぎ"),
        ("cp1250", "Łódź żółta"),
    ],
)
def test_an_old_encoding_is_guessed_and_told(run, encoding, name):
    file = saved(f"Name,Count\n{name},2\n", encoding=encoding)
    assert cards(file)[0][0] == cards(file, encoding=encoding)[0][0] == name
    assert "--encoding" in str(load_deck(file).origin.warnings[0])


@pytest.mark.parametrize(
    "rows",
    [
        [["My cards"], [], ["made in May", "", "v2"], *ROWS],
        [[], *(each for row in ROWS for each in (row, [""] * 5))],
        [["", *row, ""] for row in ROWS],
        [row[::-1] for row in ROWS],
        [[f" {cell} " for cell in row] for row in ROWS],
        [*ROWS[:3], ROWS[0], *ROWS[3:]],
        [*ROWS, ["Total", "5"]],
        [["sep=,"], *ROWS],
    ],
    ids=["title", "blank-rows", "margins", "reversed", "spaces", "header-again", "total", "excel-hint"],
)
def test_what_is_round_the_table_makes_no_difference(rows):
    assert cards(saved(delimited(rows).replace('"sep=,"', "sep=,"))) == cards(workbook(Cards=rows)) == CARDS


@pytest.mark.parametrize("heading", ["Count", "QTY", "quantity", "Copies", "# of copies", "Quantité", "cardCount"])
def test_the_quantity_under_its_usual_names(heading):
    assert cards(saved(f"Name,{heading}\nA,3\nB,\nC,3.0\nD,0\nE,x2\n")) == [
        (name, count, "", {}) for name, count in zip("ABCDE", (3, 1, 3, 0, 2), strict=True)
    ]


def test_the_summary_says_what_was_used_as_what_and_what_was_not(run):
    ran = run("pnp", "cards", workbook(Ideas=[["Ask Gran"]], Cards=[["Picnic"], *ROWS]), "-o", "cards.pdf")
    said = " ".join((ran.out + ran.err).split())
    for words in (
        '"Name" as name; "Qty" as quantity; "Rules text" as text; "Cost" as cost; "Weight" with labels',
        'The sheet "Ideas" was not used',
        'Line 1 is above the header, and is no card: "Picnic"',
        "Picnic: 6 cards",
    ):
        assert words in said
    printed = Printed(Path("cards.pdf")).cards
    assert len(printed) == 6
    assert all(word in printed[0].words for word in ("Éclair", "“quickly”", "2", "Weight", "Light"))


@pytest.mark.parametrize(
    ("options", "first"),
    [
        ({"columns": {"name": "Weight"}, "skip": ["Name"]}, ("Light", 3, CARDS[0][2], {"cost": "2"})),
        ({"columns": {"quantity": "D", "cost": ""}}, ("Éclair", 2, CARDS[0][2], {"Qty": "3", "Weight": "Light"})),
        ({"header": 0, "skip": ["B", "D", "E"]}, ("Name", 1, "Rules text", {})),
    ],
)
def test_options_override_each_guess(options, first):
    assert cards(saved(delimited(ROWS)), **options)[0] == first


def test_a_choice_of_sheet():
    file = workbook(Cards=ROWS, Events=[["Name"], ["Rain"]])
    assert cards(file, sheet="events") == cards(file, sheet="2") == [("Rain", 1, "", {})]
    with pytest.raises(UserError, match=r'no sheet "Evnts".*Did you mean "Events"'):
        cards(file, sheet="Evnts")


@pytest.mark.parametrize(
    ("content", "found"),
    [
        (
            "Moon landing;1969\nFirst web page;1991\n",
            [("Moon landing", 1, "1969", {}), ("First web page", 1, "1991", {})],
        ),
        ("Kite;about 1752\nBike;1817\n", [("Kite", 1, "about 1752", {}), ("Bike", 1, "1817", {})]),
        ("Otter\nStoat\nMink\n", [(name, 1, "", {}) for name in ("Otter", "Stoat", "Mink")]),
        (
            "Who here, if anyone, snores?\nHum a tune.\n",
            [("", 1, "Who here, if anyone, snores?", {}), ("", 1, "Hum a tune.", {})],
        ),
        ("Question,Points\nWhat is a baby hare called?,2\n", [("", 1, "What is a baby hare called?", {"Points": "2"})]),
    ],
)
def test_no_header_or_no_name_loses_no_row(content, found):
    assert cards(saved(content)) == found


def test_a_doubtful_header_is_told_with_its_cure():
    (note, _columns) = load_deck(saved("Otter,Swims\nStoat,Runs\n")).origin.notes
    assert all(words in note for words in ('"Otter, Swims"', "--header 0"))


def test_marks_print_as_typed(run):
    texts = ["<b>a</b>", "&amp; {name}", "**b** __c__", "\\n 100%s", "=1+1 'q' #x $y"]
    run("pnp", "cards", saved(delimited([["Text"], *([text] for text in texts)])), "-o", "cards.pdf")
    assert all(text in card.words for text, card in zip(texts, Printed(Path("cards.pdf")).cards, strict=True))


@pytest.mark.parametrize(
    ("content", "wanted"),
    [
        ("Name,Count\nA,1\nB,lots\nC,-2\n", ["line 3", '"lots"', "line 4", '"-2"']),
        ("Name,Text\nSaga," + "On and on. " * 300, ["line 2", "Saga", "does not fit"]),
        ('Name,Text\nA,"never closed\nB,b\n', ["line 2", "quote"]),
        ("Name,Art\nA,gone.png\n", ["line 2", 'no file "gone.png"']),
        ("Name,Count\n", ["no cards"]),
        ("", ["empty"]),
        ("PK\x03\x04 torn", ["cannot be read as a workbook"]),
    ],
)
def test_a_fault_names_its_place_and_nothing_is_written(run, content, wanted):
    ran = run("pnp", "cards", saved(content))
    assert ran.status == 1
    assert all(words in ran.err for words in ("list.csv", *wanted)), ran.err
    assert not Path("output").exists()


def test_a_formula_gives_its_cached_value_and_one_with_none_is_reported():
    file = workbook(Cards=[["Name", "Count"], ["A", "=1+2"]])
    with pytest.raises(UserError, match="cell B2 has a formula with no result"):
        cards(file)
    with ZipFile(file) as old, ZipFile("cached.xlsx", "w") as new:
        for name in old.namelist():
            new.writestr(
                name, old.read(name).replace(b"</f><v></v>", b"</f><v>3</v>").replace(b"</f><v/>", b"</f><v>3</v>")
            )
    assert cards("cached.xlsx") == [("A", 3, "", {})]


def test_a_number_is_read_as_it_is_shown():
    book = openpyxl.Workbook()
    book.active.append(["Name", "Chance", "Price tag", "Bonus", "Serial"])
    book.active.append(["A", 0.25, 1.5, 2, 7])
    for cell, shape in zip(book.active[2][1:], ("0%", '"$"0.00', "+0;-0", "000"), strict=True):
        cell.number_format = shape
    book.save("list.xlsx")
    assert list(cards("list.xlsx")[0][3].values()) == ["25%", "$1.50", "+2", "007"]


def test_an_ods_file_with_its_repeats_spaces_and_notes():
    def row(*cells, repeats=1):
        return f'<table:table-row table:number-rows-repeated="{repeats}">{"".join(cells)}</table:table-row>'

    def cell(inside="", repeats=1):
        return f'<table:table-cell table:number-columns-repeated="{repeats}">{inside}</table:table-cell>'

    spaces = " ".join(f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("office", "table", "text"))
    note = "<office:annotation><text:p>A note</text:p></office:annotation>"
    rows = [
        row(*(cell(f"<text:p>{name}</text:p>") for name in ("Name", "Text", "Cost", "Count")), cell(repeats=16000)),
        row(
            cell(f"{note}<text:p>Big<text:s/><text:span>cat</text:span></text:p>"),
            cell(),
            cell("<text:p>2</text:p>", 2),
            repeats=2,
        ),
        row(cell(repeats=16000), repeats=1_000_000),
    ]
    with ZipFile("list.ods", "w") as archive:
        archive.writestr(
            "content.xml", f'<office:x {spaces}><table:table table:name="S">{"".join(rows)}</table:table></office:x>'
        )
    assert cards("list.ods") == [("Big cat", 2, "", {"cost": "2"})] * 2


def test_art_is_found_as_windows_would_and_outside_the_folder_only_by_leave(run):
    for folder in ("deck/Art", "common"):
        Path(folder).mkdir(parents=True)
        Image.new("RGB", (600, 500), "red").save(f"{folder}/Fox.PNG")
    assert run("pnp", "cards", saved("Name,Image\nFox,art\\fox.png\n", "deck/list.csv")).status == 0
    file = saved("Name,Image\nFox,..\\common\\Fox.PNG\n", "deck/list.csv")
    ran = run("pnp", "cards", file)
    assert (ran.status, ran.err.split()[-2:]) == (1, ["--allow-folder", str(Path("common").resolve())])
    assert run("pnp", "cards", file, "--allow-folder", "common").status == 0
    assert run("pnp", "cards", file).status == 1


def test_colours_come_from_their_column_or_from_the_types():
    by_colour = load_deck(saved("Name,Colour\nA,RED\nB,#123456\nC,Pirates\nD,pirates\n")).cards
    assert [card.color for card in by_colour][1] == "#123456"
    assert by_colour[0].color != by_colour[2].color == by_colour[3].color
    assert str(by_colour[2].fields["Colour"]) == "Pirates"
    a, b, c = (card.color for card in load_deck(saved("Name,Type\nA,Spell\nB,Item\nC,spell\n")).cards)
    assert a == c != b


def test_a_merged_cell_counts_for_each_of_its_rows_and_hidden_rows_are_told():
    book = openpyxl.load_workbook(workbook(Cards=[["Woods"], ["Name", "Qty", "Text"], ["Wolf", 3, "Bites"], ["Bear"]]))
    for cells in ("A1:C1", "B3:B4", "C3:C4"):
        book.active.merge_cells(cells)
    book.active.row_dimensions[4].hidden = True
    book.save("list.xlsx")
    assert cards("list.xlsx") == [("Wolf", 3, "Bites", {}), ("Bear", 3, "Bites", {})]
    assert "Hidden lines are printed too: 4." in " ".join(load_deck("list.xlsx").origin.notes)


@pytest.mark.parametrize(
    ("value", "shape", "text"),
    [
        (0.5, "# ?/?", "1/2"),
        (1.75, "# ?/?", "1 3/4"),
        (datetime(2026, 1, 2), "m/d", "1/2"),
        (datetime(2026, 1, 2), "d\\-mmm", "2-Jan"),
        (time(0, 1, 30), "m:ss", "1:30"),
        (time(13, 5), "h:mm AM/PM", "1:05 PM"),
    ],
)
def test_fractions_dates_and_times_are_read_as_they_are_shown(value, shape, text):
    book = openpyxl.load_workbook(workbook(Cards=[["Name", "Size"], ["A", value]]))
    book.active["B2"].number_format = shape
    book.save("list.xlsx")
    assert cards("list.xlsx")[0][3] == {"Size": text}


def test_headings_and_totals_among_the_cards_are_told_and_not_printed():
    deck = load_deck(saved("Name,Qty\nBEASTS,\nOtter,2\nStoat,1\nMink,1\nTotal cards:,4"))
    assert [str(card.name) for card in deck.cards] == ["Otter", "Stoat", "Mink"]
    assert [note[:16] for note in deck.origin.notes[1:]] == ["Line 6 is a tota", "Line 2 is a head"]


@pytest.mark.parametrize(
    ("content", "first"),
    [
        ('Name,Text\nCry,"Run!" he said\n', ("Cry", 1, '"Run!" he said', {})),
        ("Question,Answer\nCapital of Peru?,Lima\n", ("", 1, "Capital of Peru?", {"Answer": "Lima"})),
        ("Zap,3,Deal 3\nWall,2,Block\n", ("Zap", 1, "Deal 3", {"Column B": "3"})),
    ],
)
def test_lists_that_were_typed_by_hand(content, first):
    assert cards(saved(content))[0] == first


def test_a_first_card_that_is_named_like_a_heading_is_told():
    assert "--header 0" in load_deck(saved("Mana,Gain one mana\nZap,Deal one\n")).origin.notes[0]
