//! Matmuls in FP8: their rounding, their scales, and which ones they are.

use std::fs;

use palmc_data::test_batch;
use palmc_runtime::{Session, StepOutput, batch_shape};

use crate::common::{Scratch, assert_contains, json, relative_error, run, session, succeeds};
use crate::gpu::gpu_command;

/// Each token is multiplied by the unit matrix, and then by `gain`.
const SOURCE: &str = "
use std.nn
use std.optim
dim batch = 4, seq = 8, embed = 4, other = 4, vocab = 8, layer = 1
const element = 1.0, gain = 1.0, spread = 1.0
fn plain(logits, target) { logits[vocab: target] }
model(tokens: i32[batch, seq]) {
    param table: [vocab, embed] = 1
    param head: [other, vocab] = normal(1.0)
    param square: [embed, other] = one_hot(index(embed), other)
    let size = spread ** f32(position)
    let y = (table[vocab: tokens] * element * size) @ square
    metric product = mean(y / size, over: other)
    (y * gain / size) @ head
}
train {
    loss = plain
    optimizer = sgd(rate: 0)
}";

fn step_of(mut session: Session) -> StepOutput {
    let mut batch = test_batch(batch_shape(session.manifest()), 1);
    batch.positions = (0..8).cycle().take(batch.positions.len()).collect();
    session.step(1, &batch).unwrap()
}

fn step(flags: &str) -> StepOutput {
    let scratch = Scratch::new();
    step_of(session(&format!("{} {flags}", scratch.write("m.palm", SOURCE))))
}

#[test]
fn operands_keep_four_digits() {
    for (element, rounded) in [(1.15625, 1.125), (1.21875, 1.25), (-1e-9, -1.125 / 2f32.powi(30))] {
        let product = step(&format!("--precision fp8 --set element={element}")).metrics[0].1;
        assert!((product / rounded - 1.0).abs() < 1e-6, "{element} became {product}");
    }
    assert_eq!(step("--precision bf16 --set element=1.15625").metrics[0].1, 1.15625);
}

#[test]
fn a_small_token_keeps_its_digits_beside_a_large_one() {
    let [narrow, wide] =
        ["fp8", "f32"].map(|it| step(&format!("--precision {it} --set spread=16")));
    assert_eq!(narrow.metrics[0].1, 1.0);
    for path in ["square", "table"] {
        let error = relative_error(&narrow.gradients[path].data, &wide.gradients[path].data);
        assert!(error < 0.1, "{path}: {error}");
    }
}

#[test]
fn zeros_and_infinities_give_no_scale_that_is_not_a_number() {
    for zeros in ["element=0", "gain=0"] {
        let step = step(&format!("--precision fp8 --set {zeros}"));
        assert_eq!(step.loss, 0.0, "{zeros}");
        assert!(step.gradients["square"].data.iter().all(|&it| it == 0.0), "{zeros}");
    }
    // Only the last token of each row is infinite, and the others are counted.
    let scratch = Scratch::new();
    let source = SOURCE
        .replace("spread ** f32(position)", "1 / f32(position != 7)")
        .replace("mean(y / size, over: other)", "f32(mean(y, over: other) == 1 or position == 7)");
    let session = session(&format!("{} --precision fp8", scratch.write("m.palm", source)));
    assert_eq!(step_of(session).metrics[0].1, 1.0);
}

#[test]
fn the_mesh_and_the_microbatches_change_no_scale() {
    let sizes = "--precision fp8 --set element=1.3,spread=1.7,gain=0.37";
    let alone = step(sizes);
    for plan in
        ["--mesh fsdp=2,tensor=2 --split embed=tensor", "--mesh data=2,context=2 --microbatches 2"]
    {
        let split = step(&format!("{sizes} {plan}"));
        assert!((split.loss / alone.loss - 1.0).abs() < 1e-5, "{plan}");
        for (path, expected) in &alone.gradients {
            let error = relative_error(&split.gradients[path].data, &expected.data);
            assert!(error < 1e-5, "{plan}: {path} is off by {error}");
        }
    }
}

#[test]
fn it_trains_the_examples_on_a_mesh() {
    for arguments in [
        "palm-tiny.palm --set layer=2,batch=4,seq=16 --mesh stage=2,fsdp=2,tensor=2",
        "experts-tiny.palm --set layer=2,batch=4,seq=16 --mesh expert=2",
    ] {
        succeeds(&format!("verify examples/{arguments} --precision fp8"));
    }
}

#[test]
fn rules_over_paths_keep_matmuls_in_bf16() {
    let scratch = Scratch::new();
    let narrow_matmuls = |rules: &str| {
        let path = scratch
            .write("m.palm", SOURCE.replace("loss = plain", &format!("loss = plain\n{rules}")));
        let ir = succeeds(&format!("compile {path} --precision fp8 --after fp8"));
        let report = json(&format!("compile {path} --precision fp8"));
        [ir.matches(" in fp8").count(), report["bf16_matmuls"].as_array().unwrap().len()]
    };
    assert_eq!(narrow_matmuls(""), [1, 1]);
    assert_eq!(narrow_matmuls("bf16 \"square\""), [0, 2]);
    assert_eq!(narrow_matmuls("fp8 \"head\"\nbf16 \"*\""), [1, 1]);
}

#[test]
fn the_report_says_where_a_chip_has_no_units_for_it() {
    let compile = "compile examples/llama-3.1-8b.palm --precision fp8 --mesh fsdp=64 --cluster";
    assert_contains(&succeeds(&format!("{compile} a100:64")), "a100 has no FP8 units");
    assert_eq!(json(&format!("{compile} h100:64"))["fp8_units"], true);
}

/// A layer has four fused matmuls, and each has two for its gradients. Only the head's stay in bf16.
#[test]
fn the_h100_s_compiler_makes_each_of_llama_8b_s_an_fp8_call() {
    let scratch = Scratch::new();
    let plan = "--cluster h100:8 --mesh fsdp=8 --remat none --offload none --microbatches 1 --tiles 1 --kernels cudnn";
    let arguments =
        format!("compile examples/llama-3.1-8b.palm --set batch=8 {plan} --precision fp8 --aot");
    let dump = format!("--xla_dump_to={} --xla_dump_hlo_as_text", scratch.path(""));
    let outcome = run(gpu_command(&arguments).env("XLA_FLAGS", dump));
    assert_eq!(outcome.status, Some(0), "{}", outcome.stderr);
    let files = fs::read_dir(scratch.path("")).unwrap().map(|entry| entry.unwrap().path());
    let files = files.filter(|path| path.to_str().unwrap().contains(".step."));
    let mut programs =
        files.filter(|path| path.to_str().unwrap().ends_with("after_optimizations.txt"));
    let program = fs::read_to_string(programs.next().unwrap()).unwrap();
    let calls = program.lines().filter(|line| line.contains("custom_call_target=\"__cublas"));
    let (narrow, wide): (Vec<_>, Vec<_>) = calls.partition(|call| call.contains("$matmul$f8"));
    // XLA sets the first turn of the backward loop apart. Attention's products have three dimensions.
    let is_matrix = |call: &&str| call.split(']').next().unwrap().matches(',').count() == 1;
    assert_eq!([narrow.len(), wide.into_iter().filter(is_matrix).count()], [12 + 8, 3]);
    assert!(!program.contains(" dot("));
}
