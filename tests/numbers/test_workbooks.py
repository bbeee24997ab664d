"""Only the changed cells of an XLSX or ODS file change."""

import re
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import openpyxl
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.drawing.image import Image
from openpyxl.xml.constants import REL_NS, SHARED_STRINGS, SHEET_MAIN_NS

from referee import load_deck
from referee.cdl.numbers import unwritable, write_with_numbers
from referee.cdl.sheets.cells.ods import NAMESPACES
from tests.decks.lists import picture, rezipped, workbook
from tests.numbers.games import CHANGED_ROWS, CHANGES, ROWS, game, parts, values

SHEET = "xl/worksheets/sheet1.xml"
STRINGS = "xl/sharedStrings.xml"
ODS = (
    "<office:document-content {namespaces} xmlns:s='style'><office:automatic-styles><s:style s:name='struck'>"
    "<s:text-properties s:text-line-through-style='solid'/></s:style></office:automatic-styles>"
    "<office:body><office:spreadsheet><table:table table:name='Cards'>{rows}</table:table></office:spreadsheet>"
    "</office:body></office:document-content>"
)


def xlsx_game(change=None, results=(), rows=ROWS):
    """`results` are those of the formulas, in order, which openpyxl does not work out."""

    def with_results(part):
        for result in results:
            part = part.replace(b"</f><v></v>", f"</f><v>{result}</v>".encode(), 1)
        return part

    file = rezipped(workbook(change, Cards=rows), lambda part: with_results(part.replace(b"<v/>", b"<v></v>")))
    return game({"cards.xlsx": Path(file).read_bytes()})


