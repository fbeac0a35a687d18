//! Choosing the next token. The temperature applies first, then top-k, then top-p.

use itertools::Itertools;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::Error;

#[derive(Clone, Copy, Debug)]
pub struct Sampling {
    /// 0 always takes the likeliest token.
    pub temperature: f64,
    pub top_k: Option<usize>,
    /// Keeps the fewest tokens whose probabilities add up to this.
    pub top_p: Option<f64>,
}

pub struct Sampler {
    sampling: Sampling,
    random: ChaCha8Rng,
}

impl Sampler {
    /// Each stream of a seed has numbers of its own.
    pub fn new(sampling: Sampling, seed: u32, stream: u64) -> Self {
        let mut random = ChaCha8Rng::seed_from_u64(seed.into());
        random.set_stream(stream);
        Self { sampling, random }
    }

    pub fn choose(&mut self, logits: &[f32]) -> Result<u32, Error> {
        // Folds that never stop early are vectorised.
        let highest = logits.iter().fold(f32::NEG_INFINITY, |highest, &it| highest.max(it));
        let is_sound = logits.iter().fold(highest.is_finite(), |all, it| all & !it.is_nan());
        let best = logits.iter().position(|&it| it == highest).filter(|_| is_sound);
        let best = best.ok_or(Error::NotANumber)?;
        let Sampling { temperature, top_k, top_p } = self.sampling;
        if temperature == 0.0 {
            return Ok(best as u32);
        }
        let weight = |logit: &f32| (f64::from(logit - highest) / temperature).exp();
        let mut candidates: Vec<(u32, f64)> = (0..).zip(logits.iter().map(weight)).collect();
        let likeliest_first =
            |a: &(u32, f64), b: &(u32, f64)| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0));
        if let Some(count) = top_k.filter(|&count| count < candidates.len()) {
            candidates.select_nth_unstable_by(count, likeliest_first);
            candidates.truncate(count);
        }
        if top_k.is_some() || top_p.is_some() {
            candidates.sort_unstable_by(likeliest_first);
        }
        if let Some(share) = top_p {
            candidates.truncate(reaching(&candidates, share) + 1);
        }
        Ok(candidates[reaching(&candidates, 1.0 - self.random.random::<f64>())].0)
    }
}

/// So that texts which are sampled together share no random numbers, and none depends on the others.
pub fn stream_of(prompt: &[u32], sample: u64) -> u64 {
    sample << 32 | u64::from(crc32c::crc32c(bytemuck::cast_slice(prompt)))
}

/// Makes each token that the text already has less likely, once, by Transformers' rule.
pub fn penalise(logits: &mut [f32], text: &[u32], penalty: f32) {
    if penalty == 1.0 {
        return;
    }
    for &token in text.iter().unique() {
        let Some(logit) = logits.get_mut(token as usize) else { continue };
        *logit = if *logit < 0.0 { *logit * penalty } else { *logit / penalty };
    }
}

/// The first candidate at which the running sum reaches this share, above 0, of the total.
fn reaching(candidates: &[(u32, f64)], share: f64) -> usize {
    let goal = share * candidates.iter().map(|(_, weight)| weight).sum::<f64>();
    let mut sum = 0.0;
    let reaches = |(_, weight): &(u32, f64)| {
        sum += weight;
        sum >= goal
    };
    candidates.iter().position(reaches).unwrap_or(candidates.len() - 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    const PROBABILITIES: [f32; 5] = [0.1, 0.4, 0.0, 0.3, 0.2];

    #[track_caller]
    fn assert_shares(
        temperature: f64,
        top_k: Option<usize>,
        top_p: Option<f64>,
        weights: [f64; 5],
    ) {
        const DRAWS: usize = 10_000;
        let mut sampler = Sampler::new(Sampling { temperature, top_k, top_p }, 1, 0);
        let mut shares = [0.0; 5];
        for _ in 0..DRAWS {
            shares[sampler.choose(&PROBABILITIES.map(f32::ln)).unwrap() as usize] +=
                1.0 / DRAWS as f64;
        }
        for (share, weight) in shares.iter().zip(weights) {
            let expected = weight / weights.iter().sum::<f64>();
            assert!((share - expected).abs() <= 0.02f64.min(expected), "{shares:?}");
        }
    }

    #[test]
    fn tokens_are_drawn_by_their_probabilities() {
        assert_shares(0.0, None, None, [0.0, 1.0, 0.0, 0.0, 0.0]);
        assert_shares(1.0, None, None, [1.0, 4.0, 0.0, 3.0, 2.0]);
        assert_shares(0.5, Some(99), Some(1.0), [1.0, 16.0, 0.0, 9.0, 4.0]);
        assert_shares(1.0, Some(3), None, [0.0, 4.0, 0.0, 3.0, 2.0]);
        assert_shares(1.0, None, Some(0.75), [0.0, 4.0, 0.0, 3.0, 2.0]);
        assert_shares(1.0, Some(3), Some(0.75), [0.0, 4.0, 0.0, 3.0, 0.0]);
        assert_shares(1e-300, None, Some(1e-9), [0.0, 1.0, 0.0, 0.0, 0.0]);
    }

    #[test]
    fn logits_that_are_not_numbers_are_an_error() {
        let mut sampler =
            Sampler::new(Sampling { temperature: 0.0, top_k: None, top_p: None }, 0, 0);
        assert!(sampler.choose(&[1.0, f32::NAN]).is_err());
        assert!(sampler.choose(&[f32::NEG_INFINITY; 2]).is_err());
    }
}
