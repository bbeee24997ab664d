"""What each column of a list is for."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from referee.cdl.options import ReadOptions
from referee.cdl.sheets.finding_pictures import PictureFinder
from referee.cdl.sheets.headings import ROLES, heads_notes, is_heading, meaning_of, role_of, words_of
from referee.cdl.sheets.lists import contents
from referee.cdl.sheets.lists.contents import are_all, is_art
from referee.cdl.sheets.lists.quantities import quantity_column
from referee.cdl.sheets.summary import SkipReason
from referee.cdl.sheets.tables.table import SheetTable
from referee.cdl.sheets.values import count_in
from referee.core.errors import UserError
from referee.core.text import _, all_of, expected_words, fold, nearest, pgettext
from referee.files import named_layout, named_layouts
from referee.pictures import is_picture_file

LABELLED, SWITCH, LEFT_OUT = "labelled", "switch", "left out"  # The uses of a column that has no role.
_SWITCH = re.compile(r"(to )?print( it| this)?|include(d)?( in deck)?|enabled|export|imprimer|drucken|imprimir")
_NO_NAMES = re.compile(r"(.* )?(id|code|sku|number|no|answer|reponse|respuesta|antwort|artist|author|rarity|set)")


@dataclass
class Roles:
    """The use of each of a table's columns."""

    columns: dict[str, int] = field(default_factory=dict)  # By role.
    paragraphs: list[int] = field(default_factory=list)  # More of the text, under the same heading or none.
    fields: list[int] = field(default_factory=list)  # These are printed with their headings as labels.
    icons: list[int] = field(default_factory=list)  # The fields that name pictures.
    switch: int | None = None  # It says whether each row is to be printed.
    left_out: dict[int, SkipReason] = field(default_factory=dict)

    def __getitem__(self, role: str) -> int | None:
        return self.columns.get(role)

    @property
    def used(self) -> list[int]:
        """The columns that are printed, in order."""
        return sorted({*self.columns.values(), *self.paragraphs, *self.fields})

    @property
    def by_column(self) -> dict[int, str]:
        """The role of each column that has a use, or else `LABELLED`, `SWITCH` or `LEFT_OUT`."""
        return {
            **dict.fromkeys(self.left_out, LEFT_OUT),
            **dict.fromkeys(self.fields, LABELLED),
            **dict.fromkeys(self.paragraphs, "text"),
            **({} if self.switch is None else {self.switch: SWITCH}),
            **{column: role for role, column in self.columns.items()},
        }

    def described(self, table: SheetTable) -> str:
        """The roles in words, as in '"Title" as name; "Speed" with labels'."""
        names = role_names()
        parts = []
        for role, column in self.columns.items():
            columns = [column, *self.paragraphs] if role == "text" else [column]
            parts.append(_("{column} as {role}").format(column=all_of(map(table.name_of, columns)), role=names[role]))
        if self.switch is not None:
            parts.append(_("{column} as whether to print").format(column=table.name_of(self.switch)))
        if self.fields:
            parts.append(_("{columns} with labels").format(columns=all_of(map(table.name_of, self.fields))))
        return _("; ").join(parts)


def role_names() -> dict[str, str]:
    """Each role's name in the reader's language."""
    return {
        "name": pgettext("a column", "name"),
        "quantity": pgettext("a column", "quantity"),
        "text": pgettext("a column", "text"),
        "cost": pgettext("a column", "cost"),
        "type": pgettext("a column", "type"),
        "color": pgettext("a column", "colour"),
        "art": pgettext("a column", "art"),
        "flavor": pgettext("a column", "flavour"),
        "back": pgettext("a column", "back"),
        "layout": pgettext("a column", "layout"),
        "art-zoom": pgettext("a column", "the art's zoom"),
        "art-focus": pgettext("a column", "the art's focus"),
    }


def assign_roles(table: SheetTable, options: ReadOptions, pictures: PictureFinder) -> Roles:
    """The roles of a table's columns: as the options say, else by their headings, else by their cells."""
    return _Assigner(table, options, pictures).roles()


