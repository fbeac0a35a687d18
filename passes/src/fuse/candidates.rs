//! Finds the matmuls with a weight, and the sums that they feed.

use std::collections::HashMap;

use itertools::Itertools;
use palmc_ir::{Axis, Block, Dim, Func, Function, Op, OpKind, Precision, Role, Schema, Value};

use crate::Plan;
use crate::plan::Layouts;

pub struct Candidates<'a> {
    pub matmuls: Vec<Matmul<'a>>,
    pub sums: Vec<Sum>,
}

pub struct Matmul<'a> {
    pub op: &'a Op,
    pub block: usize,
    pub input: Value,
    pub weight: Value,
    /// An index into [`Schema::weights`].
    pub stored: usize,
    /// A weight that is also used elsewhere cannot be stored fused.
    pub is_tied: bool,
    pub flops: f64,
    /// How it would join matmuls with the same input: along the weight's own dimensions.
    pub widen: Option<Joint>,
    /// How it would join matmuls that are added to it: along the summed dimensions.
    pub deepen: Option<Joint>,
}

#[derive(Clone)]
pub struct Joint {
    pub part: Vec<Dim>,
    pub key: Key,
}

/// What the members of a fusion must have in common.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Key {
    pub block: usize,
    pub axes: Vec<Axis>,
    pub trainable: bool,
    pub is_kept_in_bf16: bool,
    pub format: Option<Precision>,
    /// Whether it runs in tiles of the sequence, which attention's matmuls cannot share.
    pub is_tiled: bool,
    /// Those that pick its matrices.
    pub indices: Option<Value>,
    /// The dimensions outside the part: of the stored weight, the input and the result.
    pub rest: [Vec<Dim>; 3],
}

/// A tree of additions whose inner results nothing else reads.
pub struct Sum {
    pub root: Value,
    pub terms: Vec<Term>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Term {
    /// An index into [`Candidates::matmuls`], whose result only this sum reads.
    Matmul(usize),
    Other(Value),
}

impl<'a> Candidates<'a> {
    pub fn find(function: &'a Function, schema: &Schema, plan: &Plan) -> Self {
        let weight = |(role, value)| match role {
            Role::Weight(stored) => Some((value, (stored, false))),
            _ => None,
        };
        let mut finder = Finder {
            function,
            schema,
            layouts: plan.layouts(&schema.dims),
            uses: function.use_counts(),
            origins: function.params().filter_map(weight).collect(),
            blocks: 0,
            found: Candidates { matmuls: Vec::new(), sums: Vec::new() },
        };
        finder.block(&function.body);
        finder.found
    }
}

struct Finder<'a, 'b> {
    function: &'a Function,
    schema: &'b Schema,
    layouts: Layouts<'b>,
    uses: Vec<u32>,
    /// For each weight and each slice of one: its buffer, and whether a stack above it is tied.
    origins: HashMap<Value, (usize, bool)>,
    blocks: usize,
    found: Candidates<'a>,
}

impl<'a> Finder<'a, '_> {
    fn block(&mut self, block: &'a Block) {
        let id = self.blocks;
        self.blocks += 1;
        let mut terms: HashMap<Value, Vec<Term>> = HashMap::new();
        for op in &block.ops {
            match &op.kind {
                OpKind::Loop(repeat) => {
                    let stacks = &op.operands[repeat.carried..];
                    for (&slice, &stack) in repeat.sliced_params().iter().zip(stacks) {
                        if let Some(origin) = self.origin(stack) {
                            self.origins.insert(slice, origin);
                        }
                    }
                    self.block(&repeat.body);
                }
                kind if let Some(over) = kind.multiplies_over() => {
                    if let Some(matmul) = self.matmul(op, over, id) {
                        terms.insert(op.results[0], vec![Term::Matmul(self.found.matmuls.len())]);
                        self.found.matmuls.push(matmul);
                    }
                }
                OpKind::Map(Func::Add) => {
                    let flattened = op.operands.iter().flat_map(|&operand| {
                        let inner =
                            (self.uses[operand.index()] == 1).then(|| terms.remove(&operand));
                        inner.flatten().unwrap_or(vec![Term::Other(operand)])
                    });
                    let flattened = flattened.collect();
                    terms.insert(op.results[0], flattened);
                }
                _ => {}
            }
        }
        let sums = terms.into_iter().filter(|(_, terms)| terms.len() > 1);
        let sums = sums.map(|(root, terms)| Sum { root, terms }).sorted_by_key(|sum| sum.root);
        self.found.sums.extend(sums);
    }

    fn origin(&self, value: Value) -> Option<(usize, bool)> {
        let &(stored, is_tied) = self.origins.get(&value)?;
        Some((stored, is_tied || self.uses[value.index()] > 1))
    }

    fn matmul(&self, op: &'a Op, over: &[Dim], block: usize) -> Option<Matmul<'a>> {
        let (input, weight) = match op.operands[..2] {
            [a, b] if self.origins.contains_key(&b) && !self.origins.contains_key(&a) => (a, b),
            [a, b] if self.origins.contains_key(&a) && !self.origins.contains_key(&b) => (b, a),
            _ => return None,
        };
        let (stored, is_tied) = self.origin(weight)?;
        let buffer = &self.schema.weights[stored];
        let (format, indices) = (op.kind.format(), op.operands.get(2).copied());
        let [input_ty, weight_ty, result] =
            [input, weight, op.results[0]].map(|v| self.function.ty(v));
        let joint = |part: Vec<Dim>| {
            let axes = self.layouts.part_axes(&part).filter(|_| !is_tied && !part.is_empty())?;
            let rest = [&buffer.ty, input_ty, result]
                .map(|ty| ty.dims_except(&part).into_iter().sorted().collect());
            let is_hidden = |&dim: &Dim| self.layouts.is_hidden(dim);
            let is_tiled = self.layouts.plan.tiles > 1 && part.iter().any(is_hidden);
            let key = Key {
                block,
                axes,
                trainable: buffer.trainable,
                is_kept_in_bf16: self.schema.is_kept_in_bf16(buffer),
                format,
                is_tiled,
                indices,
                rest,
            };
            Some(Joint { key, part })
        };
        let summed = weight_ty.dims.iter().copied().filter(|dim| over.contains(dim)).collect();
        let size = |dims| self.schema.dims.product(dims) as f64;
        let flops = 2.0 * size(&result.dims) * size(over);
        let own = weight_ty.dims_except(&input_ty.dims).into_iter().filter(|&dim| result.has(dim));
        let (widen, deepen) = (joint(own.collect()), joint(summed).filter(|_| indices.is_none()));
        Some(Matmul { op, block, input, weight, stored, is_tied, flops, widen, deepen })
    }
}
