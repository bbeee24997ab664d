"""The paper score pad, which is the kit of a deck with no cards."""

from pathlib import Path

import pytest
from PIL import ImageOps, ImageStat

from pnp import check_deck, renderer
from pnp.draw.geometry import MM
from referee import load_deck
from tests.printing.measure import Printed


@pytest.fixture
def pad(run):
    """Makes the kit, and gives the page of each sheet by the end of its file's name."""

    def pad(*options):
        ran = run("pnp", "kit", "score-pad", *options)
        assert (ran.status, "card" in ran.out + ran.err) == (0, False), ran.err
        files = Path("output/score-pad").glob("score-sheets*.pdf")
        return {file.stem.removeprefix("score-sheets"): Printed(file).pages[0] for file in files}

    return pad


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_there_are_sheets_for_few_and_many_and_small_ones(pad, paper):
    sheets = pad("--paper", paper)
    assert {name: (page.words().count("Winner"), page.words().count("Player")) for name, page in sheets.items()} == {
        "": (1, 4),
        "-wide": (1, 8),
        "-2-up": (2, 8),
        "-4-up": (4, 16),
    }
    assert all(word in sheets[""].words() for word in ("Game", "Date", "So far", "20", "Total", "dealer"))
    assert len(Printed(Path("output/score-pad/all-in-one.pdf")).pages) == 5
    for page in sheets.values():
        picture = page.picture(scale=1)
        left, top, right, bottom = ImageOps.invert(picture).getbbox()
        assert min(left, top, picture.width - right, picture.height - bottom) > 10 * MM
        assert ImageStat.Stat(picture.convert("L")).mean[0] > 0.9 * 255
        assert min(size for _letter, _box, size in page.letters()) >= 5.9


def test_it_follows_the_house_rules_and_drops_the_sheets_that_no_longer_suit(pad):
    pad()
    sheets = pad("--rule", "target=100", "--rule", "wins=lowest", "--rule", "teams=2", "--rule", "counters=score bags")
    words = sheets[""].words()
    assert all(each in words for each in ("total of 100 or more", "lowest total wins", "Team 2"))
    assert (words.count("Bags"), "Team 3" in words, "-wide" in sheets) == (10, False, False)


def test_the_most_counters_still_fit(pad):
    names = [f"counter-number-{letter}" for letter in "abcdefghijkl"]
    sheets = pad("--rule", f"counters={' '.join(names)}")
    assert (list(sheets), sheets[""].words().count("Counter")) == ([""], 24)


def test_in_french(pad):
    words = pad("--lang", "fr", "--paper", "letter")["-4-up"].words()
    assert all(word in words for word in ("Carnet de scores", "Cumul", "Joueur 4"))


def test_it_is_sound_and_says_that_it_has_no_cards(run):
    assert check_deck("score-pad") == []
    for command in ("cards", "export"):
        ran = run("pnp", command, "score-pad")
        assert (ran.status, "`pnp kit score-pad`" in ran.err) == (1, True)


def test_paper_that_is_too_small_is_refused(run):
    ran = run("pnp", "kit", "score-pad", "--paper", "80x110mm")
    assert (ran.status, "Choose larger paper" in ran.err, list(Path().glob("output/*/*"))) == (1, True, [])


def test_the_screen_can_download_it():
    Path("kit.pdf").write_bytes(renderer.kit(load_deck("score-pad"), "a4", True))
    assert "Winner" in Printed(Path("kit.pdf")).pages[1].words()


@pytest.mark.parametrize(("rules", "has_sheet"), [("", False), ('<rules target="50"/>', True)])
def test_a_deck_with_cards_has_a_sheet_only_if_it_is_scored(run, deck_file, rules, has_sheet):
    assert run("pnp", "kit", deck_file(f'{rules}<card id="a"/>')).status == 0
    assert Path("output/trial/score-sheets.pdf").exists() == has_sheet