class _Assigner:
    """Gives out the roles of one table. `_free` holds the columns that have no use yet."""

    def __init__(self, table: SheetTable, options: ReadOptions, pictures: PictureFinder) -> None:
        self._options, self._pictures = options, pictures
        # A title or a note among the rows says nothing of what its column holds.
        full = [row for row in table.rows if len(row.filled) > 1]
        self._whole = table
        self._table = SheetTable(table.sheet, table.header, full) if len(full) > len(table.rows) / 2 else table
        self._given = _roles_from_options(table, options)
        self._forced = set(map(table.column_called, options.keep))  # Printed whatever they hold.
        self._roles = Roles({role: column for role, column in self._given.items() if column is not None})
        self._free = [column for column in table.columns if column not in self._given.values()]

    def roles(self) -> Roles:
        roles = self._roles
        skipped = set(map(self._whole.column_called, self._options.skip))
        for column in list(self._free):
            reason = SkipReason.ASKED if column in skipped else self._reason_to_leave_out(column)
            cells = (row.cell(column) for row in self._whole.rows)
            if reason:
                self._leave_out(column, reason)
            elif not any(cell.text or cell.figure or cell.is_broken for cell in cells):
                self._free.remove(column)
        self._find_switch()
        if self._is_open("quantity"):
            self._assign("quantity", quantity_column(self._table, self._counting_columns()))
        self._by_headings()
        self._by_cells()
        self._sort_the_rest()
        roles.columns = {role: roles.columns[role] for role in ROLES if role in roles.columns}
        return roles

    def _counting_columns(self) -> list[int]:
        """The columns that may be the quantity. One that the user wants printed is not guessed to be."""
        return [each for each in self._free if each not in self._forced or is_heading(self._table.heading(each))]

    def _is_open(self, role: str) -> bool:
        return role not in self._given and role not in self._roles.columns

    def _assign(self, role: str, column: int | None) -> None:
        if column is not None:
            self._roles.columns[role] = column
            self._free.remove(column)

    def _leave_out(self, column: int, reason: SkipReason) -> None:
        self._free.remove(column)
        if any(not row.cell(column).is_blank for row in self._whole.rows):
            self._roles.left_out[column] = reason

    def _reason_to_leave_out(self, column: int) -> SkipReason | None:
        table = self._table
        if column in self._forced:
            return None
        if column in table.sheet.hidden_columns and not self._options.as_typed:
            return SkipReason.HIDDEN
        if role_of(table.heading(column)) not in ("color", "back") and contents.are_for_programs(table.values(column)):
            return SkipReason.CODES
        if table.header is None:
            return None
        if table.header.cell(column).unstruck and not table.header.text(column):
            return SkipReason.STRUCK
        values = self._whole.values(column)
        if heads_notes(table.heading(column)):
            return None if _is_part_of_the_game(words_of(table.heading(column)), values) else SkipReason.NOTES
        is_past_the_header = column > max(table.header.filled, default=column)
        is_sparse = len(values) <= len(table.rows) / 2
        stands_apart = column - 1 not in self._whole.columns or column - 1 in self._roles.left_out
        return SkipReason.NOTES if values and is_past_the_header and (is_sparse or stands_apart) else None

    def _find_switch(self) -> None:
        for column in self._free:
            is_asked = _SWITCH.fullmatch(words_of(self._table.heading(column))) and column not in self._forced
            if is_asked and contents.are_yes_and_no(self._table.values(column)):
                self._roles.switch = column
                self._free.remove(column)
                return

    def _by_headings(self) -> None:
        meanings = ((meaning_of(self._table.heading(column)), column) for column in self._free)
        for _rank, column, role in sorted((found.rank, column, found.role) for found, column in meanings if found):
            if role != "quantity" and self._is_open(role) and self._suits(role, column):
                self._assign(role, column)

    def _suits(self, role: str, column: int) -> bool:
        values = self._table.values(column)
        if role == "art":
            return any(is_art(value) or contents.is_emoji(value) for value in values) or self._names_pictures(values)
        if role == "text" and values and all(map(is_picture_file, values)):
            return False
        return role != "layout" or _are_layouts(values)

    def _names_pictures(self, values: Sequence[str]) -> bool:
        """Whether most of some names are those of pictures, without their endings."""
        return sum(bool(self._pictures.paths_of(value)) for value in values) > len(values) / 2

    def _by_cells(self) -> None:
        if self._is_open("art"):
            self._assign("art", next(filter(self._seems_art, self._free), None))
        if self._is_open("name"):
            self._assign("name", next(filter(self._seems_names, self._word_columns()), None))
        if self._is_open("text"):
            self._assign("text", self._likeliest_text(self._word_columns()))
        if self._is_open("name") and self._roles["text"] is None and "type" not in self._given and self._is_all_types():
            self._roles.columns["name"] = self._roles.columns.pop("type")
        if self._table.header is None:
            self._without_headings()

    def _without_headings(self) -> None:
        """Take a number beside a picture for its count, and columns that have nothing to label them for the text."""
        table = self._table
        rest = [column for column in self._free if not are_all(is_art, table.values(column))]
        is_one_count = len(rest) == 1 and all(count_in(value) is not None for value in table.values(rest[0]))
        if is_one_count and self._is_open("quantity") and list(self._roles.columns) == ["art"]:
            self._assign("quantity", rest[0])
        elif rest and self._is_open("text") and (len(rest) == 1 or rest == self._word_columns()):
            self._assign("text", rest[0])
            self._roles.paragraphs += rest[1:]
            self._free = [column for column in self._free if column not in rest]

    def _word_columns(self) -> list[int]:
        return [column for column in self._free if contents.are_words(self._table.values(column))]

    def _seems_art(self, column: int) -> bool:
        """Whether a column names pictures. With no heading to say so, they must be there, or be all that it has."""
        table = self._table
        values = table.values(column)
        if not are_all(is_art, values):
            return False
        is_there = any(not is_picture_file(value) or self._pictures.paths_of(value) for value in values)
        return is_there or not any(contents.are_words(table.values(each)) for each in table.columns)

    def _is_all_types(self) -> bool:
        """Whether each card has a type of its own, which is then all the name that it has."""
        column = self._roles["type"]
        return column is not None and len(set(self._table.values(column))) == len(self._table.rows)

    def _seems_names(self, column: int) -> bool:
        table = self._table
        heading = table.heading(column)
        values = table.values(column)
        has_serials = contents.are_serials(values) and bool(heading) and len(self._free) > 2
        says_otherwise = _NO_NAMES.fullmatch(words_of(heading)) or role_of(heading) not in ("", "name")
        is_one_of_several = any(_same_but_for_a_number(table, column, each) for each in table.columns if each != column)
        return contents.are_names(values, len(table.rows)) and not (has_serials or says_otherwise or is_one_of_several)

    def _likeliest_text(self, columns: Sequence[int]) -> int | None:
        """The one column of sentences. Where named cards have several, each needs its label."""
        table = self._table
        sentences = [column for column in columns if contents.are_sentences(table.values(column))]
        phrases = [column for column in columns if contents.are_phrases(table.values(column))]
        if self._roles["name"] is not None and table.header:
            return sentences[0] if sentences and len(phrases) == 1 else None
        only = columns if len(columns) == 1 else []
        return next(iter(sentences or phrases or only), None)

    def _sort_the_rest(self) -> None:
        """Make each column with no role an icon, a paragraph or a labelled field, or leave it out."""
        table, roles = self._table, self._roles
        for column in list(self._free):
            values = self._whole.values(column)
            is_for_art = role_of(table.heading(column)) == "art" and column not in self._forced
            if are_all(is_picture_file, values) and any(map(self._pictures.paths_of, values)):
                roles.icons.append(column)
            elif values and column not in self._forced and (is_for_art or are_all(is_picture_file, values)):
                self._leave_out(column, SkipReason.NO_PICTURES)
            elif column not in self._forced and self._repeats_the_name(column):
                self._leave_out(column, SkipReason.REPEATED)
            elif self._continues_text(column):
                roles.paragraphs.append(column)
                self._free.remove(column)
        roles.fields = self._free

    def _repeats_the_name(self, column: int) -> bool:
        name = self._roles["name"]
        return name is not None and all(row.text(column) == row.text(name) for row in self._table.rows)

    def _continues_text(self, column: int) -> bool:
        """Whether a column has the text's heading again, with or without a number."""
        text = self._roles["text"]
        if text is None or self._options.layout or self._roles["layout"] is not None:
            return False
        return _same_but_for_a_number(self._table, column, text)


