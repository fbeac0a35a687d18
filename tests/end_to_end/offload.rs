//! Kept activations and the optimizer's state in the host's memory.

use serde_json::Value;

use crate::common::{Scratch, assert_contains, fails, json, run, succeeds};
use crate::gpu::gpu_command;
use crate::long_runs::processes::assert_same_losses;
use crate::long_runs::{MODEL, data, losses};

const LLAMA: &str = "examples/llama.palm --set layer=8,embed=1024,qk=32,mlp=4096,vocab=8192";

#[test]
fn the_cpu_s_results_do_not_change() {
    let scratch = Scratch::new();
    let train = "train examples/palm-tiny.palm --set layer=3,batch=4,seq=16 --data random --steps 5 \
                 --mesh fsdp=2,tensor=2 --remat attention --kernels none";
    let [kept, offloaded] = ["none", "optimizer,input,attention"].map(|what| {
        succeeds(&format!("{train} --offload {what} -o {}", scratch.path(what)));
        scratch.path(what)
    });
    assert_eq!(losses(&kept)[0], losses(&offloaded)[0]);
    // XLA fuses a layer's update otherwise than that of a whole stack.
    assert_same_losses(&offloaded, &kept, 1e-6);
    succeeds(
        "verify tests/models/everything.palm --mesh fsdp=2 --microbatches 2 --offload optimizer,input",
    );
}

#[test]
fn the_state_moves_between_the_memories_through_a_checkpoint() {
    let scratch = Scratch::new();
    let [whole, moved] = ["whole", "moved"].map(|name| scratch.path(name));
    let train = format!("train {MODEL} --data {}", data(&scratch, "d", 0..0));
    succeeds(&format!("{train} --cluster cpu:1 --steps 8 -o {whole}"));
    for (steps, plan) in [
        (2, "--mesh fsdp=2"),
        (4, "--mesh tensor=2 --offload optimizer"),
        (6, "--mesh data=2,tensor=2 --lost 3 --recovery nonuniform --offload optimizer,input"),
        (8, "--cluster cpu:1"),
    ] {
        succeeds(&format!("{train} {plan} --steps {steps} -o {moved}"));
    }
    assert_same_losses(&moved, &whole, 1e-4);
}

#[test]
fn the_gpu_compiler_saves_what_was_predicted() {
    let peaks = |offload: &str| {
        let plan = "--cluster h100:1 --remat attention --microbatches 1 --tiles 1 --kernels cudnn";
        let arguments =
            format!("compile {LLAMA},layer=32,batch=4,seq=4096 {plan} --offload {offload}");
        let outcome = run(&mut gpu_command(&format!("{arguments} --aot --json")));
        assert_eq!(outcome.status, Some(0), "{}", outcome.stderr);
        let report: Value = serde_json::from_str(&outcome.stdout).unwrap();
        [&report, &report["aot"]].map(|it| it["peak_bytes"].as_f64().unwrap())
    };
    let ([predicted, compiled], [predicted_after, compiled_after]) =
        (peaks("none"), peaks("optimizer,input,attention"));
    let (predicted_saving, saving) = (predicted - predicted_after, compiled - compiled_after);
    assert!(saving > 0.3 * compiled, "{saving} of {compiled}");
    assert!((predicted_saving / saving - 1.0).abs() < 0.1, "{predicted_saving} and {saving}");
}

#[test]
fn the_planner_offloads_only_what_does_not_fit_and_the_host_has_room_for() {
    let scratch = Scratch::new();
    let job = |device_gib: f64, host_gb: f64| {
        let chip = format!("memory_gib = {device_gib}\nhost_memory_gb = {host_gb}");
        let cluster =
            scratch.write("chips.toml", format!("cluster = \"h100:1\"\n[chips.h100]\n{chip}"));
        format!("compile {LLAMA},layer=64,batch=1,seq=2048 --cluster {cluster}")
    };
    assert_eq!(json(&job(80.0, 200.0))["offload"], "none");
    let tight = json(&job(12.0, 200.0));
    assert_contains(tight["offload"].as_str().unwrap(), "optimizer");
    assert!(tight["fits"] == true && tight["host_bytes"].as_f64() > Some(7e9), "{tight}");

    assert_contains(&fails(1, &job(12.0, 1.0)), "no plan fits");
    let message = fails(1, &format!("{} --offload optimizer", job(80.0, 1.0)));
    assert_contains(&message, "host");
    assert_contains(&message, "host_memory_gb");
    let on_both = fails(1, &format!("{} --offload optimizer", job(2.0, 1.0)));
    assert!(on_both.contains("of a device's") && !on_both.contains("host_memory_gb"), "{on_both}");
}

#[test]
fn a_name_that_the_model_lacks_is_refused() {
    assert_contains(&fails(1, &format!("compile {MODEL} --offload optimiser")), "`optimizer`?");
}
