"""Fine-tunes or decodes with Transformers until it is killed, printing a line of JSON a step."""

import argparse
import json
import sys
import time
from itertools import count
from typing import Any

import torch
from peft import LoraConfig, get_peft_model
from transformers import AutoConfig, AutoModelForCausalLM, AutoTokenizer


def fine_tune(model: Any, batch: int, seq: int, is_compiled: bool) -> None:
    model.train()
    trained = [weight for weight in model.parameters() if weight.requires_grad]
    optimizer = torch.optim.AdamW(trained, lr=1e-5, fused=True)
    forward = torch.compile(model) if is_compiled else model
    for step in count(1):
        tokens = torch.randint(model.config.vocab_size, (batch, seq))
        loss = forward(input_ids=tokens, labels=tokens, use_cache=False).loss
        loss.backward()
        # palmc reports the gradient's norm at every step too.
        torch.nn.utils.clip_grad_norm_(trained, 1.0, foreach=True)
        optimizer.step()
        optimizer.zero_grad()
        print(json.dumps({"step": step, "loss": loss.item()}), flush=True)


class Clock:
    """A streamer that notes when the prompt and each token arrive."""

    def __init__(self) -> None:
        self.times: list[float] = []

    def put(self, _: object) -> None:
        self.times.append(time.perf_counter())

    def end(self) -> None:
        pass


def decode(model: Any, tokenizer: Any, tokens: int) -> None:
    """Continues each line of the standard input, which is a prompt in JSON."""
    for line in sys.stdin:
        clock, prompt = Clock(), tokenizer(json.loads(line), return_tensors="pt")
        with torch.inference_mode():
            model.generate(**prompt, streamer=clock, max_new_tokens=tokens, do_sample=False)
        rate = (len(clock.times) - 2) / (clock.times[-1] - clock.times[1])
        print(json.dumps({"tokens_per_second": rate}), flush=True)


def decode_together(model: Any, tokenizer: Any, tokens: int) -> None:
    """Continues each line of the standard input, which is a list of prompts in JSON."""
    for line in sys.stdin:
        prompts = tokenizer(
            json.loads(line), return_tensors="pt", padding=True, padding_side="left"
        )
        start = time.perf_counter()
        with torch.inference_mode():
            whole = model.generate(**prompts, max_new_tokens=tokens, do_sample=False)
        seconds, new = time.perf_counter() - start, whole[:, prompts.input_ids.shape[1] :]
        print(json.dumps({"seconds": seconds, "token_ids": new.tolist()}), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", help="a name, or a config.json for random weights")
    parser.add_argument("--experts", help="Transformers' `experts_implementation`")
    parser.add_argument("--dtype", default="float32")
    parser.add_argument("--compile", action="store_true", help="fine-tune under torch.compile")
    parser.add_argument("--lora", nargs="+", metavar=("RANK", "MODULE"), help="by default all")
    task = parser.add_mutually_exclusive_group(required=True)
    task.add_argument("--fine-tune", nargs=2, type=int, metavar=("BATCH", "SEQ"))
    task.add_argument("--decode", type=int, metavar="TOKENS")
    task.add_argument("--decode-together", type=int, metavar="TOKENS")
    arguments = parser.parse_args()
    options = {"dtype": arguments.dtype, "experts_implementation": arguments.experts}
    if arguments.model.endswith(".json"):
        config = AutoConfig.from_pretrained(arguments.model)
        model = AutoModelForCausalLM.from_config(config, **options)
    else:
        model = AutoModelForCausalLM.from_pretrained(arguments.model, **options)
    if arguments.lora:
        rank, modules = int(arguments.lora[0]), arguments.lora[1:] or "all-linear"
        config = LoraConfig(r=rank, lora_alpha=2 * rank, target_modules=modules)
        model = get_peft_model(model, config)
    if arguments.fine_tune:
        batch, seq = arguments.fine_tune
        fine_tune(model, batch, seq, arguments.compile)
    else:
        tokenizer = AutoTokenizer.from_pretrained(arguments.model)
        serve = decode if arguments.decode else decode_together
        serve(model, tokenizer, arguments.decode or arguments.decode_together)


if __name__ == "__main__":
    main()
