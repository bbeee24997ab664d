"""Tables as designers keep them. Each list is typed with | between its lines."""

import os
from pathlib import Path
from random import Random

import pytest
from openpyxl.styles import Font

from referee import ReadOptions, UserError
from referee.cdl.list_settings import ListSettings
from referee.cdl.options import row_numbers
from referee.cdl.sheets.cells.sheet import EMPTY, Cell, Merge, Sheet
from referee.cdl.sheets.finding_pictures import PictureFinder
from referee.cdl.sheets.lists.deck import list_deck
from referee.cdl.sheets.summary import Summary
from referee.core.errors import Report
from referee.core.text import Span
from tests.decks.lists import cards, counted, deck_of, delimited, saved, told, workbook

BEES = "Bee,2,Sting once.|Ant,3,Carry a crumb.|Moth,1,Fly at night."
BEES_COUNTED = "Bee 2, Ant 3, Moth 1"
HEAD = "Name,Qty,Text"

SHAPES = {
    "subtotals named for their groups": (
        f"{HEAD}|{BEES}|Insects total,6,|Wren,2,Sing.|Crow,2,Caw.|Birds total,4,|Grand total,10,",
        f"{BEES_COUNTED}, Wren 2, Crow 2",
    ),
    "a total with no label": ("Name,Card Quantity,Legs|Bee,2,6|Wren,1,2|Slug,4,0|,7,", "Bee 2, Wren 1, Slug 4"),
    "a total that counts blanks as one": (f"{HEAD}|Bee,2,Sting.|Ant,,Carry.|Total,3,", "Bee 2, Ant 1"),
    "a total that is out of date": (f"{HEAD}|{BEES}|TOTAL:,11,", BEES_COUNTED),
    "a total in the wrong column": (f"{HEAD}|{BEES}|,,Total: 6 cards", BEES_COUNTED),
    "a total above the cards": (f"{HEAD}|Total,6,|{BEES}", BEES_COUNTED),
    "averages under the total": (f"{HEAD}|{BEES}|Total,6,|Average,2,|Max,3,", BEES_COUNTED),
    "cards that are called Total": (
        f"{HEAD}|Bee,2,Sting.|Total,2,Add up.|Total Eclipse,4,Go dark.|Sum,8,Count.",
        "Bee 2, Total 2, Total Eclipse 4, Sum 8",
    ),
    "a bare list with such a card": ("Name,Qty|Bee,2|Total Eclipse,1|Ant,3", "Bee 2, Total Eclipse 1, Ant 3"),
    "names that sound like sums, and add up by chance": (
        "Name,Qty|Bee,2|Ant,2|Full Moon,4|Mean Dog,6|Wren,1|Total Eclipse,7",
        "Bee 2, Ant 2, Full Moon 4, Mean Dog 6, Wren 1, Total Eclipse 7",
    ),
    "sections after blank lines": (f"{HEAD}|Insects|{BEES}||Birds|Wren,2,Sing.", f"{BEES_COUNTED}, Wren 2"),
    "sections with no blank lines": (f"{HEAD}|Insects|{BEES}|Birds|Wren,2,Sing.", f"{BEES_COUNTED}, Wren 2"),
    "sections in the margin": (
        "Group,Name,Qty|Insects,,|,Bee,2|,Ant,3|Birds,,|,Wren,1|,Crow,1",
        "Bee 2, Ant 3, Wren 1, Crow 1",
    ),
    "a section named for its type": ("Name,Type,Text|Birds|Wren,Bird,Sing.|Crow,Bird,Caw.", "Wren 1, Crow 1"),
    "a card with only its name": (f"{HEAD}|Bee,2,Sting.|Blank|Ant,3,Carry.|Joker", "Bee 2, Blank 1, Ant 3, Joker 1"),
    "notes under the cards": (f"{HEAD}|{BEES}||Notes:|Ask Gran about wasps|More moths?", BEES_COUNTED),
    "facts above the header": (f"Game,Hive Mind|Version,3||{HEAD}|{BEES}", BEES_COUNTED),
    "a count of each type below": (
        "Name,Type,Qty,Text|Bee,Insect,2,Sting.|Ant,Insect,3,Carry.|Wren,Bird,1,Sing.||Insects,5|Birds,1",
        "Bee 2, Ant 3, Wren 1",
    ),
    "a table of counts below": (
        "Name,Type,Qty|Bee,Insect,2|Ant,Insect,3|Wren,Bird,1||Type,Count|Insect,5|Bird,1",
        "Bee 2, Ant 3, Wren 1",
    ),
    "a table of counts above": (
        "Type,Count|Insect,5|Bird,1||Name,Type,Qty|Bee,Insect,2|Ant,Insect,3|Wren,Bird,1|Crow,Bird,0",
        "Bee 2, Ant 3, Wren 1",
    ),
    "a legend below": (f"{HEAD}|{BEES}||Keyword,Meaning|Swarm,Move together.|Nest,Stay put.", BEES_COUNTED),
    "a log of changes below": (f"{HEAD}|{BEES}||Version,Date,Change|0.2,May,Fewer ants.", BEES_COUNTED),
    "a legend beside, headed on the same line": (
        f"{HEAD},,Symbol,Meaning|Bee,2,Sting.,,S,Sting|Ant,3,Carry.,,C,Carry|Moth,1,Fly.,,F,Fly",
        BEES_COUNTED,
    ),
    "two tables side by side": (f"{HEAD},,{HEAD}|Bee,2,Sting.,,Wren,1,Sing.|Ant,3,Carry.", "Bee 2, Ant 3, Wren 1"),
    "two tables that touch": ("Name,Qty,Name,Qty|Bee,2,Wren,1|Ant,3,Crow,4", "Bee 2, Ant 3, Wren 1, Crow 4"),
    "a second table with its columns moved": (f"{HEAD}|{BEES}|Copies,Title|4,Wren", f"{BEES_COUNTED}, Wren 4"),
    "a second table with unusual headings": (f"{HEAD}|{BEES}||Garden,Sun,Shade|Lawn,3,0", f"{BEES_COUNTED}, Lawn 1"),
    "a first table with unusual headings": (
        f"Garden,Sun,Shade|Lawn,3,0|Hedge,1,2||{HEAD}|{BEES}",
        f"Lawn 1, Hedge 1, {BEES_COUNTED}",
    ),
    "slots that have a number and a rarity": (
        "No.,Rarity,Name,Text|1,C,Bee,Sting.|2,C,,|3,R,TBD,|4,R,,|5,R,,",
        "Bee 1",
    ),
    "a title over one column": ("Party game||Prompt|Name a soup.|Name a pie.", "Name a soup. 1, Name a pie. 1"),
    "a title and no header": ("Firsts||Kite,1752|Bike,1817", "Kite 1, Bike 1"),
    "quantities with exponents": ("Name,Amount|Bee,2E+00|Ant,1.2E+01", "Bee 2, Ant 12"),
    "a row of dashes": ("Name,Bite,Hide|,-,-|Bee,2,1", "Bee 1"),
    "a row of units": ("Name,Qty,Weight|,-,grams|Bee,2,1|Ant,3,1", "Bee 2, Ant 3"),
    "a column of ticks": (f"{HEAD},Print?|Bee,2,Sting.,TRUE|Ant,3,Carry.,FALSE|,,,FALSE", "Bee 2"),
    "rows that are commented out": (f"{HEAD}|Bee,2,Sting.|// Wasp,9,Too strong.|#1 Fan,1,Cheer.", "Bee 2, #1 Fan 1"),
    "a fenced table from a chat": (f"```csv|{HEAD}|{BEES}|```", BEES_COUNTED),
    "prompts with a category now and then": (
        "Category,Prompt|Food,Name a soup.|,Name a pie.|Pets,Name a cat.|,Name a dog.",
        "Name a soup. 1, Name a pie. 1, Name a cat. 1, Name a dog. 1",
    ),
    "a blank line after every card": (f"{HEAD}||Bee,2,Sting.||Joker||Ant,3,Carry.", "Bee 2, Joker 1, Ant 3"),
}


