//! Appends the optimizer to the gradient function, which gives the step that the manifest
//! describes: `(weights, slots, inputs) -> (weights, slots, loss, gradient norm, metrics)`.

mod rate;

use palmc_ir::manifest::ZERO_RATE;
use palmc_ir::{
    Builder, Comparison, DType, Func, Function, Input, OpKind, Program, Reduction, Type, Value,
};

use crate::Unit;
use crate::pipeline::further_params;

pub fn run(mut unit: Unit) -> Unit {
    let program = &unit.program;
    let mut builder = Builder::default();
    let stored = program.weights.iter().chain(&program.slots);
    let state: Vec<Value> = stored.map(|stored| builder.input(stored.ty.clone())).collect();
    let further = unit.step.types(further_params(&unit.step, program));
    let further: Vec<Value> = further.into_iter().map(|ty| builder.input(ty.clone())).collect();
    let inputs = Input::ALL.map(|input| builder.input(input.ty(program.batch, program.seq)));
    let input = |wanted: Input| inputs[wanted as usize];
    let (weights, slots) = state.split_at(program.weights.len());

    let outputs = builder.inline(&unit.step, &[&inputs, weights, &further].concat());
    let (metrics, gradients) = outputs.split_at(1 + program.metrics.len());
    let counters = Input::COUNTERS.map(input);
    let updated = builder.inline(&program.update, &[&counters, weights, gradients, slots].concat());

    let norm = gradient_norm(&mut builder, program, gradients);
    // With no target there is nothing to learn, and decay and momentum must not move the weights.
    let targets =
        builder.reduce(Reduction::Sum, input(Input::TargetMask), &[program.batch, program.seq]);
    let zero = builder.constant(0.0, DType::F32);
    let has_targets = builder.map(Func::Compare(Comparison::Gt), [targets, zero]);
    let choose = |(&old, new)| match old == new {
        true => old,
        false => builder.map(Func::Select, [has_targets, new, old]),
    };
    let mut results: Vec<Value> = state.iter().zip(updated).map(choose).collect();
    in_stored_order(&mut builder, &mut results, program);
    results.extend([metrics[0], norm]);
    results.extend(&metrics[1..]);
    let is_rate_zero = rate::is_zero(&program.update, weights.len());
    results.extend(is_rate_zero.iter().flat_map(|function| builder.inline(function, &counters)));
    if unit.plan.gradients {
        let mut gradients = gradients.iter().copied();
        for stored in &program.weights {
            let gradient = if stored.trainable { gradients.next() } else { None };
            let gradient = gradient.unwrap_or_else(|| builder.zeros(DType::F32, &stored.ty.dims));
            results.push(builder.ordered(gradient, &stored.ty.dims));
        }
    }
    unit.restart = (!program.slots.is_empty()).then(|| restart(program));
    (unit.step, unit.program.init) = (builder.finish(results).pruned(), fresh_start(program));
    unit.program.metrics.extend(is_rate_zero.map(|_| ZERO_RATE.to_owned()));
    unit
}

fn fresh_start(program: &Program) -> Function {
    let mut builder = Builder::default();
    let seed = builder.input(Type::new(DType::I32, []));
    let unread = program.weights.iter().map(|stored| builder.zeros(DType::F32, &stored.ty.dims));
    let arguments: Vec<Value> = [seed].into_iter().chain(unread).collect();
    let weights = builder.inline(&program.init, &arguments);
    let mut state =
        builder.inline(&program.init, &[&[seed], &weights[..program.weights.len()]].concat());
    in_stored_order(&mut builder, &mut state, program);
    builder.finish(state).pruned()
}

fn restart(program: &Program) -> Function {
    let mut builder = Builder::default();
    let types = program.weights.iter().map(|stored| stored.ty.clone());
    let types = [Type::new(DType::I32, [])].into_iter().chain(types);
    let arguments: Vec<Value> = types.map(|ty| builder.input(ty)).collect();
    let mut state = builder.inline(&program.init, &arguments);
    in_stored_order(&mut builder, &mut state, program);
    builder.finish(state.split_off(program.weights.len())).pruned()
}

/// The runtime, unlike the ops, finds a dimension by its position.
fn in_stored_order(builder: &mut Builder, state: &mut [Value], program: &Program) {
    for (value, stored) in state.iter_mut().zip(program.weights.iter().chain(&program.slots)) {
        *value = builder.ordered(*value, &stored.ty.dims);
    }
}

/// Sums layer by layer and over declared parameters, as the library's clipping does, so that the
/// builder shares the work between the two.
fn gradient_norm(builder: &mut Builder, program: &Program, gradients: &[Value]) -> Value {
    let mut total = builder.constant(0.0, DType::F32);
    let trainable = program.weights.iter().filter(|stored| stored.trainable);
    for (stored, &gradient) in trainable.zip(gradients) {
        let parts = match stored.fused_dim(&program.dims) {
            Some(dim) => {
                builder.op(OpKind::Cut(program.dims.fused_from(dim).to_vec(), dim), &[gradient])
            }
            None => vec![gradient],
        };
        for (piece, part) in stored.pieces.iter().zip(parts) {
            let declared = &program.declared[piece.declared];
            builder.span = declared.span;
            let square = builder.map(Func::Mul, [part, part]);
            let per_layer = builder.reduce(Reduction::Sum, square, &declared.dims);
            let layers: Vec<_> = piece.stacks.iter().map(|stack| stack.dim).collect();
            let sum = builder.reduce(Reduction::Sum, per_layer, &layers);
            total = builder.map(Func::Add, [total, sum]);
        }
    }
    builder.map(Func::Sqrt, [total])
}
