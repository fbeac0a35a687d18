//! A ring in bf16, against f64.

use itertools::Itertools;
use palmc_runtime::{Batch, Tensors};

use crate::common::{KERNELS_AND_PLAIN, assert_close, relative_error, session};

const SEQ: usize = 64;
const FEATURES: usize = 8;

/// The loss and the gradients of `key` and `value` in `tests/models/blocks.palm`, in f64.
fn blocks_by_hand(weights: &Tensors, batch: &Batch) -> (f64, [Vec<f32>; 2]) {
    let [query, key, value] = ["query", "key", "value"]
        .map(|path| weights[path].data.iter().map(|&weight| f64::from(weight)).collect_vec());
    let (mut loss, mut gradients) = (0.0, [(); 2].map(|()| vec![0.0; SEQ * FEATURES]));
    for (at, &target) in batch.targets.iter().enumerate() {
        let seen = at - batch.positions[at] as usize..=at;
        let product = |other, f| query[at * FEATURES + f] * key[other * FEATURES + f];
        let exps = seen.clone().map(|other| (0..FEATURES).map(|f| product(other, f)).sum::<f64>());
        let exps = exps.map(f64::exp).collect_vec();
        let shares = seen.zip(exps.iter().map(|exp| exp / exps.iter().sum::<f64>()));
        let picked = |other| other * FEATURES + target as usize;
        let output: f64 = shares.clone().map(|(other, share)| share * value[picked(other)]).sum();
        loss += output / SEQ as f64;
        for (other, share) in shares {
            gradients[1][picked(other)] += share / SEQ as f64;
            let by_score = share * (value[picked(other)] - output) / SEQ as f64;
            for f in 0..FEATURES {
                gradients[0][other * FEATURES + f] += by_score * query[at * FEATURES + f];
            }
        }
    }
    (loss, gradients.map(|all| all.into_iter().map(|it| it as f32).collect()))
}

/// The weights are exact in bf16, so only attention's own rounding shows. The first shard holds both
/// ends of the row, and sees nothing of the last.
#[test]
fn a_ring_in_bf16_is_no_worse_for_being_longer() {
    KERNELS_AND_PLAIN.into_iter().for_each(compare_rings);
}

fn compare_rings(kernels: &str) {
    let batch = Batch {
        fields: Vec::new(),
        tokens: (0..SEQ as i32).collect(),
        targets: (0..FEATURES as i32).cycle().take(SEQ).collect(),
        positions: (0..48).chain(0..16).collect(),
        documents: (0..SEQ).map(|at| 1 + i32::from(at >= 48)).collect(),
        target_mask: vec![1.0; SEQ],
    };
    let errors = [1, 2, 4, 8].map(|degree| {
        let flags = format!("--precision bf16 --context ring --mesh context={degree} {kernels}");
        let mut session = session(&format!("tests/models/blocks.palm {flags}"));
        let mut weights = session.params().unwrap();
        [0.0, 200.0].map(|gap| {
            let keys = weights.get_mut("key").unwrap().data.iter_mut().step_by(FEATURES);
            keys.enumerate().for_each(|(at, key)| *key = gap * [0.0, -1.0, 1.0][at / 8 % 3]);
            session.load_params(&weights).unwrap();
            let (step, (loss, [key, value])) =
                (session.step(1, &batch).unwrap(), blocks_by_hand(&weights, &batch));
            assert_close(step.loss, loss as f32, 2e-3);
            assert!(step.grad_norm.is_finite());
            [("key", key), ("value", value)]
                .map(|(path, exact)| relative_error(&step.gradients[path].data, &exact))
        })
    });
    for ring in errors {
        for (&error, &alone) in ring.as_flattened().iter().zip(errors[0].as_flattened()) {
            assert!(error < 0.01 && error < 1.2 * alone, "{errors:?}");
        }
    }
}
