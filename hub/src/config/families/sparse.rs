//! The mixtures of experts.

use serde_json::json;

use super::gated::{attention_biases, multiplied, rotary, used_window};
use crate::architecture::{Architecture, Biases, Experts, Groups, Latent, QkNorm, Router};
use crate::config::keys::{Keys, Object, Share};
use crate::config::rope::{self, Style};
use crate::config::{common, window};
use crate::{Result, names};

/// Of all layers together. Most families save a few tensors for each.
const MOST_EXPERTS: u64 = 1 << 20;

pub(super) const COUNT: &str = "num_local_experts";
pub(super) const CHOSEN: &str = "num_experts_per_tok";

/// With a plain softmax for a router. Nothing if no layer has them.
fn experts(
    keys: &Keys,
    model: &Architecture,
    width: u64,
    is_sparse: impl Fn(u64) -> bool,
) -> Result<Option<Experts>> {
    let layers: Vec<bool> = (0..model.layers).map(is_sparse).collect();
    let (count, chosen) = (keys.get(COUNT)?, keys.get(CHOSEN)?);
    if chosen > count {
        return Err(keys.error(CHOSEN, format!("but there are only {count} experts")));
    }
    if count * model.layers > MOST_EXPERTS {
        return Err(keys.error(COUNT, format!("but all layers together may have {MOST_EXPERTS}")));
    }
    Ok(layers.contains(&true).then(|| Experts {
        count,
        chosen,
        width,
        condition: layers.contains(&false).then(|| window::condition(&layers)),
        layers,
        router: Router::Softmax,
        groups: None,
        normalises: false,
        scale: 1.0,
        shared: None,
        gates_shared: false,
        is_clamped: false,
        balance: None,
        jitter: None,
    }))
}

/// Transformers adds the balance loss only where it is asked for the routers' outputs.
fn balanced(keys: &Keys, experts: Option<Experts>) -> Result<Option<Experts>> {
    let (weight, is_added) =
        (keys.nonzero("router_aux_loss_coef")?, keys.flag("output_router_logits")?);
    let balance = weight.filter(|_| is_added);
    Ok(experts.map(|experts| Experts { balance, ..experts }))
}

/// In every layer, and as wide as the config's MLP.
fn everywhere(keys: &Keys, model: &Architecture) -> Result<Experts> {
    let experts = balanced(keys, experts(keys, model, model.mlp, |_| true)?)?;
    Ok(experts.expect("a model has a layer"))
}

pub fn mixtral(keys: &mut Keys) -> Result<Architecture> {
    keys.defaults(json!({
        "intermediate_size": 14336, "num_key_value_heads": 8, "max_position_embeddings": 131072,
        "rms_norm_eps": 1e-5, "rope_theta": 1e6, COUNT: 8, CHOSEN: 2, "router_aux_loss_coef": 0.001,
    }));
    keys.allow_spelling(COUNT, "num_experts")?;
    let model = rotary(keys)?;
    let jitter =
        keys.optional::<Share>("router_jitter_noise")?.map(|it| it.0).filter(|&it| it > 0.0);
    let experts = Some(Experts { normalises: true, jitter, ..everywhere(keys, &model)? });
    Ok(Architecture { experts, window: window::everywhere(keys)?, names: &names::MIXTRAL, ..model })
}

fn qwen(keys: &mut Keys) -> Result<Architecture> {
    keys.defaults(json!({
        "vocab_size": 151936, "hidden_size": 2048, "num_hidden_layers": 24, "sliding_window": 4096,
        "max_position_embeddings": 32768, "decoder_sparse_step": 1, "router_aux_loss_coef": 0.001,
    }));
    let model = rotary(keys)?;
    Ok(Architecture { experts: qwen_experts(keys, &model)?, names: &names::QWEN_MOE, ..model })
}

