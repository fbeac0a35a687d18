"""Building and running the programs that the benchmarks measure."""

import json
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


class BenchmarkError(Exception):
    pass


def run(*command: object) -> str:
    words = [str(word) for word in command]
    result = subprocess.run(words, cwd=ROOT, capture_output=True, text=True, check=False)
    if result.returncode != 0:
        raise BenchmarkError(f"`{' '.join(words)}` failed:\n{result.stderr}")
    return result.stdout


def build(name: str) -> Path:
    """Builds the workspace in release, and returns one of its binaries."""
    messages = run("cargo", "build", "--release", "--workspace",
                   "--message-format=json-render-diagnostics")  # fmt: skip
    binaries = (message.get("executable") for message in map(json.loads, messages.splitlines()))
    return next(path for path in map(Path, filter(None, binaries)) if path.name == name)
