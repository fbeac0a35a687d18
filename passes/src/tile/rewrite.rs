//! Moves a region into a loop over tiles.

use std::collections::HashSet;

use itertools::Itertools;
use palmc_ir::{
    Builder, Comparison, DType, Dim, Dims, Func, Function, Op, OpKind, Value, ValueMap,
};

use super::region::{Place, Region};
use crate::Unit;

/// Cuts the region's dimension into `count` tiles. It lies on the mesh in `shards` shards, and each
/// tile takes a part of every one, so that tiling moves no data.
pub fn tile(unit: &mut Unit, region: &Region, name: &str, count: u64, shards: u64) {
    let tiling = Tiling::new(&mut unit.program.dims, region.dim, name, count, shards);
    unit.plan.add_tile(region.dim, tiling.tile);
    let source = &unit.step;
    let ops = |place| {
        source
            .body
            .ops
            .iter()
            .zip(&region.places)
            .filter(move |(_, at)| **at == place)
            .map(|(op, _)| op)
    };
    let mut builder = Builder::default();
    let mut outside = builder.copy_inputs(source);
    ops(Place::Before).for_each(|op| builder.copy_op(source, op, &mut outside));

    let used_later = ops(Place::After).flat_map(Op::inputs).chain(source.body.results.clone());
    let defined: HashSet<&Value> = ops(Place::Inside).flat_map(|op| &op.results).collect();
    let (stacked, summed): (Vec<Value>, Vec<Value>) =
        used_later.filter(|value| defined.contains(value)).unique().partition(|&value| {
            source.ty(value).has(region.dim) || region.extremes.contains_key(&value)
        });

    builder.span = ops(Place::Inside).next().map_or(builder.span, |op| op.span);
    builder.begin_loop(tiling.index, false, &[]);
    let definitions = source.definitions();
    let inside = ValueMap::default();
    let mut body = Body { source, definitions, region, tiling, builder, outside, inside };
    ops(Place::Inside).for_each(|op| body.op(op));
    let terms = summed.iter().map(|&value| body.term(value)).collect_vec();
    let Body { mut builder, mut outside, inside, tiling, .. } = body;
    let results = builder.end_loop(&[], &inside.all(&stacked), &terms);

    for (at, (&old, &new)) in stacked.iter().chain(&summed).zip(&results).enumerate() {
        let whole = match region.extremes.get(&old) {
            Some(&extreme) => builder.reduce(extreme, new, &[tiling.index]),
            None if at < stacked.len() => tiling.join(&mut builder, new),
            None => new,
        };
        builder.bind(source, old, whole, &mut outside);
    }
    ops(Place::After).for_each(|op| builder.copy_op(source, op, &mut outside));
    unit.step = builder.finish(outside.all(&source.body.results)).pruned();
}

/// `whole`, padded, is `[shard, index, row]`, and a `tile` is `[shard, row]`.
struct Tiling {
    whole: Dim,
    size: u64,
    count: u64,
    /// The padding and the padded dimension, where the tiles do not come out even.
    padding: Option<(Dim, Dim)>,
    shard: Dim,
    index: Dim,
    row: Dim,
    tile: Dim,
}

impl Tiling {
    fn new(dims: &mut Dims, whole: Dim, name: &str, count: u64, shards: u64) -> Self {
        let (size, whole_name) = (dims.size(whole), dims.name(whole).to_owned());
        let rows = size.div_ceil(count * shards);
        let padded = rows * count * shards;
        let mut add = |role: &str, size| dims.add(&format!("{whole_name}.{role}"), size);
        let padding =
            (padded > size).then(|| (add("padding", padded - size), add("padded", padded)));
        let (shard, row, tile) =
            (add("shard", shards), add("row", rows), add("tile", shards * rows));
        Self { whole, size, count, padding, shard, index: dims.add(name, count), row, tile }
    }

    fn padded(&self) -> Dim {
        self.padding.map_or(self.whole, |(_, padded)| padded)
    }

    /// The current tile of a value from outside the loop.
    fn slice(&self, builder: &mut Builder, mut value: Value) -> Value {
        if let Some((padding, padded)) = self.padding
            && builder.ty(value).has(self.whole)
        {
            let mut dims = builder.ty(value).dims_except(&[self.whole]);
            dims.push(padding);
            let zeros = builder.outside_loops(|b| b.zeros(b.ty(value).dtype, &dims));
            let parts = vec![vec![self.whole], vec![padding]];
            value = builder.single(OpKind::Join(parts, padded), &[value, zeros]);
        }
        value = reshape(builder, value, &[self.padded()], &[self.shard, self.index, self.row]);
        value = reshape(builder, value, &[self.shard, self.row], &[self.tile]);
        builder.slice(value, self.index)
    }

