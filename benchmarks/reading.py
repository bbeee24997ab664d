"""How long Harbour takes to be read and checked, and how that grows with the number of different card texts.

Each time is taken in a new process, so nothing is remembered from another. It runs from finding the deck until its
rules are compiled, and leaves out only Python's start and the imports. The exit status is 1 if an aim is missed.
"""

import csv
import re
import shutil
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import count, cycle, islice
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from referee import load_deck
from referee.games import game_of
from referee.games.written.compiling.game import compile_game
from referee.games.written.deck import WrittenDeck, card_text, program_of

GAME, RUNS = "harbour", 5
SIZES = (100, 1000)
MOST_SECONDS, MOST_GROWTH = 0.5, 11
NUMBER = re.compile(r"\b\d+\b")


def written(name: str) -> WrittenDeck:
    deck = load_deck(name)
    assert isinstance(deck, WrittenDeck)
    return deck


def read_and_check(name: str) -> float:
    """CPU seconds. Raises UserError for a sentence that cannot be read."""
    start = time.process_time()
    deck = written(name)
    game_of(deck).faults(deck)
    compile_game(program_of(deck), deck.settings)
    return time.process_time() - start


def write_copy(folder: Path, size: int) -> None:
    """Harbour's rules, with its cards over and over. Each has numbers of its own, so no two texts are the same."""
    deck, numbers = written(GAME), count(2)
    folder.mkdir()
    shutil.copy(deck.origin.rules_file or "", folder / "rules.md")
    models = [card for card in deck.cards if NUMBER.search(card_text(card))]
    with (folder / "cards.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["Name", "Qty", "Text", *models[0].fields])
        for place, card in enumerate(islice(cycle(models), size)):
            name = card.name if place < len(models) else f"{card.name} {place}"  # The rules name some.
            text = NUMBER.sub(lambda _number: str(next(numbers)), card_text(card))
            writer.writerow([name, 1, text, *card.fields.values()])


def main() -> None:
    with TemporaryDirectory() as folder, ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        decks = {GAME: GAME} | {f"{size:,} cards": str(Path(folder, f"cards-{size}")) for size in SIZES}
        for size in SIZES:
            write_copy(Path(folder, f"cards-{size}"), size)
        runs = [list(pool.map(read_and_check, decks.values())) for _run in range(RUNS)]
    shipped, few, many = seconds = list(map(median, zip(*runs, strict=True)))
    for label, own in zip(decks, seconds, strict=True):
        print(f"{label:12}{own:6.2f} CPU s")
    print(f"Ten times the cards take {many / few:.1f} times as long.")
    if shipped >= MOST_SECONDS or many / few > MOST_GROWTH:
        sys.exit(f"The aims are under {MOST_SECONDS} seconds, and at most {MOST_GROWTH} times as long.")


if __name__ == "__main__":
    main()
