//! Checkpoints that do not match their config, or that are unsafe to read.

use std::fs;
use std::path::Path;

use palmc_runtime::{HostTensor, Tensors};
use safetensors::Dtype;
use safetensors::tensor::TensorView;
use serde_json::json;

use crate::common::{Scratch, assert_contains, fails};
use crate::reference::{copy, edit_json, import, path, tensors, weights};

const INDEX: &str = "model.safetensors.index.json";

/// A case with other tensors, each stored as `dtype` says.
pub fn edited(case: &str, dtype: fn(&str) -> Dtype, edit: impl FnOnce(&mut Tensors)) -> Scratch {
    let folder = copy(case);
    let mut all = tensors(&folder.path("model.safetensors"));
    edit(&mut all);
    let views = all.iter().map(|(name, HostTensor { shape, data })| {
        let shape = shape.iter().map(|&size| size as usize).collect();
        let bytes = &bytemuck::cast_slice(data)[..data.len() * dtype(name).bitsize() / 8];
        (name, TensorView::new(dtype(name), shape, bytes).unwrap())
    });
    folder.write("model.safetensors", safetensors::serialize(views, None).unwrap());
    folder
}

pub fn as_f32(_: &str) -> Dtype {
    Dtype::F32
}

/// Returns the message.
fn refusal(folder: &Scratch) -> String {
    let out = folder.path("out");
    let message = fails(1, &format!("import {} -o {out}", folder.path("")));
    assert!(!Path::new(&out).exists());
    message
}

#[test]
fn a_missing_misshapen_or_unexpected_tensor_is_named() {
    const NAME: &str = "model.layers.1.mlp.up_proj.weight";
    let missing = edited("mistral", as_f32, |all| drop(all.remove(NAME)));
    assert_contains(&refusal(&missing), &format!("has no tensor `{NAME}`"));

    let turned = edited("mistral", as_f32, |all| all.get_mut(NAME).unwrap().shape.reverse());
    let message = refusal(&turned);
    assert_contains(&message, NAME);
    assert_contains(&message, "is [32, 40], but the config makes it [40, 32]");

    for extra in ["model.layers.2.mlp.up_proj.weight", "model.layers.0.self_attn.q_proj.bias"] {
        let folder =
            edited("mistral", as_f32, |all| _ = all.insert(extra.into(), all[NAME].clone()));
        assert_contains(&refusal(&folder), &format!("`{extra}` in"));
    }

    let quantised = edited("mistral", |it| if it == NAME { Dtype::I8 } else { Dtype::F32 }, |_| ());
    assert_contains(&refusal(&quantised), "is I8; weights must be F32, F16 or BF16");
}

#[test]
fn a_missing_or_spare_expert_is_named() {
    const NAME: &str = "model.layers.1.block_sparse_moe.experts.7.w2.weight";
    let missing = edited("mixtral", as_f32, |all| drop(all.remove(NAME)));
    assert_contains(&refusal(&missing), &format!("has no tensor `{NAME}`"));
    let extra = NAME.replace(".7.", ".10.");
    let spare = edited("mixtral", as_f32, |all| _ = all.insert(extra.clone(), all[NAME].clone()));
    assert_contains(&refusal(&spare), &format!("`{extra}` in"));
}

#[test]
fn a_recurrent_layer_must_be_where_and_what_the_config_says() {
    const NAME: &str = "backbone.layers.1.mixer.conv1d.weight";
    let flat = edited("mamba2", as_f32, |all| _ = all.get_mut(NAME).unwrap().shape.remove(1));
    assert_contains(&refusal(&flat), "is [88, 4], but the config makes it [88, 1, 4]");
    let moved = copy("qwen3_5_text-layers");
    edit_json(&moved.path("config.json"), |it| it["layer_types"].as_array_mut().unwrap().reverse());
    assert_contains(&refusal(&moved), "has no tensor `model.layers.0.linear_attn.");
}

