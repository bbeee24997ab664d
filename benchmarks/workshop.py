"""Times the workshop in Chromium, from a change in the page until its card or its book shows it.

The peer is the command that a designer would otherwise run to see that card or that book. Needs the extra `dev`.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from contextlib import chdir
from functools import partial
from statistics import median
from time import perf_counter

from playwright.sync_api import Page, sync_playwright

GAMES = {"blank": "First card", "harbour": "Penny"}  # Each with its first card.
CHANGES = 7


def run_pnp(words: Sequence[str], _number: int) -> None:
    subprocess.run([sys.executable, "-m", "pnp", *words], check=True, capture_output=True)


def seconds(work: Callable[[int], object]) -> float:
    """The median time of some work, after a first run that loads what it needs."""
    times = []
    for number in range(2, CHANGES + 3):
        start = perf_counter()
        work(number)
        times.append(perf_counter() - start)
    return median(times[1:])


def measure(page: Page, model: str, card: str) -> None:
    page.fill("[name=title]", f"My {model}")
    page.click(f"[value={model}]")
    picture = page.get_by_alt_text(card, exact=True)
    page.wait_for_selector(".faces img[src]")

    def change_card(number: int) -> None:
        old = picture.get_attribute("src")
        page.locator("[data-use=text] textarea").nth(1).fill(f"Draw {number} cards.")
        page.wait_for_function("([image, old]) => image.src !== old", arg=[picture.element_handle(), old])

    def change_rules(number: int) -> None:
        page.keyboard.insert_text(f"\n\nNote {number}.")
        page.wait_for_function("words => book.contentDocument.body.textContent.includes(words)", arg=f"Note {number}.")

    of_card = seconds(change_card)
    page.get_by_role("tab", name="Rules").click()
    page.click(".text")
    page.keyboard.press("Control+End")
    of_book = seconds(change_rules)
    peers = (("export", f"my-{model}", "--as", "png", "--only", card), ("rulebook", f"my-{model}", "-o", "book.html"))
    for what, own, words in zip(("a card", "the book"), (of_card, of_book), peers, strict=True):
        peer = seconds(partial(run_pnp, words))
        print(f"| {model} | {what} | {own:.2f} | {peer:.2f} | {own / peer:.2f} |")


def main() -> None:
    line = [sys.executable, "-m", "referee", "serve", "--no-browser", "--port", "0"]
    with subprocess.Popen(line, stdout=subprocess.PIPE, text=True) as server, sync_playwright() as playwright:
        try:
            assert server.stdout is not None
            address = re.findall(r"http://\S+/", server.stdout.readline())[0]
            page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
            for model, card in GAMES.items():
                page.goto(f"{address}workshop")
                measure(page, model, card)
        finally:
            server.terminate()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        os.environ["XDG_DATA_HOME"] = folder
        main()
