//! Turns the items of a file into tokens, on all cores.

use std::borrow::Cow;
use std::ops::Range;
use std::path::Path;

use itertools::Itertools;
use rayon::prelude::*;
use serde_json::Value;

use crate::cache::{NO_TARGET, Writer};
use crate::error::Place;
use crate::files::Input;
use crate::read::text::{self, Piece};
use crate::read::{self, Item, Meter};
use crate::record::{self, Chat, Fields, Record};
use crate::{Error, Example, Field, Options, Result};

/// A file whose first records are all bad is refused without reading the rest.
const HOPELESS_RECORDS: u64 = 10_000;

pub fn encode(input: &Input, options: &Options, meter: Meter, writer: &mut Writer) -> Result<()> {
    let encoder = Encoder { path: &input.path, options, adds_end: true };
    let mut flush = |wave: Vec<Item>| {
        let encoded: Vec<_> = wave.into_par_iter().map(|item| encoder.item(item)).collect();
        encoded.into_iter().try_for_each(|encoded| store(encoded?, writer))?;
        let (records, skipped) = (writer.contents.records(), writer.contents.notes.skipped.count);
        if skipped == records && skipped >= HOPELESS_RECORDS {
            refuse_if_bad(input, writer)
        } else {
            Ok(())
        }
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
    flush(wave).and(read)?;
    // A file of one record is judged together with the others of its source.
    if writer.contents.records() > 1 { refuse_if_bad(input, writer) } else { Ok(()) }
}

fn refuse_if_bad(input: &Input, writer: &Writer) -> Result<()> {
    let refusal = writer.contents.notes.refusal(writer.contents.records());
    refusal.map_or(Ok(()), |why| Err(Error::BadRecords(format!("{}, {why}", input.path.display()))))
}

enum Encoded {
    /// Tokens of a text file, and whether they are its last.
    Piece(Vec<u32>, bool),
    Record(Place, Tokens),
    /// With whether it was cut.
    Example(Place, Example, bool),
    Skipped(Place, String),
}

#[derive(Default)]
struct Tokens {
    ids: Vec<u32>,
    /// Whether they come from a record's own ids, to which nothing may be added.
    is_verbatim: bool,
    is_repaired: bool,
    omission: Option<String>,
}

fn store(encoded: Encoded, writer: &mut Writer) -> Result<()> {
    match encoded {
        Encoded::Piece(tokens, is_last) => {
            writer.extend(&tokens)?;
            if is_last { writer.end_document(Place::Offset(0), false) } else { Ok(()) }
        }
        Encoded::Record(place, Tokens { ids, is_verbatim, is_repaired, omission }) => {
            if is_repaired {
                writer.contents.notes.repaired.add(place, "half of a surrogate pair became U+FFFD");
            }
            omission
                .iter()
                .for_each(|omission| writer.contents.notes.incomplete.add(place, omission));
            writer.extend(&ids)?;
            writer.end_document(place, is_verbatim)
        }
        Encoded::Example(place, example, is_cut) => {
            writer.contents.cut += u64::from(is_cut);
            writer.add_example(place, &example)
        }
        Encoded::Skipped(place, reason) => {
            writer.contents.notes.skipped.add(place, &reason);
            Ok(())
        }
    }
}

pub struct Encoder<'a> {
    pub path: &'a Path,
    pub options: &'a Options<'a>,
    /// Whether a completion gets the end token.
    pub adds_end: bool,
}

