"""What only a browser can show of the table: where things lie, and what a page keeps."""

from threading import Event

import pytest
from playwright.sync_api import expect

from tests.helpers import NAMES, table_after
from tests.serving.browser import LAPTOP, PHONE, join
from tests.serving.clients import saved
from tests.serving.conftest import QuickRenderer

SIDEWAYS = PHONE | {"viewport": {"width": 844, "height": 390}}
NOTCH = 47


def boxes(device, selector):
    return device.page.eval_on_selector_all(selector, "all => all.map(each => each.getBoundingClientRect().toJSON())")


def full_tickle_table():
    """Four players with twins and instruments in play. It is the last seat's morning."""
    table = table_after("; ".join(f"choose {name} slapstick" for name in NAMES), "tickle", players=4, save="game.toml")
    table.enter("first Ann")
    for name in NAMES:
        cards = ("pom-pom", "pom-pom", "bumper ram", "bumper ram", "wobbly yeti")
        for line in (f"set {name} red laughter 40", *(f"play {card}" for card in cards)):
            table.enter(line)
        if name != NAMES[-1]:
            table.enter("end")


@pytest.mark.parametrize("kind", [PHONE, SIDEWAYS, LAPTOP], ids=["phone", "sideways", "laptop"])
def test_a_full_table_has_cards_fit_for_a_finger_and_its_own_seat_in_sight(served, screen, kind):
    full_tickle_table()
    for save in ("game.toml", saved("harbour", NAMES, name="harbour.toml", first=3)):
        served.resume(save)
        is_real = save == "game.toml"
        device = (
            screen(kind, f"{served.host.address}/table")
            if is_real
            else join(lambda _, at: screen(kind, at), served, "Dan")
        )
        notch = NOTCH if kind is SIDEWAYS else 0
        insets = {"insets": {"left": notch, "right": notch}}
        device.page.context.new_cdp_session(device.page).send("Emulation.setSafeAreaInsetsOverride", insets)
        device.page.wait_for_selector(".seats[style]")
        (bar, guide, felt, seat) = (boxes(device, each)[0] for each in (".bar", ".guide", ".felt", ".seat.turn"))
        assert (guide["top"], guide["left"]) == (bar["bottom"], bar["left"])
        assert felt["top"] - 1 <= seat["top"] < seat["bottom"] <= felt["bottom"] + 1
        assert min(min(box["width"], box["height"]) for box in boxes(device, ".tile")) >= 44
        for box in boxes(device, ".bar button, .actions button, .seat"):
            assert notch <= box["left"] < box["right"] <= kind["viewport"]["width"] - notch
        assert device.page.locator(".seat.turn .twin").all_inner_texts() == (["#1", "#2"] if is_real else [])


def test_a_laptop_shows_a_whole_hand_and_a_phone_an_arrow_to_the_rest(served, screen):
    lists = "choose Ann pranks; choose Bob pranks"
    table = table_after(lists, "tickle", physical=False, save="game.toml", seed=2, hand=14)
    name = table.players[table.awaited]
    served.resume("game.toml")
    laptop = screen(LAPTOP, f"{served.host.address}/table")
    laptop.press("Show my hand")
    cards, (row,) = boxes(laptop, ".hands .tile"), boxes(laptop, ".hands")
    assert len(cards) >= 9
    assert cards[-1]["right"] <= row["right"]
    served.host.look().post("free", seat=table.awaited)
    phone = join(screen, served, name)
    hand = phone.page.locator(".hands")
    expect(hand).to_have_class("hands more-after")
    size = hand.bounding_box()
    hand.tap(position={"x": size["width"] - 20, "y": size["height"] / 2})
    expect(hand).to_contain_class("more-before")


def test_a_card_shows_its_name_until_its_picture_is_drawn(serve, screen):
    drawn, renderer = Event(), QuickRenderer()
    renderer.picture = lambda face: drawn.wait(20) and QuickRenderer().picture(face)
    (served := serve(renderer)).resume(saved("cardfu", computers={"Bob": "easy"}))
    laptop = screen(LAPTOP)
    laptop.page.goto(f"{served.host.address}/table", wait_until="domcontentloaded")
    laptop.page.wait_for_selector(".seats[style]")
    written = "faces => faces.map(face => getComputedStyle(face, '::before').content)"
    assert laptop.page.eval_on_selector_all(".hands .face", written) == [f'"{name}"' for name in laptop.hand]
    drawn.set()
    expect(laptop.page.locator("img[data-src]:not([src])")).to_have_count(0)
    assert set(laptop.page.eval_on_selector_all(".hands .face", written)) == {"none"}


def test_a_phone_that_is_shut_out_is_told_so_calmly_and_keeps_its_language(served, screen):
    served.resume(saved("cardfu"))
    phone = join(screen, served, "Ann")
    phone.page.wait_for_load_state()
    phone.press("More")
    with phone.page.expect_event("load"):
        phone.page.locator("[data-language=en]").click()
    stamp = phone.page.get_attribute("#scene", "data-stamp")
    served.host.look().post("pace", pace="quick")
    expect(phone.page.locator("#scene")).not_to_have_attribute("data-stamp", stamp)  # It is listening again.
    (cookie,) = (each for each in phone.page.context.cookies() if each["name"] == "referee-language")
    assert cookie["expires"] > 0  # Else it goes when the browser closes.
    served.host.post("shut")
    expect(phone.page.get_by_text("The host has closed the table to phones")).to_be_visible()
    assert phone.page.locator("[role=alert], .tile").count() == 0


def test_a_state_is_corrected_by_choosing_yes_or_no(served, screen):
    table_after("choose Ann slapstick; choose Bob slapstick; first Ann; end", "tickle", save="game.toml")
    served.resume("game.toml")
    laptop = screen(LAPTOP, f"{served.host.address}/table")
    laptop.press("Correct")
    laptop.page.locator("summary").first.click()
    laptop.page.get_by_label("Tangled").first.select_option(label="Yes")
    laptop.press("Set")
    expect(laptop.page.get_by_role("log")).to_contain_text("Correction to Ann, tangled: yes.")
