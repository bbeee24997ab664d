"""A plain list of cards, as a deck that names no game."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePath

from referee.cdl.list_settings import ListSettings
from referee.cdl.options import ReadOptions
from referee.cdl.sheets.cells.sheet import Row, Sheet
from referee.cdl.sheets.finding_pictures import PictureFinder
from referee.cdl.sheets.lists.card_table import CardTable
from referee.cdl.sheets.lists.cards import CardMaker, copies_in, describe, pasted_art
from referee.cdl.sheets.lists.faults import check_cells
from referee.cdl.sheets.lists.quantities import might_be_quantity
from referee.cdl.sheets.lists.roles import Roles, assign_roles
from referee.cdl.sheets.lists.rows import card_sections
from referee.cdl.sheets.marks import text_node
from referee.cdl.sheets.summary import SkipReason, Summary, TableUse
from referee.cdl.sheets.tables.choosing import asks_for_all, choose_sheets, sheet_id
from referee.cdl.sheets.tables.finding import find_tables
from referee.cdl.sheets.tables.table import SheetTable
from referee.cdl.sheets.values import id_from
from referee.core import limits
from referee.core.decks import CDL_VERSION, Node
from referee.core.errors import Place, Problem, Report, UserError
from referee.core.printing import CARD_SIZES, shape_of
from referee.core.text import _, as_argument, capitalised, expected_words, fold, labelled, ngettext, number_ranges
from referee.pictures import is_picture_file

_LONGEST_TITLE = 40
# What a program calls a table that nobody has named, as Numbers does in the first row of its exports.
_NO_TITLE = re.compile(
    r"(table|tableau|tabelle|tabla|tabella|tabel|tabela|sheet|feuille|blatt|hoja|表|таблица) ?\d+(-\d+)*"
)


def list_deck(
    sheets: Sequence[Sheet],
    given: ReadOptions,
    settings: ListSettings,
    pictures: PictureFinder,
    summary: Summary,
    report: Report,
) -> Node:
    """Make a deck's nodes from a file's lists of cards. Raises UserError if it is unclear which those are."""
    options = settings.under(given)
    chosen = choose_sheets(sheets, options, summary)
    summary.names_sheets = len(chosen) > 1
    # Finding tables is slow, and no more than half of so many rows will be titles and the like.
    limits.ENTRIES.check(sum(len(sheet.rows) for sheet in chosen) // 2, chosen[0].place())
    tables = [table for sheet in chosen for table in find_tables(sheet, options, summary)]
    limits.ENTRIES.check(sum(len(table.rows) for table in tables), chosen[0].place())
    summary.tables = {table: _use_of(table, Roles()) for table in tables if table.rows}
    check_columns_named(tables, given, summary)
    _warn_of_lost_columns(tables, settings, report)
    piles = {sheet: sheet_id(sheets, sheet) for sheet in chosen} if len(chosen) > 1 else {}
    card_tables = [_card_table(table, options, pictures, summary, piles.get(table.sheet, "")) for table in tables]
    card_tables = [each for each in card_tables if each.rows]
    if not card_tables:
        message = _("there are no cards in it. Put one on each line, under the header.")
        raise _refusal(message, chosen[0], summary)
    _summarise_columns(card_tables, summary)

    id_parts = []
    if asks_for_all(sheets, given):
        id_parts = ["all"]
    elif given.sheets:
        id_parts = [sheet_id(sheets, sheet) for sheet in chosen]
    title = "" if summary.has_sections or len(chosen) > 1 else card_tables[0].table.title
    deck = deck_node(chosen[0].place(), PurePath(chosen[0].file).stem, title, id_parts)
    for sheet, pile in piles.items():
        place = sheet.place()
        deck.content.append(Node("pile", place, {"id": (pile, place)}, [text_node("name", sheet.name, place)]))
    _add_cards(deck, card_tables, options, pictures, summary, report)
    for sheet in chosen:
        _refuse_if_mostly_left_out(sheet, summary)
        _mention_unused_pictures(sheet, deck, summary)
        _warn_if_meant_to_be_played(sheet, card_tables, report)
    return deck


def deck_node(place: Place, stem: str, title: str = "", id_parts: Sequence[str] = ()) -> Node:
    """A deck with no cards yet, named by its title or else by `stem`, its file's name."""
    if not 0 < len(title) <= _LONGEST_TITLE or _NO_TITLE.fullmatch(fold(title)):
        title = " ".join(re.split(r"[_\s-]+", stem)).strip()
    stem_id = id_from(stem) if any(map(str.isalnum, stem)) else "cards"
    # Sheets go into the id, so that the output of each has a folder of its own.
    deck_id = "-".join(filter(None, (stem_id, *id_parts)))
    deck = Node("deck", place, {"cdl": (CDL_VERSION, place), "id": (deck_id, place)})
    deck.content.append(text_node("name", capitalised(title)[:_LONGEST_TITLE], place))
    return deck


