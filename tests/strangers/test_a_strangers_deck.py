"""It reads nothing outside its folder, its text stays text, and its game is stopped if it cannot end."""

import json
import re
import socket
from pathlib import Path

import pytest
from lxml import html
from PIL import Image

import pnp
from referee import Table, UserError, load_deck
from referee.core import limits
from tests.printing.measure import Printed

SECRET = "Swordfish"
MARKED = "&lt;script>x&lt;/script>{0}{{7*7}}%s[red]=1+1) Tj ../.."
BLOW = '<modifier kind="attack" value="30"/>'


@pytest.fixture
def deck(monkeypatch):
    """Writes a deck in a folder that has secrets beside it. No test here may open a connection."""
    monkeypatch.setattr(socket.socket, "connect", lambda *_: pytest.fail("It reached for the network."))
    Path("deck").mkdir()
    Path("secret.txt").write_text(SECRET)
    Path("secret.xml").write_text(f'<layout version="1"><text>{SECRET}</text></layout>')
    Path("secret.svg").write_text(f'<svg width="9" height="9"><text id="t" y="5">{SECRET}</text></svg>')
    Image.new("RGB", (900, 900), "#ff00ff").save("secret.png")

    def deck(body, start="", game="", **files):
        for name, text in files.items():
            Path("deck", name.replace("_", ".")).write_text(text)
        Path("deck/deck.xml").write_text(f'{start}<deck cdl="1" id="odd" {game}>{body}</deck>', "utf-8")
        return "deck"

    return deck


def outside(name):
    return [f"../{name}", f"..\\{name}", f"art/../../{name}", str(Path(name).resolve()), f"link-{name}", f"up/{name}"]


def link_out(name):
    try:
        Path("deck", f"link-{name}").symlink_to(Path(name).resolve())
        Path("deck/up").symlink_to(Path.cwd(), target_is_directory=True)
    except OSError:
        pytest.skip("This account cannot make links.")


@pytest.mark.parametrize(
    ("card", "layout", "name"),
    [
        ('art="{}"', "", "secret.png"),
        ('back="{}"', "", "secret.png"),
        ('layout="{}"', "", "secret.xml"),
        ('layout="mine.xml"', '<layout version="1" extends="{}"/>', "secret.xml"),
        ('layout="mine.xml"', '<layout version="1"><image src="{}"/></layout>', "secret.png"),
        ('layout="mine.xml"', '<layout version="1"><font name="a" file="{}"/></layout>', "secret.txt"),
    ],
)
def test_no_path_or_link_leads_out_of_its_folder(deck, run, card, layout, name):
    deck("")
    link_out(name)
    for path in outside(name):
        folder = deck(f'<card id="a" {card.format(path)}/>', mine_xml=layout.format(path))
        ran = run("pnp", "cards", folder, "--backs", "duplex")
        assert (ran.status, "--allow-folder" in ran.err) == (1, True), path


@pytest.mark.parametrize("name", ["../../secret", "../secret", "books/book"])
def test_a_layout_extends_no_template_but_a_cards(deck, run, name):
    ran = run(
        "pnp", "cards", deck('<card id="a" layout="mine.xml"/>', mine_xml=f'<layout version="1" extends="{name}"/>')
    )
    assert "there is no shipped layout" in ran.err


def test_no_entity_is_read(deck, run):
    doctype = f'<!DOCTYPE deck [<!ENTITY x SYSTEM "{Path("secret.txt").resolve().as_uri()}">]>'
    ran = run("pnp", "cards", deck('<card id="a"><name>&x;</name></card>', start=doctype))
    assert (ran.status, "DOCTYPE" in ran.err, SECRET in ran.err) == (1, True, False)


@pytest.mark.parametrize(
    ("start", "inside"),
    [
        ('<!DOCTYPE svg [<!ENTITY x SYSTEM "{folder}/secret.txt">]>', '<text y="5">&x;</text>'),
        ("", '<image width="9" height="9" href="{folder}/secret.png"/>'),
        ("", '<image width="9" height="9" href="&#46;./secret.png"/>'),
        ("", '<use href="../secret.svg#t"/>'),
        ("", '<image width="9" height="9" href="https://example.invalid/a.png"/>'),
        ("", '<style>@import url("{folder}/secret.txt");</style><rect width="1" height="1"/>'),
    ],
)
def test_an_svg_brings_in_nothing(deck, run, start, inside):
    svg = f'{start}<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">{inside}</svg>'
    ran = run("pnp", "cards", deck('<card id="a" art="a.svg"/>', a_svg=svg.format(folder=Path.cwd())), "-o", "out.pdf")
    assert (ran.status == 1) == ("href" in inside) == ("links to" in ran.err)
    if ran.status == 0:
        assert SECRET not in Printed(Path("out.pdf")).pages[0].words()


