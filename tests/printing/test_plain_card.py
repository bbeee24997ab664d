"""The card that any list gets: how it fits its words, its back, and its signs."""

import re
from pathlib import Path

import pytest

import pnp
from pnp.selection import chosen
from referee import UserError
from tests.decks.lists import deck_of, delimited, picture, saved
from tests.printing.measure import Printed

SENTENCE = "Whenever a neighbour sows, you may reap one field of your own. "
WIDE = {
    "Name": "Harvest Moon",
    "Type": "Season",
    "Cost": "3",
    **{stat: str(n) for n, stat in enumerate(("Wheat", "Barley", "Oats", "Rye", "Produce1Resource", "Rain", "Sun"))},
    "Region": "Lowlands",
    "Supercalifragilisticexpialidocious": "Antidisestablishmentarianism",
    "Flavour": "It rises late.",
}


def printed(rows, reading=None, **options):
    deck = deck_of(saved(delimited(rows)), **reading or {})
    return Printed(pnp.write_cards(deck, "cards.pdf", pnp.PrintOptions(**options)).path)


def wide(sentences, **more):
    fields = WIDE | dict.fromkeys(("Text", "Dawn", "Noon", "Dusk"), (SENTENCE * sentences).strip()) | more
    return [list(fields), list(fields.values())]


@pytest.mark.parametrize(
    ("sentences", "art", "size"),
    [
        (0, "", "poker"),
        (1, "", "poker"),
        (1, "emoji:owl", "poker"),
        (3, "emoji:owl", "poker"),
        (4, "", "poker"),
        (1, "", "mini"),
    ],
)
def test_a_wide_list_prints_every_word_whole_inside_the_card_and_at_6_pt_or_more(sentences, art, size):
    header, row = wide(sentences, Art=art)
    (page,) = printed([header, row], card_size=size).pages
    (card,) = page.cards
    labels = [label for label, value in zip(header, row, strict=True) if value][3:]
    wanted = " ".join((*row[:-1], *(label for label in labels if label not in ("Text", "Flavour", "Art"))))
    assert set(re.findall(r"\w+", wanted)) <= set(re.findall(r"\w+", card.words))
    assert card.words.count("reap") == 4 * sentences
    assert min(size for _letter, _box, size in page.letters()) >= 5.99


def test_short_numbers_stand_side_by_side():
    (page,) = printed([["Name", "Bite", "Hide", "Pace"], ["Wolf", "7", "8", "9"]]).pages
    (card,) = page.cards
    boxes = [box for letter, box, size in page.letters() if letter in "789" and size > 10]
    assert len(boxes) == 3
    assert max(box[1] for box in boxes) - min(box[1] for box in boxes) < 1
    assert card.x < boxes[0][0] < boxes[1][0] < boxes[2][0]


def test_what_cannot_fit_names_the_columns_and_the_size_that_would_do():
    rows = wide(2, Dusk=SENTENCE * 30)
    with pytest.raises(UserError, match=r'line 2, card "Harvest Moon".*--skip Dusk or --card-size (\S+),') as error:
        printed(rows)
    assert len(printed(rows, {"skip": ["Dusk"]}).cards) == 1
    assert len(printed(rows, card_size=re.search(r"--card-size (\S+),", str(error.value))[1]).cards) == 1


@pytest.mark.parametrize("answers", [["Lima", "Oslo", "Rome"], ["True", "True", "Untrue", "Untrue"], [SENTENCE * 4]])
def test_a_backs_words_are_on_the_back_and_the_front_gives_no_hint(answers):
    fronts, backs = printed([["Text", "Back"], *(["Well?", each] for each in answers)], backs="duplex").pages
    assert {card.words for card in fronts.cards} == {"Well? List"}
    assert len({design.front.fields["color"] for design in chosen(deck_of("list.csv"))}) == 1
    assert all(answer.strip() in card.words for answer, card in zip(answers, backs.cards, strict=True))


