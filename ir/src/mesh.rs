//! The grid of devices, and how a dimension is dealt out over its axes.

use std::ops::Range;

use serde::{Deserialize, Serialize};

/// An axis of a [`Mesh`], by position.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Axis(pub u32);

/// What an axis is for, from the slowest links to the fastest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum AxisKind {
    Slice,
    Stage,
    Data,
    Fsdp,
    Expert,
    Context,
    Tensor,
}

impl AxisKind {
    pub const ALL: [Self; 7] = [
        Self::Slice,
        Self::Stage,
        Self::Data,
        Self::Fsdp,
        Self::Expert,
        Self::Context,
        Self::Tensor,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Slice => "slice",
            Self::Stage => "stage",
            Self::Data => "data",
            Self::Fsdp => "fsdp",
            Self::Expert => "expert",
            Self::Context => "context",
            Self::Tensor => "tensor",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MeshAxis {
    pub kind: AxisKind,
    pub size: u64,
}

/// Devices numbered in row-major order over axes of size 2 or more. Several axes of one kind are
/// factors of that kind's degree, which lets it split more than one dimension of a tensor.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Mesh {
    pub axes: Vec<MeshAxis>,
}

impl Mesh {
    /// So many devices in a row.
    pub fn flat(devices: u64) -> Self {
        let axis = MeshAxis { kind: AxisKind::Data, size: devices };
        Self { axes: Vec::from_iter((devices > 1).then_some(axis)) }
    }

    pub fn all(&self) -> impl Iterator<Item = Axis> + use<> {
        (0..self.axes.len() as u32).map(Axis)
    }

    pub fn devices(&self) -> u64 {
        self.axes.iter().map(|axis| axis.size).product()
    }

    pub fn size(&self, axis: Axis) -> u64 {
        self.axes[axis.0 as usize].size
    }

    pub fn kind(&self, axis: Axis) -> AxisKind {
        self.axes[axis.0 as usize].kind
    }

    pub fn of_kind(&self, kind: AxisKind) -> Vec<Axis> {
        self.all().filter(|&axis| self.kind(axis) == kind).collect()
    }

    pub fn degree(&self, kind: AxisKind) -> u64 {
        self.shards(&self.of_kind(kind))
    }

    /// Into how many shards these axes cut a dimension.
    pub fn shards(&self, axes: &[Axis]) -> u64 {
        axes.iter().map(|&axis| self.size(axis)).fold(1, u64::saturating_mul)
    }

    /// The difference in device number between neighbours along an axis.
    pub fn stride(&self, axis: Axis) -> u64 {
        self.axes[axis.0 as usize + 1..].iter().map(|axis| axis.size).product()
    }

    pub fn coordinate(&self, device: u64, axis: Axis) -> u64 {
        device / self.stride(axis) % self.size(axis)
    }

    /// The indices of a dimension that one device holds, at the start of a buffer of
    /// `size.div_ceil(shards)` elements; the rest of the buffer is padding. Each axis in turn cuts
    /// the padded shard of the one before, so gathering the last axis gives the shard without it.
    pub fn shard(&self, size: u64, axes: &[Axis], device: u64) -> Range<u64> {
        let (mut start, mut end, mut extent) = (0, size, size);
        for &axis in axes {
            extent = extent.div_ceil(self.size(axis));
            start += extent * self.coordinate(device, axis);
            end = end.min(start + extent);
        }
        start.min(end)..end
    }

    /// The sets of devices that differ only along `axes`, each in the order of its shards.
    pub fn groups(&self, axes: &[Axis]) -> Vec<Vec<u64>> {
        let others: Vec<Axis> = self.all().filter(|axis| !axes.contains(axis)).collect();
        let members = self.offsets(axes);
        let group = |first: u64| members.iter().map(|offset| first + offset).collect();
        self.offsets(&others).into_iter().map(group).collect()
    }

    fn offsets(&self, axes: &[Axis]) -> Vec<u64> {
        axes.iter().fold(vec![0], |offsets, &axis| {
            let (size, stride) = (self.size(axis), self.stride(axis));
            offsets.iter().flat_map(|first| (0..size).map(move |at| first + at * stride)).collect()
        })
    }

    /// A name for one axis: `tensor`, or `tensor.0` for one factor of several.
    pub fn name(&self, axis: Axis) -> String {
        let kind = self.kind(axis);
        match self.of_kind(kind).as_slice() {
            [first, _, ..] => format!("{}.{}", kind.name(), axis.0 - first.0),
            _ => kind.name().to_owned(),
        }
    }

    /// Names for a list of axes, in which all the factors of a kind count as one.
    pub fn names(&self, axes: &[Axis]) -> Vec<String> {
        axes.chunk_by(|&a, &b| self.kind(a) == self.kind(b))
            .flat_map(|run| match self.kind(run[0]) {
                kind if self.of_kind(kind) == run => vec![kind.name().to_owned()],
                _ => run.iter().map(|&axis| self.name(axis)).collect(),
            })
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mesh(sizes: &[u64]) -> Mesh {
        Mesh { axes: sizes.iter().map(|&size| MeshAxis { kind: AxisKind::Data, size }).collect() }
    }

    #[test]
    fn shards_hold_each_index_once() {
        let mesh = mesh(&[2, 3]);
        for size in 1..40 {
            let shards = (0..6).map(|device| mesh.shard(size, &[Axis(0), Axis(1)], device));
            assert!(shards.clone().all(|shard| shard.end - shard.start <= size.div_ceil(6)));
            assert_eq!(shards.flatten().collect::<Vec<_>>(), (0..size).collect::<Vec<_>>());
        }
    }

    #[test]
    fn groups_follow_the_order_of_the_axes() {
        assert_eq!(mesh(&[2, 3]).groups(&[Axis(0)]), [[0, 3], [1, 4], [2, 5]]);
        assert_eq!(mesh(&[2, 3]).groups(&[Axis(1), Axis(0)]), [[0, 3, 1, 4, 2, 5]]);
    }
}
