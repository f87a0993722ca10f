"""The `branes` process: what must be settled before the command line is imported, and after it has run."""

import gc
import os
import sys

_INTERRUPTED = 130


def main() -> None:
    """Run the `branes` command."""
    # Imports make many objects and no garbage: by default, collecting takes a third of start-up.
    gc.set_threshold(500_000)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    try:
        from embodied_ai_architect.cli.main import run

        run()
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
    finally:
        gc.freeze()


if __name__ == "__main__":
    main()
