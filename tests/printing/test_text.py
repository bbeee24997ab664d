"""Text on finished cards: fitted, whole, and as it was typed."""

import re
from pathlib import Path
from random import Random

import pytest
from PIL import ImageFilter

from pnp.draw.color import BLACK
from pnp.draw.geometry import Rect
from pnp.sheets.impose import new_pdf
from pnp.sheets.output import write_pdf
from pnp.text.block import draw_block, wrap
from pnp.text.fonts import font
from referee.core.text import Span
from tests.printing.measure import MM, Printed


def card(text, name="Apple"):
    return f'<card id="a"><name>{name}</name><text>{text}</text></card>'


def numbered_words(count):
    chance = Random(count)
    return [f"{''.join(chance.choices('abefilnortwAVTY', k=chance.randint(1, 9)))}{n}" for n in range(count)]


@pytest.mark.parametrize(("count", "size"), [(1, "poker"), (30, "poker"), (80, "poker"), (115, "poker"), (50, "mini")])
def test_long_text_shrinks_and_stays_whole_inside_the_frame(printed, count, size):
    words = numbered_words(count)
    pdf = printed(card(" ".join(words)), "--card-size", size)
    (face,) = pdf.cards
    assert " ".join(words) in face.words
    assert " ".join(words) in " ".join(pdf.reader.pages[0].extract_text().split())
    left, bottom, right, top = face.box
    letters = [
        (box, points) for _, box, points in pdf.pages[0].letters() if bottom < box[1] < top and left < box[0] < right
    ]
    assert min(points for _, points in letters) >= 6
    assert all(left + 3 * MM < box[0] and box[2] < right - 3 * MM and box[3] < top - 2 * MM for box, _ in letters)


def test_past_the_floor_each_card_is_named_and_the_old_pdf_stays(run, deck_file):
    Path("cards.pdf").write_bytes(b"earlier")
    long = "and on " * 400
    deck = deck_file(card(long, "Endless Saga") + f'<card id="b"><name>{long}</name><text>Hi</text></card>')
    ran = run("pnp", "cards", deck, "-o", "cards.pdf")
    assert ran.status == 1
    assert re.search("Endless Saga.*does not fit, even at 6 pt. It would with --card-size 80x120mm", ran.err)
    assert "(b)" in ran.err
    assert sorted(path.name for path in Path().iterdir()) == ["cards.pdf", "deck.xml"]
    assert Path("cards.pdf").read_bytes() == b"earlier"


def test_a_word_wider_than_the_card_keeps_every_letter(printed):
    word = "Donaudampfschifffahrt" * 8
    assert word in printed(card(word)).cards[0].words.replace(" ", "")


@pytest.mark.parametrize(
    "text",
    [
        "R&D: deal <fire> if x<y & y>2.",
        '<img src="a.png"/> {{ 7*7 }} {name} **100%** \\n (a)',
        "Zażółć Сова Γάτα €5 ½ “œ”",
    ],
)
def test_text_prints_as_typed(printed, text):
    escaped = text.replace("&", "&amp;").replace("<", "&lt;")
    assert printed(card(escaped, escaped)).cards[0].words.count(text) == 2


def test_a_title_borrows_a_letter_from_the_other_font(printed):
    letter = next(
        c for c in map(chr, range(0x180, 0x530)) if c.isalpha() and font().has(c) and not font("title").has(c)
    )
    assert f"A{letter}B" in printed(card("Hi", f"A{letter}B")).cards[0].words.replace(" ", "")


def test_a_letter_that_no_font_has_is_an_error_and_never_a_box(run, deck_file, no_other_fonts):
    ran = run("pnp", "cards", deck_file(card("Draw 月", "Moon Rabbit")))
    assert ran.status == 1
    assert re.search('Moon Rabbit.*"月".*pip install.*install a font', ran.err)
    assert not Path("output").exists()


