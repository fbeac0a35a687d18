//! Safetensors files, read and written a piece at a time, so that none need fit in memory.
//!
//! This crate is internal to palmc and may change in any release.

mod base;
mod read;
mod write;

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

pub use base::{Base, Borrowed, Lenders};
pub use read::Reader;
pub use safetensors::Dtype;
pub use write::{Writer, header};

/// The file that holds the weights of an import or a run.
pub const FILE: &str = "weights.safetensors";

/// What the name of a file starts with until it is whole.
pub const UNFINISHED: &str = ".palmc-";

/// The latest version of what [`notes`] records.
const FORMAT: u64 = 2;
const FORMAT_KEY: &str = "palmc_format";
const STEP_KEY: &str = "step";
const DIMS_KEY: &str = "dims";
const OTHERS_KEY: &str = "others";

/// A row-major tensor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub dtype: Dtype,
    pub shape: Vec<u64>,
}

/// A file's metadata.
pub type Notes = BTreeMap<String, String>;

/// The names of each tensor's dimensions.
pub type DimNames = BTreeMap<String, Vec<String>>;

/// What a run's weights say beside their own tensors.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Others {
    pub bases: Vec<Base>,
    /// The paths that only its training needed, such as a teacher's.
    pub spare: BTreeSet<String>,
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot write {}: {cause}", path.display())]
    Write { path: PathBuf, cause: io::Error },
    #[error("cannot read {}: {cause}", path.display())]
    Read { path: PathBuf, cause: io::Error },
    #[error("{} is not a whole safetensors file: {reason}", path.display())]
    Damaged { path: PathBuf, reason: String },
    #[error(
        "{} is in format {format}, from a newer palmc; this one reads up to format {FORMAT}",
        path.display()
    )]
    Newer { path: PathBuf, format: u64 },
    #[error("{} has no tensor `{tensor}`", path.display())]
    Missing { path: PathBuf, tensor: String },
    #[error("`{tensor}` in {} is {dtype}; weights must be F32, F16 or BF16", path.display())]
    Dtype { path: PathBuf, tensor: String, dtype: Dtype },
    #[error("the base of {} is no longer at {}; name its new place with `--base`", run.display(), base.display())]
    BaseMoved { run: PathBuf, base: PathBuf },
    #[error(
        "the base of {} has changed: `{tensor}` in {} is not what it was trained on; name a copy \
         of the original with `--base`, or import that again",
        run.display(), base.display()
    )]
    BaseChanged { run: PathBuf, base: PathBuf, tensor: String },
    #[error(
        "{} is the wrong base: its `{tensor}` differs from that of {}, which these weights were trained on",
        given.display(), base.display()
    )]
    WrongBase { given: PathBuf, base: PathBuf, tensor: String },
    #[error("{} is given as a base, but these weights are whole and need none", .0.display())]
    NoBase(PathBuf),
}

impl Others {
    pub fn borrows(&self, path: &str) -> bool {
        self.bases.iter().any(|base| base.tensors.contains_key(path))
    }

    /// That of the file which says this. One that is whole opens in any palmc.
    pub fn format(&self) -> u64 {
        if self.bases.is_empty() { 1 } else { 2 }
    }
}

impl Entry {
    pub fn elements(&self) -> u64 {
        self.shape.iter().product()
    }

    pub fn bytes(&self) -> u64 {
        self.bytes_of(self.elements())
    }

    fn bytes_of(&self, elements: u64) -> u64 {
        elements * self.dtype.bitsize() as u64 / 8
    }
}

/// The metadata of palmc's own weights, after so many steps of training.
pub fn notes(step: u64, dims: &DimNames, others: &Others) -> Notes {
    let dims = serde_json::json!(dims).to_string();
    let notes =
        [(FORMAT_KEY, others.format().to_string()), (STEP_KEY, step.to_string()), (DIMS_KEY, dims)];
    let others =
        (*others != Others::default()).then(|| (OTHERS_KEY, serde_json::json!(others).to_string()));
    notes.into_iter().chain(others).map(|(key, value)| (key.to_owned(), value)).collect()
}
