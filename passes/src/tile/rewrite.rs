//! Moves a region into a loop over tiles.

use itertools::Itertools;
use palmc_ir::{
    Axis, Block, Builder, DType, Dim, Dims, Edge, Func, Function, LoopKind, Mesh, Op, OpKind,
    Origin, Rewrite, Schema, Tiles, Value, ValueMap,
};

use super::region::{Place, Region};
use crate::Plan;
use crate::sums::first_term;

pub struct Tiling {
    kind: LoopKind,
    tiles: Tiles,
    count: u64,
    is_padded: bool,
}

impl Tiling {
    /// Cuts each device's positions into `count` tiles.
    pub fn of_sequence(schema: &mut Schema, plan: &Plan, kind: LoopKind, count: u64) -> Self {
        let name = if kind == LoopKind::MlpTiles { "mlp_tile" } else { "loss_tile" };
        let (index, axes) = (schema.dims.add(name, count), plan.token_axes(schema.seq));
        Self::new(kind, &mut schema.dims, &plan.mesh, (schema.seq, axes), index)
    }

    /// Cuts each device's rows into the plan's microbatches.
    pub fn of_batch(schema: &mut Schema, plan: &Plan) -> Self {
        let axes = plan.layouts(&schema.dims).fixed_axes(schema.batch).to_vec();
        let index = schema.dims.add("microbatch", plan.microbatches);
        Self::new(LoopKind::Microbatches, &mut schema.dims, &plan.mesh, (schema.batch, axes), index)
    }

    fn new(
        kind: LoopKind,
        dims: &mut Dims,
        mesh: &Mesh,
        (whole, axes): (Dim, Vec<Axis>),
        index: Dim,
    ) -> Self {
        let (size, count, shards) = (dims.size(whole), dims.size(index), mesh.shards(&axes));
        let length = size.div_ceil(count * shards) * shards;
        let tile =
            dims.add_from(Origin::Tile(whole), &format!("{}.tile", dims.name(whole)), length);
        Self {
            kind,
            tiles: Tiles { whole, index, tile, axes },
            count,
            is_padded: length * count > size,
        }
    }

    /// The function, with a region of it in a loop over the tiles.
    pub fn apply(&self, source: &Function, region: &Region) -> Function {
        let mut builder = Builder::default();
        let mut map = builder.copy_params(source);
        self.block(&mut builder, source, &source.body, region, &mut map);
        builder.finish_copy(source, &map)
    }

    fn block(
        &self,
        builder: &mut Builder,
        source: &Function,
        block: &Block,
        region: &Region,
        map: &mut ValueMap,
    ) {
        if !std::ptr::eq(block, region.block) {
            return block.ops.iter().for_each(|op| {
                builder.copy_op_with(source, op, map, |builder, body, map| {
                    self.block(builder, source, body, region, map);
                });
            });
        }
        region.ops(Place::Before).for_each(|op| builder.copy_op(source, op, map));
        self.repeat(builder, source, region, map);
        region.ops(Place::After).for_each(|op| builder.copy_op(source, op, map));
    }

    fn repeat(
        &self,
        builder: &mut Builder,
        source: &Function,
        region: &Region,
        map: &mut ValueMap,
    ) {
        let (stacked, summed): (Vec<Value>, Vec<Value>) =
            region.outputs().into_iter().partition(|&value| {
                source.ty(value).has(region.sums.dim) || region.sums.extremes.contains_key(&value)
            });
        builder.span = region.ops(Place::Inside).next().map_or(builder.span, |op| op.span);
        builder.begin_loop(self.kind, self.tiles.index, &[]);
        let (definitions, inside) = (source.definitions(), ValueMap::default());
        let mut body =
            Body { source, definitions, region, tiling: self, builder, outside: map, inside };
        for op in region.ops(Place::Inside) {
            // An inner loop's tiles are sliced before it opens.
            op.inputs().into_iter().for_each(|input| _ = body.tile_of(input));
            body.any_op(op);
        }
        let terms = summed.iter().map(|&value| body.term(value)).collect_vec();
        let parts = body.inside.all(&stacked);
        let results = builder.end_loop(&[], &parts, &terms);

        for (at, (&old, &new)) in stacked.iter().chain(&summed).zip(&results).enumerate() {
            let whole = match region.sums.extremes.get(&old) {
                Some(&extreme) => builder.reduce(extreme, new, &[self.tiles.index]),
                None if at < stacked.len() => {
                    builder.single(OpKind::Untile(self.tiles.clone()), &[new])
                }
                None => new,
            };
            builder.bind(source, old, whole, map);
        }
    }

