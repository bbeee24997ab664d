"""Text beyond Latin, in the fonts of the extra `scripts`."""

import pytest

from pnp.text import fallback

pytestmark = pytest.mark.skipif(not fallback._in_the_extra(), reason="The extra `scripts` is not installed.")


@pytest.fixture
def letters(printed):
    """Of a card's text, each with its box."""

    def letters(text):
        page = printed(f'<card id="a"><text>{text}</text></card>', "--ink", "low").pages[0]
        left, bottom, right, top = page.cards[0].box
        return [
            (letter, box) for letter, box, _ in page.letters() if left < box[0] < right and bottom + 30 < box[1] < top
        ]

    return letters


def lines_of(letters):
    lines = [[letters[0]]]
    for letter, box in letters[1:]:
        if box[0] < lines[-1][-1][1][0] - 20:
            lines.append([])
        lines[-1].append((letter, box))
    return ["".join(letter for letter, _box in line) for line in lines]


def from_the_left(letters):
    return "".join(letter for letter, box in sorted(letters, key=lambda pair: pair[1][0]))


@pytest.mark.parametrize("text", ["Ωμέγα", "Ёжик", "Łódź"])
def test_greek_and_cyrillic_need_no_other_font(letters, no_other_fonts, text):
    assert from_the_left(letters(text)) == text


@pytest.mark.parametrize("text", ["月亮兔子", "カードを引く", "달토끼"])
def test_east_asian_text_has_real_glyphs_and_can_be_copied(printed, text):
    page = printed(f'<card id="a"><text>{text}</text></card>', "--ink", "low").pages[0]
    shapes = {page.picture(box, 4).tobytes() for letter, box, _ in page.letters() if letter in text}
    assert text in page.words().replace(" ", "")
    assert len(shapes) == len(text)


def test_japanese_breaks_between_characters_but_not_before_a_stop(letters):
    lines = lines_of(letters(text := "カードを一枚引く。「月」を見る、" * 4))
    assert ("".join(lines), len(lines) > 3) == (text, True)
    assert not [line for line in lines if line[0] in "。、」ー" or line[-1] == "「"]


def test_hebrew_runs_from_the_right_and_its_numbers_from_the_left(letters):
    assert from_the_left(letters("אבג 12 דהש")) == "שהד12גבא"
    assert from_the_left(letters("Go אבג דהש now")) == "Goשהדגבאnow"


def test_a_right_to_left_text_starts_on_its_first_line(letters):
    found = letters("א " + "בבבב " * 12 + "ת")
    (first,), (last,) = ([box for letter, box in found if letter == wanted] for wanted in "את")
    assert first[1] > last[3]
    assert first[0] == max(box[0] for _letter, box in found if abs(box[1] - first[1]) < 4)


def test_arabic_letters_are_joined(letters):
    def width(text):
        boxes = [box for _letter, box in letters(text)]
        return max(box[2] for box in boxes) - min(box[0] for box in boxes)

    assert width("بببببب") < 4 * width("ب")


def test_a_system_font_serves_without_the_extra(letters, monkeypatch):
    monkeypatch.setattr(fallback, "_on_the_system", fallback._in_the_extra)
    monkeypatch.setattr(fallback, "_in_the_extra", tuple)
    assert from_the_left(letters("山川")) == "山川"


def test_a_character_that_is_in_no_font_is_still_an_error(run, deck_file):
    ran = run("pnp", "cards", deck_file('<card id="a"><name>Odd</name><text>\U000f1234</text></card>'))
    assert (ran.status, "Odd" in ran.err, "U+F1234" in ran.err) == (1, True, True)
