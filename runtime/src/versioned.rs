//! JSON files whose `format` says how to read the rest.

use serde::Deserialize;

pub enum Unreadable {
    Newer { format: u64, known: u64 },
    Damaged(String),
}

/// Reads the formats up to `known`.
pub fn parse<'a, T: Deserialize<'a>>(json: &'a [u8], known: u64) -> Result<T, Unreadable> {
    // A newer format may differ in everything else.
    #[derive(Deserialize)]
    struct Version {
        format: u64,
    }
    let Version { format } = serde_json::from_slice(json)?;
    if format > known {
        return Err(Unreadable::Newer { format, known });
    }
    Ok(serde_json::from_slice(json)?)
}

impl From<serde_json::Error> for Unreadable {
    fn from(error: serde_json::Error) -> Self {
        Self::Damaged(error.to_string())
    }
}
