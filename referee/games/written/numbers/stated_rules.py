"""Changing a house rule in the sentence of Components that states it, such as "The goal is 30."."""

import re
from collections.abc import Iterator

from referee.core.decks import RULES_FILE, Flag
from referee.core.manual import Prose, translated_name, translations_in
from referee.core.manual.markdown import read_prose
from referee.core.text.numerals import numerals_in, rewording
from referee.core.text.replacements import Replacement, replaced
from referee.games.written.deck import WrittenDeck, house_rule_name
from referee.games.written.numbering import items_in
from referee.language.reading.components import outset_of
from referee.language.tree.components import Setting

_LIST_MARK = re.compile(r"[\s>]*(?:[0-9]+[.)]|[-+*])?")
_SIGN = re.compile(r"(?<=\s)(?:minus |[-−–] ?)$")
_ON_OR_OFF = re.compile(r"\b(?:on|off)\b", re.IGNORECASE)


def restated(deck: WrittenDeck, rule: str, value: str) -> dict[str, Replacement]:
    """What to replace in the rules, and in each translation where that is plain to see. Empty if they lack the rule."""
    texts = deck.origin.texts
    english = texts[RULES_FILE]
    setting = _setting_in(english, rule)
    if setting is None or setting.source.place is None:
        return {}
    line = setting.source.place.line or 1
    wanted = Flag().read(value) if isinstance(setting.usual, bool) else int(value)
    for candidate in _candidates(english, line, setting.usual, wanted):
        # A rule may hold several sentences, so only reading it again tells which number was this one.
        changed = _setting_in(replaced(english, [candidate]), rule)
        if changed and changed.usual == wanted:
            return {RULES_FILE: candidate, **_in_translations(deck, line, setting.usual, wanted)}
    return {}


def _setting_in(text: str, rule: str) -> Setting | None:
    settings = outset_of(read_prose(text, RULES_FILE)).settings
    return next((each for each in settings if house_rule_name(each.name) == rule), None)


def _in_translations(deck: WrittenDeck, line: int, old: int | bool, new: int | bool) -> dict[str, Replacement]:
    texts = deck.origin.texts
    english = read_prose(texts[RULES_FILE], RULES_FILE)
    found = {}
    for language in translations_in(texts, RULES_FILE) if not isinstance(old, bool) else ():
        name = translated_name(RULES_FILE, language)
        own_line = _matching_line(english, read_prose(texts[name], name), line)
        candidates = list(_candidates(texts[name], own_line, old, new)) if own_line else []
        if len(candidates) == 1 and texts[name][candidates[0].end - 1].isdecimal():
            found[name] = candidates[0]
    return found


def _matching_line(english: Prose, translated: Prose, line: int) -> int | None:
    """The line of the translated rule that stands for the English one on a line."""
    for ours, theirs in zip(english.sections, translated.sections, strict=False):
        for original, item in zip(items_in(ours.blocks), items_in(theirs.blocks), strict=False):
            if original.line == line:
                return item.line
    return None


def _candidates(text: str, line: int, old: int | bool, new: int | bool) -> Iterator[Replacement]:
    """Yield a replacement for each place at which the rule that starts on a line has the old value."""
    start, end = _extent_of_rule(text, line)
    if isinstance(old, bool):
        for word in _ON_OR_OFF.finditer(text, start, end):
            yield Replacement(*word.span(), "on" if new else "off")
        return
    for numeral in numerals_in(text):
        if start <= numeral.start < end and numeral.value == abs(old):
            [digits] = rewording(text, numeral, abs(new), {})
            old_sign = _SIGN.search(text, start, numeral.start) if old < 0 else None
            sign = (old_sign[0] if old_sign else "-") if new < 0 else ""
            yield Replacement(old_sign.start() if old_sign else numeral.start, numeral.end, sign + digits.text)


def _extent_of_rule(text: str, line: int) -> tuple[int, int]:
    """Where the words of the list item that starts on a line begin, and where the next item or heading does."""
    starts = [0, *(found.end() for found in re.finditer("\n", text))]
    blocks = (block for block in read_prose(text, RULES_FILE).walk() if block.kind in ("item", "heading"))
    following = min((block.line for block in blocks if block.line > line), default=None)
    mark = _LIST_MARK.match(text, starts[line - 1])
    assert mark is not None
    return mark.end(), starts[following - 1] if following else len(text)
