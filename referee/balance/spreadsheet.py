"""A simulation as CSV: one figure a row."""

import csv
import io
from collections.abc import Iterator

from referee.balance.estimates import Estimate
from referee.balance.findings import Findings
from referee.balance.sections import sections
from referee.balance.simulation import Simulation
from referee.cdl.sheets.cells.delimited import as_text

_HEADER = ("version", "section", "pile", "id", "name", "value", "low", "high", "cases")


def as_csv(simulation: Simulation) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(_HEADER)
    for findings in simulation.findings:
        for *words, estimate in _rows(findings):
            numbers = (round(number, 4) for number in estimate)
            writer.writerow((*map(as_text, (findings.version.label, *words)), *numbers))
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel garbles accents.


def _rows(findings: Findings) -> Iterator[tuple[str, str, str, str, Estimate]]:
    for section in sections(findings):
        yield from ((section.id, "", figure.id, figure.name, figure.estimate) for figure in section.figures)
    for card in findings.cards:
        yield "played", card.pile, card.id, card.name, card.played
        if card.effect:
            yield "effect", card.pile, card.id, card.name, card.effect
    for change in findings.changes:
        yield "real-change" if change.is_real else "change", "", change.id, change.name, change.estimate
