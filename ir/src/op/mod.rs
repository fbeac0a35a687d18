//! The ops. Each lines its operands up by dimension, never by position.
//!
//! An op is a variant of [`OpKind`], a [declaration](declare) of what it does, and a
//! [spelling](spelling). Neither has a default, so a new op does not compile without them.

mod attention;
mod collective;
mod declaration;
mod declare;
mod func;
mod picks;
mod repeat;
mod spelling;

use std::rc::Rc;

use strum::EnumIter;

use crate::{Axis, DType, Dim, Part, Precision};
pub use attention::{Attention, AttentionOperands, Backward, Places};
pub use collective::Collective;
pub(crate) use declaration::{Check, require};
pub use declaration::{Declaration, Outcome, Work};
pub use func::{Comparison, Func, Reduction};
pub use picks::{Blocks, Picks};
pub use repeat::{Loop, LoopKind, Rotation};

/// An `f64` that compares by its bits, so that ops can be hashed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Number(u64);

impl Number {
    pub fn get(self) -> f64 {
        f64::from_bits(self.0)
    }
}

impl From<f64> for Number {
    fn from(value: f64) -> Self {
        Self(value.to_bits())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, EnumIter)]
pub enum OpKind {
    /// A scalar. Booleans are 0 and 1.
    Constant(Number, DType),
    /// One constant for each index of a dimension.
    Table(Dim, Rc<[Number]>, DType),
    /// The `i32` index along a dimension.
    Iota(Dim),
    /// Elementwise. The result has every dimension that any operand has.
    Map(Func),
    /// Repeats the operand until it has all of these dimensions.
    Broadcast(Vec<Dim>),
    Reduce(Reduction, Vec<Dim>),
    /// The product of two operands of one dtype, summed in f32 over dimensions that both have.
    Dot {
        over: Vec<Dim>,
        result: DType,
        /// What the operands are to be rounded to, until the pass `precision` has done so or,
        /// for FP8, the pass `scale`.
        format: Option<Precision>,
    },
    /// `(rows, stack, indices)`: each row times the matrix that its index picks, or zeros if it picks none.
    PickedDot(Picks),
    /// `(left, right, indices)`: the gradient of such a stack. For each matrix, it sums the outer products
    /// of the rows that picked it. `over` lists the dimensions of the indices.
    ScatterDot(Picks),
    /// `(table, indices)`: reads the table along a dimension that the indices lack. Their other
    /// common dimensions line up. An index out of range reads zero.
    Lookup(Dim),
    /// `(updates, indices)`: the transpose of `Lookup`. Sums over the dimensions `over` of the
    /// indices, into the places along `dim` that they name, in f32.
    Scatter {
        dim: Dim,
        over: Vec<Dim>,
    },
    /// The `i32` indices along `over` of the largest elements, in order, one for each index of `into`.
    /// Of equal elements the first comes first.
    TopK {
        over: Dim,
        into: Dim,
    },
    /// The `i32` indices that put `i32`s in ascending order along a dimension. Equal ones keep theirs.
    Order(Dim),
    /// Each element is the one so many places before it along a dimension, or zero. The pass `scans`
    /// replaces it.
    Delay {
        dim: Dim,
        by: u64,
    },
    /// `(whole, part, start)`: the whole, with a stretch of `dim` from the `i32` `start` replaced by a
    /// tensor that has `part` in its place. The stretch must fit. `start` is a scalar, or has one other
    /// dimension of the whole.
    Overwrite {
        dim: Dim,
        part: Dim,
    },
    /// Flattens `from` and unflattens it as `to`, outermost first: a split, a merge or a rename.
    Reshape {
        from: Vec<Dim>,
        to: Vec<Dim>,
    },
    /// Lays each operand's part end to end, along a new dimension.
    Join(Vec<Part>, Dim),
    /// The inverse of `Join`, with one result for each part.
    Cut(Vec<Part>, Dim),
    /// Cuts each shard of a dimension into tiles of equal length, padded with zeros.
    Tile(Tiles),
    /// The inverse of `Tile`.
    Untile(Tiles),
    /// From [`AttentionOperands`] to the output and its log-sum-exp.
    Attention(Attention),
    /// From [`AttentionOperands`] to the gradients of the query, the key and the value.
    AttentionBackward(Attention),
    Loop(Box<Loop>),
    /// Overwrites the padding of these dimensions. Per-device programs only.
    Mask(Vec<Dim>, Number),
    /// The same elements on each device, with dimensions of the same extents in place of some, and
    /// any layout. Per-device programs only.
    Retype(Vec<(Dim, Dim)>),
    /// `(stack, index)`: the slice at an `i32` scalar that is in range. No axis may split the dimension.
    Pick(Dim),
    /// Gives its operands as they are, but none before all are in memory. Per-device programs only.
    Barrier,
    /// Copies a tensor to the host's memory. Per-device programs only.
    Offload,
    /// The inverse of `Offload`.
    Fetch,
    /// Changes a tensor's layout. Per-device programs only.
    Collective(Collective),
}

impl OpKind {
    /// A dot whose operands stay in the format that they have.
    pub fn dot(over: Vec<Dim>, result: DType) -> Self {
        Self::Dot { over, result, format: None }
    }

    /// The options of a dot that picks its matrices, or of its scattering twin.
    pub fn picks(&self) -> Option<&Picks> {
        match self {
            Self::PickedDot(picks) | Self::ScatterDot(picks) => Some(picks),
            _ => None,
        }
    }

    /// What a matmul of any kind sums over.
    pub fn multiplies_over(&self) -> Option<&[Dim]> {
        match self {
            Self::Dot { over, .. } => Some(over),
            kind => kind.picks().map(|picks| &picks.over[..]),
        }
    }

    /// The dtype of a matmul's result, and the format that its operands are to be rounded to.
    pub fn formats_mut(&mut self) -> Option<(&mut DType, &mut Option<Precision>)> {
        match self {
            Self::Dot { result, format, .. } | Self::PickedDot(Picks { result, format, .. }) => {
                Some((result, format))
            }
            _ => None,
        }
    }

    pub fn format(&self) -> Option<Precision> {
        match self {
            Self::Dot { format, .. } | Self::PickedDot(Picks { format, .. }) => *format,
            _ => None,
        }
    }

    /// The options of attention or of its backward op.
    pub fn attention(&self) -> Option<&Attention> {
        match self {
            Self::Attention(options) | Self::AttentionBackward(options) => Some(options),
            _ => None,
        }
    }
}

/// `whole` as `[index, tile]`. A tile has a stretch of every shard, so that no data moves.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tiles {
    pub whole: Dim,
    pub index: Dim,
    pub tile: Dim,
    /// Those that split `whole` into the shards, and that divide `tile` evenly.
    pub axes: Vec<Axis>,
}
