//! Configs that must be refused by key, and untidy ones that must not.

use serde_json::{Value, json};

use crate::common::{self, Scratch, assert_contains, fails, succeeds};

/// Returns the message.
fn refusal(config: &Value) -> String {
    let scratch = Scratch::new();
    fails(1, &format!("check {}", scratch.write("config.json", config.to_string())))
}

#[test]
fn a_setting_that_would_change_the_mathematics_is_named() {
    let yarn = json!({"rope_type": "yarn", "factor": 2});
    for (model_type, key, value, named) in [
        ("llama", "model_type", json!("mamba"), "`model_type` is \"mamba\""),
        ("llama", "model_type", json!(null), "`model_type`"),
        ("llama", "architectures", json!(["LlamaForSequenceClassification"]), ""),
        ("llama", "quantization_config", json!({"bits": 4}), ""),
        ("llama", "hidden_act", json!("xielu"), ""),
        ("llama", "rope_scaling", json!({"type": "spiral"}), "`rope_scaling.type` is \"spiral\""),
        ("llama", "rope_parameters", json!({"rope_type": "axial"}), "`rope_parameters.rope_type`"),
        (
            "llama",
            "rope_scaling",
            json!({"rope_type": "linear"}),
            "`rope_scaling.factor` is missing",
        ),
        ("llama", "rope_scaling", json!("linear"), ""),
        ("llama", "sliding_window", json!(128), ""),
        ("llama", "is_causal", json!(false), ""),
        ("llama", "per_layer_config", json!({"0": {"head_dim": 2}}), ""),
        ("llama", "num_key_value_heads", json!(5), ""),
        ("llama", "num_attention_heads", json!(0), ""),
        ("llama", "num_attention_heads", json!(33), ""),
        ("llama", "num_hidden_layers", json!(2_000_000_000), ""),
        ("llama", "hidden_size", json!("4096"), ""),
        ("llama", "vocab_size", json!(-1), ""),
        ("llama", "vocab_size", json!(1e30), ""),
        ("llama", "rms_norm_eps", json!(null), ""),
        ("llama", "tie_word_embeddings", json!("no"), ""),
        ("llama", "head_dim", json!(7), "7 of a head's 7 elements"),
        ("qwen2", "layer_types", json!(["full_attention"]), ""),
        ("qwen3", "layer_types", json!(vec!["linear_attention"; 32]), ""),
        ("qwen3", "layer_types", json!(vec!["sliding_attention"; 32]), "`use_sliding_window`"),
        ("gemma2", "use_bidirectional_attention", json!(true), ""),
        ("gemma2", "hidden_activation", json!("mish"), ""),
        ("gemma3_text", "rope_parameters", yarn.clone(), "`rope_parameters.rope_type`"),
        ("gemma3_text", "rope_scaling", json!({"type": "linear"}), "`rope_scaling.type`"),
        ("phi3", "rope_scaling", yarn.clone(), "`rope_scaling.short_factor`"),
        ("gptj", "rotary_dim", json!(512), ""),
        ("gpt2", "resid_pdrop", json!(1), "at least 0 and below 1"),
        ("falcon", "alibi", json!(true), ""),
        ("falcon", "num_ln_in_parallel_attn", json!(2), ""),
        ("gpt2", "add_cross_attention", json!(true), ""),
        ("gpt2", "activation_function", json!("tanh"), ""),
        ("mixtral", "num_experts_per_tok", json!(9), "there are only 8 experts"),
        ("mixtral", "num_local_experts", json!(1 << 24), ""),
        ("granite", "attention_multiplier", json!(1e-200), ""),
        ("olmoe", "num_experts", json!(0), ""),
        ("mamba2", "expand", json!(3), ""),
        ("mamba2", "n_groups", json!(5), "does not divide the 128 heads"),
        ("mamba2", "conv_kernel", json!(0), ""),
        ("mamba2", "time_step_limit", json!([2, 1]), ""),
        ("mamba2", "time_step_limit", json!([0, {"__float__": "NaN"}]), ""),
        ("qwen3_next", "linear_num_key_heads", json!(64), ""),
        ("qwen3_next", "full_attention_interval", json!(0), ""),
        ("qwen3_5_text", "layer_types", json!(vec!["sliding_attention"; 32]), ""),
        ("qwen3_5_moe_text", "layer_types", json!(["linear_attention"]), "there are 40 layers"),
        ("qwen3_5", "hidden_size", json!(64), "`text_config` is missing"),
        ("qwen3_5", "architectures", json!(["Qwen3_5ForTokenClassification"]), ""),
        ("qwen3_5_moe", "text_config", json!({"num_experts": 0}), "`text_config.num_experts`"),
        (
            "gemma3",
            "text_config",
            json!({"final_logit_softcapping": 30}),
            "final_logit_softcapping",
        ),
        ("deepseek_v3", "n_group", json!(7), "256 experts must make equal groups"),
        ("deepseek_v3", "topk_group", json!(9), "there are only 8 groups"),
        ("deepseek_v3", "num_experts_per_tok", json!(129), "have only 128 experts"),
        ("deepseek_v3", "num_key_value_heads", json!(8), ""),
        (
            "deepseek_v3",
            "quantization_config",
            json!({"quant_method": "fp8", "fmt": "e5m2"}),
            "`quantization_config.fmt`",
        ),
    ] {
        let mut config = json!({ "model_type": model_type });
        config[key] = value;
        let named = if named.is_empty() { &format!("`{key}` is") } else { named };
        assert_contains(&refusal(&config), named);
    }
}

