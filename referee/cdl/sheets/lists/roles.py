"""What each column of a list is for."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from statistics import mean

from referee.cdl.options import ReadOptions
from referee.cdl.sheets.finding_pictures import PictureFinder
from referee.cdl.sheets.headings import ROLES, heads_notes, is_heading, meaning_of, role_of, words_of
from referee.cdl.sheets.lists.quantities import quantity_column
from referee.cdl.sheets.summary import Reason
from referee.cdl.sheets.tables.table import Table
from referee.cdl.sheets.values import count_in
from referee.core.errors import UserError
from referee.core.spelling import advice, fold
from referee.core.words import _, all_of, pgettext
from referee.pictures import is_picture_file

YES = frozenset(("yes", "y", "true", "x", "1", "✓", "✔", "☑", "oui", "vrai", "ja", "wahr", "si"))
NO = frozenset(("no", "n", "false", "0", "☐", "non", "faux", "nein", "falsch"))
_SWITCH = re.compile(r"(to )?print( it| this)?|include(d)?( in deck)?|enabled|export|imprimer|drucken|imprimir")
_NAMED_ART = re.compile(r"(emoji|icon|wizard):", re.IGNORECASE)
_NO_NAMES = re.compile(r"(.* )?(id|code|sku|number|no|answer|reponse|respuesta|antwort|artist|author|rarity|set)")
_CODE = re.compile(r"[A-Za-z]{0,5}[-_ #]?\d+[a-z]?")
_FOR_PROGRAMS = re.compile(
    r"https?://\S+|#[0-9a-f]{6,8}|\S*[0-9a-f]{8}(-[0-9a-f]{4}){3}\S*"  # An address, a colour or a UUID.
    r'|\[\]|\[\[.*\]\]|[\[{].*".*[\]}]',  # JSON.
    re.IGNORECASE | re.DOTALL,
)
_PHRASE = 2.5  # Words, on average.
_LONGEST_NAME = 32  # On average. Longer cells are a card's text.


@dataclass
class Roles:
    """The use of each of a table's columns."""

    columns: dict[str, int] = field(default_factory=dict)  # By role.
    paragraphs: list[int] = field(default_factory=list)  # More of the text, under the same heading or none.
    fields: list[int] = field(default_factory=list)  # These are printed with their headings as labels.
    icons: list[int] = field(default_factory=list)  # Those of the fields that name pictures.
    switch: int | None = None  # It says whether each row is to be printed.
    left_out: dict[int, Reason] = field(default_factory=dict)

    def __getitem__(self, role: str) -> int | None:
        return self.columns.get(role)

    @property
    def used(self) -> list[int]:
        return sorted({*self.columns.values(), *self.paragraphs, *self.fields})

    def described(self, table: Table) -> str:
        """As in '"Title" as name; "Speed" with labels'."""
        names, parts = role_names(), []
        for role, column in self.columns.items():
            columns = [column, *self.paragraphs] if role == "text" else [column]
            parts.append(_("{column} as {role}").format(column=all_of(map(table.name_of, columns)), role=names[role]))
        if self.switch is not None:
            parts.append(_("{column} as whether to print").format(column=table.name_of(self.switch)))
        if self.fields:
            parts.append(_("{columns} with labels").format(columns=all_of(map(table.name_of, self.fields))))
        return _("; ").join(parts)


def role_names() -> dict[str, str]:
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
    }


def assign_roles(table: Table, options: ReadOptions, pictures: PictureFinder) -> Roles:
    """The roles of a table's columns: as the options say, else by their headings, else by their cells."""
    return _Assigner(table, options, pictures).roles()


def is_art(text: str) -> bool:
    """Whether a cell names a picture's file, or art of ours such as emoji:owl."""
    return is_picture_file(text) or bool(_NAMED_ART.match(text))


