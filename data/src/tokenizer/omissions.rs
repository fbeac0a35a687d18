//! Finds what a template leaves out of a chat, such as a role that it does not know.

use std::borrow::Cow;

use super::template::Scene;
use super::watch::Rendering;
use crate::record::Message;

/// Only so many messages are looked for outside their own turns, so that time stays in proportion.
const SEARCHES: usize = 16;

/// Says what is missing first.
pub fn first(scene: &Scene, rendering: &Rendering) -> Option<String> {
    let (chat, text, mut searches) = (scene.chat, &rendering.text, 0..SEARCHES);
    let mut turns = (1..).zip(&chat.messages).zip(&rendering.turns);
    let of_message = turns.find_map(|((number, message), turn)| {
        let is_unread =
            !rendering.is_content_read[number - 1] && !message.content().trim().is_empty();
        let mut lacks = |part: &str| {
            !has_words(&text[turn.clone()], part)
                && (message.role() == "assistant" && !turn.is_empty()
                    || searches.next().is_none()
                    || !has_words(text, part))
        };
        let part = if is_unread || lacks(message.content()) {
            "text"
        } else if !has_calls(
            message,
            if turn.is_empty() { text } else { &text[turn.clone()] },
            usize::MAX,
        ) {
            "calls"
        } else {
            message.reasoning().any(lacks).then_some("reasoning")?
        };
        let role = String::from_iter(message.role().escape_debug().take(60));
        Some(format!("{part} of message {number} (`{role}`)"))
    });
    let tools = chat.tools.iter().flatten();
    let mut names =
        tools.filter_map(|tool| tool["function"]["name"].as_str().or(tool["name"].as_str()));
    let lacks_tools = names.any(|name| !scene.knows_tools() || !has_words(text, name));
    let missing = of_message.or_else(|| lacks_tools.then(|| "`tools`".into()));
    missing.map(|missing| format!("the chat template leaves out the {missing}"))
}

/// Whether a turn names the functions of the first so many calls, apart from where its message speaks of one.
pub fn has_calls(message: &Message, turn: &str, count: usize) -> bool {
    let mut turn = Cow::Borrowed(turn);
    for said in message.reasoning().chain([message.content()]) {
        if message.called().any(|name| said.contains(name)) {
            turn = turn.replacen(said.trim(), "", 1).into();
        }
    }
    has_in_order(&turn, message.called().take(count))
}

/// Templates trim, quote and rearrange what lies between words, so only those are compared.
fn has_words(text: &str, wanted: &str) -> bool {
    text.contains(wanted.trim())
        || has_in_order(text, wanted.split(|letter: char| !letter.is_alphanumeric()))
}

fn has_in_order<'a>(mut text: &str, mut words: impl Iterator<Item = &'a str>) -> bool {
    words.all(|word| text.find(word).inspect(|at| text = &text[at + word.len()..]).is_some())
}
