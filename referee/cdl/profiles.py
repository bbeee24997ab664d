"""Finding a profile and reading it."""

import os
from dataclasses import replace
from pathlib import Path

from referee.cdl.checker import check
from referee.cdl.xml import parse, xml_text
from referee.core.decks import Profile, profile
from referee.core.errors import Report, UserError
from referee.core.text import _, did_you_mean, one_of
from referee.files import DECKS, read_bytes, shipped_encoding


def stock_profiles() -> dict[str, Path]:
    """The files of the shipped profiles, by id."""
    return {path.stem: path for path in sorted((DECKS / "profiles").glob("*.xml"))}


def load_profile(name: str | os.PathLike[str]) -> Profile:
    """Read a profile named by its file or by a stock id. Raises UserError with all its errors."""
    stock = stock_profiles()
    # os.path's test, unlike pathlib's, answers False for a name that is too long or unreadable.
    path = Path(name) if os.path.isfile(name) else stock.get(str(name).strip().lower())  # noqa: PTH113
    if path is None:
        message = _('There is no profile "{name}". Name a profile file, or {stock}.')
        raise UserError(message.format(name=name, stock=one_of(stock)) + did_you_mean(str(name), stock))
    report = Report()
    source = xml_text(read_bytes(path), str(path), report, shipped_encoding(path))
    return replace(profile_from_text(source, str(path)), warnings=tuple(report.problems))


def profile_from_text(source: str, file: str) -> Profile:
    """Read a profile from its XML. `file` is only for naming it in errors."""
    report = Report()
    root = check(parse(source, file), profile.GRAMMAR, report)
    built = profile.build(root, source, report)
    report.stop_if_failed()
    return built