#[test]
fn a_model_with_experts_may_be_cut_down_to_its_dense_layers() {
    let scratch = Scratch::new();
    let config = scratch.write("config.json", json!({"model_type": "deepseek_v3"}).to_string());
    let report = common::json(&format!("check {config} --set layer=2"));
    assert_eq!(report["params"], report["active_params"]);
}

#[test]
fn a_file_that_is_no_config_is_explained() {
    let scratch = Scratch::new();
    for text in ["", "[]", "{\"model_type\": \"llama\",", &"[".repeat(100_000)] {
        let message = fails(1, &format!("check {}", scratch.write("config.json", text)));
        assert_contains(&message, "config.json is not a JSON object");
    }
    assert_contains(&fails(1, &format!("check {}", scratch.path("gone.json"))), "cannot read");
    let huge = json!({"model_type": "llama", "hidden_size": 1 << 30, "vocab_size": 1 << 30});
    assert_contains(&refusal(&huge), "elements");
}

#[test]
fn harmless_keys_and_untidy_files_change_nothing() {
    let scratch = Scratch::new();
    let config = json!({
        "model_type": "llama", "hidden_size": 4096.0, "rope_scaling": null, "use_cache": false,
        "rope_interleaved": false, "attention_dropout": 0, "_name_or_path": "x", "author": "me",
    });
    let untidy = format!("\u{feff}\r\n{config:#}\n\n").replace('\n', "\r\n");
    let file = scratch.write("Llama.JSON", untidy);
    let report = common::json(&format!("import {file} -o {}", scratch.path("out")));
    assert_eq!(report["params"], 6_738_415_616_u64);
    assert_eq!(report["ignored_keys"], json!(["author"]));
    assert_eq!(
        succeeds(&format!("check {file}")),
        succeeds(&format!("check {}", scratch.path("out")))
    );
}

/// `families` has Transformers vouch that such keys change nothing.
#[test]
fn what_transformers_ignores_and_what_palmc_cannot_do_is_named() {
    let scratch = Scratch::new();
    let yarn = json!({"rope_type": "yarn", "factor": 2, "attn_factor": 0.9});
    for (config, ignored, warned) in [
        (
            json!({"model_type": "falcon", "num_kv_heads": 7, "num_key_value_heads": 1}),
            json!([]),
            "",
        ),
        (
            json!({"model_type": "falcon", "num_key_value_heads": 71}),
            json!(["num_key_value_heads"]),
            "as Transformers",
        ),
        (
            json!({"model_type": "qwen3", "rope_scaling": yarn}),
            json!(["rope_scaling.attn_factor"]),
            "attn_factor",
        ),
        (json!({"model_type": "olmo2", "clip_qkv": 8}), json!(["clip_qkv"]), "`clip_qkv`"),
        (json!({"model_type": "gpt2"}), json!([]), "it trains without `attn_pdrop`"),
    ] {
        let file = scratch.write("config.json", config.to_string());
        let report = common::json(&format!("import {file} -o {} --force", scratch.path("out")));
        assert_eq!(report["ignored_keys"], ignored);
        assert_eq!(report["warnings"].as_array().unwrap().len(), usize::from(!warned.is_empty()));
        assert_contains(
            &common::run(&mut common::command(&format!("check {file}"))).stderr,
            warned,
        );
    }
}