def typed(lines):
    return saved(lines.replace("|", "\n") + "\n")


def as_workbook(lines):
    rows = [[int(cell) if cell.isdecimal() else cell or None for cell in line.split(",")] for line in lines.split("|")]
    return workbook(Cards=rows)


@pytest.mark.parametrize(("lines", "wanted"), SHAPES.values(), ids=SHAPES)
def test_a_shape_gives_its_cards_and_accounts_for_every_row(lines, wanted):
    assert counted(typed(lines)) == counted(as_workbook(lines)) == wanted
    accounted = {int(line.split()[1].rstrip(":")) for line in deck_of("list.csv").origin.reading()}
    assert accounted == {number for number, line in enumerate(lines.split("|"), 1) if line.strip(",")}


@pytest.mark.parametrize("seed", range(30))
def test_cards_survive_any_mix_of_untidiness(seed):
    chance = Random(seed)
    columns = chance.sample(range(4), 4)
    header, rows, wanted = ["Name", chance.choice(["Qty", "Amount", "Card Quantity"]), "Text", "Speed"], [], []
    for group in chance.sample(["Reds", "Blues", "Greens"], chance.randint(1, 3)):
        own = [[f"{group[:-1]} {n}", chance.randint(1, 5), "Move on.", chance.randint(0, 9)] for n in "ABC"]
        wanted += (f"{name} {count}" for name, count, *_rest in own)
        rows += [[""] * 4, [group.upper(), "", "", ""]] if chance.random() < 0.5 else []
        rows += [header] if rows and chance.random() < 0.3 else []
        rows += own
        rows += [["", "", "", 1]] if chance.random() < 0.3 else []
        rows += [["Subtotal", sum(row[1] for row in own), "", ""]] if chance.random() < 0.5 else []
    above = [["My game"], []] if chance.random() < 0.5 else []
    below = [[], ["Remember to print two sets for Sunday."]] if chance.random() < 0.5 else []
    table = [[row[column] for column in columns] for row in (header, *rows)]
    assert counted(saved(delimited([*above, *table, *below]))) == ", ".join(wanted)


