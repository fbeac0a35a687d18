"""Runs one job with palmc, and with each peer."""

import json
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from processes import ROOT, BenchmarkError, run

from .job import TRAIN_BLOCK, Job


@dataclass
class Outcome:
    # Each step's `loss`, `grad_norm` and `seconds`.
    history: list[dict[str, float]]
    peak_bytes: int


@contextmanager
def started(command: list[object], errors: Path, **variables: str) -> Iterator[Any]:
    pipe = subprocess.PIPE
    words, environment = [str(word) for word in command], os.environ | variables
    with (
        errors.open("w") as stderr,
        subprocess.Popen(
            words, stdin=pipe, stdout=pipe, stderr=stderr, text=True, env=environment
        ) as process,
    ):
        try:
            yield process
        finally:
            process.kill()


class Palmc:
    def __init__(self, binary: Path, job: Job, flags: list[str]) -> None:
        self._binary, self._job = binary, job
        shutil.copy(ROOT / "examples" / f"{job.model}.palm", job.folder)
        source = Path(job.folder, "bench.palm")
        source.write_text(f"use {job.model}\n{TRAIN_BLOCK}")
        sizes = ",".join(f"{name}={size}" for name, size in job.sizes.items())
        cluster = "cpu:1" if job.on_cpu else "h100:1"
        plan = {"--cluster": cluster, "--precision": "bf16", "--remat": "none"}
        defaults = [word for pair in plan.items() if pair[0] not in flags for word in pair]
        self._model = [source, "--set", sizes, *defaults, *flags]

    def ask(self, *command: str) -> Any:
        return json.loads(run(self._binary, *command, *self._model, "--json"))

    def history(self) -> list[dict[str, float]]:
        job, folder = self._job, Path(self._job.folder)
        inputs = ["--data", job.tokens_file, "--from", job.weights_file]
        # It is stopped before it spends time on saving the weights.
        command = [self._binary, "train", *self._model, *inputs, "--steps", 10**6]
        metrics, errors = folder / "run" / "metrics.jsonl", folder / "palmc.errors"
        with started([*command, "-o", metrics.parent], errors) as process:
            while process.poll() is None:
                lines = metrics.read_text().split("\n")[:-1] if metrics.exists() else []
                if len(lines) >= job.steps - 1:
                    return [json.loads(line) for line in lines[: job.steps - 1]]
                time.sleep(0.05)
        raise BenchmarkError(f"palmc failed:\n{errors.read_text()}")


def run_peers(job: Job, peers: list[str]) -> dict[str, Outcome]:
    def errors(peer: str) -> Path:
        return Path(job.folder, f"{peer}.errors")

    def next_line(peer: str) -> str:
        if line := processes[peer].stdout.readline():
            return str(line)
        raise BenchmarkError(f"{peer} failed:\n{errors(peer).read_text()}")

    variables = {
        "JAX_PLATFORMS": "cpu" if job.on_cpu else "cuda",
        "XLA_PYTHON_CLIENT_PREALLOCATE": "false",
        "XLA_CLIENT_MEM_FRACTION": "0.92",
    }
    with ExitStack() as stack:
        processes, outcomes = {}, {}
        for peer in peers:
            command: list[object] = [sys.executable, "-m", f"gpu_step.{peer}_peer"]
            starting = started([*command, job.as_argument()], errors(peer), **variables)
            processes[peer] = stack.enter_context(starting)
        for peer in peers:
            next_line(peer)
        for peer, process in processes.items():
            print(file=process.stdin, flush=True)
            outcomes[peer] = Outcome(**json.loads(next_line(peer)))
            process.kill()
            process.wait()
    return outcomes
