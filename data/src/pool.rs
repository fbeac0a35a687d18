//! Documents that are packed and shuffled together.

use std::collections::BTreeMap;
use std::fs::File;
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::cache::{NO_TARGET, from_bytes, to_bytes};
use crate::notes::Notes;
use crate::packing::{self, Packing};
use crate::pieces::{self, Counts, Part, Piece, Side};
use crate::random::{Permutation, Purpose};
use crate::shard::Shard;
use crate::{Batch, Error, Example, Result, Shape, Wanted};

/// A piece's shard, doubled and with 1 added if it is reopened, and its start.
const RECORD_BYTES: u64 = 16;
const RECORDS_AT_ONCE: usize = 1 << 16;

pub struct Corpus {
    pub name: String,
    pub weight: f64,
    pub shards: Vec<Shard>,
    pub skipped: Vec<PathBuf>,
    /// Whether each document is a row as it stands, and comes in order.
    pub is_verbatim: bool,
    pub shape: Shape,
    pub wanted: Wanted,
    pub bos: Option<u32>,
    pub cache: PathBuf,
}

impl Corpus {
    /// A piece's tokens, which may carry [`NO_TARGET`].
    pub fn read(&self, piece: &Piece) -> Result<Vec<u32>> {
        let lead = self.bos.filter(|_| piece.is_reopened);
        let count = piece.length + u64::from(lead.is_none());
        let mut tokens =
            self.shards[piece.shard as usize].ids.read(piece.start, count, self.shape.vocab)?;
        if let Some(lead) = lead {
            // The piece before has this one as its last target.
            tokens[0] |= NO_TARGET;
            tokens.insert(0, lead);
        }
        Ok(tokens)
    }

    pub fn read_example(&self, piece: &Piece) -> Result<Example> {
        let count = piece.length * Example::words_per_token(&self.wanted);
        let words = self.shards[piece.shard as usize].ids.read(piece.start, count, u64::MAX)?;
        Ok(Example::from_words(&words, piece.length as usize))
    }

    pub fn notes(&self) -> Notes {
        let mut notes = Notes::default();
        self.shards.iter().for_each(|it| notes.include(&it.source, &it.entry.contents.notes));
        notes
    }
}

pub struct Pool {
    pub corpus: Arc<Corpus>,
    pub part: Part,
    pub counts: Counts,
    packing: Packing,
    /// A file without a name that lists the pieces, sorted by length.
    table: File,
}

impl Pool {
    pub fn new(corpus: Arc<Corpus>, part: Part) -> Result<Self> {
        let seq = corpus.shape.seq;
        let mut lengths = BTreeMap::new();
        let counts = pieces::for_each(&corpus, part, |piece| {
            *lengths.entry(piece.length).or_default() += 1;
            Ok(())
        })?;
        let room = lengths.keys().next().filter(|_| corpus.is_verbatim).unwrap_or(&seq);
        let packing = Packing::new(&lengths, *room);

        let mut sorter = Sorter::new(&corpus.cache, &lengths)?;
        pieces::for_each(&corpus, part, |piece| sorter.push(piece))?;
        sorter.flush()?;
        let table = sorter.table;
        Ok(Self { corpus, part, counts, packing, table })
    }

    /// The side for training, and the side that is held out.
    pub fn split(&self, share: f64) -> Result<(Self, Self)> {
        let Counts { documents, tokens, examples, .. } = self.counts;
        let refused = |reason| Err(Error::HoldOut { share, reason });
        let held_of = |all: u64| ((all as f64 * share).round() as u64).clamp(1, all - 1);
        let part = |side| match documents {
            1 => Part::Tail(side, held_of(tokens - 1)),
            _ => Part::Documents(side, held_of(documents)),
        };
        if !matches!(self.part, Part::Whole) {
            return refused("it has been split already".to_owned());
        }
        if documents == 1 && (tokens < 3 || examples > 0 || self.corpus.is_verbatim) {
            return refused(format!("{} has only one example", self.corpus.name));
        }
        let pool = |side| Self::new(self.corpus.clone(), part(side));
        Ok((pool(Side::Training)?, pool(Side::HeldOut)?))
    }

