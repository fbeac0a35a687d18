"""What each side trains, and the files that all of them start from."""

import json
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass
from itertools import pairwise
from pathlib import Path
from typing import Self, SupportsFloat

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file, save_file

RATE, BETAS, EPSILON, WEIGHT_DECAY, CLIP_NORM = 1e-4, (0.9, 0.95), 1e-8, 0.1, 1.0
TRAIN_BLOCK = f"""train {{
    loss = cross_entropy()
    optimizer = adamw(
        rate: {RATE}, beta1: {BETAS[0]}, beta2: {BETAS[1]}, epsilon: {EPSILON},
        weight_decay: {WEIGHT_DECAY}, clip_norm: {CLIP_NORM},
    )
}}
"""

Weights = dict[str, NDArray[np.float32]]


@dataclass(frozen=True)
class Job:
    # `palm`, `llama` or, with no peers, `experts`.
    model: str
    sizes: dict[str, int]
    steps: int
    on_cpu: bool
    folder: str

    @classmethod
    def from_arguments(cls) -> Self:
        return cls(**json.loads(sys.argv[1]))

    def as_argument(self) -> str:
        return json.dumps(asdict(self))

    @property
    def weights_file(self) -> Path:
        return Path(self.folder, "weights.safetensors")

    @property
    def tokens_file(self) -> Path:
        return Path(self.folder, "tokens.npy")

    @property
    def rope_base(self) -> float:
        return 10_000 if self.model == "palm" else 500_000

    def write_inputs(self, shapes: dict[str, list[int]]) -> None:
        def draw(seed: int, path: str) -> NDArray[np.float32]:
            if path.endswith(".scale"):
                return np.ones(shapes[path], np.float32)
            values = np.random.default_rng(seed).random(shapes[path], np.float32)
            values -= 0.5
            values *= 0.02 * 12**0.5
            return values

        with ThreadPoolExecutor() as pool:
            weights = pool.map(draw, range(len(shapes)), shapes)
            save_file(dict(zip(shapes, weights, strict=True)), self.weights_file)
        # As in text, a few tokens are common, so that the loss falls.
        shape = self.steps * self.sizes["batch"], self.sizes["seq"]
        tokens = self.sizes["vocab"] ** np.random.default_rng(0).random(shape)
        np.save(self.tokens_file, tokens.astype(np.int32) - 1)

    def batches(self) -> NDArray[np.int32]:
        tokens: NDArray[np.int32] = np.load(self.tokens_file)
        return tokens.reshape(self.steps, self.sizes["batch"], self.sizes["seq"])

    def fused_weights(self) -> tuple[Weights, list[Weights]]:
        """The weights outside the layers, and each layer's, as a tuned model holds them."""
        stored, embed = load_file(self.weights_file), self.sizes["embed"]
        if self.model == "palm":
            inputs = {"in": ["query", "key", "value", "gate", "up"]}
            outputs = {"out": ["out", "down"]}
        else:
            inputs = {"qkv": ["query", "key", "value"], "gate_up": ["gate", "up"]}
            outputs = {"out": ["out"], "down": ["down"]}

        def layer(index: int) -> Weights:
            own = {
                path.split(".")[1]: stack[index]
                for path, stack in stored.items()
                if path.startswith("block.")
            }
            fused = {name: own[name] for name in own if name.endswith("norm")}
            for name, parts in inputs.items():
                fused[name] = np.hstack([own[part].reshape(embed, -1) for part in parts])
            for name, parts in outputs.items():
                fused[name] = np.vstack([own[part].reshape(-1, embed) for part in parts])
            return fused

        outer = {path.split(".")[0]: stored[path] for path in stored if "block." not in path}
        with ThreadPoolExecutor() as pool:
            return outer, list(pool.map(layer, range(self.sizes["layer"])))


def wait_for_turn() -> None:
    """The peers compile side by side, and then have the GPU one at a time."""
    print("ready", flush=True)
    if not sys.stdin.readline():
        sys.exit(1)


def report(steps: Iterator[tuple[SupportsFloat, SupportsFloat]], peak: Callable[[], int]) -> None:
    """Reads each step's loss and gradient norm once the next is queued, as palmc does."""
    history, last = [], time.perf_counter()
    for (loss, norm), _ in pairwise(steps):
        record = {"loss": float(loss), "grad_norm": float(norm)}
        now = time.perf_counter()
        history.append(record | {"seconds": now - last})
        last = now
    print(json.dumps({"history": history, "peak_bytes": peak()}), flush=True)
