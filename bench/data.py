"""Measures preparing a corpus at two sizes, beside the `tokenizers` library's batch encoder."""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from processes import ROOT, run

PEER = Path(__file__).with_name("data_peer.py")


def build() -> Path:
    messages = run("cargo", "build", "--release", "--package=palmc-data", "--example=prepare",
                   "--message-format=json-render-diagnostics")  # fmt: skip
    return Path(
        next(filter(None, (json.loads(m).get("executable") for m in messages.splitlines())))
    )


def write_corpus(path: Path, megabytes: float) -> None:
    """Documents of a few words to a few thousand, drawn from the manual."""
    words = (ROOT / "docs/language.md").read_text().split()
    generator = random.Random(0)
    with path.open("w") as corpus:
        while corpus.tell() < megabytes * 1e6:
            text = " ".join(generator.choices(words, k=2 + int(generator.lognormvariate(5.5, 1))))
            print(json.dumps({"text": text}) if path.suffix == ".jsonl" else text, file=corpus)


def measure(*command: str | Path) -> tuple[float, float]:
    """The seconds and the peak resident megabytes."""
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"error: {command} failed")
    return time.perf_counter() - start, usage.ru_maxrss * 1024 / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--megabytes", type=float, default=20, help="of the smaller corpus")
    smaller = parser.parse_args().megabytes
    prepare = build()
    tokenizer = run(sys.executable, PEER, "download").strip()
    print("| Corpus | MB | By | Seconds | MB/s | Peak MB |\n|---|---|---|---|---|---|")
    for name in ("corpus.jsonl", "corpus.txt"):
        for megabytes in (smaller, 10 * smaller):
            with tempfile.TemporaryDirectory() as folder:
                corpus = Path(folder, name)
                write_corpus(corpus, megabytes)
                ours = (prepare, tokenizer, Path(folder, "cache"), corpus)
                results = {"palmc": measure(*ours), "palmc, cached": measure(*ours)}
                if corpus.suffix == ".jsonl":
                    results["`tokenizers`"] = measure(sys.executable, PEER, tokenizer, corpus)
            for side, (seconds, peak) in results.items():
                figures = f"{seconds:.2f} | {megabytes / seconds:.1f} | {peak:.0f}"
                print(f"| {name} | {megabytes:g} | {side} | {figures} |", flush=True)


if __name__ == "__main__":
    main()
