//! Brings a chat to the one form that templates are shown:
//!
//! ```json
//! {"role": "assistant", "content": "always a string", "tool_calls": [
//!     {"type": "function", "function": {"name": "f", "arguments": {"an": "object"}}}]}
//! ```
//!
//! Other keys of a message stay as they are, unless they are null.

use itertools::Itertools;
use serde_json::{Value, json};

use super::call::call;
use super::{Fields, describe, list, object, quoted, unquoted};

/// The fields of a record that go with its messages. The last two belong to an instruction.
pub const OPTIONS: [&str; 7] =
    ["system", "tools", "functions", "documents", "chat_template_kwargs", "input", "history"];
const REASONING: [&str; 3] = ["reasoning_content", "reasoning", "thinking"];
/// What other trainers call an answer's `weight`.
const SWITCHES: [&str; 4] = ["train", "training", "loss", "loss_mask"];
const TEXT_PARTS: [&str; 3] = ["text", "input_text", "output_text"];

#[derive(Default)]
pub struct Chat {
    pub messages: Vec<Message>,
    /// `None` rather than empty.
    pub tools: Option<Vec<Value>>,
    /// Further variables for the template.
    pub options: Fields,
}

pub struct Message {
    pub fields: Fields,
    /// Whether it is an answer that is to be learned.
    pub is_target: bool,
    /// Its calls with the arguments as the record has them, if any of those is a string of JSON.
    pub calls_as_written: Option<Value>,
}

impl Chat {
    /// No message of the field `prompt` is a target.
    pub fn of(fields: &mut Fields, prompt: Option<&str>, rest: &str) -> Result<Self, String> {
        let mut given = prompt.map_or(Ok(Vec::new()), |prompt| list(fields, prompt))?;
        let prompted = given.len();
        given.extend(list(fields, rest)?);
        let check = |(at, message)| {
            let message =
                Message::of(message).map_err(|why| format!("message {} {why}", at + 1))?;
            Ok::<_, String>(Message { is_target: message.is_target && at >= prompted, ..message })
        };
        let mut messages: Vec<Message> = given.into_iter().enumerate().map(check).try_collect()?;
        let is_known = |it: &Message| ["system", "user", "tool"].contains(&it.role());
        if messages.iter().all(|it| it.role() != "assistant") && !messages.iter().all(is_known) {
            let roles = quoted(messages.iter().map(Message::role).unique());
            return Err(format!("no message has the role `assistant`; found {roles}"));
        }
        let system = content_text(fields.remove("system").unwrap_or_default(), "system")
            .map_err(|why| format!("`system` {why}"))?;
        if !system.is_empty() && messages.first().is_some_and(|first| first.role() != "system") {
            messages.insert(0, Message::plain("system", &system));
        }

        let mut tools = objects(fields, "tools")?;
        if tools.is_empty() {
            let wrap = |function| json!({ "type": "function", "function": function });
            tools = objects(fields, "functions")?.into_iter().map(wrap).collect();
        }
        let options = fields.remove("chat_template_kwargs").unwrap_or_default();
        let mut options = object(options, "chat_template_kwargs")?;
        // A column of this name may hold anything, and only objects are what templates take.
        if let Some(documents) = objects(fields, "documents").ok().filter(|it| !it.is_empty()) {
            options.entry("documents").or_insert(documents.into());
        }
        Ok(Self { messages, tools: (!tools.is_empty()).then_some(tools), options })
    }
}

impl Message {
    pub fn plain(role: &str, content: &str) -> Self {
        let fields = [("role", role), ("content", content)];
        let fields = fields.into_iter().map(|(key, text)| (key.into(), text.into())).collect();
        Self { fields, is_target: role == "assistant", calls_as_written: None }
    }

    fn of(message: Value) -> Result<Self, String> {
        let Value::Object(mut given) = message else {
            return Err(format!("needs a `role` and a `content`; found {}", describe(&message)));
        };
        given.retain(|_, value| !value.is_null());
        let found = quoted(given.keys().map(String::as_str));
        let incomplete = || format!("needs a `role` and a `content`; found {found}");
        let mut take = |keys: [&str; 2]| keys.into_iter().find_map(|key| given.shift_remove(key));
        let (speaker, mut content) = (take(["role", "from"]), take(["content", "value"]));
        let speaker = speaker.as_ref().and_then(Value::as_str).ok_or_else(incomplete)?.trim();
        let mut calls = list(&mut given, "tool_calls").map_err(|why| format!("is wrong: {why}"))?;
        calls.extend(given.shift_remove("function_call"));
        if speaker == "function_call" {
            match unquoted(content.take().unwrap_or_default(), "value")? {
                Value::Array(several) => calls.extend(several),
                one => calls.push(one),
            }
        }
        if content.is_none()
            && calls.is_empty()
            && !REASONING.iter().any(|it| given.contains_key(*it))
        {
            return Err(incomplete());
        }

        let role = role(speaker);
        let mut message = Self::plain(role, "");
        message.fields["content"] = content_text(content.unwrap_or_default(), role)?.into();
        message.is_target = is_weighted(given.shift_remove("weight"))?
            && message.is_target
            && !is_switched_off(&given)?;
        message.fields.extend(given);
        if !calls.is_empty() {
            let calls = calls
                .into_iter()
                .map(|it| call(it).map_err(|why| format!("has a bad call: {why}")));
            let (checked, as_written): (Vec<_>, Vec<_>) = calls.try_collect()?;
            message.calls_as_written = (as_written != checked).then(|| as_written.into());
            message.fields.insert("tool_calls".to_owned(), checked.into());
        }
        Ok(message)
    }

