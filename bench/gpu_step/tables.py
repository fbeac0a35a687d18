"""The results as Markdown."""

from typing import Any

from console import table

type Row = dict[str, Any]


def steps(rows: list[Row]) -> str:
    def cells(row: Row) -> dict[str, str]:
        return {
            "Model": f"{row['model']} {row['params'] / 1e9:.2f}B",
            "Side": row["side"],
            "ms a step": f"{row['seconds'] * 1e3:.1f}",
            "Predicted": f"{row['predicted'] * 1e3:.1f}" if row["predicted"] else "",
            "Spread": f"{row['spread']:.1%}",
            "Time / palmc's": f"{row['ratio']:.3f}",
            "MFU": f"{row['mfu']:.1%}",
            "Peak, GiB": f"{row['peak_bytes'] / 2**30:.1f}",
            "Loss differs by": f"{row['loss']:.0e}",
            "Gradient norm by": f"{row['grad_norm']:.0e}",
        }

    return table([cells(row) for row in rows])


def own_figures(row: Row) -> dict[str, str]:
    own = row["sides"]["mlir"]
    return {"Error": f"{own['error']:.0e}", "ms": f"{own['seconds'] * 1e3:.3f}"}


def speed_beside(row: Row, side: str) -> str:
    sides = row["sides"]
    return f"{sides[side]['seconds'] / sides['mlir']['seconds']:.2f}" if side in sides else ""


def chains(rows: list[Row]) -> str:
    def cells(row: Row) -> dict[str, str]:
        return {
            "Chain": row["source"],
            "MB moved": f"{row['bytes'] / 1e6:.0f}",
            **own_figures(row),
            "Of a copy's speed": f"{row['copy_seconds'] / row['sides']['mlir']['seconds']:.0%}",
            "Times XLA's": speed_beside(row, "none"),
        }

    return table([cells(row) for row in rows if row["kind"] == "chain"])


def attention(rows: list[Row]) -> str:
    def cells(row: Row) -> dict[str, str]:
        return {
            "Attention": f"{row['source']}, {row['kind']}",
            "Head": str(row["sizes"]["qk"]),
            "Documents": str(row["documents"]),
            **own_figures(row),
            "Times `--kernels cudnn`": speed_beside(row, "cudnn"),
            "Times plain": speed_beside(row, "none"),
        }

    return table([cells(row) for row in rows if "documents" in row])


def grouped(rows: list[Row]) -> str:
    def cells(row: Row) -> dict[str, str]:
        seconds = row["sides"]["mlir"]["seconds"]
        return {
            "Grouped matmul": " by ".join("x".join(map(str, shape)) for shape in row["shapes"]),
            "Experts": str(row["sizes"]["expert"]),
            **own_figures(row),
            "TFLOP/s": f"{row['flops'] / seconds / 1e12:.0f}",
            "Times a dense one": f"{row['dense_seconds'] / seconds:.2f}",
            "Times plain": speed_beside(row, "none"),
        }

    return table([cells(row) for row in rows if row["kind"] == "grouped"])


def inference(rows: list[Row]) -> str:
    def cells(row: Row) -> dict[str, str]:
        return {
            "Beside Transformers": row["model"],
            "Precision": row["precision"],
            "Loss differs by": f"{row['loss']:.0e}",
            "Same greedy tokens": f"{row['same_tokens']} of {row['tokens']}",
            "Largest shortfall": f"{row['shortfall']:.3f}",
        }

    return table([cells(row) for row in rows])
