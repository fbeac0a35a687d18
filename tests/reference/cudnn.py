"""Replaces the GPU's custom calls in a StableHLO file by stand-ins, so that it runs on the CPU.

The stand-in for cuDNN's attention reads the call as XLA does, and holds the whole score matrix.
Whatever the real call leaves unwritten is NaN. With `--faulty`, it ignores windows.
"""

import json
import re
import sys
from pathlib import Path

import jax
import jax.numpy as jnp

CALL = re.compile(r"stablehlo\.custom_call @([\w$]+)(\(.*?\))(.*) : (\(.*?\)) -> (.*)")
DTYPES = {"bf16": "bfloat16", "f32": "float32", "i32": "int32", "ui8": "uint8", "i1": "bool"}


def tensors(text):
    found = (each.split("x") for each in re.findall(r"tensor<(.*?)>", text))
    return [jax.ShapeDtypeStruct(tuple(map(int, each[:-1])), DTYPES[each[-1]]) for each in found]


def places(q, k, packing):
    """Each token's segment, its place there, and whether both sets of offsets hold it."""
    rows, length = q.shape[:2]
    token = jnp.arange(rows * length)
    if not packing:
        return token // length, token % length, token >= 0
    q_lengths, k_lengths, q_offsets, k_offsets = packing
    q_within = token[:, None] - q_offsets[:-1] // (q.shape[2] * q.shape[3])
    k_within = token[:, None] - k_offsets[:-1] // (k.shape[2] * k.shape[3])
    holds = (q_within >= 0) & (q_within < q_lengths) & (q_within < length)
    holds &= (k_within == q_within) & (k_within < k_lengths)
    segment = holds.argmax(1)
    return segment, q_within[token, segment], holds.sum(1) == 1


def scores(config, q, k, packing):
    segment, within, is_held = places(q, k, packing)
    distance = within[:, None] - within
    visible = segment[:, None] == segment
    if "CAUSAL" in config["mask_type"]:
        visible &= distance >= 0
    if config["sliding_window_length"] and "--faulty" not in sys.argv:
        visible &= distance < config["sliding_window_length"]
    products = jnp.einsum("tnh,snh->nts", flat(q, q), flat(k, q)) * config["fmha_scale"]
    return jnp.where(is_held[:, None], jnp.where(visible, products, -jnp.inf), jnp.nan)


def flat(x, q):
    """`[tokens, query heads, features]`."""
    return jnp.repeat(x.reshape(-1, *x.shape[2:]), q.shape[2] // x.shape[2], 1).astype("float32")


def by_head(x, like):
    grouped = x.reshape(*like.shape[:3], -1, like.shape[3])
    return grouped.sum(3).swapaxes(1, 2).astype(like.dtype)


def forward(config, q, k, v, *packing):
    segment, within, _ = places(q, k, packing)
    scored = scores(config, q, k, packing)
    output = jnp.einsum("nts,snh->tnh", jax.nn.softmax(scored), flat(v, q))
    shape = q.shape[0] * config["max_seg_per_batch"], q.shape[2], q.shape[1]
    statistics = jnp.full(shape, jnp.nan).at[segment, :, within].set(jax.nn.logsumexp(scored, 2).T)
    return by_head(output, q), statistics


def backward(config, q, k, v, statistics, gradient, output, *packing):
    segment, within, _ = places(q, k, packing)
    weights = jnp.exp(scores(config, q, k, packing) - statistics[segment, :, within].T[..., None])
    gradient = flat(gradient, q)
    expected = jnp.einsum("tnh,tnh->nt", gradient, flat(output, q))[..., None]
    by_weight = jnp.einsum("tnh,snh->nts", gradient, flat(v, q))
    by_product = weights * (by_weight - expected) * config["fmha_scale"]
    return (
        by_head(jnp.einsum("nts,snh->tnh", by_product, flat(k, q)), q),
        by_head(jnp.einsum("nts,tnh->snh", by_product, flat(q, q)), k),
        by_head(jnp.einsum("nts,tnh->snh", weights, gradient), v),
    )


def stand_in(name, attributes, results):
    if name == "LayoutConstraint":
        return lambda x: x
    if name == "AllocateBuffer":
        return lambda: jnp.full(results[0].shape, jnp.nan).astype(results[0].dtype)
    quoted = re.search(r'backend_config = (".*"), operand_layouts', attributes)[1]
    config = json.loads(json.loads(quoted))["cudnn_fmha_backend_config"]
    calls = {"__cudnn$fmhaSoftmax": forward, "__cudnn$fmhaSoftmaxBackward": backward}
    workspace = results[-1]
    return lambda *x: (*calls[name](config, *x), jnp.zeros(workspace.shape, workspace.dtype))


def rewrite(text):
    functions = []

    def replace(call):
        name, operands, attributes, operand_types, result_types = call.groups()
        function = jax.jit(stand_in(name, attributes, tensors(result_types)), keep_unused=True)
        lines = function.lower(*tensors(operand_types)).as_text().strip().splitlines()[1:-1]
        prefix = f"@call{len(functions)}_"
        functions.append("\n".join(lines).replace("@", prefix).replace(" public ", " private "))
        return f"func.call {prefix}main{operands} : {operand_types} -> {result_types}"

    body = CALL.sub(replace, text).rstrip().removesuffix("}")
    return "\n".join([body, *functions, "}"])


if __name__ == "__main__":
    for path in (Path(each) for each in sys.argv[1:] if each != "--faulty"):
        path.write_text(rewrite(path.read_text()))
