//! Builds a per-device program from tensors that are seen as just one device's part.
//!
//! A part has dimensions of its own, with the sizes of the shard. So it can be reshaped and padded
//! freely, whatever the other mesh axes have done to it.

use std::collections::HashMap;

use itertools::Itertools;
use palmc_ir::{
    Axis, Builder, Collective, DType, Dim, Dims, Edge, Func, Function, Layout, Loop, Mesh, Op,
    OpKind, Rewrite, Type, Value, ValueMap,
};

pub struct Local<'a> {
    pub builder: Builder,
    pub dims: &'a mut Dims,
    pub mesh: &'a Mesh,
    /// By what they are made from, their role and their size.
    made: HashMap<(Dim, &'static str, u64), Dim>,
}

const OWN: &str = "own";

impl<'a> Local<'a> {
    pub fn new(dims: &'a mut Dims, mesh: &'a Mesh) -> Self {
        Self { builder: Builder::default(), dims, mesh, made: HashMap::new() }
    }

    pub fn dim(&mut self, from: Dim, role: &'static str, size: u64) -> Dim {
        let name = format!("{}.{role}", self.dims.name(from));
        *self.made.entry((from, role, size)).or_insert_with(|| self.dims.add(&name, size))
    }

    pub fn ty(&self, value: Value) -> Type {
        self.builder.ty(value).clone()
    }

    /// An op that moves no data between devices, and sums over no split dimension.
    pub fn op(&mut self, kind: OpKind, operands: &[Value]) -> Value {
        let mut types = self.builder.infer(&kind, operands);
        types[0].layout = self.builder.ty(operands[0]).layout.clone();
        self.builder.typed_op(kind, operands, types)[0]
    }

    pub fn reshape(&mut self, value: Value, from: &[Dim], to: &[Dim]) -> Value {
        self.op(OpKind::Reshape { from: from.to_vec(), to: to.to_vec() }, &[value])
    }

    pub fn cast(&mut self, value: Value, dtype: DType) -> Value {
        match self.builder.ty(value).dtype == dtype {
            true => value,
            false => self.op(OpKind::Map(Func::Cast(dtype)), &[value]),
        }
    }

    pub fn mask(&mut self, value: Value, dim: Dim, fill: f64) -> Value {
        let shards = self.mesh.shards(self.builder.ty(value).layout.axes(dim));
        match self.dims.size(dim).is_multiple_of(shards) {
            true => value,
            false => self.op(OpKind::Mask(vec![dim], fill.into()), &[value]),
        }
    }

    pub fn collective(&mut self, value: Value, collective: Collective) -> Value {
        let ty = self.ty(value);
        let layout = collective.apply(&ty.layout).expect("it was chosen for this layout");
        self.builder.typed_op(OpKind::Collective(collective), &[value], vec![Type { layout, ..ty }])
            [0]
    }

    /// Copies any op of a per-device function, with the types that it has.
    pub fn copy(&mut self, source: &Function, op: &Op, map: &mut ValueMap) {
        Verbatim { builder: &mut self.builder, source, map }.any_op(op);
    }

    pub fn zeros(&mut self, ty: Type) -> Value {
        let zero = self.builder.constant(0.0, ty.dtype);
        let whole = Type { layout: ty.layout.restricted_to(&ty.dims), ..ty.clone() };
        let zeros = self.builder.typed_op(OpKind::Broadcast(ty.dims), &[zero], vec![whole])[0];
        self.retype(zeros, &[], &ty.layout)
    }

    /// A stack with a new slice at one index. A stack on the host stays there.
    pub fn overwritten(&mut self, stack: Value, (dim, index): (Dim, Value), slice: Value) -> Value {
        let (part, ty) = (self.dim(dim, "one", 1), self.ty(stack));
        let dims = ty.dims.iter().map(|&own| if own == dim { part } else { own }).collect();
        let mut slice = self.op(OpKind::Broadcast(dims), &[slice]);
        if ty.layout.on_host {
            slice = self.moved(slice);
        }
        self.op(OpKind::Overwrite { dim, part }, &[stack, slice, index])
    }

