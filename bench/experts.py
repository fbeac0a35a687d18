"""Times a training step with 64 experts, 8 for each of 8,192 tokens, on the CPU.

Its peers are a dense model of the same active size, and Transformers in each of its settings.
"""

import argparse
import json
import sys
import tempfile
from contextlib import ExitStack, closing
from pathlib import Path

from console import log, positive, table
from peers import torch_python
from processes import BenchmarkError, build
from turns import Runner, race

BATCH, SEQ, EXPERTS, CHOSEN = 32, 256, 64, 8
# The widths of the model and of an expert.
WIDTHS = [(512, 128), (512, 256)]
SETTINGS = {
    "eager": ["--experts", "eager"],
    "grouped_mm": ["--experts", "grouped_mm"],
    "grouped_mm, compiled": ["--experts", "grouped_mm", "--compile"],
}


def write_config(path: Path, embed: int, width: int, is_dense: bool) -> Path:
    """Attention and the vocabulary are small, so that they do not hide what the experts cost."""
    config = {
        "model_type": "qwen3_moe",
        "vocab_size": 256,
        "num_hidden_layers": 2,
        "hidden_size": embed,
        "head_dim": 64,
        "num_attention_heads": 2,
        "num_key_value_heads": 1,
        "num_experts": EXPERTS,
        "num_experts_per_tok": CHOSEN,
        "moe_intermediate_size": width,
        "intermediate_size": CHOSEN * width,
        "mlp_only_layers": [0, 1] if is_dense else [],
        "norm_topk_prob": True,
    }
    path.write_text(json.dumps(config))
    return path


def compare(palmc: Path, folder: Path, embed: int, width: int, steps: int) -> dict[str, str]:
    runners: dict[str, Runner] = {}
    with ExitStack() as stack:
        for name in ["dense", "palmc"]:
            config = write_config(folder / f"{name}.json", embed, width, name == "dense")
            output = folder / name
            command = [palmc, "train", config, "--set", f"batch={BATCH},seq={SEQ}", "-o", output]
            command += ["--data", "random", "--steps", 10**9, "--checkpoints", "none"]
            runners[name] = Runner(command, folder / f"{name}.out", output / "metrics.jsonl")
            stack.enter_context(closing(runners[name])).warm_up()
        for name, flags in SETTINGS.items():
            log, side = folder / f"{name}.out", torch_python("transformers_side.py")
            runners[name] = Runner([*side, config, *flags, "--fine-tune", BATCH, SEQ], log, log)
            stack.enter_context(closing(runners[name])).warm_up()
        race(runners.values(), steps)
    seconds = {name: runner.seconds_per_step() for name, runner in runners.items()}
    ours = seconds["palmc"]
    return {
        "Width": str(embed),
        "An expert's": str(width),
        "palmc, s": f"{ours:.2f}",
        "palmc / dense": f"{ours / seconds['dense']:.2f}",
    } | {f"{name} / palmc": f"{seconds[name] / ours:.2f}" for name in SETTINGS}


def main() -> None:
    parser = argparse.ArgumentParser(prog="bench/experts", description=__doc__)
    parser.add_argument("--steps", type=positive, default=3, help="timed steps of the slowest")
    steps, palmc, rows = parser.parse_args().steps, build("palmc"), []
    for embed, width in WIDTHS:
        with tempfile.TemporaryDirectory() as scratch:
            rows.append(compare(palmc, Path(scratch), embed, width, steps))
        log(" | ".join(rows[-1].values()))
    print(f"A training step with AdamW, in f32.\n\n{table(rows)}")


if __name__ == "__main__":
    try:
        main()
    except BenchmarkError as error:
        sys.exit(f"error: {error}")
