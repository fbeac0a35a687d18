//! Finds the assistant's turns in a rendered conversation.
//!
//! Few templates mark them, and many render a turn differently once others follow it. So each
//! answer in turn is replaced by a marker: what changes in the whole text is that answer.

use std::ops::Range;

use minijinja::Value;

use super::{Conversation, Template};

/// Each answer costs a rendering of the whole conversation.
const MESSAGE_LIMIT: usize = 2000;

impl Template {
    /// The text, and the bytes of each answer from message `first` on, with its end of turn.
    pub fn with_answers(
        &self,
        conversation: &Conversation,
        first: usize,
    ) -> Result<(String, Vec<Range<usize>>), String> {
        let (mut messages, tools) = conversation.values();
        match messages.len() {
            0 => return Ok(Default::default()),
            1..=MESSAGE_LIMIT => {}
            count => {
                return Err(format!("there are {count} messages; the limit is {MESSAGE_LIMIT}"));
            }
        }
        let text = self.render(&messages, &tools, false)?;
        let mut marker = "\u{e000}".to_owned();
        while text.contains(&marker) {
            marker += &format!("{}\u{e001}", marker.len());
        }
        let stand_in = Value::from_pairs([("role", "assistant"), ("content", &marker)]);

        let mut answers = Vec::new();
        let is_answer = |&turn: &usize| conversation.messages[turn]["role"] == "assistant";
        for turn in (first..messages.len()).filter(is_answer) {
            let answer = std::mem::replace(&mut messages[turn], stand_in.clone());
            let marked = self.render(&messages, &tools, false)?;
            messages[turn] = answer;
            let Some((before, after)) = marked.split_once(&marker) else { continue };
            let start = common_prefix(&text, before);
            // What lies between the prompt and the content, such as `<think>`, is generated too.
            let start = self.prompt_end(&text[..start], &messages[..turn], &tools).unwrap_or(start);
            let end = text.len() - common_suffix(&text[start..], self.after_end_of_turn(after));
            answers.push(start..end);
        }
        Ok((text, answers))
    }

    /// Where generation would begin, if the template has a prompt for it that ends within `text`.
    fn prompt_end(&self, text: &str, earlier: &[Value], tools: &Value) -> Option<usize> {
        let prompt = self.render(earlier, tools, true).ok()?;
        let is_within = prompt.len() < text.len() && text.starts_with(&prompt);
        (is_within && self.render(earlier, tools, false).ok()? != prompt).then_some(prompt.len())
    }

    fn after_end_of_turn<'a>(&self, after_content: &'a str) -> &'a str {
        let rests = self
            .added_tokens
            .iter()
            .filter_map(|token| after_content.trim_start().strip_prefix(token.as_str()));
        let Some(rest) = rests.min_by_key(|rest| rest.len()) else { return after_content };
        // Command R7B closes the response and then the turn.
        rest.strip_prefix(&self.eos).unwrap_or(rest)
    }
}

/// In bytes, of whole characters.
pub fn common_prefix(a: &str, b: &str) -> usize {
    if a.starts_with(b) { b.len() } else { common(a.chars(), b.chars()) }
}

fn common_suffix(a: &str, b: &str) -> usize {
    if a.ends_with(b) { b.len() } else { common(a.chars().rev(), b.chars().rev()) }
}

fn common(a: impl Iterator<Item = char>, b: impl Iterator<Item = char>) -> usize {
    a.zip(b).take_while(|(a, b)| a == b).map(|(a, _)| a.len_utf8()).sum()
}
