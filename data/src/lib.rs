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
pub mod each;
mod encode;
mod error;
mod example;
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
mod wanted;

use std::path::Path;

pub use batch::Batch;
pub use data::Data;
pub use error::{Error, Place, Result};
pub use example::Example;
pub use inventory::{Inventory, ListedFile};
pub use notes::{Notes, Tally};
pub use random::{test_batch, with_random_fields};
pub use source::Source;
pub use summary::{Sample, Summary};
pub use tokenizer::{TextStream, Tokenizer};
pub use wanted::{Field, Job, Wanted};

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
    pub wanted: &'a Wanted,
    /// A folder, which is made if need be.
    pub cache: &'a Path,
    /// Tells the folders within a source that hold no data, such as those of runs.
    pub is_passed_over: fn(&Path) -> bool,
}

/// Is told the bytes of input that are done, and their total.
pub type Progress<'a> = &'a (dyn Fn(u64, u64) + Sync);
