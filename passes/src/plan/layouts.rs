//! How a plan lays out each tensor. A dimension that a pass has made follows its origin, so no pass
//! needs to change the plan.

use itertools::Itertools;
use palmc_ir::{Axis, AxisKind, Dim, Dims, Layout, Origin, Type};

use super::Plan;

#[derive(Clone, Copy)]
pub struct Layouts<'a> {
    pub plan: &'a Plan,
    pub dims: &'a Dims,
    /// There, one stage does each op alone, so the stage axis splits nothing but the layers.
    pub is_in_pipeline: bool,
}

impl<'a> Layouts<'a> {
    /// Whether a tensor has a part for each row of the batch.
    pub fn is_activation(&self, ty: &Type) -> bool {
        ty.dims.iter().any(|&dim| self.is_of_rows(dim))
    }

    fn is_of_rows(&self, dim: Dim) -> bool {
        match *self.dims.origin(dim) {
            Origin::Tile(whole) | Origin::Excerpt(whole) => self.is_of_rows(whole),
            Origin::Plain | Origin::Fused(_) | Origin::Dealt(_) | Origin::Shards(_) => {
                dim == self.plan.batch
            }
        }
    }

    fn untiled(&self, dim: Dim) -> Dim {
        if let Origin::Tile(whole) = *self.dims.origin(dim) { self.untiled(whole) } else { dim }
    }

    /// Whether a dimension is an MLP's, or was fused from such.
    pub fn is_hidden(&self, dim: Dim) -> bool {
        self.plan.hidden.contains(&dim)
            || self.dims.fused_from(dim).iter().flatten().any(|&part| self.is_hidden(part))
    }

    /// The axes that split a dimension in every tensor: the batch, the sequence, the layers and fused ones.
    pub fn fixed_axes(&self, dim: Dim) -> &'a [Axis] {
        match self.dims.origin(dim) {
            Origin::Fused(fusion) => &fusion.axes,
            Origin::Dealt(_) => &self.plan.stage_axes,
            Origin::Tile(whole) | Origin::Shards(whole) => self.fixed_axes(*whole),
            _ if dim == self.plan.batch => &self.plan.batch_axes,
            _ if dim == self.plan.seq => &self.plan.seq_axes,
            _ => &[],
        }
    }

    /// The splits that every tensor with these dimensions has.
    pub fn fixed(&self, dims: &[Dim]) -> Layout {
        let mut layout = Layout::default();
        dims.iter().for_each(|&dim| split_if_free(&mut layout, dim, self.fixed_axes(dim)));
        layout
    }

    /// How a matmul over these dimensions is split.
    pub fn compute(&self, dims: &[Dim]) -> Layout {
        let mut layout = self.fixed(dims);
        for (dim, axes) in self.plan.tensor_dims().filter(|(dim, _)| dims.contains(dim)) {
            split_if_free(&mut layout, dim, axes);
        }
        for &dim in self.plan.experts.iter().filter(|dim| dims.contains(dim)) {
            if layout.axes(dim).is_empty() {
                split_if_free(&mut layout, dim, &self.plan.mesh.of_kind(AxisKind::Expert));
            }
        }
        layout
    }

    /// How a tensor lies between matmuls: parameters and their gradients split over fsdp, and
    /// activations split by token where no other dimension has the tensor axes. Vectors and the
    /// statistics of each token are cheaper to keep whole than to gather.
    pub fn resting(&self, ty: &Type) -> Layout {
        let (plan, mut layout) = (self.plan, self.compute(&ty.dims));
        let rank = ty.dims.iter().filter(|dim| !plan.layers.contains(dim)).count();
        let (dim, kinds) = if self.is_activation(ty) {
            let tokens = ty.dims.iter().copied().find(|&dim| self.untiled(dim) == plan.tokens);
            (tokens.filter(|_| rank >= 3), &[AxisKind::Tensor][..])
        } else {
            (
                plan.stored_along(&ty.dims).filter(|_| rank >= 2),
                &[AxisKind::Fsdp, AxisKind::Expert, AxisKind::Context][..],
            )
        };
        let mut axes =
            plan.mesh.all().filter(|&axis| kinds.contains(&plan.mesh.kind(axis))).collect_vec();
        axes.retain(|&axis| plan.mesh.kind(axis) != AxisKind::Expert || !layout.splits_over(axis));
        // A weight outside the layers is stored on all stages, though one uses it.
        if !self.is_activation(ty) && !self.is_in_pipeline {
            axes.extend(plan.stage_axis().filter(|&axis| !layout.splits_over(axis)));
        }
        if let Some(dim) = dim
            && !axes.iter().any(|&axis| layout.splits_over(axis))
        {
            layout.set(dim, &[layout.axes(dim), &axes].concat());
        }
        layout
    }

    /// The axes of a part of a fused dimension, if no two of its dimensions want the same one.
    pub fn part_axes(&self, part: &[Dim]) -> Option<Vec<Axis>> {
        let wanted = self.plan.tensor_dims().filter(|(dim, _)| part.contains(dim));
        let axes = wanted.flat_map(|(_, axes)| axes).copied().sorted().collect_vec();
        let is_fixed = |&dim: &Dim| {
            self.is_of_rows(dim)
                || !self.fixed_axes(dim).is_empty()
                || self.plan.experts.contains(&dim)
        };
        (axes.iter().all_unique() && !part.iter().any(is_fixed)).then_some(axes)
    }

    /// The extent of each of these dimensions on one device, in a matmul over them.
    pub fn local_shape(&self, dims: &[Dim]) -> Vec<u64> {
        let ty = Type { layout: self.compute(dims), ..Type::new(Default::default(), dims) };
        ty.local_shape(self.dims, &self.plan.mesh)
    }
}

fn split_if_free(layout: &mut Layout, dim: Dim, axes: &[Axis]) {
    if !axes.iter().any(|&axis| layout.splits_over(axis)) {
        layout.set(dim, axes);
    }
}
