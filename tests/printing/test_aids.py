import re
from gettext import NullTranslations

import pytest
from PIL import ImageChops, ImageStat

from pnp import PrintOptions
from pnp.aids.parts import aid_parts
from pnp.aids.playmat import tile
from referee import UserError, load_deck
from referee.core.errors import Report
from referee.core.text import using_language
from referee.games import GAMES
from referee.games.duel.aids import counting
from tests.helpers import FU, PRACTICE, USUAL
from tests.printing.measure import MM, Printed

STRIKE = '<card id="hit" count="20"><modifier kind="attack" value="5"/></card>'


class Aids:
    """A deck's aids, each opened when it is first asked for."""

    def __init__(self, folder, deck, rules=None, **options):
        self.deck, self._folder, self._opened, report = load_deck(deck, rules), folder, {}, Report()
        self.parts = {
            part.name: part for part in aid_parts(self.deck, PrintOptions(**{"paper": "A4"} | options), report)
        }
        self.problems = [str(problem) for problem in report.problems]

    def __getitem__(self, name):
        if name not in self._opened:
            (path := self._folder / f"{name}.pdf").write_bytes(self.parts[name].pdf.finish())
            self._opened[name] = Printed(path)
        return self._opened[name]

    def words(self, name):
        return " ".join(page.words() for page in self[name].pages)


@pytest.fixture
def aids(tmp_path_factory):
    return lambda *arguments, **options: Aids(tmp_path_factory.mktemp("aids"), *arguments, **options)


