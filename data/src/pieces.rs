//! Which tokens of a pool's documents are used, and how they are cut to fit in rows.

use crate::Result;
use crate::cache::Document;
use crate::random::{Permutation, Purpose};
use crate::shard::Shard;

#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Training,
    HeldOut,
}

#[derive(Clone, Copy)]
pub enum Part {
    Whole,
    /// One side of a split that holds out this many documents.
    Documents(Side, u64),
    /// One side of a split that holds out this many targets, at the end of the only document.
    Tail(Side, u64),
}

/// At most a row of a document: `length` inputs, and one more token as the last target.
pub struct Piece {
    pub shard: u64,
    pub start: u64,
    pub length: u64,
}

#[derive(Clone, Copy, Default)]
pub struct Counts {
    pub documents: u64,
    pub tokens: u64,
    pub examples: u64,
    /// Examples that are longer than a row.
    pub cut_examples: u64,
}

pub fn for_each(
    shards: &[Shard],
    part: Part,
    seq: u64,
    mut visit: impl FnMut(Piece) -> Result<()>,
) -> Result<Counts> {
    let total = shards.iter().map(|shard| shard.entry.documents).sum();
    let lottery = Permutation::new(0, Purpose::HoldOut, 0);
    let (mut counts, mut numbers) = (Counts::default(), 0..);
    for (number, shard) in (0..).zip(shards) {
        shard.entry.for_each_document(|Document { start, length, prompt }| {
            let index = numbers.next().unwrap_or_default();
            let mut inputs = match part {
                Part::Documents(side, held)
                    if (lottery.apply(index, total) < held) != (side == Side::HeldOut) =>
                {
                    return Ok(());
                }
                Part::Whole | Part::Documents(..) => 0..length,
                Part::Tail(Side::Training, held) => 0..length - held,
                Part::Tail(Side::HeldOut, held) => length - held..length,
            };
            counts.documents += 1;
            counts.tokens += inputs.end - inputs.start + 1;
            counts.examples += u64::from(prompt > 0);
            if prompt > 0 && length > seq {
                counts.cut_examples += 1;
                // The answer must start in the same row as the end of its prompt.
                inputs.start = (length - seq).min(prompt.saturating_sub(seq / 2));
            }
            inputs.clone().step_by(seq as usize).try_for_each(|at| {
                let (start, length) = (start + at * shard.ids.stride, seq.min(inputs.end - at));
                visit(Piece { shard: number, start, length })
            })
        })?;
    }
    Ok(counts)
}
