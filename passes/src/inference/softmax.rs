//! Causal attention of a few queries, in plain ops. Their scores are small enough to hold whole.

use palmc_ir::{Attention, Builder, Comparison, DType, Dim, Func, OpKind, Reduction, Value};

/// The score of a hidden key. It is finite, so that an empty cache gives no NaN.
const HIDDEN: f64 = -1e30;

/// Some of a document's keys, with their values.
pub struct Keys {
    pub along: Dim,
    /// Negative where a cache has no token.
    pub positions: Value,
    /// Of the queries and these keys.
    pub product: Value,
    pub values: Value,
    /// If the values are narrow: the matrix that widens them, and what it sums over.
    pub widening: Option<(Value, Vec<Dim>)>,
}

/// A softmax over some of the keys.
struct Part {
    largest: Value,
    total: Value,
    /// The values under weights that are not yet normalised.
    weighted: Value,
}

/// Of the queries, it takes the dtype and the positions. Gives the output and its log-sum-exp.
pub fn attend(
    builder: &mut Builder,
    attention: &Attention,
    queries: (DType, Value),
    keys: [Keys; 2],
) -> [Value; 2] {
    let parts = keys.map(|keys| part(builder, attention, queries, &keys));
    let largest = builder.map(Func::Max, parts.each_ref().map(|it| it.largest));
    let [first, second] = parts.map(|part| {
        let gap = builder.map(Func::Sub, [part.largest, largest]);
        let decay = builder.map(Func::Exp, [gap]);
        [part.weighted, part.total].map(|it| builder.map(Func::Mul, [it, decay]))
    });
    let [weighted, total] = [0, 1].map(|at| builder.map(Func::Add, [first[at], second[at]]));
    let output = builder.map(Func::Div, [weighted, total]);
    let logarithm = builder.map(Func::Log, [total]);
    [builder.cast(output, queries.0), builder.map(Func::Add, [largest, logarithm])]
}

fn part(
    builder: &mut Builder,
    attention: &Attention,
    (dtype, positions): (DType, Value),
    keys: &Keys,
) -> Part {
    let with = |builder: &mut Builder, func, value, constant: f64| {
        let constant = builder.constant_like(constant, value);
        builder.map(func, [value, constant])
    };
    let mut scores = with(builder, Func::Mul, keys.product, attention.scale.get());
    if let Some(cap) = attention.soft_cap {
        let ratio = with(builder, Func::Div, scores, cap.get());
        let squashed = builder.map(Func::Tanh, [ratio]);
        scores = with(builder, Func::Mul, squashed, cap.get());
    }
    let distance = builder.map(Func::Sub, [positions, keys.positions]);
    let is_filled_and_earlier =
        [keys.positions, distance].map(|it| with(builder, Func::Compare(Comparison::Ge), it, 0.0));
    let mut is_visible = builder.map(Func::And, is_filled_and_earlier);
    if let Some(window) = attention.window {
        let is_near = with(builder, Func::Compare(Comparison::Lt), distance, window.into());
        is_visible = builder.map(Func::And, [is_visible, is_near]);
    }
    let hidden = builder.constant(HIDDEN, DType::F32);
    let scores = builder.map(Func::Select, [is_visible, scores, hidden]);

    let largest = builder.reduce(Reduction::Max, scores, &[keys.along]);
    let shifted = builder.map(Func::Sub, [scores, largest]);
    let weights = builder.map(Func::Exp, [shifted]);
    let total = builder.reduce(Reduction::Sum, weights, &[keys.along]);
    let weights = builder.cast(weights, dtype);
    let mut weighted =
        builder.single(OpKind::dot(vec![keys.along], DType::F32), &[weights, keys.values]);
    if let Some((matrix, over)) = keys.widening.clone() {
        let narrow = builder.cast(weighted, dtype);
        weighted = builder.single(OpKind::dot(over, DType::F32), &[narrow, matrix]);
    }
    Part { largest, total, weighted }
}
