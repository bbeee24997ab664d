import re
from itertools import combinations
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageStat

from pnp import PrintOptions, check_deck
from referee import UserError, load_deck
from referee.cdl.loader import deck_from_text
from referee.cdl.writing import xml_of
from referee.core.text import plain
from referee.games.cardfu.card_text.rules_text import reminders, rules_text
from referee.games.cardfu.deck.changes import Effect
from tests.helpers import table_after
from tests.printing.measure import MM, Printed, card_parts

DECK = load_deck("cardfu")
STARTERS = [card for card in DECK.cards.values() for _ in range(DECK.starter.get(card.id, 0))]
EVERY = [*DECK.cards.values(), *DECK.power_ups.values()]
COPIES = STARTERS + [card for card in EVERY for _ in range(card.count - DECK.starter.get(card.id, 0))]


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    return card_parts(DECK, tmp_path_factory.mktemp("kit"), PrintOptions(paper="a4", ink="low", backs="duplex"))


def side(pdf, start):
    return [(page, card) for page in pdf.pages[start::2] for card in page.cards]


def differ(one, two):
    return ImageStat.Stat(ImageChops.difference(one.convert("L"), two.convert("L").resize(one.size))).mean[0] > 5


def test_each_card_says_all_that_play_needs(kit):
    for card, (_, face) in zip(COPIES, side(kit["cards.pdf"], 0), strict=True):
        texts = (str(card.name), str(card.flavor), card.code, plain(rules_text(card, DECK)), *reminders(card))
        printed = face.words.replace(" ", "").replace("\x02", "-").replace("\ufffe", "-")
        assert [text for text in texts if text.replace(" ", "") not in printed] == []
        assert face.words.count("Fizzles on") == len({change for change in card.changes if change.takes_roll})


def test_the_40_simplest_cards_come_first_and_are_marked(kit):
    assert ["Starter" in face.words for _, face in side(kit["cards.pdf"], 0)] == [True] * 40 + [False] * 84
    assert ["First game" in page.words() for page in kit["cards.pdf"].pages[::2]] == [True] * 5 + [False] * 9
    assert not any(isinstance(change, Effect) for card in STARTERS for change in card.changes)


def test_the_referee_plays_those_40_alone():
    table = table_after("first Ann", "cardfu", starter=True)
    assert [card.id for card in table.deck.cards.values() for _ in range(card.count)] == [c.id for c in STARTERS]
    assert not table.deck.power_ups
    with pytest.raises(UserError, match="No card is called"):
        table.enter("play smoke bomb")


def test_a_first_game_can_end_even_if_the_simplest_cards_are_harmless(deck_file):
    tea = '<card id="tea" count="50"><modifier kind="health" attribute="health" value="1"/></card>'
    kick = '<card id="kick" count="3"><modifier kind="attack" value="9" probability="50"/></card>'
    assert load_deck(deck_file(tea + kick, "cardfu")).starter == {"kick": 3, "tea": 37}


def test_power_ups_have_a_back_of_their_own(kit):
    assert [card.words for _, card in side(kit["cards.pdf"], 1)] == ["CardFu"] * 96 + ["CardFu Power-up"] * 28


def test_the_kinds_differ_in_grey(kit):
    badges = {}
    for card, (page, face) in zip(COPIES, side(kit["cards.pdf"], 0), strict=True):
        x, top = face.x, face.y + face.height
        if card.code[:2] not in badges:
            badges[card.code[:2]] = page.picture((x + 3 * MM, top - 15 * MM, x + 15 * MM, top - 3 * MM))
    assert len(badges) == 8
    assert all(differ(*pair) for pair in combinations(badges.values(), 2))


def test_each_stock_profile_has_five_faces_that_cover_every_health(kit):
    cards = side(kit["profiles.pdf"], 0)
    assert len(cards) == 20
    for start in range(0, 20, 5):
        steps = cards[start : start + 5]
        spans = ["FRESH 61 to 80", "RUFFLED 41 to 60", "SORE 21 to 40", "DAZED 1 to 20", "OUT COLD 0"]
        assert all(span in card.words for span, (_, card) in zip(spans, steps, strict=True))
        faces = [page.picture((c.x + 20 * MM, c.y + 36 * MM, c.x + 43 * MM, c.y + 56 * MM)) for page, c in steps]
        assert all(differ(*pair) for pair in combinations(faces, 2))


def test_the_chart_is_by_card(kit):
    assert "Deep Breath 75% 4 7" in kit["fizzle.pdf"].pages[0].words()


@pytest.mark.parametrize("size", ["mini", "square"])
def test_it_checks_clean_at_the_tightest_sizes(size):
    assert check_deck("cardfu", options=PrintOptions(card_size=size)) == []


def test_a_users_profile_prints_with_the_pictures_beside_it(run):
    Path("me").mkdir()
    portraits = '<portrait health="100" src="fresh.png"/><portrait health="40" src="dizzy.png"/>'
    Path("me/me.xml").write_text(f'<profile cdl="1" id="me"><name>Gran</name>{portraits}</profile>')
    Image.new("RGB", (90, 90), "blue").save("me/fresh.png")
    command = ("pnp", "profiles", "cardfu", "me/me.xml", "--rule", "health=30", "-o", "me.pdf")
    assert 'me.xml, line 1: there is no file "dizzy.png"' in run(*command).err
    assert 'no file "dizzy.png"' in run("pnp", "check", "me/me.xml").err
    Image.new("RGB", (90, 90), "red").save("me/dizzy.png")
    assert run(*command).status == 0
    pdf = Printed(Path("me.pdf"))
    assert [sorted(card.words.split()) for card in pdf.cards] == [["13", "80", "Gran", "to"], ["0", "12", "Gran", "to"]]
    assert len(pdf.objects("/Subtype", "/Image")) == 2


def test_a_new_card_leaves_the_marked_starters_as_they_are_and_they_are_those_of_the_first_release():
    source = xml_of(DECK)
    simple = '<card id="poke" count="9"><modifier kind="attack" value="1"/></card><card id="quick-jab"'
    larger, unmarked = source.replace('<card id="quick-jab"', simple), re.sub(r' starter="\d+"', "", source)
    assert deck_from_text(larger, "deck.xml", {}).starter == DECK.starter
    assert deck_from_text(unmarked, "deck.xml", {}).starter == DECK.starter
    assert "poke" in deck_from_text(re.sub(r' starter="\d+"', "", larger), "deck.xml", {}).starter


def test_no_more_copies_are_starters_than_a_card_has(deck_file):
    deck = load_deck(
        deck_file('<card id="a" count="12" starter="20"><modifier kind="attack" value="1"/></card>', "cardfu")
    )
    assert (deck.starter, "Lower starter" in str(deck.origin.warnings[0])) == ({"a": 12}, True)
