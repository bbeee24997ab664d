from itertools import combinations
from pathlib import Path

import pytest
from lxml import etree
from PIL import Image, ImageChops, ImageDraw, ImageOps, ImageStat

from pnp.art.eyes import MOODS
from pnp.art.fur import COATS, tufted
from pnp.art.grammar import FIGURES
from pnp.art.layers import composed
from pnp.art.library import figure_names
from pnp.art.scenery import SCENES
from pnp.draw.color import INK, WHITE, Color
from pnp.draw.geometry import Matrix, Outline
from referee.cdl.loader import read_checked
from referee.files import TEMPLATES
from tests.printing.measure import MM, Printed

GREEN = (0, 255, 0)


def card(art):
    return f'<card id="a" art="{art}" color="red"><name>Apple</name><text>Sell it.</text></card>'


def disc(width, height):
    """A green disc on blue."""
    image, x, y, radius = Image.new("RGB", (width, height), "blue"), width / 2, height * 0.25, min(width, height) / 6
    ImageDraw.Draw(image).ellipse((x - radius, y - radius, x + radius, y + radius), GREEN)
    return image


def green_box(pdf):
    picture = pdf.pages[0].picture(pdf.cards[0].box, scale=3)
    distance = ImageChops.difference(picture, Image.new("RGB", picture.size, GREEN)).convert("L")
    left, top, right, bottom = distance.point(lambda value: value < 80).getbbox()
    return right - left, bottom - top


@pytest.mark.parametrize("size", [(1500, 400), (400, 1200), (90, 90)])
@pytest.mark.parametrize("ending", ["png", "JPG", "svg"])
def test_a_picture_fills_its_window_cropped_and_never_stretched(printed, size, ending):
    if ending == "svg":
        (width, height), radius = size, min(size) / 6
        shapes = f'<rect width="{width}" height="{height}" fill="blue"/>'
        shapes += f'<circle cx="{width / 2}" cy="{height * 0.25}" r="{radius}" fill="lime"/>'
        Path("a.svg").write_text(
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">{shapes}</svg>'
        )
    else:
        disc(*size).save(f"a.{ending}")
    pdf = printed(card(f"a.{ending}"))
    width, height = green_box(pdf)
    assert width == pytest.approx(height, rel=0.03)
    left, bottom, right, _ = pdf.cards[0].box
    for x, blue in ((left + 4 * MM, True), (right - 4 * MM, True), (left + 2 * MM, False), (right + 3 * MM, False)):
        red, _, level = pdf.pages[0].picture((x, bottom + 40 * MM, x + 2, bottom + 41 * MM)).getpixel((0, 0))
        assert (level > 240 and red < 15) == blue
    assert bool(pdf.objects("/Subtype", "/Image")) == (ending != "svg")


def test_a_phone_photo_is_upright_small_and_without_its_notes(printed):
    image, exif = Image.new("RGB", (3000, 3000), "blue"), Image.Exif()
    ImageDraw.Draw(image).rectangle((1000, 1400, 2000, 1600), GREEN)
    exif[0x0112], exif[0x010E] = 6, "Taken at home"
    image.save("a.jpg", exif=exif)
    pdf = printed(card("a.jpg"))
    width, height = green_box(pdf)
    assert height > 4 * width
    assert pdf.objects("/Subtype", "/Image")[0]["/Width"] < 1000
    assert b"Taken at home" not in Path("cards.pdf").read_bytes()


@pytest.mark.parametrize(("mode", "name"), [("P", "a.png"), ("LA", "a.png"), ("I;16", "a.png"), ("CMYK", "a.jpg")])
def test_other_colour_modes(printed, mode, name):
    grey = Image.new("I;16", (50, 50), 128 * 257) if mode == "I;16" else Image.new("L", (50, 50), 128).convert(mode)
    grey.save(name)
    pdf = printed(card(name))
    x, y = pdf.cards[0].x + 30 * MM, pdf.cards[0].y + 50 * MM
    assert pdf.pages[0].picture((x, y, x + 2, y + 2)).getpixel((0, 0)) == pytest.approx((128, 128, 128), abs=8)


def test_a_windows_path_works(printed):
    Path("art").mkdir()
    disc(90, 90).save("art/a.png")
    assert printed(card("art\\a.png")).objects("/Subtype", "/Image")


def test_text_in_an_svg_is_embedded(printed):
    text = '<text x="30" y="50" font-family="Arial" font-size="9">Hello</text><text x="30" y="70">Żó</text>'
    Path("a.svg").write_text(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{text}</svg>', "utf-8")
    pdf = printed(card("a.svg"))
    assert "Hello Żó" in pdf.cards[0].words
    assert all("/FontDescriptor" in font for font in pdf.objects("/Type", "/Font"))


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("b.png", None, 'Did you mean "a.png"'),
        ("../a.png", None, "outside the deck's folder"),
        ("b.png", b"not a picture", "not a PNG, JPEG or SVG"),
        ("b.png", "half", "damaged"),
        ("b.svg", b"<svg", "cannot be read"),
        ("b.svg", b'<svg xmlns="http://www.w3.org/2000/svg"><image href="a.png"/></svg>', "Embed"),
        ("emoji:octopuss", None, 'Did you mean "octopus"'),
    ],
)
def test_a_bad_picture_names_the_card_and_the_cure(run, deck_file, name, content, words):
    disc(300, 300).save("a.png")
    if content:
        Path(name).write_bytes(Path("a.png").read_bytes()[:400] if content == "half" else content)
    ran = run("pnp", "cards", deck_file(card(name)))
    assert ran.status == 1
    assert 'card "Apple"' in ran.err
    assert words in ran.err


