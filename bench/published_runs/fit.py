"""Fits the model's constants to runs, and measures the error on runs that the fit has not seen.

A step's time is close to linear in each constant, or in its inverse. So palmc compiles each run
once for each constant, and all fits use those slopes. Every reported error is palmc's own figure,
with the fitted constants.
"""

import re
import statistics
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from .form import Run
from .predict import predict
from .source import chip_of, fact


@dataclass(frozen=True)
class Constant:
    key: str
    # The number that is fitted: a guess, its range, and how far it may be from the guess.
    guess: float
    bounds: tuple[float, float]
    spread: float
    # From that number and a chip to the key's value.
    convert: Callable[[float, str], float] = lambda number, _: number
    # The chips that share a number.
    group_of: Callable[[str], str] = lambda _: "all chips"

    def value(self, change: float, chip: str) -> float:
        return float(f"{self.convert(self.guess + change, chip):.3g}")


def by_matrix_unit(number: float, chip: str) -> float:
    """Softmax runs on the vector unit, which does not grow with the matrix unit."""
    return float(number * (fact(chip, "tile", 128) / 128) ** 2)


def tpus_apart(chip: str) -> str:
    return "TPUs" if fact(chip, "platform") == "tpu" else "GPUs"


def v4_apart(chip: str) -> str:
    return "v4" if chip == "tpu-v4" else "later chips"


CONSTANTS = (
    Constant("matmul_efficiency", 1.25, (1, 4), 0.25, lambda number, _: 1 / number, tpus_apart),
    Constant("flops_per_byte", 0.5, (1e-6, 10), 0.5, lambda number, _: 1000 / number),
    Constant("score_flops", 100, (0, 1000), 100, by_matrix_unit),
    # A hidden transfer still moves its bytes through memory, so it is never taken to be free.
    Constant("overlap", 0.5, (0, 0.95), 0.4, group_of=v4_apart),
    Constant("slice_jitter", 0.02, (0, 1), 0.02),
)
# Two runs of one configuration differ by about so much. Larger errors count for less and less.
NOISE = 0.02

# The change from each guess, by key and group. What no run bears on keeps its guess.
Changes = Mapping[tuple[str, str], float]


@dataclass(frozen=True)
class Sample:
    run: Run
    # Predictions over the published time: with the guesses, and the gain for a unit of each.
    ratio: float
    slopes: Mapping[str, float]


def constants_of(chip: str, changes: Changes) -> dict[str, float]:
    return {it.key: it.value(changes.get((it.key, it.group_of(chip)), 0), chip) for it in CONSTANTS}


def error_of(palmc: Path, run: Run, changes: Changes) -> float:
    return float(predict(palmc, run, constants_of(chip_of(run), changes)) / run["step_seconds"] - 1)


def sample(palmc: Path, run: Run) -> Sample:
    base = error_of(palmc, run, {})

    def slope(constant: Constant) -> float:
        change = {(constant.key, constant.group_of(chip_of(run))): constant.spread}
        return (error_of(palmc, run, change) - base) / constant.spread

    return Sample(run, 1 + base, {it.key: slope(it) for it in CONSTANTS})


def fit(samples: Sequence[Sample]) -> Changes:
    """Robust least squares with priors, by coordinate descent."""
    # Runs of one model on one chip share most of their error, and so count as one.
    kinds = Counter((model_of(it.run), chip_of(it.run)) for it in samples)
    shares = [1 / kinds[model_of(it.run), chip_of(it.run)] for it in samples]
    rows: dict[tuple[Constant, str], list[int]] = defaultdict(list)
    for at, it in enumerate(samples):
        for constant in CONSTANTS:
            rows[constant, constant.group_of(chip_of(it.run))].append(at)
    errors = [it.ratio - 1 for it in samples]
    changes: dict[tuple[str, str], float] = defaultdict(float)
    for _ in range(2000):
        for (constant, group), own in rows.items():
            change, stiffness = changes[constant.key, group], constant.spread**-2
            pull = change * stiffness
            for row in own:
                slope = samples[row].slopes[constant.key]
                weight = shares[row] / (NOISE**2 + errors[row] ** 2 / 4)
                pull += weight * slope * errors[row]
                stiffness += weight * slope**2
            least, most = (bound - constant.guess for bound in constant.bounds)
            new = changes[constant.key, group] = min(max(change - pull / stiffness, least), most)
            for row in own:
                errors[row] += samples[row].slopes[constant.key] * (new - change)
    return changes


def model_of(run: Run) -> str:
    return str(run["model"]["name"] or run["id"])


def family_of(run: Run) -> str:
    """`llama3` for `llama3-70b`."""
    return re.split(r"[-_ ]", model_of(run))[0]


def summary(errors: Sequence[float]) -> str:
    sizes = [abs(error) for error in errors]
    within = sum(size <= 0.15 for size in sizes)
    return (
        f"median {statistics.median(sizes):.1%}, worst {max(errors, key=abs):+.1%}, "
        f"{within} of {len(sizes)} within 15%"
    )


def report(palmc: Path, runs: Sequence[Run]) -> None:
    samples = [sample(palmc, run) for run in runs]

    def left_out(kind: str, group_of: Callable[[Run], str]) -> None:
        errors = []
        for group in sorted({group_of(run) for run in runs}):
            changes = fit([it for it in samples if group_of(it.run) != group])
            own = [error_of(palmc, run, changes) for run in runs if group_of(run) == group]
            print(f"Without {group}: {summary(own)}")
            errors += own
        print(f"With each {kind} left out of the fit: {summary(errors)}\n")

    changes = fit(samples)
    for chip in sorted({chip_of(run) for run in runs}):
        values = constants_of(chip, changes).items()
        print(f"[chips.{chip}]", *(f"{key} = {it:g}" for key, it in values), "", sep="\n")
    errors = [error_of(palmc, run, changes) for run in runs]
    print(f"With all runs in the fit: {summary(errors)}\n")
    left_out("model", model_of)
    left_out("family", family_of)
    left_out("chip", chip_of)
