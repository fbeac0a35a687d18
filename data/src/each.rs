//! Records one by one, in their order and with no cache: to be scored, or to be continued.

use std::path::Path;

use serde_json::Value;

use crate::cache::NO_TARGET;
use crate::encode::Encoder;
use crate::example::Example;
use crate::files::{Format, Input, Listing};
use crate::read::{self, Item};
use crate::record::{self, Chat};
use crate::wanted::{CHOICES, PAIR, QUESTIONS};
use crate::{Batch, Error, Options, Place, Result, Shape, Tokenizer, shard};

/// A record's texts, each of which fits in a row.
pub struct Texts {
    pub each: Vec<Example>,
    pub has_choices: bool,
    /// The index of the right one.
    pub right: Option<usize>,
}

/// What is wrong with one record, with its place.
pub type Fault = String;

/// Calls `visit` on each record, until it returns false. `adds_end` is for a model that was trained
/// to read the end token, such as a reward model.
pub fn texts(
    options: &Options,
    adds_end: bool,
    mut visit: impl FnMut(Result<Texts, Fault>) -> bool,
) -> Result<()> {
    let fit = |texts: Texts| match texts.each.iter().map(Example::tokens).max() {
        Some(tokens) if tokens as u64 > options.shape.seq => Err(format!(
            "it has {tokens} tokens, and a row {}; `--set` can make that longer",
            options.shape.seq
        )),
        _ if texts.each.iter().any(|it| it.tokens() == 0) => {
            Err("there is no text to score".to_owned())
        }
        _ => Ok(texts),
    };
    let one = |example| Texts { each: vec![example], has_choices: false, right: None };
    for input in inputs(options)? {
        let encoder = Encoder { path: &input.path, options, adds_end };
        let mut give = |place: Place, texts: Result<Texts, String>| {
            visit(texts.and_then(fit).map_err(|why| located(&input.path, place, why)))
        };
        let goes_on = match input.format {
            Format::Npy | Format::Megatron { .. } => {
                let (shard, mut numbers, mut goes_on) =
                    (shard::prepare(&[&input], options, &|_, _| {})?.remove(0), 1.., true);
                shard.entry.for_each_document(|document| {
                    let ids =
                        shard.ids.read(document.start, document.length + 1, options.shape.vocab)?;
                    let example = Example { documents: vec![ids], fields: Vec::new() };
                    goes_on = goes_on
                        && give(Place::Record(numbers.next().unwrap_or(0)), Ok(one(example)));
                    Ok(())
                })?;
                goes_on
            }
            Format::Text => {
                let record = serde_json::json!({ "text": whole_text(&input, options)? });
                give(Place::Line(1), encoder.example(record, &[] as &[&str])?.map(one))
            }
            _ => records(&input, options, |place, record| {
                let texts = match record {
                    Ok(record) => texts_of(record, &encoder)?,
                    Err(why) => Err(why),
                };
                Ok(give(place, texts))
            })?,
        };
        if !goes_on {
            break;
        }
    }
    Ok(())
}

fn texts_of(record: Value, encoder: &Encoder) -> Result<Result<Texts, String>> {
    let Options { wanted, tokenizer, .. } = encoder.options;
    let has = |name: &str| !record[name].is_null();
    let (examples, right) = match record.as_object() {
        Some(fields) if has(CHOICES) => {
            match record::choices(fields.clone(), wanted.text_field.as_deref(), tokenizer) {
                Ok((records, right)) => (encoder.example_of(records, fields)?, right),
                Err(why) => return Ok(Err(why)),
            }
        }
        _ if PAIR.into_iter().all(has) => (encoder.example(record, &PAIR)?, Some(0)),
        _ => {
            let one = |example| Texts { each: vec![example], has_choices: false, right: None };
            return Ok(encoder.example(record, &[] as &[&str])?.map(one));
        }
    };
    Ok(examples.and_then(|all| {
        let is_unprompted = |it: &Vec<u32>| it.first().is_some_and(|first| first & NO_TARGET == 0);
        if !encoder.adds_end && all.documents.iter().any(is_unprompted) {
            return Err("no token comes before a choice, so its first cannot be scored".to_owned());
        }
        Ok(Texts { each: all.into_documents(), has_choices: true, right })
    }))
}

impl Example {
    fn into_documents(self) -> Vec<Self> {
        let mut start = 0;
        let alone = |document: Vec<u32>| {
            let own = start..start + document.len();
            start = own.end;
            let fields = self.fields.iter().map(|field| field[own.clone()].to_vec()).collect();
            Self { documents: vec![document], fields }
        };
        self.documents.into_iter().map(alone).collect()
    }
}

/// Fills the rows of one batch with examples, each in the first that has room.
pub struct Packer {
    rows: Vec<Batch>,
    seq: usize,
}

impl Packer {
    pub fn new(shape: Shape) -> Self {
        Self { rows: vec![Batch::default(); shape.rows as usize], seq: shape.seq as usize }
    }

