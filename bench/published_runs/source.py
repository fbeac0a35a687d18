"""Writes a published run as a model, with its cluster and its plan pinned."""

import json
import math
import re
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from processes import ROOT, BenchmarkError

from .form import DEGREES, Run
from .remat import remat

CHIPS = tomllib.loads((ROOT / "ir/src/hardware/chips.toml").read_text())["chips"]
ALIASES = {"trillium": "v6e", "ironwood": "tpu7x", "v7x": "tpu7x", "v5litepod": "v5e"}
STRATEGIES = {"allgather": "all-gather", "hybrid": "usp"} | {
    name: name for name in ("ring", "ulysses", "usp")
}
MEMORIES = ("memory_gb", "host_memory_gb")
MODEL_FILE, CLUSTER_FILE = "model.palm", "cluster.toml"

MODEL = """\
use std.nn
use std.optim

dim layer = {layers}, embed = {d_model}, mlp = {d_ff}, vocab = {vocab}
dim kv = {kv}, group = {group}, qk = {qk}
dim batch = {batch}, seq = {seq}

fn block(x: [batch, seq, embed]) -> [batch, seq, embed] {{
    param query: [embed, kv, group, qk] = normal(0.02)
    param key, value: [embed, kv, qk] = normal(0.02)
    param out: [kv, group, qk, embed] = normal(0.02)
    param {inputs}: [embed, mlp] = normal(0.02)
    param down: [mlp, embed] = normal(0.02)

    let h = rms_norm(x, over: embed) as attention_norm
    let q = rope(h @ query, position, over: qk)
    let k = rope(h @ key, position, over: qk)
    let v = h @ value
    let a = attention(q, k, v, along: seq, over: qk, mask: causal)
    let attention_out = a @ out
{between}
    let up_out = h @ up
    let gate_out = {gate}
    let mlp_out = ({hidden}) @ down
    {result}
}}

model(tokens: i32[batch, seq]) -> [batch, seq, vocab] {{
    param {tables}: [vocab, embed] = normal(0.02)
    let x = repeat layer from x = table[vocab: tokens] {{ block(x) }}
    rms_norm(x, over: embed) as final_norm @ {head}
}}

train {{ optimizer = adamw(rate: 3e-4, clip_norm: 1.0) }}

cluster "{cluster}"
plan {{
{plan}}}
"""

SERIAL = """\
    let x = x + attention_out
    let h = rms_norm(x, over: embed) as mlp_norm"""


def chip_of(run: Run) -> str:
    """The built-in chip that a name such as `h100-sxm` or `TPU v5p` means."""
    words = [ALIASES.get(word, word) for word in re.split(r"[-_ ]+", run["hardware"].lower())]
    for name in CHIPS:
        if name.removeprefix("tpu-") in words:
            return str(name)
    raise BenchmarkError(f"no chip is called `{run['hardware']}`")


def fact(chip: str, key: str, default: Any = None) -> Any:
    """What the file of built-in chips says of one."""
    table = CHIPS[chip]
    return table.get(key, fact(table["base"], key, default) if "base" in table else default)


def files(run: Run, constants: Mapping[str, float]) -> dict[str, str]:
    """The texts of the cluster, whose chip has these constants, and of a model that is no file."""
    slices, mesh = degrees(run)
    texts = {CLUSTER_FILE: cluster(run, slices, {**constants, **run["chip"]})}
    if not run["model"]["file"]:
        texts[MODEL_FILE] = model(run, mesh | choices(run))
    return texts


def arguments(run: Run, folder: Path) -> list[object]:
    """Those that name the model and its plan, once its files are in the folder."""
    sizes = run["model"]
    if not sizes["file"]:
        return [folder / MODEL_FILE]
    mesh = ",".join(f"{axis}={degree}" for axis, degree in degrees(run)[1].items())
    job = {
        "set": f"batch={run['batch']},seq={run['seq']},{sizes['set'] or ''}",
        "cluster": folder / CLUSTER_FILE,
        "mesh": mesh,
    }
    flags = job | {key.replace("strategy", "context"): it for key, it in choices(run).items()}
    return [ROOT / sizes["file"], *(f"--{flag}={value}" for flag, value in flags.items())]


def choices(run: Run) -> dict[str, Any]:
    """The keys of the plan, apart from its mesh."""
    given = run["parallelism"]
    plan = {"microbatches": run["microbatches"] or 1, "tiles": 1, "remat": remat(run["remat"])}
    plan |= {"offload": run["offload"] or "none", "precision": run["precision"] or "bf16"}
    # Those trainers leave their transfers to the backend.
    plan |= {"overlap": "none"}
    if given["pp"] != 1:
        plan["stretches"] = given["vp"] or 1
    if given["cp"] != 1:
        plan["strategy"] = strategy(given["cp_strategy"])
    return plan


