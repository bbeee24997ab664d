"""Which column, if any, says how many copies of each card there are."""

import re
from collections.abc import Sequence
from itertools import chain, pairwise

from referee.cdl.sheets.headings import meaning_of, role_of, words_of
from referee.cdl.sheets.tables.table import SheetTable
from referee.cdl.sheets.values import count_in
from referee.core.errors import Problem, UserError
from referee.core.text import _, as_argument

# These mean the quantity if the cells are small whole numbers.
_LIKELY = re.compile(
    r"(card |deck |print |total )?(amount|amt|duplicat\w+|dupes?|dups?|freq\w*|multipl\w+|repeats?|repetitions?"
    r"|occurr?ences?|instances|how many|cnt|qt|nombre|nb|nbre|stuck\w*|stk|liczba|print|prints|print run|to print)"
    r"( (of|de|in|per|to)( the)? (cards?|cartes|deck|set|game|box|print))?"
    r"|(total|num|nr|no|number|n) (cards|in deck|in set|per deck|per set|to print|printed)|(total|base|copy) count"
)
# These do only if the numbers recur, and do not count the rows.
_POSSIBLE = ("", "n", "no", "nr", "num", "number", "x", "cards", "deck", "ct", "q")
_MEASURED = re.compile(r"(.* )?(effect|resource|action|stat|bonus|reward|gives|gain|currency|modifier)( type)?")
_SOME_QUANTITY = re.compile(r"\b(quantity|qty|copies)\b")
_TIMES = re.compile(r"[x×] ?\d+|\d+ ?[x×]", re.IGNORECASE)
_MOST_USUAL = 15  # Copies of most of a deck's cards.
_MOST_OF_ONE = 100  # More is money, or points.
_CARDS_IN_ALL = re.compile(r"(total|deck) (cards|size)|total (no |number )?of cards|cards( in)? (total|all|deck)( .*)?")


def quantity_column(table: SheetTable, free: Sequence[int]) -> int | None:
    """Choose the quantity column among the `free` ones, if any. Raises UserError if it is ambiguous."""
    headed = [(meaning, column) for column in free if (meaning := meaning_of(table.heading(column)))]
    exact = sorted((meaning, column) for meaning, column in headed if meaning.role == "quantity" and meaning.is_exact)
    counting = [column for column in free if _holds_counts(table.values(column))]
    if exact:
        best, column = exact[0]
        rivals = [each for meaning, each in exact[1:] if meaning == best and each in counting]
        if rival := next((each for each in rivals if table.values(each) != table.values(column)), None):
            raise _ambiguous_columns(table, column, rival)
        return column
    if loose := [column for column in counting if role_of(table.heading(column)) == "quantity"]:
        if len(loose) > 1 and table.values(loose[0]) != table.values(loose[1]):
            raise _ambiguous_columns(table, *loose[:2])
        return loose[0]
    likely = (column for column in counting if _LIKELY.fullmatch(words_of(table.heading(column))))
    for column in (column for column in likely if not _measures(table, column)):
        if _is_modest(table.values(column)):
            return column
        if max(_counts(table.values(column))) <= _MOST_OF_ONE:
            raise _ambiguous_meaning(table, column)
    # As in "Wood quantity", which may count cards or wood.
    named = [column for column in counting if _SOME_QUANTITY.search(words_of(table.heading(column)))]
    if len(named) == 1:
        raise _ambiguous_meaning(table, named[0])
    unlabelled = (column for column in counting if words_of(table.heading(column)) in _POSSIBLE)
    timed = (column for column in unlabelled if all(map(_TIMES.fullmatch, table.values(column))))
    possible = (column for column in counting if _could_count(table, column))
    totalled = (column for column in counting if _is_totalled_as_cards(table, column))
    return next(chain(timed, possible, totalled), None)


def might_be_quantity(table: SheetTable, column: int) -> bool:
    """Whether a column that is printed as a field is worth a word, in case it was meant as the quantity."""
    has_the_word = re.search(r"\b(count|amount|number|anzahl|nombre|cantidad|ilosc)\b", words_of(table.heading(column)))
    values = table.values(column)
    return bool(has_the_word) and _holds_counts(values) and _is_modest(values) and len(set(values)) < len(values)


def _holds_counts(values: Sequence[str]) -> bool:
    """Whether most of the values are counts. A typo or two among them is reported later."""
    return sum(count_in(value) is not None for value in values) > 0.6 * len(values)


def _counts(values: Sequence[str]) -> list[int]:
    return [count for count in map(count_in, values) if count is not None]


def _is_modest(values: Sequence[str]) -> bool:
    """Whether the counts are small enough to be copies, allowing for one outlier."""
    counts = sorted(_counts(values))
    median = counts[(len(counts) - 1) // 2]
    second_largest = counts[-2] if len(counts) > 1 else counts[0]
    return median <= _MOST_USUAL and second_largest <= _MOST_OF_ONE


def _measures(table: SheetTable, column: int) -> bool:
    """Whether a column is the amount of what the one before it names, as after an Effect of "damage"."""
    named = table.values(column - 1) if column else []
    is_of_words = bool(named) and all(len(value.split()) <= 2 and value[-1].isalpha() for value in named)
    follows_its_subject = is_of_words and bool(_MEASURED.fullmatch(words_of(table.heading(column - 1))))
    heading = words_of(table.heading(column))
    is_cited = any(re.search(rf"[{{\[<%]{heading}[}}\]>%]", text.lower()) for row in table.rows for text in row.texts)
    return follows_its_subject or is_cited


def _could_count(table: SheetTable, column: int) -> bool:
    """Whether a column with a heading such as "#" holds quantities, and not ranks or the numbers of the rows."""
    heading, values = table.heading(column), table.values(column)
    is_sign = heading in ("#", "×", "№") or (bool(words_of(heading)) and words_of(heading) in _POSSIBLE)
    if not is_sign or not _is_modest(values):
        return False
    counts = _counts(values)
    in_turn = sum(later == earlier + 1 for earlier, later in pairwise(counts))
    if in_turn >= 0.6 * (len(counts) - 1):
        return False
    has_suits_or_ranks = any(words_of(table.heading(each)) in ("suit", "rank") for each in table.columns)
    if has_suits_or_ranks and words_of(heading) == "number":
        return False
    return len(set(counts)) < len(counts) or (max(counts) <= 6 and counts != sorted(counts))


def _is_totalled_as_cards(table: SheetTable, column: int) -> bool:
    """Whether a row such as "Total cards" has its one number in this column, and that is the column's sum."""
    for row in table.rows:
        total = count_in(row.text(column))
        if total and len(row.texts) == 2 and any(_CARDS_IN_ALL.fullmatch(words_of(text)) for text in row.texts):
            return sum(_counts(table.values(column))) == 2 * total
    return False


def _ambiguous_meaning(table: SheetTable, column: int) -> UserError:
    message = _(
        '"{heading}" could be how many copies to print, or a number to show. '
        "Give --column {option} for the first, or --column quantity= for the second."
    )
    values = {"heading": table.labels[column], "option": as_argument(f"quantity={table.labels[column]}")}
    return UserError(Problem(message.format(**values), table.sheet.place()))


def _ambiguous_columns(table: SheetTable, *columns: int) -> UserError:
    first, second = (table.labels[column] for column in columns)
    message = _(
        'the quantity could be "{first}" or "{second}". Name one, as in --column {option}, '
        "or give --column quantity= for one copy of each card."
    )
    option = as_argument(f"quantity={first}")
    return UserError(Problem(message.format(first=first, second=second, option=option), table.sheet.place()))
