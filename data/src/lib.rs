//! Training data. A step's batch depends on the seed and the step alone.
//!
//! This crate is internal to palmc and may change in any release.

mod batch;
mod npy;
mod random;
mod text;

use std::path::{Path, PathBuf};
use std::{fmt, io};

pub use batch::Batch;
pub use random::test_batch;

/// The batches that a model takes.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    pub rows: u64,
    pub seq: u64,
    /// Token ids are below this.
    pub vocab: u64,
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot read {}: {cause}", path.display())]
    Read { path: PathBuf, cause: io::Error },
    #[error("cannot list {}: {cause}", path.display())]
    List { path: PathBuf, cause: ignore::Error },
    #[error(
        "there is no text to train on in {0}; in a folder, hidden, git-ignored and binary files \
         are skipped"
    )]
    Empty(String),
    #[error(
        "{}, offset {offset}: token {token} is outside the model's vocabulary of {vocab}",
        path.display()
    )]
    BadToken { path: PathBuf, offset: u64, token: i128, vocab: u64 },
    #[error("{} cannot be used as rows of token ids: {reason}", path.display())]
    BadArray { path: PathBuf, reason: String },
    #[error("{} cannot be mixed with other data", .0.display())]
    Mixed(PathBuf),
}

pub struct Data {
    source: Source,
    rows: u64,
    seq: usize,
    seed: u32,
}

enum Source {
    Random { vocab: u64 },
    Text(text::Corpus),
    Rows(npy::Rows),
}

impl Data {
    /// Opens text files and folders, or one `.npy` file, or the word `random`.
    pub fn open(paths: &[PathBuf], shape: Shape, seed: u32) -> Result<Self, Error> {
        let is_random = |path: &Path| path.as_os_str() == "random";
        let is_array = |path: &Path| path.extension().is_some_and(|extension| extension == "npy");
        let source = match paths {
            [path] if is_random(path) => Source::Random { vocab: shape.vocab },
            [path] if is_array(path) => Source::Rows(npy::Rows::read(path, shape)?),
            _ => match paths.iter().find(|path| is_random(path) || is_array(path)) {
                Some(path) => return Err(Error::Mixed(path.clone())),
                None => Source::Text(text::Corpus::read(paths, shape.vocab)?),
            },
        };
        Ok(Self { source, rows: shape.rows, seq: shape.seq as usize, seed })
    }

    /// Steps count from 1.
    pub fn batch(&self, step: u64) -> Batch {
        let first = step.saturating_sub(1).wrapping_mul(self.rows);
        let (seq, seed) = (self.seq, self.seed);
        let mut batch = Batch::default();
        for row in (0..self.rows).map(|row| first.wrapping_add(row)) {
            match &self.source {
                Source::Random { vocab } => random::push_row(&mut batch, row, seq, *vocab, seed),
                Source::Text(corpus) => corpus.push_row(&mut batch, row, seq, seed),
                Source::Rows(rows) => rows.push_row(&mut batch, row, seq),
            }
        }
        batch
    }
}

/// What was taken, such as `12 files, 48.2 KiB of text (1 binary file skipped)`.
impl fmt::Display for Data {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let count = |n, what| format!("{n} {what}{}", if n == 1 { "" } else { "s" });
        match &self.source {
            Source::Random { .. } => write!(f, "random tokens"),
            Source::Rows(rows) => {
                write!(f, "{} of {} tokens", count(rows.count(), "row"), rows.length)
            }
            Source::Text(corpus) => {
                let size = format!("{} bytes", corpus.bytes.len());
                write!(f, "{}, {size} of text", count(corpus.ends.len(), "file"))?;
                match corpus.binary_files {
                    0 => Ok(()),
                    skipped => write!(f, " ({} skipped)", count(skipped, "binary file")),
                }
            }
        }
    }
}
