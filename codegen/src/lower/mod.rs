//! Lowers each op of a per-device function.

mod cpu;
mod elementwise;
mod repeat;

pub use elementwise::{map, map_name};

use std::collections::{HashMap, HashSet};

use itertools::Itertools;
use palmc_ir::hardware::Platform;
use palmc_ir::{
    AttentionOperands, Block, Collective, Comparison, Dim, Func, Function, Op, OpKind, Role, Type,
    Value,
};

use crate::chains::{Chain, Chains, Step};
use crate::cpu::Destination;
use crate::hlo::{DEVICE_MEMORY, HOST_MEMORY, Label, Tensor, Writer, elements};
use crate::joined::{self, Joined};
use crate::picked::Sorted;
use crate::shards::Shards;
use crate::{Target, attention};

/// A tensor's axes may lie in any order here: each op leaves them as it finds cheapest.
pub struct Lowering<'a> {
    function: &'a Function,
    target: Target<'a>,
    tensors: HashMap<Value, Tensor>,
    joined: HashMap<Value, Joined>,
    /// For the values that go into a loop's stack or sum as soon as they are made.
    destinations: HashMap<Value, Destination>,
    use_counts: Vec<u32>,
    /// For a matmul's result that stays within its block: a result of each step that reads it.
    readers: HashMap<Value, Vec<Value>>,
    summands: HashSet<Value>,
    /// See [`new_weights`].
    new_weights: HashSet<Value>,
    /// See [`compared_with_their_extreme`].
    compared: HashSet<Value>,
    chains: Option<&'a Chains<'a>>,
    pub shards: Shards<'a>,
}

pub fn labels(dims: &[Dim]) -> Vec<Label> {
    dims.iter().copied().map(Label::Dim).collect()
}

/// XLA would compute such a value anew in each reader, with its multiplications and additions
/// contracted differently. No element might then equal the maximum, so it is computed just once.
fn compared_with_their_extreme(function: &Function) -> HashSet<Value> {
    let (mut compared, definitions) = (HashSet::new(), function.definitions());
    function.body.walk(&mut |op| match &op.kind {
        OpKind::Map(Func::Compare(_)) => compared.extend(&op.operands),
        // What a pipeline sends or keeps may be compared in another of its segments.
        OpKind::Loop(repeat) if repeat.kind.is_segment() => compared.extend(&repeat.body.results),
        OpKind::Overwrite { .. } => {
            let part = definitions[op.operands[1].index()];
            compared.extend(
                part.filter(|it| matches!(it.kind, OpKind::Broadcast(_))).map(|it| it.operands[0]),
            );
        }
        _ => {}
    });
    function.operands_of_extremes().into_iter().filter(|it| compared.contains(it)).collect()
}

/// The values that become the weights which a function updates, with no more arithmetic.
fn new_weights(function: &Function) -> HashSet<Value> {
    let is_updated = |role: Role| role.is_weight() && function.param(role).is_some();
    let updated = function.results().filter(|&(role, _)| is_updated(role));
    let mut found: HashSet<Value> = updated.map(|(_, result)| result).collect();
    for op in function.body.ops.iter().rev() {
        let only_moves = matches!(
            op.kind,
            OpKind::Map(Func::Select) | OpKind::Broadcast(_) | OpKind::Collective(_)
        );
        if only_moves && found.contains(&op.results[0]) {
            found.extend(&op.operands);
        }
    }
    found
}

impl<'a> Lowering<'a> {
    pub fn new(function: &'a Function, target: Target<'a>, chains: Option<&'a Chains>) -> Self {
        Self {
            function,
            target,
            tensors: HashMap::new(),
            joined: HashMap::new(),
            destinations: HashMap::new(),
            readers: HashMap::new(),
            use_counts: function.use_counts(),
            summands: function.summands().into_iter().collect(),
            new_weights: new_weights(function),
            compared: compared_with_their_extreme(function),
            chains,
            shards: Shards::new(target),
        }
    }

