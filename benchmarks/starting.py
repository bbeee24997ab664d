"""How long --help takes, beside Python alone; and how long a save of 5,000 lines takes to resume and to undo."""

import sys
import time
import tomllib
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from costs import cost
from serving import write_save

from referee import Table

RUNS, LINES = 9, 5000


def main() -> None:
    commands = {
        "Python alone": ("-c", "pass"),
        **{f"{name} --help": ("-m", name, "--help") for name in ("pnp", "referee")},
    }
    runs = [[cost(sys.executable, *command).seconds for command in commands.values()] for _run in range(RUNS)]
    seconds = list(map(median, zip(*runs, strict=True)))
    for label, own in zip(commands, seconds, strict=True):
        print(f"{label:16}{own:5.2f} CPU s{own / seconds[0]:5.1f} x")
    for name in ("cardfu", "tickle"):
        with TemporaryDirectory() as folder:
            write_save(name, LINES, save := Path(folder, "game.toml"))
            start = time.perf_counter()
            tomllib.loads(save.read_text("utf-8"))
            parsed = time.perf_counter()
            table = Table.resume(save)
            resumed = time.perf_counter()
            for line in ("undo", "redo") * RUNS:
                table.enter(line)
            undo = (time.perf_counter() - resumed) / (2 * RUNS)
        ratio = (resumed - parsed) / (parsed - start)
        print(f"{name:7} resumes in {resumed - parsed:.2f} s, {ratio:.1f} x tomllib; undo {undo * 1000:.0f} ms")


if __name__ == "__main__":
    main()
