//! JSON records: one on each line, or indented one after another, or all in one array.

use std::io::{self, BufRead, Read};
use std::path::Path;

use serde_json::Value;

use super::{Item, RECORD_LIMIT, Sink, too_long};
use crate::error::Place;
use crate::{Error, Result, Wanted};

pub fn records(path: &Path, mut json: impl BufRead, sink: Sink) -> Result<()> {
    let failed = Error::read(path);
    let (blank_lines, first) = skip_blanks(&mut json).map_err(failed)?;
    let mut number = blank_lines + 1;
    // A line of a log, such as `[INFO] started`, opens no array.
    let second = json.fill_buf().map_err(failed)?.get(1);
    if first == Some(b'[') && !second.is_some_and(u8::is_ascii_alphanumeric) {
        return values(path, json, number, sink);
    }
    let mut line = next_line(&mut json).map_err(failed)?;
    // A record that is indented goes on in a line that starts no other.
    let next = json.fill_buf().map_err(failed)?.trim_ascii_start().first();
    let is_open = line.trim_ascii_end().last().is_some_and(|last| b"{[,".contains(last))
        && !ends_in_string(&line);
    if first == Some(b'{')
        && is_open
        && (next != Some(&b'{') || line.trim_ascii_end().ends_with(b"["))
    {
        return values(path, io::Cursor::new(line).chain(json), number, sink);
    }
    while !line.is_empty() {
        if line.len() > RECORD_LIMIT {
            return Err(too_long(path, Place::Line(number)));
        } else if !line.trim_ascii().is_empty() {
            sink(Item::Json(line, Place::Line(number)))?;
        }
        (line, number) = (next_line(&mut json).map_err(failed)?, number + 1);
    }
    Ok(())
}

fn ends_in_string(line: &[u8]) -> bool {
    let step = |(is_in_string, is_escaped): (bool, bool), &byte: &u8| {
        (is_in_string ^ (byte == b'"' && !is_escaped), byte == b'\\' && !is_escaped)
    };
    line.iter().fold((false, false), step).0
}

/// A record, and whether half of a surrogate pair was replaced in it.
pub fn parse(bytes: &[u8]) -> Result<(Value, bool), String> {
    let text = str::from_utf8(bytes).map_err(|_| "the text is not UTF-8; save it as that")?;
    // Files that were joined with `cat` keep their BOMs.
    let text = text.trim_start_matches('\u{feff}').trim_end();
    serde_json::from_str(text).map(|record| (record, false)).or_else(|cause| {
        let (strict, is_repaired) = made_strict(text);
        serde_json::from_str(&strict).map(|record| (record, is_repaired)).map_err(|_| {
            // The parser counts lines from the record's start, and not the file's.
            let said = cause.to_string();
            let what = said.rsplit_once(" at line ").map_or(said.as_str(), |(what, _)| what);
            let line = if cause.line() > 1 {
                format!("its line {}, ", cause.line())
            } else {
                String::new()
            };
            format!("the JSON is broken at {line}column {}: {what}", cause.column())
        })
    })
}

/// Python writes `NaN`, `Infinity` and halves of surrogate pairs, which JSON does not allow. They
/// become null and U+FFFD. Also says whether there was such a half.
fn made_strict(mut text: &str) -> (String, bool) {
    let unit = |text: &str| u16::from_str_radix(text.strip_prefix("\\u")?.get(..4)?, 16).ok();
    let (mut strict, mut is_in_string, mut is_repaired) = (String::new(), false, false);
    while let Some(letter) = text.chars().next() {
        let word = ["NaN", "Infinity", "-Infinity"].into_iter().find(|it| text.starts_with(it));
        let (length, replacement) = match (letter, unit(text), word) {
            (_, Some(0xd800..0xdc00), _) if matches!(unit(&text[6..]), Some(0xdc00..0xe000)) => {
                (12, None)
            }
            (_, Some(0xd800..0xe000), _) => (6, Some("\\ufffd")),
            ('\\', ..) => (text.chars().take(2).map(char::len_utf8).sum(), None),
            (_, _, Some(word)) if !is_in_string => (word.len(), Some("null")),
            _ => (letter.len_utf8(), None),
        };
        is_repaired |= is_in_string && replacement.is_some();
        is_in_string ^= letter == '"';
        strict += replacement.unwrap_or(&text[..length]);
        text = &text[length..];
    }
    (strict, is_repaired)
}

