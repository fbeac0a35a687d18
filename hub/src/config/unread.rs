//! Keys that palmc does not read for a family. Transformers ignores all but a few of them too.

use serde_json::Value;

use super::keys::Keys;
use crate::Result;

/// These change what Transformers computes, in a family's own code or in its masks and caches.
const HEEDED: [&str; 6] = [
    "add_cross_attention",
    "attention_chunk_size",
    "num_kv_shared_layers",
    "per_layer_config",
    "sliding_window",
    "use_bidirectional_attention",
];

/// Parts of the names of keys that concern only decoding, formats or other heads, or that are in so
/// many published configs that a mention would tell nothing.
const HARMLESS: &str = "dropout pdrop _token_id summary_ _implementation _in_fp32 _version dtype \
    label auto_map use_cache pretraining_tp tokenizer_class n_ctx task_specific_params return_dict \
    output_attentions output_hidden_states gradient_checkpointing reorder_and_upcast_attn \
    max_window_layers chunk_size_feed_forward use_flash_attn ignore_keys unsloth is_decoder \
    is_llama_config sliding_window_size transformers.js_config mtp_";

/// Returns the keys that are ignored, and should be mentioned.
pub fn judge(keys: &Keys, model_type: &str) -> Result<Vec<String>> {
    let mut ignored = Vec::new();
    for (key, _) in keys.unread().into_iter().filter(|(_, value)| !is_off(value)) {
        if HEEDED.contains(&key) {
            let error = keys.error(key, format!("which palmc does not support for `{model_type}`"));
            return Err(error.hint("if it does not change what the model computes, remove it"));
        }
        if !key.starts_with('_') && !HARMLESS.split(' ').any(|part| key.contains(part)) {
            ignored.push(keys.path(key));
        }
    }
    Ok([ignored, keys.ignored_within()].concat())
}

fn is_off(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => true,
        Value::Array(items) => items.is_empty(),
        Value::Object(entries) => entries.is_empty(),
        _ => false,
    }
}
