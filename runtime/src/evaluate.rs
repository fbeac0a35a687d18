//! The mean loss over a data set.

use palmc_data::Batch;

use crate::{Buffers, Error, Feed, Predictor};

/// Means over all targets, whichever batch they fell in.
#[derive(Clone, Debug, Default)]
pub struct Evaluation {
    /// The one that the model is trained with.
    pub loss: f64,
    pub cross_entropy: f64,
    /// The model's own.
    pub metrics: Vec<(String, f64)>,
    pub targets: u64,
}

impl Evaluation {
    pub fn perplexity(&self) -> f64 {
        self.cross_entropy.exp()
    }
}

/// `progress` is given the result so far after each batch.
pub fn evaluate(
    predictor: &mut Predictor,
    weights: &Buffers,
    (seed, step): (u32, u64),
    batches: impl Iterator<Item = Result<Batch, palmc_data::Error>>,
    mut progress: impl FnMut(&Evaluation),
) -> Result<Evaluation, Error> {
    let names = predictor.manifest().metrics.clone();
    let (mut sums, mut so_far) = (vec![0.0; names.len()], Evaluation::default());
    for batch in batches {
        let batch = &batch?;
        let count = batch.target_mask.iter().filter(|&&mask| mask > 0.0).count() as u64;
        if count == 0 {
            continue;
        }
        let means = predictor.run(weights, Feed { seed, step, batch })?.metrics;
        sums.iter_mut().zip(means).for_each(|(sum, mean)| *sum += f64::from(mean) * count as f64);
        let targets = so_far.targets + count;
        let means: Vec<f64> = sums.iter().map(|sum| sum / targets as f64).collect();
        let (loss, cross_entropy) = (means[0], means[1]);
        let metrics = names.iter().cloned().zip(means).skip(2).collect();
        so_far = Evaluation { loss, cross_entropy, metrics, targets };
        progress(&so_far);
    }
    Ok(so_far)
}
