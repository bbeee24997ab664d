"""The open table and the score pad by tapping, in Chromium."""

from playwright.sync_api import expect

from referee import Table
from tests.open_table.tables import NAMES, counters, deck_of, fetch, seen, table_of
from tests.serving.browser import LAPTOP, PHONE, join

HAND = ".hands [data-drop] .tile"
_SIZES = "tiles => tiles.map(tile => tile.getBoundingClientRect()).map(box => [box.width, box.bottom])"


def saved_table(served):
    return Table.resume(served.lobby.live.saved_match.path)


def at_table(screen, served, kind=LAPTOP):
    served.resume("game.toml")
    return screen(kind, f"{served.host.address}/table")


def test_a_list_is_played_on_three_phones(served, screen):
    laptop = screen(LAPTOP, f"{served.host.address}/new?deck={deck_of('list').origin.file}")
    laptop.page.get_by_text("On phones", exact=True).click()
    for seat, name in enumerate(NAMES[:3]):
        laptop.page.fill(f"[name=name-{seat}]", name)
    laptop.check()
    laptop.page.get_by_role("button", name="Start the game").click()
    laptop.page.wait_for_selector("#scene")
    ann, bob, cat = phones = [join(screen, served, name) for name in NAMES[:3]]
    ann.press("Deal")
    ann.press("2")
    bob.tap("[data-drop=deck] .tile")  # One tap draws.
    for phone, count in zip(phones, (2, 3, 2), strict=True):
        expect(phone.page.locator(HAND)).to_have_count(count)
        expect(phone.page.locator(".tile img:not([alt='A face-down card'])")).to_have_count(count)
        phone.check()
    expect(laptop.page.locator(".tile img:not([alt='A face-down card'])")).to_have_count(0)
    played = cat.page.locator(f"{HAND} img").last.get_attribute("alt")
    cat.tap(f"{HAND}:last-child")  # Two play.
    cat.check()
    cat.press("Play")
    for device in (laptop, *phones):
        expect(device.page.locator("[data-drop=row-2] img")).to_have_attribute("alt", played)
    ann.tap("[data-drop=row-2] .tile")
    ann.press("To the discard")
    bob.tap("[value='zone:deck']")
    bob.press("Peek")
    bob.press("1")
    expect(bob.page.get_by_role("group", name="Seen in the deck")).to_be_visible()
    expect(cat.page.locator(".fresh")).to_have_text("Bob peeks at 1 card in the deck.")
    for name in ("More...", "A note"):
        cat.press(name)
    cat.page.get_by_role("textbox").fill("Too few cards")
    cat.page.keyboard.press("Enter")
    expect(ann.page.locator(".fresh")).to_have_text("Cat makes a note for the designer.")
    for name in ("More...", "End the game", "Bob", "They win"):
        ann.tap(f".tray >> role=button[name='{name}']")
    expect(bob.page.locator("#prompt")).to_have_text("Bob wins!")
    bob.press("The record")
    expect(bob.page.get_by_role("dialog")).to_contain_text("Round 1, Cat · Too few cards")
    assert [player["hand"] for player in saved_table(served).summary()["players"]] == [2, 3, 1]


def test_cards_are_dragged_on_a_laptop(served, screen):
    table_of("list", fetch("Ann", "Ant", "Bee", "Cow"), save="game.toml")
    laptop = at_table(screen, served)
    laptop.press("Show Ann\\'s hand")

    def drag(card, place, count):
        laptop.page.drag_and_drop(card, f".felt [data-drop={place}]")
        expect(laptop.page.locator(".news li")).to_have_count(count)

    lines = laptop.page.locator(".news li").count()
    drag(f"{HAND}:has([alt=Cow])", "middle", lines + 1)
    drag("[data-drop=middle] .tile", "discard-deck", lines + 2)
    drag("[data-drop=deck] .tile", "row-1", lines + 3)
    for name in ("Ant", "Bee"):
        laptop.tap(f"{HAND}:has([alt={name}])")
    drag(f"{HAND}:has([alt=Bee])", "hand-1", lines + 5)
    table = saved_table(served)
    assert [seen(table, zone, 1) for zone in ("discard-deck", "hand-0", "hand-1")] == [["cow"], [], ["ant", "bee"]]
    assert len(seen(table, "row-1")) == 1


