//! What `scan`, `cumsum` and a stacking `repeat` compute, against the same written out.

use palmc_data::test_batch;
use palmc_ir::{LoopKind, OpKind};
use palmc_runtime::batch_shape;

use super::{assert_same_step, layer};
use crate::common::{Scratch, assert_passed, pair, session, unit};

/// Each is a whole number, with its value. `ramp` is 1, 2, ... 70.
const VALUES: &[(&str, f32)] = &[
    ("scan long from total = 0.0 { total + ramp }", 2485.0),
    ("sum((scan long from total = 0 { [total + index(long), total] })[1])", 54740.0),
    ("scan long by part = 8 from total = 0.0 { total + sum(ramp, part) }", 2485.0),
    ("cumsum(ramp, over: long)[long: 40]", 861.0),
    ("cumsum(where(ramp == 9, inf, ramp), over: long)[long: 7]", 36.0),
    ("cumsum(broadcast(20_000_001, long), over: long)[long: 68] - 69 * 20_000_000", 69.0),
    ("sum(cumsum(index(seq), over: seq))", 35.0),
    ("scan long from total = 0.0 { total + ramp * ramp[long: index(long) - 1] }", 114310.0),
    ("sum((repeat few from x = 1 { [2 * x, x] })[1] * index(few))", 642.0),
    ("repeat few from x = 0.0 { 2 * x + steps }", 247.0),
    ("repeat few from x = 0.0 { 2 * x + steps[few: 6 - index(few)] }", 769.0),
    ("repeat few from x = 0.0 { 2 * x + if index(few) % 3 == 0 { steps } else { 0 } }", 103.0),
    (
        "sum((repeat few from x = 1 { [2 * x, if index(few) % 3 == 0 { x } else { 0 }] })[1] * index(few))",
        408.0,
    ),
];

#[test]
fn loops_give_their_known_values() {
    let metrics =
        VALUES.iter().enumerate().map(|(at, (case, _))| format!("metric value{at} = {case}\n"));
    let source = format!(
        "use std.nn
        dim long = 70, few = 7, batch = 1, seq = 6, vocab = 2
        model(tokens: i32[batch, seq]) {{
            param bias: [vocab] = 0
            let [ramp, steps] = [f32(index(long)) + 1, range(few) + 1]
            {}
            broadcast(bias, [batch, seq])
        }}",
        metrics.collect::<String>()
    );
    let scratch = Scratch::new();
    let mut session = session(&scratch.write("values.palm", source));
    let metrics = session.step(1, &test_batch(batch_shape(session.manifest()), 0)).unwrap().metrics;
    for (at, (case, expected)) in VALUES.iter().enumerate() {
        let found = metrics.iter().find(|(name, _)| *name == format!("value{at}")).unwrap().1;
        assert_eq!(found, *expected, "{case}");
    }
}

const U_NET: &str = "
    use std.nn
    dim batch = 2, seq = 6, embed = 4, vocab = 5, layer = 3, other = embed
    const is_unrolled = false
    fn mix(x, matrix) { tanh(rename(x @ matrix, other, embed)) }
    fn up(x, skip, matrices, at) { x + tanh(rename(dot(skip, matrices[layer: at], embed), other, embed)) }
    model(tokens: i32[batch, seq]) {
        param table: [vocab, embed] = normal(1.0)
        param downs, ups: [layer, embed, other] = normal(0.5)
        let x = table[vocab: tokens]
        let x = if is_unrolled {
            let [first, second, third] = cut(downs, layer, into: [[], [], []])
            let a = mix(x, first)
            let b = mix(a, second)
            let c = mix(b, third)
            up(up(up(c, c, ups, 0), b, ups, 1), a, ups, 2)
        } else {
            let [x, skips] = repeat layer from x = x {
                let x = mix(x, downs)
                [x, x]
            }
            repeat layer from x = x { x + mix(skips[layer: size(layer) - 1 - index(layer)], ups) }
        }
        x @ table
    }";

#[test]
fn a_repeat_reads_back_what_another_has_stacked() {
    let scratch = Scratch::new();
    let path = scratch.write("u.palm", U_NET);
    let flags = "--mesh fsdp=2,context=2 --remat full";
    assert_same_step(&format!("{path} {flags}"), &format!("{path} --set is_unrolled=true"), 1e-5);
}

#[test]
fn initial_values_and_optimizers_may_scan() {
    let source = "
        use std.nn
        dim batch = 2, seq = 4, embed = 6, vocab = 5, layer = 2
        fn smoothed(weight, gradient) { weight - 0.1 * cumsum(gradient, over: embed) }
        model(tokens: i32[batch, seq]) {
            param table: [vocab, embed] = normal(1.0)
            let x = repeat layer from x = table[vocab: tokens] {
                param gain: [embed] = cumsum(ones(embed), over: embed) + index(layer)
                tanh(x * gain / 9)
            }
            x @ table
        }
        train { optimizer = smoothed }";
    let scratch = Scratch::new();
    let path = scratch.write("smoothed.palm", source);
    let mut session = session(&path);
    let before = session.params().unwrap().remove("gain").unwrap().data;
    assert_eq!(before, [1., 2., 3., 4., 5., 6., 2., 3., 4., 5., 6., 7.]);
    let step = session.step(1, &test_batch(batch_shape(session.manifest()), 0)).unwrap();
    let (after, gradient) = (&session.params().unwrap()["gain"].data, &step.gradients["gain"].data);
    for at in 0..12 {
        let expected = before[at] - 0.1 * gradient[at / 6 * 6..=at].iter().sum::<f32>();
        assert!((after[at] - expected).abs() < 1e-6);
    }
    assert_passed(&pair(&format!("{path} --mesh fsdp=2,tensor=2")).compare().unwrap());
}

/// A state is 6 x 4 x 5 numbers for each of 3 rows.
#[test]
fn the_backward_pass_keeps_states_only_between_blocks() {
    for sizes in [",is_plain=true", ",chunk=32"] {
        let unit = unit(&layer("delta", &format!(",layer=1,seq=4096{sizes}")));
        let (step, dims) = (&unit.step, &unit.schema.dims);
        let mut most = 0;
        step.body.walk(&mut |op| {
            let has = |ty: &palmc_ir::Type, name| ty.dims.iter().any(|&it| dims.name(it) == name);
            for ty in
                step.types(&op.results).into_iter().filter(|ty| has(ty, "dk") && has(ty, "dv"))
            {
                most = most.max(dims.product(&ty.dims));
            }
            assert!(!matches!(&op.kind, OpKind::Loop(it) if it.kind == LoopKind::Scan));
        });
        assert_eq!(most, 4096 / 32 * 3 * 6 * 4 * 5, "{sizes}");
    }
}
