//! Writes StableHLO ops on tensors whose axes have names, and adds the transposes and broadcasts
//! that StableHLO's positional ops need.

mod contract;
mod control;
mod elementwise;
mod place;
mod shape;

pub use control::Iteration;
pub use elementwise::literal;
pub use place::Place;

use std::collections::HashMap;
use std::fmt::{self, Display, Write};

use itertools::Itertools;
use palmc_ir::hardware::Platform;
use palmc_ir::{DType, Dim};

use crate::GpuKernel;

/// XLA's names for the two memories.
pub const DEVICE_MEMORY: &str = "device";
pub const HOST_MEMORY: &str = "pinned_host";

/// The name of an axis: a dimension of the program, or one that only lowering knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Label {
    Dim(Dim),
    Own(&'static str),
}

/// Axes with their lengths, outermost first.
pub type Shape = Vec<(Label, u64)>;

#[derive(Clone, Debug)]
pub struct Tensor {
    id: u32,
    pub dtype: DType,
    pub shape: Shape,
}

impl Tensor {
    pub fn id(&self) -> u32 {
        self.id
    }

    pub fn labels(&self) -> Vec<Label> {
        self.shape.iter().map(|&(label, _)| label).collect()
    }

    pub fn labels_except(&self, labels: &[Label]) -> Vec<Label> {
        self.labels().into_iter().filter(|label| !labels.contains(label)).collect()
    }

    pub fn has(&self, label: Label) -> bool {
        self.shape.iter().any(|&(own, _)| own == label)
    }

    pub fn axis(&self, label: Label) -> usize {
        self.shape.iter().position(|&(own, _)| own == label).expect("the verifier checked the op")
    }

    pub fn axes(&self, labels: &[Label]) -> Vec<usize> {
        labels.iter().map(|&label| self.axis(label)).collect()
    }

    pub fn len(&self, label: Label) -> u64 {
        self.shape[self.axis(label)].1
    }

    pub fn bytes(&self) -> u64 {
        elements(&self.shape) * self.dtype.bytes()
    }

    pub fn shape_of(&self, labels: &[Label]) -> Shape {
        labels.iter().map(|&label| (label, self.len(label))).collect()
    }

    pub fn shape_with(&self, label: Label, len: u64) -> Shape {
        self.shape.iter().map(|&(own, old)| (own, if own == label { len } else { old })).collect()
    }

    /// The same value under another name for one axis.
    pub fn renamed(&self, from: Label, to: Label) -> Self {
        let rename = |&(label, len): &(Label, u64)| (if label == from { to } else { label }, len);
        Self { shape: self.shape.iter().map(rename).collect(), ..*self }
    }

    pub fn ty(&self) -> String {
        tensor_type(self.dtype, self.shape.iter().map(|&(_, len)| len))
    }
}

impl Display for Tensor {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "%v{}", self.id)
    }
}

pub fn tensor_type(dtype: DType, lengths: impl IntoIterator<Item = u64>) -> String {
    let element = match dtype {
        DType::Bool => "i1",
        DType::F8 => "f8E4M3FN",
        DType::Bf16Bits => "ui16",
        _ => dtype.name(),
    };
    format!("tensor<{}{element}>", lengths.into_iter().map(|len| format!("{len}x")).join(""))
}

pub fn elements(shape: &[(Label, u64)]) -> u64 {
    shape.iter().map(|&(_, len)| len).product()
}

pub fn names<'a>(tensors: impl IntoIterator<Item = &'a Tensor>) -> String {
    tensors.into_iter().join(", ")
}

pub fn types<'a>(tensors: impl IntoIterator<Item = &'a Tensor>) -> String {
    tensors.into_iter().map(Tensor::ty).join(", ")
}

/// The layouts of a custom call's operands or results.
pub fn row_major(tensors: &[Tensor]) -> String {
    let layout = |tensor: &Tensor| match tensor.shape.len() {
        0 => "dense<> : tensor<0xindex>".to_owned(),
        rank => format!("dense<{:?}> : tensor<{rank}xindex>", (0..rank).rev().collect_vec()),
    };
    tensors.iter().map(layout).join(", ")
}

/// `%a: type, %b: type`, as a block declares its parameters.
pub fn declarations(tensors: &[Tensor]) -> String {
    tensors.iter().map(|tensor| format!("{tensor}: {}", tensor.ty())).join(", ")
}

pub struct Writer {
    pub platform: Platform,
    text: String,
    depth: usize,
    next_id: u32,
    /// By a value's id: the loop's parameter for its stack or its sum, and that with the value in it.
    gathered_early: HashMap<u32, [Tensor; 2]>,
    /// By id, for the tensors that only show another's elements.
    places: HashMap<u32, Place>,
    /// Whether its custom calls may be of palmc's CPU kernels.
    pub calls_cpu_kernels: bool,
    /// Those that its custom calls name.
    pub kernels: Vec<GpuKernel>,
    /// By their text without the name.
    pub kernel_names: HashMap<String, String>,
    /// The limits of the hardware that its kernels break, which would be bugs in palmc.
    pub faults: Vec<String>,
}

impl Writer {
    pub fn new(platform: Platform) -> Self {
        let (text, gathered_early, places, kernels, kernel_names, faults) = Default::default();
        Self {
            platform,
            text,
            depth: 0,
            next_id: 0,
            gathered_early,
            places,
            calls_cpu_kernels: false,
            kernels,
            kernel_names,
            faults,
        }
    }

    /// A name for a value that the caller will define.
    pub fn fresh(&mut self, dtype: DType, shape: Shape) -> Tensor {
        self.next_id += 1;
        Tensor { id: self.next_id - 1, dtype, shape }
    }

    pub fn line(&mut self, line: impl Display) {
        let _ = writeln!(self.text, "{:indent$}{line}", "", indent = 2 * self.depth);
    }

    /// Writes `%result = head : (operand types) -> result type`.
    pub fn op(
        &mut self,
        head: impl Display,
        operands: &[&Tensor],
        dtype: DType,
        shape: Shape,
    ) -> Tensor {
        let result = self.fresh(dtype, shape);
        let operands = types(operands.iter().copied());
        self.line(format_args!("{result} = {head} : ({operands}) -> {}", result.ty()));
        result
    }

    /// Writes `%result = head : result type`.
    fn short_op(&mut self, head: impl Display, dtype: DType, shape: Shape) -> Tensor {
        let result = self.fresh(dtype, shape);
        self.line(format_args!("{result} = {head} : {}", result.ty()));
        result
    }

    /// Returns the lines that `write` adds, `levels` deeper, instead of appending them.
    pub fn capture<T>(&mut self, levels: usize, write: impl FnOnce(&mut Self) -> T) -> (String, T) {
        let outer = std::mem::take(&mut self.text);
        self.depth += levels;
        let result = write(self);
        self.depth -= levels;
        (std::mem::replace(&mut self.text, outer), result)
    }

    pub fn append(&mut self, lines: &str) {
        self.text.push_str(lines);
    }

    pub fn finish(self) -> String {
        assert!(
            self.gathered_early.is_empty(),
            "a loop lacks a stack or a sum that its body writes"
        );
        self.text
    }
}