    /// The current tile of a value from outside the loop.
    fn slice(&self, builder: &mut Builder, value: Value) -> Value {
        let tiles = builder.single(OpKind::Tile(self.tiles.clone()), &[value]);
        builder.slice(tiles, self.tiles.index)
    }

    /// Fills the padding in a tile of a value that is about to be reduced.
    fn mask(&self, builder: &mut Builder, value: Value, fill: f64) -> Value {
        let ty = builder.ty(value);
        if !self.is_padded || !ty.has(self.tiles.tile) || !ty.dtype.is_float() {
            return value;
        }
        let is_real = builder.outside_loops(|builder| {
            let yes = builder.constant(1.0, DType::Bool);
            builder.broadcast(yes, &[self.tiles.whole])
        });
        let (is_real, fill) = (self.slice(builder, is_real), builder.constant_like(fill, value));
        builder.map(Func::Select, [is_real, value, fill])
    }
}

struct Body<'a> {
    source: &'a Function,
    definitions: Vec<Option<&'a Op>>,
    region: &'a Region<'a>,
    tiling: &'a Tiling,
    builder: &'a mut Builder,
    outside: &'a ValueMap,
    inside: ValueMap,
}

impl<'a> Rewrite<'a> for Body<'_> {
    fn builder(&mut self) -> &mut Builder {
        self.builder
    }

    fn op(&mut self, op: &Op) {
        let mut operands = op.operands.iter().map(|&operand| self.tile_of(operand)).collect_vec();
        self.builder.span = op.span;
        let (sums, declaration) = (&self.region.sums, self.source.declaration(op));
        if declaration.sums_over(sums.dim) {
            let fill = declaration.reduction().identity();
            operands.iter_mut().for_each(|v| *v = self.tiling.mask(self.builder, *v, fill));
        } else if let Some(first) = first_term(&op.kind)
            && sums.partial.contains(&op.results[0])
        {
            operands.truncate(first);
            operands.extend(op.operands[first..].iter().map(|&operand| self.term(operand)));
        }
        let on_tile =
            op.kind.renamed(|dim| if dim == sums.dim { self.tiling.tiles.tile } else { dim });
        let results = self.builder.op(on_tile, &operands);
        op.results.iter().zip(results).for_each(|(&old, new)| self.bind(old, new));
    }

    fn read(&mut self, old: Value, edge: Edge) -> Value {
        match edge {
            Edge::Carried { next } if self.region.sums.partial.contains(&next) => self.term(old),
            _ => self.inside[old],
        }
    }

    fn bind(&mut self, old: Value, new: Value) {
        self.builder.bind(self.source, old, new, &mut self.inside);
    }
}

impl Body<'_> {
    fn tile_of(&mut self, value: Value) -> Value {
        if let Some(known) = self.inside.get(value) {
            return known;
        }
        let is_tiled = self.source.ty(value).has(self.region.sums.dim);
        // Masks and random bits are made a tile at a time, so that they are never whole.
        let is_cheap = |op: &&Op| {
            matches!(op.kind, OpKind::Map(_) | OpKind::Broadcast(_))
                && !self.region.learned.contains(&value)
        };
        match self.definitions[value.index()].filter(is_cheap) {
            _ if !is_tiled => self.inside.insert(value, self.outside[value]),
            Some(op) => self.op(op),
            None => {
                let tile = self.tiling.slice(self.builder, self.outside[value]);
                self.inside.insert(value, tile);
            }
        }
        self.inside[value]
    }

    /// This tile's term of a value that is summed over the tiles.
    fn term(&mut self, value: Value) -> Value {
        let inside = self.tile_of(value);
        if self.region.sums.partial.contains(&value) {
            return inside;
        }
        let count = self.builder.constant_like(self.tiling.count as f64, inside);
        self.builder.map(Func::Div, [inside, count])
    }
}
