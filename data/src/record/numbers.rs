//! The fields that a model declares.

use serde_json::Value;

use super::{Fields, describe, lacks_declared};
use crate::Field;

/// The bits of one number for the whole record, or of one for each token.
pub fn numbers(fields: &Fields, field: &Field) -> Result<Vec<u32>, String> {
    if field.is_unread {
        return Ok(vec![0]);
    }
    let given = fields.iter().filter(|(_, value)| !value.is_null());
    let Some(value) = fields.get(&field.name).filter(|value| !value.is_null()) else {
        return Err(lacks_declared(&field.name, given.map(|(name, _)| name.as_str())));
    };
    // A table's cells are strings.
    let parsed = value.as_str().and_then(|text| serde_json::from_str(&text.to_lowercase()).ok());
    match parsed.as_ref().unwrap_or(value) {
        Value::Array(each) => each.iter().map(|value| bits(value, field)).collect(),
        one => Ok(vec![bits(one, field)?]),
    }
}

fn bits(value: &Value, Field { name, is_real, below, .. }: &Field) -> Result<u32, String> {
    let Some(number) = value.as_f64().or(value.as_bool().map(f64::from)) else {
        let found = value.as_str().map_or(describe(value).to_owned(), |text| {
            format!("{:?}", String::from_iter(text.chars().take(40)))
        });
        return Err(format!("`{name}` is {found}, and must be a number"));
    };
    match below {
        _ if *is_real && (number as f32).is_finite() => Ok((number as f32).to_bits()),
        _ if *is_real => Err(format!("`{name}` is {number:e}, which is too large")),
        _ if f64::from(number as i32) != number => {
            Err(format!("`{name}` is {number}, and must be a whole number of 32 bits"))
        }
        Some(classes) if number >= *classes as f64 => {
            Err(format!("`{name}` is {number}, and the model's {classes} classes count from 0"))
        }
        _ => Ok(number as i32 as u32),
    }
}
