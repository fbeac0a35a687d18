//! Loops.

use strum::{Display, EnumString};

use crate::{Axis, Block, Dim, Value};

/// Runs a block once for each index of a dimension. The block may read values from outside.
///
/// | | First | Then | Last |
/// |---|---|---|---|
/// | operands | initial carried values | tensors to slice along `dim` | |
/// | block parameters | the `i32` index | carried values | slices |
/// | block and op results | carried values | values to stack along `dim` | values to sum |
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Loop {
    pub dim: Dim,
    pub kind: LoopKind,
    /// Whether it is the backward pass of another loop, and so starts from the last index.
    pub reverse: bool,
    pub rotation: Option<Rotation>,
    pub carried: usize,
    pub stacked: usize,
    pub body: Block,
}

/// Each device starts at another index, and wraps round: at its own place along an axis, plus `ahead`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rotation {
    pub axis: Axis,
    pub ahead: u64,
}

/// What a loop runs over.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, EnumString, Display)]
#[strum(serialize_all = "snake_case")]
pub enum LoopKind {
    /// Those of a `repeat` in the source.
    #[default]
    Layers,
    /// Parts of the sequence, for an MLP.
    MlpTiles,
    /// Parts of the sequence, for the logits and the loss.
    LossTiles,
    /// Parts of the batch.
    Microbatches,
    /// The shards of other devices, as they pass round a ring.
    Shards,
    /// The further rounds in which rows travel to their experts, where one has not held them all. The
    /// first carried value is how many are needed, and the loop's dimension the most that can be.
    Rounds,
    /// The layers again, for the update of a state that lies on the host.
    Update,
}

impl Loop {
    /// Splits the results of the op or of its body into the carried, stacked and summed ones.
    pub fn split<'a, T>(&self, results: &'a [T]) -> [&'a [T]; 3] {
        let (carried, rest) = results.split_at(self.carried);
        let (stacked, summed) = rest.split_at(self.stacked);
        [carried, stacked, summed]
    }

    pub fn carried_params(&self) -> &[Value] {
        &self.body.params[1..=self.carried]
    }

    pub fn sliced_params(&self) -> &[Value] {
        &self.body.params[1 + self.carried..]
    }
}
