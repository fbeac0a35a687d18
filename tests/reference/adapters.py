"""What PEFT computes. Its arguments are a file with `tokens`, and some folders.

Each folder has a model in base/, and palmc's exports of one run in adapter/ and merged/. It gets
  theirs/             an adapter that PEFT made, with random weights
  result.safetensors  the logits of the `base`, with the `adapter`, `merged`, and with `theirs`
"""

import sys
import warnings
from pathlib import Path

import torch
import transformers
from hub import PLAIN
from peft import LoraConfig, PeftModel, get_peft_model
from safetensors.torch import load_file, save_file
from transformers import AutoModelForCausalLM


def load(folder):
    return AutoModelForCausalLM.from_pretrained(folder, **PLAIN)


def random_adapter(model):
    """With a rank and a scale of their own for some matrices, and with experts."""
    stacks = [name for name, it in model.named_parameters() if "experts." in name and it.dim() == 3]
    layers = (torch.nn.Linear, transformers.Conv1D)
    modules = [name for name, it in model.named_modules() if isinstance(it, layers)]
    spared = {"lm_head", "embed_out"} | (
        {"out_proj"} if model.config.model_type == "mamba2" else set()
    )
    names = sorted({name.split(".")[-1] for name in modules} - spared)
    config = LoraConfig(
        r=2,
        lora_alpha=3,
        rank_pattern={names[0]: 3},
        alpha_pattern={names[-1]: 1, modules[-2]: 5},
        use_rslora=len(names) % 2 == 1,
        target_modules=names,
        target_parameters=sorted({".".join(name.split(".")[-2:]) for name in stacks}) or None,
    )
    adapted = get_peft_model(model, config)
    for name, weight in adapted.named_parameters():
        if "lora_" in name:
            weight.data.normal_(0, 0.2)
    return adapted


def compare(folder, tokens):
    theirs = random_adapter(load(folder / "base"))
    theirs.save_pretrained(folder / "theirs")
    models = {
        "base": load(folder / "base"),
        "adapter": PeftModel.from_pretrained(load(folder / "base"), folder / "adapter"),
        "merged": load(folder / "merged"),
        "theirs": theirs,
    }
    with torch.inference_mode():
        logits = {name: model.eval()(tokens).logits for name, model in models.items()}
    save_file(logits, folder / "result.safetensors")


transformers.logging.set_verbosity_error()
transformers.logging.disable_progress_bar()
warnings.simplefilter("ignore")
torch.set_num_threads(1)
torch.manual_seed(0)
for path in sys.argv[2:]:
    compare(Path(path), load_file(sys.argv[1])["tokens"].long())
