//! Which tokens of a pool's documents are used, and how they are cut to fit in rows.

use crate::Result;
use crate::cache::{Document, NO_TARGET};
use crate::pool::Corpus;
use crate::random::{Permutation, Purpose};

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
    /// Whether the first of those inputs is the start token, before the document's own from `start`.
    pub is_reopened: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Counts {
    pub documents: u64,
    pub tokens: u64,
    pub examples: u64,
    /// Documents that are longer than a row.
    pub cut: u64,
    /// From the start of prompts.
    pub dropped_tokens: u64,
}

pub fn for_each(
    corpus: &Corpus,
    part: Part,
    mut visit: impl FnMut(Piece) -> Result<()>,
) -> Result<Counts> {
    let (shards, seq) = (&corpus.shards, corpus.shape.seq);
    let total = shards.iter().map(|shard| shard.entry.contents.documents).sum();
    let lottery = Permutation::new(0, Purpose::HoldOut, 0);
    let (mut counts, mut numbers) = (Counts::default(), 0..);
    for (number, shard) in (0..).zip(shards) {
        shard.entry.for_each_document(|document| {
            let Document { start, length, prompt, is_opened, has_gaps } = document;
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
            // Some models cannot read a text without their start token, so every piece gets it.
            let lead = |at: u64| u64::from(is_opened && at > 0 && seq > 1);
            counts.documents += 1;
            let is_whole = corpus.wanted.has_examples();
            counts.tokens += inputs.end - inputs.start + u64::from(!is_whole);
            counts.examples += u64::from(prompt > 0 || has_gaps || is_whole);
            let is_long = inputs.end - inputs.start + lead(inputs.start) > seq;
            counts.cut += u64::from(is_long);
            let tokens = (is_long && has_gaps)
                .then(|| shard.ids.read(start, length + 1, corpus.shape.vocab))
                .transpose()?;
            let has_target = |&at: &u64| match &tokens {
                Some(tokens) => tokens[at as usize + 1] & NO_TARGET == 0,
                None => at >= prompt,
            };
            while let Some(answer) = (inputs.start.max(prompt)..inputs.end).find(has_target) {
                // An answer must start in the same row as the end of its prompt.
                let room = seq - lead(1);
                let fitting = inputs.end.saturating_sub(room);
                let at = match inputs.end - inputs.start + lead(inputs.start) > seq {
                    true => fitting
                        .min(answer.saturating_sub((seq / 2).min(room - 1)))
                        .max(inputs.start),
                    false => inputs.start,
                };
                counts.dropped_tokens += (at - lead(at)) - (inputs.start - lead(inputs.start));
                // The next prompt is of more use to the next piece.
                let last = (at..inputs.end.min(at + seq - lead(at))).rfind(has_target);
                inputs.start = last.unwrap_or(answer) + 1;
                visit(Piece {
                    shard: number,
                    start: start + at * shard.ids.stride,
                    length: lead(at) + inputs.start - at,
                    is_reopened: lead(at) > 0,
                })?;
            }
            Ok(())
        })?;
    }
    Ok(counts)
}
