"""The configurations that the benchmark times."""

from dataclasses import replace

from jax_palm.config import Config, Sizes

SHORT = Sizes(layer=4, embed=256, head=4, qk=64, mlp=1024, vocab=4096, batch=8, seq=256)
# Four sequences are the fewest that every mesh can split; fewer layers keep a step near 2 s.
LONG = replace(SHORT, layer=2, batch=4, seq=2048)

ROWS = {
    "short-1": Config(SHORT),
    "short-1-remat": Config(SHORT, remat="full"),
    "short-2-fsdp": Config(SHORT, fsdp=2),
    "short-2-tensor": Config(SHORT, tensor=2),
    "short-8": Config(SHORT, fsdp=4, tensor=2),
    "long-1": Config(LONG),
    "long-2-fsdp": Config(LONG, fsdp=2),
    "long-2-tensor": Config(LONG, tensor=2),
    "long-8-remat": Config(LONG, fsdp=4, tensor=2, remat="full"),
}
