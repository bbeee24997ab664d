"""What `referee odds` prints."""

import json
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import accumulate

import typer
from rich.cells import cell_len

from referee.console.terminal import Terminal
from referee.core.decks import CardPile
from referee.core.text import _, capitalised, ngettext, with_copies
from referee.odds.answers import Odds
from referee.odds.pile_odds import PileOdds, PileSummary, SortInPile
from referee.odds.wording import as_average, as_percent, as_sentence

_MOST_NAMES = 8
_MOST_ROWS = 11
_MOST_TABLES = 3  # With more piles or sorts than this, tables by count would bury the answer.

Row = Sequence[str]


def tell_odds(odds: Odds, as_json: bool) -> None:
    """Print the answer for each pile, and then what was assumed."""
    if as_json:
        typer.echo(json.dumps(odds.summary(), indent=2))
        return
    terminal = Terminal()
    tables = sum(len(answer.sorts) for answer in odds.piles if isinstance(answer, PileOdds))
    for place, answer in enumerate(odds.piles):
        if place:
            terminal.say("")
        terminal.say(_heading(odds, answer.pile), style="bold")
        if isinstance(answer, PileSummary):
            terminal.say(*_summary(answer))
        else:
            _tell_answer(terminal, odds.question, answer, with_counts=tables <= _MOST_TABLES)
    if odds.notes:
        terminal.say("", *odds.notes)


def _heading(odds: Odds, pile: CardPile) -> str:
    is_the_deck = str(pile.name) == str(odds.deck.name)
    name = str(pile.name) if is_the_deck else f"{odds.deck.name} / {pile.name}"
    return ngettext("{deck}: {count} card", "{deck}: {count} cards", pile.size).format(deck=name, count=pile.size)


def _tell_answer(terminal: Terminal, question: str, answer: PileOdds, with_counts: bool) -> None:
    terminal.say(*(_understood(sort, answer.pile) for sort in answer.sorts))
    if answer.drawn is None:
        terminal.say(_("The chance of {question}:").format(question=question))
        rows = [(str(drawn), as_percent(chance)) for drawn, chance in _until_settled(answer.by_drawn)]
        terminal.say(*_table((_("Cards drawn"), _("Chance")), rows))
        return
    message = ngettext(
        "The chance of {question} in {count} card:", "The chance of {question} in {count} cards:", answer.drawn
    )
    terminal.say(message.format(question=question, count=answer.drawn))
    terminal.say(as_sentence(answer.by_drawn[answer.drawn]), style="bold cyan")
    for sort in answer.sorts:
        if with_counts and sort.copies:
            terminal.say(*_by_count(sort))


def _understood(sort: SortInPile, pile: CardPile) -> str:
    """Which cards some words were taken to mean."""
    names = [with_copies(name, copies) for name, copies in sort.cards.items()]
    if len(names) > _MOST_NAMES:
        hidden = len(names) - _MOST_NAMES + 1
        names[_MOST_NAMES - 1 :] = [_("and {count} more").format(count=hidden)]
    if names:
        message = _('"{words}" means {meaning}, which is {copies} of the {size}: {cards}.')
    else:
        message = _('"{words}" means {meaning}, which is none of the {size}.')
    listed = ", ".join(names)
    return message.format(words=sort.words, meaning=sort.meaning, copies=sort.copies, size=pile.size, cards=listed)


def _until_settled(by_drawn: dict[int, Fraction]) -> list[tuple[int, Fraction]]:
    """The rows by cards drawn, without those at the end that only repeat the one before."""
    rows = list(by_drawn.items())
    ever_changes = len(set(by_drawn.values())) > 1
    while ever_changes and rows[-1][1] == rows[-2][1]:
        rows.pop()
    return rows


def _by_count(sort: SortInPile) -> Iterator[str]:
    """A table of the chance of each count. A long one has only the counts around the likeliest."""
    at_most = list(accumulate(sort.by_count))
    possible = [count for count, chance in enumerate(sort.by_count) if chance]
    likeliest = max(possible, key=sort.by_count.__getitem__)
    shown = sorted(sorted(possible, key=lambda count: abs(count - likeliest))[:_MOST_ROWS])
    rows = []
    for count in shown:
        exactly = sort.by_count[count]
        at_least = 1 - at_most[count] + exactly
        rows.append((str(count), as_percent(exactly), as_percent(at_least), as_percent(at_most[count])))
    return _table((sort.words, _("Exactly"), _("At least"), _("At most")), rows)


def _summary(summary: PileSummary) -> Iterator[str]:
    message = ngettext("With {count} card drawn:", "With {count} cards drawn:", summary.drawn)
    yield message.format(count=summary.drawn)
    headings = (capitalised(summary.column), _("Copies"), _("At least 1"), _("At least 2"), _("On average"))
    rows = [
        (name, str(copies), as_percent(one_or_more), as_percent(two_or_more), as_average(average))
        for name, copies, one_or_more, two_or_more, average in summary.groups
    ]
    yield from _table(headings, rows)


def _table(headings: Row, rows: Sequence[Row]) -> Iterator[str]:
    """The lines of a table, after an empty one. Its first column is set to the left, and its figures to the right."""
    yield ""
    widths = [max(map(cell_len, column)) for column in zip(headings, *rows, strict=True)]
    for row in (headings, *rows):
        gaps = [" " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True)]
        figures = [gap + cell for gap, cell in zip(gaps[1:], row[1:], strict=True)]
        yield "  " + "   ".join([row[0] + gaps[0], *figures])
