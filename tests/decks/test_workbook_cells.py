"""A workbook's cells, as their author sees them."""

from datetime import datetime, time, timedelta
from pathlib import Path
from zipfile import ZipFile

import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.chart import BarChart
from openpyxl.drawing.image import Image
from openpyxl.styles import Font
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH

import pnp
from referee import UserError
from referee.cdl.options import ReadOptions
from referee.cdl.sheets.cells.files import read_sheets
from referee.cdl.sheets.cells.number_formats import shown_number
from referee.cdl.sheets.cells.time_formats import shown_time
from referee.core.errors import Report
from referee.core.text import Span
from referee.pictures import find_picture
from tests.decks.lists import cards, counted, deck_of, picture, rezipped, saved, told, workbook
from tests.printing.measure import Printed

HEADER = ["Name", "Qty", "Text"]


@pytest.mark.parametrize(
    ("value", "number_format", "text", "figure"),
    [
        (0.5, "0", "1", "1"),
        (-2.5, "0", "-3", "-3"),
        (-0.2, "0", "0", "0"),
        (2.675, "0.00", "2.68", "2.68"),
        (0.125, "0%", "13%", "13"),
        (0.1 + 0.2, "General", "0.3", "0.3"),
        (200 / 3, "General", "66.66666667", "66.6666666666667"),
        (1234567, "#,##0", "1,234,567", "1234567"),
        (12500, '0.0,"k"', "12.5k", "12500"),
        (1.5, '"$"0.00', "$1.50", "1.5"),
        (4, "[$€-40C]\\ #,##0.00", "€ 4.00", "4"),
        (-4, '_($* #,##0_);_($* (#,##0);_($* "-"_);_(@_)', "$(4)", "-4"),
        (0.5, "#.##", ".5", "0.5"),
        (2, "0.0#", "2.0", "2"),
        (7, '00"/90"', "07/90", "7"),
        (1234, "00-00", "12-34", "1234"),
        (2, 'General" VP"', "2 VP", "2"),
        (2, "+0;-0;0", "+2", "2"),
        (0, '0;-0;"Free"', "Free", "0"),
        (0, "0;-0;;@", "", "0"),
        (-2, "0;[Red]0", "-2", "-2"),
        (1, '[=1]0" coin";0" coins"', "1 coin", "1"),
        (150, '[>100]"lots";0', "lots", "150"),
        (0.5, "# ?/?", "1/2", "0.5"),
        (1.75, "# ?/?", "1 3/4", "1.75"),
        (0.5, "?/8", "4/8", "0.5"),
        (12345, "0.0E+00", "1.2E+04", "12345"),
        (3, "@", "3", "3"),
    ],
)
def test_a_number_is_shown_as_excel_shows_it(value, number_format, text, figure):
    assert shown_number(value, number_format) == (text, figure)


@pytest.mark.parametrize(
    ("value", "number_format", "text"),
    [
        (datetime(2026, 1, 2), "m/d", "1/2"),
        (datetime(2026, 1, 2), "d\\-mmm", "2-Jan"),
        (datetime(2026, 1, 2), "[$-409]mmmm d, yyyy;@", "January 2, 2026"),
        (time(0, 1, 30), "m:ss", "1:30"),
        (time(13, 5), "h:mm AM/PM", "1:05 PM"),
        (timedelta(minutes=75, seconds=5), "[mm]:ss", "75:05"),
        (timedelta(hours=30), '[h]" h "mm', "30 h 00"),
    ],
)
def test_a_date_or_a_time_is_shown_as_excel_shows_it(value, number_format, text):
    assert shown_time(value, number_format) == text


def formatted(**formats):
    return lambda sheet: [setattr(sheet[cell], "number_format", each) for cell, each in formats.items()]


def test_a_quantity_is_the_number_that_is_shown_whatever_its_unit():
    rows = [["Name", "Qty", "Cost"], ["Bee", 2.5, 1.5], ["Ant", 0, 1], ["Moth", 4, 1]]
    file = workbook(formatted(B2="0", C2="0", B3="0;-0;;@", B4='0" of these"'), Cards=rows)
    assert [(count, fields["cost"]) for _name, count, _text, fields in cards(file)] == [(3, "2"), (0, "1"), (4, "1")]


def styled(*parts):
    return CellRichText(
        [part if isinstance(part, str) else TextBlock(InlineFont(**part[1]), part[0]) for part in parts]
    )


def test_bold_italic_and_raised_words_are_kept():
    text = styled(
        "Pay ", ("two", {"b": True}), " on the 2", ("nd", {"vertAlign": "superscript"}), (" day", {"i": True})
    )
    (card,) = deck_of(workbook(Cards=[HEADER, ["Rent", 1, text]])).cards
    assert card.text.rich == (Span("Pay "), Span("two", bold=True), Span(" on the 2ⁿᵈ"), Span(" day", italic=True))


