"""The `pnp` program."""

from pnp.cli.commands import app

__all__ = ["app"]
