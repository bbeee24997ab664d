"""The order of a kit's parts in all-in-one.pdf: what a first game needs, and then the rest."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from pnp.aids.parts import QUICK_START
from pnp.cards import FirstSheets
from pnp.kit.contents import RULEBOOK, PageRun, runs_of
from pnp.kit.parts import CALIBRATION
from pnp.sheets.part import Part
from referee.core.decks import Deck
from referee.core.text import _
from referee.games import game_of


def page_runs(
    deck: Deck, cards: Part | None, others: Sequence[Part], pages: Mapping[str, int], first: FirstSheets
) -> list[PageRun]:
    """Order the pages of a kit, given how many each part has."""
    # What the calibration sheet measures can only be given to a command.
    others = [part for part in others if part.name != CALIBRATION]
    book = []
    if RULEBOOK in pages:
        advice = _("One copy, or read it on a screen.")
        book.append(PageRun(RULEBOOK, _("Rulebook"), advice, range(pages[RULEBOOK]), two_sided=True, first=False))
    own_book = game_of(deck).own_book
    if own_book and book and cards:
        return list(_with_own_book(cards, others, book[0], own_book(deck).lists_cards))
    return list(_with_quick_start(deck, cards, others, book, first))


def _with_own_book(cards: Part, others: Sequence[Part], book: PageRun, has_own_cards: bool) -> Iterator[PageRun]:
    """A first game takes the book, the pieces and the cards, unless any pack will do."""
    if has_own_cards:
        yield from runs_of(cards, first=True)
    yield from (run for part in others if part.is_of_pieces for run in runs_of(part, first=True))
    yield replace(book, first=True)
    if not has_own_cards:
        advice = _("Only if you have no ordinary pack of cards.")
        yield from runs_of(replace(cards, advice=f"{advice} {cards.advice}"))
    yield from (run for part in others if not part.is_of_pieces for run in runs_of(part))


def _with_quick_start(
    deck: Deck, cards: Part | None, others: Sequence[Part], book: Sequence[PageRun], first: FirstSheets
) -> Iterator[PageRun]:
    """The quick start's game, if there is one, with its cards last; then the other cards, the book, and the rest."""
    # Cards with no rules beside them are no game, and small paper can leave the quick start out.
    start = game_of(deck).aids(deck).quick_start if any(part.name == QUICK_START for part in others) else None
    split = first.sheets if start else 0
    if cards and split and start:
        yield from (run for part in others if part.first for run in runs_of(part, first=True))
        spares = _("The last sheet also starts the other cards: keep those aside.") if first.shared else ""
        twice = _("Print these pages twice: each player needs them all.") if start.cards_for_each else ""
        advice = " ".join(filter(None, (twice, cards.advice, spares)))
        yield from runs_of(replace(cards, advice=advice), slice(split), first=True)
    if cards:
        yield from runs_of(replace(cards, title=_("The other cards")) if split else cards, slice(split, None))
    yield from (run for part in others if part.is_of_pieces for run in runs_of(part))
    yield from book
    rest = [part for part in others if not (part.is_of_pieces or (split and part.first))]
    yield from (run for part in rest for run in runs_of(part))
