//! Keys that the family does not read. Transformers ignores them all, but one may be meant for a
//! model's own code or for a later Transformers, so its name decides.

use serde_json::Value;

use super::keys::Keys;
use crate::Result;

/// Parts of the names of keys that concern only training, decoding, formats or other heads.
const HARMLESS: &str = "dropout pdrop _token_id summary_ _implementation _in_fp32 _version dtype \
    label auto_map use_cache pretraining_tp tokenizer_class n_ctx task_specific_params return_dict \
    output_attentions output_hidden_states gradient_checkpointing reorder_and_upcast_attn \
    max_window_layers chunk_size_feed_forward use_flash_attn ignore_keys unsloth is_decoder \
    is_llama_config sliding_window_size transformers.js_config";

/// Parts of the names of keys that describe what a model computes.
const MATHEMATICAL: &str = "rope rotary alibi position norm attn attention head window scal \
    multiplier bias cap clip expert moe _act activation layer embed logit mlp ffn residual \
    parallel quant compress hidden qk";

/// Returns the keys that may be ignored, but should be mentioned.
pub fn judge(keys: &Keys, model_type: &str) -> Result<Vec<String>> {
    let mut ignored = Vec::new();
    for (key, value) in keys.unread() {
        let has_any = |parts: &str| parts.split(' ').any(|part| key.contains(part));
        if is_off(value) || key.starts_with('_') || has_any(HARMLESS) {
            continue;
        }
        if key == "quantization_config" {
            let error = keys.error(key, "and palmc does not read quantised weights");
            return Err(error.hint("import the model that this one was made from"));
        }
        if has_any(MATHEMATICAL) {
            let error = keys.error(key, format!("which palmc does not support for `{model_type}`"));
            return Err(error.hint("if it does not change what the model computes, remove it"));
        }
        ignored.push(key.to_owned());
    }
    Ok(ignored)
}

fn is_off(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => true,
        Value::Array(items) => items.is_empty(),
        Value::Object(entries) => entries.is_empty(),
        _ => false,
    }
}
