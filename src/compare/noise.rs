//! Moves weights at random: far enough to wake every gradient, or by as little as rounding does.

use std::collections::BTreeMap;

use fastrand::Rng;
use palmc_ir::Precision;
use palmc_runtime::{Error, Session, Tensors};

use super::trace::{Gaps, Trace};

/// About how far rounding moves a number, as a share of it.
const F32_ROUNDING: f32 = f32::EPSILON;
const BF16_ROUNDING: f32 = 1.0 / (1 << 8) as f32;
const FP8_ROUNDING: f32 = 1.0 / (1 << 4) as f32;
/// Each is tried in both directions, so that one of the two crosses a kink that is near.
const DIRECTIONS: usize = 4;

/// A weight that starts at zero stops every gradient behind it, and one whose elements are all equal
/// hides their order. Signs stay, since a model may take a root or a logarithm.
pub fn perturbed(weights: &Tensors, seed: u64) -> Tensors {
    let (mut weights, mut random) = (weights.clone(), Rng::with_seed(seed));
    for tensor in weights.values_mut() {
        let longest = tensor.shape.iter().copied().max().unwrap_or(1);
        let from_zero = 0.5 / (longest as f32).sqrt();
        for value in &mut tensor.data {
            let drawn = signed(&mut random);
            *value = if *value == 0.0 { from_zero * drawn } else { *value * (1.0 + 0.1 * drawn) };
        }
    }
    weights
}

/// What rounding alone does to each result: the plain program takes its steps again from weights that
/// are moved by a rounding error. `state` is its optimizer's first.
pub fn of_rounding(
    trace: &Trace,
    (plain, state): (&mut Session, &Tensors),
    precision: Precision,
) -> Result<Gaps, Error> {
    let mut sample = |size: f32, rank: usize| {
        let mut samples: BTreeMap<_, Vec<f64>> = BTreeMap::new();
        for (seed, size) in (0..DIRECTIONS).flat_map(|seed| [(seed, size), (seed, -size)]) {
            plain.load_optimizer_state(state)?;
            let mut random = Rng::with_seed(!seed as u64);
            for (key, gap) in trace.follow(plain, |it| nudged(it, size, &mut random))?.0 {
                samples.entry(key).or_default().push(gap);
            }
        }
        let ranked = |mut gaps: Vec<f64>| *gaps.select_nth_unstable_by(rank, f64::total_cmp).1;
        Ok::<_, Error>(Gaps(samples.into_iter().map(|(key, gaps)| (key, ranked(gaps))).collect()))
    };
    let (median, largest) = (DIRECTIONS, 2 * DIRECTIONS - 1);
    if precision == Precision::F32 {
        // A plan rounds each number several times.
        return sample(4.0 * F32_ROUNDING, largest);
    }
    // Moving the weights does not show what bf16 leaves of terms that cancel. What f32 leaves of them
    // does, in proportion. The median passes over samples that crossed a kink, which would not scale.
    let rounding = if precision == Precision::Fp8 { FP8_ROUNDING } else { BF16_ROUNDING };
    let (mut direct, in_f32) = (sample(rounding, largest)?, sample(F32_ROUNDING, median)?);
    for (gap, in_f32) in direct.0.values_mut().zip(in_f32.0.values()) {
        *gap = gap.max(in_f32 * f64::from(BF16_ROUNDING / F32_ROUNDING));
    }
    Ok(direct)
}

fn nudged(weights: &Tensors, size: f32, random: &mut Rng) -> Tensors {
    let mut weights = weights.clone();
    for value in weights.values_mut().flat_map(|tensor| &mut tensor.data) {
        *value += *value * size * signed(random);
    }
    weights
}

fn signed(random: &mut Rng) -> f32 {
    2.0 * random.f32() - 1.0
}
