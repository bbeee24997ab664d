"""`ask`, for decks that name no game."""

import re
from pathlib import Path

import pytest

from benchmarks.rulings import measure
from referee import UserError, ask, in_language, load_deck
from tests.helpers import ROOT

BOOKS = ROOT / "benchmarks" / "own_rules"


@pytest.fixture(scope="module")
def market():
    return load_deck(BOOKS / "night-market")


def test_an_answer_quotes_a_sentence_and_cites_its_heading(market):
    ruling, source, *_more = ask(market, "what if we tie?").lines
    assert ruling == "In a tie, the one who served more customers wins."
    assert source.startswith('That is from "The end of the night". In full: The game ends')


@pytest.mark.parametrize(
    ("question", "start"),
    [
        ("how many stars for three ingredients", "Dish: Three ingredients; Stars: 4."),
        ("Setting up", "1. Shuffle the ingredients"),
        ("can we trade", "On your own turn you may swap"),
        ("chili", "Chilli (Ingredient, 6 copies): The dish scores 1 more star [star]."),
        ("the critic", "Food Critic (Customer, 3 copies)"),
        ("how much does the tourist tip", "Tourist"),
        ("which card lets me steal", "Alley Cat"),
    ],
)
def test_what_can_be_asked(market, question, start):
    assert ask(market, question).lines[0].startswith(start)


@pytest.mark.parametrize("question", ["what is the capital of France", "can I borrow from the bank", "why", "x" * 9000])
def test_it_says_when_nothing_fits(market, question):
    answer = ask(market, question)
    assert (answer.lines[0], answer.rules) == ("I found no rule that answers that.", ())


def test_a_question_needs_words(market):
    with pytest.raises(UserError, match="Ask a question"):
        ask(market, "?!")


def test_with_no_rules_it_answers_from_the_cards(run):
    Path("list.csv").write_text("Name,Type,Text\nOwl,Bird,Fly over the river.\nJay,Bird,Sing.\nMole,Beast,Dig.\n")
    deck = load_deck("list.csv")
    assert ask(deck, "what can fly?").lines == ("Owl (Bird, 1 copy): Fly over the river.",)
    assert ask(deck, "birds").lines == ("Bird: Owl and Jay.",)
    for name in ("list.csv", "score-pad"):
        ran = run("referee", "ask", name, "who goes first?")
        assert (ran.status, ran.out.splitlines()[0]) == (0, "I found no card that answers that.")


@pytest.mark.parametrize("text", ["", "#", "# Only\n\n## Empty", "|a|\n|-|", "-\n-", "![]()", "\x1b[2J empty"])
def test_odd_rules_still_get_an_answer(text):
    Path("rules.md").write_text(text)
    lines = ask(load_deck("rules.md"), "empty").lines
    assert lines
    assert all(line and line.isprintable() for line in lines)


def test_in_french():
    rules = "# Quai\n\n## Mise en place\n\nDistribuez 5 cartes à chacun.\n\n## Fin\n\nLe plus riche gagne la partie."
    Path("rules.md").write_text(rules, "utf-8")
    with in_language("fr"):
        deck = load_deck("rules.md")
        assert ask(deck, "combien de cartes au départ ?").rules[0] == "mise-en-place"
        assert ask(deck, "qui gagne ?").lines[1] == "C’est tiré de «\u00a0Fin\u00a0»."


def test_the_manual_has_the_measured_figures():
    first, _three, declined = re.findall(r"(\d+)/(\d+)", measure(BOOKS / "held-out.tsv", show_misses=False))
    (row,) = re.findall(r"\| `own_rules/held-out.tsv`.*", (ROOT / "docs/rulings.md").read_text("utf-8"))
    assert (" of ".join(first) in row, " of ".join(declined) in row) == (True, True)


def test_a_phrase_is_found_in_its_own_words_as_well_as_by_its_synonym():
    Path("rules.md").write_text("# Isle\n\n## Setup\n\nThe youngest player starts.\n\n## Winning\n\nMost gold wins.\n")
    assert ask(load_deck("."), "who starts?").lines[0] == "The youngest player starts."
