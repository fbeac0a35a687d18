"""The programs on which predicted memory is checked."""

from dataclasses import dataclass, replace

# Each is an example or a config here, and the sizes that replace its own.
MODELS = {
    "llama-1b": ("llama", "layer=16,embed=2048,qk=64,mlp=8192"),
    "llama-4-layers": ("llama", "layer=4,embed=2048,qk=64,mlp=8192"),
    "llama-3b": ("llama", "layer=28,embed=3072,group=3,mlp=8192"),
    "llama-8b": ("llama-3.1-8b", ""),
    "llama-8b-long": ("llama-8b-long", ""),
    "llama-70b": ("llama", "layer=80,embed=8192,group=8,mlp=28672"),
    "llama-405b": ("llama", "layer=126,embed=16384,group=16,mlp=53248"),
    "palm-1b": ("palm", "layer=16,embed=2048,head=8,vocab=32000"),
    "palm-8b": ("palm-8b", ""),
    "palm-62b": ("palm-62b", ""),
    "palm-540b": ("palm-540b", ""),
    "gemma2-2b": ("gemma2", "layer=26,embed=2304,kv=4,qk=256,mlp=9216,vocab=256000,window=4096"),
    "gemma2-9b": ("gemma2", "layer=42,embed=3584,kv=8,qk=256,mlp=14336,vocab=256000,window=4096"),
    "gpt2": ("gpt2", "layer=12,embed=768,head=12,vocab=50257"),
    "gpt2-xl": ("gpt2", "layer=48,embed=1600,head=25,vocab=50257"),
    "mixer": ("mixer", "layer=24,embed=1024,token_mlp=512,channel_mlp=4096,vocab=8192"),
    "muon": ("muon", "layer=24,embed=1024,kv=4,group=4,qk=64,mlp=4096,vocab=32000"),
    "deepseek-v3": ("deepseek-v3", ""),
    "deepseek-16b": ("deepseek-v3", "layer=27,embed=2048,head=16,expert=64,expert_mlp=1408"),
    "qwen3-235b": ("qwen3-235b.json", ""),
    "qwen3-30b": ("qwen3-235b.json", "layer=48,embed=2048,group=8,expert_mlp=768"),
}


@dataclass(frozen=True)
class Row:
    model: str
    batch: int
    seq: int
    cluster: str
    slices: int = 1
    stage: int = 1
    data: int = 1
    fsdp: int = 1
    expert: int = 1
    context: int = 1
    tensor: int = 1
    strategy: str | None = None
    remat: str = "full"
    offload: str = "none"
    microbatches: int = 1
    stretches: int = 1
    tiles: int = 1
    precision: str = "bf16"
    kernels: str | None = None
    split: str | None = None
    # Otherwise the planner chooses the mesh and all else in `plan` below.
    pinned: bool = True

    def arguments(self) -> list[str]:
        example, sizes = MODELS[self.model]
        job = {
            "set": f"{sizes},batch={self.batch},seq={self.seq}".lstrip(","),
            "cluster": self.cluster,
            "slices": self.slices,
            "precision": self.precision,
            "kernels": self.kernels,
            "context": self.strategy,
            "split": self.split,
        }
        axes = ("stage", "data", "fsdp", "expert", "context", "tensor")
        plan = {
            "mesh": ",".join(f"{axis}={getattr(self, axis)}" for axis in axes),
            "remat": self.remat,
            "offload": self.offload,
            "microbatches": self.microbatches,
            "stretches": self.stretches,
            "tiles": self.tiles,
        }
        flags = job | plan if self.pinned else job
        given = (f"--{flag}={value}" for flag, value in flags.items() if value)
        file = f"bench/{example}" if example.endswith(".json") else f"examples/{example}.palm"
        return [file, *given, *([] if self.pinned else ["--mesh="])]


