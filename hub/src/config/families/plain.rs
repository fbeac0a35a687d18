//! The families whose MLP has no gate, and whose layer norms have biases.

use serde_json::json;

use crate::Result;
use crate::architecture::{Architecture, Biases, Block, Norm, QkNorm, Rope};
use crate::config::keys::Keys;
use crate::config::rope::{self, Style};
use crate::config::{common, training, window};
use crate::names::{self, Names};

const PARTIAL: Style = Style { partial: true, interleaved: false, phi3: false, sectioned: false };

const UNPADDED: training::Style = training::Style { has_padding: false, ..training::LLAMA };

fn plain(
    keys: &mut Keys,
    epsilon: &'static str,
    training: training::Style,
    names: &'static Names,
) -> Result<Architecture> {
    keys.defaults(json!({ "rms_norm_eps": 1e-5 }));
    keys.respell("rms_norm_eps", epsilon);
    let (biases, model) = (Biases::new(true, true), common::read(keys)?);
    let training = training.read(keys, model.vocab)?;
    Ok(Architecture { norm: Norm::LayerWithBias, gated: false, biases, training, names, ..model })
}

pub fn phi(keys: &mut Keys) -> Result<Architecture> {
    keys.defaults(json!({
        "vocab_size": 51200, "hidden_size": 2048, "intermediate_size": 8192,
        "num_hidden_layers": 24, "hidden_act": "gelu_new", "partial_rotary_factor": 0.5,
    }));
    let training = training::LLAMA.residual(Some("embd_pdrop"), "resid_pdrop");
    let model = Architecture {
        qk_norm: keys.flag("qk_layernorm")?.then_some(QkNorm::Shared),
        block: Block::Parallel,
        biases: Biases { head: true, ..Biases::new(true, true) },
        ..plain(keys, "layer_norm_eps", training, &names::PHI)?
    };
    rope::add(keys, model, PARTIAL)
}

pub fn starcoder2(keys: &mut Keys) -> Result<Architecture> {
    keys.defaults(json!({
        "vocab_size": 49152, "hidden_size": 3072, "intermediate_size": 12288,
        "num_hidden_layers": 30, "num_attention_heads": 24, "num_key_value_heads": 2,
        "max_position_embeddings": 4096, "hidden_act": "gelu_pytorch_tanh", "use_bias": true,
        "initializer_range": 0.018042, "tie_word_embeddings": true,
    }));
    let training = training::LLAMA.residual(Some("embedding_dropout"), "residual_dropout");
    let model = plain(keys, "norm_epsilon", training, &names::STARCODER2)?;
    let bias = keys.flag("use_bias")?;
    keys.may_restate("layer_norm_epsilon", model.epsilon);
    keys.may_restate("mlp_type", "default");
    keys.may_restate("norm_type", "layer_norm");
    // BigCode's own configs disagree with `hidden_act` here.
    keys.ignore("activation_function");
    let (biases, window) = (Biases::new(bias, bias), window::everywhere(keys)?);
    rope::add(keys, Architecture { biases, window, ..model }, Style::default())
}

pub fn gpt_neox(keys: &mut Keys) -> Result<Architecture> {
    keys.defaults(json!({
        "vocab_size": 50432, "hidden_size": 6144, "intermediate_size": 24576,
        "num_hidden_layers": 44, "num_attention_heads": 64, "hidden_act": "gelu",
        "partial_rotary_factor": 0.25, "use_parallel_residual": true, "attention_bias": true,
    }));
    // Transformers 4 saved both spellings, and Transformers 5 reads only the older.
    let base = keys.optional::<f64>("rotary_emb_base")?;
    keys.may_restate("rope_theta", base.unwrap_or(10000.0));
    keys.respell("rope_theta", "rotary_emb_base");
    keys.respell("partial_rotary_factor", "rotary_pct");
    keys.lacks("num_key_value_heads");
    let training = UNPADDED.residual(Some("hidden_dropout"), "hidden_dropout");
    let model = plain(keys, "layer_norm_eps", training, &names::GPT_NEOX)?;
    keys.expect("head_dim", model.embed / model.heads)?;
    let is_parallel = keys.flag("use_parallel_residual")?;
    let block = if is_parallel { Block::ParallelWithTwoNorms } else { Block::NormBefore };
    let biases = Biases::new(keys.flag("attention_bias")?, true);
    rope::add(keys, Architecture { block, biases, ..model }, PARTIAL)
}

