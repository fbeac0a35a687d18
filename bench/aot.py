"""Compiles the full-size examples with the real TPU compiler, and prints its memory figures.

No TPU is needed, and nothing is run. Each row takes a few minutes.
"""

import argparse
import json
import sys

from processes import BenchmarkError, build, run

ROWS = [
    ("palm-540b", "tpu-v4:12x16x16 --slices 2"),
    ("palm-62b", "tpu-v4:8x8x16"),
    ("palm-8b", "tpu-v5e:16x16"),
    ("palm-8b", "tpu-v5p:4x4x4"),
    ("palm-8b", "tpu-v6e:8x8"),
    ("palm-8b", "tpu7x:4x4x4"),
    ("llama-3.1-8b", "tpu-v5p:4x4x4"),
]


def main() -> None:
    parser = argparse.ArgumentParser(prog="bench/aot", description=__doc__)
    parser.add_argument("only", nargs="?", default="", help="run the rows that contain this text")
    only = parser.parse_args().only
    palmc = build("palmc")
    print("| Example | Cluster | fsdp x tensor | Peak, GiB | State and inputs, GiB |")
    print("|---|---|---|---|---|", flush=True)
    for example, cluster in ROWS:
        if only in f"{example} {cluster}":
            source = f"examples/{example}.palm"
            options = ["--cluster", *cluster.split(), "--aot", "--json"]
            report = json.loads(run(palmc, "compile", source, *options))
            mesh = "{fsdp} x {tensor}".format_map(report["mesh"])
            peak, state = (report["aot"][key] / 2**30 for key in ("peak_bytes", "argument_bytes"))
            print(f"| `{example}` | `{cluster}` | {mesh} | {peak:.2f} | {state:.2f} |", flush=True)


if __name__ == "__main__":
    try:
        main()
    except BenchmarkError as error:
        sys.exit(f"error: {error}")
