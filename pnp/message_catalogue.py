"""What there is to translate, and what a catalogue or a deck still lacks."""

import ast
import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

import jinja2
import polib

import referee
from pnp.own_layouts import compared_fields
from referee.catalogues import ENGLISH, Catalogue, Key, language_code, parse_po, shipped_catalogue
from referee.cdl.loader import load_deck, source_of
from referee.cdl.options import ReadOptions
from referee.core.decks import Node
from referee.core.errors import Place, Problem, Report, UserError
from referee.core.printing import field_name
from referee.core.text import _
from referee.files import TEMPLATES, holds_something, read_bytes
from referee.games import GAMES
from referee.storage.guard import check_suffix, update_file

_MARKERS = ("_", "N_", "ngettext", "pgettext")
_HEADERS = {
    "Project-Id-Version": "pnp-referee",
    "MIME-Version": "1.0",
    "Content-Transfer-Encoding": "8bit",
    "Plural-Forms": "nplurals=2; plural=(n != 1);",
}


class Message(NamedTuple):
    """A message's English plural, if it has one, and the files that use it."""

    plural: str
    files: list[str]


class _Call(NamedTuple):
    """A call of a translation function, such as `_`, on literal words."""

    file: str
    marker: str
    words: Sequence[str]


@cache
def messages() -> dict[Key, Message]:
    """Find every message in the source and the templates themselves, so that no list of them can go stale."""
    found: dict[Key, Message] = {}
    for file, marker, words in (*_marked_in_python(), *_marked_in_templates(), *_labels_of_games()):
        context, english = words[:2] if marker == "pgettext" else ("", words[0])
        message = found.setdefault((context, english), Message("", []))
        if file not in message.files:
            message.files.append(file)
        if marker == "ngettext":
            found[context, english] = message._replace(plural=words[1])
    return found


def write_translation(name: str, path: Path, report: Report) -> tuple[int, int]:
    """Write a .po file of every message, keeping the translations that it has already.

    Returns how many messages lack one, and how many there are.
    """
    code = language_code(name)
    start = path if holds_something(path) and path.suffix.lower() == ".po" else shipped_catalogue(code)
    old = parse_po(read_bytes(start), start, report) if start else polib.POFile()
    theirs = old.metadata.get("Language")
    if theirs and language_code(theirs).split("-")[0] != code.split("-")[0]:
        message = _('this catalogue is for "{theirs}", not "{code}". Name another file.')
        raise UserError(Problem(message.format(theirs=theirs, code=code), Place(str(path))))
    new = polib.POFile(wrapwidth=120)
    new.header = old.header
    new.metadata = _HEADERS | old.metadata | {"Language": code, "Content-Type": "text/plain; charset=UTF-8"}
    stated = re.search(r"nplurals\s*=\s*(\d)", new.metadata["Plural-Forms"])
    forms = int(stated[1]) if stated else 2
    entries = {(entry.msgctxt or "", entry.msgid): entry for entry in old}
    for (context, english), (plural, files) in messages().items():
        entry = entries.pop((context, english), None) or polib.POEntry(msgid=english, msgctxt=context or None)
        entry.obsolete = False
        entry.occurrences = [(file, "") for file in files]
        entry.msgid_plural = plural
        if plural:
            for form in range(forms):
                entry.msgstr_plural.setdefault(form, entry.msgstr)
        new.append(entry)
    left = sum(not entry.translated() for entry in new)
    for entry in entries.values():  # Its English has changed or gone, and the work may still be of use.
        if entry.msgstr or any(entry.msgstr_plural.values()):
            entry.obsolete = True
            new.append(entry)
    check_suffix(".po", path)
    update_file(path, str(new).encode())
    return left, len(messages())


def untranslated(deck: Path, catalogue: Catalogue, reading: ReadOptions | None = None) -> list[Problem]:
    """Warn of each text of a deck, and each message, that falls back to English."""
    if catalogue.code.partition("-")[0] == ENGLISH:
        return []
    report = Report()
    # The messages come first, so that thousands of them do not scroll the deck's own few away.
    if catalogue.file:
        for key in messages():
            if key not in catalogue.translated:
                english = " ".join(f"[{key[0]}] {key[1]}".removeprefix("[] ").split())
                report.warn(Place(catalogue.file), _("not translated: {english}").format(english=english))
    exempt: set[str] = set()  # Translating these fields would break the layouts' tests.
    with suppress(UserError):
        exempt = compared_fields(load_deck(deck, options=reading))
    try:
        _check_texts(source_of(deck, reading or ReadOptions(), Report()).root, "", catalogue.code, exempt, report)
    except UserError:
        return []  # The deck's own check says why.
    return report.problems


def _check_texts(node: Node, subject: str, code: str, exempt: Collection[str], report: Report) -> None:
    subject = f'{node.tag} "{node.get("id")}"' if node.get("id") else subject
    texts: dict[tuple[str, str | None], list[Node]] = {}
    for child in node.children:
        if any(isinstance(item, str) and re.search(r"[^\W\d]", item) for item in child.content):
            texts.setdefault((child.tag, child.get("name")), []).append(child)
        else:
            _check_texts(child, subject, code, exempt, report)
    for (tag, label), versions in texts.items():
        if label and field_name(label) in exempt:
            continue
        if not {(text.get("xml:lang") or "").lower() for text in versions} & {code, code.partition("-")[0]}:
            place = replace(versions[0].place, subject=subject)
            message = (
                _('<{tag}> is not translated. Add <{tag} xml:lang="{code}">.')
                if place.sheet is None
                else _('its {tag} is not translated. Fill in a column called "{tag} ({code})".')
            )
            report.warn(place, message.format(tag=tag, code=code))


def _marked_in_python() -> Iterator[_Call]:
    for package in (Path(referee.__file__).parent, Path(__file__).parent):
        for path in sorted(package.rglob("*.py")):
            file = path.relative_to(package.parent).as_posix()
            calls = (node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call))
            for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
                name = call.func.id if isinstance(call.func, ast.Name) else ""
                if name in _MARKERS and isinstance(call.args[0], ast.Constant):
                    yield _Call(file, name, [str(word.value) for word in call.args if isinstance(word, ast.Constant)])


def _marked_in_templates() -> Iterator[_Call]:
    for path in sorted(TEMPLATES.rglob("*.html")):
        file = f"templates/{path.relative_to(TEMPLATES).as_posix()}"
        for tag in jinja2.Environment().parse(path.read_text(encoding="utf-8")).find_all(jinja2.nodes.Call):
            if isinstance(tag.node, jinja2.nodes.Name) and tag.node.name in _MARKERS:
                # A template wraps its long messages, and the wrapping is no part of them.
                words = [" ".join(str(word.value).split()) for word in tag.args if isinstance(word, jinja2.nodes.Const)]
                yield _Call(file, tag.node.name, words)


def _labels_of_games() -> Iterator[_Call]:
    for game in GAMES.values():
        for label in game.labels:
            yield _Call(f"referee/games/{game.id}.py", "_", [label])
