//! palmc's CPU kernels within whole programs. Most other tests run them too, since they are the default.

use std::fs;
use std::process::Command;

use palmc::compare::plain;
use palmc_ir::cpu::TARGET;
use serde_json::Value;

use crate::common::{
    Scratch, assert_close, assert_contains, command, fails, json, model, run, succeeds,
};
use crate::long_runs::{copy, losses};

/// Large enough for every kernel to have several tasks.
const PALM: &str =
    "examples/palm-tiny.palm --set embed=128,mlp=640,vocab=1500,batch=4,seq=200 --cluster cpu:1";

/// `compile examples/gemma2.palm`, shrunk, in bf16 and with two microbatches, as the first palmc that had
/// the kernels stored it. Its losses are those of the same model with `--kernels none`.
const STORED: &str = "tests/formats/1/cpu-kernels";
/// The same for `tests/models/experts.palm`, with `--set layer=2,skew=0.05 --mesh expert=2`.
const WITH_EXPERTS: &str = "tests/formats/1/experts";

#[test]
fn they_are_the_default_and_never_in_the_reference() {
    let report = json(&format!("compile {PALM}"));
    for op in ["matmul", "attention", "chain"] {
        assert!(
            report["kernels"]
                .as_array()
                .unwrap()
                .iter()
                .any(|it| it["op"] == op && it["kernel"] == "cpu")
        );
    }
    assert_contains(&succeeds(&format!("compile {PALM}")), "use palmc's CPU kernels");
    assert_contains(&succeeds(&format!("compile {PALM} --emit stablehlo")), TARGET);
    assert!(
        !succeeds(&format!("compile {PALM} --emit stablehlo --kernels none"))
            .contains("custom_call")
    );
    let reference = plain(&model(&format!("{PALM} --kernels cpu"))).unwrap();
    assert!(![reference.init, reference.step].concat().contains("custom_call"));
    assert_contains(
        &fails(1, "compile examples/palm-tiny.palm --cluster h100:1 --kernels cpu"),
        "`cpu`",
    );
}

#[test]
fn large_steps_match_the_plain_program() {
    for flags in ["", "--microbatches 2 --remat full", "--precision bf16"] {
        assert_eq!(json(&format!("verify {PALM} {flags}"))["passed"], true);
    }
}

#[test]
fn parts_of_a_cut_may_be_kept_or_read_where_they_lie() {
    for flags in ["--cluster cpu:1", "--cluster cpu:1 --no-fuse", "--mesh data=2 --remat u,q,k"] {
        assert_eq!(json(&format!("verify tests/models/cuts.palm {flags}"))["passed"], true);
    }
}

#[test]
fn a_run_that_moves_to_fewer_cores_ends_bit_for_bit_as_an_unbroken_one() {
    let scratch = Scratch::new();
    let [whole, moved] = ["whole", "moved"].map(|name| scratch.path(name));
    let train = format!("train {PALM} --data random");
    succeeds(&format!("{train} --steps 4 -o {whole}"));
    succeeds(&format!("{train} --steps 2 -o {moved}"));
    let rest = command(&format!("{train} --steps 4 -o {moved}"));
    let status = fs::read_to_string("/proc/self/status").unwrap();
    let allowed = status.split_once("Cpus_allowed_list:").unwrap().1.trim_start();
    let mut on_one_core = Command::new("taskset");
    on_one_core.args(["--cpu-list", allowed.split(['-', ',', '\n']).next().unwrap()]);
    on_one_core.arg(rest.get_program()).args(rest.get_args());
    let outcome =
        run(on_one_core.envs(rest.get_envs().map(|(name, value)| (name, value.unwrap()))));
    assert_eq!(outcome.status, Some(0), "{}", outcome.stderr);
    let [whole, moved] =
        [whole, moved].map(|run| fs::read(format!("{run}/weights.safetensors")).unwrap());
    assert!(whole == moved);
}

