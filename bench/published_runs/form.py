"""The form of a file of runs."""

import json
import math
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from processes import BenchmarkError

Run = Mapping[str, Any]

DEGREES = ("dp", "fsdp", "tp", "cp", "ep", "pp", "dcn_dp", "dcn_fsdp")
SIZES = ("layers", "d_model", "heads", "d_ff", "vocab")
REQUIRED = {
    "hardware": str,
    "chips": int,
    "seq": int,
    "batch": int,
    "model": dict,
}
OPTIONAL = {
    **{f"model.{key}": int for key in SIZES},
    **dict.fromkeys(("precision", "offload", "model.file", "model.set"), str),
    **dict.fromkeys(("slices", "microbatches", "model.kv_heads", "model.head_dim"), int),
    **dict.fromkeys(("topology", "remat", "notes", "model.name", "model.mlp"), str),
    **dict.fromkeys(("model.tied_embeddings", "model.parallel_block"), bool),
    "parallelism": dict,
    **{f"parallelism.{key}": int for key in DEGREES},
    "parallelism.vp": int,
    "parallelism.cp_strategy": str,
}
EXPECTED = {
    str: "text",
    int: "a whole number above 0",
    bool: "true or false",
    dict: "an object",
}


def read(path: Path) -> list[Run]:
    try:
        runs = json.loads(path.read_bytes())
    except (OSError, ValueError) as error:
        raise BenchmarkError(f"cannot read {path}: {error}") from None
    if not isinstance(runs, list) or not all(isinstance(run, dict) for run in runs):
        raise BenchmarkError(f"cannot read {path}: it is not a list of runs")
    return runs


def checked(run: Run) -> Run:
    """The run with each key of the form. One that it lacks is `None`, or 1 for a degree."""
    result: dict[str, Any] = {"id": run.get("id"), "step_seconds": time_of(run)}
    for path, kind in (REQUIRED | OPTIONAL).items():
        table, _, key = path.rpartition(".")
        value = ((run.get(table) or {}) if table else run).get(key)
        if value is None and path in REQUIRED:
            raise BenchmarkError(f"it has no `{path}`")
        if value is not None and not is_a(value, kind):
            raise BenchmarkError(f"`{path}` must be {EXPECTED[kind]}, not {json.dumps(value)}")
        value = {} if kind is dict else int(value) if value and kind is int else value
        (result[table] if table else result)[key] = value or 1 if key in DEGREES else value
    for key, value in (run.get("parallelism") or {}).items():
        if key not in result["parallelism"] and is_a(value, int) and value > 1:
            raise BenchmarkError(f"palmc has no axis for `parallelism.{key}`")
    for key in SIZES:
        if not (result["model"][key] or result["model"]["file"]):
            raise BenchmarkError(f"it has no `model.{key}`")
    chip = run.get("chip") or {}
    if not isinstance(chip, dict) or not all(is_a(value, float) for value in chip.values()):
        raise BenchmarkError(f"`chip` must be an object of numbers, not {json.dumps(chip)}")
    return result | {"chip": chip}


def time_of(run: Run) -> float | None:
    """A placeholder such as "n/a" is no time."""
    return run["step_seconds"] if is_a(run.get("step_seconds"), float) else None


def is_a(value: Any, kind: type) -> bool:
    if kind not in (int, float):
        return isinstance(value, kind)
    is_positive = type(value) in (int, float) and 0 < value < math.inf
    return is_positive and (kind is float or value == int(value))
