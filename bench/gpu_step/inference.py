"""Checks `eval` and `generate` against Transformers, on small models with random weights.

It runs in a process of its own, which takes palmc and a cluster and prints a list of rows as JSON.
"""

import json
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np
import torch
from transformers import AutoConfig, AutoModelForCausalLM

from processes import run

ROWS, SEQ, TOKENS = 4, 256, 48
# A byte is a token. The prompt is long enough for the attention kernels, and passes the window.
PROMPT = "Sphinx of black quartz, judge my vow. " * 4
COMMON = {
    "vocab_size": 256,
    "num_hidden_layers": 2,
    "hidden_size": 256,
    "intermediate_size": 512,
    "head_dim": 64,
    "num_attention_heads": 4,
    "num_key_value_heads": 2,
    # With the usual 0.02, attention is almost even, and a fault in it would hardly show.
    "initializer_range": 0.08,
    "tie_word_embeddings": False,
    "bos_token_id": None,
    "eos_token_id": None,
}
MODELS = {
    "llama": {},
    "gemma2": {"sliding_window": 96, "query_pre_attn_scalar": 64},
    "qwen3_moe": {"num_experts": 8, "num_experts_per_tok": 2, "moe_intermediate_size": 128},
}


def greedy_rows(model: Any) -> torch.Tensor:
    """The model's own text has a low loss, which any fault raises. That of noise would not move."""
    starts = torch.randint(COMMON["vocab_size"], (ROWS, 8))
    return model.generate(starts, max_length=SEQ, do_sample=False)


def compare(model: Any, rows: torch.Tensor, loss: float, generated: list[int]) -> dict[str, float]:
    """Each token is judged after palmc's earlier ones, so that a near tie decides only itself."""
    tokens = torch.tensor([*PROMPT.encode(), *generated])
    logits = model(tokens[None]).logits[0, len(PROMPT) - 1 : -1]
    chosen = logits.gather(1, tokens[len(PROMPT) :, None])[:, 0]
    shortfalls = (logits.amax(1) - chosen) / logits.std(1)
    return {
        "loss": abs(loss / float(model(rows, labels=rows).loss) - 1),
        "tokens": len(generated),
        "same_tokens": int((shortfalls == 0).sum()),
        "shortfall": float(shortfalls.max()),
    }


def main() -> None:
    palmc, cluster = sys.argv[1:]
    torch.manual_seed(0)
    with tempfile.TemporaryDirectory() as scratch:
        models, texts = {}, {}
        for name, settings in MODELS.items():
            config, folder = AutoConfig.for_model(name, **COMMON | settings), Path(scratch, name)
            # Only this form has the soft cap.
            model = AutoModelForCausalLM.from_config(config, attn_implementation="eager").eval()
            model.requires_grad_(False)
            model.save_pretrained(folder / "saved")
            run(palmc, "import", folder / "saved", "-o", folder / "imported")
            models[name], texts[name] = model, greedy_rows(model)
            np.save(folder / "rows.npy", texts[name].numpy())

        def check(name: str, precision: str) -> dict[str, Any]:
            folder = Path(scratch, name)
            flags = [f"--cluster={cluster}", f"--precision={precision}", "--tokenizer=bytes"]

            def ask(command: str, *more: object) -> Any:
                sizes = f"--set=batch={ROWS},seq={SEQ}"
                return json.loads(
                    run(palmc, command, folder / "imported", sizes, *flags, *more, "--json")
                )

            loss = ask("eval", "--data", folder / "rows.npy")["loss"]
            generated = ask("generate", "--prompt", PROMPT, "--tokens", TOKENS)["token_ids"]
            figures = compare(models[name], texts[name], loss, generated)
            return {"model": name, "precision": precision} | figures

        with ThreadPoolExecutor() as pool:
            rows = list(pool.map(lambda case: check(*case), product(MODELS, ["f32", "bf16"])))
    print(json.dumps(rows))


if __name__ == "__main__":
    main()
