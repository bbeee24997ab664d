"""Which edge a sheet turns on, which side a line starts from, and where a layout's comparisons tip over."""

import pytest

from pnp.layouts.binding import holds
from pnp.text import fallback
from tests.printing.measure import MM


def test_a_short_edge_flip_is_asked_of_the_printer(printed):
    pdf = printed('<card id="a"><name>Ant</name></card>', "--backs", "duplex", "--flip", "short")
    assert pdf.reader.viewer_preferences["/Duplex"] == "/DuplexFlipShortEdge"


@pytest.mark.parametrize(
    ("test", "costs"), [("cost<3", ["2"]), ("cost<=3", ["2", "3"]), ("cost>3", ["10"]), ("cost>=3", ["3", "10"])]
)
def test_a_comparison_holds_on_the_right_side_of_its_bound(test, costs):
    assert [cost for cost in ("2", "3", "10") if holds(test, {"cost": cost})] == costs


@pytest.mark.skipif(not fallback._in_the_extra(), reason="The extra `scripts` is not installed.")
def test_text_aligned_left_starts_from_the_right_in_a_right_to_left_script(printed, tmp_path):
    layout = '<layout version="1"><text left="4" right="4" top="4" height="10" align="left">{name}</text></layout>'
    (tmp_path / "mine.xml").write_text(layout)
    page = printed(
        '<card id="a"><name>אבג</name></card><card id="b"><name>ЖЖЖ</name></card>', "--layout", "mine.xml"
    ).pages[0]
    hebrew, cyrillic = page.cards
    right = max(box[2] for letter, box, _size in page.letters() if letter in "אבג")
    left = min(box[0] for letter, box, _size in page.letters() if letter == "Ж")
    assert [(hebrew.box[2] - right) / MM, (left - cyrillic.x) / MM] == pytest.approx([4, 4], abs=1)
