"""The `pnp` program."""

from pnp.cli import printing, deck_commands, authoring, reporting  # noqa: F401, I001 (They add their commands, in --help's order.)
from pnp.cli.program import app

__all__ = ["app"]
