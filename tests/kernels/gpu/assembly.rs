//! What palmc prints of its kernels, and what NVIDIA's assembler makes of them.

use std::process::Command;

use itertools::{Itertools, iproduct};
use palmc_ir::{DType, Value};
use palmc_runtime::backend::install_cuda_compiler;

use super::device::{card, linked};
use crate::array::between;
use crate::common::{Scratch, assert_contains, fails, run, succeeds};
use crate::program::{CAUSAL, Case, Grouped, Program};

const CARDS: [(&str, &str); 3] = [("a100", "sm_80"), ("h100", "sm_90a"), ("b200", "sm_100")];

fn assemble(ptx: &str, target: &str) {
    let ptxas = install_cuda_compiler().unwrap().with_file_name("../../nvidia/cu13/bin/ptxas");
    let scratch = Scratch::new();
    let files = [scratch.write("kernel.ptx", ptx), "-o".to_owned(), scratch.path("kernel.cubin")];
    let outcome = run(Command::new(ptxas).args(["--verbose", "--gpu-name", target]).args(files));
    assert_eq!(outcome.status, Some(0), "{}", outcome.stderr);
    assert_contains(ptx, &format!(".target {target}"));
    assert_contains(
        &outcome.stderr,
        " 0 bytes stack frame, 0 bytes spill stores, 0 bytes spill loads",
    );
    // It says so if it must make each `wgmma` wait for the one before.
    assert!(!outcome.stderr.contains("Performance Loss"), "{}", outcome.stderr);
}

/// These masks take the most registers.
#[test]
fn attention_uses_the_tensor_cores_and_does_not_spill() {
    for ((chip, target), size) in iproduct!(CARDS, [64, 128, 256]) {
        let case =
            Case { chip, length: 8100, key_heads: 8, group: 4, features: [size; 2], ..CAUSAL };
        let case =
            Case { window: Some(1000), soft_cap: Some(50.0), other_keys: Some(8100), ..case };
        let mut program = Program::default();
        let results = program.add(&case).results;
        assemble_matmuls(program, results, [chip, target]);
    }
}

#[test]
fn grouped_matmuls_use_the_tensor_cores_and_do_not_spill() {
    for ((chip, target), dtype) in iproduct!(CARDS, [DType::Bf16, DType::F32]) {
        let mut program = Program::default();
        let results = program.add_grouped(Grouped {
            rows: 40_960,
            matrices: 32,
            inputs: 7168,
            outputs: 2880,
            dtype,
        });
        assemble_matmuls(program, results, [chip, target]);
    }
}

fn assemble_matmuls(program: Program, results: Vec<Value>, [chip, target]: [&str; 2]) {
    let module = linked(program.module(&card(chip), palmc_ir::Kernels::Mlir, results), chip);
    let calls = module.lines().filter(|line| line.contains("kernel_data")).collect_vec();
    assert!(calls.len() >= 3);
    for call in calls {
        let config: String =
            serde_json::from_str(between(call, "backend_config = ", ", operand_layouts")).unwrap();
        let ptx: String =
            serde_json::from_str(between(&config, "kernel_data = ", ", grid_x")).unwrap();
        let is_by_warpgroup = target == "sm_90a" && ptx.contains(".entry grouped");
        let product = if is_by_warpgroup { "wgmma.mma_async" } else { "mma.sync.aligned.m16n8k16" };
        for instruction in [product, "cp.async.cg"] {
            assert_contains(&ptx, instruction);
        }
        assemble(&ptx, target);
    }
}

#[test]
fn chains_of_large_models_do_not_spill() {
    let models = [
        "llama-3.1-8b.palm --mesh fsdp=256",
        "palm-62b.palm --mesh fsdp=256",
        "palm-540b.palm --mesh tensor=8,fsdp=32 --slices 1",
    ];
    for ((chip, target), model) in iproduct!(CARDS, models) {
        // Attention has no kernel on such short rows.
        let flags = "--set batch=256,seq=48 --remat full --microbatches 1 --emit ptx";
        let all = succeeds(&format!("compile examples/{model} --cluster {chip}:256 {flags}"));
        let kernels = all.split(".version").skip(1).collect_vec();
        assert!(kernels.len() >= 10);
        kernels.iter().for_each(|ptx| assemble(&format!(".version{ptx}"), target));
    }
}

/// A kernel has a line for each element, so each run of lines is summed up by its ops.
fn outline(mlir: &str) -> String {
    const STRUCTURE: [&str; 6] =
        ["gpu.module", "gpu.func", "gpu.barrier", "scf.if", "scf.while", "wait.group"];
    fn op(line: &str) -> &str {
        let mut words = line.split('"').nth(1).into_iter().chain(line.split([' ', '(']));
        words.find(|word| word.contains('.')).unwrap_or(line.trim().split(" ^").next().unwrap())
    }
    let is_structure =
        |line: &&str| line.trim().starts_with('}') || STRUCTURE.iter().any(|it| line.contains(it));
    let indented = |like: &str, text: &str| {
        format!("{}{text}\n", &like[..like.len() - like.trim_start().len()])
    };
    let mut text = String::new();
    for (is_structure, lines) in
        &mlir.lines().filter(|line| !line.is_empty()).chunk_by(is_structure)
    {
        let lines = lines.collect_vec();
        if is_structure {
            text.extend(lines.iter().map(|line| indented(line, op(line))));
        } else {
            let counts = lines.iter().map(|line| op(line)).sorted().dedup_with_count();
            text +=
                &indented(lines[0], &counts.map(|(count, op)| format!("{count} {op}")).join(", "));
        }
    }
    text
}

#[test]
fn the_gpu_dialect() {
    let flags = "--set batch=1,layer=2 --cluster h100:1 --remat none --microbatches 1 --tiles 1";
    let kernels = succeeds(&format!("compile examples/llama-3.1-8b.palm {flags} --emit gpu"));
    insta::assert_snapshot!("shortest", kernels.split("\n\n").min_by_key(|it| it.len()).unwrap());
    insta::assert_snapshot!("outlines", outline(&kernels));
    assert_contains(&fails(1, "compile tests/models/gated.palm --emit ptx"), "no GPU kernels");
}
