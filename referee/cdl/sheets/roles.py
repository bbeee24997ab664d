"""What each column of a list is for."""

import re
from collections.abc import Callable, Mapping
from statistics import mean

from referee.cdl.options import ReadOptions
from referee.cdl.sheets.headings import ROLES, role_of
from referee.cdl.sheets.listing import Listing
from referee.core.errors import UserError
from referee.core.spelling import advice
from referee.core.words import _, all_of, labelled, pgettext

PICTURE = re.compile(r"\.(png|jpe?g|svg|webp|gif|bmp|tiff?|hei[cf]|avif|psd)$|^(emoji|icon|wizard):", re.IGNORECASE)
_NO_NAMES = ("id", "code", "answer", "réponse")
_LONGEST_NAME = 32  # On average. Longer cells are a card's text.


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


def assign(listing: Listing, options: ReadOptions, note: Callable[[str], None]) -> tuple[dict[str, int], list[int]]:
    """The column of each role, and the others, which become labelled fields."""
    told = {_role_named(word): listing.column(name) if name else None for word, name in options.columns.items()}
    skipped = list(dict.fromkeys(map(listing.column, options.skip)))
    free = [n for n, heading in enumerate(listing.headings) if heading and n not in (*skipped, *told.values())]
    ranked = sorted(
        (found[1], n, found[0]) for n in free if listing.has_header and (found := role_of(listing.headings[n]))
    )
    roles = dict(told)
    for _rank, headed, role in ranked:
        if role not in roles and _suits(role, listing.values(headed)):
            roles[role] = headed
    for role in ("art", "name", "text"):
        spare = (n for n in free if n not in roles.values() and _seems(role, listing, n, roles))
        if role not in roles and (found_column := next(spare, None)) is not None:
            roles[role] = found_column
    rest = [column for column in free if column not in roles.values() and listing.values(column)]
    if not listing.has_header and "text" not in roles and rest:  # It has no heading to be labelled with.
        roles["text"] = max(rest, key=lambda column: sum(map(len, listing.values(column))))
    used = {role: column for role in ROLES if (column := roles.get(role)) is not None}
    others = [column for column in free if column not in used.values() and listing.values(column)]
    note(_summary(listing, used, others, skipped))
    return used, others


def _role_named(word: str) -> str:
    if word.strip().lower() in ROLES:
        return word.strip().lower()
    if found := role_of(word):
        return found[0]
    raise UserError(_('--column: there is no role "{name}".').format(name=word) + advice(word, ROLES))


def _suits(role: str, values: list[str]) -> bool:
    """A column of notes for the artist is no column of pictures."""
    if role == "art":
        return any(map(PICTURE.search, values))
    return role != "layout" or all(value.lower().endswith(".xml") for value in values)


def _seems(role: str, listing: Listing, column: int, roles: Mapping[str, int | None]) -> bool:
    """By what it holds, where no heading says."""
    if not (values := listing.values(column)):
        return False
    if role == "art":
        return all(map(PICTURE.search, values))
    is_words, length = any(character.isalpha() for value in values for character in value), mean(map(len, values))
    if role == "name":
        is_own = len(set(values)) > len(listing.rows) / 2 and not any(value[-1] in ".?" for value in values)
        return is_words and is_own and length <= _LONGEST_NAME and listing.headings[column].lower() not in _NO_NAMES
    return is_words and (
        length > _LONGEST_NAME or roles.get("name") is None or (not listing.has_header and length > 12)
    )


def _summary(listing: Listing, roles: Mapping[str, int], others: list[int], skipped: list[int]) -> str:
    def named(columns: list[int]) -> str:
        return all_of(f'"{listing.headings[column]}"' for column in columns)

    names = role_names()
    parts = [_("{column} as {role}").format(column=named([column]), role=names[role]) for role, column in roles.items()]
    parts += [_("{columns} with labels").format(columns=named(others))] if others else []
    parts += [_("{columns} left out").format(columns=named(skipped))] if skipped else []
    return labelled(_("Columns"), _("; ").join(parts)) + ". " + _("--column ROLE=HEADING changes that.")
