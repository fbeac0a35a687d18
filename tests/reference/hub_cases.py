"""Small configs of every family. Those without `rope_parameters` are in the old spelling.

Three divides none of their vocabularies or counts of heads. Windows, caps and contexts are small
enough to matter within 24 tokens.
"""

SIZES = {
    "vocab_size": 67,
    "hidden_size": 32,
    "num_hidden_layers": 2,
    "num_attention_heads": 4,
    "max_position_embeddings": 32,
    "bos_token_id": 1,
    "eos_token_id": 2,
    "pad_token_id": 3,
}
# Every type is given all of these, and reads those that it has.
DROPOUTS = {
    "attention_dropout": 0.05,
    "attn_pdrop": 0.1,
    "embd_pdrop": 0.15,
    "embedding_dropout": 0.2,
    "hidden_dropout": 0.25,
    "resid_pdrop": 0.3,
    "residual_dropout": 0.35,
}
GPT_SIZES = {"vocab_size": 67, "n_embd": 32, "n_layer": 2, "n_head": 4, "n_positions": 32}
LOCAL, GLOBAL, LINEAR = "sliding_attention", "full_attention", "linear_attention"


def case(model_type, **keys):
    sizes = GPT_SIZES if model_type in ("gpt2", "gptj") else SIZES
    return {"model_type": model_type, **sizes, **DROPOUTS, **keys}


def grouped(model_type, **keys):
    return case(model_type, **{"intermediate_size": 40, "num_key_value_heads": 2, **keys})


def scaled(kind, **keys):
    return {"rope_type": kind, "rope_theta": 100.0, **keys}


def longrope(kind, context):
    factors = {"short_factor": [1.0, 1.5, 2.5], "long_factor": [1.25, 4.0, 9.0]}
    return grouped(
        "phi3",
        partial_rotary_factor=0.75,
        rope_theta=100.0,
        max_position_embeddings=128,
        original_max_position_embeddings=context,
        rope_scaling={"type": kind, "original_max_position_embeddings": context, **factors},
    )


def sparse(model_type, **keys):
    """Three does not divide the experts either."""
    count = COUNTS.get(model_type, "num_local_experts")
    sizes = {count: 10, "num_experts_per_tok": 3, "intermediate_size": 20}
    if model_type.startswith(("qwen", "deepseek", "glm")):
        sizes["moe_intermediate_size"] = 14
    return grouped(model_type, **sizes | keys)


def latent(model_type, **keys):
    ranks = {"kv_lora_rank": 10, "q_lora_rank": 14, "num_key_value_heads": 4}
    heads = {"qk_nope_head_dim": 8, "qk_rope_head_dim": 4, "v_head_dim": 6}
    return sparse(model_type, **ranks | heads | keys)


def mamba(**keys):
    sizes = {"num_heads": 8, "head_dim": 8, "state_size": 6, "n_groups": 2, "chunk_size": 16}
    return case("mamba2", **sizes | keys)


def hybrid(model_type, **keys):
    sizes = {
        "head_dim": 16,
        "linear_num_key_heads": 2,
        "linear_num_value_heads": 4,
        "linear_key_head_dim": 6,
        "linear_value_head_dim": 10,
        "full_attention_interval": 2,
    }
    if model_type == "qwen3_5_text":
        return grouped(model_type, **sizes | keys)
    return sparse(model_type, shared_expert_intermediate_size=22, **sizes | keys)


def multimodal(text, **keys):
    model_type = text["model_type"].removesuffix("_text")
    vision = {"hidden_size": 8, "intermediate_size": 8, "patch_size": 2}
    if model_type == "gemma3":
        vision |= {"num_hidden_layers": 1, "num_attention_heads": 2, "image_size": 4}
        keys["mm_tokens_per_image"] = 4
    else:
        vision |= {"depth": 1, "num_heads": 2, "out_hidden_size": 32, "num_position_embeddings": 4}
    return {"model_type": model_type, "text_config": text, "vision_config": vision, **keys}


