//! What can be wrong with a corpus or a tokenizer.

use std::path::{Path, PathBuf};
use std::{fmt, io};

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot read {}: {cause}", path.display())]
    Read { path: PathBuf, cause: io::Error },
    #[error("cannot list {}: {cause}", path.display())]
    List { path: PathBuf, cause: ignore::Error },
    #[error("cannot keep tokens in the cache {}: {cause}", path.display())]
    Cache { path: PathBuf, cause: io::Error },
    #[error("there is nothing to predict in {source_name}, which holds {found}")]
    Empty { source_name: String, found: String },
    #[error(
        "{}, {place}: token {token} is outside the model's vocabulary of {vocab}",
        path.display()
    )]
    BadToken { path: PathBuf, place: String, token: i128, vocab: u64 },
    #[error("{}, {place}: {reason}", path.display())]
    BadRecord { path: PathBuf, place: Place, reason: String },
    /// Starts with the file and the place of the first.
    #[error("{0}")]
    BadRecords(String),
    #[error("{} cannot be used as data: {reason}", path.display())]
    BadFile { path: PathBuf, reason: String },
    #[error("{} cannot be used for a tokenizer: {reason}", path.display())]
    BadTokenizer { path: PathBuf, reason: String },
    #[error("{0}")]
    Tokenize(String),
    #[error("the weight of {} is {weight}, and must be a number above 0", path.display())]
    BadWeight { path: PathBuf, weight: f64 },
    #[error("`random` cannot be mixed with other data")]
    Mixed,
    #[error("cannot hold out {share} of the data: {reason}")]
    HoldOut { share: f64, reason: String },
}

impl Error {
    pub(crate) fn read(path: &Path) -> impl Fn(io::Error) -> Self + Copy {
        move |cause| Self::Read { path: path.to_owned(), cause }
    }

    pub(crate) fn cache(path: &Path) -> impl Fn(io::Error) -> Self + Copy {
        move |cause| Self::Cache { path: path.to_owned(), cause }
    }

    pub(crate) fn bad_file(path: &Path, reason: impl fmt::Display) -> Self {
        Self::BadFile { path: path.to_owned(), reason: reason.to_string() }
    }

    pub(crate) fn bad_record(path: &Path, place: Place, reason: impl fmt::Display) -> Self {
        Self::BadRecord { path: path.to_owned(), place, reason: reason.to_string() }
    }
}

/// Where something is in a file, after decompression and decoding.
#[derive(Clone, Copy, Debug)]
pub enum Place {
    /// In bytes, from 0. The others count from 1.
    Offset(u64),
    Line(u64),
    Record(u64),
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Offset(offset) => write!(f, "offset {offset}"),
            Self::Line(line) => write!(f, "line {line}"),
            Self::Record(record) => write!(f, "record {record}"),
        }
    }
}
