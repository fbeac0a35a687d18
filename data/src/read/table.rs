//! The rows of a CSV or TSV file, as records. The first row names the fields.

use std::borrow::Cow;
use std::io::{self, BufRead, Read};
use std::path::Path;

use csv::{ByteRecord, ReaderBuilder};
use itertools::Itertools;
use serde_json::Value;

use super::{Item, RECORD_LIMIT, Sink};
use crate::error::Place;
use crate::{Error, Result, Wanted};

/// Spreadsheets use the semicolon wherever the comma is the decimal mark.
const DELIMITERS: [u8; 3] = *b",;\t";

pub struct Header {
    delimiter: u8,
    names: Vec<String>,
    /// Whether a space follows each delimiter, as people type it.
    is_spaced: bool,
}

impl Header {
    /// The error says why these columns hold no records.
    pub fn read(table: &mut impl BufRead, wanted: &Wanted) -> io::Result<Result<Self, String>> {
        let start = table.fill_buf()?;
        let with = |delimiter| {
            let mut reader = ReaderBuilder::new().delimiter(delimiter).from_reader(start);
            let name = |cell: &[u8]| {
                let name = String::from_utf8_lossy(cell).trim().to_lowercase();
                wanted
                    .named()
                    .find(|field| field.to_lowercase() == name)
                    .map_or(name, str::to_owned)
            };
            let cells = reader.byte_headers().into_iter().flatten().collect_vec();
            let is_spaced = cells.len() > 1 && cells[1..].iter().all(|it| it.starts_with(b" "));
            let names = cells.iter().map(|cell| name(&without_space(cell, is_spaced))).collect();
            Self { delimiter, names, is_spaced }
        };
        let headers = DELIMITERS.map(with).into_iter().rev();
        let header = headers.max_by_key(|it| (it.has_layout(wanted), it.names.len()));
        let header = header.expect("there are delimiters");
        let names = || header.names.iter().map(String::as_str);
        let twice = names().duplicates().find(|name| wanted.uses(name));
        Ok(match twice {
            Some(name) => Err(format!("two of its columns are called `{name}`")),
            None if header.has_layout(wanted) => Ok(header),
            None => Err(format!("in its first row {}", wanted.lacks_text(names()))),
        })
    }

    fn has_layout(&self, wanted: &Wanted) -> bool {
        wanted.finds_text(|field| self.names.iter().any(|name| name == field))
    }

    /// Whether these are several lines of a TSV file, each with a cell for every column. A quote that
    /// opens one of them and another that ends a later one then met by chance.
    fn are_whole_rows(&self, raw: &[u8]) -> bool {
        let lines = raw.split(|&byte| byte == b'\n').filter(|line| !line.trim_ascii().is_empty());
        let mut widths = lines.map(|line| line.split(|&byte| byte == b'\t').count());
        self.delimiter == b'\t'
            && self.names.len() > 1
            && widths.clone().count() > 1
            && widths.all(|width| width == self.names.len())
    }

    /// Nothing for an empty row. An empty cell is null.
    fn record(&self, cells: &[&[u8]], wanted: &Wanted) -> Option<Result<Value, String>> {
        let filled = cells.iter().rposition(|cell| !cell.trim_ascii().is_empty())? + 1;
        if filled > self.names.len() || cells.len() < self.names.len() {
            let (cells, columns) = (cells.len(), self.names.len());
            return Some(Err(format!("the row has {cells} cells, and the first row {columns}")));
        }
        let cells = cells.iter().enumerate();
        let cells = cells.map(|(at, cell)| without_space(cell, self.is_spaced && at > 0));
        let used = self.names.iter().zip(cells).filter(|(name, _)| wanted.uses(name));
        let fields = used.map(|(name, cell)| {
            let text =
                str::from_utf8(&cell).map_err(|_| "the text is not UTF-8; save it as that")?;
            Ok((
                name.clone(),
                if text.is_empty() { Value::Null } else { text.replace("\r\n", "\n").into() },
            ))
        });
        Some(fields.collect())
    }
}

