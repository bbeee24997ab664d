"""A rules file as its readers see it: each rule has its number, and states the house rules that are in force."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from referee.core.manual import Inline, Prose, ProseBlock, RuleMark
from referee.core.text import _, fold, number
from referee.language.reading.outline import Purpose, RulebookOutline
from referee.language.tree.components import Setting

_STATED_VALUE = re.compile(r"(?<=\s)(minus |[-−–] ?)?\w+(?:,\d{3})*(?=\W*$)")  # It ends its sentence.
_STATED_NUMBER = r"(?<![\w−-])[-−]?{}(?!\w)"


class ChangedSetting(NamedTuple):
    """A number or an option of Components, and the value that a house rule gives it."""

    setting: Setting
    value: int | bool
    is_alone: bool  # Its sentence is the whole of its rule.


def rule_marks(
    outline: RulebookOutline, settings: Sequence[Setting], changed: Sequence[ChangedSetting]
) -> dict[str, RuleMark]:
    """The mark of each rule, by its number. `settings` cite the rules of this outline."""
    house_rules = {each.setting.source.rule for each in changed}
    names = [(each.source.rule, re.compile(rf"\b{re.escape(each.name)}\b")) for each in settings]
    endings = {item.source.rule for section in outline.of(Purpose.END) for item in section.items}
    marks = {}
    for item in outline.walk():
        own, words = item.source.rule, fold(item.source.words)
        used = dict.fromkeys(rule for rule, name in names if rule != own and name.search(words))
        marks[own] = RuleMark(own, own in house_rules, tuple(used), own in endings)
    return marks


def numbered(
    prose: Prose, marks: Mapping[int, RuleMark], changed: Sequence[ChangedSetting], is_translation: bool
) -> Prose:
    """A copy of some prose with its rules marked and restated. `marks` go by the `id` of each rule's block."""
    restate = _translated_again if is_translation else _stated_again

    def marked(block: ProseBlock) -> ProseBlock:
        mark = marks.get(id(block))
        children = tuple(map(marked, block.children))
        for change in changed:
            if mark and change.setting.source.rule == mark.id:
                children = restate(children, change)
        return replace(block, children=children, rule=mark)

    sections = [section._replace(blocks=list(map(marked, section.blocks))) for section in prose.sections]
    return replace(prose, sections=sections)


def _stated_again(blocks: Sequence[ProseBlock], change: ChangedSetting) -> tuple[ProseBlock, ...]:
    """A rule's blocks, in which the sentence that names a setting ends with its new value."""
    sentence = change.setting.source.words
    value = ("on" if change.value else "off") if isinstance(change.value, bool) else number(change.value)
    restated = _STATED_VALUE.sub(value, sentence, count=1)
    return tuple(_reworded(block, block.words.replace(sentence, restated)) for block in blocks)


def _translated_again(blocks: Sequence[ProseBlock], change: ChangedSetting) -> tuple[ProseBlock, ...]:
    """The same for a translation, which is not read. If its number is not plain to see, a sentence is added."""
    if not blocks:
        return ()
    first, *others = blocks
    if isinstance(change.value, bool):
        note = _('By your house rule, "{name}" is on.') if change.value else _('By your house rule, "{name}" is off.')
    else:
        words, found = re.subn(_STATED_NUMBER.format(abs(change.setting.usual)), number(change.value), first.words)
        if found == 1 and change.is_alone:
            return _reworded(first, words), *others
        note = _('By your house rule, "{name}" is {value}.')
    note = note.format(name=change.setting.name, value=number(change.value))
    return replace(first, content=(*first.content, Inline("words", first.line, f" {note}", styles=("bold",)))), *others


def _reworded(block: ProseBlock, words: str) -> ProseBlock:
    return block if words == block.words else replace(block, content=(Inline("words", block.line, words),))


def items_in(blocks: Sequence[ProseBlock]) -> Iterator[ProseBlock]:
    """Yield the items of some blocks' lists, each before those under it, which is the order of rules."""
    for item in (item for block in blocks if block.kind == "list" for item in block.children):
        yield item
        yield from items_in(item.children)
