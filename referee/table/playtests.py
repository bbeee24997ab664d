"""The record of a playtest, as lines of text."""

from collections.abc import Iterable, Iterator, Sequence

from referee.core.display import CardUse, Playtest
from referee.core.text import _, labelled, ngettext

_MOST_LISTED = 60


def record_lines(record: Playtest) -> Iterator[str]:
    """Its length and its scores. The cards and the notes are left out until the game is over."""
    yield labelled(_("Length"), record.length)
    if record.scores.rounds:
        yield from _aligned(record.scores.rows())
    if record.is_over and not record.is_closed:
        yield _("A correction could still reopen the game. To close it and see the cards and the notes, type: end")
    if not record.is_closed:
        return
    used = [card for card in record.cards if card.drawn or card.played or card.discarded or card.stuck]
    if used:
        heading = [_("Card"), _("Drawn"), _("Played"), _("Discarded"), _("Left in a hand")]
        counts = ([card.name, *map(str, (card.drawn, card.played, card.discarded, card.stuck))] for card in used)
        yield from ("", *_aligned([heading, *counts]), "")
    if record.stuck_cards:
        yield labelled(_("Never left a hand"), _listed(record.stuck_cards))
    if unseen := [card for card in record.cards if not card.drawn]:
        yield labelled(_("Never drawn"), _listed(unseen))
    for note in record.notes:
        yield labelled(note.heading, note.text)


def _listed(cards: Sequence[CardUse]) -> str:
    if len(cards) > _MOST_LISTED:
        return ngettext("{count} card", "{count} cards", len(cards)).format(count=len(cards))
    return ", ".join(card.name for card in cards)


def _aligned(rows: Iterable[Sequence[str]]) -> list[str]:
    """Rows of cells as lines, with the first column to the left and the others to the right."""
    table = list(rows)
    first, *others = (max(map(len, column)) for column in zip(*table, strict=True))
    return ["  ".join((row[0].ljust(first), *map(str.rjust, row[1:], others))) for row in table]
