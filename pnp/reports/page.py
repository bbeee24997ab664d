"""A simulation's report as one web page, with its fonts and charts inside it."""

from pnp.books.style import style_variables, with_fonts
from pnp.books.templates import environment
from pnp.draw.color import Color
from pnp.reports.charts import card_charts, change_charts, figure_charts
from pnp.reports.histograms import histograms
from pnp.reports.makeup import makeup_variables
from pnp.sheets.options import PrintOptions
from referee.balance.sections import as_share, heading, percent
from referee.balance.simulation import Simulation
from referee.core.text import pgettext
from referee.games import game_of

_MOST_CARD_VERSIONS = 2  # With more, the cards would run to dozens of pages, so only the first's are shown.


def report_html(simulation: Simulation, options: PrintOptions) -> str:
    versions = simulation.findings
    first, deck = versions[0], versions[0].deck
    with_cards = versions if len(versions) <= _MOST_CARD_VERSIONS else versions[:1]
    of_matches = {place: found.match_length for place, found in enumerate(versions) if found.games > found.matches}
    template = environment().get_template("reports/report.html")
    html = template.render(
        simulation=simulation,
        deck=deck,
        metrics=first.metrics,
        heading=heading(first, simulation.experiment.seed),
        labels=[found.version.label for found in versions],
        changes=list(change_charts(versions)),
        figures=list(figure_charts(versions)),
        game_lengths=histograms({place: found.length for place, found in enumerate(versions)}),
        match_lengths=histograms(of_matches),
        piles=card_charts(with_cards),
        compares_cards=len(with_cards) > 1,
        real=pgettext("change", "real"),
        percent=percent,
        as_share=as_share,
        **makeup_variables(deck),
        **style_variables(Color.of(game_of(deck).aids(deck).look.color), options),
    )
    html = html.encode(errors="replace").decode()  # A label may be a file's name, which need not be Unicode.
    return with_fonts(html, letters=html)
