//! What a record means: a text, a prompt with its completion, a chat, or token ids.

mod answers;
mod call;
mod chat;
mod ids;
mod numbers;

pub use answers::{answers, choices};
pub use chat::{Chat, Message};
use itertools::Itertools;
pub use numbers::numbers;
use serde_json::{Map, Value};

use crate::Tokenizer;
use crate::wanted::PAIR;

pub type Fields = Map<String, Value>;

pub enum Record {
    Text(String),
    /// The completion starts at this byte of the text.
    Completion(String, usize),
    Chat(Chat),
    /// Each with whether it is a target.
    Ids(Vec<(u64, bool)>),
}

#[derive(Clone, Copy)]
pub enum Layout<'a> {
    Text(&'a str),
    Completion,
    /// With the field that holds the messages.
    Chat(&'static str),
    Instruction,
    Ids,
}

/// The fields that mark each layout. The first that a record has decides.
const LAYOUTS: [(&[&str], Layout); 7] = [
    (&["messages"], Layout::Chat("messages")),
    (&["prompt", "completion"], Layout::Completion),
    (&["text"], Layout::Text("text")),
    (&["conversations"], Layout::Chat("conversations")),
    (&["conversation"], Layout::Chat("conversation")),
    (&["instruction", "output"], Layout::Instruction),
    (&["input_ids"], Layout::Ids),
];

/// Whether a field can change what a record means.
pub fn uses(field: &str, text_field: Option<&str>) -> bool {
    let marks = LAYOUTS.iter().flat_map(|(fields, _)| *fields);
    match text_field {
        Some(text_field) => field == text_field,
        None => marks.chain(&chat::OPTIONS).chain(&ids::OPTIONS).contains(&field),
    }
}

pub fn layout(has: impl Fn(&str) -> bool, text_field: Option<&str>) -> Option<Layout<'_>> {
    match text_field {
        Some(field) => has(field).then_some(Layout::Text(field)),
        None => LAYOUTS.iter().find(|(marks, _)| marks.iter().all(|it| has(it))).map(|it| it.1),
    }
}

pub fn lacks_text<'a>(fields: impl Iterator<Item = &'a str>, text_field: Option<&str>) -> String {
    let fields = fields.collect_vec();
    let found = quoted(fields.iter().copied());
    match text_field {
        None if PAIR.iter().all(|name| fields.contains(name)) => {
            "it has `chosen` and `rejected`, which need a loss for pairs, such as `dpo`".to_owned()
        }
        Some(field) => format!("there is no `{field}`; found {found}"),
        None => format!(
            "there is no `text`, `messages`, `conversations`, `input_ids`, `prompt` with \
             `completion`, or `instruction` with `output`; found {found}. `--text-field` names \
             another field that holds the text"
        ),
    }
}

pub fn lacks_declared<'a>(name: &str, fields: impl Iterator<Item = &'a str>) -> String {
    format!("there is no `{name}`, which the model takes; found {}", quoted(fields))
}

pub fn fields_of(record: Value) -> Result<Fields, String> {
    match record {
        Value::Object(fields) => Ok(fields),
        other => Err(format!("the record is {}, and must be an object", describe(&other))),
    }
}

pub fn interpret(
    record: Value,
    text_field: Option<&str>,
    tokenizer: &Tokenizer,
) -> Result<Record, String> {
    let mut fields = fields_of(record)?;
    // A table has a null wherever a record lacked a field.
    let has_value = |field: &str| fields.get(field).is_some_and(|value| !value.is_null());
    let Some(layout) = layout(has_value, text_field) else {
        return Err(lacks_value(&fields, text_field));
    };
    fields.retain(|_, value| !value.is_null());
    let are_chats = || ["prompt", "completion"].map(|field| holds_messages(&fields[field]));
    Ok(match layout {
        Layout::Text(field) => Record::Text(text(&mut fields, field)?),
        Layout::Chat(field) => Record::Chat(Chat::of(&mut fields, None, field)?),
        Layout::Completion if are_chats() == [true; 2] => {
            Record::Chat(Chat::of(&mut fields, Some("prompt"), "completion")?)
        }
        Layout::Completion if fields["prompt"].is_array() || fields["completion"].is_array() => {
            return Err(
                "`prompt` and `completion` must both be strings, or both lists of messages"
                    .to_owned(),
            );
        }
        Layout::Completion => {
            completed(text(&mut fields, "prompt")?, &text(&mut fields, "completion")?)
        }
        Layout::Instruction => instruction(fields, tokenizer)?,
        Layout::Ids => Record::Ids(ids::read(&mut fields)?),
    })
}

