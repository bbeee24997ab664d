"""A simulation at the terminal: its progress, and its figures."""

import json
import signal
from collections.abc import Iterator, Sequence
from math import inf
from pathlib import Path

import typer
from rich.console import RenderableType
from rich.table import Table as Grid

from referee.balance.findings import PICKED, Findings
from referee.balance.sections import as_difference, as_length, as_share, heading, sections
from referee.balance.simulation import Simulation
from referee.balance.spreadsheet import as_csv
from referee.console.program import complain, quoted
from referee.console.terminal import Terminal, text
from referee.core.errors import Problem
from referee.core.text import _, pgettext
from referee.storage.guard import write_file


def tell(simulation: Simulation, as_json: bool, csv: Path | None, save: Path | None) -> None:
    """Print a simulation's results, and write any CSV. If it was stopped early, exit as an interrupted program does."""
    if as_json:
        typer.echo(json.dumps(simulation.summary(), indent=2))
    else:
        _show(simulation)
    if csv:
        write_file(csv, as_csv(simulation))
    notes = [_("For charts: pnp report {file}").format(file=quoted(save))] if save else []
    is_cut_short = simulation.matches < simulation.planned
    if is_cut_short:
        stopped = _("Stopped after {done} of {planned} matches.").format(
            done=simulation.matches, planned=simulation.planned
        )
        remedy = _("The same command goes on from there.") if save else _("With --save, a run can go on later.")
        notes.insert(0, f"{stopped} {remedy}")
    complain(map(Problem, notes))
    if is_cut_short:
        raise typer.Exit(128 + signal.SIGINT)


def _show(simulation: Simulation) -> None:
    """Print the figures and then the advice, which comes last so that a terminal leaves it on the screen."""
    terminal = Terminal()
    first, *others = simulation.findings
    terminal.say(heading(first, simulation.experiment.seed), style="bold")
    terminal.say(_("Each figure is followed by its 95% interval."), style="dim")
    if others:
        for findings in simulation.findings:
            terminal.say("", findings.version.label, style="bold reverse")
            cards = _card_tables(findings) if len(others) == 1 else ()
            terminal.show(*cards, *_section_tables(findings), *_change_table(findings, first))
    else:
        terminal.show(*_card_tables(first), *_section_tables(first))
    terminal.say("")
    for remark in simulation.advice:
        terminal.say(remark.text, style="yellow" if remark.is_warning else "")


def _section_tables(findings: Findings) -> Iterator[RenderableType]:
    for section in sections(findings):
        as_text = as_share if section.is_share else as_length
        yield from _table(section.title, [(figure.name, *as_text(figure.estimate)) for figure in section.figures])


def _card_tables(findings: Findings) -> Iterator[RenderableType]:
    for pile, name in findings.pile_names.items():
        cards = [card for card in findings.cards if card.pile == pile and card.drawn]
        cards.sort(key=lambda card: -card.effect.value if card.effect else inf)
        rows = []
        for card in cards:
            effect = as_difference(card.effect) if card.effect else ("", _("not measured"))
            rows.append((card.name, *effect, *as_share(card.played, decimals=0)))
        title = _("{pile}: what drawing a card adds to the chance of winning, and how often it is then played")
        if pile == PICKED:
            title = _("What picking a card adds to the chance of winning, and how often it is wanted when on offer")
        yield from _table(title.format(pile=name), rows)


def _change_table(findings: Findings, baseline: Findings) -> Iterator[RenderableType]:
    rows = [
        (
            change.name,
            *as_difference(change.estimate, 100 if change.is_share else 1),
            pgettext("change", "real") if change.is_real else _("may be chance"),
        )
        for change in findings.changes
    ]
    yield from _table(_("Change from {baseline}, on the same deals").format(baseline=baseline.version.label), rows)


def _table(title: str, rows: Sequence[Sequence[str]]) -> list[RenderableType]:
    """Lay out rows of a name and then pairs of a figure and its interval. With no rows there is no title either."""
    if not rows:
        return []
    grid = Grid.grid(padding=(0, 2))
    grid.add_column(min_width=26, overflow="fold")
    for _figure in range(len(rows[0]) // 2):
        grid.add_column(justify="right", style="cyan", no_wrap=True, min_width=6)
        grid.add_column(style="dim", no_wrap=True)
    for name, *cells in rows:
        grid.add_row(text(f"  {name}"), *map(text, cells))
    return [text(""), text(title, "bold"), grid]
