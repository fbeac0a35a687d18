//! The families whose MLP has a gate.

use serde_json::json;

use crate::architecture::{Architecture, Biases, Block, Norm, QkNorm, Window};
use crate::config::keys::Keys;
use crate::config::rope::{self, Style};
use crate::config::{common, training, window};
use crate::{Result, names};

pub(super) fn rotary(keys: &Keys) -> Result<Architecture> {
    rope::add(keys, common::read(keys)?, Style::default())
}

pub(super) fn attention_biases(keys: &Keys) -> Result<Biases> {
    Ok(Biases::new(keys.flag("attention_bias")?, false))
}

pub fn llama(keys: &mut Keys) -> Result<Architecture> {
    let biases = Biases { mlp: keys.flag("mlp_bias")?, ..attention_biases(keys)? };
    Ok(Architecture { biases, ..rotary(keys)? })
}

pub fn mistral(keys: &mut Keys) -> Result<Architecture> {
    keys.defaults(json!({
        "intermediate_size": 14336, "num_key_value_heads": 8, "max_position_embeddings": 131072,
        "sliding_window": 4096,
    }));
    let (model, has_window) = (rotary(keys)?, window::everywhere(keys)?.is_some());
    Ok(Architecture { window: window::by_layer(keys, &model, |_| has_window)?, ..model })
}

fn qwen(keys: &mut Keys) -> Result<Architecture> {
    keys.defaults(json!({
        "vocab_size": 151936, "intermediate_size": 22016, "num_key_value_heads": 32,
        "max_position_embeddings": 32768, "sliding_window": 4096, "max_window_layers": 28,
    }));
    let model = rotary(keys)?;
    let is_used = keys.flag("use_sliding_window")? && window::everywhere(keys)?.is_some();
    let first = if is_used { keys.get("max_window_layers")? } else { usize::MAX };
    Ok(Architecture {
        window: used_window(keys, &model, is_used, |layer| layer >= first)?,
        ..model
    })
}

/// For a family with a `use_sliding_window`.
pub(super) fn used_window(
    keys: &Keys,
    model: &Architecture,
    is_used: bool,
    is_local: impl Fn(usize) -> bool,
) -> Result<Option<Window>> {
    let window = window::by_layer(keys, model, |layer| is_used && is_local(layer))?;
    if window.is_some() && !is_used {
        return Err(keys.error("layer_types", "but `use_sliding_window` is not true"));
    }
    Ok(window)
}

pub fn qwen2(keys: &mut Keys) -> Result<Architecture> {
    Ok(Architecture { biases: Biases { out: false, ..Biases::new(true, false) }, ..qwen(keys)? })
}

pub fn qwen3(keys: &mut Keys) -> Result<Architecture> {
    keys.defaults(json!({ "head_dim": 128 }));
    let biases = attention_biases(keys)?;
    Ok(Architecture { biases, qk_norm: Some(QkNorm::Shared), ..qwen(keys)? })
}

fn gemma(keys: &mut Keys, period: u64) -> Result<Architecture> {
    keys.defaults(json!({
        "hidden_size": 2304, "intermediate_size": 9216, "num_hidden_layers": 26,
        "num_attention_heads": 8, "num_key_value_heads": 4, "head_dim": 256,
        "query_pre_attn_scalar": 256, "sliding_window": 4096, "tie_word_embeddings": true,
        "pad_token_id": 0,
    }));
    // Transformers does not read this spelling, which Google's configs fill with some GELU.
    ["gelu", "gelu_pytorch_tanh"].into_iter().for_each(|name| keys.may_restate("hidden_act", name));
    keys.defaults(json!({ "hidden_act": "gelu_pytorch_tanh" }));
    keys.respell("hidden_act", "hidden_activation");
    let model = common::read(keys)?;
    Ok(Architecture {
        norm: Norm::RmsPlusOne,
        block: Block::NormBeforeAndAfter,
        biases: attention_biases(keys)?,
        window: window::periodic(keys, &model, period)?,
        score_divisor: keys.get("query_pre_attn_scalar")?,
        logit_cap: keys.optional("final_logit_softcapping")?,
        scales_embedding: true,
        names: &names::GEMMA,
        ..model
    })
}

pub fn gemma2(keys: &mut Keys) -> Result<Architecture> {
    keys.defaults(json!({
        "vocab_size": 256000, "max_position_embeddings": 8192,
        "attn_logit_softcapping": 50, "final_logit_softcapping": 30,
    }));
    keys.may_restate("sliding_window_pattern", 2);
    let score_cap = keys.optional("attn_logit_softcapping")?;
    let model = Architecture { score_cap, ..gemma(keys, 2)? };
    rope::add(keys, model, Style::default())
}

pub fn gemma3(keys: &mut Keys) -> Result<Architecture> {
    keys.defaults(json!({
        "vocab_size": 262208, "max_position_embeddings": 131072,
        "rope_theta": 1e6, "rope_local_base_freq": 1e4,
    }));
    let period = keys.optional("sliding_window_pattern")?.unwrap_or(6);
    let model = Architecture { qk_norm: Some(QkNorm::Shared), ..gemma(keys, period)? };
    rope::add_by_layer_type(keys, model)
}

pub fn olmo2(keys: &mut Keys) -> Result<Architecture> {
    keys.defaults(json!({ "vocab_size": 50304, "rms_norm_eps": 1e-5, "pad_token_id": 1 }));
    as_olmo(keys, rotary(keys)?)
}

