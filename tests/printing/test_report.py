import json
from dataclasses import replace
from pathlib import Path

import pytest
from lxml import html

from pnp import PrintOptions, write_report
from pnp.books import typeset
from pnp.reports.histograms import histograms
from referee import Table, load_deck, simulate
from referee.balance.estimates import median
from referee.balance.findings import Length
from referee.core.display import axis_over
from tests.helpers import SMALL
from tests.printing.measure import Printed

HOSTILE = "</td><script>x</script> R&D; *{a}* <img src=x>"
RANDOM = ["random", "random"]


@pytest.fixture(scope="module")
def deck(tmp_path_factory):
    """Its Smash is far too strong."""
    name = HOSTILE.replace("&", "&amp;").replace("<", "&lt;")
    cards = [("tap", "Tap", 1, 20), ("smash", "Smash", 99, 3), ("odd", name, 3, 10), ("long", "W" * 60, 5, 10)]
    body = "".join(
        f'<card id="{key}" count="{count}"><name>{label}</name><modifier kind="attack" value="{value}"/></card>'
        for key, label, value, count in cards
    )
    path = tmp_path_factory.mktemp("report") / "deck.xml"
    path.write_text(f'<deck cdl="1" id="trial" game="cardfu"><name>{name}</name>{body}</deck>', encoding="utf-8")
    return load_deck(path)


@pytest.fixture(scope="module")
def single(deck):
    return simulate(deck, RANDOM, 60, jobs=1)


@pytest.fixture(scope="module")
def page(single, tmp_path_factory):
    return page_of(single, tmp_path_factory.mktemp("page"))


def page_of(simulation, folder=Path()):
    return html.parse(write_report(simulation, folder / "report.html").path).getroot()


def words(element):
    return " ".join(element.text_content().split())


def cells(chart, name):
    return [words(cell) for cell in chart.xpath(f"table/tbody/tr/*[@class='{name}']")]


def number(text):
    return float(text.replace("−", "-").rstrip("%"))


def read_off(chart, path):
    """What the marks at an XPath say, going by the chart's own tick labels."""
    ticks = [(number(tick.get("style").split()[1]), number(tick.text)) for tick in chart.find_class("ticks")[0]]
    (left, low), (right, high) = ticks[0], ticks[-1]
    return [low + (number(x) - left) * (high - low) / (right - left) for x in chart.xpath(path)]


def test_the_page_opens_with_the_advice_and_marks_warnings(single, page):
    advice = page.find(".//main/section")
    said = [(words(item).removeprefix("!"), bool(item.find_class("mark"))) for item in advice.iter("li")]
    assert said == single.advice
    assert said[0][0].startswith("Smash wins")
    assert not page.xpath("//*[@id='stopped' or @id='changes']")


def test_shares_are_worded_and_drawn_as_the_json_has_them(single, page):
    for name, key in (("players", "by_player"), ("seats", "by_seat"), ("endings", "endings")):
        chart, figures = page.get_element_by_id(name), single.summary()[key]
        values, lows, highs = ([100 * each[end] for each in figures] for end in ("value", "low", "high"))
        assert cells(chart, "name") == [each["name"] for each in figures]
        assert list(map(number, cells(chart, "value"))) == pytest.approx(values, abs=0.06)
        assert read_off(chart, ".//line[@class='whisker']/@x1") == pytest.approx(lows, abs=0.05)
        assert read_off(chart, ".//line[@class='whisker']/@x2") == pytest.approx(highs, abs=0.05)
    seats = page.get_element_by_id("seats")
    assert read_off(seats, ".//line[@class='even']/@x1") == pytest.approx([50, 50])
    widths = [number(width) for width in seats.xpath(".//rect/@width")]
    assert widths[0] / sum(widths) == pytest.approx(single.summary()["by_seat"][0]["value"], abs=0.001)


def test_cards_are_sorted_with_their_effects_and_play_rates(single, page):
    chart = page.get_element_by_id("pile-cards")
    cards = sorted(single.summary()["cards"], key=lambda card: -card["effect"]["value"])
    assert cells(chart, "name") == [card["name"] for card in cards]
    assert read_off(chart, ".//circle/@cx") == pytest.approx([100 * c["effect"]["value"] for c in cards], abs=0.05)
    rates = [number(rate.text) for rate in chart.find_class("rate")]
    assert rates == pytest.approx([100 * card["played"]["value"] for card in cards], abs=0.51)
    assert chart.xpath(".//circle/@fill")[0] != "white"


def test_the_histogram_holds_every_game(single, page):
    chart, length = page.get_element_by_id("game-lengths"), single.summary()["length"]
    top, counts = number(chart.find_class("level")[0].text), length["counts"].values()
    drawn = [number(height) * top / 100 for height in chart.xpath(".//rect/@height")]
    assert drawn == pytest.approx([100 * count / sum(counts) for count in counts], abs=0.02)
    assert read_off(chart, ".//line[@class='median']/@x1") == pytest.approx([length["value"]], abs=0.02)


