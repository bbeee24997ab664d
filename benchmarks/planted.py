"""Whether the advice finds cards that are planted in a game, and says nothing of the same deck without them."""

import csv
import shutil
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from referee import load_deck, simulate
from referee.files import library_games, shipped_decks

SEED, MATCHES = 2026, 1000
# For each game, a card that is too strong, one that is too weak, and one that can never come into play.
PLANTED = {
    "harbour": [
        {"Name": "Strong", "Qty": 3, "Type": "Ship", "Cost": 4, "Text": "Gain 4 fame."},
        {"Name": "Weak", "Qty": 3, "Type": "Crew", "Cost": 4, "Text": "Lose 1 fame."},
        {"Name": "Dead", "Qty": 1, "Type": "Ship", "Cost": 40, "Text": "Gain 5 fame."},
    ],
    "bug-hotel": [
        {"Name": "Strong", "Qty": 3, "Type": "Beetle", "Text": "Gain 7 points."},
        {"Name": "Weak", "Qty": 3, "Type": "Beetle", "Text": "Lose 1 point."},
        {"Name": "Dead", "Qty": 2, "Type": "Beetle", "Text": "If you have 10 Ants in your hotel, gain 9 points."},
    ],
}
# A CardFu card can always be played, so its dead card is one that nobody would want to play.
PLANTED_IN_CDL = {
    "cardfu": """
  <card id="strong" count="3"><name>Strong</name><modifier kind="attack" value="22"/></card>
  <card id="weak" count="3"><name>Weak</name><modifier kind="health" attribute="health" value="1"/></card>
  <card id="dead" count="3"><name>Dead</name>
    <modifier kind="health" attribute="health" value="9" target="opponent"/></card>
"""
}


def report(title: str, folder: Path) -> None:
    start = time.process_time()
    simulation = simulate(load_deck(folder), games=MATCHES, seed=SEED, jobs=1)
    findings = simulation.findings[0]
    effects = sorted((card.effect.value, card.name) for card in findings.cards if card.effect)
    print(f"{title}, in {time.process_time() - start:.0f} CPU s:")
    print(f"  The first mover wins {findings.first.value:.1%} ({findings.first.low:.1%} to {findings.first.high:.1%}).")
    print(
        "  Cards range from", " to ".join(f"{name} at {100 * value:+.1f}" for value, name in (effects[0], effects[-1]))
    )
    print(*(f"  ! {remark.text}" for remark in simulation.advice if remark.is_warning), sep="\n", flush=True)


def plant(name: str, folder: Path) -> None:
    """Add a game's planted cards to a copy of its folder."""
    if name in PLANTED_IN_CDL:
        path = folder / shipped_decks()[name].name
        planted = path.read_text(encoding="utf-8").replace("</deck>", f"{PLANTED_IN_CDL[name]}</deck>")
        path.write_text(planted, encoding="utf-8")
        return
    (path,) = folder.glob("*.csv")
    headings = path.read_text(encoding="utf-8").splitlines()[0].split(",")
    with path.open("a", encoding="utf-8", newline="") as file:
        csv.DictWriter(file, headings).writerows(PLANTED[name])


def main() -> None:
    for name in sys.argv[1:] or [*PLANTED, *PLANTED_IN_CDL]:
        original = library_games()[name] if name in PLANTED else shipped_decks()[name].parent
        report(name, original)
        with TemporaryDirectory() as temporary:
            folder = Path(shutil.copytree(original, Path(temporary, name)))
            plant(name, folder)
            report(f"{name} with planted cards", folder)


if __name__ == "__main__":
    main()
