"""A page in Chromium, and a finger."""

from math import dist
from random import Random
from time import monotonic, time

from tests.serving.clients import NETWORK

LAPTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}
# What a player who means to get on with the game would tap, the likeliest first.
EAGER = (
    ".cover .button",
    ".tray [value$=' yes']",
    ".tray [value*=' seat:']",
    ".tray [value='lot']",
    ".tray [value$=' all']",
    ".hands .tappable",
    ".tray [value='attack']",
    ".taps :is(.chips, .column, .large) .tap:not(.doubtful, .picked)",
    ".tray .tap.main",
    ".tray .tap:not(.minor, .doubtful)",
)
_FIRST = "selectors => selectors.find(selector => document.querySelector(selector))"
_UNNAMED = """[...document.querySelectorAll('button, a, input, select, img')].filter(each =>
    each.checkVisibility() && each.type !== 'hidden' && !each.closest('[aria-hidden]') && !(each.matches('img')
        ? each.hasAttribute('alt')
        : each.textContent.trim() || each.ariaLabel || each.labels?.length || each.querySelector('img')?.alt)
).map(each => each.outerHTML)"""
_OUTSIDE = """[...document.querySelectorAll('.bar button, #prompt, .actions button, .seat, .sheet')].filter(each => {
    const box = each.getBoundingClientRect();
    return box.left < 0 || box.right > innerWidth || (each.closest('.tray') && box.bottom > innerHeight + 1);
}).map(each => each.className || each.id)"""


class Screen:
    def __init__(self, page):
        self.page, self._chance, self._last = page, Random(1), ((0, 0), 0)

    def tap(self, selector, at_random=False):
        """As a person does: with a tap's own events, and never twice on one point in a moment."""
        found = self.page.locator(selector)
        target = found.nth(self._chance.randrange(found.count())) if at_random else found.first
        box = target.bounding_box()
        point, (last, when) = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2), self._last
        shift = 0 if dist(point, last) > 40 or monotonic() - when > 1 else 17 if point[0] >= last[0] else -17
        position = {"x": box["width"] / 2 + shift, "y": box["height"] / 2}
        (target.tap if self.page.viewport_size == PHONE["viewport"] else target.click)(position=position)
        self._last = ((point[0] + shift, point[1]), monotonic())
        self.page.wait_for_selector("body:not([aria-busy=true])")

    def double_tap(self, name):
        """The clicks carry their own times, as a mouse's do. Playwright's are as far apart as the page is slow."""
        box = self.page.get_by_role("button", name=name, exact=True).bounding_box()
        mouse, start = self.page.context.new_cdp_session(self.page), time()
        for count in (1, 2):
            click = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2, "button": "left"}
            click |= {"clickCount": count, "timestamp": start + 0.15 * (count - 1)}
            for kind in ("mousePressed", "mouseReleased"):
                mouse.send("Input.dispatchMouseEvent", {"type": kind, **click})
            self.page.wait_for_selector("body[aria-busy=false]")

    def press(self, name):
        self.tap(f"role=button[name='{name}']")

    def move(self):
        """One tap, if this screen has any to make."""
        if self.is_over or not (selector := self.page.evaluate(_FIRST, EAGER)):
            return False
        self.tap(selector, at_random=True)
        return True

    def start(self, served, game, way, names, **fields):
        self.page.goto(served.host.address)
        self.page.get_by_role("link", name=game).first.click()
        self.page.get_by_text(way, exact=True).click()
        if any(name.startswith("rule_") for name in fields):
            self.page.get_by_text("House rules").click()
        for name, value in ({f"name_{seat}": name for seat, name in enumerate(names)} | fields).items():
            field = self.page.locator(f"[name={name.replace('_', '-')}]")
            (field.select_option if field.evaluate("field => field.matches('select')") else field.fill)(str(value))
        self.check()
        self.page.get_by_role("button", name="Start the game").click()
        self.page.wait_for_selector("#scene")
        self.page.wait_for_load_state()  # The scene is there before the scripts that take its keys.
        served.host.look().post("pace", pace="none")
        return self

    def check(self):
        """Nothing is off the side of the screen, and a screen reader has a name for everything."""
        assert self.page.evaluate(_OUTSIDE) == []
        assert self.page.evaluate(_UNNAMED) == []

    @property
    def is_over(self):
        return bool(self.page.locator("#scene.over").count())

    @property
    def prompt(self):
        return self.page.inner_text("#prompt").strip()

    @property
    def hand(self):
        return self.page.eval_on_selector_all(".hands .zone:not(.small) img", "cards => cards.map(card => card.alt)")

    @property
    def healths(self):
        return self.page.eval_on_selector_all("[data-value]", "figures => figures.map(each => +each.dataset.value)")


def finish(*screens, each_time=lambda: None):
    """Tap on whichever has something to tap, until all show the end."""
    for _ in range(3000):
        if all(screen.is_over for screen in screens):
            return
        each_time()
        if not any(screen.move() for screen in screens):
            screens[0].page.wait_for_timeout(10)
    raise AssertionError(f"The match does not end: {[screen.prompt for screen in screens]}")


def join(screen, served, name):
    phone = screen(PHONE, f"http://{NETWORK}:{served.port}/?code={served.code}")
    phone.press(name)
    return phone
