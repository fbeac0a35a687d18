//! Transformers' names for the parameters of `model.palm.jinja`.

use serde::Serialize;

/// Transformers' name for a module, and the parameters that it holds end to end. `query` stands
/// for `query` and `query_bias`, and `norm` for `norm.scale` and `norm.bias`.
pub type Row = (&'static str, &'static str);

/// A row applies if the model has its parameters, and no earlier row has taken them.
#[derive(Serialize)]
pub struct Names {
    /// What the names of all but the head start with, except in the checkpoint of a base model.
    pub prefix: &'static str,
    pub head: &'static str,
    pub outside: &'static [Row],
    pub layers: &'static str,
    pub block: &'static [&'static [Row]],
    /// Whether queries, keys and values lie end to end for each key head in turn.
    pub joins_by_head: bool,
    /// Whether a block's matrices have their inputs before their outputs.
    pub inputs_first: bool,
}

const LLAMA_BLOCK: &[Row] = &[
    ("input_layernorm", "attention_norm"),
    ("input_layernorm", "norm"),
    ("post_attention_layernorm", "mlp_norm"),
    ("self_attn.q_proj", "query"),
    ("self_attn.k_proj", "key"),
    ("self_attn.v_proj", "value"),
    ("self_attn.o_proj", "out"),
    ("self_attn.q_norm", "query_norm"),
    ("self_attn.k_norm", "key_norm"),
    ("mlp.gate_proj", "gate"),
    ("mlp.up_proj", "up"),
    ("mlp.down_proj", "down"),
];

pub const LLAMA: Names = Names {
    prefix: "model.",
    head: "lm_head",
    outside: &[("embed_tokens", "table"), ("norm", "final_norm")],
    layers: "layers",
    block: &[LLAMA_BLOCK],
    joins_by_head: false,
    inputs_first: false,
};

/// Also OLMo 2's.
pub const GEMMA: Names = Names {
    block: &[
        &[
            ("post_attention_layernorm", "post_attention_norm"),
            ("pre_feedforward_layernorm", "mlp_norm"),
            ("post_feedforward_layernorm", "post_mlp_norm"),
        ],
        LLAMA_BLOCK,
    ],
    ..LLAMA
};

pub const PHI: Names = Names {
    outside: &[("embed_tokens", "table"), ("final_layernorm", "final_norm")],
    block: &[
        &[
            ("self_attn.dense", "out"),
            ("self_attn.q_layernorm", "query_norm"),
            ("self_attn.k_layernorm", "key_norm"),
            ("mlp.fc1", "up"),
            ("mlp.fc2", "down"),
        ],
        LLAMA_BLOCK,
    ],
    ..LLAMA
};

pub const PHI3: Names = Names {
    block: &[
        &[("self_attn.qkv_proj", "query key value"), ("mlp.gate_up_proj", "gate up")],
        LLAMA_BLOCK,
    ],
    ..LLAMA
};

pub const STARCODER2: Names =
    Names { block: &[&[("mlp.c_fc", "up"), ("mlp.c_proj", "down")], LLAMA_BLOCK], ..LLAMA };

const DENSE_MLP: &[Row] = &[("mlp.dense_h_to_4h", "up"), ("mlp.dense_4h_to_h", "down")];

pub const GPT_NEOX: Names = Names {
    prefix: "gpt_neox.",
    head: "embed_out",
    outside: &[("embed_in", "table"), ("final_layer_norm", "final_norm")],
    block: &[
        &[("attention.query_key_value", "query key value"), ("attention.dense", "out")],
        DENSE_MLP,
        LLAMA_BLOCK,
    ],
    joins_by_head: true,
    ..LLAMA
};

const TRANSFORMER: Names = Names {
    prefix: "transformer.",
    outside: &[("wte", "table"), ("wpe", "positions"), ("ln_f", "final_norm")],
    layers: "h",
    ..LLAMA
};

const FALCON_ATTENTION: &[Row] =
    &[("self_attention.query_key_value", "query key value"), ("self_attention.dense", "out")];

pub const FALCON: Names = Names {
    outside: &[("word_embeddings", "table"), ("ln_f", "final_norm")],
    block: &[FALCON_ATTENTION, DENSE_MLP, LLAMA_BLOCK],
    joins_by_head: true,
    ..TRANSFORMER
};

pub const FALCON_TWO_NORMS: Names = Names {
    block: &[&[("ln_attn", "attention_norm"), ("ln_mlp", "mlp_norm")], FALCON_ATTENTION, DENSE_MLP],
    ..FALCON
};

pub const GPTJ: Names = Names {
    block: &[&[
        ("ln_1", "norm"),
        ("attn.q_proj", "query"),
        ("attn.k_proj", "key"),
        ("attn.v_proj", "value"),
        ("attn.out_proj", "out"),
        ("mlp.fc_in", "up"),
        ("mlp.fc_out", "down"),
    ]],
    ..TRANSFORMER
};

pub const GPT2: Names = Names {
    block: &[&[
        ("ln_1", "attention_norm"),
        ("ln_2", "mlp_norm"),
        ("attn.c_attn", "query key value"),
        ("attn.c_proj", "out"),
        ("mlp.c_fc", "up"),
        ("mlp.c_proj", "down"),
    ]],
    inputs_first: true,
    ..TRANSFORMER
};
