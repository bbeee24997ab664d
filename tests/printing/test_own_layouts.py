"""Layouts that come with a deck."""

import shutil
from pathlib import Path

import fontpkg
import pytest
from PIL import Image

from pnp.layouts.shapes import SHAPES
from tests.printing.measure import MM, Printed

LIST = "Name,Colour,Hit Points,Rare\nAnt,#ff0000,3,yes\nBee,#0000ff,1,\n"
NAME = '<text left="4" right="4" top="4" height="10" size="12">{name}</text>'
RED, BLUE, BLACK, WHITE = (255, 0, 0), (0, 0, 255), (0, 0, 0), (255, 255, 255)


def layout(body, file="mine.xml", **attributes):
    """Its elements start on line 2."""
    more = "".join(f' {name}="{value}"' for name, value in attributes.items())
    Path(file).write_text(f'<layout version="1"{more}>\n{body}\n</layout>', encoding="utf-8")


@pytest.fixture
def attempt(run):
    def attempt(*options, cards=LIST):
        Path("list.csv").write_text(cards, encoding="utf-8")
        return run("pnp", "export", "list.csv", "--layout", "mine.xml", "--as", "pdf", "-o", "out.pdf", *options)

    return attempt


@pytest.fixture
def pages(attempt):
    """A page for each card."""

    def pages(*options, **more):
        ran = attempt(*options, **more)
        assert ran.status == 0, ran.err
        return Printed(Path("out.pdf")).pages

    return pages


def at(page, x, y):
    """The colour at these millimetres from the top left."""
    return page.picture(scale=4 / MM).getpixel((round(4 * x), round(4 * y)))


@pytest.mark.parametrize("inch", ["25.4", "25.4mm", "2.54cm", "1in", "72pt"])
def test_a_box_is_where_its_real_units_say_in_its_columns_colour(pages, inch):
    layout(f'<box left="10" top="20" width="{inch}" height="{inch}" fill="{{color}}"/>{NAME}')
    ant, bee = pages()
    inside, outside = ((10.5, 20.5), (35, 45)), ((9.5, 20.5), (36, 45), (35, 46))
    assert [at(ant, *point) for point in (*inside, *outside)] == [RED] * 2 + [WHITE] * 3
    assert (at(bee, 20, 30), ant.words(), bee.words()) == (BLUE, "Ant", "Bee")


@pytest.mark.parametrize(
    ("test", "shown"),
    [
        ('if="rare"', ["Ant", ""]),
        ('unless="rare"', ["", "Bee"]),
        ('if="name=BEE"', ["", "Bee"]),
        ("if=\"name == 'Bee'\"", ["", "Bee"]),
        ('if="name!=Bee"', ["Ant", ""]),
        ('if="hit-points>2"', ["Ant", ""]),
        ('if="hit-points &lt;= 3"', ["Ant", "Bee"]),
        ('if="low-ink"', ["", ""]),
    ],
)
def test_conditions(pages, test, shown):
    layout(f"<text {test}>{{name}}</text>")
    assert [page.words() for page in pages()] == shown


def test_a_repeat_counts_from_a_column_and_a_long_row_shrinks_to_its_box(pages):
    row = '<box repeat="{hit-points}" width="8" fill="#000000"><text color="white">{index}</text></box>'
    layout(f'<box left="10" width="40" top="10" height="8" flow="across" align="left" gap="2">{row}</box>')
    three, none, nine = pages(cards="Name,Hit Points\nA,3\nB,\nC,9")
    assert [page.words().replace(" ", "") for page in (three, none, nine)] == ["123", "", "123456789"]
    assert [at(three, x, 11) for x in (9, 11, 19, 21, 31, 41)] == [WHITE, BLACK, WHITE, BLACK, BLACK, WHITE]
    assert [at(nine, x, 11) for x in (9, 10.5, 49.5, 51)] == [WHITE, BLACK, BLACK, WHITE]


def test_turned_text_runs_up_its_box(pages):
    layout('<text left="2" width="10" top="4" bottom="4" rotate="270" size="14">{name}</text>')
    (_a, first, _), _n, (_t, last, _) = pages()[0].letters()
    assert last[1] > first[3]
    assert 2 * MM < first[0] < last[2] < 12 * MM


def test_a_landscape_layout_gives_the_size_or_lies_on_its_side(pages):
    layout('<box left="0" width="10" fill="#ff0000"/>', width="3.5in", height="2.5in")
    page = pages()[0]
    assert ((page.width, page.height), at(page, 5, 30)) == (pytest.approx((252, 180), abs=0.01), RED)
    page = pages("--card-size", "2.5x3.5in")[0]
    assert ((page.width, page.height), at(page, 30, 84)) == (pytest.approx((180, 252), abs=0.01), RED)


def test_one_layout_extends_another_or_a_shipped_one(pages):
    layout('<color name="band" full="#ff0000"/><box slot="top" top="0" height="20" fill="band"/>', "base.xml")
    layout('<color name="band" full="#0000ff"/><into slot="top"><text>{name}</text></into>', extends="base.xml")
    page = pages()[0]
    assert (at(page, 2, 2), page.words((0, 68 * MM, 63 * MM, 88 * MM))) == (BLUE, "Ant")
    layout('<text bottom="40" height="6">Mine</text>', extends="other/card")
    assert {"Ant", "Mine", "Rare"} <= {*pages()[0].words().split()}


