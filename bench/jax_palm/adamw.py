"""Llama's optimizer on sharded parameters: clipping, then AdamW on a cosine schedule."""

import jax.numpy as jnp
from jax import Array

from .axis import Axes
from .config import Config
from .parameters import State, Tensors, copies, parameters

PEAK_RATE = 3e-4
# The schedule spans the run, and the benchmarks ask for this many steps.
STEPS = 10**9
BETA_1, BETA_2 = 0.9, 0.95
WEIGHT_DECAY = 0.1


def update(config: Config, state: State, gradients: Tensors) -> tuple[State, Array]:
    """Returns the next state, and the gradient's norm before clipping."""
    step = state.step + 1
    rate = PEAK_RATE * (0.1 + 0.45 * (1 + jnp.cos(jnp.pi * step / STEPS)))
    squares = [
        jnp.vdot(gradients[path], gradients[path]) / copies(config, parameter).size
        for path, parameter in parameters(config.sizes).items()
    ]
    norm = jnp.sqrt(Axes(config).both.sum(jnp.stack(squares).sum()))
    clip, unbias_1, unbias_2 = (
        1 / each for each in (jnp.maximum(norm, 1), 1 - BETA_1**step, 1 - BETA_2**step)
    )

    weights, momenta, variances = {}, {}, {}
    for path, weight in state.weights.items():
        clipped = gradients[path] * clip
        momenta[path] = BETA_1 * state.momenta[path] + (1 - BETA_1) * clipped
        variances[path] = BETA_2 * state.variances[path] + (1 - BETA_2) * clipped**2
        direction = momenta[path] * unbias_1 / (jnp.sqrt(variances[path] * unbias_2) + 1e-8)
        decay = 0 if path.endswith(".scale") else WEIGHT_DECAY
        weights[path] = weight - rate * (direction + decay * weight)
    return State(step, weights, momenta, variances), norm
