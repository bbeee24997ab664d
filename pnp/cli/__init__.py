"""The `pnp` program."""

from pnp.cli import printing, authoring  # noqa: F401, I001 (They add their commands, in the order that --help lists.)
from pnp.cli.program import app

__all__ = ["app"]