#[test]
fn a_layer_that_predicts_a_further_token_is_left_out() {
    let scratch = Scratch::new();
    let with = |modules: &[&str]| {
        edited("deepseek_v3", as_f32, |all| {
            for module in modules {
                all.insert(
                    format!("model.layers.3.{module}.weight"),
                    all["lm_head.weight"].clone(),
                );
            }
        })
    };
    assert_contains(&refusal(&with(&["mlp.gate"])), "`model.layers.3.mlp.gate.weight` in");
    let folder = with(&["mlp.gate", "eh_proj"]);
    let expected = weights(&import(&path("deepseek_v3", "model"), &scratch, "clean"));
    assert_eq!(weights(&import(&folder.path(""), &scratch, "in")), expected);
}

#[test]
fn old_buffers_and_either_name_of_a_tied_weight_are_accepted() {
    let scratch = Scratch::new();
    let expected = weights(&import(&path("gpt2", "model"), &scratch, "clean"));
    let is_mask = |name: &str| if name.ends_with(".attn.bias") { Dtype::BOOL } else { Dtype::F32 };
    let both = edited("gpt2", is_mask, |all| {
        for name in ["h.0.attn.bias", "h.1.attn.masked_bias", "rotary.inv_freq", "lm_head.weight"] {
            all.insert(name.to_owned(), all["wte.weight"].clone());
        }
    });
    let renamed = edited("gpt2", as_f32, |all| {
        let table = all.remove("wte.weight").unwrap();
        all.insert("lm_head.weight".to_owned(), table);
    });
    for folder in [both, renamed] {
        assert_eq!(weights(&import(&folder.path(""), &folder, "out")), expected);
    }

    let untied = copy("mistral");
    edit_json(&untied.path("config.json"), |config| config["tie_word_embeddings"] = json!(true));
    assert_contains(&refusal(&untied), "`tie_word_embeddings`");
}

#[test]
fn layers_in_different_formats_become_f32() {
    const NAME: &str = "model.layers.1.input_layernorm.weight";
    let two = f32::from_bits(0x4000_4000);
    let dtype = |name: &str| if name == NAME { Dtype::BF16 } else { Dtype::F32 };
    let folder = edited("mistral", dtype, |all| all.get_mut(NAME).unwrap().data.fill(two));
    let scales = &weights(&import(&folder.path(""), &folder, "out"))["block.attention_norm.scale"];
    let first = &tensors(&folder.path("model.safetensors"))[&NAME.replace('1', "0")].data;
    assert_eq!(scales.data, [first, &[2.0; 32][..]].concat());
}

#[test]
fn a_weight_that_f16_cannot_hold_is_not_exported_as_infinity() {
    let folder = edited("gpt2", as_f32, |all| all.get_mut("ln_f.bias").unwrap().data[3] = 1e5);
    let directory = import(&folder.path(""), &folder, "in");
    let message = fails(1, &format!("export {directory} -o {directory}/out --dtype f16"));
    assert_contains(&message, "holds 100000, which is too large for f16");
}

#[test]
fn pickles_are_refused_with_how_to_convert_them() {
    let folder = copy("mistral");
    fs::remove_file(folder.path("model.safetensors")).unwrap();
    assert_contains(&refusal(&folder), "has no model.safetensors");
    let pickle = folder.write("pytorch_model.bin", "PK");
    for message in [refusal(&folder), fails(1, &format!("import {pickle} -o {pickle}-out"))] {
        assert_contains(&message, "pytorch_model.bin is pickled");
        assert_contains(&message, "save_pretrained");
    }
}

#[test]
fn an_index_stays_within_its_folder() {
    let (folder, other) = (copy("llama"), copy("llama"));
    let shard = |folder: &Scratch| {
        let index = crate::reference::read_json(&folder.path(INDEX));
        index["weight_map"]["lm_head.weight"].as_str().unwrap().to_owned()
    };
    let name = shard(&folder);
    for outside in [other.path(&name), format!("../{name}"), format!("a/../../{name}")] {
        edit_json(&folder.path(INDEX), |it| it["weight_map"]["lm_head.weight"] = json!(outside));
        assert_contains(&refusal(&folder), "which is outside its folder");
    }
    folder.write(INDEX, "{}");
    assert_contains(&refusal(&folder), "has no `weight_map`");

    let bytes = fs::read(other.path(&name)).unwrap();
    other.write(&name, &bytes[..bytes.len() - 1]);
    assert_contains(&refusal(&other), &format!("{name} is not a whole safetensors file"));
    fs::remove_file(other.path(&name)).unwrap();
    assert_contains(&refusal(&other), &name);
}
