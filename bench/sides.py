"""The three ways to run a row. Each trains from scratch and returns the metrics of every step."""

import json
import math
import multiprocessing
import subprocess
import tempfile
from concurrent.futures import ProcessPoolExecutor
from dataclasses import asdict
from functools import cache
from pathlib import Path

from jax_palm.config import Config
from jax_palm.trainer import Metrics, Trainer, use_cpu_devices

ROOT = Path(__file__).resolve().parent.parent


class BenchmarkError(Exception):
    pass


def run(*command: object) -> str:
    words = [str(word) for word in command]
    result = subprocess.run(words, cwd=ROOT, capture_output=True, text=True, check=False)
    if result.returncode != 0:
        raise BenchmarkError(f"`{' '.join(words)}` failed:\n{result.stderr}")
    return result.stdout


def build(package: str) -> Path:
    """Builds a package in release and returns its binary."""
    messages = run("cargo", "build", "--release", "--message-format=json-render-diagnostics",
                   "--package", package)  # fmt: skip
    binaries = (message.get("executable") for message in map(json.loads, messages.splitlines()))
    return Path(next(filter(None, binaries)))


def run_palmc(binary: Path, config: Config, steps: int) -> list[Metrics]:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch) / "run"
        options = {
            "--set": ",".join(f"{name}={size}" for name, size in asdict(config.sizes).items()),
            "--cluster": f"cpu:{config.devices}",
            "--mesh": f"fsdp={config.fsdp},tensor={config.tensor}",
            "--remat": config.remat,
            "--data": "random",
            "--steps": steps,
            "-o": folder,
        }
        words = (word for option in options.items() for word in option)
        run(binary, "train", "examples/palm-tiny.palm", *words)
        return _parse((folder / "metrics.jsonl").read_text())


class JaxProcess:
    """Holds a row's compiled step, in a process with just that row's number of devices."""

    def __init__(self, config: Config) -> None:
        self.config = config
        context = multiprocessing.get_context("spawn")
        self._pool = ProcessPoolExecutor(1, context, use_cpu_devices, (config.devices,))

    def train(self, steps: int) -> list[Metrics]:
        return self._pool.submit(_train, self.config, steps).result()

    def export(self, folder: Path) -> None:
        self._pool.submit(_export, self.config, folder).result()

    def close(self) -> None:
        self._pool.shutdown()


def run_replay(binary: Path, jax: JaxProcess, steps: int) -> list[Metrics]:
    with tempfile.TemporaryDirectory() as scratch:
        jax.export(Path(scratch))
        return _parse(run(binary, scratch, jax.config.devices, steps))


def check_agreement(what: str, found: list[Metrics], expected: list[Metrics]) -> None:
    for step, (ours, theirs) in enumerate(zip(found, expected, strict=True), 1):
        for name in ("loss", "grad_norm"):
            # JSON writes a NaN as null.
            if ours[name] is None or not math.isclose(ours[name], theirs[name], rel_tol=1e-4):
                raise BenchmarkError(
                    f"{what}: {name} at step {step} is {ours[name]}, not {theirs[name]}"
                )


def _parse(lines: str) -> list[Metrics]:
    return [json.loads(line) for line in lines.splitlines()]


_trainer = cache(Trainer)


def _train(config: Config, steps: int) -> list[Metrics]:
    return _trainer(config).train(steps)


def _export(config: Config, folder: Path) -> None:
    _trainer(config).export(folder)