pub(super) fn qwen_experts(keys: &Keys, model: &Architecture) -> Result<Option<Experts>> {
    let (step, dense) =
        (keys.get::<u64>("decoder_sparse_step")?, keys.optional("mlp_only_layers")?);
    let dense: Vec<usize> = dense.unwrap_or_default();
    let is_sparse =
        |layer: u64| (layer + 1).is_multiple_of(step) && !dense.contains(&(layer as usize));
    let experts = experts(keys, model, keys.get("moe_intermediate_size")?, is_sparse)?;
    let normalises = keys.flag("norm_topk_prob")?;
    Ok(balanced(keys, experts)?.map(|experts| Experts { normalises, ..experts }))
}

pub(super) fn with_gated_shared(keys: &Keys, experts: Option<Experts>) -> Result<Option<Experts>> {
    let shared =
        Some(keys.get::<usize>("shared_expert_intermediate_size")? as u64).filter(|&it| it > 0);
    Ok(experts.map(|experts| Experts { shared, gates_shared: true, ..experts }))
}

pub fn qwen2(keys: &mut Keys) -> Result<Architecture> {
    keys.defaults(json!({
        "intermediate_size": 5632, "num_attention_heads": 16, "num_key_value_heads": 16,
        "max_window_layers": 28, "moe_intermediate_size": 1408, "qkv_bias": true,
        "shared_expert_intermediate_size": 5632, COUNT: 60, CHOSEN: 4,
    }));
    keys.respell(COUNT, "num_experts");
    let model = qwen(keys)?;
    let is_used = keys.flag("use_sliding_window")?;
    let end = if is_used { keys.get("max_window_layers")? } else { 0 };
    let window = used_window(keys, &model, is_used, |layer| layer % 2 == 0 && layer < end)?;
    let experts = with_gated_shared(keys, model.experts)?;
    let biases = Biases { out: false, ..Biases::new(keys.flag("qkv_bias")?, false) };
    Ok(Architecture { experts, window, biases, ..model })
}

pub fn qwen3(keys: &mut Keys) -> Result<Architecture> {
    keys.defaults(json!({
        "intermediate_size": 6144, "num_key_value_heads": 4, "moe_intermediate_size": 768,
        COUNT: 128, CHOSEN: 8,
    }));
    keys.allow_spelling(COUNT, "num_experts")?;
    let (model, is_used) = (qwen(keys)?, keys.flag("use_sliding_window")?);
    keys.ignore("sliding_window");
    let window = if is_used { window::everywhere(keys)? } else { None };
    let (biases, qk_norm) = (attention_biases(keys)?, Some(QkNorm::Shared));
    Ok(Architecture { window, biases, qk_norm, ..model })
}

pub fn olmoe(keys: &mut Keys) -> Result<Architecture> {
    keys.defaults(json!({
        "vocab_size": 50304, "hidden_size": 2048, "intermediate_size": 2048, "num_hidden_layers": 16,
        "num_attention_heads": 16, "max_position_embeddings": 4096, "rms_norm_eps": 1e-5,
        "pad_token_id": 1, COUNT: 64, CHOSEN: 8, "router_aux_loss_coef": 0.01,
    }));
    keys.allow_spelling(COUNT, "num_experts")?;
    let model = rotary(keys)?;
    let experts = Experts { normalises: keys.flag("norm_topk_prob")?, ..everywhere(keys, &model)? };
    Ok(Architecture {
        experts: Some(experts),
        qk_norm: Some(QkNorm::AcrossHeads),
        qkv_limit: keys.optional("clip_qkv")?,
        biases: attention_biases(keys)?,
        names: &names::QWEN_MOE,
        ..model
    })
}

pub fn granite(keys: &mut Keys) -> Result<Architecture> {
    keys.defaults(json!({ COUNT: 8, CHOSEN: 2, "router_aux_loss_coef": 0.001 }));
    let model = multiplied(keys, rotary(keys)?)?;
    let experts = Some(Experts { router: Router::SoftmaxOfChosen, ..everywhere(keys, &model)? });
    Ok(Architecture {
        experts,
        biases: attention_biases(keys)?,
        names: &names::GRANITE_MOE,
        ..model
    })
}

