//! The search for a plan.

use palmc_passes::search::{rank, rank_all};
use serde_json::Value;

use crate::common::{Scratch, assert_contains, fails, json, model, succeeds};

const LLAMA_1B: &str = "examples/llama.palm --set layer=16,embed=2048,qk=64,mlp=8192,vocab=32000";
const LLAMA_70B: &str = "examples/llama.palm --set layer=80,embed=8192,group=8,mlp=28672";

fn compile(arguments: &str) -> Value {
    json(&format!("compile {arguments}"))
}

#[test]
fn pruning_finds_what_judging_every_plan_finds() {
    // The pins keep each of the larger spaces to some thousands of plans.
    let (mut skipped, pins) = (0, "--remat attention --tiles 1 --mesh context=1");
    for arguments in [
        "examples/palm-tiny.palm --cluster cpu:8 --set batch=4".to_owned(),
        "examples/mixer.palm --cluster tpu-v4:2x2x1 --set batch=4".to_owned(),
        format!("{LLAMA_1B},batch=1,seq=32768 --cluster tpu-v5e:2x2 --tiles 1 --mesh stage=1"),
        format!("{LLAMA_70B},batch=4,seq=4096 --cluster h100:32 {pins} --offload none"),
    ] {
        let model = model(&arguments);
        let pruned = rank(&model.program, &model.settings, None).unwrap().plans;
        let all = rank_all(&model.program, &model.settings).unwrap().plans;
        assert!(pruned[0].fits, "{arguments}");
        skipped += all.len() - pruned.len();
        assert_eq!(pruned[0].settings.plan_keys(), all[0].settings.plan_keys(), "{arguments}");
    }
    assert!(skipped > 300, "{skipped}");
}

#[test]
fn pins_are_honoured_and_the_rest_is_chosen_to_fit() {
    let model = format!("{LLAMA_1B},batch=64,seq=8192 --cluster tpu-v5e:4x4");
    for (flags, key, pinned) in [
        ("--mesh tensor=4", "/mesh/tensor", Value::from(4)),
        ("--mesh data=2,fsdp=2", "/mesh/data", 2.into()),
        ("--context ulysses", "/context", "ulysses".into()),
        ("--remat none", "/remat", "none".into()),
        ("--microbatches 1", "/microbatches", 1.into()),
        ("--tiles 2", "/tiles", 2.into()),
    ] {
        let report = compile(&format!("{model} {flags}"));
        assert_eq!(report.pointer(key), Some(&pinned), "{flags}");
        assert!(report["peak_bytes"].as_u64() < report["capacity_bytes"].as_u64(), "{flags}");
    }
}

#[test]
fn a_free_search_is_no_slower_than_the_plan_of_the_palm_paper() {
    let seconds = |flags: &str| {
        compile(&format!("examples/palm-540b.palm {flags}"))["step_seconds"].as_f64().unwrap()
    };
    let paper = seconds("--mesh fsdp=256,tensor=12 --remat full --microbatches 1");
    assert!(seconds("--mesh=") <= paper);
}

#[test]
fn the_tensor_axis_stays_within_a_domain_while_a_plan_fits_there() {
    let crosses = |arguments: &str| {
        let report = succeeds(&format!("compile {arguments}"));
        let line = report.lines().find(|line| line.starts_with("placement")).unwrap();
        let places =
            line.split("; ").filter(|place| place.starts_with("tensor")).collect::<Vec<_>>();
        assert!(!places.is_empty(), "{line}");
        places.iter().any(|place| place.contains("domains"))
    };
    let huge = "examples/palm-540b.palm --cluster h100:100000 --slices 1";
    assert!(!crosses(&format!("{huge} --mesh=")));
    assert!(!crosses(&format!(
        "{LLAMA_70B},batch=2,seq=1048576 --cluster h100:512 --mesh tensor=2"
    )));
    assert!(crosses(&format!("{huge} --mesh tensor=20")));
    // With no other axis to split the weights, 8 cards cannot hold them.
    assert!(crosses(&format!(
        "{LLAMA_70B},batch=8 --cluster h100:64 --mesh stage=1,fsdp=1,context=1"
    )));

    // What was passed over is offered, and is as fast as was said.
    let plan = json(&format!("plan {huge} --mesh="));
    let across = &plan["across_domains"];
    assert!(across["step_seconds"].as_f64() < plan["step_seconds"].as_f64(), "{across}");
    let taken = compile(&format!("{huge} {}", across["flags"].as_str().unwrap()));
    assert_eq!(taken["step_seconds"], across["step_seconds"]);
    assert!(
        json(&format!("plan {LLAMA_1B},batch=64 --cluster h100:16"))["across_domains"].is_null()
    );
}

