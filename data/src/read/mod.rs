//! Files of text, read in order as items that can be tokenised independently.

pub mod json;
mod parquet;
pub mod table;
pub mod text;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use serde_json::Value;

use crate::error::Place;
use crate::files::{self, Format, Input};
use crate::{Error, Options, Result};

/// In bytes, as it stands in its file.
pub const RECORD_LIMIT: usize = 256 << 20;

pub enum Item {
    Text(text::Piece),
    /// A record that is yet to be parsed, which is work that can be shared out.
    Json(Vec<u8>, Place),
    /// Or why it cannot be read.
    Record(Result<Value, String>, Place),
}

impl Item {
    /// Roughly the bytes that it holds.
    pub fn size(&self) -> usize {
        size_of::<Self>()
            + match self {
                Self::Text(piece) => piece.bytes.len(),
                Self::Json(bytes, _) => bytes.len(),
                Self::Record(record, _) => record.as_ref().map_or(0, size),
            }
    }
}

/// Roughly the bytes that a value holds.
pub fn size(value: &Value) -> usize {
    size_of::<Value>()
        + match value {
            Value::String(text) => text.len(),
            Value::Array(values) => values.iter().map(size).sum(),
            Value::Object(fields) => fields.values().map(size).sum(),
            _ => 0,
        }
}

pub fn too_long(path: &Path, place: Place) -> Error {
    Error::bad_record(path, place, format!("the record is longer than {} MiB", RECORD_LIMIT >> 20))
}

pub type Sink<'a> = &'a mut dyn FnMut(Item) -> Result<()>;
/// Is told how far into a file the work has come, in bytes.
pub type Meter<'a> = &'a dyn Fn(u64);

pub fn items(input: &Input, options: &Options, meter: Meter, sink: Sink) -> Result<()> {
    let path = &input.path;
    let file = File::open(path).map_err(Error::read(path))?;
    if input.format == Format::Parquet {
        return parquet::records(path, file, options.wanted, meter, sink);
    }
    let file = Metered { file, done: 0, meter };
    let contents = files::contents(path, file).map_err(Error::read(path))?;
    match input.format {
        Format::Json => json::records(path, contents, sink),
        Format::Table => table::records(path, contents, options.wanted, sink),
        _ => text::pieces(contents, options.tokenizer)
            .try_for_each(|piece| sink(Item::Text(piece.map_err(Error::read(path))?))),
    }
}

struct Metered<'a> {
    file: File,
    done: u64,
    meter: Meter<'a>,
}

impl Read for Metered<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.file.read(buffer)?;
        self.done += count as u64;
        (self.meter)(self.done);
        Ok(count)
    }
}
