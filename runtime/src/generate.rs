//! Running a model on texts that grow a token at a time, each in a row of its own.

use palmc_data::Batch;
use palmc_ir::manifest::{Decoding, Manifest};

use crate::weights::Source;
use crate::{Backend, Buffers, Error, Feed, Predictor};

pub struct Generator {
    /// From the shortest. There is none if the model has no cache, and `decode` takes one whole text each time.
    prefill: Vec<Predictor>,
    decode: Predictor,
    weights: Buffers,
    cache: Buffers,
    /// How many tokens each row of the cache holds.
    cached: Vec<usize>,
    stale_beyond: Vec<u64>,
}

/// Some tokens of a text.
#[derive(Clone, Copy, Default)]
struct Stretch<'a> {
    tokens: &'a [u32],
    start: usize,
    /// That of the whole text.
    length: usize,
}

impl Generator {
    pub fn new(
        backend: &Backend,
        programs: &Decoding,
        weights: &dyn Source,
    ) -> Result<Self, Error> {
        let manifest = &programs.decode.manifest;
        let weights = Buffers::weights(backend, manifest, weights)?;
        let all = Vec::from_iter([&programs.decode].into_iter().chain(&programs.prefill));
        let mut prefill = Predictor::side_by_side(backend, &all)?;
        let decode = prefill.remove(0);
        let cache = Buffers::empty_cache(backend, manifest)?;
        let cached = vec![0; if prefill.is_empty() { 1 } else { manifest.batch as usize }];
        Ok(Self {
            prefill,
            decode,
            weights,
            cache,
            cached,
            stale_beyond: programs.stale_beyond.clone(),
        })
    }

    /// How many texts it takes at once.
    pub fn rows(&self) -> usize {
        self.cached.len()
    }

    /// Frees a row for another text.
    pub fn clear(&mut self, row: usize) {
        self.cached[row] = 0;
    }

    /// The logits of the token after each row's text, end to end. An idle row has an empty one. Any other
    /// must be longer than at the call before, and fit in the context that the programs were made for.
    pub fn next_logits(&mut self, texts: &[&[u32]]) -> Result<Vec<f32>, Error> {
        let Self { prefill, decode, weights, cache, cached, stale_beyond } = self;
        let mut run = |predictor: &mut Predictor, stretches: &[Stretch], row: usize| {
            let (batch, lengths) = batch(predictor.manifest(), stretches);
            let feed = Feed {
                lengths: Some(&lengths),
                row: row as u32,
                ..Feed::alone(predictor.manifest(), &batch)
            };
            Ok::<_, Error>(predictor.run_cached(weights, cache, feed)?.output)
        };
        let missing = || Error::Outputs("decode".into());
        if prefill.is_empty() {
            let (tokens, length) = (texts[0], texts[0].len());
            let logits =
                run(decode, &[Stretch { tokens, start: 0, length }], 0)?.ok_or_else(missing)?;
            let vocab = logits.shape[2] as usize;
            return Ok(logits.data[(length - 1) * vocab..][..vocab].to_vec());
        }
        let sizes = Vec::from_iter(prefill.iter().map(|it| it.manifest().seq as usize));
        let mut lasts = Vec::new();
        for (row, (&text, cached)) in texts.iter().zip(cached).enumerate() {
            let (last, length) = (text.len().saturating_sub(1), text.len());
            let is_stale =
                stale_beyond.iter().any(|&it| (*cached..length).contains(&(it as usize)));
            let mut start = if is_stale { 0 } else { *cached };
            while start < last {
                // The longest that needs less padding than the shortest holds.
                let at = sizes.partition_point(|&size| size < last - start + sizes[0]) - 1;
                let tokens = &text[start..last.min(start + sizes[at])];
                run(&mut prefill[at], &[Stretch { tokens, start, length }], row)?;
                start += tokens.len();
            }
            *cached = length;
            lasts.push(Stretch { tokens: &text[last..], start: last, length });
        }
        Ok(run(decode, &lasts, 0)?.ok_or_else(missing)?.data)
    }
}

/// Each row is a stretch of one document, and then padding. Further rows repeat the first. Also gives
/// each token the length of its text.
fn batch(manifest: &Manifest, stretches: &[Stretch]) -> (Batch, Vec<u32>) {
    let (rows, seq) = (manifest.batch as usize, manifest.seq as usize);
    let each = |value: &dyn Fn(Stretch, usize) -> usize| -> Vec<i32> {
        (0..rows * seq)
            .map(|at| value(stretches[at / seq % stretches.len()], at % seq) as i32)
            .collect()
    };
    let batch = Batch {
        tokens: each(&|row, at| row.tokens.get(at).map_or(0, |&token| token as usize)),
        targets: each(&|_, _| 0),
        positions: each(&|row, at| row.start + at),
        documents: each(&|row, at| usize::from(at < row.tokens.len())),
        target_mask: vec![1.0; rows * seq],
        fields: vec![vec![0; rows * seq]; manifest.records.fields.len()],
    };
    (batch, bytemuck::cast_vec(each(&|row, _| row.length)))
}