def test_backs_words_that_are_not_printed_are_told(run):
    assert "--backs duplex" in run("pnp", "cards", saved("Text,Back\nWell?,Yes\n")).out


def colours_on(card, page):
    return {color for _count, color in page.picture(card.box, 3).getcolors(10**6)}


def test_an_icon_may_be_a_picture_from_a_folder_and_a_change_to_it_is_a_change():
    picture("icons/gem.png", (90, 90), "#ff00ff")
    (page,) = printed([["Name", "Text"], ["Toll", "Pay {icon:gem.png} and **go**."]]).pages
    assert ((255, 0, 255) in colours_on(page.cards[0], page), page.cards[0].words.count("{")) == (True, 0)
    picture("icons/gem.png", (90, 90), "#00ffff")
    assert pnp.write_cards(deck_of("list.csv"), "again.pdf", changed=True).cards == 1


def test_a_second_column_of_pictures_is_drawn_and_never_named():
    picture("hut.png"), picture("flag.png", (90, 90), "#ff00ff")
    (page,) = printed([["Hut", "hut.png", "flag.png", "Rest"], ["Barn", "hut.png", "", ""]]).pages
    assert [".png" in card.words for card in page.cards] == [False, False]
    assert [(255, 0, 255) in colours_on(card, page) for card in page.cards] == [True, False]


@pytest.mark.parametrize(("emoji", "is_edged"), [("⚪", True), ("☁️", True), ("🟠", False)])
def test_a_pale_emoji_gets_an_edge(emoji, is_edged):
    (page,) = printed([["Text"], [emoji]], ink="low").pages
    (card,) = page.cards
    x, y = card.x + card.width / 2, card.y + card.height / 2
    assert (page.picture((x - 30, y - 4, x + 30, y + 8), 6).convert("L").getextrema()[0] < 70) == is_edged


def test_raised_letters_and_rare_signs_need_no_other_font(no_other_fonts):
    (page,) = printed([["Text"], ["\u20e0 On the 4ᵗʰ day"]]).pages
    (low, large), (high, small) = ((box[1], size) for letter, box, size in page.letters() if letter == "h" and size > 7)
    assert (high > low + 2, small < 0.7 * large) == (True, True)


@pytest.mark.parametrize(
    ("character", "cure"),
    [("月", r"\[scripts\]"), ("ก", "Noto Sans Thai"), ("⌭", r"Symbols.*\{icon:"), ("\ue123", r"\{icon:")],
)
def test_the_cure_for_a_missing_character_fits_it(no_other_fonts, character, cure):
    with pytest.raises(UserError, match=cure) as error:
        printed([["Text"], [f"Pay {character}"]])
    assert ("scripts" in str(error.value)) == (character == "月")


def test_a_picture_is_found_in_a_folder_if_only_one_has_its_name():
    picture("art/birds/wren.png"), picture("art/crow.jpg"), picture("old/crow.jpg")
    rows = [["Name", "Image", "Text"], ["Wren", "Wren", "Sing."], ["Wren", "C:\\Users\\me\\wren.png", "Sing."]]
    assert {card.art.name for card in deck_of(saved(delimited(rows))).cards} == {"art/birds/wren.png"}
    with pytest.raises(UserError, match=r'line 4, column "Image": "crow.jpg" could be art/crow.jpg or old/crow.jpg'):
        deck_of(saved(delimited([*rows, ["Crow", "crow.jpg", "Caw."]])))


def test_many_missing_pictures_are_one_error_and_many_blurred_ones_a_few_warnings(run):
    file = saved(delimited([["Name", "Art", "Text"], *([f"Bird {n}", f"{n}.png", "Fly."] for n in range(9))]))
    (error,) = run("pnp", "cards", file).err.splitlines()
    assert re.search(r"9 pictures .* --skip Art", error)
    for number in range(9):
        picture(f"{number}.png", (40, 40))
    assert run("pnp", "cards", file, "-o", Path("cards.pdf")).err.splitlines()[3].startswith("Warning: 6 more")
