"""A kit's folder, and the one file that joins it."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from pnp import PrintOptions, write_kit
from pnp.books import typeset
from pnp.cards import first_sheets
from pnp.kit.contents import PageRun, place
from referee import ask, load_deck
from tests.helpers import SMALL
from tests.printing.measure import COMPUTER_TALK, Printed, bookmarks

EVERY_GAME = {
    *("all-in-one", "cards", "quick-start", "rulebook", "rulebook-booklet", "score-sheets", "tracks", "tokens"),
    *("reference-cards", "playmats", "blank-cards", "tuck-box"),
}
DICE = {"fizzle", "fizzle-pocket"}
WITHOUT_PANGO = """
import cffi, sys
def refuse(self, name, *flags):
    raise OSError(f"cannot load library {name}")
cffi.FFI.dlopen = refuse
from pnp.cli import app
app(sys.argv[1:])
"""


def test_the_command_with_no_deck_writes_every_shipped_kit(run):
    ran = run("pnp", "kit", "--paper", "a4")
    assert "Happy Dueling: setting the rulebook..." in ran.err
    assert "Happy Dueling: 104 cards" in ran.out
    commands = [shlex.split(line) for line in re.findall("referee play .*", ran.out)]
    assert {command[2]: command[6:] for command in commands} == {
        "happy-dueling": [],
        "cardfu": ["--rule", "starter=true", "--rule", "games=1"],
        "tickle": [],
    }
    assert all(run(*command).status == 0 for command in commands)
    extras = {"happy-dueling": DICE, "cardfu": {*DICE, "tables", "profiles", "more-tokens"}, "tickle": set()}
    for name, extra in extras.items():
        folder = Path("output", name)
        assert {path.stem for path in folder.glob("*.pdf")} == EVERY_GAME | extra
        assert sum(path.stat().st_size for path in folder.iterdir()) < 12_000_000
        whole = Printed(folder / "all-in-one.pdf")
        assert f"{folder / 'all-in-one.pdf'} ({len(whole.pages)} pages)" in ran.out
        words = [page.words() for page in whole.pages]
        assert min(map(len, words)) > 60
        assert not COMPUTER_TALK.search(" ".join(words))
        last, sheets = map(
            int, re.search(r"Print pages 2–(\d+), which is (\d+) sheets", whole.pages[0].words()).groups()
        )
        assert last == sheets + 1 <= 14
        assert "Quick start" in whole.pages[1].words()
        assert "First game" in whole.pages[last - 1].words()
        assert "First game" not in whole.pages[last].words()
        # Every page of every part is there once, but the booklet's.
        parts = [Printed(folder / f"{part}.pdf") for part in EVERY_GAME - {"all-in-one", "rulebook-booklet"} | extra]
        assert sorted(words[1:]) == sorted(page.words() for part in parts for page in part.pages)
        marks = bookmarks(whole.reader)
        assert (marks["What to print"], marks["First game"]) == (0, 1)
        assert "The numbered rules" in whole.pages[marks["The numbered rules"]].words()
        assert f"{marks['Rulebook'] + 1}–" in whole.pages[0].words()


def test_a_house_rule_reaches_cards_book_aids_and_rulings_and_duplex_stays_paired():
    deck = load_deck(SMALL, {"health": 3100, "team": 3, "damage": "110 230 470 990"})
    written = write_kit(deck, "kit", PrintOptions(paper="letter", backs="duplex"))
    assert '--rule "damage=110 230 470 990"' in " ".join(written[0].notes)
    files = {file.path.name: file.path for file in written}
    words = {name: " ".join(p.words() for p in Printed(path).pages) for name, path in files.items() if ".pdf" in name}
    words["rulebook.html"] = re.sub(r'data:[^")]*', "", files["rulebook.html"].read_text(encoding="utf-8"))
    for name in ("cards.pdf", "quick-start.pdf", "reference-cards.pdf", "rulebook.pdf", "rulebook.html"):
        assert "470" in words[name]
    for name in ("quick-start.pdf", "score-sheets.pdf", "rulebook.pdf", "rulebook-booklet.pdf", "rulebook.html"):
        assert "3100" in words[name]
    assert "3100" in ask(deck, "how much health do we start with?").lines[0]
    assert "470" in ask(deck, "D6").lines[0]

    whole = Printed(files["all-in-one.pdf"])
    assert whole.reader.viewer_preferences.duplex == "/DuplexFlipLongEdge"
    assert "both sides, flipping on the long edge" in whole.pages[0].words()
    assert not COMPUTER_TALK.search(" ".join(page.words() for page in whole.pages))
    sheets = list(zip(whole.pages[::2], whole.pages[1::2], strict=True))
    backed = [(front.words(), back.words()) for front, back in sheets if "Back of sheet" in back.words()]
    assert len(backed) > len(Printed(files["cards.pdf"]).pages) // 2
    for front, back in backed:
        assert re.search(r"Sheet (\d+) of", front)[1] == re.search(r"Back of sheet (\d+)", back)[1]
    assert not any("Back of sheet" in front.words() for front, _back in sheets)
    assert all("This side is blank" in back.words() for front, back in sheets if "GLUE" in front.words())
    assert all((front.width, front.height) == pytest.approx((back.width, back.height), abs=1) for front, back in sheets)


def test_runs_fill_whole_sheets_for_duplex_and_no_more_without():
    runs = [PageRun("a", "", "", range(2), False, True), PageRun("b", "", "", range(4, 7), True, False)]
    assert [each[1:] for each in place(runs, duplex=False)] == [(1, [0, 1], 2), (3, [4, 5, 6], 3)]
    assert [each[1:] for each in place(runs, duplex=True)] == [(2, [0, None, 1, None], 2), (6, [4, 5, 6, None], 2)]


@pytest.mark.parametrize(
    ("lists", "expected"),
    [([], (10, True)), (["breathless", "slapstick"], (10, False)), (["pranks"], (0, False)), (["slap"], (0, False))],
)
def test_chosen_lists_make_a_first_game_only_if_they_are_its_lists(lists, expected):
    assert first_sheets(load_deck("tickle"), lists, PrintOptions(paper="a4")) == expected


def test_a_deck_that_is_only_printed_gets_cards_and_a_box(run, deck_file):
    run("pnp", "kit", deck_file('<card id="a"/>'), "-o", "kits")
    assert {path.name for path in Path("kits/trial").iterdir()} == {"all-in-one.pdf", "cards.pdf", "tuck-box.pdf"}
    assert "first game" not in Printed(Path("kits/trial/all-in-one.pdf")).pages[0].words()


def test_without_pango_the_kit_is_still_enough_to_play():
    ran = subprocess.run(
        [sys.executable, "-c", WITHOUT_PANGO, "kit", SMALL], capture_output=True, text=True, check=True
    )
    (folder,) = Path("output").iterdir()
    assert {path.name for path in folder.glob("rulebook*")} == {"rulebook.html"}
    assert ran.stderr.count("Pango is not installed") == 1
    assert "WeasyPrint could not" not in ran.stdout + ran.stderr
    whole = Printed(folder / "all-in-one.pdf")
    assert {"Quick start", "Cards", "Score sheet", "Tracks", "Tokens"} <= bookmarks(whole.reader).keys()
    assert "The rulebook is not among these pages" in whole.pages[0].words()


@pytest.mark.parametrize(("system", "cure"), [("darwin", "brew install"), ("win32", "MSYS2"), ("linux", "apt install")])
def test_the_advice_is_for_this_system(monkeypatch, system, cure):
    monkeypatch.setattr(typeset.sys, "platform", system)
    assert cure in str(typeset.pango_advice())


def first_page(monkeypatch, path, **options):
    monkeypatch.setattr(typeset, "_weasyprint", lambda: None)
    return Printed(write_kit(load_deck(path), "kit", PrintOptions(**options))[0].path).pages[0].words()


def test_blank_backs_are_pages_of_their_own(run, deck_file):
    run("pnp", "kit", deck_file('<card id="a" count="300"/>'), "--backs", "duplex")
    pages = Printed(Path("output/trial/all-in-one.pdf")).reader.root_object["/Pages"]["/Kids"]
    assert len({page.idnum for page in pages}) == len(pages)


def test_a_lone_list_is_to_be_printed_twice(deck_file, monkeypatch):
    cards = '<giggler id="g" toughness="5" colors="red"/><instrument id="i" laughs="1" restriction="1"/>'
    deck = deck_file(cards + '<list id="l" giggler="g"><item card="i" count="12"/></list>', "tickle")
    assert "Print these pages twice" in first_page(monkeypatch, deck, paper="a4")


def test_a_very_long_name_stops_no_kit_and_small_paper_claims_no_first_game(deck_file, monkeypatch):
    deck = deck_file('<card id="a" count="12"><modifier kind="attack" value="9"/></card>', "cardfu")
    deck.write_text(deck.read_text().replace("Trial", "The Very Long Name " * 6))
    assert "first game" not in first_page(monkeypatch, deck, paper="100x150mm", card_size="mini")


def test_cards_with_no_copies_share_no_sheet(deck_file):
    deck = load_deck(deck_file('<card id="a" count="12"/><card id="b" count="0"/>', "cardfu"))
    assert first_sheets(deck, (), PrintOptions(paper="a4")) == (2, False)
