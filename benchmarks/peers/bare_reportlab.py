"""The least that prints a list: a frame, a name, a cost and wrapped text, in a font that is not embedded."""

import csv
import sys
from pathlib import Path

from reportlab.lib.pagesizes import A4
from reportlab.lib.units import mm
from reportlab.lib.utils import simpleSplit
from reportlab.pdfgen.canvas import Canvas

canvas = Canvas(sys.argv[2], A4)
for number, card in enumerate(csv.DictReader(Path(sys.argv[1]).read_text("utf-8").splitlines())):
    x, y = (10.5 + number % 3 * 63) * mm, (192.5 - number % 9 // 3 * 88) * mm
    canvas.setFillColor(card["colour"])
    canvas.rect(x, y, 63 * mm, 88 * mm, fill=1)
    canvas.setFillColor("white")
    canvas.roundRect(x + 4 * mm, y + 4 * mm, 55 * mm, 66 * mm, 2 * mm, fill=1)
    canvas.circle(x + 9 * mm, y + 79 * mm, 5 * mm, fill=1)
    canvas.setFont("Helvetica-Bold", 12)
    canvas.drawString(x + 16 * mm, y + 77.5 * mm, card["name"])
    canvas.setFillColor("black")
    canvas.drawCentredString(x + 9 * mm, y + 77.5 * mm, card["cost"])
    canvas.setFont("Helvetica", 12)
    for row, line in enumerate(simpleSplit(card["rules"], "Helvetica", 12, 49 * mm)):
        canvas.drawCentredString(x + 31.5 * mm, y + 60 * mm - 14 * row, line)
    if number % 9 == 8:
        canvas.showPage()
canvas.save()
