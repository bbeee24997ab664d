"""Showing what a long command is doing."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from referee.console.program import complain, harmless
from referee.core.errors import Problem
from referee.core.text import _


@contextmanager
def progress(subject: str) -> Iterator[Callable[[str], None]]:
    """Give a function that shows each stage: as a spinner at a terminal, and as a line in a log."""

    def line(stage: str) -> str:
        return _("{subject}: {stage}...").format(subject=subject, stage=stage)

    if not sys.stderr.isatty():
        yield lambda stage: complain([Problem(line(stage))])
        return
    from rich.console import Console
    from rich.text import Text

    with Console(stderr=True).status("", spinner="line") as status:
        yield lambda stage: status.update(Text(harmless(line(stage))))
