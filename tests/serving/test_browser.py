"""Whole matches by tapping, in Chromium. With CI set, a missing Chromium is a failure."""

import re
from pathlib import Path
from threading import Event

from playwright.sync_api import expect

from referee import Table
from tests.helpers import NAMES, TEAMS, table_after
from tests.serving.browser import LAPTOP, PHONE, finish, join
from tests.serving.clients import NETWORK, Served, program, saved
from tests.serving.conftest import QuickRenderer


def winner(served):
    return f"{Table.resume(served.lobby.live.saved_match.path).summary()['winner']} wins!"


def test_happy_dueling_with_real_cards_takes_one_tap_a_turn(served, screen):
    laptop = screen(LAPTOP).start(served, "Happy Dueling", "Real cards", NAMES[:2], rule_rounds=1)
    for name in ("Ann", "Fire", "Fire", "Life", "Storm", "Ice", "Myth", "Myth", "Death"):
        laptop.press(name)
    laptop.press("Ember Fox")
    assert laptop.healths == [2000, 1200]
    assert laptop.page.inner_text(".fresh").endswith("It hits Bob for 800 (2 Fire wizards), leaving 1200.")
    laptop.check()
    dialog = laptop.page.get_by_role("dialog")
    for tool, words in (("Why?", "2000 - 800 = 1200"), ("Hint", "no choice"), ("Ask", "Ask the"), ("Correct", "Wins")):
        laptop.press(tool)
        expect(dialog).to_contain_text(words)
        laptop.check()
        if tool == "Ask":
            laptop.page.get_by_role("textbox").fill("how much health do we start with?")
            laptop.page.keyboard.press("Enter")
            expect(dialog).to_contain_text("D4")
        elif tool == "Correct":
            dialog.get_by_label("Health").first.fill("300")
            laptop.page.keyboard.press("Enter")
            expect(laptop.page.locator("[data-value]").first).to_have_text("300")
        laptop.press("Close")
    laptop.press("Undo")
    for school in ("Myth", "Fire", "Myth", "Fire"):
        laptop.press(school)
    assert (laptop.prompt, laptop.healths[0]) == ("Ann wins!", 400)


def test_cardfu_on_two_phones_and_a_laptop(served, screen):
    laptop = screen(LAPTOP).start(served, "CardFu", "On phones", NAMES[:2], rule_health=8, rule_games=2)
    expect(laptop.page.get_by_alt_text("The QR code")).to_be_visible()
    phones = [join(screen, served, name) for name in NAMES[:2]]
    expect(laptop.page.get_by_text("On a phone")).to_have_count(2)
    laptop.press("To the table")
    fighters = served.lobby.live.state.ring.fighters
    for phone, fighter in zip(phones, fighters, strict=True):
        assert phone.hand == [str(served.lobby.live.match.deck.cards[card]) for card in fighter.hand]
        assert phone.page.get_by_role("button", name="Undo").count() == 0
        phone.check()
    prompts = set()

    def look():
        assert laptop.hand == []
        prompts.update(phone.prompt[:16] for phone in phones)

    finish(*phones, laptop, each_time=look)
    assert "The shop is open" in prompts
    assert {each.prompt for each in (laptop, *phones)} == {winner(served)}


def test_tickle_tournament_against_the_computer_on_a_phone_sized_screen(served, screen):
    fields = {"level_1": "normal", "pick_0": "heavyweights", "pick_1": "slapstick", "rule_life": 5}
    alone = screen(PHONE).start(served, "Tickle Tournament", "On this screen", NAMES[:2], **fields)
    finish(alone, each_time=alone.check)
    lines = Table.resume(served.lobby.live.saved_match.path).history
    assert {"attack", "fight", "end"} <= {line.split()[0] for line in lines}
    assert alone.prompt == winner(served)


def test_a_written_game_against_the_computer_on_a_phone_sized_screen(served, screen):
    alone = screen(PHONE).start(served, "Harbour", "On this screen", NAMES[:2], level_1="normal", rule_goal=3)
    finish(alone, each_time=alone.check)
    assert alone.prompt == winner(served)


def test_a_combat_with_real_cards_is_chosen_on_the_table(served, screen):
    script = "choose Ann slapstick; choose Bob slapstick; first Ann; set Ann red laughter 20; play bumper ram; end"
    table_after(
        f"{script}; set Bob red laughter 20; play wobbly yeti; play bumper ram; end", "tickle", save="game.toml"
    )
    served.resume("game.toml")
    laptop = screen(LAPTOP, f"{served.host.address}/table")
    laptop.tap("[aria-label=Ann] .tile:has([alt='Bumper Ram'])")
    laptop.press("Attack Bob")
    for blocker in ("Wobbly Yeti", "Bumper Ram"):
        laptop.tap(f"[aria-label=Bob] .tile:has([alt='{blocker}'])")
        laptop.tap(".clash .tile")
    laptop.press("Order the blockers of Bumper Ram")
    laptop.tap(".clash .tile:last-child")
    assert laptop.page.eval_on_selector_all(".clash img", "cards => cards.map(card => card.alt)")[1:] == [
        "Bumper Ram",
        "Wobbly Yeti",
    ]
    laptop.press("Fight!")
    assert laptop.prompt == "Ann, play more cards, or end the day."


