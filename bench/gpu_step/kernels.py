"""Checks each kernel against its plain form in f64, and times it beside the alternatives.

It runs in a process of its own, which takes a bundle's index and prints a list of rows as JSON.
"""

import json
import math
import re
import statistics
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jax.extend.backend import get_backend
from jaxlib.xla_client import CompileOptions, DeviceList

type Program = Callable[[list[jax.Array]], list[jax.Array]]

DTYPES = {"i1": jnp.bool, "i32": jnp.int32, "bf16": jnp.bfloat16, "f32": jnp.float32}
ROUNDS, CALLS = 3, 20
# cuDNN takes up to 32 documents in a row.
DOCUMENTS = [1, 8, 64]


def load(module: str) -> Program:
    devices = DeviceList(tuple(jax.devices()[:1]))
    options = CompileOptions()
    # As palmc does, so that every plain matmul is cuBLAS's.
    options.env_option_overrides = [("xla_gpu_enable_triton_gemm", False)]
    program: Program = get_backend().compile_and_load(module, devices, options).execute
    return program


def in_f64(module: str) -> str:
    module = re.sub(r"0x(7F|FF)800000>", r"0x\g<1>F0000000000000>", module)
    return re.sub("bf16|f32", "f64", module)


def random_arguments(module: str, is_chain: bool) -> list[jax.Array]:
    signature = module.split("@main(")[1].split("->")[0]
    types = [ty.split("x") for ty in re.findall(r"tensor<(\w+)>", signature)]
    rank, arguments = max(map(len, types)), []
    for seed, (*lengths, dtype) in enumerate(types):
        # A number for each row is often a sum of squares.
        low = 0.5 if dtype == "i32" or (is_chain and len(lengths) + 1 < rank) else -2.0
        shape = [int(length) for length in lengths]
        values = jax.random.uniform(jax.random.key(seed), shape, jnp.float32, low, 2.0)
        arguments.append(values.astype(DTYPES[dtype]))
    return arguments


def with_documents(arguments: list[jax.Array], count: int) -> list[jax.Array]:
    shape = arguments[3].shape
    # In a document of one token, the true gradient of a query is zero.
    places = np.divmod(np.arange(shape[-1], dtype=np.int32), max(shape[-1] // count, 8))
    document, position = (jnp.broadcast_to(it, shape) for it in places)
    return [*arguments[:3], position, document + 1, *arguments[5:]]


def with_picks(arguments: list[jax.Array], matrices: int) -> list[jax.Array]:
    picks = np.random.default_rng(0).integers(matrices, size=arguments[2].shape, dtype=np.int32)
    return [*arguments[:2], jnp.asarray(np.sort(picks))]


def dense_figures(program: Program, arguments: list[jax.Array]) -> dict[str, float]:
    # Each of a matmul's three lengths is in two of its tensors.
    flops = 2 * math.isqrt(math.prod(x.size for x in [*arguments, *program(arguments)]))
    return {"flops": flops, "dense_seconds": seconds(lambda: program(arguments))}


def seconds(call: Callable[[], object]) -> float:
    def one_round(calls: int) -> float:
        start = time.perf_counter()
        for _ in range(calls):
            result = call()
        jax.block_until_ready(result)
        return (time.perf_counter() - start) / calls

    calls = CALLS if one_round(1) < 0.02 else 2
    return statistics.median(one_round(calls) for _ in range(ROUNDS))


@jax.jit
def relative_error(found: jax.Array, expected: jax.Array) -> jax.Array:
    found, expected = found.astype(jnp.float64).ravel(), expected.astype(jnp.float64).ravel()
    error: jax.Array = jnp.linalg.norm(found - expected) / (jnp.linalg.norm(expected) + 1e-30)
    return error


def measure(programs: dict[str, Program], arguments: list[jax.Array]) -> dict[str, Any]:
    wide = [
        x.astype(jnp.float64) if jnp.issubdtype(x.dtype, jnp.floating) else x for x in arguments
    ]
    expected, sides = programs["f64"](wide), {}
    for name, program in programs.items():
        if name != "f64":
            results = program(arguments)
            errors = [relative_error(*pair) for pair in zip(results, expected, strict=True)]
            sides[name] = {
                "error": float(np.max(errors)),
                "seconds": seconds(lambda program=program: program(arguments)),  # type: ignore[misc]
            }
    return {"sides": sides, "bytes": sum(x.nbytes for x in [*arguments[1:], *results])}


def copy_seconds(moved: int) -> float:
    source, copy = jnp.zeros(moved // 8, jnp.uint32), jax.jit(jnp.copy)
    return seconds(lambda: copy(source))


def compile_all(entry: dict[str, Any], on_cpu: bool) -> dict[str, Program]:
    modules, plain = entry["modules"], entry["modules"]["none"]
    modules = (dict.fromkeys(modules, plain) if on_cpu else modules) | {"f64": in_f64(plain)}
    return {name: load(text) for name, text in modules.items()}


def rows_of(entry: dict[str, Any], programs: dict[str, Program]) -> list[dict[str, Any]]:
    arguments = random_arguments(entry["modules"]["none"], entry["kind"] == "chain")
    row = {key: entry[key] for key in ("kind", "source", "sizes")}
    if entry["kind"] == "chain":
        row |= measure(programs, arguments)
        return [row | {"copy_seconds": copy_seconds(row["bytes"])}]
    if entry["kind"] == "grouped":
        row |= measure(programs, with_picks(arguments, entry["sizes"]["expert"]))
        row["shapes"] = [x.shape for x in arguments[:2]]
        return [row | dense_figures(load(entry["dense"]), random_arguments(entry["dense"], False))]
    return [
        row | measure(programs, with_documents(arguments, count)) | {"documents": count}
        for count in DOCUMENTS
    ]


def main() -> None:
    jax.config.update("jax_enable_x64", True)
    index = json.loads(Path(sys.argv[1]).read_text())
    entries = index["kernels"]
    with ThreadPoolExecutor() as pool:
        compiled = list(pool.map(lambda entry: compile_all(entry, index["on_cpu"]), entries))
    print(json.dumps([row for rows in map(rows_of, entries, compiled) for row in rows]))


if __name__ == "__main__":
    main()
