//! A plan as MaxText's settings.

use std::fs;

use itertools::Itertools;
use serde_json::{Value, json};

use crate::common::{Scratch, assert_contains, json, succeeds};

const SMALL: &str = "--set layer=2,embed=512,mlp=2048,vocab=64000";
const WHOLE: &str = "--remat full --microbatches 1 --tiles 1";

fn maxtext(arguments: &str) -> Value {
    json(&format!("plan {arguments}"))["maxtext"].take()
}

fn llama(flags: &str) -> Value {
    maxtext(&format!("examples/llama.palm {SMALL} {flags}"))
}

#[track_caller]
fn assert_sets(maxtext: &Value, expected: Value) {
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(&maxtext["settings"][key], value, "{key} in {maxtext:#}");
    }
}

fn kept(maxtext: &Value) -> String {
    let settings = maxtext["settings"].as_object().unwrap();
    settings.iter().filter(|(_, value)| *value == "device").map(|(key, _)| key).join(" ")
}

#[test]
fn the_batch_is_counted_for_each_device_and_microbatch() {
    let mesh = "--cluster tpu-v5p:2x2x4 --slices 2 --mesh data=1,fsdp=8,tensor=2";
    let found = llama(&format!("{mesh} --remat none --microbatches 2"));
    let expected = json!({
        "ici_fsdp_parallelism": 8, "ici_tensor_parallelism": 2, "dcn_data_parallelism": 2,
        "per_device_batch_size": 2.0, "gradient_accumulation_steps": 2, "max_target_length": 8192,
        "remat_policy": "minimal_with_context",
    });
    assert_sets(&found, expected);
    let tiles = found["settings"]["num_vocab_tiling"].as_u64().unwrap();
    assert!(tiles > 1 && (2 * 8192) % tiles == 0, "{tiles}");
    assert_eq!(found["refusals"], json!([]));
}

#[test]
fn experts_have_their_axis_and_drop_no_token() {
    let model = "tests/models/experts.palm --set expert=8,batch=8 --cluster tpu-v5p:2x2x1";
    let found = maxtext(&format!("{model} --mesh expert=4 {WHOLE}"));
    assert_sets(
        &found,
        json!({"ici_expert_parallelism": 4, "sparse_matmul": true, "megablox": true}),
    );
}

#[test]
fn between_gpu_domains_is_dcn() {
    let found = llama(&format!("--cluster h100:32 --mesh fsdp=16,tensor=2 {WHOLE}"));
    let expected = json!({
        "hardware": "gpu", "ici_tensor_parallelism": 2, "ici_fsdp_parallelism": 4,
        "dcn_fsdp_parallelism": 4, "dcn_data_parallelism": 1,
    });
    assert_sets(&found, expected);
}

#[test]
fn each_context_strategy_has_its_axes_and_its_load_balance() {
    for (strategy, name, [ring, ulysses], balance) in [
        ("all-gather", "all_gather", [json!(8), Value::Null], true),
        ("ring", "ring", [json!(8), Value::Null], true),
        ("ulysses", "ulysses", [json!(8), Value::Null], false),
        ("usp:4", "usp", [json!(2), json!(4)], true),
    ] {
        let found =
            llama(&format!("--cluster v5e-8 --mesh context=8 --context {strategy} {WHOLE}"));
        let expected = json!({
            "context_parallel_strategy": name, "context_parallel_load_balance": balance,
            "ici_context_parallelism": ring, "ici_context_usp_ulysses_parallelism": ulysses,
        });
        assert_sets(&found, expected);
        assert_eq!(found["refusals"], json!([]));
    }
}

#[test]
fn what_maxtext_would_refuse_is_said() {
    for (flags, why) in [
        ("--cluster v5e-16 --mesh tensor=16", "8 key heads over 16"),
        ("--cluster v5e-32 --mesh tensor=4,context=8 --context usp:4", "8 key heads over 16"),
        ("--cluster v5e-64 --mesh context=64 --context ulysses", "32 query heads over 64"),
        ("--cluster h100:8 --mesh context=8 --context ulysses", "only on TPUs"),
        ("--cluster h100:8 --mesh fsdp=8 --set batch=12", "pads batch from 12 to 16"),
        ("--cluster v5e-16 --mesh context=16 --context ring --set seq=128", "squared"),
    ] {
        assert_contains(&llama(&format!("{flags} {WHOLE}"))["refusals"].to_string(), why);
    }
    let repeated = "--cluster v5e-16 --mesh tensor=4,context=4 --context ulysses";
    assert_eq!(llama(&format!("{repeated} {WHOLE}"))["refusals"], json!([]));
}

#[test]
fn a_refused_winner_comes_with_the_best_plan_that_is_not() {
    // One row on two GPUs, with one key head: only a split of the sequence is left to MaxText.
    let arguments = format!("plan examples/palm.palm {SMALL},batch=1 --cluster h100:2");
    let report = json(&arguments);
    let rows = [&report].into_iter().chain(report["alternatives"].as_array().unwrap());
    let first = rows.into_iter().position(|row| row["maxtext"]["refusals"] == json!([])).unwrap();
    let text = succeeds(&arguments);
    assert_eq!(text.contains(&format!("Plan {}, the best", first + 1)), first > 0, "{text}");
}

#[test]
fn a_kept_value_is_known_by_its_use_and_not_by_its_name() {
    let scratch = Scratch::new();
    let source = fs::read_to_string("examples/llama.palm").unwrap();
    let source = (source.replace("silu(h @ gate) * (h @ up)", "(h @ gate) * silu(h @ up)"))
        .replace("attention(q, k, v,", "attention(q, v, k,");
    let swapped = scratch.write("swapped.palm", source);
    for (model, remat, expected) in [
        ("examples/llama.palm", "q,a", "context query_proj"),
        ("examples/llama.palm", "block.key,block.gate,block.out", "key_proj mlpwi_0 out_proj"),
        ("examples/llama.palm", "block.up,block.down", "mlpwi_1 mlpwo"),
        (&swapped, "k,block.gate", "mlpwi_1 value_proj"),
        ("examples/palm.palm", "v,block.up,block.out", "mlpwi_1 out_proj value_proj"),
    ] {
        let found = maxtext(&format!("{model} {SMALL} --cluster v5p-2 --tiles 1 --remat {remat}"));
        assert_eq!((kept(&found).as_str(), &found["notes"]), (expected, &json!([])), "{remat}");
    }
    let found = llama("--cluster v5p-2 --tiles 1 --remat m,attention");
    assert_eq!(kept(&found), "context");
    assert_contains(&found["notes"].to_string(), "no tensor like `m`");
}