/// The most elements of any buffer that XLA's own ops write in the step, with the op's name.
fn largest_write_by_xla(flags: &str) -> (u64, String) {
    let scratch = Scratch::new();
    let mut compile = command(&format!("compile {PALM} {flags} --aot"));
    run(compile.env("XLA_FLAGS", format!("--xla_dump_to={}", scratch.path(""))));
    let is_wanted = |name: &str| name.ends_with("step.cpu_after_optimizations.txt");
    let dump = crate::common::contents(scratch.path(""))
        .into_iter()
        .find(|it| is_wanted(it.0.to_str().unwrap()));
    let write = |line: &str| {
        let (name, rest) = line.split_once(" = f32[")?;
        let (lengths, rest) = rest.split_once(']')?;
        let elements = lengths.split(',').map(|it| it.parse().unwrap_or(1)).product();
        [" copy(", " fusion(", " dot("]
            .iter()
            .any(|op| rest.contains(op))
            .then(|| (elements, name.to_owned()))
    };
    String::from_utf8(dump.unwrap().1).unwrap().lines().filter_map(write).max().unwrap()
}

/// So the kernels read weights and kept values in their stacks, write the gradients and the state in
/// place, and turn the logits into their gradient where they lie.
#[test]
fn xla_writes_nothing_larger_than_the_stack_of_the_layers_inputs() {
    let (elements, op) = largest_write_by_xla("");
    assert!(elements <= 2 * 4 * 200 * 128, "{op} writes {elements}");
    assert!(largest_write_by_xla("--kernels none").0 >= 4 * 200 * 1500);
}

#[test]
fn gradients_of_microbatches_are_added_up_in_place() {
    let peak = |flags: &str| {
        let wide = "--set embed=512,mlp=2048,layer=8,batch=2,seq=8 --cluster cpu:1";
        let report = json(&format!("compile examples/palm-tiny.palm {wide} --aot {flags}"));
        let [peak, arguments] =
            ["peak_bytes", "argument_bytes"].map(|key| report["aot"][key].as_f64().unwrap());
        (peak - arguments) / (4.0 * report["params"].as_f64().unwrap())
    };
    let (in_place, plain) = (peak("--microbatches 2"), peak("--microbatches 2 --kernels none"));
    assert!(in_place < 1.1 && plain > 1.9, "{in_place} and {plain} copies of the gradients");
}

#[test]
fn a_stored_program_that_calls_them_gives_its_losses() {
    for (stored, tolerance) in [(STORED, 3e-3), (WITH_EXPERTS, 1e-5)] {
        let scratch = Scratch::new();
        let path = scratch.path("run");
        succeeds(&format!("train {stored}/program --data random --steps 4 -o {path}"));
        let expected: Value =
            serde_json::from_slice(&fs::read(format!("{stored}/losses.json")).unwrap()).unwrap();
        for (step, loss) in losses(&path).into_iter().enumerate() {
            assert_close(loss, expected[step].as_f64().unwrap() as f32, tolerance);
        }
    }
}

#[test]
fn a_damaged_call_is_an_error() {
    for (from, to, cause) in [
        (r#"\"start\":0"#, r#"\"start\":9000000"#, "a view reaches outside its buffer"),
        (r#"\"matmul\""#, r#"\"matmu\""#, "unknown variant `matmu`"),
    ] {
        let scratch = Scratch::new();
        let [program, path] = ["program", "run"].map(|name| scratch.path(name));
        copy(&format!("{STORED}/program"), &program);
        let text = fs::read_to_string(format!("{program}/step.mlir")).unwrap();
        scratch.write("program/step.mlir", text.replace(from, to));
        let message = fails(1, &format!("train {program} --data random --steps 1 -o {path}"));
        assert_contains(&message, &format!("a call of a CPU kernel is damaged: {cause}"));
    }
}

/// The emulated processor has AVX, and neither AVX2 nor FMA.
#[test]
fn a_processor_without_avx2_takes_the_plain_path() {
    let emulated = |arguments: &str| {
        let mut qemu = Command::new("qemu-x86_64");
        run(qemu
            .args(["-cpu", "SandyBridge", env!("CARGO_BIN_EXE_palmc")])
            .args(arguments.split_whitespace()))
    };
    assert_contains(&emulated(&format!("compile {PALM}")).stdout, "this processor lacks AVX2");
    let text = emulated(&format!("compile {PALM} --emit stablehlo")).stdout;
    assert!(text.contains("dot_general") && !text.contains(TARGET));
}
