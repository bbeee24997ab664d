"""Starts `referee`, as its script and `python -m referee` do."""

import sys


def main() -> None:
    try:
        from referee.cli import app  # Ctrl-C may come while this loads.

        app(prog_name="referee")
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
