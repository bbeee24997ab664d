"""Rows that add up the cards above them."""

import re
from collections.abc import Sequence

from referee.cdl.sheets.cells.sheet import Row
from referee.cdl.sheets.headings import words_of
from referee.cdl.sheets.lists.roles import Roles
from referee.cdl.sheets.tables.asides import FIGURE_WORDS
from referee.cdl.sheets.values import count_in, is_number

_PLAIN_TOTAL = re.compile(
    r"(grand |deck |sub ?|sous |card )?(totals?|totaux|totale|totaal)"
    r"( (of |des |de )?(\w+ )?(cards|cartes|cartas|count|copies))?"
    r"|sum|somme|\w*summe|gesamt\w*|suma|razem|итого|всего|合計|小計|合计|总计|average|avg|moyenne|durchschnitt"
)
_ALL_OF_THEM = re.compile(r"(all|whole|full|entire|overall)( .*)?|(the )?deck|everything|altogether|in all")
_LONGEST_LABEL = 40
_UNIT = re.compile(r"(\d+ )?(cards?|cartes|cartas|karten)( .*)?")


def is_total(row: Row, cards: Sequence[Row], roles: Roles, ends_a_group: bool) -> bool:
    """Whether a row is a total of the `cards` above it. A card may be called Total, or Total Recall."""
    if not cards or (row.text(roles["name"]) and len(row.text(roles["text"])) > _LONGEST_LABEL):
        return False
    shown = [(column, row.cell(column)) for column in roles.used if row.cell(column).is_filled]
    numbers = [column for column, cell in shown if is_number(cell.text) or cell.is_broken]
    words = [words_of(cell.text) for column, cell in shown if column not in numbers]
    labels = [each for each in words if FIGURE_WORDS.fullmatch(each) or _ALL_OF_THEM.fullmatch(each)]
    has_sentence = any(cell.text.endswith((".", "!", "?")) and len(words) > 1 for _column, cell in shown)
    if has_sentence or any(each not in labels and each and not _UNIT.fullmatch(each) for each in words):
        return False
    if not numbers:
        says_a_total = any(map(str.isdigit, "".join(words))) or all(map(_PLAIN_TOTAL.fullmatch, labels))
        return bool(labels) and says_a_total and ends_a_group and len(cards[-1].filled) > 1
    lacks_words = any(_has_words(cards[-1], column) and not row.text(column) for column in roles.used)
    is_plain = any(map(_PLAIN_TOTAL.fullmatch, labels)) or any(cell.text.endswith(":") for _column, cell in shown)
    ends_in_total = any(_PLAIN_TOTAL.fullmatch(label.rpartition(" ")[2]) for label in labels)
    # Two small numbers often add up to a third by chance, so a doubtful label needs more.
    if is_plain:
        fewest = 1
    elif ends_in_total or not labels:
        fewest = 2
    else:
        fewest = 3
    adds_up = any(_adds_up(row, column, cards, column == roles["quantity"], fewest) for column in numbers)
    if is_plain:
        return adds_up or lacks_words or ends_a_group
    return adds_up and (lacks_words or ends_in_total or (bool(labels) and ends_a_group))


def _has_words(row: Row, column: int) -> bool:
    return bool(row.text(column)) and not is_number(row.text(column))


def _adds_up(row: Row, column: int, cards: Sequence[Row], is_quantity: bool, fewest: int) -> bool:
    """Whether a cell is the sum of its column over some of the last cards. A blank quantity may count as 1 or 0."""
    total = count_in(re.sub(r"[\s,]", "", row.text(column)))
    if not total:
        return False
    plain, with_blanks = 0, 0
    for counted, card in enumerate(reversed(cards), 1):
        count = count_in(card.text(column))
        plain += count or 0
        with_blanks += 1 if count is None and is_quantity else count or 0
        if counted >= fewest and total in (plain, with_blanks):
            return True
        if plain > total:
            break
    return False
