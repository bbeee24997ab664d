"""Learn each shipped written game from nothing, and time that. With --keep, the lessons are those that are shipped."""

import argparse
import time

from referee import load_deck
from referee.ai.learning import course, library
from referee.core.engine import Setup
from referee.core.strategy import LearningTactics
from referee.files import library_games
from referee.games import rules_of


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(library_games()))
    parser.add_argument("--keep", action="store_true")
    arguments = parser.parse_args()
    for name in arguments.games:
        deck = load_deck(name)
        rules = rules_of(deck)
        tactics = rules.tactics(deck, Setup(tuple(map(str, range(rules.seats[0]))), physical=False))
        assert isinstance(tactics, LearningTactics)
        start = time.process_time()
        for _round in range(course.ROUNDS):
            course.take_round(tactics)
        print(f"{name:14} {time.process_time() - start:4.1f} CPU s", flush=True)
        if arguments.keep:
            fingerprint = library.Fingerprint.of(tactics.fingerprint())
            library.keep(library.Learnt(fingerprint, tactics.lessons), library.SHIPPED)


if __name__ == "__main__":
    main()
