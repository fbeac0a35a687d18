//! The options of the dots in which an index picks a matrix for each row.

use crate::{DType, Dim, Precision};

/// There is a row for each element of the indices. An operand may lack some of their dimensions, and is
/// then the same for those rows. A row whose index is out of range picks nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Picks {
    /// The matrices are stacked along it.
    pub dim: Dim,
    /// What is summed over, in f32.
    pub over: Vec<Dim>,
    pub result: DType,
    /// As for a plain dot.
    pub format: Option<Precision>,
    /// In per-device programs: the indices have one dimension, and ascend along it from 0.
    pub is_sorted: bool,
}

/// The plain form of a sorted op is a loop, which takes a block of one matrix's rows at each turn.
pub struct Blocks {
    pub rows: u64,
    /// Enough, however the rows fall to the matrices.
    pub turns: u64,
}

impl Blocks {
    /// Each matrix's last block is partly wasted, so a block has at most half the mean number of rows.
    pub fn new(rows: u64, matrices: u64) -> Self {
        let block = 1 << (rows / (2 * matrices)).clamp(1, 1024).ilog2();
        Self { rows: block, turns: rows.min(rows / block + matrices) }
    }
}

impl Picks {
    pub fn new(dim: Dim, over: Vec<Dim>, result: DType) -> Self {
        Self { dim, over, result, format: None, is_sorted: false }
    }
}
