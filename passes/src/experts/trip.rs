//! Writes one region: its rows go to their experts, its ops run there, and the results come back.

use itertools::{Itertools, izip};
use palmc_ir::{
    Axis, Collective, Comparison, DType, Dim, Func, Function, LoopKind, Op, OpKind, Picks, Type,
    Value, ValueMap,
};

use super::region::Region;
use super::routes::{Queues, Shuffle, if_below, read, sorted, with};
use crate::local::Local;

pub struct Trip<'a, 'b> {
    pub local: &'a mut Local<'b>,
    pub source: &'a Function,
    pub region: &'a Region<'a>,
    /// Has the region's inputs.
    pub map: &'a ValueMap,
    /// The results of its ops that are read outside it.
    pub outputs: &'a [Value],
    /// That over which the rows travel, if they do.
    pub axis: Option<Axis>,
    pub sorts: bool,
}

/// An input that differs from row to row.
#[derive(Clone, Copy)]
struct Cargo {
    old: Value,
    /// Its first dimension counts its distinct rows.
    table: Value,
    /// If those are fewer than the region's rows: which of them each has.
    entries: Option<Value>,
}

impl Trip<'_, '_> {
    /// Gives the outputs, with their old types.
    pub fn write(&mut self) -> Vec<Value> {
        let ids = self.flat(self.map[self.region.indices]);
        let inputs = self.region.inputs().into_iter().filter(|&it| it != self.region.indices);
        let inputs = inputs.filter(|&it| self.has_rows(it)).collect_vec();
        let cargo = inputs.into_iter().map(|old| self.cargo(old)).collect_vec();
        let results = match self.axis {
            Some(axis) => self.in_rounds(ids, &cargo, axis),
            None => self.at_experts(ids, &cargo),
        };
        self.outputs.iter().zip(results).map(|(&old, new)| self.restored(old, new)).collect()
    }

    fn row_dims(&self) -> &[Dim] {
        &self.source.ty(self.region.indices).dims
    }

    fn has_rows(&self, old: Value) -> bool {
        self.row_dims().iter().any(|&dim| self.source.ty(old).has(dim))
    }

    fn experts_here(&self) -> u64 {
        let devices = self.local.mesh.shards(self.axis.as_slice());
        self.local.dims.size(self.region.experts).div_ceil(devices)
    }

    /// For each of a type's row dimensions that is split, the one that stands for this device's shard;
    /// all of them as the device sees them; and the one that they are merged into.
    fn own_rows(&mut self, ty: &Type) -> (Vec<(Dim, Dim)>, Vec<Dim>, Dim) {
        let dims = self.row_dims().iter().copied().filter(|&dim| ty.has(dim)).collect_vec();
        let renames = self.local.own_dims(&dims, &ty.layout);
        let own = |&dim: &Dim| renames.iter().find(|it| it.0 == dim).map_or(dim, |it| it.1);
        let own = dims.iter().map(own).collect_vec();
        let merged = self.local.dim(dims[dims.len() - 1], "rows", self.local.dims.product(&own));
        (renames, own, merged)
    }

    /// This device's rows of a tensor, along one dimension that comes first.
    fn flat(&mut self, value: Value) -> Value {
        let mut ty = self.local.ty(value);
        let (renames, own, merged) = self.own_rows(&ty);
        self.row_dims().iter().for_each(|&dim| ty.layout.set(dim, &[]));
        let part = self.local.retype(value, &renames, &ty.layout);
        let flat = self.local.reshape(part, &own, &[merged]);
        let order = [vec![merged], ty.dims_except(self.row_dims())].concat();
        self.local.builder.ordered(flat, &order)
    }

    fn cargo(&mut self, old: Value) -> Cargo {
        let table = self.flat(self.map[old]);
        let entries = (!self.source.ty(old).has_all(self.row_dims())).then(|| {
            let (_, own, merged) = self.own_rows(self.source.ty(old));
            let (_, all, rows) = self.own_rows(self.source.ty(self.region.indices));
            let numbers = self.local.builder.single(OpKind::Iota(merged), &[]);
            let numbers = self.local.reshape(numbers, &[merged], &own);
            let numbers = self.local.builder.broadcast(numbers, &all);
            self.local.reshape(numbers, &all, &[rows])
        });
        Cargo { old, table, entries }
    }

