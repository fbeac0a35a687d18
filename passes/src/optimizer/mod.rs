//! Appends the optimizer to the gradient function, which gives the step that the manifest
//! describes: `(weights, slots, inputs) -> (weights, slots, loss, gradient norm, metrics)`.

mod rate;

use itertools::Itertools;
use palmc_ir::manifest::{TARGET_COUNT, ZERO_RATE};
use palmc_ir::{
    Builder, ByRole, Comparison, DType, Func, Function, Input, OpKind, Reduction, Role, Schema,
    Stored, Type, Value,
};

use crate::forms::{Complete, Gradients, Ir, Training};
use crate::{Plan, Start};

pub fn run(ir: Ir<Gradients>, plan: &Plan) -> Ir<Complete> {
    let Ir { mut schema, step, form: Gradients(Training { init, update }) } = ir;
    let mut builder = Builder::default();
    let inputs = Input::ALL.map(|input| (Role::Input(input), input.ty(schema.batch, schema.seq)));
    let params = itertools::chain!(
        schema.state().map(|(role, stored)| (role, &stored.ty)),
        inputs.iter().map(|(role, ty)| (*role, ty)),
        step.params().map(|(role, param)| (role, step.ty(param))),
    );
    let mut known = builder.params(params.unique_by(|(role, _)| *role));

    let outputs = builder.inline(&step, &known);
    let (gradients, mut results): (Vec<_>, Vec<_>) =
        outputs.into_iter().partition(|(role, _)| matches!(role, Role::Gradient(_)));
    known.extend(gradients);
    let (reported, updated): (Vec<_>, Vec<_>) = builder
        .inline(&update, &known)
        .into_iter()
        .partition(|(role, _)| matches!(role, Role::Metric(_)));
    for (name, (_, value)) in schema.optimizer_metrics.iter().zip_eq(reported) {
        results.push((Role::Metric(schema.metrics.len()), value));
        let is_taken = schema.metrics.contains(name);
        schema.metrics.push(if is_taken { format!("optimizer.{name}") } else { name.clone() });
    }
    results.push((Role::GradientNorm, gradient_norm(&mut builder, &schema, &known)));

    // With no target there is nothing to learn, and decay and momentum must not move the weights.
    let counted = schema.metrics.iter().position(|name| name == TARGET_COUNT).map(Role::Metric);
    let targets = match results.iter().find(|(role, _)| Some(*role) == counted) {
        Some(&(_, count)) => count,
        None => builder.reduce(
            Reduction::Sum,
            known[&Input::TargetMask.into()],
            &[schema.batch, schema.seq],
        ),
    };
    let zero = builder.constant(0.0, DType::F32);
    let has_targets = builder.map(Func::Compare(Comparison::Gt), [targets, zero]);
    let choose = |(role, new)| match known[&role] {
        old if old == new => (role, old),
        old => (role, builder.map(Func::Select, [has_targets, new, old])),
    };
    let state = updated.into_iter().map(choose).collect();
    results.extend(in_stored_order(&mut builder, state, &schema));

    if let Some(is_rate_zero) = rate::is_zero(&update) {
        let (_, answer) = builder.inline(&is_rate_zero, &known)[0];
        results.push((Role::Metric(schema.metrics.len()), answer));
        schema.metrics.push(ZERO_RATE.to_owned());
    }
    if plan.gradients {
        for (index, stored) in schema.weights.iter().enumerate() {
            let (role, dims) = (Role::Gradient(index), &stored.ty.dims);
            let gradient =
                known.get(&role).copied().unwrap_or_else(|| builder.zeros(stored.ty.dtype, dims));
            results.push((role, builder.ordered(gradient, dims)));
        }
    }
    let start = init.map(|init| Start {
        restart: (!schema.slots.is_empty()).then(|| restart(&init, &schema)),
        init: fresh_start(&init, &schema),
    });
    Ir { schema, step: builder.finish(results).pruned(), form: Complete(start) }
}

/// Runs `init` twice: for the weights, and then for the slots that start from them.
fn fresh_start(init: &Function, schema: &Schema) -> Function {
    let mut builder = Builder::default();
    let mut known = seeded(&mut builder);
    for (index, unread) in schema.weights.iter().enumerate() {
        known.insert(Role::Weight(index), builder.zeros(DType::F32, &unread.ty.dims));
    }
    known.extend(builder.inline(init, &known));
    let state = builder.inline(init, &known);
    let state = in_stored_order(&mut builder, state, schema);
    builder.finish(state).pruned()
}

fn restart(init: &Function, schema: &Schema) -> Function {
    let mut builder = Builder::default();
    let mut known = seeded(&mut builder);
    let weights =
        schema.state().filter(|(role, _)| role.is_weight()).map(|(role, it)| (role, &it.ty));
    known.extend(builder.params(weights));
    let state = builder.inline(init, &known);
    let state = in_stored_order(&mut builder, state, schema);
    builder.finish(state).giving(|role| !role.is_weight())
}

fn seeded(builder: &mut Builder) -> ByRole {
    let seed = builder.param(Role::StartSeed, Type::new(DType::I32, []));
    ByRole::from_iter([(Input::Seed.into(), seed)])
}

/// The runtime, unlike the ops, finds a dimension by its position.
fn in_stored_order(
    builder: &mut Builder,
    state: Vec<(Role, Value)>,
    schema: &Schema,
) -> Vec<(Role, Value)> {
    let state = state.into_iter().zip_eq(schema.state());
    let as_stored = |((role, value), (_, stored)): (_, (_, &Stored))| {
        let value = builder.cast(value, stored.ty.dtype);
        (role, builder.ordered(value, &stored.ty.dims))
    };
    state.map(as_stored).collect()
}

/// Sums layer by layer and over declared parameters, as the library's clipping does, so that the
/// builder shares the work between the two.
fn gradient_norm(builder: &mut Builder, schema: &Schema, known: &ByRole) -> Value {
    let mut total = builder.constant(0.0, DType::F32);
    for (index, stored) in schema.trainable() {
        let gradient = known[&Role::Gradient(index)];
        let parts = match stored.fused_dim(&schema.dims) {
            Some(dim) => {
                builder.op(OpKind::Cut(schema.dims.fused_from(dim).to_vec(), dim), &[gradient])
            }
            None => vec![gradient],
        };
        for (piece, part) in stored.pieces.iter().zip(parts) {
            let declared = &schema.declared[piece.declared];
            if declared.observes {
                continue;
            }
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
