//! A whole model, as the frontend hands it to the passes.

use serde::{Deserialize, Serialize};

use crate::{DType, Dim, Dims, Function, Span, Type, Value};

/// A model and how it is trained, with no mention of devices.
#[derive(Clone, Debug)]
pub struct Program {
    pub dims: Dims,
    /// The rows and the positions of the model's input.
    pub batch: Dim,
    pub seq: Dim,
    /// The dimension that the model's output has besides those two.
    pub vocab: Dim,
    /// Parameters and optimizer state, as the user sees them.
    pub declared: Vec<Declared>,
    /// The buffers that hold the parameters.
    pub weights: Vec<Stored>,
    /// The buffers that hold the optimizer's state.
    pub slots: Vec<Stored>,
    /// The names of the model's own metrics.
    pub metrics: Vec<String>,
    /// `(seed, given weights) -> (weights, slots)`. Only the slots read the given weights, which are
    /// those that training starts from. The optimizer pass leaves `(seed) -> (weights, slots)`.
    pub init: Function,
    /// `(Input::ALL, weights) -> (loss, metrics)`, all f32 scalars. That of a share of the batch
    /// takes more parameters after the weights, which passes hand on.
    pub loss: Function,
    /// A value that `loss` computes: the model's result.
    pub logits: Value,
    /// Another: the mean cross-entropy, whatever loss the model is trained with.
    pub cross_entropy: Value,
    /// `(Input::COUNTERS, weights, gradients of the trainable weights, slots) -> (weights, slots)`.
    pub update: Function,
}

/// A parameter, or one tensor of an optimizer's state for a parameter.
#[derive(Clone, Debug)]
pub struct Declared {
    /// Such as `block.norm.scale`. State has its parameter's path, a colon and its own name.
    pub path: String,
    /// The name of each enclosing `repeat`, outermost first, and how many of its layers have
    /// this tensor.
    pub layers: Vec<(String, u64)>,
    /// The dimensions of one layer, in declared order.
    pub dims: Vec<Dim>,
    pub span: Span,
}

/// A buffer that lives from step to step.
#[derive(Clone, Debug)]
pub struct Stored {
    /// The loop dimensions come first.
    pub ty: Type,
    /// One piece, or one for each part of the buffer's fused dimension.
    pub pieces: Vec<Piece>,
    pub trainable: bool,
}

/// Some layers of a declared tensor. Layers that differ by turns are stored apart, one piece for
/// each turn, so that every loop runs over whole buffers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    /// An index into [`Program::declared`].
    pub declared: usize,
    /// One for each of [`Declared::layers`].
    pub stacks: Vec<Stack>,
}

/// Index `i` along `dim` holds layer `start + step * i` of the declared tensor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stack {
    pub dim: Dim,
    pub start: u64,
    pub step: u64,
}

/// What the runtime feeds to each step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Input {
    Seed,
    /// Counts from 1.
    Step,
    /// The step at which the run is to end.
    LastStep,
    Tokens,
    /// The token to predict at each position.
    Targets,
    /// 1 where there is a target, and 0 where there is none.
    TargetMask,
    /// Counts from 0 in each document.
    Positions,
    /// Equal for the tokens of a row that belong to one document.
    Documents,
    /// Of each token's document, as far as the row has it. Its last target counts, up to `seq` in all.
    Lengths,
}

impl Input {
    pub const ALL: [Self; 9] = [
        Self::Seed,
        Self::Step,
        Self::LastStep,
        Self::Tokens,
        Self::Targets,
        Self::TargetMask,
        Self::Positions,
        Self::Documents,
        Self::Lengths,
    ];

    /// The scalars, which optimizers read too.
    pub const COUNTERS: [Self; 3] = [Self::Seed, Self::Step, Self::LastStep];

    pub fn ty(self, batch: Dim, seq: Dim) -> Type {
        match self {
            Self::Seed | Self::Step | Self::LastStep => Type::new(DType::I32, []),
            Self::TargetMask => Type::new(DType::F32, [batch, seq]),
            _ => Type::new(DType::I32, [batch, seq]),
        }
    }
}

impl Program {
    /// The declared parameters, without the optimizer's state.
    pub fn params(&self) -> impl Iterator<Item = &Declared> {
        let pieces = self.weights.iter().flat_map(|stored| &stored.pieces);
        let indices: std::collections::BTreeSet<_> = pieces.map(|piece| piece.declared).collect();
        indices.into_iter().map(|index| &self.declared[index])
    }

    pub fn param_count(&self) -> u64 {
        self.params().map(|param| param.elements(&self.dims)).fold(0, u64::saturating_add)
    }
}

impl Declared {
    /// The name and size of each dimension, the layers first.
    pub fn shape(&self, dims: &Dims) -> Vec<(String, u64)> {
        let own = self.dims.iter().map(|&dim| (dims.name(dim).to_owned(), dims.size(dim)));
        self.layers.iter().cloned().chain(own).collect()
    }

    pub fn elements(&self, dims: &Dims) -> u64 {
        let layers = self.layers.iter().map(|(_, count)| *count);
        layers.fold(dims.product(&self.dims), u64::saturating_mul)
    }
}

impl Stored {
    pub fn fused_dim(&self, dims: &Dims) -> Option<Dim> {
        self.ty.dims.iter().copied().find(|&dim| dims.is_fused(dim))
    }
}
