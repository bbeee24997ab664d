"""Sizes, places and marks, measured on finished PDFs."""

import math
from itertools import combinations, pairwise

import pytest
from PIL import ImageChops, ImageStat

from tests.printing.measure import MM, Printed

MANY = '<card id="a" count="40"><name>Apple</name></card>'
approx = lambda value: pytest.approx(value, abs=0.011)  # noqa: E731


def piles(*names):
    """One card for each name, each with a back that names it."""
    return "".join(
        f'<pile id="p{n}"><name>Back{name}</name></pile><card id="c{n}" pile="p{n}"><name>Front{name}</name></card>'
        for n, name in enumerate(names)
    )


@pytest.mark.parametrize(
    ("size", "points"),
    [
        ("poker", (178.58, 249.45)),
        ("2.5x3.5in", (180, 252)),
        ("bridge", (57 * MM, 89 * MM)),
        ("mini", (44 * MM, 63 * MM)),
        ("Tarot", (70 * MM, 120 * MM)),
        ("square", (70 * MM, 70 * MM)),
        ("88 x 63 mm", (249.45, 178.58)),
    ],
)
def test_a_card_is_its_true_size(printed, size, points):
    pdf = printed(MANY, "--card-size", size)
    assert len(pdf.cards) == 40
    assert all((card.width, card.height) == approx(points) for card in pdf.cards)


def test_the_ink_of_a_card_covers_that_size(printed):
    page = printed('<card id="a"><name>Apple</name></card>').pages[0]
    left, bottom, right, top = page.cards[0].box
    middle = (bottom + top) / 2
    row = page.picture((0, middle, page.width, middle + 1), scale=10).convert("L")
    start, _, end, _ = row.point(lambda value: value < 128).getbbox()
    assert (start / 10, end / 10) == pytest.approx((left, right), abs=0.25)
    assert right - left == approx(178.58)


def test_the_pdf_asks_for_no_scaling(printed):
    assert printed(MANY).reader.viewer_preferences["/PrintScaling"] == "/None"


@pytest.mark.parametrize("options", [(), ("--paper", "letter"), ("--backs", "duplex"), ("--backs", "fold")])
def test_every_sheet_has_a_true_ruler(printed, options):
    for page in printed(MANY, *options).pages:
        lengths = [math.dist(stroke.start, stroke.end) for stroke in page.strokes]
        assert approx(50 * MM) in lengths
        assert "50 mm" in page.words()


@pytest.mark.parametrize(
    ("paper", "count", "size"),
    [
        ("a4", 9, (210, 297)),
        ("LETTER", 9, (215.9, 279.4)),
        ("a5", 4, (148, 210)),
        ("a3", 18, (420, 297)),
        ("legal", 10, (355.6, 215.9)),
        ("4x6in", 2, (152.4, 101.6)),
        ("199x274mm", 9, (199, 274)),
        ("198.9x274mm", 8, (274, 198.9)),
    ],
)
def test_as_many_as_fit_inside_the_margin(printed, paper, count, size):
    page = printed(MANY, "--paper", paper).pages[0]
    assert (len(page.cards), page.width, page.height) == approx((count, size[0] * MM, size[1] * MM))
    for card in page.cards:
        left, bottom, right, top = card.box
        assert min(left, bottom, page.width - right, page.height - top) > 5 * MM - 0.01
    for one, two in combinations(page.cards, 2):
        assert abs(one.x - two.x) > one.width - 0.01 or abs(one.y - two.y) > one.height - 0.01
    for _, (left, bottom, right, top), _ in page.letters():
        assert 0 < left < right < page.width
        assert 0 < bottom < top < page.height


@pytest.mark.parametrize(("locale", "paper"), [("en_US.UTF-8", "Letter"), ("fr_CA", "Letter"), ("en_GB.UTF-8", "A4")])
def test_the_default_paper_is_the_locales_and_is_named(run, deck_file, monkeypatch, tmp_path, locale, paper):
    monkeypatch.setenv("LC_ALL", locale)
    assert f"on {paper} paper" in run("pnp", "cards", deck_file(MANY)).out
    assert Printed(tmp_path / "output/trial/cards.pdf").pages[0].width == approx(612 if paper == "Letter" else 595.28)


def test_a_long_edge_flip_backs_a_b_c_as_c_b_a(printed):
    pdf = printed(piles("A", "B", "C"), "--backs", "duplex")
    assert [card.words for card in sorted(pdf.pages[1].cards)] == ["Trial BackC", "Trial BackB", "Trial BackA"]
    assert pdf.reader.viewer_preferences["/Duplex"] == "/DuplexFlipLongEdge"


def test_a_lone_cards_back_is_in_the_third_column(printed):
    front, back = (page.cards[0] for page in printed(piles("A"), "--backs", "duplex").pages)
    assert back.x == approx(front.x + 2 * front.width)


@pytest.mark.parametrize(
    ("paper", "flip", "sideways"),
    [("a4", "long", True), ("a4", "short", False), ("a3", "long", False), ("a3", "short", True)],
)
def test_each_back_lands_behind_its_front(printed, paper, flip, sideways):
    pages = printed(piles(*"ABCDEFGHJKLMNOPQRSTU"), "--backs", "duplex", "--paper", paper, "--flip", flip).pages
    for fronts, backs in zip(pages[::2], pages[1::2], strict=True):
        for front, back in zip(fronts.cards, backs.cards, strict=True):
            mirrored = (fronts.width - front.x - front.width, fronts.height - front.y - front.height)
            assert (back.x, back.y) == approx((mirrored[0], front.y) if sideways else (front.x, mirrored[1]))
            assert back.upside_down != sideways
            assert front.words.split("Front")[1][0] == back.words.split("Back")[1][0]


