//! The order of the tokens along a split sequence.
//!
//! Under a causal mask the last shard would have the most work. So the sequence is folded: each
//! shard has a stretch from its start, and one from its end. This happens once, at the input. Masks
//! follow positions, so a program that only meets other tokens in attention and in reductions does
//! not notice. The pass `scans` follows the order.

use std::ops::Range;

use itertools::Itertools;
use palmc_ir::{
    Attention, Block, Builder, Comparison, DType, Dim, Func, Function, OpKind, Schema, Value,
    ValueMap,
};

use super::ring::Turns;
use crate::Plan;
use crate::forms::{Forward, Ir};
use crate::plan::Context;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Plain,
    /// A shard has so many tokens from the start.
    Folded {
        front: u64,
    },
}

impl Order {
    /// Ulysses cuts each shard again, into so many `parts`. The fold lies between two of those or in the
    /// middle of one, so that each half of a device's tokens is consecutive, as a scan needs.
    pub fn folded(length: u64, shards: u64, parts: u64) -> Self {
        let extent = length.div_ceil(shards);
        let part = extent.div_ceil(parts);
        Self::Folded { front: extent.min(parts / 2 * part + parts % 2 * part.div_ceil(2)) }
    }

    /// The tokens that a shard holds.
    fn stretches(self, length: u64, shards: u64, shard: u64) -> [Range<u64>; 2] {
        let extent = length.div_ceil(shards);
        let held = length.saturating_sub(shard * extent).min(extent);
        let front = if let Self::Folded { front } = self { front } else { extent };
        let (start, end) = (shard * front, length.saturating_sub(shard * (extent - front)));
        [start..start + held.min(front), end - held.saturating_sub(front)..end]
    }

    /// The token that lies at a place.
    pub fn token_at(self, length: u64, shards: u64, place: u64) -> u64 {
        let extent = length.div_ceil(shards);
        let ([front, back], within) =
            (self.stretches(length, shards, place / extent), place % extent);
        let first = front.end - front.start;
        if within < first { front.start + within } else { back.start + within - first }
    }

    /// The shards whose keys a query may see. A document's tokens are consecutive, so a window
    /// reaches no further along the sequence than it does in positions.
    pub(super) fn turns(self, attention: &Attention, length: u64, shards: u64) -> Turns {
        let all = Turns { first: 0, count: shards };
        let Some(window) = attention.window else { return all };
        let behind = u64::from(window) - 1;
        let ahead = if attention.causal { 0 } else { behind };
        let held = (0..shards).flat_map(|shard| {
            let stretches = self.stretches(length, shards, shard).into_iter();
            stretches.filter(|tokens| !tokens.is_empty()).map(move |tokens| (tokens, shard as i64))
        });
        let held = held.sorted_by_key(|(tokens, _)| tokens.start).collect_vec();
        let offsets = held.iter().flat_map(|(queries, shard)| {
            let first = held.partition_point(|(keys, _)| keys.end + behind <= queries.start);
            let seen =
                held[first..].iter().take_while(|(keys, _)| keys.start < queries.end + ahead);
            seen.map(move |(_, other)| other - shard)
        });
        let (least, most) = offsets.minmax().into_option().unwrap_or((0, 0));
        let count = (most - least + 1) as u64;
        if count < shards { Turns { first: most as u64, count } } else { all }
    }
}

/// Folds the sequence, if the plan says so.
pub fn fold(mut ir: Ir<Forward>, plan: &Plan) -> Ir<Forward> {
    let Some(Context { outer: Some((axis, _)), order: Order::Folded { front }, .. }) = plan.context
    else {
        return ir;
    };
    let Ir { schema: Schema { dims, seq, .. }, step, .. } = &mut ir;
    let (seq, length) = (*seq, dims.size(*seq));
    let mut builder = Builder::default();
    let mut map = builder.copy_params(step);
    let order = folded_indices(&mut builder, seq, [length, plan.mesh.size(axis), front]);
    let plain = dims.add(&format!("{}.plain", dims.name(seq)), length);
    for (_, input) in step.params().filter(|&(role, it)| role.is_input() && step.ty(it).has(seq)) {
        let table =
            builder.single(OpKind::Reshape { from: vec![seq], to: vec![plain] }, &[map[input]]);
        let folded = builder.single(OpKind::Lookup(plain), &[table, order]);
        map.insert(input, builder.ordered(folded, &step.ty(input).dims));
    }
    copy(&mut builder, step, &step.body, (seq, order), &mut map);
    ir.step = builder.finish_copy(step, &map);
    ir
}

/// Whether folding helps, and changes no result.
pub fn gains_by_folding(function: &Function, seq: Dim) -> bool {
    let mut others =
        function.params().filter(|(role, _)| !role.is_input()).chain(function.results());
    let mut notices = others.any(|(_, value)| function.ty(value).has(seq));
    let mut is_causal = false;
    function.body.walk(&mut |op| match &op.kind {
        OpKind::Attention(attention) if attention.along == seq => is_causal |= attention.causal,
        OpKind::Iota(_) | OpKind::Delay { .. } => {}
        OpKind::Loop(scan) if scan.is_scan_along(seq) => {}
        _ => notices |= function.declaration(op).mixed.contains(&seq),
    });
    is_causal && !notices
}

