"""What a new process costs. Needs POSIX."""

import os
import subprocess
import sys
from typing import NamedTuple

PNP = (sys.executable, "-m", "pnp")


class Cost(NamedTuple):
    seconds: float  # Of CPU.
    memory: float  # MiB, at its peak.


def cost(*command: object, status: int = 0) -> Cost:
    words = list(map(str, command))
    compiled = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}  # As an installed package is.
    process = subprocess.Popen(words, env=compiled, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _pid, ending, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(ending) != status:
        sys.exit(f"This failed: {' '.join(words)}")
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))
