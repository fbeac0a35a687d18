//! JSON records: one on each line, or all in one array.

use std::fmt;
use std::io::{self, BufRead, Read};
use std::path::Path;

use serde::de::{self, Deserializer, SeqAccess, Visitor};
use serde_json::Value;

use super::{Item, Sink};
use crate::error::Place;
use crate::{Error, Result, record};

const LINE_LIMIT: u64 = 256 << 20;

pub fn records(path: &Path, mut json: impl BufRead, sink: Sink) -> Result<()> {
    let (blank_lines, first) = skip_blanks(&mut json).map_err(Error::read(path))?;
    if first == Some(b'[') {
        return array(path, json, blank_lines, sink);
    }
    for place in (blank_lines + 1..).map(Place::Line) {
        let line = next_line(&mut json).map_err(Error::read(path))?;
        if line.is_empty() {
            break;
        } else if line.len() as u64 > LINE_LIMIT {
            let reason = format!("the line is longer than {} MiB", LINE_LIMIT >> 20);
            return Err(Error::bad_record(path, place, reason));
        } else if !line.trim_ascii().is_empty() {
            sink(Item::Line(line, place))?;
        }
    }
    Ok(())
}

pub fn parse(line: &[u8]) -> Result<Value, String> {
    let line = str::from_utf8(line).map_err(|_| "the text is not UTF-8; save it as that")?;
    // Files that were joined with `cat` keep their BOMs.
    serde_json::from_str(line.trim_start_matches('\u{feff}').trim_end())
        .map_err(|cause| format!("{}; each line must hold one whole record", describe(&cause)))
}

/// Tells a `.json` file of records from one of settings, such as `dataset_info.json`.
pub fn has_records(mut json: impl BufRead, text_field: Option<&str>) -> bool {
    let mut sniff = || -> io::Result<bool> {
        if skip_blanks(&mut json)?.1 == Some(b'[') {
            json.consume(1);
            return Ok(skip_blanks(&mut json)?.1 == Some(b'{'));
        }
        let Ok(Value::Object(first)) = parse(&next_line(&mut json)?) else { return Ok(false) };
        let has_more = skip_blanks(&mut json)?.1.is_some();
        Ok(has_more || first.keys().any(|field| record::uses(field, text_field)))
    };
    // Whoever reads the file next reports why it cannot be read.
    sniff().unwrap_or(true)
}

fn next_line(json: &mut impl BufRead) -> io::Result<Vec<u8>> {
    let mut line = Vec::new();
    json.take(LINE_LIMIT + 1).read_until(b'\n', &mut line)?;
    Ok(line)
}

/// The number of lines that were skipped, and the byte that comes next.
fn skip_blanks(json: &mut impl BufRead) -> io::Result<(u64, Option<u8>)> {
    let mut lines = 0;
    loop {
        match json.fill_buf()?.first() {
            Some(&byte) if byte.is_ascii_whitespace() => lines += u64::from(byte == b'\n'),
            next => return Ok((lines, next.copied())),
        }
        json.consume(1);
    }
}

/// Without the line, which the parser counts from another start than the file's.
fn describe(cause: &serde_json::Error) -> String {
    let text = cause.to_string();
    let what = text.rsplit_once(" at line ").map_or(text.as_str(), |(what, _)| what);
    format!("the JSON is broken at column {}: {what}", cause.column())
}

fn array(path: &Path, json: impl Read, lines_before: u64, sink: Sink) -> Result<()> {
    let mut refusal = None;
    let mut parser = serde_json::Deserializer::from_reader(json);
    let parsed = parser.deserialize_seq(Elements { sink, refusal: &mut refusal });
    parsed.and_then(|()| parser.end()).map_err(|cause| match refusal {
        Some(refusal) => refusal,
        None if cause.is_io() => Error::read(path)(cause.into()),
        None => {
            let place = Place::Line(lines_before + cause.line() as u64);
            Error::bad_record(path, place, describe(&cause))
        }
    })
}

/// Hands on an array's elements as they are parsed.
struct Elements<'a> {
    sink: Sink<'a>,
    refusal: &'a mut Option<Error>,
}

impl<'de> Visitor<'de> for Elements<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an array of records")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut elements: A) -> Result<(), A::Error> {
        for place in (1..).map(Place::Record) {
            let Some(record) = elements.next_element()? else { break };
            if let Err(refusal) = (self.sink)(Item::Record(record, place)) {
                *self.refusal = Some(refusal);
                return Err(de::Error::custom("refused"));
            }
        }
        Ok(())
    }
}
