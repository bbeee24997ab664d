"""The shipped playing cards, as they print."""

from pathlib import Path

import pytest
from PIL import ImageChops, ImageDraw, ImageStat

import pnp
from referee import load_deck
from referee.files import shipped_decks
from tests.printing.measure import MM, Printed

NUMBERS = [str(number) for number in range(2, 11)]
SUITS = {"c": "Clubs", "d": "Diamonds", "s": "Spades", "h": "Hearts"}
PIXELS = 3  # To a millimetre.
FANNED = 0.27  # The share of a card's width that always shows in a hand.


@pytest.fixture(scope="module")
def sheets(tmp_path_factory):
    return Printed(pnp.write_cards(load_deck("standard"), tmp_path_factory.mktemp("standard") / "cards.pdf").path)


@pytest.fixture(scope="module")
def pictures(sheets):
    """Each card's picture, by its id."""
    drawn = (page.picture(card.box, PIXELS / MM) for page in sheets.pages for card in page.cards)
    return dict(zip((card.id for card in load_deck("standard").cards if card.count), drawn, strict=True))


def indices(letters):
    """What is written on each card of the deck: its index, twice."""
    return [2 * index for index in (*NUMBERS, *letters)] * len(SUITS)


def written(pdf):
    return [card.words.replace(" ", "") for card in pdf.cards]


def in_mm(picture, *box):
    return picture.crop([round(side * PIXELS) for side in box])


def inked(picture):
    """White where a picture is red or black."""
    return picture.getchannel("G").point(lambda green: 255 * (green < 128))


def pips(picture):
    """How many blots of ink lie between the indices."""
    panel = inked(in_mm(picture, 18, 2, 45, 86))
    count = 0
    while (first := panel.tobytes().find(255)) >= 0:
        ImageDraw.floodfill(panel, (first % panel.width, first // panel.width), 0)
        count += 1
    return count


def is_two_way(picture):
    """Whether a picture is the same upside down, give or take a pixel."""
    small = picture.convert("L").resize((21, 29))
    return ImageStat.Stat(ImageChops.difference(small, small.rotate(180))).extrema[0][1] < 50


def test_the_cards_go_by_suit_and_rank_with_their_names_and_fields():
    *cards, joker = load_deck("standard").cards
    ranks = [*NUMBERS, "Jack", "Queen", "King", "Ace"]
    assert [card.id for card in cards] == [rank + suit for suit in SUITS for rank in (*NUMBERS, *"jqka")]
    assert [(str(card.fields["rank"]), str(card.fields["suit"])) for card in cards] == [
        (rank, suit) for suit in SUITS.values() for rank in ranks
    ]
    assert [str(cards[place]) for place in (36, 47)] == ["Queen of Spades", "Ten of Hearts"]
    assert (joker.id, joker.count) == ("joker", 0)


def test_52_cards_print_with_their_index_twice(sheets):
    assert written(sheets) == indices("JQKA")


def test_in_french_with_two_jokers(run):
    assert run("pnp", "cards", "standard", "--lang", "fr", "--rule", "jokers=2", "-o", "fr.pdf")[::2] == (0, "")
    assert written(Printed(Path("fr.pdf"))) == [*indices("VDRA"), "JOKERJOKER", "JOKERJOKER"]


def test_the_index_is_large_and_shows_in_a_fanned_hand(sheets):
    for page in sheets.pages:
        letters = list(page.letters())
        for card in page.cards:
            left, bottom, right, top = card.box
            upper = [
                (box, size) for _, box, size in letters if left < box[0] < right and bottom + 44 * MM < box[1] < top
            ]
            assert max(box[2] for box, _ in upper) < left + FANNED * card.width
            assert min(size for _, size in upper) > 36


def test_each_number_has_that_many_pips(pictures):
    found = {rank + suit: pips(pictures[rank + suit]) for suit in SUITS for rank in NUMBERS}
    assert found == {name: int(name[:-1]) for name in found}


def test_each_index_has_its_suits_colour(pictures):
    for name, picture in pictures.items():
        for box in ((2, 2, 17, 16), (2, 19, 17, 30)):
            least_red, _most = in_mm(picture, *box).getchannel("R").getextrema()
            assert (least_red > 128) == (name[-1] in "dh"), name


def test_courts_and_pips_are_the_same_upside_down_where_custom_has_it(pictures):
    two_way = [rank for rank in (*NUMBERS, *"jqka") if is_two_way(pictures[rank + "h"])]
    assert two_way == ["2", "4", "10", "j", "q", "k"]


@pytest.mark.parametrize(
    "options", [("--ink", "low", "--card-size", "bridge"), ("--card-size", "mini", "--bleed", "2")]
)
def test_the_back_is_two_way_with_a_white_border_at_any_size(run, options):
    ran = run("pnp", "cards", "standard", "--only", "qs", "--backs", "duplex", "-o", "out.pdf", *options)
    assert ran[::2] == (0, "")
    front, back = Printed(Path("out.pdf")).pages
    assert front.cards[0].words == "Q Q"
    picture = back.picture(back.cards[0].box, PIXELS / MM)
    assert is_two_way(picture)
    left, top, _right, _bottom = inked(picture).getbbox()
    assert min(left, top) >= 2.3 * PIXELS


def test_an_export_has_one_back(run):
    assert run("pnp", "export", "standard", "--as", "png", "--dpi", "72", "-o", "out")[::2] == (0, "")
    assert [path.name for path in Path("out").rglob("back*")] == ["back-1.png"]


def test_the_kit_has_a_box_and_nothing_to_warn_of(run):
    assert pnp.check_deck("standard") == []
    assert run("pnp", "kit", "standard", "-o", "out").status == 0
    assert "52 cards" in Printed(Path("out/standard/tuck-box.pdf")).pages[0].words()


@pytest.mark.parametrize("command", [("new", "standard", "mine"), ("convert", "standard", "mine/deck.xlsx")])
def test_a_copy_has_every_layout_and_picture(run, command):
    def files(folder):
        return {path.relative_to(folder): path.read_bytes() for path in folder.glob("*/*")}

    assert run("pnp", *command)[::2] == (0, "")
    assert files(Path("mine")) == files(shipped_decks()["standard"].parent)
    assert run("pnp", "cards", "mine", "--only", "kh", "-o", "out.pdf")[::2] == (0, "")


def test_a_second_copy_replaces_an_edited_picture_only_by_force(run):
    assert run("pnp", "new", "standard", "one.xml").status == 0
    picture = Path("art/joker.svg")
    picture.write_text("mine")
    ran = run("pnp", "new", "standard", "two.xml")
    assert (ran.status, "joker.svg" in ran.err, "--force" in ran.err) == (1, True, True)
    assert (picture.read_text(), Path("two.xml").exists()) == ("mine", False)
    assert run("pnp", "new", "standard", "two.xml", "--force").status == 0
    assert picture.read_text().startswith("<svg")
