//! Reverse-mode differentiation of the global program, so that no collective is ever
//! differentiated. `(weights, inputs) -> (loss, metrics)` gains the gradients of the trainable
//! weights as further results.
//!
//! Gradients are written for every float value, and pruning removes those that nothing needs.

mod rules;
pub mod tape;

use palmc_ir::{
    Block, Builder, DType, Function, Loop, Op, OpKind, Reduction, Role, Value, ValueMap,
};
use rustc_hash::FxHashMap;

use crate::Plan;
use crate::forms::{Forward, Gradients, Ir};
use crate::plan::Layouts;

pub fn run(
    Ir { schema, step, form: Forward(training) }: Ir<Forward>,
    plan: &Plan,
) -> Ir<Gradients> {
    let source = tape::record(&step);
    let mut builder = Builder::default();
    let mut primal = builder.copy_params(&source);
    source.body.ops.iter().for_each(|op| builder.copy_op(&source, op, &mut primal));
    let mut results = primal.results(&source);

    let one = builder.constant(1.0, DType::F32);
    let gradients = FxHashMap::from_iter(source.result(Role::Loss).map(|loss| (loss, one)));
    let layouts = plan.layouts(&schema.dims);
    let mut reverse = Reverse { source: &source, layouts, builder, primal, gradients };
    reverse.block(&source.body);
    for (role, weight) in source.params() {
        if let Role::Weight(index) = role
            && schema.weights[index].trainable
        {
            results.push((Role::Gradient(index), reverse.gradient_or_zeros(weight)));
        }
    }
    Ir { step: reverse.builder.finish(results).pruned(), schema, form: Gradients(training) }
}

struct Reverse<'a> {
    source: &'a Function,
    layouts: Layouts<'a>,
    builder: Builder,
    /// Each value of the source, as the block being written sees it.
    primal: ValueMap,
    /// The gradient so far of each value of the source, in the block being written.
    gradients: FxHashMap<Value, Value>,
}

impl Reverse<'_> {
    fn block(&mut self, block: &Block) {
        for op in block.ops.iter().rev() {
            if op.results.iter().any(|result| self.gradients.contains_key(result)) {
                self.builder.span = op.span;
                match &op.kind {
                    OpKind::Loop(repeat) => self.repeat(op, repeat),
                    _ => self.op(op),
                }
            }
        }
    }

    fn repeat(&mut self, op: &Op, repeat: &Loop) {
        let is_float = |&at: &usize| self.source.ty(op.results[at]).dtype.is_float();
        let carried: Vec<usize> = (0..repeat.carried).filter(is_float).collect();
        let initial: Vec<Value> =
            carried.iter().map(|&at| self.gradient_or_zeros(op.results[at])).collect();
        let start = self.builder.begin_reverse_of(repeat, &initial);
        self.read_tape(op, repeat, start.index);

        let outside = std::mem::take(&mut self.gradients);
        for (&at, gradient) in carried.iter().zip(start.carried) {
            self.accumulate(repeat.body.results[at], gradient);
        }
        for (at, result) in op.results.iter().enumerate().skip(repeat.carried) {
            let Some(&gradient) = outside.get(result) else { continue };
            let gradient = match at < repeat.carried + repeat.stacked {
                true => self.builder.slice(gradient, repeat.dim),
                false => gradient,
            };
            self.accumulate(repeat.body.results[at], gradient);
        }
        self.block(&repeat.body);

        let params = repeat.carried_params();
        let next: Vec<Value> =
            carried.iter().map(|&at| self.gradient_or_zeros(params[at])).collect();
        let inside = std::mem::replace(&mut self.gradients, outside);
        let slices = repeat.sliced_params().iter().zip(&op.operands[repeat.carried..]);
        let (stacks, stacked): (Vec<Value>, Vec<Value>) =
            slices.filter_map(|(param, &stack)| Some((stack, *inside.get(param)?))).unzip();
        let captured = repeat.body.captured().into_iter();
        let (captured, summed): (Vec<Value>, Vec<Value>) =
            captured.filter_map(|value| Some((value, *inside.get(&value)?))).unzip();
        let summed: Vec<Value> = summed.iter().map(|&g| self.builder.cast(g, DType::F32)).collect();
        let results = self.builder.end_loop(&next, &stacked, &summed);
        let targets = carried.iter().map(|&at| op.operands[at]).chain(stacks).chain(captured);
        targets.zip(results).for_each(|(target, gradient)| self.accumulate(target, gradient));
    }

    /// Makes the values of one forward iteration visible in the reverse loop's body.
    fn read_tape(&mut self, op: &Op, repeat: &Loop, index: Value) {
        let slices = repeat.sliced_params().iter().copied();
        let slices = slices.zip(op.operands[repeat.carried..].iter().copied());
        for (value, stack) in tape::entries(op, repeat).chain(slices) {
            let slice = self.builder.slice(self.primal[stack], repeat.dim);
            self.primal.insert(value, slice);
        }
        self.primal.insert(repeat.body.params[0], index);
        for op in repeat.body.ops.iter().filter(|op| tape::is_taken_again(self.source, repeat, op))
        {
            self.builder.copy_op(self.source, op, &mut self.primal);
        }
    }

    /// Activations have gradients of their own format. Those of weights are summed in f32.
    fn gradient_dtype(&self, value: Value) -> DType {
        let ty = self.source.ty(value);
        if self.layouts.is_activation(ty) { ty.dtype } else { DType::F32 }
    }

    fn gradient_or_zeros(&mut self, value: Value) -> Value {
        match self.gradients.get(&value) {
            Some(&gradient) => gradient,
            None => self.builder.zeros(self.gradient_dtype(value), &self.source.ty(value).dims),
        }
    }

    /// Adds to a value's gradient, summing over the dimensions that the value was broadcast along.
    fn accumulate(&mut self, value: Value, mut gradient: Value) {
        let ty = self.source.ty(value);
        if !ty.dtype.is_float() {
            return;
        }
        let broadcast = self.builder.ty(gradient).dims_except(&ty.dims);
        if !broadcast.is_empty() {
            gradient = self.builder.cast(gradient, DType::F32);
            gradient = self.builder.reduce(Reduction::Sum, gradient, &broadcast);
        }
        gradient = self.builder.cast(gradient, self.gradient_dtype(value));
        if let Some(&earlier) = self.gradients.get(&value) {
            gradient = self.builder.map(palmc_ir::Func::Add, [earlier, gradient]);
        }
        self.gradients.insert(value, gradient);
    }
}
