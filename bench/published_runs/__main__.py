"""Writes each run of a JSON file as a model with its published plan, and asks palmc for its time.

Prints a line of JSON for each run, with `id` and `predicted_step_seconds`.
"""

import argparse
import json
import re
import sys
from collections.abc import Sequence
from pathlib import Path

from console import log
from processes import BenchmarkError, build

from . import fit
from .form import Run, checked, read, time_of
from .predict import predict, write


def main() -> int:
    parser = argparse.ArgumentParser(prog="bench/published-runs", description=__doc__)
    parser.add_argument("file", type=Path, help="a list of runs, as docs/cost-model.md describes")
    parser.add_argument("--palmc", type=Path, help="a binary that is already built")
    parser.add_argument("--write", type=Path, metavar="DIR", help="keep each model in DIR/ID")
    parser.add_argument(
        "--fit", action="store_true", help="fit the model's constants, and report left-out errors"
    )
    options = parser.parse_args()
    try:
        runs = read(options.file)
        palmc = options.palmc.resolve() if options.palmc else built()
        if not options.fit:
            return predict_all(palmc, runs, options.write)
        timed = [checked(run) for run in runs if time_of(run)]
        if not timed:
            sys.exit("`--fit` needs runs with `step_seconds`")
        fit.report(palmc, timed)
    except (BenchmarkError, OSError) as error:
        sys.exit(str(error))
    return 0


def built() -> Path:
    log("Building palmc, which takes minutes the first time; `--palmc` names one that is built.")
    return build("palmc")


def predict_all(palmc: Path, runs: Sequence[Run], folder: Path | None) -> int:
    errors, status = [], 0
    for given in runs:
        line = {"id": given.get("id"), "predicted_step_seconds": None}
        try:
            run = checked(given)
            if folder:
                write(run, {}, folder / re.sub(r"[^\w.-]|^\.", "_", str(run["id"])))
            seconds = line["predicted_step_seconds"] = predict(palmc, run, {})
            if run["step_seconds"]:
                errors.append(seconds / run["step_seconds"] - 1)
                line |= {"step_seconds": run["step_seconds"], "error": round(errors[-1], 4)}
        except BenchmarkError as error:
            log(f"cannot predict {line['id']}: {error}")
            status = 1
        print(json.dumps(line), flush=True)
    if errors:
        log(f"Against the published times: {fit.summary(errors)}")
    return status


if __name__ == "__main__":
    sys.exit(main())