    pub fn has_room(&self, example: &Example) -> bool {
        self.row_for(example).is_some()
    }

    fn row_for(&self, example: &Example) -> Option<usize> {
        self.rows.iter().position(|row| row.tokens.len() + example.tokens() <= self.seq)
    }

    /// Gives the places of its tokens in the batch.
    pub fn add(&mut self, example: &Example) -> std::ops::Range<usize> {
        let at = self.row_for(example).expect("there is room");
        let row = &mut self.rows[at];
        let start = at * self.seq + row.tokens.len();
        row.push_example(row.documents.last().map_or(1, |last| last + 1), example);
        start..start + example.tokens()
    }

    /// Leaves it empty.
    pub fn take(&mut self, fields: usize) -> Batch {
        let padded = self.rows.iter_mut().map(|row| std::mem::take(row).padded(self.seq, fields));
        padded.fold(Batch::default(), Batch::append)
    }
}

/// Its file and line, and its tokens or what is wrong with it.
pub type PlacedPrompt = (String, Result<Vec<u32>, String>);

/// The tokens of each record's prompt, or of each line of a text. With `as_chat`, a string is a user's message.
pub fn prompts(options: &Options, as_chat: bool) -> Result<Vec<PlacedPrompt>> {
    let (tokenizer, mut all) = (options.tokenizer, Vec::new());
    let of_text = |text: &str| {
        if as_chat { tokenizer.encode_chat(text) } else { tokenizer.encode(text) }
            .map_err(|it| it.to_string())
    };
    for input in inputs(options)? {
        let mut add =
            |place: Place, ids| all.push((format!("{}, {place}", input.path.display()), ids));
        match input.format {
            Format::Npy | Format::Megatron { .. } => {
                return Err(Error::bad_file(&input.path, "prompts are text"));
            }
            Format::Text => {
                let text = whole_text(&input, options)?.replace('\r', "\n");
                let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
                lines.for_each(|(number, line)| add(Place::Line(number), of_text(line)));
            }
            _ => {
                records(&input, options, |place, record| {
                    add(
                        place,
                        record.and_then(|record| prompt(record, options, tokenizer, of_text)),
                    );
                    Ok(true)
                })?;
            }
        }
    }
    Ok(all)
}

fn prompt(
    record: Value,
    options: &Options,
    tokenizer: &Tokenizer,
    of_text: impl Fn(&str) -> Result<Vec<u32>, String>,
) -> Result<Vec<u32>, String> {
    let mut fields = match record {
        Value::String(text) => return of_text(&text),
        other => record::fields_of(other)?,
    };
    fields.retain(|_, value| !value.is_null());
    let names = options.wanted.text_field.as_deref().map_or(QUESTIONS.to_vec(), |name| vec![name]);
    let Some(name) = names.into_iter().find(|&name| fields.contains_key(name)) else {
        return Err(options.wanted.lacks_text(fields.keys().map(String::as_str)));
    };
    if !record::holds_messages(&fields[name]) {
        return of_text(&record::text(&mut fields, name)?);
    }
    let mut chat = Chat::of(&mut fields, None, name)?;
    // A record of a test set has the answer too.
    chat.messages.pop_if(|last| last.role() == "assistant");
    tokenizer.encode_prompt(&chat)
}

fn inputs(options: &Options) -> Result<Vec<Input>> {
    let mut listing = Listing::default();
    options.sources.iter().try_for_each(|source| listing.add(&source.path, options))?;
    Ok(listing.inputs)
}

/// Returns whether `visit` always returned true.
fn records(
    input: &Input,
    options: &Options,
    mut visit: impl FnMut(Place, Result<Value, String>) -> Result<bool>,
) -> Result<bool> {
    let mut goes_on = true;
    let read = read::items(input, options, &|_| {}, &mut |item| {
        goes_on = match item {
            Item::Json(bytes, place) => visit(place, read::json::parse(&bytes).map(|(it, _)| it))?,
            Item::Record(record, place) => visit(place, record)?,
            Item::Text(_) => true,
        };
        if goes_on { Ok(()) } else { Err(Error::bad_file(&input.path, "enough")) }
    });
    if goes_on { read.map(|()| true) } else { Ok(false) }
}

fn whole_text(input: &Input, options: &Options) -> Result<String> {
    let mut bytes = Vec::new();
    read::items(input, options, &|_| {}, &mut |item| {
        if let Item::Text(piece) = item {
            bytes.extend(&piece.bytes[piece.context..]);
        }
        if bytes.len() > read::RECORD_LIMIT {
            Err(read::too_long(&input.path, Place::Line(1)))
        } else {
            Ok(())
        }
    })?;
    let text = String::from_utf8(bytes)
        .map_err(|_| Error::bad_file(&input.path, "the text is not UTF-8; save it as that"))?;
    Ok(text.replace("\r\n", "\n"))
}

fn located(path: &Path, place: Place, why: String) -> Fault {
    format!("{}, {place}: {why}", path.display())
}
