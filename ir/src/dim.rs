//! Named dimensions.

use std::collections::HashMap;

use itertools::Itertools;

use crate::{Axis, Deal};

/// A dimension. Two dimensions line up only if they are the same `Dim`, whatever their sizes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Dim(u32);

/// Dimensions that are flattened, first to last, into one stretch of a longer dimension.
/// An empty part is a stretch of one element.
pub type Part = Vec<Dim>;

/// Where a dimension comes from. A plan splits one that a pass made by what it was made from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    /// From the source, or a pass's own, which no plan splits.
    Plain,
    Fused(Fusion),
    /// One tile of this dimension, which is split as the whole is.
    Tile(Dim),
    /// The shards of this dimension, so each device has one index.
    Shards(Dim),
    /// A few indices of this dimension, which every device has.
    Excerpt(Dim),
    /// The layers of a loop. Only the stage axis splits them, and not into even shards.
    Dealt(Deal),
}

/// A dimension along which weights are joined. It is joined shard by shard: a device holds its own
/// shard of each part, end to end, with zeros for padding. So it is only ever split in one way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fusion {
    pub parts: Vec<Part>,
    pub axes: Vec<Axis>,
    /// Its length on one device.
    pub local_size: u64,
}

#[derive(Clone, Debug)]
struct DimInfo {
    name: String,
    size: u64,
    origin: Origin,
}

/// The dimensions of one program.
#[derive(Clone, Debug, Default)]
pub struct Dims {
    dims: Vec<DimInfo>,
    uses_of_name: HashMap<String, u32>,
}

impl Dims {
    /// Adds a dimension. A name that is taken gets a suffix, as in `half'2`.
    pub fn add(&mut self, name: &str, size: u64) -> Dim {
        self.add_from(Origin::Plain, name, size)
    }

    pub fn add_from(&mut self, origin: Origin, name: &str, size: u64) -> Dim {
        let mut name = name.to_owned();
        while let Some(uses) = self.uses_of_name.get_mut(&name) {
            *uses += 1;
            name = format!("{name}'{uses}");
        }
        self.uses_of_name.insert(name.clone(), 1);
        self.dims.push(DimInfo { name, size, origin });
        Dim(self.dims.len() as u32 - 1)
    }

    /// One that was added with this name and size, or else a new one.
    pub fn find_or_add(&mut self, origin: Origin, name: &str, size: u64) -> Dim {
        let has_name = |own: &str| {
            own.strip_prefix(name)
                .is_some_and(|it| it.is_empty() || (it.starts_with('\'') && !it.contains('.')))
        };
        let found = self
            .dims
            .iter()
            .rposition(|it| it.size == size && it.origin == origin && has_name(&it.name));
        found.map_or_else(|| self.add_from(origin, name, size), |at| Dim(at as u32))
    }

    pub fn add_fused(&mut self, name: &str, fusion: Fusion) -> Dim {
        let size = self.total(&fusion.parts);
        self.add_from(Origin::Fused(fusion), name, size)
    }

    pub fn all(&self) -> impl Iterator<Item = Dim> + use<> {
        (0..self.dims.len() as u32).map(Dim)
    }

    pub fn resize(&mut self, dim: Dim, size: u64) {
        self.dims[dim.0 as usize].size = size;
    }

    pub fn set_deal(&mut self, dim: Dim, deal: Deal) {
        self.dims[dim.0 as usize].origin = Origin::Dealt(deal);
    }

    pub fn deal(&self, dim: Dim) -> Option<&Deal> {
        match self.origin(dim) {
            Origin::Dealt(deal) => Some(deal),
            _ => None,
        }
    }

    pub fn name(&self, dim: Dim) -> &str {
        &self.dims[dim.0 as usize].name
    }

    /// The name without its suffix, which all dimensions that the source calls so have in common.
    pub fn source_name(&self, dim: Dim) -> &str {
        let name = self.name(dim);
        name.split_once('\'').map_or(name, |(own, _)| own)
    }

    /// The logical size, which never includes padding.
    pub fn size(&self, dim: Dim) -> u64 {
        self.dims[dim.0 as usize].size
    }

    pub fn origin(&self, dim: Dim) -> &Origin {
        &self.dims[dim.0 as usize].origin
    }

    pub fn fusion(&self, dim: Dim) -> Option<&Fusion> {
        match self.origin(dim) {
            Origin::Fused(fusion) => Some(fusion),
            _ => None,
        }
    }

    /// The parts of a fused dimension; empty for any other.
    pub fn fused_from(&self, dim: Dim) -> &[Part] {
        self.fusion(dim).map_or(&[], |fusion| &fusion.parts)
    }

    pub fn is_fused(&self, dim: Dim) -> bool {
        self.fusion(dim).is_some()
    }

    /// The length of these parts, end to end.
    pub fn total(&self, parts: &[Part]) -> u64 {
        parts.iter().map(|part| self.product(part)).fold(0, u64::saturating_add)
    }

    /// The number of elements in a tensor with these dimensions, saturating at `u64::MAX`.
    pub fn product(&self, dims: &[Dim]) -> u64 {
        dims.iter().fold(1, |product: u64, &dim| product.saturating_mul(self.size(dim)))
    }

    /// The dimensions as they are written in source: `[batch, seq]`.
    pub fn list(&self, dims: &[Dim]) -> String {
        format!("[{}]", dims.iter().map(|&dim| self.name(dim)).join(", "))
    }
}
