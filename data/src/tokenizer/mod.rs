//! Text to token ids and back: by bytes, or by a Hugging Face `tokenizer.json`.

mod answers;
mod load;
mod omissions;
mod python;
mod stream;
mod template;
mod watch;

use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use crate::record::{Chat, Message};
use crate::{Error, Result};
pub(crate) use python::json_text;
pub use stream::TextStream;
use template::Templates;

#[derive(Clone)]
pub struct Tokenizer(Option<Arc<Loaded>>);

struct Loaded {
    /// Without its post-processor, whose work is in `opening` and `closing`.
    model: tokenizers::Tokenizer,
    generation: serde_json::Value,
    /// A `tokenizer_config.json` with which Transformers reads these files as palmc does, unless their own is one.
    exported_config: Option<serde_json::Value>,
    /// Of the files' contents.
    fingerprint: u128,
    opening: Vec<u32>,
    closing: Vec<u32>,
    bos: Option<u32>,
    eos: Option<u32>,
    stop: Vec<u32>,
    /// A template that is absent or broken matters only to chats.
    templates: Result<Templates, String>,
    has_template: bool,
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

    /// The names and texts of the files with which Transformers writes the same tokens as
    /// palmc, and also stops at the [end of a turn](Self::end_of_turn).
    pub fn files_for_transformers(&self) -> Vec<(&'static str, String)> {
        let Some(loaded) = &self.0 else { return Vec::new() };
        let mut generation = loaded.generation.clone();
        if let Some(end) = self.end_of_turn().filter(|end| !loaded.stop.contains(end)) {
            generation["eos_token_id"] = [&loaded.stop[..], &[end]].concat().into();
        }
        let config = loaded.exported_config.iter().map(|config| ("tokenizer_config.json", config));
        let files = [("generation_config.json", &generation)].into_iter().chain(config);
        files.map(|(name, json)| (name, format!("{json:#}\n"))).collect()
    }

    /// With the special tokens that the tokenizer adds of itself.
    pub fn encode(&self, text: &str) -> Result<Vec<u32>> {
        let closing = self.0.as_ref().map_or(&[][..], |loaded| &loaded.closing);
        let bare = self.encode_bare(text).map_err(Error::Tokenize)?;
        Ok([self.opening_of(&bare), &bare, closing].concat())
    }

    /// One message of the user's, followed by the start of the assistant's turn.
    pub fn encode_chat(&self, user: &str) -> Result<Vec<u32>> {
        let chat = Chat { messages: vec![Message::plain("user", user)], ..Chat::default() };
        self.encode_prompt(&chat).map_err(Error::Tokenize)
    }

    /// A chat, followed by the start of the assistant's turn.
    pub(crate) fn encode_prompt(&self, chat: &Chat) -> Result<Vec<u32>, String> {
        self.encode_bare(&self.templates()?.scene(chat)?.render(chat.messages.len(), true)?.text)
    }

    /// The first id that both have, and that stands for another token in each.
    pub fn first_difference(&self, other: &Self) -> Option<(u32, [String; 2])> {
        let models = [&self.0.as_ref()?.model, &other.0.as_ref()?.model];
        (0..models[0].get_vocab_size(true) as u32).find_map(|id| {
            let [own, other] = models.map(|model| model.id_to_token(id));
            Some((id, [own?, other?])).filter(|(_, [own, other])| own != other)
        })
    }

    /// What `generation_config.json` says for a key, or null.
    pub fn generation_setting(&self, key: &str) -> &serde_json::Value {
        self.0.as_ref().map_or(&serde_json::Value::Null, |loaded| &loaded.generation[key])
    }

    /// The tokens at which generation ends.
    pub fn stop_tokens(&self) -> &[u32] {
        self.0.as_ref().map_or(&[], |loaded| &loaded.stop)
    }

    /// The token with which the chat template ends an answer.
    pub fn end_of_turn(&self) -> Option<u32> {
        let messages = ["user", "assistant"].map(|role| Message::plain(role, "a")).into();
        let example = self.templates().ok()?.example(&Chat { messages, ..Chat::default() }).ok()?;
        let answer = example.text.get(example.answers.last()?.clone())?;
        let last = self.encode_bare(answer.trim_end()).ok()?.pop()?;
        self.0.as_ref()?.model.get_added_tokens_decoder().contains_key(&last).then_some(last)
    }

    /// The text of any tokens, special ones included.
    pub fn decode(&self, ids: &[u32]) -> Result<String> {
        let Some(loaded) = &self.0 else {
            let bytes: Vec<_> = ids.iter().map(|&id| id as u8).collect();
            return Ok(String::from_utf8_lossy(&bytes).into_owned());
        };
        let decoded =
            if ids.is_empty() { Ok(String::new()) } else { loaded.model.decode(ids, false) };
        decoded.map_err(|cause| Error::Tokenize(format!("the tokenizer cannot decode: {cause}")))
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

    /// The start token, as the tokenizer adds it or else as its settings name it.
    pub(crate) fn bos(&self) -> Option<u32> {
        self.0.as_ref().and_then(|loaded| loaded.opening.first().copied().or(loaded.bos))
    }

    pub(crate) fn has_template(&self) -> bool {
        self.0.as_ref().is_some_and(|loaded| loaded.has_template)
    }

    pub(crate) fn templates(&self) -> Result<&Templates, String> {
        let loaded = self.0.as_ref().ok_or(
            "a chat needs a tokenizer with a chat template, and here the tokens are bytes",
        )?;
        loaded.templates.as_ref().map_err(String::clone)
    }

    /// The tokens that come before a document's text.
    pub(crate) fn opening(&self) -> &[u32] {
        self.0.as_ref().map_or(&[], |loaded| &loaded.opening)
    }

    /// Those, unless the text's own tokens begin with them.
    pub(crate) fn opening_of(&self, tokens: &[u32]) -> &[u32] {
        if tokens.starts_with(self.opening()) { &[] } else { self.opening() }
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
