"""Compare many games with OpenSpiel: python -m tests.written.classics.spiel --games 1000"""

import argparse
import time

from tests.written.classics.spiel import COMPARISONS, compare_games

parser = argparse.ArgumentParser(description="Play classics side by side with OpenSpiel, until the first difference.")
parser.add_argument("names", nargs="*", metavar="GAME", help=f"by default all of {', '.join(COMPARISONS)}")
parser.add_argument("--games", type=int, default=1000, help="how many of each")
parser.add_argument("--first", type=int, default=0, help="the seed of the first")
options = parser.parse_args()
if unknown := [name for name in options.names if name not in COMPARISONS]:
    parser.error(f"{unknown[0]} is not one of {', '.join(COMPARISONS)}")

for name in options.names or COMPARISONS:
    began = time.process_time()
    seen = compare_games(name, range(options.first, options.first + options.games))
    print(f"{name} agrees, in {time.process_time() - began:.0f} CPU seconds")
    for what, count in seen.most_common():
        print(f"{count:10,} {what}", flush=True)
