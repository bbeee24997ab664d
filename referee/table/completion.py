"""Listing the lines that can be typed, and completing one that has been begun."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

from referee.core.decisions import LegalLine
from referee.core.names import Key, abbreviates, key_of


class NextWords(NamedTuple):
    text: str
    start: int  # Where in the typed line it goes.
    note: str
    more: bool  # Whether the line must go on after it.


def listed(legal_lines: Iterable[LegalLine]) -> list[str]:
    """A line for each verb, with the choices for each of its parts: play Jab | Kick [at Ann | at Bob]."""
    verbs: dict[str, list[tuple[str, ...]]] = {}
    for offer in legal_lines:
        verbs.setdefault(offer.parts[0], []).append(offer.parts[1:])
    lines = []
    for verb, rests in verbs.items():
        completions: dict[tuple[str, ...], list[str]] = {}
        for rest in rests:
            completions.setdefault(rest[:1], []).append(" ".join(rest[1:]))
        # What goes on in the same ways shares a line.
        heads: dict[tuple[str, ...], list[str]] = {}
        for head, tails in completions.items():
            heads.setdefault(tuple(tails), []).extend(head)
        for ways, names in heads.items():
            tail = " | ".join(filter(None, ways))
            lines.append(f"{verb} {' | '.join(names)}  {f'[{tail}]' if tail and '' in ways else tail}".rstrip())
    return lines


def whole_lines(legal_lines: Sequence[LegalLine]) -> Iterator[str]:
    """Where a line names several things, each is named once."""
    groups: dict[tuple[tuple[str, ...], int], list[str]] = {}
    for offer in legal_lines:
        groups.setdefault((offer.parts[:-1], offer.repeats), []).append(offer.parts[-1])
    for (start, repeats), lasts in groups.items():
        yield from dict.fromkeys(" ".join((*start, *chosen)) for chosen in combinations(lasts, repeats))


def completions(typed: str, moves: Sequence[LegalLine], others: Sequence[LegalLine] = ()) -> list[NextWords]:
    """Each way to go on with a line. An empty one is offered the moves, each verb with the part after it."""
    if not typed.strip():
        found = [_opening(offer) for offer in moves]
    else:
        # The verb that is awaited may be left out.
        verbless = [
            offer._replace(parts=offer.parts[1:], noted=offer.noted - (offer.noted > 0))
            for offer in moves
            if offer.parts[0] == moves[0].parts[0] and offer.parts[1:]
        ]
        found = [ending for group in ([*moves, *others], verbless) for ending in _endings(typed, group)]
    # Of those with the same text, one at which the line may stop is kept.
    stops = {ending[:2]: ending for ending in found if not ending.more}
    return list({ending[:2]: stops.get(ending[:2], ending) for ending in found}.values())


def _opening(offer: LegalLine) -> NextWords:
    note = offer.note if offer.noted % len(offer.parts) < 2 else ""
    return NextWords(" ".join(offer.parts[:2]), 0, note, len(offer.parts) > 2 or offer.repeats > 1)


def _endings(typed: str, legal_lines: Sequence[LegalLine]) -> Iterator[NextWords]:
    # A repeated part may follow any of its fellows, not only itself.
    fellows = list(dict.fromkeys(offer.parts[-1] for offer in legal_lines if offer.repeats + offer.spare > 1))
    taken = cache(_taken)

    @cache
    def is_clear(before: tuple[str, ...], begun: Key) -> bool:
        rivals = {
            o.parts[len(before)] for o in legal_lines if o.parts[: len(before)] == before and o.parts[len(before) :]
        }
        return sum(abbreviates(begun, key_of(rival)) for rival in rivals) == 1

    for offer in legal_lines:
        final, start = len(offer.parts) - 1, 0
        for index in range(final + offer.repeats + offer.spare):
            place, rest = min(index, final), typed[start:]
            part, begun = offer.parts[place], key_of(rest)
            length = max(
                taken(rest, choice)
                for choice in (fellows if offer.repeats + offer.spare > 1 and place == final else [part])
            )
            is_finished = length == len(rest) and (begun == key_of(part) or is_clear(offer.parts[:place], begun))
            if not begun or (abbreviates(begun, key_of(part)) and not is_finished):
                note = offer.note if place == offer.noted % len(offer.parts) else ""
                yield NextWords(part, start, note, index < final + offer.repeats - 1)
                break
            if not length:
                break
            start += length


def _taken(text: str, part: str) -> int:
    """How many characters of finished words at the start of `text` stand for `part`."""
    ends = (match.end() for match in re.finditer(r"\S\s+", text))
    return max((end for end in ends if abbreviates(key_of(text[:end]), key_of(part))), default=0)
