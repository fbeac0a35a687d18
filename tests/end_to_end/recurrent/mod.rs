//! Scans, and the library's recurrent layers. `tests/transformers` judges those layers by Transformers.

mod layers;
mod loops;
mod splitting;

use palmc::build;
use palmc_data::test_batch;
use palmc_runtime::{Batch, batch_shape};

use crate::common::{assert_close, model, relative_error, session};
use crate::inference::predict;

const LAYERS: [&str; 4] = ["delta", "mamba2", "heads", "features"];

/// A model with one of [`LAYERS`], and further settings that each start with a comma.
fn layer(kind: &str, more: &str) -> String {
    format!("tests/models/recurrent.palm --set kind=\"{kind}\"{more}")
}

fn own_scan(kind: &str, more: &str) -> String {
    format!("tests/models/scans.palm --set kind=\"{kind}\"{more}")
}

/// The loss and every gradient, on packed documents.
#[track_caller]
fn assert_same_step(arguments: &str, reference: &str, tolerance: f32) {
    let (mut ours, mut theirs) = (session(arguments), session(reference));
    ours.load_params(&theirs.params().unwrap()).unwrap();
    let batch = test_batch(batch_shape(ours.manifest()), 1);
    let (found, expected) = (ours.step(1, &batch).unwrap(), theirs.step(1, &batch).unwrap());
    assert_close(found.loss, expected.loss, tolerance);
    for (path, gradient) in &expected.gradients {
        let error = relative_error(&found.gradients[path].data, &gradient.data);
        assert!(error < tolerance, "{arguments}: {path} is off by {error}");
    }
}

/// Row 0 has three documents, of which one is a single token. The next three rows have one each.
#[track_caller]
fn assert_packed_as_if_alone(arguments: &str) {
    const LENGTHS: [usize; 3] = [9, 1, 11];
    let arguments = format!("{arguments} --set batch=4");
    let params = session(&arguments).params().unwrap();
    let program = build::logits(&model(&arguments)).unwrap();
    let shape = batch_shape(&program.manifest);
    let (seq, vocab) = (shape.seq as usize, shape.vocab as usize);
    let random = test_batch(shape, 0);
    let mut batch = Batch { positions: vec![0; 4 * seq], documents: vec![0; 4 * seq], ..random };
    let mut places = Vec::new();
    for (number, length) in LENGTHS.into_iter().enumerate() {
        for position in 0..length {
            let (packed, alone) = (places.len(), (1 + number) * seq + position);
            batch.tokens[alone] = batch.tokens[packed];
            (batch.positions[packed], batch.positions[alone]) = (position as i32, position as i32);
            (batch.documents[packed], batch.documents[alone]) = (1 + number as i32, 1);
            places.push([packed, alone]);
        }
    }
    let logits = predict(&program, &params, &batch).output.unwrap().data;
    for places in places {
        let [packed, alone] = places.map(|at| &logits[at * vocab..][..vocab]);
        let error = relative_error(packed, alone);
        assert!(error < 1e-4, "{arguments}: token {} is off by {error}", places[0]);
    }
}
