//! The families with recurrent layers, alone or between layers of attention.

use itertools::Itertools;
use serde_json::json;

use super::gated::attention_biases;
use super::sparse::{CHOSEN, COUNT, qwen_experts, with_gated_shared};
use crate::architecture::{Architecture, Biases, Block, Norm, QkNorm, Recurrence, Rule, Steps};
use crate::config::keys::{Interval, Keys};
use crate::config::rope::{self, Style};
use crate::config::{common, window};
use crate::{Result, names};

pub fn mamba2(keys: &mut Keys) -> Result<Architecture> {
    keys.defaults(json!({
        "vocab_size": 32768, "num_hidden_layers": 64, "num_attention_heads": 128, "head_dim": 64,
        "state_size": 128, "expand": 2, "conv_kernel": 4, "n_groups": 8, "use_conv_bias": true,
        "rms_norm_eps": 1e-5, "initializer_range": 0.1, "time_step_min": 1e-3, "time_step_max": 0.1,
        "time_step_floor": 1e-4,
    }));
    keys.respell("num_attention_heads", "num_heads");
    keys.respell("rms_norm_eps", "layer_norm_epsilon");
    for key in [
        "num_key_value_heads",
        "intermediate_size",
        "max_position_embeddings",
        "attention_dropout",
        "pad_token_id",
    ] {
        keys.lacks(key);
    }
    keys.may_restate("rms_norm", true);
    // Neither changes a result.
    ["chunk_size", "time_step_rank"].into_iter().for_each(|key| keys.ignore(key));

    let model = common::read(keys)?;
    let (value_width, inner) = (keys.get("head_dim")?, model.heads * model.qk);
    if keys.get::<u64>("expand")? * model.embed != inner {
        let complaint = format!(
            "but {} heads of {value_width} are not so many times the hidden size of {}",
            model.heads, model.embed
        );
        return Err(keys.error("expand", complaint));
    }
    let recurrence = Recurrence {
        rule: Rule::Mamba2 {
            has_conv_bias: keys.flag("use_conv_bias")?,
            steps: steps(keys)?,
            shrinks_initial_out: keys.flag("rescale_prenorm_residual")?,
        },
        layers: vec![true; model.layers as usize],
        condition: None,
        key_heads: key_heads(keys, "n_groups", model.heads)?,
        value_heads: model.heads,
        key_width: keys.get("state_size")?,
        value_width,
        taps: keys.get("conv_kernel")?,
    };
    Ok(Architecture {
        recurrence: Some(recurrence),
        block: Block::WithoutMlp,
        mlp: inner,
        biases: Biases::new(keys.flag("use_bias")?, false),
        names: &names::MAMBA2,
        ..model
    })
}

fn steps(keys: &Keys) -> Result<Steps> {
    let Interval(low, high) =
        keys.optional("time_step_limit")?.unwrap_or(Interval(0.0, f64::INFINITY));
    Ok(Steps {
        // A step is a softplus, and so is above 0 anyway.
        low: Some(low).filter(|&low| low > 0.0),
        high: Some(high).filter(|high| high.is_finite()),
        initial: [keys.get("time_step_min")?, keys.get("time_step_max")?],
        initial_floor: keys.nonzero("time_step_floor")?.unwrap_or_default(),
    })
}

fn key_heads(keys: &Keys, key: &str, value_heads: u64) -> Result<u64> {
    match keys.get(key)? {
        count if value_heads.is_multiple_of(count) => Ok(count),
        _ => {
            Err(keys.error(key, format!("which does not divide the {value_heads} heads of values")))
        }
    }
}

