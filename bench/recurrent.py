"""Measures recurrent and hybrid models.

`step` trains them beside Transformers, and `lengths` from 4K to 64K tokens. `bytes` counts what
a split sequence exchanges. `compile` times a 9B hybrid at 4M tokens, and has XLA compile it.
"""

import argparse
import json
import statistics
import sys
import tempfile
from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path

from console import log, positive, select, table
from peers import torch_python
from processes import BenchmarkError, build, measure, run
from report import hardware
from turns import Runner, race

Rows = list[dict[str, str]]

# The layers of Qwen3.5 0.8B and of Mamba-2 130M. A small vocabulary hides nothing of them.
CONFIGS = {
    "qwen3_5_text": {
        "num_hidden_layers": 4,
        "hidden_size": 1024,
        "intermediate_size": 3584,
        "num_attention_heads": 8,
        "num_key_value_heads": 2,
        "head_dim": 256,
        "linear_num_key_heads": 16,
        "linear_num_value_heads": 16,
    },
    "mamba2": {
        "num_hidden_layers": 2,
        "hidden_size": 768,
        "num_heads": 24,
        "n_groups": 1,
        "chunk_size": 64,
    },
}
# Rows and their length. Transformers needs several megabytes for each token of Mamba-2.
BATCHES = {"qwen3_5_text": [(4, 512), (1, 2048)], "mamba2": [(1, 512)]}
LENGTHS = [4096, 8192, 16_384, 32_768, 65_536]
HYBRID = "examples/hybrid.palm"
# Two layers, so that both are recurrent.
NARROW = "layer=2,embed=256,mlp=768,vocab=256,key_head=2,value_group=2,dk=64,dv=64"
MILLIONS = ["--set", "seq=4194304", "--cluster", "h100:64"]


def start(palmc: Path, model: object, sizes: str, scratch: Path) -> Runner:
    output = Path(tempfile.mkdtemp(dir=scratch))
    command = [palmc, "train", model, "--set", sizes, "--data", "random", "--steps", 10**9]
    command += ["--checkpoints", "none", "-o", output / "run"]
    return Runner(command, output / "palmc.out", output / "run" / "metrics.jsonl")


def step(palmc: Path, scratch: Path, steps: int) -> Rows:
    rows = []
    for name, sizes in CONFIGS.items():
        config = scratch / f"{name}.json"
        config.write_text(json.dumps({"model_type": name, "vocab_size": 4096, **sizes}))
        tuned = [*torch_python("transformers_side.py"), config]
        peers = {"tuned": tuned, "as installed": [sys.executable, *tuned[-2:]]}
        for batch, seq in BATCHES[name]:
            with ExitStack() as stack:
                ours = start(palmc, config, f"batch={batch},seq={seq}", scratch)
                stack.enter_context(closing(ours)).warm_up()
                theirs = {}
                for kind, command in peers.items():
                    output = scratch / f"{kind}.out"
                    theirs[kind] = Runner([*command, "--fine-tune", batch, seq], output, output)
                    stack.enter_context(closing(theirs[kind])).warm_up()
                race([ours, *theirs.values()], steps)
                seconds = ours.seconds_per_step()
                row = {"Model": f"`{name}`", "Rows": f"{batch} of {seq:,}"}
                row["palmc, tokens/s"] = f"{batch * seq / seconds:,.0f}"
                for kind, peer in theirs.items():
                    row[f"Times Transformers, {kind}"] = f"{peer.seconds_per_step() / seconds:.2f}"
                row["palmc, peak MB"] = f"{ours.peak_bytes() / 1e6:,.0f}"
                lower = min(peer.peak_bytes() for peer in theirs.values())
                row["Transformers, the lower peak"] = f"{lower / 1e6:,.0f}"
            log(json.dumps(row))
            rows.append(row)
    return rows


def lengths(palmc: Path, scratch: Path, steps: int) -> Rows:
    with ExitStack() as stack:
        runners = {}
        for seq in LENGTHS:
            runners[seq] = start(palmc, HYBRID, f"{NARROW},seq={seq}", scratch)
            stack.enter_context(closing(runners[seq])).warm_up()
        race(runners.values(), steps)
        shortest = runners[LENGTHS[0]].seconds_per_step() / LENGTHS[0]
        return [
            {
                "Tokens": f"{seq:,}",
                "Seconds a step": f"{it.seconds_per_step():.2f}",
                "For a token, against 4,096": f"{it.seconds_per_step() / seq / shortest:.2f}",
                "Peak MB": f"{it.peak_bytes() / 1e6:,.0f}",
            }
            for seq, it in runners.items()
        ]


def exchanged(palmc: Path, _scratch: Path, _steps: int) -> Rows:
    """The collectives that carry tokens or states, in one layer of the 9B model."""
    plan = ["--cluster", "h100:8", "--mesh", "context=8", "--remat", "none", "--json"]
    rows = []
    for seq in [4096, 65_536, 1_048_576]:
        report = json.loads(run(palmc, "compile", HYBRID, "--set", f"layer=1,seq={seq}", *plan))
        own = [it for it in report["collectives"] if "batch" in it["tensor"]]
        row = {"Tokens": f"{seq:,}"}
        for kind, is_halo in (("Halos", True), ("States", False)):
            chosen = [it for it in own if ("tails" in it["tensor"]) == is_halo]
            total = sum(it["bytes"] * it["times"] for it in chosen)
            row[f"{kind}, MB"] = f"{total / 1e6:.1f}"
        rows.append(row)
    return rows


def compile_millions(palmc: Path, scratch: Path, _steps: int) -> Rows:
    command = [palmc, "compile", HYBRID, *MILLIONS]
    seconds = [measure(*command, "-o", scratch / "compiled")[0] for _ in range(11)]
    report = json.loads(run(*command, "--aot", "--json"))
    return [
        {
            "palmc, median seconds": f"{statistics.median(seconds):.2f}",
            "Predicted GiB": f"{report['peak_bytes'] / 2**30:.1f}",
            "By XLA's GPU compiler": f"{report['aot']['peak_bytes'] / 2**30:.1f}",
        }
    ]


PARTS: dict[str, Callable[[Path, Path, int], Rows]] = {
    "step": step,
    "lengths": lengths,
    "bytes": exchanged,
    "compile": compile_millions,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="bench/recurrent", description=__doc__)
    parser.add_argument("--only", type=select(list(PARTS)), default=list(PARTS))
    parser.add_argument("--steps", type=positive, default=3, help="timed steps of each side")
    arguments = parser.parse_args()
    palmc = build("palmc")
    print(hardware(), end="\n\n")
    for name in arguments.only:
        with tempfile.TemporaryDirectory() as scratch:
            print(table(PARTS[name](palmc, Path(scratch), arguments.steps)), end="\n\n", flush=True)


if __name__ == "__main__":
    try:
        main()
    except BenchmarkError as error:
        sys.exit(f"error: {error}")