    pub fn role(&self) -> &str {
        self.text("role")
    }

    pub fn content(&self) -> &str {
        self.text("content")
    }

    pub fn reasoning(&self) -> impl Iterator<Item = &str> {
        REASONING.iter().map(|key| self.text(key)).filter(|text| !text.is_empty())
    }

    /// The names of the functions that it calls.
    pub fn called(&self) -> impl Iterator<Item = &str> {
        let calls = self.fields.get("tool_calls").and_then(Value::as_array).into_iter().flatten();
        calls.filter_map(|call| call["function"]["name"].as_str())
    }

    fn text(&self, key: &str) -> &str {
        self.fields.get(key).and_then(Value::as_str).unwrap_or_default()
    }
}

/// A role that is not listed is left for the template to understand.
fn role(speaker: &str) -> &str {
    match speaker.to_ascii_lowercase().as_str() {
        "system" => "system",
        "user" | "human" => "user",
        "assistant" | "gpt" | "chatgpt" | "bot" | "model" | "ai" | "function_call" => "assistant",
        "tool" | "observation" | "function_response" => "tool",
        _ => speaker,
    }
}

/// A tool's result may be any JSON.
fn content_text(content: Value, role: &str) -> Result<String, String> {
    let is_result = ["tool", "ipython", "function"].contains(&role);
    match content {
        Value::Null => Ok(String::new()),
        Value::String(text) => Ok(text),
        Value::Array(parts) if !is_result || !parts.is_empty() && parts.iter().all(is_part) => {
            parts.iter().map(part_text).collect()
        }
        result if is_result => Ok(crate::tokenizer::json_text(&result)),
        other => Err(format!("has {} as its `content`, which must be text", describe(&other))),
    }
}

/// Tells a part of a message from a result's own data, which may have a `type` too.
fn is_part(item: &Value) -> bool {
    let kind = item["type"].as_str().unwrap_or_default();
    let is_usual =
        |key: &String| ["type", "text", "annotations", "cache_control"].contains(&&**key);
    let is_bare = item.as_object().is_some_and(|fields| fields.keys().all(is_usual));
    TEXT_PARTS.contains(&kind) && is_bare
        || ["image", "audio", "video"].iter().any(|medium| kind.contains(medium))
}

fn part_text(part: &Value) -> Result<&str, String> {
    if switch(&part["weight"]) == Some(false) {
        return Err(
            "has a part with a `weight` of 0, which only a whole answer may have".to_owned()
        );
    }
    let kind = part["type"].as_str().unwrap_or("text");
    let text = part.as_str().or(part["text"].as_str());
    text.filter(|_| TEXT_PARTS.contains(&kind)).ok_or_else(|| {
        format!("has a part of type {} that is not text", quoted([kind].into_iter()))
    })
}

fn switch(value: &Value) -> Option<bool> {
    match value.as_f64() {
        Some(0.0) => Some(false),
        Some(1.0) => Some(true),
        _ => value.as_bool(),
    }
}

fn is_weighted(weight: Option<Value>) -> Result<bool, String> {
    weight
        .map_or(Some(true), |weight| switch(&weight))
        .ok_or_else(|| "has a `weight` that is neither 0 nor 1".to_owned())
}

fn is_switched_off(answer: &Fields) -> Result<bool, String> {
    let setting = |key: &str| answer.get(key).and_then(switch);
    if setting("mask").is_some() {
        return Err(
            "has a `mask`, which trainers read in opposite ways; give it a `weight` of 0 or 1"
                .to_owned(),
        );
    }
    Ok(setting("masked") == Some(true) || SWITCHES.iter().any(|key| setting(key) == Some(false)))
}

fn objects(fields: &mut Fields, name: &str) -> Result<Vec<Value>, String> {
    list(fields, name)?.into_iter().map(|item| object(item, name).map(Value::from)).collect()
}
