"""Passes TPU programs through jaxlib's verifiers: of StableHLO and Shardy, and of Mosaic.

It needs no TPU compiler. For each file it prints a line of JSON: the names of its Mosaic `kernels`,
and the first `error`, if any.
"""

import base64
import json
import sys
from pathlib import Path

from jax._src import tpu_info
from jax._src.interpreters.mlir import make_ir_context
from jax._src.lib import tpu
from jaxlib.mlir import ir
from jaxlib.mlir.passmanager import PassManager

GENERATIONS = {
    "v4": tpu_info.ChipVersion.TPU_V4,
    "v5e": tpu_info.ChipVersion.TPU_V5E,
    "v5p": tpu_info.ChipVersion.TPU_V5P,
    "v6e": tpu_info.ChipVersion.TPU_V6E,
    "tpu7x": tpu_info.ChipVersion.TPU_7X,
}

# XLA's own call, by which a value goes to the host or comes back.
MOVES_MEMORY = "annotate_device_placement"


class RefusedError(Exception):
    pass


def operations(module):
    found = []

    def visit(operation):
        found.append(operation)
        return ir.WalkResult.ADVANCE

    module.operation.walk(visit)
    return found


def verify_kernel(context, config, generation):
    # The serialised ops belong to no dialect until the pass has renamed them.
    context.allow_unregistered_dialects = True
    module = ir.Module.parse(base64.b64decode(config["custom_call_config"]["body"]))
    PassManager.parse("builtin.module(mosaic-serde{serialize=false})").run(module.operation)
    context.allow_unregistered_dialects = False
    # Parsed again, since the verifier passes over an op that was read as unregistered.
    ir.Module.parse(module.operation.get_asm(print_generic_op_form=True)).operation.verify()

    claimed = sum(scope["size"] for scope in config["scoped_memory_configs"])
    capacity = tpu_info.get_tpu_info_for_chip(GENERATIONS[generation], 1).vmem_capacity_bytes
    if claimed > capacity:
        raise RefusedError(f"a kernel claims {claimed} bytes of vector memory, of {capacity}")


def verify(text, generation):
    """Returns the name of each call's kernel."""
    with make_ir_context() as context, ir.Location.unknown():
        tpu.register_dialect(context)
        context.allow_unregistered_dialects = False
        module = ir.Module.parse(text)
        module.operation.verify()
        calls = [op.attributes for op in operations(module) if op.name == "stablehlo.custom_call"]
        calls = [call for call in calls if call["call_target_name"].value != MOVES_MEMORY]
        for call in calls:
            if call["call_target_name"].value != "tpu_custom_call":
                raise RefusedError(f"{call['call_target_name']} is no TPU kernel")
            verify_kernel(context, json.loads(call["backend_config"].value), generation)
        return [call["kernel_name"].value for call in calls]


def main():
    generation, *paths = sys.argv[1:]
    for path in paths:
        try:
            verdict = {"kernels": verify(Path(path).read_text(), generation), "error": None}
        except (ir.MLIRError, RefusedError) as error:
            verdict = {"kernels": [], "error": str(error)[:2000]}
        print(json.dumps(verdict))


if __name__ == "__main__":
    main()
