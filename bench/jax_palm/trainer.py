"""The whole training step on a mesh of CPU devices: compiled, run and exported."""

import math
from collections.abc import Iterator
from functools import cached_property, partial
from pathlib import Path

import jax
import numpy as np
from jax import Array
from jax.sharding import NamedSharding, PartitionSpec
from safetensors.numpy import save_file

from . import adafactor
from .adafactor import State
from .axis import Axes, Axis
from .config import Config
from .model import Batch, local_loss
from .parameters import initial_value, parameters, replicated_over

# A line of `metrics.jsonl`.
type Metrics = dict[str, float]


def use_cpu_devices(count: int) -> None:
    jax.config.update("jax_platforms", "cpu")
    jax.config.update("jax_num_cpu_devices", count)
    # Lists replica groups in full: palmc's plugin is older than the form that names mesh axes.
    jax.config.update("jax_use_rgv3", False)


def _local_step(config: Config, state: State, batch: Batch) -> tuple[State, Array, Array]:
    loss, gradients = jax.value_and_grad(partial(local_loss, config))(state.weights, batch)
    degrees = {"fsdp": config.fsdp, "tensor": config.tensor}
    for path, parameter in parameters(config.sizes).items():
        names = replicated_over(parameter)
        copies = Axis(names, math.prod(degrees[name] for name in names))
        gradients[path] = copies.sum(gradients[path])
    state, norm = adafactor.update(config, state, gradients)
    return state, Axes(config).both.sum(loss), norm


class Trainer:
    def __init__(self, config: Config) -> None:
        self.config = config
        devices = np.array(jax.devices()[: config.devices]).reshape(config.fsdp, config.tensor)
        self.mesh = jax.sharding.Mesh(devices, ("fsdp", "tensor"))

    def initial_arguments(self) -> tuple[State, Batch]:
        """The same on every mesh. Each row of the batch is one document of random tokens."""
        sizes, random = self.config.sizes, np.random.default_rng(0)
        weights, momenta, variances = {}, {}, {}
        for path, parameter in parameters(sizes).items():
            value = initial_value(parameter, random)
            weights[path] = self._place(value, parameter.sharding)
            momenta[path] = self._place(np.zeros_like(value), parameter.sharding)
            variances[path] = self._place(np.zeros_like(value), parameter.sharding)
        state = State(self._place(np.float32(0), PartitionSpec()), weights, momenta, variances)

        text = random.integers(sizes.vocab, size=(sizes.batch, sizes.seq + 1), dtype=np.int32)
        positions = np.tile(np.arange(sizes.seq, dtype=np.int32), (sizes.batch, 1))
        documents, mask = np.zeros_like(positions), np.ones_like(positions, np.float32)
        fields = text[:, :-1], text[:, 1:], positions, documents, mask
        return state, Batch(*(self._place(field, PartitionSpec("fsdp")) for field in fields))

    def train(self) -> Iterator[Metrics]:
        compiled = self._lowered.compile()
        state, batch = self.initial_arguments()
        while True:
            state, loss, norm = jax.block_until_ready(compiled(state, batch))
            yield {"loss": float(loss), "grad_norm": float(norm)}

    def export(self, folder: Path) -> None:
        """Writes the files that `palmc-replay` reads."""
        (folder / "step.mlir").write_text(self._lowered.as_text())
        arguments = jax.tree.leaves(self.initial_arguments())
        for index, device in enumerate(self.mesh.devices.flat):
            shards = {
                str(position): np.array(shard.data, order="C")
                for position, argument in enumerate(arguments)
                for shard in argument.addressable_shards
                if shard.device == device
            }
            save_file(shards, folder / f"device-{index}.safetensors")

    def _place(self, value: jax.typing.ArrayLike, sharding: PartitionSpec) -> Array:
        is_sharded = self.config.devices > 1
        placed: Array = jax.device_put(
            value, NamedSharding(self.mesh, sharding) if is_sharded else None
        )
        return placed

    @cached_property
    def _lowered(self) -> jax.stages.Lowered:
        arguments = self.initial_arguments()
        step = partial(_local_step, self.config)
        if self.config.devices > 1:
            inputs = jax.tree.map(lambda x: x.sharding.spec, arguments)
            outputs = inputs[0], PartitionSpec(), PartitionSpec()
            # Unchecked, so that the only collectives are those written here and their transposes.
            step = jax.shard_map(
                step, mesh=self.mesh, in_specs=inputs, out_specs=outputs, check_vma=False
            )
        return jax.jit(step, donate_argnums=0, keep_unused=True).lower(*arguments)