@pytest.mark.parametrize(
    ("lines", "counts"),
    [
        ("Name,Amount|Bee,2|Ant,3", [2, 3]),
        ("Name,Duplication|Bee,2|Ant,3", [2, 3]),
        ("Nom,Nombre|Abeille,2|Fourmi,3", [2, 3]),
        ("Name,#|Bee,4|Ant,2|Moth,4", [4, 2, 4]),
        ("Name,Hive,Text|Bee,4,Sting.|Ant,2,Carry.|Total cards,6,", [4, 2]),
        ("x2,Bee|x3,Ant", [2, 3]),
        ("#,Name|1,Bee|2,Ant|4,Moth|5,Wasp", [1, 1, 1, 1]),
        ("#,Name|1,Bee|2,Ant|3,Moth|1,Oak|2,Elm|3,Ash", [1, 1, 1, 1, 1, 1]),
        ("Name,Amount|Fine,150|Prize,500", [1, 1]),
        ("Name,Effect,Amount|Bee,damage,2|Ant,heal,3", [1, 1]),
        ("Name,Amount,Qty|Bee,7,2|Ant,8,3", [2, 3]),
        ("name,reward,Initial_quantity|Bee,9,2|Ant,8,3", [2, 3]),
        ("Nazwa,Ilość w talii|Osa,2|Ćma,3", [2, 3]),
        ("label,item-count|Bee,2|Ant,3", [2, 3]),
        ("Text,Anzahl Antworten|Wer? _,1|Wer mit wem? _ _,2", [1, 1]),
        ("Name,Player count|Bee,2|Ant,3", [1, 1]),
        ("Name,Qty for 2 players|Bee,2|Ant,3", [2, 3]),
        ("# in deck,Hero,Might|2,Bee,9|3,Ant,8", [2, 3]),
        ("Name,Legs count|Bee,6|Ant,6", [1, 1]),
        ("Suit,Number|Red,2|Blue,2|Red,5", [1, 1, 1]),
    ],
)
def test_the_quantity_is_found_by_its_cells_too(lines, counts):
    assert [count for _name, count, _text, _fields in cards(typed(lines))] == counts


@pytest.mark.parametrize(
    ("lines", "cure", "options", "wanted"),
    [
        (
            "Name,Amount|Tin,60|Gold,30",
            "--column quantity=Amount",
            {"columns": {"quantity": "Amount"}},
            "Tin 60, Gold 30",
        ),
        ("Name,Qty (2p),Qty (4p)|Bee,2,4", '--column "quantity=Qty (2p)"', {"columns": {"quantity": "C"}}, "Bee 4"),
        (f"{HEAD}|Bee,2,Sting.||Notes:|More ants|Fewer wasps", "--skip-rows 4-6", {"skip_rows": [4, 5, 6]}, "Bee 2"),
        (
            f"Ant,3|Moth,1|Wasp,4|{HEAD}|Bee,2,Sting.",
            "--keep-rows 1-3",
            {"keep_rows": [1, 2, 3]},
            "Ant 3, Moth 1, Wasp 4, Bee 2",
        ),
        ("Name,Wood quantity|Hut,2", "--column quantity=", {"columns": {"quantity": ""}}, "Hut 1"),
        ("Pairs|Hot,Cold|Big,Small", "--header 0 --skip-rows 1", {"header": 0, "skip_rows": [1]}, "Hot 1, Big 1"),
        (f"{HEAD}|Bee,2,Sting,rest.|Ant,3,Carry.", "--skip D", {"skip": ["D"]}, "Bee 2, Ant 3"),
        ("Name,Bee,Ant|Cost,2,3|Text,Sting.,Carry.", "--header 1", {"header": 1}, "Cost 1, Text 1"),
    ],
)
def test_two_readings_are_refused_with_the_option_that_picks_one(lines, cure, options, wanted):
    with pytest.raises(UserError) as refusal:
        cards(typed(lines))
    assert cure in str(refusal.value)
    assert counted("list.csv", **options) == wanted


