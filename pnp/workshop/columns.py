"""How a list was read, and its settings after one column is given another use."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from referee.cdl.list_settings import ListSettings, settings_of
from referee.cdl.options import ReadOptions
from referee.cdl.sheets.cells.sheet import Sheet
from referee.cdl.sheets.finding_pictures import PictureFinder
from referee.cdl.sheets.headings import role_of
from referee.cdl.sheets.lists.deck import list_deck
from referee.cdl.sheets.lists.roles import LABELLED, LEFT_OUT, SWITCH, role_names
from referee.cdl.sheets.summary import Summary
from referee.core.errors import Report, UserError
from referee.core.text import _, capitalised

_GUESSED_BY_CELLS = ("name", "quantity", "text", "art")


def summary_of(sheets: Sequence[Sheet], file: Path, options: ReadOptions) -> Summary:
    """What becomes of a plain list's rows and columns, as far as it can be read."""
    summary = Summary()
    with suppress(UserError):
        list_deck(sheets, options, settings_of(file), PictureFinder(file.parent), summary, Report())
    return summary


def use_names() -> dict[str, str]:
    """What each use of a column is called."""
    others = {LABELLED: _("Shown with its heading"), LEFT_OUT: _("Not printed"), SWITCH: _("Whether to print")}
    return {role: capitalised(name) for role, name in role_names().items()} | others


def with_use(settings: ListSettings, summary: Summary, heading: str, use: str) -> ListSettings:
    """The settings under which the column with a heading has some use, and the others keep theirs."""
    uses = {table.labels[column]: each for table in summary.tables.values() for column, each in table.uses.items()}
    headings = {label for table in summary.tables.values() for label in table.labels.values()}
    if heading not in headings or use not in (*role_names(), LABELLED, LEFT_OUT):
        raise UserError(_('there is no column "{name}".').format(name=heading))
    columns = {role: name if name in headings - {heading} else "" for role, name in settings.columns.items()}
    if use in role_names():
        columns[use] = heading
    # Nothing else is to be guessed into the role that it leaves, nor is it to be guessed back into one.
    vacant = [uses.get(heading), *((role_of(heading), *_GUESSED_BY_CELLS) if use == LABELLED else ())]
    for role in role_names().keys() & vacant:
        holders = (name for name, each in uses.items() if each == role and name != heading)
        columns.setdefault(role, next(holders, ""))
    skip, keep = ([name for name in names if name in headings - {heading}] for names in (settings.skip, settings.keep))
    return replace(
        settings,
        columns=dict(sorted(columns.items())),
        skip=[*skip, heading] if use == LEFT_OUT else skip,
        keep=[*keep, heading] if use == LABELLED else keep,
    )
