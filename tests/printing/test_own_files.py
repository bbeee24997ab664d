"""No command loses a file that is not its own, and a folder's files change together or not at all."""

import errno
import os
import shutil
from pathlib import Path

import pytest
from openpyxl import Workbook
from PIL import Image

import pnp
from referee import UserError, load_deck
from referee.storage import atomic
from tests.helpers import ROOT

LIST = "Name,Count\nAnt,2\nBee,3\n"
OLD = ROOT / "tests" / "fixtures" / "version-1" / "output"
PNG = ("pnp", "export", "list.csv", "--dpi", 30)


@pytest.fixture(autouse=True)
def _list(_own_folder):
    Path("list.csv").write_text(LIST)


def snapshot():
    """Every file and folder but our own data folder."""
    paths = (path for path in Path().rglob("*") if path.parts[0] != "data")
    return {path: path.read_bytes() if path.is_file() else None for path in paths}


def picture(path):
    Path(path).parent.mkdir(exist_ok=True, parents=True)
    Image.new("RGB", (500, 500), "red").save(path)


@pytest.fixture
def refused(run):
    def refused(*command, naming="-o"):
        before, ran = snapshot(), run(*command)
        assert (ran.status, naming in ran.err) == (1, True), ran.err
        assert snapshot() == before

    return refused


def test_an_export_does_not_replace_its_own_list(refused):
    Path("list.csv").rename("cards.csv")
    refused("pnp", "export", "cards.csv", "--dpi", 30, "-o", ".")
    with pytest.raises(UserError, match="reads this file"):
        pnp.export_cards(load_deck("cards.csv"), ".", "png", dpi=30)


@pytest.mark.parametrize("link", [shutil.move, os.link, os.symlink])
def test_a_simulation_does_not_replace_a_deck_by_any_of_its_names(refused, link):
    pnp.new_deck("cardfu", "deck.csv")
    link("deck.csv", "same.csv")
    deck = "deck.csv" if Path("deck.csv").exists() else "same.csv"
    refused("referee", "simulate", deck, "--games", 1, "--csv", "./same.csv", naming="--csv")
    refused("referee", "simulate", "cardfu", "--against", deck, "--games", 1, "--csv", "same.csv", naming="--csv")


@pytest.mark.parametrize("read", ["list.csv", "art.png", "layout.xml", "base.xml"])
def test_a_named_file_does_not_replace_what_the_run_read_through_a_link(refused, read):
    picture("art.png")
    Path("list.csv").write_text("Name,Art,Layout\nAnt,art.png,layout.xml")
    Path("base.xml").write_text('<layout version="1"><image src="{art}"/><text>{name}</text></layout>')
    Path("layout.xml").write_text('<layout version="1" extends="base.xml"/>')
    Path("out.pdf").symlink_to(read)
    refused("pnp", "cards", "list.csv", "-o", "out.pdf")
    with pytest.raises(UserError, match="reads this file"):  # Everything is in a cache by now.
        pnp.write_cards(load_deck("list.csv"), "out.pdf")


def test_converting_does_not_replace_the_decks_layout_even_by_force(refused):
    Path("layout.xml").write_text('<layout version="1"><text>{name}</text></layout>')
    refused("pnp", "convert", "list.csv", "layout.xml", "--layout", "layout.xml", "--force")


@pytest.mark.parametrize(
    ("mine", "command"),
    [
        ("art/001-ant.png", "export list.csv --dpi 30 -o art"),
        ("art/cards.csv", "export list.csv --dpi 30 -o art"),
        ("art/sheet-1_3x2_5.png", "export list.csv --as tts --dpi 30 -o art"),
        ("output/list/cards.pdf", "cards list.csv"),
        ("output/list/contact.pdf", "export list.csv --as contact"),
        ("kits/list/tuck-box.pdf", "kit list.csv -o kits"),
        ("output/calibration.pdf", "calibrate"),
        ("output/fizzle.pdf", "fizzle"),
        ("output/cardfu/report.pdf", "report cardfu"),
        ("photos/maya.jpg", "wizards best -o . --force"),
        ("wizards.pdf", "wizards best -o ."),
    ],
)
def test_a_name_that_we_chose_does_not_replace_someone_elses_file(refused, mine, command):
    picture("best/maya.jpg")
    if mine.endswith(".csv"):
        picture("art/any.png")
        Path(mine).write_text(LIST)
    else:
        picture(mine)
    refused("pnp", *command.split())


def test_without_pango_the_web_page_that_stands_in_does_not_replace_a_file(refused, monkeypatch):
    monkeypatch.setattr("pnp.books.publish.typeset", lambda *_: None)
    monkeypatch.setattr("pnp.books.rulebook.rulebook_html", lambda *_: "<html></html>")
    Path("rules.html").write_text("Mine")
    refused("pnp", "rulebook", "cardfu", "-o", "rules.pdf")


@pytest.mark.parametrize("has_moved", [False, True])
@pytest.mark.parametrize("name", ["png/001-ant.png", "png/cards.csv", "cards.pdf"])
def test_our_own_file_is_replaced_unless_it_has_been_changed(run, refused, name, has_moved):
    command = PNG if name.startswith("png") else ("pnp", "cards", "list.csv")
    for count in range(2, 5):
        Path("list.csv").write_text(f"Name,Count,Text\nAnt,{count},{count} legs")
        if has_moved:
            shutil.rmtree("data", ignore_errors=True)
        assert run(*command).status == 0
    with Path("output/list", name).open("ab") as file:
        file.write(b"% A note\n")
    if has_moved:
        shutil.rmtree("data")
    refused(*command)


