"""The names of translated rules files, such as rules.fr.md beside rules.md."""

import re
from collections.abc import Iterable

_LANGUAGE = r"[a-z]{2}(?:[-_](?:[a-z]{2}|han[st]))?"  # Of two letters, so that rules.old.md is not taken for one.


def translated_name(file: str, language: str) -> str:
    """What a file's translation into a language is called."""
    stem, _dot, suffix = file.rpartition(".")
    return f"{stem}.{language}.{suffix}"


def translations_in(names: Iterable[str], file: str) -> dict[str, str]:
    """Those of some files' names that are translations of `file`, by their languages in lower case."""
    stem, _dot, suffix = file.rpartition(".")
    pattern = re.compile(rf"{re.escape(stem)}\.({_LANGUAGE})\.{re.escape(suffix)}", re.IGNORECASE)
    return {found[1].lower().replace("_", "-"): found[0] for found in map(pattern.fullmatch, names) if found}
