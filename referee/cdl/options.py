"""How to read a spreadsheet, where its guesses will not do."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field


@dataclass(frozen=True, kw_only=True)
class ReadOptions:
    """A column is named by its heading or its letter. `layout` is a file, for every card that names none."""

    sheet: str | None = None
    header: int | None = None  # The line that it is on, or 0 if there is none.
    columns: Mapping[str, str] = field(default_factory=dict)  # By role. An empty name gives the role to no column.
    skip: Sequence[str] = ()
    encoding: str | None = None
    separator: str | None = None
    layout: str | None = None

    @property
    def is_for_a_list(self) -> bool:
        return bool(self.sheet or self.header is not None or self.columns or self.skip)
