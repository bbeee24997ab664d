import json
from pathlib import Path

import pytest

from tests.helpers import SMALL
from tests.printing.measure import Printed


@pytest.fixture
def handout(run, tmp_path):
    def handout(*arguments):
        ran = run("pnp", "fizzle", *arguments, "-o", "chart.pdf")
        assert ran.status == 0, ran.err
        return Printed(tmp_path / "chart.pdf")

    return handout


def test_json_for_a_deck_uses_its_pins_and_writes_nothing(run):
    assert json.loads(run("pnp", "fizzle", "happy-dueling", "--json").out) == [
        {"accuracy": 70, "sums": [6, 7], "ways": 11},
        {"accuracy": 75, "sums": [5, 6], "ways": 9},
        {"accuracy": 80, "sums": [3, 6], "ways": 7},
        {"accuracy": 85, "sums": [7], "ways": 6},
        {"accuracy": 90, "sums": [5], "ways": 4},
    ]
    assert not Path("output").exists()


@pytest.mark.parametrize(
    ("arguments", "accuracies"),
    [
        ((), range(5, 100, 5)),
        ((SMALL,), [75, 85, 95, 100]),
        ((SMALL, "--all"), range(5, 100, 5)),
        (("--accuracy", 72, "--accuracy", 0), [0, 72]),
    ],
)
def test_which_accuracies(run, arguments, accuracies):
    assert [row["accuracy"] for row in json.loads(run("pnp", "fizzle", *arguments, "--json").out)] == list(accuracies)


def test_hit_sums_are_the_rest(run):
    (row,) = json.loads(run("pnp", "fizzle", "--accuracy", 70, "--hits", "--json").out)
    assert (row["sums"], row["ways"]) == ([2, 3, 4, 5, 8, 9, 10, 11, 12], 25)


def test_the_page_has_its_three_parts_and_both_footnotes(handout):
    (page,) = handout("happy-dueling").pages
    words = page.words()
    parts = ["Storm 70% 6 7", "85 15% 7 6/36 = 16.7% *", "The 36 ways"]
    assert sorted(parts, key=words.index) == parts
    assert "Fizzling on 6 would be closer" in words
    assert "3 to 10 and 12" in words
    assert words.count("would be closer") == 1  # The other pins are as close as the computed sums.
    assert all(f"{ways}/36" in words.split("The 36 ways")[1] for ways in range(1, 7))


def test_the_page_as_hit_sums(handout):
    words = handout("happy-dueling", "--hits").pages[0].words()
    assert "Storm 70% 2 3 4 5 8 9 10 11 12" in words
    assert "70 70% 2–5, 8–12 25/36 = 69.4%" in words


@pytest.mark.parametrize("paper", ["a3", "a4", "a5", "letter", "legal"])
@pytest.mark.parametrize("arguments", [("--hits",), ("happy-dueling", "--all")])
def test_all_accuracies_fit_one_page(handout, paper, arguments):
    (page,) = handout(*arguments, "--paper", paper).pages
    assert min(size for _, _, size in page.letters()) >= 6


@pytest.mark.parametrize("options", [(), ("--pocket",), ("--pocket", "--hits", "--card-size", "mini")])
def test_more_rows_than_fit_go_on_and_none_is_lost(handout, options):
    pdf = handout(*(f"--accuracy={n}" for n in range(1, 100, 2)), *options)
    words = {word for page in pdf.pages for word in page.words().split()}
    assert {f"{n}%" for n in range(1, 100, 2)} <= words


def test_pocket_cards(handout):
    cards = handout("happy-dueling", "--pocket").cards
    assert len(cards) == 4
    assert "Myth 3, 6" in cards[0].words


def test_in_the_terminal(run):
    lines = [" ".join(line.split()) for line in run("pnp", "fizzle", "happy-dueling", "--terminal").out.splitlines()]
    assert "Storm 70 6, 7 30% 11/36 = 30.6%" in lines
    assert not Path("output").exists()


def test_an_impossible_accuracy(run):
    ran = run("pnp", "fizzle", "--accuracy", 150)
    assert (ran.status, ran.out) == (1, "")
    assert "0 to 100" in ran.err