    pub fn block(
        &mut self,
        writer: &mut Writer,
        block: &Block,
        arguments: Vec<Tensor>,
    ) -> Vec<Tensor> {
        self.tensors.extend(block.params.iter().copied().zip(arguments));
        let (mut scattered, mut last_loop) = (Vec::new(), &[][..]);
        let found = self.chains.and_then(|chains| chains.in_block(block));
        let all_ops = || block.ops.iter().map(Step::Op).collect();
        let steps: Vec<Step> = found.map_or_else(all_ops, |found| found.steps(block));
        if writer.calls_cpu_kernels {
            self.note_readers(block, &steps);
        }
        for step in steps {
            let op = match step {
                Step::Op(op) => op,
                Step::Chain(chain) => {
                    self.chain(writer, chain);
                    continue;
                }
            };
            if writer.calls_cpu_kernels
                && let Some(results) = self.on_cpu(writer, op)
            {
                self.tensors.extend(op.results.iter().copied().zip(results));
                continue;
            }
            let mut operands = self.operands(op);
            match op.kind {
                OpKind::Collective(Collective::ReduceScatter(..)) => scattered.extend(&op.results),
                OpKind::Loop(ref repeat) if !repeat.kind.is_segment() => {
                    let mut earlier = std::mem::take(&mut scattered);
                    if !std::ptr::eq(block, &self.function.body) {
                        earlier.clear();
                    }
                    if writer.platform == Platform::Cuda && repeat.reverse {
                        let inputs = op.inputs();
                        earlier.extend(last_loop.iter().filter(|it| !inputs.contains(it)));
                    }
                    self.finish_before(writer, earlier, operands.first_mut());
                    last_loop = &op.results;
                }
                _ => {}
            }
            let mut results = self.op(writer, op, &operands);
            if writer.platform == Platform::Cuda
                && let Some(Destination::Stack { axis, index, .. }) =
                    self.destinations.remove(&op.results[0])
            {
                let ordered = self.in_type_order(writer, &results, &op.results);
                results[0] = writer.stack_early(axis, &index, &ordered[0]);
            }
            if self.compared.contains(&op.results[0]) {
                results[0] = writer.computed_once(&results[0]);
            }
            // A chain may have given one of a cut's parts, and put it in its stack.
            for (&value, tensor) in op.results.iter().zip(results) {
                self.tensors.entry(value).or_insert(tensor);
            }
        }
        block.results.iter().map(|result| self.tensors[result].clone()).collect()
    }

    fn operands(&self, op: &Op) -> Vec<Tensor> {
        op.operands.iter().map(|operand| self.tensors[operand].clone()).collect()
    }

    fn chain(&mut self, writer: &mut Writer, chain: &Chain) {
        let outputs = if writer.calls_cpu_kernels {
            self.chain_on_cpu(writer, chain)
        } else {
            let inputs =
                chain.inputs.iter().map(|it| writer.broadcast(&self.tensors[&it.value], &it.shape));
            let inputs = inputs.collect_vec();
            chain.lower(writer, self.target.chip.gpu.unwrap_or_default(), &inputs)
        };
        self.tensors.extend(chain.outputs.iter().map(|output| output.value).zip(outputs));
    }

    /// XLA would put off a gradient's scatter until the update, and on a GPU the last tile's loss
    /// too. It would then hold that gradient and those logits throughout the loop that starts from `first`.
    fn finish_before(
        &mut self,
        writer: &mut Writer,
        values: Vec<Value>,
        first: Option<&mut Tensor>,
    ) {
        let Some(first) = first.filter(|_| !values.is_empty()) else { return };
        let tensors = values.iter().map(|value| self.tensors[value].clone());
        let mut tied = writer.barrier(&tensors.chain([first.clone()]).collect_vec());
        *first = tied.remove(values.len());
        self.tensors.extend(values.into_iter().zip(tied));
    }