class _Assigner:
    def __init__(self, table: Table, options: ReadOptions, pictures: PictureFinder) -> None:
        self._options, self._pictures = options, pictures
        # A title or a note among the rows says nothing of what its column holds.
        full = [row for row in table.rows if len(row.filled) > 1]
        self._whole = table
        self._table = Table(table.sheet, table.header, full) if len(full) > len(table.rows) / 2 else table
        self._told = {
            role: column
            for role, name in ((_role_named(word), name) for word, name in options.columns.items())
            if (column := table.column_called(name) if name else None) is not None or not name
        }
        self._kept = set(map(table.column_called, options.keep))
        self._roles = Roles({role: column for role, column in self._told.items() if column is not None})
        self._free = [column for column in table.columns if column not in self._told.values()]

    def roles(self) -> Roles:
        roles, skipped = self._roles, set(map(self._whole.column_called, self._options.skip))
        for column in list(self._free):
            if reason := Reason.ASKED if column in skipped else self._reason_to_leave_out(column):
                self._leave_out(column, reason)
            elif not any(
                cell.text or cell.figure or cell.is_broken for cell in (row.cell(column) for row in self._whole.rows)
            ):
                self._free.remove(column)
        self._find_switch()
        if self._is_open("quantity"):
            self._give("quantity", quantity_column(self._table, self._counting_columns()))
        self._by_headings()
        self._by_cells()
        self._sort_the_rest()
        roles.columns = {role: roles.columns[role] for role in ROLES if role in roles.columns}
        return roles

    def _counting_columns(self) -> list[int]:
        """Those that may be the quantity. One that the user wants printed is not guessed to be."""
        return [each for each in self._free if each not in self._kept or is_heading(self._table.heading(each))]

    def _is_open(self, role: str) -> bool:
        return role not in self._told and role not in self._roles.columns

    def _give(self, role: str, column: int | None) -> None:
        if column is not None:
            self._roles.columns[role] = column
            self._free.remove(column)

    def _leave_out(self, column: int, reason: Reason) -> None:
        self._free.remove(column)
        if any(not row.cell(column).is_blank for row in self._whole.rows):
            self._roles.left_out[column] = reason

    def _reason_to_leave_out(self, column: int) -> Reason | None:
        table = self._table
        if column in self._kept:
            return None
        if column in table.sheet.hidden_columns and not self._options.as_typed:
            return Reason.HIDDEN
        if role_of(table.heading(column)) not in ("color", "back") and _are_for_programs(table.values(column)):
            return Reason.CODES
        if table.header is None:
            return None
        if table.header.cell(column).unstruck and not table.header.text(column):
            return Reason.STRUCK
        values = self._whole.values(column)
        if heads_notes(table.heading(column)):
            is_of_music = words_of(table.heading(column)) in ("note", "nota") and all(len(each) <= 3 for each in values)
            return None if is_of_music else Reason.NOTES
        is_past_the_header = column > max(table.header.filled, default=column)
        is_sparse = len(values) <= len(table.rows) / 2
        stands_apart = column - 1 not in self._whole.columns or column - 1 in self._roles.left_out
        return Reason.NOTES if values and is_past_the_header and (is_sparse or stands_apart) else None

    def _find_switch(self) -> None:
        for column in self._free:
            answers = set(map(fold, self._table.values(column)))
            is_asked = _SWITCH.fullmatch(words_of(self._table.heading(column))) and column not in self._kept
            if is_asked and answers and answers <= YES | NO:
                self._roles.switch = column
                self._free.remove(column)
                return

    def _by_headings(self) -> None:
        meanings = ((meaning_of(self._table.heading(column)), column) for column in self._free)
        for _rank, column, role in sorted((found.rank, column, found.role) for found, column in meanings if found):
            if role != "quantity" and self._is_open(role) and self._suits(role, column):
                self._give(role, column)

    def _suits(self, role: str, column: int) -> bool:
        values = self._table.values(column)
        if role == "art":
            return any(is_art(value) or _is_emoji(value) for value in values) or self._names_pictures(values)
        if role == "text" and values and all(map(is_picture_file, values)):
            return False
        return role != "layout" or all(value.lower().endswith(".xml") for value in values)

    def _names_pictures(self, values: Sequence[str]) -> bool:
        """Whether most of some names are those of pictures, without their endings."""
        return sum(bool(self._pictures.paths_of(value)) for value in values) > len(values) / 2

    def _by_cells(self) -> None:
        table = self._table
        if self._is_open("art"):
            self._give("art", next(filter(self._seems_art, self._free), None))
        worded = [column for column in self._free if _is_words(table.values(column))]
        if self._is_open("name"):
            self._give("name", next((column for column in worded if self._seems_names(column)), None))
        if self._is_open("text"):
            self._give("text", self._likeliest_text([column for column in worded if column in self._free]))
        if self._is_open("name") and self._roles["text"] is None and "type" not in self._told and self._is_all_types():
            self._roles.columns["name"] = self._roles.columns.pop("type")
        if not table.header and self._is_open("quantity") and list(self._roles.columns) == ["art"]:
            counts = [
                column for column in self._free if all(count_in(each) is not None for each in table.values(column))
            ]
            self._give("quantity", counts[0] if counts == self._free and len(counts) == 1 else None)
        if not table.header and self._is_open("text"):  # It has no heading to be labelled with.
            rest = [column for column in self._free if not _all(is_art, table.values(column))]
            if rest and (len(rest) == 1 or all(column in worded for column in rest)):
                self._give("text", rest[0])
                self._roles.paragraphs += rest[1:]
                self._free = [column for column in self._free if column not in rest]

    def _seems_art(self, column: int) -> bool:
        """Whether a column names pictures. With no heading to say so, they must be there, or be all that it has."""
        values = self._table.values(column)
        is_there = (not is_picture_file(value) or self._pictures.paths_of(value) for value in values)
        return _all(is_art, values) and (
            any(is_there) or not any(_is_words(self._table.values(each)) for each in self._table.columns)
        )

    def _is_all_types(self) -> bool:
        """Whether each card has a type of its own, which is then all the name that it has."""
        values = [] if (column := self._roles["type"]) is None else self._table.values(column)
        return bool(values) and len(set(values)) == len(self._table.rows)

    def _seems_names(self, column: int) -> bool:
        table = self._table
        values = table.values(column)
        are_own = (
            len(set(values)) > len(table.rows) / 2 and sum(value[-1] in ".?" for value in values) <= len(values) / 5
        )
        is_numbered = _all(_CODE.fullmatch, values) and bool(table.heading(column)) and len(self._free) > 2
        is_code = is_numbered or _NO_NAMES.fullmatch(words_of(table.heading(column)))
        is_taken = role_of(table.heading(column)) not in ("", "name")
        is_one_of_several = any(_same_but_for_a_number(table, column, each) for each in table.columns if each != column)
        return are_own and mean(map(len, values)) <= _LONGEST_NAME and not (is_code or is_taken or is_one_of_several)

    def _likeliest_text(self, columns: Sequence[int]) -> int | None:
        """The one column of sentences. Where there are several, each needs its label."""
        table = self._table
        words = {column: mean(len(each.split()) for each in table.values(column)) for column in columns}
        sentences = [
            column for column in columns if words[column] >= 2 * _PHRASE or _are_sentences(table.values(column))
        ]
        phrases = [column for column in columns if column in sentences or words[column] >= _PHRASE]
        if self._roles["name"] is None or not table.header:
            return next(iter(sentences or phrases or (columns if len(columns) == 1 else ())), None)
        return sentences[0] if sentences and len(phrases) == 1 else None

    def _sort_the_rest(self) -> None:
        table, roles = self._table, self._roles
        for column in list(self._free):
            values = self._whole.values(column)
            is_for_art = role_of(table.heading(column)) == "art" and column not in self._kept
            if _all(is_picture_file, values) and any(map(self._pictures.paths_of, values)):
                roles.icons.append(column)
            elif values and column not in self._kept and (is_for_art or _all(is_picture_file, values)):
                self._leave_out(column, Reason.NO_PICTURES)
            elif column not in self._kept and self._repeats_the_name(column):
                self._leave_out(column, Reason.REPEATED)
            elif self._goes_on_with_text(column):
                roles.paragraphs.append(column)
                self._free.remove(column)
        roles.fields = self._free

    def _repeats_the_name(self, column: int) -> bool:
        name = self._roles["name"]
        return name is not None and all(row.text(column) == row.text(name) for row in self._table.rows)

    def _goes_on_with_text(self, column: int) -> bool:
        """Whether a column has the text's heading again, with or without a number."""
        if (text := self._roles["text"]) is None or self._options.layout or self._roles["layout"] is not None:
            return False
        return _same_but_for_a_number(self._table, column, text)


