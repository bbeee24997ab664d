"""The one page that teaches a first game."""

import re
from pathlib import Path

from pnp.aids.fields import band_rows, cast_rows, line_rows
from pnp.aids.press import Press
from pnp.draw.pdf import Pdf
from referee.cdl.loader import shipped_decks
from referee.core.aids import Passage, QuickStart
from referee.core.deck import Deck
from referee.core.faces import Fields, Rows
from referee.core.words import _


def quick_start_pdf(press: Press, title: str, start: QuickStart) -> Pdf:
    fields: Fields = {
        "title": title,
        "cast": cast_rows(press.look),
        "goal": start.goal,
        "columns": Rows([{"passages": Rows([_passage(each) for each in column])} for column in start.columns]),
        "bands": band_rows(start.bands),
        "onward": start.onward,
        "referee": _("No computer is needed. To have one keep score of this same game, type:"),
        "command": _command(press.deck, start),
    }
    return press.pages(title, [press.face("quick-start", fields)])


def _passage(passage: Passage) -> Fields:
    return {"heading": passage.title, "emblem": passage.icon, "lines": Rows(line_rows(passage))}


def _command(deck: Deck, start: QuickStart) -> str:
    file = Path(deck.origin.file)
    name = next((name for name, path in shipped_decks().items() if path == file), file.name)
    words = ["referee", "play", name, "--players", "Ann,Bob", "--physical"]
    for rule, value in {**deck.origin.house_rules, **start.rules}.items():
        words += ["--rule", f"{rule}={value}"]
    # Double quotes are the ones that every system's shell takes.
    return " ".join(word if re.fullmatch(r"[\w,.=+-]+", word) else f'"{word}"' for word in words)
