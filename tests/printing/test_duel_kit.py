"""The shipped deck, as its cards and charts print."""

from collections import Counter

import pytest
from PIL import ImageStat

from pnp import PrintOptions, check_deck
from tests.helpers import SMALL
from tests.printing.measure import MM, Printed, card_parts

RANKS = {"Balance": "A ", "Death": "2 8", "Life": "3 9", "Myth": "4 10", "Storm": "5 J", "Ice": "6 K", "Fire": "7 Q"}
FIZZLES = {"Death": "7", "Life": "5", "Myth": "3, 6", "Storm": "6, 7", "Ice": "3, 6", "Fire": "5, 6"}


@pytest.fixture(scope="module")
def kits(shipped, tmp_path_factory):
    options = {ink: PrintOptions(paper="a4", ink=ink, backs="duplex") for ink in ("full", "low")}
    return {ink: card_parts(shipped, tmp_path_factory.mktemp(ink), how) for ink, how in options.items()}


def side(kits, ink, start):
    return [(page, card) for page in kits[ink]["cards.pdf"].pages[start::2] for card in page.cards]


def copies(deck):
    return [card for cards in (deck.wizards, deck.monsters) for card in cards.values() for _ in range(card.count)]


def test_d1_eight_of_each_school_in_four_designs(shipped):
    for cards, schools in ((shipped.wizards, RANKS), (shipped.monsters, FIZZLES)):
        counts = [card.count for card in cards.values() if card.count]
        assert Counter(str(card.school.name) for card in cards.values() if card.count) == dict.fromkeys(schools, 4)
        assert set(counts) == {2}


def test_no_two_designs_share_a_name_motto_code_or_figure(shipped):
    designs = copies(shipped)[::2]
    for field in ("name", "flavor", "code", "art"):
        assert len({str(getattr(card, field)) for card in designs if getattr(card, field)}) == 52


@pytest.mark.parametrize("size", ["poker", "bridge", "mini", "tarot", "square"])
def test_it_checks_clean_at_every_size(size):
    assert check_deck("happy-dueling", options=PrintOptions(card_size=size)) == []


def test_each_card_says_all_that_play_needs(shipped, kits):
    for card, (_, face) in zip(copies(shipped), side(kits, "full", 0), strict=True):
        school, is_wizard = str(card.school.name), card.id in shipped.wizards
        assert all(text in face.words for text in (str(card.name), str(card.flavor), card.code, school.upper()))
        assert RANKS[school].split(" ")[not is_wizard] in face.words.split()
        if is_wizard:
            ability = card.school.ability
            assert str(card.health) in face.words.split()
            assert (ability.type.title() if ability else "Wild") in face.words
        else:
            assert {"200", "400", "800", "1600", "2000"} <= set(face.words.split())
            assert f"Fizzles on {FIZZLES[school]}" in face.words


def test_each_pile_has_one_back_of_its_own(kits):
    backs = [card.words for _, card in side(kits, "full", 1)]
    assert backs == ["Happy Dueling Wizard"] * 56 + ["Happy Dueling Monster"] * 48


def test_all_is_vector_with_embedded_fonts_of_6_points_or_more(kits):
    for pdf in kits["full"].values():
        assert not pdf.objects("/Subtype", "/Image")
        assert all("/FontFile2" in font["/FontDescriptor"] for font in pdf.objects("/Type", "/Font"))
        assert min(size for page in pdf.pages for _, _, size in page.letters()) >= 5.999


def test_low_ink_has_the_same_words_on_white(kits):
    for name, full in kits["full"].items():
        assert [page.words() for page in kits["low"][name].pages] == [page.words() for page in full.pages]
    for index in (0, 1, 16):
        pages = (kits[ink]["cards.pdf"].pages[index] for ink in ("full", "low"))
        full, low = (255 - ImageStat.Stat(page.picture(scale=1).convert("L")).mean[0] for page in pages)
        assert low < full / 4


def test_low_ink_text_is_dark_in_grey(kits):
    page = kits["low"]["cards.pdf"].pages[16]  # Myth's yellow is the palest colour.
    grey = page.picture(scale=5).convert("L")
    for letter, (left, bottom, right, top), _ in page.letters():
        if letter.isalnum():
            box = (5 * left, 5 * (page.height - top), 5 * right, 5 * (page.height - bottom))
            assert grey.crop(box).getextrema()[0] < 110


def test_schools_differ_by_icon_and_not_only_by_colour(shipped, kits):
    badges = {}
    for card, (page, face) in list(zip(copies(shipped), side(kits, "low", 0), strict=True))[:56:8]:
        x, top = face.x, face.y + face.height
        badge = page.picture((x + 5.6 * MM, top - 11.6 * MM, x + 11.8 * MM, top - 5.6 * MM), scale=4)
        badges[card.school.id] = [value < 160 for value in badge.convert("L").resize((12, 12)).tobytes()]
    assert len(badges) == 7
    for one, pixels in badges.items():
        assert all(sum(map(bool.__ne__, pixels, other)) > 20 for two, other in badges.items() if two != one)


def test_house_rules_and_pins_reach_the_cards(run, tmp_path):
    run("pnp", "cards", SMALL, "-o", "a.pdf", "--rule", "team=3", "--rule", "damage=11 22 33 44 55")
    words = {card.words.split("(")[0] for card in Printed(tmp_path / "a.pdf").cards}
    (lion,), (owl,) = ([text for text in words if name in text] for name in ("Lion", "Owl"))
    assert {"11", "22", "33", "44"} == {word for word in lion.split() if len(word) == 2 and word.isdigit()}
    assert "Fizzles on 4, 7" in lion
    assert "Never fizzles" in owl
    assert any("150% on a roll of 2 or more. Stacks." in text for text in words)


@pytest.mark.parametrize(
    ("output", "words"), [("deck.xml", "ends in .pdf"), (".", "Name a file"), ("deck.xml/a.pdf", "another place")]
)
def test_a_bad_destination_costs_nothing(run, deck_file, output, words):
    deck = deck_file('<card id="a"/>')
    before, ran = deck.read_bytes(), run("pnp", "cards", deck, "-o", output)
    assert (ran.status, deck.read_bytes()) == (1, before)
    assert words in ran.err
