"""The command that reports on a deck's balance, or on its playtests. It imports what it needs as it runs."""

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
from referee.balance import USUAL_GAMES
from referee.console.deck_options import ToPrint
from referee.console.program import LangOption, RuleOption, complain, say
from referee.core.errors import Problem, UserError
from referee.core.text import _, ngettext

if TYPE_CHECKING:
    from pnp.sheets.options import PrintOptions
    from referee.balance.simulation import Simulation
    from referee.cdl.options import ReadOptions
    from referee.core.decks import Deck

_STARTS_OF_RESULTS = (b"{", b"version,section,pile,")  # Of --json, and of --csv.
_BEFORE_TEXT = b"\xef\xbb\xbf\xff\xfe\0 \t\r\n"  # Byte order marks, the other halves of UTF-16, and space.


@app.command(help=_("Write a balance report, or sum up playtests. Example: pnp report results.json"))
def report(
    sources: Annotated[
        list[str],
        typer.Argument(
            metavar="RESULTS...",
            help=_(
                "What `referee simulate --save` wrote, or a deck, which is simulated if it can be. "
                "Or saved games of the open table, or a folder of them."
            ),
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
        typer.Option(metavar="LEVELS", help=_("For a deck: a level for each player. By default, normal.")),
    ] = None,
    rule: RuleOption = None,
    paper: opt.PaperOption = None,
    ink: opt.InkOption = "full",
    lang: LangOption = None,
    *,
    reading: ToPrint,
) -> None:
    from pnp.reports.report import check_report_name
    from referee.balance.simulation import Simulation
    from referee.games import rules_of

    options = print_options(paper, ink)
    source = sources[0]
    is_playtests = len(sources) > 1 or _is_playtests(source, reading)
    if not is_playtests and _is_deck(source):
        loaded = load(source, rule, reading)
        check_report_name(output or usual_path(loaded, "report.pdf"))  # Now, and not after minutes of play.
        if rules_of(loaded).is_open:
            _report_deck(loaded, output, options, wants_matches=bool(games or players))
            return
        simulation = _simulated(loaded, players.split(",") if players else None, games or USUAL_GAMES)
    elif games or players or rule:
        raise UserError(_("--games, --players and --rule are for a deck. Leave them out to report on saved results."))
    elif is_playtests:
        _report_playtests(sources, output, options)
        return
    else:
        simulation = Simulation.read(Path(source))
    path = output or usual_path(simulation.findings[0].deck, "report.pdf")
    list_files([pnp.write_report(simulation, path, options)])


def _report_deck(deck: "Deck", output: Path | None, options: "PrintOptions", wants_matches: bool) -> None:
    """Report on a deck that the computer cannot play."""
    if wants_matches:
        message = _('the referee does not know the rules of "{deck}", so --games and --players are not used.')
        complain([Problem(message.format(deck=deck.name), warning=True)])
    list_files([pnp.write_deck_report(deck, output or usual_path(deck, "report.pdf"), options)])


def _report_playtests(saves: Sequence[str], output: Path | None, options: "PrintOptions") -> None:
    from pnp.reports.playtests.series import read_series
    from pnp.reports.report import check_report_name

    if output:
        check_report_name(output)
    series = read_series(saves)
    written = pnp.write_playtest_report(series, output or usual_path(series.deck, "playtests.pdf"), options)
    count = len(series.games)
    say(ngettext("{deck}: {count} game", "{deck}: {count} games", count).format(deck=series.deck.name, count=count))
    list_files([written])


def _is_playtests(source: str, reading: "ReadOptions") -> bool:
    """Whether a name is that of a save, or of a folder of saves that is not also a deck to simulate."""
    from pnp.reports.playtests.finding import is_save, saves_in

    if not os.path.isdir(source):  # noqa: PTH112 (It takes any name.)
        return is_save(Path(source))
    saves = saves_in(Path(source))
    if not saves:
        return False
    try:
        return referee.load_deck(source, None, reading).game is None
    except UserError:
        # A deck with errors is still a deck, and is told of them.
        return all(file in saves for file in Path(source).glob("deck.*"))


def _is_deck(source: str) -> bool:
    """Whether a name is a deck's, and not that of saved results.

    A CSV of a simulation's figures is taken for results, so that it is told what is wanted.
    """
    path = Path(source)
    if path.suffix.lower() in (".json", ".xml", ".xlsx", ".ods"):
        return path.suffix.lower() != ".json"
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                start = file.read(4096)
            return not start.lstrip(_BEFORE_TEXT).startswith(_STARTS_OF_RESULTS)
    return os.path.isdir(path) or not os.path.exists(path)  # noqa: PTH110, PTH112 (They take any name. A pipe is left.)


def _simulated(loaded: "Deck", players: Sequence[str] | None, games: int) -> "Simulation":
    from referee.console.progress import progress

    with progress(games) as moved:
        return referee.simulate(loaded, players, games, progress=moved)
