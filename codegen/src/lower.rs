//! Lowers each op of a per-device function.

use std::collections::HashMap;

use itertools::Itertools;
use palmc_ir::hardware::Platform;
use palmc_ir::{Block, Comparison, Dim, Func, Function, Loop, Op, OpKind, Type, Value};

use crate::hlo::{Iteration, Label, Shape, Tensor, Writer, elements};
use crate::joined::{self, Joined};
use crate::shards::Shards;
use crate::{Target, attention, random};

/// A tensor's axes may lie in any order here: each op leaves them as it finds cheapest.
pub struct Lowering<'a> {
    function: &'a Function,
    target: Target<'a>,
    tensors: HashMap<Value, Tensor>,
    joined: HashMap<Value, Joined>,
    /// Values that a loop stacks as soon as they are made, with its axis and its index.
    stack_early: HashMap<Value, ((Label, u64), Tensor)>,
    pub shards: Shards<'a>,
}

pub fn labels(dims: &[Dim]) -> Vec<Label> {
    dims.iter().copied().map(Label::Dim).collect()
}

impl<'a> Lowering<'a> {
    pub fn new(function: &'a Function, target: Target<'a>) -> Self {
        Self {
            function,
            target,
            tensors: HashMap::new(),
            joined: HashMap::new(),
            stack_early: HashMap::new(),
            shards: Shards::new(target),
        }
    }

    pub fn shape(&self, ty: &Type, dims: &[Dim]) -> Shape {
        let extent = |dim| ty.extent(dim, self.target.dims, self.target.mesh);
        dims.iter().map(|&dim| (Label::Dim(dim), extent(dim))).collect()
    }

    pub fn block(
        &mut self,
        writer: &mut Writer,
        block: &Block,
        arguments: Vec<Tensor>,
    ) -> Vec<Tensor> {
        self.tensors.extend(block.params.iter().copied().zip(arguments));
        for op in &block.ops {
            let operands =
                op.operands.iter().map(|operand| self.tensors[operand].clone()).collect_vec();
            let mut results = self.op(writer, op, &operands);
            if let Some((axis, index)) = self.stack_early.remove(&op.results[0]) {
                let ordered = self.in_type_order(writer, &results, &op.results);
                results[0] = writer.stack_early(axis, &index, &ordered[0]);
            }
            self.tensors.extend(op.results.iter().copied().zip(results));
        }
        block.results.iter().map(|result| self.tensors[result].clone()).collect()
    }

    pub fn in_type_order(
        &self,
        writer: &mut Writer,
        tensors: &[Tensor],
        values: &[Value],
    ) -> Vec<Tensor> {
        let order = |(tensor, ty): (&Tensor, &Type)| writer.transpose(tensor, &labels(&ty.dims));
        tensors.iter().zip(self.function.types(values)).map(order).collect()
    }

