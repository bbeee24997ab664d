"""The same cards, from Jinja2 and WeasyPrint."""

import csv
import sys
from pathlib import Path

import jinja2
import weasyprint

PAGE = """<style>
@page { size: A4; margin: 16mm 10mm }
body { margin: 0; font: 12pt sans-serif }
section { position: relative; height: 264mm; break-after: page }
div, b, i, p { position: absolute; margin: 0 }
div { width: 63mm; height: 88mm }
b { left: 16mm; top: 6mm; color: white }
i { left: 4mm; top: 4mm; width: 10mm; line-height: 10mm; border-radius: 5mm; background: white; text-align: center }
p { inset: 18mm 4mm 4mm; padding: 3mm; border-radius: 2mm; background: white; text-align: center }
</style>
{% for page in cards|batch(9) %}<section>{% for card in page %}
<div style="left: {{ loop.index0 % 3 * 63 }}mm; top: {{ loop.index0 // 3 * 88 }}mm; background: {{ card.colour }}">
<i>{{ card.cost }}</i><b>{{ card.name }}</b><p>{{ card.rules }}</p></div>
{% endfor %}</section>{% endfor %}"""

cards = csv.DictReader(Path(sys.argv[1]).read_text("utf-8").splitlines())
weasyprint.HTML(string=jinja2.Template(PAGE, autoescape=True).render(cards=cards)).write_pdf(sys.argv[2])