def test_a_users_font_is_embedded_and_its_text_can_be_read(pages):
    shutil.copy(fontpkg.path("Vollkorn", 400, "italic"), "story.ttf")
    layout(NAME)
    usual = pages()[0].picture().tobytes()
    layout('<font name="body" file="story.ttf"/>' + NAME)
    page = pages()[0]
    assert (page.words(), page.picture().tobytes() == usual) == ("Ant", False)


def test_an_image_covers_its_box_or_fits_inside_it(pages):
    Image.new("RGB", (800, 400), RED).save("wide.png")
    layout(
        "".join(
            f'<image src="wide.png" fit="{fit}" left="5" width="30" top="{top}" height="30"/>'
            for fit, top in (("cover", 5), ("contain", 45))
        )
    )
    page = pages()[0]
    assert [at(page, 20, y) for y in (6, 34, 47, 60, 73)] == [RED, RED, WHITE, RED, WHITE]


def test_each_card_may_have_its_own_back(pages):
    Image.new("RGB", (750, 1050), BLUE).save("blue.png")
    layout(NAME)
    layout("<text>Behind {name}</text>", "back.xml")
    cards = "Name,Back\nAnt,blue.png\nBee,back.xml\nCow,Farm\n"
    ant, bee, cow = pages("--backs", "duplex", "--bleed", 3, cards=cards)[1::2]
    assert (at(ant, 0.5, 0.5), bee.words(), "Farm" in cow.words()) == (BLUE, "Behind Bee", True)


def test_a_playable_card_takes_a_layout_and_keeps_its_worded_rules(printed):
    layout('<box pad="4"><text>{name}</text><text each="lines">{line}</text></box>')
    body = '<card id="jab" count="20" layout="mine.xml"><name>Jab</name><modifier kind="attack" value="7"/></card>'
    assert printed(body, game="cardfu").cards[0].words == "Jab Strike for 7."


def test_a_proof_shows_the_bleed_the_safe_zone_and_the_boxes(pages):
    layout('<box left="20" top="20" width="20" height="20"/>')
    plain, proof = pages("--bleed", 3)[0], pages("--bleed", 3, "--proof")[0]
    assert {at(plain, x, 33) for x in (1, 6, 23)} == {WHITE}
    assert WHITE not in {at(proof, x, 33) for x in (1, 23)}
    assert any(green > red + 50 for red, green, _blue in (at(proof, 6, y / 2) for y in range(60, 66)))
    assert at(proof, 12, 33) == WHITE


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("<text>{nmae}</text>", 'Did you mean "name"?'),
        ("<text>{Hit Points}</text>", "Write {hit-points}"),
        ('<box if="name=Ant and rare=yes"/>', "one box inside another"),
        ('<text left="50" width="60">{name}</text>', "runs off the card"),
        ('<text top="300">{name}</text>', "no room"),
        ("<txet/>", 'Did you mean "text"?'),
        ('<box widht="3"/>', 'Did you mean "width"?'),
        ('<box width="3 inches"/>', "0.25in"),
        ('<box fill="rde"/>', 'Did you mean "red"?'),
        ('<color name="a" full="a"/>', "made of itself"),
        ('<text font="comic">x</text>', "<font"),
        ('<font name="a" file="list.csv"/>', "not a font"),
        ('<font name="a" file="../a.ttf"/>', "--allow-folder"),
        ('<image src="gone.png"/>', 'no file "gone.png"'),
        ('<icon name="haert"/>', 'Did you mean "heart"?'),
        ('<into slot="top"/>', 'no slot "top"'),
        ('<box repeat="{name}"/>', "whole number"),
        ('<text width="6" height="3">{name} and more</text>', "does not fit"),
        ("<box></text>", "box"),
    ],
)
def test_a_mistake_names_the_file_and_line(attempt, body, words):
    layout(body)
    ran = attempt()
    assert ran.status == 1
    assert any("mine.xml, line 2" in line and words in line for line in ran.err.splitlines()), ran.err
    assert not Path("out.pdf").exists()


def test_layouts_that_extend_each_other_are_refused(attempt):
    layout("", extends="other.xml")
    layout("", "other.xml", extends="mine.xml")
    assert 'other.xml, line 1: "mine.xml" extends this layout' in attempt().err


def test_a_column_that_no_layout_shows_is_told(attempt):
    layout(NAME)
    assert "no layout shows {hit-points} and {rare}" in attempt().err


def test_a_test_that_no_card_passes_is_told(attempt):
    layout('<text if="name=Antt">{name}</text>')
    assert 'mine.xml, line 2: "name=Antt" holds for no card' in attempt().err


def test_text_that_is_placed_by_one_edge_stays_at_it(pages):
    layout('<text top="4">{name}</text><box bottom="4"><text>{rare}</text></box>')
    page = pages()[0]
    assert (page.words((0, 78 * MM, 63 * MM, 85 * MM)), page.words((0, 3 * MM, 63 * MM, 10 * MM))) == ("Ant", "yes")


@pytest.mark.parametrize("size", ['width="0"', 'height="0"', 'left="70"', 'pad="90"'])
def test_a_picture_or_a_shape_with_no_room_is_left_out(pages, size):
    shapes = "".join(f'<box shape="{shape}" corner="2" fill="red" fill-to="blue" {size}/>' for shape in SHAPES)
    layout(f'<image src="emoji:ant" {size}/><picture of="art" {size}/>{shapes}{NAME}')
    assert pages()[0].words() == "Ant"