def test_suits_stars_and_dice_print_as_icons(printed):
    page = printed('<card id="a"><text>H♦H ★ ⚄</text></card>', "--ink", "low").pages[0]
    one, two = (box for letter, box, _ in page.letters() if letter == "H")
    between = page.picture((one[2] + 1, one[1], two[0] - 1, two[3]), scale=6).convert("L")
    assert between.getextrema()[0] < 60


def test_bold_and_italic_are_real_embedded_fonts(printed):
    fonts = printed(card("a <b>b</b> <i>c <b>d</b></i>")).objects("/Type", "/Font")
    names = {used["/BaseFont"].split("+")[1] for used in fonts}
    assert names >= {"FiraSans-Regular", "FiraSans-Bold", "FiraSans-Italic", "FiraSans-BoldItalic"}
    assert all("/FontFile2" in used["/FontDescriptor"] for used in fonts)


def find_icon(page, box):
    """The box, in points, of the one solid dark square."""
    picture = page.picture(box, scale=6).convert("L").point(lambda value: 255 * (value < 90))
    left, top, right, bottom = picture.filter(ImageFilter.MinFilter(17)).getbbox()
    return box[0] + (left - 8) / 6, box[3] - (bottom + 8) / 6, box[0] + (right + 8) / 6, box[3] - (top - 8) / 6


@pytest.mark.parametrize("align", ["left", "center", "right"])
@pytest.mark.parametrize(("before", "after"), [("", ""), ("", " HH"), ("HH—", ""), ("HH ", "HH")])
def test_an_inline_icon_keeps_its_place(align, before, after):
    pdf = new_pdf((200, 60), "")
    block = wrap((Span(before), Span(icon="mdi-square"), Span(after)), "body", 10, 160)
    draw_block(pdf, block, Rect(20, 0, 160, 60), align, BLACK, BLACK)
    pdf.end_page()
    (page,) = Printed(write_pdf(pdf, "line.pdf").path).pages
    icon, letters = find_icon(page, (0, 0, 200, 60)), [box for _, box, _ in page.letters()]
    assert (icon[2] - icon[0], icon[3] - icon[1]) == pytest.approx((10, 10), abs=0.4)
    if before:
        assert 0 < icon[0] - letters[len(before.strip()) - 1][2] < 5
    if after:
        assert 0 < letters[len(before.strip())][0] - icon[2] < 5
    assert (icon[1] + icon[3]) / 2 == pytest.approx((letters[0][1] + letters[0][3]) / 2 if letters else 30, abs=0.4)
    first, last = min(box[0] for box in [icon, *letters]), max(box[2] for box in [icon, *letters])
    assert abs({"left": first - 20, "center": (first + last) / 2 - 100, "right": last - 180}[align]) < 1.2


def test_an_icon_in_a_decks_text_is_drawn_in_its_line(printed):
    page = printed('<card id="a"><text>H<icon name="mdi-square"/>H</text></card>', "--ink", "low").pages[0]
    one, two = (box for letter, box, _ in page.letters() if letter == "H")
    icon = find_icon(page, (one[0] - 20, one[1] - 6, two[2] + 20, two[3] + 6))
    assert one[2] < icon[0] < icon[2] < two[0]


@pytest.mark.parametrize("emoji", ["🔥", "👩🏽\u200d🚒", "🇪🇸", '<icon name="emoji:fire"/>'])
def test_an_emoji_prints_in_colour_as_one_sign(printed, no_other_fonts, emoji):
    page = printed(f'<card id="a"><text>H{emoji}H</text></card>', "--ink", "low").pages[0]
    (one, _size), (two, size) = ((box, size) for letter, box, size in page.letters() if letter == "H")
    between = page.picture((one[2], one[1], two[0], two[3]), scale=6)
    assert size < two[0] - one[2] < 1.5 * size
    assert max(red - blue for _count, (red, _green, blue) in between.getcolors(10**6)) > 120