def test_a_file_that_the_user_names_is_replaced(run):
    Path("mine.pdf").write_text("Old")
    assert run("pnp", "cards", "list.csv", "-o", "mine.pdf").status == 0
    assert Path("mine.pdf").read_bytes().startswith(b"%PDF")


def test_the_first_releases_output_is_replaced_and_its_leftovers_go(run):
    shutil.copytree(OLD, "output/list")
    Path("list.csv").write_text("Name,Text\nAnt,New")
    for command in (PNG, (*PNG, "--as", "tts"), ("pnp", "kit", "list.csv")):
        assert run(*command).status == 0
    names = {path.relative_to("output/list").as_posix() for path in Path("output").rglob("*.p??")}
    assert names == {
        *("all-in-one.pdf", "cards.pdf", "tuck-box.pdf", "png/001-ant.png", "png/back-1.png"),
        *("tts/sheet-1_2x2_1.png", "tts/sheet-1_2x2_1_back.png"),
    }


def test_the_first_releases_small_photos_are_replaced(run):
    picture("best/maya.jpg")
    Path("family/photos").mkdir(parents=True)
    shutil.copy(OLD / "maya.jpg", "family/photos")
    Path("family/deck.xml").write_text('<wizard id="maya" art="photos/maya.jpg"/>')
    assert run("pnp", "wizards", "best", "--force").status == 0
    assert Image.open("family/photos/maya.jpg").size == (500, 500)


def test_leftovers_of_ours_go_and_all_else_stays(run):
    run(*PNG, "-o", "shop")
    picture("shop/007-mine.png")
    Path("shop/.0123456789ab.part").write_text("From a run that was killed")
    Path("list.csv").write_text("Name\nAnt")
    ran = run(*PNG, "-o", "shop")
    assert ("002-bee.png" in ran.out, "007-mine.png" in ran.err) == (True, True)
    assert {path.name for path in Path("shop").iterdir()} == {"001-ant.png", "007-mine.png", "back-1.png", "cards.csv"}


@pytest.mark.parametrize("is_old", [False, True])
def test_copies_that_the_user_made_of_our_pictures_stay(run, is_old):
    shutil.copytree(OLD / "png", "shop") if is_old else run(*PNG, "-o", "shop")
    copies = [Path(shutil.copy("shop/001-ant.png", f"shop/{name}")) for name in ("001-ant-v1.png", "back-2.png")]
    assert run(*PNG, "-o", "shop").status == 0
    assert all(copy.exists() for copy in copies)


def test_a_picture_of_ours_that_the_deck_names_stays_even_if_its_card_is_not_drawn(run):
    run(*PNG, "-o", ".")
    Path("list.csv").write_text("Name,Art\nZed,002-bee.png\nYak,")
    assert run(*PNG, "-o", ".", "--only", "Yak").status == 0
    assert (Path("002-bee.png").exists(), Path("001-ant.png").exists()) == (True, False)


def test_a_kit_drops_its_old_calibration_sheet_but_not_one_that_the_user_put_there(run):
    run("pnp", "kit", "list.csv", "--backs", "duplex")
    assert "calibration.pdf was left from an earlier run" in run("pnp", "kit", "list.csv").out
    assert not Path("output/list/calibration.pdf").exists()
    run("pnp", "calibrate", "-o", "output/list/calibration.pdf")
    run("pnp", "kit", "list.csv")
    assert Path("output/list/calibration.pdf").exists()


@pytest.mark.parametrize("command", [PNG, ("pnp", "kit", "list.csv"), ("pnp", "wizards", "list.csv", "--force")])
@pytest.mark.parametrize("call", ["fsync", "replace"])
@pytest.mark.parametrize("error", [OSError(errno.ENOSPC, "No space left on device"), KeyboardInterrupt()], ids=repr)
def test_a_failure_at_any_point_leaves_the_folder_as_it_was(run, monkeypatch, command, call, error):
    run(*command)
    Path("list.csv").write_text("Name,Count\nYak,2\nAnt,1\n")
    monkeypatch.setattr("referee.storage.guard.add_to_manifest", lambda *_: None)
    monkeypatch.setattr(atomic, "_PAUSES", ())
    before, real, countdown = snapshot(), getattr(os, call), []

    def fail_in_time(*arguments):
        if countdown and not countdown.pop():
            raise error
        return real(*arguments)

    monkeypatch.setattr(os, call, fail_in_time)
    for successes in (0, 1) if call == "fsync" else (1, 3):
        countdown[:] = [False] + [True] * successes
        assert run(*command).status != 0
        assert snapshot() == before


def test_a_first_export_that_fails_leaves_no_folder(run, monkeypatch):
    def fail(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("os.fsync", fail)
    assert "Free some space" in run(*PNG).err
    assert not Path("output").exists()


def test_each_sheet_and_each_name_in_another_script_has_its_own_output(run):
    book = Workbook()
    for sheet, card in ((book.active, "Ant"), (book.create_sheet("Герои"), "Bee"), (book.create_sheet("Герой"), "Cow")):
        sheet.append(["Name"])
        sheet.append([card])
    book.save("game.xlsx")
    for name in book.sheetnames:
        run("pnp", "cards", "game.xlsx", "--sheet", name)
    for name in ("Карты.csv", "Герои.csv"):
        run("pnp", "cards", shutil.copy("list.csv", name))
    assert len(list(Path("output").glob("*/cards.pdf"))) == 5
