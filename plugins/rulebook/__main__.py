"""`rulebook`, and `python -m rulebook`."""

import gc


def start() -> None:
    # Imports and Books make many objects and little garbage: collect seldom, and not on exit.
    gc.set_threshold(1_000_000)
    from rulebook.cli.main import main

    try:
        main(prog_name="rulebook")
    finally:
        gc.freeze()


if __name__ == "__main__":
    start()