    /// The whole of a value, from its stacked tiles.
    fn join(&self, builder: &mut Builder, mut value: Value) -> Value {
        value = reshape(builder, value, &[self.tile], &[self.shard, self.row]);
        value = reshape(builder, value, &[self.shard, self.index, self.row], &[self.padded()]);
        match self.padding {
            Some((padding, padded)) => {
                builder.single(OpKind::Cut(vec![vec![self.whole], vec![padding]], padded), &[value])
            }
            None => value,
        }
    }

    /// Fills the padding in a tile of a value that is about to be reduced.
    fn mask(&self, builder: &mut Builder, value: Value, fill: f64) -> Value {
        let ty = builder.ty(value);
        if self.padding.is_none() || !ty.has(self.tile) || !ty.dtype.is_float() {
            return value;
        }
        let index = builder.single(OpKind::Iota(self.padded()), &[]);
        let size = builder.constant(self.size as f64, DType::I32);
        let is_real = builder.map(Func::Compare(Comparison::Lt), [index, size]);
        let (is_real, fill) = (self.slice(builder, is_real), builder.constant_like(fill, value));
        builder.map(Func::Select, [is_real, value, fill])
    }
}

fn reshape(builder: &mut Builder, value: Value, from: &[Dim], to: &[Dim]) -> Value {
    builder.single(OpKind::Reshape { from: from.to_vec(), to: to.to_vec() }, &[value])
}

struct Body<'a> {
    source: &'a Function,
    definitions: Vec<Option<&'a Op>>,
    region: &'a Region,
    tiling: Tiling,
    builder: Builder,
    outside: ValueMap,
    inside: ValueMap,
}

impl Body<'_> {
    fn op(&mut self, op: &Op) {
        let mut operands = op.operands.iter().map(|&operand| self.read(operand)).collect_vec();
        self.builder.span = op.span;
        let results = if let OpKind::Loop(repeat) = &op.kind {
            repeat.body.captured().into_iter().for_each(|value| _ = self.read(value));
            self.builder.begin_copy_of_loop(self.source, repeat, &operands, &mut self.inside);
            repeat.body.ops.iter().for_each(|op| self.op(op));
            let [carried, stacked, summed] =
                repeat.split(&repeat.body.results).map(|values| self.inside.all(values));
            self.builder.end_loop(&carried, &stacked, &summed)
        } else {
            let summed = op.kind.summed_dims(&self.source.types(&op.operands));
            if summed.concat().contains(&self.region.dim) {
                let fill = self.region.extremes.get(&op.results[0]).map_or(0.0, |r| r.identity());
                operands
                    .iter_mut()
                    .for_each(|v| *v = self.tiling.mask(&mut self.builder, *v, fill));
            } else if matches!(op.kind, OpKind::Map(Func::Add | Func::Sub))
                && self.region.partial.contains(&op.results[0])
            {
                operands = op.operands.iter().map(|&operand| self.term(operand)).collect();
            }
            self.builder.op(self.on_tile(&op.kind), &operands)
        };
        for (&old, new) in op.results.iter().zip(results) {
            self.builder.bind(self.source, old, new, &mut self.inside);
        }
    }

    fn read(&mut self, value: Value) -> Value {
        if let Some(known) = self.inside.get(value) {
            return known;
        }
        let is_tiled = self.source.ty(value).has(self.region.dim);
        // Masks and random bits are made a tile at a time, so that they are never whole.
        let is_cheap = |op: &&Op| {
            matches!(op.kind, OpKind::Map(_) | OpKind::Broadcast(_))
                && !self.region.learned.contains(&value)
        };
        match self.definitions[value.index()].filter(is_cheap) {
            _ if !is_tiled => self.inside.insert(value, self.outside[value]),
            Some(op) => self.op(op),
            None => {
                let tile = self.tiling.slice(&mut self.builder, self.outside[value]);
                self.inside.insert(value, tile);
            }
        }
        self.inside[value]
    }

    /// This tile's term of a value that is summed over the tiles.
    fn term(&mut self, value: Value) -> Value {
        let inside = self.read(value);
        if self.region.partial.contains(&value) {
            return inside;
        }
        let count = self.builder.constant_like(self.tiling.count as f64, inside);
        self.builder.map(Func::Div, [inside, count])
    }

    fn on_tile(&self, kind: &OpKind) -> OpKind {
        let mut kind = kind.clone();
        if let OpKind::Broadcast(dims)
        | OpKind::Reduce(_, dims)
        | OpKind::Dot(dims, _)
        | OpKind::Scatter { over: dims, .. } = &mut kind
        {
            let whole = dims.iter_mut().filter(|dim| **dim == self.region.dim);
            whole.for_each(|dim| *dim = self.tiling.tile);
        }
        kind
    }
}
