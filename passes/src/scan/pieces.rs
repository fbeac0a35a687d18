//! A split sequence as `[shard, half, token]`, with no data moved. Each device has one index of `shard`,
//! and only a folded sequence has `half`. A piece's tokens are consecutive, and any padding follows them.

use std::ops::Range;

use itertools::Itertools;
use palmc_ir::{Dim, OpKind, Origin, Tiles, Value};

use super::Writer;
use crate::Plan;
use crate::context::order::Order;

#[derive(Clone)]
pub struct Pieces {
    pub shard: Dim,
    pub half: Option<Dim>,
    pub token: Dim,
    /// Those of each piece, by shard and then by half.
    pub tokens: Vec<Range<u64>>,
    pub is_padded: bool,
    /// Pads each shard with zeros.
    shards: Tiles,
    /// A shard's tokens.
    own: Dim,
}

impl Pieces {
    pub fn new(writer: &mut Writer, plan: &Plan, seq: Dim) -> Self {
        let (mesh, axes, length) = (&plan.mesh, plan.context_axes(seq), writer.dims.size(seq));
        let context = plan.context.as_ref().expect("the sequence is split");
        let outer = context.outer.map_or(1, |(axis, _)| mesh.size(axis));
        let (count, halves) =
            (mesh.shards(&axes), if context.order == Order::Plain { 1 } else { 2 });
        let extent = length.div_ceil(count);
        let size = extent.div_ceil(halves);
        let devices = mesh.groups(&axes).swap_remove(0);
        let tokens = devices.into_iter().cartesian_product(0..halves).map(|(device, half)| {
            let places = mesh.shard(length, &axes, device);
            let [start, end] = [half, half + 1].map(|it| places.end.min(places.start + it * size));
            let first =
                if start < end { context.order.token_at(length, outer, start) } else { length };
            first..first + end - start
        });
        let tile = writer.dim_from(Origin::Tile(seq), seq, "padded", count * extent);
        let own = writer.dim(seq, "in_shard", extent);
        Self {
            shard: writer.dim_from(Origin::Shards(seq), seq, "shard", count),
            half: (halves > 1).then(|| writer.dim(seq, "half", halves)),
            token: if halves > 1 { writer.dim(seq, "in_half", size) } else { own },
            tokens: tokens.collect(),
            is_padded: count * halves * size > length,
            shards: Tiles { whole: seq, index: writer.dim(seq, "one", 1), tile, axes },
            own,
        }
    }

    /// Those that count the pieces.
    pub fn dims(&self) -> Vec<Dim> {
        [self.shard].into_iter().chain(self.half).collect()
    }

    /// The pieces' indices in [`Self::tokens`], from the first of the sequence to the last.
    pub fn in_order(&self) -> Vec<usize> {
        (0..self.tokens.len()).sorted_by_key(|&piece| self.tokens[piece].start).collect()
    }

    pub fn open(&self, writer: &mut Writer, value: Value) -> Value {
        let Tiles { whole, index, tile, .. } = self.shards;
        if !self.is_padded {
            return writer.reshape(value, &[whole], &[self.dims(), vec![self.token]].concat());
        }
        let padded = writer.builder.single(OpKind::Tile(self.shards.clone()), &[value]);
        let shards = writer.reshape(padded, &[index, tile], &[self.shard, self.own]);
        self.halves().map_or(shards, |tiles| writer.builder.single(OpKind::Tile(tiles), &[shards]))
    }

    pub fn close(&self, writer: &mut Writer, value: Value) -> Value {
        let Tiles { whole, index, tile, .. } = self.shards;
        if !self.is_padded {
            return writer.reshape(value, &[self.dims(), vec![self.token]].concat(), &[whole]);
        }
        let shards = self
            .halves()
            .map_or(value, |tiles| writer.builder.single(OpKind::Untile(tiles), &[value]));
        let padded = writer.reshape(shards, &[self.shard, self.own], &[index, tile]);
        writer.builder.single(OpKind::Untile(self.shards.clone()), &[padded])
    }

    fn halves(&self) -> Option<Tiles> {
        Some(Tiles { whole: self.own, index: self.half?, tile: self.token, axes: Vec::new() })
    }
}
