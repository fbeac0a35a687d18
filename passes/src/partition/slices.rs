//! Sums over the slices. Their network is slow, so each element of a gradient crosses it once a step.
//!
//! ```text
//! all-reduce over [slice, data]  ->  reduce-scatter over [data], all-reduce over [slice], all-gather over [data]
//! ```
//!
//! Within a loop such a sum stays pending wherever it can, even if that takes more work in the slice.

use itertools::Itertools;
use palmc_ir::{Axis, AxisKind, DType, Func, Layout, Op, OpKind, Type, Value};

use super::{Partitioner, Placed};

impl Partitioner<'_> {
    fn slice_axis(&self) -> Option<Axis> {
        self.plan.mesh.all().find(|&axis| self.plan.mesh.kind(axis) == AxisKind::Slice)
    }

    /// The slice axis, if we are in a loop and the value's sum over it can wait until after.
    pub(super) fn waiting_axis(&self, value: Value) -> Option<Axis> {
        let (slice, ty) = (self.slice_axis()?, self.source.ty(value));
        let Placed::Terms(terms) = &self.placed[&value] else { return None };
        let is_pending = |&term: &Value| self.builder.ty(term).layout.pending.contains(&slice);
        let is_in_loop = self.builder.is_in_loop();
        let can_wait = is_in_loop && ty.dtype.is_float() && !self.layouts.is_activation(ty);
        (can_wait && terms.iter().any(is_pending)).then_some(slice)
    }

    /// If each slice can apply the op to its own part of a waiting sum, as for the gradient of a
    /// weight that is scaled or reshaped: the axis, and the operands that the op is linear in.
    pub(super) fn linear_operands(&self, op: &Op) -> Option<(Axis, Vec<bool>)> {
        let slice = op.operands.iter().find_map(|&operand| self.waiting_axis(operand))?;
        let mut values = op.operands.iter().chain(&op.results);
        if values.any(|&value| self.layouts.is_activation(self.source.ty(value))) {
            return None;
        }
        let waiting = op.operands.iter().map(|&it| self.waiting_axis(it).is_some()).collect_vec();
        let floats = op.operands.iter().map(|&it| self.source.ty(it).dtype.is_float()).collect();
        let declaration = self.source.declaration(op);
        let marked =
            [waiting, floats].into_iter().find(|marked| declaration.is_linear_in(marked))?;
        Some((slice, marked))
    }

    pub(super) fn in_each_slice(
        &mut self,
        op: &Op,
        (slice, marked): (Axis, Vec<bool>),
        layout: &Layout,
    ) -> Vec<Value> {
        let waiting = with_pending(layout, [slice]);
        let operands = (op.operands.iter().zip(marked))
            .map(|(&operand, is_marked)| match is_marked {
                true => self.total(operand, &waiting),
                false => self.get(operand, layout),
            })
            .collect();
        self.apply(&op.kind, operands, layout)
    }

    /// Brings the terms of a value of this type to a layout.
    pub(super) fn reshard_terms(
        &mut self,
        terms: Vec<Value>,
        ty: &Type,
        layout: &Layout,
    ) -> Vec<Value> {
        let share_out = |term| {
            layout.pending.iter().fold(term, |term, &axis| self.shared_out(term, axis, ty.dtype))
        };
        let terms = terms.into_iter().map(share_out).collect();
        let terms = match self.slice_axis() {
            Some(slice) if layout.pending.contains(&slice) => terms,
            Some(slice) if !layout.splits_over(slice) => self.cross(terms, slice, ty, layout),
            _ => terms,
        };
        terms.into_iter().map(|term| self.reshard(term, layout)).collect()
    }

    /// A term that all devices along an axis hold whole, such as the gradient of a penalty on a
    /// weight, joins a pending sum as an equal share from each.
    fn shared_out(&mut self, term: Value, axis: Axis, dtype: DType) -> Value {
        let layout = self.builder.ty(term).layout.clone();
        if layout.pending.contains(&axis) {
            return term;
        }
        let count = self.builder.constant(self.plan.mesh.size(axis) as f64, dtype);
        let operands = vec![self.convert(term, dtype), count];
        let share = self.apply(&OpKind::Map(Func::Div), operands, &layout)[0];
        let ty = Type { layout: with_pending(&layout, [axis]), ..self.builder.ty(share).clone() };
        self.builder.typed_op(OpKind::Retype(Vec::new()), &[share], vec![ty])[0]
    }

    /// Finishes the terms' sums over the slices, while each device of a slice holds a shard of its own.
    fn cross(&mut self, terms: Vec<Value>, slice: Axis, ty: &Type, layout: &Layout) -> Vec<Value> {
        let (mut finished, mut shards) = (Vec::new(), Vec::new());
        for term in terms {
            let Some(scattered) = self.scattered(term, slice, ty, layout) else {
                finished.push(term);
                continue;
            };
            let term = self.reshard(term, &with_pending(layout, self.plan.mesh.all()));
            let shard = self.reshard(term, &with_pending(&scattered, [slice]));
            shards = self.add_term(shards, shard, ty.dtype);
        }
        for shard in shards {
            let mut summed = self.builder.ty(shard).layout.clone();
            summed.pending.remove(&slice);
            let summed = self.reshard(shard, &summed);
            // The gather is part of the sum, and is blamed on the same line.
            let user = self.builder.span;
            self.builder.span = self.builder.span_of(summed).unwrap_or(user);
            finished.push(self.reshard(summed, layout));
            self.builder.span = user;
        }
        finished
    }

    /// The layout with one dimension also split over all the axes of a slice that it leaves free:
    /// the one that this pads least. `None` if the term need not cross, or cannot be split.
    fn scattered(&self, term: Value, slice: Axis, ty: &Type, layout: &Layout) -> Option<Layout> {
        let (term, mesh) = (self.builder.ty(term), &self.plan.mesh);
        term.layout.pending.contains(&slice).then_some(())?;
        let own = layout.restricted_to(&term.dims);
        let is_free = |axis: &Axis| !own.splits_over(*axis) && !layout.pending.contains(axis);
        let stage = self.plan.stage_axis().filter(|_| self.layouts.is_in_pipeline);
        let free =
            mesh.all().filter(|&it| it != slice && Some(it) != stage && is_free(&it)).collect_vec();
        let growth = |&dim: &_| {
            let extent = self.dims.size(dim).div_ceil(mesh.shards(layout.axes(dim)));
            extent.next_multiple_of(mesh.shards(&free)) as f64 / extent as f64
        };
        let is_plain = |dim| !self.dims.is_fused(dim) && self.dims.deal(dim).is_none();
        let dims = ty.dims.iter().copied().filter(|&dim| term.has(dim) && is_plain(dim));
        let dim = dims.min_by(|a, b| growth(a).total_cmp(&growth(b)))?;
        let mut scattered = layout.clone();
        scattered.set(dim, &[layout.axes(dim), &free].concat());
        Some(scattered)
    }
}

fn with_pending(layout: &Layout, axes: impl IntoIterator<Item = Axis>) -> Layout {
    let mut layout = layout.clone();
    layout.pending.extend(axes);
    layout
}
