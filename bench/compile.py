"""Measures `palmc compile` on PaLM 540B for 6,144 chips, with 118 layers beside 2."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from processes import ROOT, build

RUNS = 21
LAYERS = (118, 2)


def measure(palmc: Path, layers: int) -> tuple[float, float]:
    """The seconds and the peak resident megabytes of one compile, with its output written."""
    with tempfile.TemporaryDirectory() as output:
        options = ["--set", f"layer={layers}", "-o", output]
        command = [str(palmc), "compile", "examples/palm-540b.palm", *options]
        start = time.perf_counter()
        process = subprocess.Popen(command, cwd=ROOT, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        if status != 0:
            sys.exit(f"error: `{' '.join(command)}` failed")
        return time.perf_counter() - start, usage.ru_maxrss * 1024 / 1e6


def main() -> None:
    palmc = build("palmc")
    rounds = [[measure(palmc, layers) for layers in LAYERS] for _ in range(RUNS)]
    print("| Layers | Median seconds | Peak MB |\n|---|---|---|")
    for layers, runs in zip(LAYERS, zip(*rounds, strict=True), strict=True):
        seconds, megabytes = zip(*runs, strict=True)
        print(f"| {layers} | {statistics.median(seconds):.3f} | {max(megabytes):.0f} |")


if __name__ == "__main__":
    main()
