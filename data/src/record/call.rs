//! Brings a call of a tool to the form that templates are shown.

use serde_json::{Value, json};

use super::{Fields, object, quoted, unquoted};

/// OpenAI's name, LangChain's, Llama's and Anthropic's.
const ARGUMENTS: [&str; 4] = ["arguments", "args", "parameters", "input"];

/// The call with its arguments parsed, and with them as they were written.
pub fn call(call: Value) -> Result<(Value, Value), String> {
    let mut call = object(call, "tool_calls")?;
    let mut function = match call.shift_remove("function") {
        Some(function) => object(function, "function")?,
        None => {
            call.shift_remove("type");
            call.shift_remove_entry("name").into_iter().collect()
        }
    };
    let Some(name @ Value::String(_)) = function.shift_remove("name") else {
        return Err("it has no `name`".to_owned());
    };
    let take = |fields: &mut Fields| ARGUMENTS.iter().find_map(|key| fields.shift_remove(*key));
    let written = match take(&mut function).or_else(|| take(&mut call)) {
        Some(written) => written,
        None if function.is_empty() && !call.values().any(Value::is_object) => json!({}),
        None => {
            let found = quoted(function.keys().chain(call.keys()).map(String::as_str));
            return Err(format!("it has no `arguments`; found {found}"));
        }
    };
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
