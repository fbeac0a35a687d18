//! Attention and its gradients from a whole matrix of f32 scores.

use palmc_ir::Comparison::{Eq, Ge, Lt};
use palmc_ir::Func::{Abs, Add, And, Compare, Exp, Log, Mul, Select, Sub, Tanh};
use palmc_ir::{Attention, DType, Dim, OpKind, Reduction, Value};

use crate::program::{Ops, Program};

/// The log-sum-exp of a query that sees no key.
pub const UNSEEN: f32 = -1e25;

/// Each of the ops' results in f32, and then what it should be, with its axes in the same order.
pub fn pairs(program: &mut Program, ops: &Ops) -> Vec<Value> {
    let Attention { along, keys, over, scale, causal, window, soft_cap, gives_log_sum } =
        ops.options;
    let key_axis = keys.unwrap_or_else(|| program.dims.add("keys", program.dims.size(along)));
    let b = &mut program.builder;
    let renamed = |b: &mut palmc_ir::Builder, x: Value, from: Dim, to: Dim| match keys {
        None => b.single(OpKind::Retype(vec![(from, to)]), &[x]),
        Some(_) => x,
    };
    let [query, key, value, gradient] = [0, 1, 2, 3].map(|at| b.cast(ops.inputs[at], DType::F32));
    let [position, document] = [4, 5].map(|at| ops.inputs[at + usize::from(gives_log_sum)]);
    let &[.., key_position, key_document] = &ops.inputs[..] else { unreachable!() };
    let [key, value, key_position, key_document] =
        [key, value, key_position, key_document].map(|x| renamed(b, x, along, key_axis));
    let features = b.ty(value).dims_except(&b.ty(key).dims);
    let sharing = b.ty(query).dims_except(&b.ty(key).dims);
    let dot = |b: &mut palmc_ir::Builder, x: [Value; 2], over: &[Dim]| {
        b.single(OpKind::dot(over.to_vec(), DType::F32), &x)
    };
    let times = |b: &mut palmc_ir::Builder, x: Value, factor: f64| {
        let factor = b.constant(factor, DType::F32);
        b.map(Mul, [x, factor])
    };

    let distance = b.map(Sub, [position, key_position]);
    let mut is_visible = b.map(Compare(Eq), [document, key_document]);
    let size = b.map(Abs, [distance]);
    let limits = [causal.then_some((distance, Ge, 0)), window.map(|window| (size, Lt, window))];
    for (x, comparison, limit) in limits.into_iter().flatten() {
        let limit = b.constant(limit.into(), DType::I32);
        let holds = b.map(Compare(comparison), [x, limit]);
        is_visible = b.map(And, [is_visible, holds]);
    }

    let product = dot(b, [query, key], &[over]);
    let mut scores = times(b, product, scale.get());
    let [zero, mut slope, unseen] = [0.0, 1.0, UNSEEN.into()].map(|x| b.constant(x, DType::F32));
    if let Some(cap) = soft_cap {
        let ratio = times(b, scores, 1.0 / cap.get());
        let squashed = b.map(Tanh, [ratio]);
        let square = b.map(Mul, [squashed, squashed]);
        (scores, slope) = (times(b, squashed, cap.get()), b.map(Sub, [slope, square]));
    }
    let scores = b.map(Select, [is_visible, scores, unseen]);
    let below = |b: &mut palmc_ir::Builder, level: Value| {
        let difference = b.map(Sub, [scores, level]);
        b.map(Exp, [difference])
    };
    let maximum = b.reduce(Reduction::Max, scores, &[key_axis]);
    let shares = below(b, maximum);
    let sum = b.reduce(Reduction::Sum, shares, &[key_axis]);
    let logarithm = b.map(Log, [sum]);
    let log_sum = b.map(Add, [maximum, logarithm]);
    let weights = below(b, log_sum);
    let weights = b.map(Select, [is_visible, weights, zero]);
    let output = dot(b, [weights, value], &[key_axis]);

    let by_weight = dot(b, [gradient, value], &features);
    let mean = dot(b, [weights, by_weight], &[key_axis]);
    let mut centred = b.map(Sub, [by_weight, mean]);
    if gives_log_sum {
        centred = b.map(Add, [centred, ops.inputs[4]]);
    }
    let by_score = b.map(Mul, [weights, centred]);
    let by_scaled = b.map(Mul, [by_score, slope]);
    let by_product = times(b, by_scaled, scale.get());
    let by_query = dot(b, [by_product, key], &[key_axis]);
    let [by_key, by_value] = [[by_product, query], [weights, gradient]].map(|factors| {
        let sum = dot(b, factors, &sharing);
        renamed(b, sum, key_axis, along)
    });

    // The output of a query that sees nothing may be any finite number.
    let mut found: Vec<Value> = ops.results.iter().map(|&x| b.cast(x, DType::F32)).collect();
    let one_if_seen = b.reduce(Reduction::Sum, weights, &[key_axis]);
    found[0] = b.map(Mul, [found[0], one_if_seen]);
    let expected = [output, log_sum, by_query, by_key, by_value];
    let pair = |(found, expected)| [found, b.ordered(expected, &b.ty(found).dims.clone())];
    found.into_iter().zip(expected).flat_map(pair).collect()
}
