"""Checks and times palmc on one GPU: each kernel, `eval`, `generate`, and training steps.

It needs a Python with JAX's CUDA plugin, PyTorch and Transformers. Flags that it does not know go
to palmc.
"""

import argparse
import json
import math
import os
import statistics
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import PackageNotFoundError, distribution, version
from pathlib import Path
from typing import Any

from console import log
from processes import ROOT, BenchmarkError, run

from . import bundle, tables
from .job import Job
from .sides import Outcome, run_palmc, run_peers

PEERS, PEERS_MODELS = ["jax", "torch"], ["palm", "llama"]
WARM_UP_STEPS, TIMED_STEPS = 5, 20
# Rounding differences grow as training goes on, so only the first steps are compared.
CHECKED_STEPS, TOLERANCES = 4, {"loss": 2e-3, "grad_norm": 3e-2}
# Rounding to bf16 gives about a fifth of this.
KERNEL_TOLERANCE = 0.02
# A token's shortfall is how far its logit lies below the largest, in standard deviations of all.
INFERENCE_TOLERANCES = {
    "f32": {"loss": 1e-4, "shortfall": 1e-3},
    "bf16": {"loss": 1e-2, "shortfall": 0.3},
}
# Dense bf16, from the data sheets.
PEAK_FLOPS = {"a100": 312e12, "h100": 989e12, "h200": 989e12, "b200": 2250e12}


def measure_step(
    folder: Path, step: dict[str, Any], job: Job, peers: list[str]
) -> list[tables.Row]:
    counts, outcomes = step["counts"], {}
    job.write_inputs({tensor["path"]: tensor["shape"] for tensor in counts["tensors"]})
    for kernels, side in step["sides"].items():
        log(f"{job.model}: palmc with --kernels {kernels}")
        history = run_palmc(folder / "palmc", folder / f"{job.model}-{kernels}", job)
        outcomes[f"palmc, {kernels}"] = Outcome(
            history, side["peak_bytes"], side["predicted_seconds"]
        )
    if job.model in PEERS_MODELS:
        log(f"{job.model}: {', '.join(peers)}")
        outcomes |= run_peers(job, peers)
    history = next(iter(outcomes.values())).history

    rows = []
    for side, outcome in outcomes.items():
        times = [step["seconds"] for step in outcome.history[WARM_UP_STEPS:]]
        seconds, tokens = statistics.median(times), job.sizes["batch"] * job.sizes["seq"]
        row = {"model": job.model, "params": counts["params"], "side": side, "seconds": seconds}
        row["spread"] = statistics.stdev(times) / seconds
        row["mfu"] = counts["flops_per_token"] * tokens / seconds / PEAK_FLOPS[step["card"]]
        row["peak_bytes"], row["predicted"] = outcome.peak_bytes, outcome.predicted_seconds
        row["last_loss"] = outcome.history[-1]["loss"]
        rows.append(row | {name: difference(name, history, outcome) for name in TOLERANCES})
        rows[-1]["ratio"] = seconds / rows[0]["seconds"]
    return rows


def difference(name: str, ours: list[dict[str, float]], theirs: Outcome) -> float:
    pairs = zip(ours[:CHECKED_STEPS], theirs.history, strict=False)
    errors = [abs(a[name] / b[name] - 1) for a, b in pairs]
    return math.inf if any(map(math.isnan, errors)) else max(errors)


def share_plugin() -> None:
    """Puts palmc on the XLA that JAX uses, and spares a download."""
    try:
        library = "jax_plugins/xla_cuda13/xla_cuda_plugin.so"
        plugin = distribution("jax-cuda13-pjrt").locate_file(library)
    except PackageNotFoundError:
        raise BenchmarkError("run `pip install 'jax[cuda13]' torch transformers`") from None
    os.environ.setdefault("PALMC_CUDA_PLUGIN", str(plugin))


