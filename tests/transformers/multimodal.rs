//! The text model of a checkpoint that holds more.

use safetensors::Dtype;
use serde_json::json;

use crate::bad_weights::{as_f32, edited};
use crate::common::{self, Scratch, assert_contains, succeeds};
use crate::reference::{import, path, read_json, tensors, weights};

const QWEN: &str = "qwen3_5_moe_text-multimodal";
const GEMMA: &str = "gemma3_text-multimodal";

#[test]
fn what_is_left_out_is_reported() {
    // As they are published: the model's experts are stacked, and the spare layer's are apart.
    let folder = edited(QWEN, as_f32, |all| {
        assert!(all.contains_key("model.language_model.layers.0.mlp.experts.gate_up_proj"));
        let name = "mtp.layers.0.mlp.experts.0.up_proj.weight";
        all.insert(name.to_owned(), all["lm_head.weight"].clone());
    });
    let (vision, spare) = (["vision tower", "projector"], "multi-token prediction layers");
    for (source, expected) in [
        (folder.path(""), json!([vision[0], vision[1], spare])),
        (
            path("qwen3_5_text-multimodal", "model/config.json"),
            json!([vision[0], vision[1], spare]),
        ),
        (path(GEMMA, "model"), json!(vision)),
        (path("qwen3_next", "model"), json!([])),
    ] {
        let out = Scratch::new();
        let report = common::json(&format!("import {source} -o {}", out.path("")));
        assert_eq!((&report["left_out"], &report["ignored_keys"]), (&expected, &json!([])));
    }
    let report = succeeds(&format!("import {} -o {}", path(GEMMA, "model"), folder.path("out")));
    assert_contains(&report, "vision tower, projector");
}

#[test]
fn each_published_prefix_gives_the_same_weights() {
    const OLD: &str = "language_model.model.";
    let scratch = Scratch::new();
    let expected = weights(&import(&path(GEMMA, "model"), &scratch, "in"));
    for prefix in ["model.language_model.", "language_model."] {
        let folder = edited(GEMMA, as_f32, |all| {
            assert!(all.contains_key(&format!("{OLD}norm.weight")));
            *all = all.iter().map(|(name, it)| (name.replace(OLD, prefix), it.clone())).collect();
        });
        assert_eq!(weights(&import(&folder.path(""), &folder, "out")), expected);
    }
}

/// `export` has Transformers load these.
#[test]
fn the_export_is_a_text_model_in_the_formats_that_came() {
    let dtype = |name: &str| if name.ends_with("A_log") { Dtype::F32 } else { Dtype::BF16 };
    let folder = edited("qwen3_5_text-multimodal", dtype, |_| ());
    let (model, out) = (import(&folder.path(""), &folder, "in"), folder.path("out"));
    succeeds(&format!("export {model} -o {out}"));
    let config = read_json(&format!("{out}/config.json"));
    for (key, expected) in [
        ("model_type", json!("qwen3_5_text")),
        ("architectures", json!(["Qwen3_5ForCausalLM"])),
        ("tie_word_embeddings", json!(true)),
        ("mtp_num_hidden_layers", json!(0)),
        ("vision_config", json!(null)),
        ("dtype", json!("bfloat16")),
    ] {
        assert_eq!(config[key], expected, "{key}");
    }
    let [before, after] =
        [folder.path(""), out].map(|it| tensors(&format!("{it}/model.safetensors")));
    let rates = "layers.0.linear_attn.A_log";
    assert_eq!(after[&format!("model.{rates}")], before[&format!("model.language_model.{rates}")]);
}
