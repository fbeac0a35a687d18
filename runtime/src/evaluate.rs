//! The mean loss over a data set.

use palmc_data::Batch;
use palmc_ir::manifest::{CROSS_ENTROPY, EXAMPLE_COUNT, Manifest, TARGET_COUNT, is_models_own};

use crate::{Buffers, Error, Feed, Predictor};

/// Means over all targets or examples, whichever batch they fell in.
#[derive(Clone, Debug)]
pub struct Evaluation {
    /// For each of the manifest's metrics: its name, its mean so far, and how many terms that has.
    means: Vec<(String, f64, f64)>,
    is_loss_cross_entropy: bool,
    pub targets: u64,
}

impl Evaluation {
    pub fn new(manifest: &Manifest) -> Self {
        let means = manifest.metrics.iter().map(|name| (name.clone(), 0.0, 0.0)).collect();
        Self { means, is_loss_cross_entropy: manifest.means.is_loss_cross_entropy, targets: 0 }
    }

    /// The one that the model is trained with.
    pub fn loss(&self) -> f64 {
        self.means[0].1
    }

    /// Unless the targets are no classes.
    pub fn cross_entropy(&self) -> Option<f64> {
        let own = self.means.iter().find(|(name, ..)| name == CROSS_ENTROPY).map(|it| it.1);
        own.or(self.is_loss_cross_entropy.then(|| self.loss()))
    }

    pub fn perplexity(&self) -> Option<f64> {
        self.cross_entropy().map(f64::exp)
    }

    /// The model's own.
    pub fn metrics(&self) -> impl Iterator<Item = (&str, f64)> {
        self.means[1..]
            .iter()
            .filter(|it| is_models_own(&it.0))
            .map(|(name, mean, _)| (&**name, *mean))
    }

    pub(crate) fn means_mut(&mut self) -> impl Iterator<Item = &mut f64> {
        self.means.iter_mut().map(|(_, mean, _)| mean)
    }

    /// Takes in one more batch, whose data has so many targets in all processes together.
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
        let (found, manifest) = (predictor.run(weights, feed)?.metrics, predictor.manifest());
        let [chosen, examples] = [TARGET_COUNT, EXAMPLE_COUNT].map(|wanted| {
            manifest
                .metrics
                .iter()
                .zip(&found)
                .find(|(name, _)| *name == wanted)
                .map(|it| f64::from(*it.1))
        });
        let targets = chosen.unwrap_or(targets as f64);
        self.targets += targets as u64;
        for ((name, mean, terms), value) in self.means.iter_mut().zip(found) {
            let added =
                examples.filter(|_| manifest.means.over_examples.contains(name)).unwrap_or(targets);
            if added > 0.0 {
                *terms += added;
                *mean = *mean * (1.0 - added / *terms) + f64::from(value) * (added / *terms);
            }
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
    let mut so_far = Evaluation::new(predictor.manifest());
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
