//! JSON as Python writes it, in which a number may be `Infinity` or `NaN`.

use std::path::Path;

use palmc_ir::Diagnostic;
use regex::{Captures, Regex};
use serde_json::{Value, json};

use super::keys::Object;
use crate::{Result, cannot};

/// An index of shards is the largest file that is read whole.
const JSON_BYTES: u64 = 16 << 20;

/// Transformers 5 writes such a number as an object, with its name under this key.
const TAG: &str = "__float__";

pub fn read_object(path: &Path) -> Result<Object> {
    serde_json::from_str(&read_standard(path)?).map_err(|error| {
        Diagnostic::new(format!("{} is not a JSON object: {error}", path.display()))
    })
}

/// The file's text, with those numbers tagged, so that any reader of JSON takes it.
pub fn read_standard(path: &Path) -> Result<String> {
    let text = palmc_ir::read_text(path, JSON_BYTES as usize).map_err(cannot("read", path))?;
    if text.len() as u64 > JSON_BYTES {
        return Err(cannot("read", path)(format!("it is longer than {JSON_BYTES} bytes")));
    }
    let string_or_number = Regex::new(r#""(?:[^"\\]|\\.)*"|-?Infinity|NaN"#).expect("it is valid");
    let tagged = |found: &Captures| match &found[0] {
        string if string.starts_with('"') => string.to_owned(),
        number => json!({ TAG: number }).to_string(),
    };
    Ok(string_or_number.replace_all(&text, tagged).into_owned())
}

/// A number, tagged or not.
pub fn real(value: &Value) -> Option<f64> {
    value.as_f64().or_else(|| value.get(TAG)?.as_str()?.parse().ok())
}