def test_a_range_of_rows_takes_in_both_its_ends():
    assert row_numbers("skip-rows", ["4,7-9", "12-12"]) == [4, 7, 8, 9, 12]


def test_a_column_that_might_be_the_quantity_is_told_and_one_that_is_kept_is_printed():
    assert 'If "Hive count" says how many, give --column "quantity=Hive count"' in told(
        typed("Name,Hive count|A,2|B,2")
    )
    assert cards(typed("Name,Amount|Bee,2"), keep=["Amount"]) == [("Bee", 1, "", {"Amount": "2"})]


@pytest.mark.parametrize(
    ("lines", "first"),
    [
        ("Name,Text,Legs|Bee,Sting, then rest.,6", ("Bee", 1, "Sting, then rest.", {"Legs": "6"})),
        ("Name,Status|Bee,Poisoned", ("Bee", 1, "", {"Status": "Poisoned"})),
        ("Name,Status|Bee,Needs testing", ("Bee", 1, "", {})),
        ("type,quantity|box,9|ell,4", ("box", 9, "", {})),
        ("Rain,wet,cloud,drop|Snow,cold,white,flake|Hail,cold,ice,drop", ("Rain", 1, "wet\ncloud\ndrop", {})),
        (
            "Text,Option1,Option2|A flood!,Build,Run|A fire!,Douse,Pray",
            ("", 1, "A flood!", {"Option1": "Build", "Option2": "Run"}),
        ),
        ("name,effect,effectText|Bee,[[1]],Sting.", ("Bee", 1, "Sting.", {})),
        ("Nom,Effets,Type de carte|Abeille,Pique.,Insecte", ("Abeille", 1, "Pique.", {"type": "Insecte"})),
        ("name,title,tint,image|Bee,Bee,#ffcc00,https://example.org/bee.png", ("Bee", 1, "", {})),
    ],
)
def test_columns_as_other_programs_have_them(lines, first):
    assert cards(typed(lines))[0] == first


@pytest.mark.parametrize(
    ("lines", "count"),
    [
        ("Suit,Rank,Effect|Red,1,|Red,2,|Red,3,Draw two.|Blue,1,Skip.", 4),
        ("Name,Suit,Rank,Text|,Red,1,|,Red,2,|Fool,Red,3,Draw two.", 3),
        ("Art,Points|emoji:owl,1|,2", 2),
        ("Rank,Level,Question|1,2,Why?|1,3,", 1),
        ("Name,Rarity,Colour,Cost,Text|Bee,C,red,1,Sting.|,C,red,,|,R,blue,,", 1),
    ],
)
def test_a_card_of_numbers_needs_no_name_and_no_text_but_a_slot_is_none(lines, count):
    assert len(cards(typed(lines))) == count


def test_each_section_has_its_own_colour():
    bee, ant, wren = (
        card.color for card in deck_of(typed(f"{HEAD}|INSECTS|Bee,2,Go.|Ant,1,Go.|BIRDS|Wren,1,Go.")).cards
    )
    assert bee == ant != wren


def test_each_table_has_its_own_headings_and_colour():
    file = typed(
        "Deck,Hero name,Rank,Skill|Heroes,Baker,New,Knead|Heroes,Smith,Old,Forge"
        "|Deck,Peril name,Harm|Perils,Hail,Lose a pear"
    )
    baker, _smith, hail = cards(file)
    assert (baker[3], hail[3]) == (
        {"Deck": "Heroes", "Rank": "New", "Skill": "Knead"},
        {"Deck": "Perils", "Harm": "Lose a pear"},
    )
    assert len({card.color for card in deck_of(file).cards}) == 2


