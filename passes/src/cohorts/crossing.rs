//! How weights and gradients cross between two cohorts.
//!
//! Each declared tensor crosses on its own, so the two may fuse differently. Their fsdp and context
//! degrees are equal, so a tensor group talks to one other. The lead keeps its tensor split, and the
//! follower splits some other dimension, which costs it an all-to-all within its group. Then every
//! device of one group has a block of the same size for every device of the other.
//!
//! The lead waits while a parcel crosses, so each of a follower's replicas carries only a strip of
//! it. They gather the weights and scatter the gradients among themselves, while the lead computes.

use std::collections::HashMap;

use itertools::Itertools;
use palmc_ir::manifest::Buffer;
use palmc_ir::{
    Axis, AxisKind, Builder, Diagnostic, Dim, Func, Function, Layout, Mesh, OpKind, Role, Schema,
    Stored, Type, Value,
};

use super::{Member, declare, partitioned};
use crate::partition::{Form, Forms, Parcel};
use crate::{Plan, Unit};

/// One cohort's end of the link with another.
pub struct End<'a> {
    plan: &'a Plan,
    /// With the parcels' dimensions.
    schema: Schema,
    /// For each weight of the unfused program; scalars have none, and are announced.
    weights: Vec<(Stored, Option<Parcel>)>,
}

/// What crosses: weights and totals, or terms of the gradients and what is reported.
#[derive(Clone, Copy)]
pub struct Cargo<'a> {
    /// Only for the weights that have gradients.
    pub trainable: bool,
    pub scalars: &'a [Type],
}

impl Cargo<'_> {
    fn buffer_role(self) -> fn(usize) -> Role {
        if self.trainable { Role::Term } else { Role::Weight }
    }

    fn scalar_role(self) -> fn(usize) -> Role {
        if self.trainable { Role::Reported } else { Role::Total }
    }
}

/// A global function, and the forms of its parameters and results.
pub type Formed = (Function, Forms);