/// DeepSeek's experts: after some dense layers, beside a shared MLP, and perhaps chosen by groups,
/// each of which is as good as so many of its best.
fn after_dense_layers(
    keys: &mut Keys,
    model: &Architecture,
    router: Router,
    best: Option<u64>,
) -> Result<Option<Experts>> {
    keys.may_restate("moe_layer_freq", 1);
    keys.may_restate("ep_size", 1);
    let (first, width) =
        (keys.get::<usize>("first_k_dense_replace")?, keys.get("moe_intermediate_size")?);
    let shared = Some(width * keys.get::<usize>("n_shared_experts")? as u64).filter(|&it| it > 0);
    let (scale, normalises) = (keys.get("routed_scaling_factor")?, keys.flag("norm_topk_prob")?);
    ["n_group", "topk_group"].into_iter().for_each(|key| keys.ignore(key));
    let Some(experts) = experts(keys, model, width, |layer| layer >= first as u64)? else {
        return Ok(None);
    };
    let groups = best.map(|best| groups(keys, &experts, best)).transpose()?.flatten();
    Ok(Some(Experts { router, groups, shared, scale, normalises, ..experts }))
}

/// Nothing if all are kept.
fn groups(keys: &Keys, experts: &Experts, best: u64) -> Result<Option<Groups>> {
    let (count, kept): (u64, u64) = (keys.get("n_group")?, keys.get("topk_group")?);
    let members = experts.count / count;
    if !experts.count.is_multiple_of(count) || members < best {
        let complaint =
            format!("but {} experts must make equal groups of {best} or more", experts.count);
        return Err(keys.error("n_group", complaint));
    }
    if kept > count {
        return Err(keys.error("topk_group", format!("but there are only {count} groups")));
    }
    if kept * members < experts.chosen {
        return Err(keys.error(
            CHOSEN,
            format!("but the groups that are kept have only {} experts", kept * members),
        ));
    }
    Ok((kept < count).then_some(Groups { count, kept, best }))
}

fn latent(keys: &mut Keys, interleaved: bool) -> Result<Architecture> {
    keys.defaults(json!({
        "kv_lora_rank": 512, "q_lora_rank": 1536, "qk_nope_head_dim": 128, "qk_rope_head_dim": 64,
        "v_head_dim": 128,
    }));
    // RoPE is all that goes by the size of a head.
    keys.respell("head_dim", "qk_rope_head_dim");
    keys.defaults(json!({ "head_dim": 64 }));
    let model = rope::add(keys, common::read(keys)?, Style { interleaved, ..Style::default() })?;
    if model.kv_heads != model.heads {
        return Err(
            keys.error("num_key_value_heads", "but latent attention makes a key for each head")
        );
    }
    let (rotated, value) = (keys.get("qk_rope_head_dim")?, keys.get("v_head_dim")?);
    let qk = rotated + keys.get::<u64>("qk_nope_head_dim")?;
    keys.may_restate("qk_head_dim", qk);
    let (query_rank, kv_rank) = (keys.optional("q_lora_rank")?, keys.get("kv_lora_rank")?);
    Ok(Architecture {
        qk,
        latent: Some(Latent { query_rank, kv_rank, rotated, value }),
        score_divisor: qk as f64 / rope::score_gain(keys, &model)?.powi(2),
        biases: attention_biases(keys)?,
        names: &names::DEEPSEEK,
        ..model
    })
}

pub fn deepseek_v2(keys: &mut Keys) -> Result<Architecture> {
    keys.defaults(json!({
        "vocab_size": 102400, "first_k_dense_replace": 0, COUNT: 64, "n_shared_experts": 2,
        "routed_scaling_factor": 1, "moe_intermediate_size": 1407, "topk_method": "greedy",
    }));
    keys.expect("mlp_bias", false)?;
    // Transformers would ignore it, and DeepSeek's own code would not.
    keys.expect("norm_topk_prob", false)?;
    keys.may_restate("scoring_func", "softmax");
    let best = match keys.get::<String>("topk_method")?.as_str() {
        "greedy" => None,
        "group_limited_greedy" => Some(1),
        _ => return Err(keys.error("topk_method", "but must be greedy or group_limited_greedy")),
    };
    keys.respell_as_either(COUNT, ["num_experts", "n_routed_experts"])?;
    let model = latent(keys, true)?;
    Ok(Architecture { experts: after_dense_layers(keys, &model, Router::Softmax, best)?, ..model })
}

