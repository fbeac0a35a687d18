//! What bf16 leaves alone.

use palmc_data::test_batch;
use palmc_runtime::Batch;

use crate::common::{Scratch, session, succeeds};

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
    assert_eq!(errors, [0.0, 0.0]);
}

#[test]
fn only_the_last_matmul_gives_f32() {
    let scratch = Scratch::new();
    let model = scratch.write("m.palm", SOURCE);
    let ir = succeeds(&format!("compile {model} --precision bf16 --after precision"));
    let dots = ir.lines().filter(|line| line.contains("= dot"));
    assert_eq!(dots.map(|line| line.contains(": f32[")).collect::<Vec<_>>(), [false, true]);
}
