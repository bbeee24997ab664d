"""`pnp cards` on a list of 540 different cards, beside three other ways to print it."""

import argparse
import csv
import os
import sys
import tempfile
from pathlib import Path
from random import Random
from statistics import median

from costs import PNP, Cost, cost

RUNS, CARDS = 5, 540
PEERS = Path(__file__).resolve().parent / "peers"
SENTENCES = (
    "Take {} seeds from the barn.",
    "Move your cart up to {} fields along any road.",
    "Each neighbour hands you {} bales, or shows you their hand.",
    "If it is raining, plant {} more at no cost.",
    "At harvest, score {} for every full row that you own.",
    "Look at the top {} cards and put one of them last.",
)


def made_up(count: int) -> list[dict[str, str]]:
    chance = Random(1)
    return [
        {
            "name": f"{chance.choice(('Old', 'Lucky', 'Muddy'))} {chance.choice(('Plough', 'Goat', 'Mill'))} {number}",
            "cost": str(chance.randrange(10)),
            "colour": chance.choice(("red", "green", "blue", "purple", "orange", "brown", "gold")),
            "rules": " ".join(
                each.format(chance.randint(2, 9)) for each in chance.sample(SENTENCES, chance.randint(2, 3))
            ),
        }
        for number in range(count)
    ]


def saved(cards: list[dict[str, str]], path: Path) -> Path:
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, cards[0])
        writer.writeheader()
        writer.writerows(cards)
    return path


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--list", type=Path, help="your own, with the columns name, cost, colour and rules")
    parser.add_argument("--protograf", metavar="PYTHON", help="one that has protograf, whose pins clash with ours")
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        os.environ["XDG_DATA_HOME"], folder = name, Path(name)
        own, pdf = (asked.list or saved(made_up(CARDS), folder / "list.csv")).resolve(), folder / "cards.pdf"
        lists = {
            "pnp cards": own,
            f"pnp cards, {CARDS * 10} cards": saved(made_up(CARDS * 10), folder / "long.csv"),
            "pnp cards, 1 card": saved(made_up(1), folder / "one.csv"),
            f"pnp cards, {CARDS} copies of it": saved([made_up(1)[0] | {"count": str(CARDS)}], folder / "copies.csv"),
        }
        commands: dict[str, tuple[object, ...]] = {
            "A bare ReportLab loop": (sys.executable, PEERS / "bare_reportlab.py", own, pdf),
            "Jinja2 and WeasyPrint": (sys.executable, PEERS / "with_weasyprint.py", own, pdf),
            **({"protograf": (asked.protograf, PEERS / "with_protograf.py", own, pdf)} if asked.protograf else {}),
            **{label: (*PNP, "cards", file, "--paper", "a4", "-o", pdf) for label, file in lists.items()},
        }
        costs, sizes = {label: list[Cost]() for label in commands}, {}
        for _run in range(RUNS):
            for label, command in commands.items():
                costs[label].append(cost(*command))
                sizes[label] = pdf.stat().st_size
                pdf.unlink()
    bare = median(each.seconds for each in costs["A bare ReportLab loop"])
    for label, runs in costs.items():
        seconds, memory = map(median, zip(*runs, strict=True))
        print(f"{label:30}{seconds:6.2f} CPU s{seconds / bare:6.1f} x{memory:5.0f} MiB{sizes[label] / 1000:7.0f} kB")


if __name__ == "__main__":
    main()