# The compiler's schedules of these were studied to write the model.
STUDIED = [
    Row("llama-8b", 128, 8192, "tpu-v5p:4x4x4", fsdp=64),
    Row("llama-1b", 16, 4096, "tpu-v5e:2x4", fsdp=8),
    Row("llama-1b", 16, 2048, "tpu-v5p:2x2x1", data=4, remat="none"),
    Row("llama-8b", 16, 4096, "tpu-v6e:4x4", fsdp=4, tensor=4),
    Row("llama-8b", 1, 262144, "tpu-v5p:2x2x2", context=8, strategy="ring", tiles=4),
    Row("llama-1b", 1, 262144, "tpu-v6e:2x4", context=8, strategy="ulysses"),
    Row("llama-3b", 2, 65536, "tpu-v4:2x2x2", fsdp=2, context=4, strategy="all-gather", remat="a"),
    Row("palm-8b", 64, 2048, "tpu-v4:2x2x4", fsdp=4, tensor=4),
    Row("palm-1b", 128, 2048, "tpu-v5e:2x2", slices=2, fsdp=4, microbatches=4),
    Row("gemma2-2b", 16, 8192, "tpu-v6e:2x4", fsdp=8),
    Row("gpt2", 64, 1024, "tpu-v5e:2x2", data=4, remat="none"),
    Row("gpt2-xl", 256, 1024, "tpu-v4:2x2x1", fsdp=4, microbatches=2),
    Row("mixer", 512, 256, "tpu-v5e:2x2", data=2, tensor=2),
    Row("muon", 32, 2048, "tpu-v6e:2x2", fsdp=4),
    Row("palm-540b", 2048, 2048, "tpu-v4:12x16x16", slices=2, fsdp=256, tensor=12),
    Row("llama-70b", 64, 4096, "tpu-v5p:4x4x4", fsdp=64),
    Row("llama-1b", 4, 2048, "tpu-v6e:1x1"),
    Row("palm-1b", 1, 131072, "tpu-v5e:2x4", context=8, strategy="usp:2", tiles=2),
]

# These played no part in writing the model.
UNSEEN = [
    Row("llama-8b", 1, 1048576, "tpu-v5p:4x4x4", context=64, strategy="ring"),
    Row("llama-70b", 512, 8192, "tpu-v6e:16x16", fsdp=256),
    Row("llama-8b", 64, 2048, "tpu-v5e:4x8", fsdp=16, tensor=2, microbatches=2),
    Row("llama-3b", 32, 4096, "tpu-v5p:2x2x2", data=2, fsdp=4, remat="none"),
    Row("llama-3b", 4, 32768, "tpu-v4:2x2x2", fsdp=4, context=2, strategy="ulysses", tiles=2),
    Row("palm-62b", 512, 2048, "tpu-v4:4x4x8", fsdp=32, tensor=4),
    Row("palm-8b", 256, 2048, "tpu-v6e:8x8", fsdp=64, remat="a"),
    Row("gemma2-9b", 64, 8192, "tpu-v5p:2x4x4", fsdp=32, remat="attention"),
    Row("gemma2-2b", 1, 65536, "tpu-v5e:4x4", context=8, tensor=2, strategy="ring"),
    Row("gpt2-xl", 128, 1024, "tpu-v6e:2x4", data=2, fsdp=4),
    Row("gpt2", 32, 1024, "tpu-v4:2x2x1", fsdp=4, precision="f32", kernels="none"),
    Row("palm-1b", 64, 4096, "tpu7x:2x2x1", fsdp=8, remat="none"),
]

# The planner fills the memory, so these test its margin.
CHOSEN = [
    Row("palm-540b", 2048, 2048, "tpu-v4:12x16x16", slices=2, pinned=False),
    Row("palm-8b", 256, 2048, "tpu-v5e:8x8", pinned=False),
    Row("llama-8b", 256, 8192, "tpu-v5p:4x4x4", pinned=False),
    Row("llama-70b", 256, 8192, "tpu-v6e:16x16", pinned=False),
    Row("gemma2-9b", 128, 8192, "tpu-v4:4x4x4", pinned=False),
    Row("llama-1b", 64, 4096, "tpu-v5e:2x4", pinned=False),
]