def test_widely_spread_lengths_share_bars():
    counts = dict.fromkeys([*range(3, 400), 5000], 1)
    (chart,) = histograms({0: Length(median(counts), counts)})
    assert len(chart.bars) <= 50
    assert sum(bar.share for bar in chart.bars) == pytest.approx(1)
    assert all(0 < chart.axis.at(bar.longest) < 100 for bar in chart.bars)


@pytest.mark.parametrize("values", [[], [0], [-0.001], [0.5], [-7, -3], [-1, 12345]])
def test_an_axis_holds_whatever_it_is_given(values):
    axis = axis_over(values, str)
    assert all(0 < axis.at(value) < 100 for value in [0, *values, *axis.ticks])
    assert 2 <= len(axis.ticks) <= 7


def test_names_stay_text_and_the_page_needs_nothing_else(page):
    assert words(page.find(".//h1")) == HOSTILE
    assert HOSTILE in cells(page.get_element_by_id("pile-cards"), "name")
    assert not page.xpath("//script | //img | //link | //@src | //@href")
    style = "".join(page.xpath("//style/text()"))
    assert style.count("url(") == style.count("url(data:font") > 0


def test_the_pdf_opens_with_the_advice_and_keeps_within_its_margins(single):
    single.write(Path("results.json"))
    written = write_report("results.json", "report.pdf", PrintOptions(paper="letter", ink="low"))
    pages = Printed(written.path).pages
    assert (written.pages, round(pages[0].width), round(pages[0].height)) == (len(pages), 612, 792)
    first = pages[0].words()
    assert first.index("Smash wins") < first.index("How to read") < first.index("Who wins")
    assert f"{100 * single.summary()['first']['value']:.1f}%" in first + pages[1].words()
    assert "<script>x</script>" in first
    assert all(40 < box[0] < box[2] < page.width - 45 for page in pages for _, box, _ in page.letters())


def test_a_sweep_shows_each_version_and_which_changes_are_real(deck):
    sweep = simulate(deck, RANDOM, 20, sweep={"health": [5, 6, 60]}, jobs=1)
    versions = (*sweep.experiment.versions[:2], sweep.experiment.versions[2]._replace(label=HOSTILE))
    sweep = replace(sweep, experiment=sweep.experiment._replace(versions=versions), planned=50)
    page, compared = page_of(sweep), sweep.summary()["compared"]
    assert cells(page.get_element_by_id("seats"), "version") == ["health=5", "health=6", HOSTILE] * 2
    chart, changes = page.get_element_by_id("change-length"), [each["changes"][-1] for each in compared]
    assert read_off(chart, ".//circle/@cx") == pytest.approx([each["value"] for each in changes], abs=0.01)
    assert cells(chart, "extra") == ["real" if each["real"] else "may be chance" for each in changes]
    assert changes[-1]["real"]
    assert len(page.get_element_by_id("game-lengths").findall(".//figure")) == 3
    assert "stopped after 20 of 50 matches" in words(page.get_element_by_id("advice"))


def test_a_deck_is_simulated_first_and_without_pango_gives_a_web_page(run, deck, monkeypatch):
    monkeypatch.setattr(typeset, "_weasyprint", lambda: None)
    ran = run("pnp", "report", deck.origin.file, "--games", 1, "--players", "random,easy", "--rule", "health=9")
    assert (ran.status, "the report is only a web page" in ran.err) == (0, True)
    said = words(html.parse("output/trial/report.html").getroot().body)
    assert "(health=9): 1 match between random and easy" in said
    assert "dealt too seldom" in said


@pytest.mark.parametrize(
    ("arguments", "cure"),
    [
        (["cut.json"], "not a whole simulation"),
        (["match.toml"], "referee simulate DECK --save"),
        (["missing.json"], "cannot be read"),
        (["cardfoo"], "cardfu"),
        (["cardfu", "-o", "deck.xml"], ".pdf or .html"),
        (["whole.json", "--games", "5"], "are for a deck"),
        (["empty.json"], "before its first match"),
        (["endless.json"], "No match ever ended"),
    ],
)
def test_what_cannot_be_reported(run, single, arguments, cure):
    data = single.summary()
    Path("whole.json").write_text(json.dumps(data))
    Path("cut.json").write_text(json.dumps(data)[:900])
    for name, tally in (("empty", {}), ("endless", {"matches": 30, "unfinished": 30})):
        Path(f"{name}.json").write_text(json.dumps(data | {"record": data["record"] | {"tallies": [tally]}}))
    if "match.toml" in arguments:
        Table(load_deck(SMALL), ["Ann", "Bob"], physical=True, save="match.toml").enter("first Ann")
    ran = run("pnp", "report", *arguments)
    assert (ran.status, cure in ran.err, Path("output").exists()) == (1, True, False)
