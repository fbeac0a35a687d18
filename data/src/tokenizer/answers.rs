//! Finds the answers in a rendered chat.
//!
//! `generation` tags say where they are. Without tags, an answer is what the template wrote in its
//! message's turn: from where generation would begin, through the token that ends the turn.

use std::ops::Range;

use itertools::Itertools;

use super::omissions;
use super::template::{Scene, Templates};
use super::watch::Rendering;
use crate::record::{Chat, Message};

/// How many places of a message's text are looked at, so that time stays in proportion.
const PLACES: usize = 16;

pub struct Example {
    pub text: String,
    /// In order, as bytes of `text`.
    pub answers: Vec<Range<usize>>,
    /// The first thing that the chat has and the text lacks.
    pub omission: Option<String>,
}

impl Templates {
    pub fn example(&self, chat: &Chat) -> Result<Example, String> {
        let (mut scene, count) = (self.scene(chat)?, chat.messages.len());
        let mut rendering = match scene.render(count, false) {
            // A few templates can take a call's arguments only as a string.
            Err(_) if chat.messages.iter().any(|message| message.calls_as_written.is_some()) => {
                scene.keeps_strings = true;
                scene.render(count, false)?
            }
            rendered => rendered?,
        };
        let prompt = if scene.has_tags() { String::new() } else { scene.generation_prompt() };
        if !are_turns_known(chat, &rendering, scene.has_tags()) {
            rendering.turns = turns_by_content(chat, &rendering.text, &prompt, scene.has_tags())?;
        }
        let omission = omissions::first(&scene, &rendering);
        let mut answers = match scene.has_tags() {
            true => tagged(chat, &rendering),
            false => self.untagged(chat, &rendering, &prompt),
        };
        answers.sort_by_key(|answer| answer.start);
        Ok(Example { text: rendering.text, answers, omission })
    }

    fn untagged(&self, chat: &Chat, rendering: &Rendering, prompt: &str) -> Vec<Range<usize>> {
        let turns = chat.messages.iter().zip(&rendering.turns);
        let targets = turns.filter(|(message, turn)| message.is_target && !turn.is_empty());
        targets.filter_map(|(it, turn)| self.answer(it, &rendering.text, turn, prompt)).collect()
    }

    fn answer(
        &self,
        message: &Message,
        text: &str,
        turn: &Range<usize>,
        prompt: &str,
    ) -> Option<Range<usize>> {
        let written = &text[turn.clone()];
        let header = header(written, prompt);
        if message.called().next().is_some() {
            // Without its calls, the turn would teach the model to say nothing.
            let has_calls = omissions::has_calls(message, written, 1);
            let start = turn.start + header.unwrap_or(0);
            return has_calls.then(|| start..self.end_of_turn(text, turn, None));
        }
        let body = self.without_last_token(written);
        let find = |part: &str| body.rfind(part.trim()).map(|at| with_indent(body, at, part));
        let content = find(message.content());
        let parts = message.reasoning().filter_map(find).chain(content.clone());
        let start = header.or(parts.map(|part| part.start).min()).unwrap_or(0);
        let said = content.map(|content| turn.start + content.end);
        Some(turn.start + start..self.end_of_turn(text, turn, said))
    }

    /// `said` is where the content ends, if nothing of the message follows it.
    fn end_of_turn(&self, text: &str, turn: &Range<usize>, said: Option<usize>) -> usize {
        let written = text[turn.clone()].trim_end();
        let is_closed = self.added_tokens.iter().any(|token| written.ends_with(token));
        let end = turn.start + written.len();
        said.and_then(|said| self.after_token(text, said))
            .or(is_closed.then_some(end))
            // Some templates leave the token to the next turn, or to the end of the chat.
            .or_else(|| {
                let next = text[end..].trim_start();
                self.stops
                    .iter()
                    .find_map(|token| Some(text.len() - next.strip_prefix(token)?.len()))
            })
            .unwrap_or(turn.end)
    }

    /// The end of the added token that comes next, if only whitespace lies before it.
    fn after_token(&self, text: &str, from: usize) -> Option<usize> {
        let next = text[from..].trim_start();
        let rest = self.added_tokens.iter().find_map(|token| next.strip_prefix(token))?;
        // Command R7B closes the response and then the turn.
        Some(text.len() - rest.strip_prefix(&self.eos).unwrap_or(rest).len())
    }

    /// So that a short content is not found within the name of the token that ends its turn.
    fn without_last_token<'a>(&self, turn: &'a str) -> &'a str {
        let turn = turn.trim_end();
        self.added_tokens.iter().find_map(|token| turn.strip_suffix(token)).unwrap_or(turn)
    }
}

