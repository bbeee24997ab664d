"""Fonts for what ours lack: those of the extra `scripts`, and then the system's."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import uharfbuzz

from pnp.text.shaped import FontFile, ShapedFont, face_of, shaped_font
from referee.core.text import current_language

_PACKAGES = ("justmytype_intl_cjk", "justmytype_intl_rtl")
_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
_NEVER = re.compile("last ?resort|unifont|notdef|blank", re.IGNORECASE)  # These have a box for everything.
_UNUSUAL = re.compile("bold|italic|oblique|light|thin|black|heavy|condensed|narrow|mono|serif|math", re.IGNORECASE)
# The same Han characters are drawn differently in each country.
_HINTS = {"ja": "jp|japan|hiragino|meiryo|gothic", "ko": "kr|korea|malgun", "zh": r"sc\b|yahei|pingfang"}
_KANA, _HANGUL = re.compile("[\u3041-\u30fa]"), re.compile("[\uac00-\ud7a3]")


def fonts_for(characters: str, bold: bool) -> dict[str, ShapedFont]:
    """Choose a font for each character that some font has.

    As few are used as will do, so that a line is of one style.
    """
    found: dict[str, ShapedFont] = {}
    wanted = set(characters)
    language = _language_of(characters)
    for source in (_in_the_extra, _on_the_system):
        files = _ranked(source(), language) if wanted else []
        while wanted and files:
            best = max(files, key=lambda file: sum(ord(each) in _coverage(file) for each in wanted))
            covered = {each for each in wanted if ord(each) in _coverage(best)}
            if not covered:
                break
            font = shaped_font(best, bold)
            found |= dict.fromkeys(filter(font.has, covered), font)
            wanted -= found.keys()
            files = [file for file in files if file != best]
    return found


def _language_of(characters: str) -> str:
    """The language whose forms of Han characters suit a text."""
    if _KANA.search(characters):
        return "ja"
    if _HANGUL.search(characters):
        return "ko"
    code = current_language()[:2]
    return code if code in _HINTS else "zh"


@cache
def _ranked(files: tuple[FontFile, ...], language: str) -> list[FontFile]:
    """Sort font files with the likeliest first: plain faces, those for the language, and Noto."""

    def unlikeliness(file: FontFile) -> tuple[bool, ...]:
        name = _name(file)
        return (
            bool(_UNUSUAL.search(name)),
            not re.search(_HINTS[language], name, re.IGNORECASE),
            "noto" not in name.lower(),
        )

    return sorted((file for file in files if not _NEVER.search(_name(file))), key=unlikeliness)


@cache
def _name(file: FontFile) -> str:
    names = (
        face_of(file).get_name(each)
        for each in (uharfbuzz.OTNameIdPredefined.FONT_FAMILY, uharfbuzz.OTNameIdPredefined.FONT_SUBFAMILY)
    )
    return " ".join(filter(None, names)).replace(" Thin", "") or file.path.stem


@cache
def _coverage(file: FontFile) -> uharfbuzz.Set:
    return face_of(file).unicodes


@cache
def _in_the_extra() -> tuple[FontFile, ...]:
    folders = (Path(spec.origin).parent for name in _PACKAGES if (spec := find_spec(name)) and spec.origin)
    return tuple(file for folder in folders for file in _fonts_in(folder))


@cache
def _on_the_system() -> tuple[FontFile, ...]:
    folders = ["/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts"]
    folders += ["/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts"]
    folders += ["%WINDIR%/Fonts", "%LOCALAPPDATA%/Microsoft/Windows/Fonts"]
    paths = (Path(os.path.expandvars(os.path.expanduser(folder))) for folder in folders)  # noqa: PTH111 (pathlib's may raise)
    return tuple(file for path in paths if path.is_absolute() for file in _fonts_in(path))


def _fonts_in(folder: Path) -> Iterator[FontFile]:
    for path in sorted(path for path in folder.rglob("*") if path.suffix.lower() in _SUFFIXES):
        with suppress(OSError, uharfbuzz.HarfBuzzError):
            yield from (FontFile(path, number) for number in range(face_of(FontFile(path)).count))
