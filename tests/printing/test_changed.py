"""--changed leaves out only the cards that have reached paper."""

import shutil
from hashlib import sha256
from pathlib import Path

import pytest
from PIL import Image

from tests.printing.test_exports import names_in
from tests.printing.test_own_files import LIST, OLD

SOME = Path("output/list/some-cards.pdf")


@pytest.fixture
def cards(run):
    """Runs `pnp cards` on some rows. Gives the names in the file of changes, and the summary."""

    def cards(rows, *options):
        SOME.unlink(missing_ok=True)
        Path("list.csv").write_text("Name,Count,Text,Art\n" + rows.replace(" ", "\n"))
        ran = run("pnp", "cards", "list.csv", *options)
        assert ran.status == 0, ran.err
        return names_in(SOME) if SOME.exists() else [], ran.out

    return cards


def test_changes_add_up_until_a_whole_print(cards):
    cards("Ant,2,a Bee,1,b Cow,1,c")
    assert cards("Ant,2,x Bee,1,b Cow,1,c", "--changed")[0] == ["Ant", "Ant"]
    names, summary = cards("Ant,2,x Bee,1,y Cow,1,c", "--changed")
    assert names == ["Ant", "Ant", "Bee"]
    assert f"changes since {Path('output/list/cards.pdf').absolute()} of 20" in summary
    cards("Ant,2,x Bee,1,y Cow,1,c")
    assert "No card has changed since" in cards("Cow,1,c Ant,2,x Bee,1,y", "--changed")[1]
    assert cards("Ant,3,x Bee,1,b Cow,1,c", "--changed")[0] == ["Ant", "Bee"]


def test_saying_that_they_are_printed_marks_what_was_written_and_not_later_changes(cards):
    cards("Ant,1,a Bee,1,b")
    assert "pnp cards list.csv --printed" in cards("Ant,1,x Bee,1,b", "--changed")[1]
    assert "now count as printed" in cards("Ant,1,x Bee,1,y", "--printed")[1]
    assert cards("Ant,1,x Bee,1,y", "--changed", "--printed")[0] == ["Bee"]
    assert cards("Ant,1,x Bee,1,y", "--changed")[0] == []


def test_a_look_at_one_card_or_a_proof_is_no_print(cards, run):
    cards("Ant,1,a Bee,1,b")
    assert "No cards are waiting" in run("pnp", "cards", "list.csv", "--printed").err
    cards("Ant,1,x Bee,1,b", "--only", "ant")
    cards("Ant,1,x Bee,1,b", "--proof")
    assert cards("Ant,1,x Bee,1,b", "--changed")[0] == ["Ant"]


@pytest.mark.parametrize("command", ["cards -o first.pdf", "kit"])
def test_an_earlier_pdf_can_be_named_on_any_machine(cards, run, command):
    cards("Ant,1,a Bee,1,b")
    verb, *options = command.split()
    run("pnp", verb, "list.csv", *options)
    if verb == "kit":
        shutil.copy("output/list/all-in-one.pdf", "first.pdf")
    cards("Ant,1,x Bee,1,b")
    shutil.rmtree("data")
    names, summary = cards("Ant,1,x Bee,1,b", "--since", "first.pdf")
    assert (names, "changes since first.pdf." in summary) == (["Ant"], True)
    assert "reads this file" in run("pnp", "cards", "list.csv", "--since", "first.pdf", "-o", "first.pdf").err
    for other in ("list.csv", OLD / "cards.pdf"):
        assert "does not list its cards" in run("pnp", "cards", "list.csv", "--since", other).err


def test_a_new_size_or_picture_is_a_change(cards):
    rows = "Ant,1,,ant.png Bee,1,b"
    Image.new("RGB", (600, 600), "red").save("ant.png")
    assert "No print of this deck is known" in cards(rows, "--changed")[1]
    cards(rows)
    assert cards(rows, "--changed", "--card-size", "63x88mm")[0] == []
    assert cards(rows, "--changed", "--card-size", "bridge", "--printed")[0] == ["Ant", "Bee"]
    Image.new("RGB", (600, 600), "blue").save("ant.png")
    assert cards(rows, "--changed", "--card-size", "bridge")[0] == ["Ant"]


def test_what_the_first_release_printed_still_counts(run):
    Path("list.csv").write_text(LIST + "Cow,1\n")
    Path("data/printed").mkdir(parents=True)
    shutil.copy(OLD / "printed.json", f"data/printed/{sha256(bytes(Path('list.csv').resolve())).hexdigest()[:24]}.json")
    assert "since the print of 20" in run("pnp", "cards", "list.csv", "--changed").out
    assert names_in(SOME) == ["Cow"]


def test_a_file_that_no_longer_holds_the_changes_is_not_marked(cards, run):
    cards("Ant,1,a Bee,1,b", "--backs", "duplex")
    assert "give --backs duplex" in cards("Ant,1,x Bee,1,b", "--changed")[1]
    run("pnp", "cards", "list.csv", "--only", "bee", "--proof", "-o", SOME)
    assert "no longer holds" in run("pnp", "cards", "list.csv", "--printed").err