def degrees(run: Run) -> tuple[int, dict[str, Any]]:
    """The slices, and the mesh within one."""
    given, chip = run["parallelism"], chip_of(run)
    devices = run["chips"] * fact(chip, "devices", 1)
    product = math.prod(given[key] for key in DEGREES)
    if product != devices:
        raise BenchmarkError(f"its degrees multiply to {product}, and it has {devices} devices")
    # A slice of GPUs may have many domains, so fsdp can cross the network there. Between TPU slices
    # palmc has only data parallelism, which sends the same bytes.
    is_torus = "torus" in fact(chip, "topology")
    slices = given["dcn_dp"] * (given["dcn_fsdp"] if is_torus else 1)
    if is_torus and run["slices"] not in (None, slices):
        raise BenchmarkError(f"it has {run['slices']} slices, and `dcn_*` degrees for {slices}")
    # Gradients that are reduced layer by layer, beside the backward pass, are palmc's fsdp.
    data = 1 if overlaps(run, "dp") else given["dp"]
    mesh = {"stage": given["pp"], "data": data, "expert": given["ep"]}
    mesh |= {"context": given["cp"], "tensor": given["tp"]}
    return slices, mesh | {"fsdp": devices // (slices * math.prod(mesh.values()))}


def strategy(name: str | None) -> str:
    plain = re.sub(r"[-_ ]", "", (name or "allgather").lower())
    if plain not in STRATEGIES:
        raise BenchmarkError(f"no context strategy is called `{name}`")
    return STRATEGIES[plain]


def overlaps(run: Run, axis: str) -> bool:
    """Whether the notes say that an axis's communication was overlapped."""
    notes = (run["notes"] or "").lower()
    return re.search(rf"\b{axis}\b[^.]*(?<!not )overlapped", notes) is not None


def cluster(run: Run, slices: int, constants: Mapping[str, float]) -> str:
    chip, chips = chip_of(run), run["chips"] // slices
    rank = {"2d-torus": 2, "3d-torus": 3}.get(fact(chip, "topology"), 1)
    shape = re.search(r"\d+(x\d+)+", (run["topology"] or "").lower().replace(" ", ""))
    sides = [int(side) for side in shape[0].split("x")] if shape else []
    if len(sides) == rank and math.prod(sides) == chips:
        name = f"run:{'x'.join(map(str, sides))}"
    else:
        # A cloud name takes the most even shape.
        name = f"run-{chips * (2 if rank == 3 else 1)}"
    # The run did fit, and may have stored less than palmc would.
    keys: dict[str, Any] = {"base": f'"{chip}"', **dict.fromkeys(MEMORIES, 1_000_000), **constants}
    if fact(chip, "generation") in ("v4", "v5p"):
        # The backward kernel of MaxText's attention can give a chip's second core only other rows.
        keys["cores_by_row"] = 2
    if rank == 1 and (run["parallelism"]["cp"] > 1 or run["model"]["file"]):
        # It had kernels for a split sequence or for experts, which a build without MLIR has not.
        keys["platform"] = '"none"'
    lines = "".join(f"{key} = {value}\n" for key, value in keys.items())
    return f'cluster = "{name}"\nslices = {slices}\n\n[chips.run]\n{lines}'


def model(run: Run, plan: Mapping[str, Any]) -> str:
    sizes = run["model"]
    kind = (sizes["mlp"] or "swiglu").lower()
    if not re.search("glu|gated|elu|silu|swish", kind):
        raise BenchmarkError(f"no MLP is called `{sizes['mlp']}`")
    is_gated = "glu" in kind or "gated" in kind
    activation = "gelu" if "ge" in kind else "relu" if "re" in kind else "silu"
    is_tied, is_parallel = sizes["tied_embeddings"], sizes["parallel_block"]
    kv = sizes["kv_heads"] or sizes["heads"]
    return MODEL.format(
        **{key: sizes[key] for key in ("layers", "d_model", "d_ff", "vocab")},
        kv=kv,
        group=math.ceil(sizes["heads"] / kv),
        qk=sizes["head_dim"] or sizes["d_model"] // sizes["heads"],
        batch=run["batch"],
        seq=run["seq"],
        inputs="gate, up" if is_gated else "up",
        between="" if is_parallel else SERIAL,
        gate="h @ gate" if is_gated else "up_out",
        hidden=f"{activation}(gate_out)" + (" * up_out" if is_gated else ""),
        result="x + attention_out + mlp_out" if is_parallel else "x + mlp_out",
        tables="table" if is_tied else "table, head",
        head="table" if is_tied else "head",
        cluster=CLUSTER_FILE,
        plan="".join(f"    {key} = {json.dumps(value)}\n" for key, value in plan.items()),
    )