impl Scene<'_> {
    /// What the template adds to ask for the chat's first answer. Empty if it adds nothing, or refuses.
    fn generation_prompt(&self) -> String {
        let is_answer = |message: &Message| message.role() == "assistant";
        let messages = &self.chat.messages;
        let mut answers = (1..messages.len()).filter(|&at| is_answer(&messages[at]));
        let Some(count) = answers.find(|&at| messages[at - 1].role() != "system") else {
            return String::new();
        };
        let [Ok(asking), Ok(plain)] = [true, false].map(|asks| self.render(count, asks)) else {
            return String::new();
        };
        // After the last turn, the two may go on in ways that merely begin alike.
        let last_turn = plain.turns.iter().map(|turn| turn.end).max().filter(|&end| end > 0);
        let same = common_prefix(&asking.text, &plain.text);
        let is_added = same == plain.text.len();
        asking.text[last_turn.filter(|_| !is_added).map_or(same, |end| end.min(same))..].to_owned()
    }
}

/// Whether the answers were written in a loop over the messages: any, or without tags all that were written.
fn are_turns_known(chat: &Chat, rendering: &Rendering, has_tags: bool) -> bool {
    let mut answers =
        (0..chat.messages.len()).filter(|&at| chat.messages[at].role() == "assistant");
    let has_turn = |at: usize| !rendering.turns[at].is_empty();
    let is_elsewhere = |at: usize| !has_turn(at) && rendering.is_content_read[at];
    answers.clone().any(has_turn) && (has_tags || !answers.any(is_elsewhere))
}

/// Where `part` lies, if its trimmed text starts at `at`. Its leading whitespace counts if it was kept.
fn with_indent(text: &str, at: usize, part: &str) -> Range<usize> {
    let indent = &part[..part.len() - part.trim_start().len()];
    text[..at].strip_suffix(indent).map_or(at, str::len)..at + part.trim().len()
}

/// The first place of `part` that is not within a word, such as a role's name, or else its first of all.
fn find_apart(text: &str, part: &str) -> Option<usize> {
    let joins = |letter: char| letter.is_ascii_alphanumeric() || letter == '_';
    let mut places = text.match_indices(part).map(|(at, _)| at).take(PLACES).peekable();
    let first = places.peek().copied();
    let is_apart = |&at: &usize| {
        !(text[..at].ends_with(joins) && part.starts_with(joins)
            || text[at + part.len()..].starts_with(joins) && part.ends_with(joins))
    };
    places.find(is_apart).or(first)
}

fn tagged(chat: &Chat, rendering: &Rendering) -> Vec<Range<usize>> {
    let is_unwanted =
        |at: usize| chat.messages[at].role() == "assistant" && !chat.messages[at].is_target;
    let written = rendering.turns.iter().enumerate().filter(|(_, turn)| !turn.is_empty());
    let written = written.sorted_by_key(|(_, turn)| turn.end).collect_vec();
    let message_at = |span: &Range<usize>| {
        let first = written.get(written.partition_point(|(_, turn)| turn.end <= span.start));
        first.filter(|(_, turn)| turn.start < span.end).map(|&(at, _)| at)
    };
    let spans = (rendering.generated.iter())
        .filter(|(span, message)| !message.or_else(|| message_at(span)).is_some_and(is_unwanted));
    spans.map(|(span, _)| span.clone()).collect()
}

/// The length of what a turn shares with the generation prompt. That may go on otherwise than the
/// turn, as with `<think>`, so a part of it counts only up to the end of a word or a tag.
fn header(turn: &str, prompt: &str) -> Option<usize> {
    let shared = &turn[..common_prefix(turn, prompt)];
    let ends_word = |letter: char| letter.is_whitespace() || ">]:".contains(letter);
    let whole =
        if shared == prompt { shared } else { shared.trim_end_matches(|it| !ends_word(it)) };
    Some(whole.len()).filter(|&length| length > 0)
}

/// For a template that has no loop over the messages themselves, or that gathers its text before it
/// writes any: each turn is just its message's content.
fn turns_by_content(
    chat: &Chat,
    text: &str,
    prompt: &str,
    has_tags: bool,
) -> Result<Vec<Range<usize>>, String> {
    let mut from = 0;
    let turn = |message: &Message| {
        let (content, is_answer) = (message.content().trim(), message.role() == "assistant");
        let asked =
            text[from..].find(prompt).filter(|_| is_answer).map_or(0, |at| at + prompt.len());
        let found = find_apart(&text[from + asked..], content).map(|at| from + asked + at);
        match found.filter(|_| message.called().next().is_none()) {
            // A system message may be written anywhere.
            Some(_) if message.role() == "system" => Ok(0..0),
            Some(start) => {
                from = start + content.len();
                Ok(with_indent(text, start, message.content()))
            }
            None if !message.is_target || has_tags => Ok(0..0),
            None => {
                Err("cannot tell where this chat template writes an answer; enclose answers in \
                         `{% generation %}` and `{% endgeneration %}`"
                    .to_owned())
            }
        }
    };
    chat.messages.iter().map(turn).collect()
}

/// In bytes, of whole characters.
pub fn common_prefix(a: &str, b: &str) -> usize {
    if a.starts_with(b) {
        return b.len();
    }
    a.chars().zip(b.chars()).take_while(|(a, b)| a == b).map(|(a, _)| a.len_utf8()).sum()
}
