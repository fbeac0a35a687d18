"""The step in PyTorch: compiled blocks and loss, fused matmuls, cuDNN attention and fused AdamW."""

from collections.abc import Callable, Iterator
from functools import partial

import torch
from torch import Tensor
from torch.nn import functional
from torch.nn.attention import SDPBackend, sdpa_kernel

from .job import BETAS, CLIP_NORM, EPSILON, RATE, WEIGHT_DECAY, Job, Weights, report, wait_for_turn

Layer = dict[str, Tensor]


def norm(job: Job, x: Tensor, scale: Tensor) -> Tensor:
    if job.model == "palm":
        return functional.layer_norm(x.float(), scale.shape, scale, eps=1e-6).bfloat16()
    return functional.rms_norm(x.float(), scale.shape, scale, eps=1e-5).bfloat16()


def attend(job: Job, q: Tensor, k: Tensor, v: Tensor, turn: Tensor) -> Tensor:
    q, k, v = (x.unflatten(-1, (-1, job.sizes["qk"])) for x in (q, k, v))
    cos, sin = turn

    def rope(x: Tensor) -> Tensor:
        a, b = x.chunk(2, -1)
        return torch.cat([a * cos - b * sin, b * cos + a * sin], -1).bfloat16()

    q, k, v = (x.transpose(1, 2) for x in (rope(q), rope(k), v))
    attended = functional.scaled_dot_product_attention(q, k, v, is_causal=True, enable_gqa=True)
    return attended.transpose(1, 2).flatten(2)


def palm_block(job: Job, x: Tensor, layer: Layer, turn: Tensor) -> Tensor:
    size, mlp = job.sizes["qk"], job.sizes["mlp"]
    fused = norm(job, x, layer["norm"]) @ layer["in"].bfloat16()
    q, k, v, gate, up = fused.split([job.sizes["head"] * size, size, size, mlp, mlp], -1)
    both = torch.cat([attend(job, q, k, v, turn), functional.silu(gate) * up], -1)
    return x + both @ layer["out"].bfloat16()


def llama_block(job: Job, x: Tensor, layer: Layer, turn: Tensor) -> Tensor:
    width = job.sizes["kv"] * job.sizes["qk"]
    qkv = norm(job, x, layer["attention_norm"]) @ layer["qkv"].bfloat16()
    q, k, v = qkv.split([job.sizes["group"] * width, width, width], -1)
    x = x + attend(job, q, k, v, turn) @ layer["out"].bfloat16()
    gate, up = (norm(job, x, layer["mlp_norm"]) @ layer["gate_up"].bfloat16()).chunk(2, -1)
    return x + (functional.silu(gate) * up) @ layer["down"].bfloat16()


def head_loss(job: Job, x: Tensor, outer: Layer, tokens: Tensor) -> Tensor:
    x = norm(job, x, outer["final_norm"])
    if job.model == "palm":
        logits = (x @ outer["table"].bfloat16().T).float() / x.shape[-1] ** 0.5
    else:
        logits = (x @ outer["head"].bfloat16()).float()
    targets = functional.pad(tokens[:, 1:], (0, 1), value=-100)
    return functional.cross_entropy(logits.flatten(0, 1), targets.flatten())


def make_loss(job: Job, device: str) -> Callable[[Layer, list[Layer], Tensor], Tensor]:
    compiled = partial(torch.compile, fullgraph=True, dynamic=False, disable=job.on_cpu)
    block, head = compiled(palm_block if job.model == "palm" else llama_block), compiled(head_loss)
    half = job.sizes["qk"] // 2
    frequency = job.rope_base ** (-torch.arange(half, device=device) / half)
    angle = torch.outer(torch.arange(job.sizes["seq"], device=device), frequency)[:, None]
    turn = torch.stack([angle.cos(), angle.sin()])

    def loss(outer: Layer, layers: list[Layer], tokens: Tensor) -> Tensor:
        x = functional.embedding(tokens, outer["table"]).bfloat16()
        with sdpa_kernel(SDPBackend.MATH if job.on_cpu else SDPBackend.CUDNN_ATTENTION):
            for layer in layers:
                x = block(job, x, layer, turn)
        return head(job, x, outer, tokens)

    return loss


def placed(weights: Weights, device: str) -> Layer:
    return {name: torch.tensor(x, device=device, requires_grad=True) for name, x in weights.items()}


def main() -> None:
    job = Job.from_arguments()
    device = "cpu" if job.on_cpu else "cuda"
    outer_weights, layer_weights = job.fused_weights()
    batches = torch.tensor(job.batches(), device=device).long()
    loss_of = make_loss(job, device)
    # One layer is enough to compile them all.
    loss_of(
        placed(outer_weights, device), [placed(layer_weights[0], device)], batches[0]
    ).backward()
    torch.cuda.empty_cache()
    wait_for_turn()

    outer, *layers = (placed(weights, device) for weights in (outer_weights, *layer_weights))
    parameters = [weight for group in (outer, *layers) for weight in group.values()]
    optimizer = torch.optim.AdamW(parameters, RATE, BETAS, EPSILON, WEIGHT_DECAY, fused=True)

    def steps() -> Iterator[tuple["Pending", "Pending"]]:
        for tokens in batches:
            loss = loss_of(outer, layers, tokens)
            loss.backward()
            length = torch.nn.utils.get_total_norm([weight.grad for weight in parameters])
            # The fused kernel divides by this, so clipping needs no pass of its own.
            optimizer.grad_scale = (length / CLIP_NORM).clamp(min=1)
            optimizer.step()
            optimizer.zero_grad()
            yield Pending(loss), Pending(length)

    report(steps(), lambda: 0 if job.on_cpu else int(torch.cuda.max_memory_allocated()))


class Pending:
    """A number on its way to the host. Reading it does not wait for later steps."""

    def __init__(self, value: Tensor) -> None:
        self._copy = value.detach().to("cpu", non_blocking=True)
        self._copied = torch.cuda.current_stream().record_event() if value.is_cuda else None

    def __float__(self) -> float:
        if self._copied is not None:
            self._copied.synchronize()
        return float(self._copy)


if __name__ == "__main__":
    main()
