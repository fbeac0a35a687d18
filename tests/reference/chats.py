"""Compares `palmc data` with Transformers, for each chat template in a folder.

Each chat is given to palmc as people write it, and to Transformers in the checked form. The tokens
must agree, and so must the targets where a template has `generation` tags; or both must refuse.
"""

import argparse
import json
import re
import subprocess
import tempfile
from pathlib import Path

from tokenizers import Tokenizer, decoders, models, pre_tokenizers
from tokenizers.trainers import BpeTrainer
from transformers import PreTrainedTokenizerFast

MODEL = """dim batch = 1, seq = 30000, vocab = 2000, next = vocab
model(tokens: i32[batch, seq]) { param table: [vocab, next] = 0; table[vocab: tokens] }"""
SPECIAL = r"<\|\w+\|>|<\uff5c[^>]+>|\[/?[A-Z_]+\]|<\w+_of_\w+>"
TAG = r"(\{%[-+]?\s*(?:end)?)generation"

NUMBER = {"type": "number", "description": "How much."}
# In Jinja2, `.items` is a method even here.
ARRAY = {"type": "array", "items": {"type": "object", "properties": {}}, "description": "What."}
PARAMETERS = {"type": "object", "properties": {"size": NUMBER, "of": ARRAY}, "required": ["size"]}
FUNCTION = {"name": "measure", "description": "Measures.", "parameters": PARAMETERS}
TOOLS = [{"type": "function", "function": FUNCTION}]
ARGUMENTS = {"size": 1e-7, "of": ["é", None]}


def said(role, content, **more):
    return {"role": role, "content": content, **more}


def call(arguments):
    function = {"name": "measure", "arguments": arguments}
    return {"id": "abc123xyz", "type": "function", "function": function}


def parts(*texts):
    return [{"type": "text", "text": text} for text in texts]


SYSTEM, USER, AGAIN = said("system", "Zebra rules"), said("user", "Query?"), said("user", "Quiz!")
ANSWER, SHORT = said("assistant", "Answer 猫"), said("assistant", "e")
CALLING = said("assistant", "", tool_calls=[call(ARGUMENTS)])
RESULT = said("tool", '{"Quota": 3}', tool_call_id="abc123xyz")
PLAIN, USING = {"messages": [USER, ANSWER]}, [USER, CALLING, RESULT, ANSWER]
THINKING = said("assistant", "Answer", reasoning_content="Hmm.", thinking="Hmm.")
FLAT = {"id": "abc123xyz", "arguments": ARGUMENTS, "name": "measure", "index": None}
FOUND = [{"type": "text", "text": "Quota", "author": "Zebra"}, {"type": "shop"}]
LANGCHAIN = {"name": "measure", "args": ARGUMENTS, "id": "abc123xyz", "type": "tool_call"}

# The checked form, and then other ways to write the same chat.
CHATS = {
    "plain": [
        PLAIN,
        {"conversations": [{"from": "human", "value": "Query?"}, said("gpt", "Answer 猫")]},
        {"messages": [said("user", parts("Que", "ry?")), said("assistant", parts("Answer 猫"))]},
        {"messages": [USER, {**ANSWER, "tool_calls": [], "name": None, "weight": 1}], "tools": []},
        {"messages": json.dumps([USER, ANSWER]), "tools": None},
        {"instruction": "Query?", "input": "", "output": "Answer 猫"},
        {"prompt": json.dumps([USER]), "completion": json.dumps([said("ai", "Answer 猫")])},
    ],
    "system": [
        {"messages": [SYSTEM, USER, ANSWER]},
        {**PLAIN, "system": "Zebra rules"},
        {**PLAIN, "system": parts("Zebra rules")},
    ],
    "history": [
        {"messages": [AGAIN, SHORT, USER, ANSWER]},
        {"instruction": "Query?", "output": "Answer 猫", "history": [["Quiz!", "e"]]},
    ],
    "several": [{"messages": [USER, SHORT, AGAIN, said("assistant", "<table>\n"), USER, ANSWER]}],
    "thinking": [{"messages": [USER, THINKING, AGAIN, THINKING]}],
    "inline": [{"messages": [USER, said("assistant", "<think>\nHmm.\n</think>\n\nAnswer")] * 2}],
    "options": [{**PLAIN, "chat_template_kwargs": {"enable_thinking": False}}],
    "offered": [{**PLAIN, "tools": TOOLS}, {**PLAIN, "functions": [FUNCTION]}],
    "tools": [
        {"messages": USING, "tools": TOOLS},
        {"messages": [USER, {**CALLING, "content": None}, RESULT, ANSWER], "tools": TOOLS},
        {
            "messages": [
                USER,
                {"role": "assistant", "tool_calls": [FLAT]},
                {**RESULT, "content": {"Quota": 3}},
                ANSWER,
            ],
            "tools": json.dumps(TOOLS),
        },
        {
            "messages": [USER, {**CALLING, "tool_calls": [LANGCHAIN]}, RESULT, ANSWER],
            "tools": TOOLS,
        },
    ],
    "found": [
        {"messages": [USER, CALLING, {**RESULT, "content": found}, ANSWER], "tools": TOOLS}
        for found in [json.dumps(FOUND), FOUND]
    ],
    "indented": [{"messages": [USER, said("assistant", "  Answer")]}],
    "last": [{"messages": [SYSTEM, USER, {**CALLING, "content": "Answer"}], "tools": TOOLS}],
    "twice": [{"messages": [USER, {**CALLING, "tool_calls": [call({})] * 2}], "tools": TOOLS}],
}
# A template that refuses parsed arguments is given the string.
QUOTED = {
    "messages": [USER, {**CALLING, "tool_calls": [call(json.dumps(ARGUMENTS))]}, RESULT, ANSWER],
    "tools": TOOLS,
}


