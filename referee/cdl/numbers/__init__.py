"""The whole numbers of a deck: finding them, changing them in memory, and writing a new deck that has the changes.

1. `finding` lists them, each with its place among the deck's nodes, and `naming` finds one by what a user types.
2. `changing` turns new values into `edits`, and builds the deck again with those.
3. `patching` makes the same edits in the bytes of the deck's files.
4. `destination` says which files a new deck takes and where they go. `writing` writes them, and reads them back.
"""

from referee.cdl.numbers.changing import with_numbers
from referee.cdl.numbers.destination import check_out, refuse_expansion
from referee.cdl.numbers.finding import numbers_of
from referee.cdl.numbers.naming import number_named, numbers_matching
from referee.cdl.numbers.number import DeckNumber, NumberSort
from referee.cdl.numbers.patching.deck import unwritable
from referee.cdl.numbers.writing import ChangedDeck, patched_files, write_with_numbers

__all__ = [
    "ChangedDeck",
    "DeckNumber",
    "NumberSort",
    "check_out",
    "number_named",
    "numbers_matching",
    "numbers_of",
    "patched_files",
    "refuse_expansion",
    "unwritable",
    "with_numbers",
    "write_with_numbers",
]
