"""What a designer should look at in a new deck: the places where an old number may still stand."""

from collections.abc import Iterator, Mapping, Sequence

from referee.cdl.loader import rules_in_force
from referee.cdl.numbers.changing import NumberChange, edits_for
from referee.cdl.numbers.deck_files import text_files
from referee.cdl.numbers.finding import sites_of
from referee.cdl.numbers.node_text import language_of, text_in, versions_of
from referee.cdl.numbers.number import NumberSort, node_at
from referee.cdl.numbers.patching.cells import CellAddress
from referee.cdl.numbers.patching.deck import PlacedRules
from referee.cdl.numbers.patching.spreadsheet import Spreadsheet
from referee.core.decks import Deck, Node
from referee.core.errors import Place, Problem
from referee.core.manual import Prose
from referee.core.manual.markdown import read_prose
from referee.core.text import _
from referee.core.text.numerals import numerals_in
from referee.language.parsing.words import key_of

_TELLING = 10  # From here up, a house rule's number is seldom there by chance, even if the rule is not named.
_LONGEST_QUOTE = 70
_OTHER_TEXTS = ("text", "field", "note", "reverse")


def stale_numbers(old: Deck, new: Deck, changes: Sequence[NumberChange], rules: PlacedRules) -> Iterator[Problem]:
    """Yield a remark for each place in a new deck's words that may still have a number's old value."""
    files = text_files(new)
    for name, rule in rules.untranslated:
        message = _('the house rule "{name}" has changed in the English rules. Change it in this translation too.')
        yield Problem(message.format(name=rule), Place(str(files[name])))
    books = {str(path): read_prose(new.origin.texts[name], str(path)) for name, path in files.items()}
    of_cards = (change for change in changes if change.site.number.sort is not NumberSort.HOUSE_RULE)
    for change in (*_changed_rules(old, new, rules), *of_cards):
        for file, prose in books.items():
            yield from _in_rules(prose, file, change)
        if change.site.number.sort in (NumberSort.COLUMN, NumberSort.TEXT):
            new_card = node_at(new.origin.nodes, change.site.path[:1])
            yield from _in_translations(old, new_card, change)
            yield from _in_other_texts(old, new_card, change)


def stale_results(cells: Mapping[Spreadsheet, Sequence[CellAddress]], files: Mapping[str, str]) -> Iterator[Problem]:
    """Yield a remark for each workbook whose formulas read a changed cell. `files` has the new name of each."""
    message = _("some formulas here still show their old results. Open the file, and have it recalculate them all.")
    for sheet, changed in cells.items():
        if formulas := sheet.file.formulas:
            from referee.cdl.numbers.patching.formulas import areas_in  # Slow to import.

            areas = (area for cell, formula in formulas.items() for area in areas_in(formula, cell.sheet))
            if any(area.holds(cell) for area in areas for cell in changed):
                yield Problem(message, Place(files[str(sheet.path)]))


def _changed_rules(old: Deck, new: Deck, rules: PlacedRules) -> Iterator[NumberChange]:
    """Yield the change of each house rule from what the files had, which is not what --rule may have given it."""
    in_force = rules_in_force(new)
    for name, old_value in rules.old_values.items():
        site = sites_of(old).get(name)
        if site and isinstance(old_value, int) and name not in rules.homeless:
            yield NumberChange(site._replace(number=site.number._replace(value=old_value)), int(in_force[name]))


def _in_rules(prose: Prose, file: str, change: NumberChange) -> Iterator[Problem]:
    site, old = change.site, change.site.number.value
    is_house_rule = site.number.sort is NumberSort.HOUSE_RULE
    names = [_stems(name) for name in ((site.attribute,) if is_house_rule else site.owners)]
    for line, words in _passages(prose):
        is_about_it = any(name in _stems(words) for name in names) or (is_house_rule and abs(old) >= _TELLING)
        if is_about_it and _has_number(words, old):
            yield _remark(words, Place(file, line), change)


def _passages(prose: Prose) -> Iterator[tuple[int, str]]:
    """Yield each paragraph and each row of a table, with its line."""
    for block in prose.walk():
        if block.kind == "row":
            yield block.line, " | ".join(cell.words for cell in block.children)
        elif block.kind == "paragraph" and not block.is_figure:
            yield block.line, block.words


def _stems(text: str) -> str:
    """A text's words as the rules compare them, so that Pennies names a Penny. Spaces enclose each."""
    return f" {' '.join(key_of(text))} "


def _in_other_texts(old: Deck, new_card: Node, change: NumberChange) -> Iterator[Problem]:
    """Yield the remarks on those of a card's texts and values that the rules do not read."""
    root, card_path = old.origin.nodes, change.site.path[:1]
    card = node_at(root, card_path)
    read = [node_at(root, site.path) for site in sites_of(old).values() if site.path[:1] == card_path]
    cells = {*(node.place for node in read), *(place for _value, place in card.attributes.values())}
    for node in card.children:
        repeats_a_cell = bool(node.place.column) and node.place in cells
        is_read = any(version is each for version in versions_of(card, node).values() for each in read)
        if node.tag in _OTHER_TEXTS and not (is_read or repeats_a_cell):
            now = _twin_of(node, new_card)
            if _has_number(text_in(now), change.site.number.value):
                yield _remark(text_in(now), now.place, change)


def _in_translations(old: Deck, new_card: Node, change: NumberChange) -> Iterator[Problem]:
    """Yield a remark for each translation that was not changed, or whose plurals may now be wrong."""
    site, root = change.site, old.origin.nodes
    if site.attribute:
        return
    changed = {edit.path[-1] for edit in edits_for(old, change)}
    may_need_rewording = site.number.sort is NumberSort.TEXT and 1 in (site.number.value, change.value)
    for place, version in versions_of(node_at(root, site.path[:1]), node_at(root, site.path)).items():
        if place != site.path[-1] and (place not in changed or may_need_rewording):
            now = _twin_of(version, new_card)
            message = _('see that the translation "{words}" suits {key}, which is now {new}.')
            yield Problem(message.format(words=_quoted(text_in(now)), key=site.number.key, new=change.value), now.place)


def _twin_of(node: Node, card: Node) -> Node:
    """The text of a card that has the same tag, label and language as one of its old self."""
    versions = versions_of(card, node).values()
    return next((each for each in versions if language_of(each) == language_of(node)), node)


def _has_number(text: str, value: int) -> bool:
    return any(numeral.value == abs(value) for numeral in numerals_in(text))


def _remark(words: str, place: Place, change: NumberChange) -> Problem:
    number = change.site.number
    message = _('"{words}" has a {old}, and {key} is now {new}. Change it if it is the same number.')
    words = _quoted(words, abs(number.value))
    return Problem(message.format(words=words, old=number.value, key=number.key, new=change.value), place)


def _quoted(text: str, around: int | None = None) -> str:
    """A text that is cut short if need be, but not so as to lose the first numeral with some value."""
    text = " ".join(text.split())
    middle = next((numeral.start for numeral in numerals_in(text) if numeral.value == around), 0)
    start = max(0, min(middle - _LONGEST_QUOTE // 2, len(text) - _LONGEST_QUOTE))
    words = text[start : start + _LONGEST_QUOTE].split(" ")
    if start:
        words[0] = "…"
    if start + _LONGEST_QUOTE < len(text):
        words[-1] = "…"
    return " ".join(words)
