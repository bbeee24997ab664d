"""Reading the rules that define words. They may come in any order, so each is read once its own words are known."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from referee.core.errors import Report
from referee.core.manual.prose import ProseBlock
from referee.core.text import _, did_you_mean, fold
from referee.language.explaining import explain
from referee.language.grammar import Scope
from referee.language.grammar.definitions import NewWord, TableColumns, TieBreak, Use, UsualZone, WorkingRow
from referee.language.grammar.nouns.features import definition_key, feature_of
from referee.language.grammar.phrasing import feature_category
from referee.language.parsing.lexicon import Lexicon
from referee.language.parsing.words import key_of
from referee.language.reading.outline import Item, RulebookOutline
from referee.language.reading.routines import StepReader
from referee.language.reading.sentences import Unreadable, sentences_of
from referee.language.reading.vocabulary import add_definition, add_values, whole_number
from referee.language.tree.components import Source
from referee.language.tree.expressions import (
    SUBJECT_SLOT,
    Defined,
    Definition,
    Expression,
    Tabled,
    Variable,
    truth,
)
from referee.language.tree.kinds import NUMBER, Kind, value_of
from referee.language.tree.operations import Op
from referee.language.tree.program import Program
from referee.language.tree.steps import Way
from referee.language.tree.walking import found_in

_DEFINING = (NewWord, TableColumns, UsualZone, WorkingRow, TieBreak)
_FIELDS = {Way.DRAW: "draw_from", Way.DISCARD: "discard_to", Way.PLAY: "play_to"}


class Definitions:
    """Adds definitions to a program and its lexicon."""

    def __init__(self, program: Program, lexicon: Lexicon, outline: RulebookOutline, report: Report) -> None:
        self._program, self._lexicon, self._outline, self._report = program, lexicon, outline, report

    def read_all(self, items: Sequence[Item], new_scope: Callable[[], Scope], reader: StepReader) -> list[Item]:
        """Read every sentence that is a definition, and return the rules that have any other."""
        unread = [
            (item, sentence)
            for item in items
            for sentence in sentences_of(item.source.words, item.source, self._lexicon)
            if sentence.words[0].key not in ("when", "at")
        ]
        done: dict[Source, list[str]] = {}
        while True:
            waiting = []
            for item, sentence in unread:
                try:
                    meanings = reader.meaning(
                        new_scope(),
                        "special_rule" if sentence.words[0].key != "if" else "definition",
                        sentence,
                        item.items,
                    )
                except Unreadable:
                    waiting.append((item, sentence))
                    continue
                if not all(isinstance(each, _DEFINING) for each in meanings):
                    continue
                if all(self._can_add(each) for each in meanings):
                    done.setdefault(item.source, []).append(sentence.source.words)
                    for each in meanings:
                        self._add(each, sentence.source)
                else:
                    waiting.append((item, sentence))
            if len(waiting) == len(unread):
                break
            unread = waiting
        return [rest for item in items if (rest := _without(item, done.get(item.source, ()))).source.words]

    def _can_add(self, meaning: object) -> bool:
        """A case that is added with "also" waits for the definition that it adds to."""
        if isinstance(meaning, NewWord) and meaning.is_extension:
            return definition_key(meaning.definition.name, meaning.definition.subject) in self._program.definitions
        return True

    def _add(self, meaning: object, source: Source) -> None:
        match meaning:
            case NewWord():
                self._add_word(meaning)
            case TableColumns():
                self._add_table(meaning, source)
            case UsualZone(way, zone):
                setattr(self._program.components, _FIELDS[way], zone)
                self._program.remarks.append((source, f'where no place is named, "{way}" uses the {zone.name}'))
            case WorkingRow(cards, row):
                self._program.working_rows.append((cards.variable, cards.tests, row))
                remark = f"the triggers, abilities and lasting changes of those cards work only in the {row.name}"
                self._program.remarks.append((source, remark))
            case TieBreak(measure, slots):
                self._program.tie_breaks.append((measure, slots))
                self._program.remarks.append((source, explain(measure)))

    def _add_word(self, word: NewWord) -> None:
        new, definitions = word.definition, self._program.definitions
        key = definition_key(new.name, new.subject)
        if word.is_extension and not self._leads_to(new.meaning, key):
            old = definitions[key]
            meaning = truth(Op.OR, old.meaning, new.meaning)
            definitions[key] = replace(old, meaning=meaning, slots=max(old.slots, new.slots))
        elif key in definitions or self._is_taken(word):
            self._report.error(
                new.source.place, _('"{name}" already has a meaning. Use another word.').format(name=new.name)
            )
        else:
            definitions[key] = new
            add_definition(self._lexicon, word)

    def _leads_to(self, meaning: Expression, key: str) -> bool:
        used = {each.key for each in found_in(meaning, Defined)}
        return key in used or any(self._leads_to(self._program.definitions[each].meaning, key) for each in used)

    def _is_taken(self, word: NewWord) -> bool:
        new = word.definition
        if word.use is not Use.FEATURE:
            return False
        return bool(self._lexicon.meanings(feature_category(new.subject, new.meaning.kind), new.name))

    def _add_table(self, wanted: TableColumns, source: Source) -> None:
        table = self._outline.tables.get(fold(wanted.table))
        if table is None:
            message = _('there is no heading "{name}" with a table under it.').format(name=wanted.table)
            self._report.error(source.place, message + did_you_mean(wanted.table, self._outline.tables))
            return
        header, *rows = ([cell.words for cell in row.children] for row in table.children)
        subject = Variable(wanted.subject, SUBJECT_SLOT, f"the {wanted.subject.noun}")
        key = self._key(subject, header[0], source)
        keys = key and self._cells([row[0] for row in rows], key.kind, table, source)
        if key is None or not isinstance(keys, list):
            return
        for name in wanted.names:
            place = next((place for place, heading in enumerate(header) if key_of(heading) == key_of(name)), None)
            if not place:
                message = _('the table "{table}" has no column "{name}".').format(table=wanted.table, name=name)
                self._report.error(source.place, message + did_you_mean(name, header))
                continue
            cells = [row[place] for row in rows]
            kind = self._kind_of(cells, fold(name))
            meaning = Tabled(kind, key, tuple(zip(keys, self._cells(cells, kind, table, source) or (), strict=False)))
            self._add_word(
                NewWord(Use.FEATURE, Definition(name, wanted.subject, meaning, SUBJECT_SLOT + 1, False, source))
            )

    def _key(self, subject: Variable, heading: str, source: Source) -> Expression | None:
        """What the first column of a table is looked up by."""
        if subject.kind.column:
            return subject
        category = feature_category(subject.kind, NUMBER), feature_category(subject.kind, value_of(""))
        features = [each for name in category for each in self._lexicon.meanings(name, heading)]
        if not features:
            message = _('the first column of this table is "{name}", which a {kind} does not have.')
            self._report.error(source.place, message.format(name=heading, kind=subject.kind.noun))
            return None
        return feature_of(Scope(self._program, self._lexicon, lambda *parts: ""), features[0], subject)

    def _kind_of(self, cells: Sequence[str], name: str) -> Kind:
        """Numbers, or the values of a column that has them all, or else new values."""
        if all(whole_number(cell) is not None for cell in cells):
            return NUMBER
        for column in self._program.components.values:
            if all(self._value(cell, value_of(column)) for cell in cells):
                return value_of(column)
        values = list(dict.fromkeys(map(fold, cells)))
        add_values(self._lexicon, self._program.components, name, values, values)
        return value_of(name)

    def _cells(self, cells: Sequence[str], kind: Kind, table: ProseBlock, source: Source) -> list[object] | None:
        values: list[object] = [whole_number(cell) if kind == NUMBER else self._value(cell, kind) for cell in cells]
        if None in values:
            place = source.place and replace(source.place, line=table.children[values.index(None) + 1].line)
            self._report.error(
                place, _('"{words}" is not a {kind}.').format(words=cells[values.index(None)], kind=kind.noun)
            )
            return None
        return values

    def _value(self, cell: str, kind: Kind) -> object:
        return next((each.value for each in self._lexicon.meanings("VALUE", cell) if each.kind == kind), None)


def _without(item: Item, sentences: Sequence[str]) -> Item:
    """A rule without those of its sentences that were definitions."""
    words = item.source.words
    for sentence in sentences:
        words = words.replace(sentence, "", 1)
    return item._replace(source=item.source._replace(words=words.strip()))
