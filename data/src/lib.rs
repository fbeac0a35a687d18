//! Training data. Each row depends on the seed and its number alone.
//!
//! `files` finds the inputs; `read`, `record` and `encode` tokenise text into the `cache`, and
//! `ids` indexes what is tokens already. `pieces` cuts the documents, `packing` plans rows, a
//! `pool` fills them, and `mix` shares the rows out among pools.
//!
//! This crate is internal to palmc and may change in any release.

mod batch;
mod cache;
mod data;
mod encode;
mod error;
mod files;
mod ids;
mod inventory;
mod mix;
mod notes;
mod packing;
mod pieces;
mod pool;
mod random;
mod read;
mod record;
mod shard;
mod source;
mod summary;
mod tokenizer;

use std::path::Path;

pub use batch::Batch;
pub use data::Data;
pub use error::{Error, Place, Result};
pub use inventory::{Inventory, ListedFile};
pub use notes::{Notes, Tally};
pub use random::test_batch;
pub use source::Source;
pub use summary::{Sample, Summary};
pub use tokenizer::{TextStream, Tokenizer};

/// The batches that a model takes.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    pub rows: u64,
    pub seq: u64,
    /// Token ids are below this.
    pub vocab: u64,
}

pub struct Options<'a> {
    pub sources: &'a [Source],
    pub tokenizer: &'a Tokenizer,
    pub shape: Shape,
    /// The field of each record that holds its text, in place of the usual ones.
    pub text_field: Option<&'a str>,
    /// A folder, which is made if need be.
    pub cache: &'a Path,
    /// Tells the folders within a source that hold no data, such as those of runs.
    pub is_passed_over: fn(&Path) -> bool,
}

/// Is told the bytes of input that are done, and their total.
pub type Progress<'a> = &'a (dyn Fn(u64, u64) + Sync);