    /// The rows at these places. The place -1 gets zeros, or else any row.
    fn pick(&mut self, cargo: &Cargo, sources: Value) -> Value {
        let entries = cargo.entries.map_or(sources, |entries| read(self.local, entries, sources));
        read(self.local, cargo.table, entries)
    }

    fn restored(&mut self, old: Value, new: Value) -> Value {
        let ty = self.source.ty(old);
        if !self.has_rows(old) {
            return self.local.shard_of(new, &[self.region.experts], &ty.layout);
        }
        let (renames, own, _) = self.own_rows(ty);
        let part = self.local.reshape(new, &self.local.ty(new).dims[..1], &own);
        let renames = renames.into_iter().map(|(dim, own)| (own, dim)).collect_vec();
        self.local.retype(part, &renames, &ty.layout)
    }

    /// The first round stands outside the loop, so that even loads pay nothing for the others.
    fn in_rounds(&mut self, ids: Value, cargo: &[Cargo], axis: Axis) -> Vec<Value> {
        let (rows, peers) = (self.local.ty(ids).dims[0], self.local.mesh.size(axis));
        let (count, here) = (self.local.dims.size(rows), self.experts_here());
        let builder = &mut self.local.builder;
        let experts =
            builder.constant(self.local.dims.size(self.region.experts) as f64, DType::I32);
        let owner = with(builder, Func::Div, ids, here);
        // A row that picks nothing still goes through the other ops, wherever there is room.
        let number = builder.single(OpKind::Iota(rows), &[]);
        let anyone = with(builder, Func::Rem, number, peers);
        let peer = if_below(builder, (ids, experts), owner, anyone);
        let queues = Queues::new(self.local, peer, peers, super::capacity(count, peers));

        let zero = self.local.builder.constant(0.0, DType::I32);
        let shuffle = queues.round(self.local, zero);
        let first = self.round(ids, cargo, shuffle, axis);
        let most = (count - 1) / queues.capacity;
        if most == 0 {
            return first;
        }
        let (needed, round) =
            (queues.further_rounds(self.local, axis), self.local.dim(rows, "round", most));
        let start = self.local.builder.begin_loop(
            LoopKind::Rounds,
            round,
            &[&[needed], &first[..]].concat(),
        );
        let number = with(&mut self.local.builder, Func::Add, start.index, 1);
        let shuffle = queues.round(self.local, number);
        let results = self.round(ids, cargo, shuffle, axis);
        let has_come =
            with(&mut self.local.builder, Func::Compare(Comparison::Ge), shuffle.places, 0);
        let mut next = vec![start.carried[0]];
        for (&old, &so_far, new) in izip!(self.outputs, &start.carried[1..], results) {
            let (func, operands) = match self.has_rows(old) {
                true => (Func::Select, vec![has_come, new, so_far]),
                false => (Func::Add, vec![so_far, new]),
            };
            let ty = self.local.ty(so_far);
            next.extend(self.local.builder.typed_op(OpKind::Map(func), &operands, vec![ty]));
        }
        self.local.builder.end_loop(&next, &[], &[]).split_off(1)
    }

    fn round(&mut self, ids: Value, cargo: &[Cargo], shuffle: Shuffle, axis: Axis) -> Vec<Value> {
        let exchange = Collective::Exchange(self.local.ty(shuffle.sources).dims[0], vec![axis]);
        // An empty slot reads as 0, and must not pick the first expert.
        let ids = with(&mut self.local.builder, Func::Add, ids, 1);
        let ids = read(self.local, ids, shuffle.sources);
        let ids = self.local.collective(ids, exchange.clone());
        let ids = with(&mut self.local.builder, Func::Sub, ids, 1);
        let send = |cargo: &Cargo| {
            let slots = self.pick(cargo, shuffle.sources);
            Cargo { table: self.local.collective(slots, exchange.clone()), entries: None, ..*cargo }
        };
        let arrived = cargo.iter().map(send).collect_vec();
        let mut results = self.at_experts(ids, &arrived);
        for (&old, result) in self.outputs.iter().zip(&mut results) {
            if self.has_rows(old) {
                let slots = self.local.collective(*result, exchange.clone());
                *result = read(self.local, slots, shuffle.places);
            }
        }
        results
    }

