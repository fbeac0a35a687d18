"""Writes tokenizers and corpora into a folder, with the tokens that Transformers gives for them."""

import json
import random
import re
import shutil
import sys
from pathlib import Path

from huggingface_hub import snapshot_download
from tokenizers import Tokenizer, decoders, models, normalizers, pre_tokenizers, processors
from tokenizers.trainers import BpeTrainer
from transformers import AutoTokenizer, PreTrainedTokenizerFast

PUBLISHED = [
    "HuggingFaceTB/SmolLM2-135M",
    "HuggingFaceTB/SmolLM2-135M-Instruct",
    "EleutherAI/pythia-70m",
    "openai-community/gpt2",
]
SENTENCE = "the cat isn't naïve; it's 1234567 times  as\tquick,\n\n\n    as 猫 🦀 e\u0301 . "
PROMPTS = ["Hello, world!", " a naïve 猫 eats 🦀🦀  twice\n", ""]
PAIRS = [
    (SENTENCE * 2000, SENTENCE * 1000),
    ("Say hi:", " hi there "),
    ("Half a wo", "rd"),
    ("猫?\n", "🦀"),
]
TOOLS = [{"type": "function", "function": {"name": "é<", "parameters": {"a": [1, 2.5, None]}}}]
CHATS = [
    [("user", "Hi"), ("assistant", "Hello 猫")],
    [("system", "Be brief."), ("user", "yes"), ("assistant", "yes"), ("user", "assistant\nyes"),
     ("assistant", " <think>hm</think>\nyes\n"), ("user", "Bye")],
    [("user", "\ue000"), ("assistant", "<think>a</think>b"), ("user", "c"), ("assistant", "d")],
]  # fmt: skip

# Transformers finds the answers by the `generation` tags. palmc is given none.
TEMPLATES = {
    "chatml": "{% for m in messages %}{% if loop.first and m.role != 'system' %}<|im_start|>system"
    "\nYou are a helpful AI assistant named SmolLM, trained by Hugging Face<|im_end|>\n{% endif %}"
    "<|im_start|>{{ m.role }}\n{% if m.role == 'assistant' %}{% generation %}{{ m.content }}"
    "<|im_end|>{% endgeneration %}{% else %}{{ m.content }}<|im_end|>{% endif %}{{ '\n' }}"
    "{% endfor %}{% if add_generation_prompt %}<|im_start|>assistant\n{% endif %}",
    # No header for the assistant, trimmed contents, and the system message in the last question.
    "brackets": "{{ bos_token }}"
    "{% set turns = messages | rejectattr('role', 'eq', 'system') | list %}"
    "{% for m in turns %}{% if m.role == 'user' %}[INST] {% if loop.last and messages[0].role == "
    "'system' %}{{ messages[0].content }}\n{% endif %}{{ m.content | trim }} [/INST]\n{% else %}"
    "{%- generation -%}{{ m.content.strip() }} {{ eos_token }}{%- endgeneration -%}{% endif %}"
    "{% endfor %}",
    # Only the last turn keeps its thoughts, and only the whole conversation ends in EOS.
    "thoughts": "{% if tools is iterable and tools | length %}"
    "{{ tools | tojson }}{{ tools[0] | tojson(indent=2) }}{% endif %}"
    "{% for m in messages %}<|im_start|>{{ m.role.title() }}\n{% if m.role != 'assistant' %}"
    "{{ m.content }}<|im_end|>{% else %}{% generation %}"
    "{% if loop.last %}<think></think>{% endif %}"
    "{{ m.content.split('</think>')[-1].lstrip('\n') }}<file_sep><|im_end|>"
    "{% endgeneration %}{% endif %}"
    "{% endfor %}{% if add_generation_prompt %}<|im_start|>Assistant\n{% else %}<|endoftext|>"
    "{% endif %}",
}  # fmt: skip


def prose(words):
    return " ".join(random.Random(words).choices(SENTENCE.split(" "), k=words))


def download(name, folder):
    files = ["tokenizer*.json", "special_tokens_map.json", "config.json", "generation_config.json"]
    shutil.copytree(snapshot_download(name, allow_patterns=files), folder)


def train_sentencepiece(folder, is_legacy):
    """As Llama 2's: BOS, a space before the text, no splitting into words, bytes as a fallback."""
    tokenizer = Tokenizer(models.BPE(byte_fallback=True))
    if is_legacy:
        steps = [normalizers.Prepend("▁"), normalizers.Replace(" ", "▁")]
        tokenizer.normalizer = normalizers.Sequence(steps)
    else:
        tokenizer.pre_tokenizer = pre_tokenizers.Metaspace(prepend_scheme="first", split=False)
    fallback = [f"<0x{byte:02X}>" for byte in range(256)]
    trainer = BpeTrainer(vocab_size=400, special_tokens=["<s>", "</s>", *fallback])
    tokenizer.train_from_iterator([prose(n).replace("🦀", "") for n in range(40)], trainer)
    described = json.loads(tokenizer.to_str())
    described["added_tokens"] = described["added_tokens"][:2]
    tokenizer = Tokenizer.from_str(json.dumps(described))
    tokenizer.post_processor = processors.TemplateProcessing("<s> $A", special_tokens=[("<s>", 0)])
    steps = [decoders.Replace("▁", " "), decoders.ByteFallback(), decoders.Fuse()]
    tokenizer.decoder = decoders.Sequence([*steps, decoders.Strip(" ", 1, 0)])
    tokenizer.enable_truncation(8)
    wrapped = PreTrainedTokenizerFast(tokenizer_object=tokenizer, bos_token="<s>", eos_token="</s>")
    wrapped.save_pretrained(folder)


