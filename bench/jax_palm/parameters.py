"""The parameters' shapes, shardings and initial values."""

from typing import NamedTuple

import numpy as np
from jax import Array
from jax.sharding import PartitionSpec
from numpy.typing import NDArray

from .config import Sizes

type Tensors = dict[str, Array]

LAYER_PREFIX = "block."


class Parameter(NamedTuple):
    shape: tuple[int, ...]
    sharding: PartitionSpec
    # Of the initial values. Norm scales have none, and start at one.
    deviation: float | None


def parameters(sizes: Sizes) -> dict[str, Parameter]:
    """`fsdp` always splits the leading dimension of a layer's matrix, the cheapest to gather."""

    def matrices(rows: int, columns: int, *axes: str | tuple[str, ...]) -> Parameter:
        return Parameter((sizes.layer, rows, columns), PartitionSpec(None, *axes), rows**-0.5)

    embed, heads, both = sizes.embed, sizes.head * sizes.qk, ("tensor", "fsdp")
    return {
        "table": Parameter((sizes.vocab, embed), PartitionSpec(both), 1.0),
        "block.query": matrices(embed, heads, "fsdp", "tensor"),
        "block.key": matrices(embed, sizes.qk, "fsdp"),
        "block.value": matrices(embed, sizes.qk, "fsdp"),
        "block.gate": matrices(embed, sizes.mlp, "fsdp", "tensor"),
        "block.up": matrices(embed, sizes.mlp, "fsdp", "tensor"),
        "block.out": matrices(heads, embed, both),
        "block.down": matrices(sizes.mlp, embed, both),
        "block.norm.scale": Parameter((sizes.layer, embed), PartitionSpec(), None),
        "final_norm.scale": Parameter((embed,), PartitionSpec(), None),
    }


def initial_value(parameter: Parameter, random: np.random.Generator) -> NDArray[np.float32]:
    if parameter.deviation is None:
        return np.ones(parameter.shape, np.float32)
    return random.normal(0, parameter.deviation, parameter.shape).astype(np.float32)


def replicated_over(parameter: Parameter) -> tuple[str, ...]:
    used = {
        name
        for entry in parameter.sharding
        for name in (entry if isinstance(entry, tuple) else (entry,))
    }
    return tuple(name for name in ("fsdp", "tensor") if name not in used)