def longest(mebitokens: int, cluster: str, devices: int) -> Row:
    seq = mebitokens << 20
    return Row(
        "llama-8b-long", 1, seq, cluster, context=devices, strategy="ring", remat="a", tiles=16
    )


LONG = [
    longest(4, "tpu-v5p:4x4x4", 64),
    longest(8, "tpu-v5p:4x4x4", 64),
    longest(14, "tpu7x:4x4x4", 128),
    longest(16, "tpu7x:4x4x4", 128),
]

PALM_IN_MICROBATCHES = Row(
    "palm-540b", 2048, 2048, "h100:2048", data=2, fsdp=128, tensor=8, microbatches=4
)

# XLA's buffer assignments of these were studied to write the rules for GPUs.
GPU = [
    Row("llama-8b", 8, 8192, "h100:8", fsdp=8, remat="none"),
    Row("llama-8b", 32, 8192, "h100:16", fsdp=16),
    Row(
        "llama-8b", 1, 131072, "h100:32", context=16, tensor=2, strategy="all-gather", remat="none"
    ),
    Row("llama-8b", 1, 131072, "h100:32", context=16, tensor=2, strategy="ulysses", remat="none"),
    Row("llama-8b", 1, 131072, "h100:32", context=8, tensor=4, strategy="ring", remat="none"),
    Row("llama-8b", 1, 524288, "h100:32", context=32, strategy="usp:8", remat="a", tiles=4),
    replace(PALM_IN_MICROBATCHES, split="head=tensor"),
    Row("llama-70b", 128, 4096, "b200:64", fsdp=64, remat="a"),
    Row("llama-70b", 64, 8192, "h100:128", fsdp=16, tensor=8, microbatches=2, remat="none"),
    Row("llama-1b", 8, 2048, "h100:1", remat="none"),
    Row("llama-1b", 64, 4096, "a100:8", data=8, microbatches=2),
    Row("llama-3b", 32, 4096, "h100:8", slices=2, fsdp=8, remat="none", kernels="cudnn"),
    Row("palm-1b", 64, 2048, "h200:4", data=2, fsdp=2, remat="none"),
    Row("palm-8b", 64, 2048, "h100:16", fsdp=8, tensor=2),
    Row("palm-62b", 256, 2048, "h200:64", fsdp=64, remat="a"),
    Row("gemma2-2b", 16, 8192, "h100:8", fsdp=8),
    Row("gpt2", 64, 1024, "a100:2", data=2, remat="none"),
    Row("gpt2-xl", 128, 1024, "h100:4", fsdp=4, microbatches=2),
    Row("mixer", 512, 256, "h100:4", data=2, tensor=2),
    Row("muon", 32, 2048, "h100:4", fsdp=4, precision="f32", kernels="none"),
    Row("llama-3b", 16, 4096, "h100:8", data=2, tensor=4),
    Row("palm-1b", 32, 4096, "a100:4", data=2, tensor=2, remat="a"),
    Row("llama-70b", 512, 8192, "h100:256", pinned=False),
    Row("gemma2-9b", 256, 4096, "a100:32", fsdp=16, tensor=2, microbatches=4),
    Row("llama-4-layers", 16, 2048, "a100:8", fsdp=4, tensor=2, kernels="cudnn"),
]

