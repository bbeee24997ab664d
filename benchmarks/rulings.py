"""How often `ask` finds the right rule, for files of labelled questions. A name such as x.fr.tsv gives the language."""

import argparse
import csv
from collections import Counter
from functools import cache
from pathlib import Path

from referee import Answer, Deck, in_language, load_deck
from referee.core.manual import OwnBook
from referee.core.manual.markdown import read_prose
from referee.games import manual_of
from referee.rulings.answers import Adviser, adviser_of
from referee.rulings.own_answers import OwnAdviser

QUESTIONS = Path(__file__).parent / "questions"


class AsProse:
    """Asks a shipped game's rules as if a designer had written them: with no samples and no synonyms of their own."""

    def __init__(self, deck: Deck) -> None:
        manual = manual_of(deck)
        rules = manual.rules.values()
        text = "".join(f"## {rule.title}\n\n{' '.join(clause.text for clause in rule.clauses)}\n\n" for rule in rules)
        prose = read_prose(text, "")
        self._ids = {section.id: rule.id for section, rule in zip(prose.sections[1:], rules, strict=True)}
        self._adviser = OwnAdviser(OwnBook(prose, manual.cards))

    def answer(self, question: str) -> Answer:
        answer = self._adviser.answer(question)
        return Answer(answer.lines, tuple(self._ids.get(each, each) for each in answer.rules))


def measure(file: Path, show_misses: bool, as_prose: bool = False) -> str:
    @cache
    def adviser(name: str) -> Adviser | OwnAdviser | AsProse:
        beside = file.parent / name
        deck = load_deck(beside if beside.is_dir() else name)
        return AsProse(deck) if as_prose else adviser_of(deck)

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
    parser.add_argument("--as-prose", action="store_true", help="search the shipped rules as a rules.md is searched")
    arguments = parser.parse_args()
    for file in arguments.files:
        with in_language(file.suffixes[0][1:] if file.suffixes[1:] else "en"):
            print(measure(file, arguments.misses, arguments.as_prose))


if __name__ == "__main__":
    main()
