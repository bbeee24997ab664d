from collections import Counter
from itertools import combinations
from pathlib import Path

import pytest

from pnp import PrintOptions, check_deck, write_cards
from referee import load_deck
from referee.games.tickle.deck.card_text import rules_text
from referee.games.tickle.deck.cards import Character, Giggler
from tests.printing.measure import MM, Printed
from tests.printing.test_cardfu_kit import differ, side

DECK = load_deck("tickle")
BY_CODE = {card.code: card for card in (*DECK.gigglers.values(), *DECK.cards.values())}


@pytest.fixture(scope="module")
def pdf(tmp_path_factory):
    path = tmp_path_factory.mktemp("kit") / "cards.pdf"
    return Printed(write_cards(DECK, path, PrintOptions(paper="a4", ink="low", backs="duplex")).path)


def designs(pdf):
    """One copy of each card, with its page and face."""
    return {next(word for word in face.words.split() if word in BY_CODE): (page, face) for page, face in side(pdf, 0)}


def test_each_card_says_all_that_play_needs(pdf):
    assert designs(pdf).keys() == BY_CODE.keys()
    for code, (page, face) in designs(pdf).items():
        card, printed = BY_CODE[code], "".join(face.words.split())
        assert all("".join(str(text).split()) in printed for text in (card.name, card.flavor, rules_text(card)))
        left, bottom, right, top = face.box
        if card.cost.plain:
            assert str(card.cost.plain) in page.words((right - 28 * MM, top - 13 * MM, right, top))
        if isinstance(card, Character):
            letters = (each for each in page.letters() if left < each[1][0] < right and bottom < each[1][1] < top)
            assert "".join(letter for letter, _, size in letters if size >= 18) == "".join(map(str, card.stats))


def test_colours_differ_by_symbol_on_the_left_of_a_giggler(pdf):
    signs = [
        page.picture((face.x + 4 * MM, face.y + 66 * MM, face.x + 13 * MM, face.y + 74 * MM))
        for code, (page, face) in designs(pdf).items()
        if isinstance(BY_CODE[code], Giggler) and len(BY_CODE[code].colors) == 1
    ]
    assert len(signs) == 5
    assert all(differ(*pair) for pair in combinations(signs, 2))


def test_each_list_has_a_back_of_its_own(pdf):
    backs = Counter(card.words.removeprefix("Tickle Tournament ") for _, card in side(pdf, 1))
    assert backs == {"Giggler": 7, **{str(each): 40 for each in DECK.lists.values()}}


@pytest.mark.parametrize(("lists", "names"), [(["bed"], ["Bedtime"]), (["pranks", "pranks"], ["Pranks"] * 2)])
def test_lists_print_alone(run, lists, names):
    ran = run("pnp", "cards", "tickle", *(f"--list={name}" for name in lists))
    assert f"{41 * len(lists)} cards" in ran.out
    cards = Printed(Path("output/tickle/cards.pdf")).cards
    assert [name for card in cards for name in set(names) if name in card.words.split()] == names * 41


@pytest.mark.parametrize(("deck", "words"), [("tickle", 'Did you mean "pranks"'), ("cardfu", "has no lists")])
def test_a_list_that_is_not_there(run, deck, words):
    assert words in run("pnp", "cards", deck, "--list", "planks").err


def test_it_checks_clean_at_the_tightest_size():
    assert check_deck("tickle", options=PrintOptions(card_size="mini")) == []
