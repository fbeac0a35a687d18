//! Decides how each op's dimensions are split.

use std::cmp::Reverse;

use itertools::Itertools;
use palmc_ir::{Axis, AxisKind, Dim, Layout, Op, OpKind, Type, Value};

use super::{Partitioner, Placed};

impl Partitioner<'_> {
    /// Matmuls follow the plan's map. Other ops, and dimensions that the map leaves alone, follow
    /// their operands, so that no data moves.
    pub(super) fn assign(&self, op: &Op) -> Layout {
        let values = op.operands.iter().chain(&op.results);
        let dims =
            values.flat_map(|&value| &self.source.ty(value).dims).copied().unique().collect_vec();
        if let OpKind::Join(parts, dim) | OpKind::Cut(parts, dim) = &op.kind
            && self.dims.is_fused(*dim)
        {
            return self.assign_fused(op, &parts.concat(), *dim, &dims);
        }
        let declaration = self.source.declaration(op);
        let (work, whole) = (declaration.work, declaration.whole());
        let follows_plan = work.is_heavy() || work.is_indexed();
        let mut layout =
            if follows_plan { self.layouts.compute(&dims) } else { self.layouts.fixed(&dims) };
        whole.iter().for_each(|&dim| layout.set(dim, &[]));
        match &op.kind {
            OpKind::Reshape { from, to } => {
                self.assign_reshape(op.operands[0], from, to, &mut layout)
            }
            OpKind::Tile(tiles) | OpKind::Untile(tiles) => {
                [tiles.whole, tiles.tile].into_iter().for_each(|dim| layout.set(dim, &tiles.axes))
            }
            // A later pass brings the keys of a split sequence to its queries.
            OpKind::Attention(it) | OpKind::AttentionBackward(it) => {
                layout.set(it.along, &self.plan.context_axes(it.along))
            }
            // And another brings rows to the devices that have their matrices.
            OpKind::PickedDot(picks) | OpKind::ScatterDot(picks) => {
                let mut axes = self.plan.mesh.of_kind(AxisKind::Expert);
                axes.retain(|&axis| layout.splits_over(axis));
                layout.set(picks.dim, &axes)
            }
            _ => {}
        }
        self.follow_operands(op, whole, &mut layout);
        layout
    }

    /// The parts and the whole share their axes, each part being a tensor of its own.
    fn assign_fused(&self, op: &Op, parts: &[Dim], fused: Dim, dims: &[Dim]) -> Layout {
        let mut layout = self.layouts.fixed(dims);
        self.follow_operands(op, &[parts, &[fused]].concat(), &mut layout);
        parts.iter().for_each(|&dim| layout.set(dim, self.layouts.compute(&[dim]).axes(dim)));
        layout
    }

    /// The outermost dimensions can stay split, as far as both divide evenly.
    fn assign_reshape(&self, operand: Value, from: &[Dim], to: &[Dim], layout: &mut Layout) {
        let outermost = |dims: &[Dim]| dims.iter().copied().find(|&dim| self.dims.size(dim) > 1);
        let (Some(old), Some(new)) = (outermost(from), outermost(to)) else { return };
        // An op has one layout, so a name that changes its place, as in a transpose, must be whole.
        if old != new && (from.contains(&new) || to.contains(&old)) {
            return;
        }
        let current = self.natural_layout(operand);
        let sizes = [old, new].map(|dim| self.dims.size(dim));
        let is_local = |axes: &&[Axis]| {
            let shards = self.plan.mesh.shards(axes);
            (sizes[0] == sizes[1] || sizes.iter().all(|size| size.is_multiple_of(shards)))
                && !axes.iter().any(|&axis| layout.splits_over(axis))
        };
        // What is split off the outside of a whole dimension may as well be sharded at once.
        let fixed = self.layouts.fixed(&[new]);
        let axes = if current.axes(old).is_empty() { fixed.axes(new) } else { current.axes(old) };
        let kept = (0..=axes.len()).rev().map(|count| &axes[..count]).find(is_local).unwrap_or(&[]);
        layout.set(old, kept);
        layout.set(new, kept);
    }

    fn follow_operands(&self, op: &Op, whole: &[Dim], layout: &mut Layout) {
        let is_held = |operand: &&Value| matches!(self.placed[*operand], Placed::Terms(_));
        let mut leaders = op.operands.iter().filter(is_held).collect_vec();
        if leaders.is_empty() {
            leaders.extend(&op.operands);
        }
        leaders.sort_by_key(|&&operand| Reverse(self.source.ty(operand).dims.len()));
        let is_activation = |value: &Value| self.layouts.is_activation(self.source.ty(*value));
        let has_activation = op.operands.iter().any(is_activation);
        for &operand in leaders {
            let mut splits = self.natural_layout(operand);
            whole.iter().for_each(|&dim| splits.set(dim, &[]));
            // How a weight is stored is no reason to split an activation.
            if is_activation(&operand) || !has_activation {
                adopt(layout, &splits);
            }
        }
    }

    /// The splits that a value has, or will have once its pending sums are finished.
    pub(super) fn natural_layout(&self, value: Value) -> Layout {
        let ty = self.source.ty(value);
        let resting = self.layouts.resting(ty);
        let terms = match &self.placed[&value] {
            Placed::Terms(terms) => terms,
            Placed::OnDemand(op) if self.layouts.is_activation(ty) => {
                return self.made_in_place(op, ty);
            }
            Placed::OnDemand(_) => return resting,
        };
        let mut natural = Layout::default();
        for &term in terms.iter().sorted_by_key(|&&term| Reverse(self.builder.ty(term).dims.len()))
        {
            let mut layout = self.builder.ty(term).layout.clone();
            // Scattering a sum costs half as much as giving it to every device.
            for (dim, wanted) in resting.splits() {
                let Some(more) = wanted.strip_prefix(layout.axes(dim)) else { continue };
                let scattered =
                    more.iter().take_while(|axis| layout.pending.contains(axis)).count();
                layout.set(dim, &wanted[..wanted.len() - more.len() + scattered]);
            }
            adopt(&mut natural, &layout);
        }
        self.on_one_stage(natural)
    }

    /// Within a pipeline, without the stage axis where that only stores a weight.
    fn on_one_stage(&self, layout: Layout) -> Layout {
        let Some(stage) = self.plan.stage_axis().filter(|_| self.layouts.is_in_pipeline) else {
            return layout;
        };
        let mut own = layout.clone();
        for (dim, axes) in layout.splits().filter(|&(dim, _)| self.dims.deal(dim).is_none()) {
            own.set(dim, axes.split(|&axis| axis == stage).next().unwrap_or_default());
        }
        own
    }

    /// The layout in which an activation is made on demand with no gather of those that it is made from.
    fn made_in_place(&self, op: &Op, ty: &Type) -> Layout {
        let mut layout = self.layouts.compute(&ty.dims);
        for &operand in &op.operands {
            let is_held = matches!(self.placed[&operand], Placed::Terms(_));
            if is_held && self.layouts.is_activation(self.source.ty(operand)) {
                adopt(&mut layout, &self.natural_layout(operand));
            }
        }
        layout
    }
}

/// Carries `layout`'s splits on as `other` does, as far as the axes are free.
fn adopt(layout: &mut Layout, other: &Layout) {
    for (dim, axes) in other.splits() {
        if let Some(more) = axes.strip_prefix(layout.axes(dim)) {
            let free = more.iter().take_while(|&&axis| !layout.splits_over(axis)).count();
            layout.set(dim, &axes[..axes.len() - more.len() + free]);
        }
    }
}
