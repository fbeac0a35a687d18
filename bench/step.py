"""Times a training step of palmc beside hand-sharded JAX of the same model.

The sides are `palmc`, `jax` (JAX as installed) and `replay` (JAX's StableHLO on palmc's plugin).
"""

import argparse
import sys
import tempfile
from collections.abc import Callable
from contextlib import ExitStack, closing
from fnmatch import fnmatch
from pathlib import Path

from processes import BenchmarkError
from report import SIDES, Result, as_json, as_markdown
from rows import ROWS
from self_test import self_test
from sides import STARTERS, check_agreement
from turns import WARM_UP_STEPS, race


def time_row(row: str, sides: list[str], steps: int) -> Result:
    with tempfile.TemporaryDirectory() as scratch, ExitStack() as stack:
        runners = {}
        for side in sides:
            runners[side] = stack.enter_context(closing(STARTERS[side](row, Path(scratch))))
            runners[side].warm_up()
        race(runners.values(), steps)
        if "jax" in runners and "replay" in runners:
            found, expected = (
                runners[side].history()[:WARM_UP_STEPS] for side in ("replay", "jax")
            )
            check_agreement(f"{row} on palmc's plugin", found, expected)
        seconds = {side: runner.seconds_per_step() for side, runner in runners.items()}
    log(f"{row}: {', '.join(f'{side} {each:.3f}' for side, each in seconds.items())}")
    return Result(row, ROWS[row], seconds)


def log(message: str) -> None:
    print(message, file=sys.stderr)


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def select(names: list[str]) -> Callable[[str], list[str]]:
    def matching(text: str) -> list[str]:
        patterns = text.split(",")
        for pattern in patterns:
            if not any(fnmatch(name, pattern) for name in names):
                raise argparse.ArgumentTypeError(f"`{pattern}` is none of {', '.join(names)}")
        return [name for name in names if any(fnmatch(name, each) for each in patterns)]

    return matching


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="bench/step", description=__doc__)
    for flag, names in (("--rows", list(ROWS)), ("--sides", list(SIDES))):
        choices = f"names or globs, with commas between: {', '.join(names)} (default: all)"
        parser.add_argument(flag, type=select(names), default=names, help=choices)
    parser.add_argument("--steps", type=positive, default=10, help="timed steps of each side")
    parser.add_argument("--no-self-test", action="store_true", help="do not check the JAX side")
    parser.add_argument("--json", action="store_true", help="print JSON instead of Markdown")
    return parser.parse_args()


def main() -> None:
    arguments = parse_arguments()
    sides = arguments.sides
    if sides != ["palmc"] and not arguments.no_self_test:
        log("Checking the JAX side against the reference")
        self_test()
    results = [time_row(row, sides, arguments.steps) for row in arguments.rows]
    print(as_json(results) if arguments.json else as_markdown(results))


if __name__ == "__main__":
    try:
        main()
    except BenchmarkError as error:
        sys.exit(f"error: {error}")