    fn op(&mut self, writer: &mut Writer, op: &Op, x: &[Tensor]) -> Vec<Tensor> {
        let ty = self.function.ty(op.results[0]);
        let result = match &op.kind {
            OpKind::Constant(value, dtype) => writer.scalar(value.get(), *dtype),
            OpKind::Table(dim, values, dtype) => {
                let values = values.iter().map(|value| value.get()).collect_vec();
                let table = writer.table(Label::Dim(*dim), &values, *dtype);
                self.shards.local_slice(writer, &table, Label::Dim(*dim), ty.layout.axes(*dim))
            }
            OpKind::Iota(dim) => self.shards.indices(writer, ty, *dim)[0].clone(),
            OpKind::Map(func) => map(writer, *func, x),
            OpKind::Broadcast(_) if x[0].shape.len() == ty.dims.len() => x[0].clone(),
            OpKind::Broadcast(_) => writer.broadcast(&x[0], &self.shape(ty, &ty.dims)),
            OpKind::Reduce(reduction, over) => writer.reduce(*reduction, &x[0], &labels(over)),
            OpKind::Dot(over, dtype) => {
                let joined = [0, 1].map(|at| self.joined.get(&op.operands[at]));
                joined::dot(writer, [&x[0], &x[1]], joined, &labels(over), *dtype)
            }
            OpKind::Lookup(dim) => {
                let [start, end] =
                    self.shards.range(writer, self.function.ty(op.operands[0]), *dim);
                let from_start = writer.compare(Comparison::Ge, &x[1], &start);
                let before_end = writer.compare(Comparison::Lt, &x[1], &end);
                let is_here = writer.map("and", &[&from_start, &before_end]);
                let local = writer.map("subtract", &[&x[1], &start]);
                let rows = writer.gather(&x[0], Label::Dim(*dim), &local);
                writer.select_or(&is_here, &rows, 0.0)
            }
            OpKind::Scatter { dim, .. } => {
                let [start, _] = self.shards.range(writer, ty, *dim);
                let local = writer.map("subtract", &[&x[1], &start]);
                let zeros = writer.filled(0.0, ty.dtype, self.shape(ty, &ty.dims));
                let updates = writer.convert(&x[0], ty.dtype);
                writer.scatter_add(&zeros, Label::Dim(*dim), &local, &updates)
            }
            OpKind::Overwrite { dim, part } => {
                let label = Label::Dim(*dim);
                writer.dynamic_update(&x[0], label, &x[2], &x[1].renamed(Label::Dim(*part), label))
            }
            OpKind::Reshape { from, to } => {
                writer.regroup(&x[0], &labels(from), &self.shape(ty, to))
            }
            OpKind::Join(parts, dim) => {
                let flat = x
                    .iter()
                    .zip(parts)
                    .map(|(x, part)| writer.merge(x, &labels(part), Label::Dim(*dim)));
                let flat = flat.collect_vec();
                let params = self.function.types(&self.function.body.params);
                let is_state = params.iter().any(|param| param.same_dims(ty));
                let whole = joined::join(writer, &flat, Label::Dim(*dim), is_state);
                self.joined.insert(op.results[0], Joined { label: Label::Dim(*dim), parts: flat });
                whole
            }
            OpKind::Cut(parts, dim) => {
                let (label, mut start) = (Label::Dim(*dim), 0);
                let cut = |(part, &result): (&Vec<Dim>, &Value)| {
                    let shape = self.shape(self.function.ty(result), part);
                    let slice = writer.slice(&x[0], label, start, elements(&shape));
                    start += elements(&shape);
                    writer.regroup(&slice, &[label], &shape)
                };
                return parts.iter().zip(&op.results).map(cut).collect();
            }
            OpKind::Attention(options) | OpKind::AttentionBackward(options) => {
                return attention::lower(writer, self.target, options, x);
            }
            OpKind::Loop(repeat) => return self.repeat(writer, repeat, x),
            OpKind::Mask(dims, fill) => (dims.iter()).fold(x[0].clone(), |value, &dim| {
                self.shards.mask(writer, &value, ty, dim, fill.get())
            }),
            OpKind::Retype(renames) => (renames.iter())
                .fold(x[0].clone(), |it, &(from, to)| it.renamed(Label::Dim(from), Label::Dim(to))),
            OpKind::Collective(collective) => self.shards.collective(writer, collective, &x[0], ty),
        };
        vec![result]
    }

