"""What PEFT, TRL and Transformers compute for the jobs in a folder, printed as JSON.

Its arguments are the folder, the model, DPO's reference model, and the rate of one step of SGD.
The folder has the records, and palmc's exports:
  adapter/, merged/  an adapter, and the model with it merged
  lora-*/            that adapter after the step on answers.jsonl
  dpo-*/             the model after the step on pairs.jsonl
For each of the last two, the result has the largest relative error in the gradient of any tensor.
"""

import json
import sys
from pathlib import Path

import datasets
import torch
import transformers
from peft import PeftModel
from safetensors.torch import load_file
from transformers import AutoModelForCausalLM, PreTrainedTokenizerFast
from trl import DPOConfig, DPOTrainer

NEW_TOKENS = 20


def load(source):
    return AutoModelForCausalLM.from_pretrained(source, dtype=torch.float32)


def records(name):
    return [json.loads(line) for line in (folder / name).read_text().splitlines()]


def relative_error(actual, expected):
    return ((actual - expected).norm() / expected.norm()).item()


def gradient_errors(model, pattern):
    trained = {
        name.replace(".default", ""): weight
        for name, weight in model.named_parameters()
        if weight.requires_grad
    }
    errors = {}
    for file in folder.glob(f"{pattern}/*.safetensors"):
        after = load_file(file)
        assert after.keys() == trained.keys()
        errors[file.parent.name] = max(
            relative_error((weight.data - after[name]) / rate, weight.grad)
            for name, weight in trained.items()
        )
    return errors


def log_likelihood(model, record, end=()):
    """Also gives the number of tokens."""
    prompt = tokenizer.encode(record["prompt"])
    answer = [*tokenizer.encode(record["completion"]), *end]
    labels = torch.tensor([[-100] * len(prompt) + answer])
    return -len(answer) * model(torch.tensor([prompt + answer]), labels=labels).loss, len(answer)


def lora():
    model = PeftModel.from_pretrained(load(name), folder / "adapter", is_trainable=True)
    each = [log_likelihood(model, it, [tokenizer.eos_token_id]) for it in records("answers.jsonl")]
    loss = -sum(total for total, _ in each) / sum(count for _, count in each)
    loss.backward()
    tokens = torch.tensor([tokenizer.encode(records("answers.jsonl")[0]["prompt"])])
    with torch.inference_mode():
        adapted, merged = model(tokens).logits, load(folder / "merged")(tokens).logits
        with model.disable_adapter():
            plain = model(tokens).logits
    return {
        "loss": loss.item(),
        "gradient_errors": gradient_errors(model, "lora-*"),
        "merged_error": relative_error(merged, adapted),
        "adapter_effect": relative_error(plain, adapted),
    }


def dpo(model):
    pairs = datasets.Dataset.from_list(records("pairs.jsonl"))
    settings = DPOConfig(folder / "trl", use_cpu=True, bf16=False, gradient_checkpointing=False)
    trainer = DPOTrainer(
        model, load(reference), settings, train_dataset=pairs, processing_class=tokenizer
    )
    loss = trainer.compute_loss(model, trainer.data_collator(list(trainer.train_dataset)))
    loss.backward()
    return {"loss": loss.item(), "gradient_errors": gradient_errors(model, "dpo-*")}


def continuation(model, record):
    prompt = record["prompt"]
    if isinstance(prompt, str):
        ids = tokenizer.encode(prompt)
    else:
        ids = tokenizer.apply_chat_template(prompt, add_generation_prompt=True)["input_ids"]
    whole = model.generate(torch.tensor([ids]), max_new_tokens=NEW_TOKENS, do_sample=False)
    new = whole[0, len(ids) :].tolist()
    return {"token_ids": new, "text": tokenizer.decode(new, skip_special_tokens=True)}


transformers.logging.set_verbosity_error()
transformers.logging.disable_progress_bar()
datasets.disable_progress_bars()
folder, name, reference, rate = Path(sys.argv[1]), *sys.argv[2:4], float(sys.argv[4])
tokenizer, model = PreTrainedTokenizerFast.from_pretrained(name), load(name)
with torch.inference_mode():
    scores = [log_likelihood(model, record) for record in records("answers.jsonl")]
    texts = [continuation(model, record) for record in records("prompts.jsonl")]
scores = [{"log_likelihood": total.item(), "tokens": count} for total, count in scores]
print(json.dumps({"scores": scores, "texts": texts, "lora": lora(), "dpo": dpo(model)}))
