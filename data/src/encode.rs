//! Turns the items of a file into tokens, on all cores.

use std::borrow::Cow;
use std::ops::Range;
use std::path::Path;

use rayon::prelude::*;
use serde_json::Value;

use crate::cache::{NO_TARGET, Writer};
use crate::error::Place;
use crate::files::Input;
use crate::read::text::{self, Piece};
use crate::read::{self, Item, Meter};
use crate::record::{self, Record};
use crate::{Error, Options, Result};

/// An example is tokenised whole, which takes about a hundred times its size in memory.
const EXAMPLE_LIMIT: usize = 16 << 20;

pub fn encode(input: &Input, options: &Options, meter: Meter, writer: &mut Writer) -> Result<()> {
    let encoder = Encoder { path: &input.path, options };
    let mut flush = |wave: Vec<Item>| {
        let encoded: Vec<_> = wave.into_par_iter().map(|item| encoder.item(item)).collect();
        encoded.into_iter().try_for_each(|encoded| {
            let (tokens, is_last) = encoded?;
            writer.extend(&tokens)?;
            if is_last { writer.end_document() } else { Ok(()) }
        })
    };
    let wave_bytes = rayon::current_num_threads().clamp(4, 32) << 18;
    let (mut wave, mut bytes) = (Vec::new(), 0);
    let read = read::items(input, options, meter, &mut |item| {
        bytes += item.size();
        wave.push(item);
        if bytes < wave_bytes {
            return Ok(());
        }
        bytes = 0;
        flush(std::mem::take(&mut wave))
    });
    // A fault in an item that was read comes before whatever stopped the reading.
    flush(wave).and(read)
}

struct Encoder<'a> {
    path: &'a Path,
    options: &'a Options<'a>,
}

impl Encoder<'_> {
    /// The tokens, and whether they end their document.
    fn item(&self, item: Item) -> Result<(Vec<u32>, bool)> {
        let (record, place) = match item {
            Item::Text(piece) => return Ok((self.piece_of_file(&piece)?, piece.is_last)),
            Item::Line(line, place) => (read::json::parse(&line), place),
            Item::Record(record, place) => (Ok(record), place),
        };
        let tokens = record
            .and_then(|record| self.record(record))
            .map_err(|reason| Error::bad_record(self.path, place, reason))?;
        match tokens.iter().map(|token| token & !NO_TARGET).enumerate().find(|t| self.is_bad(t.1)) {
            Some((at, token)) => Err(self.bad_token(format!("{place}, token offset {at}"), token)),
            None => Ok((tokens, true)),
        }
    }

    fn is_bad(&self, token: u32) -> bool {
        u64::from(token) >= self.options.shape.vocab
    }

    fn bad_token(&self, place: String, token: u32) -> Error {
        let (path, vocab) = (self.path.to_owned(), self.options.shape.vocab);
        Error::BadToken { path, place, token: token.into(), vocab }
    }

    /// Reads CRLF as LF, and reports faults at their offsets in the file as it is.
    fn piece_of_file(&self, piece: &Piece) -> Result<Vec<u32>> {
        let tokenizer = self.options.tokenizer;
        let raw = &piece.bytes;
        let kept = || (0..raw.len()).filter(|&at| !raw[at..].starts_with(b"\r\n"));
        let place = |at| Place::Offset(piece.offset + kept().nth(at).unwrap_or(raw.len()) as u64);
        let (bytes, context) = match raw.contains(&b'\r') {
            true => (
                Cow::Owned(kept().map(|at| raw[at]).collect()),
                kept().take_while(|&at| at < piece.context).count(),
            ),
            false => (Cow::Borrowed(&raw[..]), piece.context),
        };
        let tokens = self
            .piece(piece, &bytes, context)
            .map_err(|(at, reason)| Error::bad_record(self.path, place(at), reason))?;
        let Some(&token) = tokens.iter().find(|&&token| self.is_bad(token)) else {
            return Ok(tokens);
        };
        let at = if tokenizer.is_bytes() {
            bytes.iter().position(|&byte| u32::from(byte) == token)
        } else if piece.is_first && tokenizer.opening().contains(&token) {
            Some(0)
        } else {
            let spans = tokenizer.encode_spans(&String::from_utf8_lossy(&bytes));
            spans.into_iter().flatten().find(|(id, _)| *id == token).map(|(_, span)| span.start)
        };
        Err(self.bad_token(place(at.unwrap_or(bytes.len())).to_string(), token))
    }

    /// A fault comes with its place in `bytes`.
    fn piece(
        &self,
        piece: &Piece,
        bytes: &[u8],
        context: usize,
    ) -> Result<Vec<u32>, (usize, String)> {
        let tokenizer = self.options.tokenizer;
        if tokenizer.is_bytes() || bytes.is_empty() {
            return Ok(bytes[context..].iter().map(|&byte| byte.into()).collect());
        }
        let text = str::from_utf8(bytes).map_err(|cause| {
            (cause.valid_up_to(), "the text is not UTF-8; save it as that".to_owned())
        })?;
        let encode = |text| tokenizer.encode_bare(text).map_err(|reason| (context, reason));
        let (before, own) = text.split_at_checked(context).unwrap_or(("", text));
        let mut tokens = if piece.is_first { tokenizer.opening().to_vec() } else { Vec::new() };
        match encode(text)?.strip_prefix(&encode(before)?[..]) {
            Some(rest) => tokens.extend(rest),
            None => tokens.extend(encode(own)?),
        }
        if piece.is_last {
            tokens.extend(tokenizer.closing(tokens.last().copied()));
        }
        Ok(tokens)
    }

    fn record(&self, record: Value) -> Result<Vec<u32>, String> {
        let tokenizer = self.options.tokenizer;
        match record::interpret(record, self.options.text_field, tokenizer)? {
            Record::Text(text) => {
                let mut tokens = Vec::new();
                for piece in text::pieces(text.as_bytes(), 0, tokenizer) {
                    let piece = piece.map_err(|cause| cause.to_string())?;
                    let encoded = self.piece(&piece, &piece.bytes, piece.context);
                    tokens.extend(encoded.map_err(|(_, reason)| reason)?);
                }
                Ok(tokens)
            }
            Record::Example { text, .. } if text.len() > EXAMPLE_LIMIT => {
                Err(format!("the example is longer than {} MiB", EXAMPLE_LIMIT >> 20))
            }
            Record::Example { text, answers, is_templated } => {
                let mut tokens = self.masked(&text, &answers)?;
                if !is_templated {
                    let last = tokens.last().copied();
                    tokens.splice(..0, tokenizer.opening().iter().map(|token| token | NO_TARGET));
                    tokens.extend(tokenizer.closing(last));
                }
                let last_target = tokens.iter().rposition(|token| token & NO_TARGET == 0);
                tokens.truncate(last_target.map_or(0, |at| at + 1));
                Ok(tokens)
            }
        }
    }

    /// A token is a target if any of its text is in an answer.
    fn masked(&self, text: &str, answers: &[Range<usize>]) -> Result<Vec<u32>, String> {
        let mark = |(token, span): (u32, Range<usize>)| {
            let next = answers.get(answers.partition_point(|answer| answer.end <= span.start));
            let is_target = next.is_some_and(|answer| answer.start < span.end);
            if is_target { token } else { token | NO_TARGET }
        };
        Ok(self.options.tokenizer.encode_spans(text)?.into_iter().map(mark).collect())
    }
}
