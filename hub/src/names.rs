//! Transformers' names for the parameters of the templates in `parts`.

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
    /// A block's further tensors, which go before its rows.
    #[serde(skip)]
    pub exact: &'static [&'static [Exact]],
    /// Those in place of `exact` in a checkpoint that has all of a layer's experts in one tensor.
    #[serde(skip)]
    pub stacked: &'static [&'static [Exact]],
    /// Whether queries, keys and values lie end to end for each key head in turn.
    pub joins_by_head: bool,
    /// Whether a block's matrices have their inputs before their outputs.
    pub inputs_first: bool,
}

/// One tensor by its whole name, in which `{}` stands for each expert's number. It applies as a row does.
#[derive(Clone, Copy)]
pub struct Exact {
    pub name: &'static str,
    pub params: &'static str,
    pub form: Form,
    /// The parameters take turns at each index of those of their first dimensions that are among these.
    pub turns: &'static [&'static str],
}

/// What the tensor is or, if it is the experts' stack, what it has for each.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Vector,
    /// Its columns are the parameters' last dimension.
    Matrix,
    /// Its rows are.
    Transposed,
    /// A depthwise convolution's, whose taps are the parameters' last dimension.
    Filters,
}

const fn matrix(name: &'static str, params: &'static str) -> Exact {
    Exact { name, params, form: Form::Matrix, turns: &[] }
}

const fn vector(name: &'static str, params: &'static str) -> Exact {
    Exact { form: Form::Vector, ..matrix(name, params) }
}

