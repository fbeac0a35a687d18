//! What each `model_type` is, and what it assumes of the keys that its config leaves out.

mod gated;
mod plain;
mod recurrent;
mod sparse;

use super::keys::Keys;
use crate::Result;
use crate::architecture::Architecture;

type Read = fn(&mut Keys) -> Result<Architecture>;

pub struct Family {
    pub model_type: &'static str,
    /// Transformers' classes with and without the head.
    pub class: &'static str,
    pub base_class: &'static str,
    pub(super) read: Read,
}

pub const FAMILIES: [Family; 32] = [
    family("llama", "LlamaForCausalLM", "LlamaModel", gated::llama),
    family("mistral", "MistralForCausalLM", "MistralModel", gated::mistral),
    family("qwen2", "Qwen2ForCausalLM", "Qwen2Model", gated::qwen2),
    family("qwen3", "Qwen3ForCausalLM", "Qwen3Model", gated::qwen3),
    family("gemma2", "Gemma2ForCausalLM", "Gemma2Model", gated::gemma2),
    family("gemma3_text", "Gemma3ForCausalLM", "Gemma3TextModel", gated::gemma3),
    family("olmo2", "Olmo2ForCausalLM", "Olmo2Model", gated::olmo2),
    family("cohere", "CohereForCausalLM", "CohereModel", gated::cohere),
    family("cohere2", "Cohere2ForCausalLM", "Cohere2Model", gated::cohere2),
    family("phi", "PhiForCausalLM", "PhiModel", plain::phi),
    family("phi3", "Phi3ForCausalLM", "Phi3Model", gated::phi3),
    family("starcoder2", "Starcoder2ForCausalLM", "Starcoder2Model", plain::starcoder2),
    family("gpt_neox", "GPTNeoXForCausalLM", "GPTNeoXModel", plain::gpt_neox),
    family("gptj", "GPTJForCausalLM", "GPTJModel", plain::gptj),
    family("falcon", "FalconForCausalLM", "FalconModel", plain::falcon),
    family("gpt2", "GPT2LMHeadModel", "GPT2Model", plain::gpt2),
    family("granite", "GraniteForCausalLM", "GraniteModel", gated::granite),
    family("smollm3", "SmolLM3ForCausalLM", "SmolLM3Model", gated::smollm3),
    family("olmo3", "Olmo3ForCausalLM", "Olmo3Model", gated::olmo3),
    family("mixtral", "MixtralForCausalLM", "MixtralModel", sparse::mixtral),
    family("qwen2_moe", "Qwen2MoeForCausalLM", "Qwen2MoeModel", sparse::qwen2),
    family("qwen3_moe", "Qwen3MoeForCausalLM", "Qwen3MoeModel", sparse::qwen3),
    family("olmoe", "OlmoeForCausalLM", "OlmoeModel", sparse::olmoe),
    family("granitemoe", "GraniteMoeForCausalLM", "GraniteMoeModel", sparse::granite),
    family("deepseek_v2", "DeepseekV2ForCausalLM", "DeepseekV2Model", sparse::deepseek_v2),
    family("deepseek_v3", "DeepseekV3ForCausalLM", "DeepseekV3Model", sparse::deepseek_v3),
    family("glm4_moe", "Glm4MoeForCausalLM", "Glm4MoeModel", sparse::glm4),
    family("gpt_oss", "GptOssForCausalLM", "GptOssModel", sparse::gpt_oss),
    family("mamba2", "Mamba2ForCausalLM", "Mamba2Model", recurrent::mamba2),
    family("qwen3_next", "Qwen3NextForCausalLM", "Qwen3NextModel", recurrent::qwen3_next),
    family("qwen3_5_text", "Qwen3_5ForCausalLM", "Qwen3_5TextModel", recurrent::qwen3_5),
    family(
        "qwen3_5_moe_text",
        "Qwen3_5MoeForCausalLM",
        "Qwen3_5MoeTextModel",
        recurrent::qwen3_5_moe,
    ),
];

const fn family(
    model_type: &'static str,
    class: &'static str,
    base_class: &'static str,
    read: Read,
) -> Family {
    Family { model_type, class, base_class, read }
}