def merging(*ranges):
    return lambda sheet: [sheet.merge_cells(cells) for cells in ranges]


@pytest.mark.parametrize(
    ("upper", "lower", "merges"),
    [
        (["", "Pay", "", "Get", ""], ["Name", "Wool", "Clay", "Wool", "Clay"], ["B1:C1", "D1:E1"]),
        (["", "Pay", "", "Get", ""], ["Name", "Wool", "Clay", "Wool", "Clay"], []),
        (["Name", "Pay", "", "Get", ""], ["", "Wool", "Clay", "Wool", "Clay"], ["A1:A2", "B1:C1", "D1:E1"]),
        (["Name", "Pay", "", "Get", ""], ["", "Wool", "Clay", "Wool", "Clay"], []),
    ],
)
def test_a_header_of_two_rows(upper, lower, merges):
    file = workbook(merging(*merges), Cards=[upper, lower, ["Kiln", 1, 2, 3, 4], ["Loom", 4, 3, 2, 1]])
    assert cards(file)[0] == ("Kiln", 1, "", {"Pay Wool": "1", "Pay Clay": "2", "Get Wool": "3", "Get Clay": "4"})
    assert str(deck_of(file).name) == "List"


def test_merged_cells_head_a_section_join_a_card_or_count_for_each_row():
    rows = [
        ["Name", "Qty", "Text"],
        ["Insects"],
        ["Bee", 2, "Sting."],
        [None, None, "Rest."],
        ["Ant", 3, "Dig."],
        ["Moth"],
    ]
    file = workbook(merging("A2:C2", "A3:A4", "B3:B4", "B5:B6", "C5:C6"), Cards=rows)
    assert cards(file) == [("Bee", 2, "Sting.\nRest.", {}), ("Ant", 3, "Dig.", {}), ("Moth", 3, "Dig.", {})]


def test_a_merged_name_over_rows_with_their_own_numbers_is_a_card_for_each():
    file = workbook(merging("A2:A3"), Cards=[["Name", "Qty", "Text"], ["Bee", 2, "Sting."], [None, 1, "Swarm."]])
    assert counted(file) == "Bee 2, Bee 1"


def test_a_bold_cell_alone_is_a_heading():
    rows = [["Name", "Qty"], ["Bee", 2], ["Birds"], ["Wren", 1], ["Crow", 1]]
    assert (
        counted(workbook(lambda sheet: setattr(sheet["A3"], "font", Font(bold=True)), Cards=rows))
        == "Bee 2, Wren 1, Crow 1"
    )


@pytest.mark.parametrize(
    "heading", ["Notes", "Designer's notes", "Playtest comments", "TODO", "Art description", "Remarques"]
)
def test_notes_are_printed_only_if_asked_for(heading):
    note = "Far too strong in the last three games that we played."
    file = typed(f"Name,Speed,{heading}|Bee,3,{note}")
    assert cards(file) == [("Bee", 1, "", {"Speed": "3"})]
    assert f'Left out (notes): column "{heading}"' in told(file)
    assert note in repr(cards(file, keep=[heading]))
    assert cards(file, columns={"text": heading})[0][2] == note


def test_columns_with_the_texts_heading_are_its_paragraphs():
    assert cards(typed("title,body[],body[]|Fair,Sell.,Draw.|Debt,Pay.,")) == [
        ("Fair", 1, "Sell.\nDraw.", {}),
        ("Debt", 1, "Pay.", {}),
    ]
    assert cards(typed("Name,Effect 1,Effect 2|Fair,Sell.,Draw."))[0][2] == "Sell.\nDraw."


@pytest.mark.parametrize(("title", "name"), [("Table 1", "List"), ("Tableau 1", "List"), ("Hive Mind", "Hive Mind")])
def test_a_title_names_the_deck_unless_a_program_made_it_up(title, name):
    assert str(deck_of(typed(f"{title}|{HEAD}|{BEES}")).name) == name


def factions(change=None):
    def sheet(*names):
        return [["Name", "Qty", "Text"], *([name, 2, "Buzz."] for name in names)]

    return workbook(
        change,
        Read_me=[["Change only the yellow cells."], ["Ask before you print."]],
        Bees=sheet("Drone", "Queen"),
        Wasps=sheet("Hornet"),
        Bees_backup=sheet("Drone", "Queen", "Grub"),
        Counts=[["Deck", "Cards"], ["Bees", 4], ["Wasps", 2]],
    )