def test_nothing_is_fetched(deck, run):
    assert "nothing is fetched" in run("pnp", "cards", deck('<card id="a" art="https://example.invalid/a.png"/>')).err


def test_a_save_from_elsewhere_finds_pictures_only_beside_itself(deck):
    folder = deck(f'<card id="a" count="20" art="secret.png">{BLOW}</card>', game='game="cardfu"')
    Table(load_deck(folder), ["Ann", "Bob"], save="inbox/game.toml")
    for note in Path("data/whereabouts").iterdir():
        note.unlink()
    with pytest.raises(UserError, match=r'no file "secret.png" in .*inbox'):
        pnp.write_cards(Table.resume("inbox/game.toml").deck, "out.pdf")


def test_its_text_stays_text_wherever_it_is_written(deck, run):
    names = f"<name>{MARKED}&#x9b;2J</name>"
    folder, typed = (
        deck(f'{names}<card id="a" count="20">{names}{BLOW}</card>', game='game="cardfu"'),
        MARKED.replace("&lt;", "<"),
    )
    played = run("referee", "play", folder, "--players", "Ann,Bob", "--seed", 1, stdin="play a")
    assert (typed in played.out, "\x9b" in played.out) == (True, False)
    run("referee", "simulate", folder, "--games", 30, "--jobs", 1, "--save", "run.json", "--csv", "run.csv")
    assert not re.search(r'(?m)(^|,)"?[=@+]', Path("run.csv").read_text("utf-8-sig"))
    for command, source in (("rulebook", folder), ("report", "run.json")):
        assert run("pnp", command, source, "-o", "page.html").status == 0
        page = html.fromstring(Path("page.html").read_text("utf-8"))
        assert (page.xpath("//script"), typed in page.text_content()) == ([], True)
    run("pnp", "export", folder, "--dpi", 30, "-o", "shop")
    assert [file.name for file in Path("shop").glob("0*")] == ["001-script-x-script-0-7-7-s-red-1-1-tj-2j.png"]
    run("pnp", "cards", folder, "-o", "cards.pdf")
    assert typed.replace(" ", "") in Printed(Path("cards.pdf")).cards[0].words.replace(" ", "")


def test_its_id_names_no_other_folder(deck, run):
    Path(deck('<card id="a"/>'), "deck.xml").write_text('<deck cdl="1" id="../up"><card id="a"/></deck>')
    assert "id cannot be" in run("pnp", "cards", "deck").err


def lasting(attribute, value, value_type="relative"):
    more = f'value-type="{value_type}" longevity="forever" impact="each"'
    return f'<modifier kind="magic" attribute="{attribute}" value="{value}" {more}/>'


ENDLESS = {
    "did not end in": '<modifier kind="health" attribute="health" value="5"/>',
    "lasting changes": "".join(
        lasting(name, 9) + lasting(name, 1_000_000, "percentage") for name in ("shield", "attack", "experience")
    )
    + '<modifier kind="attack" value="0" probability="5"/>',
}


@pytest.mark.parametrize("words", ENDLESS)
def test_a_game_that_cannot_end_or_compounds_for_ever_is_stopped_and_reported(deck, run, monkeypatch, words):
    monkeypatch.setattr(limits, "MOVES", limits.MOVES._replace(most=300))
    monkeypatch.setattr("referee.balance.running._HOPELESS", 10)
    folder = deck(f'<rules round-limit="0"/><card id="a" count="20">{ENDLESS[words]}</card>', game='game="cardfu"')
    ran = run("referee", "play", folder, "--players", "Ann,Bob", "--ai", "Ann=normal", "--ai", "Bob=easy", "--seed", 1)
    assert (ran.status, words in ran.err) == (1, True), ran.err
    ran = run("referee", "simulate", folder, "--jobs", 1, "--json")
    assert (ran.status, *map(json.loads(ran.out).get, ("games", "unfinished"))) == (0, 10, 10)
    assert "never ended" in run("referee", "simulate", folder, "--jobs", 1, "--games", 1).out
