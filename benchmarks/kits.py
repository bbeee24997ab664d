"""The time, memory and size of all three kits, beside WeasyPrint alone setting their three rulebooks. Needs POSIX."""

import sys
import tempfile
from pathlib import Path
from statistics import median

from costs import PNP, cost

RUNS = 3
PEER = "import sys, weasyprint; [weasyprint.HTML(page).write_pdf() for page in sys.argv[1:]]"


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        runs = [
            (
                *cost(*PNP, "kit", "--paper", "a4", "-o", folder),
                *cost(sys.executable, "-c", PEER, *folder.glob("*/rulebook.html")),
            )
            for _run in range(RUNS)
        ]
        seconds, memory, peer_seconds, peer_memory = map(median, zip(*runs, strict=True))
        print(f"pnp kit:    {seconds:.1f} CPU s, {memory:.0f} MiB")
        print(f"WeasyPrint: {peer_seconds:.1f} CPU s, {peer_memory:.0f} MiB")
        print(f"Ratio:      {seconds / peer_seconds:.1f} in time, {memory / peer_memory:.1f} in memory")
        for kit in sorted(folder.iterdir()):
            whole, total = (kit / "all-in-one.pdf").stat().st_size, sum(file.stat().st_size for file in kit.iterdir())
            print(f"{kit.name}: {total / 1e6:.1f} MB in all, of which all-in-one.pdf is {whole / 1e6:.1f}")


if __name__ == "__main__":
    main()