def ods_game(*rows):
    namespaces = " ".join(f"xmlns:{name}='{space}'" for name, space in NAMESPACES.items())
    header = row(*map(words, ("Name", "Qty", "Cost", "Text")))
    with ZipFile(content := BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("content.xml", ODS.format(namespaces=namespaces, rows=header + "".join(rows)))
    return game({"cards.ods": content.getvalue()})


def row(*cells, more=""):
    return f"<table:table-row{more}>{''.join(cells)}</table:table-row>"


def words(text):
    return f"<table:table-cell office:value-type='string'><text:p>{text}</text:p></table:table-cell>"


def number(value, more=""):
    attributes = f"office:value-type='float' office:value='{value}'{more}"
    return f"<table:table-cell {attributes}><text:p>{value}</text:p></table:table-cell>"


def test_xlsx_keeps_its_other_cells_and_parts():
    def decorate(sheet):
        sheet["D3"].font = openpyxl.styles.Font(color="FF0000")
        sheet.add_image(Image(picture("otter.png", (5, 4))), "F2")

    write_with_numbers(xlsx_game(decorate), CHANGES, "new")
    old, new = parts("pond/cards.xlsx"), parts("new/cards.xlsx")
    assert list(old) == list(new)
    assert {name for name in old if old[name] != new[name]} == {SHEET}
    sheet = openpyxl.load_workbook("new/cards.xlsx").active
    assert [list(each) for each in sheet.values] == CHANGED_ROWS
    assert sheet["D3"].font.color.rgb == "00FF0000"


def with_shared_strings(file):
    """A workbook as Excel saves it, with each text once in a table. openpyxl puts them in their cells."""
    strings = {}

    def shared(cell):
        return b't="s"><v>%d</v>' % strings.setdefault(cell[1], len(strings))

    old = parts(file)
    new = old | {SHEET: re.sub(rb't="inlineStr"><is>(.*?)</is>', shared, old[SHEET])}
    table = b'<sst xmlns="%s" uniqueCount="%d">' % (SHEET_MAIN_NS.encode(), len(strings))
    new[STRINGS] = table + b"".join(b"<si>%s</si>" % each for each in strings) + b"</sst>"
    kind = f'<Override PartName="/{STRINGS}" ContentType="{SHARED_STRINGS}"/></Types>'
    link = f'<Relationship Id="s" Type="{REL_NS}/sharedStrings" Target="sharedStrings.xml"/></Relationships>'
    with ZipFile(content := BytesIO(), "w") as archive:
        for name, part in new.items():
            is_of_book = name == "xl/_rels/workbook.xml.rels"
            part = part.replace(b"</Relationships>", link.encode()) if is_of_book else part
            archive.writestr(name, part.replace(b"</Types>", kind.encode()))
    return content.getvalue()


def test_a_shared_string_changes_for_one_card_only():
    deck = game({"cards.xlsx": with_shared_strings(workbook(Cards=ROWS))})
    write_with_numbers(deck, CHANGES, "new")
    assert [list(each) for each in openpyxl.load_workbook("new/cards.xlsx").active.values] == CHANGED_ROWS
    table = parts("new/cards.xlsx")[STRINGS]
    assert b"<si><t>Gain 1 coin.</t></si>" in table  # Newt still has it.
    assert b'uniqueCount="%d"' % table.count(b"<si>") in table


def test_xlsx_keeps_styled_and_struck_words_and_fills_a_blank():
    def text(number, noun):
        struck, bold = TextBlock(InlineFont(strike=True), "1 "), TextBlock(InlineFont(b=True), number)
        return CellRichText("Gain ", struck, bold, f" {noun}.")

    def change(sheet):
        sheet["E2"], sheet["B2"] = text("1", "coin"), None

    write_with_numbers(xlsx_game(change), CHANGES, "new")
    sheet = openpyxl.load_workbook("new/cards.xlsx", rich_text=True).active
    assert (sheet["E2"].value, sheet["B2"].value) == (text("2", "coins"), 12)


def test_a_percentage_stays_one():
    def as_percentage(sheet):
        sheet["C6"].number_format = "0%"

    rows = [["setting", "value"], ["game", "duel"], ["cdl", 1], [], ["entry", "id", "accuracy"], ["school", "ice", 0.8]]
    write_with_numbers(load_deck(workbook(as_percentage, Deck=rows)), {"ice.accuracy": 85}, "new.xlsx")
    assert openpyxl.load_workbook("new.xlsx").active["C6"].value == 0.85


def test_formulas_what_they_read_and_merged_cells_are_unwritable():
    def change(sheet):
        sheet["D3"] = "=D2"
        sheet.merge_cells("B3:B4")

    reasons = unwritable(xlsx_game(change, [2]))
    assert reasons.keys() == {"heron.cost", "otter.cost", "heron.qty", "newt.qty"}
    assert "a formula gives it" in reasons["heron.cost"]
    assert "worked out from it" in reasons["otter.cost"]
    assert "merged" in reasons["newt.qty"]


def test_a_total_is_kept_with_a_remark():
    written = write_with_numbers(xlsx_game(results=[8], rows=[*ROWS, ["Total", "=SUM(B2:B4)"]]), CHANGES, "new")
    assert openpyxl.load_workbook("new/cards.xlsx").active["B5"].value == "=SUM(B2:B4)"
    assert "recalculate" in written.remarks[0]


def test_ods_splits_repeated_cells_and_rows():
    def newt(*numbers, more=""):
        return row(words("Newt"), *numbers, words("Gain 1 coin."), more=more)

    twice = number(2, " table:number-columns-repeated='2'")
    old_rows = newt(twice, more=" table:number-rows-repeated='4'")
    write_with_numbers(ods_game(old_rows), {"newt--2.cost": 5}, "new")
    new_rows = newt(twice) + newt(number(2), number(5)) + newt(twice, more=" table:number-rows-repeated='2'")
    old, new = parts("pond/cards.ods"), parts("new/cards.ods")
    assert new == old | {"content.xml": old["content.xml"].replace(old_rows.encode(), new_rows.encode())}


def test_ods_keeps_spans_and_fills_a_blank():
    text = "Gain <text:span text:style-name='struck'>1 </text:span><text:span>{}</text:span><text:s/>{}."
    otter = row(words("Otter"), "<table:table-cell/>", number(1), words(text.format(1, "coin")))
    newt = row(words("Newt"), number(2), number(1), words("Draw a card."))
    write_with_numbers(ods_game(otter, newt), {"otter.qty": 4, "otter.text": 3}, "new")
    assert text.format(3, "coins").encode() in parts("new/cards.ods")["content.xml"]
    assert values(load_deck("new"))["otter.qty"] == 4


def test_ods_formulas_are_unwritable():
    cost = number(2, " table:formula='of:=[$Cards.B2]'")
    assert unwritable(ods_game(row(words("Otter"), number(2), cost, words("Draw a card.")))).keys() == {
        "otter.qty",
        "otter.cost",
    }
