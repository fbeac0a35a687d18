"""Writes the same records and the same ids into a folder, in each format and by its own library."""

import gzip
import json
import sys
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
import zstandard

CHAT = [{"role": "user", "content": "q"}, {"role": "assistant", "content": "a", "name": "n"}]
RECORDS = [
    *({"text": f"text {number} é", "id": number} for number in range(200)),
    {"prompt": "ask", "completion": "tell"},
    {"messages": CHAT},
]


def write_records(folder):
    lines = "".join(json.dumps(record) + "\n" for record in RECORDS).encode()
    (folder / "plain.jsonl").write_bytes(lines)
    (folder / "array.json").write_text(json.dumps(RECORDS, indent=2))
    members = [lines[:1001], lines[1001:]]
    (folder / "members.JSONL.GZ").write_bytes(b"".join(map(gzip.compress, members)))
    (folder / "frames.json.zst").write_bytes(b"".join(map(zstandard.compress, members)))
    table = pa.Table.from_struct_array(pa.array(RECORDS))
    table = table.append_column("when", pa.array(range(len(table)), pa.time64("ns")))
    for codec in ["none", "snappy", "gzip", "brotli", "lz4", "zstd"]:
        pq.write_table(table, folder / f"{codec}.parquet", compression=codec, row_group_size=70)
    at = table.column_names.index("text")
    table = table.set_column(at, "text", table["text"].cast(pa.binary()))
    pq.write_table(table, folder / "binary.Parquet", use_compliant_nested_type=False)


def write_calls(folder):
    """Calls with different arguments, which a column of structs pads with nulls."""

    def chats(encode, encode_content=str):
        def chat(arguments):
            call = {"function": {"name": "f", "arguments": encode(arguments)}}
            answer = {"role": "assistant", "content": encode_content("a"), "tool_calls": [call]}
            return {"messages": [answer], "tools": [encode({"name": "f", "about": arguments})]}

        return [chat({"n": 3}), chat({"port": "X"})]

    (folder / "plain.jsonl").write_text("".join(json.dumps(it) + "\n" for it in chats(dict)))
    pq.write_table(pa.Table.from_pylist(chats(dict)), folder / "structs.parquet")
    pq.write_table(pa.Table.from_pylist(chats(json.dumps)), folder / "strings.parquet")

    def table(records, leaf):
        function = pa.struct({"name": pa.string(), "arguments": leaf})
        calls = pa.list_(pa.struct({"function": function}))
        message = pa.struct({"role": pa.string(), "content": leaf, "tool_calls": calls})
        schema = pa.schema({"messages": pa.list_(message), "tools": pa.list_(leaf)})
        if leaf == pa.string():
            return pa.Table.from_pylist(records, schema)
        return table(records, pa.string()).cast(schema)

    pq.write_table(table(chats(json.dumps, json.dumps), pa.json_()), folder / "logical.parquet")


def write_arrays(folder):
    for dtype in ["i1", "u1", "<i2", ">u2", ">i4", "<u4", "<i8", ">i8", "<u8"]:
        for order in "CF":
            ids = np.array([[1, 2, 3], [4, 5, 127]], dtype=dtype, order=order)
            np.save(folder / f"{dtype}{order}.npy", ids)


def main(root):
    for name, write in [
        ("records", write_records),
        ("calls", write_calls),
        ("arrays", write_arrays),
    ]:
        (root / name).mkdir()
        write(root / name)
    pq.write_table(pa.table({"content": ["abc"], "url": ["u"]}), root / "other.parquet")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