    /// What a scatter adds its updates to, and those updates. Where the result is added to another
    /// tensor, XLA scatters into that if it can see the zeros.
    fn zeros_for(&self, writer: &mut Writer, scatter: &Op, updates: &Tensor) -> (Tensor, Tensor) {
        let ty = self.function.ty(scatter.results[0]);
        let (zero, updates) = match writer.platform == Platform::Cuda
            && !self.summands.contains(&scatter.results[0])
        {
            true => writer.zero_after(updates),
            false => (writer.scalar(0.0, ty.dtype), updates.clone()),
        };
        let zero = writer.convert(&zero, ty.dtype);
        (writer.broadcast(&zero, &self.target.shape(ty, &ty.dims)), updates)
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

    /// The parts into which the op cuts this tensor.
    fn cut(&self, writer: &mut Writer, op: &Op, whole: &Tensor) -> Vec<Tensor> {
        let OpKind::Cut(parts, dim) = &op.kind else { unreachable!("the op is a cut") };
        let (label, mut start) = (Label::Dim(*dim), 0);
        let cut = |(part, &result): (&Vec<Dim>, &Value)| {
            let shape = self.target.shape(self.function.ty(result), part);
            let slice = writer.slice(whole, label, start, elements(&shape));
            start += elements(&shape);
            writer.regroup(&slice, &[label], &shape)
        };
        parts.iter().zip(&op.results).map(cut).collect()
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
            OpKind::Broadcast(_) => writer.broadcast(&x[0], &self.target.shape(ty, &ty.dims)),
            OpKind::Reduce(reduction, over) => writer.reduce(*reduction, &x[0], &labels(over)),
            OpKind::Dot { over, result, .. } => {
                let joined = [0, 1].map(|at| self.joined.get(&op.operands[at]));
                joined::dot(writer, [&x[0], &x[1]], joined, &labels(over), *result)
            }
            OpKind::PickedDot(picks) | OpKind::ScatterDot(picks) => {
                let stack = (Label::Dim(picks.dim), self.target.dims.size(picks.dim));
                Sorted::new(writer, x, stack, picks.result).lower(writer, self.target)
            }
            OpKind::Order(dim) => writer.order(&x[0], Label::Dim(*dim)),
            OpKind::Delay { .. } => unreachable!("the pass `scans` replaces it"),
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
                let (zeros, updates) = self.zeros_for(writer, op, &x[0]);
                let updates = writer.convert(&updates, ty.dtype);
                writer.scatter_add(&zeros, Label::Dim(*dim), &local, &updates)
            }
            OpKind::TopK { over, into } => writer.top_k(
                &x[0],
                Label::Dim(*over),
                (Label::Dim(*into), self.target.dims.size(*into)),
            ),
            OpKind::Overwrite { dim, part } => {
                let label = Label::Dim(*dim);
                writer.dynamic_update(&x[0], label, &x[2], &x[1].renamed(Label::Dim(*part), label))
            }
            OpKind::Reshape { from, to } => {
                writer.regroup(&x[0], &labels(from), &self.target.shape(ty, to))
            }
            OpKind::Tile(tiles) => {
                let (whole, cut) =
                    (Label::Dim(tiles.whole), self.target.shape(ty, &[tiles.index, tiles.tile]));
                let padded = writer.pad(&x[0], whole, elements(&cut), 0.0);
                writer.regroup(&padded, &[whole], &cut)
            }
            OpKind::Untile(tiles) => {
                let whole = Label::Dim(tiles.whole);
                let padded = writer.merge(&x[0], &labels(&[tiles.index, tiles.tile]), whole);
                writer.slice(&padded, whole, 0, elements(&self.target.shape(ty, &[tiles.whole])))
            }
            OpKind::Join(parts, dim) => {
                let flat = x
                    .iter()
                    .zip(parts)
                    .map(|(x, part)| writer.merge(x, &labels(part), Label::Dim(*dim)));
                let flat = flat.collect_vec();
                let is_state = self.new_weights.contains(&op.results[0]);
                let whole = joined::join(writer, &flat, Label::Dim(*dim), is_state);
                self.joined.insert(op.results[0], Joined { label: Label::Dim(*dim), parts: flat });
                whole
            }
            OpKind::Cut(..) => return self.cut(writer, op, &x[0]),
            OpKind::Attention(options) | OpKind::AttentionBackward(options) => {
                return attention::lower(
                    writer,
                    self.target,
                    options,
                    &AttentionOperands::of(x.to_vec()),
                );
            }
            OpKind::Loop(repeat) => return self.repeat(writer, op, repeat, x),
            OpKind::Mask(dims, fill) => (dims.iter()).fold(x[0].clone(), |value, &dim| {
                self.shards.mask(writer, &value, ty, dim, fill.get())
            }),
            OpKind::Retype(renames) => (renames.iter())
                .fold(x[0].clone(), |it, &(from, to)| it.renamed(Label::Dim(from), Label::Dim(to))),
            OpKind::Pick(dim) => writer.pick(&x[0], Label::Dim(*dim), &x[1]),
            OpKind::Barrier => return writer.barrier(x),
            OpKind::Offload => {
                // The host could not transpose it.
                let ordered = writer.transpose(&x[0], &labels(&ty.dims));
                writer.moved(&ordered, HOST_MEMORY)
            }
            OpKind::Fetch => writer.moved(&x[0], DEVICE_MEMORY),
            OpKind::Collective(collective) => self.shards.collective(writer, collective, &x[0], ty),
        };
        vec![result]
    }
}
