"""Checks that a published model gives Transformers' greedy text. It is too large for the tests."""

import argparse
import json
import sys
import tempfile
from pathlib import Path

from processes import BenchmarkError, build, run

MODEL = "ibm-granite/granite-3.1-1b-a400m-instruct"
PROMPT = "In the café by the harbour, an old fisherman told us that"
TOKENS = 64


def compare(name: str, folder: Path) -> None:
    palmc, model, text = build("palmc"), folder / "model", folder / "text.txt"
    text.write_text(PROMPT)
    run(palmc, "import", name, "-o", model)
    expected = json.loads(
        run(sys.executable, "tests/reference/pretrained.py", name, text, PROMPT, TOKENS)
    )
    flags = ["--prompt", PROMPT, "--tokens", TOKENS, "--json"]
    found = json.loads(run(palmc, "generate", model, *flags))
    if found["token_ids"] != expected["token_ids"]:
        raise BenchmarkError(f"palmc says {found['text']!r}, Transformers {expected['text']!r}")
    print(f"Both give the same {len(found['token_ids'])} tokens: {found['text']!r}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="bench/greedy-text", description=__doc__)
    parser.add_argument("model", nargs="?", default=MODEL, help=f"default: {MODEL}")
    name = parser.parse_args().model
    with tempfile.TemporaryDirectory() as scratch:
        compare(name, Path(scratch))


if __name__ == "__main__":
    try:
        main()
    except BenchmarkError as error:
        sys.exit(f"error: {error}")
