"""Learn each shipped written game from nothing, and time that. With --keep, the lessons are those that are shipped."""

import argparse
import time
from typing import Any

from referee import load_deck
from referee.ai.learning import course, library
from referee.core.engine import Setup
from referee.core.strategy import LearningTactics
from referee.files import library_games
from referee.games import rules_of
from referee.games.written.deck import WrittenDeck, components_of


def courses_of(name: str) -> dict[library.Fingerprint, LearningTactics[Any, Any]]:
    """Untaught tactics for each number of players that has lessons of its own."""
    deck = load_deck(name)
    assert isinstance(deck, WrittenDeck)
    found: dict[library.Fingerprint, LearningTactics[Any, Any]] = {}
    for players in components_of(deck).playable_seats:
        tactics = rules_of(deck).tactics(deck, Setup(tuple(map(str, range(players))), physical=False))
        assert isinstance(tactics, LearningTactics)
        found.setdefault(library.Fingerprint.of(tactics.fingerprint()), tactics)
    return found


def drop_stale_lessons() -> None:
    """Delete the shipped lessons of decks that have since changed."""
    current = {fingerprint.file_name for name in library_games() for fingerprint in courses_of(name)}
    for path in library.SHIPPED.glob("*.json"):
        if path.name not in current:
            path.unlink(missing_ok=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(library_games()))
    parser.add_argument("--keep", action="store_true")
    arguments = parser.parse_args()
    for name in arguments.games:
        for fingerprint, tactics in courses_of(name).items():
            start = time.process_time()
            for _round in range(course.ROUNDS):
                course.take_round(tactics)
            print(f"{name:14} for {len(tactics.setup.players)} {time.process_time() - start:4.1f} CPU s", flush=True)
            if arguments.keep:
                library.keep(library.Learnt(fingerprint, tactics.lessons), library.SHIPPED)
    if arguments.keep:
        drop_stale_lessons()


if __name__ == "__main__":
    main()