fn lacks_value(fields: &Fields, text_field: Option<&str>) -> String {
    let names = fields.keys().map(String::as_str);
    if layout(|field| fields.contains_key(field), text_field).is_none() {
        return lacks_text(names, text_field);
    }
    let null = names.filter(|&name| fields[name].is_null() && uses(name, text_field));
    format!("there is no value in {}", quoted(null))
}

/// A list, or a string of JSON that is a list of messages.
pub fn holds_messages(value: &Value) -> bool {
    let Some(text) = value.as_str() else { return value.is_array() };
    let is_message = |item: &Value| item["role"].is_string() || item["from"].is_string();
    let items = serde_json::from_str::<Vec<Value>>(text);
    items.is_ok_and(|items| !items.is_empty() && items.iter().all(is_message))
}

fn completed(prompt: String, completion: &str) -> Record {
    let start = prompt.len();
    Record::Completion(prompt + completion, start)
}

/// Alpaca's layout. It is a chat if there is a template for one.
fn instruction(mut fields: Fields, tokenizer: &Tokenizer) -> Result<Record, String> {
    let is_chat = tokenizer.has_template();
    let names =
        if is_chat { &["instruction", "input"][..] } else { &["system", "instruction", "input"] };
    let present = names.iter().filter(|&&name| fields.contains_key(name)).collect_vec();
    let parts: Vec<_> = present.into_iter().map(|name| text(&mut fields, name)).try_collect()?;
    let question = parts.iter().filter(|part| !part.is_empty()).join("\n\n");
    let answer = text(&mut fields, "output")?;
    let history: Vec<[String; 2]> = serde_json::from_value(list(&mut fields, "history")?.into())
        .map_err(|_| "`history` must be a list of questions, each in a list with its answer")?;
    if !is_chat && history.is_empty() {
        return Ok(completed(question + "\n\n", &answer));
    }
    let said = history.into_iter().flatten().chain([question, answer]);
    let turns = (said.zip(["user", "assistant"].iter().cycle()))
        .map(|(content, role)| serde_json::json!({ "role": role, "content": content }));
    fields.insert("messages".to_owned(), turns.collect());
    Chat::of(&mut fields, None, "messages").map(Record::Chat)
}

pub fn text(fields: &mut Fields, field: &str) -> Result<String, String> {
    match fields.remove(field).unwrap_or_default() {
        Value::String(text) => Ok(text),
        other => Err(format!("`{field}` is {}, and must be a string", describe(&other))),
    }
}

/// Tables and APIs often hold a list or an object as a string of JSON. An empty string is null.
fn unquoted(value: Value, name: &str) -> Result<Value, String> {
    match value {
        Value::String(text) if text.trim().is_empty() => Ok(Value::Null),
        Value::String(text) => match crate::read::json::parse(text.as_bytes()) {
            Ok((inner, false)) => unquoted(inner, name),
            Ok(_) => Err(format!("`{name}` is a string of JSON with half of a surrogate pair")),
            Err(cause) => Err(format!("`{name}` is a string that holds no JSON: {cause}")),
        },
        other => Ok(other),
    }
}

/// An absent field is an empty list.
fn list(fields: &mut Fields, field: &str) -> Result<Vec<Value>, String> {
    match unquoted(fields.shift_remove(field).unwrap_or_default(), field)? {
        Value::Null => Ok(Vec::new()),
        Value::Array(items) => Ok(items),
        other => Err(format!("`{field}` is {}, and must be a list", describe(&other))),
    }
}

/// Without its null keys. Null itself has none.
fn object(value: Value, name: &str) -> Result<Fields, String> {
    match unquoted(value, name)? {
        Value::Null => Ok(Fields::new()),
        Value::Object(fields) => Ok(fields.into_iter().filter(|(_, it)| !it.is_null()).collect()),
        other => Err(format!("`{name}` has {} in place of an object", describe(&other))),
    }
}

pub fn quoted<'a>(fields: impl Iterator<Item = &'a str>) -> String {
    let quote = |field: &str| format!("`{}`", String::from_iter(field.escape_debug().take(60)));
    let fields = fields.take(50).map(quote).join(", ");
    if fields.is_empty() { "no field with a value".to_owned() } else { fields }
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
