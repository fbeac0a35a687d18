"""Measures `palmc import` on a published model, and on a sharded one of random bytes."""

import argparse
import json
import math
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from processes import ROOT, build, run

PUBLISHED = "HuggingFaceTB/SmolLM2-135M"
EMBED, MLP, VOCAB = 4096, 11008, 32000
LAYERS_PER_SHARD = 4
ALLOWANCE_MB = 300

Shapes = dict[str, list[int]]


def layer_shapes(layer: int) -> Shapes:
    shapes = {f"self_attn.{letter}_proj": [EMBED, EMBED] for letter in "qkvo"}
    shapes |= {"mlp.gate_proj": [MLP, EMBED], "mlp.up_proj": [MLP, EMBED]}
    shapes |= {"mlp.down_proj": [EMBED, MLP]}
    shapes |= {"input_layernorm": [EMBED], "post_attention_layernorm": [EMBED]}
    return {f"model.layers.{layer}.{name}.weight": shape for name, shape in shapes.items()}


def write_shard(path: Path, shapes: Shapes) -> None:
    """Writes a block at a time: a child's peak memory starts from that of this process."""
    header, end = {}, 0
    for name, shape in shapes.items():
        start, end = end, end + 2 * math.prod(shape)
        header[name] = {"dtype": "BF16", "shape": shape, "data_offsets": [start, end]}
    text, block = json.dumps(header).encode(), os.urandom(1 << 20)
    with path.open("wb") as file:
        file.write(len(text).to_bytes(8, "little") + text)
        for start in range(0, end, len(block)):
            file.write(block[: end - start])


def write_llama(folder: Path, layers: int) -> None:
    """The first layers of a Llama 2 7B, in bf16."""
    ends = {"model.embed_tokens.weight": [VOCAB, EMBED], "lm_head.weight": [VOCAB, EMBED]}
    shards = {"ends.safetensors": ends | {"model.norm.weight": [EMBED]}}
    for layer in range(layers):
        name = f"layers-{layer // LAYERS_PER_SHARD}.safetensors"
        shards.setdefault(name, {}).update(layer_shapes(layer))
    for name, shapes in shards.items():
        write_shard(folder / name, shapes)
    index = {"weight_map": {tensor: name for name, shapes in shards.items() for tensor in shapes}}
    (folder / "model.safetensors.index.json").write_text(json.dumps(index))
    config = {"model_type": "llama", "num_hidden_layers": layers}
    (folder / "config.json").write_text(json.dumps(config))


def sizes_mb(weights: Path) -> tuple[float, float]:
    """Of all weights, and of the largest tensor of one layer."""
    with weights.open("rb") as file:
        header = json.loads(file.read(int.from_bytes(file.read(8), "little")))
    dims = json.loads(header.pop("__metadata__")["dims"])
    largest = max(
        (tensor["data_offsets"][1] - tensor["data_offsets"][0])
        / (tensor["shape"][0] if dims[name][0] == "layer" else 1)
        for name, tensor in header.items()
    )
    return weights.stat().st_size / 1e6, largest / 1e6


def measure(palmc: Path, name: str, source: str, output: Path) -> None:
    command = [str(palmc), "import", source, "-o", str(output), "--force"]
    start = time.perf_counter()
    process = subprocess.Popen(command, cwd=ROOT, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    seconds, peak = time.perf_counter() - start, usage.ru_maxrss * 1024 / 1e6
    if status != 0:
        sys.exit(f"error: `{' '.join(command)}` failed")
    total, largest = sizes_mb(output / "weights.safetensors")
    limit = 2 * largest + ALLOWANCE_MB
    print(f"| {name} | {total:.0f} | {largest:.0f} | {limit:.0f} | {peak:.0f} | {seconds:.1f} |")
    if peak > limit:
        sys.exit("error: the peak is over the limit")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--layers", type=int, default=8, help="of the synthetic model; 405 MB each")
    parser.add_argument("--palmc", type=Path, help="a binary to measure, instead of a new build")
    options = parser.parse_args()
    palmc = options.palmc.resolve() if options.palmc else build("palmc")
    print("| Model | Weights MB | Largest tensor MB | Limit MB | Peak MB | Seconds |")
    print("|---|---|---|---|---|---|")
    # Not the system's temporary folder, which may be in memory.
    with tempfile.TemporaryDirectory(dir=palmc.parent) as scratch:
        source, output = Path(scratch), Path(scratch, "out")
        run(palmc, "import", PUBLISHED, "-o", output)
        measure(palmc, f"{PUBLISHED}, from the cache", PUBLISHED, output)
        write_llama(source, options.layers)
        measure(palmc, f"{options.layers} layers of Llama 2 7B, synthetic", scratch, output)


if __name__ == "__main__":
    main()