def edited():
    def change(sheet):
        for cell in (*sheet[3], sheet["A4"]):
            cell.font = Font(strike=True)
        sheet.row_dimensions[5].hidden = sheet.column_dimensions["D"].hidden = True

    text = styled("Draw ", ("three", {"strike": True}), " two ", ("more", {"strike": True}), ".")
    rows = [["Bee", 2, text, "secret"], ["Wasp", 1, "Cut."], ["Gnat", 1, "Cut too."], ["Flea", 1, "Hidden."]]
    return workbook(change, Cards=[[*HEADER, "Plan"], *rows])


def test_what_is_struck_or_hidden_is_left_out_and_told():
    assert cards(edited()) == [("Bee", 2, "Draw two.", {})]
    assert '(hidden): column "Plan"; row 5 ("Flea, 1, Hidden.")' in told("list.xlsx")
    assert '(struck out): words in row 2; rows 3-4 ("Wasp, 1, Cut." and "Gnat' in told("list.xlsx")


def test_what_is_struck_or_hidden_can_be_asked_for():
    assert counted(edited(), keep_rows=[3, 5]) == "Bee 2, Wasp 1, Flea 1"
    assert cards("list.xlsx", keep=["Plan"])[0][3] == {"Plan": "secret"}
    as_typed = cards("list.xlsx", as_typed=True)
    assert (len(as_typed), as_typed[0]) == (4, ("Bee", 2, "Draw three two more.", {"Plan": "secret"}))


def test_a_layout_of_ones_own_may_show_notes_and_hidden_columns():
    layout = saved('<layout version="1"><text top="5">{name} {plan} {qty}</text></layout>', "own.xml")
    assert "Bee secret 2" in Printed(pnp.write_cards(deck_of(edited(), layout=layout), "cards.pdf").path).cards[0].words


def test_strict_ooxml():
    def strict(part):
        for usual in (b"spreadsheetml/2006/main", b"officeDocument/2006/relationships"):
            own = usual.replace(b"2006/", b"")
            part = part.replace(b"http://schemas.openxmlformats.org/" + usual, b"http://purl.oclc.org/ooxml/" + own)
        return part

    assert cards(rezipped(edited(), strict)) == [("Bee", 2, "Draw two.", {})]


def test_a_broken_column_is_one_error_and_stops_nothing_if_it_is_not_used():
    file = workbook(
        Cards=[[*HEADER, "Check", "Notes"], *([f"Bee {n}", 1, "Sting.", "#REF!", "#N/A"] for n in range(9))]
    )
    with pytest.raises(
        UserError, match=r'sheet "Cards", row 2, column "Check".*#REF!.* 9 cells.*--skip Check'
    ) as error:
        cards(file)
    assert (len(error.value.problems), len(cards(file, skip=["Check"]))) == (1, 9)


def with_pictures(**anchors):
    def change(sheet):
        for cell, color in anchors.items():
            sheet.add_image(Image(picture(f"{color}.png", color=color)), cell)

    return workbook(change, Cards=[["My deck"], HEADER, ["Bee", 1, "Sting."], ["Ant", 1, "Dig."], ["Moth", 1, "Fly."]])


def art_of(file):
    return [card.art and find_picture(card.art.name, Path()).read() for card in deck_of(file).cards]


def test_a_picture_over_a_row_is_its_art():
    file = with_pictures(A3="red", F5="blue", B1="green")
    assert art_of(file) == [Path("red.png").read_bytes(), None, Path("blue.png").read_bytes()]
    assert "1 pasted picture is not used" in told(file)
    assert pnp.write_cards(deck_of(file), "cards.pdf").cards == 3


def test_a_converted_deck_has_its_pasted_pictures_as_files():
    wanted = art_of(with_pictures(D3="red", D4="blue"))
    assert pnp.convert_deck(deck_of("list.xlsx"), "deck.xml") == []
    Path("list.xlsx").unlink()
    assert art_of("deck.xml") == wanted


def test_a_picture_in_a_cell_is_its_rows_art():
    file = workbook(Cards=[[*HEADER, "Art"], ["Bee", 1, "Sting.", "#VALUE!"]])
    keys = '<k n="_rvRel:LocalImageIdentifier" t="i"/><k n="CalcOrigin" t="i"/>'
    parts = {
        "xl/media/image1.png": Path(picture("red.png")).read_bytes(),
        "xl/metadata.xml": '<metadata><futureMetadata><bk><extLst><ext><rvb i="0"/></ext></extLst></bk>'
        "</futureMetadata>"
        '<valueMetadata><bk><rc t="1" v="0"/></bk></valueMetadata></metadata>',
        "xl/richData/rdrichvalue.xml": '<rvData><rv s="0"><v>0</v><v>5</v></rv></rvData>',
        "xl/richData/rdrichvaluestructure.xml": f'<rvStructures><s t="_localImage">{keys}</s></rvStructures>',
        "xl/richData/richValueRel.xml": '<richValueRels xmlns:r="r"><rel r:id="rId1"/></richValueRels>',
        "xl/richData/_rels/richValueRel.xml.rels": '<Relationships><Relationship Id="rId1" Type="x/image" '
        'Target="../media/image1.png"/></Relationships>',
    }
    changed = rezipped(file, lambda part: part.replace(b't="e"', b't="e" vm="1"'), parts.items())
    assert art_of(changed) == [parts["xl/media/image1.png"]]