def make_tokenizer(template, has_added_tokens):
    tokenizer = Tokenizer(models.BPE())
    tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    tokenizer.decoder = decoders.ByteLevel()
    alphabet = pre_tokenizers.ByteLevel.alphabet()
    trainer = BpeTrainer(vocab_size=600, initial_alphabet=alphabet, show_progress=False)
    tokenizer.train_from_iterator([template, json.dumps(CHATS)], trainer)
    wrapped = PreTrainedTokenizerFast(tokenizer_object=tokenizer, bos_token="<s>", eos_token="</s>")
    if has_added_tokens:
        wrapped.add_tokens(sorted(set(re.findall(SPECIAL, template))), special_tokens=True)
    return wrapped


def by_transformers(tokenizer, template, record):
    """The tokens, and the mask if there are tags. None if it refuses."""
    has_tags = bool(re.search(TAG, template))
    try:
        encoded = tokenizer.apply_chat_template(
            record["messages"],
            tools=record.get("tools"),
            chat_template=template,
            return_assistant_tokens_mask=has_tags,
            **record.get("chat_template_kwargs", {}),
        )
    except Exception:
        return None
    return encoded["input_ids"], encoded.get("assistant_masks")


def by_palmc(palmc, tokenizer, template, records):
    """The document of each record that gives one."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        tokenizer.save_pretrained(folder)
        (folder / "chat_template.jinja").write_text(template)
        (folder / "model.palm").write_text(MODEL)
        (folder / "data").mkdir()
        for name, record in records.items():
            (folder / "data" / f"{name}.json").write_text(json.dumps(record, indent=1))
        # So that the chats are never most of the data.
        (folder / "data" / "texts.jsonl").write_text('{"text": "ab"}\n' * len(records))
        command = [palmc, "data", "model.palm", "--data", "data", "--show", "99", "--json"]
        environment = {"PALMC_CACHE": str(folder / "cache")}
        done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return {Path(each["file"]).stem: each for each in json.loads(done.stdout)["documents"]}


def difference(ours, theirs, record, template):
    if ours is None or theirs is None:
        is_all_calls = all(each.get("tool_calls") for each in record["messages"][2::2])
        # An answer whose calls the template drops is no target.
        is_dropped = "tool_calls" not in template and is_all_calls and ours is None
        return None if ours is theirs or is_dropped else "only one of the two refuses"
    (ids, mask), count = theirs, len(ours["token_ids"])
    if ours["token_ids"] != ids[:count]:
        return "the tokens differ"
    if mask is not None:
        return (
            None if ours["target_mask"] + [0] * (len(ids) - count) == mask else "the masks differ"
        )
    targets = "".join(re.findall("⟦(.*?)⟧", ours["marked"], flags=re.DOTALL))
    if re.search("Zebra|Query|Quiz|Quota|assistant\n", targets):
        return "a target is no part of an answer"
    last = record["messages"][-1]
    wanted = "measure" if "tool_calls" in last else last["content"].split("\n")[-1]
    if wanted not in ours["text"]:
        wanted = wanted.strip()
    return None if wanted in targets else "the last answer is no target"


def check(palmc, path, options):
    """Yields what is wrong."""
    template = path.read_text()
    variants = [(True, template), (False, template)]
    if options.untag:
        # Without its tags, palmc must find the same targets by itself.
        variants.append((True, re.sub(TAG, r"\1with", template)))
    for has_added_tokens, given in variants:
        tokenizer = make_tokenizer(template, has_added_tokens)
        written = {f"{name}-{at}": it for name, all in CHATS.items() for at, it in enumerate(all)}
        documents = by_palmc(palmc, tokenizer, given, written | {"tools-quoted": QUOTED})
        if not any("-" in name for name in documents):
            yield f"{path.name}: no chat was compared"
        for name in [*written, "tools-quoted"]:
            record, ours = CHATS[name.split("-")[0]][0], documents.get(name)
            theirs = by_transformers(tokenizer, template, record)
            if name == "tools-quoted":
                theirs = theirs or by_transformers(tokenizer, template, QUOTED)
            if options.show and has_added_tokens and name.endswith("-0"):
                print(path.name, name, ours and repr(ours["marked"][-options.show :]))
            if why := difference(ours, theirs, record, template):
                expected = theirs and tokenizer.decode(theirs[0])
                yield f"{path.name}, {name}: {why}\n  {ours and ours['marked']!r}\n  {expected!r}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("palmc", type=lambda path: Path(path).resolve())
    parser.add_argument("folder", type=Path)
    parser.add_argument("--untag", action="store_true", help="also try each without its tags")
    parser.add_argument("--show", type=int, help="print so much of the end of each marked chat")
    options = parser.parse_args()
    paths = sorted(options.folder.glob("*.jinja"))
    faults = [fault for path in paths for fault in check(options.palmc, path, options)]
    print(*faults, f"{len(paths)} chat templates, {len(faults)} differences", sep="\n")
    raise SystemExit(bool(faults) or not paths)


if __name__ == "__main__":
    main()
