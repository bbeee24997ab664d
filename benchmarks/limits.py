"""What it costs to refuse each file that is past a limit, beside printing one card."""

import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from contextlib import chdir
from pathlib import Path

from costs import PNP, cost
from excesses import EXCESSES


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        Path("one.csv").write_text("Name\nAnt", "utf-8")
        usual = cost(*PNP, "cards", "one.csv")
        print(f"{'Printing one card':32}{usual.seconds:5.2f} CPU s{1:5.1f} x{usual.memory:5.0f} MiB")
        for excess in EXCESSES:
            with ProcessPoolExecutor(1) as apart:  # A child's peak starts from its parent's, which must stay small.
                _limit, command = apart.submit(excess).result()
            seconds, memory = cost(sys.executable, "-m", *command.split(), status=1)
            print(f"{excess.__name__:32}{seconds:5.2f} CPU s{seconds / usual.seconds:5.1f} x{memory:5.0f} MiB")


if __name__ == "__main__":
    main()
