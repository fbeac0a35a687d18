//! The ops that move data between devices, and what each does to a layout.

use strum::EnumIter;

use crate::{Axis, Dim, Layout, Reduction};

#[derive(Clone, Debug, PartialEq, Eq, Hash, EnumIter)]
pub enum Collective {
    /// Removes the innermost axes from a dimension.
    AllGather(Dim, Vec<Axis>),
    /// Finishes a sum pending over these axes, or a maximum or minimum taken on each device.
    AllReduce(Reduction, Vec<Axis>),
    /// Finishes a pending sum, and splits a dimension over its axes.
    ReduceScatter(Dim, Vec<Axis>),
    /// Moves the innermost axes of one dimension to another.
    AllToAll { from: Dim, to: Dim, axes: Vec<Axis> },
    /// Each device cuts a dimension of its own into a part for each of its peers, and gets theirs for it.
    Exchange(Dim, Vec<Axis>),
    /// Splits a dimension further. Each device keeps its own shard, and nothing is sent.
    Slice(Dim, Vec<Axis>),
    /// Each device sends what it holds so many places ahead along an axis, which wraps around.
    Shift(Axis, u64),
}

impl Default for Collective {
    fn default() -> Self {
        Self::AllReduce(Reduction::Sum, Vec::new())
    }
}

impl Collective {
    pub fn name(&self) -> &'static str {
        match self {
            Self::AllGather(..) => "all-gather",
            Self::AllReduce(..) => "all-reduce",
            Self::ReduceScatter(..) => "reduce-scatter",
            Self::AllToAll { .. } => "all-to-all",
            Self::Exchange(..) => "exchange",
            Self::Slice(..) => "local-slice",
            Self::Shift(..) => "shift",
        }
    }

    /// The layout of the result, or `None` if the collective does not apply to this operand.
    pub fn apply(&self, operand: &Layout) -> Option<Layout> {
        let mut layout = operand.clone();
        let axes = self.axes();
        if let Self::AllReduce(..) | Self::ReduceScatter(..) = self {
            axes.iter().all(|axis| layout.pending.remove(axis)).then_some(())?;
        }
        if let Self::AllGather(dim, _) | Self::AllToAll { from: dim, .. } = *self {
            layout.set(dim, operand.axes(dim).strip_suffix(axes)?);
        }
        if let Self::ReduceScatter(dim, _) | Self::Slice(dim, _) | Self::AllToAll { to: dim, .. } =
            *self
        {
            layout.set(dim, &[operand.axes(dim), axes].concat());
        }
        Some(layout)
    }

    pub fn axes(&self) -> &[Axis] {
        match self {
            Self::AllGather(_, axes)
            | Self::AllReduce(_, axes)
            | Self::ReduceScatter(_, axes)
            | Self::AllToAll { axes, .. }
            | Self::Exchange(_, axes)
            | Self::Slice(_, axes) => axes,
            Self::Shift(axis, _) => std::slice::from_ref(axis),
        }
    }
}
