"""Checks and times a bf16 training step of palmc on one GPU, beside JAX and torch.compile.

It needs a Python with JAX's CUDA plugin and PyTorch. Flags that it does not know go to palmc.
"""

import argparse
import json
import math
import os
import statistics
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import PackageNotFoundError, distribution, version
from pathlib import Path
from typing import Any

from processes import BenchmarkError, build, run

from .job import Job
from .sides import Outcome, Palmc, run_peers

COMMON = {"layer": 16, "embed": 2048, "mlp": 8192, "vocab": 32768, "batch": 8, "seq": 2048}
MODELS = {
    "palm": COMMON | {"head": 16, "qk": 128},
    "llama": COMMON | {"kv": 8, "group": 4, "qk": 64},
}
TINY = {"layer": 2, "embed": 64, "mlp": 128, "vocab": 256, "batch": 2, "seq": 32, "qk": 16}
PEERS = ["jax", "torch"]

WARM_UP_STEPS, TIMED_STEPS = 5, 20
# Rounding differences grow as training goes on, so only the first steps are compared.
CHECKED_STEPS, TOLERANCES = 4, {"loss": 2e-3, "grad_norm": 3e-2}
# Dense bf16, from the data sheet of the H100 SXM.
PEAK_FLOPS = 989e12


def measure(job: Job, palmc: Palmc, peers: list[str]) -> list[dict[str, Any]]:
    counts = palmc.ask("check")
    job.write_inputs({tensor["path"]: tensor["shape"] for tensor in counts["tensors"]})
    log(f"{job.model}: palmc")
    history = palmc.history()
    log(f"{job.model}: {', '.join(peers)}")
    with ThreadPoolExecutor() as pool:
        memory = pool.submit(palmc.ask, "compile", "--aot")
        others = run_peers(job, peers)
    outcomes = {"palmc": Outcome(history, memory.result()["aot"]["peak_bytes"])} | others

    rows = []
    for side, outcome in outcomes.items():
        times = [step["seconds"] for step in outcome.history[WARM_UP_STEPS:]]
        seconds, tokens = statistics.median(times), job.sizes["batch"] * job.sizes["seq"]
        row = {"model": job.model, "params": counts["params"], "side": side, "seconds": seconds}
        row["spread"] = statistics.stdev(times) / seconds
        row["mfu"] = counts["flops_per_token"] * tokens / seconds / PEAK_FLOPS
        row["peak_bytes"] = outcome.peak_bytes
        row["last_loss"] = outcome.history[-1]["loss"]
        rows.append(row | {name: difference(name, history, outcome) for name in TOLERANCES})
        rows[-1]["ratio"] = seconds / rows[0]["seconds"]
    return rows


def difference(name: str, ours: list[dict[str, float]], theirs: Outcome) -> float:
    pairs = zip(ours[:CHECKED_STEPS], theirs.history, strict=False)
    errors = [abs(a[name] / b[name] - 1) for a, b in pairs]
    return math.inf if any(map(math.isnan, errors)) else max(errors)


def as_markdown(rows: list[dict[str, Any]]) -> str:
    lines = [
        "| Model | Side | ms a step | Spread | Time / palmc's | MFU | Peak, GiB "
        "| Loss differs by | Gradient norm by |",
        "|---" * 9 + "|",
    ]
    for row in rows:
        lines.append(
            f"| {row['model']} {row['params'] / 1e9:.2f}B | {row['side']} "
            f"| {row['seconds'] * 1e3:.1f} | {row['spread']:.1%} | {row['ratio']:.3f} "
            f"| {row['mfu']:.1%} | {row['peak_bytes'] / 2**30:.1f} "
            f"| {row['loss']:.0e} | {row['grad_norm']:.0e} |"
        )
    return "\n".join(lines)


def share_plugin() -> None:
    """Puts palmc on the XLA that JAX uses, and spares a download."""
    try:
        library = "jax_plugins/xla_cuda13/xla_cuda_plugin.so"
        plugin = distribution("jax-cuda13-pjrt").locate_file(library)
    except PackageNotFoundError:
        raise BenchmarkError("run `pip install 'jax[cuda13]' torch safetensors`") from None
    os.environ.setdefault("PALMC_CUDA_PLUGIN", str(plugin))


def log(message: str) -> None:
    print(time.strftime("%H:%M:%S"), message, file=sys.stderr)


def main() -> None:
    parser = argparse.ArgumentParser(prog="bench/gpu", description=__doc__, allow_abbrev=False)
    parser.add_argument("--palmc", type=Path, help="the binary (default: build it)")
    parser.add_argument("--models", nargs="+", choices=MODELS, default=list(MODELS))
    parser.add_argument("--peers", nargs="*", choices=PEERS, default=PEERS)
    parser.add_argument("--cpu", action="store_true", help="tiny models, to test this script")
    parser.add_argument("--json", action="store_true", help="print JSON instead of Markdown")
    arguments, flags = parser.parse_known_args()
    setting = {"device": "CPU"}
    if not arguments.cpu:
        share_plugin()
        query = "--query-gpu=name,driver_version", "--format=csv,noheader", "--id=0"
        setting = {"device": run("nvidia-smi", *query).strip()}
        setting["cudnn"] = version("nvidia-cudnn-cu13")
    setting |= {peer: version(peer) for peer in arguments.peers}
    binary = arguments.palmc.resolve() if arguments.palmc else build("palmc")

    rows = []
    for model in arguments.models:
        sizes = MODELS[model] | (TINY if arguments.cpu else {})
        with tempfile.TemporaryDirectory() as folder:
            job = Job(model, sizes, WARM_UP_STEPS + TIMED_STEPS + 1, arguments.cpu, folder)
            rows += measure(job, Palmc(binary, job, flags), arguments.peers)
    caption = "; ".join(f"{name} {text}" for name, text in setting.items())
    text = f"{caption}\n\n{as_markdown(rows)}"
    print(json.dumps(setting | {"rows": rows}) if arguments.json else text)
    for row in rows:
        for name, tolerance in TOLERANCES.items():
            if row[name] > tolerance:
                raise BenchmarkError(f"{row['model']}: {name} differs from {row['side']}'s")


if __name__ == "__main__":
    try:
        main()
    except BenchmarkError as error:
        sys.exit(f"error: {error}")
