"""Asks palmc for the time of a run."""

import json
import tempfile
from collections.abc import Mapping
from pathlib import Path

from processes import run as run_program

from .form import Run
from .source import arguments, files


def predict(palmc: Path, run: Run, constants: Mapping[str, float]) -> float:
    """The seconds of a step. The run's own time plays no part."""
    with tempfile.TemporaryDirectory() as folder:
        write(run, constants, Path(folder))
        report = run_program(palmc, "compile", *arguments(run, Path(folder)), "--json")
        return float(json.loads(report)["step_seconds"])


def write(run: Run, constants: Mapping[str, float], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in files(run, constants).items():
        (folder / name).write_text(text)
