//! What can be checked of the GPU backend without a GPU. XLA's GPU compiler judges the programs,
//! and the CPU runs them with a stand-in for cuDNN. `bench/gpu` checks the real thing.

use std::process::Command;

use palmc::compare::Pair;
use palmc_data::test_batch;
use palmc_runtime::{Backend, Session, batch_shape};
use serde_json::Value;

use crate::common::{Scratch, assert_contains, assert_passed, command, fails, json, pair, run};
use crate::cudnn::{batches, with_stand_ins};

const MODEL: &str = "tests/models/attention.palm --set qk=8,features=8,seq=70";

#[test]
fn every_path_keeps_the_meaning_of_attention() {
    for flags in [
        format!("{MODEL},window=9 --cluster h100:2 --mesh tensor=2"),
        format!("{MODEL},is_causal=false --cluster h100:1"),
        "examples/palm-tiny.palm --set batch=2,embed=16,mlp=32 --remat none --cluster h100:1"
            .into(),
    ] {
        let pair = pair(&format!("{flags} --kernels cudnn"));
        assert_contains(&pair.planned.step, "__cudnn$fmhaSoftmaxBackward");
        let pair = Pair { planned: with_stand_ins(&pair.planned, &[]), ..pair };
        let shape = batch_shape(&pair.planned.manifest);
        let checks = pair.compare_on(&batches(test_batch(shape, 1), shape.seq as usize)).unwrap();
        assert_passed(&checks);
    }
}

#[test]
fn a_faulty_kernel_stops_the_run_before_its_first_step() {
    let compiled = pair(&format!("{MODEL},window=9 --cluster h100:1 --kernels cudnn")).planned;
    let faulty = with_stand_ins(&compiled, &["--faulty"]);
    let refusal = Session::new(&Backend::open(&faulty.manifest).unwrap(), &faulty, 0).err();
    let message = refusal.unwrap().to_string();
    assert_contains(&message, "differ from those of its plain form");
    assert_contains(&message, "`--kernels none`");
}

#[test]
fn the_report_says_where_cudnn_does_not_apply() {
    for (flags, reason) in [
        (",qk=256,features=256 --cluster h100:1", None),
        (",qk=256,features=256 --cluster a100:1", Some("a multiple of 8 up to 128")),
        (",qk=12,features=12 --cluster h100:1", Some("a multiple of 8 up to 256")),
        (",features=16 --cluster h100:1", Some("differ in size")),
        (",cap=2 --cluster h100:1", Some("soft cap")),
        (",is_causal=false,window=9 --cluster h100:1", Some("both ways")),
        (",seq=63 --cluster h100:1", Some("shorter than 64")),
        (" --precision f32 --cluster h100:1", Some("bf16")),
    ] {
        let report = json(&format!("compile {MODEL}{flags} --kernels cudnn --emit stablehlo"));
        let is_embedded = report["stablehlo"].as_str().unwrap().contains("__cudnn$");
        let entry = &report["kernels"][0];
        assert_eq!([is_embedded, entry["kernel"] == "cudnn"], [reason.is_none(); 2], "{flags}");
        match reason {
            Some(reason) => assert_contains(entry["reason"].as_str().unwrap(), reason),
            None => assert!(entry["reason"].is_null(), "{entry}"),
        }
    }
}

#[test]
fn kernels_can_be_turned_off_and_need_a_gpu() {
    let compiled = pair(&format!("{MODEL} --cluster h100:1 --kernels None")).planned;
    assert!(!compiled.step.contains("__cudnn$") && compiled.check.is_none());
    assert_contains(&fails(1, &format!("compile {MODEL} --kernels cudnn")), "do not run on a cpu");
    assert_contains(&fails(2, &format!("compile {MODEL} --kernels fast")), "`cudnn` or `mlir`");
}

#[test]
fn the_gpu_compiler_accepts_each_card() {
    for arguments in [
        format!("{MODEL} --cluster h100:16 --mesh tensor=2"),
        format!("{MODEL} --cluster a100:1"),
        "tests/models/two-matmuls.palm --cluster b200:2 --microbatches 2".to_owned(),
        "tests/models/recurrent.palm --set layer=1,seq=64 --cluster h100:2 --mesh context=2 --kernels none".to_owned(),
    ] {
        let outcome = run(&mut gpu_command(&format!("compile {arguments} --aot --json")));
        assert_eq!(outcome.status, Some(0), "{arguments}: {}", outcome.stderr);
        let report: Value = serde_json::from_str(&outcome.stdout).unwrap();
        assert!(report["aot"]["peak_bytes"].as_u64() > report["aot"]["argument_bytes"].as_u64());
    }
    let large = "tests/models/gated.palm --set embed=8192,hidden=32768,layer=256 --cluster h200:1";
    let outcome = run(&mut gpu_command(&format!("compile {large} --aot")));
    assert_contains(&outcome.stderr, "does not fit in the memory of a h200 device");
    // 170 GiB fit in the card's 179, but not in what its allocator is given.
    let sizes = "--set embed=8192,hidden=32768,layer=24,batch=1,seq=8 --remat full --microbatches 1 --tiles 1";
    let outcome = run(&mut gpu_command(&format!(
        "compile tests/models/gated.palm {sizes} --cluster b200:1 --aot"
    )));
    assert_contains(&outcome.stderr, "and the allocator has 164.5 GiB");
}

/// A sample of `bench/memory --rows 'gpu-*'`, with cuDNN's workspace, transfers a layer early and late,
/// and a table whose gradient is not held through the backward pass.
#[test]
fn predicted_memory_is_near_that_of_the_gpu_compiler() {
    let llama = "examples/llama.palm --set layer=4,embed=2048,qk=64,mlp=8192,batch=16,seq=2048";
    for (plan, most_error) in [
        ("--cluster h100:8 --mesh fsdp=8 --remat none", 0.08),
        ("--cluster a100:8 --mesh fsdp=4,tensor=2 --remat full", 0.12),
    ] {
        let flags = "--kernels cudnn --microbatches 1 --tiles 1 --aot --json";
        let outcome = run(&mut gpu_command(&format!("compile {llama} {plan} {flags}")));
        assert_eq!(outcome.status, Some(0), "{plan}: {}", outcome.stderr);
        let report: Value = serde_json::from_str(&outcome.stdout).unwrap();
        let [predicted, compiled] = [&report, &report["aot"]].map(|it| it["peak_bytes"].as_f64());
        let error = predicted.unwrap() / compiled.unwrap() - 1.0;
        assert!((-0.03..=most_error).contains(&error), "{plan}: {error}");
    }
}

#[test]
fn a_machine_without_a_gpu_says_so_before_fetching_anything() {
    let scratch = Scratch::new();
    let mut verify = gpu_command(&format!("verify {MODEL} --cluster h100:1"));
    let outcome = run(verify.env("CUDA_VISIBLE_DEVICES", "").env("PALMC_CACHE", scratch.path("")));
    assert_eq!(outcome.status, Some(1));
    assert_contains(&outcome.stderr, "NVIDIA driver");
    assert!(crate::common::contents(scratch.path("")).is_empty());
}

pub fn gpu_command(arguments: &str) -> Command {
    let mut command = command(arguments);
    command.env_remove("XLA_FLAGS");
    command
}