# These played no part in writing those rules.
GPU_UNSEEN = [
    Row("llama-8b", 16, 8192, "h100:8", pinned=False),
    Row("llama-8b", 1, 131072, "h100:32", strategy="usp", pinned=False),
    Row("palm-62b", 1024, 2048, "h100:128", pinned=False),
    Row("gemma2-2b", 128, 2048, "h200:8", data=2, fsdp=4, microbatches=2, remat="none"),
    Row("llama-3b", 256, 2048, "b200:32", fsdp=16, tensor=2, microbatches=4),
    Row("palm-540b", 2048, 2048, "h100:2048", pinned=False),
    Row("gemma2-9b", 64, 8192, "h200:16", pinned=False),
    Row("llama-3b", 4, 65536, "a100:16", fsdp=4, context=4, strategy="ring", remat="a"),
    Row("llama-8b-long", 2, 262144, "b200:16", fsdp=2, context=8, strategy="all-gather", tiles=4),
    Row("llama-1b", 32, 4096, "h100:4", tensor=4, kernels="cudnn"),
    Row("palm-8b", 128, 2048, "b200:16", data=2, fsdp=8, remat="none", kernels="mlir"),
    Row("gpt2-xl", 64, 1024, "a100:8", data=2, fsdp=4, remat="none"),
    Row("llama-8b", 4, 8192, "h100:8", tensor=8),
    Row("llama-8b", 4, 8192, "h100:8", tensor=8, split="embed=tensor"),
    Row("llama-8b", 8, 8192, "h100:8", tensor=8, split="embed=tensor"),
    Row("llama-8b", 8, 4096, "h100:8", tensor=8, split="mlp=none,vocab=none"),
    replace(PALM_IN_MICROBATCHES, split="embed=tensor"),
    # The compiler takes more where the card has room, and less near the limit.
    Row("gemma2-2b", 208, 2048, "h200:8", data=2, fsdp=4, microbatches=2, remat="none"),
    Row("gemma2-2b", 208, 2048, "h100:8", data=2, fsdp=4, microbatches=2, remat="none"),
    Row("gemma2-9b", 64, 11008, "h200:16", fsdp=8, tensor=2, microbatches=2, remat="none"),
]

EXPERTS = [
    Row("deepseek-v3", 4096, 4096, "h100:2048", pinned=False),
    Row("qwen3-235b", 1024, 4096, "h100:512", pinned=False),
    Row("qwen3-30b", 64, 4096, "h100:32", fsdp=4, expert=8),
    Row("qwen3-30b", 32, 4096, "b200:16", fsdp=16, remat="none"),
    Row("deepseek-16b", 64, 4096, "h200:16", fsdp=2, expert=4, tensor=2, microbatches=2),
    Row("qwen3-30b", 16, 4096, "a100:16", expert=16, kernels="cudnn"),
]

LLAMA_405B = Row(
    "llama-405b", 256, 8192, "h100:512", stage=8, fsdp=8, tensor=8, microbatches=32, precision="fp8"
)

# The first four have published meshes.
STAGES = [
    LLAMA_405B,
    replace(LLAMA_405B, stretches=2),
    Row("deepseek-v3", 4096, 4096, "gb200:256", stage=4, expert=64, microbatches=64, stretches=4),
    Row("qwen3-235b", 8192, 4096, "gb200:256", stage=8, expert=32, microbatches=256, stretches=3),
    Row(
        "llama-70b", 128, 8192, "h100:64", stage=4, fsdp=2, tensor=8, microbatches=64, remat="none"
    ),
    Row("llama-8b", 32, 8192, "h100:4", stage=4, microbatches=32, stretches=2, remat="a"),
    Row("gemma2-9b", 64, 4096, "h200:8", stage=2, data=2, tensor=2, microbatches=8, remat="none"),
]

KEPT = [
    Row("llama-8b", 16, 8192, "h200:8", fsdp=8, remat="a"),
    Row("llama-8b-long", 1, 524288, "h200:8", context=8, strategy="ring", remat="a", tiles=16),
    Row("llama-70b", 32, 4096, "h200:32", fsdp=32),
]

# Each follows the same plan with nothing on the host.
OFFLOAD = [
    row
    for kept, offload in zip(KEPT, ("optimizer,input,a", "input,a", "optimizer"), strict=True)
    for row in (kept, replace(kept, offload=offload))
]

GROUPS = {
    "studied": STUDIED,
    "unseen": UNSEEN,
    "chosen": CHOSEN,
    "long": LONG,
    "gpu": GPU,
    "gpu-unseen": GPU_UNSEEN,
    "experts": EXPERTS,
    "stages": STAGES,
    "offload": OFFLOAD,
}