def test_an_ods_file_has_styles_hidden_rows_merges_and_pictures_too():
    def row(*cells, more=""):
        return f"<table:table-row {more}>{''.join(cells)}</table:table-row>"

    def cell(text, more="", beside=""):
        return f"<table:table-cell {more}>{beside}<text:p>{text}</text:p></table:table-cell>"

    def style(name, properties):
        return f'<style:style style:name="{name}"><style:text-properties {properties}/></style:style>'

    names = ("office", "table", "text", "style", "draw", "fo", "xlink")
    spaces = " ".join(f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in names)
    styles = style("cut", 'style:text-line-through-style="solid"') + style("up", 'style:text-position="super 58%"')
    text = 'Draw <text:span text:style-name="cut">3 </text:span>2<text:span text:style-name="up">2</text:span>.'
    frame = '<draw:frame><draw:image xlink:href="Pictures/a.png"/></draw:frame>'
    rows = [
        row(*map(cell, (*HEADER, "Bonus"))),
        row(cell("Insects", 'table:number-columns-spanned="3"')),
        row(cell("Bee", beside=frame), cell("3", 'office:value="2.5"'), cell(text), cell("2", 'office:value="-2"')),
        row(cell("Wasp", 'table:style-name="cut"'), cell("1")),
        row(cell("Flea"), cell("1"), more='table:visibility="collapse"'),
    ]
    with ZipFile("list.ods", "w") as archive:
        table = f'<table:table table:name="S">{"".join(rows)}</table:table>'
        archive.writestr(
            "content.xml",
            f"<office:x {spaces}><office:automatic-styles>{styles}</office:automatic-styles>{table}</office:x>",
        )
        archive.write(picture("red.png"), "Pictures/a.png")
    assert cards("list.ods") == [("Bee", 3, "Draw 2².", {"Bonus": "-2"})]
    assert art_of("list.ods") == [Path("red.png").read_bytes()]


@pytest.mark.parametrize(
    ("typed", "spans"),
    [
        ("Go **far** and __fast__", [Span("Go "), Span("far", bold=True), Span(" and "), Span("fast", italic=True)]),
        ("**__Both__**", [Span("Both", bold=True, italic=True)]),
        ("{icon:heart}{icon:my coin.png}", [Span(icon="heart"), Span(icon="my coin.png")]),
        *(
            (text, [Span(text)])
            for text in ("A ____ or a ______!", "__ and __", "Eat __; then __.", "a__b__c", "***x***")
        ),
        *((text, [Span(text)]) for text in ("3 ** 2 ** 1", "**open", "{heart}", "\\n \\* *one* _two_")),
    ],
)
def test_marks_in_a_plain_list(typed, spans):
    file = saved(f"Name\tText\nCard\t{typed}\n")
    assert list(deck_of(file).cards[0].text.rich) == spans
    assert deck_of(file, as_typed=True).cards[0].text.rich == (Span(typed),)


@pytest.mark.parametrize("epoch", [WINDOWS_EPOCH, MAC_EPOCH])
def test_dates_and_durations_are_read_by_their_formats_in_either_calendar(epoch):
    def change(sheet):
        sheet.parent.epoch = epoch
        formatted(A1="d mmm yyyy", B1="[h]:mm", C1="m/d")(sheet)

    file = workbook(change, Cards=[[datetime(2026, 1, 2), timedelta(hours=30), 1e12]])
    (sheet,) = read_sheets(Path(file).read_bytes(), file, ReadOptions(), Report())
    assert sheet.rows[0].texts == ["2 Jan 2026", "30:00", "#VALUE!"]


def test_a_sheet_that_is_only_a_chart_is_passed_over():
    file = workbook(
        lambda sheet: sheet.parent.create_chartsheet("Curve", 0).add_chart(BarChart()), Cards=[["Bee"]], More=[["Ant"]]
    )
    sheets = read_sheets(Path(file).read_bytes(), file, ReadOptions(), Report())
    assert [(sheet.name, sheet.rows[0].texts) for sheet in sheets] == [("Cards", ["Bee"]), ("More", ["Ant"])]
