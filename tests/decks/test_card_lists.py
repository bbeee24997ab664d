"""Lists of cards as people save them."""

import csv
import re
from pathlib import Path
from zipfile import ZipFile

import pytest
from PIL import Image

from referee import ReadOptions, UserError, load_deck
from tests.decks.lists import cards, delimited, saved, workbook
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


@pytest.mark.parametrize("separator", [",", ";", "\t", "|"])
@pytest.mark.parametrize(
    ("encoding", "end"),
    [
        ("utf-8", "\n"),
        ("utf-8-sig", "\r\n"),
        ("utf-16", "\r\n"),
        ("utf-16-le", "\n"),
        ("cp1252", "\r\n"),
        ("utf-8", "\r"),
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
        ("cp1252", "“hi” – ok…"),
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
    (warning,) = load_deck(file).origin.warnings
    assert re.search(r'gives "(.+)".*--encoding', warning.message)[1] in name


@pytest.mark.parametrize("encoding", ["cp850", "macintosh"])
def test_a_file_from_dos_or_an_old_mac_needs_its_encoding(encoding):
    file = saved("Name,Count\nCrème à l'été,2\n", encoding=encoding)
    assert f"--encoding {encoding}" in str(load_deck(file).origin.warnings[0])
    assert cards(file, encoding=encoding)[0][0] == "Crème à l'été"
    assert load_deck(file, options=ReadOptions(encoding=encoding)).origin.warnings == ()


def test_an_accent_far_down_a_long_file_is_seen():
    file = saved("Name,Text\n" + f"A,{'plain ' * 500}\n" * 80 + "Crème brûlée,Déjà vu\n", encoding="cp1252")
    assert cards(file)[-1][0] == "Crème brûlée"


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
        'Left out (titles and headings): row 1 ("Picnic")',
        'Left out (a quantity of 0): row 6 ("Sock, 0, Lost., 1")',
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
    (note, _columns) = load_deck(saved("Beast,Legs\nStoat,4\n")).origin.notes
    assert all(words in note for words in ('"Beast, Legs"', "--header 0"))


@pytest.mark.parametrize("content", ["Otter,Swims\nStoat,Runs\n", "Mana,Gain one mana\nZap,Deal one\n"])
def test_a_first_row_that_could_as_well_be_a_card_is_refused_with_both_cures(content):
    with pytest.raises(UserError, match=r"line 1: .* --header 1 .* --header 0"):
        cards(saved(content))
    assert (len(cards("list.csv", header=0)), len(cards("list.csv", header=1))) == (2, 1)


def test_what_is_no_mark_prints_as_typed(run):
    texts = ["<b>a</b>", "&amp; {name}", "2 ** 3 ** 4 * 5", "\\n 100%s", "=1+1 'q' #x $y"]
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
    with pytest.raises(UserError, match='row 2, column "Count": this cell has a formula with no result'):
        cards(file)
    with ZipFile(file) as old, ZipFile("cached.xlsx", "w") as new:
        for name in old.namelist():
            new.writestr(
                name, old.read(name).replace(b"</f><v></v>", b"</f><v>3</v>").replace(b"</f><v/>", b"</f><v>3</v>")
            )
    assert cards("cached.xlsx") == [("A", 3, "", {})]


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
