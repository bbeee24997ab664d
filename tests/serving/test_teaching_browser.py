"""Learning a game at the table, in Chromium."""

from playwright.sync_api import expect

from tests.serving.browser import LAPTOP, PHONE
from tests.serving.clients import saved


def test_teach_me_explains_tickle_tournament_as_it_is_played(served, screen):
    laptop = screen(LAPTOP, served.host.address)
    page = laptop.page
    page.get_by_role("button", name="Teach me: Tickle Tournament").click()
    expect(page.locator(".goal")).to_contain_text("down to 0 life")
    page.wait_for_load_state()
    served.host.look().post("pace", pace="none")
    laptop.check()
    taught = {}
    for _tap in range(200):
        if "Combat" in taught:
            break
        if page.locator(".lesson").count():
            taught[page.inner_text(".lesson h2").strip()] = page.locator(".lesson img").count()
            laptop.press("Got it")
        elif not laptop.move():
            page.wait_for_timeout(20)
    assert list(taught)[:4] == ["The goal", "Life and breath", "Lists", "Instruments"]
    assert min(taught[title] for title in ("Lists", "Instruments", "Combat")) > 0
    assert served.lobby.live.match.setup.computers == {1: "easy"}


def test_the_computer_waits_for_a_lesson_and_the_teaching_outlasts_a_reopening(served):
    host = served.resume(save := saved("cardfu", computers={"Bob": "easy"}))
    host.post("lesson", teach="yes")
    host.post("lesson", read="goal")
    version = host.play().version
    assert "The game waits while you read" in host.look().prompt
    assert (host.version, served.lobby.live.match.state.awaited_computer()) == (version, 1)
    served.resume(saved("cardfu", name="other.toml"))
    assert host.find("//*[@class='lesson']") == []
    assert served.resume(save).find("string(//*[@class='lesson']//h2)").strip() == "Your numbers"
    host.post("lesson", teach="no")
    assert host.find("//*[@class='lesson']") == []


def test_a_phone_sees_the_step_asks_why_not_and_taps_a_word(served, screen):
    served.resume(saved("crazy-eights", computers={"Bob": "easy"}))
    phone = screen(PHONE, served.host.address + "/table")
    page = phone.page
    expect(page.locator(".guide [aria-current=step]")).to_have_text("Play or Draw")
    phone.tap(".hands .tile:not(.tappable)")
    expect(page.locator("#zoom .obstacle")).to_contain_text("playable")
    page.keyboard.press("Escape")
    phone.press("Ask")
    page.get_by_role("button", name="Why can't I play a card?").tap()
    page.locator("#panel .word", has_text="playable").first.tap()
    expect(page.locator("#panel h2")).to_have_text("Playable")
    expect(page.locator("#panel .lines")).to_contain_text("A card is playable if it is an eight")


def test_a_word_on_a_card_is_tapped_and_a_covered_hand_is_not_told_of(served, screen):
    host = served.resume(saved("cardfu"))
    assert "You can choose" not in host.panel("ask", question="what can I do")
    page = screen(LAPTOP, served.host.address + "/table").page
    page.get_by_role("button", name="Show my hand").click()
    page.locator(".hands .tile", has_text="strike for").first.click(button="right")
    page.locator("#zoom .word", has_text="strike").click()
    expect(page.locator("#panel")).to_contain_text("A strike is a blow at an opponent")
    assert "You can choose" in host.panel("ask", question="what can I do")
