//! Decodes tokens as they are generated.

use super::Tokenizer;
use super::answers::common_prefix;
use crate::Result;

/// A token's text depends on its neighbours: a character may span tokens, and a space may be
/// dropped at the start. So new tokens are decoded behind those that were shown last.
pub struct TextStream {
    tokenizer: Tokenizer,
    shown: Vec<u32>,
    /// Tokens whose text does not yet end in a whole character.
    pending: Vec<u32>,
}

impl TextStream {
    pub(super) fn new(tokenizer: Tokenizer, prompt: &[u32]) -> Self {
        let mut stream = Self { tokenizer, shown: Vec::new(), pending: Vec::new() };
        stream.shown = prompt.iter().copied().filter(|&id| stream.has_text(id)).collect();
        stream
    }

    /// The text that `id` completes. Special tokens and ids that the tokenizer lacks have none.
    pub fn push(&mut self, id: u32) -> Result<String> {
        if !self.has_text(id) {
            return Ok(String::new());
        }
        self.pending.push(id);
        let text = self.pending_text()?;
        if text.ends_with(char::REPLACEMENT_CHARACTER) {
            return Ok(String::new());
        }
        self.shown = std::mem::take(&mut self.pending);
        Ok(text)
    }

    /// What was held back, with U+FFFD for a broken character.
    pub fn rest(&self) -> String {
        // The same tokens were decoded by the last push, which reported any failure.
        self.pending_text().unwrap_or_default()
    }

    fn has_text(&self, id: u32) -> bool {
        let Some(loaded) = &self.tokenizer.0 else { return id <= u8::MAX.into() };
        let added = loaded.model.get_added_vocabulary();
        loaded.model.id_to_token(id).is_some_and(|token| !added.is_special_token(&token))
    }

    fn pending_text(&self) -> Result<String> {
        let before = self.tokenizer.decode(&self.shown)?;
        let all = self.tokenizer.decode(&[&self.shown[..], &self.pending].concat())?;
        // With byte fallback, one broken byte spoils the whole run of bytes before it.
        if !all.starts_with(&before) && all.ends_with(char::REPLACEMENT_CHARACTER) {
            return self.tokenizer.decode(&self.pending);
        }
        Ok(all[common_prefix(&all, &before)..].to_owned())
    }
}
