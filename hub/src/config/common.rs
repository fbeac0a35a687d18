//! The keys that all families have.

use serde_json::json;

use super::keys::Keys;
use super::training;
use crate::architecture::{Architecture, Biases, Block, Norm};
use crate::{Result, names};

const MOST_LAYERS: u64 = 4096;

/// Transformers' names, and the language's.
const ACTIVATIONS: [(&str, &str); 10] = [
    ("silu", "silu"),
    ("swish", "silu"),
    ("relu", "relu"),
    ("gelu", "gelu"),
    ("gelu_python", "gelu"),
    ("gelu_new", "gelu_tanh"),
    ("gelu_fast", "gelu_tanh"),
    ("gelu_accurate", "gelu_tanh"),
    ("gelu_python_tanh", "gelu_tanh"),
    ("gelu_pytorch_tanh", "gelu_tanh"),
];

/// Llama's. A family states those in which it differs.
pub fn defaults(keys: &mut Keys) {
    keys.defaults(json!({
        "vocab_size": 32000, "hidden_size": 4096, "intermediate_size": 11008,
        "num_hidden_layers": 32, "num_attention_heads": 32, "max_position_embeddings": 2048,
        "hidden_act": "silu", "rms_norm_eps": 1e-6, "initializer_range": 0.02, "rope_theta": 10000,
    }));
}

/// A Llama with no biases and no positions.
pub fn read(keys: &Keys) -> Result<Architecture> {
    let (embed, heads) = (keys.get("hidden_size")?, keys.get("num_attention_heads")?);
    let layers = keys.get("num_hidden_layers")?;
    if layers > MOST_LAYERS {
        return Err(keys.error("num_hidden_layers", format!("but the limit is {MOST_LAYERS}")));
    }
    let qk = match keys.optional("head_dim")? {
        Some(qk) => qk,
        None if embed % heads == 0 => embed / heads,
        None => {
            let complaint = format!("which does not divide the hidden size of {embed}");
            return Err(keys.error("num_attention_heads", complaint));
        }
    };
    let kv_heads = keys.optional("num_key_value_heads")?.unwrap_or(heads);
    if heads % kv_heads != 0 {
        let complaint = format!("which does not divide the {heads} attention heads");
        return Err(keys.error("num_key_value_heads", complaint));
    }
    let vocab = keys.get("vocab_size")?;
    Ok(Architecture {
        layers,
        embed,
        heads,
        kv_heads,
        qk,
        mlp: keys.optional("intermediate_size")?.unwrap_or(4 * embed),
        vocab,
        context: keys.get("max_position_embeddings")?,
        deviation: keys.nonzero("initializer_range")?.unwrap_or_default(),
        epsilon: keys.get("rms_norm_eps")?,
        norm: Norm::Rms,
        qk_norm: None,
        block: Block::NormBefore,
        gated: true,
        activation: activation(keys)?,
        biases: Biases::new(false, false),
        learns_positions: false,
        rope: None,
        local_rope: None,
        rotates: None,
        window: None,
        latent: None,
        has_sinks: false,
        gates_attention: false,
        recurrence: None,
        qkv_limit: None,
        experts: None,
        score_divisor: qk as f64,
        divides_scores_by_layer: false,
        score_cap: None,
        logit_cap: None,
        logit_scale: 1.0,
        scales_embedding: false,
        embedding_scale: 1.0,
        residual_scale: 1.0,
        tied: keys.flag("tie_word_embeddings")?,
        training: training::LLAMA.read(keys, vocab)?,
        names: &names::LLAMA,
    })
}

fn activation(keys: &Keys) -> Result<&'static str> {
    let name: String = keys.get("hidden_act")?;
    let found = ACTIVATIONS.iter().find(|(known, _)| *known == name);
    found.map(|(_, function)| *function).ok_or_else(|| {
        let known = ACTIVATIONS.map(|(known, _)| known).join(", ");
        let error = keys.error("hidden_act", "which palmc does not support");
        error.hint(format!("the supported activations are {known}"))
    })
}

/// Keys that not every family reads itself.
pub fn check(keys: &Keys, model: &Architecture) -> Result<()> {
    keys.expect("is_causal", true)?;
    keys.expect("is_encoder_decoder", false)?;
    let fraction = model.rope.as_ref().or(model.local_rope.as_ref()).map(|it| it.fraction);
    for (key, fact) in [
        ("hidden_size", json!(model.embed)),
        ("intermediate_size", json!(model.mlp)),
        ("num_key_value_heads", json!(model.kv_heads)),
        ("head_dim", json!(model.latent.as_ref().map_or(model.qk, |it| it.rotated))),
        ("scale_attn_weights", json!(true)),
        ("attention_bias", json!(model.biases.qkv)),
        ("rotary_pct", json!(fraction)),
        ("partial_rotary_factor", json!(fraction)),
    ] {
        keys.may_restate(key, fact);
    }
    // Transformers' caches and its scaled kinds of RoPE read these for any family.
    let unread =
        |key: &str| keys.unread().into_iter().find(|(other, _)| *other == key).map(|it| it.1);
    if unread("sliding_window").and_then(|size| size.as_u64()) >= Some(model.context) {
        keys.ignore("sliding_window");
    }
    if unread("layer_types").is_some() {
        keys.expect("layer_types", vec!["full_attention"; model.layers as usize])?;
    }
    let is_scaled = model.rope.as_ref().is_some_and(|rope| rope.scaling.is_some());
    match unread("partial_rotary_factor") {
        Some(value) if is_scaled && !value.is_null() => {
            Err(keys.error("partial_rotary_factor", "which this type does not support"))
        }
        _ => Ok(()),
    }
}