/// Tells a `.json` file of records from one of settings, such as `dataset_info.json`.
pub fn has_records(path: &Path, json: impl BufRead, wanted: &Wanted) -> bool {
    const LOOKED_AT: usize = 8;
    let (mut seen, mut objects, mut has_layout) = (0, 0, false);
    // Whoever reads the file next reports why it cannot be read.
    let _ = records(path, json, &mut |item| {
        let Item::Json(bytes, _) = item else { return Ok(()) };
        has_layout = match parse(&bytes) {
            Ok((Value::Object(fields), _)) => {
                objects += 1;
                wanted.finds_text(|field| fields.contains_key(field))
            }
            Ok(_) => false,
            Err(_) => {
                let text = String::from_utf8_lossy(&bytes);
                wanted.finds_text(|field| text.contains(&format!("\"{field}\":")))
            }
        };
        seen += 1;
        if has_layout || seen == LOOKED_AT { Err(Error::bad_file(path, "enough")) } else { Ok(()) }
    });
    has_layout || objects > 1
}

pub fn starts_with_record(text: &[u8], wanted: &Wanted) -> bool {
    let line = text.split(|&byte| byte == b'\n').next().unwrap_or_default();
    let fields = serde_json::from_slice::<serde_json::Map<_, _>>(line).unwrap_or_default();
    wanted.finds_text(|field| fields.contains_key(field))
}

fn next_line(json: &mut impl BufRead) -> io::Result<Vec<u8>> {
    let mut line = Vec::new();
    json.take(RECORD_LIMIT as u64 + 1).read_until(b'\n', &mut line)?;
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

/// Cuts the text into records by its brackets and quotes alone, so that one which cannot be parsed
/// does not take the others with it. Records stand one after another, or in arrays.
fn values(path: &Path, json: impl BufRead, mut line: u64, sink: Sink) -> Result<()> {
    let (mut record, mut start) = (Vec::new(), line);
    let (mut depth, mut is_in_array, mut is_in_string, mut is_escaped) =
        (0u64, false, false, false);
    for byte in json.bytes() {
        let byte = byte.map_err(Error::read(path))?;
        let is_between = depth == 0 && !is_in_string;
        let mut is_over = is_between && (byte.is_ascii_whitespace() || b",]".contains(&byte));
        match byte {
            b'\n' if is_in_string => {
                let reason = "the JSON is broken: a string does not end on its line";
                return Err(Error::bad_record(path, Place::Line(line), reason));
            }
            _ if is_in_string => {
                is_in_string = is_escaped || byte != b'"';
                is_escaped = !is_escaped && byte == b'\\';
            }
            b'[' if is_between && !is_in_array => (is_in_array, is_over) = (true, true),
            b']' if is_between => is_in_array = false,
            b'"' => is_in_string = true,
            b'{' | b'[' => depth += 1,
            b'}' | b']' => depth = depth.saturating_sub(1),
            _ => {}
        }
        if !is_over {
            start = if record.is_empty() { line } else { start };
            record.push(byte);
        }
        if record.len() > RECORD_LIMIT {
            return Err(too_long(path, Place::Line(start)));
        } else if !record.is_empty() && (is_over || depth == 0 && !is_in_string && byte == b'}') {
            sink(Item::Json(std::mem::take(&mut record), Place::Line(start)))?;
        }
        line += u64::from(byte == b'\n');
    }
    if is_in_array || !record.is_empty() {
        let reason = "the JSON is broken: the file ends before this record or its array does";
        return Err(Error::bad_record(path, Place::Line(start), reason));
    }
    Ok(())
}