def write_lines(path, records):
    path.write_text("".join(json.dumps(record) + "\n" for record in records))


def targets(ids, mask):
    """Each counted target with all that comes before it, without the tokens after the last."""
    end = max(at for at, counts in enumerate(mask) if counts) + 1
    return {"tokens": ids[:end], "counted": [at for at in range(1, end) if mask[at]]}


def plain_cases(folder):
    auto = AutoTokenizer.from_pretrained(folder)
    # For some names, AutoTokenizer builds a pre-tokenizer of its own and ignores the file's.
    tokenizer = PreTrainedTokenizerFast.from_pretrained(folder)

    def document(text, prompt=None):
        encoded = tokenizer(text, return_offsets_mapping=True)
        mask = [prompt is None or end > len(prompt) for _, end in encoded.offset_mapping]
        ending = [] if encoded.input_ids[-1] == auto.eos_token_id else [auto.eos_token_id]
        return targets(encoded.input_ids + ending, mask + [True] * len(ending))

    def prompt(text):
        ids, more = auto(text).input_ids, auto(" 🦀 and 猫 b", add_special_tokens=False).input_ids
        whole, start = (auto.decode(part, skip_special_tokens=True) for part in (ids + more, ids))
        return {"text": text, "tokens": ids, "more": more, "shown": whole.removeprefix(start)}

    book = prose(30_000) + "猫犬" * 14_000 + prose(100)
    (folder / "book.txt").write_bytes(("\ufeff" + book.replace("\n", "\r\n")).encode())
    texts = [prose(5), "Ends itself" + auto.eos_token, prose(16_000)]
    records = [{"text": text} for text in texts]
    write_lines(folder / "all.jsonl", records + [{"prompt": p, "completion": c} for p, c in PAIRS])
    corpora = {
        "book.txt": [document(book)],
        "all.jsonl": [*map(document, texts), *(document(p + c, p) for p, c in PAIRS)],
    }
    return {
        "corpora": corpora,
        "prompts": [prompt(text) for text in PROMPTS],
        "stop": [auto.eos_token_id],
        "start": auto.bos_token_id,
    }


def chat_cases(folder, tagged):
    tokenizer = PreTrainedTokenizerFast.from_pretrained(folder)
    chats = [[{"role": role, "content": text} for role, text in chat] for chat in CHATS]
    write_lines(folder / "chats.jsonl", [{"messages": chat, "tools": TOOLS} for chat in chats])

    def document(chat):
        ids = tokenizer.apply_chat_template(chat, tools=TOOLS)["input_ids"]
        marked = tokenizer.apply_chat_template(
            chat, tools=TOOLS, chat_template=tagged, return_assistant_tokens_mask=True
        )
        assert marked["input_ids"] == ids
        return targets(ids, marked["assistant_masks"])

    question = [{"role": "user", "content": "Why 猫?"}]
    return {
        "corpora": {"chats.jsonl": [document(chat) for chat in chats]},
        "question": tokenizer.apply_chat_template(question, add_generation_prompt=True)[
            "input_ids"
        ],
    }


def main(root):
    for name in PUBLISHED:
        download(name, root / name.split("/")[1])
    train_sentencepiece(root / "legacy", is_legacy=True)
    train_sentencepiece(root / "metaspace", is_legacy=False)
    plain = {folder.name: plain_cases(folder) for folder in sorted(root.iterdir())}

    instruct = root / "SmolLM2-135M-Instruct"
    chats = {instruct.name: chat_cases(instruct, TEMPLATES["chatml"])}
    for name, base in [("brackets", root / "legacy"), ("thoughts", instruct)]:
        shutil.copytree(base, root / name)
        untagged = re.sub(r"(\{%-? (end)?)generation", r"\1with", TEMPLATES[name])
        (root / name / "chat_template.jinja").write_text(untagged)
        chats[name] = chat_cases(root / name, TEMPLATES[name])
    # No added token ends a turn here, so only the tags can say where an answer does.
    shutil.copytree(root / "gpt2", root / "tagged")
    (root / "tagged" / "chat_template.jinja").write_text(TEMPLATES["chatml"])
    chats["tagged"] = chat_cases(root / "tagged", TEMPLATES["chatml"])
    (root / "expected.json").write_text(json.dumps({"plain": plain, "chats": chats}))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
