//! A whole model, as the frontend hands it to the passes.

use itertools::Itertools;

use crate::manifest::Means;
use crate::{
    Dim, Dims, Function, Input, OpKind, Origins, Picks, Precision, Records, Role, Span, Type,
};

/// A model and how it is trained, with no mention of devices.
#[derive(Clone, Debug)]
pub struct Program {
    pub schema: Schema,
    /// `(weights, seed) -> (weights, slots)`. Only the slots read the given weights, which are those
    /// that training starts from.
    pub init: Function,
    /// `(weights, inputs) -> (loss, metrics, cross-entropy, logits)`. The loss and the metrics are f32
    /// scalars. The cross-entropy is there, whatever the loss, if the targets are the next tokens.
    pub forward: Function,
    /// `(weights, slots, gradients of the trainable weights, counters) -> (weights, slots, metrics)`.
    pub update: Function,
}

/// What a program is fed and what it stores. The [`Role`]s of its functions refer to this.
#[derive(Clone, Debug)]
pub struct Schema {
    pub dims: Dims,
    /// The rows and the positions of the model's input.
    pub batch: Dim,
    pub seq: Dim,
    /// The dimension that the model's output has besides those two.
    pub vocab: Dim,
    /// Token ids are indices of this. It is `vocab`, unless the model predicts something else.
    pub token_ids: Dim,
    /// Parameters and optimizer state, as the user sees them.
    pub declared: Vec<Declared>,
    /// The buffers that hold the parameters.
    pub weights: Vec<Stored>,
    /// The buffers that hold the optimizer's state.
    pub slots: Vec<Stored>,
    /// The names of the metrics of `forward`, and of those of `update`.
    pub metrics: Vec<String>,
    pub optimizer_metrics: Vec<String>,
    pub means: Means,
    pub origins: Origins,
    pub records: Records,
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
    /// The format in which matmuls read it, if the source asks for one. Lookups too keep f32.
    pub format: Option<Precision>,
    /// Whether its optimizer gets a statistic of the batch in place of a gradient.
    pub observes: bool,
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
    /// An index into [`Schema::declared`].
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

impl Program {
    /// The dimensions along which dots pick their matrices.
    pub fn expert_dims(&self) -> Vec<Dim> {
        let mut dims = Vec::new();
        self.forward.body.walk(&mut |op| dims.extend(op.kind.picks().map(|picks| picks.dim)));
        dims.into_iter().unique().collect()
    }

    /// How many parameters one token meets: of the experts' own, only the share that it picks.
    pub fn active_param_count(&self) -> u64 {
        let (schema, forward) = (&self.schema, self.loss());
        let (mut weights, experts) = (forward.weight_slices(), self.expert_dims());
        let mut shares = vec![None; schema.weights.len()];
        forward.body.walk(&mut |op| match (&op.kind, &op.operands[..]) {
            (OpKind::PickedDot(Picks { dim, .. }), &[_, stack, indices])
            | (OpKind::Lookup(dim), &[stack, indices]) => {
                if let Some(&weight) = weights.get(&stack).filter(|_| experts.contains(dim)) {
                    let picks = forward.ty(indices).dims_except(&[schema.batch, schema.seq]);
                    let share = schema.dims.product(&picks) as f64 / schema.dims.size(*dim) as f64;
                    *shares[weight].get_or_insert(0.0) += share;
                }
            }
            (_, operands)
                if op.body().is_none() && !forward.ty(op.results[0]).has(schema.batch) =>
            {
                let weight = operands.iter().find_map(|operand| weights.get(operand).copied());
                weights.extend(op.results.iter().filter_map(|&result| Some((result, weight?))));
            }
            _ => {}
        });
        let idle = schema.weights.iter().zip(shares).map(|(stored, share): (_, Option<f64>)| {
            let elements = schema.dims.product(&stored.ty.dims) as f64;
            (elements * (1.0 - share.unwrap_or(1.0).min(1.0))).round() as u64
        });
        idle.fold(schema.param_count(), u64::saturating_sub)
    }

    /// The indices of the records' fields that one result depends on.
    pub fn fields_read_by(&self, result: Role) -> Vec<usize> {
        let function = self.forward.clone().giving(|role| role == result);
        let uses = function.use_counts();
        let read = function.params().filter_map(|(role, param)| match role {
            Role::Input(Input::Integer(field) | Input::Real(field)) if uses[param.index()] > 0 => {
                Some(field)
            }
            _ => None,
        });
        read.collect()
    }

    /// `(weights, inputs) -> (loss, metrics)`, with nothing that those do not need.
    pub fn loss(&self) -> Function {
        self.forward.clone().giving(|role| matches!(role, Role::Loss | Role::Metric(_)))
    }
}

impl Schema {
    /// The weights and then the slots, with their roles.
    pub fn state(&self) -> impl Iterator<Item = (Role, &Stored)> {
        let weights = self.weights.iter().enumerate().map(|(at, it)| (Role::Weight(at), it));
        weights.chain(self.slots.iter().enumerate().map(|(at, it)| (Role::Slot(at), it)))
    }

    /// The weights that have gradients, with their indices.
    pub fn trainable(&self) -> impl Iterator<Item = (usize, &Stored)> {
        self.weights.iter().enumerate().filter(|(_, stored)| stored.trainable)
    }

    /// The buffer that a role's value has the shape of, if any.
    pub fn stored(&self, role: Role) -> Option<&Stored> {
        match role {
            Role::Weight(at) | Role::Gradient(at) | Role::Term(at) => Some(&self.weights[at]),
            Role::Slot(at) => Some(&self.slots[at]),
            _ => None,
        }
    }

    /// The first declared tensor in a buffer, which before fusion is the only one.
    pub fn declared_in(&self, stored: &Stored) -> &Declared {
        &self.declared[stored.pieces[0].declared]
    }

    /// The declared parameters, without the optimizer's state.
    pub fn params(&self) -> impl Iterator<Item = &Declared> {
        let pieces = self.weights.iter().flat_map(|stored| &stored.pieces);
        let indices: std::collections::BTreeSet<_> = pieces.map(|piece| piece.declared).collect();
        indices.into_iter().map(|index| &self.declared[index])
    }

    /// Those of them that have no gradient and no state.
    pub fn frozen(&self) -> impl Iterator<Item = &Declared> {
        let pieces = self.weights.iter().filter(|it| !it.trainable).flat_map(|it| &it.pieces);
        pieces.map(|piece| piece.declared).sorted().dedup().map(|index| &self.declared[index])
    }

    /// Whether a buffer is frozen, and all in it comes in bf16.
    pub fn is_kept_in_bf16(&self, stored: &Stored) -> bool {
        let is_bf16 =
            |piece: &Piece| self.origins.in_bf16.contains(&self.declared[piece.declared].path);
        !stored.trainable && stored.pieces.iter().all(is_bf16)
    }

    /// Those that observe are statistics, and do not count.
    pub fn param_count(&self) -> u64 {
        self.params()
            .filter(|param| !param.observes)
            .map(|param| param.elements(&self.dims))
            .fold(0, u64::saturating_add)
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