#[test]
fn the_strategy_follows_the_length() {
    let strategy = |length: u64| {
        let flags = "--cluster tpu-v5p:4x4x4 --mesh context=64";
        let report =
            compile(&format!("examples/llama-3.1-8b.palm --set batch=1,seq={length} {flags}"));
        report["context"].as_str().unwrap().to_owned()
    };
    assert_ne!(strategy(1 << 16), "ring");
    // One device can neither hold all keys, nor take a share of the 32 heads.
    assert!(!["all-gather", "ulysses"].contains(&&*strategy(1 << 23)));
}

#[test]
fn a_model_that_allows_no_microbatches_saves_memory_otherwise() {
    let source = include_str!("../../examples/llama.palm")
        .replace("x + m @ down", "x + m @ down - mean(x, over: batch)");
    let scratch = Scratch::new();
    let model = LLAMA_1B.replace("examples/llama.palm", &scratch.write("mixed.palm", source));
    let report = compile(&format!("{model},batch=32,seq=4096 --cluster tpu-v5e:2x2"));
    assert!(report["microbatches"] == 1 && report["remat"] != "none", "{report}");
}

#[test]
fn when_nothing_fits_each_change_that_is_named_works() {
    let weights = format!("compile {LLAMA_70B},batch=8 --cluster tpu-v5e:2x4");
    let message = fails(1, &weights);
    assert_contains(&message, "GiB of optimizer state");
    assert!(!message.contains("smaller batch") && !message.contains("shorter length"), "{message}");
    let cluster = message.split_once("more chips (`").unwrap().1.split('`').next().unwrap();
    succeeds(&weights.replace("--cluster tpu-v5e:2x4", cluster));

    let activations = format!("compile {LLAMA_1B},batch=8,seq=131072 --microbatches 1");
    let message = fails(1, &format!("{activations} --cluster tpu-v5e:2x2"));
    assert_contains(&message, "GiB of kept activations");
    for change in ["smaller batch (`", "shorter length (`"] {
        let flag = message.split_once(change).unwrap().1.split('`').next().unwrap();
        succeeds(&format!("{activations} --cluster tpu-v5e:2x2 {flag}"));
    }
}

#[test]
fn a_plan_that_is_pinned_whole_is_compiled_though_it_may_not_fit() {
    let flags = "--cluster tpu-v5e:2x4 --mesh fsdp=8 --remat full --microbatches 1";
    assert_contains(&succeeds(&format!("compile {LLAMA_70B},batch=8 {flags}")), "does not fit");
}

#[test]
fn logits_count_toward_the_peak_where_they_are_whole() {
    let scratch = Scratch::new();
    let peak = |name: &str, last_line: &str| {
        let source = include_str!("../../examples/palm.palm")
            .replace("final_norm @ table / sqrt(size(embed))", last_line);
        let flags = "--set seq=8192,batch=64,layer=2 --cluster v5p-128 --mesh fsdp=64";
        compile(&format!("{} {flags}", scratch.write(name, source)))["peak_bytes"].as_u64().unwrap()
    };
    let tiled = peak("tiled.palm", "final_norm @ table");
    let whole = peak("whole.palm", "let all = final_norm @ table\nall - all[seq: index(seq) - 1]");
    assert!(whole > tiled + 8192 * 256_000 * 2, "{whole} {tiled}");
}
