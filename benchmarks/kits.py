"""The time, memory and size of all three kits, beside WeasyPrint alone setting their three rulebooks. Needs POSIX."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

RUNS = 3
KITS = "import sys; from pnp.cli import app; app(['kit', '--paper', 'a4', '-o', sys.argv[1]])"
PEER = "import sys, weasyprint; [weasyprint.HTML(page).write_pdf() for page in sys.argv[1:]]"


def cost(code: str, *arguments: Path) -> tuple[float, float]:
    """The CPU seconds and peak MiB of a new process."""
    command = [sys.executable, "-c", code, *map(str, arguments)]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _pid, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"This failed: {code}")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        runs = [(*cost(KITS, folder), *cost(PEER, *folder.glob("*/rulebook.html"))) for _run in range(RUNS)]
        seconds, memory, peer_seconds, peer_memory = map(median, zip(*runs, strict=True))
        print(f"pnp kit:    {seconds:.1f} CPU s, {memory:.0f} MiB")
        print(f"WeasyPrint: {peer_seconds:.1f} CPU s, {peer_memory:.0f} MiB")
        print(f"Ratio:      {seconds / peer_seconds:.1f} in time, {memory / peer_memory:.1f} in memory")
        for kit in sorted(folder.iterdir()):
            whole, total = (kit / "all-in-one.pdf").stat().st_size, sum(file.stat().st_size for file in kit.iterdir())
            print(f"{kit.name}: {total / 1e6:.1f} MB in all, of which all-in-one.pdf is {whole / 1e6:.1f}")


if __name__ == "__main__":
    main()
