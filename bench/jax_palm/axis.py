"""Collectives over mesh axes, which vanish when the axis has one device.

Gathers and scatters act on the leading dimension: on any other, XLA's CPU backend transposes.
"""

from dataclasses import dataclass

from jax import Array, lax

from .config import Config


@dataclass(frozen=True)
class Axis:
    name: str | tuple[str, ...]
    size: int

    def index(self) -> Array | int:
        return 0 if self.size == 1 else lax.axis_index(self.name)

    def gather(self, x: Array) -> Array:
        return x if self.size == 1 else lax.all_gather(x, self.name, tiled=True)

    def sum_scatter(self, x: Array) -> Array:
        return x if self.size == 1 else lax.psum_scatter(x, self.name, tiled=True)

    def sum(self, x: Array) -> Array:
        return x if self.size == 1 else lax.psum(x, self.name)

    def max(self, x: Array) -> Array:
        return x if self.size == 1 else lax.pmax(x, self.name)


class Axes:
    def __init__(self, config: Config) -> None:
        self.fsdp = Axis("fsdp", config.fsdp)
        self.tensor = Axis("tensor", config.tensor)
        self.both = Axis(("fsdp", "tensor"), config.devices)