COUNTS = {
    **dict.fromkeys(["mixtral", "qwen2_moe", "qwen3_moe", "olmoe"], "num_experts"),
    **dict.fromkeys(["qwen3_next", "qwen3_5_moe_text"], "num_experts"),
    **dict.fromkeys(["deepseek_v2", "deepseek_v3", "glm4_moe"], "n_routed_experts"),
}
BALANCED = {"output_router_logits": True, "router_aux_loss_coef": 0.3}
GROUPS = {"n_group": 5, "topk_group": 2, "routed_scaling_factor": 1.5}
DENSE_FIRST = {"first_k_dense_replace": 1, "num_hidden_layers": 3}
MULTIPLIED = {
    "embedding_multiplier": 3.0,
    "residual_multiplier": 0.5,
    "attention_multiplier": 0.2,
    "logits_scaling": 2.0,
}
YARN = {"rope_type": "yarn", "factor": 4, "original_max_position_embeddings": 8}
GEMMA = {"head_dim": 12, "sliding_window": 5, "query_pre_attn_scalar": 7}
SLIDING = {"use_sliding_window": True, "sliding_window": 5}
SECTIONS = {"mrope_section": [2, 1, 1], "mrope_interleaved": True, "partial_rotary_factor": 0.5}

CASES = {
    "llama": grouped("llama", hidden_size=64, num_attention_heads=8),
    "llama-biased": grouped(
        "llama",
        attention_bias=True,
        mlp_bias=True,
        tie_word_embeddings=True,
        pad_token_id=-1,
        num_key_value_heads=1,
        head_dim=12,
        rope_scaling={"type": "linear", "factor": 3.0},
    ),
    "llama-llama3": grouped(
        "llama",
        num_key_value_heads=None,
        hidden_act="relu",
        rope_parameters=scaled(
            "llama3",
            factor=8.0,
            low_freq_factor=0.5,
            high_freq_factor=2.0,
            original_max_position_embeddings=16,
        ),
    ),
    "llama-dynamic": grouped(
        "llama", max_position_embeddings=10, rope_parameters=scaled("dynamic", factor=2.0)
    ),
    "llama-ignored": grouped(
        "llama",
        rope_interleaved=True,
        partial_rotary_factor=0.5,
        output_multiplier=0.1,
        layer_norm_eps=0.1,
        sliding_window=32,
    ),
    "mistral": grouped("mistral", sliding_window=5, head_dim=6),
    "mistral-layers": grouped(
        "mistral", sliding_window=5, head_dim=8, layer_types=[LOCAL, GLOBAL], rms_norm_eps=0.1
    ),
    "qwen2": grouped(
        "qwen2",
        **SLIDING,
        max_window_layers=1,
        rope_theta=100.0,
        max_position_embeddings=1024,
        rope_scaling={"type": "yarn", "factor": 4.0, "original_max_position_embeddings": 256}
        | {"attn_factor": 0.5},
    ),
    "qwen3": grouped("qwen3", head_dim=12, sliding_window=5, tie_word_embeddings=True),
    "qwen3-layers": grouped(
        "qwen3",
        **SLIDING,
        head_dim=8,
        attention_bias=True,
        num_hidden_layers=4,
        layer_types=[GLOBAL, LOCAL] * 2,
        rope_parameters=scaled(
            "yarn",
            factor=2.0,
            original_max_position_embeddings=16,
            beta_fast=2.0,
            beta_slow=0.25,
            mscale=2.0,
            mscale_all_dim=0.5,
            truncate=False,
        ),
    ),
    "gemma2": grouped(
        "gemma2",
        **GEMMA,
        num_hidden_layers=3,
        attn_logit_softcapping=2.0,
        final_logit_softcapping=3.0,
    ),
    "gemma3_text": grouped(
        "gemma3_text",
        **GEMMA,
        num_key_value_heads=1,
        num_hidden_layers=3,
        sliding_window_pattern=3,
        hidden_act="silu",
        attn_logit_softcapping=2.0,
        rope_theta=500.0,
        rope_local_base_freq=20.0,
        rope_scaling={"rope_type": "linear", "factor": 4.0},
    ),
    "gemma3_text-layers": grouped(
        "gemma3_text",
        **GEMMA,
        final_logit_softcapping=3.0,
        layer_types=[GLOBAL, LOCAL],
        rope_parameters={GLOBAL: {"rope_type": "default"}, LOCAL: scaled("linear", factor=2.0)},
    ),
    "olmo2": grouped("olmo2"),
    "cohere": grouped("cohere", use_qk_norm=True, logit_scale=0.5),
    "cohere2": grouped("cohere2", sliding_window=5, sliding_window_pattern=2, attention_bias=True),
    "phi": grouped("phi", num_key_value_heads=4),
    "phi-normed": grouped("phi", qk_layernorm=True, partial_rotary_factor=0.75),
    "phi3": grouped("phi3", sliding_window=5),
    "phi3-short": longrope("longrope", context=24),
    "phi3-long": longrope("su", context=23),
    "starcoder2": grouped("starcoder2", sliding_window=5),
    "starcoder2-unbiased": grouped("starcoder2", use_bias=False, tie_word_embeddings=False),
    "gpt_neox": case(
        "gpt_neox",
        intermediate_size=40,
        rotary_pct=0.5,
        rotary_emb_base=100,
        rope_theta=500,
        num_key_value_heads=2,
    ),
    "gpt_neox-serial": case(
        "gpt_neox",
        intermediate_size=40,
        use_parallel_residual=False,
        attention_bias=False,
        tie_word_embeddings=True,
        hidden_act="gelu_fast",
    ),
    "gptj": case("gptj", rotary_dim=6, head_dim=4, num_key_value_heads=2, rotary=False),
    "falcon": case("falcon", num_kv_heads=7, num_key_value_heads=1),
    "falcon-new": case(
        "falcon", new_decoder_architecture=True, num_kv_heads=2, num_key_value_heads=4, bias=True
    ),
    "falcon-one-norm": case(
        "falcon",
        new_decoder_architecture=True,
        num_kv_heads=2,
        num_ln_in_parallel_attn=1,
        ffn_hidden_size=40,
    ),
    "falcon-serial": case("falcon", multi_query=False, parallel_attn=False, bias=True),
    "gpt2": case("gpt2"),
    "gpt2-unscaled": case(
        "gpt2",
        n_inner=40,
        scale_attn_weights=False,
        scale_attn_by_inverse_layer_idx=True,
        tie_word_embeddings=False,
    ),
    "granite": grouped("granite", **MULTIPLIED, attention_bias=True, mlp_bias=True),
    "smollm3": grouped("smollm3", num_hidden_layers=3, no_rope_layer_interval=2),
    "smollm3-windowed": grouped("smollm3", **SLIDING, no_rope_layers=[0, 1]),
    "olmo3": grouped("olmo3", sliding_window=5, num_hidden_layers=4, rope_scaling=YARN),
    "mixtral": sparse("mixtral", **BALANCED, sliding_window=5),
    "qwen2_moe": sparse(
        "qwen2_moe",
        **BALANCED,
        shared_expert_intermediate_size=22,
        num_hidden_layers=3,
        mlp_only_layers=[0],
    ),
    "qwen2_moe-unshared": sparse(
        "qwen2_moe", shared_expert_intermediate_size=0, num_local_experts=4
    ),
    "qwen3_moe": sparse(
        "qwen3_moe", head_dim=12, norm_topk_prob=True, num_hidden_layers=4, decoder_sparse_step=2
    ),
    "olmoe": sparse("olmoe", **BALANCED, clip_qkv=1.5),
    "olmoe-tied": sparse("olmoe", **BALANCED, num_experts_per_tok=1),
    # Transformers fails to compute a balance loss for this type.
    "granitemoe": sparse("granitemoe", **MULTIPLIED, tie_word_embeddings=True),
    "deepseek_v2": latent(
        "deepseek_v2", **GROUPS, **DENSE_FIRST, topk_method="group_limited_greedy"
    ),
    "deepseek_v2-lite": latent(
        "deepseek_v2",
        q_lora_rank=None,
        n_shared_experts=0,
        num_local_experts=4,
        rope_scaling=YARN | {"mscale": 0.7, "mscale_all_dim": 0.7},
    ),
    "deepseek_v3": latent(
        "deepseek_v3",
        **GROUPS,
        **DENSE_FIRST,
        attention_bias=True,
        rope_scaling=YARN | {"mscale": 1.0, "mscale_all_dim": 1.0},
    ),
    "deepseek_v3-fp8": latent(
        "deepseek_v3",
        **GROUPS,
        **DENSE_FIRST,
        rope_interleave=False,
        quantization_config={"quant_method": "fp8", "fmt": "e4m3", "weight_block_size": [8, 12]},
    ),
    "glm4_moe": sparse("glm4_moe", **GROUPS, **DENSE_FIRST, use_qk_norm=True, attention_bias=True),
    "gpt_oss": sparse("gpt_oss", **BALANCED, head_dim=8, sliding_window=5),
    "gpt_oss-mxfp4": sparse(
        "gpt_oss",
        head_dim=8,
        intermediate_size=64,
        rope_scaling={},
        hidden_act="relu",
        quantization_config={"quant_method": "mxfp4"},
    ),
    "gemma3_text-multimodal": multimodal(grouped("gemma3_text", **GEMMA, sliding_window_pattern=2)),
}
RECURRENT = {
    "mamba2": mamba(time_step_limit=[0.0, float("inf")]),
    "mamba2-biased": mamba(
        n_groups=1, use_bias=True, time_step_limit=[0.3, 1.5], tie_word_embeddings=True
    ),
    "mamba2-ungrouped": mamba(n_groups=8, use_conv_bias=False, conv_kernel=8, hidden_act="gelu"),
    "qwen3_next": hybrid("qwen3_next", **BALANCED, rope_theta=100.0),
    "qwen3_next-dense": hybrid(
        "qwen3_next",
        num_experts=0,
        attention_bias=True,
        num_key_value_heads=4,
        linear_num_key_heads=1,
    ),
    "qwen3_next-mixed": hybrid(
        "qwen3_next",
        layer_types=[LINEAR] * 2,
        mlp_only_layers=[0],
        norm_topk_prob=False,
        linear_num_key_heads=4,
    ),
    "qwen3_5_text": hybrid("qwen3_5_text", num_hidden_layers=4),
    "qwen3_5_text-layers": hybrid(
        "qwen3_5_text",
        layer_types=[GLOBAL, LINEAR],
        num_key_value_heads=1,
        linear_conv_kernel_dim=2,
        hidden_act="gelu",
        rope_parameters=YARN | SECTIONS,
    ),
    "qwen3_5_text-multimodal": multimodal(
        hybrid(
            "qwen3_5_text",
            linear_num_key_heads=4,
            mtp_num_hidden_layers=1,
            rope_parameters=scaled("default", **SECTIONS),
        ),
        tie_word_embeddings=True,
    ),
    "qwen3_5_moe_text": hybrid("qwen3_5_moe_text", **BALANCED),
    "qwen3_5_moe_text-ignored": hybrid(
        "qwen3_5_moe_text", num_hidden_layers=1, norm_topk_prob=False, mlp_only_layers=[0]
    ),
    "qwen3_5_moe_text-multimodal": multimodal(hybrid("qwen3_5_moe_text")),
}
CASES |= RECURRENT

# How a case is saved, if not as one file of f32.
DTYPES = {"llama-biased": "bfloat16", "gpt_neox": "float16", "gemma2": "bfloat16"}
SHARDED = {"llama", "gpt_neox", "phi3"}
BY_LENGTH = {"llama-dynamic", "phi3-short", "phi3-long"}
WITHOUT_HEAD = {"gpt2", "qwen3"}
# With one tensor for all experts, as Transformers has them in memory.
STACKED = {"qwen3_moe", "deepseek_v2-lite", "qwen3_5_moe_text-multimodal"}
# Its routers are zero: all scores are tied, the first expert gets every token and the others none.
TIED = {"olmoe-tied"}
DECODED = BY_LENGTH | {"mixtral", "deepseek_v2-lite", "deepseek_v3", "gpt_oss"}
DECODED |= {"mamba2", "qwen3_5_text"}
