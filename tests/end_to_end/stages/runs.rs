//! Whole runs with stages: across processes, from checkpoints, and with devices lost.

use crate::common::{Scratch, assert_close, assert_contains, fails, json, succeeds};
use crate::long_runs::formats::assert_stored_losses;
use crate::long_runs::processes::{assert_same_losses, report};
use crate::long_runs::{MODEL, data};

#[test]
fn stages_lie_in_different_processes() {
    let scratch = Scratch::new();
    let data = data(&scratch, "d", 0..0);
    let train = format!("train {MODEL} --set layer=5 --steps 5 --data {data} --hold-out 0.01");
    let alone = scratch.path("alone");
    let expected = json(&format!("{train} --cluster cpu:1 -o {alone}"));
    for (processes, plan) in [
        (2, "--mesh stage=2,tensor=2 --microbatches 4 --stretches 2 --overlap all"),
        (3, "--mesh stage=3 --microbatches 4"),
        (4, "--cluster cpu:4 --slices 2 --mesh stage=4,fsdp=2 --microbatches 3"),
    ] {
        let run = scratch.path(&processes.to_string());
        let found = report(processes, &format!("{train} {plan} -o {run}"));
        assert_same_losses(&run, &alone, 1e-5);
        let [found, expected] =
            [&found, &expected].map(|it| it["eval_loss"].as_f64().unwrap() as f32);
        assert_close(found, expected, 1e-5);
    }
}

#[test]
fn a_run_moves_between_plans_with_and_without_stages() {
    let scratch = Scratch::new();
    let [whole, moved] = ["whole", "moved"].map(|name| scratch.path(name));
    let train = format!("train {MODEL} --set layer=7 --data {}", data(&scratch, "d", 0..0));
    succeeds(&format!("{train} --cluster cpu:1 --steps 12 -o {whole}"));
    for (steps, plan) in [
        (2, "--mesh fsdp=2"),
        (4, "--mesh stage=2,fsdp=2 --stretches 3 --offload optimizer"),
        (6, "--mesh stage=3"),
        (8, "--cluster cpu:6 --mesh stage=2,data=3 --lost 3"),
        (10, "--cluster cpu:1 --slices 4 --mesh stage=2 --lost 1"),
        (12, "--mesh tensor=2"),
    ] {
        let report = json(&format!("{train} {plan} --steps {steps} -o {moved}"));
        assert_eq!(report["resumed_after"].as_u64().unwrap_or(0), steps - 2);
    }
    assert_same_losses(&moved, &whole, 1e-4);
}

/// It is `compile MODEL --mesh stage=2 --microbatches 2 --offload optimizer --kernels none`, from the
/// first palmc that had views on one stage, and state on the host.
#[test]
fn a_stored_program_with_stages_runs() {
    let scratch = Scratch::new();
    let run = scratch.path("run");
    succeeds(&format!("train tests/formats/1/stages --data random --steps 8 -o {run}"));
    assert_stored_losses(&run, "tests/formats/1");
    succeeds(&format!("eval {MODEL} --from {run} --data random"));
}

#[test]
fn a_lost_device_takes_its_pipeline_with_it() {
    let job =
        format!("compile {MODEL} --set layer=4 --cluster cpu:8 --mesh stage=2,data=2,tensor=2");
    let report = json(&format!("{job} --lost 3 --recovery drop"));
    assert_eq!([&report["mesh"]["stage"], &report["mesh"]["data"]], [2, 1]);
    let unequal = format!("{job},fsdp=1 --lost 3 --recovery nonuniform");
    assert_contains(&fails(1, &unequal), "replicas that have stages cannot differ in size");
}

#[test]
fn the_weights_of_a_pipeline_evaluate_and_generate() {
    let scratch = Scratch::new();
    let run = scratch.path("run");
    let model = "examples/palm-tiny.palm --set layer=3,embed=16,mlp=32,batch=4,seq=16";
    succeeds(&format!(
        "train {model} --cluster cpu:3 --mesh stage=3 --data docs/tpu.md --steps 3 -o {run}"
    ));
    let on_both = |command: &str| {
        ["--cluster cpu:2 --mesh stage=2", "--cluster cpu:1 --mesh="]
            .map(|plan| json(&format!("{command} {plan}")))
    };
    let losses = on_both(&format!("eval {run} --data docs/memory.md --batches 2"));
    let [staged, plain] = losses.map(|report| report["loss"].as_f64().unwrap() as f32);
    assert_close(staged, plain, 1e-5);
    let [staged, plain] = on_both(&format!("generate {run} --prompt The --tokens 5"));
    assert!(staged["text"].is_string() && staged["text"] == plain["text"]);
}
