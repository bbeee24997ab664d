"""Finding a language's gettext catalogue, and reading it."""

import gettext
import os
import re
from collections.abc import Iterable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from string import Formatter
from typing import TYPE_CHECKING

from referee.core.errors import Place, Problem, Report, UserError
from referee.core.text import _, all_of, using_language
from referee.decoding import decode
from referee.files import CATALOGUES, read_bytes, shipped_encoding

if TYPE_CHECKING:
    import polib

Key = tuple[str, str]  # A message's context, which is mostly empty, and its English.
ENGLISH = "en"
_CODE = re.compile(r"[a-z]{2,3}(-[a-z0-9]{2,8})*")
_QUOTED = re.compile(r'(msg\S+\s+)?"([^"\\]|\\.)*"')


@dataclass(frozen=True)
class Catalogue:
    """The translations for one language, with the warnings from reading them."""

    code: str
    translations: gettext.NullTranslations
    file: str = ""
    translated: frozenset[Key] = frozenset()
    warnings: tuple[Problem, ...] = ()

    def spoken(self) -> AbstractContextManager[None]:
        """A context in which messages are translated by this catalogue."""
        return using_language(self.code, self.translations)


def in_language(lang: str | os.PathLike[str]) -> AbstractContextManager[None]:
    """Word all that is printed or said inside the block in a language, named by its code or by a .po file."""
    return catalogue_named(lang).spoken()


def catalogue_named(lang: str | os.PathLike[str]) -> Catalogue:
    """Load the catalogue for a language code or a .po file. An unknown language gives English and a warning."""
    if (path := Path(lang)).suffix.lower() == ".po":
        return _catalogue(read_bytes(path), path)
    code = language_code(str(lang))
    if shipped := shipped_catalogue(code):
        return _catalogue(read_bytes(shipped), shipped, code)
    if code.partition("-")[0] == ENGLISH:
        return Catalogue(code, gettext.NullTranslations())
    message = _(
        'there is no catalogue for "{code}", only for {shipped}, so all but the deck\'s own words stay in English. '
        "`pnp translate {code}` starts one."
    )
    warning = Problem(message.format(code=code, shipped=all_of(shipped_languages())), warning=True)
    return Catalogue(code, gettext.NullTranslations(), warnings=(warning,))


def shipped_languages() -> list[str]:
    return [ENGLISH, *(path.stem for path in sorted(CATALOGUES.glob("*.po")))]


def language_code(name: str) -> str:
    """Normalise a language's code to xml:lang's form, in lower case. A locale such as fr_CA.UTF-8 will do."""
    code = name.strip().lower().partition(".")[0].replace("_", "-")
    if not _CODE.fullmatch(code):
        message = _('"{name}" is not a language. Give a code such as en, fr or pt-BR, or a file that ends in .po.')
        raise UserError(message.format(name=name))
    return code


def shipped_catalogue(code: str) -> Path | None:
    """The shipped .po file for a code such as fr-ca, or else for its base language, if there is one."""
    paths = (CATALOGUES / f"{name}.po" for name in (code, code.partition("-")[0]))
    return next((path for path in paths if path.is_file()), None)


def parse_po(content: bytes, path: Path, report: Report) -> "polib.POFile":
    """Parse a .po file. Raises UserError, with the line if it is known, for a syntax error."""
    import polib  # English needs none, and starts quicker without it.

    lines = [
        line.strip()
        for line in decode(content, str(path), report, shipped_encoding(path), has_option=False).split("\n")
    ]
    try:
        for number, text in enumerate(lines, 1):
            if text.startswith(("msg", '"')) and not _QUOTED.fullmatch(text):  # polib would drop a letter for it.
                raise ValueError(f"(line {number})")
        # The line break keeps polib from taking the text for a file's name.
        return polib.pofile("\n".join([*lines, ""]), wrapwidth=120)
    except (OSError, ValueError, LookupError, AttributeError) as error:
        line = re.search(r"\(line (\d+)\)", str(error))
        message = _("this is not a sound .po file. Check its quotes, and that it is saved as UTF-8.")
        raise UserError(Problem(message, Place(str(path), int(line[1]) if line else None))) from error


@lru_cache(maxsize=8)
def _catalogue(content: bytes, path: Path, code: str = "") -> Catalogue:
    report = Report()
    po = parse_po(content, path, report)
    code = code or (po.metadata.get("Language") or path.stem).lower().replace("_", "-")
    if not _CODE.fullmatch(code):
        message = _('its language is not known. Give it a header such as "Language: de", or call it de.po.')
        raise UserError(Problem(message, Place(str(path))))
    for entry in po.translated_entries():
        if not _fits(entry):
            message = _(
                "this translation is not used, as its {{fields}} or *stars* are not those of the English: {english}"
            )
            report.warn(Place(str(path), entry.linenum), message.format(english=entry.msgid))
            entry.flags.append("fuzzy")
    po.metadata["Content-Type"] = "text/plain; charset=UTF-8"
    try:
        translations = gettext.GNUTranslations(BytesIO(po.to_binary()))
        for count in range(200):  # A faulty plural rule must fail now, and not in a game.
            translations.ngettext("", "", count)
    except (ValueError, IndexError, ZeroDivisionError, RecursionError) as error:
        message = _('its Plural-Forms header cannot be read. Write it as in "nplurals=2; plural=(n != 1);".')
        raise UserError(Problem(message, Place(str(path)))) from error
    translated = frozenset((entry.msgctxt or "", entry.msgid) for entry in po.translated_entries())
    return Catalogue(code, translations, str(path), translated, tuple(report.problems))


def _fits(entry: "polib.POEntry") -> bool:
    """Whether a translation can be filled in wherever its English can. One that cannot would stop a game."""
    versions = [entry.msgstr, *entry.msgstr_plural.values()]
    try:
        fields_fit = _fields(versions) <= _fields([entry.msgid, entry.msgid_plural])
    except ValueError:
        return False
    return fields_fit and all(text.count("*") % 2 in (0, entry.msgid.count("*") % 2) for text in versions)


def _fields(messages: Iterable[str]) -> set[tuple[str | None, ...]]:
    return {tuple(part[1:]) for message in messages for part in Formatter().parse(message) if part[1] is not None}