const fn filters(name: &'static str, params: &'static str) -> Exact {
    Exact { form: Form::Filters, ..matrix(name, params) }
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
    exact: &[],
    stacked: &[],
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

const ROUTER: &[Exact] = &[matrix("mlp.gate.weight", "experts.router")];

const STACKED: &[Exact] = &[
    Exact { turns: &["expert"], ..matrix("mlp.experts.gate_up_proj", "experts.gate experts.up") },
    matrix("mlp.experts.down_proj", "experts.down"),
];

const APART: &[Exact] = &[
    matrix("mlp.experts.{}.gate_proj.weight", "experts.gate"),
    matrix("mlp.experts.{}.up_proj.weight", "experts.up"),
    matrix("mlp.experts.{}.down_proj.weight", "experts.down"),
];

const DENSE: &[Row] = &[
    ("mlp.gate_proj", "dense.gate"),
    ("mlp.up_proj", "dense.up"),
    ("mlp.down_proj", "dense.down"),
];

pub const MIXTRAL: Names = Names {
    exact: &[&[
        matrix("block_sparse_moe.gate.weight", "experts.router"),
        matrix("block_sparse_moe.experts.{}.w1.weight", "experts.gate"),
        matrix("block_sparse_moe.experts.{}.w3.weight", "experts.up"),
        matrix("block_sparse_moe.experts.{}.w2.weight", "experts.down"),
    ]],
    stacked: &[ROUTER, STACKED],
    ..LLAMA
};

const SHARED_GATE: &[Exact] = &[matrix("mlp.shared_expert_gate.weight", "experts.shared_gate")];

const SHARED: &[Row] = &[
    ("mlp.shared_expert.gate_proj", "experts.shared.gate"),
    ("mlp.shared_expert.up_proj", "experts.shared.up"),
    ("mlp.shared_expert.down_proj", "experts.shared.down"),
];

/// Also OLMoE's.
pub const QWEN_MOE: Names = Names {
    block: &[SHARED, DENSE, LLAMA_BLOCK],
    exact: &[ROUTER, APART, SHARED_GATE],
    stacked: &[ROUTER, STACKED, SHARED_GATE],
    ..LLAMA
};

pub const GRANITE_MOE: Names = Names {
    exact: &[&[
        matrix("block_sparse_moe.router.layer.weight", "experts.router"),
        Exact { name: "block_sparse_moe.input_linear.weight", ..STACKED[0] },
        Exact { name: "block_sparse_moe.output_linear.weight", ..STACKED[1] },
    ]],
    stacked: &[&[
        matrix("block_sparse_moe.router.weight", "experts.router"),
        Exact { name: "block_sparse_moe.experts.gate_up_proj", ..STACKED[0] },
        Exact { name: "block_sparse_moe.experts.down_proj", ..STACKED[1] },
    ]],
    ..LLAMA
};

const LATENT_AND_BIAS: &[Exact] = &[
    matrix("self_attn.q_b_proj.weight", "attention.query_up"),
    Exact {
        turns: &["head"],
        ..matrix("self_attn.kv_b_proj.weight", "attention.key attention.value")
    },
    vector("mlp.gate.e_score_correction_bias", "experts.bias"),
];

/// Also GLM's.
pub const DEEPSEEK: Names = Names {
    block: &[
        &[
            ("self_attn.q_proj", "attention.query"),
            ("self_attn.q_a_proj", "attention.query_down"),
            ("self_attn.q_a_layernorm", "attention.query_norm"),
            ("self_attn.kv_a_proj_with_mqa", "attention.kv_down attention.key_rotated"),
            ("self_attn.kv_a_layernorm", "attention.kv_norm"),
            ("self_attn.o_proj", "attention.out"),
            ("mlp.shared_experts.gate_proj", "experts.shared.gate"),
            ("mlp.shared_experts.up_proj", "experts.shared.up"),
            ("mlp.shared_experts.down_proj", "experts.shared.down"),
        ],
        DENSE,
        LLAMA_BLOCK,
    ],
    exact: &[ROUTER, APART, LATENT_AND_BIAS],
    stacked: &[ROUTER, STACKED, LATENT_AND_BIAS],
    ..LLAMA
};

pub const GPT_OSS: Names = Names {
    block: &[&[("mlp.router", "experts.router")], LLAMA_BLOCK],
    exact: &[&[
        vector("self_attn.sinks", "sink"),
        Exact { form: Form::Transposed, turns: &["expert", "expert_mlp"], ..STACKED[0] },
        Exact { form: Form::Transposed, ..STACKED[1] },
        Exact {
            turns: &["expert", "expert_mlp"],
            ..vector("mlp.experts.gate_up_proj_bias", "experts.gate_bias experts.up_bias")
        },
        vector("mlp.experts.down_proj_bias", "experts.down_bias"),
    ]],
    ..LLAMA
};

pub const MAMBA2: Names = Names {
    prefix: "backbone.",
    outside: &[("embeddings", "table"), ("norm_f", "final_norm")],
    block: &[&[
        ("norm", "norm"),
        (
            "mixer.in_proj",
            "recurrent.gate recurrent.value recurrent.key recurrent.query recurrent.pace",
        ),
        ("mixer.norm", "recurrent.norm"),
        ("mixer.out_proj", "recurrent.out"),
    ]],
    exact: &[&[
        filters(
            "mixer.conv1d.weight",
            "recurrent.value_conv recurrent.key_conv recurrent.query_conv",
        ),
        vector(
            "mixer.conv1d.bias",
            "recurrent.value_conv_bias recurrent.key_conv_bias recurrent.query_conv_bias",
        ),
        vector("mixer.dt_bias", "recurrent.pace_offset"),
        vector("mixer.A_log", "recurrent.log_rate"),
        vector("mixer.D", "recurrent.skip"),
    ]],
    ..LLAMA
};

const HYBRID_BLOCK: &[Row] = &[
    ("self_attn.k_proj", "attention.key"),
    ("self_attn.v_proj", "attention.value"),
    ("self_attn.o_proj", "attention.out"),
    ("self_attn.q_norm", "attention.query_norm"),
    ("self_attn.k_norm", "attention.key_norm"),
    ("linear_attn.in_proj_qkv", "recurrent.query recurrent.key recurrent.value"),
    ("linear_attn.in_proj_z", "recurrent.gate"),
    ("linear_attn.in_proj_b", "recurrent.strength"),
    ("linear_attn.in_proj_a", "recurrent.pace"),
    ("linear_attn.norm", "recurrent.norm"),
    ("linear_attn.out_proj", "recurrent.out"),
];

const QUERY_HEADS: &[&str] = &["kv", "group", "head"];

const HYBRID: &[Exact] = &[
    Exact {
        turns: QUERY_HEADS,
        ..matrix("self_attn.q_proj.weight", "attention.query attention.gate")
    },
    Exact {
        turns: QUERY_HEADS,
        ..vector("self_attn.q_proj.bias", "attention.query_bias attention.gate_bias")
    },
    filters(
        "linear_attn.conv1d.weight",
        "recurrent.query_conv recurrent.key_conv recurrent.value_conv",
    ),
    vector("linear_attn.dt_bias", "recurrent.pace_offset"),
    vector("linear_attn.A_log", "recurrent.log_rate"),
];

pub const QWEN3_5: Names = Names {
    block: &[HYBRID_BLOCK, SHARED, DENSE, LLAMA_BLOCK],
    exact: &[HYBRID, ROUTER, APART, SHARED_GATE],
    stacked: &[HYBRID, ROUTER, STACKED, SHARED_GATE],
    ..LLAMA
};

const JOINED_BY_KEY_HEAD: &[Exact] = &[
    Exact {
        turns: &["key_head"],
        ..matrix(
            "linear_attn.in_proj_qkvz.weight",
            "recurrent.query recurrent.key recurrent.value recurrent.gate",
        )
    },
    Exact {
        turns: &["key_head"],
        ..matrix("linear_attn.in_proj_ba.weight", "recurrent.strength recurrent.pace")
    },
];

pub const QWEN3_NEXT: Names = Names {
    exact: &[JOINED_BY_KEY_HEAD, HYBRID, ROUTER, APART, SHARED_GATE],
    stacked: &[JOINED_BY_KEY_HEAD, HYBRID, ROUTER, STACKED, SHARED_GATE],
    ..QWEN3_5
};