fn as_olmo(keys: &Keys, model: Architecture) -> Result<Architecture> {
    Ok(Architecture {
        qk_norm: Some(QkNorm::AcrossHeads),
        block: Block::NormAfter,
        biases: attention_biases(keys)?,
        names: &names::GEMMA,
        ..model
    })
}

pub fn olmo3(keys: &mut Keys) -> Result<Architecture> {
    keys.defaults(json!({
        "vocab_size": 50304, "rms_norm_eps": 1e-5, "pad_token_id": 1, "sliding_window": 4096,
        "rope_theta": 5e5, "rope_local_base_freq": 5e5,
    }));
    // Transformers gives `rope_theta` to the layers without a window alone.
    keys.lacks("rope_local_base_freq");
    let model = as_olmo(keys, common::read(keys)?)?;
    rope::add_by_layer_type(
        keys,
        Architecture { window: window::periodic(keys, &model, 4)?, ..model },
    )
}

/// With Granite's four multipliers.
pub(super) fn multiplied(keys: &Keys, model: Architecture) -> Result<Architecture> {
    let factor = |key| match keys.optional::<f64>(key)?.unwrap_or(1.0) {
        factor if (1e-15..=1e15).contains(&factor) => Ok(factor),
        _ => Err(keys.error(key, "but must be from 1e-15 to 1e15")),
    };
    Ok(Architecture {
        embedding_scale: factor("embedding_multiplier")?,
        residual_scale: factor("residual_multiplier")?,
        score_divisor: factor("attention_multiplier")?.powi(-2),
        logit_scale: factor("logits_scaling")?.recip(),
        ..model
    })
}

pub fn granite(keys: &mut Keys) -> Result<Architecture> {
    let model = llama(keys)?;
    multiplied(keys, model)
}

pub fn smollm3(keys: &mut Keys) -> Result<Architecture> {
    keys.defaults(json!({
        "vocab_size": 128256, "hidden_size": 2048, "num_hidden_layers": 36, "num_attention_heads": 16,
        "num_key_value_heads": 4, "max_position_embeddings": 32768, "pad_token_id": 128004,
        "rope_theta": 2e6, "no_rope_layer_interval": 4, "tie_word_embeddings": true,
    }));
    let (model, period) = (llama(keys)?, keys.get::<u64>("no_rope_layer_interval")?);
    let layers = model.layers as usize;
    // Despite its name, it has a 1 for each layer with RoPE.
    let rotated: Vec<bool> = match keys.optional::<Vec<usize>>("no_rope_layers")? {
        None => (1..=model.layers).map(|number| number % period != 0).collect(),
        Some(marks) if marks.len() >= layers => marks[..layers].iter().map(|&it| it != 0).collect(),
        Some(_) => {
            return Err(keys.error("no_rope_layers", format!("but there are {layers} layers")));
        }
    };
    let is_used = keys.flag("use_sliding_window")? && window::everywhere(keys)?.is_some();
    let window = used_window(keys, &model, is_used, |layer| !rotated[layer])?;
    let rotates = rotated.contains(&false).then(|| window::condition(&rotated));
    Ok(Architecture { window, rotates, ..model })
}

fn command(keys: &mut Keys) -> Result<Architecture> {
    keys.defaults(json!({
        "vocab_size": 256000, "hidden_size": 8192, "intermediate_size": 22528,
        "num_hidden_layers": 40, "num_attention_heads": 64, "max_position_embeddings": 8192,
        "rms_norm_eps": 1e-5, "logit_scale": 0.0625, "tie_word_embeddings": true, "pad_token_id": 0,
    }));
    keys.respell("rms_norm_eps", "layer_norm_eps");
    let model = Architecture {
        norm: Norm::Layer,
        block: Block::Parallel,
        biases: attention_biases(keys)?,
        logit_scale: keys.get("logit_scale")?,
        ..common::read(keys)?
    };
    rope::add(keys, model, Style { interleaved: true, ..Style::default() })
}

pub fn cohere(keys: &mut Keys) -> Result<Architecture> {
    keys.defaults(json!({ "rope_theta": 500000 }));
    let qk_norm = keys.flag("use_qk_norm")?.then_some(QkNorm::PerHead);
    Ok(Architecture { qk_norm, ..command(keys)? })
}

pub fn cohere2(keys: &mut Keys) -> Result<Architecture> {
    keys.defaults(json!({ "sliding_window": 4096 }));
    let model = command(keys)?;
    let period = keys.optional("sliding_window_pattern")?.unwrap_or(4);
    keys.ignore("layer_switch");
    keys.may_restate("order_of_interleaved_layers", "local_attn_first");
    keys.may_restate("position_embedding_type", "rope_gptj");
    keys.may_restate("use_embedding_sharing", model.tied);
    keys.may_restate("use_gated_activation", true);
    keys.may_restate("use_parallel_block", true);
    keys.ignore("use_parallel_embedding");
    Ok(Architecture { window: window::periodic(keys, &model, period)?, rope: None, ..model })
}

pub fn phi3(keys: &mut Keys) -> Result<Architecture> {
    keys.defaults(json!({
        "vocab_size": 32064, "hidden_size": 3072, "intermediate_size": 8192, "rms_norm_eps": 1e-5,
        "max_position_embeddings": 4096, "original_max_position_embeddings": 4096,
        "pad_token_id": 32000,
    }));
    keys.may_restate("full_attn_mod", 1);
    let window = window::everywhere(keys)?;
    let model = common::read(keys)?;
    let training = training::LLAMA.residual(None, "resid_pdrop").read(keys, model.vocab)?;
    let model = Architecture { window, training, names: &names::PHI3, ..model };
    rope::add(keys, model, Style { partial: true, phi3: true, ..Style::default() })
}