def check_columns_named(tables: Sequence[SheetTable], options: ReadOptions, summary: Summary) -> None:
    """Raise UserError if an option names a column that no table has."""
    elsewhere = set(map(fold, summary.known_columns))
    for name in filter(None, (*options.columns.values(), *options.skip, *options.keep)):
        if tables and fold(name) not in elsewhere and all(table.column_called(name) is None for table in tables):
            known = (label for table in tables for label in table.labels.values())
            message = _('there is no column "{name}".').format(name=name) + expected_words(name, known)
            raise UserError(Problem(message, tables[0].sheet.place()))


def _warn_of_lost_columns(tables: Sequence[SheetTable], settings: ListSettings, report: Report) -> None:
    """Warn of each role that the settings give to a column which has since been renamed or deleted."""
    message = _('its settings name a column "{name}", which it no longer has. Choose that role again.')
    for name in filter(None, settings.columns.values()):
        if tables and all(table.column_called(name) is None for table in tables):
            report.warn(tables[0].sheet.place(), message.format(name=name))


def _use_of(table: SheetTable, roles: Roles) -> TableUse:
    top = table.header or table.rows[0]
    return TableUse(table.sheet, top.line, table.header is not None, table.labels, roles.by_column)


def _card_table(
    table: SheetTable, options: ReadOptions, pictures: PictureFinder, summary: Summary, pile: str
) -> CardTable:
    roles = assign_roles(table, options, pictures)
    if table.rows:
        summary.tables[table] = _use_of(table, roles)
    sections = card_sections(table, roles, options, summary)
    rows = [row for section in sections for row in section]
    if roles["quantity"] is None and "quantity" not in options.columns:
        _mention_likely_quantity(table, roles, summary)
    is_finished = not options.layout and _holds_finished_cards(table, roles, rows, options, pictures)
    if is_finished and (name := roles["name"]) is not None:
        summary.leave_out_column(table.name_of(name), SkipReason.ON_THE_PICTURE)
    for column, reason in roles.left_out.items():
        summary.leave_out_column(table.name_of(column), reason)
    if struck := [row.line for row in rows if any(row.cell(column).unstruck for column in roles.used)]:
        summary.leave_out(_("words in {lines}").format(lines=summary.lines_of(table.sheet, struck)), SkipReason.STRUCK)
    return CardTable(table, roles, sections, is_finished, pile)


def _mention_likely_quantity(table: SheetTable, roles: Roles, summary: Summary) -> None:
    likely = [table.labels[column] for column in roles.fields if might_be_quantity(table, column)]
    if len(likely) == 1:
        message = _('Each card is printed once. If "{heading}" says how many, give --column {option}.')
        summary.say(message.format(heading=likely[0], option=as_argument(f"quantity={likely[0]}")))


def _holds_finished_cards(
    table: SheetTable, roles: Roles, rows: Sequence[Row], options: ReadOptions, pictures: PictureFinder
) -> bool:
    """Whether a list has pictures and nothing to print on them. Beside names, they must have the shape of cards."""
    names = [row.text(roles["art"]) or pasted_art(row, roles) for row in rows]
    if roles.fields or set(roles.columns) - {"art", "quantity", "back", "name"} or not all(names):
        return False
    if not all(is_picture_file(name) or pictures.paths_of(name) for name in names):
        return False
    if roles["name"] is None:
        return True
    is_asked_for = roles["name"] in map(table.column_called, (*options.keep, *options.columns.values()))
    shapes = (pictures.proportions(name) for name in names)
    return not is_asked_for and all(ratio and shape_of(ratio, CARD_SIZES["poker"]) for ratio in shapes)


