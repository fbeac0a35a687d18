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

    /// Takes in one more batch, which has so many targets in all processes together.
    pub(crate) fn add(
        &mut self,
        predictor: &mut Predictor,
        weights: &Buffers,
        feed: Feed,
        targets: u64,
    ) -> Result<(), Error> {
        if targets == 0 {
            return Ok(());
        }
        let found = predictor.run(weights, feed)?.metrics;
        if self.targets == 0 {
            let names = predictor.manifest().metrics.iter().skip(2);
            self.metrics = names.map(|name| (name.clone(), 0.0)).collect();
        }
        self.targets += targets;
        let share = targets as f64 / self.targets as f64;
        let own = self.metrics.iter_mut().map(|(_, mean)| mean);
        let means = [&mut self.loss, &mut self.cross_entropy].into_iter().chain(own);
        for (mean, value) in means.zip(found) {
            *mean = *mean * (1.0 - share) + f64::from(value) * share;
        }
        Ok(())
    }
}

/// `progress` is given the result so far after each batch.
pub fn evaluate(
    predictor: &mut Predictor,
    weights: &Buffers,
    batches: impl Iterator<Item = Result<Batch, palmc_data::Error>>,
    mut progress: impl FnMut(&Evaluation),
) -> Result<Evaluation, Error> {
    let mut so_far = Evaluation::default();
    for batch in batches {
        let batch = &batch?;
        let feed = Feed::alone(predictor.manifest(), batch);
        so_far.add(predictor, weights, feed, targets(batch))?;
        if so_far.targets > 0 {
            progress(&so_far);
        }
    }
    Ok(so_far)
}

pub(crate) fn targets(batch: &Batch) -> u64 {
    batch.target_mask.iter().filter(|&&mask| mask > 0.0).count() as u64
}
