"""The three ways to run a row. Each starts a process that trains from scratch until killed."""

import math
import sys
from collections.abc import Callable
from dataclasses import asdict
from functools import cache
from pathlib import Path

from jax_palm.trainer import Metrics
from processes import BenchmarkError, build, run
from rows import ROWS
from turns import Runner

ENDLESS = 10**9
JAX_SIDE = Path(__file__).with_name("jax_side.py")

binary = cache(build)


def start_palmc(row: str, scratch: Path) -> Runner:
    config = ROWS[row]
    options = {
        "--set": ",".join(f"{name}={size}" for name, size in asdict(config.sizes).items()),
        "--cluster": f"cpu:{config.devices}",
        "--mesh": f"fsdp={config.fsdp},tensor={config.tensor}",
        "--remat": config.remat,
        "--data": "random",
        "--steps": ENDLESS,
        "-o": scratch / "run",
    }
    words = (word for option in options.items() for word in option)
    command = [binary("palmc"), "train", "examples/palm-tiny.palm", *words]
    return Runner(command, scratch / "palmc.out", scratch / "run" / "metrics.jsonl")


def start_jax(row: str, scratch: Path) -> Runner:
    return Runner([sys.executable, JAX_SIDE, row], scratch / "jax.out", scratch / "jax.out")


def start_replay(row: str, scratch: Path) -> Runner:
    run(sys.executable, JAX_SIDE, row, "--export", scratch)
    command = [binary("palmc-replay"), scratch, ROWS[row].devices, ENDLESS]
    return Runner(command, scratch / "replay.out", scratch / "replay.out")


STARTERS: dict[str, Callable[[str, Path], Runner]] = {
    "palmc": start_palmc,
    "jax": start_jax,
    "replay": start_replay,
}


def check_agreement(what: str, found: list[Metrics], expected: list[Metrics]) -> None:
    for step, (ours, theirs) in enumerate(zip(found, expected, strict=True), 1):
        for name in ("loss", "grad_norm"):
            # JSON writes a NaN as null.
            if ours[name] is None or not math.isclose(ours[name], theirs[name], rel_tol=1e-4):
                raise BenchmarkError(
                    f"{what}: {name} at step {step} is {ours[name]}, not {theirs[name]}"
                )
