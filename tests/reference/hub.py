"""What Transformers computes.

`make FOLDER` writes, for each case, FOLDER/CASE with
  model/              random weights, and the config as the case spells it
  gradients/          the loss's gradients as weights, and the config as Transformers spells it
  result.safetensors  tokens, logits and the loss
and for each type, FOLDER/defaults/TYPE.json: the config with every default written out.

`logits TOKENS MODEL...` loads each model strictly, and writes MODEL/result.safetensors.
"""

import json
import sys
from pathlib import Path

import torch
import transformers
from hub_cases import CASES, DTYPES, SHARDED, WITHOUT_HEAD
from safetensors.torch import load_file, save_file
from transformers import AutoConfig, AutoModelForCausalLM

ROWS, SEQ = 2, 24


def randomise(model):
    """Every weight matters: no norm is plain, no bias is zero, and no softmax is flat."""
    for name, weight in model.named_parameters():
        if weight.dim() == 2 and "norm" not in name:
            weight.data.normal_(0, 0.2)
        else:
            weight.data += 0.3 * torch.randn_like(weight)


def evaluate(folder, tokens):
    model, report = AutoModelForCausalLM.from_pretrained(
        folder, dtype=torch.float32, attn_implementation="eager", output_loading_info=True
    )
    assert not any(report.values()), (folder, report)
    output = model.eval()(tokens.long(), labels=tokens.long(), use_cache=False)
    return model, output


def save_result(folder, tokens, output):
    result = {"tokens": tokens.float(), "logits": output.logits, "loss": output.loss}
    save_file({key: it.detach() for key, it in result.items()}, folder / "result.safetensors")


def make_case(folder, name, keys, tokens):
    saved = folder / "model"
    saved.mkdir(parents=True)
    (saved / "config.json").write_text(json.dumps(keys))
    model = AutoModelForCausalLM.from_config(AutoConfig.from_pretrained(saved))
    randomise(model)
    model.to(getattr(torch, DTYPES.get(name, "float32")))
    part = model.base_model if name in WITHOUT_HEAD else model
    part.save_pretrained(saved, max_shard_size="20KB" if name in SHARDED else "1GB")
    (saved / "config.json").write_text(json.dumps(keys))

    model, output = evaluate(saved, tokens)
    save_result(folder, tokens, output)
    output.loss.backward()
    for weight in model.parameters():
        weight.data = weight.grad
    model.save_pretrained(folder / "gradients")
    # A Mistral with `layer_types` would be saved under another name.
    config = folder / "gradients" / "config.json"
    config.write_text(config.read_text().replace("inistral", "istral"))


def make(folder):
    torch.manual_seed(0)
    tokens = torch.randint(67, (ROWS, SEQ))
    for name, keys in CASES.items():
        make_case(folder / name, name, keys, tokens)
    (folder / "defaults").mkdir()
    for model_type in {keys["model_type"] for keys in CASES.values()}:
        config = AutoConfig.for_model(model_type)
        config.to_json_file(folder / "defaults" / f"{model_type}.json", use_diff=False)


def logits(result, *folders):
    tokens = load_file(result)["tokens"]
    for folder in folders:
        save_result(folder, tokens, evaluate(folder, tokens)[1])


if __name__ == "__main__":
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    torch.set_num_threads(1)
    {"make": make, "logits": logits}[sys.argv[1]](*map(Path, sys.argv[2:]))