def _are_layouts(values: Sequence[str]) -> bool:
    """Whether a column names layouts. If most of its names do, the others are misspelt, and get an error."""
    names = set(values)
    known = [name for name in names if name.lower().endswith(".xml") or named_layout(name)]
    is_near = all(name in known or nearest(name.lower(), named_layouts()) for name in names)
    return is_near or len(known) > len(names) / 2


def _roles_from_options(table: SheetTable, options: ReadOptions) -> dict[str, int | None]:
    """The roles that the options give to this table's columns, or to none."""
    given: dict[str, int | None] = {}
    for word, name in options.columns.items():
        role = _role_named(word)
        column = table.column_called(name)
        if not name or column is not None:
            given[role] = column
    return given


def _is_part_of_the_game(heading: str, values: Sequence[str]) -> bool:
    """Whether a usual heading of notes has another sense here: a Note of music, or a Status of a fighter."""
    if heading in ("note", "nota"):
        return all(len(value) <= 3 for value in values)
    return heading == "status" and not contents.are_progress(values)


def _same_but_for_a_number(table: SheetTable, column: int, other: int) -> bool:
    """Whether two columns have one heading, as Effect 1 and Effect 2 do."""
    own, others = (re.sub(r"[\s_-]*\d$", "", fold(table.heading(each))) for each in (column, other))
    return bool(own) and own == others


def _role_named(word: str) -> str:
    if word.strip().lower() in ROLES:
        return word.strip().lower()
    if role := role_of(word):
        return role
    raise UserError(_('--column: there is no role "{name}".').format(name=word) + expected_words(word, ROLES))
