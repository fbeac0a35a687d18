"""Sets palmc's predicted peak memory beside the backend compiler's own figure.

No accelerator is needed, and nothing is run. A row takes a minute or two.
"""

import argparse
import json
import sys
from pathlib import Path
from typing import Any

from console import log, select, table
from memory_rows import GROUPS, Row
from processes import BenchmarkError, build, run

type Report = dict[str, Any]


def plan_text(row: Row, report: Report) -> str:
    counts = {"slices": report["slices"], **report["mesh"]}
    counts |= {name: report[name] for name in ("microbatches", "tiles")}
    counts["stretches"] = report.get("pipeline", {}).get("stretches", 1)
    words = [f"{name} {count}" for name, count in counts.items() if count > 1]
    unusual = [row.precision * (row.precision != "bf16")]
    unusual += [f"`--offload {report['offload']}`"] if report["offload"] != "none" else []
    unusual += [f"`--kernels {row.kernels}`"] if row.kernels else []
    unusual += [f"`--split {row.split}`"] if row.split else []
    return ", ".join(filter(None, [*words, report["context"], f"`{report['remat']}`", *unusual]))


def compiled_bytes(command: list[object], row: Row, predicted: Report) -> int | None:
    """None if the compiler finds the plan too large."""
    try:
        report = json.loads(run(*command, "--aot"))
    except BenchmarkError as error:
        if "does not fit" in str(error):
            return None
        raise
    gave_way = plan_text(row, report) != plan_text(row, predicted)
    return None if gave_way else int(report["aot"]["peak_bytes"])


def compare(palmc: Path, row: Row) -> dict[str, str]:
    command: list[object] = [palmc, "compile", *row.arguments(), "--json"]
    report = json.loads(run(*command))
    predicted, compiled = report["peak_bytes"], compiled_bytes(command, row, report)
    cells = {
        "Model": row.model,
        "Batch x length": f"{row.batch:,} x {row.seq:,}",
        "Cluster": f"`{row.cluster}`",
        "Plan": plan_text(row, report),
        "Predicted, GiB": f"{predicted / 2**30:.2f}",
        "Compiler, GiB": f"{compiled / 2**30:.2f}" if compiled else "refused",
        "Error": f"{predicted / compiled - 1:+.1%}" if compiled else "",
    }
    log(" | ".join(cells.values()))
    return cells


def main() -> None:
    parser = argparse.ArgumentParser(prog="bench/memory", description=__doc__)
    rows = {
        f"{name}-{at}": row for name, group in GROUPS.items() for at, row in enumerate(group, 1)
    }
    choices = f"names or globs, such as long-1 or 'unseen-*'. The groups are {', '.join(GROUPS)}"
    parser.add_argument("--rows", type=select(list(rows)), default=list(rows), help=choices)
    parser.add_argument("--palmc", type=Path, help="the binary (default: build it, without MLIR)")
    arguments = parser.parse_args()
    chosen, palmc = arguments.rows, arguments.palmc or build("palmc")
    print(table([{"Row": name} | compare(palmc, rows[name]) for name in chosen]))


if __name__ == "__main__":
    try:
        main()
    except BenchmarkError as error:
        sys.exit(f"error: {error}")
