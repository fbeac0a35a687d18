"""Prints Transformers' loss on a text file, and its greedy continuation of a prompt."""

import json
import sys
from pathlib import Path

import torch
from transformers import AutoModelForCausalLM, PreTrainedTokenizerFast

name, path, prompt, count = sys.argv[1:]
model = AutoModelForCausalLM.from_pretrained(name, dtype=torch.float32)
# This class follows tokenizer.json, where AutoTokenizer may put rules of its own.
tokenizer = PreTrainedTokenizerFast.from_pretrained(name)
with torch.inference_mode():
    document = torch.tensor(
        [[*tokenizer.encode(Path(path).read_text()), model.config.eos_token_id]]
    )
    start = tokenizer(prompt, return_tensors="pt")
    whole = model.generate(**start, max_new_tokens=int(count), do_sample=False)[0]
    new = whole[start.input_ids.shape[1] :].tolist()
    result = {
        "loss": model(document, labels=document).loss.item(),
        "tokens": document.shape[1] - 1,
        "token_ids": new,
        "text": tokenizer.decode(new, skip_special_tokens=True),
    }
print(json.dumps(result))
