"""The step in JAX: unrolled layers, fused matmuls, cuDNN attention and donated buffers."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import jax
import jax.numpy as jnp
from jax import Array

from .job import BETAS, CLIP_NORM, EPSILON, RATE, WEIGHT_DECAY, Job, report, wait_for_turn

Layer = dict[str, Array]
Weights = tuple[Layer, list[Layer]]
State = tuple[Weights, Weights, Weights]


def norm(job: Job, x: Array, scale: Array) -> Array:
    x = x.astype(jnp.float32)
    x, epsilon = (x - x.mean(-1, keepdims=True), 1e-6) if job.model == "palm" else (x, 1e-5)
    return (x * jax.lax.rsqrt((x * x).mean(-1, keepdims=True) + epsilon) * scale).astype("bfloat16")


def matmul(x: Array, weight: Array) -> Array:
    return x @ weight.astype(x.dtype)


def attend(job: Job, q: Array, k: Array, v: Array) -> Array:
    rows, length, size = *q.shape[:2], job.sizes["qk"]
    q, k, v = (x.reshape(rows, length, -1, size) for x in (q, k, v))
    frequency = job.rope_base ** (-jnp.arange(size // 2) / (size // 2))
    angle = jnp.outer(jnp.arange(length), frequency)[:, None]
    cos, sin = jnp.cos(angle), jnp.sin(angle)

    def rope(x: Array) -> Array:
        a, b = jnp.split(x, 2, -1)
        return jnp.concatenate([a * cos - b * sin, b * cos + a * sin], -1).astype(x.dtype)

    attended = jax.nn.dot_product_attention(
        rope(q), rope(k), v, is_causal=True, implementation="xla" if job.on_cpu else "cudnn"
    )
    return attended.reshape(rows, length, -1)


def palm_block(job: Job, x: Array, layer: Layer) -> Array:
    size, mlp = job.sizes["qk"], job.sizes["mlp"]
    ends = [job.sizes["head"] * size + more for more in (0, size, 2 * size, 2 * size + mlp)]
    q, k, v, gate, up = jnp.split(matmul(norm(job, x, layer["norm"]), layer["in"]), ends, -1)
    both = jnp.concatenate([attend(job, q, k, v), jax.nn.silu(gate) * up], -1)
    return x + matmul(both, layer["out"])


def llama_block(job: Job, x: Array, layer: Layer) -> Array:
    width = job.sizes["kv"] * job.sizes["qk"]
    qkv = matmul(norm(job, x, layer["attention_norm"]), layer["qkv"])
    q, k, v = jnp.split(qkv, [qkv.shape[-1] - 2 * width, qkv.shape[-1] - width], -1)
    x += matmul(attend(job, q, k, v), layer["out"])
    gate, up = jnp.split(matmul(norm(job, x, layer["mlp_norm"]), layer["gate_up"]), 2, -1)
    return x + matmul(jax.nn.silu(gate) * up, layer["down"])


def loss_of(job: Job, weights: Weights, tokens: Array) -> Array:
    outer, layers = weights
    block = jax.jit(partial(palm_block if job.model == "palm" else llama_block, job))
    x = outer["table"][tokens].astype("bfloat16")
    for layer in layers:
        x = block(x, layer)
    x = norm(job, x, outer["final_norm"])
    if job.model == "palm":
        logits = matmul(x, outer["table"].T).astype(jnp.float32) / x.shape[-1] ** 0.5
    else:
        logits = matmul(x, outer["head"]).astype(jnp.float32)
    is_target = jnp.roll(tokens, -1, 1)[..., None] == jnp.arange(logits.shape[-1])
    losses = jax.nn.logsumexp(logits, -1) - jnp.where(is_target, logits, 0).sum(-1)
    return losses[:, :-1].mean()


def step(job: Job, state: State, number: Array, tokens: Array) -> tuple[State, Array, Array]:
    weights, first, second = state
    loss, gradients = jax.value_and_grad(partial(loss_of, job))(weights, tokens)
    length = jnp.sqrt(sum(jnp.sum(g * g) for g in jax.tree.leaves(gradients)))
    gradients = jax.tree.map(lambda g: g * jnp.minimum(1, CLIP_NORM / length), gradients)
    first = jax.tree.map(lambda m, g: BETAS[0] * m + (1 - BETAS[0]) * g, first, gradients)
    second = jax.tree.map(lambda v, g: BETAS[1] * v + (1 - BETAS[1]) * g * g, second, gradients)

    def update(weight: Array, m: Array, v: Array) -> Array:
        m, v = m / (1 - BETAS[0] ** number), v / (1 - BETAS[1] ** number)
        return weight - RATE * (m / (jnp.sqrt(v) + EPSILON) + WEIGHT_DECAY * weight)

    return (jax.tree.map(update, weights, first, second), first, second), loss, length


def steps(compiled: Any, weights: Weights, job: Job) -> Iterator[tuple[Array, Array]]:
    state = weights, jax.tree.map(jnp.zeros_like, weights), jax.tree.map(jnp.zeros_like, weights)
    for number, tokens in enumerate(job.batches(), 1):
        state, loss, length = compiled(state, float(number), tokens)
        loss.copy_to_host_async()
        length.copy_to_host_async()
        yield loss, length


def main() -> None:
    job = Job.from_arguments()
    weights = job.fused_weights()
    lowered = jax.jit(partial(step, job), donate_argnums=0).lower(
        (weights,) * 3, 1.0, job.batches()[0]
    )
    compiled = lowered.compile({} if job.on_cpu else {"xla_gpu_enable_triton_gemm": False})
    wait_for_turn()
    memory: Any = compiled.memory_analysis()
    report(steps(compiled, jax.device_put(weights), job), lambda: int(memory.peak_memory_in_bytes))


if __name__ == "__main__":
    main()
