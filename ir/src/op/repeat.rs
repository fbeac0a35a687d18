//! Loops.

use strum::{Display, EnumString};

use crate::{Axis, Block, Dim, Dims, Type, Value};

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
    /// For a scan that takes many indices in each turn. Slices and stacked values have it in place of `dim`.
    pub chunk: Option<Dim>,
    /// Whether it is the backward pass of another loop, and so starts from the last index.
    pub reverse: bool,
    pub rotation: Option<Rotation>,
    /// Until the pass `stages` has run: the axis whose devices share its work. Each turn over layers is
    /// left to the stage that holds the layer, and each term of a microbatch's results to the one that makes it.
    pub staged: Option<Axis>,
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
    /// The indices of a `scan` in the source, until the pass `scans` has made the next three of it.
    Scan,
    /// The pieces of a split sequence, in the order of their tokens.
    Pieces,
    /// Runs of a scan's steps, at whose starts the backward pass keeps the state.
    Blocks,
    /// The steps of one block.
    Steps,
    /// Parts of the sequence, for an MLP.
    MlpTiles,
    /// Parts of the sequence, for the logits and the loss.
    LossTiles,
    /// Parts of the batch.
    Microbatches,
    /// The shards of other devices, as they pass round a ring.
    Shards,
    /// The further rounds in which rows travel to their experts, where one has not held them all.
    Rounds,
    /// The layers again, for the update of a state that lies on the host.
    Update,
    /// The beats of a pipeline. In each, a stage takes one microbatch forward and another backward.
    Ticks,
    /// The layers that a stage runs in a tick.
    Stretch,
    /// Work outside the layers, which a stage does once in a tick or not at all.
    Once,
    /// All the layers that a stage holds, for work on their weights that is done once a step.
    Held,
}

impl LoopKind {
    /// Whether its backward pass keeps only what it carries, whatever the plan.
    pub fn is_of_a_scan(self) -> bool {
        matches!(self, Self::Scan | Self::Pieces | Self::Blocks | Self::Steps)
    }

    /// Whether the first carried value is how many turns run. The dimension is then the most that can.
    pub fn is_counted(self) -> bool {
        self == Self::Rounds || self.is_segment()
    }

    /// Whether it is a part of a pipeline's tick, and works on the buffers that the ticks carry.
    pub fn is_segment(self) -> bool {
        matches!(self, Self::Stretch | Self::Once)
    }
}

impl Loop {
    /// One with no body yet.
    pub fn over(kind: LoopKind, dim: Dim) -> Self {
        Self { kind, dim, ..Self::default() }
    }

    /// The same with no body.
    pub fn header(&self) -> Self {
        let Self { dim, kind, chunk, reverse, rotation, staged, .. } = *self;
        Self { dim, kind, chunk, reverse, rotation, staged, ..Self::default() }
    }

    /// How often its body runs. A last chunk that is partly padding counts for its real part.
    pub fn turns(&self, dims: &Dims) -> f64 {
        dims.size(self.dim) as f64 / dims.product(self.chunk.as_slice()) as f64
    }

    pub fn is_scan_along(&self, dim: Dim) -> bool {
        self.kind == LoopKind::Scan && self.dim == dim
    }

    /// The type of what one turn reads of a stack.
    pub fn slice_type(&self, stack: &Type) -> Type {
        let dims =
            stack.dims.iter().filter_map(|&it| if it == self.dim { self.chunk } else { Some(it) });
        let mut ty = Type { dims: dims.collect(), ..stack.clone() };
        ty.layout.set(self.dim, &[]);
        ty
    }

    /// The type of one of its results, from that of its body's.
    pub fn result_type(&self, at: usize, yielded: &Type) -> Type {
        let (mut ty, is_stacked) =
            (yielded.clone(), (self.carried..self.carried + self.stacked).contains(&at));
        match ty.dims.iter().position(|&dim| Some(dim) == self.chunk) {
            _ if !is_stacked => {}
            Some(at) => ty.dims[at] = self.dim,
            None => ty.dims.insert(0, self.dim),
        }
        match (self.staged, self.kind) {
            (Some(axis), LoopKind::Layers) if is_stacked => ty.layout.set(self.dim, &[axis]),
            (Some(axis), LoopKind::Microbatches) if !ty.layout.splits_over(axis) => {
                ty.layout.pending.insert(axis);
            }
            _ => {}
        }
        ty
    }

    /// The axes that split its dimension, in the stacks that it slices.
    pub fn stack_axes(&self) -> &[Axis] {
        if self.kind == LoopKind::Layers { self.staged.as_slice() } else { &[] }
    }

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