fn balanced_by_bias(keys: &mut Keys, model: Architecture) -> Result<Architecture> {
    keys.may_restate("scoring_func", "sigmoid");
    keys.may_restate("topk_method", "noaux_tc");
    crate::config::SPARE_LAYERS.into_iter().for_each(|key| keys.may_restate(key, 0));
    keys.allow_spelling(COUNT, "n_routed_experts")?;
    Ok(Architecture {
        experts: after_dense_layers(keys, &model, Router::Sigmoid, Some(2))?,
        ..model
    })
}

pub fn deepseek_v3(keys: &mut Keys) -> Result<Architecture> {
    keys.defaults(json!({
        "vocab_size": 129280, "hidden_size": 7168, "intermediate_size": 18432, "num_hidden_layers": 61,
        "num_attention_heads": 128, "num_key_value_heads": 128, "max_position_embeddings": 4096,
        "moe_intermediate_size": 2048, "n_shared_experts": 1, COUNT: 256, CHOSEN: 8, "n_group": 8,
        "topk_group": 4, "routed_scaling_factor": 2.5, "first_k_dense_replace": 3,
        "norm_topk_prob": true, "rope_interleave": true,
    }));
    let model = latent(keys, keys.flag("rope_interleave")?)?;
    balanced_by_bias(keys, model)
}

pub fn glm4(keys: &mut Keys) -> Result<Architecture> {
    keys.defaults(json!({
        "vocab_size": 151552, "intermediate_size": 10944, "num_hidden_layers": 46,
        "num_attention_heads": 96, "num_key_value_heads": 8, "max_position_embeddings": 131072,
        "rms_norm_eps": 1e-5, "moe_intermediate_size": 1408, "n_shared_experts": 1, COUNT: 128,
        CHOSEN: 8, "n_group": 1, "topk_group": 1, "routed_scaling_factor": 1,
        "first_k_dense_replace": 1, "norm_topk_prob": true, "partial_rotary_factor": 0.5,
    }));
    let model = Architecture {
        qk_norm: keys.flag("use_qk_norm")?.then_some(QkNorm::Shared),
        biases: Biases { out: false, ..attention_biases(keys)? },
        names: &names::DEEPSEEK,
        ..rope::add(keys, common::read(keys)?, Style { partial: true, ..Style::default() })?
    };
    balanced_by_bias(keys, model)
}

pub fn gpt_oss(keys: &mut Keys) -> Result<Architecture> {
    keys.defaults(json!({
        "vocab_size": 201088, "hidden_size": 2880, "intermediate_size": 2880, "num_hidden_layers": 36,
        "head_dim": 64, "num_attention_heads": 64, "num_key_value_heads": 8, "sliding_window": 128,
        "max_position_embeddings": 131072, "rms_norm_eps": 1e-5, "rope_theta": 150000, COUNT: 128,
        CHOSEN: 4, "router_aux_loss_coef": 0.001, "attention_bias": true,
    }));
    if ["rope_scaling", "rope_parameters"]
        .iter()
        .all(|key| keys.optional::<Object>(key).is_ok_and(|it| it.unwrap_or_default().is_empty()))
    {
        let yarn = json!({
            "rope_type": "yarn", "factor": 32, "truncate": false, "original_max_position_embeddings": 4096,
        });
        keys.lacks("rope_parameters");
        keys.defaults(json!({ "rope_parameters": yarn }));
    }
    keys.allow_spelling(COUNT, "num_experts")?;
    keys.may_restate("hidden_act", "silu");
    keys.lacks("hidden_act");
    let model = rotary(keys)?;
    let experts =
        Experts { router: Router::SoftmaxOfChosen, is_clamped: true, ..everywhere(keys, &model)? };
    keys.may_restate("swiglu_limit", 7);
    keys.may_restate("experts_per_token", experts.chosen);
    keys.ignore("initial_context_length");
    Ok(Architecture {
        experts: Some(experts),
        has_sinks: true,
        window: window::periodic(keys, &model, 2)?,
        biases: attention_biases(keys)?,
        names: &names::GPT_OSS,
        ..model
    })
}
