"""A folder with all that the benchmark needs of palmc, for a machine with no Rust and no MLIR."""

import json
import shutil
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from console import log
from processes import ROOT, run

from .job import TRAIN_BLOCK

INDEX = "bundle.json"
COMMON = {"layer": 16, "embed": 2048, "mlp": 8192, "vocab": 32768, "batch": 8, "seq": 2048}
MODELS = {
    "palm": COMMON | {"head": 16, "qk": 128},
    "llama": COMMON | {"kv": 8, "group": 4, "qk": 64},
    "experts": COMMON | {"layer": 4, "head": 16, "qk": 128, "expert": 64, "chosen": 8, "mlp": 768},
}
EXAMPLES = {"experts": "experts-tiny"}
TINY = {"layer": 2, "embed": 64, "mlp": 128, "vocab": 256, "batch": 2, "seq": 64, "qk": 16}
TINY_EXPERTS = {"expert": 4, "chosen": 2}
STEP_KERNELS = ["all", "cudnn"]

# Each kernel must take far longer than Python takes to queue it.
CHAINS = [("llama", MODELS["llama"] | {"batch": 16}), ("palm", MODELS["palm"] | {"batch": 16})]
LONG = {"batch": 2, "seq": 8192, "layer": 2}
ATTENTION = [
    ("llama", LONG | {"kv": 8, "group": 4, "qk": 64}),
    ("llama", LONG | {"kv": 8, "group": 4, "qk": 128}),
    ("palm", LONG | {"head": 16, "qk": 256}),
    # It has a soft cap, and a window in every other layer.
    ("gemma2", LONG | {"kv": 8, "group": 2, "qk": 256, "window": 4096}),
]
# Many narrow experts, and the few wide ones that a device has of DeepSeek-V3's.
GROUPED = [
    ("experts", MODELS["experts"]),
    ("experts", MODELS["experts"] | {"embed": 7168, "mlp": 2048, "expert": 8, "chosen": 2}),
]
CASES = {"chain": CHAINS, "forward": ATTENTION, "grouped": GROUPED}


@dataclass(frozen=True)
class Recipe:
    card: str
    on_cpu: bool
    profile: str
    # For `palmc compile`.
    flags: list[str]

    @property
    def cluster(self) -> str:
        return "cpu:1" if self.on_cpu else f"{self.card}:1"


def make(folder: Path, recipe: Recipe) -> None:
    folder.mkdir(parents=True)
    shared = [ROOT / "bench" / name for name in ("gpu", "console.py", "processes.py")]
    for source in [*shared, *Path(__file__).resolve().parent.glob("*.py")]:
        copy = folder / source.relative_to(ROOT)
        copy.parent.mkdir(exist_ok=True)
        shutil.copy(source, copy)
    log("Building palmc with MLIR, and without")
    with tempfile.TemporaryDirectory() as scratch:
        with_mlir = cargo(recipe, "--features=mlir", "--example=isolate")
        compiler = Path(shutil.copy(with_mlir["palmc"], scratch))
        index = {
            "on_cpu": recipe.on_cpu,
            "cluster": recipe.cluster,
            "steps": [compile_step(compiler, folder, model, recipe) for model in MODELS],
            "kernels": isolate(with_mlir["isolate"], recipe),
        }
    run("strip", "-o", folder / "palmc", cargo(recipe)["palmc"])
    (folder / INDEX).write_text(json.dumps(index))


def cargo(recipe: Recipe, *options: str) -> dict[str, Path]:
    common = ["build", "--bin=palmc", f"--profile={recipe.profile}", "--message-format=json"]
    messages = map(json.loads, run("cargo", *common, *options).splitlines())
    paths = map(Path, filter(None, (message.get("executable") for message in messages)))
    return {path.name: path for path in paths}


def sized(sizes: dict[str, int]) -> str:
    return "--set=" + ",".join(f"{name}={size}" for name, size in sizes.items())


def example(model: str) -> Path:
    return Path("examples", f"{EXAMPLES.get(model, model)}.palm")


def shrunk(sizes: dict[str, int], recipe: Recipe) -> dict[str, int]:
    tiny = TINY | (TINY_EXPERTS if "expert" in sizes else {})
    return sizes | tiny if recipe.on_cpu else sizes


def compile_step(compiler: Path, folder: Path, model: str, recipe: Recipe) -> dict[str, Any]:
    log(f"Compiling {model}")
    sizes = shrunk(MODELS[model], recipe)
    plan = {"--precision": "bf16", "--remat": "none", "--microbatches": "1", "--tiles": "1"}
    plan["--cluster"] = recipe.cluster
    flags = [word for pair in plan.items() if pair[0] not in recipe.flags for word in pair]
    with tempfile.TemporaryDirectory() as scratch:
        shutil.copy(ROOT / example(model), Path(scratch, f"{model}.palm"))
        source = Path(scratch, "bench.palm")
        source.write_text(f"use {model}\n{TRAIN_BLOCK}")

        def ask(*command: object) -> Any:
            arguments = [source, sized(sizes), *flags, *recipe.flags, "--json"]
            return json.loads(run(compiler, *command, *arguments))

        sides = {}
        for kernels in ["none"] if recipe.on_cpu else STEP_KERNELS:
            output = folder / f"{model}-{kernels}"
            report = ask("compile", "--aot", f"--kernels={kernels}", "-o", output)
            sides[kernels] = report["aot"] | {"predicted_seconds": report["step_seconds"]}
        step = {"model": model, "sizes": sizes, "card": recipe.card}
        return step | {"counts": ask("check"), "sides": sides}


def isolate(tool: Path, recipe: Recipe) -> list[dict[str, Any]]:
    entries = []
    for kind, cases in CASES.items():
        for model, full_sizes in cases[-1:] if recipe.on_cpu else cases:
            log(f"Lowering the kernels of {model}")
            sizes = shrunk(full_sizes, recipe)
            flags = [sized(sizes), f"--cluster={recipe.card}:1", "--remat=none"]
            found = json.loads(run(tool, example(model), *flags, "--microbatches=1", "--tiles=1"))
            entries += [it | {"sizes": sizes} for it in found if it["kind"].startswith(kind)]
    return entries
