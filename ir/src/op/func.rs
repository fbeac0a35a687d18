//! The elementwise functions, and the reductions.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter, EnumString, IntoStaticStr};

use crate::DType;

/// Operands have one dtype, apart from the condition of `Select`.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    EnumIter,
    IntoStaticStr,
    Serialize,
    Deserialize,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Func {
    #[default]
    Neg,
    Abs,
    Sign,
    Floor,
    /// Of an `f32`: its exponent alone, which is the largest power of two up to its size.
    PowerOfTwo,
    Exp,
    Log,
    Log1p,
    Sqrt,
    Rsqrt,
    Tanh,
    Sigmoid,
    Erf,
    ErfInv,
    Sin,
    Cos,
    Not,
    /// The identity, with a derivative of zero.
    StopGradient,
    /// From float to `i32`, it rounds toward zero.
    Cast(DType),
    /// `Add`, `Sub` and `Mul` wrap around on `i32`.
    Add,
    Sub,
    Mul,
    /// On `i32`, it rounds toward zero.
    Div,
    /// Has the sign of the dividend.
    Rem,
    Pow,
    #[strum(serialize = "maximum")]
    Max,
    #[strum(serialize = "minimum")]
    Min,
    And,
    Or,
    Compare(Comparison),
    /// `(condition, if true, if false)`.
    Select,
    /// `(key, key, counter, counter)`, all `i32`, to 32 random bits by Threefry-2x32.
    Hash,
    /// Random bits to an `f32` strictly between 0 and 1.
    Uniform,
}

impl Func {
    pub fn arity(self) -> usize {
        use Func::*;
        match self {
            Hash => 4,
            Select => 3,
            Add | Sub | Mul | Div | Rem | Pow | Max | Min | And | Or | Compare(_) => 2,
            Neg | Abs | Sign | Floor | Exp | Log | Log1p | Sqrt | Rsqrt | Tanh | Sigmoid | Erf
            | ErfInv | Sin | Cos | PowerOfTwo | Not | StopGradient | Cast(_) | Uniform => 1,
        }
    }
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    EnumIter,
    IntoStaticStr,
    Serialize,
    Deserialize,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Comparison {
    #[default]
    Eq,
    Ne,
    Lt,
    Le,
    Gt,
    Ge,
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    EnumIter,
    IntoStaticStr,
    EnumString,
    Display,
    Serialize,
    Deserialize,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Reduction {
    #[default]
    Sum,
    Max,
    Min,
}

impl Reduction {
    /// The value that changes no result. As an `i32` constant, an infinity saturates.
    pub fn identity(self) -> f64 {
        match self {
            Self::Sum => 0.0,
            Self::Max => f64::NEG_INFINITY,
            Self::Min => f64::INFINITY,
        }
    }
}
