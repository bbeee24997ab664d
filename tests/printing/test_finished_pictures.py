"""Pictures that are whole cards."""

from pathlib import Path

import pytest
from PIL import Image, ImageOps

import pnp
from tests.decks.lists import counted, deck_of, saved, told
from tests.printing.measure import MM, Printed

RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 128, 0), (0, 0, 255), (255, 255, 255)


def finished(name, size=(500, 700), bleed=0):
    """White, in a thin blue border, with a green patch at the top left. Any bleed is red."""
    Path(name).parent.mkdir(exist_ok=True)
    inside = Image.new("RGB", (size[0] - 12, size[1] - 12), WHITE)
    inside.paste(GREEN, (0, 0, 100, 100))
    ImageOps.expand(ImageOps.expand(inside, 6, BLUE), bleed, RED).save(name)


def printed(deck, reading=None, **options):
    written = pnp.write_cards(deck_of(deck, **reading or {}), "cards.pdf", pnp.PrintOptions(**options))
    return Printed(written.path), written


def edges(page, card, inset=0.7):
    """The colours just inside the middle of each side, or outside it."""
    left, bottom, right, top = card.box
    x, y = (left + right) / 2, (bottom + top) / 2
    points = ((left + inset, y), (right - inset, y), (x, bottom + inset), (x, top - inset))
    return {color_at(page, *point) for point in points}


def color_at(page, x, y):
    pixel = page.picture((x - 0.25, y - 0.25, x + 0.25, y + 0.25), 8).getpixel((1, 1))
    return min((RED, GREEN, BLUE, WHITE), key=lambda color: sum(abs(a - b) for a, b in zip(color, pixel, strict=True)))


@pytest.mark.parametrize("ink", ["full", "low"])
def test_a_folder_prints_from_edge_to_edge_and_turns_what_lies_across(ink):
    finished("game/card 2.png"), finished("game/card 10.png", (700, 500))
    (page,) = printed("game", ink=ink)[0].pages
    upright, turned = page.cards
    assert [(card.words, edges(page, card)) for card in page.cards] == [("", {BLUE})] * 2
    assert color_at(page, upright.x + 15, upright.y + upright.height - 15) == GREEN
    assert color_at(page, turned.x + 15, turned.y + 15) == GREEN


def test_a_folder_has_copies_and_backs_by_its_files_names():
    for name in ("wolf x3.png", "owl.png", "owl-back.png", "Card Back.png", "comeback.png"):
        finished(f"game/{name}", (50, 70))
    Path("game/rules.txt").write_text("Play.")
    assert counted("game") == "comeback 1, owl 1, wolf 3"
    assert [Path(card.back.name).stem for card in deck_of("game").cards] == ["Card Back", "owl-back", "Card Back"]
    assert "Left out (not pictures): rules.txt." in told("game")


@pytest.mark.parametrize("content", ["image,count\nwolf.png,2", "wolf.png,2", "Name,File,Qty\nWolf,wolf,2"])
def test_a_list_of_them_with_counts(content):
    finished("game/wolf.png")
    (page,) = printed(saved(content))[0].pages
    assert [(card.words, edges(page, card)) for card in page.cards] == [("", {BLUE})] * 2


def test_a_name_is_printed_over_a_photo_or_when_it_is_asked_for():
    finished("wolf.png"), finished("gran.png", (600, 450))
    assert "Gran" in printed(saved("Name,Photo\nGran,gran.png"))[0].cards[0].words
    assert "Wolf" in printed(saved("Name,Photo\nWolf,wolf.png"), {"keep": ["Name"]})[0].cards[0].words


@pytest.mark.parametrize(("size", "bleed"), [((750, 1050), 37), ((744, 1038), 36), ((630, 880), 30), ((1050, 750), 38)])
def test_a_bleed_is_told_by_the_shape_and_is_cut_off_or_printed_outside_the_cut(size, bleed):
    finished("game/wolf.png", size, bleed)
    pdf, written = printed("game", bleed=2)
    (page,) = pdf.pages
    assert (edges(page, page.cards[0], 0.3), edges(page, page.cards[0], -MM)) == ({BLUE}, {RED})
    assert "--picture-bleed" in " ".join(written.notes)


def test_the_guess_at_a_bleed_can_be_overridden():
    finished("game/wolf.png", (630, 880), 30), finished("wide/wolf.png", (630, 880), 60)
    for deck, told_bleed, color in (("game", 0, RED), ("wide", 6, BLUE)):
        (page,) = printed(deck, {"picture_bleed": told_bleed})[0].pages
        assert edges(page, page.cards[0]) == {color}


def test_a_picture_with_no_bleed_keeps_its_edges_and_is_mirrored_beyond_them():
    finished("game/wolf.png")
    (page,) = printed("game", bleed=2)[0].pages
    assert edges(page, page.cards[0]) == edges(page, page.cards[0], -0.7) == {BLUE}


@pytest.mark.parametrize(
    ("size", "millimetres"), [((560, 960), (70, 120)), ((600, 600), (70, 70)), ((512, 768), (59, 88))]
)
def test_another_shape_prints_uncropped_at_a_size_of_its_own(size, millimetres):
    finished("game/wolf.png", size)
    (page,) = printed("game")[0].pages
    (card,) = page.cards
    assert ((round(card.width / MM), round(card.height / MM)), edges(page, card)) == (millimetres, {BLUE})


def test_a_folder_converts_exports_and_checks_like_any_deck(run):
    finished("game/wolf x2.png")
    assert run("pnp", "convert", "game", "deck.csv")[::2] == (0, "")
    (page,) = printed("deck.csv")[0].pages
    assert [edges(page, card) for card in page.cards] == [{BLUE}] * 2
    assert 'wolf x2.png: 2 × "wolf"' in run("pnp", "check", "game").out
    assert run("pnp", "export", "game", "--as", "png").status == 0


def test_a_layout_of_ones_own_cuts_a_picture_by_the_bleed_that_is_given():
    finished("wolf.png", (630, 880), 60)
    layout = saved('<layout version="1"><image src="{art}" fit="card"/></layout>', "own.xml")
    (page,) = printed(saved("Name,Art\nWolf,wolf.png"), {"layout": layout, "picture_bleed": 6})[0].pages
    assert edges(page, page.cards[0]) == {BLUE}