impl<'a> End<'a> {
    /// Those of the lead and of a follower.
    pub(super) fn pair(unfused: &Schema, members: [&'a Member; 2]) -> [Self; 2] {
        let mut ends = members.map(|it| Self {
            plan: &it.plan,
            schema: it.ir.schema.clone(),
            weights: Vec::new(),
        });
        let meshes = members.map(|member| &member.plan.mesh);
        let rows = meshes.map(|mesh| mesh.degree(AxisKind::Tensor)).into_iter().fold(1, u64::max);
        for stored in &unfused.weights {
            let layouts = layouts(&stored.ty, unfused, &members[0].plan, meshes[1]);
            for (own, End { schema, weights, .. }) in ends.iter_mut().enumerate() {
                let ty = Type { layout: layouts[own].clone(), ..stored.ty.clone() };
                let theirs = |kind| splits(kind, &layouts[1 - own], meshes[1 - own]);
                let strips = theirs(AxisKind::Data).pop().filter(|_| own == 0);
                let cuts = (strips, &theirs(AxisKind::Tensor)[..]);
                let parcel = || Parcel::new(&ty, cuts, rows, &mut schema.dims, meshes[own]);
                weights.push((stored.clone(), (!ty.dims.is_empty()).then(parcel)));
            }
        }
        ends
    }

    pub fn partitioned(&self, formed: Formed) -> Result<Unit, Diagnostic> {
        partitioned(&self.schema, self.plan, formed)
    }

    pub fn buffer(&self, ty: &Type) -> Buffer {
        Buffer { dtype: ty.dtype, shape: ty.local_shape(&self.schema.dims, &self.plan.mesh) }
    }

    /// The weights that cross, in the order of their buffers: the scalars come last.
    fn crossing(&self, cargo: Cargo) -> Vec<&(Stored, Option<Parcel>)> {
        let weights =
            self.weights.iter().filter(|(stored, _)| stored.trainable || !cargo.trainable);
        weights.sorted_by_key(|(_, parcel)| parcel.is_none()).collect()
    }

    fn stored(&self, cargo: Cargo) -> impl Iterator<Item = (Role, &Stored)> {
        let weights = (0..).map(cargo.buffer_role()).zip(&self.schema.weights);
        weights.filter(move |(_, stored)| stored.trainable || !cargo.trainable)
    }

    fn forms(&self, cargo: Cargo) -> HashMap<Role, Form> {
        let parcels = self.crossing(cargo).into_iter().filter_map(|(_, parcel)| parcel.clone());
        (0..).map(Role::Parcel).zip(parcels.map(Box::new).map(Form::Wrapped)).collect()
    }

    /// The types of the buffers that cross.
    pub fn types(&self, cargo: Cargo) -> Vec<Type> {
        let weights = self.crossing(cargo).into_iter();
        let weights = weights.map(|(it, parcel)| parcel.as_ref().map_or(&it.ty, Parcel::ty));
        weights.chain(cargo.scalars).cloned().collect()
    }

    /// `(buffers, scalars) -> (parcels)`.
    pub fn pack(&self, cargo: Cargo) -> Formed {
        let (mut builder, dims) = (Builder::default(), &self.schema.dims);
        let mut pieces = Vec::new();
        for (role, stored) in self.stored(cargo) {
            let buffer = builder.param(role, stored.ty.clone());
            let parts = match stored.fused_dim(dims) {
                Some(dim) => builder.op(OpKind::Cut(dims.fused_from(dim).to_vec(), dim), &[buffer]),
                None => vec![buffer],
            };
            pieces.extend(stored.pieces.iter().zip(parts));
        }
        let find = |(weight, _): &(Stored, _)| {
            pieces.iter().find(|(piece, _)| **piece == weight.pieces[0]).expect("it is stored").1
        };
        let mut results = self.crossing(cargo).into_iter().map(find).collect_vec();
        results.extend(declare(&mut builder, cargo.scalar_role(), 0, cargo.scalars));
        let terms = self.stored(cargo).filter(|_| cargo.trainable);
        let params = terms.map(|(role, stored)| (role, term_form(&stored.ty))).collect();
        let function = builder.finish((0..).map(Role::Parcel).zip(results)).pruned();
        (function, Forms { params, results: self.forms(cargo) })
    }

    /// `(parcels) -> (buffers, scalars)`.
    pub fn unpack(&self, cargo: Cargo) -> Formed {
        let mut builder = Builder::default();
        let (mut results, scalars) = self.arrivals(&mut builder, cargo);
        results.extend((0..).map(cargo.scalar_role()).zip(scalars));
        (builder.finish(results).pruned(), Forms { params: self.forms(cargo), ..Forms::default() })
    }

    /// `(buffers, scalars, parcels) -> (buffers, scalars)`, which adds what arrives.
    pub fn add(
        &self,
        cargo: Cargo,
        combine: impl Fn(&mut Builder, &[Value], &[Value]) -> Vec<(Role, Value)>,
    ) -> Formed {
        let mut builder = Builder::default();
        let own = builder.params(self.stored(cargo).map(|(role, stored)| (role, &stored.ty)));
        let scalars = declare(&mut builder, cargo.scalar_role(), 0, cargo.scalars);
        let (more_buffers, more_scalars) = self.arrivals(&mut builder, cargo);
        let add = |(role, more)| (role, builder.map(Func::Add, [own[&role], more]));
        let mut results = more_buffers.into_iter().map(add).collect_vec();
        results.extend(combine(&mut builder, &scalars, &more_scalars));
        (builder.finish(results).pruned(), Forms { params: self.forms(cargo), ..Forms::default() })
    }

    /// Adds a parameter for each parcel, and gives the buffers and the scalars in them.
    fn arrivals(&self, builder: &mut Builder, cargo: Cargo) -> (Vec<(Role, Value)>, Vec<Value>) {
        let (crossing, dims) = (self.crossing(cargo), &self.schema.dims);
        let parcels = declare(builder, Role::Parcel, 0, crossing.iter().map(|(it, _)| &it.ty));
        let pieces = crossing.iter().map(|(it, _)| &it.pieces[0]).zip(parcels).collect_vec();
        let scalars = declare(builder, Role::Parcel, pieces.len(), cargo.scalars);
        let join = |(role, stored): (Role, &Stored)| {
            let find =
                |wanted| pieces.iter().find(|(piece, _)| *piece == wanted).expect("it crossed").1;
            let parts = stored.pieces.iter().map(find).collect_vec();
            let buffer = match stored.fused_dim(dims) {
                Some(dim) => {
                    builder.single(OpKind::Join(dims.fused_from(dim).to_vec(), dim), &parts)
                }
                None => parts[0],
            };
            (role, builder.ordered(buffer, &stored.ty.dims))
        };
        (self.stored(cargo).map(join).collect(), scalars)
    }
}

/// That of a replica's term of a gradient. A scalar cannot be marked as differing between devices,
/// so its sum is finished at once.
pub fn term_form(ty: &Type) -> Form {
    if ty.dims.is_empty() { Form::AtRest } else { Form::Unsummed }
}

/// Those in which a tensor leaves or reaches the lead and the follower.
fn layouts(ty: &Type, schema: &Schema, lead: &Plan, follower: &Mesh) -> [Layout; 2] {
    let of_lead = lead.layouts(&schema.dims);
    let (resting, size) = (of_lead.resting(ty), |dim| schema.dims.size(dim));
    let of_tensor = of_lead.compute(&ty.dims);
    let free = ty.dims.iter().copied().filter(|&dim| of_tensor.axes(dim).is_empty()).collect_vec();
    let is_stored_apart = resting != of_tensor;
    let stored_dim = free.iter().copied().max_by_key(|&dim| (resting.axes(dim).len(), size(dim)));
    let is_of_experts = |dim: &Dim| {
        of_tensor.axes(*dim).iter().any(|&axis| lead.mesh.kind(axis) == AxisKind::Expert)
    };
    let experts = ty.dims.iter().copied().find(is_of_experts);
    let mut layouts = [of_tensor, Layout::default()];
    let mut kinds = vec![AxisKind::Fsdp, AxisKind::Expert, AxisKind::Context];
    if let Some(dim) = experts {
        layouts[1].set(dim, &follower.of_kind(AxisKind::Expert));
        kinds.retain(|&kind| kind != AxisKind::Expert);
    }
    if let Some(dim) = stored_dim.filter(|_| is_stored_apart) {
        for (layout, mesh) in layouts.iter_mut().zip([&lead.mesh, follower]) {
            layout.set(dim, &kinds.iter().flat_map(|&kind| mesh.of_kind(kind)).collect_vec());
        }
    }
    let (tensor, theirs) = (follower.of_kind(AxisKind::Tensor), &mut layouts[1]);
    if let Some(dim) = stored_dim {
        theirs.set(dim, &[theirs.axes(dim), &follower.of_kind(AxisKind::Data)].concat());
    }
    let growth = |&dim: &Dim| {
        let extent = size(dim).div_ceil(follower.shards(theirs.axes(dim)));
        extent.next_multiple_of(follower.shards(&tensor)) as f64 / extent as f64
    };
    if let Some(dim) = free.into_iter().min_by(|a, b| growth(a).total_cmp(&growth(b))) {
        theirs.set(dim, &[theirs.axes(dim), &tensor].concat());
    }
    layouts
}

/// For each axis of this kind in turn, the dimension that it splits, if any, and its size.
fn splits(kind: AxisKind, layout: &Layout, mesh: &Mesh) -> Vec<(Option<Dim>, u64)> {
    let split = |axis: Axis| {
        let dim = layout.splits().find(|(_, axes)| axes.contains(&axis)).map(|(dim, _)| dim);
        (dim, mesh.size(axis))
    };
    mesh.of_kind(kind).into_iter().map(split).collect()
}
