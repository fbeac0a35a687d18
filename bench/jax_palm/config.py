"""What defines a training step: the model's sizes, the mesh, and what is recomputed."""

from dataclasses import dataclass
from typing import Literal

type Remat = Literal["none", "full"]


@dataclass(frozen=True)
class Sizes:
    """The dimensions of `examples/palm-tiny.palm`, under the same names."""

    layer: int
    embed: int
    head: int
    qk: int
    mlp: int
    vocab: int
    batch: int
    seq: int


@dataclass(frozen=True)
class Config:
    sizes: Sizes
    fsdp: int = 1
    tensor: int = 1
    remat: Remat = "none"

    @property
    def devices(self) -> int:
        return self.fsdp * self.tensor