impl Encoder<'_> {
    /// It is an error only if the fault lies in the tokenizer or the model, and not in one record.
    fn item(&self, item: Item) -> Result<Encoded> {
        let (parsed, place) = match item {
            Item::Text(piece) => {
                return Ok(Encoded::Piece(self.piece_of_file(&piece)?, piece.is_last));
            }
            Item::Json(bytes, place) => (read::json::parse(&bytes), place),
            Item::Record(record, place) => (record.map(|record| (record, false)), place),
        };
        let Options { wanted, tokenizer, .. } = *self.options;
        let (text_field, parsed) = match parsed {
            Ok((record, _)) if wanted.has_examples() => return self.fitted_example(record, place),
            parsed => (wanted.text_field.as_deref(), parsed),
        };
        let interpret = |(fields, is_repaired): (Value, bool)| {
            record::interpret(fields, text_field, tokenizer).map(|record| (record, is_repaired))
        };
        let record = parsed.and_then(interpret);
        match &record {
            Ok((Record::Chat(_), _)) => {
                tokenizer
                    .templates()
                    .map_err(|reason| Error::bad_record(self.path, place, reason))?;
            }
            Ok((Record::Ids(ids), _)) => self.check(place, ids.iter().map(|(id, _)| *id))?,
            _ => {}
        }
        match record
            .and_then(|(record, is_repaired)| Ok(Tokens { is_repaired, ..self.record(record)? }))
        {
            Ok(tokens) => {
                self.check(place, tokens.ids.iter().map(|token| (token & !NO_TARGET).into()))?;
                Ok(Encoded::Record(place, tokens))
            }
            Err(reason) => Ok(Encoded::Skipped(place, reason)),
        }
    }

    fn fitted_example(&self, record: Value, place: Place) -> Result<Encoded> {
        let Options { wanted, tokenizer, shape, .. } = *self.options;
        let mut example = match self.example(record, &wanted.answers)? {
            Ok(example) => example,
            Err(reason) => return Ok(Encoded::Skipped(place, reason)),
        };
        let is_cut = example.cut(shape.seq as usize, tokenizer.bos());
        Ok(match (example.has_equal_answers(), is_cut) {
            (true, true) => Encoded::Skipped(
                place,
                "its answers are the same text, once they are cut to fit a row".to_owned(),
            ),
            (true, false) => Encoded::Skipped(place, "its answers are the same text".to_owned()),
            (false, _) => Encoded::Example(place, example, is_cut),
        })
    }

    /// With a document for each of these answers, or else one. The inner error is the record's own.
    pub fn example(
        &self,
        record: Value,
        answers: &[impl AsRef<str>],
    ) -> Result<Result<Example, String>> {
        let Options { wanted, tokenizer, .. } = *self.options;
        let read = record::fields_of(record).and_then(|fields| {
            let records = match answers {
                [] => vec![record::interpret(
                    fields.clone().into(),
                    wanted.text_field.as_deref(),
                    tokenizer,
                )?],
                names => {
                    record::answers(fields.clone(), names, wanted.text_field.as_deref(), tokenizer)?
                }
            };
            Ok((records, fields))
        });
        read.map_or_else(
            |reason| Ok(Err(reason)),
            |(records, fields)| self.example_of(records, &fields),
        )
    }

    pub fn example_of(
        &self,
        records: Vec<Record>,
        fields: &Fields,
    ) -> Result<Result<Example, String>> {
        let Options { wanted, tokenizer, shape, .. } = *self.options;
        if records.iter().any(|record| matches!(record, Record::Chat(_))) {
            tokenizer.templates().map_err(|reason| Error::bad_file(self.path, reason))?;
        }
        let outside =
            |id| format!("token {id} is outside the model's vocabulary of {}", shape.vocab);
        let document = |record: Record| {
            if let Record::Ids(ids) = &record
                && let Some((id, _)) = ids.iter().find(|(id, _)| *id >= shape.vocab)
            {
                return Err(outside(*id));
            }
            let ids = self.record(record)?.ids;
            let stray =
                ids.iter().map(|it| u64::from(it & !NO_TARGET)).find(|&id| id >= shape.vocab);
            stray.map_or(Ok(ids), |id| Err(outside(id)))
        };
        Ok(records.into_iter().map(document).try_collect().and_then(|documents: Vec<Vec<u32>>| {
            let tokens = documents.iter().map(Vec::len).sum();
            let for_each_token = |field: &Field| match record::numbers(fields, field)?[..] {
                [one] => Ok(vec![one; tokens]),
                ref each if each.len() == tokens => Ok(each.to_vec()),
                ref each => {
                    Err(format!("`{}` has {} entries, for {tokens} tokens", field.name, each.len()))
                }
            };
            Ok(Example {
                fields: wanted.fields.iter().map(for_each_token).try_collect()?,
                documents,
            })
        }))
    }

    fn check(&self, place: Place, tokens: impl Iterator<Item = u64>) -> Result<()> {
        match tokens.enumerate().find(|(_, token)| *token >= self.options.shape.vocab) {
            Some((at, token)) => Err(self.bad_token(format!("{place}, token offset {at}"), token)),
            None => Ok(()),
        }
    }

    fn bad_token(&self, place: String, token: u64) -> Error {
        let (path, vocab) = (self.path.to_owned(), self.options.shape.vocab);
        Error::BadToken { path, place, token: token.into(), vocab }
    }

    /// Reads CRLF as LF, and reports faults at their offsets in the text as it is.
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
        let Some(&token) = tokens.iter().find(|&&it| u64::from(it) >= self.options.shape.vocab)
        else {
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
        Err(self.bad_token(place(at.unwrap_or(bytes.len())).to_string(), token.into()))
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
        let mut tokens = match encode(text)?.strip_prefix(&encode(before)?[..]) {
            Some(rest) => rest.to_vec(),
            None => encode(own)?,
        };
        if piece.is_first {
            tokens.splice(..0, tokenizer.opening_of(&tokens).iter().copied());
        }
        if piece.is_last {
            tokens.extend(tokenizer.closing(tokens.last().copied()));
        }
        Ok(tokens)
    }

    fn record(&self, record: Record) -> Result<Tokens, String> {
        let ids = |ids| Tokens { ids, ..Tokens::default() };
        let mut tokens = match record {
            Record::Text(text) => return self.text(&text).map(ids),
            Record::Completion(text, start) => ids(self.completion(&text, start)?),
            Record::Chat(chat) => self.chat(chat)?,
            Record::Ids(given) => {
                let given = given.into_iter().map(|(id, is_target)| marked(id as u32, is_target));
                Tokens { is_verbatim: true, ..ids(given.collect()) }
            }
        };
        let last_target = tokens.ids.iter().rposition(|token| token & NO_TARGET == 0);
        tokens.ids.truncate(last_target.map_or(0, |at| at + 1));
        Ok(tokens)
    }

    fn text(&self, text: &str) -> Result<Vec<u32>, String> {
        let mut tokens = Vec::new();
        for piece in text::pieces(text.as_bytes(), self.options.tokenizer) {
            let piece = piece.map_err(|cause| cause.to_string())?;
            let encoded = self.piece(&piece, &piece.bytes, piece.context);
            tokens.extend(encoded.map_err(|(_, reason)| reason)?);
        }
        Ok(tokens)
    }

    fn completion(&self, text: &str, start: usize) -> Result<Vec<u32>, String> {
        let (tokenizer, answer) = (self.options.tokenizer, start..text.len());
        let mut tokens = self.masked(text, &[answer])?;
        let first: Vec<_> = tokens.iter().take(8).map(|token| token & !NO_TARGET).collect();
        let closing = tokenizer.closing(tokens.last().copied());
        tokens.splice(..0, tokenizer.opening_of(&first).iter().map(|token| token | NO_TARGET));
        tokens.extend(closing.into_iter().filter(|_| self.adds_end));
        Ok(tokens)
    }

    /// A template writes the special tokens itself.
    fn chat(&self, chat: Chat) -> Result<Tokens, String> {
        if chat.messages.is_empty() {
            return Ok(Tokens::default());
        }
        let example = self.options.tokenizer.templates()?.example(&chat)?;
        drop(chat);
        let ids = self.masked(&example.text, &example.answers)?;
        Ok(Tokens { ids, omission: example.omission, ..Tokens::default() })
    }

    /// A token is a target if any of its text is in an answer.
    fn masked(&self, text: &str, answers: &[Range<usize>]) -> Result<Vec<u32>, String> {
        let (tokenizer, mut tokens) = (self.options.tokenizer, Vec::new());
        for piece in text::pieces(text.as_bytes(), tokenizer) {
            let piece = piece.map_err(|cause| cause.to_string())?;
            let mut offset = piece.offset as usize;
            let (before, own) = text[offset..][..piece.bytes.len()].split_at(piece.context);
            let mut spans = tokenizer.encode_spans(&text[offset..][..piece.bytes.len()])?;
            let known = tokenizer.encode_bare(before)?;
            if spans.iter().map(|(id, _)| id).take(known.len()).eq(&known) {
                spans.drain(..known.len());
            } else {
                (spans, offset) = (tokenizer.encode_spans(own)?, offset + before.len());
            }
            tokens.extend(spans.into_iter().map(|(token, span)| {
                let next = answers.partition_point(|answer| answer.end <= offset + span.start);
                marked(token, answers.get(next).is_some_and(|it| it.start < offset + span.end))
            }));
        }
        Ok(tokens)
    }
}

fn marked(token: u32, is_target: bool) -> u32 {
    if is_target { token } else { token | NO_TARGET }
}
