"""Measures LoRA beside PEFT, DPO's memory, and batched decoding beside Transformers, on the CPU."""

import argparse
import json
import random
import sys
import tempfile
from contextlib import ExitStack
from itertools import product
from pathlib import Path
from statistics import median

from console import positive, select, table
from peers import torch_python
from pretrained import Peers, fine_tune, server
from processes import ROOT, BenchmarkError, build, measure, run

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
# For each: palmc's rule, and the same for the peer.
ADAPTERS = {
    "rank 16 on every matrix": ("adapt = lora(rank: 16)", ["16"]),
    "rank 8 on queries and values": (
        'adapt ["*.query", "*.value"] = lora(rank: 8)',
        ["8", "q_proj", "v_proj"],
    ),
}
PROMPTS, NEW_TOKENS = 64, 64


def sides(*flags: str) -> Peers:
    tuned = [*torch_python("transformers_side.py"), MODEL]
    return {"f32": [*tuned, *flags], "f32 as installed": [sys.executable, *tuned[-2:], *flags]}


def size(folder: Path) -> int:
    return sum(file.stat().st_size for file in folder.rglob("*") if file.is_file())


def lora(palmc: Path, folder: Path, repeats: int) -> None:
    base, recipe = folder / "smol", folder / "lora.palm"
    for name, (rule, flags) in ADAPTERS.items():
        print(f"LoRA of {name}")
        recipe.write_text(f"use smol.model\nuse std.tune\ntrain {{ {rule} }}")
        train: list[object] = [palmc, "train", recipe, "--from", base]
        fine_tune(train, folder, sides("--lora", *flags), repeats)

        output = Path(tempfile.mkdtemp(dir=folder))
        run(*train, "--data", "random", "--set", "batch=1,seq=32", "--steps", 2, "-o", output)
        whole, saved = size(output), size(output / "checkpoints")
        print(
            f"Run directory: {whole / 1e6:.1f} MB, {whole / size(base):.1%} of the base; "
            f"without its checkpoint {(whole - saved) / size(base):.1%}"
        )


def dpo(palmc: Path, folder: Path, _: int) -> None:
    """The model is tiny, so that little but its logits could grow."""
    rows = []
    for vocab, tokens in product([16_384, 65_536], [4096, 16_384]):
        train = [palmc, "train", ROOT / "tests/models/tuned/dpo.palm", "--data", "random"]
        train += ["--set", f"vocab={vocab},batch={tokens // 1024},seq=1024", "--steps", 2]
        train += ["--microbatches", 1, "--checkpoints", "none", "-o", tempfile.mkdtemp(dir=folder)]
        rows.append(
            {
                "Tokens": f"{tokens:,}",
                "Vocabulary": f"{vocab:,}",
                "One copy of the logits, MB": f"{4 * tokens * vocab / 1e6:,.0f}",
                "Peak, MB": f"{measure(*train)[1] / 1e6:,.0f}",
            }
        )
    print(table(rows))


def write_prompts(file: Path) -> list[str]:
    """From 3 to 60 words of the manual."""
    words, draws = (ROOT / "docs/architecture.md").read_text().split(), random.Random(0)
    words = [word for word in words if word.isalpha()]
    starts = [draws.randrange(len(words) - 60) for _ in range(PROMPTS)]
    prompts = [" ".join(words[start : start + draws.randint(3, 60)]) for start in starts]
    file.write_text("\n".join(prompts))
    return prompts


def decode(palmc: Path, folder: Path, repeats: int) -> None:
    prompts = write_prompts(folder / "prompts.txt")
    ours = [palmc, "generate", folder / "smol", "--prompts", folder / "prompts.txt"]
    ours += ["--tokens", NEW_TOKENS, "--json"]
    commands = sides("--decode-together", str(NEW_TOKENS))
    commands["bf16"] = [*commands["f32"], "--dtype=bfloat16"]
    with ExitStack() as stack:
        peers = {name: server(command, stack) for name, command in commands.items()}
        # The first round warms up. The sides take turns, as the machine's speed drifts.
        rounds = [
            {"palmc": json.loads(run(*ours))}
            | {name: json.loads(ask(prompts)) for name, ask in peers.items()}
            for _ in range(repeats + 1)
        ][1:]
    seconds = {name: median(it[name]["seconds"] for it in rounds) for name in rounds[0]}
    texts = [record["token_ids"] for record in rounds[0]["palmc"]["records"]]
    print(f"{PROMPTS} prompts, {sum(map(len, texts))} new tokens: {seconds['palmc']:.2f} s")
    for name in peers:
        theirs = zip(texts, rounds[0][name]["token_ids"], strict=True)
        same = sum(text == padded[: len(text)] for text, padded in theirs)
        print(f"{seconds[name] / seconds['palmc']:.2f} times {name}, with {same} equal texts")


def main() -> None:
    parts = {"lora": lora, "dpo": dpo, "decode": decode}
    parser = argparse.ArgumentParser(prog="bench/post-training", description=__doc__)
    parser.add_argument("--parts", type=select(list(parts)), default=list(parts))
    parser.add_argument("--repeats", type=positive, default=3, help="timed steps, or timed rounds")
    arguments, palmc = parser.parse_args(), build("palmc")
    with tempfile.TemporaryDirectory() as scratch:
        run(palmc, "import", MODEL, "-o", Path(scratch, "smol"))
        for name in arguments.parts:
            parts[name](palmc, Path(scratch), arguments.repeats)


if __name__ == "__main__":
    try:
        main()
    except BenchmarkError as error:
        sys.exit(f"error: {error}")