def _summarise_columns(tables: Sequence[CardTable], summary: Summary) -> None:
    """Say how the columns were used. Tables whose columns are used alike share a line."""
    alike: dict[str, list[CardTable]] = {}
    for each in tables:
        alike.setdefault(each.roles.described(each.table), []).append(each)
    for number, (description, (first, *_others)) in enumerate(alike.items(), 1):
        where = summary.lines_of(first.table.sheet, [(first.table.header or first.rows[0]).line])
        label = _("Columns from {line}").format(line=where) if len(alike) > 1 else _("Columns")
        advice = " " + _("--column ROLE=HEADING changes that.") if number == len(alike) else ""
        if description:
            summary.say(f"{labelled(label, description)}.{advice}")
    if any(each.is_finished for each in tables):
        summary.say(_("The pictures are taken for finished cards, and printed from edge to edge."))


def _add_cards(
    deck: Node,
    tables: Sequence[CardTable],
    options: ReadOptions,
    pictures: PictureFinder,
    summary: Summary,
    report: Report,
) -> None:
    maker = CardMaker(tables, options, pictures)
    for each in tables:
        sheet = each.table.sheet
        wanted = [row for row in each.rows if copies_in(row, each.roles)]
        check_cells(each.table, each.roles, wanted, pictures, report)
        for row in each.rows:
            card = maker.card(each, row)
            deck.content.append(card)
            if copies_in(row, each.roles) or options.is_expansion:  # There, 0 removes a card.
                summary.use_row(sheet, row, describe(card, row, each.roles))
            else:
                summary.leave_out_rows(sheet, [row], SkipReason.NONE_WANTED)


def _refuse_if_mostly_left_out(sheet: Sheet, summary: Summary) -> None:
    doubtful, printed = summary.doubtful_lines(sheet), summary.printed_lines(sheet)
    if len(doubtful) > len(printed) > 0:
        message = _(
            "this reading would leave out {left} rows and print only {printed}, so it may be wrong. "
            "Give --skip-rows {rows} if those are no cards, --keep-rows {rows} if they are, "
            "or --header LINE if the header is on another line."
        )
        message = message.format(left=len(doubtful), printed=len(printed), rows=",".join(number_ranges(doubtful)))
        raise _refusal(message, sheet, summary)


def _refusal(message: str, sheet: Sheet, summary: Summary) -> UserError:
    """An error that goes on to show the reading which led to it."""
    reading = replace(summary, offers_options=False).short()  # The message names its own.
    return UserError(Problem("\n".join((message, *reading)), sheet.place()))


def _mention_unused_pictures(sheet: Sheet, deck: Node, summary: Summary) -> None:
    pasted = {cell.picture for row in sheet.rows for cell in row.cells} - {""}
    unused = pasted - set(_names_in(deck)) if pasted else set()
    count = sheet.loose_pictures + len(unused)
    if count:
        message = ngettext(
            "{count} pasted picture is not used. To be a card's art, it must be a PNG or a JPEG on its row.",
            "{count} pasted pictures are not used. To be a card's art, each must be a PNG or a JPEG on its row.",
            count,
        )
        summary.say(message.format(count=count))


def _names_in(node: Node) -> list[str]:
    """Every attribute's value and every text, in a node and under it."""
    inner = (name for item in node.content for name in ([item] if isinstance(item, str) else _names_in(item)))
    return [*(value for value, _place in node.attributes.values()), *inner]


def _warn_if_meant_to_be_played(sheet: Sheet, tables: Sequence[CardTable], report: Report) -> None:
    headings = (set(map(fold, each.table.labels.values())) for each in tables if each.table.sheet is sheet)
    if any({"entry", "id"} <= each for each in headings):
        message = _(
            "this was read as a plain list, which cannot be played. "
            'A whole deck has a table headed "setting", with its game.'
        )
        report.warn(sheet.place(), message)
