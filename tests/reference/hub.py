"""What Transformers computes.

`make FOLDER` writes, for each case, FOLDER/CASE with
  model/              random weights, and the config as the case spells it
  gradients/          the loss's gradients as weights, and the config as Transformers spells it
  result.safetensors  tokens, logits and the training loss; for some cases, also the logits of the
                      first row when it is decoded
and for each type, FOLDER/defaults/TYPE.json: the config with every default written out.

`logits TOKENS MODEL [TOKENS MODEL]...` loads each model strictly, and writes
MODEL/result.safetensors.

`chat MODEL` writes MODEL/chat.json: the tokens of a chat that says "hi", with the greedy answer.
"""

import json
import sys
from pathlib import Path

import torch
import transformers
from hub_cases import CASES, DECODED, DTYPES, RECURRENT, SHARDED, STACKED, TIED, WITHOUT_HEAD
from hub_quantised import quantise
from safetensors.torch import load_file, save_file
from transformers import AutoConfig, AutoModelForCausalLM, AutoModelForImageTextToText

ROWS, SEQ, PROMPT = 2, 24, 5
# No chunk and no count of devices divides it.
RECURRENT_SEQ = 23
PLAIN = {"dtype": torch.float32, "attn_implementation": "eager", "experts_implementation": "eager"}


def auto_class(folder):
    is_multimodal = "text_config" in json.loads((folder / "config.json").read_text())
    return AutoModelForImageTextToText if is_multimodal else AutoModelForCausalLM


def randomise(model):
    """Every weight matters: no norm is plain, no bias is zero, and no softmax is flat."""
    for name, weight in model.named_parameters():
        if name.endswith("A_log"):
            # A state then lasts for tens of tokens, and so crosses chunks and devices.
            weight.data.normal_(-3, 0.5)
        elif name.endswith(("dt_bias", "conv1d.weight")):
            weight.data.normal_(0, 0.5)
        elif weight.dim() >= 2 and "norm" not in name:
            weight.data.normal_(0, 0.2)
        else:
            weight.data += 0.3 * torch.randn_like(weight)
    for name, buffer in model.named_buffers():
        if name.endswith("correction_bias"):
            buffer.normal_(0, 0.1)


def first_of_ties(scores, k, dim=-1, **_):
    """Stands in for `topk`, which leaves open which of equal scores it takes."""
    values, indices = scores.sort(dim=dim, descending=True, stable=True)
    return torch.return_types.topk([it.narrow(dim, 0, k) for it in (values, indices)])


def evaluate(folder, tokens):
    model, report = auto_class(folder).from_pretrained(folder, **PLAIN, output_loading_info=True)
    # An export leaves out the tensors of a shared expert that has no width.
    empty = {name for name, weight in model.named_parameters() if weight.numel() == 0}
    assert not any(set(names) - empty for names in report.values()), (folder, report)
    output = model.eval()(tokens.long(), labels=tokens.long(), use_cache=False)
    return model, output


def scaled_down(x, p=0.5, training=True, inplace=False):
    """Stands in for dropout, in palmc too. Attention's probabilities have four dimensions."""
    return x * (1 - p) if training and x.dim() == 3 else x


def decode(folder, row):
    """LongRoPE starts its cache anew when it changes its factors, which is as if it had none."""
    model = AutoModelForCausalLM.from_pretrained(folder, **PLAIN).eval()
    use_cache = getattr(model.config, "rope_parameters", {}).get("rope_type") != "longrope"
    key = "cache_params" if model.config.model_type == "mamba2" else "past_key_values"
    cache, logits = None, []
    for end in range(PROMPT, len(row) + 1):
        start = 0 if cache is None else end - 1
        output = model(row[None, start:end], use_cache=use_cache, **{key: cache})
        cache = output.get(key)
        logits.append(output.logits[0, -1])
    return torch.stack(logits)


def save_result(folder, tokens, output, **more):
    result = {"tokens": tokens.float(), "logits": output.logits, **more}
    save_file({key: it.detach() for key, it in result.items()}, folder / "result.safetensors")


def make_case(folder, name, keys, tokens):
    plain = {key: it for key, it in keys.items() if key != "quantization_config"}
    saved = folder / ("model" if plain == keys else "widened")
    saved.mkdir(parents=True)
    (saved / "config.json").write_text(json.dumps(plain))
    model = auto_class(saved).from_config(AutoConfig.from_pretrained(saved))
    randomise(model)
    for layer in model.model.layers if name in TIED else []:
        layer.mlp.gate.weight.data.zero_()
    # A negative one, as old configs have, loads but cannot be saved.
    model.generation_config.pad_token_id = None
    model.to(getattr(torch, DTYPES.get(name, "float32")))
    part = model.base_model if name in WITHOUT_HEAD else model
    shard = "20KB" if name in SHARDED else "1GB"
    part.save_pretrained(saved, max_shard_size=shard, save_original_format=name not in STACKED)
    (saved / "config.json").write_text(json.dumps(plain))
    if plain != keys:
        quantise(saved, folder / "model", keys)

    model, output = evaluate(saved, tokens)
    loss = model.train()(tokens, labels=tokens, use_cache=False).loss
    decoded = {"decoded": decode(saved, tokens[0])} if name in DECODED else {}
    save_result(folder, tokens, output, loss=loss, **decoded)
    loss.backward()
    for weight in model.parameters():
        # A text gives a vision tower none.
        weight.data = weight.data if weight.grad is None else weight.grad
    model.generation_config.pad_token_id = None
    model.save_pretrained(folder / "gradients")
    # A Mistral with `layer_types` would be saved under another name.
    config = folder / "gradients" / "config.json"
    config.write_text(config.read_text().replace("inistral", "istral"))


def make(folder):
    torch.manual_seed(0)
    torch.nn.functional.dropout = scaled_down
    tokens = torch.randint(67, (ROWS, SEQ))
    # The padding tokens of all the cases.
    tokens[0, 1:5] = torch.tensor([0, 1, 3, 66])
    for name, keys in CASES.items():
        seq = RECURRENT_SEQ if name in RECURRENT else SEQ
        make_case(folder / name, name, keys, tokens[:, :seq].contiguous())
    (folder / "defaults").mkdir()
    for model_type in {keys["model_type"] for keys in CASES.values()}:
        config = AutoConfig.for_model(model_type)
        config.to_json_file(folder / "defaults" / f"{model_type}.json", use_diff=False)


def logits(*paths):
    for result, folder in zip(paths[::2], paths[1::2], strict=True):
        tokens = load_file(result)["tokens"]
        save_result(folder, tokens, evaluate(folder, tokens)[1])


def chat(folder):
    tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
    messages = [{"role": "user", "content": "hi"}]
    ids = tokenizer.apply_chat_template(messages, add_generation_prompt=True)["input_ids"]
    model = AutoModelForCausalLM.from_pretrained(folder)
    answered = model.generate(torch.tensor([ids]), max_new_tokens=9, do_sample=False)
    (folder / "chat.json").write_text(json.dumps(answered[0].tolist()))


if __name__ == "__main__":
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    torch.set_num_threads(1)
    torch.topk = torch.Tensor.topk = first_of_ties
    {"make": make, "logits": logits, "chat": chat}[sys.argv[1]](*map(Path, sys.argv[2:]))