def measure(folder: Path, parts: list[str], peers: list[str]) -> dict[str, Any]:
    index = json.loads((folder / bundle.INDEX).read_text())
    os.environ["JAX_PLATFORMS"] = "cpu" if index["on_cpu"] else "cuda"
    os.environ.update(XLA_PYTHON_CLIENT_PREALLOCATE="false", XLA_CLIENT_MEM_FRACTION="0.92")
    setting = {"device": "CPU, with the plain form in place of each kernel"}
    if not index["on_cpu"]:
        share_plugin()
        first = os.environ.get("CUDA_VISIBLE_DEVICES", "0").split(",")[0]
        query = "--query-gpu=name,driver_version", "--format=csv,noheader", f"--id={first}"
        setting = {"device": run("nvidia-smi", *query).strip()}
        setting["cudnn"] = version("nvidia-cudnn-cu13")
    setting |= {peer: version(peer) for peer in peers}
    kernels, inference, steps, failures = [], [], [], []

    @contextmanager
    def part(name: str) -> Iterator[str]:
        """One that fails does not cost the others' figures."""
        log(name)
        try:
            with tempfile.TemporaryDirectory() as scratch:
                yield scratch
        except BenchmarkError as error:
            failures.append(f"{name}: {error}")

    if "kernels" in parts:
        with part("kernels"):
            command = sys.executable, "-m", "gpu_step.kernels", folder / bundle.INDEX
            kernels = json.loads(run(*command))
    if "inference" in parts:
        with part("inference"):
            command = sys.executable, "-m", "gpu_step.inference", folder / "palmc"
            inference = json.loads(run(*command, index["cluster"]))
    for step in (step for step in index["steps"] if step["model"] in parts):
        with part(step["model"]) as scratch:
            count = WARM_UP_STEPS + TIMED_STEPS + 1
            job = Job(step["model"], step["sizes"], count, index["on_cpu"], scratch)
            steps += measure_step(folder, step, job, peers)
    figures = {"kernels": kernels, "inference": inference, "steps": steps}
    return {"setting": setting, **figures, "failures": failures}


def as_markdown(results: dict[str, Any]) -> str:
    parts = ["; ".join(f"{name} {text}" for name, text in results["setting"].items())]
    if kernels := results["kernels"]:
        parts += [tables.chains(kernels), tables.attention(kernels), tables.grouped(kernels)]
    if results["inference"]:
        parts.append(tables.inference(results["inference"]))
    if results["steps"]:
        parts.append(tables.steps(results["steps"]))
    return "\n\n".join(parts)


def check(results: dict[str, Any]) -> None:
    if results["failures"]:
        raise BenchmarkError("\n".join(results["failures"]))
    for row in results["kernels"]:
        if not row["sides"]["mlir"]["error"] <= KERNEL_TOLERANCE:
            raise BenchmarkError(f"the kernel for {row['source']} differs from f64")
    for row in results["inference"]:
        for name, tolerance in INFERENCE_TOLERANCES[row["precision"]].items():
            if not row[name] <= tolerance:
                raise BenchmarkError(f"{row['model']} in {row['precision']}: too large a {name}")
    for row in results["steps"]:
        for name, tolerance in TOLERANCES.items():
            if row[name] > tolerance:
                raise BenchmarkError(f"{row['model']}: {name} differs from {row['side']}'s")


def main() -> None:
    parser = argparse.ArgumentParser(prog="bench/gpu", description=__doc__, allow_abbrev=False)
    parts = ["kernels", "inference", *bundle.MODELS]
    parser.add_argument("--parts", nargs="+", choices=parts, default=parts)
    parser.add_argument("--peers", nargs="*", choices=PEERS, default=PEERS)
    parser.add_argument("--json", action="store_true", help="print JSON instead of Markdown")
    making = parser.add_argument_group("making the bundle, which needs Rust and MLIR but no GPU")
    making.add_argument("--bundle", type=Path, help="only make it, in this new folder")
    making.add_argument("--card", choices=PEAK_FLOPS, default="h100", help="(default: h100)")
    making.add_argument("--cpu", action="store_true", help="tiny models, to test this script")
    making.add_argument("--profile", default="release", help="cargo's (default: release)")
    arguments, flags = parser.parse_known_args()
    recipe = bundle.Recipe(arguments.card, arguments.cpu, arguments.profile, flags)
    is_bundled = (ROOT / bundle.INDEX).exists()
    if is_bundled and (arguments.bundle or recipe != bundle.Recipe("h100", False, "release", [])):
        parser.error("this bundle's programs are already compiled")
    if arguments.bundle:
        if arguments.bundle.exists():
            parser.error(f"{arguments.bundle} exists")
        return bundle.make(arguments.bundle.resolve(), recipe)
    with tempfile.TemporaryDirectory() as scratch:
        folder = ROOT if is_bundled else Path(scratch, "bundle")
        if not is_bundled:
            bundle.make(folder, recipe)
        results = measure(folder, arguments.parts, arguments.peers)
    print(json.dumps(results) if arguments.json else as_markdown(results))
    check(results)


if __name__ == "__main__":
    try:
        main()
    except BenchmarkError as error:
        sys.exit(f"error: {error}")
