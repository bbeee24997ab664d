"""The least that prints a list: a frame, a filled title bar, the name, the cost and wrapped text, in Helvetica."""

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
    canvas.rect(x, y, 63 * mm, 88 * mm)
    canvas.setFillColor(card["colour"])
    canvas.rect(x + 3 * mm, y + 75 * mm, 57 * mm, 10 * mm, stroke=0, fill=1)
    canvas.setFillColor("black")
    canvas.setFont("Helvetica-Bold", 11)
    canvas.drawString(x + 4 * mm, y + 79 * mm, card["name"])
    canvas.drawRightString(x + 59 * mm, y + 79 * mm, card["cost"])
    canvas.setFont("Helvetica", 9)
    for row, line in enumerate(simpleSplit(card["rules"], "Helvetica", 9, 55 * mm)):
        canvas.drawString(x + 4 * mm, y + 60 * mm - 11 * row, line)
    if number % 9 == 8:
        canvas.showPage()
canvas.save()