/// Qwen's gated delta rule, with gated attention in some layers.
fn hybrid(keys: &mut Keys, style: Style) -> Result<Architecture> {
    keys.defaults(json!({
        "num_attention_heads": 16, "head_dim": 256, "max_position_embeddings": 32768,
        "partial_rotary_factor": 0.25, "full_attention_interval": 4, "linear_conv_kernel_dim": 4,
        "linear_num_key_heads": 16, "linear_num_value_heads": 32, "linear_key_head_dim": 128,
        "linear_value_head_dim": 128,
    }));
    keys.may_restate("attn_output_gate", true);
    keys.may_restate("output_gate_type", "swish");
    let model = rope::add(keys, common::read(keys)?, Style { partial: true, ..style })?;
    let (layers, value_heads) =
        (recurrent_layers(keys, model.layers)?, keys.get("linear_num_value_heads")?);
    let recurrence = Recurrence {
        rule: Rule::GatedDelta,
        condition: layers.contains(&false).then(|| window::condition(&layers)),
        layers,
        key_heads: key_heads(keys, "linear_num_key_heads", value_heads)?,
        value_heads,
        key_width: keys.get("linear_key_head_dim")?,
        value_width: keys.get("linear_value_head_dim")?,
        taps: keys.get("linear_conv_kernel_dim")?,
    };
    Ok(Architecture {
        recurrence: Some(recurrence).filter(|it| it.layers.contains(&true)),
        gates_attention: true,
        norm: Norm::RmsPlusOne,
        qk_norm: Some(QkNorm::Shared),
        biases: attention_biases(keys)?,
        ..model
    })
}

/// `layer_types` decides. Without it, the last layer of each interval has attention.
fn recurrent_layers(keys: &Keys, layers: u64) -> Result<Vec<bool>> {
    keys.ignore("full_attention_interval");
    let Some(types) = window::layer_types(keys, layers)? else {
        let interval = keys.get("full_attention_interval")?;
        return Ok((1..=layers).map(|number| !number.is_multiple_of(interval)).collect());
    };
    let is_recurrent = |name: &String| match name.as_str() {
        "linear_attention" | "mamba" | "conv" => Ok(true),
        "full_attention" | "attention" => Ok(false),
        _ => Err(window::unsupported(keys, name)),
    };
    types.iter().map(is_recurrent).try_collect()
}

fn with_experts(keys: &mut Keys, model: Architecture) -> Result<Architecture> {
    keys.defaults(json!({
        "moe_intermediate_size": 512, "shared_expert_intermediate_size": 512,
        "decoder_sparse_step": 1, "norm_topk_prob": true, "router_aux_loss_coef": 0.001,
    }));
    keys.respell(COUNT, "num_experts");
    Ok(Architecture { experts: with_gated_shared(keys, qwen_experts(keys, &model)?)?, ..model })
}

pub fn qwen3_next(keys: &mut Keys) -> Result<Architecture> {
    keys.defaults(json!({
        "vocab_size": 151936, "hidden_size": 2048, "intermediate_size": 5632, "num_hidden_layers": 48,
        "num_key_value_heads": 2, COUNT: 512, CHOSEN: 10,
    }));
    let model = Architecture { names: &names::QWEN3_NEXT, ..hybrid(keys, Style::default())? };
    match keys.optional::<usize>("num_experts")? {
        Some(0) => Ok(model),
        _ => with_experts(keys, model),
    }
}

fn any_qwen3_5(keys: &mut Keys) -> Result<Architecture> {
    keys.defaults(json!({ "vocab_size": 248320 }));
    let model = hybrid(keys, Style { sectioned: true, ..Style::default() })?;
    Ok(Architecture { names: &names::QWEN3_5, ..model })
}

pub fn qwen3_5(keys: &mut Keys) -> Result<Architecture> {
    keys.defaults(json!({ "intermediate_size": 12288, "num_key_value_heads": 4 }));
    any_qwen3_5(keys)
}

pub fn qwen3_5_moe(keys: &mut Keys) -> Result<Architecture> {
    keys.defaults(json!({
        "hidden_size": 2048, "num_hidden_layers": 40, "num_key_value_heads": 2, COUNT: 256, CHOSEN: 8,
    }));
    keys.may_restate("decoder_sparse_step", 1);
    keys.may_restate("norm_topk_prob", true);
    for key in ["decoder_sparse_step", "mlp_only_layers", "norm_topk_prob"] {
        keys.lacks(key);
    }
    let model = any_qwen3_5(keys)?;
    with_experts(keys, model)
}
