"""Who can reach the table, and what each may see and do."""

import re
import socket
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import quote

import httpx
import pytest
from lxml import html

from referee import UserError
from referee.web import guests, network, request_guard
from referee.web.network import addresses
from referee.web.routes import host_controls, invitations, start_pages
from tests.serving.clients import NETWORK, saved

MARKUP = "<b id=x>{{7*7}}&amp;</b>"


def test_nothing_listens_on_the_network_until_the_host_asks(served):
    host = served.begin("cardfu")
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection((NETWORK, served.port))
    phone = served.phone(0)
    host.post("shut")
    with pytest.raises(httpx.TransportError):
        phone.look()
    host.post("open")
    assert phone.http.get("/table/events").status_code == 401


@pytest.mark.parametrize("address", [NETWORK, "0.0.0.0"])
def test_the_host_option_lets_phones_in(serve, address):
    assert "Join the table" in serve(host=address).client().http.get("/").text


def test_a_phone_needs_the_code_and_wrong_guesses_are_slowed(served, monkeypatch):
    served.begin("cardfu", "phones")
    code, stranger, now = served.code, served.client(), [0.0]
    monkeypatch.setattr(guests, "time", SimpleNamespace(monotonic=lambda: now[0]))
    for address in ("events", "why", "log", "ask", "hint", "more", "rulebook"):
        assert stranger.http.get(f"/table/{address}").status_code == 401
    assert "Ann" not in stranger.http.get("/table").text

    def guess(word):
        response = stranger.http.get("/", params={"code": word})
        return response.status_code, response.headers.get("retry-after")

    assert [guess(word) for word in ("A", "é", "B", code)] == [(403, None)] * 3 + [(429, "2")]
    now[0] += 2
    assert [guess(word) for word in ("C", code)] == [(403, None), (429, "4")]
    now[0] += 4
    assert guess(f" {code.lower()} ") == (200, None)
    assert "Who are you?" in stranger.http.get("/table").text


def test_a_full_table_makes_room_only_by_dropping_a_phone_with_no_seat_and_no_open_page(monkeypatch):
    monkeypatch.setattr(guests, "_MOST_GUESTS", 3)
    door = guests.Guests("ABCDEF")
    seated, watching, idle = (door.admit("ABCDEF", NETWORK) for _ in range(3))
    door.find(seated).seat = 0
    with door.find(watching).watching():
        late = door.admit("ABCDEF", NETWORK)
        assert [bool(door.find(token)) for token in (seated, watching, idle, late)] == [True, True, False, True]
        door.find(late).seat = 1
        with pytest.raises(UserError, match="no room"):
            door.admit("ABCDEF", NETWORK)


def test_the_qr_code_holds_the_link_with_the_code(served, monkeypatch):
    served.begin("cardfu", "phones")
    code, made, make = served.code, [], invitations.segno.make
    monkeypatch.setattr(invitations.segno, "make", lambda text, **options: made.append(text) or make(text, **options))
    assert "data:image/svg+xml" in served.host.http.get("/table/players").text
    assert made == [f"http://{NETWORK}:{served.port}/?code={code}"]


def test_a_token_acts_for_its_own_seat_alone(served):
    host = served.resume(saved("cardfu"))
    ann, bob, onlooker = served.phone(0), served.phone(1), served.phone()
    path = f"{ann.look().paths[0]} yes"
    assert [other.look().post("tap", path=path, seat=0).status_code for other in (bob, onlooker, host)] == [409] * 3
    assert [other.post("sit", seat=0).status_code for other in (bob, onlooker)] == [403, 409]
    assert host.post("uncover", seat=0).status_code == 409
    assert (host.look().hand, onlooker.look().hand, len(bob.look().hand)) == ([], [], 5)
    assert ann.tap(path).prompt == "Waiting for Bob."


def test_the_hosts_addresses_are_not_there_for_a_phone(served):
    served.resume(saved("cardfu"))
    phone = served.phone(0).play()
    for route in (*host_controls.ROUTES, *invitations.ROUTES, *start_pages.ROUTES):
        method, data = min(route.methods), {"version": phone.version, "seat": 0, "deck": "cardfu"}
        assert route.path == "/" or phone.http.request(method, route.path, data=data).status_code == 404
    assert phone.http.get("/", headers={"Host": f"127.0.0.1:{served.port}"}).status_code == 403
    assert served.host.look().version == phone.version


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "rebound.example"},
        {"Host": "localhost"},
        {"Origin": "http://other.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"},
        {"X-Forwarded-For": "192.0.2.1"},
    ],
)
def test_another_site_is_refused(served, headers):
    host = served.resume(saved("cardfu")).play()
    for method, address in (("POST", "/table/undo"), ("GET", "/files")):
        response = host.http.request(method, address, data={"version": host.version}, headers=headers)
        assert (response.status_code, response.text[:5]) in ((403, "This "), (403, "That "))
    assert host.version == host.look().version


