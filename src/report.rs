//! A command's result, for people and for programs.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};

use comfy_table::{Row, Table, presets};
use itertools::Itertools;
use palmc_ir::Diagnostic;
use serde::Serialize;

use crate::Failure;
use crate::commands::note;

const LABEL_WIDTH: usize = 12;

#[derive(Default)]
pub struct Report {
    text: String,
    json: serde_json::Map<String, serde_json::Value>,
    is_muted: bool,
}

impl Report {
    pub fn key(&mut self, key: &str, value: impl Serialize) {
        self.json.insert(key.to_owned(), serde_json::json!(value));
    }

    /// Adds lines under a label; none if there are none.
    pub fn lines(&mut self, label: &str, lines: impl IntoIterator<Item = impl Display>) {
        for (line, label) in lines.into_iter().zip([label].into_iter().chain(std::iter::repeat("")))
        {
            self.text += &format!("{label:LABEL_WIDTH$}{line}\n");
        }
    }

    pub fn line(&mut self, label: &str, line: impl Display) {
        self.lines(label, [line]);
    }

    pub fn table(&mut self, header: impl Into<Row>, rows: impl IntoIterator<Item: Into<Row>>) {
        let mut table = Table::new();
        table.load_preset(presets::NOTHING).set_header(header).add_rows(rows);
        table.column_iter_mut().for_each(|column| _ = column.set_padding((0, 2)));
        self.text += &format!("\n{}\n", table.trim_fmt());
    }

    pub fn paragraph(&mut self, text: impl Display) {
        self.text += &format!("\n{text}\n");
    }

    pub fn into_json(self) -> serde_json::Value {
        self.json.into()
    }

    /// Prints `text` in place of the report, and under `key` in its JSON.
    pub fn replace_with(&mut self, key: &str, text: String) {
        self.key(key, &text);
        self.text = text;
    }

    /// For all but one of a job's processes.
    pub fn mute(&mut self) {
        self.is_muted = true;
    }

    pub fn print(self, as_json: bool) -> Result<(), Failure> {
        if self.is_muted {
            return Ok(());
        }
        let text = if as_json { format!("{:#}\n", self.into_json()) } else { self.text };
        // A reader such as `head` may leave once it has enough.
        print_now(&text).map(drop)
    }
}

/// A line of JSON for each record, printed as it comes. With `--json`, they go into the report instead.
pub struct Lines<'a> {
    report: &'a mut Report,
    kept: Option<Vec<serde_json::Value>>,
    count: u64,
    /// The first, and how many there were.
    faults: Option<(String, u64)>,
    is_read: bool,
}

impl<'a> Lines<'a> {
    pub fn new(report: &'a mut Report, as_json: bool) -> Self {
        Self { report, kept: as_json.then(Vec::new), count: 0, faults: None, is_read: true }
    }

    /// Whether anyone is still reading.
    pub fn is_read(&self) -> bool {
        self.is_read
    }

    pub fn add(&mut self, line: Result<serde_json::Value, String>) -> Result<(), Failure> {
        self.count += 1;
        let line = line.unwrap_or_else(|fault| {
            self.faults.get_or_insert((fault.clone(), 0)).1 += 1;
            serde_json::json!({ "error": fault })
        });
        match &mut self.kept {
            Some(kept) => kept.push(line),
            None => self.is_read &= print_now(&format!("{line}\n"))?,
        }
        Ok(())
    }

    /// It is a failure only if no record could be answered.
    pub fn finish(self) -> Result<&'a mut Report, Failure> {
        self.kept.into_iter().for_each(|kept| self.report.key("records", kept));
        match self.faults {
            None if self.count == 0 => return Err(Diagnostic::new("there are no records").into()),
            None => {}
            Some((first, count)) if count == self.count => {
                return Err(Diagnostic::new(format!(
                    "no record can be used; {}",
                    printable(&first)
                ))
                .into());
            }
            Some((first, count)) => note(format_args!(
                "warning: {count} of {} lines have an error, first {}",
                self.count,
                printable(&first)
            )),
        }
        Ok(self.report)
    }
}

/// Whether anyone is still reading.
pub fn print_now(text: &str) -> Result<bool, Failure> {
    let mut stdout = io::stdout();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Ok(()) => Ok(true),
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(false),
        Err(error) => Err(Failure::of(error)),
    }
}

/// `1,234,567`.
pub fn grouped(number: u64) -> String {
    number.to_string().as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).join(",")
}

/// Three significant digits and a prefix: `3.28 T`.
pub fn with_prefix(number: f64) -> String {
    let prefixes = [("P", 1e15), ("T", 1e12), ("G", 1e9), ("M", 1e6), ("k", 1e3)];
    let (prefix, unit) =
        prefixes.into_iter().find(|&(_, unit)| number >= unit).unwrap_or(("", 1.0));
    let decimals = [100.0, 10.0].into_iter().filter(|&bound| number / unit < bound).count();
    format!("{:.decimals$} {prefix}", number / unit)
}

/// Data must not be able to command the terminal.
pub fn printable(text: &str) -> String {
    let show = |letter: char| match letter.is_control() && !"\n\t".contains(letter) {
        true => letter.escape_default().to_string(),
        false => letter.to_string(),
    };
    text.chars().map(show).collect()
}
