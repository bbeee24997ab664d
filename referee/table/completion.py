"""Summing up the legal lines, and completing one that has been begun."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

from referee.core.decisions import LegalLine
from referee.core.names import Key, abbreviates, key_of


class NextWords(NamedTuple):
    """One way to go on with a line that has been begun."""

    text: str
    start: int  # Where in the typed line it goes.
    note: str
    more: bool  # Whether the line must go on after it.


def listed(legal_lines: Iterable[LegalLine]) -> list[str]:
    """Sum the lines up for `moves`, with the choices for each part together: play Jab | Kick [at Ann | at Bob]."""
    by_verb: dict[str, dict[tuple[str, ...], list[str]]] = {}
    for line in legal_lines:
        verb, first, ending = line.parts[0], line.parts[1:2], " ".join(line.parts[2:])
        by_verb.setdefault(verb, {}).setdefault(first, []).append(ending)
    rows = []
    for verb, endings_by_first in by_verb.items():
        # What goes on in the same ways shares a row.
        firsts_by_endings: dict[tuple[str, ...], list[str]] = {}
        for first, endings in endings_by_first.items():
            firsts_by_endings.setdefault(tuple(endings), []).extend(first)
        for ways, firsts in firsts_by_endings.items():
            tail = " | ".join(filter(None, ways))
            if tail and "" in ways:
                tail = f"[{tail}]"
            rows.append(f"{verb} {' | '.join(firsts)}  {tail}".rstrip())
    return rows


def whole_lines(legal_lines: Sequence[LegalLine]) -> Iterator[str]:
    """The legal lines in full. Where one names several things, each is named once."""
    groups: dict[tuple[tuple[str, ...], int], list[str]] = {}
    for line in legal_lines:
        groups.setdefault((line.parts[:-1], line.repeats), []).append(line.parts[-1])
    for (start, repeats), lasts in groups.items():
        yield from dict.fromkeys(" ".join((*start, *chosen)) for chosen in combinations(lasts, repeats))


def completions(typed: str, moves: Sequence[LegalLine], others: Sequence[LegalLine] = ()) -> list[NextWords]:
    """Each way to go on with a line. An empty one is offered the moves, each verb with the part after it."""
    if typed.strip():
        found = [*_next_words(typed, [*moves, *others]), *_next_words(typed, _without_verb(moves))]
    else:
        found = [_opening(line) for line in moves]
    # Of those with the same text and place, one at which the line may stop is kept.
    stops = {(each.text, each.start): each for each in found if not each.more}
    return list(({(each.text, each.start): each for each in found} | stops).values())


def _without_verb(moves: Sequence[LegalLine]) -> list[LegalLine]:
    """The lines of the verb that is awaited, without it, as it may be left out."""
    awaited = [line for line in moves if line.parts[0] == moves[0].parts[0] and len(line.parts) > 1]
    return [
        line._replace(parts=line.parts[1:], noted=line.noted - 1 if line.noted > 0 else line.noted) for line in awaited
    ]


def _opening(line: LegalLine) -> NextWords:
    """A line's verb with the part after it."""
    note = line.note if line.noted % len(line.parts) < 2 else ""
    return NextWords(" ".join(line.parts[:2]), 0, note, len(line.parts) > 2 or line.repeats > 1)


def _next_words(typed: str, legal_lines: Sequence[LegalLine]) -> Iterator[NextWords]:
    """For each line that the typed text could be the start of, the part that comes next."""
    # A repeated part may follow any of its fellows, not only itself.
    repeatable = list(dict.fromkeys(line.parts[-1] for line in legal_lines if line.repeats + line.spare > 1))
    taken = cache(_taken)

    @cache
    def is_clear(before: tuple[str, ...], begun: Key) -> bool:
        rivals = {
            each.parts[len(before)]
            for each in legal_lines
            if each.parts[: len(before)] == before and each.parts[len(before) :]
        }
        return sum(abbreviates(begun, key_of(rival)) for rival in rivals) == 1

    for line in legal_lines:
        final, start = len(line.parts) - 1, 0
        for index in range(final + line.repeats + line.spare):
            place, rest = min(index, final), typed[start:]
            part, begun = line.parts[place], key_of(rest)
            length = max(
                taken(rest, choice)
                for choice in (repeatable if line.repeats + line.spare > 1 and place == final else [part])
            )
            is_finished = length == len(rest) and (begun == key_of(part) or is_clear(line.parts[:place], begun))
            if not begun or (abbreviates(begun, key_of(part)) and not is_finished):
                note = line.note if place == line.noted % len(line.parts) else ""
                yield NextWords(part, start, note, index < final + line.repeats - 1)
                break
            if not length:
                break
            start += length


def _taken(text: str, part: str) -> int:
    """How many characters of finished words at the start of `text` stand for `part`."""
    ends = (match.end() for match in re.finditer(r"\S\s+", text))
    return max((end for end in ends if abbreviates(key_of(text[:end]), key_of(part))), default=0)
