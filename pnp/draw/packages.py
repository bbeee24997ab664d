"""The packages that hold icons and emoji, whose files are read in place."""

from importlib.util import find_spec
from pathlib import Path

from referee.core.errors import UserError
from referee.core.text import _


def package_folder(name: str) -> Path:
    """Find a package's files without importing it, which would bring in Tk."""
    spec = find_spec(name)
    if spec is None or spec.origin is None:
        raise UserError(_("The package {name} is missing. Install pnp-referee again.").format(name=name))
    return Path(spec.origin).parent