def test_sheets_are_read_alone_some_together_or_all_that_hold_cards():
    assert counted(factions()) == "Drone 2, Queen 2"
    assert counted("list.xlsx", sheet=["wasps", "Bees", "Wasps"]) == "Hornet 2, Drone 2, Queen 2"
    assert counted("list.xlsx", sheet="all") == "Drone 2, Queen 2, Hornet 2"
    said = told("list.xlsx", sheet="all")
    assert '(a copy of another sheet): sheet "Bees backup"' in said
    assert '(no cards): sheet "Read me"; sheet "Counts"' in said


def test_each_of_several_sheets_has_its_own_back(run):
    deck = deck_of(factions(), sheet="all")
    assert [str(deck.piles[card.pile].name) for card in deck.cards] == ["Bees", "Bees", "Wasps"]
    assert "List: 6 cards" in run("pnp", "cards", "list.xlsx", "--sheet", "Bees", "--sheet", "Wasps").out


def test_the_summary_groups_rows_and_check_shows_each(run):
    file = typed(f"{HEAD},Rarity|" + "|".join(f"Bee {n},1,Sting.,C|,,,R" for n in range(40)))
    assert len(told(file).splitlines()) == 3
    assert "(placeholders, with no name or text): lines 3, 5, 7" in told(file)
    shown = run("pnp", "check", file).out
    assert 'line 80: 1 × "Bee 39"\nline 81: left out (placeholders, with no name or text): "R"' in shown


@pytest.mark.parametrize(
    ("name", "content", "kind"),
    [
        ("list.json", '[{"name": "Bee"}]', "JSON"),
        ("list.txt", '[\n {"name": "Bee"}\n]', "JSON"),
        ("list.yml", "- Bee\n- Ant\n", "YAML"),
        ("list.csv", "cards:\n  - name: Bee\n    count: 2\n", "YAML"),
    ],
)
def test_another_format_is_refused_by_its_name(name, content, kind):
    with pytest.raises(UserError, match=f"this is a {kind} file"):
        cards(saved(content, name))


def test_a_markdown_table():
    assert counted(saved("| Name | Qty |\n|---|--:|\n| Bee | 2 |\n| Ant | 3 |\n", "list.md")) == "Bee 2, Ant 3"


def test_a_column_of_wrong_quantities_is_one_error():
    with pytest.raises(
        UserError, match=r'line 2, column "Qty": 5 cells are no quantity.*--column quantity='
    ) as refusal:
        cards(typed("Name,Qty|" + "|".join(f"Bee {n},a few" for n in range(5))))
    assert len(refusal.value.problems) == 1


HEADINGS = ["Name", "Qty", "Text", "Type", "Notes", "Amount", "#", "Back", "Art", "Print?"]
WORDS = [*HEADINGS, "Total", "Bee", "Ant", "TBD", "-", "0", "1", "2", "3", "x2", "a.png", "#REF!", "Key", "no"]
ODD_CELLS = (
    *[EMPTY] * 14,
    *map(Cell.typed, (*WORDS, "Sting once, and rest.", "BIRDS", "// later", "---", "Notes:")),
    Cell(picture="list.xlsx#00000000-1.png"),
    Cell(unstruck=(Span("Wasp"),)),
    Cell("Bold", (Span("Bold", bold=True),)),
    Cell(figure="0"),
    Cell(is_broken=True),
)


def test_any_sheet_is_refused_or_has_every_row_accounted_for():
    for seed in range(int(os.environ.get("FUZZ", 400))):
        chance, sheet, summary = Random(seed), Sheet("list.xlsx", "S"), Summary()
        width = chance.randint(1, 6)
        if chance.random() < 0.6:
            sheet.add(1, [Cell(word) for word in chance.sample(HEADINGS, width)])
        for line in sorted(chance.sample(range(2, 12), chance.randint(1, 8))):
            sheet.add(line, chance.choices(ODD_CELLS, k=width + chance.randint(0, 1)), chance.random() < 0.05)
        if chance.random() < 0.3:
            left, top = chance.randrange(width), chance.randint(1, 9)
            sheet.merge(Merge(left, top, left + chance.randint(0, 2), top + chance.randint(0, 2)))
        if not sheet.rows:
            continue
        try:
            list_deck([sheet], ReadOptions(), ListSettings(), PictureFinder(Path()), summary, Report())
        except UserError:
            continue
        accounted = {int(line.split()[1].rstrip(":")) for line in summary.whole()}
        assert accounted >= {row.line for row in sheet.rows if row.filled}, seed
