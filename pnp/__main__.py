"""Starts `pnp`, as its script and `python -m pnp` do."""

import gc
import sys


def main() -> None:
    # Nearly all that a run makes stays alive until it ends, so looking for garbage often is a waste.
    gc.set_threshold(100_000)
    try:
        from pnp.cli.program import app

        app(prog_name="pnp")
    except KeyboardInterrupt:
        sys.exit(130)
    finally:
        gc.freeze()  # Or Python would look through it all once more as it exits.


if __name__ == "__main__":
    main()
