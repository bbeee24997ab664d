"""The charts of costs and types in `pnp report`."""

import re
from pathlib import Path

import pytest
from lxml import html
from pypdf import PdfReader

from pnp import write_deck_report
from referee import ReadOptions, load_deck


def section(file="report.html"):
    return html.parse(file).getroot().get_element_by_id("makeup")


def table(element, path):
    return [[" ".join(cell.text_content().split()) for cell in row] for row in element.xpath(path)]


def lengths(element, path):
    return [float(re.search(r"[\d.]+", style)[0]) for style in element.xpath(f"{path}/@style")]


def test_a_list_that_is_only_printed(run, fleet):
    assert run("pnp", "report", "fleet.csv", "-o", "report.html").status == 0
    charts = section()
    assert table(charts, ".//table[@class='mix']/tbody/tr")[:2] == [
        ["Ship", "4 (40%)", "97.6%", "73.8%", "2.00"],
        ["Bird", "2 (20%)", "77.8%", "22.2%", "1.00"],
    ]
    assert lengths(charts, ".//span[@class='block']") == [100, 50, 50, 50]
    assert table(charts, ".//figure//tr") == [["5", "2", "", "2"], ["1", "2", "3", "4"]]
    tallest, *others = lengths(charts, ".//figure//div")
    assert others == pytest.approx([tallest * 2 / 5] * 2)
    assert "The average cost is 1.89. That leaves out 1 card" in " ".join(charts.text_content().split())


def test_it_is_a_pdf_in_the_decks_folder(run, fleet):
    ran = run("pnp", "report", "fleet.csv", "--games", 5)
    assert "--games and --players are not used" in ran.err
    (page,) = PdfReader("output/fleet/report.pdf").pages
    assert "Cost curve" in page.extract_text()


def test_only_what_the_deck_has_is_charted(standard):
    charts = section(write_deck_report(standard, "report.html").path)
    assert [row[0] for row in table(charts, ".//tbody/tr")] == ["Clubs", "Diamonds", "Spades", "Hearts"]
    assert charts.xpath(".//figure") == []


def test_many_costs_are_charted_in_ranges_and_names_stay_text():
    cards = "".join(f"Card {cost},<i>R&D {cost % 2}</i>,{cost}\n" for cost in range(1, 31))
    Path("list.csv").write_text(f"Name,Type,Cost\n{cards}")
    write_deck_report(load_deck("list.csv", options=ReadOptions(as_typed=True)), "report.html")
    copies, labels = table(section(), ".//figure//tr")
    assert (copies, labels[:2]) == (["4", "5", "5", "5", "5", "5", "1"], ["from 0", "from 5"])
    assert table(section(), ".//table[@class='mix']/tbody/tr")[0][0] == "<i>R&D 1</i>"


def test_a_simulation_has_the_charts_of_each_pile(run):
    options = ("--games", 2, "--players", "random,random", "--jobs", 1)
    run("referee", "simulate", "happy-dueling", *options, "--save", "a.json", "--csv", "a.csv")
    run("pnp", "report", "a.json", "-o", "report.html")
    assert section().xpath(".//h3/text()") == ["All the cards: 104 cards", "Wizards: 56 cards", "Monsters: 48 cards"]
    assert "referee simulate" in run("pnp", "report", "a.csv").err  # Its figures are no list of cards.
