//! The recurrent and the hybrid families. Their texts have 23 tokens, and their chunks 4.

use serde_json::json;

use crate::common::{self, Scratch, relative_error};
use crate::families::{assert_decodes, batch, compare, compare_defaults, logits};
use crate::reference::{
    TOLERANCE, cases, import, model_text, path, read_json, tensors, weights, with_quick_compiles,
};

const CHUNKS: &str = "--set chunk=4";

/// `meshes` has one for each of the type's cases. The first case runs on one device too.
fn compare_family(model_type: &str, meshes: [&str; 3]) {
    with_quick_compiles(|| {
        let mut own = cases();
        own.retain(|case| case.split('-').next() == Some(model_type));
        assert_eq!(own.len(), meshes.len());
        compare(model_type, &[&format!("{CHUNKS} --cluster cpu:1")]);
        for (case, mesh) in own.iter().zip(meshes) {
            compare(case, &[&format!("{CHUNKS} --mesh {mesh}")]);
        }
        compare_defaults(model_type);
    });
}

#[test]
fn mamba2() {
    compare_family("mamba2", ["context=2,tensor=3", "context=3,fsdp=2", "context=4,data=2"]);
}

#[test]
fn qwen3_next() {
    compare_family("qwen3_next", ["context=2,expert=3", "context=3,tensor=2", "context=4,fsdp=2"]);
}

#[test]
fn qwen3_5_text() {
    compare_family("qwen3_5_text", ["context=4,tensor=2", "context=3,data=2", "context=2,fsdp=3"]);
}

#[test]
fn qwen3_5_moe_text() {
    let meshes = ["context=3,expert=2", "context=4,expert=2", "context=2,data=2,tensor=2"];
    compare_family("qwen3_5_moe_text", meshes);
}

#[test]
fn states_decode_from_a_cache() {
    with_quick_compiles(|| {
        for (case, flags) in [("mamba2", "--mesh tensor=2"), ("qwen3_5_text", "--cluster cpu:1")] {
            let scratch = Scratch::new();
            let model = import(&path(case, "model"), &scratch, "in");
            let arguments = format!("{model} --set batch=1 {CHUNKS} {flags}");
            assert_decodes(
                &arguments,
                &weights(&model),
                &tensors(&path(case, "result.safetensors")),
            );
        }
    });
}

/// Without attention, only a state can carry the first token past two convolutions of four taps.
#[test]
fn the_cases_remember_their_first_token_to_the_end() {
    with_quick_compiles(|| {
        for case in ["mamba2", "qwen3_next-mixed"] {
            let scratch = Scratch::new();
            let model = import(&path(case, "model"), &scratch, "in");
            let expected = tensors(&path(case, "result.safetensors"));
            let mut changed = batch(&expected["tokens"]);
            changed.tokens[0] = (changed.tokens[0] + 1) % 67;
            let found =
                logits(&format!("{model} --set batch=2,seq=23"), &weights(&model), &changed);
            let error = |at: std::ops::Range<usize>| {
                let elements = at.start * 67..at.end * 67;
                relative_error(&found[elements.clone()], &expected["logits"].data[elements])
            };
            assert!(error(18..23) > 100.0 * TOLERANCE, "{case}: {}", error(18..23));
            assert!(error(23..46) < TOLERANCE, "{case}: {}", error(23..46));
        }
    });
}

#[test]
fn infinity_is_read_as_python_writes_it_and_kept_as_standard_json() {
    let scratch = Scratch::new();
    let config =
        r#"{"model_type": "mamba2", "_note": "\"NaN", "time_step_limit": [0.5, Infinity]}"#;
    let file = scratch.write("config.json", config);
    let model = import(&file, &scratch, "in");
    assert!(model_text(&model).contains("clip(dt, low: 0.5)"));
    let kept = read_json(&format!("{model}/config.json"));
    assert_eq!(kept["time_step_limit"], json!([0.5, {"__float__": "Infinity"}]));
    assert_eq!(kept["_note"], "\"NaN");
    assert_eq!(common::json(&format!("check {file}"))["params"], 7_285_403_648_u64);
}
