//! Lowers the ops that palmc's CPU kernels cover, and decides where their results go.

use itertools::Itertools;
use palmc_ir::{AttentionOperands, Block, Loop, Op, OpKind, Value};

use super::{Lowering, labels};
use crate::attention;
use crate::chains::{Chain, Step};
use crate::cpu::{self, Destination, Output};
use crate::hlo::{Label, Tensor, Writer};

/// A matmul's result that a chain is the last to read, and may write over. That is how the logits
/// become their own gradient.
struct Spent {
    product: Value,
    /// By earlier readers. The chain must wait for these, or XLA would copy the product for them.
    made_of_it: Vec<Tensor>,
}

impl Lowering<'_> {
    /// Nothing if no kernel covers the op.
    pub(super) fn on_cpu(&mut self, writer: &mut Writer, op: &Op) -> Option<Vec<Tensor>> {
        let finder = &self.chains?.finder;
        match &op.kind {
            // Its cut will multiply out each part.
            OpKind::Dot { .. } if finder.is_made_in_parts(op.results[0]) => Some(Vec::new()),
            OpKind::Dot { over, .. } => {
                let (sides, output) = (self.operands(op), self.output(op.results[0]));
                Some(vec![cpu::matmul(writer, [&sides[0], &sides[1]], &labels(over), output)])
            }
            OpKind::PickedDot(picks) | OpKind::ScatterDot(picks) => {
                let (operands, output) = (self.operands(op), self.output(op.results[0]));
                Some(vec![cpu::picked_matmul(writer, &operands, Label::Dim(picks.dim), output)])
            }
            OpKind::Cut(..) if finder.is_made_in_parts(op.operands[0]) => {
                Some(self.product_in_parts(writer, finder.definition(op.operands[0])?, op))
            }
            OpKind::Attention(options) | OpKind::AttentionBackward(options) => {
                let outputs = op.results.iter().map(|&result| self.output(result)).collect();
                let operands = AttentionOperands::of(self.operands(op));
                Some(attention::on_cpu(writer, options, &operands, outputs))
            }
            _ => None,
        }
    }

    /// `cut(x @ w)` as `x @ part` for each part of `w`.
    fn product_in_parts(&mut self, writer: &mut Writer, dot: &Op, cut: &Op) -> Vec<Tensor> {
        let (OpKind::Dot { over, .. }, OpKind::Cut(_, dim)) = (&dot.kind, &cut.kind) else {
            unreachable!("only a cut product is made in parts")
        };
        let sides = self.operands(dot).into_iter().map(|side| match side.has(Label::Dim(*dim)) {
            true => self.cut(writer, cut, &side),
            false => vec![side; cut.results.len()],
        });
        let [lefts, rights] = sides.collect_array().expect("a dot has two operands");
        let product = |(at, &result): (usize, &Value)| {
            cpu::matmul(writer, [&lefts[at], &rights[at]], &labels(over), self.output(result))
        };
        cut.results.iter().enumerate().map(product).collect()
    }

    pub(super) fn chain_on_cpu(&mut self, writer: &mut Writer, chain: &Chain) -> Vec<Tensor> {
        let mut inputs =
            chain.inputs.iter().map(|it| self.tensors[&it.value].clone()).collect_vec();
        let buffers = inputs.iter().map(|input| writer.place(input).buffer.id()).counts();
        let mut outputs = chain.outputs.iter().map(|it| self.output(it.value)).collect_vec();
        let mut spent = self.spent_products(writer, chain);
        for (at, output) in outputs.iter_mut().enumerate() {
            let new = chain.outputs[at].value;
            let fits = |&old: &Value| {
                self.function.ty(old) == self.function.ty(new)
                    && buffers.get(&self.tensors[&old].id()) == Some(&1)
                    && chain.may_write_over(at, old)
            };
            if let Some(old) = self.old_state(new).filter(fits) {
                output.destination = Destination::Over(self.tensors[&old].clone());
            } else if matches!(output.destination, Destination::Own)
                && let Some(found) = spent.iter().position(|it| fits(&it.product))
            {
                let Spent { product, made_of_it } = spent.remove(found);
                output.destination = Destination::Over(self.tensors[&product].clone());
                inputs.extend(made_of_it);
            }
        }
        chain.lower_on_cpu(writer, &inputs, outputs)
    }

    pub(super) fn note_readers(&mut self, block: &Block, steps: &[Step]) {
        let products = block.ops.iter().filter(|op| op.kind.multiplies_over().is_some());
        let products = products.map(|op| op.results[0]).filter(|it| !block.results.contains(it));
        self.readers.extend(products.map(|product| (product, Vec::new())));
        for step in steps {
            for input in step.inputs() {
                self.readers.entry(input).and_modify(|readers| readers.push(step.result()));
            }
        }
    }

    /// What a result replaces. Its buffer is donated, so XLA would copy it unless it is updated in place.
    fn old_state(&self, new: Value) -> Option<Value> {
        let (role, _) = self.function.results().find(|&(_, result)| result == new)?;
        self.function.param(role)
    }

    fn spent_products(&self, writer: &Writer, chain: &Chain) -> Vec<Spent> {
        let spent = |product: Value| {
            let (&last, earlier) = self.readers.get(&product)?.split_last()?;
            if last != chain.outputs[0].value {
                return None;
            }
            let made_of_it: Vec<_> =
                earlier.iter().map(|it| self.tensors.get(it).cloned()).collect::<Option<_>>()?;
            let is_view = |it: &Tensor| writer.place(it).buffer.id() == self.tensors[&product].id();
            (!made_of_it.iter().any(is_view)).then_some(Spent { product, made_of_it })
        };
        chain.inputs.iter().filter_map(|input| spent(input.value)).collect()
    }

    fn output(&mut self, value: Value) -> Output {
        let ty = self.function.ty(value);
        let destination = self.destinations.remove(&value).unwrap_or_default();
        Output { dtype: ty.dtype, shape: self.target.shape(ty, &ty.dims), destination }
    }

    /// For each of a loop's stacks, the enclosing loop's sum that it can add to, instead of being added
    /// to that afterwards. That is how a layer's gradient accumulates over microbatches.
    pub(super) fn enclosing_sums(
        &mut self,
        writer: &mut Writer,
        op: &Op,
        repeat: &Loop,
    ) -> Vec<Option<Tensor>> {
        let [[_, layers, _], [_, stacks, _]] =
            [&repeat.body.results, &op.results].map(|it| repeat.split(it));
        let sum = |(&layer, &stack): (&Value, &Value)| {
            let [layer_type, ty] = [layer, stack].map(|it| self.function.ty(it));
            let fits = matches!(self.destinations.remove(&stack), Some(Destination::Sum))
                && self.is_only_a_result(layer, repeat, |kind| kind.multiplies_over().is_some())
                && ty.dims[1..] == layer_type.dims;
            fits.then(|| writer.fresh(ty.dtype, self.target.shape(ty, &ty.dims)))
        };
        layers.iter().zip(stacks).map(sum).collect()
    }

    /// Has the kernels of a loop's body write into its stacks, and add to its sums.
    pub(super) fn set_destinations(
        &mut self,
        repeat: &Loop,
        index: &Tensor,
        enclosing_sums: &[Option<Tensor>],
    ) {
        let axis = (Label::Dim(repeat.dim), self.target.dims.size(repeat.dim));
        let [_, stacked, summed] = repeat.split(&repeat.body.results);
        // A value that is summed too would be taken for that sum.
        let is_gathered_once =
            |value: &Value| stacked.iter().chain(summed).filter(|it| *it == value).count() == 1;
        for (value, sum) in stacked.iter().zip(enclosing_sums).filter(|it| is_gathered_once(it.0)) {
            let (index, adds) = (index.clone(), sum.is_some());
            self.destinations.insert(*value, Destination::Stack { axis, index, adds });
        }
        for &value in summed {
            if self.is_only_a_result(value, repeat, |kind| {
                kind.multiplies_over().is_some() || matches!(kind, OpKind::Loop(_))
            }) {
                self.destinations.insert(value, Destination::Sum);
            }
        }
    }

    /// Whether an op of this kind in a loop's body gives the value, and nothing but the loop takes it.
    fn is_only_a_result(
        &self,
        value: Value,
        repeat: &Loop,
        is_kind: impl Fn(&OpKind) -> bool,
    ) -> bool {
        self.use_counts[value.index()] == 1
            && repeat.body.ops.iter().any(|op| op.results.contains(&value) && is_kind(&op.kind))
    }
}
