//! Each op's gradient against central differences of the compiled forward program.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use palmc_data::test_batch;
use palmc_runtime::Tensors;

use crate::common::{Scratch, norm, session};

/// `x` and `y` are `[a, b]`, `w` is `[b, c]` and `v` is `[b]`, all between 0.2 and 0.8.
const CASES: &[&str] = &[
    "-x",
    "abs(x - y)",
    "x * sign(y - 2) + floor(y)",
    "exp(x)",
    "log(x)",
    "log1p(x)",
    "sqrt(x)",
    "rsqrt(x)",
    "tanh(x)",
    "sigmoid(x)",
    "erf(x)",
    "erf_inv(x)",
    "sin(x)",
    "cos(x)",
    "x + v",
    "v - x",
    "x * v",
    "x / v",
    "v / x",
    "(x + 7.5) % (v / 50 + 2)",
    "x ** y",
    "x ** 3",
    "maximum(x, y)",
    "minimum(x, y)",
    "where(x > y, x * v, y ** 2)",
    "outer(v, sum(w, over: b))",
    "broadcast(v, [a])",
    "sum(x * y, over: a)",
    "max(x, over: b)",
    "min(x, over: [a, b])",
    "x @ w",
    "dot(x, y, over: b)",
    "x[a: index(c) % 2]",
    "x[b: top_k(y, over: b, into: pair)]",
    "x[b: index(a) + 1]",
    "x[a: index(a) - 1]",
    "rename(w, c, d)",
    "split(x, b, into: [half, pair])",
    "merge(x, [b, a], into: flat)",
    "cut(x, b, into: [half, half])[1]",
    "join([x, v], along: [a, []], into: c)",
    "attention(x, y, x * y, along: a, over: b)",
    "attention(outer(x, index(pair) + 1), y, v * y, along: a, over: b, mask: full, window: 2, soft_cap: 1)",
    "attention(x, y, x * y, along: a, over: b, log_sum: true)[1]",
    "log_softmax(x * y, over: b) + log_sigmoid(y)",
    "clip(x, low: 0.405, high: 0.605) * round(4 * y)",
    "x[b: argmax(y, over: b)]",
    "repeat pair from z = x { tanh(z * v) + y }",
    "repeat pair from z = x { repeat half from z = z { sin(z) * y } }",
    "(repeat a from z = v { [tanh(z * x), z * y] })[1]",
    "repeat a from z = v { sin(z) * x[a: 2 - index(a)] }",
    "(scan a from z = v { [tanh(z * x), z * y] })[1]",
    "scan b from z = 0.5 { sin(z + sum(x * v)) }",
    "(scan a by two = 2 from z = v { [z + sum(x, two), sin(z * y)] })[1]",
    "cumsum(x * y, over: b)",
];

fn program() -> String {
    let cases = CASES.iter().enumerate().map(|(at, case)| {
        format!(
            "fn case{at}() {{
                param x, y: [a, b] = 0
                param w: [b, c] = 0
                param v: [b] = 0
                let result = {case}
                auxiliary value{at} = sum(sin(3 * result))
                0
            }}\n"
        )
    });
    let calls: Vec<String> = (0..CASES.len()).map(|at| format!("case{at}()")).collect();
    format!(
        "use std.nn
        use std.optim
        dim a = 3, b = 4, c = 4, d = 4, half = 2, pair = 2, flat = 12, vocab = 2, batch = 1, seq = 2
        {}
        model(tokens: i32[batch, seq]) -> [batch, seq, vocab] {{ broadcast(0.0 + {}, [batch, seq, vocab]) }}
        train {{ optimizer = sgd() }}",
        cases.collect::<String>(),
        calls.join(" + "),
    )
}

#[test]
fn every_gradient_matches() {
    const STEP: f32 = 1e-3;
    let scratch = Scratch::new();
    let mut session = session(&scratch.write("ops.palm", program()));
    let batch = test_batch(palmc_runtime::batch_shape(session.manifest()), 0);
    let mut random = ChaCha8Rng::seed_from_u64(0);
    let mut point = session.params().unwrap();
    // Distinct multiples of 0.01 keep every kink further away than a step.
    for at in 0..CASES.len() {
        let mut values: Vec<f32> = (20..80).map(|n| n as f32 / 100.0).collect();
        for name in ["x", "y", "w", "v"] {
            for value in &mut point.get_mut(&format!("case{at}.{name}")).unwrap().data {
                *value = values.swap_remove(random.random_range(0..values.len()));
            }
        }
    }
    let mut evaluate = |weights: &Tensors| {
        session.load_params(weights).unwrap();
        session.step(1, &batch).unwrap()
    };
    let gradients = evaluate(&point).gradients;

    // Each case has its own parameters and its own metric, so one run moves them all.
    let mut estimates = vec![Vec::new(); CASES.len()];
    for (name, elements) in [("x", 12), ("y", 12), ("w", 16), ("v", 4)] {
        for element in 0..elements {
            let [above, below] = [STEP, -STEP].map(|step| {
                let mut moved = point.clone();
                let named = moved.iter_mut().filter(|(path, _)| path.ends_with(name));
                named.for_each(|(_, tensor)| tensor.data[element] += step);
                evaluate(&moved).metrics
            });
            for (at, estimates) in estimates.iter_mut().enumerate() {
                let metric = |metrics: &[(String, f32)]| {
                    metrics.iter().find(|(name, _)| *name == format!("value{at}")).unwrap().1
                };
                let estimate = (metric(&above) - metric(&below)) / (2.0 * STEP);
                estimates.push((estimate, gradients[&format!("case{at}.{name}")].data[element]));
            }
        }
    }
    for (case, pairs) in CASES.iter().zip(estimates) {
        let size = norm(pairs.iter().map(|pair| pair.0));
        let error = norm(pairs.iter().map(|(estimate, gradient)| estimate - gradient));
        assert!(size > 0.1 && error < 5e-3 * size, "{case}: off by {error} in {size}");
    }
}
