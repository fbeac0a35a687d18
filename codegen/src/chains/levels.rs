//! Which of a block's ops a chain can hold, and which can share one.
//!
//! A value's level is the most ops of other kinds, such as matmuls, on any path to it. A chain gives
//! values of one level, and reads only such ops' results and values of lower levels. So no chain waits
//! for itself, however they are grouped.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;
use palmc_ir::{Block, DType, Func, Op, OpKind, Reduction, Value, cpu};

use super::Finder;
use crate::gpu;
use crate::hlo::{Label, elements};

/// A longer run of ops is cut in two.
const DEEPEST: u32 = 100;
/// A tensor so many times smaller than another costs nothing to read beside it.
const SLIGHT: u64 = 8;
/// A sum over rows is gathered in a GPU's shared memory, or in a CPU's cache.
const LONGEST_SUMMED_ROW: u64 = 24 << 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// A chain can hold it.
    Link,
    /// A chain can end in it, and XLA adds up the parts.
    SumOfRows,
    /// XLA can compute its operands within it.
    Fusing,
    /// It reads its operands from memory.
    Reading,
}

pub struct Fact<'a> {
    pub op: &'a Op,
    pub role: Role,
    pub level: u32,
    depth: u32,
    /// The wide tensors that a later chain would read, to compute it again.
    sources: Vec<Value>,
}

pub struct Levels<'a> {
    pub finder: &'a Finder<'a>,
    /// For the results of the block's ops.
    pub facts: HashMap<Value, Fact<'a>>,
    /// What must be in memory whatever the chains are, in the order of first use.
    pub stored: Vec<Value>,
    is_stored: HashSet<Value>,
    /// Those of the block.
    results: &'a [Value],
}

impl<'a> Levels<'a> {
    pub fn new(finder: &'a Finder, block: &'a Block, left_to_xla: &HashSet<Value>) -> Self {
        let roles = block.ops.iter().map(|op| match role(finder, op) {
            Role::Link | Role::SumOfRows
                if op.results.iter().any(|it| left_to_xla.contains(it)) =>
            {
                Role::Fusing
            }
            role => role,
        });
        let ops = block.ops.iter().zip(roles).collect_vec();
        let read =
            ops.iter().filter(|(_, role)| *role == Role::Reading).flat_map(|(op, _)| op.inputs());
        let stored = read.chain(block.results.iter().copied()).unique().collect_vec();
        let is_stored = stored.iter().copied().collect();
        let mut levels =
            Self { finder, facts: HashMap::new(), stored, is_stored, results: &block.results };
        ops.into_iter().for_each(|(op, role)| levels.add(op, role));
        if finder.is_cpu() {
            levels.delay(block);
        }
        levels
    }

    /// Whether the CPU's kernels can read the value where its operand lies.
    pub fn is_view(&self, value: Value) -> bool {
        let only_moves = match self.facts[&value].op {
            Op { kind: OpKind::Map(Func::Cast(DType::F32)), operands, .. } => {
                self.finder.function.ty(operands[0]).dtype == DType::Bf16
            }
            Op { kind, .. } => {
                matches!(kind, OpKind::Cut(..) | OpKind::Reshape { .. } | OpKind::Broadcast(_))
            }
        };
        self.finder.is_cpu() && only_moves && !self.results.contains(&value)
    }

    pub fn level(&self, value: Value) -> u32 {
        self.facts.get(&value).map_or(0, |fact| fact.level)
    }

