//! Tensor types and their layouts on a mesh.

use std::collections::BTreeSet;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use strum::EnumIter;

use crate::{Axis, Dim, Dims, Mesh, Origin};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    EnumIter,
)]
#[serde(rename_all = "lowercase")]
pub enum DType {
    Bool,
    I32,
    /// Four bits of exponent and three of mantissa, up to 448 and with no infinity. It can only be
    /// moved, widened and multiplied in a dot. No manifest and no kernel's description has it.
    #[serde(skip)]
    F8,
    Bf16,
    /// The bits of a bf16, which can only be moved and widened to f32. XLA's CPU backend would
    /// widen a whole stack of bf16 before it read one layer.
    Bf16Bits,
    #[default]
    F32,
}

impl DType {
    pub fn name(self) -> &'static str {
        match self {
            Self::Bool => "bool",
            Self::I32 => "i32",
            Self::F8 => "f8",
            Self::Bf16 => "bf16",
            Self::Bf16Bits => "bf16bits",
            Self::F32 => "f32",
        }
    }

    pub fn bytes(self) -> u64 {
        match self {
            Self::Bool | Self::F8 => 1,
            Self::Bf16 | Self::Bf16Bits => 2,
            Self::I32 | Self::F32 => 4,
        }
    }

    pub fn is_float(self) -> bool {
        matches!(self, Self::Bf16 | Self::F32)
    }
}

/// How a tensor lies on the mesh. The default, which every value of a global program has, is a
/// whole copy on each device.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Layout {
    /// Sorted, and never an empty list. Copies share it, as the planner copies types by the million.
    splits: Option<Rc<[Split]>>,
    /// The tensor is the sum of what the devices along these axes hold.
    pub pending: BTreeSet<Axis>,
    /// Each device's part lies in its host's memory, where it can only be sliced and overwritten.
    pub on_host: bool,
}

type Split = (Dim, Rc<[Axis]>);

impl Layout {
    /// The axes that split a dimension, outermost first.
    pub fn axes(&self, dim: Dim) -> &[Axis] {
        self.splits().find(|&(split, _)| split == dim).map_or(&[], |(_, axes)| axes)
    }

    pub fn set(&mut self, dim: Dim, axes: &[Axis]) {
        if self.axes(dim) != axes {
            let others = self.list().iter().filter(|it| it.0 != dim).cloned();
            let mut all: Vec<Split> =
                others.chain((!axes.is_empty()).then(|| (dim, axes.into()))).collect();
            all.sort_unstable_by_key(|it| it.0);
            self.splits = (!all.is_empty()).then(|| all.into());
        }
    }

    pub fn splits(&self) -> impl Iterator<Item = (Dim, &[Axis])> {
        self.list().iter().map(|(dim, axes)| (*dim, &**axes))
    }

    pub fn splits_over(&self, axis: Axis) -> bool {
        self.splits().any(|(_, axes)| axes.contains(&axis))
    }

    /// The splits of these dimensions alone, with no sum pending.
    pub fn restricted_to(&self, dims: &[Dim]) -> Self {
        let mut restricted = Self { splits: self.splits.clone(), ..Self::default() };
        for (dim, _) in self.splits().filter(|(dim, _)| !dims.contains(dim)) {
            restricted.set(dim, &[]);
        }
        restricted
    }

    fn list(&self) -> &[Split] {
        self.splits.as_deref().unwrap_or_default()
    }
}

/// Ops line operands up by dimension, so the order of `dims` only suggests an order in memory.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Type {
    pub dtype: DType,
    pub dims: Vec<Dim>,
    pub layout: Layout,
}

impl Type {
    pub fn new(dtype: DType, dims: impl Into<Vec<Dim>>) -> Self {
        Self { dtype, dims: dims.into(), layout: Layout::default() }
    }

    pub fn has(&self, dim: Dim) -> bool {
        self.dims.contains(&dim)
    }

    pub fn has_all(&self, dims: &[Dim]) -> bool {
        dims.iter().all(|&dim| self.has(dim))
    }

    /// Whether both have the same dimensions, in any order.
    pub fn same_dims(&self, other: &Self) -> bool {
        self.dims.len() == other.dims.len() && self.has_all(&other.dims)
    }

    pub fn dims_except(&self, dims: &[Dim]) -> Vec<Dim> {
        let mut rest = self.dims.clone();
        rest.retain(|dim| !dims.contains(dim));
        rest
    }

    /// The length of a dimension on one device, padding included.
    pub fn extent(&self, dim: Dim, dims: &Dims, mesh: &Mesh) -> u64 {
        match (dims.origin(dim), self.layout.axes(dim)) {
            (Origin::Fused(fusion), _) => fusion.local_size,
            (Origin::Dealt(deal), [_]) => deal.slots(),
            (_, axes) => dims.size(dim).div_ceil(mesh.shards(axes)),
        }
    }

    /// Whether some device has padding along a dimension. That of a fused one is always zeros, and does not count.
    pub fn is_padded(&self, dim: Dim, dims: &Dims, mesh: &Mesh) -> bool {
        let shards = mesh.shards(self.layout.axes(dim));
        !dims.is_fused(dim) && self.extent(dim, dims, mesh).saturating_mul(shards) != dims.size(dim)
    }

    /// The shape of the buffer on one device.
    pub fn local_shape(&self, dims: &Dims, mesh: &Mesh) -> Vec<u64> {
        self.dims.iter().map(|&dim| self.extent(dim, dims, mesh)).collect()
    }

    pub fn local_bytes(&self, dims: &Dims, mesh: &Mesh) -> u64 {
        self.local_shape(dims, mesh).into_iter().fold(self.dtype.bytes(), u64::saturating_mul)
    }
}
