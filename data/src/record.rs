//! What a record of JSONL or Parquet means: a text, or an example with answers to learn.

use std::ops::Range;

use itertools::Itertools;
use serde_json::{Map, Value};

use crate::Tokenizer;
use crate::tokenizer::Conversation;

pub enum Record {
    Text(String),
    Example {
        text: String,
        /// In order, as bytes of `text`.
        answers: Vec<Range<usize>>,
        /// A chat template writes the special tokens itself.
        is_templated: bool,
    },
}

pub enum Kind<'a> {
    Text(&'a str),
    Completion,
    Chat,
}

pub fn uses(field: &str, text_field: Option<&str>) -> bool {
    match text_field {
        Some(text_field) => field == text_field,
        None => ["text", "prompt", "completion", "messages", "tools"].contains(&field),
    }
}

pub fn kind(has: impl Fn(&str) -> bool, text_field: Option<&str>) -> Option<Kind<'_>> {
    match text_field {
        Some(field) => has(field).then_some(Kind::Text(field)),
        None if has("messages") => Some(Kind::Chat),
        None if has("prompt") && has("completion") => Some(Kind::Completion),
        None => has("text").then_some(Kind::Text("text")),
    }
}

pub fn lacks_text<'a>(fields: impl Iterator<Item = &'a str>, text_field: Option<&str>) -> String {
    let found = quoted(fields);
    match text_field {
        Some(field) => format!("there is no `{field}`; found {found}"),
        None => format!(
            "there is no `text`, no `prompt` with `completion`, and no `messages`; found {found}. \
             `--text-field` names another field that holds the text"
        ),
    }
}

fn quoted<'a>(fields: impl Iterator<Item = &'a str>) -> String {
    let fields = fields.take(50).map(|field| format!("`{}`", field.escape_debug())).join(", ");
    if fields.is_empty() { "no field with a value".to_owned() } else { fields }
}

pub fn interpret(
    record: Value,
    text_field: Option<&str>,
    tokenizer: &Tokenizer,
) -> Result<Record, String> {
    let Value::Object(mut fields) = record else {
        return Err(format!("the record is {}, and must be an object", describe(&record)));
    };
    // A table has a null wherever a record lacked a field.
    fields.retain(|_, value| !value.is_null());
    let kind = kind(|field| fields.contains_key(field), text_field)
        .ok_or_else(|| lacks_text(fields.keys().map(String::as_str), text_field))?;
    let (messages, first_answer) = match kind {
        Kind::Text(field) => return Ok(Record::Text(text(&mut fields, field)?)),
        Kind::Chat => (messages(&mut fields, "messages")?, 0),
        Kind::Completion if fields["prompt"].is_array() => {
            let prompt = messages(&mut fields, "prompt")?;
            let length = prompt.len();
            ([prompt, messages(&mut fields, "completion")?].concat(), length)
        }
        Kind::Completion => {
            let prompt = text(&mut fields, "prompt")?;
            let start = prompt.len();
            let text = prompt + &text(&mut fields, "completion")?;
            let answer = start..text.len();
            return Ok(Record::Example { text, answers: vec![answer], is_templated: false });
        }
    };
    let conversation = Conversation { messages: &messages, tools: fields.get("tools") };
    let (text, answers) = tokenizer.template()?.with_answers(&conversation, first_answer)?;
    Ok(Record::Example { text, answers, is_templated: true })
}

fn text(fields: &mut Map<String, Value>, field: &str) -> Result<String, String> {
    match fields.remove(field).unwrap_or_default() {
        Value::String(text) => Ok(text),
        other => Err(format!("`{field}` is {}, and must be a string", describe(&other))),
    }
}

fn messages(fields: &mut Map<String, Value>, field: &str) -> Result<Vec<Value>, String> {
    let mut messages = match fields.remove(field).unwrap_or_default() {
        Value::Array(messages) => messages,
        other => return Err(format!("`{field}` is {}, and must be a list", describe(&other))),
    };
    for (number, message) in (1..).zip(&mut messages) {
        let found = match message {
            Value::Object(keys) => {
                keys.retain(|key, value| key == "content" || !value.is_null());
                let has_content = keys.get("content").is_some_and(|content| !content.is_null());
                let has_role = keys.get("role").is_some_and(Value::is_string);
                if has_role && (has_content || keys.contains_key("tool_calls")) {
                    continue;
                }
                quoted(keys.iter().filter(|(_, value)| !value.is_null()).map(|(key, _)| &**key))
            }
            other => describe(other).to_owned(),
        };
        return Err(format!("message {number} needs a `role` and a `content`; found {found}"));
    }
    Ok(messages)
}

fn describe(value: &Value) -> &'static str {
    match value {
        Value::Null => "null",
        Value::Bool(_) => "true or false",
        Value::Number(_) => "a number",
        Value::String(_) => "a string",
        Value::Array(_) => "a list",
        Value::Object(_) => "an object",
    }
}