def test_the_scores_keep_their_size_while_a_target_is_chosen_and_a_tap_waits_for_no_picture(serve, screen):
    drawn, renderer = Event(), QuickRenderer()
    renderer.picture = lambda face: drawn.wait(20) and QuickRenderer().picture(face)
    table_after("first Ann", "cardfu", players=3, save="game.toml")
    (served := serve(renderer)).resume("game.toml")
    laptop = screen(LAPTOP)
    laptop.page.goto(f"{served.host.address}/table", wait_until="domcontentloaded")
    laptop.page.wait_for_selector(".seats[style]")
    laptop.press("Dragon Punch")
    assert laptop.prompt == "Choose an opponent for Dragon Punch."
    assert laptop.page.locator("[data-value]").first.bounding_box()["height"] > 50
    drawn.set()
    expect(laptop.page.locator("img[data-src]:not([src])")).to_have_count(0)


def test_real_cardfu_against_the_computer(served, screen):
    fields = {"level_1": "easy", "rule_health": 10, "rule_games": 1}
    laptop = screen(LAPTOP).start(served, "CardFu", "Real cards", NAMES[:2], **fields)
    fresh = laptop.page.locator(".portrait img").evaluate_all("portraits => portraits.map(each => each.dataset.src)")
    finish(laptop)
    beaten = laptop.page.locator(".seat:not(.winner) .portrait img").evaluate("portrait => portrait.dataset.src")
    assert (laptop.prompt, len(fresh), beaten in fresh) == (winner(served), 2, False)


def test_passing_the_device_by_keyboard_alone(served, screen):
    served.resume(saved("happy-dueling", mode="advanced", rounds=1, health=200, team=1, damage=150))
    laptop, covers = screen(LAPTOP, f"{served.host.address}/table"), 0
    while not laptop.is_over:
        if laptop.page.locator(".cover").count():
            covers += 1
            assert "monster." not in laptop.page.inner_html(".tray")
        stamp = laptop.page.get_attribute("#scene", "data-stamp")
        laptop.page.keyboard.press("ArrowRight")
        laptop.page.keyboard.press("Enter")
        laptop.page.wait_for_selector(f"body[aria-busy=false] #scene:not([data-stamp='{stamp}'])")
    assert (laptop.prompt, covers > 1) == (winner(served), True)


def test_a_double_tap_is_one_move_and_letters_find_a_card(served, screen):
    table_after(TEAMS, "happy-dueling", save="game.toml")
    served.resume("game.toml")
    laptop = screen(LAPTOP, f"{served.host.address}/table")
    laptop.double_tap("Fire")
    laptop.page.keyboard.type("frost")
    expect(laptop.page.locator(":focus")).to_have_text("Frost Mammoth")
    assert Table.resume("game.toml").history[3:] == ["play fire"]


def test_a_sleep_a_reload_and_a_killed_host_all_end_in_the_same_game(screen):
    with program("--port", 0, "--host", NETWORK) as (_process, port), Served(port) as served:
        served.resume(saved("cardfu", NAMES[:3], starter="true"))
        laptop = screen(LAPTOP, f"{served.host.address}/table")
        ann, bob = (join(screen, served, name) for name in NAMES[:2])
        hide = "hidden => { Object.defineProperty(document, 'hidden', {value: hidden, configurable: true});"
        hide += "document.dispatchEvent(new Event('visibilitychange')) }"
        bob.page.evaluate(hide, True)
        expect(laptop.page.get_by_text("Away")).to_be_visible()
        while ann.prompt != "Waiting for Bob.":
            ann.move()
        assert bob.prompt == "Waiting for Ann."
        bob.page.evaluate(hide, False)
        expect(bob.page.locator("#prompt")).to_contain_text("Bob,")
        ann.page.reload()
        hands, healths = (ann.hand, bob.hand), ann.healths
    expect(bob.page.get_by_text("cannot be reached").first).to_be_visible()
    bob.move()
    with program("--port", port, "--host", NETWORK):
        for each in (laptop, ann, bob):
            expect(each.page.locator("#offline")).to_be_hidden()
            assert each.healths == healths
        assert (ann.hand, bob.hand) == hands
        while bob.prompt != "Waiting for Cat.":
            bob.move()
        expect(laptop.page.locator(".cover")).to_contain_text("Pass the device to Cat.")
    assert len(re.findall('line = "play', Path("game.toml").read_text())) == 2


def test_correct_takes_two_typed_numbers(served, screen):
    served.resume(saved("cardfu"))
    laptop = screen(LAPTOP, f"http://127.0.0.1:{served.port}/table")
    laptop.press("Correct")
    healths = laptop.page.locator("label[data-key=health] input")
    healths.first.fill("7")
    healths.last.fill("9")
    healths.last.press("Enter")
    expect(laptop.page.locator(".news")).to_contain_text("Bob's health: 9")
    assert laptop.healths == [7, 9]


def test_a_hint_closes_when_its_hand_is_covered(served, screen, monkeypatch):
    monkeypatch.setattr("referee.ai.hints._wants_another", lambda search, worlds, effort: not worlds)
    host = served.resume(saved("cardfu"))
    laptop = screen(LAPTOP, f"http://127.0.0.1:{served.port}/table")
    laptop.page.locator(".cover button").click()
    expect(laptop.page.locator(".cover")).to_have_count(0)
    laptop.press("Hint")
    expect(laptop.page.get_by_role("dialog")).to_contain_text("For Ann")
    host.post("cover")
    expect(laptop.page.get_by_role("dialog")).to_have_count(0)


def test_the_shelf_is_narrowed_by_players_age_and_time(served, screen):
    page = screen(PHONE, served.host.address).page
    shown = page.locator("[data-players]:visible b")
    page.select_option("[name=players]", "1")
    expect(shown).to_have_text(["Snowed In", "Playing Cards", "Score Pad"])
    for name, value in {"players": "3", "age": "5", "minutes": "15"}.items():
        page.select_option(f"[name={name}]", value)
    expect(shown).to_have_text(["Go Fish", "Playing Cards", "Score Pad"])