@pytest.mark.parametrize(("offset", "shift"), [("3", (8.504, 0)), ("-3mm,3", (-8.504, -8.504))])
def test_an_offset_moves_only_the_backs(printed, offset, shift):
    plain, moved = (printed(MANY, "--backs", "duplex", f"--offset={value}") for value in ("0", offset))
    assert plain.pages[0].cards == moved.pages[0].cards
    for before, after in zip(plain.pages[1].cards, moved.pages[1].cards, strict=True):
        assert (after.x - before.x, after.y - before.y) == pytest.approx(shift, abs=0.001)


def test_the_calibration_scales_read_the_offset_to_give(run, tmp_path):
    assert run("pnp", "calibrate", "-o", "sheet.pdf").status == 0
    front, back = Printed(tmp_path / "sheet.pdf").pages
    x, y = front.width / 2, front.height / 2
    assert [(line.start[1], line.end[1]) for line in front.strokes[:1]] == [approx((y, y))]
    assert (front.strokes[1].start[0], front.strokes[1].end[0]) == approx((x, x))
    # A cross seen 5 mm right of and below the back's middle must read 5 and 5.
    assert back.words((x + 3 * MM, y + 14 * MM, x + 7 * MM, y + 18 * MM)) == "5"
    assert back.words((x + 14 * MM, y - 7 * MM, x + 20 * MM, y - 3 * MM)) == "5"
    assert back.words((x + 14 * MM, y + 3 * MM, x + 20 * MM, y + 7 * MM)) == "-5"


@pytest.mark.parametrize("paper", ["a4", "letter", "a5", "a3", "legal"])
def test_folded_backs_meet_their_fronts(printed, paper):
    for page in printed(piles(*"ABCDEFGHJK"), "--backs", "fold", "--paper", paper).pages:
        gaps = []
        for front, back in zip(page.cards[::2], page.cards[1::2], strict=True):
            assert front.words.split("Front")[1][0] == back.words.split("Back")[1][0]
            if back.upside_down:
                assert (back.x, back.y + back.height) == approx((front.x, page.height - front.y))
                gaps.append(front.y - page.height / 2)
            else:
                assert (back.x, back.y) == approx((page.width - front.x - front.width, front.y))
                gaps.append(back.x - page.width / 2)
        assert min(gaps) == approx(0) or len(gaps) == 1


@pytest.mark.parametrize("options", [(), ("--paper", "letter"), ("--gap", "3", "--bleed", "1")])
def test_cut_marks_are_in_the_margins_and_at_every_corner(printed, options):
    page = printed(MANY, *options).pages[0]
    assert min(stroke.width for stroke in page.strokes) >= 0.25
    upright = [(s.start[0], *sorted((s.start[1], s.end[1]))) for s in page.strokes if s.start[0] == s.end[0]]
    level = [(s.start[1], *sorted((s.start[0], s.end[0]))) for s in page.strokes if s.start[1] == s.end[1]]
    xs, ys = ({edge for card in page.cards for edge in card.box[start::2]} for start in (0, 1))

    def marked(lines, at, key):
        return any(abs(line - at) < 0.01 and low < key < high for line, low, high in lines)

    for lines, cuts, others in ((upright, xs, ys), (level, ys, xs)):
        for cut in cuts:
            assert all(marked(lines, cut, key) for key in (*others, min(others) - 2.2 * MM, max(others) + 2.2 * MM))


def test_an_inner_mark_shows_on_a_dark_border(printed):
    page = printed(MANY).pages[0]
    x, y = page.cards[4].box[:2]
    darkest, lightest = page.picture((x - 3, y - 3, x + 3, y + 3), scale=8).convert("L").getextrema()
    assert lightest - darkest > 200


def test_gaps_and_bleed(printed):
    page = printed(MANY, "--gap", "2", "--bleed", "0.125in").pages[0]
    row = sorted(card for card in page.cards if card.y == page.cards[0].y)
    assert [two.x - one.x - one.width for one, two in pairwise(row)] == [approx(2 * MM + 18)] * (len(row) - 1)
    x, y = row[0].x, row[0].y + 100
    inside, bleed, beyond = (page.picture((at, y, at + 3, y + 3)) for at in (x + 1, x - 8.5, x - 13))
    assert ImageChops.difference(inside.crop((0, 0, 4, 4)), bleed.crop((0, 0, 4, 4))).getbbox() is None
    assert min(ImageStat.Stat(beyond).mean) == 255


def test_a_deck_that_says_nothing_of_backs_prints_with_and_without_them(printed):
    assert [len(printed(MANY, "--backs", backs).cards) for backs in ("none", "duplex", "fold")] == [40, 80, 80]


def test_copies_are_drawn_once_and_runs_are_identical(printed, tmp_path):
    sizes = [len(printed(f'<card id="a" count="{n}" art="phoenix"/>').objects("/Subtype", "/Form")) for n in (1, 90)]
    first = (tmp_path / "cards.pdf").read_bytes()
    printed('<card id="a" count="90" art="phoenix"/>')
    assert sizes[0] == sizes[1]
    assert (tmp_path / "cards.pdf").read_bytes() == first


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--paper", "leter"], 'Did you mean "Letter"'),
        (["--paper", "8.5x11"], "add in"),
        (["--paper", "60x60mm"], "does not fit"),
        (["--card-size", "huge"], "poker, bridge"),
        (["--gap", "wide"], "such as 3mm"),
        (["--bleed", "-1"], "0 to 25"),
        (["--offset", "1,2,3"], "--offset"),
        (["--ink", "none"], "low"),
    ],
)
def test_a_bad_option_names_the_cure(run, deck_file, options, words):
    ran = run("pnp", "cards", deck_file(MANY), *options)
    assert ran.status != 0
    assert words in ran.err
