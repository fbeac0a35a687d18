//! One text as it grows, and when it ends.

use palmc_data::{TextStream, Tokenizer};
use palmc_runtime::sample::{Sampler, Sampling, penalise};
use serde_json::{Value, json};

use crate::Failure;

/// What all texts of a command have in common.
pub struct Rules<'a> {
    pub tokenizer: &'a Tokenizer,
    pub sampling: Sampling,
    pub seed: u32,
    pub penalty: f32,
    pub end_tokens: Vec<u32>,
    pub stops: &'a [String],
}

pub struct Prompt {
    pub ids: Vec<u32>,
    /// With the most new tokens.
    pub length: usize,
}

pub struct Text<'a> {
    rules: &'a Rules<'a>,
    prompt: &'a Prompt,
    /// The prompt's and the new ones.
    pub ids: Vec<u32>,
    sampler: Sampler,
    stream: TextStream,
    text: String,
    /// Whether an end token or a stop string came.
    is_finished: bool,
}

impl<'a> Text<'a> {
    pub fn new(rules: &'a Rules, prompt: &'a Prompt, random_stream: u64) -> Self {
        let sampler = Sampler::new(rules.sampling, rules.seed, random_stream);
        let (ids, stream) = (prompt.ids.clone(), rules.tokenizer.stream(&prompt.ids));
        Self { rules, prompt, ids, sampler, stream, text: String::new(), is_finished: false }
    }

    pub fn has_ended(&self) -> bool {
        self.is_finished || self.ids.len() >= self.prompt.length
    }

    pub fn add_token(&mut self, logits: &mut [f32]) -> Result<(), Failure> {
        penalise(logits, &self.ids, self.rules.penalty);
        let token = self.sampler.choose(logits).map_err(Failure::of)?;
        self.ids.push(token);
        self.is_finished = self.rules.end_tokens.contains(&token);
        let settled = self.settled().len();
        if !self.is_finished {
            self.text += &self.stream.push(token).map_err(Failure::of)?;
        }
        if self.has_ended() {
            self.text += &self.stream.rest();
        }
        if let Some(stop) =
            self.rules.stops.iter().filter_map(|stop| self.text[settled..].find(stop)).min()
        {
            self.text.truncate(settled + stop);
            self.is_finished = true;
        }
        Ok(())
    }

    /// All of the text but an end that may yet turn out to start a stop string.
    pub fn settled(&self) -> &str {
        let longest = self.rules.stops.iter().map(String::len).max().unwrap_or(0);
        let may_stop = |&at: &usize| {
            let end = self.text.get(at..);
            end.is_some_and(|end| self.rules.stops.iter().any(|stop| stop.starts_with(end)))
        };
        let unsettled = (self.text.len().saturating_sub(longest)..self.text.len()).find(may_stop);
        &self.text[..unsettled.unwrap_or(self.text.len())]
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn to_json(&self) -> Value {
        let prompt = self.prompt.ids.len();
        json!({ "text": self.text, "token_ids": &self.ids[prompt..], "prompt_tokens": prompt, "finished": self.is_finished })
    }
}
