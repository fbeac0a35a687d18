"""The benchmark's results, as Markdown or JSON."""

import json
import os
import platform
from dataclasses import asdict, dataclass
from importlib.metadata import version
from pathlib import Path

from jax_palm.config import Config

SIDES = {"palmc": "palmc", "jax": "JAX", "replay": "JAX on palmc's plugin"}


@dataclass
class Result:
    name: str
    config: Config
    # The mean step of each side.
    seconds: dict[str, float]


def hardware() -> str:
    cpuinfo = Path("/proc/cpuinfo")
    lines = cpuinfo.read_text().splitlines() if cpuinfo.exists() else []
    names = (line.partition(":")[2].strip() for line in lines if line.startswith("model name"))
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return f"{next(names, platform.machine())}, {cores} cores"


def as_json(results: list[Result]) -> str:
    rows = [asdict(result) for result in results]
    return json.dumps({"hardware": hardware(), "jax": version("jax"), "rows": rows})


def as_markdown(results: list[Result]) -> str:
    table = [_cells(result) for result in results]
    lines = [list(table[0]), ["---"] * len(table[0]), *(list(row.values()) for row in table)]
    caption = f"Seconds a training step, in f32. {hardware()}; JAX {version('jax')}."
    return "\n".join([caption, "", *(f"| {' | '.join(line)} |" for line in lines)])


def _cells(result: Result) -> dict[str, str]:
    config, seconds = result.config, result.seconds
    cells = {
        "Row": result.name,
        "Layers": str(config.sizes.layer),
        "Batch x length": f"{config.sizes.batch} x {config.sizes.seq}",
        "fsdp x tensor": f"{config.fsdp} x {config.tensor}",
        "Remat": config.remat,
    }
    sides = [side for side in SIDES if side in seconds]
    cells |= {SIDES[side]: f"{seconds[side]:.3f}" for side in sides}
    for side in sides[1:]:
        cells[f"{SIDES[sides[0]]} / {SIDES[side]}"] = f"{seconds[sides[0]] / seconds[side]:.2f}"
    return cells
