//! Text to token ids and back: by bytes, or by a Hugging Face `tokenizer.json`.

mod answers;
mod load;
mod stream;
mod template;

use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use serde_json::json;

use crate::{Error, Result};
pub use stream::TextStream;
pub use template::{Conversation, Template};

#[derive(Clone)]
pub struct Tokenizer(Option<Arc<Loaded>>);

struct Loaded {
    /// Without its post-processor, whose work is in `opening` and `closing`.
    model: tokenizers::Tokenizer,
    generation: serde_json::Value,
    /// Of the files' contents.
    fingerprint: u128,
    opening: Vec<u32>,
    closing: Vec<u32>,
    bos: Option<u32>,
    eos: Option<u32>,
    stop: Vec<u32>,
    /// A template that is absent or broken matters only to chats.
    template: Result<Template, String>,
}

impl Tokenizer {
    /// Each byte is a token.
    pub fn bytes() -> Self {
        Self(None)
    }

    /// Opens a `tokenizer.json`, or a folder with one, with the settings that lie beside it.
    pub fn open(path: &Path) -> Result<Self> {
        load::load(path).map(|loaded| Self(Some(Arc::new(loaded))))
    }

    /// A `generation_config.json` with which its files mean the same beside any `config.json`.
    pub fn generation_config(&self) -> Option<String> {
        self.0.as_ref().map(|loaded| format!("{:#}\n", loaded.generation))
    }

    /// With the special tokens that the tokenizer adds of itself.
    pub fn encode(&self, text: &str) -> Result<Vec<u32>> {
        let closing = self.0.as_ref().map_or(&[][..], |loaded| &loaded.closing);
        Ok([self.opening(), &self.encode_bare(text).map_err(Error::Tokenize)?, closing].concat())
    }

    /// One message of the user's, followed by the start of the assistant's turn.
    pub fn encode_chat(&self, user: &str) -> Result<Vec<u32>> {
        let messages = [json!({ "role": "user", "content": user })];
        self.template()
            .and_then(|chat| chat.prompt(&Conversation { messages: &messages, tools: None }))
            .and_then(|text| self.encode_bare(&text))
            .map_err(Error::Tokenize)
    }

    /// The tokens at which generation ends.
    pub fn stop_tokens(&self) -> &[u32] {
        self.0.as_ref().map_or(&[], |loaded| &loaded.stop)
    }

    /// The token with which the chat template ends an answer.
    pub fn end_of_turn(&self) -> Option<u32> {
        let messages = ["user", "assistant"].map(|role| json!({ "role": role, "content": "a" }));
        let conversation = Conversation { messages: &messages, tools: None };
        let (text, answers) = self.template().ok()?.with_answers(&conversation, 0).ok()?;
        let last = self.encode_bare(&text[answers.last()?.clone()]).ok()?.pop()?;
        self.0.as_ref()?.model.get_added_tokens_decoder().contains_key(&last).then_some(last)
    }

    /// What to generate from when there is no prompt.
    pub fn start_token(&self) -> Option<u32> {
        self.0.as_ref().and_then(|loaded| loaded.bos.or(loaded.eos))
    }

    /// Decodes the tokens that follow `prompt`.
    pub fn stream(&self, prompt: &[u32]) -> TextStream {
        TextStream::new(self.clone(), prompt)
    }

    pub(crate) fn is_bytes(&self) -> bool {
        self.0.is_none()
    }

    pub(crate) fn fingerprint(&self) -> u128 {
        self.0.as_ref().map_or(0, |loaded| loaded.fingerprint)
    }

    pub(crate) fn template(&self) -> Result<&Template, String> {
        let loaded = self.0.as_ref().ok_or(
            "a chat needs a tokenizer with a chat template, and here the tokens are bytes",
        )?;
        loaded.template.as_ref().map_err(String::clone)
    }

    /// The tokens that come before a document's text.
    pub(crate) fn opening(&self) -> &[u32] {
        self.0.as_ref().map_or(&[], |loaded| &loaded.opening)
    }

    /// The tokens that come after a document's text, whose own last token is `last`.
    pub(crate) fn closing(&self, last: Option<u32>) -> Vec<u32> {
        let Some(loaded) = &self.0 else { return Vec::new() };
        let others = loaded.closing.iter().copied().filter(|&token| Some(token) != loaded.eos);
        others.chain(loaded.eos.filter(|&eos| Some(eos) != last)).collect()
    }

    pub(crate) fn encode_bare(&self, text: &str) -> Result<Vec<u32>, String> {
        match &self.0 {
            None => Ok(text.bytes().map(u32::from).collect()),
            Some(loaded) => {
                Ok(loaded.model.encode_fast(text, false).map_err(failure)?.get_ids().to_vec())
            }
        }
    }

    /// Each token with the bytes of `text` that it stands for.
    pub(crate) fn encode_spans(&self, text: &str) -> Result<Vec<(u32, Range<usize>)>, String> {
        let Some(loaded) = &self.0 else {
            return Ok((0..)
                .zip(text.bytes())
                .map(|(at, byte)| (byte.into(), at..at + 1))
                .collect());
        };
        let encoding = loaded.model.encode(text, false).map_err(failure)?;
        let spans = encoding.get_offsets().iter().map(|&(start, end)| start..end);
        Ok(encoding.get_ids().iter().copied().zip(spans).collect())
    }
}

fn failure(cause: tokenizers::Error) -> String {
    format!("the tokenizer fails on this text: {cause}")
}