/// After a space, the library takes a cell's quotes for text.
fn without_space(cell: &[u8], is_spaced: bool) -> Cow<'_, [u8]> {
    let Some(cell) = cell.strip_prefix(b" ").filter(|_| is_spaced) else { return cell.into() };
    let inside = cell.strip_prefix(b"\"").and_then(|rest| rest.strip_suffix(b"\""));
    let inside = inside.and_then(|inside| str::from_utf8(inside).ok());
    inside.map_or(cell.into(), |text| text.replace("\"\"", "\"").into_bytes().into())
}

pub fn records(path: &Path, mut table: impl BufRead, wanted: &Wanted, sink: Sink) -> Result<()> {
    let header = Header::read(&mut table, wanted).map_err(Error::read(path))?;
    let header = header.map_err(|reason| Error::bad_file(path, reason))?;
    let mut reader = ReaderBuilder::new()
        .delimiter(header.delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(Copying { inner: table, unclaimed: Vec::new() });
    let (mut row, mut line, mut claimed) = (ByteRecord::new(), 1, 0);
    while reader.read_byte_record(&mut row).map_err(|cause| Error::read(path)(cause.into()))? {
        let (is_header, end) = (claimed == 0, reader.position().byte());
        let length = (end - std::mem::replace(&mut claimed, end)) as usize;
        let raw = reader.get_mut().unclaimed.drain(..length).collect_vec();
        let lines = (line..).map(Place::Line).zip(raw.split(|&byte| byte == b'\n'));
        let lines = lines.map(|(place, text)| (place, text.strip_suffix(b"\r").unwrap_or(text)));
        let mut lines = lines.filter(|(_, text)| !text.is_empty());
        line += raw.iter().filter(|&&byte| byte == b'\n').count() as u64;
        let mut send =
            |place, record: Option<_>| record.map_or(Ok(()), |it| sink(Item::Record(it, place)));
        if is_header {
            continue;
        } else if is_well_quoted(&raw, &row) && !header.are_whole_rows(&raw) {
            let place = lines.next().map_or(Place::Line(line), |(place, _)| place);
            send(place, header.record(&row.iter().collect_vec(), wanted))?;
        } else if header.delimiter == b'\t' {
            // Many TSV files know no quoting, and a quote in them is just text.
            let cells =
                |text: &[u8]| header.record(&text.split(|&it| it == b'\t').collect_vec(), wanted);
            lines.try_for_each(|(place, text)| send(place, cells(text)))?;
        } else {
            let reason = "a cell that starts with a quote does not end with one";
            lines.try_for_each(|(place, _)| send(place, Some(Err(reason.to_owned()))))?;
        }
    }
    Ok(())
}

/// The library accepts any quoting: it drops a stray quote, and reads on through the rows after one that
/// is never closed. So each cell must stand in the file as it is, or as quoting would write it.
fn is_well_quoted(raw: &[u8], row: &ByteRecord) -> bool {
    let mut rest = &raw[raw.iter().take_while(|byte| b"\r\n".contains(byte)).count()..];
    row.iter().all(|cell| {
        let after = match rest.strip_prefix(b"\"") {
            Some(inside) => {
                let doubled = cell.split(|&byte| byte == b'"').collect_vec().join(&b"\"\""[..]);
                inside.strip_prefix(&doubled[..]).and_then(|end| end.strip_prefix(b"\""))
            }
            None => rest.strip_prefix(cell),
        };
        after.inspect(|after| rest = after.get(1..).unwrap_or_default()).is_some()
    })
}

/// Keeps what was read, until the row that it belongs to has been checked.
struct Copying<R> {
    inner: R,
    unclaimed: Vec<u8>,
}

impl<R: Read> Read for Copying<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.unclaimed.len() > RECORD_LIMIT {
            return Err(io::Error::other(format!(
                "a row is longer than {} MiB",
                RECORD_LIMIT >> 20
            )));
        }
        let count = self.inner.read(buffer)?;
        self.unclaimed.extend(&buffer[..count]);
        Ok(count)
    }
}