    /// In one epoch.
    pub fn rows(&self) -> u64 {
        self.packing.rows
    }

    /// Rows count on through the epochs.
    pub fn row(&self, row: u64, seed: u32, pool_number: u64) -> Result<Batch> {
        let Corpus { shape, cache, is_verbatim, wanted, .. } = &*self.corpus;
        let mut batch = Batch::default();
        for (piece, length) in self.pieces_in_row(row, seed, pool_number) {
            let mut record = [0; RECORD_BYTES as usize];
            self.table
                .read_exact_at(&mut record, piece * RECORD_BYTES)
                .map_err(Error::cache(cache))?;
            let [shard, start] = from_bytes(&record);
            let piece = Piece { shard: shard / 2, start, length, is_reopened: shard % 2 == 1 };
            let document = batch.documents.last().map_or(1, |last| last + 1);
            match wanted.has_examples() {
                true => batch.push_example(document, &self.corpus.read_example(&piece)?),
                // Elsewhere the last token is left out, as an input that predicts nothing.
                false => batch.push_marked(document, &self.corpus.read(&piece)?, *is_verbatim),
            }
        }
        Ok(batch.padded(shape.seq as usize, wanted.fields.len()))
    }

    pub fn tokens_in_row(&self, row: u64, seed: u32, pool_number: u64) -> u64 {
        let last = u64::from(self.corpus.is_verbatim);
        self.pieces_in_row(row, seed, pool_number).map(|(_, length)| length + last).sum()
    }

    /// Each one's place in the table, and its length.
    fn pieces_in_row(
        &self,
        row: u64,
        seed: u32,
        pool_number: u64,
    ) -> impl Iterator<Item = (u64, u64)> {
        let epoch = (!self.corpus.is_verbatim)
            .then(|| Permutation::new(seed, Purpose::Epoch, row / self.rows()).salted(pool_number));
        let shuffle =
            move |salt, index, count| epoch.map_or(index, |e| e.salted(salt).apply(index, count));
        let slots = self.packing.row(shuffle(0, row % self.rows(), self.rows()));
        slots.map(move |(class, number)| {
            (class.first + shuffle(class.length, number, class.count), class.length)
        })
    }
}

/// A counting sort into a file.
struct Sorter<'a> {
    folder: &'a Path,
    table: File,
    /// For each length, where its next record goes.
    next: BTreeMap<u64, u64>,
    waiting: Vec<Piece>,
}

impl<'a> Sorter<'a> {
    fn new(folder: &'a Path, lengths: &BTreeMap<u64, u64>) -> Result<Self> {
        let table = std::fs::create_dir_all(folder).and_then(|()| tempfile::tempfile_in(folder));
        let next = packing::classes(lengths).map(|class| (class.length, class.first)).collect();
        Ok(Self { folder, table: table.map_err(Error::cache(folder))?, next, waiting: Vec::new() })
    }

    fn push(&mut self, piece: Piece) -> Result<()> {
        self.waiting.push(piece);
        if self.waiting.len() < RECORDS_AT_ONCE { Ok(()) } else { self.flush() }
    }

    fn flush(&mut self) -> Result<()> {
        self.waiting.sort_by_key(|piece| piece.length);
        for run in self.waiting.chunk_by(|a, b| a.length == b.length) {
            let record =
                |it: &Piece| to_bytes([2 * it.shard + u64::from(it.is_reopened), it.start]);
            let records: Vec<_> = run.iter().flat_map(record).collect();
            let next = self.next.entry(run[0].length).or_default();
            self.table
                .write_all_at(records.as_flattened(), *next * RECORD_BYTES)
                .map_err(Error::cache(self.folder))?;
            *next += run.len() as u64;
        }
        self.waiting.clear();
        Ok(())
    }
}
