//! Turns a difference of layouts into collectives.

use itertools::Itertools;
use palmc_ir::{Axis, Collective, Layout, OpKind, Reduction, Type, Value};

use super::Partitioner;

impl Partitioner<'_> {
    pub(super) fn reshard(&mut self, mut value: Value, target: &Layout) -> Value {
        while let Some(collective) = next_step(self.builder.ty(value), target) {
            value = self.collective(value, collective);
        }
        value
    }

    pub(super) fn collective(&mut self, value: Value, collective: Collective) -> Value {
        let ty = self.builder.ty(value);
        let layout = collective.apply(&ty.layout).expect("it was chosen for this layout");
        let ty = Type { layout, ..ty.clone() };
        // A sum is blamed on the line that left it pending, and a move on the line that needs it.
        let user = self.builder.span;
        if let Collective::AllReduce(..) | Collective::ReduceScatter(..) = collective {
            self.builder.span = self.builder.span_of(value).unwrap_or(user);
        }
        let result = self.builder.typed_op(OpKind::Collective(collective), &[value], vec![ty])[0];
        self.builder.span = user;
        result
    }
}

/// Steps that shrink the tensor come first, and those that grow it last.
fn next_step(ty: &Type, target: &Layout) -> Option<Collective> {
    let current = &ty.layout;
    let missing = |dim| target.axes(dim).strip_prefix(current.axes(dim)).unwrap_or(&[]);
    let run = |dim, accepts: &dyn Fn(Axis) -> bool| {
        let axes = missing(dim).iter().copied().take_while(|&axis| accepts(axis)).collect_vec();
        (!axes.is_empty()).then_some((dim, axes))
    };
    let find = |accepts: &dyn Fn(Axis) -> bool| ty.dims.iter().find_map(|&dim| run(dim, accepts));
    let is_pending = |axis| current.pending.contains(&axis);

    if let Some((dim, axes)) = find(&|axis| !is_pending(axis) && !current.splits_over(axis)) {
        return Some(Collective::Slice(dim, axes));
    }
    if let Some((dim, axes)) = find(&is_pending) {
        return Some(Collective::ReduceScatter(dim, axes));
    }
    let is_wanted = |axis: &Axis| ty.dims.iter().any(|&dim| target.axes(dim).contains(axis));
    let unwanted = current.pending.difference(&target.pending).filter(|axis| !is_wanted(axis));
    let unwanted = unwanted.copied().collect_vec();
    if !unwanted.is_empty() {
        return Some(Collective::AllReduce(Reduction::Sum, unwanted));
    }
    let surplus = current.splits().filter_map(|(dim, axes)| {
        let agreed = axes.iter().zip(target.axes(dim)).take_while(|(a, b)| a == b).count();
        (agreed < axes.len()).then(|| (dim, axes[agreed..].to_vec()))
    });
    let surplus = surplus.collect_vec();
    let exchange = surplus.iter().find_map(|(from, axes)| {
        let &to = ty.dims.iter().find(|&&dim| missing(dim).starts_with(axes))?;
        Some(Collective::AllToAll { from: *from, to, axes: axes.clone() })
    });
    exchange
        .or_else(|| surplus.into_iter().next().map(|(dim, axes)| Collective::AllGather(dim, axes)))
}
