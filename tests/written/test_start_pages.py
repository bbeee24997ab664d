"""Written games on the start page and in the form that starts a match."""

import pytest
from lxml import html

from referee.files import library_games
from tests.serving.conftest import _own_network, serve  # noqa: F401
from tests.written.games import deck_of, rules_text


@pytest.fixture
def served(serve):  # noqa: F811
    return serve()


def page(served, address):
    return html.fromstring(served.host.http.get(address).text)


def house_rules(form):
    return {field.xpath("*/@name")[0]: field[0].text.strip() for field in form.xpath("//*[@class='rules']/label")}


def test_a_game_is_started_from_the_shelf_with_its_own_house_rules(served):
    links = page(served, "/").xpath("//*[@class='library']//a/@href")
    assert links == [f"/new?deck={name}" for name in (*library_games(), "standard", "score-pad")]
    assert house_rules(page(served, "/new?deck=hearts")) == {
        "rule-goal": "Goal",
        "rule-first-pass": "First pass",
        "rule-queen-breaks-hearts": "Queen breaks hearts",
    }
    assert served.host.http.post("/new", data={"deck": "hearts", "rule-goal": "40"}).url.path == "/table"
    assert served.lobby.live.saved_match.match.deck.settings["goal"] == 40


def test_an_unread_card_is_shown_and_can_be_played_by_hand(served):
    deck_of(rules_text(), "Sing a song.")
    form = page(served, "/new?deck=game")
    assert "cards.csv, line 8" in form.xpath("string(//*[@role='alert'])")
    assert "rule-by-hand" in house_rules(form)
    assert served.host.http.post("/new", data={"deck": "game"}).status_code == 400
    assert served.host.http.post("/new", data={"deck": "game", "rule-by-hand": "true"}).url.path == "/table"


@pytest.mark.parametrize(
    "turn",
    [
        [f"Sing {count} songs." for count in range(3)],
        "".join(f"{'  ' * n}- Do:\n" for n in range(12)),
    ],
    ids=["faults", "too deep"],
)
def test_broken_rules_give_their_errors(served, turn):
    deck_of(rules_text(turn=turn))
    assert "/new?deck=game%2Frules.md" in page(served, "/").xpath("//a/@href")
    assert "rules.md, line" in served.host.http.get("/new?deck=game").text
    assert served.host.http.post("/new", data={"deck": "game"}).status_code == 400
    assert served.lobby.live is None