/// [`Order::token_at`], for each place.
fn folded_indices(builder: &mut Builder, seq: Dim, [length, shards, front]: [u64; 3]) -> Value {
    let extent = length.div_ceil(shards);
    let [length, extent, front, back] = [length, extent, front, extent - front]
        .map(|number| builder.constant(number as f64, DType::I32));
    let place = builder.single(OpKind::Iota(seq), &[]);
    let [shard, within] = [Func::Div, Func::Rem].map(|func| builder.map(func, [place, extent]));
    // The last shards may be short.
    let to_last = builder.map(Func::Sub, [length, place]);
    let to_next = builder.map(Func::Sub, [extent, within]);
    let left = builder.map(Func::Min, [to_last, to_next]);
    let [from_start, from_end] = [(front, within), (back, left)].map(|(stretch, offset)| {
        let before = builder.map(Func::Mul, [shard, stretch]);
        builder.map(Func::Add, [before, offset])
    });
    let is_front = builder.map(Func::Compare(Comparison::Lt), [within, front]);
    let at_end = builder.map(Func::Sub, [length, from_end]);
    builder.map(Func::Select, [is_front, from_start, at_end])
}

/// An index along the sequence, as random numbers take, stays that of the token.
fn copy(
    builder: &mut Builder,
    source: &Function,
    block: &Block,
    (seq, order): (Dim, Value),
    map: &mut ValueMap,
) {
    for op in &block.ops {
        match op.kind {
            OpKind::Iota(dim) if dim == seq => map.insert(op.results[0], order),
            _ => builder.copy_op_with(source, op, map, |builder, body, map| {
                copy(builder, source, body, (seq, order), map);
            }),
        }
    }
}

#[cfg(test)]
mod tests {
    use palmc_ir::Dims;

    use super::*;

    #[test]
    fn shards_hold_each_token_once_and_about_the_same_causal_work() {
        for (length, shards) in (1..70).cartesian_product(1..10) {
            let tokens = |shard| {
                Order::folded(length, shards, 1)
                    .stretches(length, shards, shard)
                    .into_iter()
                    .flatten()
            };
            assert!((0..shards).flat_map(tokens).sorted().eq(0..length), "{length} on {shards}");
            if length.is_multiple_of(2 * shards) {
                assert!((0..shards).map(|shard| tokens(shard).sum::<u64>()).all_equal());
            }
        }
    }

    /// Evaluates [`folded_indices`] at one place, in i32 that wraps as XLA's does.
    fn index_at(indices: &Function, place: u64) -> u64 {
        let mut values = vec![0; indices.values.len()];
        for op in &indices.body.ops {
            let operands = op.operands.iter().map(|it| i64::from(values[it.index()])).collect_vec();
            let exact = match (&op.kind, &operands[..]) {
                (OpKind::Iota(_), _) => place as i64,
                (OpKind::Constant(number, _), _) => number.get() as i64,
                (OpKind::Map(Func::Add), [a, b]) => a + b,
                (OpKind::Map(Func::Sub), [a, b]) => a - b,
                (OpKind::Map(Func::Mul), [a, b]) => a * b,
                (OpKind::Map(Func::Div), [a, b]) => a / b,
                (OpKind::Map(Func::Rem), [a, b]) => a % b,
                (OpKind::Map(Func::Min), [a, b]) => *a.min(b),
                (OpKind::Map(Func::Compare(Comparison::Lt)), [a, b]) => i64::from(a < b),
                (OpKind::Map(Func::Select), &[test, a, b]) => [b, a][test as usize],
                _ => panic!("an op that this test does not know"),
            };
            assert!(!indices.ty(op.results[0]).dtype.is_float());
            values[op.results[0].index()] = exact as i32;
        }
        values[indices.body.results[0].index()] as u64
    }

    #[test]
    fn the_order_is_exact_up_to_the_longest_row() {
        let lengths = [14_000_000, (1 << 24) + 1, (1 << 30) + 3, i32::MAX as u64];
        for (length, shards) in lengths.into_iter().cartesian_product([2, 3, 128, 6144]) {
            let (mut builder, seq) = (Builder::default(), Dims::default().add("seq", length));
            let order @ Order::Folded { front } = Order::folded(length, shards, 1) else {
                panic!()
            };
            let indices = folded_indices(&mut builder, seq, [length, shards, front]);
            let (indices, extent) = (builder.returning(vec![indices]), length.div_ceil(shards));
            for shard in [0, 1, shards / 2, shards - 1] {
                for place in [0, front - 1, front, extent - 1]
                    .map(|it| (shard * extent + it).min(length - 1))
                {
                    assert_eq!(index_at(&indices, place), order.token_at(length, shards, place));
                }
            }
        }
    }
}
