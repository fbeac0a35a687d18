"""Times a training step of palmc beside hand-sharded JAX of the same model.

The sides are `palmc`, `jax` (JAX as installed) and `replay` (JAX's StableHLO on palmc's plugin).
They take turns, in rounds, so that other load on the machine falls on all alike.
"""

import argparse
import sys
from collections.abc import Callable
from contextlib import closing
from fnmatch import fnmatch
from pathlib import Path

from jax_palm.trainer import Metrics
from report import SIDES, Result, as_json, as_markdown
from rows import ROWS
from self_test import self_test
from sides import BenchmarkError, JaxProcess, build, check_agreement, run_palmc, run_replay

WARM_UP_STEPS = 1
PACKAGES = {"palmc": "palmc", "replay": "palmc-replay"}


def time_row(
    name: str, sides: list[str], binaries: dict[str, Path], rounds: int, timed_steps: int
) -> Result:
    result, steps = Result(name, ROWS[name]), WARM_UP_STEPS + timed_steps
    with closing(JaxProcess(result.config)) as jax:
        runners: dict[str, Callable[[], list[Metrics]]] = {
            "palmc": lambda: run_palmc(binaries["palmc"], result.config, steps),
            "jax": lambda: jax.train(steps),
            "replay": lambda: run_replay(binaries["replay"], jax, steps),
        }
        histories = {}
        for index in range(rounds):
            for side in sides[::-1] if index % 2 else sides:
                histories[side] = runners[side]()
                seconds = [metrics["seconds"] for metrics in histories[side][WARM_UP_STEPS:]]
                result.rounds.setdefault(side, []).append(seconds)
                log(f"{name}, {side}: {' '.join(f'{each:.3f}' for each in seconds)}")
        if "replay" in histories:
            expected = histories.get("jax") or jax.train(steps)
            check_agreement(f"{name} on palmc's plugin", histories["replay"], expected)
    return result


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
    parser.add_argument("--rounds", type=positive, default=2, help="turns each side gets in a row")
    parser.add_argument("--steps", type=positive, default=3, help="timed steps in a turn")
    parser.add_argument("--no-self-test", action="store_true", help="do not check the JAX side")
    parser.add_argument("--json", action="store_true", help="print JSON instead of Markdown")
    return parser.parse_args()


def main() -> None:
    arguments = parse_arguments()
    sides = arguments.sides
    log("Building")
    binaries = {side: build(package) for side, package in PACKAGES.items() if side in sides}
    if sides != ["palmc"] and not arguments.no_self_test:
        log("Checking the JAX side against the reference")
        self_test()
    results = [
        time_row(name, sides, binaries, arguments.rounds, arguments.steps)
        for name in arguments.rows
    ]
    print(as_json(results) if arguments.json else as_markdown(results))


if __name__ == "__main__":
    try:
        main()
    except BenchmarkError as error:
        sys.exit(f"error: {error}")
