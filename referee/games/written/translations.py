"""Pairing a translated rules file with the English one, heading for heading and rule for rule."""

from collections.abc import Iterator, Mapping

from referee.core.errors import Place, Problem
from referee.core.manual import Prose
from referee.core.text import _
from referee.games.written.numbering import items_in


def mismatches(english: Prose, translated: Prose, ids: Mapping[int, str], file: str) -> Iterator[Problem]:
    """Yield what stops a translation from taking the numbers of the English rules, which `ids` holds."""
    if len(translated.sections) != len(english.sections):
        message = _("the number of headings is {count} here, and {english} in the English rules. Keep the same ones.")
        yield Problem(
            message.format(count=len(translated.sections) - 1, english=len(english.sections) - 1), Place(file)
        )
        return
    for original, section in zip(english.sections, translated.sections, strict=True):
        rules = sum(id(item) in ids for item in items_in(original.blocks))
        count = len(list(items_in(section.blocks)))
        if rules and count != rules and section.heading:
            message = _(
                'the number of rules is {count} under "{title}", and {english} under "{original}" in English. '
                "Give each rule one list item, in the same order."
            )
            message = message.format(count=count, title=section.title, english=rules, original=original.title)
            yield Problem(message, Place(file, section.heading.line))


def translated_ids(english: Prose, translated: Prose, ids: Mapping[int, str]) -> dict[int, str]:
    """The number of each rule of a translation that has no mismatches, by the `id` of its block."""
    return {
        id(item): ids[id(original)]
        for ours, theirs in zip(english.sections, translated.sections, strict=True)
        for original, item in zip(items_in(ours.blocks), items_in(theirs.blocks), strict=False)
        if id(original) in ids
    }