    /// Runs the ops on rows whose experts are all here.
    fn at_experts(&mut self, ids: Value, cargo: &[Cargo]) -> Vec<Value> {
        let (here, builder) = (self.experts_here(), &mut self.local.builder);
        let [experts, none] = [self.local.dims.size(self.region.experts), here]
            .map(|count| builder.constant(count as f64, DType::I32));
        let own = with(builder, Func::Rem, ids, here);
        let own = if_below(builder, (ids, experts), own, none);

        let mut inside = ValueMap::default();
        if !self.sorts {
            cargo.iter().for_each(|it| inside.insert(it.old, it.table));
            inside.insert(self.region.indices, ids);
            return self.ops(own, inside);
        }
        let shuffle = sorted(self.local, own);
        cargo.iter().for_each(|it| inside.insert(it.old, self.pick(it, shuffle.sources)));
        inside.insert(self.region.indices, read(self.local, ids, shuffle.sources));
        let own = read(self.local, own, shuffle.sources);
        let mut results = self.ops(own, inside);
        for (&old, result) in self.outputs.iter().zip(&mut results) {
            if self.has_rows(old) {
                *result = read(self.local, *result, shuffle.places);
            }
        }
        results
    }

    /// `own` numbers this device's experts from 0.
    fn ops(&mut self, own: Value, mut inside: ValueMap) -> Vec<Value> {
        let (span, rows) = (self.local.builder.span, self.local.ty(own).dims[0]);
        for op in &self.region.ops {
            self.local.builder.span = op.span;
            let operands =
                op.operands.iter().map(|&it| inside.get(it).unwrap_or_else(|| self.map[it]));
            let (kind, operands) = self.on_rows(op, operands.collect(), own);
            let types = op.results.iter().map(|&it| self.type_among(it, rows)).collect();
            inside.extend(&op.results, &self.local.builder.typed_op(kind, &operands, types));
        }
        self.local.builder.span = span;
        inside.all(self.outputs)
    }

    fn on_rows(&mut self, op: &Op, mut operands: Vec<Value>, own: Value) -> (OpKind, Vec<Value>) {
        let (rows, is_sorted) = (self.local.ty(own).dims.clone(), self.sorts);
        let kind = match &op.kind {
            OpKind::Broadcast(_) => OpKind::Broadcast(
                [rows, self.source.ty(op.results[0]).dims_except(self.row_dims())].concat(),
            ),
            OpKind::Scatter { dim, over } if over.iter().all(|it| self.row_dims().contains(it)) => {
                OpKind::Scatter { dim: *dim, over: rows }
            }
            OpKind::PickedDot(picks) => {
                let mut layout = self.local.ty(operands[1]).layout;
                let renames = self.local.own_dims(&[picks.dim], &layout);
                layout.set(picks.dim, &[]);
                (operands[1], operands[2]) =
                    (self.local.retype(operands[1], &renames, &layout), own);
                let dim = renames.first().map_or(picks.dim, |it| it.1);
                OpKind::PickedDot(Picks { dim, is_sorted, ..picks.clone() })
            }
            OpKind::ScatterDot(picks) => {
                let renames =
                    self.local.own_dims(&[picks.dim], &self.source.ty(op.results[0]).layout);
                let dim = renames.first().map_or(picks.dim, |it| it.1);
                operands[2] = own;
                OpKind::ScatterDot(Picks { dim, over: rows, is_sorted, ..picks.clone() })
            }
            kind => kind.clone(),
        };
        (kind, operands)
    }

    /// The type of a result of one of the ops, where it runs on these rows.
    fn type_among(&mut self, old: Value, rows: Dim) -> Type {
        let (mut ty, indices) = (self.source.ty(old).clone(), self.source.ty(self.region.indices));
        if self.has_rows(old) {
            ty.dims = [vec![rows], ty.dims_except(&indices.dims)].concat();
            indices.dims.iter().for_each(|&dim| ty.layout.set(dim, &[]));
            return ty;
        }
        // The device's term of a sum over the rows.
        ty.layout.pending.retain(|&axis| !indices.layout.splits_over(axis));
        if let [(experts, own)] = self.local.own_dims(&[self.region.experts], &ty.layout)[..] {
            ty.dims.iter_mut().filter(|dim| **dim == experts).for_each(|dim| *dim = own);
            ty.layout.set(experts, &[]);
        }
        ty
    }
}
