"""How often `ask` finds the right rule, for files of labelled questions. A name such as x.fr.tsv gives the language."""

import argparse
import csv
from collections import Counter
from functools import cache
from pathlib import Path

from referee import in_language, load_deck
from referee.rulings.answers import Adviser

QUESTIONS = Path(__file__).parent / "questions"


def measure(file: Path, show_misses: bool) -> str:
    @cache
    def adviser(name: str) -> Adviser:
        return Adviser(load_deck(name))

    tally: Counter[str] = Counter()
    with file.open(encoding="utf-8", newline="") as rows:
        for row in csv.DictReader(rows, delimiter="\t", quoting=csv.QUOTE_NONE):
            right, given = set((row["rules"] or "").split()), adviser(row["deck"]).answer(row["question"]).rules[:3]
            is_right = bool(right & set(given[:1])) if right else not given
            if right:
                tally.update(answerable=1, first=is_right, three=bool(right & set(given)))
            else:
                tally.update(unanswerable=1, declined=is_right)
            if show_misses and not is_right:
                print(
                    f"  {row['question']}  wanted {' '.join(sorted(right)) or 'none'}, got {' '.join(given) or 'none'}"
                )

    def share(part: str, whole: str) -> str:
        return f"{tally[part]}/{tally[whole]} ({tally[part] / (tally[whole] or 1):.0%})"

    first, three = share("first", "answerable"), share("three", "answerable")
    return f"{file.name}: first {first}, in the first three {three}, declined {share('declined', 'unanswerable')}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, default=sorted(QUESTIONS.glob("*.tsv")))
    parser.add_argument("--misses", action="store_true", help="list each question that went wrong")
    arguments = parser.parse_args()
    for file in arguments.files:
        with in_language(file.suffixes[0][1:] if file.suffixes[1:] else "en"):
            print(measure(file, arguments.misses))


if __name__ == "__main__":
    main()
