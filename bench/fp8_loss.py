"""Trains a small Llama on real text in bf16 and in FP8, on the CPU, and compares their losses.

Both start from the same weights and see the same batches. Several seeds show what chance does.
"""

import argparse
import json
import statistics
import sys
import tempfile
from pathlib import Path

from console import log, positive, table
from processes import BenchmarkError, build, run
from run_directory import lines

SIZES = "layer=4,embed=128,kv=2,group=2,qk=32,mlp=384,vocab=256,batch=8,seq=128,rate=0.003"
# The training loss is the mean of so many last steps.
LAST_STEPS = 100
TOLERANCE = 0.01


def losses(palmc: Path, flags: list[object]) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder:
        job = ["examples/llama.palm", "--set", SIZES, "--cluster", "cpu:1", "--hold-out", 0.1]
        report = run(palmc, "train", *job, *flags, "--checkpoints", "none", "-o", folder, "--json")
        history = lines(Path(folder, "metrics.jsonl"))
    training = statistics.mean(step["loss"] for step in history[-LAST_STEPS:])
    return {"training": training, "held-out": json.loads(report)["eval_loss"]}


def main() -> None:
    parser = argparse.ArgumentParser(prog="bench/fp8-loss", description=__doc__)
    parser.add_argument("--data", default="docs", help="(default: palmc's manual)")
    parser.add_argument("--steps", type=positive, default=1000)
    parser.add_argument("--seeds", type=positive, default=3)
    parser.add_argument("--palmc", type=Path, help="the binary (default: build it)")
    arguments = parser.parse_args()
    palmc = arguments.palmc or build("palmc")

    rows, gaps = [], []
    for seed in range(arguments.seeds):
        flags = ["--data", arguments.data, "--steps", arguments.steps, "--seed", seed]
        wide, narrow = (losses(palmc, [*flags, "--precision", it]) for it in ("bf16", "fp8"))
        for name in wide:
            gaps.append(narrow[name] / wide[name] - 1)
            both = {"bf16": f"{wide[name]:.4f}", "FP8": f"{narrow[name]:.4f}"}
            rows.append({"Seed": str(seed), "Loss": name, **both, "Gap": f"{gaps[-1]:+.2%}"})
            log(" | ".join(rows[-1].values()))
    print(table(rows))
    if not max(gaps) <= TOLERANCE:
        raise BenchmarkError(f"a loss in FP8 is over {TOLERANCE:.0%} above that in bf16")


if __name__ == "__main__":
    try:
        main()
    except BenchmarkError as error:
        sys.exit(f"error: {error}")
