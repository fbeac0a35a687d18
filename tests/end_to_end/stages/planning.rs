//! When the search takes stages, and what XLA's GPU compiler makes of them.

use serde_json::Value;

use crate::common::{Scratch, assert_contains, json, run, succeeds};
use crate::gpu::gpu_command;

#[test]
fn the_search_takes_stages_where_the_network_is_slow() {
    let scratch = Scratch::new();
    let stages = |gb_per_second: u32| {
        let chips =
            format!("cluster = \"h100:32\"\nchips.h100.network_gb_per_second = {gb_per_second}");
        let cluster = scratch.write("chips.toml", chips);
        let job = format!("examples/llama-3.1-8b.palm --set batch=64 --mesh= --cluster {cluster}");
        json(&format!("compile {job}"))["mesh"]["stage"].as_u64()
    };
    assert_eq!(stages(50), None);
    assert!(stages(1) >= Some(4));
}

#[test]
fn stretches_get_microbatches_that_suit_them_even_if_no_such_count_divides_the_rows() {
    let job = "examples/llama-3.1-8b.palm --cluster h100:32 --set batch=23 --mesh stage=4,tensor=8";
    for stretches in ["", "--stretches 2"] {
        let report = json(&format!("compile {job} {stretches}"));
        assert_eq!(report["microbatches"].as_u64().unwrap() % 4, 0);
        assert!(report["pipeline"]["stretches"].as_u64() > Some(1));
    }
}

#[test]
fn palm_on_its_two_pods_has_none() {
    let report = json("compile examples/palm-540b.palm --mesh=");
    assert_eq!((&report["slices"], &report["mesh"]["stage"]), (&2.into(), &Value::Null));
}

#[test]
fn a_plan_with_stages_can_be_pinned_again() {
    let job = "examples/llama-3.1-8b.palm --cluster h100:16";
    let report = succeeds(&format!("plan {job} --mesh stage=2,tensor=2"));
    let flags = report.lines().find(|line| line.starts_with("--mesh")).unwrap();
    assert_contains(flags, "--stretches");
    assert_contains(&report, "num_pipeline_microbatches");
    let [free, pinned] =
        ["--mesh stage=2,tensor=2", flags].map(|it| json(&format!("compile {job} {it}")));
    assert_eq!(free["step_seconds"], pinned["step_seconds"]);
}

/// A sample of `bench/memory --rows 'stages-*'`.
#[test]
fn the_gpu_compiler_accepts_a_pipeline_in_about_the_predicted_memory() {
    let llama =
        "examples/llama.palm --set layer=8,embed=2048,qk=64,mlp=8192,vocab=32000,batch=32,seq=2048";
    let plan = "--cluster h100:4 --mesh stage=2,fsdp=2 --stretches 2 --microbatches 8 --remat none";
    let outcome =
        run(&mut gpu_command(&format!("compile {llama} {plan} --kernels cudnn --aot --json")));
    assert_eq!(outcome.status, Some(0), "{}", outcome.stderr);
    let report: Value = serde_json::from_str(&outcome.stdout).unwrap();
    let [predicted, compiled] =
        [&report, &report["aot"]].map(|it| it["peak_bytes"].as_f64().unwrap());
    assert!((0.97..=1.1).contains(&(predicted / compiled)), "{predicted} and {compiled}");
}
