//! What bf16 leaves alone.

use palmc_data::test_batch;
use palmc_runtime::Batch;

use crate::common::{Scratch, assert_contains, fails, json, session, succeeds};

const SOURCE: &str = "
use std.optim
dim batch = 1, seq = 1024, embed = 4, other = 4, vocab = 8, class = 8, layer = 2
model(tokens: i32[batch, seq]) {
    param table: [vocab, embed] = 0.1
    param head: [embed, class] = 0.1
    let [x, carried] = repeat layer from x = table[vocab: tokens], place = f32(position) {
        param square: [embed, other] = 0.1
        [rename(x @ square, other, embed) + sin(place), place]
    }
    metric carried_error = max(abs(carried - position))
    metric looked_up_error = max(abs(f32(index(seq))[seq: position] - position))
    rename(x @ head, class, vocab)
}
train { optimizer = sgd() }";

#[test]
fn values_that_no_matmul_made_stay_exact() {
    let scratch = Scratch::new();
    let mut session = session(&format!("{} --precision bf16", scratch.write("m.palm", SOURCE)));
    let batch = Batch {
        positions: (0..1024).collect(),
        ..test_batch(palmc_runtime::batch_shape(session.manifest()), 0)
    };
    let errors: Vec<f32> = session.step(1, &batch).unwrap().metrics.iter().map(|m| m.1).collect();
    assert_eq!(errors[..2], [0.0, 0.0]);
}

#[test]
fn only_the_last_matmul_gives_f32() {
    let scratch = Scratch::new();
    let model = scratch.write("m.palm", SOURCE);
    let ir = succeeds(&format!("compile {model} --precision bf16 --after precision"));
    let dots = ir.lines().filter(|line| line.contains("= dot"));
    assert_eq!(dots.map(|line| line.contains(": f32[")).collect::<Vec<_>>(), [false, true]);
}

/// Two experts whose scores differ by less than bf16 can tell. `second` counts the tokens that the better one gets.
fn router(declared: &str, scores: &str, choice: &str) -> String {
    format!(
        "use std.optim
        dim batch = 1, seq = 4, embed = 4, expert = 2, mlp = 8, vocab = 8, chosen = 1
        model(tokens: i32[batch, seq]) {{
            param table: [vocab, embed] = 1
            param router: {declared}[embed, expert] = 1 + f32(index(expert)) / 4096
            param up, down: [embed, mlp] = 0.1
            let h = table[vocab: tokens]
            let score = {scores}
            let share = {choice}
            metric second = share[expert: 1] - share[expert: 0]
            (h + tanh(h @ up) @ down * share[expert: 1]) @ table
        }}
        train {{ optimizer = sgd() }}"
    )
}

#[test]
fn a_routers_scores_are_neither_rounded_nor_fused_with_what_is() {
    let scratch = Scratch::new();
    let (best, soft) = ("f32(score == max(score, over: expert))", "1024 * score");
    for (source, reason) in [
        (router("", "h @ router", soft), None),
        (router("f32", "h @ router", soft), Some("declared `f32`")),
        (router("", "dot(h, router, over: embed, precision: f32)", soft), Some("asks for it")),
        (router("", "h @ router", best), Some("m.palm:9 chooses by its result")),
    ] {
        let arguments = format!("{} --precision bf16", scratch.write("m.palm", source));
        let mut session = session(&arguments);
        let batch = test_batch(palmc_runtime::batch_shape(session.manifest()), 0);
        let lead = session.step(1, &batch).unwrap().metrics[0].1;
        let report = succeeds(&format!("compile {arguments}"));
        assert_eq!(lead, if reason.is_some() { 1.0 } else { 0.0 }, "{report}");
        assert_eq!(report.contains("router, up share an input"), reason.is_none(), "{report}");
        reason.into_iter().for_each(|reason| assert_contains(&report, reason));
    }
}

#[test]
fn an_activation_function_or_a_metric_that_compares_keeps_nothing_in_f32() {
    let scratch = Scratch::new();
    let source = include_str!("../models/two-matmuls.palm").replace(
        "tanh(table[vocab: tokens] @ up) @ down @ table",
        "let h = table[vocab: tokens] @ up
        let logits = where(h > 0, h, 0) @ down @ table
        metric sure = f32(logits[vocab: tokens] == max(logits, over: vocab))
        logits",
    );
    let report = json(&format!("compile {} --precision bf16", scratch.write("m.palm", source)));
    assert_eq!(report["f32_matmuls"], serde_json::json!([]));
}

#[test]
fn only_f32_can_be_asked_for() {
    let scratch = Scratch::new();
    let error = |source| fails(1, &format!("check {}", scratch.write("m.palm", source)));
    assert_contains(&error(router("bf16", "h @ router", "score")), "the plan's precision decides");
    let asked = router("", "dot(h, router, over: embed, precision: i32)", "score");
    assert_contains(&error(asked), "expected `f32`");
}
