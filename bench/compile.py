"""Measures `palmc compile` beside JAX's lowering, and as a model, a ring and a search grow."""

import statistics
import sys
import tempfile
from pathlib import Path

from console import table
from jax_palm.config import Config, Sizes
from processes import BenchmarkError, build, measure, run

RUNS = 11
LENGTHS = (65_536, 1_048_576, 4_194_304, 14_000_000)
PAPER = "--mesh fsdp=256,tensor=12 --remat full --microbatches 1 --tiles 1"
ROWS = [
    *(("palm-540b", f"--set layer={layers} {PAPER}") for layers in (118, 2)),
    # With nothing pinned, on the paper's 6,144 chips and on more than 100,000.
    ("palm-540b", "--mesh="),
    ("palm-540b", "--mesh= --slices 33 --set batch=33792"),
    ("palm-540b", "--mesh= --cluster h100:100000 --set batch=16384"),
    ("palm-540b", "--mesh= --cluster h100:110880 --set batch=16384"),
    ("deepseek-v3", "--cluster h100:2048"),
    ("deepseek-v3", "--cluster tpu7x:4x4x16"),
    *(("llama-8b-long", f"--set seq={length} --cluster tpu7x:4x4x4") for length in LENGTHS),
    # Rings of 2 and of 256, with the same tokens on a device.
    ("llama-8b-long", "--set seq=32768 --cluster tpu-v5p:1x1x2"),
    ("llama-8b-long", "--set seq=4194304 --cluster tpu-v5p:4x8x8"),
]

# JAX's shards must be even, so the vocabulary is padded and the batch is 1,536 on one pod.
EVEN = Sizes(layer=118, embed=18432, head=48, qk=256, mlp=73728, vocab=258048, batch=1536, seq=2048)


def beside_jax(palmc: Path) -> list[dict[str, str]]:
    """palmc's whole command, against JAX's tracing and lowering without its imports."""
    command = [palmc, "compile", "examples/palm-540b.palm", "--emit", "stablehlo", "--slices", 1]
    command += ["--set", f"vocab={EVEN.vocab},batch={EVEN.batch}"]
    config = Config(EVEN, fsdp=256, tensor=12, remat="full")
    peer = sys.executable, Path(__file__).with_name("jax_lowering.py"), config.to_json()
    plans = {"pinned": PAPER, "searched": "--mesh="}
    rounds = [
        [float(run(*peer)), *(measure(*command, *flags.split())[0] for flags in plans.values())]
        for _ in range(RUNS)
    ]
    jax, *ours = map(statistics.median, zip(*rounds, strict=True))
    return [
        {"Plan": plan, "palmc, s": f"{it:.3f}", "JAX, s": f"{jax:.3f}", "Ratio": f"{jax / it:.1f}"}
        for plan, it in zip(plans, ours, strict=True)
    ]


def compile_once(palmc: Path, example: str, flags: str) -> tuple[float, int, int]:
    """Seconds and peak resident bytes, with the output written, and the step's StableHLO bytes."""
    with tempfile.TemporaryDirectory() as output:
        cost = measure(palmc, "compile", f"examples/{example}.palm", *flags.split(), "-o", output)
        return *cost, Path(output, "step.mlir").stat().st_size


def main() -> None:
    palmc = build("palmc")
    print(table(beside_jax(palmc)), end="\n\n")
    rounds = [[compile_once(palmc, *row) for row in ROWS] for _ in range(RUNS)]
    cells = []
    for (example, flags), runs in zip(ROWS, zip(*rounds, strict=True), strict=True):
        seconds, peaks, sizes = zip(*runs, strict=True)
        cells.append(
            {
                "Example": f"`{example}`",
                "Flags": f"`{flags}`",
                "Median seconds": f"{statistics.median(seconds):.3f}",
                "Peak MB": f"{max(peaks) / 1e6:.0f}",
                "Step, kB": f"{max(sizes) / 1e3:.0f}",
            }
        )
    print(table(cells))


if __name__ == "__main__":
    try:
        main()
    except BenchmarkError as error:
        sys.exit(f"error: {error}")
