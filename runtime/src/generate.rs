//! Running a model on a text that grows a token at a time.

use palmc_data::Batch;
use palmc_ir::manifest::{Decoding, Manifest};

use crate::weights::Source;
use crate::{Backend, Buffers, Error, Feed, Predictor};

pub struct Generator {
    /// Absent if the model has no cache, and `decode` takes the whole text each time.
    prefill: Option<Predictor>,
    decode: Predictor,
    weights: Buffers,
    cache: Buffers,
    /// How many tokens the cache holds.
    cached: usize,
    stale_beyond: Vec<u64>,
}

impl Generator {
    pub fn new(
        backend: &Backend,
        programs: &Decoding,
        weights: &dyn Source,
    ) -> Result<Self, Error> {
        let manifest = &programs.decode.manifest;
        let weights = Buffers::weights(backend, manifest, weights)?;
        let (prefill, decode) = match &programs.prefill {
            Some(prefill) => {
                let [prefill, decode] =
                    Predictor::side_by_side(backend, [prefill, &programs.decode]);
                (Some(prefill?), decode?)
            }
            None => (None, Predictor::new(backend, &programs.decode)?),
        };
        let cache = Buffers::empty_cache(backend, manifest)?;
        Ok(Self {
            prefill,
            decode,
            weights,
            cache,
            cached: 0,
            stale_beyond: programs.stale_beyond.clone(),
        })
    }

    /// The logits of the token after `text`, which must be longer than at the call before, and fit
    /// in the context that the programs were made for.
    pub fn next_logits(&mut self, text: &[u32]) -> Result<Vec<f32>, Error> {
        let last = text.len() - 1;
        if self
            .stale_beyond
            .iter()
            .any(|&length| (self.cached..text.len()).contains(&(length as usize)))
        {
            self.cached = 0;
        }
        let mut run = |predictor: &mut Predictor, tokens: &[u32], start| {
            let batch = &batch(predictor.manifest(), tokens, start);
            let feed = Feed {
                length: Some(text.len() as u32),
                ..Feed::alone(predictor.manifest(), batch)
            };
            predictor.run_cached(&self.weights, &mut self.cache, feed)
        };
        let mut start = 0;
        if let Some(prefill) = &mut self.prefill {
            let length = prefill.manifest().seq as usize;
            for (at, stretch) in text[self.cached..last].chunks(length).enumerate() {
                run(prefill, stretch, self.cached + at * length)?;
            }
            (start, self.cached) = (last, text.len());
        }
        let logits = run(&mut self.decode, &text[start..], start)?.logits;
        let logits = logits.ok_or_else(|| Error::Outputs("decode".into()))?.data;
        let vocab = self.decode.manifest().vocab as usize;
        Ok(logits[(last - start) * vocab..][..vocab].to_vec())
    }
}

/// Each row is these tokens of one document, from the position `start`, and then padding.
fn batch(manifest: &Manifest, tokens: &[u32], start: usize) -> Batch {
    let (rows, seq) = (manifest.batch as usize, manifest.seq as usize);
    let row =
        |value: &dyn Fn(usize) -> usize| (0..rows * seq).map(|at| value(at % seq) as i32).collect();
    Batch {
        tokens: row(&|at| tokens.get(at).map_or(0, |&token| token as usize)),
        targets: row(&|_| 0),
        positions: row(&|at| start + at),
        documents: row(&|at| usize::from(at < tokens.len())),
        target_mask: vec![1.0; rows * seq],
    }
}