def _same_but_for_a_number(table: Table, column: int, other: int) -> bool:
    """Whether two columns have one heading, as Effect 1 and Effect 2 do."""
    own, others = (re.sub(r"[\s_-]*\d$", "", fold(table.heading(each))) for each in (column, other))
    return bool(own) and own == others


def _role_named(word: str) -> str:
    if word.strip().lower() in ROLES:
        return word.strip().lower()
    if role := role_of(word):
        return role
    raise UserError(_('--column: there is no role "{name}".').format(name=word) + advice(word, ROLES))


def _all(test: Callable[[str], object], values: Sequence[str]) -> bool:
    """Whether there are some, and all of them pass."""
    return bool(values) and all(map(test, values))


def _are_for_programs(values: Sequence[str]) -> bool:
    """Whether most of some cells are web addresses, colour codes, UUIDs or JSON."""
    return sum(bool(_FOR_PROGRAMS.fullmatch(value)) for value in values) > 0.6 * len(values)


def _are_sentences(values: Sequence[str]) -> bool:
    return (
        sum(
            value.endswith((".", "!", "?", "。")) or (len(value) > _LONGEST_NAME and not value.isascii())
            for value in values
        )
        > len(values) / 2
    )


def _is_words(values: Iterable[str]) -> bool:
    return any(character.isalpha() for value in values if not is_art(value) for character in value)


def _is_emoji(text: str) -> bool:
    return len(text) <= 12 and all(character >= "\u200d" and not character.isalnum() for character in text)
