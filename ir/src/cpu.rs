//! What a program asks of the CPU's kernels. Codegen writes a [`Kernel`] as JSON into a custom call,
//! and the runtime hands that to the kernels with the call's buffers.
//!
//! Compiled directories hold these calls, so the JSON is a stored format. [`TARGET`] has its version.

use serde::{Deserialize, Serialize};

use crate::{DType, Func, Reduction};

/// The name that the custom calls have.
pub const TARGET: &str = "palmc_cpu_v1";

/// With fewer heads than this, attention's backward op deals each head's queries to several tasks. Each
/// sums the keys' gradients by itself, so their number decides the rounding and must not follow the cores.
pub const LEAST_BACKWARD_TASKS: u64 = 16;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Kernel {
    /// Leaves its outputs as they are: a loop's stacks need not be cleared.
    Allocate,
    Matmul(Box<Matmul>),
    PickedMatmul(Box<PickedMatmul>),
    Attention(Box<Attention>),
    Chain(Vec<Section>),
}

/// An element of one of a call's buffers, for each index of the kernel's axes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct View {
    /// The outputs are counted first, and then the inputs.
    pub buffer: usize,
    pub dtype: DType,
    /// In elements, as the strides are.
    pub start: u64,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub picks: Vec<Pick>,
    /// One for each axis. It is zero for an axis that the tensor lacks.
    pub strides: Vec<u64>,
}

/// Moves a view's start by an index that is known only as the program runs, such as a layer's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pick {
    /// It holds one `i32`, which is clamped to `0..=last`.
    pub buffer: usize,
    pub last: u64,
    pub stride: u64,
}

/// The numbers of some of a kernel's axes, outermost first.
pub type Axes = Vec<usize>;

/// `result[batch, rows, columns] = sum over depth of left[batch, rows, depth] * right[batch, depth, columns]`
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Matmul {
    pub lengths: Vec<u64>,
    pub batch: Axes,
    pub rows: Axes,
    pub columns: Axes,
    pub depth: Axes,
    pub left: View,
    pub right: View,
    pub result: View,
    /// Whether the product is added to what the result holds.
    pub adds: bool,
}

/// A [picked dot](crate::OpKind::PickedDot) or a [scattering one](crate::OpKind::ScatterDot).
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PickedMatmul {
    /// Its batch is the stack of matrices, which is the right operand or, if it scatters, the result.
    pub matmul: Matmul,
    /// One for each row or, if it scatters, for each index of the depth.
    pub indices: View,
    pub scatters: bool,
}

/// [Attention](crate::Attention), or its backward op.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attention {
    pub lengths: Vec<u64>,
    /// Those that queries and keys share.
    pub heads: Axes,
    /// The sequence, and then the heads that share a key.
    pub queries: Axes,
    pub keys: Axes,
    /// What a query and a key are multiplied over.
    pub over: Axes,
    /// Those of a value. They may be `over`.
    pub features: Axes,
    pub scale: f32,
    pub causal: bool,
    pub window: Option<u32>,
    pub soft_cap: Option<f32>,
    pub query: View,
    pub key: View,
    pub value: View,
    pub query_places: Places,
    pub key_places: Places,
    /// The forward op writes these two, and the backward op reads them.
    pub output: View,
    pub log_sum: View,
    pub gradients: Option<Gradients>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Places {
    pub position: View,
    pub document: View,
}

/// The backward op reads those of its results, and writes the others.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gradients {
    pub output: View,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub log_sum: Option<View>,
    pub query: View,
    pub key: View,
    pub value: View,
}

/// Elementwise ops and reductions over one space of indices.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Section {
    pub lengths: Vec<u64>,
    /// How many of the last axes make a row. It is zero if no node reduces.
    pub row_axes: usize,
    /// Each comes after those that it reads.
    pub nodes: Vec<Node>,
    /// An index is stored after all its loads, so an output may lie over an input of the same view.
    pub stores: Vec<Store>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Node {
    /// The bits of an `f32` or an `i32`. Booleans are 0 and 1.
    Constant(u32, DType),
    Load(View),
    Map(Func, Vec<usize>),
    /// Along the row.
    Reduce(Reduction, usize),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Store {
    pub node: usize,
    pub view: View,
    /// Whether each element gets the sum of all that fall on it. The view must then be dense.
    pub sums: bool,
}

/// Whether a chain can hold the function. XLA has the others.
pub fn computes(func: Func, operands: DType) -> bool {
    use Func::*;
    match func {
        _ if operands == DType::Bf16Bits => false,
        Cast(to) => to != DType::Bf16Bits,
        StopGradient | Compare(_) | Select => true,
        Not | And | Or => operands == DType::Bool,
        Neg | Abs | Add | Sub | Mul | Max | Min => operands != DType::Bool,
        Hash | Uniform => operands == DType::I32,
        Sign | Floor | Exp | Log | Sqrt | Rsqrt | Tanh | Sigmoid | Erf | ErfInv | Div => {
            operands.is_float()
        }
        Log1p | Sin | Cos | Rem | Pow | PowerOfTwo => false,
    }
}
