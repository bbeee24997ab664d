"""A fizzle chart in the terminal."""

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from pnp.charts.chart import FizzleChart
from referee.core.text import _


def show_chart(chart: FizzleChart) -> None:
    title = _("{title}: {deck}").format(title=chart.title, deck=chart.deck.name) if chart.deck else chart.title
    table = Table(title=Text(title, "bold"), title_justify="left", box=box.SIMPLE_HEAD, pad_edge=False)
    named = any(row.name for row in chart.chances)
    headings = [_("Accuracy"), chart.sums_title, _("Wanted"), _("Real chance")]
    if named:
        headings.insert(0, "")
    for heading in headings:
        table.add_column(Text(heading), overflow="fold")
    for row in chart.chances:
        fizzle = chart.fizzle(row.accuracy)
        sums = Text(chart.sums_text(fizzle), "bold cyan")
        name = [Text(row.name)] if named else []
        table.add_row(*name, str(row.accuracy), sums, chart.wanted(fizzle), chart.real(fizzle))
    console = Console(highlight=False)
    console.print(table)
    for note in chart.footnotes():
        console.print(Text(note))