pub fn falcon(keys: &mut Keys) -> Result<Architecture> {
    keys.defaults(json!({
        "vocab_size": 65024, "hidden_size": 4544, "intermediate_size": null,
        "num_attention_heads": 71, "hidden_act": "gelu", "tie_word_embeddings": true,
        "multi_query": true, "parallel_attn": true,
    }));
    keys.expect("alibi", false)?;
    keys.allow_spelling("hidden_size", "n_embed")?;
    keys.respell("intermediate_size", "ffn_hidden_size");
    keys.respell("hidden_act", "activation");
    let is_new = keys.flag("new_decoder_architecture")?;
    let has_one_key = keys.flag("multi_query")? && !is_new;
    if has_one_key {
        keys.ignore("num_kv_heads");
        keys.lacks("num_key_value_heads");
    } else {
        keys.respell("num_key_value_heads", "num_kv_heads");
    }
    let dropout = Some("hidden_dropout");
    let training = match keys.flag("parallel_attn")? {
        true => training::Style { sum: dropout, ..UNPADDED },
        false => training::Style { attended: Some("attention_dropout"), fed: dropout, ..UNPADDED },
    };
    let mut model = plain(keys, "layer_norm_epsilon", training, &names::FALCON)?;
    keys.expect("head_dim", model.embed / model.heads)?;
    match (is_new, has_one_key) {
        (true, _) => keys.expect("parallel_attn", true)?,
        (false, true) => model.kv_heads = 1,
        (false, false) => keys.expect("num_key_value_heads", model.heads)?,
    }
    let norms = keys.optional::<u64>("num_ln_in_parallel_attn")?;
    (model.block, model.names) = match (is_new, keys.flag("parallel_attn")?, norms) {
        (true, _, None | Some(2)) => (Block::ParallelWithTwoNorms, &names::FALCON_TWO_NORMS),
        (_, true, None | Some(1)) => (Block::Parallel, &names::FALCON),
        (_, false, _) => (Block::NormBefore, &names::FALCON),
        _ => {
            let complaint = "but must be 1, or with `new_decoder_architecture` 2";
            return Err(keys.error("num_ln_in_parallel_attn", complaint));
        }
    };
    let biases = Biases::new(keys.flag("bias")?, keys.flag("bias")?);
    rope::add(keys, Architecture { biases, ..model }, Style::default())
}

fn gpt(keys: &mut Keys, names: &'static Names) -> Result<Architecture> {
    keys.defaults(json!({ "intermediate_size": null, "hidden_act": "gelu_new" }));
    keys.allow_spelling("hidden_size", "n_embd")?;
    keys.allow_spelling("num_hidden_layers", "n_layer")?;
    keys.allow_spelling("num_attention_heads", "n_head")?;
    keys.allow_spelling("max_position_embeddings", "n_positions")?;
    keys.respell("intermediate_size", "n_inner");
    keys.respell("hidden_act", "activation_function");
    keys.lacks("num_key_value_heads");
    keys.lacks("head_dim");
    let training = training::Style { probabilities: "attn_pdrop", ..UNPADDED };
    plain(keys, "layer_norm_epsilon", training.residual(Some("embd_pdrop"), "resid_pdrop"), names)
}

pub fn gptj(keys: &mut Keys) -> Result<Architecture> {
    keys.defaults(json!({
        "vocab_size": 50400, "num_hidden_layers": 28, "num_attention_heads": 16, "rotary_dim": 64,
    }));
    keys.may_restate("rotary", true);
    let model = gpt(keys, &names::GPTJ)?;
    let (width, qk) = (keys.get::<u64>("rotary_dim")? as f64, model.qk as f64);
    // `rope` rounds the product down.
    let fraction = if width / qk * qk < width { (width / qk).next_up() } else { width / qk };
    rope::width(keys, "rotary_dim", model.qk, fraction)?;
    let rope = Some(Rope { base: 10000.0, fraction, interleaved: true, gain: 1.0, scaling: None });
    let biases = Biases { head: true, ..Biases::new(false, true) };
    Ok(Architecture { block: Block::Parallel, biases, rope, ..model })
}

pub fn gpt2(keys: &mut Keys) -> Result<Architecture> {
    keys.defaults(json!({
        "vocab_size": 50257, "hidden_size": 768, "num_hidden_layers": 12,
        "num_attention_heads": 12, "max_position_embeddings": 1024, "scale_attn_weights": true,
        "tie_word_embeddings": true, "embd_pdrop": 0.1, "resid_pdrop": 0.1, "attn_pdrop": 0.1,
    }));
    let model = gpt(keys, &names::GPT2)?;
    Ok(Architecture {
        learns_positions: true,
        score_divisor: if keys.flag("scale_attn_weights")? { model.score_divisor } else { 1.0 },
        divides_scores_by_layer: keys.flag("scale_attn_by_inverse_layer_idx")?,
        ..model
    })
}
