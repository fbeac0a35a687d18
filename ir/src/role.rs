//! What the parameters and the results of a function are for.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter};

use crate::{DType, Dim, Type, Value};

/// Passes find a parameter or a result by its role. A function has them in the order of this list,
/// which is the order that the runtime expects. A result takes over the buffer of a parameter that
/// has the same role.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display, EnumIter)]
pub enum Role {
    /// The run's seed, as the programs that give it its first state take it.
    #[strum(to_string = "start_seed")]
    StartSeed,
    /// What keys or values are made from, for the tokens decoded so far.
    #[strum(to_string = "cache {0}")]
    Cache(usize),
    /// An index into [`crate::Schema::weights`].
    #[strum(to_string = "weight {0}")]
    Weight(usize),
    /// An index into [`crate::Schema::slots`].
    #[strum(to_string = "slot {0}")]
    Slot(usize),
    #[strum(to_string = "loss")]
    Loss,
    #[strum(to_string = "gradient_norm")]
    GradientNorm,
    /// An index into [`crate::Schema::metrics`].
    #[strum(to_string = "metric {0}")]
    Metric(usize),
    /// For each layer with experts: its busiest one's rows, over the mean.
    #[strum(to_string = "loads")]
    Loads,
    /// That of each target.
    #[strum(to_string = "cross_entropy")]
    CrossEntropy,
    #[strum(to_string = "logits")]
    Logits,
    /// That of the weight with this index.
    #[strum(to_string = "gradient {0}")]
    Gradient(usize),
    /// For a program that has a share of the batch: a figure of the whole, such as its number of targets.
    #[strum(to_string = "total {0}")]
    Total(usize),
    /// Its term of the gradient of the weight with this index.
    #[strum(to_string = "term {0}")]
    Term(usize),
    /// Its term of a sum that the loss or a metric is made from.
    #[strum(to_string = "reported {0}")]
    Reported(usize),
    /// A buffer on its way between two such programs.
    #[strum(to_string = "parcel {0}")]
    Parcel(usize),
    #[strum(to_string = "{0}")]
    Input(Input),
    /// Those of a function that is no part of a model, as in a kernel's test.
    #[strum(to_string = "operand {0}")]
    Operand(usize),
    #[strum(to_string = "result {0}")]
    Result(usize),
}

/// The values that are at hand for a function's parameters.
pub type ByRole = FxHashMap<Role, Value>;

impl Role {
    /// The number of a role of which a function may have several.
    pub(crate) fn index_mut(&mut self) -> Option<&mut usize> {
        use Role::*;
        match self {
            Cache(index)
            | Weight(index)
            | Slot(index)
            | Metric(index)
            | Gradient(index)
            | Total(index)
            | Term(index)
            | Reported(index)
            | Parcel(index)
            | Operand(index)
            | Result(index)
            | Input(self::Input::Integer(index) | self::Input::Real(index)) => Some(index),
            StartSeed | Loss | CrossEntropy | GradientNorm | Loads | Logits | Input(_) => None,
        }
    }

    pub fn is_input(self) -> bool {
        matches!(self, Self::Input(_))
    }

    pub fn is_weight(self) -> bool {
        matches!(self, Self::Weight(_))
    }
}

impl From<Input> for Role {
    fn from(input: Input) -> Self {
        Self::Input(input)
    }
}

/// What the runtime feeds to each step.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    Display,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Input {
    #[default]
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
    /// Which row of a cache the tokens are for.
    Row,
    /// The field with this index in [`crate::Records::fields`], for each token of its record.
    #[strum(to_string = "integer {0}")]
    Integer(usize),
    #[strum(to_string = "real {0}")]
    Real(usize),
}

impl Input {
    /// Those that every model takes.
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
        let dims = if self.is_scalar() { &[][..] } else { &[batch, seq] };
        Type::new(self.dtype(), dims)
    }

    pub fn is_scalar(self) -> bool {
        Self::COUNTERS.contains(&self) || self == Self::Row
    }

    pub fn dtype(self) -> DType {
        if matches!(self, Self::TargetMask | Self::Real(_)) { DType::F32 } else { DType::I32 }
    }
}
