"""PaLM (arXiv 2204.02311) in plain JAX, as a reference for palmc's losses, gradients and updates.

It follows the paper and shares nothing with the compiler: one device, whole score matrices, whole
logits, and optax's optimizers. It trains on the batches of IN, starting from the weights of IN, and
writes `loss`, `grad_norm`, `gradient/STEP/PATH` and `weight/STEP/PATH` to OUT.
"""

import argparse
import math

import jax
import jax.numpy as jnp
import numpy as np
import optax
from safetensors.numpy import load_file, save_file

SHARED_PATHS = ("table", "final_norm.scale")
LAYER_PATHS = (
    "block.query",
    "block.key",
    "block.value",
    "block.out",
    "block.gate",
    "block.up",
    "block.down",
    "block.norm.scale",
)
BATCH_FIELDS = ("tokens", "targets", "positions", "documents", "target_mask")

NORM_EPSILON = 1e-6
ROPE_BASE = 10_000.0
Z_LOSS = 1e-4


def layer_norm(x, scale):
    centred = x - x.mean(-1, keepdims=True)
    variance = jnp.square(centred).mean(-1, keepdims=True)
    return centred / jnp.sqrt(variance + NORM_EPSILON) * scale


def rope(x, positions):
    """Rotates element i of the last axis with element i + half. `positions` lacks that axis."""
    half = x.shape[-1] // 2
    angles = positions[..., None] * ROPE_BASE ** (-jnp.arange(half) / half)
    cos, sin = jnp.cos(angles), jnp.sin(angles)
    first, second = x[..., :half], x[..., half:]
    return jnp.concatenate([first * cos - second * sin, second * cos + first * sin], -1)


def multi_query_attention(layer, x, positions, documents):
    query = rope(jnp.einsum("bse,ehd->bshd", x, layer["block.query"]), positions[:, :, None])
    key = rope(x @ layer["block.key"], positions)
    value = x @ layer["block.value"]
    scores = jnp.einsum("bqhd,bkd->bhqk", query, key) / math.sqrt(key.shape[-1])
    same_document = documents[:, :, None] == documents[:, None, :]
    not_later = positions[:, None, :] <= positions[:, :, None]
    scores = jnp.where((same_document & not_later)[:, None], scores, -jnp.inf)
    mixed = jnp.einsum("bhqk,bkd->bqhd", jax.nn.softmax(scores), value)
    return jnp.einsum("bshd,hde->bse", mixed, layer["block.out"])


def swiglu(layer, x):
    return (jax.nn.swish(x @ layer["block.gate"]) * (x @ layer["block.up"])) @ layer["block.down"]


def loss_of(weights, batch):
    table = weights["table"]
    x = table[batch["tokens"]]
    for layer in weights["layers"]:
        normed = layer_norm(x, layer["block.norm.scale"])
        attended = multi_query_attention(layer, normed, batch["positions"], batch["documents"])
        x = x + swiglu(layer, normed) + attended
    logits = layer_norm(x, weights["final_norm.scale"]) @ table.T / math.sqrt(table.shape[1])
    log_z = jax.nn.logsumexp(logits, -1)
    target_logits = jnp.take_along_axis(logits, batch["targets"][..., None], -1)[..., 0]
    losses = log_z - target_logits + Z_LOSS * jnp.square(log_z)
    return (losses * batch["target_mask"]).sum() / batch["target_mask"].sum()


def adafactor(rate):
    return optax.chain(
        optax.clip_by_global_norm(1.0),
        optax.adafactor(
            rate,
            factored=False,
            momentum=0.9,
            decay_rate=0.8,
            multiply_by_parameter_scale=True,
            clipping_threshold=1.0,
            weight_decay_rate=rate**2,
        ),
    )


def adamw(rate):
    return optax.chain(
        optax.clip_by_global_norm(1.0),
        optax.adamw(rate, b1=0.9, b2=0.95, eps=1e-8, weight_decay=0.1),
    )


def sgd(rate):
    return optax.sgd(rate, momentum=0.9)


# Each is rebuilt at every step, because optax's Adafactor takes no schedule for its weight decay.
OPTIMIZERS = {"adafactor": adafactor, "adamw": adamw, "sgd": sgd}


def unstack(tensors):
    """Gives each layer its own parameters, so that no optimizer statistic spans layers."""
    depth = len(tensors[LAYER_PATHS[0]])
    layers = [{path: tensors[path][index] for path in LAYER_PATHS} for index in range(depth)]
    return {path: tensors[path] for path in SHARED_PATHS} | {"layers": layers}


def stack(weights, prefix):
    shared = {path: np.asarray(weights[path]) for path in SHARED_PATHS}
    stacked = {path: np.stack([layer[path] for layer in weights["layers"]]) for path in LAYER_PATHS}
    return {f"{prefix}/{path}": tensor for path, tensor in (shared | stacked).items()}


def train(tensors, optimizer_at, peak_rate, warm):
    @jax.jit
    def train_step(weights, state, batch, rate):
        loss, gradients = jax.value_and_grad(loss_of)(weights, batch)
        updates, state = optimizer_at(rate).update(gradients, state, weights)
        return optax.apply_updates(weights, updates), state, loss, gradients

    weights = unstack(tensors)
    state = optimizer_at(peak_rate).init(weights)
    results, losses, norms = {}, [], []
    for step in range(1, len(tensors["tokens"]) + 1):
        batch = {field: tensors[field][step - 1] for field in BATCH_FIELDS}
        rate = peak_rate * math.sqrt(warm / max(step, warm))
        weights, state, loss, gradients = train_step(weights, state, batch, rate)
        losses.append(loss)
        norms.append(optax.tree.norm(gradients))
        results |= stack(gradients, f"gradient/{step}") | stack(weights, f"weight/{step}")
    return results | {"loss": np.stack(losses), "grad_norm": np.stack(norms)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("input", metavar="IN", help="weights and batches, as safetensors")
    parser.add_argument("output", metavar="OUT", help="where to write the results")
    parser.add_argument("--optimizer", choices=OPTIMIZERS, default="adafactor")
    parser.add_argument("--rate", type=float, default=0.01, help="learning rate before it decays")
    parser.add_argument("--warm", type=int, default=10_000, help="steps before the rate decays")
    arguments = parser.parse_args()
    jax.config.update("jax_platforms", "cpu")
    optimizer_at = OPTIMIZERS[arguments.optimizer]
    results = train(load_file(arguments.input), optimizer_at, arguments.rate, arguments.warm)
    save_file(results, arguments.output)


if __name__ == "__main__":
    main()
