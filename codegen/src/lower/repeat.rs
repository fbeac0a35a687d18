//! Lowers a loop.

use itertools::Itertools;
use palmc_ir::hardware::Platform;
use palmc_ir::{Func, Loop, Op, OpKind, Rotation, Value};

use super::Lowering;
use crate::cpu::Destination;
use crate::hlo::{Iteration, Label, Shape, Tensor, Writer};

impl Lowering<'_> {
    pub(super) fn repeat(
        &mut self,
        writer: &mut Writer,
        op: &Op,
        repeat: &Loop,
        operands: &[Tensor],
    ) -> Vec<Tensor> {
        let (label, count) = (Label::Dim(repeat.dim), self.target.dims.size(repeat.dim));
        let has_sums = !repeat.split(&repeat.body.results)[2].is_empty();
        let (mut operands, mut zero) = (operands.to_vec(), None);
        if let Some(first) = operands.first_mut()
            && has_sums
            && writer.platform == Platform::Cuda
        {
            let (late_zero, tied) = writer.zero_after(first);
            (zero, *first) = (Some(late_zero), tied);
        }
        let (initial, stacks) = operands.split_at(repeat.carried);
        let stacks = (stacks.iter().zip(repeat.sliced_params()))
            .map(|(stack, &slice)| Stack::new(writer, stack, label, is_matrix(repeat, slice)))
            .collect_vec();
        let stack_starts = self.enclosing_sums(writer, op, repeat);
        let first_index = repeat.rotation.map(|Rotation { axis, ahead }| {
            let own = self.shards.coordinate(writer, axis);
            writer.map_constant("add", &own, ahead as f64)
        });
        let end = repeat.kind.is_counted().then(|| initial[0].clone());
        let results = writer.scan(
            (label, count),
            end.clone(),
            initial.to_vec(),
            |writer, counter, carried| {
                let last = match &end {
                    Some(end) => writer.map_constant("subtract", end, 1.0),
                    None => writer.int(count - 1),
                };
                let mut index = match repeat.reverse {
                    true => writer.map("subtract", &[&last, counter]),
                    false => counter.clone(),
                };
                if let Some(first) = &first_index {
                    let unwrapped = writer.map("add", &[&index, first]);
                    index = writer.map_constant("remainder", &unwrapped, count as f64);
                }
                let slices = stacks.iter().map(|stack| stack.layer(writer, &index)).collect_vec();
                // On a GPU, a matmul writes straight into a stack if that is its only user.
                let [_, stacked, _] = repeat.split(&repeat.body.results);
                let matmuls =
                    repeat.body.ops.iter().filter(|op| matches!(op.kind, OpKind::Dot { .. }));
                for product in matmuls.map(|op| op.results[0]) {
                    if writer.platform == Platform::Cuda && count > 1 && stacked.contains(&product)
                    {
                        let (axis, index) = ((label, count), index.clone());
                        self.destinations
                            .insert(product, Destination::Stack { axis, index, adds: false });
                    }
                }
                if writer.calls_cpu_kernels {
                    self.set_destinations(repeat, &index, &stack_starts);
                }
                let results = self.block(
                    writer,
                    &repeat.body,
                    [std::slice::from_ref(&index), carried, &slices].concat(),
                );
                // In its type's order, a weight's gradient needs no transpose in the optimizer.
                let results = self.in_type_order(writer, &results, &repeat.body.results);
                let [carried, stacked, summed] = repeat.split(&results).map(<[Tensor]>::to_vec);
                let stack_starts = stack_starts.clone();
                Iteration { carried, stacked, stack_index: Some(index), stack_starts, summed, zero }
            },
        );
        for (stack, start) in results[repeat.carried..].iter().zip(stack_starts) {
            if let Some(sum) = start {
                writer.gather_early(stack, [sum, stack.clone()]);
            }
        }
        results
    }
}

/// Whether a matmul reads a loop's slice, as it is or in another format.
fn is_matrix(repeat: &Loop, slice: Value) -> bool {
    let mut users = repeat.body.ops.iter().filter(|op| op.operands.contains(&slice));
    users.any(|op| matches!(op.kind, OpKind::Dot { .. } | OpKind::Map(Func::Cast(_))))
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
        if self.whole.shape.len() > self.layer.len() {
            return writer.pick(&self.whole, self.axis, index);
        }
        let slice = writer.dynamic_slice(&self.whole, self.axis, index, 1);
        writer.reshape(&slice, self.layer.clone())
    }
}
