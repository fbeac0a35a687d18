//! Finds what a template leaves out of a chat, such as a role that it does not know.

use super::watch::Rendering;
use crate::record::Chat;

/// Only so many messages are looked for outside their own turns, so that time stays in proportion.
const SEARCHES: usize = 16;

/// Says what is missing first.
pub fn first(chat: &Chat, rendering: &Rendering) -> Option<String> {
    let (text, mut searches) = (&rendering.text, 0..SEARCHES);
    let mut turns = (1..).zip(&chat.messages).zip(&rendering.turns);
    let of_message = turns.find_map(|((number, message), turn)| {
        let mut lacks = |part: &str| {
            !has_words(&text[turn.clone()], part)
                && (message.role() == "assistant" && !turn.is_empty()
                    || searches.next().is_none()
                    || !has_words(text, part))
        };
        let part = if lacks(message.content()) {
            "text"
        } else if message.called().any(&mut lacks) {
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
    let missing =
        of_message.or_else(|| names.any(|name| !has_words(text, name)).then(|| "`tools`".into()));
    missing.map(|missing| format!("the chat template leaves out the {missing}"))
}

/// Templates trim, quote and rearrange what lies between words, so only those are compared.
fn has_words(mut text: &str, wanted: &str) -> bool {
    let mut words = wanted.split(|letter: char| !letter.is_alphanumeric());
    text.contains(wanted.trim())
        || words.all(|word| text.find(word).inspect(|at| text = &text[at + word.len()..]).is_some())
}