    /// The op, if a chain at this level should compute the value rather than read it.
    pub fn computed_at(&self, level: u32, value: Value) -> Option<&'a Op> {
        let fact = self.facts.get(&value).filter(|fact| fact.role == Role::Link)?;
        (fact.level == level || self.is_cheap(value, fact)).then_some(fact.op)
    }

    /// Whether computing it again moves no more bytes than writing it and reading it back.
    fn is_cheap(&self, value: Value, fact: &Fact) -> bool {
        let bytes = |value: Value| self.finder.function.ty(value).dtype.bytes();
        !self.is_stored.contains(&value)
            && !matches!(fact.op.kind, OpKind::Reduce(..))
            && self.large_sources(value).map(bytes).sum::<u64>() <= 2 * bytes(value)
    }

    /// What a chain would spend its time on reading, to compute the value.
    pub(super) fn large_sources(&self, value: Value) -> impl Iterator<Item = Value> {
        let size = |value: Value| elements(&self.finder.shape(value));
        let is_large =
            move |source: &Value| !self.finder.is_cpu() || SLIGHT * size(*source) > size(value);
        self.facts[&value].sources.iter().copied().filter(is_large)
    }

    fn add(&mut self, op: &'a Op, mut role: Role) {
        let inputs = op.inputs();
        let known = inputs.iter().filter_map(|input| self.facts.get(input));
        let (level, depth) = known
            .fold((0, 0), |(level, depth), fact| (fact.level.max(level), fact.depth.max(depth)));
        if role == Role::Link && depth >= DEEPEST {
            role = Role::Fusing;
        }
        let (level, depth) = if role == Role::Link { (level, depth + 1) } else { (level + 1, 0) };
        let sources = |input: &Value| match self.computed_at(u32::MAX, *input) {
            Some(_) => self.facts[input].sources.clone(),
            None => Vec::from_iter(self.finder.is_wide(*input).then_some(*input)),
        };
        let sources = inputs.iter().flat_map(sources).unique().collect_vec();
        for &result in &op.results {
            self.facts.insert(result, Fact { op, role, level, depth, sources: sources.clone() });
        }
    }
}

fn role(finder: &Finder, op: &Op) -> Role {
    let has_tokens = |dims: &[_]| dims.iter().any(|dim| finder.token_dims.contains(dim));
    let types = finder.function.types(&op.operands);
    let is_scattered = |&value: &Value| {
        finder.definition(value).is_some_and(|it| matches!(it.kind, OpKind::Scatter { .. }))
    };
    let is_link = match &op.kind {
        _ if types.iter().any(|ty| ty.dtype == DType::Bf16Bits || ty.layout.on_host) => {
            return Role::Reading;
        }
        OpKind::Map(Func::Cast(DType::F8)) => false,
        _ if types.iter().any(|ty| ty.dtype == DType::F8) => false,
        OpKind::Constant(..) | OpKind::Broadcast(_) => true,
        OpKind::Cut(..) if finder.is_made_in_parts(op.operands[0]) => return Role::Reading,
        // XLA then scatters straight into the other term, and needs no table of zeros.
        OpKind::Map(Func::Add) if finder.is_cpu() && op.operands.iter().any(is_scattered) => false,
        OpKind::Map(func) if finder.is_cpu() => cpu::computes(*func, types[types.len() - 1].dtype),
        OpKind::Map(func) => gpu::computes(*func, types[0].dtype),
        OpKind::Reshape { from, to } => !has_tokens(from) && !has_tokens(to),
        OpKind::Join(parts, dim) | OpKind::Cut(parts, dim) => {
            !has_tokens(&parts.concat()) && !has_tokens(&[*dim])
        }
        OpKind::Reduce(reduction, over) if types[0].dtype != DType::Bool => {
            let shape = finder.shape(op.operands[0]);
            let is_reduced =
                |&(label, _): &(Label, u64)| over.iter().any(|&dim| label == Label::Dim(dim));
            let row = finder.shape(op.results[0]);
            let sums_rows = *reduction == Reduction::Sum
                && types[0].dtype == DType::F32
                && finder.is_wide(op.operands[0])
                && (finder.is_cpu() || (!row.is_empty() && shape.ends_with(&row)))
                && !row.iter().any(|&(label, _)| finder.is_token(label))
                && elements(&row) <= LONGEST_SUMMED_ROW;
            if sums_rows {
                return Role::SumOfRows;
            }
            finder.is_wide(op.operands[0])
                && has_tokens(&types[0].dims)
                && (types[0].dtype.is_float() || !finder.is_cpu())
                && !over.is_empty()
                && !has_tokens(over)
                && shape.iter().rev().take(over.len()).all(is_reduced)
        }
        OpKind::Reduce(..) | OpKind::Mask(..) | OpKind::Overwrite { .. } => false,
        _ => return Role::Reading,
    };
    if is_link { Role::Link } else { Role::Fusing }
}
