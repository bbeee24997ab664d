"""The same cards, from protograf."""

import os
import sys
from pathlib import Path

import protograf as p

source, pdf = Path(sys.argv.pop(1)), Path(sys.argv.pop(1))  # It reads the rest as options of its own.
os.chdir(pdf.parent)
p.Create(filename=pdf.name, paper="A4", margin=1)
p.Data(filename=str(source))
p.Deck(cards=1, width=6.3, height=8.8)
p.Card(
    "*",
    p.rectangle(x=0, y=0, width=6.3, height=8.8, fill=p.T("{{colour}}")),
    p.rectangle(x=0.4, y=1.8, width=5.5, height=6.6, rounding=0.2, fill="white"),
    p.circle(cx=0.9, cy=0.9, radius=0.5, fill="white"),
    p.text(text=p.T("{{cost}}"), x=0.9, y=1.05, font_size=12),
    p.text(text=p.T("{{name}}"), x=1.6, y=1.05, align="left", font_size=12, stroke="white"),
    p.text(text=p.T("{{rules}}"), x=0.7, y=2.2, width=4.9, height=6, wrap=True, align="centre", font_size=12),
)
p.Save()
