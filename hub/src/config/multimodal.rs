//! The types that hold a text model beside a vision tower.

use serde_json::json;

use super::keys::{Keys, Object};
use crate::Result;

const TEXT: &str = "text_config";
const TIED: &str = "tie_word_embeddings";

pub struct Multimodal {
    pub model_type: &'static str,
    /// Transformers' classes with and without the head.
    pub classes: [&'static str; 2],
    pub text_type: &'static str,
    /// Whether `AutoModelForCausalLM` loads all of it, and not the text model alone.
    pub is_loaded_whole: bool,
    is_tied_by_default: bool,
}

pub const MULTIMODAL: [Multimodal; 3] = [
    Multimodal {
        model_type: "gemma3",
        classes: ["Gemma3ForConditionalGeneration", "Gemma3Model"],
        text_type: "gemma3_text",
        is_loaded_whole: true,
        is_tied_by_default: true,
    },
    Multimodal {
        model_type: "qwen3_5",
        classes: ["Qwen3_5ForConditionalGeneration", "Qwen3_5Model"],
        text_type: "qwen3_5_text",
        is_loaded_whole: false,
        is_tied_by_default: false,
    },
    Multimodal {
        model_type: "qwen3_5_moe",
        classes: ["Qwen3_5MoeForConditionalGeneration", "Qwen3_5MoeModel"],
        text_type: "qwen3_5_moe_text",
        is_loaded_whole: false,
        is_tied_by_default: false,
    },
];

impl Multimodal {
    /// The config that the text model would have alone, and its keys. `whole` are those of the file.
    pub fn text_model(&self, whole: &Keys, file: &Object) -> Result<(Object, Keys)> {
        // Transformers would build its default model, and drop any sizes beside this key in silence.
        let mut text: Object = whole.get(TEXT)?;
        text.insert("model_type".to_owned(), json!(self.text_type));
        text.shift_remove("architectures");
        // The head belongs to the whole.
        if let Some(tied) = whole.optional(TIED)?.or(self.is_tied_by_default.then_some(true)) {
            text.insert(TIED.to_owned(), json!(tied));
        }
        for key in ["bos_token_id", "eos_token_id"] {
            let stated = file.get(key).filter(|id| !id.is_null());
            text.extend(stated.map(|id| (key.to_owned(), id.clone())));
        }
        let keys = whole.section(TEXT, text.clone());
        // Transformers caps the logits of the text model alone, and not those of the whole.
        keys.expect("final_logit_softcapping", json!(null))?;
        Ok((text, keys))
    }
}