def test_size_and_rate_are_capped(served, monkeypatch):
    host = served.begin("cardfu")
    chunks = (b"x" * 1000 for _ in range(20))
    for response in (host.http.post("/table/tap", content=chunks), host.http.get("/table/ask?" + "q" * 20_000)):
        assert (response.status_code, "limit of 16384 bytes" in response.text) == (413, True)
    monkeypatch.setitem(request_guard.RATES, "POST", (0.01, 3))
    responses = [host.post("cover") for _ in range(5)]
    assert [response.status_code for response in responses] == [200, 200, 200, 429, 429]
    assert "requests a second" in responses[-1].text
    assert host.http.get("/table").status_code == 200


def test_names_and_deck_text_stay_text(served, deck_file):
    escaped = MARKUP.replace("&", "&amp;").replace("<", "&lt;")
    card = f'<card id="a" count="30"><name>{escaped}</name><modifier kind="attack" value="1"/></card>'
    deck = deck_file(card, "cardfu")
    deck.write_text(deck.read_text().replace("Trial", escaped))
    host = served.begin(deck, players=[MARKUP, "Bob"]).play().play()
    addresses = ["/", f"/new?deck={deck}", f"/new?deck={quote(MARKUP)}", f"/table/ask?question={quote(MARKUP)}"]
    addresses += [f"/table{name}" for name in ("", "/why", "/log", "/corrections", "/players")]
    for address in addresses:
        response = host.http.get(address, headers={"Accept": "text/html"})
        assert "script-src 'self';" in response.headers["content-security-policy"]
        assert not html.fromstring(response.text).xpath("//*[@id='x']")
        assert "&lt;b id=x&gt;{{7*7}}&amp;" in response.text


def test_two_games_that_differ_only_in_secrets_give_a_phone_the_same_bytes(served):
    """Bob's cards and the seed differ, and so do the names of the saves."""
    text, seen = saved("cardfu").read_text(), []
    held = re.findall(r'"draw seat=\d card=([\w-]+)"', text)
    others = iter(
        card for card in ("iron-fist", "green-tea", "lucky-cat", "crane-kick", "leg-sweep") if card not in held
    )
    twin = re.sub(
        r"(?m)^seed = .*",
        "seed = 987654321",
        re.sub(r"(?<=draw seat=1 card=)[\w-]+", lambda _: next(others), text, count=2),
    )
    Path("twin.toml").write_text(twin)
    for save in ("game.toml", "twin.toml"):
        host = served.resume(save)
        ann = served.phone(0)
        addresses = [f"/table{name}" for name in ("", "/why", "/log", "/hint", "/more", "/ask?question=hand", "/no")]
        told = [ann.http.get(address).text for address in addresses]
        told += [ann.post("tap", path=f"card:{card}").text for card in (*held, "iron-fist", "green-tea")]
        # A page names its game and its pictures, whose numbers are new for any game.
        pages = re.sub(r'(data-version|"version" value)="\d+', "", "".join(told))
        (picture_set,) = (
            picture_set
            for (game, _), picture_set in served.lobby.pictures._picture_sets.items()
            if game == served.lobby._games
        )
        for name, number in picture_set.ids.items():
            pages = pages.replace(number, name)
        seen.append(pages)
        host.post("free", seat=0)
    assert seen[0] == seen[1]
    assert not re.search(r"987654321|\.toml", seen[1])


def test_a_phone_is_not_told_the_name_of_a_file_that_fails(served, monkeypatch):
    host = served.resume(saved("cardfu"))
    ann = served.phone(0)

    def full_disk(_):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", full_disk)
        version, response = ann.version, ann.post("tap", path=f"{ann.paths[0]} yes")
    assert (response.text, ann.look().version) == ("The game is held up. See the host's screen.", version)
    assert "game.toml" not in ann.page.text_content()
    assert "Free some space" in host.look().page.text_content()
    assert "held up" not in ann.play().page.text_content()


def test_the_likely_address_comes_first(monkeypatch):
    found = {"docker0": "172.17.0.1", "vEthernet (WSL)": "192.168.80.1", "lo": "127.0.0.1", "eth1": "169.254.1.1"}
    found |= {"utun3": "10.8.0.2", "eth0": "10.0.0.5", "Wi-Fi": "192.168.1.20", "six": ("fe80::1", 0, 1)}
    adapters = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in found.items()]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: adapters)
    assert [each.adapter for each in addresses()] == ["Wi-Fi", "eth0", "vEthernet (WSL)", "utun3", "docker0", "eth1"]


def test_the_other_addresses_are_listed_and_can_be_chosen(served, monkeypatch):
    monkeypatch.setattr(
        network, "addresses", lambda: [network.Address(NETWORK, "wifi"), network.Address("127.0.0.3", "lan")]
    )
    host = served.begin("cardfu", "phones")
    assert re.search(rf"http://{NETWORK}:.*127.0.0.3 \(lan\)", host.panel("players"), re.DOTALL)
    assert [host.post("open", address=each).status_code for each in ("127.0.0.3", "127.0.0.9")] == [200, 404]
    assert f"http://127.0.0.3:{served.port}/" in host.panel("players")