    /// A copy of a value in the other memory.
    pub fn moved(&mut self, value: Value) -> Value {
        let mut ty = self.ty(value);
        let kind = if ty.layout.on_host { OpKind::Fetch } else { OpKind::Offload };
        ty.layout.on_host ^= true;
        self.builder.typed_op(kind, &[value], vec![ty])[0]
    }

    /// This device's place along an axis: a scalar that differs between devices, which no type can say.
    pub fn coordinate(&mut self, axis: Axis) -> Value {
        let dim = self.dims.add(self.mesh.kind(axis).name(), self.mesh.size(axis));
        let mut all = Type::new(DType::I32, [dim]);
        all.layout.set(dim, &[axis]);
        let all = self.builder.typed_op(OpKind::Iota(dim), &[], vec![all])[0];
        let own = self.own_part(all, &[]);
        self.reshape(own, &self.ty(own).dims, &[])
    }

    /// The index of a loop's next turn. That of the last is the first again, which spares a branch.
    pub fn next_index(&mut self, repeat: &Loop, index: Value) -> Value {
        let (builder, turns) = (&mut self.builder, self.dims.size(repeat.dim));
        let step = if repeat.reverse { turns - 1 } else { 1 };
        let [step, turns] = [step, turns].map(|it| builder.constant(it as f64, DType::I32));
        let unwrapped = builder.map(Func::Add, [index, step]);
        builder.map(Func::Rem, [unwrapped, turns])
    }

    /// Replaces the values by the same, none of which can be read until all are in memory.
    pub fn barrier(&mut self, values: Vec<&mut Value>) {
        let operands = values.iter().map(|value| **value).collect_vec();
        let types = operands.iter().map(|&value| self.ty(value)).collect();
        let results = self.builder.typed_op(OpKind::Barrier, &operands, types);
        values.into_iter().zip(results).for_each(|(value, result)| *value = result);
    }

    /// The same elements on each device, with other dimensions in place of some, and this layout.
    pub fn retype(&mut self, value: Value, renames: &[(Dim, Dim)], layout: &Layout) -> Value {
        let ty = self.ty(value);
        let renames = renames.iter().copied().filter(|(from, _)| ty.has(*from)).collect_vec();
        if renames.is_empty() && ty.layout == *layout {
            return value;
        }
        let kind = OpKind::Retype(renames);
        let mut types = self.builder.infer(&kind, &[value]);
        types[0].layout = layout.clone();
        self.builder.typed_op(kind, &[value], types)[0]
    }

    /// This device's part of a tensor, in which only the `kept` dimensions are still split.
    pub fn own_part(&mut self, value: Value, kept: &[Dim]) -> Value {
        let ty = self.ty(value);
        let renames = self.own_dims(&ty.dims_except(kept), &ty.layout);
        self.retype(value, &renames, &ty.layout.restricted_to(kept))
    }

    /// The inverse of [`Self::own_part`].
    pub fn shard_of(&mut self, part: Value, dims: &[Dim], layout: &Layout) -> Value {
        let renames = self.own_dims(dims, layout).into_iter().map(|(dim, own)| (own, dim));
        self.retype(part, &renames.collect_vec(), layout)
    }

    /// Each of these dimensions that is split, and the one that stands for a device's shard of it.
    pub fn own_dims(&mut self, dims: &[Dim], layout: &Layout) -> Vec<(Dim, Dim)> {
        let splits = layout.splits().filter(|(dim, _)| dims.contains(dim));
        let ty = Type { layout: layout.clone(), ..Type::new(DType::F32, dims) };
        let own = |(dim, _)| {
            let extent = ty.extent(dim, self.dims, self.mesh);
            (dim, self.dim(dim, OWN, extent))
        };
        splits.map(own).collect()
    }
}

/// Changes nothing.
struct Verbatim<'a> {
    builder: &'a mut Builder,
    source: &'a Function,
    map: &'a mut ValueMap,
}

impl<'a> Rewrite<'a> for Verbatim<'a> {
    fn builder(&mut self) -> &mut Builder {
        self.builder
    }

    fn op(&mut self, op: &Op) {
        self.builder.copy_typed_op(self.source, op, self.map);
    }

    fn read(&mut self, old: Value, _: Edge) -> Value {
        self.map[old]
    }

    fn bind(&mut self, old: Value, new: Value) {
        self.builder.bind(self.source, old, new, self.map);
    }
}