def test_eight_seats_and_forty_cards_stay_readable(served, screen):
    table_of("standard", "deal 1; deal 4 to rows up; deal 8 to middle", players=8, save="game.toml")
    laptop = at_table(screen, served)
    phone = join(screen, served, "Bob")
    for device in (laptop, phone):
        widths, bottoms = zip(*device.page.eval_on_selector_all(".line .tile", _SIZES), strict=True)
        assert len(widths) == 40
        assert min(widths) >= 44
        device.check()
        if device is laptop:
            assert max(bottoms) <= device.page.locator(".tray").bounding_box()["y"]


def test_a_game_is_scored_on_the_pad(served, screen):
    laptop = screen(LAPTOP).start(served, "Score Pad", "On this screen", NAMES[:4], rule_target=50)
    laptop.page.get_by_role("spinbutton").first.focus()
    for round_number, numbers in enumerate((("12", "5", "0", "-3"), ("1", "2", "3", "4")), 2):
        laptop.page.keyboard.type("\n".join(numbers) + "\n")  # Four numbers, and no tap at all.
        expect(laptop.page.locator("#prompt")).to_have_text(f"Scores for round {round_number}")
        laptop.page.wait_for_selector("body[aria-busy=false]")  # The new scene can come before the answer does.
    assert laptop.healths == [13, 7, 3, 1]
    expect(laptop.page.locator("thead th:has(.tag)")).to_contain_text("Cat")
    phone = join(screen, served, "Bob")
    laptop.page.get_by_role("spinbutton", name="Ann").fill("9")
    laptop.page.get_by_role("spinbutton", name="Bob").fill("6")
    laptop.press("Dice")  # What has been typed outlasts another menu, but not a player's own number.
    laptop.press("d6")
    phone.page.get_by_role("spinbutton").fill("44")
    phone.press("Enter it")
    expect(laptop.page.get_by_role("spinbutton", name="Bob")).to_have_value("44")
    laptop.page.get_by_role("spinbutton", name="Dan").press_sequentially("1-")
    laptop.press("End the round")
    assert laptop.prompt == "Scores for round 3"  # What is no number is not taken for a blank.
    laptop.page.get_by_role("spinbutton", name="Dan").fill("1")
    laptop.press("End the round")
    for device in (laptop, phone):
        expect(device.page.locator("#prompt")).to_have_text("Bob wins!")
        expect(device.page.locator(".chart polyline")).to_have_count(4)
        device.check()
    phone.tap("[value='entry:2:seat-1']")
    phone.page.get_by_role("spinbutton").fill("4")
    phone.press("Correct it")
    expect(laptop.page.locator("#prompt")).to_have_text("Scores for round 4")
    assert counters(saved_table(served)) == [22, 11, 3, 2]


def test_the_timer_runs_down_and_starts_again_for_the_next_turn(served, screen):
    table_of("score-pad", save="game.toml", timer=1)
    phone = at_table(screen, served, PHONE)
    expect(phone.page.locator(".timer.late")).to_have_text("Ann 0:00")
    phone.press("Pass the turn")
    expect(phone.page.locator(".timer")).to_contain_text("Bob")
    assert float(phone.page.get_attribute(".timer", "data-left")) > 0


def test_a_searched_pile_is_narrowed_by_typing(served, screen):
    table_of("standard", "search", players=1, save="game.toml")
    phone = at_table(screen, served, PHONE)
    phone.page.get_by_role("searchbox").fill("spades queen")
    expect(phone.page.locator(".found .tile:visible")).to_have_count(1)
    phone.tap(".found .tile:visible")
    phone.check()
    phone.press("Take")
    assert seen(saved_table(served), "hand-0", 0) == ["qs"]
