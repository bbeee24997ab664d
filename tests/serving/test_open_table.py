"""The open table and the score pad, as pages and taps."""

import re

import pytest
from lxml import html
from PIL import Image

from referee import Table
from tests.open_table.tables import counters, fetch, table_of
from tests.open_table.test_secrets import twin_games


def resumed(served, deck, script="", players=3, **options):
    table_of(deck, script, players, save="game.toml", **options)
    return served.resume("game.toml")


def hand_of(client):
    return client.look().find("//*[@class='hands']/*[@data-drop]//img/@alt")


def as_seen(served, client):
    """A page, with the names of its pictures in place of their addresses, and nothing that tells matches apart."""
    page = html.tostring(client.look().page, encoding="unicode") + client.panel("log") + client.panel("record")
    names = {
        picture: name for name, picture in served.lobby.pictures.picture_set(served.lobby.live.number, dict).ids.items()
    }
    page = re.sub(r"/pictures/(\w+)", lambda found: names[found[1]], page)
    return re.sub(r'(data-stamp|data-version|name="version" value)="[^"]+"', "", page)


@pytest.mark.parametrize("seed", [1, 4])
def test_cards_that_a_seat_never_sees_change_neither_its_page_nor_the_hosts(served, seed):
    *_, tables = twin_games(seed, 40, observer=1, saves=("one.toml", "other.toml"))
    assert tables[0].card_lists(0) != tables[1].card_lists(0)
    served.resume("one.toml")
    phone = served.phone(1)
    with phone.stream():
        pages = as_seen(served, phone), as_seen(served, served.host)
        served.resume("other.toml")
        assert (as_seen(served, phone), as_seen(served, served.host)) == pages


def test_a_shared_screen_shows_one_hand_at_a_time_and_covers_it_when_it_changes_hands(served):
    host = resumed(served, "list", f"{fetch('Ann', 'Cow')}; {fetch('Bob', 'Bee')}")
    assert hand_of(host) == []
    assert host.post("tap", path="card:hand-0:cow:0 play").status_code == 409
    host.post("uncover", seat=0)
    assert hand_of(host) == ["Cow"]
    host.post("act-for", seat=1)
    assert hand_of(host) == []
    host.post("uncover", seat=1)
    assert hand_of(host) == ["Bee"]
    host.post("act-for", seat=0)
    host.post("uncover", seat=0)
    assert hand_of(host.tap("pass")) == []
    assert host.tap("top:deck").news[-1] == "Bob draws 1 card."


def test_the_host_deals_without_taking_a_seat_from_a_phone_and_cannot_act_for_one(served):
    host = resumed(served, "standard", players=2).tap("deal count:5")
    phones = [served.phone(seat) for seat in (0, 1)]
    assert [len(hand_of(each)) for each in (*phones, host)] == [5, 5, 0]
    assert host.post("act-for", seat=0).status_code == host.post("uncover", seat=0).status_code == 409
    assert host.look().tap("deal count:1").news[-1] == "The host deals 1 card to each player."


def test_two_who_reach_for_one_card_do_not_both_get_it_and_other_taps_are_not_spoilt(served):
    resumed(served, "standard", "deal 2 to middle")
    ann, bob = served.phone(0).look(), served.phone(1).look()
    card = ann.find("//*[@data-drop='middle']//@value")[0]
    ann.tap(f"{card} take")
    assert bob.post("tap", path=f"{card} take").status_code == 409
    assert bob.post("tap", path="top:deck").status_code == 200
    assert [len(hand_of(each)) for each in (ann, bob)] == [1, 1]


def test_a_slip_in_a_box_is_told_to_its_device_and_holds_nobody_up(served):
    host = resumed(served, "score-pad")
    phone = served.phone(1)
    for fields, told in (({"path": "more join submit", "name": "ann"}, "same name"), ({"path": "score:0"}, "whole")):
        response = phone.post("tap", **fields)
        assert (response.status_code, told in response.text) == (400, True)
    assert not host.look().find("//*[@class='notice']")


def test_a_score_for_a_round_that_has_just_ended_does_not_go_into_the_next(served):
    host = resumed(served, "score-pad")
    phone = served.phone(1).look()
    host.look().post("tap", path="round:0", **{"entry:0:seat-1:0": 5})
    assert phone.post("tap", path="score:0", **{"entry:0:seat-1:0": 5}).status_code == 409
    assert counters(Table.resume("game.toml")) == [0, 5, 0]


def test_a_phone_loses_a_seat_that_is_undone(served):
    host = resumed(served, "standard", "join Dee")
    phone = served.phone(3)
    host.look().post("undo")
    host.post("tap", path="more join submit", name="Eve")
    assert "Who are you?" in phone.look().page.text_content()
    assert [line for line in phone.news if "joins" in line][::2] == [
        "Dee joins the game.",
        "Eve joins the game. (by Ann)",
    ]


def test_players_words_stay_text(served):
    word = "<b>{0}</b>"
    script = f"join {word}; new pile {word}s; new counter {word}; {word}: note {word}; round 1 2 3 4; end"
    host = resumed(served, "standard", script)
    assert word in host.page.text_content()
    assert not host.find("//b[.='{0}']")
    assert host.panel("record").count(word) >= 4


def test_the_host_renames_players_in_a_game_with_rules_and_their_phones_keep_their_seats(served):
    host = served.begin("cardfu")
    phone = served.phone(1)
    assert host.look().post("rename", name=["Ann", "ann"]).status_code == 400
    assert host.post("rename", name=["Ann", " Bobby "]).status_code == 200
    assert phone.look().news[-1] == "Bob is now called Bobby."
    assert phone.find("//h1/bdi/text()") == ["Bobby"]


def test_phones_take_seats_at_a_real_table_too_and_the_computer_takes_none(served):
    host = resumed(served, "list", physical=True)
    served.phone(0).post("tap", path="score:0", **{"entry:0:seat-0:0": -3})
    assert host.look().post("hand-over", seat=1, level="easy").status_code == 400
    assert counters(Table.resume("game.toml")) == [-3, 0, 0]


def test_a_search_gives_several_copies_at_once_and_goes_on(served):
    host = resumed(served, "list", "search", players=1)
    assert host.tap("card:deck:ant copies count:3 take").news[-1] == "Ann takes 3 cards from the deck."
    assert host.find("//*[@class='found']//img/@alt") == ["Bee", "Road to Ruin", "Spell: Fire", "Cow"]


def test_leaving_is_confirmed_and_the_player_can_come_back(served):
    resumed(served, "standard", "deal 2")
    ann, bob = served.phone(0), served.phone(1)
    assert "under the deck" in ann.look().tap("seat:1 leave").prompt
    ann.tap("seat:1 leave yes")
    assert bob.look().tap("return").news[-1].startswith("Bob joins the game.")


def test_a_folder_of_pictures_is_offered_as_a_deck(served):
    Image.new("RGB", (63, 88)).save("sun.png")
    (link,) = html.fromstring(served.host.http.get("/files").text).xpath("//a[contains(., 'pictures as')]/@href")
    assert "Start the game" in served.host.http.get(link).text
