"""The command that reports on a deck's balance. It imports what it needs as it runs."""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import pnp
import referee
from pnp.cli import options as opt
from pnp.cli.options import print_options, usual_path
from pnp.cli.program import app, list_files, load
from referee.balance import USUAL_GAMES, USUAL_PLAYERS
from referee.console.deck_options import ToShow
from referee.console.program import LangOption, RuleOption
from referee.core.errors import UserError
from referee.core.text import _

if TYPE_CHECKING:
    from referee.balance.simulation import Simulation
    from referee.core.decks import Deck

_BEFORE_XML = b"\xef\xbb\xbf\xff\xfe\0 \t\r\n"  # Byte order marks, the other halves of UTF-16, and space.


@app.command(help=_("Write a balance report, with advice and charts. Example: pnp report results.json"))
def report(
    source: Annotated[
        str,
        typer.Argument(
            metavar="RESULTS",
            help=_("What `referee simulate --save` wrote, or a deck to simulate now."),
            show_default=False,
        ),
    ],
    output: Annotated[
        Path | None,
        typer.Option(
            "--output", "-o", metavar="FILE", help=_("A .pdf, or a .html for a phone. By default, in output/.")
        ),
    ] = None,
    games: Annotated[
        int | None,
        typer.Option(min=1, max=10**12, metavar="N", help=_("For a deck: how many whole matches. By default, 1000.")),
    ] = None,
    players: Annotated[
        str | None,
        typer.Option(metavar="LEVELS", help=_("For a deck: a level for each player. By default, normal,normal.")),
    ] = None,
    rule: RuleOption = None,
    paper: opt.PaperOption = None,
    ink: opt.InkOption = "full",
    lang: LangOption = None,
    *,
    reading: ToShow,
) -> None:
    from pnp.reports.report import check_report_name
    from referee.balance.simulation import Simulation

    options = print_options(paper, ink)
    if _is_deck(source):
        loaded = load(source, rule, reading)
        check_report_name(output or usual_path(loaded, "report.pdf"))  # Now, and not after minutes of play.
        simulation = _simulated(loaded, players.split(",") if players else USUAL_PLAYERS, games or USUAL_GAMES)
    elif games or players or rule:
        raise UserError(_("--games, --players and --rule are for a deck. Leave them out to report on saved results."))
    else:
        simulation = Simulation.read(Path(source))
    path = output or usual_path(simulation.findings[0].deck, "report.pdf")
    list_files([pnp.write_report(simulation, path, options)])


def _is_deck(source: str) -> bool:
    """Whether a name is a deck's, and not that of saved results.

    Any other file is taken for results, so that a saved game or a CSV of figures is told what is wanted.
    """
    path = Path(source)
    if path.suffix.lower() in (".json", ".xml", ".xlsx", ".ods"):
        return path.suffix.lower() != ".json"
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                start = file.read(4096)
            return start.lstrip(_BEFORE_XML).startswith(b"<") or b"setting" in start.replace(b"\0", b"").lower()
    return os.path.isdir(path) or not os.path.exists(path)  # noqa: PTH110, PTH112 (They take any name. A pipe is left.)


def _simulated(loaded: "Deck", players: Sequence[str], games: int) -> "Simulation":
    from referee.console.simulating import progress

    with progress(games) as moved:
        return referee.simulate(loaded, players, games, progress=moved)
