"""Times fine-tuning and greedy decoding of SmolLM2-135M beside Transformers, on the CPU.

Decoding is timed beside llama.cpp too.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median

from huggingface_hub import snapshot_download

from peers import conda_python, torch_python
from processes import ROOT, BenchmarkError, build, run
from turns import Runner, race

MODEL = "HuggingFaceTB/SmolLM2-135M"
BATCHES = [(4, 256), (1, 1024)]
SENTENCE = "The capital of France is a city that lies on the banks of"
PROMPTS = {"short": SENTENCE, "long": " ".join([SENTENCE] * 80)}
NEW_TOKENS = 64

# Each has its command.
Peers = dict[str, list[str]]


def fine_tune(train: list[object], folder: Path, peers: Peers, steps: int) -> None:
    """`train` is palmc's command, up to its model and weights."""
    for batch, seq in BATCHES:
        output = Path(tempfile.mkdtemp(dir=folder))
        ours = [*train, "--data", "random", "--steps", 10**9]
        ours += ["--set", f"batch={batch},seq={seq}", "--checkpoints", "none", "-o", output]
        with ExitStack() as stack:
            runners = {"palmc": Runner(ours, folder / "palmc.out", output / "metrics.jsonl")}
            stack.enter_context(closing(runners["palmc"])).warm_up()
            for name, command in peers.items():
                log = folder / f"{name}.out"
                runners[name] = Runner([*command, "--fine-tune", batch, seq], log, log)
                stack.enter_context(closing(runners[name])).warm_up()
            race(runners.values(), steps)
            rates = {name: batch * seq / it.seconds_per_step() for name, it in runners.items()}
            peaks = (f"{name} {it.peak_bytes() / 1e6:.0f}" for name, it in runners.items())
            print(f"Peak resident MB, {batch} x {seq}: {', '.join(peaks)}")
        show(f"Fine-tuning, {batch} x {seq}", rates)


def decode(palmc: Path, folder: Path, peers: Peers, rounds: int) -> None:
    def ours(prompt: str) -> str:
        flags = ["--prompt", prompt, "--tokens", NEW_TOKENS, "--set", "seq=2048", "--json"]
        return run(palmc, "generate", folder / "model", *flags)

    with ExitStack() as stack:
        flags = ["--decode", str(NEW_TOKENS)]
        sides = {name: server([*command, *flags], stack) for name, command in peers.items()}
        files = snapshot_download(MODEL, allow_patterns=["config.json", "model.safetensors"])
        script = [*conda_python("llama"), str(ROOT / "bench/llama_side.py")]
        llama = server([*script, files, str(NEW_TOKENS)], stack)

        def take_turns(prompt: str) -> dict[str, dict[str, float]]:
            results = {"palmc": json.loads(ours(prompt))}
            results |= {name: json.loads(side(prompt)) for name, side in sides.items()}
            return results | {"llama.cpp": json.loads(llama(results["palmc"]["prompt_tokens"]))}

        for label, prompt in PROMPTS.items():
            # The first round warms up. The sides take turns, as the machine's speed drifts.
            results = [take_turns(prompt) for _ in range(rounds + 1)][1:]
            rates = {
                name: median(it[name]["tokens_per_second"] for it in results) for name in results[0]
            }
            show(f"Decoding, {label} prompt of {results[0]['palmc']['prompt_tokens']}", rates)


def server(command: list[str], stack: ExitStack) -> Callable[[object], str]:
    pipe = subprocess.PIPE
    process = stack.enter_context(subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True))

    def ask(prompt: object) -> str:
        assert process.stdin and process.stdout
        print(json.dumps(prompt), file=process.stdin, flush=True)
        if answer := process.stdout.readline():
            return str(answer)
        raise BenchmarkError(f"`{' '.join(command)}` ended early")

    return ask


def show(task: str, rates: dict[str, float]) -> None:
    ours = rates.pop("palmc")
    ratios = "".join(f"; {ours / rate:.2f} times {name}" for name, rate in rates.items())
    print(f"{task}: {ours:.1f} tokens/s{ratios}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="bench/pretrained", description=__doc__)
    parser.add_argument("--only", choices=["fine-tune", "decode"])
    parser.add_argument("--repeats", type=int, default=5, help="timed steps, or timed prompts")
    parser.add_argument("--compile", action="store_true", help="also fine-tune by torch.compile")
    arguments = parser.parse_args()
    tuned = [*torch_python("transformers_side.py"), MODEL]
    # It is slower, and may take less memory.
    as_installed = [sys.executable, *tuned[-2:]]
    tuners = {"f32": tuned, "f32 as installed": as_installed}
    tuners |= {"f32 compiled": [*tuned, "--compile"]} if arguments.compile else {}
    palmc = build("palmc")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        run(palmc, "import", MODEL, "-o", folder / "model")
        if arguments.only != "decode":
            fine_tune([palmc, "train", folder / "model"], folder, tuners, arguments.repeats)
        if arguments.only != "fine-tune":
            decode(
                palmc,
                folder,
                {"f32": tuned, "bf16": [*tuned, "--dtype=bfloat16"]},
                arguments.repeats,
            )


if __name__ == "__main__":
    try:
        main()
    except BenchmarkError as error:
        sys.exit(f"error: {error}")
