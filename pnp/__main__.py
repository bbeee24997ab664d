"""Starts `pnp`, as its script and `python -m pnp` do."""

import sys


def main() -> None:
    try:
        from pnp.cli import app  # Ctrl-C may come while this loads.

        app(prog_name="pnp")
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
