//! What Transformers does only while it trains: dropout, and keeping the padding token's embedding.

use super::keys::{Keys, Share};
use crate::Result;
use crate::architecture::Training;

/// The keys that a family has for each kind of dropout.
#[derive(Clone, Copy)]
pub struct Style {
    pub embedding: Option<&'static str>,
    /// Of the results of attention, and of the MLP.
    pub attended: Option<&'static str>,
    pub fed: Option<&'static str>,
    /// Of the sum of those two, in a parallel block.
    pub sum: Option<&'static str>,
    pub probabilities: &'static str,
    pub has_padding: bool,
}

pub const LLAMA: Style = Style {
    embedding: None,
    attended: None,
    fed: None,
    sum: None,
    probabilities: "attention_dropout",
    has_padding: true,
};

impl Style {
    /// With one key for both of a block's results.
    pub const fn residual(self, embedding: Option<&'static str>, results: &'static str) -> Self {
        Self { embedding, attended: Some(results), fed: Some(results), ..self }
    }

    pub fn read(self, keys: &Keys, vocab: u64) -> Result<Training> {
        let rate = |key: Option<&str>| -> Result<f64> {
            let given = key.map(|key| keys.optional::<Share>(key)).transpose()?;
            Ok(given.flatten().map_or(0.0, |share| share.0))
        };
        // PyTorch counts a negative index from the end.
        let id = keys.optional::<i64>("pad_token_id").ok().flatten().filter(|_| self.has_padding);
        let padding = id.filter(|id| (-(vocab as i64)..vocab as i64).contains(id));
        Ok(Training {
            embedding_dropout: rate(self.embedding)?,
            attended_dropout: rate(self.attended)?,
            fed_dropout: rate(self.fed)?,
            sum_dropout: rate(self.sum)?,
            lost_dropout: (rate(Some(self.probabilities))? > 0.0).then_some(self.probabilities),
            padding: padding.map(|id| id.rem_euclid(vocab as i64) as u64),
        })
    }
}
