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

use super::{Fields, describe, list, quoted, unquoted};

/// The fields of a record that go with its messages. `input` belongs to an instruction.
pub const OPTIONS: [&str; 4] = ["system", "tools", "chat_template_kwargs", "input"];
const REASONING: [&str; 3] = ["reasoning_content", "reasoning", "thinking"];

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
    pub(super) fn of(
        fields: &mut Fields,
        prompt: Option<&str>,
        rest: &str,
    ) -> Result<Self, String> {
        let mut given = prompt.map_or(Ok(Vec::new()), |prompt| list(fields, prompt))?;
        let prompted = given.len();
        given.extend(list(fields, rest)?);
        let check = |(at, message)| {
            let message =
                Message::of(message).map_err(|why| format!("message {} {why}", at + 1))?;
            Ok::<_, String>(Message { is_target: message.is_target && at >= prompted, ..message })
        };
        let mut messages: Vec<Message> = given.into_iter().enumerate().map(check).try_collect()?;
        if let Some(Value::String(system)) = fields.remove("system").filter(|text| text != "")
            && messages.first().is_some_and(|first| first.role() != "system")
        {
            messages.insert(0, Message::plain("system", &system));
        }

        let tools =
            list(fields, "tools")?.into_iter().map(|tool| object(tool, "tools").map(Value::from));
        let tools: Vec<_> = tools.try_collect()?;
        let options = fields.remove("chat_template_kwargs").unwrap_or_default();
        let options = object(options, "chat_template_kwargs")?;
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
        message.is_target &= is_weighted(given.shift_remove("weight"))?;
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
        "assistant" | "gpt" | "chatgpt" | "bot" | "model" | "function_call" => "assistant",
        "tool" | "observation" | "function_response" => "tool",
        _ => speaker,
    }
}

/// A tool's result may be any JSON.
fn content_text(content: Value, role: &str) -> Result<String, String> {
    let is_part = |part: &Value| part["type"].is_string();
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

fn part_text(part: &Value) -> Result<&str, String> {
    let kind = part["type"].as_str().unwrap_or("text");
    let text = part.as_str().or(part["text"].as_str());
    text.filter(|_| ["text", "input_text", "output_text"].contains(&kind)).ok_or_else(|| {
        format!("has a part of type {} that is not text", quoted([kind].into_iter()))
    })
}

fn is_weighted(weight: Option<Value>) -> Result<bool, String> {
    let Some(weight) = weight else { return Ok(true) };
    match weight.as_f64().or(weight.as_bool().map(f64::from)) {
        Some(0.0) => Ok(false),
        Some(1.0) => Ok(true),
        _ => Err("has a `weight` that is neither 0 nor 1".to_owned()),
    }
}

/// The call with its arguments parsed, and with them as they were written.
fn call(call: Value) -> Result<(Value, Value), String> {
    let mut call = object(call, "tool_calls")?;
    let mut function = match call.shift_remove("function") {
        Some(function) => object(function, "function")?,
        None => {
            ["name", "arguments"].iter().filter_map(|it| call.shift_remove_entry(*it)).collect()
        }
    };
    let Some(name @ Value::String(_)) = function.shift_remove("name") else {
        return Err("it has no `name`".to_owned());
    };
    let written = function.shift_remove("arguments").unwrap_or_else(|| json!({}));
    let parsed = match unquoted(written.clone(), "arguments") {
        Ok(Value::Null) => json!({}),
        Ok(parsed) => parsed,
        // Such as the code for an interpreter.
        Err(_) if written.as_str().is_some_and(|it| !it.trim_start().starts_with('{')) => {
            written.clone()
        }
        Err(broken) => return Err(broken),
    };
    call.entry("type").or_insert_with(|| "function".into());
    let with = |arguments: Value| {
        let mut whole = Value::from(call.clone());
        let own = [("name".to_owned(), name.clone()), ("arguments".to_owned(), arguments)];
        whole["function"] = own.into_iter().chain(function.clone()).collect();
        whole
    };
    Ok((with(parsed), with(written)))
}

/// Without its null keys. Null itself has none.
fn object(value: Value, name: &str) -> Result<Fields, String> {
    match unquoted(value, name)? {
        Value::Null => Ok(Fields::new()),
        Value::Object(fields) => Ok(fields.into_iter().filter(|(_, it)| !it.is_null()).collect()),
        other => Err(format!("`{name}` has {} in place of an object", describe(&other))),
    }
}
