"""Times training steps on one GPU under several plans, each beside the plan that it varies.

The model has the width of Llama 3.1 8B, and a quarter of its layers and of its vocabulary. All
plans start from the same weights and batches, and the gradient's norm must agree.
"""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

from console import log, select, table
from processes import ROOT, BenchmarkError, build, run

MODEL = "examples/llama-3.1-8b.palm --microbatches 1 --tiles 1 --kernels cudnn"
SIZES = "layer=8,vocab=32768,batch=2,seq=8192"
# The flags of each, and the plan that it is set beside.
PLANS = {
    "bf16": ("--remat none --offload none", "bf16"),
    "fp8": ("--remat none --offload none --precision fp8", "bf16"),
    "recomputed": ("--remat attention --offload none", "bf16"),
    "recomputed-fp8": ("--remat attention --offload none --precision fp8", "recomputed"),
    "activations": ("--remat full --offload input,attention", "recomputed"),
    "optimizer": ("--remat none --offload optimizer", "bf16"),
}
WARM_UP_STEPS, TIMED_STEPS = 3, 10
# Of the gradient's norm at the second step, which has been through an update.
TOLERANCE = 0.03


def train(palmc: Path, flags: list[str]) -> list[dict[str, float]]:
    """The run is stopped before it spends time on saving the weights."""
    with tempfile.TemporaryDirectory() as scratch, Path(scratch, "errors").open("w+") as errors:
        options = ["--data", "random", "--checkpoints", "none", "-o", f"{scratch}/run"]
        metrics = Path(scratch, "run", "metrics.jsonl")
        with subprocess.Popen([palmc, "train", *flags, *options], cwd=ROOT, stderr=errors) as job:
            while job.poll() is None:
                lines = metrics.read_text().split("\n")[:-1] if metrics.exists() else []
                if len(lines) >= WARM_UP_STEPS + TIMED_STEPS:
                    job.kill()
                    return [json.loads(line) for line in lines]
                time.sleep(0.05)
        errors.seek(0)
        raise BenchmarkError(f"palmc failed:\n{errors.read()}")


def measure(palmc: Path, flags: list[str]) -> dict[str, Any]:
    predicted = json.loads(run(palmc, "compile", *flags, "--json"))["step_seconds"]
    history = train(palmc, flags)
    seconds = statistics.median(step["seconds"] for step in history[WARM_UP_STEPS:])
    return {"seconds": seconds, "predicted": predicted, "norm": history[1]["grad_norm"]}


def main() -> None:
    parser = argparse.ArgumentParser(prog="bench/gpu-plans", description=__doc__)
    parser.add_argument("--plans", type=select(list(PLANS)), default=list(PLANS))
    parser.add_argument("--cluster", default="h100:1", help="(default: h100:1)")
    parser.add_argument("--set", default=SIZES, help=f"(default: {SIZES})")
    parser.add_argument("--palmc", type=Path, help="the binary (default: build it)")
    arguments = parser.parse_args()
    palmc = arguments.palmc or build("palmc")
    job = [*MODEL.split(), "--cluster", arguments.cluster, "--set", arguments.set]

    results: dict[str, dict[str, Any]] = {}
    rows, differing = [], []
    for name in arguments.plans:
        flags, peer = PLANS[name]
        for each in (peer, name):
            if each not in results:
                results[each] = measure(palmc, job + PLANS[each][0].split())
                log(f"{each}: {results[each]}")
        own, other = results[name], results[peer]
        if not abs(own["norm"] / other["norm"] - 1) <= TOLERANCE:
            differing.append(name)
        rows.append(
            {
                "Plan": name,
                "Flags": f"`{flags}`",
                "Step, ms": f"{1000 * own['seconds']:.0f}",
                "Predicted": f"{1000 * own['predicted']:.0f}",
                "Speed": f"{other['seconds'] / own['seconds']:.2f} of {peer}'s",
            }
        )
    print(table(rows))
    if differing:
        raise BenchmarkError(f"the gradient's norm differs under {', '.join(differing)}")


if __name__ == "__main__":
    try:
        main()
    except BenchmarkError as error:
        sys.exit(f"error: {error}")
