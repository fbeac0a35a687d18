"""Models in the narrow formats of DeepSeek-V3 and gpt-oss, which Transformers' own code widens."""

import json

import torch
from safetensors.torch import load_file, save_file
from transformers.integrations.finegrained_fp8 import Fp8Dequantize
from transformers.integrations.mxfp4 import convert_moe_packed_tensors


def fp8(name, weight, config):
    if "proj" not in name:
        return {name: weight}, weight
    block = config["weight_block_size"]
    blocks = [-(-size // each) for size, each in zip(weight.shape, block, strict=True)]
    scales = 0.002 + 0.004 * torch.rand(blocks)
    # Transformers widens only whole blocks.
    padded = (50 * torch.randn(blocks[0] * block[0], blocks[1] * block[1])).to(torch.float8_e4m3fn)
    widened = Fp8Dequantize(None)._dequantize_one(padded, scales)
    narrow, widened = (it[: weight.shape[0], : weight.shape[1]].clone() for it in (padded, widened))
    return {name: narrow, f"{name}_scale_inv": scales}, widened


def mxfp4(name, weight, _):
    if weight.dim() < 3:
        return {name: weight}, weight
    experts, inputs, outputs = weight.shape
    blocks = torch.randint(256, (experts, outputs, inputs // 32, 16), dtype=torch.uint8)
    scales = torch.randint(121, 125, blocks.shape[:3], dtype=torch.uint8)
    widened = convert_moe_packed_tensors(blocks, scales, dtype=torch.float32)
    return {f"{name}_blocks": blocks, f"{name}_scales": scales}, widened.contiguous()


def quantise(plain, narrow, keys):
    """Fills `narrow` with random matrices, and gives the model in `plain` their values."""
    config = keys["quantization_config"]
    method = {"fp8": fp8, "mxfp4": mxfp4}[config["quant_method"]]
    weights, stored = load_file(plain / "model.safetensors"), {}
    for name in weights:
        parts, weights[name] = method(name, weights[name], config)
        stored |= parts
    narrow.mkdir()
    (narrow / "config.json").write_text(json.dumps(keys))
    save_file(stored, narrow / "model.safetensors")
    save_file(weights, plain / "model.safetensors", metadata={"format": "pt"})