def test_a_users_deck_gets_each_kind_of_art_and_each_scene_by_name(printed):
    arts = [
        "fire-fox",
        "owl-wizard",
        "emoji:octopus",
        "emoji:🦉",
        "icon:wyvern",
        "icon:mdi-fire",
        "wizard:a",
        "wizard:b",
    ]
    looks = [f'art="{art}"' for art in arts] + [f'art="icon:key" scene="{scene}"' for scene in SCENES]
    pictures = set()
    for look in looks:
        pdf = printed(f'<card id="a" {look}/>')
        assert not pdf.objects("/Subtype", "/Image")
        pictures.add(pdf.pages[0].picture(pdf.cards[0].box, scale=0.5).tobytes())
    assert len(pictures) == len(looks)


def test_every_named_figure_draws_and_no_two_are_alike(printed):
    # Low ink with no landscape leaves nothing but the figure to differ.
    names = figure_names()
    cards = "".join(f'<card id="{name}" art="{name}" scene="rays" color="red"/>' for name in names)
    pdf = printed(cards, "--ink", "low")
    pictures = [page.picture(card.box, scale=1).convert("L") for page in pdf.pages for card in page.cards]
    assert len(pictures) == len(names)
    middles = [ImageOps.fit(ImageOps.crop(picture, picture.width // 8), (24, 24)) for picture in pictures]
    for (name, one), (other_name, other) in combinations(zip(names, middles, strict=True), 2):
        assert ImageStat.Stat(ImageChops.difference(one, other)).mean[0] > 3, (name, other_name)


@pytest.mark.parametrize("coat", COATS)
@pytest.mark.parametrize("mirror", [1, -1])
def test_fur_grows_outward_whichever_way_the_outline_runs(coat, mirror):
    bare = Outline.circle(0, 0, 30).moved(Matrix(a=mirror))
    coated = tufted(bare, coat, 6)
    reach = [abs(complex(*point)) for point in coated.points]
    assert min(reach) > 28
    assert 32 < max(reach) < 40
    assert coated == tufted(bare, coat, 6)


@pytest.fixture
def drawn(tmp_path):
    """The shapes of a creature with these layers."""

    def draw(layers):
        file = tmp_path / "figures.xml"
        file.write_text(f'<figures><creature id="a">{layers}</creature></figures>')
        return composed(read_checked(file, FIGURES).children[0])

    return draw


@pytest.mark.parametrize("mood", [mood for mood in MOODS if mood != "shut"])
def test_both_eyes_look_the_same_way_and_keep_their_colours_in_low_ink(drawn, mood):
    shapes = drawn(f'<eyes x="0" y="0" size="20" apart="30" gaze-x="2" color="#00ff00" mood="{mood}"/>')
    irises = [shape.outline.bounds.center[0] for shape in shapes if shape.fill == Color(0, 1, 0)]
    assert irises == pytest.approx([-13, 17], abs=0.01)
    assert {shape.fill for shape in shapes if shape.bold and shape.clip} == {Color(0, 1, 0), INK, WHITE}


@pytest.mark.parametrize(("look", "count"), [('wink="true"', 1), ('mood="shut"', 0)])
def test_a_shut_eye_has_no_iris(drawn, look, count):
    assert [shape.fill for shape in drawn(f'<eyes color="#00ff00" {look}/>')].count(Color(0, 1, 0)) == count


@pytest.mark.parametrize(("layer", "is_closed"), [("path", True), ('path open="true"', False), ("line", False)])
def test_lines_and_open_paths_do_not_join_their_ends(drawn, layer, is_closed):
    (shape,) = drawn(f'<{layer} d="M0 0L10 10 20 0"/>')
    assert shape.outline.verbs.endswith("h") == is_closed


def test_a_shadow_stays_inside_its_shape_and_under_its_outline(drawn):
    body, shadow, edge = drawn('<oval color="#ff8000" depth="3"/>')
    assert shadow.clip == body.outline
    assert shadow.fill.brightness < body.fill.brightness
    assert (edge.fill, edge.stroke) == (None, INK)


@pytest.mark.parametrize("folder", ["figures", "parts"])
def test_no_id_is_in_two_art_files(folder):
    ids = [name for file in (TEMPLATES / "art" / folder).iterdir() for name in etree.parse(file).xpath("/*/*/@id")]
    assert len(ids) == len(set(ids))


def test_gradients_and_transparency_survive_inside_forms(printed):
    pdf = printed('<card id="a" art="icon:key" scene="rays" color="red"/>')
    x, y = pdf.cards[0].x, pdf.cards[0].y
    sky = pdf.pages[0].picture((x + 5 * MM, y + 70 * MM, x + 25 * MM, y + 83 * MM))
    red, green, _ = ImageStat.Stat(sky).mean
    assert red > 1.8 * green  # Opaque rays would be cream, and no gradient would be near black.
    assert red > 120
    assert len(sky.getcolors(10**6)) > 100


def test_the_catalogue_lists_and_draws_names(run, tmp_path):
    names = run("pnp", "art", "dragon").out.split()
    assert {"fire-dragon", "emoji:dragon", "icon:dragon"} <= set(names)
    run("pnp", "art", "dragon", "-o", "art.pdf")
    assert [card.words.split('"')[1] for card in Printed(tmp_path / "art.pdf").cards] == names
