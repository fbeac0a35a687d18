"""The peer of `bench/data`: `download` prints a tokenizer's path; `TOKENIZER JSONL` encodes."""

import itertools
import json
import sys
import tempfile
from array import array
from pathlib import Path

from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer


def encode(tokenizer_path: str, corpus: str) -> None:
    tokenizer = Tokenizer.from_file(tokenizer_path)
    with Path(corpus).open() as lines, tempfile.TemporaryFile() as out:
        for batch in itertools.batched(lines, 1000):
            texts = [json.loads(line)["text"] for line in batch]
            for encoding in tokenizer.encode_batch_fast(texts):
                out.write(array("I", encoding.ids))


if __name__ == "__main__":
    if sys.argv[1:] == ["download"]:
        print(hf_hub_download("HuggingFaceTB/SmolLM2-135M", "tokenizer.json"))
    else:
        encode(*sys.argv[1:])
