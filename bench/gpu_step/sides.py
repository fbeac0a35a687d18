"""Runs one job with palmc, and with each peer."""

import json
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from processes import BenchmarkError

from .job import Job


@dataclass
class Outcome:
    # Each step's `loss`, `grad_norm` and `seconds`.
    history: list[dict[str, float]]
    peak_bytes: int
    predicted_seconds: float | None = None


@contextmanager
def started(command: list[object], errors: Path) -> Iterator[Any]:
    pipe = subprocess.PIPE
    words = [str(word) for word in command]
    with (
        errors.open("w") as stderr,
        subprocess.Popen(words, stdin=pipe, stdout=pipe, stderr=stderr, text=True) as process,
    ):
        try:
            yield process
        finally:
            process.kill()


def run_palmc(binary: Path, compiled: Path, job: Job) -> list[dict[str, float]]:
    inputs = ["--data", job.tokens_file, "--from", job.weights_file, "--checkpoints", "none"]
    output, errors = Path(job.folder, compiled.name), Path(job.folder, "palmc.errors")
    metrics = output / "metrics.jsonl"
    # It is stopped before it spends time on saving the weights.
    command = [binary, "train", compiled, *inputs, "--steps", 10**6, "-o", output]
    with started(command, errors) as process:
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

    with ExitStack() as stack:
        processes, outcomes = {}, {}
        for peer in peers:
            command: list[object] = [sys.executable, "-m", f"gpu_step.{peer}_peer"]
            starting = started([*command, job.as_argument()], errors(peer))
            processes[peer] = stack.enter_context(starting)
        for peer in peers:
            next_line(peer)
        for peer, process in processes.items():
            print(file=process.stdin, flush=True)
            outcomes[peer] = Outcome(**json.loads(next_line(peer)))
            process.kill()
            process.wait()
    return outcomes
