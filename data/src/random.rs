//! Seeded randomness. It uses ChaCha's raw output alone, which no new version can change.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::{Batch, Field, Shape, Wanted};

#[derive(Clone, Copy)]
pub enum Purpose {
    Tokens = 0,
    Epoch = 1,
    TestBatch = 2,
    HoldOut = 3,
}

pub struct Random(ChaCha8Rng);

impl Random {
    pub fn new(seed: u32, purpose: Purpose, stream: u64) -> Self {
        let mut key = [0; 32];
        key[..4].copy_from_slice(&seed.to_le_bytes());
        key[4] = purpose as u8;
        let mut generator = ChaCha8Rng::from_seed(key);
        generator.set_stream(stream);
        Self(generator)
    }

    pub fn below(&mut self, bound: u64) -> u64 {
        ((u128::from(self.0.next_u64()) * u128::from(bound)) >> 64) as u64
    }

    fn tokens(&mut self, count: usize, vocab: u64) -> Vec<i32> {
        (0..count).map(|_| self.below(vocab) as i32).collect()
    }
}

/// A random order that needs no table.
#[derive(Clone, Copy)]
pub struct Permutation([u64; 6]);

impl Permutation {
    pub fn new(seed: u32, purpose: Purpose, stream: u64) -> Self {
        let mut random = Random::new(seed, purpose, stream);
        Self([(); 6].map(|()| random.0.next_u64()))
    }

    /// Another, unrelated one for each salt.
    pub fn salted(self, salt: u64) -> Self {
        Self(self.0.map(|key| mix(key ^ salt)))
    }

    /// Where `index` goes among `0..count`: a Feistel network permutes the next even power of two,
    /// and is applied until it lands in range.
    pub fn apply(self, mut index: u64, count: u64) -> u64 {
        let half = count.next_power_of_two().ilog2().div_ceil(2);
        let mask = (1 << half) - 1;
        loop {
            let (left, right) =
                self.0.iter().fold((index >> half, index & mask), |(left, right), key| {
                    (right, left ^ (mix(right ^ key) & mask))
                });
            index = left << half | right;
            if index < count {
                return index;
            }
        }
    }
}

/// SplitMix64's finaliser.
fn mix(bits: u64) -> u64 {
    let bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

/// It has one example.
pub fn row(row: u64, (shape, wanted): (Shape, &Wanted), seed: u32, purpose: Purpose) -> Batch {
    let (seq, documents) = (shape.seq as usize, wanted.answers.len().max(1));
    let tokens = Random::new(seed, purpose, row).tokens(seq + 1, shape.vocab);
    let mut batch = Batch::default();
    for at in 0..documents {
        let [start, end] = [at, at + 1].map(|part| part * seq / documents);
        batch.push(
            at as i32 + 1,
            &tokens[start..end],
            (!wanted.has_examples()).then_some(tokens[end]),
        );
    }
    with_random_fields(batch, wanted)
}

/// Each document's values follow from its first token.
pub fn with_random_fields(batch: Batch, wanted: &Wanted) -> Batch {
    let values = |(salt, field): (u64, &Field)| {
        let first_token = |at: usize| batch.tokens[at - batch.positions[at] as usize] as u64;
        let draws = (0..batch.tokens.len()).map(|at| mix(first_token(at) << 8 | salt));
        let bits = |draw: u64| match field.is_real {
            true => ((draw % 1024) as f32 / 1024.0).to_bits(),
            false => (draw % field.below.unwrap_or(2)) as u32,
        };
        draws.map(bits).collect()
    };
    Batch { fields: (0..).zip(&wanted.fields).map(values).collect(), ..batch }
}

/// A batch that shows up faults of sharding: rows hold several documents and different numbers of
/// targets, and the first and last ids of the vocabulary are both tokens and targets.
pub fn test_batch(shape: Shape, seed: u32) -> Batch {
    let mut random = Random::new(seed, Purpose::TestBatch, 0);
    let (seq, vocab) = (shape.seq as usize, shape.vocab);
    let mut batch = Batch::default();
    for row in 0..shape.rows as usize {
        let drawn = random.tokens(seq + 1, vocab);
        let mut tokens = drawn.as_slice();
        for document in 1.. {
            let length = 1 + random.below((seq as u64 * 3).div_ceil(4)) as usize;
            let room = tokens.len() - 1;
            if length >= room {
                batch.push(document, &tokens[..room], Some(tokens[room]));
                break;
            }
            batch.push(document, &tokens[..length], None);
            tokens = &tokens[length..];
        }
        let eighths_masked = 1 + row as u64 % 4;
        for mask in &mut batch.target_mask[row * seq..] {
            if random.below(8) < eighths_masked {
                *mask = 0.0;
            }
        }
    }
    let (last, last_id) = (batch.tokens.len() - 1, vocab as i32 - 1);
    for (at, id) in [(0, 0), (last, last_id)] {
        (batch.tokens[at], batch.targets[at], batch.target_mask[at]) = (id, last_id - id, 1.0);
    }
    batch
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn a_permutation_reaches_every_index_once() {
        for count in (1..70).chain([1000, 1025]) {
            let place = |index| Permutation::new(7, Purpose::Epoch, count).apply(index, count);
            assert!((0..count).map(place).sorted().eq(0..count), "{count}");
        }
    }
}
