"""Writing a simulation's report."""

import os
from pathlib import Path

from pnp.books.publish import check_book_name, publish
from pnp.books.typeset import pango_advice
from pnp.reports.page import report_html
from pnp.sheets.options import PrintOptions
from pnp.sheets.output import Written
from pnp.sheets.recognising import looks_like_ours
from referee.balance.simulation import Simulation
from referee.core.errors import UserError
from referee.core.text import _
from referee.files import note_read, one_run
from referee.storage.guard import Destination, check_destination


def write_report(
    simulation: Simulation | str | os.PathLike[str], path: Destination, options: PrintOptions | None = None
) -> Written:
    """Write the report of a simulation, or of its JSON file.

    It is a web page if `path` ends in .html or there is no Pango, and else a PDF.
    """
    with one_run():
        check_report_name(path)
        simulation = played_simulation(simulation)
        for version in simulation.experiment.versions:
            note_read(Path(version.file))
        options = options or PrintOptions()
        return publish_report(report_html(simulation, options), path, options)


def publish_report(html: str, path: Destination, options: PrintOptions) -> Written:
    """Write a report's page as its name asks, or with no Pango as a web page with a warning."""
    no_pango = _(
        "Pango is not installed, so the report is only a web page. Open it in a browser to read or print it. "
        "To get it as a PDF too, {how}"
    )
    return publish(html, path, options, pango_advice(no_pango))


def check_report_name(path: Destination) -> None:
    """Refuse a name that a report cannot be written under."""
    check_book_name(Path(path), _("a report's name must end in .pdf or .html."))
    check_destination(path, looks_like_ours)


def played_simulation(simulation: Simulation | str | os.PathLike[str]) -> Simulation:
    """A simulation, or the one in a file. Raises UserError if it has nothing to report."""
    if not isinstance(simulation, Simulation):
        simulation = Simulation.read(Path(simulation))
    if not simulation.matches:
        raise UserError(_("The run was stopped before its first match, so there is nothing to report. Run it again."))
    if not any(found.games for found in simulation.findings):
        raise UserError(_("No match ever ended, so there is nothing to chart. Raise the damage, or lower the health."))
    return simulation