    fn repeat(&mut self, writer: &mut Writer, repeat: &Loop, operands: &[Tensor]) -> Vec<Tensor> {
        let (label, count) = (Label::Dim(repeat.dim), self.target.dims.size(repeat.dim));
        let (initial, stacks) = operands.split_at(repeat.carried);
        let stacks = (stacks.iter().zip(repeat.sliced_params()))
            .map(|(stack, &slice)| Stack::new(writer, stack, label, is_matrix(repeat, slice)))
            .collect_vec();
        writer.scan((label, count), initial.to_vec(), |writer, counter, carried| {
            let last = writer.int(count - 1);
            let index = match repeat.reverse {
                true => writer.map("subtract", &[&last, counter]),
                false => counter.clone(),
            };
            let slices = stacks.iter().map(|stack| stack.layer(writer, &index)).collect_vec();
            // On a GPU, a matmul writes straight into a stack if that is its only user.
            let [_, stacked, _] = repeat.split(&repeat.body.results);
            let matmuls = repeat.body.ops.iter().filter(|op| matches!(op.kind, OpKind::Dot(..)));
            for product in matmuls.map(|op| op.results[0]) {
                if writer.platform == Platform::Cuda && count > 1 && stacked.contains(&product) {
                    self.stack_early.insert(product, ((label, count), index.clone()));
                }
            }
            let results = self.block(
                writer,
                &repeat.body,
                [std::slice::from_ref(&index), carried, &slices].concat(),
            );
            // In its type's order, a weight's gradient needs no transpose in the optimizer.
            let results = self.in_type_order(writer, &results, &repeat.body.results);
            let [carried, stacked, summed] = repeat.split(&results).map(<[Tensor]>::to_vec);
            Iteration { carried, stacked, stack_index: Some(index), summed }
        })
    }
}

/// Whether a matmul reads a loop's slice, as it is or in another format.
fn is_matrix(repeat: &Loop, slice: Value) -> bool {
    let mut users = repeat.body.ops.iter().filter(|op| op.operands.contains(&slice));
    users.any(|op| matches!(op.kind, OpKind::Dot(..) | OpKind::Map(Func::Cast(_))))
}

/// A tensor that a loop reads a layer at a time.
struct Stack {
    whole: Tensor,
    axis: Label,
    layer: Shape,
}

impl Stack {
    /// On the CPU each layer of a matrix is made flat. A loop that reads it straight from its stack is
    /// vectorised only if it need not divide its counter into several indices.
    fn new(writer: &mut Writer, whole: &Tensor, axis: Label, is_matrix: bool) -> Self {
        let layer = whole.shape_of(&whole.labels_except(&[axis]));
        let is_flattened = writer.platform == Platform::Cpu
            && is_matrix
            && whole.axis(axis) == 0
            && layer.len() > 2;
        let whole = match is_flattened {
            true => writer.merge(whole, &whole.labels()[1..], Label::Own("flat")),
            false => whole.clone(),
        };
        Self { whole, axis, layer }
    }

    fn layer(&self, writer: &mut Writer, index: &Tensor) -> Tensor {
        let slice = writer.dynamic_slice(&self.whole, self.axis, index, 1);
        writer.reshape(&slice, self.layer.clone())
    }
}

fn map(writer: &mut Writer, func: Func, x: &[Tensor]) -> Tensor {
    let name = match func {
        Func::StopGradient => return x[0].clone(),
        Func::Cast(dtype) => return writer.convert(&x[0], dtype),
        Func::Compare(comparison) => return writer.compare(comparison, &x[0], &x[1]),
        Func::Select => return writer.select(&x[0], &x[1], &x[2]),
        Func::Erf => return writer.special("erf", &x[0]),
        Func::ErfInv => return writer.special("erf_inv", &x[0]),
        Func::Hash => return random::hash(writer, [&x[0], &x[1]], [&x[2], &x[3]]),
        Func::Uniform => return random::uniform(writer, &x[0]),
        Func::Neg => "negate",
        Func::Abs => "abs",
        Func::Sign => "sign",
        Func::Floor => "floor",
        Func::Exp => "exponential",
        Func::Log => "log",
        Func::Log1p => "log_plus_one",
        Func::Sqrt => "sqrt",
        Func::Rsqrt => "rsqrt",
        Func::Tanh => "tanh",
        Func::Sigmoid => "logistic",
        Func::Sin => "sine",
        Func::Cos => "cosine",
        Func::Not => "not",
        Func::Add => "add",
        Func::Sub => "subtract",
        Func::Mul => "multiply",
        Func::Div => "divide",
        Func::Rem => "remainder",
        Func::Pow => "power",
        Func::Max => "maximum",
        Func::Min => "minimum",
        Func::And => "and",
        Func::Or => "or",
    };
    writer.map(name, &x.iter().collect_vec())
}