class Wordy(NullTranslations):
    """A language that runs a third longer than English."""

    def gettext(self, message):
        return message + " mmn" * (len(message) // 12)


def type_sizes(page):
    """The size of each letter, but for those on the small cards of a pictured turn."""
    pictured = [card for card in page.pieces if card.words and 15 < min(card.size) < 30]

    def is_pictured(box):
        x, y = box[0] / MM, box[1] / MM
        return any(max(abs(x - card.middle[0]), abs(y - card.middle[1])) < max(card.size) / 2 for card in pictured)

    return sorted(size for _letter, box, size in page.letters() if size > 5.99 or not is_pictured(box))


def assert_printable(printed):
    for page in printed.pages:
        assert type_sizes(page)[0] > 5.99
        picture = page.picture(scale=1)
        left, top, right, bottom = ImageChops.invert(picture).getbbox()
        assert min(left, top, picture.width - right, picture.height - bottom) >= int(5 * MM)


@pytest.mark.parametrize(
    ("deck", "first", "others"),
    [
        ("happy-dueling", {"quick-start": 1}, {"tracks", "tokens"}),
        ("cardfu", {"quick-start": 1, "tracks": 3, "tokens": 1}, {"tables", "more-tokens"}),
        ("tickle", {"quick-start": 1, "tracks": 1, "tokens": 1}, set()),
    ],
)
def test_a_first_game_takes_14_sheets_at_most(aids, deck, first, others):
    made = aids(deck, paper="Letter")  # It is shorter than A4.
    assert not made.problems
    assert set(made.parts) == {
        *first,
        *others,
        "score-sheets",
        "reference-cards",
        "playmats",
        "blank-cards",
        "tuck-box",
    }
    assert next(iter(made.parts)) == "quick-start"
    assert {name: part.pdf.pages for name, part in made.parts.items() if part.first} == first
    cards = sum(design.count for design in GAMES[made.deck.game].designs(made.deck) if design.first)
    assert 1 + -(-cards // 9) + sum(first.values()) <= 14

    sizes = type_sizes(made["quick-start"].pages[0])
    assert sizes[len(sizes) // 4] >= 10
    assert_printable(made["playmats"])


def test_cardfus_first_tokens_are_those_of_its_starter_cards(aids):
    made = aids("cardfu")
    first, more = made.words("tokens"), made.words("more-tokens")
    assert all(word in first for word in ("shield", "poison", "healing", "Round", "Goes first"))
    for word in ("curse", "power-up", "training", "invisible", "paralysed", "come back"):
        assert (word in first, word in more) == (False, True)


@pytest.mark.parametrize(("rules", "hits"), [({}, 11), ({"health": 2700}, 14)])
def test_the_quick_start_has_a_row_for_each_hit_of_the_longest_duel(rules, hits):
    deck = load_deck("happy-dueling", rules)
    for grid in GAMES["duel"].aids(deck).quick_start.bands[-1]:
        _names, _start, *rows = grid.rows
        assert len(rows) >= hits


def test_tickles_quick_start_pictures_each_step_with_the_numbers_on_its_cards():
    deck = load_deck("tickle")
    panels = {panel.title: panel for panel in GAMES["tickle"].aids(deck).quick_start.turn.panels()}
    assert all(any(thing.cards for thing in panel.things) for panel in panels.values())
    by_code = {card.code: card for card in deck.cards.values()}

    def cards_of(thing):
        return [by_code[face.fields["code"]] for face in thing.cards]

    instruments, giggler = panels["Make laughter"].things
    assert giggler.label == [f"Takes {sum(card.laughs for card in cards_of(instruments))} tickles"]
    attackers, player = panels["Attack"].things
    life = deck.rules.life - sum(card.stats.power for card in cards_of(attackers))
    assert player.label[0].split() == ["Life", str(deck.rules.life), "→", str(life)]
    attacker, blocker = panels["They may block"].things
    assert blocker.label[0].startswith(f"Takes {cards_of(attacker)[0].stats.power} wound")


def test_a_long_health_track_counts_hundreds_with_a_row_for_the_rest():
    health, rest = counting.tracks(load_deck("happy-dueling")).pages[0].tracks[:2]
    assert [space.label for space in health.rows[0][:2]] == ["2000", "1900"]
    assert [(space.label, space.start) for space in rest.rows[0]] == [
        ("75", False),
        ("50", False),
        ("25", False),
        ("0", True),
    ]


def test_house_rules_reach_happy_duelings_aids(aids):
    rules = {"health": 3000, "damage": "300 900", "team": 5, "rounds": 7, "zero-loses": True, "mode": "advanced"}
    made = aids(USUAL, rules)
    start = made.words("quick-start")
    for words in ("Win 4 rounds", "3000 health", "team of 5", "0 or less", "0 1+ 300 900"):
        assert words in start
    assert made.words("score-sheets").count("3000") == 12
    assert "3000 START 2950" in made.words("tracks")
    assert "4 Wins the match" in made.words("tracks")
    assert "1+ of its school: 900" in made.words("reference-cards")


def test_house_rules_reach_cardfus_aids(aids):
    rules = {"health": 33, "max-health": 44, "attack": -2, "round-limit": 7, "penalty": 3, "knockout-points": 9}
    made = aids(FU, rules)
    assert "33 health" in made.words("quick-start")
    assert "after round 7, lose 3 health" in made.words("quick-start")
    assert "after round 7, lose 3 health" in made.words("reference-cards")
    assert "7 8 (−3)" in made.words("score-sheets")
    assert "9 more points" in made.words("tables")
    for words in ("33 START", "43 44 Shield", "−2 START", "7 8 −3 9 −3", "18 −6"):
        assert words in made.words("tracks")


def test_house_rules_reach_tickles_aids_and_low_ink_has_the_same_words(aids):
    rules = {"life": 12, "breath": 9, "breath-limit": -5, "hand": 6}
    made, low = aids(PRACTICE, rules), aids(PRACTICE, rules, ink="low")
    for words in ("12 life and 9 breath", "−5 breath", "Discard down to 6"):
        assert words in made.words("quick-start")
    for words in ("12 START", "9 START", "−5 Lost −4 ×2", "0 ×2 1 2"):
        assert words in made.words("tracks")
    assert "12 9" in made.words("score-sheets")
    assert "−5 breath" in made.words("reference-cards")
    for words in ("wound", "tickle", "yellow", "mauve", "colourless", "tangled", "fainted", "used"):
        assert words in made.words("tokens")
    for name in made.parts:
        assert low.words(name) == made.words(name)
        assert ImageStat.Stat(low[name].pages[0].picture(scale=0.5).convert("L")).mean[0] > 215


def test_a_number_too_large_for_spaces_is_kept_in_digits(aids):
    made = aids(USUAL, {"health": 987_654, "team": 9, "rounds": 21, "damage": "130 270"})
    assert not made.problems
    assert re.findall(r"(\d+) START", made.words("tracks"))[:6] == ["900000", "80000", "7000", "600", "50", "4"]
    assert "add them up" in made.words("tracks")


def test_long_tables_run_on_and_a_deck_without_them_has_none(aids, deck_file):
    levels = "".join(f'<level experience="{3 * n}" shield="1"/>' for n in range(1, 31))
    change = '<modifier kind="health" attribute="health" value="1"/>'
    power_ups = "".join(f'<power-up id="p{n}" cost="{n + 100}">{change}</power-up>' for n in range(40))
    made = aids(deck_file(levels + STRIKE + power_ups, "cardfu"), {"games": 12})
    assert not made.problems
    assert all(f"{n + 1} {3 * n} +1 shield" in made.words("tables") for n in range(1, 31))
    assert all(f"P{n} {n + 100}" in made.words("tables") for n in range(40))
    assert "tables" not in aids(deck_file(STRIKE, "cardfu")).parts


def test_only_blank_cards_have_backs_and_they_have_no_name_or_code(aids, deck_file):
    made = aids(deck_file(STRIKE, "cardfu"), backs="duplex")
    fronts, backs = made["blank-cards"].pages
    assert [card.words for card in fronts.cards] == ["ATTACK"] * 9
    assert [card.words for card in backs.cards] == ["Trial"] * 9
    assert "Back of sheet" not in made.words("reference-cards")


@pytest.mark.parametrize("deck", [USUAL, FU, PRACTICE], ids=lambda path: path.parent.name)
def test_a_longer_language_fits_on_a5(aids, deck):
    with using_language("xx", Wordy()):
        made = aids(deck, paper="A5")
    assert not made.problems
    for name in ("quick-start", "tracks", "tokens", "tuck-box"):
        assert_printable(made[name])


@pytest.mark.parametrize("paper", [(210, 297), (215.9, 279.4)])
def test_a_playmat_of_poker_cards_takes_two_sheets(paper):
    tiling = tile(6, 3, (63 * MM, 88 * MM), (paper[0] * MM, paper[1] * MM), 5.1 * MM)
    assert (tiling.across, tiling.down, len(tiling.sheets)) == (3, 3, 2)


def test_a_box_is_the_size_of_its_cards(aids, deck_file):
    made = aids(deck_file('<card id="a" count="50"/>'), card_size="bridge", thickness=0.4)
    assert list(made.parts) == ["tuck-box"]
    assert "50 cards" in made.words("tuck-box")
    panels = [(round(form.width / MM, 1), round(form.height / MM, 1)) for form in made["tuck-box"].pages[0].cards]
    # Each inside length has 1.5 mm to spare. The walls are drawn on their sides.
    assert [panels.count(size) for size in ((58.5, 90.5), (58.5, 21.5), (90.5, 21.5))] == [2, 2, 2]


def test_cards_are_boxed_by_list_and_in_several_boxes_if_need_be(aids, deck_file):
    def counts(made):
        return [int(count) for count in re.findall(r"(\d+) cards", made.words("tuck-box"))]

    made = aids(PRACTICE)
    assert len(counts(made)) == len(made.deck.lists)
    assert sum(counts(made)) == sum(design.count for design in GAMES["tickle"].designs(made.deck))
    assert counts(aids(deck_file('<card id="a" count="301"/>'))) == [101, 100, 100]


def test_a_box_that_cannot_fit_is_left_out_with_a_warning(aids, deck_file):
    made = aids(deck_file('<card id="a"/>'), card_size="140x190mm")
    assert not made.parts
    assert re.match('Warning: .*"Tuck box" is left out', *made.problems)


@pytest.mark.parametrize("thickness", [0, 4, float("nan")])
def test_thickness_is_checked(thickness):
    with pytest.raises(UserError, match="--thickness"):
        PrintOptions(thickness=thickness)
