"""Writing the playtest report."""

from collections.abc import Iterable
from dataclasses import replace

from pnp.reports.playtests.page import playtests_html
from pnp.reports.playtests.series import SaveName, Series, read_series
from pnp.reports.report import check_report_name, publish_report
from pnp.sheets.options import PrintOptions
from pnp.sheets.output import Written
from referee.files import note_read, one_run
from referee.storage.guard import Destination


def write_playtest_report(
    saves: SaveName | Iterable[SaveName] | Series, path: Destination, options: PrintOptions | None = None
) -> Written:
    """Sum up saved games of the open table or the score pad. `saves` is a save, a folder of them, or a list of either.

    It is a web page if `path` ends in .html or there is no Pango, and else a PDF. The result's `warnings` say which
    saves were damaged or left out. Raises UserError if the saves are not playtests of one deck.
    """
    with one_run():
        check_report_name(path)
        series = saves if isinstance(saves, Series) else read_series(saves)
        for file in series.files:
            note_read(file)
        options = options or PrintOptions()
        written = publish_report(playtests_html(series, options), path, options)
        return replace(written, warnings=(*series.warnings, *written.warnings))
